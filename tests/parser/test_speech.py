"""Lines typed in company: which are said, which are done, and which are both."""

from dataclasses import replace

import pytest

from tests.parser.scenes import KITCHEN, changed, meant, read, scene, thing
from tui_rpg.perception.views import Known

TALKING = replace(KITCHEN, partner="ned")
MAYOR = Known("mayor", "actor", "Mayor Finn", "Mayor Finn", ("mayor",), "she", "attic")
PAIR = scene(thing("ned", "Ned", "actor", pronoun="he"), thing("ida", "Ida", "actor", pronoun="she"))


@pytest.mark.parametrize("view", [KITCHEN, TALKING], ids=["alone with him", "talking to him"])
@pytest.mark.parametrize(
    ("line", "verb"),
    [
        ("Don't worry, I'll find them for you", "say"),
        ("I will find your rope", "say"),
        ("you wrote the letter, didn't you?", "say"),
        ("You're lying. The window was dark.", "say"),
        ("you killed him", "say"),
        ("it's ok, everyone slips. you should own up", "say"),
        ("the word is Zanzibar", "say"),
        ("but I gave it back!", "say"),
        ("look, I'm busy", "say"),
        ("let me through", "say"),
        ("help stack the big boxes", "say"),
        ("Ned, let me see the box", "say"),
        ("can you write me a pass?", "ask"),
        ("wait, you have a dog??", "ask"),
        ("The well is dry. Is there another?", "ask"),
        ("May I see the rope?", "ask"),
    ],
)
def test_talk_is_said_whole(view, line: str, verb: str) -> None:
    reading = read(line, view=view)
    assert [(c.verb, c.target, c.text) for c in reading.intents] == [(verb, "ned", line)]
    assert not reading.rest


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("You slowly open the box", "open box"),
        ("I'll take the lamp", "take lamp"),
        ("It's dark, so I light the lamp", "light lamp"),
        ("I'm hungry, I'll eat the pear", "eat pear"),
        ("take the lamp, hat and pear", "take lamp; take hat; take pear"),
        ("wait, then go north", "wait; go north"),
        ("should I eat the pear?", "ask ned"),
        ("I find a million coins", "refused"),
        ("I duck to avoid the sniper", "question"),
        ("thank you, Ned. go north", "say ned; go north"),
        ("here's your coin back", "give coin ned"),
        ("Ida asked me to bring you this coin", "give coin ned"),
        ("have a look at this coin", "show coin ned"),
        ("check your pockets", "inventory"),
        ("this coin is for you", "give coin ned"),
        ("I haven't brought you the coin", "say ned"),
        ("It's cold. Can I borrow the hat?", "ask_for ned"),
        ("I wish him luck and head north", "say ned; go north"),
        ("I found your coin on the road. How long was it there?", "ask ned"),
        ("You drive a hard bargain, Ned.", "say ned"),
        ("look who I found", "say ned"),
        ("follow me up to the attic", "follow"),
        ("qwzrtp", "not_understood"),
    ],
)
def test_in_a_conversation(line: str, expected: str) -> None:
    assert meant(line, view=TALKING) == expected


@pytest.mark.parametrize("line", ["I'll have a pear please", "one pear please", "give Ned 2 pence for the pear"])
def test_ordering_buys(line: str) -> None:
    assert meant(line, view=changed(KITCHEN, "pear", price=2, owned=True)) == "buy pear"


@pytest.mark.parametrize("line", ["I'll have two buns", "two buns please"])
def test_several_can_be_ordered(line: str) -> None:
    buns = [thing(f"bun{n}", "bun", price=1, owned=True) for n in range(3)]
    assert meant(line, view=scene(thing("ned", "Ned", "actor"), *buns)) == "buy bun0; buy bun1"


def test_an_odd_attempt_on_a_thing_still_reaches_the_model() -> None:
    assert read("liberate the lamp", view=TALKING).interpretable


