"""The model's work between turns: it never holds one up, loses one, or shows what was only guessed."""

import queue
import threading
from contextlib import closing
from itertools import takewhile

import pytest

from tests.scene import FakeModel, Scene
from tui_rpg.llm.backend import Answer, ModelError
from tui_rpg.session import model_queue
from tui_rpg.session.results import Arrived
from tui_rpg.session.session import Session
from tui_rpg.speech import library

INN = """
player: {location: inn}
rooms: {inn: {name: Inn, exits: {east: yard}}, yard: {name: Yard, exits: {west: inn}}}
things:
  lamp: {name: lamp, location: inn, traits: [smells of whale oil]}
  mug: {name: mug, location: inn, traits: [smells of stale beer]}
npcs:
  lou:
    name: Lou
    location: inn
    threshold: 5
    topics: {about: boat, says: It left at ten., reveals: boat}
banks: {lou: {voice: plain}}
facts: {boat: {text: The boat left at ten.}}
"""
GREETINGS = {line.text for line in library.shared_voice("plain").lines["greeting"]}
OIL = "It smells of whale oil."


class SlowModel(FakeModel):
    """Each call waits until the test lets it answer, or it is cancelled."""

    def __init__(self, answer, embedded=False):
        super().__init__(answer, embedded)
        self.started, self.release, self.cancelled = queue.Queue(), threading.Event(), 0

    def generate(self, request, cancel, on_text=None):
        self.started.put(request)
        while not self.release.wait(0.005):
            if cancel.is_set():
                self.cancelled += 1
                return Answer("", finished=False)
        return super().generate(request, cancel, on_text)


def watch(scene, model, patient=True):
    """Gives the session a model, and returns the list that late messages are added to."""
    late = []
    scene.session.listener = lambda update: isinstance(update, Arrived) and late.extend(update.messages)
    scene.session.use_model(model, patient)
    scene.session.wait()
    return late


def stored(session):
    return [message.content for entry in session.transcript() for message in entry.messages]


def test_the_outcome_is_on_disk_before_the_model_answers_and_prose_follows_it(play):
    scene, model = play(INN), SlowModel(lambda request: OIL)
    late = watch(scene, model)
    assert scene.session.submit("take lamp").turn == 1
    assert stored(scene.session)[-1] == "You take the lamp." and not late
    model.release.set()
    scene.session.wait()
    assert [(each.content, each.source) for each in late] == [(OIL, "model")]
    assert stored(scene.session)[-2:] == ["You take the lamp.", OIL]


def test_the_next_command_cancels_narration_but_not_a_reaction(play):
    scene, model = play(INN), SlowModel(lambda request: "I couldn't say.")
    late = watch(scene, model)
    scene.session.submit("take lamp")
    model.started.get(timeout=20)
    assert not scene.session.submit("talk to Lou").messages
    model.started.get(timeout=20)
    scene.session.submit("inventory")
    model.release.set()
    scene.session.wait()
    assert model.cancelled == 1 and [each.content for each in late] == ["I couldn't say."]
    assert GREETINGS.isdisjoint(stored(scene.session))


def test_a_clue_is_shown_at_once_as_written(play):
    scene = play(INN)
    watch(scene, SlowModel(lambda request: ""))
    assert "It left at ten." in [each.content for each in scene.session.submit("ask Lou about boat").messages]


def test_the_authored_line_stands_in_when_the_model_is_skipped_or_the_game_dies(play):
    scene, model = play(INN), SlowModel(lambda request: "I couldn't say.")
    late = watch(scene, model)
    scene.session.submit("talk to Lou")
    scene.session.skip()
    assert [each.content in GREETINGS for each in late] == [True]
    scene.session.submit("talk to Lou")
    scene.session.close()
    with closing(Session.resume(scene.session.path)) as session:
        assert len(GREETINGS.intersection(stored(session))) == 2


def test_the_authored_line_stands_in_when_the_model_is_too_slow(play, monkeypatch):
    monkeypatch.setattr(model_queue, "PATIENCE_SECONDS", 0)
    scene, arrived = play(INN), queue.Queue()
    watch(scene, SlowModel(lambda request: "I couldn't say."), patient=False)
    scene.session.listener = lambda update: isinstance(update, Arrived) and arrived.put(update.messages[0].content)
    scene.session.submit("talk to Lou")
    assert arrived.get(timeout=20) in GREETINGS


