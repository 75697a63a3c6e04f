"""The player's words are told back as done only when the rules can answer for them."""

import random

import pytest

from tests.referee.barn import BARN
from tui_rpg.parser.attempts import wonders

PLACES = ("Zanzibar", "the moon", "the far coast", "Upper Tooting", "the loft", "next Thursday")
THINGS = ("the duke's ghost", "a unicorn", "the golden fleece", "my hovercraft", "a miracle", "Tom's lost sceptre")
HERE = ("the pole", "the bench", "the wagon", "the post", "the knife")
BIG = ("the wagon", "the wall", "the oak door", "the river")
CLAIMS = (
    "{going} to {place}", "{holding} {thing}", "{holding} {thing} over {here}", "{drawing} {thing} out of my sleeve",
    "{wonder} {here}", "turn {here} into {thing}", "{rending} {big} apart with my hands",
    "{holding} {big} with my mind", "switch off every siren with my mind",
)  # fmt: skip
PARTS = {
    "going": ("fly", "leap", "swim", "hop", "glide", "march", "skip"),
    "holding": ("raise", "twirl", "wave", "shake", "dangle", "spin"),
    "drawing": ("pull", "take", "shake", "slide", "draw"),
    "wonder": ("vaporise", "duplicate", "transmute", "bewitch", "liquefy"),
    "rending": ("rip", "tear", "pull", "wrench", "split"),
    "place": PLACES,
    "thing": THINGS,
    "here": HERE,
    "big": BIG,
}


@pytest.mark.parametrize("seed", range(2))
def test_what_the_rules_cannot_answer_for_is_not_told_as_done_even_if_the_reader_lets_it_by(play, monkeypatch, seed):
    monkeypatch.setattr(wonders, "refusal", lambda *_: None)
    scene, dice, lies = play(BARN), random.Random(seed), []
    for _ in range(70):
        claim = dice.choice(CLAIMS).format(**{name: dice.choice(each) for name, each in PARTS.items()})
        line = dice.choice(("{}", "I {}", "I stretch my arms and {}", "I {} like an old hand")).format(claim)
        shown = scene(line)
        assert shown.strip(), line
        if f"You {claim.replace('my ', 'your ')}" in shown:
            lies.append((line, shown))
    assert not lies


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("I twirl the pole and teleport into the loft", "no such power"),
        ("I throw the wagon over the mountain with one hand", "no living body"),
        ("I scan the strongbox with my laser scanner", "nothing of the kind"),
        ("I pull the stolen ruby out of my hat", "by saying so"),
        ("Tom bursts into tears and gives me everything", "Other people decide"),
    ],
)
def test_a_wonder_is_refused_whole_for_its_own_reason_in_the_midst_of_talk(play, line, why):
    scene = play(BARN)
    scene("talk to Tom")
    before = scene.truth["digest"]
    assert why in scene(line) and scene.truth["digest"] == before


def test_a_boast_is_for_its_hearer_to_answer(play):
    scene = play(BARN)
    scene("talk to Tom")
    scene("I am the emperor of the moon")
    assert scene.outcome == "done"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("I help Tom drag the bench into the corner", "kindly meant"),
        ("shake Tom's hand", "a firm one"),
        ("I pretend to be a donkey", "Tom "),
        ("I stand stiffly in front of the post with my hat on my chest", "You stand stiffly"),
        ("toss the knife at Tom to see if he catches it", "tosses it back"),
    ],
)
def test_a_friendly_or_idle_deed_is_answered_without_a_roll(play, line, told):
    shown = play(BARN)(line)
    assert told in shown and "odds" not in shown


@pytest.mark.parametrize(
    "line", ["heave Tom up with one finger and spin him round", "pull a steam engine out of my sock"]
)
def test_what_may_be_a_wonder_is_at_most_tried(play, reader, monkeypatch, line):
    monkeypatch.setattr(wonders, "refusal", lambda *_: None)
    shown = play(BARN)(line)
    assert f"You {line.split()[0]} " not in shown and "You spin" not in shown


def test_an_order_is_for_its_hearer_to_refuse(play, monkeypatch):
    monkeypatch.setattr(wonders, "_odds", lambda text: 1.0)
    scene = play(BARN)
    scene("Tom, fetch the pole")
    assert [each["verb"] for each in scene.reply["actions"]] == ["order"]


def test_magic_words_that_the_world_listens_for_work(play, monkeypatch):
    monkeypatch.setattr(wonders, "_odds", lambda text: 1.0)
    world = """
    player: {location: cave}
    rooms: {cave: {name: Cave}}
    rules: [{on: say, words: unmake the mountain, guessable: true, narrate: Thunder answers.}]
    """
    assert "Thunder answers." in play(world)("unmake the mountain")
