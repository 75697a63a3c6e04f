"""Makes an adventure, proves it, and only then writes it where it was asked for."""

import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from tui_rpg.authoring import schema
from tui_rpg.authoring.checker import check_world
from tui_rpg.authoring.generating.draft import Length, WorldDraft
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.hiding_places import open_hiding_places
from tui_rpg.authoring.generating.parts import Kit, KitPart
from tui_rpg.authoring.generating.plots import Kind, plot
from tui_rpg.authoring.generating.stock import Misfit
from tui_rpg.authoring.new_files import as_yaml, write_all
from tui_rpg.english import slug

_FILES = {
    "places.yaml": ("rooms", "things"),
    "people.yaml": ("npcs", "banks", "owners", "questmakers"),
    "story.yaml": ("facts", "quests", "events", "clocks", "rules", "hints", "endings", "epilogue"),
    "walkthroughs.yaml": ("walkthroughs",),
}
"""The rest goes in world.yaml."""


@dataclass(frozen=True)
class Design:
    """All that decides an adventure."""

    kit: Kit
    kind: Kind
    seed: int
    length: Length = "standard"
    premise: str = ""
    favoured: Sequence[KitPart] = ()
    finish: Callable[[WorldDraft, Data], None] = lambda draft, data: None
    """A last change to the finished data."""


@dataclass(frozen=True)
class Adventure:
    data: Data
    files: dict[str, str]
    solution: tuple[str, ...]


def drafted(design: Design, deal: int = 0) -> Adventure:
    """Unproved. Raises Misfit."""
    rng = Random(f"{design.kit.title}/{design.kind}/{design.seed}/{deal}")
    draft = WorldDraft(design.kit, rng, design.length, design.premise, design.favoured)
    plot(design.kind)(draft)
    open_hiding_places(draft)
    data = draft.finished()
    design.finish(draft, data)
    data = {"format": 1, "id": f"{slug(data['title'])[:50] or design.kind}_{design.seed}"} | data
    return Adventure(data, _files(data, design), draft.solution)


def _files(data: Data, design: Design) -> dict[str, str]:
    elsewhere = {section for sections in _FILES.values() for section in sections}
    made = f"Made by `tui-rpg generate`: {design.kind}, {design.length}, seed {design.seed}, {design.kit.title} kit."
    notes = [
        f"yaml-language-server: $schema={schema.FILE}",
        made,
        "Edit it as you like. The other files hold spoilers.",
    ]
    notes += [f"Premise: {design.premise}"] * bool(design.premise)
    files = {"world.yaml": as_yaml({key: value for key, value in data.items() if key not in elsewhere}, notes)}
    for name, sections in _FILES.items():
        files[name] = as_yaml({section: data[section] for section in sections if section in data}, notes[:1])
    return files | {schema.FILE: schema.bundled().read_text("utf-8")}


def prove(adventure: Adventure) -> None:
    """Raises Misfit unless it passes `check` with no warning, which replays its walkthroughs."""
    with tempfile.TemporaryDirectory() as folder:
        write_all(Path(folder), adventure.files)
        if problems := check_world(folder, hasty=True).problems:
            raise Misfit("\n".join(str(each).replace(folder, "").lstrip("/\\") for each in problems))
