"""Characters act through the player's own verbs, and the player hears only what they could."""

from types import SimpleNamespace

import pytest

from tui_rpg.ui.game import panels

HOUSE = """
player: {location: hall}
rooms:
  hall: {name: Hall, exits: {north: study, east: {to: pantry, door: door}, down: cellar}}
  study: {name: Study, exits: {south: hall, north: porch}}
  porch: {name: Porch, description: Prints lead west., details: {prints: Wet.}, exits: {south: study, west: yard}}
  yard: {name: Yard, exits: {east: porch}}
  pantry: {name: Pantry, exits: {west: {to: hall, door: door}}}
  cellar: {name: Cellar, light: dark, known: true, exits: {up: hall}}
things:
  door: {name: oak door, kind: door, locked: true, key: key}
  key: {name: key, location: player}
  seal: {name: seal, location: player, keep: true}
  sack: {name: sack, kind: container, portable: true, open: true, location: player}
  cup: {name: cup, location: hall}
  pie: {name: pie, location: hall, owner: bea}
  atlas: {name: atlas, location: study}
  jam: {name: jam, location: pantry}
  coal: {name: coal, location: cellar, known: true}
  lever:
    name: lever
    kind: scenery
    location: study
    rules: [{on: pull, narrate: You heave. A bolt slides., do: {unlock: door}}]
  idol: {name: idol, location: hall, rules: [{on: take, when: after, do: {health: -1}}]}
  gong: {name: gong, kind: scenery, location: hall, rules: [{on: push, do: {send: {wat: hall}}}]}
  slot:
    name: slot
    kind: scenery
    location: hall
    rules: [{on: push, by: tom, narrate: "{actor} fishes something out.", do: {give: jam}}]
npcs:
  tom:
    name: Tom
    pronoun: he
    location: hall
    behaviour: follow
    attitude: 3
    threshold: 999
    health: 6
    rules: [{on: order, verb: drop, object: cup, narrate: He clings to it.}]
  bea: {name: Bea, pronoun: she, location: hall, threshold: 999, obeys: {verb: take, object: cup, says: If I must.}}
"""
PATROL = (
    HOUSE + "  wat: {name: Wat, location: yard, period: 4, schedule: [{time: 0, room: yard}, {time: 2, room: porch}]}\n"
)
HOUSE += "  wat: {name: Wat, location: yard, threshold: 999}\n"


def where(scene, id):
    return (scene.truth["things"] | scene.truth["npcs"])[id]["location"]


def doing(scene):
    return [each.doing for each in scene.session.status().companions]


def test_an_errand_takes_time_and_is_not_seen_from_afar(play):
    scene = play(HOUSE)
    assert "Tom leaves, heading north" in scene("n", "s", "Tom, go and get the atlas from the study")
    assert "atlas" not in scene("wait") and where(scene, "atlas") == "tom"
    assert doing(scene) == ["gone to take the atlas from the Study"]
    assert "Tom gives the atlas to you" in scene("wait for Tom")
    assert doing(scene) == ["following you"]
    scene("undo")
    assert where(scene, "atlas") == "tom"


def test_lasting_orders_are_read_in_many_words(play):
    scene = play(HOUSE)
    for line, duty in [
        ("Tom, remain here", "waiting here"),
        ("come along with me", "following you"),
        ("you may quit following me now", "waiting here"),
        ("stand guard here", "on watch here"),
        ("cover me, Tom", "guarding you"),
        ("Tom, don't follow me", "waiting here"),
        ("tell Tom to follow me", "following you"),
        ("Tom, I'll go on alone from here", "waiting here"),
    ]:
        scene(line)
        assert doing(scene) == [duty], line
    scene("take cup")
    assert where(scene, "cup") == "player"


def test_locks_and_darkness_stop_him_as_they_would_the_player(play):
    scene = play(HOUSE)
    assert "locked" in scene("Tom, go east") and where(scene, "tom") == "hall"
    assert "Tom unlocks the oak door with the key" in scene("give key to Tom", "Tom, go east")
    assert where(scene, "tom") == "pantry"
    scene("e", "Tom, follow me", "w", "d", "u", "Tom, fetch the coal from the cellar")
    assert "Tom could not get the coal. It is too dark" in scene("wait for Tom")


