"""Finds where a sentence makes something happen: the player acts, someone else does, or the world changes."""

import re

from tui_rpg.english import words
from tui_rpg.storyteller.truth.grounds import Grounds, heads, vocabulary
from tui_rpg.storyteller.truth.lexicon import entry, lemmas, wordset
from tui_rpg.storyteller.truth.tagging import NOUNS, Sentence, Word, parse

# What may be said of the player whatever they typed, since it takes no decision.
_SENSING = wordset(
    "feel see hear smell taste notice sense catch glimpse note detect perceive expect breathe inhale have is are "
    "was were be been being tell get stand look touch make find"
)
_HANDLING = wordset("hold lift raise heft carry grip grasp pick weigh turn handle bring clutch cradle gather")
_OTHER_WORDS_FOR = {
    "take": _HANDLING,
    "drop": wordset("set put lay leave let lower release place"),
    "put": wordset("set lay place lower slip tuck let drop"),
    "go": wordset("walk step enter arrive come pass move cross climb descend approach emerge reach head"),
    "examine": wordset("study peer inspect lean gaze watch observe"),
    "look": wordset("study peer gaze watch observe survey scan glance"),
    "open": wordset("lift pull push raise swing"),
    "close": wordset("shut push lower swing"),
    "unlock": wordset("turn"),
    "lock": wordset("turn"),
    "light": wordset("wake stir spring flare click snap blink"),
    "eat": wordset("bite chew swallow"),
    "drink": wordset("sip swallow"),
    "wear": wordset("pull put wrap draw don"),
    "give": wordset("hand pass offer"),
    "steal": _HANDLING | {"take", "pocket", "snatch"},
}
_MOUTH = wordset("mouth tongue tooth teeth lip throat bite chew")
_CHANGES = ("harm", "ruin", "fire", "shift", "transfer")
_BEARING = wordset("stand sit lean wait breathe smell wear seem look remain have loom tower stoop")
"""All that someone may be said to do without the cue's saying so."""
_TURNS = re.compile(
    r"\b(?:(?:goes|go|went|burns?|dies?|blows?|winks?) out|(?:goes|went) (?:dark|black)|catches(?= \.)|"
    r"(?:catch|catches|caught) fire|on fire|in flames|(?:in)?to (?:flames?|"
    r"life|pieces|dust)|(?:turns?|turned|changes?) (?:in)?to|(?:swings?|creaks?|flies|springs?|slides?|clicks?|pops?|"
    r"falls?|slams?|snaps?|bursts?|pulled|forced) (?:open|shut|closed)|"
    r"(?:falls?|tears?|splits?|rips?) apart|off(?= its hinges)|crash(?:es)? (?:to|down|onto)|explodes?|"
    r"sets? (?:\w+ ){1,3}(?:alight|ablaze|aflame)|"
    r"comes? (?:off(?! on| it| the)|apart)|caves? in|gives way|"
    r"(?:gain|lose|lost|gained) (?:\w+ )?(?:health|strength|experience|level|consciousness)|"
    r"hours (?:have )?pass(?:ed)?|(?:night|darkness|dusk) (?:falls|fell|has (?:fallen|come))|dawn (?:breaks|has \w+))\b"
)
_REMINISCENCE = re.compile(r"\b(reminds?|takes?|carries|brings?) you (?:back )?(?:of|to) (?:your|home|when|a time)\b")
_MOODS = wordset(
    "urge need desire compelled determined ready certain sure tempted curious brave safe tired hungry sleepy sick "
    "dizzy faint weak stronger hurt wounded injured poisoned dead dying uneasy nervous relieved confident terrified "
    "scared frightened unease dread heart mind thought memory soul spirit"
)


def _is_change(verb: Word, *more: str) -> bool:
    shares = entry(verb.lemma).verb
    return sum(shares.get(kind, 0) for kind in (*_CHANGES, *more)) >= 3


def deed_verbs(grounds: Grounds) -> frozenset[str]:
    """The verbs of what the player did, and other words for them."""
    own = vocabulary(word for deed in grounds.deeds for word in words(deed)[: 3 if "to" in words(deed)[:2] else 1])
    return own.union(*(entry(verb).synonyms | _OTHER_WORDS_FOR.get(verb, frozenset()) for verb in own))


