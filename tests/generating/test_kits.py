"""Kits are read, checked and dealt from."""

from random import Random

import pytest

from tui_rpg import paths
from tui_rpg.authoring.generating import entries, kits
from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.house import build_house
from tui_rpg.authoring.generating.kit_check import check_kit
from tui_rpg.authoring.generating.stock import Misfit, Stock
from tui_rpg.cli import main
from tui_rpg.errors import Unusable
from tui_rpg.world.directions import OPPOSITE

TRAINS = """
format: 1
title: Night trains
extends: twenties
suits: A death on a sleeper train.
weapons:
  - name: carriage key
    description: A foot of brass, worth $$2.
    wound: One blow from behind.
    gap: {name: brass hook, presence: A brass hook hangs empty., description: It was made for a key.}
    stained: It has been wiped.
"""


def written(folder, text=TRAINS):
    folder.mkdir(parents=True)
    (folder / "kit.yaml").write_text(text, "utf-8")
    return folder


@pytest.mark.parametrize("name", kits.bundled())
def test_a_bundled_kit_has_no_mistake_and_several_times_what_one_world_uses(name):
    assert check_kit(kits.bundled()[name]) == []
    kit = kits.load(kits.bundled()[name])
    assert len(kit.rooms) >= 40 and len(kit.residents) >= 20 and len(kit.hours) == 6
    assert sum(len(terrain.places) for terrain in kit.terrains) >= 48


def test_a_kit_of_the_players_own_adds_to_the_one_that_it_extends():
    written(paths.kits() / "trains")
    kit, base = kits.load(kits.find("trains")), kits.load(kits.find("twenties"))
    assert kit.weapons[1:] == base.weapons and kit.rooms == base.rooms and kit.hours == base.hours
    assert all(Stock(kit, Random(seed)).one(kit.weapons).name == "carriage key" for seed in range(5))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("$$2", "$2", "write $$ for the sign"),
        ("It has been wiped.", "$butler wiped it.", "$butler means nothing here"),
        ("wound:", "wond:", "did you mean 'wound'"),
        ("extends: twenties", "extends: thirties", "no such bundled kit"),
        ("A brass hook hangs empty.", "Something is gone.", "never mentions the brass hook"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, capsys, old, new, message):
    main(["check", str(written(tmp_path / "kit", TRAINS.replace(old, new)))])
    said = "".join(capsys.readouterr())
    assert message in said and "kit.yaml:" in said


def test_a_kit_that_is_not_there_is_refused():
    with pytest.raises(Unusable, match="did you mean 'fantasy'"):
        kits.find("fantsy")


def test_a_slot_that_opens_a_sentence_gets_a_capital_and_a_sign_stays_a_sign():
    filled = entries.fill("$who came. $who paid $$5 to $who at $site.", {"who": "the cook"})
    assert filled == "The cook came. The cook paid $$5 to the cook at $site."


def test_no_part_is_dealt_twice():
    kit = kits.load(kits.find("fantasy"))
    stock = Stock(kit, Random(1))
    assert len({each.name for each in stock.deal(kit.lights, len(kit.lights))}) == len(kit.lights)
    with pytest.raises(Misfit):
        stock.one(kit.lights)


@pytest.mark.parametrize("seed", range(8))
def test_a_house_is_connected_and_can_be_drawn(seed):
    draft = WorldDraft(kits.load(kits.find("twenties")), Random(seed))
    house, chart = build_house(draft, 8 + seed), draft.chart
    assert chart.paths(house.approach).keys() == house.rooms.keys()
    assert len(set(chart.cells.values())) == 8 + seed
    for room in house.rooms:
        for way, exit in chart.exits(room).items():
            assert chart.beyond(room, way) == chart.cells[exit["to"]]
            assert chart.exits(exit["to"])[OPPOSITE[way]]["to"] == room
