"""The kinds of value in a world file, and the short ways to write them.

The YAML reader hands over every scalar as text, and each field decides what it means. So `name: 007` is a
name, `open: yes` is true, and `on` is a word.
"""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)
from rapidfuzz import fuzz, process

from tui_rpg.english import clean
from tui_rpg.world.directions import DIRECTIONS, direction

PLAYER = "player"
NOWHERE = "nowhere"
ANY = "any"
T = TypeVar("T")


class Definition(BaseModel):
    """A mapping in a world file. Unknown keys are mistakes, and a key with no value is as good as absent."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_empty(cls, data: Any) -> Any:
        if isinstance(data, dict):
            keys = cls.keys()
            return {key: value for key, value in data.items() if value is not None or key not in keys}
        return data

    @classmethod
    def keys(cls) -> frozenset[str]:
        if cls not in _KEYS:
            _KEYS[cls] = frozenset(field.alias or name for name, field in cls.model_fields.items())
        return _KEYS[cls]


_KEYS: dict[type, frozenset[str]] = {}


def listed(value: object) -> object:
    """One value stands for a list of one."""
    return value if isinstance(value, list | tuple) else [value]


def shorthand(key: str) -> Callable[[object], object]:
    """A bare value stands for a mapping with that one key."""
    return lambda value: value if isinstance(value, dict) else {key: value}


def suggestion(word: str, known: Any) -> str:
    match = process.extractOne(word, known, scorer=fuzz.ratio, processor=str.lower, score_cutoff=60)
    return f"; did you mean {match[0]!r}?" if match else ""


def _reference(*sections: str, also: tuple[str, ...] = ()) -> AfterValidator:
    """Checks an id against the sections' ids, which the loader gathers beforehand."""

    def check(value: str, info: ValidationInfo) -> str:
        ids: Mapping[str, frozenset[str]] | None = info.context
        if ids is None or value in also or any(value in ids[section] for section in sections):
            return value
        known = sorted(each for section in sections for each in ids[section])
        raise ValueError(f"there is no {value!r} in {' or '.join(sections)}{suggestion(value, [*known, *also])}")

    return AfterValidator(check)


def _prose(value: str) -> str:
    if value.startswith(("- if:", "- text:")):
        raise ValueError("this list of passages would be shown as it is written; remove the > or | above it")
    return clean(value).strip()


def _name(value: str) -> str:
    if not (name := " ".join(clean(value).split())):
        raise ValueError("it can't be empty")
    return name


def _id(value: str) -> str:
    if not re.fullmatch(r"[\w][\w .'-]*", value):
        raise ValueError(f"{value!r} can't be an id; use letters, digits and underscores")
    return value


def _direction(value: str) -> str:
    if found := direction(value):
        return found
    raise ValueError(
        f"{value!r} is not a direction{suggestion(value, DIRECTIONS) or '; use one of ' + ', '.join(DIRECTIONS)}"
    )


def lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _value(value: object) -> int | str:
    if isinstance(value, list | dict) or value is None:
        raise ValueError("write a number, a word, true or false")
    word = str(value).strip()
    if word.lower() in ("true", "yes", "false", "no"):
        return int(word.lower() in ("true", "yes"))
    return int(word) if re.fullmatch(r"[-+]?[0-9]{1,9}", word) else clean(word)


@dataclass(frozen=True)
class Match:
    """A test of a value: `3` (exactly), `3+` or `3..` (at least), `..3` (at most), `2..5`, or a word."""

    equals: int | str | None = None
    low: int | None = None
    high: int | None = None

    def accepts(self, value: int | str) -> bool:
        if self.equals is not None:
            return value == self.equals
        return (
            isinstance(value, int)
            and (self.low is None or value >= self.low)
            and (self.high is None or value <= self.high)
        )


def _match(value: object) -> Match:
    plain = _value(value)
    if isinstance(plain, str):
        found = re.fullmatch(r"(-?[0-9]{1,9})?\s*\.\.\s*(-?[0-9]{1,9})?", re.sub(r"\+$", "..", plain))
        if found and any(found.groups()):
            low, high = (int(bound) if bound else None for bound in found.groups())
            return Match(low=low, high=high)
        if re.match(r"[<>=!]", plain):
            raise ValueError(f"{plain!r} is not a test; write 3, 3+ (at least), ..3 (at most) or 2..5")
    return Match(equals=plain)


