"""The prose benchmark writes one sample for each turn, ours or the baseline's."""

import json

import pytest

from tests.storyteller.scenes import Scripted
from tui_rpg.bench import latency, prose
from tui_rpg.errors import Unusable
from tui_rpg.storyteller.details import details
from tui_rpg.world.loader import load_world

LIE = "A dragon lands beside you."


@pytest.mark.parametrize("kind", ["narration", "people", "powers"])
@pytest.mark.parametrize(("flags", "shown"), [([], ""), (["--baseline"], LIE)])
def test_only_the_baseline_shows_a_lie(
    kind: str, flags: list[str], shown: str, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setattr(prose, "connect", lambda settings: Scripted(*[LIE] * 9))
    assert prose.run([kind, "--walkthrough", "brisk", "--count", "2", *flags]) == 0
    samples = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(sample["shown"], sample["calls"][0]["answer"]) for sample in samples] == [(shown, LIE)] * 2


def test_an_unknown_walkthrough_is_refused() -> None:
    with pytest.raises(Unusable, match="has these walkthroughs: main"):
        prose.run(["--walkthrough", "sideways"])


def test_the_latency_script_has_many_lines_that_are_narrated_and_of_several_kinds() -> None:
    cues = [step.resolution.narration for step in latency.exploring(load_world("mushroom_hunt"), 14)]
    narrated = [cue for cue in cues if cue and details(cue, "brief", ())]
    assert len(narrated) >= 4 and {cue.subjects[0].kind == "room" for cue in narrated} == {True, False}
