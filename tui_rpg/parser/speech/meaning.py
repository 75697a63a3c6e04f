"""Works out what an intent's free words mean, so that the rules need never read them."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from functools import partial

from tui_rpg import numerals
from tui_rpg.english import mentions, sentences, stems, words
from tui_rpg.parser.nouns.index import ViewIndex
from tui_rpg.parser.speech import addressing, evidence, facts, forms, kinds, parts, subjects, themes, uptake, weighing
from tui_rpg.parser.speech.evidence import Option
from tui_rpg.parser.speech.kinds import Kinded
from tui_rpg.parser.speech.parts import Stretch
from tui_rpg.parser.speech.subjects import Subject
from tui_rpg.parser.speech.topics import TopicFinder
from tui_rpg.parser.speech.weighing import Weighed
from tui_rpg.parser.words import amounts
from tui_rpg.parser.words.lexicon import is_word
from tui_rpg.parser.words.tokens import tokenize, trimmed, words_of
from tui_rpg.parser.words.wordlists import AUXILIARIES, NEGATIONS, QUESTION_WORDS, SMALL_WORDS, SUBJECTS, listed
from tui_rpg.perception.talk import TalkView
from tui_rpg.perception.views import EntityView
from tui_rpg.rules.grammar import Grammar
from tui_rpg.rules.intents import Doubt, Intent, Meaning, Speech, Verdict
from tui_rpg.rules.talk import keywords
from tui_rpg.speech import library
from tui_rpg.world.talk import Move

_SHOWN = 5
_DOUBTFUL = (0.2, 0.65)
"""A reply with odds between these is worth a second reader."""
_OF_THE_PLAYER = ("own_name", "recall", "recall_promise")
"""Only memory can answer these, however like some other question they sound."""
_HEDGES = NEGATIONS | listed("maybe later but if perhaps might")
_OFFERING = listed("you your yours here take give pay offer if says would will")
_REPORTED = re.compile(r"^(if|whether|that|about)\s+", re.IGNORECASE)
_HEARSAY = re.compile(
    r"^(?:(?!i\b)(?:[\w.']+ ){1,3}(?:says?|said|tells me|told me)|i(?:['’]m told| am told| heard?))(?: that)? "
    r"(?=you(?:['’]re the one who knows| (?:know|knew|saw|"
    r"(?:had|have|were)(?! to\b)|(?:can|could|might) (?:tell|know)))\b)",
    re.IGNORECASE,
)
"""Who said so is beside the point of `Ida says you saw him`."""
_BEGGING = re.compile(
    r"\bI (?:\w+ly )?(?:beg|ask|request|need|want|seek)\b(?! (?:you )?to (?:know|tell|say))", re.IGNORECASE
)
_INVITATION = re.compile(r"\bwhat (?:can you tell me|do you know) about (?=(?:how|why|who|where|when) )", re.IGNORECASE)
_ACTED = re.compile(r"\*[^*]+ [^*]+\*")
"""`*looks round* Who is there?`"""
_GENTLE: tuple[Move, ...] = ("flatter", "plead")
_SHORTHAND = {"u": "you", "r": "are", "wat": "what", "y": "why"}
_SECOND_PERSON = {
    "he": {"he": "you", "him": "you", "his": "your", "he's": "you're", "he is": "you are"},
    "she": {"she": "you", "her": "your", "she's": "you're", "she is": "you are"},
}


def understood(
    intent: Intent, grammar: Grammar, index: ViewIndex, coins: Set[str], talk: TalkView, verdict: Verdict = ""
) -> Intent:
    """`verdict` is a model's, on the reply that the reader was in doubt of."""
    if not intent.text:
        return intent
    keywords, terms = numerals.keywords(intent.text, talk.passwords), frozenset(stems(intent.text))
    intent = replace(intent, keywords=keywords, terms=terms, facts=facts.touched(intent.text, talk.facts))
    if not isinstance(intent, Speech):
        return intent
    hearers = [each for each in index.view.people if each.attitude and talk.speaks(each.id)]
    named = index.view.by_id.get(intent.target or "")
    partner = next((each for each in hearers if each.id == index.view.partner), None)
    readings = [
        SpeechReader(intent, grammar, index, coins, talk, hearer, verdict).meaning()
        for hearer in ([named] if intent.target else [partner] if partner else hearers[:4]) or [None]
    ]
    meaning = next((each for each in readings if each.topic or each.reply), readings[0])
    if not (
        intent.target
        or partner
        or meaning.topic
        or (meaning.kind and not meaning.by_form)
        or len(words(intent.text)) > 2
    ):
        meaning = replace(meaning, hearer=None, doubt=None)  # a stray word, such as a password, calls for no answer
    named_sum, amount = amounts.sole_sum(words_of(tokenize(intent.text)), coins), intent.amount
    if named_sum and _undercuts(named_sum, intent.text, index):
        meaning = replace(meaning, act="haggle", kind="haggle", sure=True, probable=True, topic=None, reply=None)
    elif named_sum and (likeliest := kinds.ranked(_in_coins(intent.text, coins), {})[0]).kind.act == "bribe":
        sure = likeliest.odds >= (kinds.LIKELY if "you" in words(intent.text) else kinds.PROBABLE)
        meaning = replace(meaning, act="bribe", kind="bribe", sure=True, probable=True) if sure else meaning
    if amount is None and (meaning.act == "haggle" or (meaning.act == "bribe" and _offers(intent.text))):
        amount = named_sum
    reread = partial(understood, intent, grammar, index, coins, verdict=verdict)
    return replace(intent, meaning=meaning, amount=amount, reread=reread)


