"""What a mind may say. Each clause must follow from the cue, or else be of a kind that tells nothing of the world.

Those kinds are few: a courtesy, a feeling or opinion of the moment, a plain question, a harmless order, and a denial
of knowing. Anything else is a claim, so a confession or a promise is dropped in whatever words it comes.
"""

from tui_rpg.english import STOP_WORDS, sentences, words
from tui_rpg.storyteller.truth import smalltalk as talk
from tui_rpg.storyteller.truth.grounds import Grounds, heads, vocabulary
from tui_rpg.storyteller.truth.lexicon import entry, lemmas, wordset
from tui_rpg.storyteller.truth.propositions import Proposition, propositions
from tui_rpg.storyteller.truth.support import follows, presumes, recites, role
from tui_rpg.storyteller.truth.tagging import NOUNS, VERBS, Sentence, Word


def _is_idiom(clause: Proposition) -> bool:
    text = f" {clause.link} {clause.text} "
    idiom = next((idiom for idiom in talk.IDIOMS if f" {idiom} " in text), "")
    rest = (word for word in clause.words if word.text not in idiom.split())
    plain = all(
        word.lemma in talk.AMBIENT | {"have", "get", "try"} or word.tag not in (*NOUNS, *VERBS, "NUM") for word in rest
    )
    return bool(idiom) and plain and not clause.has(talk.OTHERS | talk.WEIGHTY)


def _people(grounds: Grounds) -> frozenset[str]:
    """The names of everyone else whom the character knows of."""
    known = (each.name for each in grounds.view.known if each.kind == "actor")
    others = vocabulary((*known, *(person.name for person in grounds.view.people)))
    return others - vocabulary([grounds.speaker, grounds.view.player.name, "the of"])


def _worldly(clause: Proposition, grounds: Grounds, allowed: frozenset[str] = frozenset()) -> str:
    """The first word that points at something in the world, other than the two who are talking."""
    phrase = Sentence("", clause.words)
    owns_up = role(clause.subject, grounds) == "i" and not clause.negated
    harmless = talk.AMBIENT if owns_up else talk.AMBIENT | talk.LISTENER
    for index, word in enumerate(clause.words):
        if f"{phrase.at(index - 1).text} {word.text}" in talk.POINTING:
            return word.text
        if lemmas(word.text) & allowed or role(word, grounds):
            continue
        if word.tag == "NUM" or {word.text, word.lemma} & (talk.WEIGHTY | talk.OTHERS) or word.text in _people(grounds):
            return word.text
        if word.tag in NOUNS and word.lemma not in harmless:
            definite = phrase.at(phrase.phrase_start(index)).text == "the"
            present = any(word.lemma in heads(entity) for entity in grounds.view.entities)
            if definite or present or entry(word.lemma).concrete or (word.capital and index > 0):
                return word.text
    return ""


def _is_stance(verb: Word) -> bool:
    return verb.tag in ("BE", "MODAL") or verb.lemma in talk.STANCE or entry(verb.lemma).verb.get("feel", 0) >= 5


def _does(clause: Proposition, harmless: frozenset[str] = frozenset()) -> str:
    """The first verb that is a deed."""
    verbs = (word for word in (clause.verb, *clause.rest) if word and word.tag in VERBS)
    harmless |= {"go"} if "going to" in clause.text and clause.negated else set()
    return next((verb.text for verb in verbs if not (_is_stance(verb) or verb.lemma in harmless | {"have"})), "")


def _things(grounds: Grounds) -> frozenset[str]:
    return vocabulary(entity.name for entity in grounds.view.entities if entity.kind != "actor") - talk.WEIGHTY


def _disclaims(clause: Proposition, grounds: Grounds) -> bool:
    """`I don't know`, `never heard of him`, `no idea`."""
    own = role(clause.subject, grounds) == "i" or clause.subject is None
    head = clause.verb if clause.verb and clause.verb.tag != "BE" and clause.verb.lemma != "have" else None
    return (
        own
        and not clause.has(wordset("anyone anybody soul"))
        and clause.negated
        and (head.lemma in talk.KNOWING if head else bool(clause.has(talk.KNOWING)))
    )


