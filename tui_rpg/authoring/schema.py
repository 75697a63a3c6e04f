"""Builds the JSON Schema that editors use. `python -m tui_rpg.authoring.schema` brings the bundled copy up to date."""

import ast
import inspect
import json
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from tui_rpg import paths
from tui_rpg.world.definition import FORMAT, WorldDefinition
from tui_rpg.world.directions import DIRECTIONS
from tui_rpg.world.fields import Definition

FILE = "world.schema.json"


def bundled() -> Path:
    return paths.bundled("worlds") / FILE


def models(base: type[Definition] = Definition) -> Iterator[type[Definition]]:
    for model in base.__subclasses__():
        if model.__module__.startswith("tui_rpg.world."):
            yield model
            yield from models(model)


class _AsWritten(GenerateJsonSchema):
    """Describes what an author may write, which is more than the types that it becomes."""

    def tuple_schema(self, schema: Any) -> JsonSchemaValue:
        many = super().tuple_schema(schema)
        return {"anyOf": [many["items"], many]}

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        return {"enum": [True, False, "yes", "no"]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        described = self.generate_inner(schema["schema"])
        plain = isinstance(schema.get("default"), int | str) and schema["default"] != ""
        return described | {"default": schema["default"]} if plain else described

    def nullable_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])


def _notes(model: type[Definition]) -> dict[str, str]:
    """The docstring under each attribute. Pydantic can read them, but would do so on every start of the game."""
    notes: dict[str, str] = {}
    for each in reversed(model.__mro__):
        if issubclass(each, Definition):
            body = ast.parse(inspect.getsource(each)).body[0]
            for field, after in pairwise(body.body if isinstance(body, ast.ClassDef) else ()):
                if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr):
                    notes[ast.unparse(field.target).rstrip("_")] = " ".join(ast.literal_eval(after.value).split())
    return notes


def build() -> dict[str, Any]:
    schema = WorldDefinition.model_json_schema(schema_generator=_AsWritten)
    described = schema["$defs"] | {WorldDefinition.__name__: schema}
    for model in models():
        if entry := described.get(model.__name__):
            notes = _notes(model)
            for key, value in entry["properties"].items():
                # A key with no value is as good as absent.
                optional = value if key in entry.get("required", ()) else _or_empty(value)
                entry["properties"][key] = optional | ({"description": notes[key]} if key in notes else {})
    exits = schema["$defs"]["Room"]["properties"]["exits"]["anyOf"][0]
    exits["properties"] = dict.fromkeys(DIRECTIONS, exits["additionalProperties"])
    schema["properties"]["format"] = {"const": FORMAT}
    del schema["required"]  # any file of a folder may hold any part of the world
    about = {"title": "A tui-rpg world", "description": "A world, or one file of a world's folder."}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | schema | about


def _or_empty(value: dict[str, Any]) -> dict[str, Any]:
    default = {"default": value.pop("default")} if "default" in value else {}
    return {"anyOf": [*(value["anyOf"] if list(value) == ["anyOf"] else [value]), {"type": "null"}]} | default


def text() -> str:
    """One line for each key, which keeps the file short and its changes easy to read."""

    def laid_out(value: object, depth: int, path: tuple[str, ...]) -> str:
        if not isinstance(value, dict) or "properties" in path[:-1]:
            return json.dumps(value, ensure_ascii=False)
        indent = "  " * depth
        lines = [
            f"{indent}  {json.dumps(key)}: {laid_out(each, depth + 1, (*path, key))}" for key, each in value.items()
        ]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"

    return laid_out(build(), 0, ()) + "\n"


if __name__ == "__main__":
    bundled().write_text(text(), "utf-8", newline="\n")
