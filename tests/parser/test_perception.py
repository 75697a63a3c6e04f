"""The player can't act on what the character has not perceived or learned."""

import pytest

from tests.parser.scenes import KITCHEN, PARSER, changed, meant, read, scene, thing


@pytest.mark.parametrize(
    "line",
    [
        "I duck to avoid the sniper",
        "I duck before the sniper shoots",
        "There's a sniper on the roof, I duck",
        "examine sniper",
        "I vaporize the sniper",
        "ask the sniper about the key",
        "search for the sniper",
        "give the pear to the sniper",
        "talk to the sniper",
    ],
)
def test_something_unperceived_is_questioned(line: str) -> None:
    reading = read(line)
    assert (reading.outcome, reading.interpretable) == ("question", False)
    assert [(flag.phrase, flag.issue) for flag in reading.flags] == [("sniper", "not_perceived")]


def test_once_he_is_seen_the_same_line_works() -> None:
    assert meant("I duck to avoid the sniper", view=scene(thing("sniper", "sniper", "actor"))) == "hide"


def test_instinct_and_looking_need_no_grounds() -> None:
    assert meant("I have a bad feeling, I duck into cover") == "hide"
    assert meant("I scan the rooftops for threats") == "scan"


def test_a_reason_must_have_been_learned() -> None:
    line = "I hide because Ned poisons travellers"
    assert [flag.issue for flag in read(line).flags] == ["not_learned"]
    assert meant(line, view=changed(KITCHEN, "ned", facts=("Ned poisons travellers.",))) == "hide"


def test_something_known_but_elsewhere_is_refused() -> None:
    reading = read("take the rope")
    assert (reading.outcome, reading.reply) == ("refused", "The rope isn't here. Last seen: Attic.")
    assert reading.referenced == ("rope",)


def test_again_does_not_reach_what_has_gone() -> None:
    assert PARSER.read("again", scene(), read("take lamp").context).outcome == "refused"


def test_a_word_from_a_description_gets_a_harmless_reply() -> None:
    reading = read("examine the ceiling")
    assert "smoke-stained ceiling" in reading.reply
    assert (reading.intents, reading.flags) == ((), ())
    assert read("take the peat").intents[0].subject.kind == "scenery"


def test_a_reading_states_its_intent() -> None:
    reading = read("pop the coin into the box")
    assert (reading.gist, reading.referenced) == ("put the gold coin in the tin box", ("coin", "box"))
