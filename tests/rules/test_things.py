"""Rooms, doors, containers, clothes and food."""

import pytest

HOUSE = """
player: {location: hall}
rooms:
  hall: {name: Hall, exits: {north: {to: yard, door: door}, up: {to: loft, name: ladder}}}
  yard: {name: Yard, exits: {south: {to: hall, door: door}}}
  loft: {name: Loft, exits: {down: hall, east: {to: roof, if: {wearing: coat}, blocked: Too cold.}}}
  roof: {name: Roof, exits: {west: loft}}
things:
  door: {name: door, kind: door, locked: true, key: key}
  shelf: {name: shelf, kind: surface, location: hall}
  key: {name: iron key, location: shelf}
  pin: {name: pin, location: shelf}
  sack: {name: sack, kind: container, portable: true, open: true, location: hall}
  tin: {name: tin, kind: container, portable: true, location: hall}
  bead: {name: bead, location: tin}
  case: {name: case, kind: container, transparent: true, locked: true, location: hall}
  crown: {name: crown, location: case}
  coat: {name: coat, wearable: true, location: hall}
  pear: {name: pear, edible: true, location: hall}
  note: {name: note, text: Back soon., location: hall}
  bar: {name: crowbar, location: hall}
  crate:
    name: crate
    kind: scenery
    location: hall
    rules: {on: force, with: bar, once: true, narrate: It splinters., do: {give: cork}}
  cork: {name: cork}
npcs:
  tom: {name: Tom, location: hall}
verbs:
  polish: {words: buff, reply: "{target} gleams."}
"""


@pytest.mark.parametrize(
    ("lines", "thing", "expected"),
    [
        (["take pin"], "pin", {"location": "player"}),
        (["take pin", "drop pin"], "pin", {"location": "hall"}),
        (["put pin in sack"], "pin", {"location": "sack"}),
        (["put pear on shelf"], "pear", {"location": "shelf"}),
        (["put pin in tin"], "tin", {"open": True}),
        (["give pear to Tom"], "pear", {"location": "tom"}),
        (["give pear to Tom", "ask Tom for the pear"], "pear", {"location": "player"}),
        (["eat pear"], "pear", {"location": None}),
        (["wear coat"], "coat", {"location": "player", "worn": True}),
        (["wear coat", "remove coat"], "coat", {"location": "player", "worn": False}),
        (["wear coat", "drop coat"], "coat", {"location": "hall", "worn": False}),
        (["unlock door with key"], "door", {"locked": False, "open": False, "location": None}),
        (["use key on door"], "door", {"locked": False}),
        (["take key", "north"], "door", {"locked": False, "open": True}),
        (["take key", "open door", "lock door"], "door", {"locked": True, "open": False}),
        (["open tin", "take bead from tin"], "bead", {"location": "player"}),
        (["take crowbar", "force crate"], "cork", {"location": "player"}),
        (["use crowbar on crate"], "cork", {"location": "player"}),
    ],
)
def test_what_can_be_done(play, lines, thing, expected):
    scene = play(HOUSE)
    scene(*lines)
    assert scene.outcome == "done"
    assert expected.items() <= scene.thing(thing).items()


@pytest.mark.parametrize(
    "line",
    [
        "take shelf",
        "take Tom",
        "take bead",
        "take crown",
        "eat coat",
        "wear pear",
        "open pin",
        "close tin",
        "drop pin",
        "put sack in sack",
        "put pin in pear",
        "take pin from sack",
        "light note",
        "west",
    ],
)
def test_what_cannot_be_done_changes_nothing_and_costs_no_turn(play, line):
    scene = play(HOUSE)
    digest = scene.truth["digest"]
    assert scene(line)
    assert scene.outcome in ("refused", "question")
    assert (scene.turn, scene.truth["digest"]) == (0, digest)


def test_a_container_cannot_be_put_inside_what_it_holds(play):
    scene = play(HOUSE)
    scene("open tin", "put tin in sack", "put sack in tin")
    assert scene.outcome == "refused" and scene.thing("sack")["location"] == "hall"


def test_a_failed_attempt_takes_a_turn_and_teaches_something(play):
    scene = play(HOUSE)
    assert scene("north") == "The door is locked."
    assert (scene.outcome, scene.turn) == ("refused", 1)
    assert "door, locked" in scene("look")
    scene("take pin", "unlock door with pin")
    assert scene.thing("door")["locked"]


def test_implicit_steps_are_announced(play):
    shown = play(HOUSE)("take key", "north")
    assert shown.startswith("(first opening the door)\n(first unlocking the door with the iron key)\nYard")


def test_a_named_exit_is_climbed_and_a_condition_bars_the_way(play):
    scene = play(HOUSE)
    assert "Too cold." in scene("climb ladder", "east")
    scene("down", "wear coat", "up", "east")
    assert scene.truth["room"] == "roof"


def test_go_to_walks_known_ways_in_one_turn(play):
    scene = play(HOUSE)
    scene("wear coat", "up", "east")
    scene("go to the hall")
    assert (scene.truth["room"], scene.turn) == ("hall", 4)
    assert [action["target"] for action in scene.reply["actions"]] == ["west", "down"]


