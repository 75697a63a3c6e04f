import codecs
import json
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tui_rpg import cli
from tui_rpg.authoring.editing import Editor
from tui_rpg.english import clean
from tui_rpg.errors import Unusable

TOP = """\
# A café.
format: 1
id: test
title: Test
player: {location: hall}
rooms: {hall: {name: Hall}, yard: {name: Yard}, loft: {name: Loft}}
"""
BLOCK = """\
npcs:
  tom:   # the porter
    name: João
    threshold:   7   # slow to stir
    monitors:
    - hall  # his post
    # on Sundays
    - yard
    persona: >-  # for the model
      Gruff,
      but kind.

    location: hall
"""
FLOW = "npcs: {tom: {name: Tom, persona: 'Gruff.', monitors: [hall, yard]}}  # one line\n"
SHARED = """\
npcs:
  ann: &guard
    name: guard
    threshold: &limit 7
    alertness: *limit
    immediate_threshold: 9
    monitors: &beat [hall, yard]
  tom: *guard
  bob:
    <<: *guard
    name: Bob
  cat: {name: cat, monitors: *beat}
"""
BARE = "npcs:\n  tom:\n    name: Tom\n    persona:\n    monitors: hall\nowners:\n  watch: {name: Watch}"
JSON = json.dumps(
    {
        "format": 1,
        "id": "test",
        "title": "Test 🍄",
        "player": {"location": "hall"},
        "rooms": {id: {"name": id} for id in ("hall", "yard", "loft")},
        "npcs": {"tom": {"name": "Tom 🍄", "monitors": ["hall", "yard"], "immediate_threshold": 4}},
    },
    indent=2,
)
LISTED = """\
npcs:
  tom:
    name: Tom
    monitors: [
      hall,  # a
      yard,  # b
      loft,  # c
    ]
    persona: Sly.  # d
"""
TABS = "npcs:\n\ttom:\n\t\tname: Tom\n\t\tmonitors:\n\t\t\t-\thall\n\t\tpersona: >\n\t\t\tGruff.\n"


def tune(path, id="tom", scores=None, **changes):
    editor = Editor(path)
    minds = {**editor.tuning.minds, id: replace(editor.tuning.minds[id], **changes)}
    wanted = replace(editor.tuning, minds=minds, scores={**editor.tuning.scores, **(scores or {})})
    editor.save(wanted)
    assert Editor(path).tuning == wanted


@pytest.fixture
def edited(tmp_path):
    def edit(text, **changes):
        (path := tmp_path / "world.yaml").write_bytes((TOP + text).encode())
        tune(path, **changes)
        return path.read_bytes().decode().removeprefix(TOP)

    return edit


@pytest.mark.parametrize(
    ("text", "changes", "old", "new"),
    [
        (BLOCK, {"threshold": 12}, "7   #", "12   #"),
        (BLOCK, {"persona": "Sly: #1."}, "Gruff,\n      but kind.", "Sly: #1."),
        (BLOCK, {"monitors": ("hall", "loft")}, "- yard", "- loft"),
        (BLOCK, {"immediate_threshold": 9}, "but kind.\n", "but kind.\n    immediate_threshold: 9\n"),
        (FLOW + "significance: {}", {"scores": {"move": 2, "say": 1}}, " {}", "\n  move: 2\n  say: 1"),
        (FLOW, {"persona": "It's Tom, sir."}, "'Gruff.'", "'It''s Tom, sir.'"),
        (FLOW, {"threshold": 3}, "'Gruff.'", "'Gruff.', threshold: 3"),
        (FLOW, {"monitors": ("yard", "loft")}, "hall, yard", "yard, loft"),
        (FLOW, {"monitors": ()}, ", monitors: [hall, yard]", ""),
        (BARE, {"persona": "no"}, "persona:", "persona: no"),
        (BARE, {"id": "watch", "monitors": ("yard",)}, "Watch}", "Watch, watches: [yard]}"),
        (SHARED, {"threshold": 3}, "tom: *guard", "tom: {<<: *guard, threshold: 3}"),
        (SHARED, {"id": "bob", "immediate_threshold": None}, "Bob\n", "Bob\n    immediate_threshold:\n"),
        (LISTED, {"monitors": ("hall", "loft")}, "      yard,  # b\n", ""),
        (LISTED, {"monitors": ("hall", "yard")}, ",  # b\n      loft,  # c", "  # b"),
        (
            LISTED,
            {"persona": "Slow. " * 20 + "Very."},
            "Sly.  # d",
            f">-  # d\n      {'Slow. ' * 17}Slow.\n      Slow. Slow. Very.",
        ),
        (TABS, {"threshold": 3}, "Gruff.\n", "Gruff.\n\t\tthreshold: 3\n"),
    ],
    ids=lambda value: "-".join(value) if isinstance(value, dict) else "",
)
def test_only_the_value_changes(edited, text, changes, old, new):
    assert edited(text, **changes) == text.replace(old, new)


