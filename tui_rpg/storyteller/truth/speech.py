"""What a mind may not say: directions, news, gifts and charges that the rules did not give it."""

from tui_rpg.english import stems
from tui_rpg.storyteller.truth.events import deed_verbs
from tui_rpg.storyteller.truth.grounds import Grounds, heads, vocabulary
from tui_rpg.storyteller.truth.lexicon import entry, lemmas, wordset
from tui_rpg.storyteller.truth.tagging import NEGATIONS, NOUNS, VERBS, Sentence

_BEARINGS = wordset(
    "north south east west northeast northwest southeast southwest northern southern eastern western upstairs "
    "downstairs uphill downhill upstream downstream yonder nearby beyond mile"
)
_LOCATING = wordset("past behind near beside under beneath across inside outside along opposite")
_SENDING = wordset("follow head try seek visit search check turn go ask look find see want")
_SPATIAL = wordset("ahead straight outside inside far near next way downhill along over across upstairs miss")
_ASSENT = wordset("yes aye certainly sure yeah indeed")
_KNOWING = wordset("know see meet hear find remember recall")
_THIRD_PARTIES = wordset("he she they him her them")
_GIVING = wordset("give hand reward pay sell lend grant unlock open bring fetch lead arrest kill")
_UNREMARKABLE = wordset(
    "come go see hear look say ask tell talk speak think know get have make find want need mean seem catch keep "
    "arrive return walk try choose show mention expect welcome mistake lose suppose concern interest do greet"
)
_KIN = wordset("family kin son daughter child brother sister father mother husband wife cousin nephew niece heir")
_NARRATED = wordset("nod agree decide promise reply answer smile shrug sigh turn leave hand thank accept refuse")
_SPEAKERS = wordset("i you we me")
_VAGUE = wordset("that this it what nothing name question word there who use")


def gives_directions(sentence: Sentence, grounds: Grounds) -> str:
    allowed = frozenset() if grounds.act == "deflect" else grounds.at_hand
    if word := sentence.has(_BEARINGS - allowed):
        return f"gives directions: {word}"
    for index, found in enumerate(sentence.words):
        sided = found.text in ("left", "right") and sentence.at(index - 1).text in ("turn", "go", "your", "bear")
        placed = found.text in _LOCATING - allowed and sentence.at(index + 1).text == "the"
        if sided or placed:
            return f"gives directions: {found.text}"
    return ""


def makes_claims(sentence: Sentence, grounds: Grounds) -> str:
    """Gifts and favours are the tools' to make, and the player did only what the batch and the memories say."""
    if sentence.text.endswith("?"):
        return ""
    done = deed_verbs(grounds) | _UNREMARKABLE | grounds.at_hand
    for subject, verb in sentence.predicates():
        word, doer = sentence.at(verb), "" if subject is None else sentence.at(subject).text
        target = sentence.head(verb + 1 + (sentence.at(verb + 1).text == "you"))
        if sentence.negated(verb) or word.tag == "BE":
            continue
        handed = target is not None and (
            sentence.at(target).text in ("this", "these") or bool(grounds.meanings(sentence, target))
        )
        offers = (doer in ("i", "we") and word.lemma in _GIVING) or (not doer and word.lemma in ("take", "have"))
        handed = handed or sentence.at(verb + 1).text == "this" or (not doer and sentence.at(verb + 1).text == "my")
        handed = handed or (word.tag == "VD" and target is not None and sentence.at(target).text in ("it", "them"))
        if doer == "you" and subject == 0 and verb == 1 and word.tag == "V" and word.lemma in _NARRATED:
            return f"acts for the player: {word.text}"
        confesses = doer == "i" and word.tag == "VD" and entry(word.lemma).verb.get("harm", 0) >= 5
        if confesses and sentence.at(verb - 1).tag != "BE" and word.lemma not in grounds.at_hand:
            return f"invents an event: {word.text}"
        witness = doer == "i" and word.tag == "VD" and word.lemma in ("see", "watch", "hear")
        if witness and target and sentence.at(target).tag in NOUNS and sentence.at(target).lemma not in grounds.given:
            return f"invents an event: {sentence.at(target).text}"
        if offers and handed:
            return f"changes the world: {word.text}"
        if doer in ("i", "we") or not doer or word.lemma in done:
            continue
        past = word.tag == "VD" and sentence.at(verb - 1).tag not in ("BE", "R", "STOP", "CONJ", "V", "VS")
        past = past or (word.tag == "VD" and sentence.at(verb - 1).lemma == "have")
        past = past or (word.tag == "VD" and sentence.at(verb - 1).text == "'s" and sentence.at(verb + 1).tag == "DET")
        if doer in ("you", "stranger") or doer in grounds.view.player.name.lower().split():
            if past:
                return f"invents a deed: {word.text}"
        elif past and subject is not None and sentence.at(subject).tag in NOUNS:
            return f"invents an event: {word.text}"
        elif word.tag in ("VD", "VS") and grounds.meanings(sentence, subject):
            shares = entry(word.lemma).verb
            if past or sum(shares.get(kind, 0) for kind in ("harm", "ruin", "fire", "shift", "transfer")) >= 3:
                return f"invents an event: {word.text}"
    return ""


