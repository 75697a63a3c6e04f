"""What the player's own words do to the people who hear them."""

import pytest

from tests.scene import FakeModel

WORLD = """
player: {location: yard}
rooms:
  yard: {name: Yard, description: A muddy yard. The mill is north., exits: {north: mill, south: lane}}
  lane: {name: Lane, description: A lane., exits: {north: yard}}
  mill: {name: Mill, known: true, description: A mill., exits: {south: yard}}
things:
  prints: {name: hoofprints, location: yard, description: Small ones., rules: [{on: examine, do: {learn: strayed}}]}
  deed: {name: deed, location: player, keep: true, description: Yours.}
facts:
  strayed: {text: The goats strayed through the hedge.}
  latched: {text: Ned latched the pen., disproved_by: open_pen}
  open_pen: {text: The pen stood open all night.}
npcs:
  ned:
    name: Ned
    pronoun: he
    location: yard
    description: A goatherd.
    greeting: Morning.
    topics:
      - {about: goats, label: the goats, says: Gone., do: {offer_quest: herd}}
      - {about: weather, label: the weather, says: Wet.}
      - {about: latch, says: I latched it., reveals: latched, confronted: {says: I forgot.}}
      - {about: rumour, says: They say so., reveals: open_pen}
      - {about: [yourself, name, me], says: Plain Ned.}
    rules:
      - {on: tell, fact: strayed, narrate: Ned runs to the hedge.}
      - {on: [say, talk], when: after, words: boo, guessable: true, narrate: Ned jumps.}
quests:
  herd:
    title: The Herd
    summary: Find the goats.
    stages: [{id: find, objectives: [{text: Reach the mill., done: {at: mill}}]}]
"""


@pytest.fixture
def scene(play):
    return play(WORLD)


@pytest.mark.parametrize("line", ["Don't worry, I'll find them", "yes", "leave it to me", "I'd like to help"])
def test_agreeing_accepts_the_quest(scene, line):
    assert "New quest" in scene("ask Ned about goats", line)


@pytest.mark.parametrize("line", ["no", "I can't help you", "I'll help you later, maybe"])
def test_demurring_does_not(scene, line):
    assert "New quest" not in scene("ask Ned about goats", line)


def test_stating_a_fact_tells_it_only_once_it_is_learned(scene):
    assert "runs" not in scene("your goats strayed, Ned")
    assert "runs to the hedge" in scene("examine hoofprints", "your goats strayed, Ned")


@pytest.mark.parametrize("line", ["You're lying", "but the pen stood open all night"])
def test_a_lie_can_be_challenged_in_plain_words(scene, line):
    assert "I forgot" in scene("ask Ned about latch", "ask Ned about rumour", line)


def test_a_rule_for_several_kinds_of_talk_is_followed_once(scene):
    assert scene("say boo to Ned").count("Ned jumps") == 1


def test_of_two_subjects_the_unheard_one_is_taken(scene):
    assert "Wet" in scene("ask Ned about goats", "do goats mind the weather?")


@pytest.mark.parametrize("line", ["do they have names?", "your secret is safe with me"])
def test_a_small_word_raises_no_topic(scene, line):
    assert "Plain Ned" not in scene("talk to Ned", line)


def test_asking_what_is_wrong_gets_an_answer(scene):
    assert "Wet" in scene("what's wrong?")


def test_what_must_be_kept_is_shown_instead_of_given(scene):
    assert "only show" in scene("give deed to Ned")


def test_a_place_that_a_description_pointed_to_can_be_walked_to(scene):
    assert "A mill" in scene("south", "go to the mill")


def test_a_whole_question_is_remembered_as_it_was_put(play):
    model = FakeModel()
    play(WORLD.replace("greeting:", "threshold: 5\n    tools: NPC_memorize\n    greeting:"), model=model)(
        "Ned, how has your day been?"
    )
    assert any('asked Ned "' in prompt and "about" not in prompt for prompt in (r.prompt for r in model.requests))