def _denies_the_known(clause: Proposition, grounds: Grounds) -> str:
    present = (entity.name for entity in grounds.view.entities)
    known = vocabulary((*grounds.own, *present)) - talk.AMBIENT
    if clause.verb and clause.verb.lemma in talk.REPORTING and clause.tense != "past":
        return ""  # they may know, and not say
    return next((word.text for word in clause.words if word.tag in NOUNS and word.lemma in known), "")


def _unasked(clause: Proposition, grounds: Grounds) -> str:
    """To know nothing of something that nobody brought up is to tell of oneself: `I hear no gossip`."""
    idle = vocabulary([grounds.heard]) | talk.AMBIENT | talk.LISTENER | talk.KNOWING
    nouns = (word for word in clause.words if word.tag in NOUNS and not role(word, grounds))
    return next((word.text for word in nouns if not lemmas(word.text) & idle), "")


def _misquotes(sentence: Sentence, grounds: Grounds) -> str:
    """`A dragon, you say?` is true only if they did."""
    said = words(sentence.text)
    quoted = sentence.words[:-2] if said[-2:] == ("you", "say") and ", you say" in sentence.text else ()
    heard = vocabulary([grounds.heard])
    return next((word.text for word in quoted if word.tag in NOUNS and not lemmas(word.text) & heard), "")


def _order(clause: Proposition, grounds: Grounds) -> str:
    if clause.negated:
        return _worldly(clause, grounds, _things(grounds))
    verb = clause.verb.lemma if clause.verb else ""
    joins = (
        verb in ("let", "come", "stay", "leave")
        and clause.has(wordset("me us"))
        and not clause.has(wordset("know be alone"))
    )
    hands = verb in ("have", "keep", "get", "help") and any(
        w.text in ("it", "this", "my", "yourself") for w in clause.rest
    )
    sends = verb in ("go", "come", "keep", "run") and clause.has(wordset("up down in through round"))
    handled = _things(grounds) if verb in ("mind", "watch", "leave", "put") else frozenset()
    return (
        (verb if joins or hands or sends else "") or _does(clause, talk.BEHAVING) or _worldly(clause, grounds, handled)
    )


def _question(clause: Proposition, grounds: Grounds) -> str:
    """It may echo the player, but not take a deed for granted or make an offer."""
    who = role(clause.subject, grounds)
    if (clause.tense == "future" and who != "you") or clause.has(wordset("want like need care")):
        return _worldly(clause, grounds) or _does(clause, wordset("do"))
    if who == "you" and presumes(clause, grounds):
        return ""
    if who == "you" and (deed := _does(clause, vocabulary([grounds.heard]) | {"do"})):
        return deed  # each of the batch's words may be there, and yet not be what was done
    echoed = grounds.rumoured | vocabulary(grounds.deeds) | _things(grounds)
    presumed = (clause.has(wordset("we")) or _does(clause, echoed | {"do"})) if clause.tense == "past" else ""
    return presumed or _worldly(clause, grounds, echoed if clause.verb is None else echoed - _people(grounds))


def _is_epithet(clause: Proposition) -> bool:
    """`a wild one`, `quite a lazy sort`. A participle would tell of a deed: `a wanted man`."""
    rest = [word.text for word in clause.rest if word.tag != "R"]
    return len(rest) == 3 and rest[0] in ("a", "an") and rest[2] in ("one", "sort") and not rest[1].endswith("ed")