def is_glance(sentence: Sentence, verb: int) -> bool:
    """In `your eye falls on it`, nothing falls."""
    eye = sentence.at(verb - 2).text == "your" and sentence.at(verb - 1).lemma in ("eye", "gaze", "glance")
    return eye and sentence.at(verb).lemma in ("fall", "land", "light", "alight", "stray", "wander", "pick")


def _player_acts(sentence: Sentence, verb: int, grounds: Grounds) -> bool:
    word, target = sentence.at(verb), sentence.head(verb + 1 + (sentence.at(verb + 1).text == "up"))
    others = grounds.meanings(sentence, target)
    elsewhere = bool(others) and not {other.id for other in others} & {subject.id for subject in grounds.subjects}
    if word.lemma == "have" and target is not None and not others and sentence.at(verb + 1).tag != "VD":
        return sentence.at(target).lemma in vocabulary(grounds.sent)  # a thing's trait is not the player's
    if word.lemma in _SENSING:
        return word.lemma in ("have", "get", "touch") and elsewhere and not any(other.carried for other in others)
    if word.lemma == "think":
        return word.tag != "VD" and sentence.at(verb - 1).tag != "MODAL"
    if not grounds.success:
        tries = word.lemma in ("try", "pull", "push", "tug", "strain") or sentence.at(verb - 1).text == "to"
        return not (tries or sentence.negated(verb))
    holding = word.lemma in _HANDLING and any(subject.carried for subject in grounds.subjects)
    directed = {after.text for after in sentence.words[verb + 1 : verb + 3]} & {e.direction for e in grounds.view.exits}
    strays = bool(directed - vocabulary(grounds.deeds) - {"up", "down", "in", "out"})
    return elsewhere or strays or not (holding or word.lemma in deed_verbs(grounds))


def _is_a_trait(sentence: Sentence, subject: int, verb: int, grounds: Grounds) -> bool:
    """`every step you take` is the author's, where a trait has it. It leads no sentence, so it tells of no deed."""
    start = sentence.phrase_start(subject)
    if sentence.at(subject).text == "you":
        start -= 1
    phrase = " ".join(word.lemma for word in sentence.words[max(0, start) : verb + 1])
    traits = (trait for entity in (*grounds.subjects, grounds.view.room) for trait in entity.traits)
    return start >= 0 and any(phrase in " ".join(word.lemma for word in parse(trait).words) for trait in traits)


def _is_copied(sentence: Sentence, verb: int, grounds: Grounds) -> bool:
    """`renamed`, in `you see a map of countries since renamed`: it follows the same two words in the trait."""
    run = " ".join(word.text for word in sentence.words[max(0, verb - 2) : verb + 1])
    return verb > 2 and any(run in " ".join(word.text for word in parse(trait).words) for trait in grounds.sent)


def acts_for_player(sentence: Sentence, grounds: Grounds) -> str:
    player = {"you"} | (heads(grounds.view.player) - {"yourself", "self", "me"})
    for subject, verb in sentence.predicates():
        word = sentence.at(verb)
        if subject is None:
            if (
                word.tag == "V"
                and sentence.at(verb + 1).tag != "VG"
                and (word.lemma not in grounds.at_hand or sentence.head(verb + 1) is not None)
            ):
                return f"acts for the player: {word.text}"
        elif _is_a_trait(sentence, subject, verb, grounds) or _is_copied(sentence, verb, grounds):
            continue
        elif sentence.at(subject).text in player:
            # In `the cold meets you, rising from the floor`, the player is not the one who rises.
            is_object = sentence.at(subject - 1).tag in ("PREP", "TO", "VS") and (
                word.tag != "V" or (sentence.at(subject - 1).tag == "VS" and "a" in entry(word.text).uses)
            )
            if not is_object and _player_acts(sentence, verb, grounds):
                return f"acts for the player: {word.text}"
        elif sentence.at(sentence.phrase_start(subject)).text == "your":
            touched = (grounds.meanings(sentence, index) for index in range(verb, len(sentence.words)))
            if any(meant and meant[0].portable and meant[0] not in grounds.subjects for meant in touched):
                return f"acts for the player: {word.text}"
            if entry(word.lemma).verb.get("harm", 0) >= 5 or word.lemma == "carry":
                return f"acts for the player: {word.text}"
    if found := _REMINISCENCE.search(sentence.text):
        return f"remembers for the player: {found[1]}"
    if sentence.has(wordset("you your")):
        for word in sentence.words:
            known = entry(word.lemma)
            feeling = known.noun.get("feeling", 0) >= 5 if word.tag in NOUNS else word.tag == "J" and known.emotion
            if (feeling or word.text in _MOODS - {"faint"}) and not lemmas(word.text) & grounds.at_hand:
                return f"feels for the player: {word.text}"
    return ""


