"""Saves made by released versions must open whole in every later one. Never regenerate the files in `tests/saves`."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tests.scene import Scene
from tui_rpg.session.session import Session
from tui_rpg.store import schema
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
