"""Each role against a real model. It is too small to write well, but whatever gets through must be sound."""

from collections.abc import Iterator
from dataclasses import replace
from threading import Event
from typing import get_args

import pytest

from tests.real_model import real_backend
from tests.storyteller.scenes import ARRIVE, DEFLECT, OPEN_BOX, REMARK, REMEMBER, SEE_APPLE, SOUR, TAKE_LAMP
from tui_rpg.english import words
from tui_rpg.perception.cues import Role
from tui_rpg.settings import Settings
from tui_rpg.storyteller.teller import Storyteller

pytestmark = pytest.mark.real_model


@pytest.fixture(scope="module")
def teller() -> Iterator[Storyteller]:
    with real_backend() as backend:
        yield Storyteller(backend, "plain", Settings(jobs="all"))


def test_the_narrator_writes_whole_sentences_from_few_new_tokens(teller: Storyteller) -> None:
    told = [teller.narrate(cue, "brief", (), Event()) for cue in (TAKE_LAMP, OPEN_BOX, SEE_APPLE, ARRIVE)]
    sentences = [sentence for narration in told for sentence in narration.sentences]
    assert sentences and all(sentence[0].isupper() and sentence[-1] in ".!" for sentence in sentences)
    assert all(0 < narration.calls[0].new_tokens <= 48 for narration in told[1:])


@pytest.mark.parametrize("role", get_args(Role))
def test_each_mind_answers_and_chooses_among_its_offers(teller: Storyteller, role: Role) -> None:
    response = teller.react(replace(REMARK, role=role, offers=(REMEMBER, SOUR)), Event())
    (mood,) = [call for call in response.calls if call.why == "mood"]
    assert response.calls[0].answer
    assert mood.answer in ("Glad", "Angry", "Indifferent")
    assert response.calls[-1].answer in (REMEMBER.label, SOUR.label, "do nothing")
    assert response.tool is None or response.tool.key in (REMEMBER.key, SOUR.key)


def test_someone_asked_about_what_does_not_exist_only_denies_it(teller: Storyteller) -> None:
    replies = [teller.react(replace(DEFLECT, seed=seed, line=""), Event()).speech for seed in range(4)]
    assert any(replies)
    for reply in filter(None, replies):
        assert "?" in reply or {"don't", "couldn't", "wouldn't", "can't", "never", "no", "not"} & set(words(reply))
        assert not {"north", "south", "east", "west", "tower"} & set(words(reply))
