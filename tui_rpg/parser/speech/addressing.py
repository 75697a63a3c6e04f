"""Recognises talk: quotations, people called by name, and lines that are plainly conversation."""

from tui_rpg.english import sentences
from tui_rpg.parser.nouns.phrases import Need, NounPhrase
from tui_rpg.parser.nouns.resolving import NounResolver
from tui_rpg.parser.reading import Words
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import STOPS, Tokens, tokenize, trimmed, words_of
from tui_rpg.parser.words.wordlists import AUXILIARIES, MANNER, QUESTION_WORDS, Phrases, listed

_VOICES = {
    word: verb
    for verb, text in (
        ("say", "say tell reply answer respond add remark declare announce state greet speak talk exclaim explain"),
        ("ask", "ask inquire enquire question demand"),
        ("whisper", "whisper murmur mutter mumble hiss"),
        ("shout", "shout yell scream cry call holler bellow"),
    )
    for word in text.split()
}
_HAILS = Phrases(
    "hey hi hello so well excuse_me please ok okay oi yo sorry greetings thanks thank_you good_morning good_evening "
    "good_day pardon_me here look listen come_on"
)
_PLEASANTRIES = Phrases(
    "hello hi hey hiya howdy greetings yo good_morning good_afternoon good_evening good_day good_night thanks "
    "thx thank_you cheers sorry excuse_me pardon_me goodbye bye farewell nice_to_meet pleased_to_meet my_name_is "
    "how_are_you how_do_you_do see_you no_thanks yes yeah no nope of_course morning evening afternoon"
)
_REQUESTS = Phrases(
    "tell_me tell_us teach_me explain help_me talk_to_me know_anything know_about know_where any_news "
    "know_more hear_about hear_more learn_more curious_about am_looking_for wondering_about"
)
_ORDERING = listed("tell ask order command instruct beg urge get")
TITLES = listed("mr mrs ms dr st mt prof capt sgt lt rev")
_YOU = listed("you your yours yourself")


def is_question(words: Words) -> bool:
    asks = words[0] in QUESTION_WORDS or (words[0] in AUXILIARIES and len(words) > 2 and words[1] != "not")
    return asks or "?" in words


def is_request(words: Words) -> bool:
    """It asks to be told something."""
    return any(_REQUESTS.at(words, at) for at in range(min(len(words), 7)))


def is_pleasantry(words: Words) -> bool:
    return bool(_PLEASANTRIES.at(words))


def is_personal(words: Words) -> bool:
    return not _YOU.isdisjoint(words[1:]) or words[:2] in (("you", "are"), ("you", "look"), ("you", "seem"))


def is_voiced(word: str) -> bool:
    return lexicon.infinitive(word) in _VOICES


class AddresseeFinder:
    def __init__(self, nouns: NounResolver) -> None:
        self._nouns = nouns

    def person(self, words: Words, by_name: bool = False) -> NounPhrase | None:
        """The words as a name for someone, whether or not they are here."""
        if not words or len(words) > 6 or (by_name and words[0] in ("it", "him", "her", "he", "she", "they", "them")):
            return None
        noun, view = self._nouns.resolve(words, Need("person")), self._nouns.view
        if noun.status == "absent":
            return noun if any(k.kind == "actor" and k.id in noun.ids for k in view.known) else None
        present = noun.status in ("found", "ambiguous") and noun.strain < 1
        return noun if present and {person.id for person in view.people}.issuperset(noun.ids) else None

    def called(self, tokens: Tokens) -> tuple[NounPhrase, Tokens] | None:
        """Whoever is called by name at the start or the end, and the words meant for them."""
        words = words_of(tokens)
        start = _HAILS.at(words)
        start += words[start : start + 1] == (",",)
        for end in range(min(start + 4, len(words)), start, -1):
            after = words[end] if end < len(words) else "."
            set_off = after == "," or (start > 0 and after in STOPS) or after in QUESTION_WORDS or after == "please"
            if set_off and "," not in words[start:end] and (noun := self.person(words[start:end], by_name=True)):
                return noun, tokens[end + 1 :] if after in STOPS else tokens[end:]
        body = words_of(trimmed(tokens))
        if body and (is_question(words) or is_pleasantry(words) or is_request(words) or {"me", "us"} & {*words}):
            noun = self.called_last(tokens)
            return (noun, tokens) if noun else None
        return None

    def called_last(self, tokens: Tokens) -> NounPhrase | None:
        """Whoever is named after a closing comma."""
        body = words_of(trimmed(tokens))
        names = (body[-size:] for size in (1, 2, 3) if body[-size - 1 : -size] == (",",))
        return next(filter(None, (self.person(name, by_name=True) for name in names)), None)

    def called_in(self, line: str) -> NounPhrase | None:
        """The same at the end of a line, or of its first sentence."""
        pieces = (tokenize(each) for each in dict.fromkeys((line, *sentences(line)[:1])))
        return next(filter(None, map(self.called_last, pieces)), None)

    def ordered(self, core: Tokens) -> tuple[NounPhrase, Tokens] | None:
        """`tell Tom to open the box`."""
        words = words_of(core)
        if "to" in words[2:-1] and words[0] in _ORDERING:
            at = words.index("to", 2)
            if noun := self.person(words[1:at]):
                return noun, core[at + 1 :]
        return None

    def quotation(self, outside: Words, said: str) -> tuple[str, NounPhrase | None] | None:
        """The verb and the listener for quoted words, given what stands outside the marks. None if it isn't speech."""
        told = [w for w in outside if w not in STOPS and (w,) not in MANNER and not lexicon.is_adverb(w)]
        verb = _VOICES.get(lexicon.infinitive(told[0])) if told else "say"
        if verb is None:
            noun = self.person(tuple(told[told[0] == "to" :]), by_name=True)
            return ("say", noun) if noun else None
        if "about" in told or "for" in told:
            return None
        name = tuple(word for word in told[1:] if word not in ("to", "at", "out"))
        if name:
            noun = self._nouns.resolve(name, Need("person"))
            return verb, None if noun.status == "garbled" else noun
        called = self.called(tokenize(said.replace("!", ",")))
        return verb, called[0] if called else None
