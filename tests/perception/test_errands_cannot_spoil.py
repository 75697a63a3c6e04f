"""A companion finds out nothing that is hidden from the player."""

import copy

import pytest

from tests.scene import Scene
from tui_rpg.perception import scope
from tui_rpg.session.session import Session
from tui_rpg.world.loader import world_from_data

PLAIN = {
    "format": 1,
    "id": "twin",
    "title": "Twin",
    "player": {"location": "hall"},
    "rooms": {
        "hall": {"name": "Hall", "exits": {"north": "study"}},
        "study": {"name": "Study", "exits": {"south": "hall"}},
        "vault": {"name": "Vault"},
    },
    "things": {
        "dagger": {"name": "dagger", "known": True},
        "chest": {"name": "chest", "kind": "container", "location": "study"},
    },
    "npcs": {"tom": {"name": "Tom", "location": "hall", "behaviour": "follow", "attitude": 5}},
}
LINES = [
    "n", "s", "Tom, fetch the dagger from the study", "z", "z", "z", "Tom, fetch the dagger",
    "Tom, go north and go down and come back", "z", "z", "z", "Tom, attack the sniper", "Tom, keep watch in the study",
    "z", "z", "z", "z", "n",
]  # fmt: skip
HIDDEN = {"difficulty": 30}


def hidden_thing(world):
    world["things"]["dagger"] |= {"location": "study", "hidden": HIDDEN}


def shut_away(world):
    world["things"]["dagger"]["location"] = "chest"


def hidden_door(world):
    world["things"]["hatch"] = {"name": "hatch", "kind": "door", "hidden": HIDDEN}
    world["rooms"]["study"]["exits"]["down"] = {"to": "vault", "door": "hatch"}


def hidden_prowler(world):
    schedule = [{"time": 0, "room": "hall"}, {"time": 1, "room": "study"}]
    world["npcs"]["sniper"] = {
        "name": "sniper",
        "location": "hall",
        "hidden": HIDDEN,
        "schedule": schedule,
        "period": 2,
    }


def told(change, path):
    world = copy.deepcopy(PLAIN)
    change(world)
    scene = Scene(Session.start(world_from_data(world), path, 1))
    try:
        return [(scene(line), scene.session.status(), scene.session.view(), scene.query("map")) for line in LINES]
    finally:
        scene.session.close()


@pytest.mark.parametrize("secret", [hidden_thing, shut_away, hidden_door, hidden_prowler])
def test_an_errand_goes_the_same_with_or_without_a_secret(secret, tmp_path):
    plain = told(lambda world: None, tmp_path / "plain.db")
    assert any("no sign of the dagger" in shown for shown, *_ in plain)
    assert told(secret, tmp_path / "secret.db") == plain


def test_a_companion_who_saw_too_much_would_be_caught(tmp_path, monkeypatch):
    monkeypatch.setattr(scope, "concealment", lambda state, id: None)
    assert any("gives the dagger" in shown for shown, *_ in told(hidden_thing, tmp_path / "secret.db"))