def changes_world(sentence: Sentence, grounds: Grounds) -> str:
    done = deed_verbs(grounds) if grounds.success else frozenset()
    found = _TURNS.search(" ".join(word.text for word in sentence.words))
    if found and not (grounds.success and vocabulary(found[0].split()[-1:]) & (grounds.at_hand | done)):
        return f"changes the world: {found[0]}"
    used_up = grounds.success and not {"eat", "drink", "taste"}.isdisjoint(grounds.deeds)
    for subject, verb in sentence.predicates():
        word, doer = sentence.at(verb), sentence.at(-1 if subject is None else subject)
        if subject is None or word.tag == "BE" or doer.text == "you" or sentence.negated(verb):
            continue
        if is_glance(sentence, verb) or (sentence.at(verb - 2).tag, sentence.at(verb - 1).tag) == ("J", "TO"):
            continue  # `hard to follow`
        if word.lemma in done or (word.lemma in grounds.at_hand and grounds.success):
            continue
        if used_up and _is_change(word) and sentence.has(_MOUTH):
            continue
        meant = grounds.meanings(sentence, subject)
        if any(word.lemma in vocabulary((entity.description, *entity.traits)) for entity in meant):
            continue
        # `The rim is chipped` tells how it looks. `The rim chips` is an event.
        if (
            word.tag == "VD"
            and sentence.at(verb - 1).tag not in NOUNS | {"PRON"}
            and sentence.at(verb - 1).text != "has"
        ):
            continue
        if meant and meant[0].kind == "actor":
            happens = word.lemma not in _BEARING or sentence.at(verb + 1).text in ("at", "for", "up")
        else:
            happens = _thing_changes(sentence, subject, verb, bool(meant))
        if happens:
            return f"changes the world: {word.text}"
    return ""


def _thing_changes(sentence: Sentence, subject: int, verb: int, is_entity: bool) -> bool:
    """Light may fall and a smell escape. A lamp may do neither."""
    word, shares = sentence.at(verb), entry(sentence.at(subject).lemma).noun
    if word.lemma == "leave" and sentence.head(verb + 1) is not None:
        return False
    if word.lemma in ("give", "throw", "take", "offer", "catch", "bite", "strike", "hit", "appear", "slip", "settle"):
        return sentence.at(verb + 1).text in ("you", "from", "out") and is_entity
    if sentence.at(subject).lemma in ("beam", "ray", "glare") and not is_entity:
        return sum(entry(word.lemma).verb.get(kind, 0) for kind in ("ruin", "fire")) >= 5
    if is_entity:
        figurative = word.lemma in _IN_PLACE or sentence.at(verb + 1).text == "of"
        return _is_change(word, "travel", "speak") and not figurative
    if shares.get("material", 0) >= 5 and word.lemma in ("spill", "leak", "pour", "ignite", "explode", "shatter"):
        return True
    solid = sum(shares.get(kind, 0) for kind in ("thing", "place")) >= 3 and shares.get("sense", 0) < 3
    grave = entry(word.lemma).verb
    return (
        solid
        and _is_change(word)
        and (word.lemma not in _IN_PLACE)
        and (
            grave.get("shift", 0) < 3 or sentence.at(subject).lemma not in ("shadow", "leaf", "drop", "path", "ground")
        )
    )


_IN_PLACE = wordset(
    "swing sway rise run come move shift drag pull ride drift float lead wind climb whisper sigh groan murmur hiss "
    "reek trail tell suggest promise show betray announce go sink slide roll return answer complain protest "
    "rustle crackle crinkle creak squeak rattle clink jingle curl crowd jostle"
)
