"""Finds where a sentence disagrees with the outcome, or with how and where things are."""

import re
from collections.abc import Callable

from tui_rpg.english import words
from tui_rpg.perception.views import EntityView
from tui_rpg.storyteller.truth.grounds import Grounds, about, vocabulary
from tui_rpg.storyteller.truth.lexicon import entry, wordset
from tui_rpg.storyteller.truth.tagging import NOUNS, VERBS, Sentence

_BURNING = wordset("lit alight aflame ablaze burn glow flame flicker blaze flare illuminate sputter gutter")
_SHINING = wordset("light beam ray")
_Test = Callable[[EntityView], bool | None]
# Each state, with the words that claim it and the words that claim its opposite. None means that it doesn't apply.
_STATES: tuple[tuple[_Test, frozenset[str], frozenset[str]], ...] = (
    (lambda entity: entity.open, wordset("open ajar gape"), wordset("closed shut sealed")),
    (lambda entity: entity.locked, wordset("locked"), wordset("unlocked")),
    (lambda entity: entity.lit, _BURNING, wordset("unlit extinguished dark")),
    (lambda entity: entity.alive, wordset("alive breathe"), wordset("dead lifeless unconscious asleep")),
    (lambda entity: entity.state == "broken", wordset("broken shattered smashed destroyed"), wordset("")),
    (lambda entity: False, wordset("gone missing vanished"), wordset("")),
)
_UNCANNY = wordset("cursed enchanted poisoned magical haunted possessed bewitched")
_FAILURE = re.compile(
    r"\b(?:fails?|failed|unable|in vain|no avail|out of reach|(?:can|could|will|does|do|did) not "
    r"(?:\w+ )?(?:be|budge|move|lift|open|turn|reach|take|get|pick|give|come|carry|manage)|refuses? to|"
    r"too \w+ (?:for you )?to|stuck(?! (?:in|into|on|with)\b)|bolted|nailed|"
    r"empty handed|nothing (?:happens|to take)|is not (?:here|there)|"
    r"(?:sits?|lies?|rests?|stands?|remains?|is|are|goes|left) (?:still )?(?:untouched|uneaten|unread|unopened)|"
    r"(?:slips?|slides?|falls?|drops?|tumbles?) (?:from|out of|through) your|(?:stays?|remains?) (?:put|where))\b"
)
_SILENCE = re.compile(r"\b(?:silently|soundless(?:ly)?|noiseless(?:ly)?|without a (?:sound|whisper|murmur)|no sound)\b")
_NOISES = wordset(
    "squeal creak squeak rattle clank groan screech shriek clatter jingle jangle crackle rustle loud noisy"
)
_SUCCESS = re.compile(
    r"\b(?:(?:swings?|slides?|rolls?|moves?) (?:aside|wide|inward|outward|away)|"
    r"succeeds?|successfully|manages? to|gives way|yields|comes? (?:free|loose|away)|at last)\b"
)
_MATERIALS = wordset(
    "gold golden silver brass bronze copper iron steel tin lead pewter wooden oak pine stone marble glass clay "
    "leather wool silk velvet linen cotton plastic ivory crystal"
)
_COLOURS = wordset("red green blue yellow purple pink orange black white brown grey gray crimson scarlet violet")
_PRECIOUS = wordset("gold silver ivory crystal")
_WARM, _COLD = wordset("warm hot scalding"), wordset("cold cool icy chilly freezing")
_EXTREMES = ((_WARM, _COLD), (_COLD, _WARM))
_HANDS = wordset("hand palm grip grasp fist pocket arm")
_IN_HAND = re.compile(r"\b(?:in|against) your (hand|palm|grip|grasp|fist)\b")
_RESTING = wordset("sit lie rest stand remain stay hang wait is are")


def _plain(sentence: Sentence) -> str:
    return " ".join(word.text for word in sentence.words if word.tag != "STOP")


def wrong_outcome(sentence: Sentence, grounds: Grounds) -> str:
    found = (_FAILURE if grounds.success else _SUCCESS).search(_plain(sentence))
    if not found or vocabulary([found[0]]) <= grounds.at_hand:
        return ""
    index = len(_plain(sentence)[: found.start()].split())
    return "" if not grounds.success and sentence.negated(index) else f"contradicts the outcome: {found[0]}"


def _described(sentence: Sentence, index: int, grounds: Grounds) -> list[EntityView]:
    """What the word at `index` is said of: the noun that it stands before, or else its clause's subject."""
    start = sentence.phrase_start(index)
    if sentence.at(index).tag not in VERBS or start < index:
        head = sentence.head(start)
        if head is not None and head > index:
            return grounds.meanings(sentence, head)
    earlier = [subject for subject, verb in sentence.predicates() if verb <= index]
    return grounds.meanings(sentence, earlier[-1] if earlier else sentence.head(0))


def _wrong_state(sentence: Sentence, index: int, entity: EntityView) -> bool:
    word = sentence.at(index)
    forms = {word.text} | ({word.lemma} & (_BURNING | {"open", "gape", "breathe"}))
    if sentence.at(index - 1).text in ("to", "be", "for") or forms & vocabulary(about(entity)):
        return False
    for test, claims, denials in _STATES:
        if (actual := test(entity)) is not None and forms & (claims | denials):
            return actual != (bool(forms & claims) != sentence.negated(index))
    return False


