"""Constructions that work with many verbs, reworded as the plain commands that they come to."""

from collections.abc import Container, Iterator

from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Token, Tokens, words_of
from tui_rpg.parser.words.wordlists import PREPOSITIONS, SMALL_WORDS, Phrases, listed
from tui_rpg.world.directions import DIRECTIONS

_LIGHT_VERBS = listed("take have get steal sneak cast throw give do make try risk")
_GESTURES = listed("wave wink nod smile grin bow curtsy salute shrug glare scowl frown")
_ACTS = {
    "go": "use",
    "whirl": "use",
    "gander": "look",
    "whiff": "sniff",
    "mouthful": "bite",
    "inspection": "inspect",
    "examination": "examine",
    "thrashing": "beat",
    "beating": "beat",
    "wallop": "hit",
}
"""Names for acts that are not also their verbs."""
_PARTITIVES = Phrases("of from out_of off_of")
_TRYING = Phrases("on at with of")
_MEANS = listed("use turn try insert")
_PARTICLES = listed("up down in out")
_RAISING = listed("lift raise flip remove pry")
_TAKING = listed("take get grab collect pocket steal")
_GOING = listed("go walk head climb")
_SEEKING = listed("look search check hunt feel poke rummage")
_WHERE = Phrases("in inside on under underneath beneath behind around round near by beside among between along at")
_WITHIN = Phrases("is_inside inside is_in_there is_in_it is_within was_inside")


def _as(word: str, token: Token) -> Token:
    return token._replace(word=word)


def rewordings(clause: Tokens, verbs: Container[str]) -> Iterator[Tokens]:
    words = words_of(clause[:24])
    if words[-1] == "lid" and words[0] in _RAISING:
        yield (_as("open", clause[0]), *clause[1:])
    if words[0] in _SEEKING and "for" in words[1:-1]:
        # `look for prints on the sill`
        for at in range(words.index("for") + 2, len(words) - 1):
            if _WHERE.at(words, at) and not (words.index("for") > 2 and words[at + 1] in ("a", "an")):
                yield (_as("search", clause[0]), *clause[at + 1 :])
        if words.index("for") > 2 and words[words.index("for") + 1] in (
            "anything",
            "whatever",
        ):  # `rummage in the bin for anything that he left`
            yield (_as("search", clause[0]), *clause[1 : words.index("for")])
    if words[0] in (*_SEEKING, "go", "sort", "rifle") and words[1:3] in (("through", "everything"), ("through", "all")):
        # `go through everything on the cart`
        yield from (
            (_as("search", clause[0]), *clause[n + 1 :]) for n in range(3, len(words) - 1) if _WHERE.at(words, n)
        )
    if words[0] == "read":  # `read the verse on the stone`
        yield from ((clause[0], *clause[at + 1 :]) for at in range(3, len(words) - 1) if words[at] in ("on", "in"))
    if words[0] in ("check", "see") and words[1:2] in (("if",), ("whether",)) and words[-1] in ("it", "them"):
        yield (_as("examine", clause[0]), clause[-1])
    if words[0] not in verbs and words[1:3] in (("back", "to"), ("off", "to")):
        yield (_as("go", clause[0]), *clause[2:])  # `squelch back to the hall`
    for at in range(3, len(words) - 1):
        # `show him the nail I found`, `read the card tied to the door`
        past = lexicon.infinitive(words[at + (words[at] == "i")]) != words[at + (words[at] == "i")]
        if past and (words[at] == "i" or (words[at].endswith("ed") and PREPOSITIONS.at(words, at + 1))):
            yield clause[: at - (words[at - 1] in ("that", "which"))]
    if words[0] == "take" and (way := next((each for each in clause[3:5] if each.word in DIRECTIONS), None)):
        yield from [(_as("go", clause[0]), way)] * (way.word not in _PARTICLES)  # `take the lane north`
    if words[0] in ("shine", "flash") and (at := next((n for n in range(2, len(words)) if _WHERE.at(words, n)), 0)):
        yield (_as("search", clause[0]), *clause[at + 1 :])  # `shine the lamp under the cart`
    if "what" in words[2:6] and not {"look", "see"}.isdisjoint(words[:4]):  # `have a look at what is on the board`
        yield from ((_as("examine", clause[0]), *clause[n + 1 :]) for n in range(4, len(words) - 1) if words[n] == "on")
    if words[1:3] == ("my", "way") and words[3:]:
        yield (_as("go", clause[0]), *clause[3:])  # `pick my way down the steps`
        yield from [(_as("search", clause[0]),)] * (
            words[0] in ("feel", "grope") and words[3] in ("along", "around", "round")
        )
    if words[1:4] in (("in", "through", "the"), ("out", "through", "the")) and words[4:] in (("door",), ("doorway",)):
        yield clause[:2]  # `stroll in through the door`, where none is listed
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
        if word == "to" and words[0] in _MEANS and 1 < at < len(words) - 1 and words[at + 1] != "off":
            # `use the key to open the door`, but not `turn the dial to off`
            yield (*clause[at + 1 :], _as("with", clause[at]), *clause[1:at])
        if words[0] not in _LIGHT_VERBS or at < 2 or not (word in _ACTS or word in verbs):
            continue
        verb, after = _as(_ACTS.get(word, word), clause[at]), clause[at + 1 :]
        if after and not (PREPOSITIONS.at(words, at + 1) or words[at + 1 :][:1] == (",",) or _is_small(after[0].word)):
            continue  # it only describes the next word
        articles = [n for n in range(max(at - 4, 1), at) if words[n] in ("a", "an", "another", "one")]
        if articles[:1] == [1]:
            # `take a big bite of the pear`
            links = _TRYING if verb.word == "use" else _PARTITIVES
            yield (verb, *after[links.at(words, at + 1) :])
        elif articles and words[0] == "give":
            # `give the wheel a good turn with the crank`
            aim = (_as("at", clause[at]),) if word in _GESTURES else ()
            yield (verb, *aim, *clause[1 : articles[-1]], *after)


def _is_small(word: str) -> bool:
    return word in SMALL_WORDS or "noun" not in lexicon.senses(word)
