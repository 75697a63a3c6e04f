"""Saves made by released versions must open whole in every later one. Never regenerate the files in `tests/saves`."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.rules.test_things import HOUSE
from tests.scene import Scene, write_world
from tui_rpg.commands import export
from tui_rpg.errors import SaveError
from tui_rpg.session.session import Session
from tui_rpg.store import origins, schema
from tui_rpg.world.loader import bundled_ids

FOLDER = Path(__file__).parent.parent / "saves"
SAVES = sorted(FOLDER.glob("*.db"))


def test_there_is_a_save_of_each_bundled_world_in_the_current_format():
    assert {f"{id}-format{schema.VERSION}" for id in bundled_ids()} <= {path.stem for path in SAVES}


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_released_save_opens_whole_and_plays_on(path, tmp_path):
    then = json.loads(path.with_suffix(".json").read_text("utf-8"))
    with closing(Session.resume(Path(shutil.copy(path, tmp_path)))) as session:
        scene = Scene(session)
        assert (scene.turn, scene.truth["room"]) == (then["turn"], then["room"])
        assert [each.name for each in session.view().inventory] == then["inventory"]
        assert [each.text for each in session.journal()] == then["journal"]
        assert [each.name for each in session.opinions()] == then["people"]
        assert sum(len(entry.messages) for entry in session.transcript()) == then["messages"]
        nodes, bookmarks = session.timeline()
        assert (len(nodes), bookmarks, len(session.calls(1000))) == (then["nodes"], then["bookmarks"], then["calls"])

        digest, head = scene.truth["digest"], session.head.id
        for node in nodes:
            assert session.travel(node.id).turn == node.number
        session.travel(head)
        scene("inventory")
        assert scene.truth["digest"] == digest

        for line in then["next"]:
            scene(line)
            assert scene.outcome == "done", scene.shown
        assert scene.turn == then["turn"] + len(then["next"])


@pytest.fixture
def mill(tmp_path):
    """A game in format 1 that has branches, bookmarks and every kind of count."""
    return Path(shutil.copy(FOLDER / "mill-format1.db", tmp_path))


def test_what_format_1_counted_still_counts(mill):
    """Each reply is what the version that made the save goes on to say."""
    with closing(Session.resume(mill)) as session:
        scene = Scene(session)
        for line, reply in [
            ("ring bell", "It only clanks."),
            ("pull bell", "The rope snaps."),  # it was pulled on another branch
            ("dance", "The hen has had enough."),
            ("whistle", "No dog barks."),
            ("wave", "Nobody waves back."),
            ("examine bell", "It is old."),
            ("ask Miller about wheel", "It still sticks."),
            ("ask Miller about weather", "Rain soon."),
            ("ask Miller about dragons", "Ask another."),
            ("pray", "The sails are still."),
            ("hint", "Try the barn."),
            ("push bell", "2 + 2 + 1 practice"),
            ("north", "A rat is here."),
            ("hint", "Go south."),
            ("search", "6 + 4 + 1 persistence"),
        ]:
            assert reply in scene(line), line
        scene("restart")
        assert "A swallow flies out." in scene("ring bell") and "It sticks." in scene("ask Miller about wheel")


def test_format_1_keeps_the_way_that_redo_goes_and_the_bookmark_saved_last(mill):
    with closing(Session.resume(mill)) as session:
        scene, branch = Scene(session), session.transcript()
        scene("restart")
        for entry in branch[1:]:
            scene("redo")
            assert session.head == entry.node
        assert scene("restore").startswith("Restored: chime") and scene.turn == 13


def test_an_upgraded_save_is_laid_out_as_a_new_one_is_and_names_no_folder(mill, play):
    def layout(path):
        with closing(sqlite3.connect(path)) as database:
            names = [name for (name,) in database.execute("SELECT name FROM sqlite_master")]
            return {name: database.execute(f"PRAGMA table_info({name})").fetchall() for name in names}

    before = mill.read_bytes()
    Session.resume(mill).close()
    assert layout(mill) == layout(play(HOUSE).session.path)
    assert b"someone" in before and b"someone" not in mill.read_bytes()
    assert mill.with_name(f"{mill.name}.format1.bak").read_bytes() == before


def test_an_upgraded_save_still_knows_the_world_that_its_player_named(mill, tmp_path):
    world = write_world(tmp_path, HOUSE)
    with closing(sqlite3.connect(mill)) as database, database:
        database.execute("UPDATE game SET origin = ?", (str(world),))
    with closing(Session.resume(Path(shutil.copy(mill, tmp_path / "shared.db")))) as session:
        assert "differs" not in Scene(session).shown
    origins.filed_under(str(world)).parent.mkdir(parents=True)
    origins.filed_under(str(world)).touch()
    with closing(Session.resume(mill)) as session:
        assert "differs" in Scene(session).shown


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE cell SET value = '9' WHERE key = 'topic/miller/1'",
        "UPDATE turn SET events = x'00' WHERE id = 9",
        "UPDATE game SET head = 999",
        "PRAGMA user_version = 0",
    ],
)
def test_a_damaged_old_save_is_refused_and_left_alone(mill, damage):
    with closing(sqlite3.connect(mill)) as database, database:
        database.execute(damage)
    before = mill.read_bytes()
    with pytest.raises(SaveError, match="damaged"):
        Session.resume(mill)
    assert {each: each.read_bytes() for each in mill.parent.iterdir()} == {mill: before}


def test_an_old_save_is_exported_as_it_is(mill, capsys):
    before = mill.read_bytes()
    assert export.run([str(mill)]) == 0
    assert "A swallow flies out." in capsys.readouterr().out
    assert {each: each.read_bytes() for each in mill.parent.iterdir()} == {mill: before}


@pytest.mark.parametrize(("name", "stem"), [("low_tide", "foot"), ("mushroom_hunt", "alderman")])
def test_a_word_met_in_format_1_is_still_known_under_its_new_stem(name, stem, tmp_path):
    path = Path(shutil.copy(FOLDER / f"{name}-format1.db", tmp_path))

    def met():
        with closing(sqlite3.connect(path)) as database:
            return {key for (key,) in database.execute("SELECT key FROM cell WHERE name = 'words'")}

    assert stem not in met()
    with closing(Session.resume(path)) as session:
        head = session.head.id
        Scene(session)("restart")
        session.travel(head)
    Session.resume(path).close()  # its checksum still holds
    assert stem in met() and met().isdisjoint({"feet", "aldermen"})
