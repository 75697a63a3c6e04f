"""Works out what an intent's free words mean, so that the rules need never read them."""

import re
from collections.abc import Set
from dataclasses import replace
from functools import partial

from tui_rpg import numerals
from tui_rpg.english import mentions, sentences, stems, words
from tui_rpg.parser.nouns.index import ViewIndex
from tui_rpg.parser.speech import addressing, facts, kinds, subjects
from tui_rpg.parser.speech.kinds import Kinded
from tui_rpg.parser.speech.shapes import Shape
from tui_rpg.parser.speech.subjects import Subject
from tui_rpg.parser.speech.topics import SAME_QUESTION, TopicFinder, nearness
from tui_rpg.parser.words import amounts
from tui_rpg.parser.words.lexicon import is_word
from tui_rpg.parser.words.tokens import tokenize, trimmed, words_of
from tui_rpg.parser.words.wordlists import AUXILIARIES, NEGATIONS, QUESTION_WORDS, SMALL_WORDS, SUBJECTS, listed
from tui_rpg.perception.talk import OpenTopic, TalkView
from tui_rpg.perception.views import EntityView
from tui_rpg.rules.grammar import Grammar
from tui_rpg.rules.intents import Intent, Meaning, Speech
from tui_rpg.speech import library

_MOST_SENTENCES, _A_FEW = 3, 6
_SAME_REMARK, _MARGIN = 0.56, 0.06
_IN_THE_RUNNING = 0.05
"""A small model that is offered kinds with longer odds than these picks wrong ones more often than right."""
_OPEN_ENDED = ("ask", "tell", "chat", "request", "where", "concern")
_OF_THE_PLAYER = ("own_name", "recall", "recall_promise")
"""Only memory can answer these, however like some other question they sound."""
_HEDGES = NEGATIONS | listed("maybe later but if perhaps might")
_PRONOUNS = re.compile(r"\b(it|that|them|they|him|he|she|her)\b(?=\W*$|\W+\w+\W*$)", re.IGNORECASE)
_JOINTS = re.compile(r",| (?=or (?:else|i|you)\b)", re.IGNORECASE)
_REPORTED = re.compile(r"^(if|whether|that|about)\s+", re.IGNORECASE)
_SECOND_PERSON = {
    "he": {"he": "you", "him": "you", "his": "your", "he's": "you're", "he is": "you are"},
    "she": {"she": "you", "her": "your", "she's": "you're", "she is": "you are"},
}
_COURTESIES = ("greet", "thank", "farewell", "agree", "decline", "chat", "apologise", "introduce")
"""In a line of several sentences, these give way to whichever has more to it."""


def understood(
    intent: Intent, grammar: Grammar, index: ViewIndex, coins: Set[str], talk: TalkView, kind: str = ""
) -> Intent:
    """`kind` settles the kind of speech, where a model has chosen among the likeliest."""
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
        SpeechReader(intent, grammar, index, talk, hearer, kind).meaning()
        for hearer in ([named] if intent.target else [partner] if partner else hearers[:4]) or [None]
    ]
    meaning = next((each for each in readings if each.topic or each.reply), readings[0])
    if not (intent.target or partner or meaning.topic or meaning.kind or len(words(intent.text)) > 2):
        meaning = replace(meaning, hearer=None)  # a stray word, such as a password, calls for no answer
    named_sum, amount = amounts.sole_sum(words_of(tokenize(intent.text)), coins), intent.amount
    if named_sum and _undercuts(named_sum, intent.text, index):
        meaning = replace(meaning, act="haggle", kind="haggle", sure=True, probable=True, topic=None, reply=None)
    if amount is None and meaning.act in ("bribe", "haggle"):
        amount = named_sum
    reread = partial(understood, intent, grammar, index, coins, kind=kind)
    return replace(intent, meaning=meaning, amount=amount, reread=reread)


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


def doubts(intent: Intent, talk: TalkView) -> dict[str, str]:
    """The kinds that a second reader should choose among, with what each means. Empty if there is no need."""
    meaning = intent.meaning if isinstance(intent, Speech) else Meaning()
    settled = (
        meaning.topic
        or meaning.reply
        or meaning.fact
        or meaning.name
        or not (meaning.hearer and talk.speaks(meaning.hearer))
    )
    contenders = [name for name, odds in meaning.considered if odds >= _IN_THE_RUNNING]
    if settled or len(contenders) < 2 or meaning.considered[0][1] >= kinds.PROBABLE:
        return {}
    every = {**talk.kinds, **library.shared_kinds()}
    return {name: every[name].means or name.replace("_", " ") for name in contenders}


