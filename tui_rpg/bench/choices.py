"""`tui-rpg bench choices`: how often a mind's model uses a tool that fits the deeds, and how often one that doesn't."""

import argparse
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event

import yaml

from tui_rpg import settings
from tui_rpg.errors import Unusable
from tui_rpg.llm.backend import Backend, ModelError
from tui_rpg.llm.connect import connect, model_flags
from tui_rpg.perception.cues import ReactionCue
from tui_rpg.perception.views import EntityView, View
from tui_rpg.rules import tools
from tui_rpg.storyteller.teller import Storyteller

_TOOLS = {
    "remember": ("OWNER_memorize", ""),
    "tell": ("OWNER_memorize_dependables", ""),
    "better": ("shift_attitude", "+"),
    "worse": ("shift_attitude", "-"),
    "sign": ("send_message", ""),
    "hint": ("give_hint", ""),
    "task": ("offer_quest", ""),
    "gift": ("give_item", ""),
    "way": ("open_way", ""),
}
_NOWHERE = View(
    EntityView("here", "room", "Here", "here", "here"),
    EntityView("player", "actor", "Alice", "yourself", "yourself"),
    *("bright", "quiet", (), (), ()),
)


@dataclass(frozen=True)
class ChoiceCase:
    scenario: int
    cue: ReactionCue
    fits: frozenset[str]
    unfit: frozenset[str]


def cases(part: str) -> Iterator[ChoiceCase]:
    data = yaml.safe_load((Path(__file__).parent / "data" / "choices.yaml").read_text("utf-8"))
    for seed, case in enumerate(data[part]):
        role, name, persona = data["minds"][case["mind"]]
        fits, also, unfit = (frozenset(case.get(key, ())) for key in ("fits", "also", "unfit"))
        offered = fits | also | unfit
        offers = tuple(
            replace(tools.offer(key, *tool), takes_text=False) for key, tool in _TOOLS.items() if key in offered
        )
        cue = ReactionCue(
            *(case["mind"], role, name, persona, "neutral", "Alice", tuple(case["deeds"])),
            memories=(),
            exchanges=(),
            act=None,
            heard="",
            line="",
            goal="",
            offers=offers,
            view=_NOWHERE,
            seed=seed,
        )
        yield ChoiceCase(case["scenario"], cue, fits, unfit)


def measure(backend: Backend, part: str) -> Iterator[str]:
    """A line for each case, and then the figures."""
    teller, chosen = Storyteller(backend, "", settings.Settings(jobs="choices")), []
    for case in cases(part):
        call = teller.react(case.cue, Event()).tool
        chosen.append((case, key := call.key if call else "nothing"))
        verdict = "fits" if key in case.fits else "UNFIT" if key in case.unfit else "missed" if case.fits else "right"
        yield f"{case.scenario} {case.cue.name}: {case.cue.batch[-1]} -> {key} ({verdict})"
    due = [(case, key) for case, key in chosen if case.fits]
    fitting, unfitting = sum(key in case.fits for case, key in due), sum(key in case.unfit for case, key in chosen)
    yield f"A fitting tool: {fitting} of {len(due)} ({fitting / len(due):.0%}; target 70%)"
    yield f"An unfitting tool: {unfitting} of {len(chosen)} ({unfitting / len(chosen):.0%}; target 5%)"
    yield f"Always remembering would fit {sum('remember' in case.fits for case, _ in due)} of {len(due)}"


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg bench choices", description=__doc__)
    parser.add_argument("part", nargs="?", choices=("held_out", "tuning"), default="held_out")
    parser.add_argument("--model", metavar="NAME|FILE", help="by default, the one in use")
    parser.add_argument("--server", metavar="URL")
    options = parser.parse_args(args)
    if (backend := connect(settings.load(model_flags(options.model, options.server)))) is None:
        raise Unusable("no model is in use; name one with --model")
    with closing(backend):
        try:
            for line in measure(backend, options.part):
                print(line, flush=True)
        except ModelError as error:
            raise Unusable(str(error)) from error
    return 0
