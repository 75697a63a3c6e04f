"""Which move a clause is: by the cues of its verb, or else by the reader."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tui_rpg.parser.attempts.props import Phrase
from tui_rpg.parser.reading import Words
from tui_rpg.reader.classifier import Classifier
from tui_rpg.reader.examples import Nearest
from tui_rpg.rules.referee import moves
from tui_rpg.world import kinds, matter


class Cue(NamedTuple):
    move: str
    following: tuple[frozenset[str], ...]
    tags: frozenset[str]
    insists: bool

    @property
    def parts(self) -> int:
        return 1 + len(self.following) + len(self.tags)


@cache
def _by_verb() -> dict[str, list[Cue]]:
    found = defaultdict(list)
    for move in moves.moves().values():
        for written in move.cues:
            verbs, *rest = written.removeprefix("!").split()
            following = tuple(frozenset(part.split("|")) for part in rest if not part.startswith("@"))
            tags = frozenset(part[1:] for part in rest if part.startswith("@"))
            for verb in verbs.split("|"):
                found[verb].append(Cue(move.name, following, tags, written.startswith("!")))
    return dict(found)


@cache
def vocabulary() -> frozenset[str]:
    every = (cue for cues in _by_verb().values() for cue in cues)
    return frozenset(_by_verb()).union(*(part for cue in every for part in cue.following))


def is_verb(word: str) -> bool:
    return word in _by_verb()


def best(verb: str, words: Words, phrases: Sequence[Phrase]) -> Cue | None:
    """`words` are those after the verb."""
    things = [each for each in phrases if "thing" in each.tags]
    tags = {tag for each in phrases for tag in each.tags} - {"bulky"}
    first = next((each for each in phrases if each.prop), None)
    facts = {
        "bulky": bool(things) and "bulky" in things[0].tags,
        "bare": not any(each.tokens and not each.link and "self" not in each.tags for each in phrases),
        "unlisted": any("unlisted" in each.tags and each.link in ("", "up") for each in phrases[:2]),
        "two": len(things) > 1,
        "tool": any(each.link == "with" and each.prop for each in phrases),
        "alone": "person" not in tags and all("ground" in each.tags or "far" in each.tags for each in things),
        "self": first is not None and "self" in first.tags,
    }
    tags = tags - facts.keys() | {tag for tag, holds in facts.items() if holds}

    # A particle in a figure of speech says nothing of the deed: `knock on them in turn`.
    idle = {each.start - 1 for each in phrases[1:] if each.link == "in" and len(each.tokens) == 1 and not each.prop}
    end = next((each.start - 1 for each in phrases if each.link == "like" and each.start > 2), len(words))
    words = tuple(word for at, word in enumerate(words[: end + 1]) if at not in idle)

    def fits(cue: Cue) -> bool:
        remaining = iter(words)
        return cue.tags <= tags and all(any(word in part for word in remaining) for part in cue.following)

    return max(filter(fits, _by_verb().get(verb, ())), key=lambda cue: cue.parts, default=None)


@cache
def _classifier() -> Classifier:
    return Classifier(moves.read("examples.yaml"))


def prepare() -> None:
    _by_verb()
    matter.of_name("stone")
    kinds.noun("stone")
    _classifier().prepare()


def likeliest(text: str) -> list[Nearest]:
    """Besides the moves, a label may be `talk` or `other`."""
    return _classifier().rank(text, 3)
