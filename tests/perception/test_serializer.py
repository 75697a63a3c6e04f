from collections import Counter

import pytest

from tests.scene import write_world
from tui_rpg.perception import serializer
from tui_rpg.rules.character import Character
from tui_rpg.rules.engine import Resolver
from tui_rpg.rules.intents import Command
from tui_rpg.rules.registry import BUILT_IN
from tui_rpg.session.game import first_screen
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.world.loader import load_world

TRAITS = ["one", "two", "three", "four", "five"]
WORLD = """
player: {location: hall}
rooms:
  hall:
    name: Hall
    description: Steps lead down to a cellar.
    traits: &five [one, two, three, four, five]
    details: {"steps, stair": Worn.}
    exits: {north: {to: yard, door: door, traits: *five}, down: cellar}
  yard: {name: Yard}
  cellar: {name: Cellar}
things:
  door: {name: door, kind: door, locked: true, key: key, traits: *five, lock: {description: Iron., traits: *five}}
  key: {name: key, location: player, traits: *five}
  lamp:
    name: lamp
    location: hall
    provides_light: true
    description: Dull.
    traits: *five
    states:
      lit: {description: Blazing., traits: [hot]}
      broken: {description: In pieces., traits: [sharp]}
    rules: [{on: attack, narrate: Crunch., do: {state: {lamp: broken}}}]
  box: {name: box, kind: container, location: hall, traits: *five}
  gem: {name: gem, location: box, traits: [SECRET]}
npcs:
  tom: {name: Tom, location: hall, traits: *five, persona: SECRET}
"""


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_verb_gets_its_entities_from_the_serializer(name, tmp_path):
    world = load_world(write_world(tmp_path, WORLD))
    loop = TurnLoop(world)
    state = first_screen(world, loop, 1, Character()).state
    for target in ("lamp", "tom", "door", None):
        resolver = Resolver(state, loop.verbs)
        resolver.perform(Command(name, target, text="hello"))
        resolution = resolver.finish()
        before, after = serializer.view(state), serializer.view(resolution.state)
        entities = [entity for action in resolution.actions for entity in action.entities]
        assert entities
        for entity in entities:
            assert entity in (after.by_id.get(entity.id), before.by_id.get(entity.id))
            assert "SECRET" not in repr(entity)
            assert entity.id == "yard" or set(TRAITS) <= set(entity.traits)
        assert not state.events() or state.digest() == first_screen(world, loop, 1, Character()).state.digest()


def test_every_kind_of_entity_is_serialized_with_its_traits(play):
    scene = play(WORLD)
    place = scene.query("location")
    entities = [place["room"], *place["entities"], *place["exits"], *scene.query("inventory")["entities"]]
    with_traits = {entity["kind"] for entity in entities if sorted(entity["traits"]) == sorted(TRAITS)}
    assert with_traits == {"room", "item", "container", "door", "lock", "exit", "actor"}


def test_traits_are_shuffled_evenly_and_the_world_keeps_its_order(play):
    scene = play(WORLD)
    firsts = Counter()
    for _ in range(100):
        scene("wait")
        firsts[scene.query("entity", id="lamp")["entity"]["traits"][0]] += 1
    assert set(firsts) == set(TRAITS) and max(firsts.values()) < 40
    assert list(scene.session._game.world.things["lamp"].traits) == TRAITS


def test_one_state_variant_applies(play):
    scene = play(WORLD)

    def lamp():
        entity = scene.query("entity", id="lamp")["entity"]
        return entity["state"], entity["description"], set(entity["traits"]) - set(TRAITS)

    assert lamp() == ("unlit", "Dull.", set())
    scene("light lamp")
    assert lamp() == ("lit", "Blazing.", {"hot"})
    scene("attack lamp")
    assert lamp() == ("broken", "In pieces.", {"sharp"})


def test_a_lock_and_a_destination_are_known_only_once_tried(play):
    scene = play(WORLD)
    scene("drop key")
    assert "locked" not in scene.query("entity", id="door")["entity"]
    assert "leads_to" not in scene.query("entity", id="down")["entity"]
    scene("open door")
    assert scene.query("entity", id="door")["entity"]["locked"] is True


def test_a_room_that_the_description_names_can_be_gone_to(play):
    scene = play(WORLD)
    scene("go to the yard")
    assert scene.truth["room"] == "hall"
    scene("go to the cellar")
    assert scene.truth["room"] == "cellar"
