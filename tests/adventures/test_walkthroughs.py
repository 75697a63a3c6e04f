"""The bundled adventures: every ending can be reached, and no blunder is a silent dead end."""

from functools import cache
from random import Random

import pytest

from tests.adventures.blunders import random_line
from tests.adventures.recovery import Recovery, moves_of
from tests.scene import write_world
from tui_rpg.parser.reading import Context
from tui_rpg.perception import serializer
from tui_rpg.session import walkthroughs
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.world import tables as t
from tui_rpg.world.loader import bundled_ids, load_world

WORLDS = {id: load_world(id) for id in bundled_ids()}
WALKTHROUGHS = [(id, name) for id, world in WORLDS.items() for name in world.definition.walkthroughs]
FORKS = 12
BLUNDERS = 20


@cache
def loop(id):
    return TurnLoop(WORLDS[id])


@cache
def steps(id, name):
    return list(walkthroughs.replay(WORLDS[id], WORLDS[id].definition.walkthroughs[name], loop(id)))


@cache
def winning_plans(id):
    definition = WORLDS[id].definition
    wins = {
        name: each
        for name, each in definition.walkthroughs.items()
        if each.ending and definition.endings[each.ending].kind != "loss"
    }
    return {name: moves_of(WORLDS[id], loop(id), each) for name, each in wins.items()}


def drawn(state):
    return [state.get(t.VARS, name) for name in state.world.definition.draws]


def fork(id, seed):
    """Plays at random from a random point of a winning walkthrough. Returns the last turn, and what was typed."""
    dice = Random(f"{id}/{seed}")
    name = dice.choice(list(winning_plans(id)))
    place = dice.randrange(len(steps(id, name)) - 1)
    turn, typed = steps(id, name)[place].resolution, []
    while len(typed) < BLUNDERS and not turn.state.get(t.ENDING):
        typed.append(random_line(serializer.view(turn.state), dice))
        turn = loop(id).play(turn.state, typed[-1], Context()).resolution
    return name, place, turn, typed


@pytest.mark.parametrize(("id", "name"), WALKTHROUGHS)
def test_a_walkthrough_plays_to_its_ending(id, name):
    last = steps(id, name)[-1].resolution
    assert last.state.get(t.ENDING) == (WORLDS[id].definition.walkthroughs[name].ending or "")


@pytest.mark.parametrize("id", WORLDS)
def test_every_ending_and_every_draw_has_a_walkthrough(id):
    definition = WORLDS[id].definition
    assert {each.ending for each in definition.walkthroughs.values()} >= set(definition.endings)
    for name, options in definition.draws.items():
        assert {steps(id, each)[0].resolution.state.get(t.VARS, name) for each in winning_plans(id)} == set(options)


@pytest.mark.parametrize("id", WORLDS)
def test_every_entity_has_five_traits_and_the_first_screen_has_a_goal(id):
    assert [name for name, entity in WORLDS[id].entities.items() if len(entity.traits) < 5] == []
    assert any("To do:" in message.content for message in steps(id, "main")[0].resolution.messages)


@pytest.mark.parametrize("seed", range(FORKS))
@pytest.mark.parametrize("id", WORLDS)
def test_after_random_blunders_the_game_can_be_won_or_says_it_is_over(id, seed):
    name, place, turn, typed = fork(id, seed)
    if turn.state.get(t.ENDING):
        assert any(message.type == "ending" for message in turn.messages)
        return
    plans = winning_plans(id)
    others = [plan for other, plan in plans.items() if drawn(plan[0].before) == drawn(turn.state)]
    # Pressing on may reach a loss that a longer way round, with more good deeds in it, would avoid.
    ways = ([first, *others] for first in (plans[name][place:], *sorted(others, key=len, reverse=True)))
    won = any(Recovery(turn.state, loop(id)).win(way) for way in ways)
    assert won, f"stuck after step {place} of {name}, then: {typed}"


def test_a_dead_end_would_be_caught(tmp_path):
    trap = """
        player: {location: hall}
        rooms: {hall: {name: Hall, exits: {north: {to: yard, door: door}}}, yard: {name: Yard}}
        things: {door: {name: door, kind: door, locked: true, key: key}, key: {name: key, location: hall, edible: true}}
        endings: {free: {title: Free, if: {at: yard}}}
        walkthroughs: {main: {commands: [take key, north], ending: free}}
        """
    world = load_world(write_world(tmp_path, trap))
    speech = TurnLoop(world)
    plan = moves_of(world, speech, world.definition.walkthroughs["main"])

    def winnable(line):
        return Recovery(speech.play(plan[0].before, line, Context()).resolution.state, speech).win([plan])

    assert winnable("take key, then drop it") and not winnable("eat key")
