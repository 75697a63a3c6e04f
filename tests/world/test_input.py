"""World files as people really save them, and files that must be refused."""

import codecs
import json
import unicodedata

import pytest

from tui_rpg.errors import Unusable
from tui_rpg.world import source
from tui_rpg.world.loader import bundled_worlds, inspect_world, load_world

WORLD = """\
format: 1
id: test
title: João’s Café
player:
  location: hall
rooms:
  hall:
    name: "007"
    aliases: [lobby]
    description: >-
      Two lines
      of text.
    exits:
      north: hall
things:
  box:
    name: box
    kind: container
    open: true
    locked: false
    rules:
      - on: take
        refuse: "no"
"""
HEAD = "format: 1\nid: test\ntitle: Test\nplayer: {location: hall}\nrooms: {hall: {name: Hall}}\n"
MARKS = {"utf-8": codecs.BOM_UTF8} | {
    f"utf-{bits}-{order}": getattr(codecs, f"BOM_UTF{bits}_{order.upper()}")
    for bits in (16, 32)
    for order in ("le", "be")
}
SAME = {
    **{f"{name} with a mark": mark + WORLD.replace("\n", "\r\n").encode(name) for name, mark in MARKS.items()},
    "CRLF": WORLD.replace("\n", "\r\n"),
    "CR": WORLD.replace("\n", "\r"),
    "Windows-1252": WORLD.encode("cp1252"),
    "decomposed accents": unicodedata.normalize("NFD", WORLD),
    "tabs": WORLD.replace("  ", "\t"),
    "yes and no": WORLD.replace("true", "Yes").replace("false", "no").replace('"no"', "no"),
    "North": WORLD.replace("north", "North"),
    "n": WORLD.replace("north", "n"),
    "one word for a list": WORLD.replace("[lobby]", "lobby"),
    "a number as a name": WORLD.replace('"007"', "007"),
    "document markers": f"%YAML 1.2\n---\n{WORLD}...\n",
    "an end-of-file mark": WORLD + "\x1a",
    "a merge": WORLD.replace("kind: container", "<<: {kind: container, name: crate}"),
}
BOMB = "".join(f"k{n + 1}: &k{n + 1} [{', '.join([f'*k{n}'] * 9)}]\n" for n in range(12))
REFUSED = {
    "save it as UTF-8": WORLD.encode("utf-16-le"),
    "neither UTF-8 nor Windows-1252": WORLD.encode() + "# é".encode("cp1252"),
    ":5: error: this line is indented with a tab": WORLD.replace("  location", "\tlocation"),
    ":1: error: this is a Markdown fence": f"```yaml\n{WORLD}```\n",
    ":2: error: this line has a no-break space": WORLD.replace("id: ", "id:\xa0"),
    ":5: error: this line has a no-break space": WORLD.replace("  location", "\xa0\xa0location"),
    ":2: error: a comment in a world file starts with #": '{\n// mine\n"format": 1,\n"id": "a"}',
    ":3: error: this line holds a control character": WORLD.replace("Café", "\x07"),
    ":15: error: rooms.hall.exits.N: this is the same direction": WORLD.replace("things:", "      N: hall\nthings:"),
    "put text that holds `: ` in quotes": WORLD.replace("name: box", "name: box: red"),
    "write true or false": WORLD.replace("true", "maybe"),
    "reads format 1, not 2": WORLD.replace("format: 1", "format: 2\nnovelty: 3"),
    "one YAML document": f"{WORLD}---\n{WORLD}",
    "there is nothing in it": "# empty\n",
    "a world file is a mapping": "- a list",
    "the tag !include is not allowed": HEAD + "intro: !include ../notes.txt",
    "python/object/apply:print is not allowed": HEAD + "intro: !!python/object/apply:print [hello]",
    "no finished anchor": HEAD + "setup: &a {then: *a}",
    "nested deeper than the limit of 60": HEAD + "intro: " + "[" * 100_000,
    "with its aliases expanded": HEAD + "k0: &k0 x\n" + BOMB,
    "larger than the limit of 16 MB": HEAD + "#" * source.MAX_BYTES,
}


