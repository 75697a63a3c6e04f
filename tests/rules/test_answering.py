"""What people say to what they were not written for, and what they remember of it."""

import pytest

from tests.scene import FakeModel, write_world
from tui_rpg.authoring.checker import check_world
from tui_rpg.perception.text import PLACEHOLDER
from tui_rpg.speech import library

WORLD = """
player: {location: quay}
rooms:
  quay: {name: Quay, exits: {north: lane}}
  lane: {name: Lane, exits: {south: quay}}
things:
  log: {name: harbour log, location: player, text: The ferry sailed., reveals: sailed}
facts:
  moored: {text: The ferry never left., disproved_by: sailed}
  sailed: {text: The ferry sailed at nine.}
  lamp: {text: A lamp was burning in the lighthouse., aliases: lighthouse}
  debts: {text: The pilot owes money., aliases: pilot}
  rum: {text: The curate smuggles rum., aliases: curate}
npcs:
  tom:
    name: Tom
    pronoun: he
    location: quay
    threshold: 99
    knows: rum
    tells: [lamp, {fact: debts, if: {visited: lane}}]
    topics:
      - about: ferry
        says: Never left.
        reveals: moored
        confronted: {says: It went.}
        follow_ups: {to: [Can anyone bear that out?, who else saw it], says: The gulls.}
      - {about: [nets], label: the nets, says: Cut to ribbons. And the oars gone.}
      - {about: [oars], label: the oars, says: Ash ones.}
      - {about: [nets, cut], says: A stranger did that.}
      - {about: [ropes, lines], says: Tarred hemp.}
      - {about: [physician], says: He drinks.}
      - {about: Viktor, says: Viktor rowed.}
banks:
  tom:
    voice: gruff
    lines:
      how_are_you: [Damp., {if: {visited: lane}, text: Lonely.}, {cold: Worse for you.}]
      tides: Twice a day.
    replies: {to: [Why do you wear that hat?, Who knitted your hat?], says: It came with the boat.}
speech:
  tides: {examples: [when is high water, is the tide coming in]}
"""


@pytest.fixture
def scene(play):
    return play(WORLD)


def test_every_voice_has_a_line_for_everything_and_uses_only_its_slots():
    slots = {name: ("subject",) * kind.subject for name, kind in library.shared_kinds().items()}
    slots |= library.situations()
    slots |= dict.fromkeys(library.themes(), ())
    assert len(library.shared_kinds()) >= 150 and len(library.personas()) >= 10
    for voice in library.personas():
        lines = library.shared_voice(voice).lines
        assert lines.keys() == slots.keys(), voice
        for key, each in lines.items():
            assert any(line.mood is None for line in each), (voice, key)
            assert all(set(PLACEHOLDER.findall(line.text)) <= set(slots[key]) for line in each), (voice, key)
    assert all(kind.like is None or kind.like in slots for kind in library.shared_kinds().values())


def test_their_own_lines_come_first_and_none_twice_while_another_fits(scene):
    said = [scene("how are you?") for _ in range(3)]
    assert said[0] == "Damp." and len(set(said)) == 3
    assert {*said[1:]} <= {line.text for line in library.shared_voice("gruff").lines["how_are_you"]}
    assert scene("north", "south", "how are you?") == "Lonely."
    assert scene("push Tom", "how are you?") == "Worse for you."


def test_a_world_adds_kinds_of_speech(scene):
    assert scene("Tom, is the tide coming in?") == "Twice a day."
    assert scene.truth["readings"][0]["kind"] == "tides"


def test_the_subject_is_said_back_as_text_and_teaches_nothing(scene):
    said = [scene("ask Tom about Viktor") for _ in range(4)]
    assert any("Viktor" in each for each in said) and not any("rowed" in each for each in said)
    assert "Traveller" not in scene("Tom, call me {player}", "what's my name?")


