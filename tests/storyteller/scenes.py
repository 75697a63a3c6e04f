"""A kitchen to tell stories in, and a model that says what it is told to."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from threading import Event
from typing import Any

from tui_rpg.llm.backend import Answer, Request
from tui_rpg.perception.cues import NarrationCue, ReactionCue, ToolOffer
from tui_rpg.perception.views import EntityView, Kind, View
from tui_rpg.settings import Settings

EVERY_JOB = Settings(jobs="all")


def thing(name: str, kind: Kind = "item", **fields: Any) -> EntityView:
    fields = {"holder": "kitchen", "portable": kind == "item", **fields}
    return EntityView(name.replace(" ", "_"), kind, name, f"the {name}", f"a {name}", **fields)


KITCHEN = thing(
    "kitchen",
    "room",
    description="A cramped kitchen with a soot-black ceiling. An oak door leads north and steps go down to the cellar.",
    traits=("soot-black ceiling", "smell of peat"),
)
LAMP = thing(
    "oil lamp", aliases=("lantern",), traits=("smells of whale oil",), lit=False, holder="player", carried=True
)
DOOR = thing("oak door", "door", open=False, locked=True, traits=("iron studs",))
BOX = thing("tin box", "container", open=True, portable=True, traits=("rusty corners", "cold", "faded paint"))
APPLE = thing("red apple", holder="wooden_table", edible=True, traits=("waxy skin",))
TOM = EntityView("tom", "actor", "Tom", "Tom", "Tom", ("keeper",), "he", holder="kitchen", alive=True)
VIEW = View(
    KITCHEN,
    EntityView("player", "actor", "Alice", "yourself", "yourself", pronoun="they"),
    "bright",
    "quiet",
    (
        *(LAMP, DOOR, BOX, APPLE, TOM),
        thing("wooden table", "surface", description="Scarred pine."),
        thing("brass key", holder="wooden_table"),
        thing("button", holder="tin_box"),
    ),
    (thing("north", "exit", direction="north"), thing("down", "exit", direction="down")),
    (),
)


def did(verb: str, deed: str, outcome: str, subject: EntityView, *, success: bool = True) -> NarrationCue:
    return NarrationCue(verb, success, deed, outcome, outcome, (subject,), VIEW, 0, 7)


TAKE_LAMP = did("take", "took the oil lamp", "You take the oil lamp.", LAMP)
OPEN_BOX = did("open", "opened the tin box", "You open the tin box, revealing a button.", BOX)
TRY_DOOR = did("open", "tried to open the oak door", "The oak door is locked.", DOOR, success=False)
SEE_APPLE = did("examine", "examined the red apple", "You see nothing special about the red apple.", APPLE)
ARRIVE = did("go", "went up to the Kitchen", KITCHEN.description, KITCHEN)

REMEMBER = ToolOffer("remember", "NPC_memorize", "remember this", takes_text=True)
SOUR = ToolOffer("attitude:-1", "shift_attitude", "think worse of them")
REMARK = ReactionCue(
    id="tom",
    role="npc",
    name="Tom",
    persona="A retired lighthouse keeper of few words.",
    attitude="neutral",
    player="Alice",
    batch=('said "Hello!"', "took the oil lamp"),
    memories=(),
    act="remark",
    heard="",
    line="",
    exchanges=(),
    goal="",
    offers=(),
    view=VIEW,
    seed=7,
)
DEFLECT = replace(REMARK, act="deflect", batch=("asked Tom about the wizard",), heard="the wizard", line="Tom shrugs.")


class Scripted:
    """Gives its answers in turn, a word at a time, and then silence. Like some servers, it ignores the lead."""

    name = "scripted"

    def __init__(self, *answers: str | Exception, embedded: bool = False, finished: bool = True) -> None:
        self.embedded = embedded
        self.requests: list[Request] = []
        self.warmed: list[Request] = []
        self.written = ""
        self._answers = list(answers)
        self._finished = finished

    def warm(self, requests: Sequence[Request], cancel: Event) -> None:
        self.warmed += requests

    def generate(self, request: Request, cancel: Event, on_text: Callable[[str], bool] | None = None) -> Answer:
        self.requests.append(request)
        answer = self._answers.pop(0) if self._answers else ""
        if isinstance(answer, Exception):
            raise answer
        self.written = ""
        for piece in re.findall(r"\s*\S+|\s+", answer):
            self.written += piece
            if cancel.is_set() or (on_text and not on_text(piece)):
                return Answer(self.written, finished=False)
        return Answer(answer, finished=self._finished)

    def close(self) -> None:
        self._answers.clear()