def _in_coins(text: str, coins: Set[str]) -> str:
    """The shared kinds know money by no world's own name for it."""
    return re.sub(r"\w+", lambda m: "coins" if m[0] in coins and m[0] not in amounts.MONEY else m[0], text)


def _offers(text: str) -> bool:
    """To name a sum is not yet to part with it: `ten pence is all I have`."""
    said = words_of(tokenize(text))
    return not _OFFERING.isdisjoint(said) or (len(parts.telling(text)) < 3 and "i" not in said)


def _undercuts(offer: int, text: str, index: ViewIndex) -> bool:
    """`Would you take four pence for the pie?`"""
    after = re.split(r"\bfor\b", text, maxsplit=1)[1:]
    wares = (each for each in index.view.entities if offer < (each.price or 0) and not each.carried)
    return any(mentions(after[0], name) for each in wares for name in (each.name, *each.aliases) if after)


def _hedges(text: str) -> bool:
    """`Don't worry` takes nothing back, but `not now` and `if I can` do."""
    said = words_of(tokenize(text))
    if said[:2] in (("i", "promise"), ("i", "swear")) and NEGATIONS.isdisjoint(said):
        return "?" in said
    return "?" in said or not _HEDGES.isdisjoint(said[2 if said[:2] == ("do", "not") else 0 :])


def _is_a_challenge(text: str) -> bool:
    return sum(each.odds for each in kinds.ranked(text, {}) if each.kind.act == "challenge") >= kinds.LIKELY


def _is_news(sentence: str) -> bool:
    form = forms.of(sentence)
    return (
        form.mood == "statement"
        and len(words(sentence)) > 4
        and form.tense != "future"
        and not _BEGGING.search(sentence)
    )


def _is_possible(kinded: Kinded, part: Stretch, hedged: bool, named: bool) -> bool:
    kind = kinded.kind
    if kinds.goes_by_grammar(kinded):
        return kinded.name == kinds.by_form(part.form).name and not part.followed
    if kind.act in ("agree", "promise"):  # these take on a quest, so they must be unqualified
        return not hedged
    if kind.act == "bluff" and (part.form.person, part.form.tense) == ("speaker", "future"):
        return False  # `I'll get a pass` claims to have none
    if kinded.name in ("who_is", "what_is") and AUXILIARIES.isdisjoint(words_of(part.form.clause)):
        return False  # `who sold the cow?` doesn't ask who the cow is
    if evidence.is_of_the_listener(kind) and part.subject and part.subject.solid and not part.is_personal:
        return False  # `what does the dog like?`
    if kind.act in _OF_THE_PLAYER and part.subject and part.subject.standing == "person":
        return False  # `what did Ida tell you?`
    if kind.act == "greet" and _only_leads_up(part):
        return False
    if kind.act == "introduce":
        return named
    if kind.act in ("where", "price") and not kind.subject and part.subject and part.subject.solid:
        return False  # these are for a question that names nothing
    return part.subject is not None if kind.subject else not part.followed


