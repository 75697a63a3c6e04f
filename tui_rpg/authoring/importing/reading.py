"""Reads a file into a Card or a Lorebook."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tui_rpg.authoring.importing import formats, portrait, prose
from tui_rpg.authoring.importing.cards import CHAR, USER, Card, Lore, Lorebook, SampleDialogue
from tui_rpg.authoring.importing.formats import BookFields, CardFields, EntryFields
from tui_rpg.authoring.importing.prose import Omissions, one_line
from tui_rpg.authoring.importing.unpacking import unpack
from tui_rpg.english import STOP_WORDS, stems, words
from tui_rpg.errors import Unusable

MAX_NAME = 100
MAX_LINES = 200
"""Greetings, and exchanges, that are kept."""
_MOST_KEYS, _LONGEST_KEY = 20, 100
_PATTERN = re.compile(r"/(.+)/[a-z]*")
_SETTING = re.compile(r": *(true|false) *$", re.MULTILINE)
_SWITCHED_OFF = re.compile(r"^@@dont_activate\b", re.MULTILINE)


def read(path: Path) -> Card | Lorebook:
    """Raises Unusable, naming the file and the cause."""
    data = unpack(path)
    data = {"entries": data} if isinstance(data, list) else data
    if not isinstance(data, dict):
        raise _foreign(path)
    spec, omitted = str(data.get("spec", "")), Omissions()
    if spec.startswith(("chara_card", "lorebook")) and not isinstance(data.get("data"), dict):
        raise Unusable(f"{path}: it says that it is a {spec[:20]}, but it has no `data`")
    if isinstance(data.get("data"), dict):
        data = data["data"]
    try:
        if "entries" in data and not spec.startswith("chara_card"):
            return _lorebook(BookFields.model_validate(data), path, omitted)
        if not (spec.startswith("chara_card") or formats.CARD_KEYS.intersection(data)):
            raise _foreign(path)
        omitted.update(dict.fromkeys(_unused(data), 1))
        return _card(CardFields.model_validate(data), path, omitted)
    except ValidationError as error:
        raise Unusable(f"{path}: {_fault(error)}") from error


def _foreign(path: Path) -> Unusable:
    return Unusable(f"{path}: this JSON is neither a character card nor a lorebook")


def _fault(error: ValidationError) -> str:
    first = error.errors(include_url=False)[0]
    causes = {
        "string_too_long": f"is longer than the limit of {formats.MAX_FIELD:,} characters",
        "too_long": f"has more than the limit of {formats.MAX_ENTRIES:,} entries",
        "string_type": "should be text",
        "tuple_type": "should be a list",
        "model_type": "should be an object with keys",
    }
    return f"`{'.'.join(map(str, first['loc']))}` {causes.get(first['type'], 'should be true or false')}"


def _unused(data: dict[str, Any], depth: int = 2) -> Iterator[str]:
    """Applications keep theirs under `extensions`, some within a key of their own."""
    for key, value in data.items():
        if key in formats.UNUSED and (value.get("prompt", value) if isinstance(value, dict) else value):
            yield formats.UNUSED[key]
        elif depth and isinstance(value, dict):
            yield from _unused(value, depth - 1)


def _label(text: str) -> str:
    return one_line(prose.tidied(text, Omissions()).replace(CHAR, "").replace(USER, ""))


def _card(fields: CardFields, path: Path, omitted: Omissions) -> Card:
    name, nickname = _label(fields.name), _label(fields.nickname)
    if not words(name):
        raise Unusable(f"{path}: the card has no `name` that could be typed; give it one")
    if max(len(name), len(nickname)) > MAX_NAME:
        raise Unusable(f"{path}: the character's name is longer than the limit of {MAX_NAME} characters")
    called = nickname or name
    short = re.split(r" the |,| \(| [-–—|] ", name)[0]
    names = tuple(dict.fromkeys(each for each in (called, name, short, name.split()[0]) if words(each)))

    def filled(text: str) -> str:
        return text.replace(CHAR, called)

    def spoken(text: str, sure: bool = False) -> tuple[str, list[SampleDialogue]]:
        rest, exchanges = prose.dialogue(prose.tidied(text, omitted), (*names, CHAR), omitted, sure)
        return filled(rest), [SampleDialogue(filled(each.heard), filled(each.reply)) for each in exchanges]

    description, exchanges = spoken(fields.description)
    personality, _ = spoken(fields.personality)
    unmarked, examples = spoken(fields.mes_example, sure=True)
    exchanges += examples or [SampleDialogue("", line) for line in _unattributed(unmarked, names, omitted)]
    openings = [prose.tidied(each, omitted) for each in (fields.first_mes, *fields.alternate_greetings)]
    openings = [filled(each.removeprefix(f"{CHAR}:")) for each in openings if each]
    greetings = [prose.speech(each, names) for each in openings]
    speaks = bool(exchanges or any(greetings)) or not portrait.is_mute(description)
    if speaks:
        omitted["the actions around speech"] += list(map(words, greetings)) != list(map(words, openings))
    else:
        greetings = list(map(prose.narration, openings))
    greetings = [prose.answer(each, omitted) for each in dict.fromkeys(greetings) if each]
    omitted[f"greetings and exchanges past the first {MAX_LINES}"] += max(len(greetings), len(exchanges)) > MAX_LINES
    drawn = portrait.portrait(names, description, personality, omitted)
    lore = _lore(fields.character_book, names, omitted)
    told = " ".join((description, personality, fields.first_mes, fields.mes_example))
    for line in (*greetings, *(each.reply for each in exchanges)) if speaks else ():
        told = told.replace(line, "", 1)  # whom they speak of is somebody else
    return Card(
        name=name,
        aliases=tuple(each for each in dict.fromkeys((called, short)) if each != name and words(each)),
        pronoun=portrait.pronoun(told),
        persona=drawn.persona,
        description=drawn.description,
        speaks=speaks,
        greetings=tuple(greetings[:MAX_LINES]),
        exchanges=tuple(dict.fromkeys(exchanges[:MAX_LINES])),
        lore=tuple(replace(each, text=filled(each.text), asks=tuple(map(filled, each.asks))) for each in lore),
        scenario=one_line(filled(prose.tidied(fields.scenario, Omissions()))),
        creator=_label(fields.creator)[:MAX_NAME],
        left_out=omitted.listed(),
    )


def _unattributed(examples: str, names: Collection[str], omitted: Omissions) -> list[str]:
    """Examples with no speakers marked are the character's own lines."""
    lines = (prose.speech(line, names) for line in examples.splitlines() if not line.startswith("["))
    return [prose.answer(line, omitted) for line in lines if words(line) and not portrait.is_prompt(line)]


