"""Whole sentences for getting about and handling things: each does all that it says, and nothing that it doesn't."""

import pytest

MILL = """
player: {location: yard}
rooms:
  yard:
    name: Yard
    description: The mill is north, and the lane is east. A track runs west to a wreck.
    details: {wreck: Ribs.}
    exits: {north: mill, east: lane, west: marsh}
  mill:
    name: Mill
    description: Dusty. The way on, to the east, past some sacks, is by a green door.
    details: {green door: Peeling., sacks: Flour.}
    exits: {south: yard, up: loft, east: store, out: {to: race, name: chute}}
  loft: {name: Loft, exits: {down: mill}}
  store:
    name: Store
    known: true
    description: The lane is south.
    exits: {west: mill, south: lane}
  lane: {name: Lane, exits: {west: yard, north: store}}
  marsh: {name: Marsh, exits: {east: yard}}
  race: {name: Race, known: true, exits: {in: mill}}
things:
  rug: {name: rug, kind: scenery, location: mill}
  ring: {name: ring, location: mill, hidden: {difficulty: 30, near: rug}}
  curtain: {name: curtain, kind: scenery, location: mill, rules: {on: pull, narrate: A bell rings.}}
  barrel: {name: barrel, kind: scenery, location: mill}
  will: {name: codicil, text: All to the cat., location: mill, hidden: {difficulty: 30, near: barrel}}
  bill: {name: invoice, text: Overdue., location: mill, hidden: {difficulty: 30, near: barrel}}
  note: {name: memorandum, text: Oil the wheel., location: mill}
  pipe: {name: pipe, location: mill, owner: tom}
  bone: {name: bone, location: player}
npcs:
  tom: {name: Tom, pronoun: he, location: mill}
"""


@pytest.fixture
def scene(play):
    scene = play(MILL)
    scene("north")
    return scene


def where(scene, *lines):
    scene(*lines)
    return scene.session.view().room.id


def held(scene, *lines):
    scene(*lines)
    return {thing.id for thing in scene.session.view().inventory} - {"bone"}


def test_any_verb_of_motion_takes_the_way_that_it_names(scene):
    for line, room in {
        "I slide out down the chute": "race",
        "I escape through the chute": "race",
        "I climb up to the next level": "loft",
        "Let's try the east door": "store",
        "I go in through the green door": "store",
        "I open the green door and step inside": "store",
        "I stalk past Tom into the yard": "yard",
        "I make my excuses and head south": "yard",
        "I take the stairs up into the rafters": "loft",
        "I climb the stairs to the loft": "loft",
        "I leave the mill and go to the yard": "yard",
        "I go back to the yard and into the lane": "lane",
        "Let's go and have a look at the yard": "yard",
        "I go south and make for the wreck": "marsh",
    }.items():
        assert where(scene, line) == room, line
        scene("undo")


def test_no_move_is_made_or_told_of_without_a_way(scene):
    for line in (
        "I go into the next room",
        "I lean out through the chute",
        "I don't slide down the chute",
        "I walk up and down the mill",
        "I come from the south",
        "I look south and then east",
    ):
        assert where(scene, line) == "mill", line
    assert "Which way" in scene("I go into the next room")


def test_a_journey_goes_by_what_has_been_read_and_no_further(scene):
    assert where(scene, "go to the race") == "mill"
    assert "yet to try up, east or out from here" in scene.shown
    assert where(scene, "east", "go to the yard") == "yard"
    assert where(scene, "east", "go to the store") == "store"  # the store said where the lane was


def test_the_purpose_of_a_walk_is_carried_out_only_if_it_is_harmless(scene):
    assert "Oil the wheel" in scene("south", "I go back to the mill to read the memorandum")
    assert held(scene, "south", "I go back to the mill to get the pipe") == set()
    assert held(scene, "south", "I go and fetch the memorandum") == {"note"}


def test_what_a_search_turns_up_can_be_pointed_at(scene):
    for line in ("I take both of them", "I take both papers", "I grab whatever I find"):
        assert held(scene, f"I dig through the barrel. {line}") == {"will", "bill"}, line
        scene("undo")
    shown = scene("I search the barrel myself and read whatever is there")
    assert "All to the cat" in shown and "Overdue" in shown
    assert held(scene, "I search the curtain and take whatever I find") == set()


def test_to_shift_a_covering_is_to_look_under_it(scene):
    for line in ("I lift up the rug", "I roll back the rug", "I lift a corner of the rug and look underneath"):
        assert "a ring" in scene(line), line
        scene("undo")
    assert "A bell rings" in scene("I pull the curtain aside")


def test_what_leads_up_to_a_look_does_not_stop_it(scene):
    assert "Oil the wheel" in scene("I smooth out the memo and see what it says")
    assert "a ring" in scene("I lie down and look under the rug")


def test_a_question_can_be_answered_with_a_correction(scene):
    assert "(yes or no)" in scene("maybe give the bone to Tom")
    scene("No, I just show it to him")
    assert [(action["verb"], action["target"]) for action in scene.reply["actions"]] == [("show", "bone")]


def test_a_wish_to_train_is_not_said_aloud(scene):
    assert "no points" in scene("talk to Tom", "I'd like to train my charm")


def test_a_deed_is_not_told_back_with_half_a_phrase(scene):
    assert " of." not in scene("I search the room for any sign of where he went")


def test_going_through_what_is_somebodys_is_a_search(scene):
    assert where(scene, "I go through Tom's pockets") == "mill" and scene.reply["actions"][0]["verb"] != "go"


def test_a_way_out_may_be_taken_but_not_lifted(scene):
    assert where(scene, "I lift the chute with one hand") == "mill" and where(scene, "take the chute") == "race"
