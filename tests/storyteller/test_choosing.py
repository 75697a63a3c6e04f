"""A small model's choice of tool follows from how the mind takes the deeds, whatever its habits."""

from dataclasses import replace
from threading import Event

import pytest

from tests.scene import FakeModel
from tests.storyteller.scenes import EVERY_JOB, REMARK
from tui_rpg.bench import choices
from tui_rpg.llm.backend import Answer
from tui_rpg.perception.cues import ToolCall
from tui_rpg.rules import tools
from tui_rpg.storyteller.teller import Storyteller

GIFT, SOUR = tools.offer("gift", "give_item"), tools.offer("sour", "shift_attitude", "-")
REMEMBER = tools.offer("note", "NPC_memorize")
CUE = replace(REMARK, act=None, offers=(REMEMBER, GIFT, SOUR))


class Weighing(FakeModel):
    """Has its habits, which the deeds multiply by `moved`."""

    def __init__(self, habits, moved):
        super().__init__(embedded=True)
        self.habits, self.moved = habits, moved

    def generate(self, request, cancel, on_text=None):
        self.requests.append(request)
        moved = {} if request.prompt.startswith("Someone") else self.moved
        weights = {each: self.habits.get(each, 1) * moved.get(each, 1) for each in request.choices}
        odds = {each: weight / sum(weights.values()) for each, weight in weights.items()}
        return Answer(max(odds, key=odds.get), odds=odds)


def chosen(model, cue=CUE):
    return Storyteller(model, "", EVERY_JOB).react(cue, Event()).tool


def test_an_angry_mind_gives_no_gift_however_fond_of_gifts_the_model_is():
    assert chosen(Weighing({GIFT.label: 99}, {"Angry": 5, SOUR.label: 2})) == ToolCall("sour")


@pytest.mark.parametrize(("moved", "call"), [(1, None), (4, ToolCall("note", "Alice took the oil lamp."))])
def test_deeds_can_outweigh_the_pull_of_doing_nothing(moved, call):
    assert chosen(Weighing({"Indifferent": 9, "do nothing": 6}, {REMEMBER.label: moved})) == call


def test_a_models_habits_are_asked_for_once():
    teller = Storyteller(model := Weighing({}, {"Angry": 5}), "", EVERY_JOB)
    assert teller.react(CUE, Event()) == teller.react(CUE, Event())
    assert sum(request.prompt.startswith("Someone") for request in model.requests) == 2


@pytest.mark.parametrize("part", ["tuning", "held_out"])
def test_the_benchmark_counts_what_fits_and_what_does_not(part):
    cases = list(choices.cases(part))
    assert {case.scenario for case in cases} == {1, 2, 3, 4, 5}
    *_, fitting, unfitting, _ = choices.measure(FakeModel(lambda request: GIFT.label), part)
    assert f": {sum('gift' in case.fits for case in cases)} of" in fitting
    assert f": {sum('gift' in case.unfit for case in cases)} of {len(cases)}" in unfitting


@pytest.mark.parametrize(("anger", "key"), [(4, "sour"), (2, "note")])
def test_a_penalty_needs_a_mood_that_the_model_is_sure_of(anger, key):
    assert chosen(Weighing({}, {"Angry": anger, SOUR.label: 9})).key == key