def _is_news(clause: Proposition, verb: Word, grounds: Grounds) -> str:
    """`I am tired` is a feeling and `you are a marvel` an opinion, but `I am blind` and `I have work` are facts."""
    phrase = Sentence("", clause.rest)
    if verb.lemma == "know" and not clause.negated and clause.has(talk.SWEEPING | {"way"}):
        return verb.text
    # `You are a wild one` and `you seem lazy` are opinions, whatever the adjective.
    opines = role(clause.subject, grounds) == "you" and (verb.lemma in ("seem", "sound") or _is_epithet(clause))
    for index, word in enumerate(phrase.words):
        meanings = entry(word.lemma)
        if word.tag == "J" and not (opines or meanings.emotion or {word.text, word.lemma} & talk.OPINIONS):
            return word.text
        if word.tag in NOUNS and not (word.lemma in talk.AMBIENT | talk.LISTENER or role(word, grounds)):
            opener = phrase.at(phrase.phrase_start(index)).text
            judged = opener in ("your", "my") or (verb.tag == "BE" and opener in ("a", "an"))
            if not (judged or clause.negated or meanings.noun.get("feeling", 0) >= 5):
                return word.text
    return ""


def _promises(clause: Proposition, verb: Word) -> bool:
    """`I would say` and `I'll be fine` bind the speaker to nothing, and nor does a refusal."""
    if clause.negated:
        return bool(clause.has(wordset("anyone anybody soul again")))
    if verb.tag == "BE":
        return not any(word.tag == "J" for word in clause.rest) or bool(clause.has(wordset("to")))
    return verb.lemma in wordset("help tell try have see ask speak talk look forgive")


def _statement(clause: Proposition, grounds: Grounds) -> str:
    subject, verb, who = clause.subject, clause.verb, role(clause.subject, grounds)
    if subject is None or verb is None:
        return (verb.text if verb and clause.tense == "past" else "") or _does(clause) or _worldly(clause, grounds)
    if who == "you" and clause.text.startswith(("you should be ", "you should not be ")) and verb.tag == "VG":
        return _worldly(clause, grounds, _things(grounds))  # a reproach, which sends them nowhere
    idle = who and verb.lemma in wordset("say ask mean think expect hear catch") and not clause.has(wordset("do to"))
    if clause.tense == "past" and not (idle and all(word.tag in ("PRON", "PREP", "R") for word in clause.rest)):
        return verb.text
    if clause.tense == "future" and who == "i" and _promises(clause, verb):
        return verb.text
    if (
        verb.lemma == "have"
        and not clause.negated
        and (clause.tense == "future" or clause.has(wordset("it something")))
    ):
        return verb.text
    if verb.tag == "MODAL" and not (clause.negated or clause.rest):
        return verb.text  # `I do`, `I will`
    knows = verb.lemma in wordset("know hear see meet recall remember") and not clause.negated and clause.rest
    travelled = clause.has(wordset("been")) and not any(word.tag == "J" for word in clause.rest)
    if who == "i" and (travelled or (knows and grounds.act == "deflect" and not clause.has(wordset("you")))):
        return verb.text  # a past of their own, or the knowledge that the rules said they lack
    if subject.text == "we" or (subject.text == "there" and not clause.negated):
        return subject.text
    general = subject.tag == "PRON" or subject.lemma in talk.AMBIENT or clause.words[0].tag not in ("DET", "POSS")
    if not (who or general or clause.words[0].text == "your"):
        return subject.text
    # People at large may do anything, since nobody in particular is said to.
    proverb = subject.lemma in ("people", "folk") and verb.tag == "V" and not clause.has(wordset("you"))
    rumour = subject.lemma in ("people", "folk") and not proverb
    if rumour or (subject.text in talk.SWEEPING and verb.tag == "BE"):
        return subject.text
    return ("" if proverb else _does(clause)) or _worldly(clause, grounds) or _is_news(clause, verb, grounds)


def _echoes(clause: Proposition, grounds: Grounds) -> bool:
    """`A dragon ate your horse?` only asks the player's words back. `Shall I give it to you?` would be an offer."""
    heard = vocabulary([grounds.heard])
    content = [word for word in clause.words if word.tag in (*NOUNS, *VERBS, "J", "NUM")]
    offers = clause.words[0].text in ("shall", "can", "may", "would", "will", "do") or clause.link.startswith("wh")
    offers = offers or (role(clause.subject, grounds) == "i" and clause.tense != "past")
    said = all(lemmas(word.text) & (heard | talk.REPORTING | {"have", "want", "mean"}) for word in content)
    return (
        any(lemmas(word.text) & heard for word in content)
        and said
        and not offers
        and clause.link not in ("because", "since")
    )


