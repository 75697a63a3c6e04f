"""Asks a language model what a premise names, a slot at a time, and believes only what the premise bears out.

No question mentions the plot, so nothing that a model writes can depend on who did it.
"""

import re
from dataclasses import dataclass
from threading import Event

from tui_rpg.authoring.generating.stand_ins import Somebody
from tui_rpg.english import STOP_WORDS, clean, fold, sentences, singular, words
from tui_rpg.llm.backend import Backend, Chat, Request
from tui_rpg.storyteller.truth import lexicon
from tui_rpg.world import matter

_LONGEST_PREMISE = 600
_MOST_WORDS = 4
_PRONOUNS = {"man": "he", "woman": "she"}
_ARTICLE = re.compile(r"^(?:an?|the|my|your|his|her|their|our|some)\s+", re.IGNORECASE)
_PLAIN_PROSE = re.compile(r"[^\W_](?:[^\W_]|[ ,;'’.-])*\.")
_EXAMPLES = {
    "Old Judge Pell keeps a jade flute at Crane Court. A blind piper wants it back.": (
        ("Who owns what is to be stolen?", "Judge Pell"),
        ("What object is to be stolen?", "jade flute"),
        ("Who has been killed?", "none"),
        ("Who asks for help?", "blind piper"),
    ),
    "The wells are dry. My sister went into the Red Hills, and has not come back.": (
        ("What object must be found?", "none"),
        ("Who must be rescued?", "sister"),
        ("What place does the journey lead to?", "Red Hills"),
    ),
}
_READING = (
    Chat("system", "Answer with a few words copied from the story. If the story doesn't say, answer none."),
    *(
        chat
        for premise, asked in _EXAMPLES.items()
        for place, (question, answer) in enumerate(asked)
        for chat in (Chat("user", question if place else f"Story: {premise}\n{question}"), Chat("assistant", answer))
    ),
)
_WRITING = (
    Chat("system", "You write for a text adventure, in plain, concrete British prose. Give only the text asked for."),
)


@dataclass(frozen=True)
class PremiseReader:
    """Each answer is empty where the premise has none, or the model's fails its check. Raises ModelError."""

    backend: Backend
    premise: str
    cancel: Event
    seed: int
    writes: bool = False
    """The model is strong enough to describe what it finds."""

    def place(self, question: str) -> str:
        """Only a proper name, with any `the` that it has in the premise."""
        phrase = self._quoted(question)
        if not phrase or not self._is_name(phrase) or _is(phrase, "person"):
            return ""
        return f"the {phrase}" if re.search(rf"\b[Tt]he {re.escape(phrase)}", self.premise) else phrase

    def thing(self, question: str) -> str:
        phrase = self._quoted(question)
        return phrase if phrase and (self._is_name(phrase) or _could_be_carried(phrase)) else ""

    def person(self, question: str) -> Somebody | None:
        if not (phrase := self._quoted(question)):
            return None
        named = self._is_name(phrase)
        if not (named or _is_one_person(phrase)):
            return None
        who = phrase if named else f"the {phrase}"
        title = next((word for word in words(phrase) if _is(word, "person")), "") if named else phrase.lower()
        pronoun = self._ask(f"Is {who} a man or a woman?", choices=tuple(_PRONOUNS))
        return Somebody(title, phrase * named, _PRONOUNS.get(pronoun, "they"), self.looks(who))

    def looks(self, what: str) -> str:
        return self._written(f"Describe how {what} looks, in two short sentences in the present tense.", 2)

    def opening(self) -> str:
        """What is wrong at the start, which is all that the premise can know."""
        return self._written("Tell what is wrong as the story opens, in three sentences. Add no names.", 3)

    def _written(self, task: str, most: int) -> str:
        if not self.writes:
            return ""
        request = Request("dressing", _WRITING, f"{self._story}\n{task}", max_tokens=45 * most, seed=self.seed)
        kept = sentences(" ".join(clean(self.backend.generate(request, self.cancel).text).split()))[:most]
        return " ".join(kept) if kept and all(map(self._is_sound, kept)) else ""

    def _is_sound(self, sentence: str) -> bool:
        """Plain English that brings in nobody, and isn't the model speaking for itself."""
        known = set(words(self.premise))
        names = {word for each in sentence.split()[1:] if each[0].isupper() for word in words(each)}
        rest = set(words(sentence)) - known - STOP_WORDS
        english = sum(not lexicon.is_english(word) for word in rest) <= len(rest) // 5
        return bool(_PLAIN_PROSE.fullmatch(sentence)) and names <= known and english and words(sentence)[0] != "i"

    @property
    def _story(self) -> str:
        return f"Story: {self.premise[:_LONGEST_PREMISE]}"

    def _ask(self, question: str, choices: tuple[str, ...] = ()) -> str:
        prompt = f"{self._story}\n{question}"
        request = Request("dressing", _READING, prompt, max_tokens=12, temperature=0, stop=("\n",), choices=choices)
        return clean(self.backend.generate(request, self.cancel).text).strip(" .\"'“”*")

    def _quoted(self, question: str) -> str:
        """The answer as the premise spells it, if it is a short phrase that stands there."""
        answer = _ARTICLE.sub("", self._ask(question).split(",")[0])
        tries = filter(None, (answer, answer.replace("’", "'").rpartition("'s ")[2]))  # `Pell's clerk` for `his clerk`
        found = next(
            filter(None, (re.search(rf"\b{re.escape(each)}\b", self.premise, re.IGNORECASE) for each in tries)), None
        )
        if not found or len(found[0].split()) > _MOST_WORDS or fold(answer) in ("none", *STOP_WORDS):
            return ""
        return found[0] if re.fullmatch(r"(?:[^\W_]|[ '’.-])+", found[0]) else ""

    def _is_name(self, phrase: str) -> bool:
        """A capital that only opens a sentence makes no name of an ordinary word."""
        parts = [word for word in phrase.split() if word not in STOP_WORDS]
        opens = any(each.startswith(phrase) for each in sentences(self.premise))
        ordinary = opens and len(parts) == 1 and lexicon.is_listed(fold(phrase))
        return all(word[0].isupper() for word in parts) and not ordinary


def _head(phrase: str) -> str:
    return (words(phrase.split(" of ")[0]) or ("",))[-1]


def _is(phrase: str, kind: str) -> bool:
    classes = lexicon.entry(singular(_head(phrase))).noun
    return classes.get(kind, 0) >= 4


def _is_one_person(phrase: str) -> bool:
    """A village and a crew are people too, by the dictionary."""
    head = _head(phrase)
    return singular(head) == head and not {"place", "group"} & lexicon.entry(head).noun.keys() and _is(head, "person")


def _could_be_carried(phrase: str) -> bool:
    if found := matter.of_name(phrase):
        return found.size < matter.LARGE and found.material != "flesh"
    return _head(phrase) not in ("something", "thing") and not any(
        _is(phrase, kind) for kind in ("person", "creature", "place")
    )
