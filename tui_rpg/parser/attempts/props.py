"""Cuts a clause into its noun phrases, each with what it stands for."""

from dataclasses import dataclass, replace
from itertools import pairwise

from tui_rpg.english import singular, words
from tui_rpg.parser.attempts.standing_for import expected, named
from tui_rpg.parser.nouns.phrases import NounPhrase
from tui_rpg.parser.reading import Words
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Tokens, words_of
from tui_rpg.parser.words.wordlists import (
    ARTICLES,
    MANNER,
    PARTICLES,
    PREPOSITIONS,
    Phrases,
    listed,
)
from tui_rpg.rules.intents import Prop
from tui_rpg.world import matter

_LINKS = Phrases("for like as about and up_to up_on up_onto down_on down_to over_to up_against out_from beyond ,")
_SAME = {"on top of": "on", "atop": "on", "upon": "on", "using": "with", "out of": "from", "off of": "off"}
RESULTS = listed(
    "open shut closed apart loose free upright together flying alight ablaze inside low tight flat clean dry straight "
    "high sideways upside left still steady level solid"
)
_FIGURATIVE = listed("like as about")
_CLAUSAL = listed("that which who whoever whatever what where wherever whether if how i he she they we")
_POINTING = listed("toward for by along around round past beyond")
"""What follows these is only a bearing, and the deed doesn't need it."""
_MAKING = listed("make build fashion rig improvise")
_ARRANGING = listed("stack pile arrange lay heap")
_NUMBERS = listed("two three four five six")
_BELONGING = listed("on off from in of")


@dataclass(frozen=True)
class Phrase:
    """A noun phrase, with the preposition before it."""

    link: str
    tokens: Tokens
    start: int
    """Where it begins in the clause, preposition and all."""
    prop: Prop | None = None
    """None for words that name nothing solid: `a scene`, `my initials`."""
    tags: frozenset[str] = frozenset()
    """What a cue may ask of it."""
    unsure: NounPhrase | None = None
    """It may mean several things."""
    handful: Prop | None = None
    """The stuff that it names, if that is only another name for something too big to pick up: `soil` for a bed."""


def phrases(clause: Tokens, stages: Stages, generous: bool = False) -> list[Phrase]:
    """Those after the verb. A preposition with nothing after it gives an empty one.

    If `generous`, ordinary things that nobody has mentioned are supposed to be here.
    """
    said, cuts, at = words_of(clause), [(1, 1, "")], 1
    while at < len(said):
        size = max(PREPOSITIONS.at(said, at), _LINKS.at(said, at)) if said[at] != "of" else 0
        if size and said[at - 1] not in ("the", "a", "my"):
            link = " ".join(said[at : at + size])
            cuts.append((at, at + size, _SAME.get(link, link if "of" in link or "next" in link else link.split()[-1])))
            at += size
        else:
            at += 1
    ends = [*(start for start, _, _ in cuts[1:]), len(said)]
    found = []
    for (start, first, link), end in zip(cuts, ends, strict=True):
        if link in _FIGURATIVE and first < end and (link != "about" or said[first] in ARTICLES):
            found.append(Phrase(link, clause[first:], start))
            break
        first += not link and said[first : first + 2] == ("hold", "of") and 2
        size = _naming(clause[first:end], link, stages)
        tokens = _bare(clause[first : first + size], stages)
        for part in [_bare(each, stages) for each in _objects(tokens)] if not link else (tokens,):
            meant = named(words_of(part), stages) if part else None
            prop, unsure = (None, meant) if isinstance(meant, NounPhrase) else (meant, None)
            if prop and prop.kind == "missing" and generous:
                prop = expected((*words_of(part[:-1]), prop.word.split()[-1]), stages) or prop
            if link == "," and words_of(part[:1]) not in [(each,) for each in ARTICLES]:
                prop = None
            made = (said[0] in _MAKING if not link else link in ("in", "into") and said[0] in _ARRANGING) and words_of(
                part[:1]
            ) in (("a",), ("an",))
            if (
                prop
                and prop.kind == "missing"
                and part[0].word != "my"
                and (link in _POINTING or (made and (link or matter.is_modest(" ".join(words_of(part))))))
            ):
                prop = None
            handful = _handful(prop, words_of(part), stages)
            tags = _tags(handful if handful and link in ("", "with") else prop, stages)
            found.append(Phrase(link, part, start, prop, tags, unsure, handful))
        if first + size < end:
            found.append(Phrase("as", clause[first + size :], first + size))
            break
    found = [each for each in found if each.link or each.tokens]
    for at, (one, other) in enumerate(pairwise(found)):
        found[at] = _belonging(one, other, stages)
    solid = [each for each in found if each.prop][:2]
    alike = len(solid) == 2 and solid[0].prop == solid[1].prop and "thing" in solid[0].tags
    if alike and solid[0].prop and solid[1].link in ("off", "from"):
        bit = Prop("scenery", solid[0].tokens[-1].word, solid[0].prop.id)  # an alias: `a notice off the noticeboard`
        bit = solid[0].prop if solid[0].prop.word.endswith(bit.word) else bit
        found[found.index(solid[0])] = replace(solid[0], prop=bit, tags=_tags(bit, stages))
    return found


