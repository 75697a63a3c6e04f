"""Every defence of a heist has three answers, noise tells, and being caught is a setback before it is a loss."""

import json
from functools import cache
from random import Random

import pytest

from tui_rpg.authoring.generating import kits
from tui_rpg.authoring.generating.chart import link
from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.heist.job import WAYS
from tui_rpg.authoring.generating.heist.plot import FEWEST_COMMANDS, compose
from tui_rpg.authoring.generating.making import Adventure, prove
from tui_rpg.authoring.generating.route import Route
from tui_rpg.authoring.generating.stock import Misfit
from tui_rpg.authoring.generating.wording import variants
from tui_rpg.authoring.new_files import as_yaml
from tui_rpg.parser.reading import Context
from tui_rpg.rules.character import Character
from tui_rpg.session.game import first_screen
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.session.walkthroughs import replay
from tui_rpg.speech import library
from tui_rpg.world import tables as t
from tui_rpg.world.loader import load_world

KITS = ("twenties", "fantasy", "starfaring", "seafaring")
LENGTHS = ("short", "standard")
SEEDS = range(12)


@cache
def heist(seed):
    kit = kits.load(kits.find(KITS[seed // 2 % 4]))
    for deal in range(40):
        try:
            favoured = [kit.companions[seed % 8], kit.residents[seed]]
            return compose(WorldDraft(kit, Random(f"{seed}/{deal}"), LENGTHS[seed % 2], favoured=favoured))
        except Misfit:
            continue
    raise AssertionError("no deal made a heist")


def finished(made):
    return made.crew.job.draft.finished() | {"id": "heist"}


def saved(made, folder):
    (path := folder / "heist.json").write_text(json.dumps(finished(made)))
    return path


class Visit:
    """A short heist, played as far as finding the back way."""

    def __init__(self, folder):
        self.made = heist(0)
        self.job, self.layout = self.made.crew.job, self.made.crew.job.layout
        world = load_world(saved(self.made, folder))
        self.loop = TurnLoop(world)
        self.state = first_screen(world, self.loop, 7, Character()).state
        self.type(self.job.command("talk to {}", self.job.patron.id))
        self.follow(self.made.layers[0].answers["stealth"])

    def type(self, *lines):
        for line in lines:
            self.state = self.loop.play(self.state, line, Context()).resolution.state

    def get(self, table, key=""):
        return self.state.get(table, key)

    def go(self, room):
        route = Route(self.job.draft, self.state.here, {link(self.layout.house.approach, self.layout.house.hall)})
        route.go(room)
        self.type(*route.commands)

    def follow(self, answer):
        for errand in answer:
            self.go(errand.room)
            self.type(*filter(None, (errand.search, *errand.commands)))

    @property
    def alarm(self):
        return self.get(t.CLOCKS, self.made.crew.alert.clock)


@pytest.fixture
def visit(tmp_path):
    return Visit(tmp_path)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_defence_has_three_answers_and_each_is_told_of_twice(seed):
    made = heist(seed)
    data = finished(made)
    sources = [each for npc in data["npcs"].values() for each in npc["topics"]] + list(data["things"].values())
    for layer in made.layers:
        assert len({layer.answers[way] for way in WAYS}) == 3
        for lead in layer.leads.values():
            assert sum(lead in each.get("reveals", ()) for each in sources) >= 2, data["facts"][lead]["text"]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_heist_is_big_enough_and_casts_those_who_are_favoured(seed):
    made = heist(seed)
    job, data = made.crew.job, finished(made)
    assert made.fewest_commands >= job.draft.sized(*FEWEST_COMMANDS)
    assert len(data["rooms"]) >= job.draft.sized(8, 10, 15) and len(data["npcs"]) >= 5
    assert data["owners"] and data["questmakers"] and data["npcs"][job.patrol.id]["schedule"]
    assert {each["ending"] for each in data["walkthroughs"].values()} == set(data["endings"])
    played = [job.draft.played_by[who.id] for who in (job.companion, *job.residents)]
    assert all(any(part is each for each in played) for part in job.draft.favoured)


def test_heists_differ_in_their_defences_and_in_what_goes_wrong():
    solutions = [heist(seed).crew.job.draft.solution for seed in SEEDS]
    assert len(set(solutions)) == len(solutions)
    assert {each[-1].split()[0] for each in solutions} == {"moved", "changed", "told"}


def test_every_voice_has_words_to_open_with():
    assert all(variants(f"heist.voice_{voice}") for voice in library.personas())


def test_a_heist_passes_the_check():
    data = finished(heist(2))
    prove(Adventure(data, {"world.yaml": as_yaml(data, [])}, ()))


def test_the_three_ways_win_with_other_dice_and_only_force_is_heard_to_the_end(tmp_path):
    made = heist(1)
    world, alarms = load_world(saved(made, tmp_path)), {}
    for name in ("stealthy", "social", "forceful"):
        *_, last = replay(world, world.definition.walkthroughs[name].model_copy(update={"seed": 99}))
        alarms[name] = last.resolution.state.get(t.CLOCKS, made.crew.alert.clock)
    assert alarms["forceful"] > 3 >= max(alarms["stealthy"], alarms["social"])


def test_an_ambush_that_is_never_laid_is_neither_in_the_way_nor_spoken_of(tmp_path):
    made = next(each for each in map(heist, SEEDS) if each.crew.job.draft.solution[-1].startswith("told"))
    data, ambush = finished(made), made.layers[-2]
    data["vars"] = {each.leaned_on["flag"]: True for each in made.crew.insiders.all}
    route = data["walkthroughs"]["stealthy"]
    route["commands"] = [each for each in route["commands"] if each not in ambush.answers["stealth"][0].commands]
    (path := tmp_path / "heist.json").write_text(json.dumps(data))
    world = load_world(path)
    steps = list(replay(world, world.definition.walkthroughs["stealthy"]))
    assert steps[-1].resolution.state.get(t.ENDING)
    assert not any(ambush.goal in message.content for step in steps for message in step.resolution.messages)


def test_the_code_may_be_said_aloud(tmp_path):
    made = heist(0)
    world = load_world(saved(made, tmp_path))
    route = world.definition.walkthroughs["stealthy"]
    spoken = [f"whisper {each.split()[1]}" if each.startswith("type ") else each for each in route.commands]
    assert spoken != list(route.commands)
    *_, last = replay(world, route.model_copy(update={"commands": spoken}))
    assert last.resolution.state.get(t.ENDING) == route.ending


def test_the_patrol_warns_and_then_throws_out_whoever_stays(visit):
    visit.follow(visit.made.layers[2].answers["talk"])
    visit.go(visit.layout.spine[1])
    money = visit.get(t.MONEY)
    while not visit.get(t.VARS, "challenged"):
        visit.type("wait")
        assert visit.get(t.TICK) < 100
    assert visit.alarm == 1 and visit.state.here == visit.layout.spine[1]
    visit.type("wait", "wait", "wait")
    assert visit.state.here == visit.layout.meeting
    assert visit.get(t.MONEY) < money and not visit.get(t.ENDING)


def test_an_alarm_warns_once_and_hiding_calms_the_house(visit):
    visit.follow(visit.made.layers[1].answers["stealth"])
    visit.follow(visit.made.layers[2].answers["talk"])
    visit.go(visit.layout.spine[1])
    visit.go(visit.layout.spine[2])
    assert visit.state.here == visit.layout.spine[1] and not visit.alarm
    visit.go(visit.layout.spine[2])
    assert visit.state.here == visit.layout.spine[2] and visit.alarm == 3
    visit.type("hide", *["wait"] * 8)
    assert not visit.alarm
