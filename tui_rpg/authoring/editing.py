"""Writes a tuning back into a world's files."""

import json
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tui_rpg import paths
from tui_rpg.authoring import leaks, yaml_edit
from tui_rpg.authoring.outline import Outline
from tui_rpg.errors import Unusable
from tui_rpg.session.inspector import Tuning, tuning
from tui_rpg.textfile import decode, read_file, replace_files
from tui_rpg.world.loader import find_world, load_world, world_from_source
from tui_rpg.world.source import MAX_BYTES, Source, read_data, read_source, world_files
from tui_rpg.world.state import State

_Change = tuple[tuple[str, ...], str | list[str] | None]
_SECTIONS = ("npcs", "owners", "questmakers", "quest_owners")


class Editor:
    """Only what was changed is written, into the files as they are by then, so edits made elsewhere are kept."""

    def __init__(self, name: str | Path) -> None:
        self.path = find_world(name)
        if self.path.resolve().is_relative_to(paths.bundled("worlds").resolve()):
            own = self.path.resolve().relative_to(paths.bundled("worlds").resolve()).parts[:1]
            copy = f"tui-rpg new my_world --from {''.join(own)}"
            raise Unusable(f"{name}: a bundled world is read-only. Copy it with `{copy}`, and edit my_world.")
        world = load_world(self.path)
        self.title, self.tuning = world.title, tuning(State(world, 0))

    def save(self, wanted: Tuning) -> str:
        """Raises Unusable, and changes no file, unless the world loads afterwards and holds just these changes.

        Returns a warning if the changes give away a secret.
        """
        source = read_source(self.path)
        leaked = set(leaks.check(Outline(world_from_source(source))))
        changes = list(self._changes(source, wanted))
        edited = {}
        for path in world_files(self.path):
            if own := [change for change in changes if _home(source, change[0]) == str(path)]:
                file = read_file(path, MAX_BYTES)
                data = _changed(read_data(file.normalized(), str(path)), own)
                edited[path] = yaml_edit.rewritten(file, data, str(path)).encoded()
        after = read_source(self.path, {path: decode(data, path) for path, data in edited.items()})
        fresh = [each for each in leaks.check(Outline(world_from_source(after))) if each not in leaked]
        if stray := next(yaml_edit.differences(after.data, _changed(source.data, changes)), None):
            raise Unusable(f"{self.path}: {'.'.join(stray)} would not read back as it should; use a text editor")
        replace_files(edited)
        self.tuning = wanted
        return f"{'.'.join(map(str, fresh[0].key))}: {fresh[0].message}" if fresh else ""

    def _changes(self, source: Source, wanted: Tuning) -> Iterator[_Change]:
        for type, score in wanted.scores.items():
            if score != self.tuning.scores.get(type):
                yield ("significance", type), str(score)
        for id, mind in wanted.minds.items():
            if mind == (old := self.tuning.minds[id]):
                continue
            section = next((each for each in _SECTIONS if id in (source.data.get(each) or ())), None)
            if section is None:
                raise Unusable(f"{self.path}: {id} is no longer in the world's files")
            if mind.threshold != old.threshold:
                yield (section, id, "threshold"), str(mind.threshold)
            if (immediate := mind.immediate_threshold) != old.immediate_threshold:
                yield (section, id, "immediate_threshold"), None if immediate is None else str(immediate)
            if mind.monitors != old.monitors:
                yield (section, id, "monitors" if section == "npcs" else "watches"), list(mind.monitors or ()) or None
            if mind.persona != old.persona:
                yield (section, id, "persona"), unicodedata.normalize("NFC", mind.persona) or None


def _home(source: Source, key: tuple[str, ...]) -> str:
    """The file that gives the entry, or else its section, or else the main one."""
    return (source.lines.get(key[:2]) or source.lines.get(key[:1]) or (source.name, 0))[0]


def _changed(data: dict[str, Any], changes: list[_Change]) -> dict[str, Any]:
    copy: dict[str, Any] = json.loads(json.dumps(data))  # unlike deepcopy, it parts what aliases share
    for (*steps, last), value in changes:
        mapping = copy
        for step in steps:
            mapping[step] = mapping.get(step) or {}
            mapping = mapping[step]
        mapping[last] = value
    return copy
