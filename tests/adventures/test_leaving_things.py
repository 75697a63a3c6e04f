"""What the story needs is not lost by being put down."""

from tests.scene import HEADER

SHED = (
    HEADER
    + """
player: {location: shed}
rooms: {shed: {name: Shed}}
things:
  map: {name: map, location: player, keep: true}
  bag: {name: bag, kind: container, open: true, portable: true, location: player}
  cup: {name: cup, location: player}
  shrine:
    name: shrine
    location: shed
    rules: {on: put, target: map, narrate: It fits., do: {move: {map: shrine}}}
"""
)


def test_putting_down_what_the_story_needs_brings_a_warning_however_it_is_done(play):
    game = play(SHED)
    assert "You may need the map yet" in game("drop map")
    assert "may need" not in game("take map", "put map in bag") + game("drop cup")
    assert "You may need the map yet" in game("drop bag")
    assert "may need" not in game("take map", "put map on shrine")


def test_both_lights_left_on_the_flats_wash_up_on_the_quay(play):
    game = play("low_tide")
    game("take torch", "east", "southeast", "take lantern", "northwest", "down", "drop lantern")
    assert "You may need the" in game("drop torch")
    game("up", "north")
    game.until("sleep", "The flats have gone")
    assert [game.thing(id)["location"] for id in ("torch", "lantern", "sluice_key")] == ["quay", "quay", "flats"]
    game("south", "take torch", "light torch")
    assert game.thing("torch")["lit"]