def _naming(tokens: Tokens, link: str, stages: Stages) -> int:
    """How many of the words name something. The rest of the clause only describes: `the coats hanging by the door`."""
    phrase = words_of(tokens)
    for at, word in enumerate(phrase):
        before = phrase[at - 1] if at else ""
        noun = at > 0 and before not in (*ARTICLES, *RESULTS, *PARTICLES, "'s", "of") and not stages.scope.is_name(word)
        if word in ("see", "watch") and phrase[at + 1 : at + 2] in (("what",), ("how",), ("if",)):
            return at
        acting = lexicon.is_participle(word) and not (matter.is_concrete(word) or tokens[at].proper)
        acting = acting and (not at or at + 1 == len(phrase) or phrase[at + 1] in ARTICLES) and (noun or link == ",")
        acting = acting and not (at and lexicon.senses(before).keys() <= {"adj", "verb"})
        pointing = word == "that" and not at
        if (
            acting
            or (word in _CLAUSAL and not pointing)
            or (noun and word == "the" and before not in ("all", "both", "half"))
        ):
            return at
    return len(phrase)


def _belonging(one: Phrase, other: Phrase, stages: Stages) -> Phrase:
    """Something ordinary that is said to be on or from what is here is taken for a part of it."""
    whole = other.prop if other.link in _BELONGING and other.prop and other.prop.kind != "missing" else None
    if not (whole and one.prop and one.prop.kind == "missing" and matter.is_ordinary(one.prop.word)):
        return one
    if one.tokens[0].word == "my" or ("self" in other.tags and other.link == "from"):
        return one
    if other.link in ("on", "in") and one.tokens[0].word != "the":
        return one
    prop = replace(whole, part=one.prop.word) if "person" in other.tags else Prop("scenery", one.prop.word, whole.id)
    return replace(one, prop=prop, tags=_tags(prop, stages))


def _handful(prop: Prop | None, phrase: Words, stages: Stages) -> Prop | None:
    entity = stages.scope.view.by_id.get(prop.id or "") if prop and prop.kind == "seen" else None
    if not entity or entity.portable or entity.kind == "actor" or singular(phrase[-1]) in words(entity.name):
        return None
    stuff = matter.of_name(phrase[-1])
    loose = stuff and (stuff.has("smear", "liquid") or (stuff.has("plant") and stuff.size <= matter.SMALL))
    piece = stuff and stuff.size <= matter.SMALL and (stuff.has("paper", "food") or phrase[0] in ("a", "an"))
    if piece and not loose:
        return Prop("scenery", phrase[-1], entity.id)
    dry = stuff and stuff.has("wet") and matter.is_dry(entity.description)
    return Prop("stuff", phrase[-1]) if loose and not dry and not (stuff and stuff.has("fixed")) else None


def _objects(tokens: Tokens) -> tuple[Tokens, ...]:
    """`the dog a bone` is two."""
    said = words_of(tokens)
    starts = (at for at in range(1, len(said)) if said[at] in ("a", "an") or (at > 1 and said[at] in _NUMBERS))
    cut = next((at for at in starts if said[at - 1] not in ("of", "half", "'s", *ARTICLES)), 0)
    return (tokens[:cut], tokens[cut:]) if cut else (tokens,)


def _bare(tokens: Tokens, stages: Stages) -> Tokens:
    """Without the adverbs and particles at either end."""

    def idle(word: str) -> bool:
        small = word in PARTICLES or word in RESULTS or (word,) in MANNER
        small = small or ("adv" in lexicon.senses(word) and "noun" not in lexicon.senses(word) and len(word) > 6)
        return (small and not stages.scope.is_thing(word)) or stages.framer.is_manner(word)

    while len(tokens) > 2 and words_of(tokens[-2:]) in MANNER:
        tokens = tokens[:-2]
    while tokens and idle(tokens[-1].word) and words_of(tokens[-2:-1]) not in (("my",), ("the",)):
        tokens = tokens[:-1]
    if len(tokens) > 1 and "adv" in lexicon.senses(tokens[-1].word) and not stages.scope.is_name(tokens[-1].word):
        tokens = tokens[: -1 if stages.scope.is_thing(tokens[-2].word) else None]  # `throw the bone well away`
    while tokens and idle(tokens[0].word):
        tokens = tokens[1:]
    return tokens


def _tags(prop: Prop | None, stages: Stages) -> frozenset[str]:
    if prop is None:
        return frozenset()
    entity = stages.scope.view.by_id.get(prop.id or "") if prop.kind == "seen" else None
    if prop.kind in ("body", "clothes") or entity is stages.scope.view.player:
        return frozenset({"self", *["cloth"] * (prop.kind == "clothes")})
    if entity and entity.kind == "actor":
        return frozenset({"person"})
    stuff = matter.of_scenery(prop.word)
    handy = (
        entity.portable if entity and entity.kind != "detail" else stuff.size <= matter.SMALL and not stuff.has("fixed")
    )
    facts = {
        "thing": True,
        "unlisted": prop.kind in ("scenery", "stuff")
        or bool(entity and entity.id.startswith(f"{stages.scope.view.room.id}#")),
        "bulky": not handy
        and prop.kind not in ("stuff", "missing")
        and not (entity and entity.kind in ("exit", "room")),
        "distant": stuff.has("high") or bool(entity and entity.distant),
        "lit": bool(entity and entity.lit) or stuff.has("flame"),
        "wet": stuff.has("liquid") or bool(entity and entity.drinkable),
    }
    return frozenset({stuff.material, *stuff.tags - {"wet"}, *(tag for tag, holds in facts.items() if holds)})
