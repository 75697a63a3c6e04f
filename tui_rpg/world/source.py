"""Reads a world's YAML files into plain data, remembering the line that each value came from.

Only the parser's events are used, so no tag can build an object or run code. Scalars stay text, as the fields
expect, which also gives YAML 1.2's reading of `on` and `no`.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import yaml

from tui_rpg.english import clean
from tui_rpg.errors import Unusable
from tui_rpg.textfile import TextFile, read_file

MAX_BYTES = 16 * 1024 * 1024
MAX_FILES = 500
MAX_DEPTH = 60
MAX_VALUES = 1_000_000
"""Counted with aliases expanded, as is the text that `MAX_BYTES` limits."""

Key = tuple[str | int, ...]
"""The way to a value from the top: `("rooms", "hall", "traits", 0)`."""
Severity = Literal["error", "warning"]

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CORE_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")}
_LISTS = ("rules", "hints", "epilogue", "setup")
_TOO_DEEP = f"values are nested deeper than the limit of {MAX_DEPTH}"
_CUT_SHORT = re.compile(r" #\w")
_GARBLED = re.compile("[Â-Å]{0}|[à-ï]{0}{{2}}|ð{0}{{3}}".format("[\xa0-¿Œ-™]"))
"""What UTF-8's accents, dashes and quotes look like in Windows-1252."""
_HARD_SPACE = "this line has a no-break space where YAML needs an ordinary one; type the space again"
_STRAYS = (
    (r"\s*```", "this is a Markdown fence, not part of the world; remove it, and the one that closes it"),
    (r"\s*(//|/\*)", "a comment in a world file starts with #"),
    (r"<{7} |={7}$|>{7} ", "this is left over from a merge conflict; resolve it"),
    (r" *(-|[^:]+:)?\xa0", _HARD_SPACE),
)
"""Lines that break a file in ways that the parser's own message would not explain."""
_SURROGATES = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)


@dataclass(frozen=True)
class Problem:
    file: str
    line: int
    message: str
    severity: Severity = "error"

    def __str__(self) -> str:
        return clean(f"{self.file}{f':{self.line}' if self.line else ''}: {self.severity}: {self.message}")


@dataclass
class Source:
    """The merged data of a world's files."""

    name: str
    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[Key, tuple[str, int]] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    """What YAML allows but an author is unlikely to mean."""
    readable: bool = True
    """False when a file could not be parsed, so that checking the rest would only mislead."""

    def problem(self, key: Key, message: str, severity: Severity = "error") -> Problem:
        """A problem at the value, or at the nearest one above it that has a line."""
        found: Key = ()
        for part in key:
            if (*found, part) in self.lines:
                found = (*found, part)
            elif part != 0:  # a lone value stands for the first of a list
                break
        file, line = self.lines.get(found, (self.name, 0))
        where = ".".join(str(part) for part in key if isinstance(part, str) and part != "[key]")
        return Problem(file, line, f"{where}: {message}" if where else message, severity)


def world_files(path: Path) -> list[Path]:
    """The YAML files of a world, `world.yaml` first."""
    if not path.is_dir():
        return [path]
    if not (path / "world.yaml").exists():
        raise Unusable(f"{path}: a world's folder needs a world.yaml")
    return yaml_files(path, "world.yaml")


def yaml_files(path: Path, main: str) -> list[Path]:
    """Those in a folder, at any depth, the main one first."""
    found = [
        file
        for file in sorted(path.rglob("*"))
        if file.suffix.lower() in (".yaml", ".yml")
        and not file.is_dir()
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    ]
    if len(found) > MAX_FILES:
        raise Unusable(f"{path}: a world may have at most {MAX_FILES} files")
    for file in found:
        if not file.resolve().is_relative_to(path.resolve()):
            raise Unusable(f"{file}: this link leads outside the world's folder")
    return sorted(found, key=lambda file: file != path / main)


def read_source(path: Path, edited: Mapping[Path, TextFile] | None = None, files: Sequence[Path] = ()) -> Source:
    """`edited` stands in for some of the files, to try a change before it is written."""
    files = files or world_files(path)
    source = Source(str(files[0]))
    budget = _Budget()
    size = 0
    for file in files:
        saved = (edited or {}).get(file) or read_file(file, MAX_BYTES)
        text = saved.normalized()
        if saved.encoding == "cp1252" and (garbled := _GARBLED.search(text)):
            line = text.count("\n", 0, garbled.start()) + 1
            cause = "the file mixes two encodings, and so is neither UTF-8 nor Windows-1252; save it as UTF-8"
            raise Unusable(f"{file}:{line}: this would read as “{garbled[0]}”: {cause}")
        if (size := size + len(text)) > MAX_BYTES:
            raise Unusable(f"{path}: the world is larger than the limit of {MAX_BYTES // 1024:,} KB")
        reader = _Reader(str(file), budget, source.problems)
        try:
            _merge(source, reader, reader.read(text))
            source.warnings += reader.warnings
        except _Refusal as refusal:
            source.problems.append(Problem(str(file), refusal.line, str(refusal)))
            source.readable = False
    if source.readable and not source.data:
        raise Unusable(f"{files[0]}: there is nothing in it; `tui-rpg new` writes a world to start from")
    return source


