"""Never lose a game."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from random import Random

import pytest

from tests.rules.test_adventuring import KEEP
from tests.rules.test_things import HOUSE
from tests.scene import Scene, write_world
from tui_rpg.errors import SaveError
from tui_rpg.rules.intents import Query
from tui_rpg.session.saves import read_story, saved_games
from tui_rpg.session.session import Session
from tui_rpg.store import file, migrations, schema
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


def test_only_the_player_who_chose_a_world_is_told_that_it_has_changed(saved, tmp_path, monkeypatch):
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
    old, now = path.read_bytes(), schema.VERSION
    monkeypatch.setattr(schema, "VERSION", now + 1)
    monkeypatch.setitem(migrations.STEPS, now, lambda database: database.execute_sql("UPDATE nothing SET a = 1"))
    with pytest.raises(SaveError):
        Session.resume(path)
    assert path.read_bytes() == old
    monkeypatch.setitem(migrations.STEPS, now, lambda database: database.execute_sql("UPDATE bookmark SET name = 'x'"))
    with closing(Session.resume(path)) as session:
        assert Scene(session).truth["digest"] == digest and list(session.timeline()[1]) == ["x"]
    assert file.version(path) == now + 1 and path.with_name(f"{path.name}.format{now}.bak").read_bytes() == old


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


def test_a_bare_restore_goes_to_the_bookmark_saved_last(play):
    scene = play(HOUSE)
    scene("take pin", "save one", "take key", "take pear", "save two", "undo", "save three", "restart", "restore")
    assert (scene.turn, scene.shown) == (2, "Restored: three")
    scene("restart", "save ONE", "redo", "restore")
    assert scene.turn == 0 and list(scene.session.timeline()[1]) == ["two", "three", "ONE"]


def test_a_name_that_differs_by_an_accent_is_another_bookmark_and_a_long_one_is_not_cut(play):
    scene, long = play(HOUSE), "x" * 70
    scene("save rosé", "wait", "save rose", "wait", f"save {long}a", "wait", f"save {long}b")
    for turn, name in enumerate(("ROSÉ", "rose", f"{long}a", f"{long}b")):
        scene(f"restore {name}")
        assert scene.turn == turn
    assert "too long" in scene(f"save {long * 3}")


def test_redo_follows_the_branch_that_was_played_last_however_it_was_left(play):
    scene, dice = play(HOUSE), Random(1)
    session, digests, latest = scene.session, {1: scene.truth["digest"]}, {}
    for _ in range(150):
        line, head = dice.choice(["wait", "up", "down", "wait", "undo", "redo", "restart", "branch"]), session.head.id
        scene(f"restore branch {dice.choice(list(digests))}" if line == "branch" else line)
        assert line != "redo" or session.head.id == latest.get(head, head)
        assert digests.setdefault(session.head.id, scene.truth["digest"]) == scene.truth["digest"]
        latest |= {entry.node.parent: entry.node.id for entry in session.transcript()}


def test_restarting_does_no_more_work_after_a_long_game(play):
    def statements(turns):
        scene, run = play(HOUSE), []
        scene(*["wait"] * turns)
        scene.session._game.save._database.connection().set_trace_callback(run.append)
        scene("restart")
        return len(run)

    assert statements(40) == statements(4)


def test_passing_over_a_damaged_latest_game_is_said(tmp_path):
    def opening(session):
        with closing(session):
            return Scene(session).shown

    world, games = load_world(write_world(tmp_path, HOUSE)), []
    for _ in range(3):
        with closing(Session.start(world)) as session:
            session.submit("up")
        games.append(session.path)
    oldest, older, latest = games
    latest.write_bytes(latest.read_bytes()[:5000])
    os.utime(latest, (time.time() + 1,) * 2)
    shown = opening(Session.resume(older))
    assert "so this is an older one" in shown and f"{latest}: the save is truncated" in shown
    assert "truncated" not in opening(Session.resume(oldest)) + opening(Session.start(world))
    os.utime(latest, (0, 1))
    assert "truncated" not in opening(Session.resume(older))
    oldest.unlink(), older.unlink()
    assert "so this is a new one" in opening(Session.start(world))


def test_undo_and_redo_go_as_many_turns_as_are_asked_for_and_exist(play):
    scene = play(HOUSE)
    scene("take pin", "take key", "up")

    def asked(verb, amount):
        result = scene.session._request(Query(verb, amount=amount), verb)
        return result.turn, result.messages[0].content

    assert asked("undo", 2) == (1, "Undone (2 turns): up; take key")
    assert asked("undo", 0) == (1, "Nothing was undone.")
    assert asked("undo", 10**30) == (0, "Undone (1 turn, as there were no more): take pin")
    assert asked("redo", 2) == (2, "Redone (2 turns): take pin; take key")
    assert asked("redo", 5) == (3, "Redone (1 turn, as there were no more): up")
