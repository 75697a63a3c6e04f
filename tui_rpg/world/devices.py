"""Switches, dials, keypads and vehicles."""

import re
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from tui_rpg.english import fold
from tui_rpg.world.fields import Definition, Many, Name, RoomId, ThingId, lower, shorthand, suggestion
from tui_rpg.world.script import Condition, Effects, Text

MAX_SETTINGS = 1000


class Device(Definition):
    if_: Condition | None = Field(None, alias="if")
    """Needed for it to work."""
    blocked: Text = ()
    """Shown when it doesn't."""


class Switch(Device):
    """`switch: true` takes these defaults. Its position is the thing's state."""

    starts: Annotated[Literal["off", "on"], BeforeValidator(lower)] = "off"
    on: Effects = ()
    """Run each time that it is switched on."""
    off: Effects = ()

    @property
    def settings(self) -> tuple[str, ...]:
        return ("off", "on")

    @property
    def first(self) -> str:
        return self.starts

    @property
    def at(self) -> dict[str, Effects]:
        return {"on": self.on, "off": self.off}


def _numbered(value: object) -> object:
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*\.\.\s*([0-9]{1,9})\s*", value) if isinstance(value, str) else None
    if not found:
        return value
    numbers = range(int(found[1]), int(found[2]) + 1)
    if len(numbers) > MAX_SETTINGS:
        raise ValueError(f"a dial has at most {MAX_SETTINGS:,} settings")
    return [str(number) for number in numbers]


class Dial(Device):
    """A list or a range stands for its `settings`. Its setting is the thing's state."""

    settings: Annotated[Many[Name], BeforeValidator(_numbered)]
    """Names, or a range of numbers: `0..99`. They are public."""
    starts: Name | None = None
    """The first, unless given."""
    at: dict[Name, Effects] = {}
    """Run each time that it is turned to this setting."""

    @model_validator(mode="after")
    def _has_its_settings(self) -> Self:
        if len(set(map(fold, self.settings))) < max(2, len(self.settings)):
            raise ValueError("a dial needs two or more settings, all different: `[low, high]` or `0..9`")
        if "normal" in self.settings and self.first != "normal":
            raise ValueError("`normal` is the state that a thing starts in; add `starts: normal`, or rename it")
        for name in (self.first, *self.at):
            if name not in self.settings:
                raise ValueError(f"{name!r} is not one of its settings{suggestion(name, self.settings)}")
        return self

    @property
    def first(self) -> str:
        return self.starts or self.settings[0]


class Keypad(Device):
    """A bare code stands for its `code`."""

    code: Name
    """Digits, a word, or a variable: `{vars.pin}`. The character must have heard or read it."""
    guessable: bool = False
    """It works even if the character never came across it, as a code that is worked out should."""
    opens: Many[ThingId] = ()
    """Doors and containers that the right code unlocks and opens."""
    do: Effects = ()
    """Run each time that the right code is typed."""
    wrong: Effects = ()
    """Run for any other code."""


def code_variable(code: str) -> str | None:
    found = re.fullmatch(r"\{vars\.([^{}]+)\}", code)
    return found[1] if found else None


class Landing(Device):
    """A name or a list of names stands for `called`."""

    called: Many[Name] = ()
    """What its button or sign says, which is public. Without it, the character must know of the place."""
    shown_if: Condition | None = None
    """Until this holds the stop doesn't exist for the character."""
    do: Effects = ()
    """Run on each arrival of the vehicle."""


def _stop(value: object) -> object:
    return {} if value is None else shorthand("called")(value)


def _stops(value: object) -> object:
    plain = isinstance(value, list) and all(isinstance(each, str) for each in value)
    return {room: {} for room in value} if isinstance(value, list) and plain else value


Stops = dict[RoomId, Annotated[Landing, BeforeValidator(_stop, json_schema_input_type=Many[str] | Landing)]]


class Vehicle(Device):
    """Makes a room travel. Its exit to one of the stops leads to whichever it is at, and that stop is its state."""

    stops: Annotated[Stops, BeforeValidator(_stops, json_schema_input_type=list[str] | Stops), Field(min_length=2)]
    """Rooms: a list, or a mapping to their names. A lift's go from the bottom up."""
    travel: Text = ()
    """Shown on the way."""


class End(Definition):
    """Where an exit leads while a condition holds."""

    if_: Condition = Field(alias="if")
    to: RoomId