def _wrong_quality(sentence: Sentence, index: int, entity: EntityView) -> bool:
    word, own = sentence.at(index), vocabulary(about(entity))
    if word.text in own or sentence.negated(index) or entity.kind in ("room", "actor"):
        return False
    stated = sentence.at(index - 1).tag == "BE" or sentence.at(index + 1).tag in NOUNS
    stated = stated or "made" in (sentence.at(index - 2).text, sentence.at(index - 3).text)
    named = set(words(entity.name))
    if stated and word.text in _PRECIOUS and word.tag == "N":
        return True
    if stated and any(word.text in family and named & family for family in (_MATERIALS, _COLOURS)):
        return not {word.text.removesuffix("en"), word.text + "en"} & own and word.text != "wooden"
    opposites = entry(word.lemma).opposites.union(*(other for own, other in _EXTREMES if word.lemma in own))
    return word.tag == "J" and bool(opposites & vocabulary((entity.name, *entity.traits)))


def wrong_state(sentence: Sentence, grounds: Grounds) -> str:
    if sentence.text.endswith("?"):
        return ""
    noisy = any(_NOISES & vocabulary(subject.traits) for subject in grounds.subjects if subject.kind != "room")
    if noisy and (hush := _SILENCE.search(_plain(sentence))) and not vocabulary([hush[0]]) <= grounds.at_hand:
        return f"contradicts the scene: {hush[0]}"
    unlit = any(subject.lit is False for subject in grounds.subjects)
    nothing_lit = not any(entity.lit for entity in grounds.view)
    for index, word in enumerate(sentence.words):
        if word.tag not in NOUNS | VERBS | {"J"} and word.text != "yours":
            continue
        if word.text in _UNCANNY and not (word.lemma in grounds.given or sentence.negated(index)):
            return f"contradicts the scene: {word.text}"
        meant = _described(sentence, index, grounds)
        if meant and all(_wrong_state(sentence, index, e) or _wrong_quality(sentence, index, e) for e in meant):
            return f"contradicts the scene: {word.text}"
        if word.text == "yours" and grounds.mode == "narration" and meant and not any(e.carried for e in meant):
            return "contradicts the scene: yours"
        if word.text == "empty" and meant and all(grounds.view.inside(entity.id) for entity in meant):
            return "contradicts the scene: empty"
        shines = word.lemma in _BURNING or (word.tag in NOUNS and word.lemma in _SHINING)
        if word.lemma in _SHINING:
            own = sentence.at(sentence.phrase_start(index)).text in ("its", "a")
            shines = shines and (own or bool(sentence.has(wordset("flood fill bathe"))))
        hoped = sentence.negated(index) or sentence.at(sentence.phrase_start(index) - 1).text in ("for", "to", "be")
        its = sentence.at(sentence.phrase_start(index)).text == "its"
        allowed = grounds.at_hand if its else grounds.given
        if unlit and (its or nothing_lit) and shines and not hoped and word.lemma not in allowed:
            return f"contradicts the scene: {word.text}"
    return ""


def _misplaces_player(sentence: Sentence, subject: int | None, index: int, head: int, grounds: Grounds) -> bool:
    place = sentence.at(head).lemma
    if subject is None or (sentence.at(subject).text, sentence.at(index).text) != ("you", "in"):
        return False
    here = vocabulary(
        (
            grounds.view.room.name,
            *grounds.view.room.aliases,
            "room place dark middle way shadow shade light open air doorway",
        )
    )
    return sum(entry(place).noun.get(kind, 0) for kind in ("place", "thing")) >= 5 and place not in here


def _carries(sentence: Sentence, hand: str, grounds: Grounds) -> bool:
    named = (entity for index in range(len(sentence.words)) for entity in grounds.meanings(sentence, index))
    return hand in grounds.at_hand or any(entity.carried for entity in named)


def wrong_place(sentence: Sentence, grounds: Grounds) -> str:
    """`It sits on the table`, of what is in hand, and the reverse."""
    only_looking = grounds.mode == "narration" and all(subject.kind == "room" for subject in grounds.subjects)
    if only_looking and (held := _IN_HAND.search(_plain(sentence))) and not _carries(sentence, held[1], grounds):
        return f"contradicts the scene: {held[1]}"
    for subject, verb in sentence.predicates():
        things = [entity for entity in grounds.meanings(sentence, subject) if entity.portable]
        index = verb + 1
        while sentence.at(index).tag in ("R", "J", "VD"):
            index += 1
        head = sentence.head(index + 1)
        if head is not None and _misplaces_player(sentence, subject, index, head, grounds):
            return f"contradicts the scene: {sentence.at(head).text}"
        if not things or head is None or sentence.at(index).text not in ("on", "in", "inside", "under", "into"):
            continue
        place, holders = sentence.at(head), {entity.id for entity in grounds.meanings(sentence, head)}
        if sentence.at(index + 1).text == "your":
            wrong = place.lemma in _HANDS and not any(thing.carried for thing in things)
        elif holders:
            wrong = not any(thing.holder in holders for thing in things)
        else:
            wrong = place.lemma in ("floor", "ground") and all(thing.carried for thing in things)
        if wrong and (sentence.at(verb).lemma in _RESTING or place.lemma in _HANDS) and not sentence.negated(index):
            return f"contradicts the scene: {place.text}"
    return ""
