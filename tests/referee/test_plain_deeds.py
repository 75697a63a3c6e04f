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


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("I lift the lid of the sack an inch, one eye shut", "You lift the lid of the sack an inch, one eye shut."),
        ("I pick a burr off Tom's sleeve with two fingers", "You pick a burr off Tom's sleeve"),
        ("I straighten Tom's collar and pat his cheek", "You pat his cheek."),
        ("I peel a turnip over the bench, whistling through my teeth", "You peel a turnip"),
        ("I get down on one knee like a suitor", "You get down on one knee like a suitor."),
        ("I tilt the knife toward the river to catch the light", "to catch the light."),
        ("Hum against the side of the pole and see what happens", "You hum against the side of the pole."),
        ("I slump against the wagon with my hat over my eyes", "You slump against the wagon"),
    ],
)
def test_a_deed_told_at_length_is_neither_speech_nor_some_stock_verb(farm, line, told):
    farm("talk to Tom")
    before = farm.truth["things"], farm.truth["room"]
    assert told in farm(line) and farm.outcome == "done"
    assert [each["location"] for each in farm.truth["things"].values()] == [e["location"] for e in before[0].values()]
    assert farm.truth["room"] == before[1]


@pytest.mark.parametrize(
    "line",
    ["I stretch my arm forty feet along the wall", "I hold my breath for two days under the river",
     "I build a lorry out of straw and string", "I juggle the wagon over my head with ease",
     "I wave a golden key about in front of the wagon", "I gallop round the barn on my white horse"],
)  # fmt: skip
def test_no_length_of_telling_makes_a_wonder_work(farm, line):
    before = farm.truth["digest"]
    assert f"You {line.split()[1]}" not in farm(line)
    assert farm.truth["digest"] == before


def test_what_is_only_supposed_is_not_there_for_a_bare_command_or_an_obstacle(play):
    world = FARM.replace("name: flower bed,", "name: flower bed, yields: {to: covering, difficulty: 0},")
    assert "You" not in play(world)("take tablecloth").partition("tablecloth")[2]
    assert "up to the job" in play(world)("I spread an old tablecloth over the flower bed")


def test_a_thing_lobbed_over_an_obstacle_takes_nobody_with_it(play):
    scene = play(
        FARM.replace("name: boat,", "name: boat, yields: {to: reach, difficulty: 0, do: {move: {player: lane}}},")
    )
    scene("I lob a pebble over the boat to see where it lands")
    assert scene.truth["room"] == "barn"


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
