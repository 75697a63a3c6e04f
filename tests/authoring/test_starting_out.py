"""The template, the schema and the authors' manual."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from tui_rpg import cli, paths
from tui_rpg.authoring import schema
from tui_rpg.authoring.checker import check_world
from tui_rpg.rules import tools, verbs
from tui_rpg.world.loader import load_world

DOCS = Path(__file__).parents[2] / "docs"
REFERENCE = "\n".join(page.read_text("utf-8") for page in sorted(DOCS.glob("*.md")))
VALIDATOR = jsonschema.Draft202012Validator(json.loads(schema.bundled().read_text("utf-8")))


class Yaml12(yaml.CSafeLoader):
    """As an editor reads a file: `on` and `no` are words."""


Yaml12.add_constructor(
    "tag:yaml.org,2002:bool", lambda _, node: {"true": True, "false": False}.get(node.value, node.value)
)


def schema_errors(text):
    data = json.loads(json.dumps(yaml.load(text, Yaml12)))
    return [f"{error.json_path}: {error.message:.200}" for error in VALIDATOR.iter_errors(data)]


@pytest.mark.parametrize(("name", "id"), [("João's world", "joao_world"), ("007", "007"), ("李明", "李明")])
def test_a_new_world_is_clean_and_can_be_won(tmp_path, name, id):
    folder = tmp_path / "worlds" / name
    assert cli.main(["new", str(folder)]) == 0
    report = check_world(folder)
    assert (report.problems, report.world.id, report.replays.endings) == ((), id, {"across"})
    text = (folder / "world.yaml").read_text("utf-8")
    assert (folder / re.match(r"# yaml-language-server: \$schema=(.+)", text)[1]).is_file()
    assert schema_errors(text) == []


@pytest.mark.parametrize("name", ["world.yaml", "world.schema.json", "other.yml"])
def test_new_never_overwrites(tmp_path, capsys, name):
    (tmp_path / name).write_text("mine")
    assert cli.main(["new", str(tmp_path)]) == 2
    assert cli.main(["new", str(tmp_path / name)]) == 2
    assert name in capsys.readouterr().err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "mine")]


def test_the_schema_is_current():
    assert schema.bundled().read_text("utf-8") == schema.text(), "run: python -m tui_rpg.authoring.schema"
    jsonschema.Draft202012Validator.check_schema(VALIDATOR.schema)
    assert "hold no secret" in VALIDATOR.schema["$defs"]["Npc"]["properties"]["persona"]["description"]


def test_every_file_of_the_bundled_worlds_fits_the_schema():
    files = list(paths.bundled("worlds").rglob("*.yaml"))
    assert files
    assert [(file.name, error) for file in files for error in schema_errors(file.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        ("things: {a: {name: 7, aliases: seven, open: yes, hidden: true, description: }}", True),
        ("rules: {on: take, do: {narrate: [Hi., {if: {money: 3+}, text: Ho.}]}}", True),
        ("things: {a: {name: a, colour: red}}", False),
        ("things: {a: {name: a, kind: box}}", False),
        ("rooms: {a: {exits: {north: b}}}", False),
    ],
)
def test_the_schema_takes_short_forms_and_refuses_mistakes(text, valid):
    assert (schema_errors(text) == []) == valid


def test_the_tutorial_works_at_every_step(tmp_path, capsys):
    tutorial = (DOCS / "writing-worlds.md").read_text("utf-8")
    for name, text in re.findall(r"```yaml\n# (\S+)\n(.*?)```", tutorial, re.DOTALL):
        (tmp_path / name).write_text(text, "utf-8")
        assert cli.main(["check", str(tmp_path)]) == 0
        printed = capsys.readouterr().out
        assert "0 warnings" in printed
    assert f"$ tui-rpg check orchard\n{printed}```" in tutorial
    assert load_world(tmp_path).definition.walkthroughs


def test_the_reference_has_every_key_verb_and_price():
    named = set(re.findall(r"`(\w+)`", REFERENCE))
    assert {key for model in schema.models() for key in model.keys()} - named == set()  # noqa: SIM118
    for name, verb in verbs.BUILT_IN.items():
        row = rf"\| (`{verb.type}`|the verb's own name) \|.*`{name}`"
        assert verb.grammar.meta or re.search(row, REFERENCE), name
    for name, kind in tools._KINDS.items():
        assert re.search(rf"`{name}`[^|]*\|[^|]*\| {kind.price} \|", REFERENCE), name