def _range(value: object) -> Match:
    if isinstance((match := _match(value)).equals, str):
        raise ValueError(f"{value!r} is not a test of a number; write 3, 3+ (at least), ..3 (at most) or 2..5")
    return match


Many = Annotated[tuple[T, ...], BeforeValidator(listed)]
Prose = Annotated[str, AfterValidator(_prose)]
Name = Annotated[str, Field(max_length=200), AfterValidator(_name)]
Id = Annotated[str, Field(max_length=100), AfterValidator(_id)]
Direction = Annotated[str, AfterValidator(_direction)]
Number = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Positive = Annotated[int, Field(ge=1, le=1_000_000)]
Value = Annotated[int | str, PlainValidator(_value, json_schema_input_type=int | str | bool)]
Test = Annotated[Match, PlainValidator(_match, json_schema_input_type=int | str | bool)]
Range = Annotated[Match, PlainValidator(_range, json_schema_input_type=int | str)]


class Listed(Definition):
    """An entry of a list that the state keeps a record of. Its id doesn't depend on its place in the list."""

    ANSWERS_TO: ClassVar[tuple[str, ...]] = ()
    """The keys that an id is made from. They are part of the save format."""

    id: Id = ""
    """Left out, it is made from what the entry answers to."""


def _with_ids(value: object, validate: ValidatorFunctionWrapHandler) -> tuple[Listed, ...]:
    entries: list[Listed] = list(validate(value))
    taken: set[str] = set()
    for id in filter(None, (entry.id for entry in entries)):
        if id in taken:
            raise ValueError(f"two of these have the id {id!r}; choose another")
        taken.add(id)
    alike: Counter[str] = Counter()
    for place, written in enumerate(value if isinstance(value, list | tuple) else [value]):
        if not (entry := entries[place]).id:
            trigger = [written.get(key) for key in entry.ANSWERS_TO] if isinstance(written, dict) else written
            id = "~" + hashlib.blake2b(json.dumps(trigger, default=str).encode(), digest_size=4).hexdigest()
            alike[id] += 1
            entries[place] = entry.model_copy(update={"id": id if alike[id] == 1 else f"{id}.{alike[id]}"})
    return tuple(entries)


Identified = Annotated[Many[T], WrapValidator(_with_ids)]


RoomId = Annotated[str, _reference("rooms")]
ThingId = Annotated[str, _reference("things")]
NpcId = Annotated[str, _reference("npcs")]
OwnerId = Annotated[str, _reference("owners")]
FactId = Annotated[str, _reference("facts")]
QuestId = Annotated[str, _reference("quests")]
EventId = Annotated[str, _reference("events")]
ClockId = Annotated[str, _reference("clocks")]
EndingId = Annotated[str, _reference("endings")]
StatId = Annotated[str, _reference("stats")]
QuestmakerId = Annotated[str, _reference("questmakers")]
QuestOwnerId = Annotated[str, _reference("quest_owners")]
BodyId = Annotated[str, _reference("things", "npcs")]
TargetId = Annotated[str, _reference("things", "npcs", "rooms", also=(ANY, PLAYER, *DIRECTIONS))]
ActorId = Annotated[str, _reference("npcs", also=(ANY, PLAYER))]
MovableId = Annotated[str, _reference("things", "npcs", also=(PLAYER,))]
HolderId = Annotated[str, _reference("rooms", "things", "npcs", also=(PLAYER, NOWHERE))]
PlaceId = Annotated[str, _reference("rooms", also=(NOWHERE,))]
PossessorId = Annotated[str, _reference("npcs", "owners")]
PowerId = Annotated[str, _reference("owners", "questmakers", "quest_owners")]
MindId = Annotated[str, _reference("npcs", "owners", "questmakers", "quest_owners")]
EntityId = Annotated[str, _reference("rooms", "things", "npcs", "owners", also=(PLAYER,))]
StatefulId = Annotated[str, _reference("things", "npcs", "rooms")]
