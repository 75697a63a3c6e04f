"""What an author may say of a thing for the referee: what it is like, and what it yields to."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from tui_rpg.world.fields import Definition, Listed, Many, Number, lower
from tui_rpg.world.script import Condition, Effects, Text

Size = Literal["tiny", "small", "medium", "large", "huge"]
Weight = Literal["light", "heavy", "immense"]
Material = Literal[
    "wood", "metal", "stone", "glass", "pottery", "plastic", "cloth", "leather", "rope", "paper", "plant", "food",
    "earth", "liquid", "flesh",
]  # fmt: skip
Approach = Literal[
    "force", "cutting", "fire", "water", "digging", "reach", "squeezing", "covering", "jamming", "distraction",
    "disguise", "performance", "pretence",
]  # fmt: skip
OPENING = ("force", "cutting", "fire", "water", "digging")
"""The approaches that open a door or a container."""


class Properties(Definition):
    """Whatever is left out is guessed from the thing's name."""

    size: Annotated[Size, BeforeValidator(lower)] | None = None
    """As a key, a book, a chair, a cart or a house."""
    weight: Annotated[Weight, BeforeValidator(lower)] | None = None
    """One person lifts what is `light`, can shift what is `heavy`, and can't move what is `immense`."""
    material: Annotated[Material, BeforeValidator(lower)] | None = None
    fixed: bool | None = None
    flammable: bool | None = None
    sharp: bool | None = None
    long: bool | None = None
    flexible: bool | None = None
    hollow: bool | None = None
    flame: bool | None = None
    """It can set things alight. One that `provides_light` must be lit."""


class Yielding(Listed):
    """A kind of approach that overcomes an obstacle. The referee finds the ways: `force` is prying, ramming..."""

    ANSWERS_TO = ("to", "if")

    to: Many[Annotated[Approach, BeforeValidator(lower)]]
    if_: Condition | None = Field(None, alias="if")
    difficulty: Number = 8
    """Of the roll. At 0 there is none."""
    sure: bool = False
    """A miss succeeds at a cost, so the story can depend on it."""
    tool: Annotated[Literal["any", "long", "sharp", "heavy"], BeforeValidator(lower)] | None = None
    """Bare hands won't do."""
    narrate: Text = ()
    """Follows the referee's account of the attempt, in place of its account of the result."""
    do: Effects = ()
    """Run once. A door or a container is opened as well, and someone distracted looks away."""
    miss: Text = ()