def _only_leads_up(part: Stretch) -> bool:
    """A greeting in it would be beside what the player has to say."""
    point = parts.weightiest(part.text)
    return (point != part.text and len(words(point)) > 3) or not part.main


def _as_a_move(kinded: Kinded) -> str:
    return "plead" if kinded.name == "ask_entry" else kinded.kind.act


def _leaning(every: Sequence[Stretch], chosen: Sequence[Weighed]) -> Move | None:
    """The gentle move that some part of a line is most like, if it is at all like one."""
    acts = {_as_a_move(each.option.kinded) for each in chosen if each.option.kinded}
    if likely := next((move for move in _GENTLE if move in acts), None):
        return likely
    ranked = [kinds.ranked(part.text, {}) for part in every if not part.followed]
    odds, move = max(
        (sum(each.odds for each in found if _as_a_move(each) == move), move) for found in ranked for move in _GENTLE
    )
    return move if odds >= kinds.LIKELY else None


def _vouched_for(option: Option) -> Kinded:
    """Kinds that come to the same act vouch for each other: a threat is a threat, of whichever sort."""
    assert option.kinded
    return option.kinded._replace(odds=option.kinded.odds + min(option.evidence["same_act"], 0.25))


class SpeechReader:
    """Reads some words as one person would hear them."""

    def __init__(
        self,
        speech: Speech,
        grammar: Grammar,
        index: ViewIndex,
        coins: Set[str],
        talk: TalkView,
        hearer: EntityView | None,
        verdict: Verdict,
    ) -> None:
        self._speech, self._index, self._talk, self._hearer, self._verdict = speech, index, talk, hearer, verdict
        self._id, self._coins = hearer.id if hearer else None, coins
        self._names = (hearer.name, *hearer.aliases) if hearer else ()
        self._text = speech.text.strip().strip('"“”')
        self._tokens = trimmed(tokenize(self._text.replace('"', " ")))
        said = words_of(tokenize(self._text))
        clause = "?" in said or any(word in group for word in said for group in (QUESTION_WORDS, AUXILIARIES, SUBJECTS))
        clause = clause or (len(said) > 2 and said[0] in ("it", "he", "she", "they"))
        self._terse = "addressed" in grammar.roles and speech.reported and not clause and len(said) < 7
        self._asks, self._wants = "asking" in grammar.roles, "wanting" in grammar.roles
        self._topics = talk.topics(self._id) if self._id else ()
        self._replies = talk.replies(self._id) if self._id else []
        self._finder = TopicFinder(self._topics, " ".join(self._names))

    def meaning(self) -> Meaning:
        if not self._tokens:
            return Meaning(hearer=self._id)
        if self._terse or self._speech.order:
            return self._of_a_subject()
        meaning, answered = self._of_a_sentence(text := self._direct())
        others = (each for each in sentences(text) if answered not in each and each not in answered)
        asked = next((each for each in others if forms.of(each).asks and len(words(each)) > 2), None)
        if asked and (meaning.topic or meaning.reply or meaning.fact or meaning.name):
            further = self._of_a_sentence(asked)[0]
            written = (further.topic, further.reply)
            answerable = any(written) and written != (meaning.topic, meaning.reply) and not further.evasive
            # A question is never passed over for what led up to it.
            if answerable or not (any(written) or meaning.topic or forms.of(answered).asks):
                return replace(meaning, further=replace(further, fact=None, cited=()))
        return meaning

    def _of_a_subject(self) -> Meaning:
        text, learned = self._text, self._talk.facts
        if words(text) in (("it",), ("that",), ("them",)) and self._id:
            text = self._talk.subject(self._id) or text
        subject = subjects.whole(text, trimmed(tokenize(text)) or self._tokens, self._index)
        topic = self._finder.for_subject(text, self._other_names(text))
        fact = None if self._asks or self._speech.order else facts.stated(text, learned, terse=True)
        wanting = self._speech.order or self._wants
        return Meaning(
            act="request" if wanting else "ask",
            kind="" if self._speech.order else "can_i_have" if wanting else "tell_about",
            asking=True,
            terse=not wanting,
            subject=subject.text,
            about=subject.id,
            standing=subject.standing,
            theme="" if subject.id else themes.of(text),
            topic=topic.id if topic else None,
            fact=fact,
            cited=() if self._asks else (*filter(None, [fact]), *facts.cited(text, learned)),
            hearer=self._id,
        )

    def _of_a_sentence(self, sourced: str) -> tuple[Meaning, str]:
        """With the part of it that is answered."""
        learned = self._talk.facts
        whole = _INVITATION.sub("", _HEARSAY.sub("", sourced))
        every = parts.of(whole, self._subject_of, self._talk.subject(self._id) if self._id else "")
        name = subjects.own_name(whole, tokenize(whole))
        ranked = weighing.ranked(each for part in every for each in self._options(part, _hedges(whole), bool(name)))
        chosen, doubt = self._settled(ranked)
        of_kind = next((each.option for each in chosen if each.option.kinded), None)
        part = of_kind.part if of_kind else every[0]
        kinded = _vouched_for(of_kind) if of_kind else kinds.by_form(part.form)
        if kinded.name == "where_was" and part.form.tense != "past" and part.subject and part.subject.id:
            kinded, of_kind = Kinded("where_is", library.shared_kinds()["where_is"], kinded.odds), None
        asking = part.form.asks or addressing.is_question(words_of(tokenize(part.text)) or ("",))
        asking = asking or (self._asks and self._speech.reported)
        if name and not asking and not (kinded.odds >= kinds.SURE and kinded.kind.act == "bluff"):
            kinded, chosen = Kinded("introduce", library.shared_kinds()["introduce"], 1.0), []
        act = "promise" if kinded.name == "offer_help" and not asking and not _hedges(whole) else kinded.kind.act
        written = chosen[0] if chosen and chosen[0].option.sort != "kind" and act not in _OF_THE_PLAYER else None
        topic = self._topic(written.option.id) if written and written.option.sort == "topic" else None
        subject = written.option.part.subject if written and topic else part.subject
        if subject is None and act in ("where", "price") and self._id and (last := self._talk.subject(self._id)):
            subject = subjects.whole(last, tokenize(last), self._index)
        stating = (
            act in ("tell", "challenge", "accuse")
            or (of_kind is None and not asking)
            or (part.form.mood == "whether" and not part.form.head)
        )
        stating = stating and part.form.mood != "order" and whole == sourced and not _BEGGING.search(whole)
        told = (each for each in sentences(whole) if each != whole == sourced and _is_news(each))
        fact = next(filter(None, (facts.stated(each, learned, False) for each in (*[whole] * stating, *told))), None)
        reported = facts.stated(sourced, learned, False) if whole != sourced else None
        loosely = bool(topic and written and written.is_loose)
        general = of_kind is None or kinded.kind.broad or kinded.kind.subject
        inquiry = asking and part.form.tense == "past"  # it wants to know what happened, and no opinion will do
        personal = subject is not None and subject.standing == "person" and not subject.incidental
        meaning = Meaning(
            act=act,
            kind=kinded.name,
            sure=kinded.odds >= kinds.SURE,
            probable=kinded.odds >= kinds.PROBABLE,
            asking=asking,
            subject=subject.text if subject else "",
            about=subject.id if subject else None,
            standing=subject.standing if subject else "strange",
            gist=uptake.of(parts.weightiest(part.text), part.form, part.subject) if general else "",
            theme=themes.of(every[0].text) if general and not (personal or topic or inquiry) else "",
            by_form=(of_kind is None or kinds.goes_by_grammar(kinded)) and not (written or name),
            loosely=loosely,
            evasive=bool(loosely and asking and written and written.is_evasive),
            leaning=None if asking else _leaning(every, chosen),
            doubting=any(_is_a_challenge(each.text) for each in every if not each.followed),
            doubt=doubt,
            topic=topic,
            fact=fact,
            cited=(*filter(None, [fact, reported]), *facts.cited(sourced, learned)),
            reply=written.option.id if written and written.option.sort == "reply" else None,
            name=name,
            hearer=self._id,
            considered=tuple((each.option.id, round(each.odds, 2)) for each in ranked if each.option.kinded)[:_SHOWN],
        )
        return meaning, (written.option.part if written else part).text

    def _settled(self, ranked: list[Weighed]) -> tuple[list[Weighed], Doubt | None]:
        """The answers that are worth giving, best first, and the reply that a second reader might move in or out."""
        chosen = [each for each in ranked if each.beats_the_form]
        if all(each.is_a_shrug for each in chosen[:1]):
            chosen = [*(each for each in ranked if each.beats_a_shrug), *chosen]
        reply = next((each for each in ranked if each.option.sort == "reply"), None)
        raised = any(each.option.sort == "topic" and not each.is_loose for each in chosen[:1])
        if reply is None or raised or not _DOUBTFUL[0] < reply.odds < _DOUBTFUL[1]:
            return chosen, None
        if self._verdict:
            return [reply] * (self._verdict == "fits") + [each for each in chosen if each.option.sort != "reply"], None
        says = next(each.says for each in self._replies if each.id == reply.option.id)
        return chosen, Doubt(says, reply.odds) if says else None

    def _options(self, part: Stretch, hedged: bool, named: bool) -> Iterator[Option]:
        ranked = kinds.ranked(_in_coins(part.text, self._coins), self._talk.kinds)
        yield from evidence.of_kinds(part, [each for each in ranked if _is_possible(each, part, hedged, named)])
        if self._id:
            about = part.subject.text if part.subject and not part.subject.incidental else ""
            yield from evidence.of_replies(part, self._replies, ranked[0])
            synonym = None if keywords.hits(self._topics, about) else self._finder.by_synonym(about)
            others = " ".join((self._other_names(about), *(synonym.main[:1] if synonym else ())))
            yield from evidence.of_topics(part, self._topics, ranked, " ".join(self._names), others)

    def _topic(self, id: str) -> str:
        return self._finder.in_force(next(each for each in self._topics if each.id == id)).id

    def _subject_of(self, text: str) -> Subject | None:
        return subjects.find(text, trimmed(tokenize(text)), self._index, self._id)

    def _direct(self) -> str:
        """The words as they would be spoken, and without the name that they are addressed by."""
        text = re.sub(r"\b(u|r|wat|y)\b(?!['’])", lambda m: _SHORTHAND[m[0]], self._text)
        text = _ACTED.sub("", text).strip() or text
        if self._speech.reported and self._hearer:
            text += "?" * (self._asks and text.startswith(("if ", "whether ")) and "?" not in text)
            swaps = _SECOND_PERSON.get(self._hearer.pronoun, {})
            text = re.sub(r"\b(s?he is|[\w']+)\b", lambda m: swaps.get(m[0].lower(), m[0]), _REPORTED.sub("", text))
        own = {word for name in self._names for word in words(name)} | addressing.TITLES | {"sir", "madam"}
        opening, _, last = text.rpartition(" ")
        if parts.is_courtesy(opening) and words(last) and own.issuperset(words(last)):
            text = opening  # `hello tom`
        pieces = re.split(r"(?<=[,!?])|(?<=\w{4}\.)", text)
        kept = [piece for piece in pieces if not (len(pieces) > 1 and self._calls(piece, own))]
        ending = "?" if text.endswith("?") and len(kept) < len(pieces) else ""
        return "".join(kept).strip(" ,").removesuffix(ending) + ending if any(map(words, kept)) else text

    def _calls(self, piece: str, own: set[str]) -> bool:
        """It is the listener's name, or a name that is nobody else's and so is theirs misheard."""
        said = words(piece)
        misheard = len(said) == 1 and piece.strip()[0].isupper() and not (said[0] in SMALL_WORDS or is_word(said[0]))
        return bool(said) and (
            own.issuperset(said) or (misheard and "?" not in piece and not self._index.is_name(said[0]))
        )

    def _other_names(self, text: str) -> str:
        """Asking about the lantern is asking about the oil lamp."""
        known = (each for each in self._index.view.known if each.id != self._id)
        return " ".join(each.name for each in known if any(mentions(text, alias) for alias in each.aliases))