def read_data(text: str, name: str) -> dict[str, Any]:
    """One file's own data."""
    try:
        return _Reader(name, _Budget(), []).read(text)
    except _Refusal as refusal:
        raise Unusable(str(Problem(name, refusal.line, str(refusal)))) from refusal


def parsable(text: str) -> str:
    """The same lines, with what authors write and YAML parsers refuse spelled as they accept it."""
    return _SURROGATES.sub(_joined, _untabbed(text))


def continued_lines(text: str) -> set[int]:
    """Those, counted from 0, that go on with a scalar or a bracket from the line above."""
    found: set[int] = set()
    opened: list[Any] = []
    for event in yaml.parse(parsable(text), _PARSER):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append(event)
        first: Any = opened.pop() if isinstance(event, yaml.CollectionEndEvent) else event
        if first is not event and first.flow_style:
            found.update(range(_line(first), _line(event)))
        elif isinstance(event, yaml.ScalarEvent) and first.style not in ("|", ">"):
            found.update(range(_line(first), first.end_mark.line + 1))
    return found


def _merge(source: Source, reader: "_Reader", data: dict[str, Any]) -> None:
    """Sections join across files: mappings by id, and lists end to end."""
    offsets: dict[str | int, int] = {}

    def twice(key: Key) -> None:
        file, line = source.lines[key]
        message = f"{'.'.join(map(str, key))} is already given at {file}:{line}; keep one of them"
        source.problems.append(Problem(reader.file, reader.lines.get(key, 0), message))

    for section, value in data.items():
        have = source.data.get(section)
        if have is None:
            source.data[section] = value.copy() if isinstance(value, dict | list) else value
        elif section in _LISTS and value is not None:
            source.data[section] = [*_listed(have), *_listed(value)]
            offsets[section] = len(_listed(have))
        elif isinstance(have, dict) and isinstance(value, dict):
            for name, entry in value.items():
                if name in have and (section, name) in source.lines:
                    twice((section, name))
                have.setdefault(name, entry)
        elif value is not None and (section,) in source.lines:
            twice((section,))
    for key, line in reader.lines.items():
        if key[0] in offsets:
            place, *rest = key[1:] if len(key) > 1 and isinstance(key[1], int) else (0, *key[1:])
            moved = (key[0], int(place) + offsets[key[0]], *rest)
            source.lines[moved] = (reader.file, line)
        else:
            source.lines.setdefault(key, (reader.file, line))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