@pytest.mark.parametrize("line", ["undo", "east"])
def test_speech_is_dropped_once_its_turn_is_undone_or_its_listener_has_gone(play, line):
    scene, model = play(INN), SlowModel(lambda request: "I couldn't say.")
    late = watch(scene, model)
    scene.session.set_narration("off")
    scene.session.submit("talk to Lou")
    model.started.get(timeout=20)
    scene.session.submit(line)
    model.release.set()
    scene.session.wait()
    assert not late


def test_a_failing_model_is_mentioned_once_and_comes_back(play):
    script = []

    def answer(request):
        if not script:
            raise ModelError("The model has fallen over.")
        return script[0]

    scene = play(INN, model=FakeModel(answer))
    shown = [scene.shown, scene("take mug"), scene("talk to Lou")]
    assert "".join(shown).count("fallen over") == 1 and GREETINGS.intersection(shown[-1].splitlines())
    script.append(OIL)
    assert OIL in scene("take lamp") and "answering again" in scene.shown


def test_a_guess_shows_and_stores_nothing(play):
    scene, model = play(INN), SlowModel(lambda request: OIL, embedded=True)
    late = watch(scene, model)
    digest = scene.session.truth(scene.session.submit("inventory"))["digest"]
    model.release.set()
    scene.session.anticipate("take lamp")
    model.started.get(timeout=20)
    assert not late and not scene.session.calls()
    assert scene.session.truth(scene.session.submit("inventory"))["digest"] == digest


@pytest.mark.parametrize("finished", [True, False])
def test_an_entered_guess_costs_no_second_call(play, finished):
    scene, model = play(INN), SlowModel(lambda request: OIL, embedded=True)
    late = watch(scene, model)
    scene.session.anticipate("take lamp")
    model.started.get(timeout=20)
    if finished:
        model.release.set()
        scene.session._queue._guess.job.finished.wait(20)
    scene.session.submit("take the lamp")
    model.release.set()
    scene.session.wait()
    assert [each.content for each in late] == [OIL] and len(model.requests) == 1


def test_a_wrong_guess_leaves_no_trace(play):
    guessed, plain = (play(INN, model=FakeModel(lambda request: OIL, embedded=True)) for _ in range(2))
    guessed.session.anticipate("take lamp. search")
    guessed.session._queue._guess.job.finished.wait(20)
    assert guessed("search") == plain("search") and guessed.truth["digest"] == plain.truth["digest"]
    assert [call.prompt for call in guessed.session.calls()] == [call.prompt for call in plain.session.calls()]


def test_a_server_is_never_sent_a_guess(play):
    scene = play(INN, model=FakeModel(lambda request: OIL, embedded=False))
    asked = len(scene.model.requests)
    scene.session.anticipate("take lamp")
    scene("inventory")
    assert len(scene.model.requests) == asked


def test_retell_words_the_turn_again_without_changing_it(play):
    scene = play(INN.replace("name: Inn,", "name: Inn, traits: creaking boards,"), model=FakeModel())
    scene.model.answer = lambda request: OIL
    scene("take lamp")
    before = scene.turn, scene.truth["digest"]
    scene.model.answer = lambda request: "A dragon lands beside you."
    assert "nothing more to add" in scene("retell")
    scene.model.answer = lambda request: "The boards creak underfoot."
    assert "creak" in scene("retell")
    assert (scene.turn, scene.truth["digest"]) == before


def test_narration_can_be_turned_off(play):
    scene = play(INN, model=FakeModel(lambda request: OIL))
    assert scene("narration off", "take lamp") == "You take the lamp."


def test_resuming_calls_no_model(play):
    scene = play(INN, model=FakeModel(lambda request: OIL))
    scene("take lamp")
    scene.session.close()
    model = FakeModel()
    with closing(Session.resume(scene.session.path)) as session:
        Scene(session, model)("undo", "redo")
        assert OIL in stored(session) and not model.requests


def test_tuning_a_running_game_is_a_turn_that_can_be_undone(play):
    scene = play(INN)
    tuning = scene.session.tuning()
    scene.session.tune(type(tuning)({**tuning.scores, "wait": 9}, tuning.minds, tuning.rooms))
    scene("wait")
    assert "lou" in scene.fired
    scene("undo", "undo", "wait")
    assert not scene.fired