def _asserts(clause: Proposition, grounds: Grounds) -> str:
    """The word that makes a claim of this clause, if it is one."""
    if _is_idiom(clause):
        return ""
    if clause.mood == "order":
        return _order(clause, grounds)
    if clause.mood == "question":
        return _question(clause, grounds)
    if clause.mood == "phrase":
        placed = any(word.tag in ("PREP", "TO") and word.text not in ("with", "of") for word in clause.words)
        return _worldly(clause, grounds, frozenset() if placed else _things(grounds) & vocabulary(grounds.deeds))
    return _statement(clause, grounds)


def _pressed(grounds: Grounds) -> bool:
    """The player has just claimed, asked or demanded something, so that a mere `yes` or `no` would settle it."""
    heard = [clause for text in sentences(grounds.heard) for clause in propositions(text)]
    return any(
        not _is_idiom(clause) and (clause.mood in ("order", "question") or _asserts(clause, grounds))
        for clause in heard
    ) or (grounds.heard.endswith("?") and not any(map(_is_idiom, heard)))


def _is_praised(grounds: Grounds) -> bool:
    """The player has only said what they like, so thanks accept no gift and no tale."""
    heard = (clause for text in sentences(grounds.heard) for clause in propositions(text))
    return all(
        clause.mood == "statement" and clause.tense == "present" and clause.verb and clause.verb.lemma in talk.PRAISING
        for clause in heard
    )


def _settles(clause: Proposition, grounds: Grounds) -> str:
    """Of a clause that would be harmless by itself: how it would answer what the player pressed."""
    if (
        (clause.mood in ("question", "order") and not clause.has(wordset("thank")))
        or _is_idiom(clause)
        or not _pressed(grounds)
    ):
        return ""
    if clause.has(wordset("thank")) and clause.words[-1].text in ("you", "thanks") and _is_praised(grounds):
        return ""
    if (_disclaims(clause, grounds) and not clause.has(wordset("think"))) or clause.text in ("i am sorry", "sorry"):
        return ""
    if assent := next((word.text for word in clause.words if word.text in talk.ASSENT and word.tag != "DET"), ""):
        return assent
    if clause.subject and clause.subject.text == "it" and not clause.has(wordset("me my i you your")):
        return "it"  # which is whatever they spoke of
    if grounds.act == "tell" or (clause.negated and clause.tense == "future"):
        return ""
    # `I am`, `not me` and `I think so` borrow their meaning from the player.
    content = [word for word in clause.words if word.tag in (*NOUNS, *VERBS, "J") or word.text in ("all", "much")]
    bare = not content and (clause.verb or clause.negated or any(word.tag == "PRON" for word in clause.words))
    curt = clause.verb is None and all(word.tag in ("J", "R") for word in clause.words)
    if bare or (curt and clause.text not in talk.FILLERS) or (clause.verb and clause.words[-1].text in ("so", "not")):
        return clause.text
    return "" if clause.negated or grounds.act in ("deflect", "refuse") else clause.has(talk.ACCEPTING)


def _is_reported(clause: Proposition, grounds: Grounds) -> bool:
    """`You asked about the dragon` vouches for no dragon."""
    told = vocabulary(grounds.hearsay)
    content = (word for word in clause.words if word.tag in (*NOUNS, *VERBS, "J", "NUM") and not role(word, grounds))
    return all(lemmas(word.text) & told or word.lemma in talk.REPORTING | {"have"} for word in content)


def _covers(clause: Proposition, grounds: Grounds) -> bool:
    """What hangs on `I don't know` or `you said` is not asserted."""
    spoke = role(clause.subject, grounds) == "you" and clause.verb is not None and clause.verb.lemma in talk.REPORTING
    return spoke and clause.tense == "past" and not clause.negated and bool(vocabulary(grounds.deeds) & talk.REPORTING)