def test_a_chain_is_one_turn_and_stops_at_its_first_failure(play):
    scene = play(HOUSE)
    scene("open tin, then take bead. north. take pin")
    assert scene.turn == 1 and scene.thing("bead")["location"] == "player" and scene.thing("pin")["location"] == "shelf"
    scene("undo")
    assert scene.thing("bead")["location"] == "tin" and not scene.thing("tin")["open"]


def test_reading_and_a_worlds_own_verb(play):
    scene = play(HOUSE)
    assert scene("read note") == "Back soon."
    assert scene("buff the shelf") == "The shelf gleams."
    assert "polish" in scene("help buff")


def test_a_rule_that_runs_once_does_not_run_again(play):
    scene = play(HOUSE)
    assert "splinters" in scene("use crowbar on crate")
    assert "splinters" not in scene("force crate with crowbar")


SHOP = """
player: {location: shop, money: 3}
currency: {one: penny, many: pence}
rooms: {shop: {name: Shop, exits: {east: lane}}, lane: {name: Lane, exits: {west: shop}}}
things:
  basket: {name: basket, kind: container, portable: true, openable: false, location: shop}
  pie: {name: pie, location: basket, owner: baker}
  tray: {name: tray, kind: surface, location: baker, shown: true}
  bun: {name: bun, location: tray}
  butter: {name: stick of butter, location: shop}
  card: {name: card, location: player, text: "From Nora. The word is heligoland."}
npcs:
  baker:
    name: Baker
    location: shop
    topics: {about: Nora, says: Nora is my sister.}
    rules: {on: pay, narrate: Ta., do: {money: -1}}
rules: {on: say, words: heligoland, narrate: A hatch opens.}
"""


def test_a_basket_does_not_launder_a_theft(play):
    assert "stole the pie" in play(SHOP)("take basket")


def test_what_is_on_someones_tray_is_theirs(play):
    scene = play(SHOP)
    scene("take bun")
    assert scene.thing("bun")["location"] == "tray"


def test_you_cannot_steal_what_you_just_put_down(play):
    assert play(SHOP)("drop card", "steal card") == "You take the card."


@pytest.mark.parametrize("line", ["give a penny to the baker", "hand the baker some money", "offer two pence to baker"])
def test_handing_over_money_is_paying(play, line):
    assert "Ta." in play(SHOP)(line)


def test_a_name_and_a_password_that_were_only_read_can_be_used(play):
    scene = play(SHOP)
    assert "hatch" not in scene("heligoland") and "sister" not in scene("ask baker about nora")
    assert "sister" in scene("read card", "ask baker about nora")
    assert "hatch" in scene("heligoland")


def test_a_far_fetched_spelling_is_asked_about_first(play):
    scene = play(SHOP)
    scene("take burger")
    assert scene.thing("butter")["location"] == "shop"


def test_a_vain_use_is_still_seen_and_scored(play):
    scene = play(SHOP)
    scene("use butter on basket")
    assert scene.truth["scores"]["baker"] == 3


def test_a_room_is_described_briefly_on_coming_back_and_in_full_on_looking(play):
    scene = play(
        SHOP.replace("name: Shop,", "name: Shop, description: Mr Barm's shop is warm. Flour hangs in the air.,")
    )
    assert "Mr Barm's shop is warm.\n" in scene("east", "west") and "Flour" not in scene.shown
    assert "Flour" in scene("look")


BRIDGE = """
player: {location: road}
rooms:
  road: {name: Road, exits: {south: bridge}}
  bridge: {name: Bridge, exits: {north: road, down: road, south: wood}}
  wood: {name: Wood, exits: {north: bridge}}
things:
  nest: {name: nest, kind: scenery, location: bridge, description: Twigs.}
  rail: {name: rail, kind: scenery, location: bridge, description: Rusty.}
  spoon: {name: spoon, location: bridge, hidden: {difficulty: 30, near: nest}}
npcs:
  tom: {name: Tom, location: bridge, topics: {about: cocoa, says: Quite so.}}
"""


@pytest.mark.parametrize("line", ["cross the bridge", "sneak past Tom", "walk across the bridge"])
def test_crossing_a_place_or_passing_someone_goes_straight_on(play, line):
    scene = play(BRIDGE)
    scene("south", line)
    assert scene.truth["room"] == "wood"


@pytest.mark.parametrize("line", ["come with me to the road, Tom", "because he knew about the cocoa and smokes"])
def test_an_invitation_or_a_reason_is_said_and_not_acted_on(play, line):
    scene = play(BRIDGE)
    scene("south", line)
    assert (scene.truth["room"], scene.reply["actions"][0]["target"]) == ("bridge", "tom")


def test_looking_into_a_fixture_finds_what_is_there_and_is_otherwise_just_a_look(play):
    scene = play(BRIDGE)
    assert scene("south", "look in the rail") == "Rusty."
    assert "spoon" in scene("look in the nest")
    assert scene("measure the rail") == "Rusty."


def test_taking_from_under_a_thing_looks_there_first(play):
    world = """
player: {location: porch}
rooms: {porch: {name: Porch}}
things:
  mat: {name: mat, kind: scenery, location: porch}
  key: {name: key, location: porch, hidden: {difficulty: 30, near: mat}}
"""
    scene = play(world)
    scene("I take the key from under the mat")
    assert scene.thing("key")["location"] == "player"
