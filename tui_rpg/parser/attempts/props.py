"""What the nouns of an attempt stand for. Only the view is asked, so a hidden thing is as missing as any other."""

from dataclasses import dataclass, replace

from tui_rpg.english import singular, words
from tui_rpg.parser.nouns.phrases import Need, NounPhrase, determined, incidental
from tui_rpg.parser.reading import Words
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import amounts, lexicon
from tui_rpg.parser.words.tokens import Tokens, words_of
from tui_rpg.parser.words.wordlists import (
    ARTICLES,
    AUXILIARIES,
    EVERY,
    MANNER,
    PARTICLES,
    PARTS,
    PREPOSITIONS,
    SELF,
    Phrases,
    listed,
)
from tui_rpg.rules.intents import Prop
from tui_rpg.world import kinds, matter

_LINKS = Phrases("for like as about and up_to up_on up_onto down_on down_to over_to up_against out_from beyond ,")
_SAME = {"on top of": "on", "atop": "on", "upon": "on", "using": "with", "out of": "from", "off of": "off"}
_RESULTS = listed(
    "open shut closed apart loose free upright together flying alight ablaze inside low tight flat clean dry straight "
    "high sideways upside"
)
_FIGURATIVE = listed("like as about")
_OF_A_DOOR = listed("handle knob doorknob hinge keyhole lock latch doorway frame")
_MADE = listed("hole crack gap dent tunnel")
"""With `a`, these are what the attempt is to make."""
_POSSESSIVES = listed("my our")
_MOST_WORDS = 8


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


def phrases(clause: Tokens, stages: Stages) -> list[Phrase]:
    """Those after the verb. A preposition with nothing after it gives an empty one."""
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
        tokens = _bare(clause[first:end], stages)
        for part in _objects(tokens) if not link else (tokens,):
            named = _named(words_of(part), stages) if part and link not in _FIGURATIVE else None
            prop, unsure = (None, named) if isinstance(named, NounPhrase) else (named, None)
            handful = _handful(prop, words_of(part), stages)
            tags = _tags(handful if handful and link in ("", "with") else prop, stages)
            found.append(Phrase(link, part, start, prop, tags, unsure, handful))
    found = [each for each in found if each.link or each.tokens]
    solid = [each for each in found if each.prop][:2]
    if len(solid) == 2 and solid[0].prop == solid[1].prop and solid[0].prop and solid[1].link in ("off", "from"):
        bit = Prop("scenery", solid[0].tokens[-1].word, solid[0].prop.id)  # an alias: `a notice off the noticeboard`
        bit = solid[0].prop if solid[0].prop.word.endswith(bit.word) else bit
        found[found.index(solid[0])] = replace(solid[0], prop=bit, tags=_tags(bit, stages))
    return found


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
    cut = next((at for at in range(1, len(said)) if said[at] in ("a", "an") and said[at - 1] not in ("of", "half")), 0)
    return (tokens[:cut], tokens[cut:]) if cut else (tokens,)


def _bare(tokens: Tokens, stages: Stages) -> Tokens:
    """Without the adverbs and particles at either end."""

    def idle(word: str) -> bool:
        small = word in PARTICLES or word in _RESULTS or (word,) in MANNER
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


def _named(phrase: Words, stages: Stages) -> Prop | NounPhrase | None:
    scope, by_id = stages.scope, stages.scope.view.by_id
    if phrase in SELF:
        return Prop("seen", "yourself", scope.view.player.id)
    if len(phrase) > _MOST_WORDS or phrase[0].startswith('"') or phrase[-1] in EVERY:
        return None
    if "of" in phrase[1:-1]:
        whole = stages.nouns.resolve(phrase, Need())
        cut = phrase.index("of", 1)
        if whole.status != "found" or whole.doubtful or phrase[cut + 1] == "my":
            first, second = _named(phrase[:cut], stages), _named(phrase[cut + 1 :], stages)
            solid = isinstance(first, Prop) and first.kind in ("seen", "scenery") and phrase[cut - 1] not in PARTS
            solid = solid and not (second and (phrase[cut - 1] == "roof" or phrase[cut + 1] == "my"))
            return first if solid else second or (first if matter.is_concrete(phrase[cut - 1]) else None)
    head = phrase[-1]
    if phrase[0] in ("a", "an") and head in _MADE:
        return None
    if any((each := matter.of_name(word)) and each.has("arms") and not scope.has_met(word) for word in phrase[:-1]):
        return Prop("missing", " ".join(determined(phrase)))
    stuff = matter.of_name(head)
    if not stuff and kinds.noun(head).sort in ("body", "clothes") and phrase[0] in (*_POSSESSIVES, "his", "her"):
        stuff = matter.of_scenery(head)
    mine = phrase[0] in _POSSESSIVES or phrase[0] in ("both", "one")
    if ((stuff and stuff.has("body")) or (mine and head == "chest")) and (mine or not scope.is_thing(head)):
        theirs = phrase[0] in ("his", "her", "their") or "'s" in phrase
        return _possessor(phrase, stages) if theirs else Prop("body", head) if mine or len(phrase) < 3 else None
    noun = stages.nouns.resolve(phrase, Need())
    if noun.status == "ambiguous":
        return None if all(key in by_id and by_id[key].kind == "exit" for key in noun.ids) else noun
    if noun.status == "found" and not noun.doubtful and noun.ids[0] in by_id:
        entity = by_id[noun.ids[0]]
        borrowed = mine and not entity.carried and stuff is not None and stuff.has("clothes")
        if noun.part and len(determined(phrase)) > 1 and (larger := _qualifier(phrase, stages)):
            return Prop("scenery", head, larger)
        if entity.kind == "exit" and entity.id not in phrase and stuff and stuff.has("ground"):
            return Prop("scenery", head)
        if entity.kind == "detail" and entity.pronoun == "they" and phrase[0] in ("a", "an", "one"):
            return Prop("scenery", singular(head), entity.id)
        if not borrowed and not (noun.part and stuff and not stuff.has("body") and singular(head) not in PARTS):
            return Prop("seen", entity.name, entity.id)
    if stuff and stuff.has("clothes") and (mine or singular(head) not in scope.described):
        return _possessor(phrase, stages) if phrase[0] in ("his", "her") or "'s" in phrase else Prop("clothes", head)
    found = _unlisted(phrase, noun, stages)
    theirs = "'s" in phrase or (phrase[0] in ("his", "her") and len(phrase) > 1)
    theirs = theirs and (found is None or found.kind == "missing")
    return (_possessor(phrase, stages) if theirs else None) or found


