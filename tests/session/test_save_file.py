"""What may befall a save's file: a write cut short, a backup put in its place, deletion, sharing."""

import os
import shutil
import sqlite3
from contextlib import closing
from itertools import combinations
from pathlib import Path, PureWindowsPath

import pytest

from tests.rules.test_things import HOUSE
from tests.scene import Scene, write_world
from tui_rpg import paths
from tui_rpg.errors import SaveError
from tui_rpg.session.saves import read_story
from tui_rpg.session.session import Session
from tui_rpg.store import file
from tui_rpg.world.loader import load_world

PAGE = 4096


def lines(path):
    return [entry.node.line for entry in read_story(path)[1][1:]]


def resumed(path):
    with closing(Session.resume(path)) as session:
        return Scene(session).truth["digest"]


def contents(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir() if each.is_file()}


def journal_for(before, after):
    """The journal that SQLite has written by the time it starts to turn the one file into the other."""
    pages = [at for at in range(0, len(before), PAGE) if before[at : at + PAGE] != after[at : at + PAGE]]
    numbers = (len(pages), 0, len(before) // PAGE, 512, PAGE)
    header = bytes.fromhex("d9d505f920a163d7") + b"".join(number.to_bytes(4) for number in numbers)
    records = (
        (at // PAGE + 1).to_bytes(4) + before[at : at + PAGE] + sum(before[at + 96 : at + PAGE : 200]).to_bytes(4)
        for at in pages
    )
    return header.ljust(512, b"\0") + b"".join(records), pages


@pytest.fixture
def history(play):
    """A closed save, and its bytes and digest after each turn."""
    scene = play(HOUSE)
    turns = []
    for line in ("take key", "take pin", "north", "drop key"):
        scene(line)
        turns.append((scene.session.path.read_bytes(), scene.truth["digest"]))
    scene.session.close()
    return scene.session.path, turns


def test_a_write_cut_short_at_any_page_leaves_one_turn_or_the_other(history):
    path, (*_, (before, earlier), (after, later)) = history
    journal, pages = journal_for(before, after)
    assert len(pages) > 3
    for written in (each for count in range(len(pages) + 1) for each in combinations(pages, count)):
        torn = bytearray(before)
        for at in written:
            torn[at : at + PAGE] = after[at : at + PAGE]
        path.write_bytes(torn)
        file.journal_of(path).write_bytes(journal)
        found = contents(path.parent)
        story = lines(path)
        assert contents(path.parent) == found
        assert (len(story), resumed(path)) in ((3, earlier), (4, later))
        assert not file.journal_of(path).exists()


@pytest.mark.parametrize("other_game", [False, True])
def test_a_stale_journal_is_not_played_into_the_file_that_took_its_saves_place(history, play, other_game):
    path, ((backup, digest), _, (before, _), (after, _)) = history
    story = ["take key"]
    if other_game:  # at the very turn that the journal is of
        story, scene = ["take pear", "eat pear", "up"], play(HOUSE)
        scene(*story)
        backup, digest = scene.session.path.read_bytes(), scene.truth["digest"]
    path.write_bytes(backup)
    file.journal_of(path).write_bytes(journal := journal_for(before, after)[0])
    assert lines(path) == story and resumed(path) == digest
    assert path.read_bytes() == backup
    assert Path(f"{path}-journal.bak").read_bytes() == journal


def test_a_damaged_file_and_a_journal_that_does_not_mend_it_are_left_alone(history):
    path, ((backup, _), _, (before, _), (after, _)) = history
    path.write_bytes(backup[:-PAGE] + b"\xff" * PAGE)
    file.journal_of(path).write_bytes(journal_for(before, after)[0])
    found = contents(path.parent)
    for reader in (lines, resumed):
        with pytest.raises(SaveError, match="damaged"):
            reader(path)
    assert contents(path.parent) == found


@pytest.mark.parametrize("line", ["take pin", "undo", "save here", "quit"])
def test_a_save_deleted_in_mid_game_is_written_again(play, line):
    scene = play(HOUSE)
    scene("take key", "take pear")
    scene.session.path.unlink()
    assert "deleted or moved" in scene(line) and scene.outcome == "done"
    assert lines(scene.session.path)[0] == "take key"
    with pytest.raises(SaveError, match="another game"):
        Session.resume(scene.session.path)
    assert "deleted" not in scene("wait")
    scene.session.close()
    assert resumed(scene.session.path) == scene.truth["digest"]


def test_a_save_deleted_with_its_folder_is_written_again_on_closing(tmp_path):
    path = tmp_path / "games" / "game.db"
    with closing(Session.start(load_world(write_world(tmp_path, HOUSE)), path)) as session:
        session.submit("take key")
        shutil.rmtree(path.parent)
    assert lines(path) == ["take key"] and list(path.parent.iterdir()) == [path]


def test_a_file_moved_onto_a_save_in_mid_game_is_left_alone(play, tmp_path):
    scene = play(HOUSE)
    path = scene.session.path
    scene("take key")
    backup = Path(shutil.copy(path, tmp_path / "backup"))
    scene("take pin")
    backup.replace(path)
    assert str(tmp_path / "game0-2.db") in scene("up")
    assert lines(path) == ["take key"] and lines(scene.session.path) == ["take key", "take pin", "up"]


def test_a_game_whose_folder_is_out_of_reach_goes_to_the_players_own(tmp_path):
    path = tmp_path / "stick" / "game.db"
    with closing(Session.start(load_world(write_world(tmp_path, HOUSE)), path)) as session:
        scene = Scene(session)
        scene("take key")
        shutil.rmtree(path.parent)
        path.parent.touch()
        paths.saves().parent.mkdir(parents=True)
        paths.saves().touch()
        assert "deleted or moved" in scene("take pin") and scene.outcome == "refused"
        assert "is not saved" in scene("quit") and scene.outcome == "refused"
        paths.saves().unlink()
        assert str(paths.saves() / "game.db") in scene("take pin")
    assert lines(paths.saves() / "game.db") == ["take key", "take pin"]


def test_a_game_whose_save_was_written_over_does_not_claim_to_be_saved(play):
    scene = play(HOUSE)
    scene("take key")
    backup = scene.session.path.read_bytes()
    scene("take pin")
    scene.session.path.write_bytes(backup)
    assert "copied over it" in scene("up")
    first, second = scene.session.submit("quit"), scene.session.submit("quit")
    assert (first.quit, second.quit) == (False, True) and "is not saved" in second.messages[0].content
    scene.session.close()
    assert scene.session.path.read_bytes() == backup


@pytest.mark.parametrize("bundled", [False, True])
def test_a_save_names_no_folder(play, tmp_path, bundled):
    scene = play("mushroom_hunt" if bundled else HOUSE)
    scene.session.path.unlink()
    assert str(tmp_path) in scene("look")
    scene("wait")
    told = [message.content for entry in scene.session.transcript() for message in entry.messages]
    for folder in (tmp_path, paths.bundled("worlds")):
        assert os.fsencode(folder) not in scene.session.path.read_bytes() and str(folder) not in "".join(told)


def test_a_network_path_makes_an_address_with_no_host():
    assert file.address(PureWindowsPath(r"\\nas\games\my #1.db")) == "file:////nas/games/my%20%231.db"
    assert file.address(PureWindowsPath(r"C:\games\1.db")) == "file:///C:/games/1.db"


@pytest.mark.skipif(os.name == "nt", reason="it relies on //tmp being /tmp")
def test_sqlite_opens_the_address_of_a_network_path(history):
    with closing(sqlite3.connect(file.address(PureWindowsPath(f"/{history[0]}")), uri=True)) as database:
        assert database.execute("SELECT title FROM game").fetchall() == [("Test",)]
