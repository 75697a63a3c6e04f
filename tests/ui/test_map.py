"""The map draws itself from what the character knows."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tui_rpg.english import words
from tui_rpg.perception.views import MapExit, MapRoom
from tui_rpg.ui.game import chart
from tui_rpg.ui.game.atlas import lay_out
from tui_rpg.ui.widgets.typeset import width_of
from tui_rpg.world.directions import DIRECTIONS
from tui_rpg.world.loader import load_world


def room(name, here=False, doors=None, **exits):
    return MapRoom(name, name, here, tuple(MapExit(way, to, (doors or {}).get(way)) for way, to in exits.items()))


def drawn(*rooms):
    return "\n".join("".join(span.text for span in line).rstrip() for line in chart.whole(rooms, 70))


def test_doors_untried_exits_and_levels_have_marks_of_their_own():
    text = drawn(
        room("Hall", True, {"west": "locked", "east": "closed"}, west=None, east="Den", north=None, down="Vault"),
        room("Den", east=None, up=None),
        room("Vault", up="Hall"),
    )
    row = next(line for line in text.splitlines() if "[Den" in line).replace("─", "").strip()
    assert row == "×[Hall▼]+[Den▲?]→"
    assert text.index("Ground level") < text.index("↑") < text.index("Level -1") < text.index("[Vault")


def test_a_room_whose_cell_is_taken_pushes_the_others_aside():
    rooms = [room("A", east="B", south="C"), room("B", south="D"), room("C", east="E"), room("D"), room("E")]
    (floor,) = lay_out(rooms)
    assert len(set(floor.cells.values())) == 5
    assert [floor.heading(*pair) for pair in ("AB", "BD", "CE")] == [(1, 0), (0, 1), (1, 0)]


def test_a_way_that_cannot_be_drawn_is_numbered_and_noted():
    text = drawn(room("Loop", True, east="Bend"), room("Bend", east="Loop"))
    assert "[Bend]1" in text and "1 Bend: east to Loop" in text


@pytest.mark.parametrize("width", [40, 74, 110])
def test_names_are_wrapped_and_a_wide_floor_is_split_between_rooms(width):
    names = [f"Harbourmaster's Number{n} Store" for n in range(9)]
    rooms = tuple(
        room(name, n == 4, east=names[min(n + 1, 8)], west=names[max(n - 1, 0)]) for n, name in enumerate(names)
    )
    for lines, wanted in ((chart.whole(rooms, width), names), (chart.nearby(rooms, 34, 8), names[4:5])):
        assert max(map(width_of, lines)) <= max(width, 34)
        assert set(wanted) <= labelled(lines, rooms) == linked(lines, rooms)


def label_words(lines, room):
    link = "look" if room.here else f"go to {room.name}"
    text = " ".join("".join(span.text for span in line if span.link == link) for line in lines)
    return set(words(text))


def linked(lines, rooms):
    return {room.name for room in rooms if label_words(lines, room)}


def labelled(lines, rooms):
    """The rooms whose names are there in full."""
    return {room.name for room in rooms if set(words(room.name)) - {"the"} <= label_words(lines, room)}


@pytest.mark.parametrize("id", ["low_tide", "mushroom_hunt"])
def test_no_label_of_an_adventure_is_clipped(id):
    world = load_world(id)
    every = tuple(
        MapRoom(key, each.name, False, tuple(MapExit(way, exit.to, None) for way, exit in each.exits.items()))
        for key, each in world.rooms.items()
    )
    assert labelled(chart.whole(every, 74), every) == {each.name for each in every}
    for here in every:
        rooms = tuple(replace(each, here=each is here) for each in every)
        lines = chart.nearby(rooms, 34, 8)
        assert here.name in labelled(lines, rooms) == linked(lines, rooms)


NAMES = [f"R{number}" for number in range(8)]


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.lists(st.dictionaries(st.sampled_from(DIRECTIONS), st.sampled_from([*NAMES, None])), min_size=8, max_size=8))
def test_any_tangle_shows_every_room_once_and_fits(exits):
    rooms = tuple(room(name, name == "R3", **ways) for name, ways in zip(NAMES, exits, strict=True))
    floors = lay_out(rooms)
    assert sorted(name for floor in floors for name in floor.cells) == NAMES
    assert all(len(set(floor.cells.values())) == len(floor.cells) for floor in floors)
    assert max(map(width_of, chart.whole(rooms, 70))) <= 70
    small = chart.nearby(rooms, 34, 8)
    assert len(small) == 8 and any("R3" in span.text and span.link == "look" for line in small for span in line)