def _possessor(phrase: Words, stages: Stages) -> Prop | NounPhrase | None:
    """To pull someone's beard is to do something to them."""
    owner = phrase[: phrase.index("'s")] if "'s" in phrase else ({"his": "him"}.get(phrase[0], phrase[0]),)
    return _named(owner, stages) if owner else None


def _qualifier(phrase: Words, stages: Stages) -> str | None:
    """The thing that `the oven bricks` are part of."""
    found = stages.scope.named(phrase[-2:-1])[1] if len(phrase) > 1 and stages.scope.is_thing(phrase[-2]) else []
    return found[0].id if len(found) == 1 and found[0].kind != "actor" else None


def _unlisted(phrase: Words, noun: NounPhrase, stages: Stages) -> Prop | None:
    scope, head = stages.scope, phrase[-1]
    stem, stuff = singular(head), matter.of_name(head)
    # The player's adjectives are their own affair, unless they pick out something known to be elsewhere.
    alike = scope.named(phrase[-1:])[1] if scope.is_thing(head) and noun.status != "absent" else []
    if len(alike) == 1 and phrase[0] not in ("a", "an"):
        return Prop("seen", alike[0].name, alike[0].id)
    doors = [each for each in scope.view.entities if each.kind == "door"]
    if stem in _OF_A_DOOR and len(doors) == 1:
        return Prop("seen", doors[0].name, doors[0].id)
    about = frozenset(map(singular, words(f"{scope.view.room.name} {scope.view.room.description}")))
    about |= {stem for each in scope.view.entities if not each.carried for stem in scope.names[each.id].heads}
    sources = (each for each in scope.view.entities if matter.of_scenery(each.name).has("wet"))
    parched = stem == "water" and any(matter.is_dry(each.description) for each in (scope.view.room, *sources))
    coin = stem in stages.syntax.coins and (matter.is_concrete(stem) or stem not in amounts.MONEY)
    if (matter.implied(head, about) and not parched) or coin:
        there = phrase[0] == "the" and (stem in about or matter.of_scenery(head).has("fixed"))
        return Prop("scenery" if there else "stuff", head)
    solid = stuff or (phrase[0] == "the" and "noun" in lexicon.senses(head) and not incidental(phrase))
    solid = (solid or kinds.noun(head).sort not in ("", "notable")) and head not in AUXILIARIES
    draped = stuff and stuff.material == "cloth" and f"{stem.removesuffix('e')}ed" in scope.prose  # `a veiled bust`
    if solid and (stem in scope.described or draped) and not parched and phrase[0] not in _POSSESSIVES:
        wholes = () if stem in about else scope.wholes(stem)
        return Prop("scenery", head, _qualifier(phrase, stages) or (wholes[0] if wholes else None))
    if len(determined(phrase)) > 1 and matter.is_part(head, phrase[-2]):  # `the door sign`, wherever there is a door
        larger = _named(phrase[:-1], stages)
        if isinstance(larger, Prop) and larger.kind in ("seen", "scenery"):
            return Prop("scenery", head, larger.id)
    named = _qualifier(phrase, stages)
    for whole in sorted((*scope.view.entities, scope.view.room), key=lambda each: each.id != named):
        if any(matter.is_part(head, each) for each in scope.names[whole.id].heads) and whole.kind != "actor":
            return Prop("scenery", head, whole.id if whole.kind not in ("detail", "room") else None)
    if phrase[0] not in _POSSESSIVES and any(matter.is_part(head, each) for each in about if matter.is_concrete(each)):
        return Prop("scenery", head)
    if stem in ("ground", "floor", "wall") or (stuff and stuff.has("far")) or stem in ("ceiling", "roof"):
        return Prop("scenery", head)
    if noun.status == "absent" or (
        matter.is_concrete(head) and stem not in ("note", "line", "sign", "step", "face", "pass", "bow")
    ):
        return Prop("missing", " ".join(determined(phrase)[-1:]) or head)
    nominal = phrase[0] in ARTICLES or lexicon.senses(head).keys() <= {"noun"}
    if nominal and kinds.noun(head).sort not in ("", "body") and not incidental(phrase) and stem not in PARTS:
        return Prop("missing", head)
    return None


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
        "flame": bool(entity and entity.lit),
        "wet": stuff.has("liquid") or bool(entity and entity.drinkable),
    }
    return frozenset({stuff.material, *stuff.tags - {"wet"}, *(tag for tag, holds in facts.items() if holds)})