REMARKS = """\
npcs:
  tom:
    name: Tom  # short for Thomas
    # why nine
    immediate_threshold: 9  # a blow

    # where he looks
    monitors:
      - hall  # his post
      # on Sundays
      - yard  # briefly
      # in winter
      - loft
    # how he sounds
    persona: |
      Gruff.
      # not a comment
  # the other one
  ann: {name: Ann,
        monitors: [hall,  # by day
                   yard]}
# the end
"""


@pytest.mark.parametrize(
    ("changes", "old", "new"),
    [
        ({"immediate_threshold": None}, "    immediate_threshold: 9  # a blow\n", ""),
        ({"monitors": ("yard", "loft")}, "      - hall  # his post\n", ""),
        ({"monitors": ("hall", "loft")}, "      - yard  # briefly\n", ""),
        ({"monitors": ("hall", "yard")}, "      - loft\n", ""),
        ({"persona": "Sly."}, "|\n      Gruff.\n      # not a comment", ">-\n      Sly."),
        ({"id": "ann", "threshold": 3}, "Ann,", "Ann, threshold: 3,"),
        ({"id": "ann", "monitors": ("hall", "yard", "loft")}, "yard]", "yard, loft]"),
        ({"threshold": 3}, "not a comment\n", "not a comment\n    threshold: 3\n"),
    ],
)
def test_the_comments_around_a_change_stay_where_they_are(edited, changes, old, new):
    assert edited(REMARKS, **changes) == REMARKS.replace(old, new)


@pytest.mark.parametrize(
    "changes", [{"monitors": (), "persona": "", "immediate_threshold": None}, {"id": "ann", "threshold": 2}]
)
def test_no_comment_line_is_lost_with_the_entries_around_it(edited, changes):
    text = edited(REMARKS, **changes)
    kept = ("short for Thomas", "why nine", "where he looks", "how he sounds", "the other one", "by day", "the end")
    assert [text.count(f"# {each}") for each in kept] == [1] * len(kept)


def test_changing_an_anchor_leaves_its_other_users_as_they_were(edited):
    text = edited(SHARED, id="ann", threshold=3, monitors=("loft",))
    assert "threshold: 3" in text
    assert "alertness: &limit 7" in text


@pytest.mark.parametrize(
    ("mark", "encoding", "newline"),
    [(b"", "cp1252", "\r\n"), (codecs.BOM_UTF8, "utf-8", "\r\n"), (codecs.BOM_UTF16_BE, "utf-16-be", "\r")],
)
def test_encoding_and_line_endings_are_kept(tmp_path, mark, encoding, newline):
    def saved(text):
        return mark + (TOP + text).replace("\n", newline).encode(encoding)

    (path := tmp_path / "world.yaml").write_bytes(saved(BLOCK))
    tune(path, monitors=("hall", "yard", "loft"), persona="Très sec.")
    expected = BLOCK.replace("- yard", "- yard\n    - loft").replace("Gruff,\n      but kind.", "Très sec.")
    assert path.read_bytes() == saved(expected)
    tune(path, persona="Like 李明.")
    assert "João".encode(encoding) in path.read_bytes()


