"""Never lose a game."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.rules.test_adventuring import KEEP
from tests.rules.test_things import HOUSE
from tests.scene import Scene, write_world
from tui_rpg.errors import SaveError
from tui_rpg.session.saves import read_story, saved_games
from tui_rpg.session.session import Session
from tui_rpg.store import file, schema
from tui_rpg.world.loader import load_world


@pytest.fixture
def saved(play):
    """A closed save, with the digest of its last turn."""
    scene = play(HOUSE)
    scene("take key", "save start", "north", "drop key")
    scene.session.close()
    return scene.session.path, scene.truth["digest"]


def run_sql(path, *statements):
    with closing(sqlite3.connect(path)) as database, database:
        for statement in statements:
            database.execute(statement)


def test_a_game_resumes_with_a_recap_and_all_its_history(saved):
    path, digest = saved
    with closing(Session.resume(path)) as session:
        scene = Scene(session)
        assert (scene.turn, scene.truth["digest"]) == (3, digest)
        assert "The story so far" in scene.shown and "Yard" in scene.shown
        assert scene("undo").startswith("Undone: drop key")
        scene("restore start")
        assert (scene.turn, scene.truth["room"]) == (1, "hall")
    assert sorted(each.name for each in path.parent.iterdir() if "game0" in each.name) == ["game0.db"]


def test_turns_form_a_tree(play):
    scene = play(HOUSE)
    scene("take pin", "eat pear")
    first = scene.truth["digest"], scene.session.head.id
    scene("undo", "wear coat")
    second = scene.truth["digest"]
    assert f"Branch {first[1]}" in scene("timeline")
    scene(f"restore branch {first[1]}")
    assert scene.truth["digest"] == first[0]
    scene("undo", "undo", "redo", "redo")
    assert scene.truth["digest"] == first[0]
    scene("restart")
    assert scene.turn == 0 and scene.thing("pin")["location"] == "shelf"
    assert "nothing to undo" in scene("undo")
    scene("take pin", "wear coat")
    assert scene.truth["digest"] == second


def test_a_save_opens_after_its_world_is_edited_or_deleted(saved, tmp_path):
    (path, digest), world = saved, tmp_path / "world0.yaml"

    def resumed():
        with closing(Session.resume(path, str(world))) as session:
            scene = Scene(session)
            assert scene.truth["digest"] == digest
            return scene.shown

    assert "differs" not in resumed()
    world.write_text(world.read_text().replace("Yard", "Moor"))
    assert "differs" in resumed() and "Moor" not in resumed()
    world.unlink()
    assert "can't be read" in resumed()


def test_naming_another_world_for_a_save_says_so(saved):
    with closing(Session.resume(saved[0], "low_tide")) as session:
        assert "not of low_tide" in Scene(session).shown


def test_the_path_in_a_save_is_followed_only_for_the_player_who_chose_it(saved, tmp_path, monkeypatch):
    (tmp_path / "world0.yaml").write_text("format: 1")
    with closing(Session.resume(saved[0])) as session:
        assert "differs" in Scene(session).shown
    monkeypatch.setenv("TUI_RPG_HOME", str(tmp_path / "someone else"))
    with closing(Session.resume(saved[0])) as session:
        assert "differs" not in Scene(session).shown


def _foreign(path):
    path.unlink()
    run_sql(path, "CREATE TABLE recipes (name)")


def _scribble(path):
    data = bytearray(path.read_bytes())
    data[4096 : 4096 * 4] = b"\xff" * 4096 * 3
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "truncated"),
        (lambda path: path.write_bytes(path.read_bytes()[:-1]), "truncated"),
        (lambda path: path.write_bytes(path.read_bytes()[:40]), "truncated"),
        (lambda path: path.write_text("a shopping list"), "not a tui-rpg save"),
        (_foreign, "another program"),
        (_scribble, "damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer version"),
        (lambda path: run_sql(path, "CREATE TRIGGER x AFTER INSERT ON turn BEGIN DELETE FROM cell; END"), "trigger"),
        (lambda path: run_sql(path, "UPDATE cell SET value = '[1]'"), "damaged"),
        (lambda path: run_sql(path, "UPDATE cell SET value = '\"moon\"' WHERE name = 'where'"), "damaged"),
        (lambda path: run_sql(path, "UPDATE world_data SET data = x'00'"), "damaged"),
        (lambda path: run_sql(path, "DELETE FROM turn"), "damaged"),
        (lambda path: run_sql(path, "UPDATE cell SET value = '9' WHERE name = 'tick'"), "checksum"),
    ],
)
def test_an_unusable_save_is_refused_with_its_cause_and_left_alone(saved, damage, cause):
    path, _ = saved
    damage(path)
    before, neighbours = path.read_bytes(), set(path.parent.iterdir())
    with pytest.raises(SaveError, match=cause) as error:
        Session.resume(path)
    assert path.name in str(error.value)
    assert (path.read_bytes(), set(path.parent.iterdir())) == (before, neighbours)


def test_a_second_game_is_kept_off_but_the_story_can_be_read(play):
    scene = play(HOUSE)
    scene("take pin")
    with pytest.raises(SaveError, match="another game"):
        Session.resume(scene.session.path)
    assert read_story(scene.session.path)[1][-1].node.line == "take pin"
    assert "You take" in scene("take key")


def test_a_read_only_folder_is_refused(saved, monkeypatch):
    path, _ = saved
    monkeypatch.setattr(os, "access", lambda target, mode: target != path.parent)  # root may write anywhere
    with pytest.raises(SaveError, match="folder is read-only"):
        Session.resume(path)


def _fill_disk(scene):
    database = scene.session._game.save._database
    database.pragma("max_page_count", database.pragma("page_count"))
    return lambda: database.pragma("max_page_count", 10**6)


def _lock(scene):
    scene.session._game.save._database.timeout = 0
    other = sqlite3.connect(scene.session.path, isolation_level=None)
    other.execute("BEGIN EXCLUSIVE")
    return other.close


def _make_read_only(scene):
    database = scene.session._game.save._database
    database.pragma("query_only", 1)
    return lambda: database.pragma("query_only", 0)


@pytest.mark.parametrize(
    ("fault", "cause"), [(_fill_disk, "disk is full"), (_lock, "locked"), (_make_read_only, "read-only")]
)
def test_a_turn_that_could_not_be_written_is_never_shown_as_done(play, fault, cause):
    scene = play(HOUSE)
    mend = fault(scene)
    for _ in range(100):
        turn, digest = scene.turn, scene.truth["digest"]
        if cause in scene("look"):
            break
    assert [message["type"] for message in scene.reply["messages"]] == ["error"]
    assert (scene.outcome, scene.turn, scene.truth["digest"]) == ("refused", turn, digest)
    mend()
    scene("take pin")
    scene.session.close()
    with closing(Session.resume(scene.session.path)) as session:
        assert Scene(session).truth["digest"] == scene.truth["digest"]


def test_a_migration_runs_on_a_copy_and_keeps_a_backup(saved, monkeypatch):
    path, digest = saved
    old = path.read_bytes()
    monkeypatch.setattr(schema, "VERSION", 2)
    monkeypatch.setitem(file.MIGRATIONS, 1, lambda database: database.execute_sql("UPDATE nothing SET a = 1"))
    with pytest.raises(SaveError):
        Session.resume(path)
    assert path.read_bytes() == old
    monkeypatch.setitem(file.MIGRATIONS, 1, lambda database: database.execute_sql("UPDATE bookmark SET name = 'new'"))
    with closing(Session.resume(path)) as session:
        assert Scene(session).truth["digest"] == digest and list(session.timeline()[1]) == ["new"]
    assert file.version(path) == 2 and path.with_name(f"{path.name}.format1.bak").read_bytes() == old


def test_the_players_folder_lists_played_games_and_drops_unplayed_ones(tmp_path, saved):
    world = load_world(write_world(tmp_path, HOUSE))
    Session.start(world).close()
    assert saved_games() == []
    with closing(Session.start(world)) as session:
        session.submit("up")
    shutil.copy(tmp_path / "world.yaml", session.path.with_name("junk.db"))
    good, bad = saved_games()
    assert (good.title, good.place, good.turn, good.problem) == ("Test", "Loft", 1, "")
    assert "not a tui-rpg save" in bad.problem


def test_a_played_game_is_kept_though_it_was_begun_again_as_someone_else(tmp_path):
    with closing(Session.start(load_world(write_world(tmp_path, KEEP)))) as session:
        Scene(session)("wait", "restart", "create", "Ann", "1", "1")
    assert session.path.exists()


def test_what_follows_a_command_about_the_game_is_done_or_said_to_be_undone(play):
    scene = play(HOUSE)
    assert "left undone: drop pin" in scene("take pin. timeline. drop pin")
    scene("undo. take key")
    assert scene.turn == 1 and scene.thing("key")["location"] == "player"
