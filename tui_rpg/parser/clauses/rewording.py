"""Constructions that work with many verbs, reworded as the plain commands that they come to."""

from collections.abc import Iterator

from tui_rpg.parser.words.tokens import Token, Tokens, words_of
from tui_rpg.parser.words.wordlists import Phrases, listed

_LIGHT_VERBS = listed("take have get steal sneak cast throw give do make try go_for risk")
_GESTURES = listed("wave wink nod smile grin bow curtsy salute shrug glare scowl frown")
_ACTS = {
    **{
        act: act
        for act in listed(
            "look glance peek peep gaze squint sniff smell listen read taste lick bite nibble sip swig gulp drink "
            "rummage search feel walk stroll wander push shove pull tug yank twist turn spin kick shake rattle rub "
            "polish wipe poke prod tap knock squeeze nudge punch slap hug kiss pat stroke scan try blow chat ring "
            "nose snoop root hunt"
        )
    },
    **{gesture: gesture for gesture in _GESTURES},
    "go": "use",
    "whirl": "use",
    "gander": "look",
    "whiff": "sniff",
    "mouthful": "bite",
    "inspection": "inspect",
    "examination": "examine",
}
_PARTITIVES = Phrases("of from out_of off_of")
_TRYING = Phrases("on at with of")
_MEANS = listed("use turn try insert")
_RAISING = listed("lift raise flip remove pry")
_TAKING = listed("take get grab collect pocket steal")
_GOING = listed("go walk head climb")
_YIELDS = {"opens": "open", "unlocks": "unlock", "moves": "push", "lights": "light", "turns": "turn"}
_WITHIN = Phrases("is_inside inside is_in_there is_in_it is_within was_inside")


def _as(word: str, token: Token) -> Token:
    return token._replace(word=word)


def rewordings(clause: Tokens) -> Iterator[Tokens]:
    words = words_of(clause[:24])
    if words[-1] == "lid" and words[0] in _RAISING:
        yield (_as("open", clause[0]), *clause[1:])
    if len(words) > 3 and words[:2] in (("see", "if"), ("see", "whether"), ("check", "if")) and words[-1] in _YIELDS:
        # `see if the box opens`
        yield (_as(_YIELDS[words[-1]], clause[0]), *clause[2:-1])
    if len(words) > 2 and words[0] in _GOING and words[1] in ("under", "underneath", "beneath", "below"):
        yield (clause[0], _as("down", clause[1]))
    for at, word in enumerate(words):
        if (
            word in ("what", "whatever", "anything", "everything")
            and words[0] in _TAKING
            and words[at + 1 :] in _WITHIN
        ):
            # `take whatever is inside`
            yield (*clause[:at], *(_as(each, clause[at]) for each in ("all", "from", "it")))
        if word == "to" and words[0] in _MEANS and 1 < at < len(words) - 1:
            # `use the key to open the door`
            yield (*clause[at + 1 :], _as("with", clause[at]), *clause[1:at])
        if word not in _ACTS or words[0] not in _LIGHT_VERBS or at < 2:
            continue
        verb, after = _as(_ACTS[word], clause[at]), clause[at + 1 :]
        if words[1] in ("a", "an", "another", "one") and at < 5:
            # `take a big bite of the pear`
            links = _TRYING if verb.word == "use" else _PARTITIVES
            yield (verb, *after[links.at(words, at + 1) :])
        elif words[0] == "give" and not after and "a" in words[2:at]:
            # `give the wheel a good turn`
            aim = (_as("at", clause[at]),) if word in _GESTURES else ()
            yield (verb, *aim, *clause[1 : words.index("a", 2)])


def by_shape(clause: Tokens) -> Iterator[Tokens]:
    """Guesses at an unknown verb from what follows it: `wrench the box open`, `plonk the hat on the table`."""
    words = words_of(clause)
    for verb, marks in (
        ("pull", ("open", "shut", "closed", "off", "on")),
        ("turn", ("on", "off", "out")),
        ("put", ("in", "into", "inside", "on", "onto", "down", "over", "around")),
        ("give", ("to",)),
        ("slip", ("into", "out")),
        ("ask", ("about",)),
        ("take", ("from", "out", "off")),
        ("pick", ("up",)),
        ("look", ("at", "inside", "into", "around")),
    ):
        if any(mark in words[1:] for mark in marks):
            yield (_as(verb, clause[0]), *clause[1:])
    start = 3 if words[1:3] == ("my", "way") else 2 if words[1:2] == ("myself",) else 1
    yield (_as("go", clause[0]), *clause[start:])
