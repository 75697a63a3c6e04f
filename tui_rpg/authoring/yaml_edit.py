"""Changes values in YAML or JSON text, and leaves every other character as it was.

Libraries that load and dump again keep comments, but not line breaks, spacing, tabs or mixed styles. So this
splices the text, one value at a time, and reads it again until it says what is wanted. That also undoes the
side effect of changing a value which an alias shares: the next round gives the alias its old value in full.
"""

import json
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any

import yaml

from tui_rpg.errors import Unusable
from tui_rpg.textfile import TextFile
from tui_rpg.world import source

_WIDTH = 120
_MAX_ROUNDS = 2_000
_BREAK = re.compile("(\r\n|[\r\n\x85\u2028\u2029])")
_PLAIN = re.compile(r"[^\W_](?:[\w.,;!?'’()/ -]*[\w.!?'’)])?")
_NEIGHBOURS = ("name", "title", "persona", "threshold", "immediate_threshold")
"""A new key goes after the last of these, where an author would look for it."""
_Path = tuple[str, ...]


def rewritten(file: TextFile, wanted: dict[str, Any], name: str) -> TextFile:
    """The file, changed as little as it takes for it to hold this data."""
    for _ in range(_MAX_ROUNDS):
        path = next(differences(source.read_data(file.normalized(), name), wanted), None)
        if path is None:
            return file
        if (text := _Document(file).changed(path, wanted)) == file.text:
            break
        file = replace(file, text=text)
    raise Unusable(f"{name}: this change can't be written without disturbing the rest; make it in a text editor")


def differences(have: Any, wanted: Any, path: _Path = ()) -> Iterator[_Path]:
    """A key with no value counts as absent, as it does in a world."""
    if isinstance(have, dict) and isinstance(wanted, dict):
        for key in {**have, **wanted}:
            yield from differences(have.get(key), wanted.get(key), (*path, key))
    elif have != wanted:
        yield path


@dataclass
class _Node:
    event: Any
    start: int
    end: int
    entries: list[tuple["_Node", "_Node"]] = field(default_factory=list)
    """Keys and values. An item of a list is its own key."""

    @property
    def flow(self) -> bool:
        return bool(getattr(self.event, "flow_style", False))

    @property
    def anchor(self) -> str | None:
        return None if isinstance(self.event, yaml.AliasEvent) else self.event.anchor

    @property
    def word(self) -> str | None:
        return getattr(self.event, "value", None)

    def anchored(self) -> bool:
        return bool(self.anchor) or any(value.anchored() for _, value in self.entries)


