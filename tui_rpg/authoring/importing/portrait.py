"""Draws a persona and a description from a card's prose or lists of attributes.

A persona reaches the model, so only what describes the character is kept, and nothing that gives an order.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tui_rpg.authoring.importing.cards import USER, Pronoun
from tui_rpg.authoring.importing.prose import Omissions, cut, one_line, stopped
from tui_rpg.english import capital, sentences, words
from tui_rpg.storyteller.truth import tagging
from tui_rpg.storyteller.truth.lexicon import wordset

_PERSONA, _DESCRIPTION, _MOST_TRAITS = 300, 500, 8
_CALLED = re.compile(r"\b(\w[\w ]{0,30})\( *(\"[^()\n]*+)\)")
"""`Mind("shy" + "kind")`, as the W++ style has it."""
_ATTRIBUTE = re.compile(r"(?:[\w ]{1,60}['’]s )?(\w[\w ]{0,30}) ?[=:] *(.+)")
_MANNER = wordset("personality persona mind traits temperament")
_LOOKS = wordset("appearance body looks features clothes clothing outfit")
_FILING = wordset("character name genre tags scenario")
_MACHINERY = re.compile(
    r"\b(role-?play\w*|system prompt|language model|(previous|prior|above|these) instructions|"
    r"((stay|remain)s? in|breaks?|out of) character|ooc|nsfw|(speak|write|act|talk)s? for \{\{user)\b",
    re.IGNORECASE,
)
_ORDERING = wordset("you your yourself must should shall")
_MUTE = re.compile(
    r"\b(can ?not|can['’]t|unable to|does not|doesn['’]t)( and will not)? (talk|speak)\b(?! (of|about|much))"
)
_PRONOUNS: dict[Pronoun, frozenset[str]] = {
    "he": wordset("he him his himself male"),
    "she": wordset("she her hers herself female"),
    "it": wordset("its itself"),
}


class Portrait(NamedTuple):
    persona: str
    description: str


def portrait(names: Sequence[str], description: str, personality: str, omitted: Omissions) -> Portrait:
    """`names` are the character's, the usual one first."""
    named = re.compile(rf"^({'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})(?!\w)")
    manner: list[str] = []
    looks: list[str] = []
    prose: list[str] = []
    for text, plain in ((personality, manner), (description, prose)):
        for label, sentence in _statements(names[0], text):
            if label & _FILING:
                continue
            if _gives_orders(named.sub("she", sentence)):  # a name such as Mark would read as a verb
                omitted["instruction(s) in its description"] += 1
            else:
                (manner if label & _MANNER else looks if label & _LOOKS else plain).append(stopped(sentence))
    traits = [", ".join(capital(each).split(", ")[:_MOST_TRAITS]) for each in manner]
    persona = " ".join(dict.fromkeys((*map(stopped, traits), *prose)))
    seen = " ".join(dict.fromkeys((*map(capital, looks), *(each for each in prose if USER not in each))))
    omitted["the later part of its description"] += len(seen) > _DESCRIPTION
    return Portrait(cut(persona, _PERSONA), cut(seen, _DESCRIPTION))


def _statements(name: str, text: str) -> Iterator[tuple[frozenset[str], str]]:
    """Each sentence or attribute, with the words of its label if that is one that means something here."""
    text, called = _CALLED.subn(lambda found: f"\n[{found[1]}: {found[2]}]\n", text)
    for line in map(one_line, text.splitlines()):
        listing = line.startswith("[") and line.endswith("]")
        for part in line[1:-1].split(";") if listing else [line] if words(line) or not called else []:
            found = _ATTRIBUTE.fullmatch(part := part.strip().removeprefix("- ").removeprefix("* "))
            label = frozenset(words(found[1])[-1:] if found else ()) & (_MANNER | _LOOKS | _FILING)
            if found and (label or listing):
                values = ", ".join(filter(None, (each.strip(' "') for each in re.split("[,+]", found[2]))))
                part = values if label else f"{capital(found[1])}: {values}"
            for sentence in sentences(part):
                yield label, re.sub(rf"^You are {re.escape(name)},", lambda _: f"{name} is", sentence)


def is_prompt(text: str) -> bool:
    """It speaks of the chat itself, and so is no part of any story."""
    return bool(_MACHINERY.search(text))


def _gives_orders(sentence: str) -> bool:
    if is_prompt(sentence) or not _ORDERING.isdisjoint(words(sentence)):
        return True
    parsed = tagging.parse(sentence[:200])
    start = int(parsed.at(0).text in ("always", "never", "please", "only"))
    first, second = parsed.at(start), parsed.at(start + 1)
    return first.text == "do" or (first.tag == "V" and (bool(start) or second.tag not in ("STOP", "CONJ", "BE", "VS")))


def pronoun(text: str) -> Pronoun:
    said = Counter(words(text))
    counts = {each: sum(said[word] for word in forms) for each, forms in _PRONOUNS.items()}
    first, second, _ = sorted(counts, key=lambda each: -counts[each])
    return first if counts[first] > counts[second] and (first != "it" or counts[first] > 1) else "they"


def is_mute(description: str) -> bool:
    return bool(_MUTE.search(description))
