"""Whether the rules can answer for every word of a deed. Only then may it be told back as done."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from tui_rpg.english import mentions, singular
from tui_rpg.parser.attempts import cues
from tui_rpg.parser.attempts.props import Phrase
from tui_rpg.parser.attempts.standing_for import REGIONS
from tui_rpg.parser.nouns.phrases import incidental
from tui_rpg.parser.reading import Words
from tui_rpg.parser.speech import voicing
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import amounts, lexicon
from tui_rpg.parser.words.tokens import STOPS, words_of
from tui_rpg.parser.words.wordlists import HERE, SMALL_WORDS, listed
from tui_rpg.rules.intents import Unproven
from tui_rpg.rules.referee import moves
from tui_rpg.world import kinds, matter

LIGHT_VERBS = listed(
    "keep help let borrow fill work offer link join try give train fit take get do go hold put have use"
)
"""They tell of a deed only by what follows them."""
_ACHIEVING = listed("kill find lock unlock steal buy eat drink swallow disable disarm hack")
"""Everyday verbs that name a result, which only the world's rules can bring about."""
_STATES = listed("open shut closed apart loose free alight ablaze flying")
_BECOMING = listed("turn make go get grow")
_ONLY_AIMED = ("inspect", "throw", "feign", "perform", "distract")
_MAKING = ("mark", "shape", "combine", "dig", "perform", "tie", "place")
_UNDOING = ("break", "cut", "burn", "force", "lift", "throw")
_GOING = listed("to into through from off over across onto up down on")
_FACING = listed("bow curtsy wave nod point gesture salute kneel whistle hum howl toast turn")
_MEASURES = listed("time moment minute while second inch way bit little few couple turn side rest other one height")
_LONG_WHILES = listed("hour day week month year")
_MOST = 12


def doubt(said: Words, phrases: Sequence[Phrase], move: str, cued: bool, stages: Stages) -> Unproven:
    """`said` are the words to be told back, and `phrases` those among them."""
    if move == "feign":
        return ""
    direct = next((each for each in phrases if not each.link), None)
    if _leaves(said[0], direct, phrases, move, stages):
        return "place"
    if not _is_everyday(said[0], direct, cued):
        return "deed"
    # A likeness or a hope claims nothing.
    claimed = [each for each in phrases if each.tokens and said[each.start] not in ("like", "as", "for", "about")]
    if _is_conjured(direct, phrases, stages) or not all(_is_here(each, move, stages) for each in claimed):
        return "thing"
    wrought = _transforms(said[0], direct, phrases, move, cued) or _overreaches(said, direct, phrases, move)
    return "result" if wrought else ""


def _is_everyday(verb: str, direct: Phrase | None, cued: bool) -> bool:
    kind, tags = kinds.verb(verb), direct.tags if direct else frozenset()
    if cued or verb in LIGHT_VERBS:
        return True
    if verb in _ACHIEVING:
        return verb in ("eat", "drink", "swallow") and not tags.isdisjoint(("food", "wet"))
    if cues.is_verb(verb) or kind.sort in ("bodily", "contact", "sense"):
        return True
    if kind.sort == "making":
        return not (direct and direct.prop and direct.prop.kind == "seen")
    if kind.sort == "motion":
        return bool(tags) or verb in _practised() or not {"walk", "run", "turn"}.isdisjoint(kind.kin)
    slight = direct is None or "self" in tags or ("unlisted" in tags and "bulky" not in tags)
    return slight and (verb in _practised() or (direct is None and any(map(cues.is_verb, kind.kin))))


@cache
def _practised() -> frozenset[str]:
    """The physical verbs that the examples of everyday deeds begin with, and those that have a sequel."""
    heads = {each.lower().removeprefix("i ").partition(" ")[0] for each in voicing.examples()["done"]}
    return frozenset(each for each in heads if kinds.verb(each).sort).union(*map(str.split, moves.read("sequels.yaml")))


def _leaves(verb: str, direct: Phrase | None, phrases: Sequence[Phrase], move: str, stages: Stages) -> bool:
    """It would have the player somewhere other than on the floor of this place."""
    if move in _ONLY_AIMED or (direct and direct.prop and direct.prop.word != "yourself"):
        return False
    if verb in _FACING:
        return False
    going = _GOING if kinds.verb(verb).sort == "motion" or verb in ("go", "get") else {"to"}
    for each in (each for each in phrases if each.tokens and each.link in going):
        entity = stages.scope.view.by_id.get(each.prop.id or "") if each.prop else None
        if entity and (entity.kind == "exit" or (entity.kind == "door" and each.link not in ("to", "on"))):
            return True
        if not each.prop:
            said = words_of(each.tokens)
            near = singular(said[-1]) in REGIONS | HERE or (said[0] != "the" and _is_idle(said, stages))
            if each.link in ("to", "into", "through") and not near:
                return True
        elif each.link == "to" and (each.prop.supposed or (each.prop.kind != "seen" and "unplaced" in each.tags)):
            return True
        elif "thing" in each.tags and "ground" not in each.tags:
            huge = matter.of_scenery(each.prop.word).size == matter.HUGE
            passing = each.link == "through" or (each.link == "from" and "fixed" in each.tags)
            if passing or not each.tags.isdisjoint(("far", "distant")) or (huge and each.link not in ("to", "on")):
                return True
        elif "ground" in each.tags and (verb == "land" or each.link in ("to", "into")):
            return not mentions(f"{stages.scope.view.room.name} floor ground", each.prop.word)
    return False