def test_json_stays_json(tmp_path):
    (path := tmp_path / "world.json").write_text(JSON, "utf-8")
    tune(path, threshold=3, immediate_threshold=None, monitors=("hall",), persona="Dry", scores={"say": 0})
    data = json.loads(path.read_text("utf-8"))
    assert data["npcs"]["tom"] == {"name": "Tom 🍄", "threshold": 3, "persona": "Dry", "monitors": ["hall"]}
    assert data["significance"] == {"say": 0}


@pytest.mark.parametrize("indent", ["\t", "    "])
def test_json_keeps_its_layout(tmp_path, indent):
    text = "{\n" + ",\n".join(f'{indent}"{key}": {json.dumps(each)}' for key, each in json.loads(JSON).items()) + "\n}"
    (path := tmp_path / "world.json").write_text(text, "utf-8")
    tune(path, immediate_threshold=5)
    assert path.read_text("utf-8") == text.replace('threshold": 4', 'threshold": 5')


def test_each_change_goes_to_its_own_file_and_edits_made_meanwhile_are_kept(tmp_path):
    files = {"world.yaml": TOP, "people.yaml": BLOCK, "scores.yaml": "significance:\n  move: 1\n"}
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    editor = Editor(tmp_path)
    (tmp_path / "people.yaml").write_text(meanwhile := BLOCK.replace("Gruff", "Curt"), "utf-8")
    tom = replace(editor.tuning.minds["tom"], threshold=2)
    editor.save(replace(editor.tuning, minds={"tom": tom}, scores={**editor.tuning.scores, "say": 4}))
    files |= {"people.yaml": meanwhile.replace("7   #", "2   #"), "scores.yaml": files["scores.yaml"] + "  say: 4\n"}
    assert {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()} == files


def test_a_change_that_would_not_load_touches_no_file(tmp_path):
    (path := tmp_path / "world.yaml").write_text(TOP + BLOCK, "utf-8")
    with pytest.raises(Unusable, match="no 'cellar' in rooms"):
        tune(path, threshold=2, monitors=("cellar",))
    assert path.read_text("utf-8") == TOP + BLOCK


def test_a_bundled_world_is_read_only_but_its_copy_is_not(tmp_path, capsys):
    assert cli.main(["edit", "mushroom_hunt"]) == 2
    assert "tui-rpg new my_world --from mushroom_hunt" in capsys.readouterr().err
    assert cli.main(["new", str(tmp_path / "copy"), "--from", "mushroom_hunt"]) == 0
    tune(tmp_path / "copy", "guard_captain_thomas", threshold=20, persona="Stern. " * 30 + "Very.")


@settings(max_examples=50, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))
@given(
    text=st.sampled_from([TOP + BLOCK, TOP + FLOW, TOP + SHARED, TOP + BARE, TOP + TABS, JSON]),
    newline=st.sampled_from(["\n", "\r\n"]),
    persona=st.text(" \n:#,-'\"{}[]&*!|>\\~aé李🍄\u2028", max_size=130).map(lambda text: clean(text).strip()),
    immediate=st.none() | st.integers(1, 20),
    rooms=st.sets(st.sampled_from(["hall", "yard", "loft"])),
)
def test_any_tuning_reads_back(tmp_path, text, newline, persona, immediate, rooms):
    (path := tmp_path / "world.yaml").write_bytes(text.replace("\n", newline).encode())
    id = next(iter(Editor(path).tuning.minds))
    monitors = tuple(room for room in ("hall", "yard", "loft") if room in rooms)
    tune(path, id, persona=persona, immediate_threshold=immediate, monitors=monitors)
    assert "# the porter" not in text or "# the porter" in path.read_text("utf-8")


def test_a_persona_that_gives_a_secret_away_is_saved_with_a_warning(tmp_path):
    path = tmp_path / "world.yaml"
    path.write_text(TOP + FLOW + "facts: {poison: {text: The butler poisoned the wine.}}\n", "utf-8")
    editor = Editor(path)

    def saved(persona):
        return editor.save(replace(editor.tuning, minds={"tom": replace(editor.tuning.minds["tom"], persona=persona)}))

    assert saved("Kind.") == ""
    assert "poison" in saved("He knows that the butler poisoned the wine.") and "He knows" in path.read_text("utf-8")