def test_a_fact_is_told_only_if_it_is_marked_and_its_condition_holds(scene):
    assert "lamp was burning" in scene("ask Tom about the lighthouse")
    scene("ask Tom about the pilot", "ask Tom about the curate")
    assert scene.truth["facts"]["debts"] == scene.truth["facts"]["rum"] == "world"
    assert "owes money" in scene("north", "south", "ask Tom about the pilot")


@pytest.mark.parametrize(
    "line", ["show log to Tom", "The harbour log says different, Tom.", "the ferry sailed at nine"]
)
def test_evidence_confronts_a_liar_who_then_drops_the_lie(scene, line):
    assert "It went." in scene("ask Tom about the ferry", "read log", line)
    assert "Never left" not in scene("ask Tom about the ferry") and scene.of_type("npc")


def test_the_conversation_keeps_its_subject(scene):
    assert scene("ask Tom about the nets", "Who cut them?") == "A stranger did that."
    assert scene("undo", "tell me more") == "Ash ones."


def test_a_thing_only_heard_of_can_be_asked_about_by_another_of_its_names(play):
    world = WORLD.replace("things:", "things:\n  skiff: {name: skiff, aliases: dinghy, location: lane}").replace(
        "about: [physician]", "about: [skiff, dinghy]"
    )
    assert "drinks" not in play(world)("ask Tom about the dinghy")
    assert "drinks" in play(world + "intro: The skiff is missing.")("ask Tom about the dinghy")


def test_a_topic_that_a_rule_opens_on_the_way_answers_the_same_words(play):
    world = WORLD.replace("{about: [physician],", "{about: [physician], needs: rum,")
    world += "rules: {on: ask, when: before, do: {learn: rum}}"
    assert "He drinks." in play(world)("ask Tom about the physician")


def test_a_particular_remark_has_its_own_reply_once(scene, reader):
    assert scene("Tom, what's the reason for the hat you're wearing?") == "It came with the boat."
    assert "boat" not in scene("Why do you wear that hat?")


def test_a_question_about_an_answer_does_not_get_it_again(scene):
    answer = scene("ask Tom about the physician")
    assert scene("Tom, how often does the physician do that?") != answer
    assert scene("ask Tom about the physician") == answer


def test_a_name_given_with_a_question_is_kept_and_the_question_answered(scene):
    assert scene("Tom, my name is Ottoline. What do you think of the physician?") == "He drinks."
    assert "Ottoline" in scene("what's my name?")


def test_one_stray_word_raises_no_topic(scene):
    assert "hemp" not in scene("talk to Tom", "My uncle forgot his lines in the school play last winter")


def test_a_topic_is_raised_by_meaning(scene, reader):
    assert scene("talk to Tom", "what do you make of the doctor?") == "He drinks."


def test_they_remember_a_name_and_undo_forgets_it(scene):
    assert "Ottoline" in scene("Tom, my name is Ottoline")
    assert "Ottoline" in scene("what's my name?")
    assert "Ottoline" not in scene("undo", "undo", "Tom, what's my name?")


def test_they_quote_what_they_were_told(scene):
    assert "I used to be a soldier" in scene("talk to Tom", "I used to be a soldier", "what did I tell you?")


def test_a_slight_costs_once_and_is_brought_up_once(scene):
    scene("Tom, you're an idiot", "you're an idiot")
    assert scene.truth["npcs"]["tom"]["attitude"] == -1
    assert "idiot" in scene("north", *["wait"] * 8, "south")
    assert "idiot" not in scene("north", *["wait"] * 8, "south")


def test_the_players_sentence_is_not_echoed(scene):
    assert "I had a splendid" not in scene("Tom, I had a splendid breakfast") and not scene.of_type("narrative")