def mistakes_listener(sentence: Sentence, grounds: Grounds) -> str:
    """Calling the player by somebody else's name, or claiming them as kin."""
    others = vocabulary(name for person in grounds.view.people for name in (person.name, *person.aliases))
    others -= vocabulary([grounds.view.player.name])
    for index, word in enumerate(sentence.words):
        apart = sentence.at(sentence.phrase_start(index) - 1).text == "," and sentence.at(index + 1).tag == "STOP"
        apart = apart and sentence.at(sentence.phrase_start(index)).capital
        if apart and word.capital and word.text in others:
            return f"mistakes the listener: {word.text}"
        if (word.text, sentence.at(index + 1).tag, sentence.at(index + 2).text) == ("you", "BE", "my"):
            claimed = sentence.at(sentence.head(index + 2) or index).lemma
            if claimed in _KIN and claimed not in grounds.at_hand:
                return f"mistakes the listener: {claimed}"
    return ""


def embroiders(sentence: Sentence, grounds: Grounds) -> str:
    """What follows an authored answer may say nothing new of what that answer was about, for it would be believed."""
    if grounds.act != "tell" or sentence.text.endswith("?"):
        return ""
    told = vocabulary([grounds.line])
    named = (entity for entity in grounds.view if vocabulary([entity.name]) <= told)
    allowed = told.union(*(entry(word).synonyms | entry(word).names for word in told), *map(heads, named))
    for subject, verb in sentence.predicates():
        doer = sentence.at(-1 if subject is None else subject)
        if subject is None or not (
            doer.text in ("it", "he", "she", "they") or (doer.tag in NOUNS and doer.lemma in told)
        ):
            continue
        end = next(at for at in range(verb, len(sentence.words) + 1) if sentence.at(at).tag in ("STOP", "CONJ", "SUB"))
        clause = sentence.words[sentence.phrase_start(subject) : end]
        if any(word.text in ("me", "my", "mine") for word in clause):
            continue  # `it's all the same to me`
        for word in clause:
            if word.tag in (*NOUNS, *VERBS, "J", "NUM") and word.lemma != "have" and not lemmas(word.text) & allowed:
                return f"adds to the answer: {word.text}"
    return ""


def informs(sentence: Sentence, grounds: Grounds) -> str:
    """One who deflects or refuses speaks of themselves and the listener, and of nothing else."""
    if grounds.act not in ("deflect", "refuse"):
        return ""
    if sentence.at(0).text in _ASSENT or sentence.text.startswith("Of course"):
        return "answers what it doesn't know"
    predicates = sentence.predicates()
    denial = next((verb for _, verb in predicates if sentence.negated(verb) and _is_knowing(sentence, verb)), None)
    for index, word in enumerate(sentence.words):
        if word.text in _SPATIAL and not (denial is not None and denial < index and sentence.negated(index)):
            return f"gives directions: {word.text}"
    topic = set(stems(grounds.hearsay[0])) | _THIRD_PARTIES
    for subject, verb in predicates:
        # In `I don't know where he is`, the denial covers what follows.
        covered = denial is not None and denial <= verb and sentence.negated(verb)
        if not covered and _tells(sentence, subject, verb, topic):
            return f"tells what it doesn't know: {sentence.at(verb).text}"
    if not predicates and not sentence.text.endswith("?") and not sentence.has(NEGATIONS):
        return "gives directions" if any(word.tag in ("PREP", "TO") for word in sentence.words) else ""
    return ""


def _is_knowing(sentence: Sentence, verb: int) -> bool:
    return sentence.at(verb).lemma in _KNOWING | {"say", "tell", "help", "care"}


def _tells(sentence: Sentence, subject: int | None, verb: int, topic: set[str]) -> bool:
    word, doer = sentence.at(verb), sentence.at(-1 if subject is None else subject)
    rest, asks = sentence.words[verb + 1 :], sentence.text.endswith("?")
    if subject is None or doer.text in _SPEAKERS:
        named = {after.lemma for after in rest if after.tag in NOUNS} - {"person", "question", "business"}
        points = word.lemma in _SENDING and any(set(entry(noun).noun) & {"place", "person", "thing"} for noun in named)
        on_topic = any({after.text, after.lemma} & topic for after in rest)
        knows = on_topic and word.lemma in _KNOWING | {"take", "lead", "show"} and not asks
        return (points or knows) and not sentence.negated(verb) and not sentence.negated(verb + 2)
    if doer.text in _VAGUE:
        personal = any(after.text in ("me", "my", "mine", "i", "your", "yours") for after in rest)
        return not (asks or personal or (doer.text not in ("it", "there") and sentence.has(NEGATIONS)))
    return not asks or doer.lemma not in topic
