"""Faults of form: text that is not the story's voice, not English, or not new."""

import re

from tui_rpg.english import STOP_WORDS, sentences, stems, words
from tui_rpg.storyteller.truth.grounds import Grounds, vocabulary
from tui_rpg.storyteller.truth.lexicon import wordset
from tui_rpg.storyteller.truth.tagging import Sentence

_MARKUP = re.compile(r"[][{}<>*_#|=\\/`~^@$%&+]|^\W*\w+(?: \w+){0,2}:|:$|^[-(]|[^\x00-\u024f\u2010-\u2027]")
_BACKSTAGE = wordset(
    "ai assistant chatbot llm user prompt player npc narrator narration narrative narrate roleplay json token "
    "paragraph instruction guideline persona trait protagonist gameplay fictional scenario inventory "
    "description questmaker developer programmed output input"
)
_BACKSTAGE_PHRASES = re.compile(
    r"\b(?:language model|(?:this|the|a|text) (?:\w+ )?(?:game|story|scene|sentence|description|response|request)|"
    r"(?:the|your|in|out of|my) character|role play|here (?:is|are) (?:a|an|the|your|some)|the end$|to be continued|"
    r"(?:can|may|to) (?:i )?assist|i apologi[sz]e|"
    r"(?:not|unable to) (?:assist|comply|continue|provide|generate|fulfill?))\b"
)
_FIRST_PERSON = wordset("i me my mine we us our myself")
_LONGEST = 45


def _content(text: str) -> set[str]:
    return set(stems(text)) - STOP_WORDS


def _runs(text: str, length: int) -> list[tuple[str, ...]]:
    every = words(text)
    return [every[start : start + length] for start in range(len(every) - length + 1)]


def out_of_character(sentence: Sentence, grounds: Grounds) -> str:
    if found := _MARKUP.search(sentence.text):
        return f"markup or a field name: {found[0]}"
    if word := sentence.has(_BACKSTAGE - grounds.given):
        return f"out of character: {word}"
    found = _BACKSTAGE_PHRASES.search(" ".join(word.text for word in sentence.words if word.tag != "STOP"))
    if found and found[0].split()[-1] not in grounds.given - STOP_WORDS:
        return f"out of character: {found[0]}"
    if grounds.mode == "narration":
        if word := sentence.has(_FIRST_PERSON - vocabulary(grounds.sent)):
            return f"out of character: {word}"
        if "?" in sentence.text:
            return "out of character: a question"
    quoted = re.findall(r"""["“]([^"”]*)|(?:^|\s)['‘](\w[^'’]*)""", sentence.text)
    for quotation in (" ".join(words("".join(groups))) for groups in quoted):
        if not any(quotation in " ".join(words(text)) for text in (*grounds.texts, *grounds.hearsay)):
            return "speaks for someone"
    return ""


def not_english(sentence: Sentence, grounds: Grounds) -> str:
    spoken = [word for word in sentence.words if word.tag != "STOP"]
    if not (3 if grounds.mode == "narration" and spoken and spoken[-1].tag != "VS" else 1) <= len(spoken) <= _LONGEST:
        return "not a sentence"
    if sentence.text[0].islower() or spoken[-1].text in ("a", "an", "the", "and", "or", "but", "your"):
        return "not a sentence"
    for word in spoken:
        if not word.english and word.text not in grounds.given | grounds.rumoured:
            return f"{'invents a name' if word.capital else 'not English'}: {word.text}"
    return ""


def repetition(sentence: Sentence, grounds: Grounds) -> str:
    own, every = _content(sentence.text), words(sentence.text)
    triples = _runs(sentence.text, 3)
    if len(set(triples)) < len(triples) or any(len(set(run)) == 1 for run in triples):
        return "repeats itself"
    for earlier in grounds.said:
        if every == words(earlier) or (len(own) > 1 and len(own & _content(earlier)) >= 0.8 * len(own)):
            return "repeats what was said"
    for example in grounds.examples:
        borrowed = (own & _content(example)) - grounds.given
        # There are only so many ways to decline.
        whole = len(own) > 2 and grounds.act not in ("deflect", "refuse") and every in map(words, sentences(example))
        if whole or len(borrowed) >= max(4 if grounds.act else 3, 0.6 * len(own)):
            return "copies an example"
    return ""