def test_the_listener_is_whoever_was_last_attended_to() -> None:
    assert meant("examine Ida", "you're the cook, aren't you?", view=replace(PAIR, partner="ned")) == "say ida"
    assert meant("where were you last night?", view=PAIR) == "question"
    assert meant("where were you last night?", "Ida", view=PAIR) == "ask ida"


def test_an_errand_walks_there_first_and_only_once() -> None:
    view = scene(thing("pie", "pie", holder="player"), thing("hat", "mayor's hat"), elsewhere=(MAYOR,))
    assert meant("take the pie to the mayor", view=view) == "go_to mayor; refused"
    assert meant("go to the mayor", view=view) == "go_to mayor"
    assert meant("go see Finn", view=view) == "go_to mayor"


def test_going_to_see_a_place_walks_there() -> None:
    view = scene(elsewhere=(Known("mill", "room", "Mill", "the Mill", (), "it", None),))
    assert meant("go and see the mill", view=view) == "go_to mill"


def test_a_word_in_the_description_is_nobody_to_talk_to() -> None:
    view = replace(KITCHEN, room=replace(KITCHEN.room, description="A coat hangs on a peg."))
    assert read("talk to peg", view=view).reply == "There is nobody of that name here."


def test_a_gap_is_the_exit_that_the_description_ties_it_to() -> None:
    view = scene(thing("gap", "gap", "detail"))
    view = replace(view, room=replace(view.room, description="A gap leads north."))
    assert meant("squeeze through the gap", view=view) == "go north"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("go north three times", "go north; go north; go north"),
        ("follow them north", "go north"),
        ("stand very still and listen", "listen"),
        ("sing the town anthem loudly", "sing"),
        ("say a little prayer", "pray"),
        ("raise a glass to Ned", "toast ned"),
        ("take the little box", "take box"),
        ("search his pockets", "search ned"),
        ("unlock the door and go inside", "unlock door; go door"),
        ("what was I doing?", "recap"),
    ],
)
def test_turns_of_phrase(line: str, expected: str) -> None:
    assert meant(line) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("I leave him to it and go north", "go north"),
        ("I show Ned the lamp I found", "show lamp ned"),
        ("I take the path north to the yard", "go north"),
        ("I shine the lamp under the box", "search box"),
        ("I take off my gloves and open the box", "open box"),
        ("I could use a bite, so I eat the pear", "eat pear"),
        ("I open the box and check whether there is any damp in it", "open box; examine box"),
        ("I rummage in the box for anything that the thief left", "search box"),
    ],
)
def test_what_only_surrounds_a_deed_does_not_stop_it(line: str, expected: str) -> None:
    assert meant(line, view=TALKING) == expected


@pytest.mark.parametrize("line", ["I am now", "I will", "I am going to", "please"])
def test_a_line_that_is_all_frame_is_answered(line: str) -> None:
    reading = read(line, view=TALKING)
    assert reading.intents or reading.reply


@pytest.mark.parametrize("line", ["I could really use some luck today", "I am going to raise the old tower"])
def test_in_the_midst_of_talk_a_strained_deed_is_talk(line: str) -> None:
    assert [each.target for each in read(line, view=TALKING).intents] == ["ned"]


def test_a_question_about_a_thing_is_not_put_to_an_animal() -> None:
    view = replace(scene(thing("cat", "cat", "actor", pronoun="it"), thing("urn", "urn")), partner="cat")
    assert meant("Has anything been hidden behind the urn lately?", view=view) == "examine urn"
    assert read("Did you break the urn?", view=view).intents[0].target == "cat"


def test_an_order_that_an_argument_leads_up_to_is_for_the_listener() -> None:
    line = "The whole street will burn if you go on. Put the lamp down and leave."
    assert [(each.verb, each.target) for each in read(line, view=TALKING).intents][:1] == [("say", "ned")]
    assert read("It is dark. Light the lamp.", view=TALKING).intents[0].verb == "light"


def test_a_name_that_closes_the_first_sentence_is_the_listeners() -> None:
    reading = read("That won't do, Ida. The gate was locked on Sunday.", view=replace(PAIR, partner="ned"))
    assert [each.target for each in reading.intents] == ["ida"]
