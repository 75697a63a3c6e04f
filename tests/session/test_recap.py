"""The story so far recalls older news, in the journal's own words, with a model or without."""

from contextlib import closing

import pytest

from tests.scene import FakeModel, Scene
from tui_rpg.llm.backend import ModelError
from tui_rpg.session.session import Session

NEWS = [
    "The mill is shut.",
    "The key is brass.",
    "The dog is deaf.",
    "The well is dry.",
    *(f"Bell {n} rang." for n in "123"),
]
FACTS = {f"f{n}": {"text": text} for n, text in enumerate(NEWS)}
WORLD = f"""
player: {{location: inn}}
rooms: {{inn: {{name: Inn}}}}
npcs: {{lou: {{name: Lou, location: inn, topics: {{about: news, says: Plenty., reveals: {list(FACTS)}}}}}}}
facts: {FACTS | {"untold": {"text": "The ferry sank."}}}
quests:
  go: {{title: Go, start: true, stages: [{{id: s, objectives: [{{text: Find the brass key., done: {{flag: x}}}}]}}]}}
"""


def resumed(play, model):
    scene = play(WORLD)
    scene("ask Lou about news")
    scene.session.close()
    with closing(Session.resume(scene.session.path)) as session:
        return Scene(session, model).shown


def broken(request):
    raise ModelError("The model has fallen over.")


@pytest.mark.parametrize("model", [None, FakeModel(broken), FakeModel(lambda request: "The ferry sank.")])
def test_with_no_good_answer_what_bears_on_the_goal_is_recalled_and_hearsay_says_whose_it_is(play, model):
    shown = resumed(play, model)
    assert shown.count("Earlier you learned") == 1 and "The key is brass. (So Lou said.)" in shown
    assert "ferry" not in shown


def test_a_model_chooses_from_the_journal_alone(play):
    model = FakeModel(lambda request: "C" if "C" in request.choices else "A")
    assert "Earlier you learned: The mill is shut. (So Lou said.) The dog is deaf." in resumed(play, model)
    assert not any("ferry" in prompt for prompt in model.prompts)