class _Refusal(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@dataclass
class _Budget:
    values: int = 0
    characters: int = 0


class _Reader:
    """Builds one file's data from parser events."""

    def __init__(self, file: str, budget: _Budget, problems: list[Problem]) -> None:
        self.file, self.budget, self.problems = file, budget, problems
        self.lines: dict[Key, int] = {}
        self.anchors: dict[str, tuple[Any, int, int, int]] = {}
        self.warnings: list[Problem] = []
        self.deepest = 0
        self.rows: list[str] = []
        self.events: Iterator[Any] = iter(())

    def read(self, text: str) -> dict[str, Any]:
        text = parsable(text)
        self.rows = text.split("\n")
        self.events = iter(yaml.parse(text, _PARSER))
        documents = []
        try:
            for event in self.events:
                if isinstance(event, yaml.NodeEvent) and (value := self._value(event, ())) is not None:
                    documents.append((value, _line(event)))
        except yaml.YAMLError as error:
            raise _explained(error, text) from error
        if len(documents) > 1:
            raise _Refusal(documents[1][1], "a file may hold one YAML document; remove the `---` above this line")
        data, line = documents[0] if documents else ({}, 1)
        if not isinstance(data, dict):
            raise _Refusal(line, "a world file is a mapping of keys such as `format: 1` and `rooms:`")
        return data

    def _value(self, event: Any, key: Key) -> Any:
        budget = self.budget
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise _Refusal(_line(event), f"the alias *{event.anchor} has no finished anchor before it")
            value, values, characters, depth = self.anchors[event.anchor]
            self._spend(event, values, characters, len(key) + depth)
            return value
        if event.tag and event.tag not in _CORE_TAGS:
            raise _Refusal(_line(event), f"the tag {event.tag} is not allowed; put text that starts with ! in quotes")
        values, characters, outer = budget.values, budget.characters, self.deepest
        self.deepest = 0
        if isinstance(event, yaml.ScalarEvent):
            self._spend(event, 1, len(event.value), len(key))
            value = None if not event.style and event.value in ("", "~", "null") else event.value
            if value and not event.style:
                self._notice_comment(event.end_mark)
        else:
            self._spend(event, 1, 0, len(key))
            value = self._sequence(key) if isinstance(event, yaml.SequenceStartEvent) else self._mapping(key)
        if event.anchor:
            size = (budget.values - values, budget.characters - characters, self.deepest - len(key))
            self.anchors[event.anchor] = (value, *size)
        self.deepest = max(outer, self.deepest)
        return value

    def _notice_comment(self, end: Any) -> None:
        """`name: Room #3` is silently `Room`."""
        if end.line < len(self.rows) and _CUT_SHORT.match(self.rows[end.line], end.column):
            message = "the text stops at the #, which starts a comment; put it in quotes, or a space after the #"
            self.warnings.append(Problem(self.file, end.line + 1, message, "warning"))

    def _spend(self, event: Any, values: int, characters: int, depth: int) -> None:
        self.budget.values += values
        self.budget.characters += characters
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise _Refusal(_line(event), _TOO_DEEP)
        if self.budget.values > MAX_VALUES or self.budget.characters > MAX_BYTES:
            limit = f"{MAX_VALUES:,} values or {MAX_BYTES // 1024:,} KB"
            raise _Refusal(_line(event), f"with its aliases expanded, the world is larger than the limit of {limit}")

    def _sequence(self, key: Key) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            self.lines[(*key, len(items))] = _line(event)
            items.append(self._value(event, (*key, len(items))))
        return items

    def _mapping(self, key: Key) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise _Refusal(_line(event), "a key must be a word; put text that starts with { or [ in quotes")
            name: str = event.value
            if name.startswith("\xa0") or ":\xa0" in name:
                raise _Refusal(_line(event), _HARD_SPACE)
            first = self.lines.setdefault((*key, name), _line(event))
            value = self._value(next(self.events), (*key, name))
            if name == "<<" and not event.style:
                for part in value if isinstance(value, list) else [value]:
                    if not isinstance(part, dict):
                        raise _Refusal(_line(event), "<< needs a mapping, or an alias of one")
                    merged = part | merged
            elif name in entries:
                message = f"the key {name!r} is already given on line {first}; keep one of them"
                self.problems.append(Problem(self.file, _line(event), message))
            else:
                entries[name] = value
        return merged | entries


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _joined(pair: re.Match[str]) -> str:
    """JSON writes a rare character as two escapes, which the YAML parser takes only as one."""
    if not pair[1]:  # an escaped backslash, which starts no escape
        return pair[0]
    return f"\\U{0x10000 + ((int(pair[1], 16) - 0xD800) << 10) + int(pair[2], 16) - 0xDC00:08x}"


def _untabbed(text: str) -> str:
    """A file indented with tabs throughout has only one reading."""
    if "\n\t" not in text or re.search(r"(?m)^ +[^\s#]", text):
        return text
    return re.sub(r"(?m)^\t+(?:-\t)?", lambda tabs: tabs[0].replace("-\t", "- ").replace("\t", "  "), text)


def _explained(error: yaml.YAMLError, text: str) -> _Refusal:
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        control = re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
        line = text.count("\n", 0, control.start()) + 1 if control else 0
        return _Refusal(line, "this line holds a control character, which YAML does not allow; remove it")
    problem = str(getattr(error, "problem", error))
    lines = text.split("\n")
    context = getattr(error, "context_mark", None) or mark
    for number in range(min(mark.line, len(lines) - 1), max(min(context.line, mark.line - 1), 0) - 1, -1):
        for pattern, cause in _STRAYS:
            if re.match(pattern, lines[number]):
                return _Refusal(number + 1, cause)
    if re.match(r" *\t", lines[min(mark.line, len(lines) - 1)]):
        advice = "this line is indented with a tab and others with spaces; use spaces throughout"
    elif "nesting depth" in problem:  # the parser reads ahead, and so may meet its own limit first
        advice = _TOO_DEEP
    elif "mapping values" in problem:
        advice = f"{problem}; check the indentation, and put text that holds `: ` in quotes"
    else:
        advice = (
            f"{problem} {getattr(error, 'context', None) or ''}".strip() + "; check brackets, quotes and indentation"
        )
    return _Refusal(mark.line + 1, advice)