def test_rules_bind_him_too_and_what_is_the_players_own_is_left_to_them(play):
    scene = play(HOUSE)
    assert "do yourself" in scene("Tom, take the idol") and where(scene, "idol") == "hall"
    assert "Tom fishes something out" in scene("Tom, push the slot") and where(scene, "jam") == "tom"
    assert "fishes" not in scene("push slot")
    report = scene("n", "s", "Tom, pull the lever", "wait for Tom")
    assert "Tom reports that he pulled the lever. A bolt slides." in report and "heave" not in report
    assert not scene.thing("door")["locked"]


def test_willingness_and_its_overrides(play):
    scene = play(HOUSE)
    assert "makes no move" in scene("Bea, follow me") and scene.outcome == "refused"
    assert "If I must" in scene("Bea, take the cup") and where(scene, "cup") == "bea"
    assert "will not risk it" in scene("Tom, take the pie")
    assert "will not risk it" in scene("Tom, attack Bea")
    assert "clings" in scene("Tom, drop the cup")
    assert "clings" not in scene("Tom, take the cup")


def test_an_alarm_interrupts_a_patrol_which_then_resumes(play):
    scene = play(PATROL)
    scene("push gong")
    rooms = [scene("wait") and where(scene, "wat") for _ in range(12)]
    assert rooms[1:5] == ["hall"] * 4 and "yard" in rooms[5:]


def test_a_watch_reports_who_came_by(play):
    scene = play(PATROL)
    assert "Tom reports that Wat came by" in scene("n", "n", "Tom, keep watch", "s", "z", "z", "z", "z", "n")


@pytest.mark.parametrize("seed", range(6))
def test_noticed_agrees_with_the_stealth_roll(play, seed):
    world = """
    player: {location: a}
    rooms: {a: {name: A, exits: {north: b}}, b: {name: B}}
    npcs: {wat: {name: Wat, location: b, alertness: 7}}
    events: {cry: {if: {noticed: wat}, do: {narrate: A cry goes up.}}}
    """
    shown = play(world, seed=seed)("sneak north")
    assert ("A cry goes up" in shown) == ("You are seen by Wat" in shown) != ("Nobody seems to notice" in shown)


def test_what_the_story_needs_does_not_leave_in_a_sack(play):
    scene = play(HOUSE)
    assert "hold on to the seal" in scene("put seal in sack", "give sack to Bea")
    assert where(scene, "sack") == "player"


def test_looking_is_free_and_a_wait_lasts_until_something_happens(play):
    scene = play(HOUSE)
    scene("look", "where am I?")
    assert scene.session.status().tick == 0
    scene("wait 5 minutes")
    assert scene.session.status().tick == 5
    assert "Wat arrives" in scene("push gong", "wait 30 minutes") and scene.session.status().tick == 8
    assert "from 1 to 240" in scene("wait 999 minutes")


def test_a_trail_can_be_followed(play):
    scene = play(HOUSE)
    scene("n", "n", "follow the prints")
    assert scene.truth["room"] == "yard"


def test_a_long_list_is_taken_in_armfuls(play):
    things = ", ".join(f"p{n}: {{name: pebble {n}, location: a}}" for n in range(60))
    scene = play(f"player: {{location: a}}\nrooms: {{a: {{name: A}}}}\nthings: {{{things}}}\n")
    scene("take all")
    assert len(scene.session.view().inventory) == 60 and scene.session.status().tick == 20


def test_a_journey_says_why_it_stopped(play):
    scene = play("""
    player: {location: a}
    rooms:
      a: {name: Lane, exits: {east: b}}
      b: {name: Field, exits: {west: a, east: c}}
      c: {name: Wood, exits: {west: b}}
    npcs: {wolf: {name: wolf, behaviour: hostile, health: 3, damage: 1}}
    events: {howl: {if: {at: c}, do: {move: {wolf: b}}}}
    """)
    assert "You stop on the way to the Lane: the wolf is upon you" in scene("e", "e", "go to the lane")


def test_a_walker_without_keys_is_stopped_by_a_lock(play):
    for has_keys, room in (("true", "pantry"), ("false", "hall")):
        walker = f"  kit: {{name: Kit, location: hall, has_keys: {has_keys}, schedule: {{time: 1, room: pantry}}}}\n"
        scene = play(HOUSE + walker)
        scene("wait", "wait")
        assert where(scene, "kit") == room


def test_the_side_panel_says_who_is_with_you(play):
    scene = play(HOUSE)
    scene("n", "s", "Tom, fetch the atlas")
    known = SimpleNamespace(status=scene.session.status(), view=scene.session.view())
    shown = str(panels.column(known, ["Here"], 40, 60))
    assert "With you" in shown and "fetch" in shown