def saved(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize("way", SAME)
def test_it_loads_the_same(tmp_path, way):
    plain = load_world(saved(tmp_path / "plain.yaml", WORLD))
    assert (plain.title, plain.rooms["hall"].name) == ("João’s Café", "007")
    assert load_world(saved(tmp_path / "my wörlds" / "李 明.yaml", SAME[way])).definition == plain.definition


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, cause):
    with pytest.raises(Unusable) as refusal:
        load_world(path := saved(tmp_path / "world.yaml", REFUSED[cause]))
    assert str(refusal.value).startswith(str(path))
    assert cause in str(refusal.value)


def test_a_folder_merges_mappings_by_id_and_lists_in_order(tmp_path):
    saved(tmp_path / "world.yaml", HEAD + "rules: [{on: wait}]")
    saved(tmp_path / "a" / "more.YML", "rooms: {yard: {name: Yard}}\nrules: [{on: sing}]")
    saved(tmp_path / "b.yaml", "rules: {on: jump}")
    saved(tmp_path / "empty.yaml", "# nothing yet")
    for ignored in ("._world.yaml", ".git/config.yaml", "notes.txt"):
        saved(tmp_path / ignored, b"\0")
    world = load_world(tmp_path)
    assert list(world.rooms) == ["hall", "yard"]
    assert [rule.on for rule in world.definition.rules] == [("wait",), ("sing",), ("jump",)]


def test_a_problem_in_a_folder_names_its_own_file(tmp_path):
    main = saved(tmp_path / "world.yaml", HEAD + "rules: {on: wait}")
    more = saved(tmp_path / "more.yaml", "title: Again\nrooms:\n  hall: {name: H}\nrules:\n  - on: sing\n  - iff: {}")
    problems = inspect_world(tmp_path).problems
    assert [(problem.file, problem.line) for problem in problems] == [(str(more), line) for line in (1, 3, 6, 6)]
    assert f"already given at {main}:5" in problems[1].message


def test_a_link_may_not_leave_the_folder(tmp_path):
    saved(tmp_path / "world" / "world.yaml", HEAD)
    try:
        (tmp_path / "world" / "more.yaml").symlink_to(saved(tmp_path / "outside.yaml", "intro: Private."))
    except OSError:
        pytest.skip("this system allows no links")
    with pytest.raises(Unusable, match="leads outside"):
        load_world(tmp_path / "world")


def test_a_folder_needs_a_main_file_and_has_a_limit(tmp_path):
    with pytest.raises(Unusable, match=r"needs a world\.yaml"):
        load_world(tmp_path)
    saved(tmp_path / "world.yaml", HEAD)
    for number in range(source.MAX_FILES):
        saved(tmp_path / f"{number}.yaml", "")
    with pytest.raises(Unusable, match="at most 500 files"):
        load_world(tmp_path)


def test_bundled_worlds_are_found_by_id():
    assert [listing.id for listing in bundled_worlds()] == ["mushroom_hunt", "low_tide"]
    with pytest.raises(Unusable, match="did you mean 'low_tide'"):
        load_world("lowtide")


def test_thousands_of_dangling_ids_are_all_reported_but_only_the_first_get_suggestions(tmp_path):
    things = "".join(f"  thing{n}: {{name: box, kind: container, key: thinng{n}}}\n" for n in range(1000))
    problems = inspect_world(saved(tmp_path / "world.yaml", f"{HEAD}things:\n{things}")).problems
    assert len(problems) == 1000
    assert "did you mean 'thing0'" in problems[0].message
    assert "did you mean" not in problems[-1].message


def test_json_escapes_are_read_as_json_means_them(tmp_path):
    title = "🍄 \\🍄 \\ud83c\\udf44"
    path = saved(tmp_path / "world.yaml", HEAD.replace("Test", json.dumps(title)))
    assert load_world(path).title == title