class _Document:
    def __init__(self, file: TextFile) -> None:
        self.text, self.encoding = file.text, file.encoding
        pieces = _BREAK.split(self.text.rstrip("\x1a"))
        self.newline = next((each for each in pieces[1::2] if each in ("\r\n", "\r", "\n")), "\n")
        self._ends = list(accumulate(map(len, pieces)))[::2]
        parsed = re.sub("\r\n?", "\n", self.text.lstrip("\ufeff").rstrip("\x1a"))
        self._widths = [len(line) for line in _BREAK.split(source.untabbed(parsed))[::2]]
        self._events = source.events(parsed)
        self.root = next(self._node(each) for each in self._events if isinstance(each, yaml.MappingStartEvent))
        self.is_json = self.root.flow and all(key.event.style == '"' for key, _ in self.root.entries)

    def changed(self, path: _Path, wanted: Any) -> str:
        """The text, one step nearer to having the wanted value at this path."""
        mapping = self.root
        for depth, step in enumerate(path):
            wanted = wanted.get(step)
            index = next((n for n, (key, _) in enumerate(mapping.entries) if key.word == step), None)
            if index is None:
                return self._add(mapping, step, wanted)
            value, rest = mapping.entries[index][1], path[depth + 1 :]
            if not rest:
                return self._set(mapping, index, wanted)
            if isinstance(value.event, yaml.AliasEvent):
                own = f"{self._scalar(rest[0], True)}: {self._inline(wanted.get(rest[0]), True)}"
                return self._splice(value.start, value.end, f"{{<<: *{value.event.anchor}, {own}}}")
            mapping = value
        return self.text

    def _node(self, event: Any) -> _Node:
        node = _Node(event, self._place(event.start_mark), self._place(event.end_mark))
        if isinstance(event, yaml.CollectionStartEvent):
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                first = self._node(inner)
                is_mapping = isinstance(event, yaml.MappingStartEvent)
                node.entries.append((first, self._node(next(self._events)) if is_mapping else first))
            node.end = self._place(inner.end_mark) if node.flow else node.entries[-1][1].end
        elif getattr(event, "style", None) in ("|", ">"):
            node.end = node.start + len(self.text[node.start : node.end].rstrip())
        return node

    def _place(self, mark: Any) -> int:
        if mark.line >= len(self._ends):
            return self._ends[-1]
        start = self._line_start(self._ends[mark.line])
        return int(max(start, self._ends[mark.line] - (self._widths[mark.line] - mark.column)))

    def _line_start(self, place: int) -> int:
        return max(self.text.rfind("\n", 0, place), self.text.rfind("\r", 0, place)) + 1

    def _line_end(self, place: int) -> int:
        found = re.compile(r"[\r\n\x1a]|\Z").search(self.text, place)
        return found.start() if found else place

    def _lead(self, node: _Node) -> str:
        """What stands before it on its line."""
        return self.text[self._line_start(node.start) : node.start].lstrip("\ufeff")

    def _splice(self, start: int, end: int, new: str) -> str:
        return self.text[:start] + new + self.text[end:]

    def _set(self, mapping: _Node, index: int, wanted: Any) -> str:
        key, value = mapping.entries[index]
        inherits = any(each.word == "<<" for each, _ in mapping.entries)
        if wanted is None and len(mapping.entries) > 1 and not (inherits or value.anchored()):
            return self._remove(mapping, index)
        is_list = isinstance(value.event, yaml.SequenceStartEvent)
        if is_list and isinstance(wanted, list) and value.entries and (text := self._relist(value, wanted)):
            return text
        anchor = f"&{value.anchor} " if value.anchor else ""
        header = re.match(r"[^\r\n#]*?([ \t]+#[^\r\n]*)", self.text[value.start : value.end])
        comment = header[1] if header and getattr(value.event, "style", None) in ("|", ">") else ""
        free = not self.text[value.end : self._line_end(value.end)].strip()
        new = self._folded(mapping, key, wanted, comment, value) if free else None
        new = new or self._inline(wanted, mapping.flow, getattr(value.event, "style", None)) + comment
        if value.entries and not value.flow:  # a block list may be level with its key, where nothing else may
            return self._splice(key.end, value.end, f": {anchor}{new}")
        if value.start == value.end:
            after = re.compile(r"[ \t]*:?").match(self.text, key.end)
            return self._splice(key.end, after.end() if after else key.end, f": {new}")
        return self._splice(value.start, value.end, anchor + new)

    def _relist(self, items: _Node, wanted: list[Any]) -> str | None:
        """Adds or removes one item, so that the comments on the others stay."""
        have = [item.word for item, _ in items.entries]
        spare = [place for place, word in enumerate(have) if word not in wanted]
        missing = [word for word in wanted if word not in have]
        if None in have or items.anchored():
            return None
        if missing:
            last = items.entries[-1][0]
            return self._insert(items, len(have) - 1, self._inline(missing[0], items.flow, last.event.style))
        return self._remove(items, spare[0]) if spare and len(have) > 1 else None

    def _add(self, mapping: _Node, name: str, wanted: Any) -> str:
        places = [n for n, (key, _) in enumerate(mapping.entries) if key.word in _NEIGHBOURS]
        index = places[-1] if places else len(mapping.entries) - 1
        folded = self._folded(mapping, mapping.entries[index][0], wanted) if mapping.entries else None
        entry = f"{self._scalar(name, True)}: {folded or self._inline(wanted, mapping.flow)}"
        if not mapping.entries:
            return self._splice(mapping.end - 1, mapping.end - 1, entry)
        return self._insert(mapping, index, entry)

    def _insert(self, parent: _Node, index: int, entry: str) -> str:
        """After an entry, laid out as that one is."""
        key, value = parent.entries[index]
        lead, end = self._lead(key), self._line_end(value.end)
        if not parent.flow:
            indent = lead if key is value else lead.replace("-", " ")
            return self._splice(end, end, f"{self.newline}{indent}{entry}")
        rest = re.fullmatch(r"[ \t]*(,?)([ \t]*(?:#.*)?)", self.text[value.end : end])
        if lead.strip() or not rest:
            return self._splice(value.end, value.end, f", {entry}")
        return self._splice(value.end, end, f",{rest[2]}{self.newline}{lead}{entry}{rest[1]}")

    def _remove(self, parent: _Node, index: int) -> str:
        key, value = parent.entries[index]
        start, end = self._line_start(key.start), self._line_end(value.end)
        is_last = index + 1 == len(parent.entries)
        alone = self._lead(key).strip() in ("", "-") and re.fullmatch(r"\s*,?\s*(#.*)?", self.text[value.end : end])
        if alone and start:
            text = self._splice(start - (2 if self.text[:start].endswith("\r\n") else 1), end, "")
            before = parent.entries[index - 1][1].end
            if parent.flow and is_last and text[before] == ",":  # JSON allows no comma after the last
                return text[:before] + text[before + 1 :]
            return text
        if is_last:
            gap = self.text[parent.entries[index - 1][1].end : key.start]
            return self._splice(key.start - (0 if "#" in gap else len(gap)), value.end, "")
        comma = re.compile(r"\s*,[ \t]*").match(self.text, value.end)
        return self._splice(key.start, comma.end() if comma else value.end, "")

    def _folded(
        self, mapping: _Node, key: _Node, wanted: Any, comment: str = "", old: _Node | None = None
    ) -> str | None:
        """Long text as a block, as is any that was one before."""
        if mapping.flow or not isinstance(wanted, str) or not self._writable(wanted):
            return None
        lead = self._lead(key)
        was_block = old is not None and getattr(old.event, "style", None) in ("|", ">")
        if wanted != " ".join(wanted.split()) or not (was_block or len(lead) + len(wanted) > _WIDTH - 12):
            return None
        indent = lead + ("\t" if "\t" in lead else "  ")
        lines = textwrap.wrap(wanted, _WIDTH - len(indent), break_long_words=False, break_on_hyphens=False)
        return self.newline.join((f">-{comment}", *(indent + line for line in lines)))

    def _inline(self, value: Any, flow: bool, style: str | None = None) -> str:
        if isinstance(value, dict):
            pairs = (f"{self._scalar(key, True)}: {self._inline(each, True)}" for key, each in value.items())
            return f"{{{', '.join(pairs)}}}"
        if isinstance(value, list):
            return f"[{', '.join(self._inline(each, True) for each in value)}]"
        if value is None:
            return "null"
        return value if re.fullmatch("0|[1-9][0-9]*", value) and not style else self._scalar(value, flow, style)

    def _scalar(self, text: str, flow: bool, style: str | None = None) -> str:
        plain = _PLAIN.fullmatch(text) and text != "null" and not (flow and re.search("[,?]", text))
        if self._writable(text) and not self.is_json:
            if style == "'":
                return "'" + text.replace("'", "''") + "'"
            if plain and style != '"':
                return text
        return json.dumps(text, ensure_ascii=not self._writable(text.replace("\n", "")))

    def _writable(self, text: str) -> bool:
        """Whether it can stand in this file as it is, with no escapes."""
        return text.isprintable() and text.encode(self.encoding, "replace").decode(self.encoding) == text
