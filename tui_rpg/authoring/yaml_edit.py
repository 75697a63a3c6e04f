"""Changes values in a YAML or JSON file, and keeps its comments and the layout of every other line."""

import io
import json
import re
import sys
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, FoldedScalarString, LiteralScalarString

from tui_rpg.authoring.relayout import carried
from tui_rpg.errors import Unusable
from tui_rpg.textfile import TextFile
from tui_rpg.world import source

_WIDTH = 110
_MAX_ROUNDS = 500
_NEIGHBOURS = ("name", "title", "persona", "threshold", "immediate_threshold")
"""A new key goes after the last of these, where an author would look for it."""
_BLOCKS = (FoldedScalarString, LiteralScalarString)
_NULL = ("tag:yaml.org,2002:null", re.compile("(~|null|)$"))
_Path = tuple[str, ...]


def rewritten(file: TextFile, wanted: dict[str, Any], name: str) -> TextFile:
    """The file, holding this data. A change to what an alias shares takes another round, to undo it there."""

    def read(text: str) -> dict[str, Any]:
        return source.read_data(TextFile(text).normalized(), name)

    def reads_as(text: str, data: dict[str, Any]) -> bool:
        with suppress(Unusable):
            return read(text) == data
        return False

    text = file.text.rstrip("\x1a")
    for _ in range(_MAX_ROUNDS):
        if not (paths := list(differences(read(text), wanted))):
            return replace(file, text=text + "\x1a" * file.text.endswith("\x1a"))
        unended = "" if text.endswith(("\r", "\n")) else _newline(text)
        own = _rows(text + unended)
        if any(re.search(r"\s#.*[\r\n]+.*\S", row) for row in own):
            del paths[1:]  # what lies between two changes to one row is not kept, and here it may be a comment
        try:
            if _is_json(text):
                before, after = _as_json(text, paths[0], wanted, file.encoding)
            else:
                before, after = _as_yaml(text, paths, wanted, file.encoding)
        except YAMLError:
            break
        data, old, new = read(after), _rows(before), _rows(after)
        drafts = (carried(own, old, new, _newline(text), careful).removesuffix(unended) for careful in (True, False))
        if (draft := next((each for each in drafts if reads_as(each, data)), text)) == text:
            break
        text = draft
    raise Unusable(f"{name}: this change can't be written without disturbing the rest; make it in a text editor")


def differences(have: Any, wanted: Any, path: _Path = ()) -> Iterator[_Path]:
    """A key with no value counts as absent, as it does in a world."""
    if isinstance(have, dict) and isinstance(wanted, dict):
        for key in {**have, **wanted}:
            yield from differences(have.get(key), wanted.get(key), (*path, key))
    elif have != wanted:
        yield path


def _newline(text: str) -> str:
    return found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"


def _rows(text: str) -> list[str]:
    """Its lines, with those of a value that is only wrapped taken together."""
    lines: list[str] = re.findall(r"[^\r\n]*(?:\r\n?|\n)", text)
    continued = source.continued_lines(TextFile(text).normalized())
    starts = [number for number in range(len(lines)) if number not in continued]
    return ["".join(lines[start:end]) for start, end in pairwise((*starts, len(lines)))]


def _is_json(text: str) -> bool:
    with suppress(ValueError):
        return isinstance(json.loads(text), dict)
    return False


def _as_json(text: str, path: _Path, wanted: Any, encoding: str) -> tuple[str, str]:
    """The text before and after the change."""

    def numbered(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: numbered(each) for key, each in value.items()}
        return int(value) if isinstance(value, str) and re.fullmatch("0|[1-9][0-9]{0,8}", value) else value

    def dumped() -> str:
        laid_out = json.dumps(data, indent=indent[1] if indent else None, ensure_ascii=False)
        return "".join(c if c in "\n\t" or _is_writable(c, encoding) else json.dumps(c)[1:-1] for c in laid_out) + "\n"

    data, indent = json.loads(text), re.search(r"[\r\n]([ \t]+)", text)
    before = dumped()
    mapping, (*steps, last) = data, path
    for step in steps:
        mapping, wanted = mapping[step], wanted[step]
    if wanted.get(last) is None:
        del mapping[last]
    else:
        mapping[last] = numbered(wanted[last])
    return before, dumped()