def _may_state(clause: Proposition, grounds: Grounds, asked: frozenset[str]) -> bool:
    """One who deflects or refuses may tell the truth about themselves, but not about what was asked."""
    evades = not asked or (role(clause.subject, grounds) == "i" and not clause.has(asked))
    return evades and follows(clause, grounds)


def unfounded(sentence: Sentence, grounds: Grounds) -> str:
    asked = vocabulary([grounds.heard]) - STOP_WORDS if grounds.act in ("deflect", "refuse") else frozenset()
    if word := _misquotes(sentence, grounds):
        return f"does not follow from the cue: {word}"
    if not asked and recites(sentence.text, grounds):
        return ""
    cover, asks = "", sentence.text.endswith("?") and grounds.mode == "speech"
    for clause in propositions(sentence.text):
        cover = "" if clause.link in (",", "and", "but", "because", "though", "since") else cover
        if not cover:
            cover = "denial" if _disclaims(clause, grounds) else "report" if _covers(clause, grounds) else ""
            opens = bool(cover)
        else:
            opens = False
        if cover == "denial":
            if word := _denies_the_known(clause, grounds):
                return f"denies what is known: {word}"
            deed = "" if opens else _does(clause, grounds.rumoured | wordset("go find get do happen"))
            word = deed or _worldly(clause, grounds, vocabulary([grounds.heard]) | talk.OTHERS)
            word = word or _unasked(clause, grounds)
        elif cover == "report":
            word = "" if _is_reported(clause, grounds) else clause.text
        elif (clause.mood == "statement" and _may_state(clause, grounds, asked)) or (asks and _echoes(clause, grounds)):
            continue
        elif grounds.mode == "memory" and role(clause.subject, grounds) != "i":
            word = (clause.verb or clause.words[0]).text
        elif clause.link in ("who", "where") and clause.mood == "statement":
            word = clause.link  # `I know where it is`
        elif not (word := _asserts(clause, grounds)) and (settled := _settles(clause, grounds)):
            return f"vouches for the player's words: {settled}"
        if word:
            return f"does not follow from the cue: {word}"
    return ""


def lays_claim(sentence: Sentence, grounds: Grounds) -> str:
    """`my lamp` says whose it is."""
    own = vocabulary(grounds.own[:1])
    for index, word in enumerate(sentence.words):
        things = grounds.meanings(sentence, head := sentence.head(index)) if word.text == "my" else []
        if things and head and not any(each.owned for each in things) and sentence.at(head).lemma not in own:
            return f"does not follow from the cue: {word.text}"
    return ""


def wrong_act(sentence: Sentence, grounds: Grounds) -> str:
    """One who deflects or refuses begins by saying so, or by asking back."""
    if grounds.act not in ("deflect", "refuse") or grounds.begun or sentence.text.endswith("?"):
        return ""
    return "" if sentence.has(talk.DECLINING) else f"does not {grounds.act}"


def foretells(sentence: Sentence, grounds: Grounds) -> str:
    """An omen is a passing sensation. It tells of no event, past or to come, and of nothing but its sign."""
    allowed = vocabulary([*grounds.sent, grounds.speaker, grounds.view.room.name, "ground wind"])
    for clause in propositions(sentence.text):
        timed = clause.verb.text if clause.verb and (clause.tense != "present" or clause.mood == "order") else ""
        if word := timed or _worldly(clause, grounds, allowed):
            return f"does not follow from the cue: {word}"
    return ""


def mistakes_listener(sentence: Sentence, grounds: Grounds) -> str:
    """Calling the player by the speaker's own name. Anyone else's is a claim."""
    own = set(words(grounds.speaker)) - set(words(grounds.view.player.name))
    called = (clause.words[-1] for clause in propositions(sentence.text) if clause.verb is None)
    return next((f"mistakes the listener: {word.text}" for word in called if word.capital and word.text in own), "")
