"""What a parser veteran expects."""

import pytest

from tests.parser.scenes import KITCHEN, PARSER, changed, meant, read, scene, thing
from tui_rpg.parser.parser import Parser
from tui_rpg.parser.reading import Context
from tui_rpg.perception.views import Known
from tui_rpg.rules.grammar import Grammar
from tui_rpg.rules.intents import Command
from tui_rpg.rules.orders import Instruction, Order


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("x lantern", "examine lamp"),
        ("n", "go north"),
        ("go north-east", "go northeast"),
        ("i", "inventory"),
        ("take bone", "take bone_key"),
        ("x me", "examine player"),
        ("lamp", "examine lamp"),
        ("turn the lamp on", "light lamp"),
        ("give Ned coin", "give coin ned"),
        ("take lamp, hat and pear", "take lamp; take hat; take pear"),
        ("take keys", "take iron_key; take bone_key"),
        ("take the iron and bone keys", "take iron_key; take bone_key"),
        ("take all from table except the keys", "take pear table"),
        ("take everything but the keys, the pear and the box", "take lamp; take hat"),
        ("drop all", "drop coin"),
        ("take lamp. light it then d, wait", "take lamp; light lamp; go down; wait"),
        ("unlock and open the door", "unlock door; open door"),
        ("put the hat on the table and the coin in the box", "put hat table; put coin box"),
        ("wear the hat, then qwzrtp", "wear hat; not_understood"),
        ("go to the attic", "go_to attic"),
        ("go to the cellar", "go down"),
        ("take the stairs", "go down"),
        ("take the door", "take door"),
        ("x keyhole", "examine door"),
    ],
)
def test_a_terse_line(line: str, expected: str) -> None:
    assert meant(line) == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (("take key", "the bone one"), "take bone_key"),
        (("take key", "first"), "take iron_key"),
        (("take key", "2"), "take bone_key"),
        (("take key", "the rusty one"), "take iron_key"),
        (("take key", "both"), "take iron_key; take bone_key"),
        (("take key", "open box"), "open box"),
        (("take key", "never mind"), "refused"),
        (("take key and go down", "iron"), "take iron_key; go down"),
        (("take", "lamp"), "take lamp"),
        (("put coin", "box"), "put coin box"),
        (("put coin", "on the table"), "put coin table"),
        (("take xqzzt", "oops lamp"), "take lamp"),
        (("x lamp", "take it"), "take lamp"),
        (("take hat and pear", "x lamp", "drop them"), "drop hat; drop pear"),
        (("x ned", "x coin", "give it to him"), "give coin ned"),
        (("take it", "the hat"), "take hat"),
        (("take lamp", "again"), "take lamp"),
        (("maybe I should open the box and go down", "yes"), "open box; go down"),
        (("maybe I should open the box", "no"), "refused"),
        (("maybe I should open the box", "look", "yes"), "refused"),
    ],
)
def test_a_line_that_depends_on_those_before(lines: tuple[str, ...], expected: str) -> None:
    assert meant(*lines) == expected


def test_it_asks_only_when_the_verb_does_not_settle_it() -> None:
    assert read("take key").reply == "Which do you mean, the iron key or the bone key?"
    holding = changed(KITCHEN, "iron_key", holder="player", carried=True)
    assert meant("take key", view=holding) == "take bone_key"
    assert read("drop key", view=holding).notes == ("(the iron key)",)


def test_the_object_of_violence_is_never_guessed() -> None:
    assert meant("attack") == "question"
    assert meant("x ned", "wait and attack") == "wait; question"
    assert meant("attack nde") == "confirm"
    assert meant("attack all") == "refused"


def test_a_whole_name_wins_over_a_longer_one_even_from_another_room() -> None:
    long_names = (thing("a", "type A key"), thing("calendar", "Quote of the Day Calendar"))
    assert meant("take key", view=scene(*long_names, thing("key", "key"))) == "take key"
    assert meant("take type A key", view=scene(*long_names, thing("key", "key"))) == "take a"
    assert meant("take Quote of the Day Calendar", view=scene(*long_names)) == "take calendar"
    assert meant("take key", view=scene(*long_names, elsewhere=(Known("key", "item", "key", "the key"),))) == "refused"


def test_a_name_may_hold_accents_stops_conjunctions_and_verbs() -> None:
    view = scene(thing("dr", "Dr. Zoë", "actor"), thing("mortar", "mortar and pestle"), thing("stand", "stand"))
    assert meant("x dr. zoe", view=view) == meant("x ZOË", view=view) == "examine dr"
    assert meant("take mortar and pestle and stand", view=view) == "take mortar; take stand"


def test_a_real_bag_outranks_a_turn_of_phrase() -> None:
    assert meant("put the hat in my bag") == "take hat"
    bag = thing("bag", "canvas bag", "container", holder="player")
    assert meant("put the hat in my bag", view=scene(bag, thing("hat", "hat"))) == "put hat bag"


def test_an_order_names_its_actor() -> None:
    order = (Order("order", "ned", text="open the tin box", order=Instruction("open", "box")),)
    assert read("Ned, open the box").intents == read("tell the cook to open the box").intents == order


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("tkae lmap", "(take lamp)"),
        ("take irn key", "(take iron key)"),
        ("pickup lamp", "(pick up lamp)"),
        ("takehat", "(take hat)"),
        ("take pear form table", "(take pear from table)"),
    ],
)
def test_a_correction_is_shown(line: str, note: str) -> None:
    reading = read(line)
    assert reading.intents
    assert reading.notes == (note,)


@pytest.mark.parametrize("line", ["take the cat", "take the bear", "take the fox", "take the lamb"])
def test_a_real_word_for_something_absent_is_not_a_slip(line: str) -> None:
    assert meant(line) == "question"


def test_an_earlier_verb_keeps_its_words() -> None:
    parser = Parser([Grammar("polish", ("polish|rub TARGET",)), *PARSER.grammars.values()])
    assert parser.read("I rub the lamp", KITCHEN, Context()).intents == (Command("polish", "lamp"),)


def test_completion_offers_verbs_then_the_nouns_that_suit_them() -> None:
    assert PARSER.complete("exa", KITCHEN)[0] == "examine"
    assert PARSER.complete("eat ", KITCHEN)[0] == "eat green pear"
    assert PARSER.complete("n. take the oil l", KITCHEN)[0] == "n. take the oil lamp"
    assert PARSER.complete("put coin in t", KITCHEN)[0] == "put coin in tin box"
    assert PARSER.complete("take ro", KITCHEN) == ()
