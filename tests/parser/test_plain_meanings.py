"""A line does what it plainly means, and no more: no long walk, no sweep of the room, no stumble on a flourish."""

import pytest

QUAY = """
player: {location: gate, money: 3}
rooms:
  gate: {name: Town Gate, aliases: [wall], exits: {east: quay}}
  quay:
    name: Quay
    description: A hatch leads down. A ramp drops north to the Yard. A line of posts runs east to a wreck.
    details: {ramp: Steep., wreck: Ribs.}
    exits: {west: gate, north: yard, east: flats, down: {to: drain, door: hatch}}
  yard:
    name: Yard
    known: true
    description: A shrouded harp stands here, and a trapdoor leads down.
    exits: {south: quay, down: vault}
  vault: {name: Vault, exits: {up: yard}}
  flats: {name: Flats, exits: {west: quay, east: bar}}
  bar: {name: Bar, exits: {west: flats}}
  drain: {name: Drain, exits: {up: quay}}
things:
  hatch: {name: hatch, kind: door}
  trapdoor: {name: trapdoor, kind: scenery, location: yard}
  lamp: {name: lamp, location: gate}
  safe: {name: safe, kind: scenery, location: gate}
  cart: {name: cart, kind: surface, location: quay}
  eggs: {name: eggs, plural: true, location: cart}
  pump: {name: pump, kind: scenery, location: quay, description: Green.}
  plaque: {name: plaque, kind: scenery, location: quay, text: Drink deep.}
  bench: {name: bench, kind: scenery, location: quay}
  desk: {name: desk, kind: container, location: quay, locked: true, key: lamp}
  valve:
    name: valve
    kind: scenery
    location: quay
    rules: {on: turn, narrate: The sea comes in.}
  coffer: {name: coffer, kind: scenery, location: quay, description: Packed with hay.}
  deed: {name: deed, location: quay, hidden: {difficulty: 30, near: coffer}}
  lion: {name: stone lion, kind: scenery, location: quay, description: Its mouth is open.}
  ring: {name: ruby, location: quay, hidden: {difficulty: 30, near: lion}}
  curtain: {name: curtain, kind: scenery, location: quay}
  sock: {name: sock, location: quay, hidden: {difficulty: 30, near: curtain}}
  bone: {name: bone, location: player}
  cairn: {name: cairn, kind: scenery, location: flats}
  creek:
    name: creek
    kind: scenery
    location: flats
    description: A loose raft lies in it.
    yields: [{to: [reach, jamming], difficulty: 0, narrate: It bridges the water.}]
"""


@pytest.fixture
def scene(play):
    scene = play(QUAY)
    scene("east")
    return scene


def done(scene, line):
    scene(line)
    return [(action["verb"], action["target"]) for action in scene.reply["actions"] if action["success"]]


def where(scene, *lines):
    scene(*lines)
    return scene.session.view().room.id


def test_a_passing_word_starts_no_journey(scene):
    for line in ("feel my way along the wall", "go along the wall", "look for a lamp"):
        assert where(scene, line) == "quay", line
    assert where(scene, "look for the lamp") == "gate"


def test_a_way_is_the_one_that_the_line_describes(scene):
    for line, room in {
        "stroll down the ramp to the yard": "yard",
        "go down the ramp": "yard",
        "go through the hatch": "drain",
        "go down": "drain",
        "follow the posts east to the wreck": "flats",
        "keep going": "flats",
        "east. dash past the cairn": "bar",
        "north. go through the trapdoor": "vault",
    }.items():
        assert where(scene, line) == room, line
        scene("undo")


def test_everything_is_searched_once(scene):
    assert done(scene, "go through everything on the cart") == [("search", "cart")]
    assert done(scene, "search everything") == [("search", None)]
    assert done(scene, "examine everything on the cart") == [("examine", "eggs")]


def test_colour_and_remarks_spoil_no_command(scene):
    for line in (
        "take the eggs, safe and sound",
        "gather up the eggs in my coat",
        "Time for breakfast. I take the eggs",
        "Oops, I take the eggs",
        "What a mess. Take the eggs",
    ):
        assert done(scene, line) == [("take", "eggs")], line
        assert "undone" not in scene.shown
        scene("undo")
    assert done(scene, "throw the bone well away")
    assert "carry off" not in scene("take the bench and sit down")


def test_the_thing_named_is_the_thing_meant(scene):
    assert "Drink deep" in scene("read the plaque on the pump")
    assert "mouth is open" in scene("take a closer look at the fallen lion")
    assert done(scene, "search around the bench for a ship in a bottle") == [("search", "bench")]
    assert "hatch needs no forcing" in scene("pick the lock")
    assert "no such power" not in scene("look out to sea")
    assert "no shroud" not in scene("north", "lift the shroud")


def test_what_has_no_lid_opens_as_it_can(scene):
    assert "Do you mean to turn the valve?" in scene("open the valve")
    assert "The sea comes in" in scene("yes")
    assert "deed" in scene("open the coffer")
    assert "not something you can open" in scene("open the pump")


def test_prying_finds_what_is_hidden_there(scene):
    assert "ruby" in scene("reach into the mouth of the stone lion")
    assert "deed" in scene("look under the hay")
    scene("undo")
    assert "deed" in scene("lift the coffer and see what's underneath")
    assert "sock" in scene("pull back the curtain to see what's behind it")


@pytest.mark.parametrize("line", ["hook the raft", "wedge the raft across the creek"])
def test_an_obstacle_yields_to_what_its_description_offers(scene, line):
    assert "It bridges the water" in scene("east", line)


def test_a_long_wait_is_one_wait(scene):
    assert done(scene, "wait 60 turns") == [("wait", None)]


def test_a_rare_noun_or_a_title_is_not_respelt(play):
    scene = play(QUAY + "npcs:\n  ada: {name: Mrs Pike, location: gate}\n")
    assert "mrs" not in scene("go to Mr Hale").lower()
    assert done(scene, "lend us a penny") == [("ask_for", "ada")]
    assert "within" not in scene("go east, keeping the withies on my left")