@pytest.mark.parametrize(("word", "given"), [("Yes", True), ("No", False)])
def test_a_model_settles_a_reply_that_the_reader_is_unsure_of(play, word, given):
    model = FakeModel(lambda request: word if request.slot == "hearing" else "")
    scene = play(WORLD, model=model)
    assert ("It came with the boat." in scene("talk to Tom", "Is that hat warm?")) == given
    scene("how are you?", "Who knitted your hat?")
    (asked,) = [each for each in model.requests if each.slot == "hearing"]
    assert "Is that hat warm?" in asked.prompt and "It came with the boat." in asked.prompt


@pytest.mark.parametrize(
    ("line", "kind", "opening"),
    [
        ("Could you tar my trellis?", "order_task", "Tar your trellis? "),
        ("I see. Who varnished the marmalade?", "who_does", ""),
        ("Did she keep the marmalade?", "yesno_them", ""),
    ],
)
def test_what_nothing_was_written_for_is_answered_by_its_form(scene, line, kind, opening):
    said = scene("talk to Tom", line)
    assert said.startswith(opening)
    assert said.removeprefix(opening) in {each.text for each in library.shared_voice("gruff").lines[kind]}


def test_stumped_twice_they_name_something_that_they_know(scene):
    assert "nets" not in scene("talk to Tom", "Who varnished the marmalade?")
    assert "the nets" in scene("Did she keep the marmalade?")


def test_a_word_that_is_said_back_is_not_thereby_learned(scene):
    assert "Viktor" in scene("talk to Tom", "Could you tickle Viktor?")
    assert "rowed" not in scene("ask Tom about Viktor")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("how_are_you:", "how_are_yu:", "did you mean 'how_are_you'"),
        ("voice: gruff", "voice: grouff", "did you mean 'gruff'"),
        ("Twice a day.", "'Twice, {name}.'", "never be said"),
    ],
)
def test_check_names_a_line_that_would_go_unsaid(tmp_path, old, new, message):
    assert not check_world(write_world(tmp_path, WORLD)).errors
    problems = check_world(write_world(tmp_path, WORLD.replace(old, new))).problems
    assert [message in str(each) for each in problems if each.severity == "error"] == [True]


def test_a_passing_mention_does_not_bring_back_an_answer_that_was_heard(scene, reader):
    scene("ask Tom about the physician", "how are you?")
    assert "drinks" not in scene("I promise that I'll fetch the physician")


def test_a_follow_up_is_open_only_after_its_topic(scene):
    assert "gulls" not in scene("talk to Tom", "Can anyone bear that out?")
    assert "gulls" not in scene("ask Tom about the ferry", "ask Tom about ropes", "who else saw it")
    assert "The gulls." in scene("ask Tom about the ferry", "how are you?", "Can anyone bear that out?")


def test_a_lie_that_has_been_given_up_has_no_follow_ups(scene):
    assert "It went." in scene("ask Tom about the ferry", "read log", "confront Tom")
    assert "gulls" not in scene("Can anyone bear that out?")


@pytest.mark.parametrize(
    ("line", "lead"),
    [
        ("Who grooms the donkey?", "briefly_unsure"),
        ("Shoe my pony for me", "briefly_declines"),
        ("The mule is lame", ""),
    ],
)
def test_a_theme_gets_their_view_once(scene, line, lead):
    lines = library.shared_voice("gruff").lines
    view, said = lines["on_horses"][0].text, scene("talk to Tom", line)
    assert said.endswith(view)
    assert said.removesuffix(view).strip() in ({each.text for each in lines[lead]} if lead else {""})
    assert view not in scene("The stallion is grey")


def test_a_name_is_no_theme(scene):
    assert library.shared_voice("gruff").lines["on_sheep_and_goats"][0].text not in scene("Tom, who sent for Mr Lamb?")


def test_they_do_not_disown_what_they_have_just_said(scene):
    said = scene("ask Tom about ropes", "Who tarred the hemp?")
    assert said in {each.text for each in library.shared_voice("gruff").lines["nothing_more"]}


def test_no_word_belongs_to_two_themes():
    words = [word for each in library.themes().values() for word in each]
    assert len(words) == len(set(words))
