"""Completes a half-typed line from the verbs and what the character perceives."""

import re

from tui_rpg.english import fold
from tui_rpg.parser.clauses.forms import Forms, Literal
from tui_rpg.parser.nouns.index import FITS
from tui_rpg.parser.words.tokens import tokenize, words_of
from tui_rpg.perception.views import View

_MOST = 12
_LONGEST = 200
_CLAUSE = re.compile(r"(?:.*(?:[.;]|\bthen\b))?\s*", re.DOTALL)


def completions(text: str, view: View, forms: Forms) -> tuple[str, ...]:
    opening = _CLAUSE.match(text[:_LONGEST])
    start = opening.end() if opening else 0
    if len(text) > _LONGEST or not text[start:]:
        return ()
    found: list[tuple[int, str]] = []
    # Any word may be where the unfinished part begins, since a name can be several words long.
    for at in (start, *(gap.end() + start for gap in re.finditer(r"\s+", text[start:]))):
        begun = fold(text[at:])
        before = tuple(word for word in words_of(tokenize(text[start:at])) if word != "the")
        options = _after(before, view, forms) if before else _verbs(view, forms) if at == start else []
        found += [(rank, text + option[len(begun) :]) for rank, option in options if _extends(option, begun)]
    return tuple(dict.fromkeys(line for _, line in sorted(found, key=lambda pair: pair[0])))[:_MOST]


def _extends(option: str, begun: str) -> bool:
    return len(option) > len(begun) and fold(option).startswith(begun)


def _verbs(view: View, forms: Forms) -> list[tuple[int, str]]:
    return [*((0, way.id) for way in view.exits), *((rank, word) for word, rank in forms.verbs.items())]


def _after(words: tuple[str, ...], view: View, forms: Forms) -> list[tuple[int, str]]:
    """What could come next: names that suit the verb, then the verb's own small words, then any other name."""
    ranked: list[tuple[int, str]] = []
    names = {word for entity in view for name in (entity.name, *entity.aliases) for word in fold(name).split()}
    for fit in forms.fits(words):
        slots = [words[span.start : span.end] for span in fit.spans if span.slot != "TEXT"]
        if not fit.lacking or not all(names.issuperset(slot) or slot == ("it",) for slot in slots):
            continue
        grammar = fit.form.grammar
        if fit.link:
            ranked += [(2, fit.link[0])] if len(fit.link) == 1 else []
        elif fit.lacking == "WAY":
            ranked += [(0, way.id) for way in view.exits]
        elif fit.lacking == "PLACE":
            ranked += [(0, known.name) for known in view.known if known.kind == "room" and known.id != view.room.id]
        elif fit.lacking != "SUM" and (fit.lacking != "TEXT" or len(fit.spans) > 0):
            parts = fit.form.parts
            link = parts[parts.index(fit.lacking) - 1]
            if slots and (not isinstance(link, Literal) or link.optional):
                continue
            suits = FITS[grammar.second if fit.lacking == "SECOND" else "any" if slots else grammar.target]
            for entity in view.entities:
                rank = 0 if suits(entity) else 3
                ranked += [(rank, entity.name), (rank + 1, entity.name.split()[-1])]
                ranked += [(rank + 1, alias) for alias in entity.aliases]
    return ranked