def _lorebook(fields: BookFields, path: Path, omitted: Omissions) -> Lorebook:
    if not any(each.content for each in fields.entries):
        raise Unusable(f"{path}: this is no character card, and it has no entries of lore")
    if not (entries := _lore(fields, (), omitted)):
        raise Unusable(f"{path}: none of its lore can be asked about: it has {', '.join(omitted.listed())}")
    return Lorebook((_label(fields.name) or _label(path.name).partition(".")[0])[:MAX_NAME], entries, omitted.listed())


def _lore(book: BookFields, names: Collection[str], omitted: Omissions) -> tuple[Lore, ...]:
    entries = list(dict.fromkeys(filter(None, (_entry(each, names, omitted) for each in book.entries))))
    # A key that is another entry's title would answer in its place.
    titles = {stems(each.title) for each in entries}
    own = (
        [key for key in each.keys if stems(key) == stems(each.title) or stems(key) not in titles] for each in entries
    )
    return tuple(replace(each, keys=tuple(keys) or each.keys) for each, keys in zip(entries, own, strict=True))


def _entry(fields: EntryFields, names: Collection[str], omitted: Omissions) -> Lore | None:
    if fields.disable or not fields.enabled or _SWITCHED_OFF.search(fields.content):
        omitted["piece(s) of lore switched off"] += 1
        return None
    rest, exchanges = prose.dialogue(prose.tidied(fields.content, omitted), (*names, CHAR), omitted)
    if portrait.is_prompt(rest) or len(_SETTING.findall(rest)) > 2:
        omitted["piece(s) of lore written as instructions or settings"] += 1
        return None
    lines = [
        prose.stopped(line.removeprefix("[").removesuffix("]") if line[0] == "[" else line) for line in _rows(rest)
    ]
    text = " ".join((*lines, *(each.reply for each in exchanges)))
    title = _label(fields.title)
    title = title if len(title) <= _LONGEST_KEY else ""
    phrases = (one_line(each).lower() for each in (title, *_keys(fields, omitted)))
    keys = tuple(dict.fromkeys(each for each in phrases if not STOP_WORDS.issuperset(words(each))))[:_MOST_KEYS]
    if not (keys and words(text)):
        omitted["piece(s) of lore with no keyword or no text"] += 1
        return None
    asks = tuple(each.heard for each in exchanges if each.heard)
    return Lore(title if words(title) else keys[0], keys, prose.answer(text, omitted), asks)


def _rows(text: str) -> list[str]:
    return list(filter(None, map(one_line, text.splitlines())))


def _keys(fields: EntryFields, omitted: Omissions) -> Iterator[str]:
    """A pattern is never run. One that only lists words gives those."""
    for key in map(_label, fields.keys[: 5 * _MOST_KEYS]):
        if len(key) > _LONGEST_KEY:
            continue
        if not ((slashed := _PATTERN.fullmatch(key)) or fields.use_regex):
            yield key
        elif re.fullmatch(r"[\w '’|-]+", plain := re.sub(r"\\b|^\((\?:)?|\)$", "", slashed[1] if slashed else key)):
            yield from plain.split("|")
        else:
            omitted["keyword(s) written as a pattern"] += 1