def _is_conjured(direct: Phrase | None, phrases: Sequence[Phrase], stages: Stages) -> bool:
    """It would come out of the player's clothes, though they don't carry it."""
    if not (direct and any(each.link in ("from", "out") and {"self", "cloth"} <= each.tags for each in phrases)):
        return False
    prop, carried = direct.prop, {each.id for each in stages.scope.view.inventory}
    if prop is None or prop.kind in ("seen", "missing"):
        return prop is None or prop.id not in carried
    return prop.kind == "scenery" and not matter.is_ordinary(prop.word)


def _is_here(phrase: Phrase, move: str, stages: Stages) -> bool:
    said, prop = words_of(phrase.tokens), phrase.prop
    if prop is None or prop.kind == "missing":
        if said[0] == "every" or (phrase.link == "with" and said[0] == "my" and len(said) == 2):
            return False  # it is spoken of as a thing, whatever else the word may mean
        return (move in _MAKING and matter.is_modest(" ".join(said))) or _is_idle(said, stages)
    head = said[said.index("of", 1) - 1] if "of" in said[1:] and " of " not in prop.word else ""
    if head and not (matter.is_physical(head) or singular(head) in REGIONS or said[0] != "the"):
        return False  # `the strength of a horse` is no horse
    if prop.kind in ("scenery", "stuff") and said[0] == "the" and "of" not in said:
        told = stages.scope.described  # `the golden apple` is not just any apple
        return all(singular(word) in told or word.endswith("est") or word in REGIONS for word in _epithets(said))
    owner = stages.scope.view.by_id.get(prop.id or "")
    if prop.part and owner and owner.kind == "actor" and singular(prop.part) not in REGIONS:
        described = mentions(f"{owner.description} {owner.presence}", prop.part)
        return described or matter.of_scenery(prop.part).has("body", "clothes") or matter.is_ordinary(prop.part)
    return True


def _epithets(said: Words) -> list[str]:
    return [word for word in said[1:-1] if lexicon.senses(word).keys() == {"adj"}]


def _is_idle(said: Words, stages: Stages) -> bool:
    """The words bring in nothing new: each is a manner, a measure, a movement or something that is here."""

    def known(word: str) -> bool:
        stem, senses = singular(word), lexicon.senses(word)
        if count := amounts.count_at((word,)):
            return count.value <= _MOST
        if word in SMALL_WORDS or word in STOPS or word == "'s" or stem in REGIONS | HERE | _MEASURES:
            return True
        if stages.scope.is_thing(word) or stem in stages.scope.described or incidental((word,)):
            return True
        if matter.is_concrete(word):
            return matter.of_scenery(word).has("body", "clothes")
        plain = lexicon.infinitive(word)
        moving = cues.is_verb(plain) or kinds.verb(plain).sort in ("bodily", "contact")
        return moving or word in cues.vocabulary() or not {"adj", "adv"}.isdisjoint(senses)

    # `the gate opens` is about something that is here, but is not the player's doing.
    told = any(stages.scope.is_thing(one) and _is_inflected(other, stages) for one, other in pairwise(said))
    return not told and all(map(known, said))


def _is_inflected(word: str, stages: Stages) -> bool:
    return lexicon.infinitive(word) != word and not stages.scope.is_thing(word)


def _transforms(verb: str, direct: Phrase | None, phrases: Sequence[Phrase], move: str, cued: bool) -> bool:
    """It would say that something had been changed, where the move changes nothing or the means is no tool."""
    if verb == "turn" and direct and any(each.link == "into" for each in phrases):
        return True
    if move in ("shape", "combine", "inspect", "perform", "distract"):
        return False
    unnamed = [each for each in phrases if each.tokens and not each.prop]
    if verb in _BECOMING and any(each.link in ("into", "to") or _is_a_quality(each) for each in unnamed):
        return True
    if direct is None or "thing" not in direct.tags:
        return False
    if any(each.link == "with" and not each.unsure for each in unnamed):
        return True
    harmful = not cued and move not in _UNDOING and not {"break", "cut", "separate"}.isdisjoint(kinds.verb(verb).kin)
    return harmful and direct.tags.isdisjoint(("food", "plant", "smear"))


def _is_a_quality(phrase: Phrase) -> bool:
    senses = lexicon.senses(phrase.tokens[-1].word)
    return not phrase.link and "adj" in senses and "adv" not in senses and phrase.tokens[0].word not in ("a", "an")


def _overreaches(said: Words, direct: Phrase | None, phrases: Sequence[Phrase], move: str) -> bool:
    """It would say that something too big or too far off had given way."""
    if any((count := amounts.count_at(said, at)) and count.value > _MOST for at in range(1, len(said))):
        return move != "inspect"
    if not _LONG_WHILES.isdisjoint(singular(p.tokens[-1].word) for p in phrases if p.link == "for" and p.tokens):
        return True
    if not (direct and direct.prop) or move in ("inspect", "perform", "distract"):
        return False
    if "self" in direct.tags:
        return any(each.link in ("across", "to") and {"deep", "far"} & each.tags for each in phrases)
    if "bulky" not in direct.tags or direct.prop.part or direct.prop.supposed:
        return False
    huge = matter.of_scenery(direct.prop.word).size == matter.HUGE and move not in ("clean", "mark", "strike", "dig")
    stout = direct.prop.kind == "seen" or not direct.tags.isdisjoint(("fixed", "metal", "stone", "wood"))
    forced = not _STATES.isdisjoint(said[1:]) and move not in ("handle", "wedge")
    return (huge and (len(said) > 3 or "far" in direct.tags)) or forced or (move in _UNDOING and stout)