class SpeechReader:
    """Reads some words as one person would hear them."""

    def __init__(
        self, speech: Speech, grammar: Grammar, index: ViewIndex, talk: TalkView, hearer: EntityView | None, kind: str
    ) -> None:
        self._speech, self._index, self._talk, self._hearer, self._settled = speech, index, talk, hearer, kind
        self._id = hearer.id if hearer else None
        self._names = (hearer.name, *hearer.aliases) if hearer else ()
        self._text = speech.text.strip().strip('"“”')
        self._tokens = trimmed(tokenize(self._text.replace('"', " ")))
        said = words_of(tokenize(self._text))
        clause = "?" in said or any(word in group for word in said for group in (QUESTION_WORDS, AUXILIARIES, SUBJECTS))
        self._terse = "addressed" in grammar.roles and speech.reported and not clause and len(said) < 7
        self._asks, self._wants = "asking" in grammar.roles, "wanting" in grammar.roles
        self._finder = TopicFinder(talk.topics(self._id) if self._id else (), self._names)

    def meaning(self) -> Meaning:
        if not self._tokens:
            return Meaning(hearer=self._id)
        return self._of_a_subject() if self._terse or self._speech.order else self._of_a_sentence()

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
            topic=topic.id if topic else None,
            fact=fact,
            cited=() if self._asks else (*filter(None, [fact]), *facts.cited(text, learned)),
            hearer=self._id,
        )

    def _of_a_sentence(self) -> Meaning:
        whole = self._direct()
        text, considered = self._main_sentence(whole)
        tokens = trimmed(tokenize(text)) or self._tokens
        said, hedged = words_of(tokenize(text)), _hedges(whole)
        asking = bool(said) and (addressing.is_question(said) or (self._asks and self._speech.reported))
        subject = subjects.find(text, tokens, self._index, self._id)
        followed = self._followed_on(text) if subject is None else text
        if followed != text:
            subject = subjects.find(followed, tokenize(followed), self._index, self._id)
        name = subjects.own_name(whole, tokenize(whole))
        asked = addressing.is_question(words_of(tokens) or ("",))
        shape = Shape(said, asked, asking, hedged, bool(name), subject, self._id)
        considered, broad = [*filter(shape.allows, considered)], [*filter(shape.allows, kinds.by_form(text))]
        kinded = self._chosen(considered, broad, name, asking)
        act = kinded.kind.act if kinded else "ask" if asking else "tell"
        if kinded and kinded.name == "offer_help" and not asking and not hedged:
            act = "promise"
        if (
            act in ("where", "price", "wares")
            and subject is None
            and self._id
            and (last := self._talk.subject(self._id))
        ):
            subject = subjects.whole(last, tokenize(last), self._index) if act != "wares" else None
        topic, reply = self._answer(whole, followed, subject, kinded, asking)
        tagged = asking and not asked and QUESTION_WORDS.isdisjoint(said[:2])
        fact = (
            facts.stated(whole, self._talk.facts, False) if act in ("tell", "challenge", "accuse") or tagged else None
        )
        return Meaning(
            act=act,
            kind=kinded.name if kinded else "",
            sure=kinded is not None and kinded.odds >= kinds.SURE,
            probable=kinded is not None and kinded.odds >= kinds.PROBABLE,
            asking=asking,
            subject=subject.text if subject else "",
            about=subject.id if subject else None,
            standing=subject.standing if subject else "strange",
            topic=topic.id if topic else None,
            fact=fact,
            cited=(*filter(None, [fact]), *facts.cited(whole, self._talk.facts)),
            reply=reply,
            name=name,
            hearer=self._id,
            considered=tuple((each.name, round(each.odds, 2)) for each in considered),
        )

    def _direct(self) -> str:
        """The words as they would be spoken, and without the name that they are addressed by."""
        text = self._text
        if self._speech.reported and self._hearer:
            swaps = _SECOND_PERSON.get(self._hearer.pronoun, {})
            text = re.sub(r"\b(s?he is|[\w']+)\b", lambda m: swaps.get(m[0].lower(), m[0]), _REPORTED.sub("", text))
        own = {word for name in self._names for word in words(name)} | addressing.TITLES | {"sir", "madam"}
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

    def _main_sentence(self, text: str) -> tuple[str, list[Kinded]]:
        """Of several sentences, the one that calls for an answer; or all of them, if they say one thing together."""
        parts = [each for each in sentences(text) if words(each)]
        parts = parts if parts[1:] else [each.strip() for each in _JOINTS.split(text) if words(each)]
        parts, wordy = parts[-_MOST_SENTENCES:], any(len(words(each)) > _A_FEW for each in parts[1:])
        options = [(each, kinds.ranked(each, self._talk.kinds)) for each in ([text, *parts] if parts[1:] else [text])]

        def weight(option: tuple[str, list[Kinded]]) -> float:
            part, (best, *_) = option
            question = part.endswith("?") and part != text and len(words(part)) > 2
            pressing = question or (best.kind.act == "threaten" and best.odds >= kinds.SURE)
            return (
                best.odds
                + 0.35 * pressing
                + 0.15 * (part == text)
                - (1.1 if wordy else 0.6) * (best.kind.act in _COURTESIES)
            )

        return max(options, key=weight)

    def _followed_on(self, text: str) -> str:
        """`Who stole it?`, with what the talk was last about."""
        last = self._talk.subject(self._id) if self._id and len(words(text)) > 2 else ""
        return _PRONOUNS.sub(lambda _: last, text, count=1) if last else text

    def _chosen(self, considered: list[Kinded], broad: list[Kinded], name: str, asking: bool) -> Kinded | None:
        best = considered[0] if considered else None
        if name and not asking and not (best and best.odds >= kinds.SURE and best.kind.act == "bluff"):
            return Kinded("introduce", library.shared_kinds()["introduce"], 1.0)
        if self._settled:
            return next((each._replace(odds=kinds.LIKELY) for each in considered if each.name == self._settled), None)
        if best is None or best.odds < kinds.LIKELY:
            return next((each for each in broad if each.kind.act == ("ask" if asking else "tell")), None)
        # Kinds that come to the same act vouch for each other: a threat is a threat, of whichever sort.
        alike = sum(
            each.odds
            for each in considered
            if each.kind.act == best.kind.act and each.kind.act not in ("ask", "tell", "chat")
        )
        return best._replace(odds=max(best.odds, min(alike, best.odds + 0.25)))

    def _answer(
        self, whole: str, main: str, subject: Subject | None, kinded: Kinded | None, asking: bool
    ) -> tuple[OpenTopic | None, str | None]:
        """The topic that the line raises, or else the reply that it calls for. Likeness outweighs a shared word."""
        if kinded and kinded.odds >= kinds.PROBABLE and kinded.kind.act in _OF_THE_PLAYER:
            return None, None
        # A question with a subject of its own is not about what the rest of the line mentions.
        texts = dict.fromkeys((main,) if asking and subject and not subject.incidental else (main, whole))
        own = self._talk.replies(self._id) if self._id else {}
        settled = kinded is not None and kinded.odds >= kinds.SURE and kinded.kind.act not in _OPEN_ENDED
        about = subject.text if subject and not subject.incidental else ""
        worded = (self._finder.for_sentence(text, self._other_names(about), about, kinded, asking) for text in texts)
        by_words = next(filter(None, worded), None)
        near, by_meaning = max((self._finder.asked(text) for text in texts), key=lambda each: each[0])
        nearer, reply = max(((nearness(text, to), id) for id, to in own.items() for text in texts), default=(0.0, None))
        # What the story needs to be asked must not be lost to small talk, so a reply has to be clearly the nearer.
        needed = max(near + _MARGIN, SAME_QUESTION if by_words else _SAME_REMARK + 2 * _MARGIN * settled)
        if reply and nearer >= needed and not (by_words and len(stems(whole)) < 3 and nearer < kinds.SURE):
            return None, reply
        return (
            by_meaning if by_meaning and (near >= SAME_QUESTION + 2 * _MARGIN * settled) else None
        ) or by_words, None

    def _other_names(self, text: str) -> str:
        """Asking about the lantern is asking about the oil lamp."""
        known = (each for each in self._index.view.known if each.id != self._id)
        return " ".join(each.name for each in known if any(mentions(text, alias) for alias in each.aliases))