def test_a_late_answer_stays_with_its_question_when_a_later_turn_is_undone(play):
    scene, model = play(INN), SlowModel(lambda request: "I couldn't say.")
    watch(scene, model)
    scene.session.set_narration("off")
    scene.session.submit("talk to Lou")
    scene.session.submit("wait")
    model.release.set()
    scene.session.wait()
    scene.session.submit("undo")
    assert stored(scene.session)[-1] == "I couldn't say."


def test_a_reaction_gives_way_to_the_interpreter_and_is_not_lost(play):
    class Model(SlowModel):
        def generate(self, request, cancel, on_text=None):
            if request.choices:
                return Answer(request.choices[-1])
            return super().generate(request, cancel, on_text)

    scene, model = play(INN), Model(lambda request: "I couldn't say.")
    late = watch(scene, model)
    scene.session.submit("talk to Lou")
    model.started.get(timeout=20)
    scene.session.submit("I requisition the lamp")
    assert model.cancelled == 1
    model.release.set()
    scene.session.wait()
    assert "I couldn't say." in [each.content for each in late]


def test_answers_come_in_the_order_of_their_questions(play):
    scene, model = play(INN), SlowModel(lambda request: "")
    late = watch(scene, model)
    scene.session.submit("talk to Lou")
    said = [each.content for each in scene.session.submit("ask Lou about boat").messages if each.type == "npc"]
    model.release.set()
    scene.session.wait()
    assert said[0] in GREETINGS and said[1:] == ["It left at ten."] and not late


@pytest.mark.parametrize(("narration", "added"), [("brief", False), ("rich", True)])
def test_a_brief_narrator_leaves_the_authors_last_word_alone(play, narration, added):
    world = INN.replace(
        "name: lamp,", "name: lamp, description: It has seen better nights and would rather not discuss them.,"
    )
    scene = play(world, model=FakeModel(lambda request: OIL))
    assert (OIL in scene(f"narration {narration}", "examine lamp")) == added
    assert added or OIL in scene("retell")


def test_written_lines_are_all_used_before_the_model_finds_its_own(play):
    world = INN.replace("threshold: 5", "threshold: 5\n    deflects: [No idea., Search me.]")
    scene = play(world, model=FakeModel(lambda request: "I couldn't say."))
    written = [line for line in library.shared_voice("plain").lines["tell_about"] if not line.mood]
    answers = (scene("ask Lou about elves") for _ in range(40))
    said = [*takewhile(lambda answer: answer != "I couldn't say.", answers)]
    assert said[:2] == ["No idea.", "Search me."] and len(set(said)) == len(said)
    assert len(written) + 2 <= len(said) < 40


def test_an_authors_line_is_reworded_only_once_it_has_been_heard(play):
    world = INN.replace("threshold: 5", "threshold: 1\n    reactions: {line: Mind the floor.}")
    scene = play(world, model=FakeModel(lambda request: "Well, well."))
    assert [(scene("dance"), scene.of_type("npc")[0]["content"])[1] for _ in range(2)] == [
        "Mind the floor.",
        "Well, well.",
    ]


def test_a_brief_narrator_adds_to_a_pageful_only_when_the_player_looks(play):
    yard = (
        f"name: Yard, traits: [ruts, a smell of whale oil on the wind], description: {'Mud lies over more mud. ' * 16},"
    )
    model = FakeModel(lambda request: "There is a smell of whale oil on the wind.")
    scene = play(INN.replace("name: Yard,", yard), model=model)
    assert "whale oil" not in scene("east") and "whale oil" in scene("look")
    assert not any("ruts" in each.prompt for each in model.requests)  # too slight to follow so much


def test_a_brief_narrator_adds_to_a_ruling_but_not_to_a_room_that_is_well_described(play):
    yard = f"name: Yard, traits: [smells of whale oil, ruts], description: {'Mud lies over more mud. ' * 6},"
    scene = play(INN.replace("name: Yard,", yard), model=FakeModel(lambda request: OIL))
    assert OIL in scene("balance the lamp on my head")
    scene.model.requests.clear()
    assert scene("east") and not scene.model.requests
    assert scene("wait") and scene.model.requests  # its description is not on show now
