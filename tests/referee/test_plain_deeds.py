"""Deeds that no cue foresees, things that nobody listed, and lines that claim more than a deed."""

import pytest

from tests.referee.barn import BARN

FARM = BARN.replace(
    "things:\n",
    "things:\n  punt: {name: boat, kind: scenery, location: barn}\n"
    "  plot: {name: flower bed, aliases: [soil], kind: scenery, location: barn}\n",
)


@pytest.fixture
def farm(play):
    return play(FARM)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("I waggle the pole about like a flag", "waggle the pole"),
        ("Varnish the pole with spit", "the pole"),
        ("I bleat like a sheep", "You bleat like a sheep."),
        ("I slam my palm on the bench so the plates dance", "You slam your palm on the bench."),
        ("inspect the rudder for cracks", "rudder"),
        ("toss a reed into the river", "a reed sailing"),
        ("I paddle my toes in the river", "your toes in the river"),
        ("push my thumb into the flower bed", "You push your thumb into the flower bed."),
        ("fling some soil at the wall", "with some soil"),
        ("I write GONE FISHING in the dust on the bench", "“GONE FISHING” on the bench"),
        ("twirl the pole for her", "twirl the pole"),
        ("pile my hair into a bun", "your hair"),
    ],
)
def test_a_plain_deed_gets_a_ruling_and_moves_nothing(farm, line, told):
    before = [farm.thing(id)["location"] for id in ("pie", "pole", "knife")]
    assert told in farm(line) and farm.outcome == "done"
    assert [farm.thing(id)["location"] for id in ("pie", "pole", "knife")] == before
    assert farm.truth["room"] == "barn"


@pytest.mark.parametrize(
    "line",
    ["Tom takes pity on me and hands me the pie", "I clap my hands and the strongbox opens",
     "I whip a ladder out of my sleeve", "I draw a live ferret from my coat"],
)  # fmt: skip
def test_what_is_only_declared_does_nothing(farm, line):
    before = farm.truth["digest"]
    farm(line)
    assert farm.outcome != "done" and farm.truth["digest"] == before


@pytest.mark.parametrize("line", ["leap nine leagues to the coast", "snag the sun", "stir the dirt into rubies"])
def test_a_feat_is_never_told_back_as_done(farm, line):
    assert f"You {line.split()[0]}" not in farm(line)


def test_a_hidden_thing_is_missed_in_the_same_words_as_one_that_is_not_there(play):
    hidden = FARM.replace("things:\n", "things:\n  spade: {name: spade, location: loft}\n")
    line = "I grab the spade and start digging"
    assert play(hidden)(line) == play(FARM)(line)
    assert "can see no spade" in play(FARM)(line)


def test_ones_own_clothes_can_cover_an_obstacle(play):
    world = FARM.replace("name: flower bed,", "name: flower bed, yields: {to: covering, difficulty: 0},")
    assert "well covered" in play(world)("cover the flower bed with my coat")


def test_a_clause_may_end_in_words_that_only_frame_one(farm):
    assert "the pole" in farm("twirl the pole round watch what happens")