class _TextOrNull(VersionedResolver):
    """Reads scalars as a world does, so that none is respelled and `<<` is a key like any other."""

    @property
    def versioned_resolver(self) -> Any:
        return {first: [_NULL] for first in ("", "~", "n")}


def _as_yaml(text: str, paths: list[_Path], wanted: Any, encoding: str) -> tuple[str, str]:
    """The text before and after the change."""
    yaml = YAML()
    yaml.Resolver, yaml.preserve_quotes, yaml.width = _TextOrNull, True, sys.maxsize
    yaml.indent(mapping=2, sequence=4, offset=2)

    def dumped() -> str:
        yaml.dump(root, stream := io.StringIO())
        return stream.getvalue().encode(encoding, "backslashreplace").decode(encoding)

    root = next(each for each in yaml.load_all(source.parsable(re.sub("\r\n?", "\n", text))) if each is not None)
    before = dumped()
    for path in paths:
        _change(root, path, wanted, encoding)
    return before, dumped()


def _change(mapping: CommentedMap, path: _Path, wanted: Any, encoding: str, flow: bool = False) -> None:
    key, *rest = path
    old, new, flow = mapping.get(key), wanted.get(key), flow or bool(mapping.fa.flow_style())
    if rest and isinstance(old, CommentedMap):
        if old.anchor.value and (old.lc.line, old.lc.col) < tuple(mapping.lc.key(key)):  # an alias
            old = mapping[key] = CommentedMap({"<<": old})
            old.fa.set_flow_style()
        _change(old, tuple(rest), new, encoding, flow)
    elif new is None and "<<" not in mapping:
        del mapping[key]
    elif isinstance(old, CommentedSeq) and isinstance(new, list) and not old.anchor.value:
        _relist(old, new)
    elif key in mapping:
        mapping[key] = value = _styled(new, old, encoding, flow)
        if isinstance(old, _BLOCKS) != isinstance(value, _BLOCKS):
            mapping.ca.items.pop(key, None)  # it would misplace the comments, which `carried` puts back
    else:
        place = max((n + 1 for n, each in enumerate(mapping) if each in _NEIGHBOURS), default=len(mapping))
        mapping.insert(place, key, _styled(new, None, encoding, flow))


def _relist(items: CommentedSeq, wanted: list[str]) -> None:
    """In place, so that the items that stay keep their comments."""
    for place in reversed(range(len(items))):
        if items[place] not in wanted:
            del items[place]
    items.extend([each for each in wanted if each not in items])
    if list(items) != wanted:
        items[:] = wanted


def _styled(value: Any, old: Any, encoding: str, flow: bool) -> Any:
    """Long text becomes a block, as does any that was one. ruamel.yaml keeps the quotes of the rest."""
    if isinstance(value, list):
        (items := CommentedSeq(value)).fa.set_flow_style()
        return items
    if not isinstance(value, str):
        return value
    if not _is_writable(value, encoding):
        return DoubleQuotedScalarString(value)
    if flow or not (isinstance(old, _BLOCKS) or len(value) > _WIDTH - 10):
        return type(old)(value) if isinstance(old, str) else value
    block = FoldedScalarString(value)
    lines = textwrap.wrap(value, _WIDTH, break_long_words=False, break_on_hyphens=False)
    if " ".join(lines) == value:
        block.fold_pos = [end - 1 for end in accumulate(len(line) + 1 for line in lines[:-1])]
    return block


def _is_writable(text: str, encoding: str) -> bool:
    """Whether it can stand in this file as it is, with no escapes."""
    return text.isprintable() and text.encode(encoding, "replace").decode(encoding) == text
