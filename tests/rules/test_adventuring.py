"""Characters, checks, fights, trade, clocks, quests and endings."""

import pytest

from tui_rpg.errors import Unusable
from tui_rpg.perception import conditions
from tui_rpg.rules import effects
from tui_rpg.rules.character import Character
from tui_rpg.world.script import Condition, Effect

KEEP = """
player: {location: yard, health: 6, money: 5}
stats: {wit: 0}
xp_per_level: 5
creation:
  points: 2
  races: {human: {name: Human}, giant: {name: Giant, stats: {might: 12}}}
  professions: {cook: {name: Cook}, knight: {name: Knight, things: sword, money: 10, knows: oath}}
rooms:
  yard: {name: Yard, exits: {north: den}}
  den: {name: Den, exits: {south: yard}}
things:
  sword: {name: sword, damage: 3, value: 4}
  salve: {name: salve, edible: true, heals: 3, price: 8, location: trader}
  crown: {name: crown, keep: true, value: 50, location: player}
  tooth: {name: tooth, location: wolf}
  wall:
    name: wall
    kind: scenery
    location: yard
    rules:
      - on: climb
        do: {check: {stat: wit, difficulty: 20, cost: {health: -1}, success: {narrate: Over., xp: 5}}}
      - on: push
        do: {check: {stat: wit, difficulty: 16, success: {narrate: It gives.}, failure: {narrate: It holds.}}}
npcs:
  trader: {name: Trader, location: yard, buys: true}
  wolf: {name: wolf, location: den, speaks: false, behaviour: hostile, health: 6, damage: 2, defence: 13}
facts: {oath: {text: You swore an oath.}}
owners: {order: {name: The Order, aspect: profession, watches: knight, threshold: 8}}
clocks:
  dusk: {name: dusk, length: 40, running: true, marks: {2: {narrate: Shadows lengthen.}}, full: {end: night}}
endings: {night: {title: Nightfall, kind: loss, text: Too late.}}
epilogue: [{if: {dead: wolf}, text: The wolf is dead.}, {if: {did: attack}, text: You were a brute.}]
"""
KNIGHT = Character("João", "giant", "knight", {"wit": 1})


def test_creation_changes_stats_gear_knowledge_and_who_cares(play):
    knight, cook = play(KEEP, character=KNIGHT), play(KEEP)
    status = knight.query("status")["status"]
    assert (status["name"], status["money"], status["points"]) == ("João", "15 coins", 1)
    assert dict(status["stats"]) == {"might": 12, "perception": 0, "stealth": 0, "wit": 1}
    assert knight.thing("sword")["location"] == "player" and knight.truth["facts"]["oath"] == "known"
    knight("pray"), cook("pray")
    assert "order" in knight.fired and "order" not in cook.fired


def test_creation_by_question_and_answer(play):
    scene = play(KEEP)
    scene("create", "李明", "dragon")
    assert scene.outcome == "question" and "Giant" in scene.shown
    scene("2", "knight")
    status = scene.query("status")["status"]
    assert (scene.turn, status["name"], status["race"], status["profession"]) == (0, "李明", "Giant", "Knight")
    assert "before the first move" in scene("wait", "create")


@pytest.mark.parametrize(
    "character", [Character(race="elf"), Character(points={"wit": 3}), Character(points={"luck": 1})]
)
def test_a_character_that_the_world_does_not_allow_is_refused(play, character):
    with pytest.raises(Unusable):
        play(KEEP, character=character)


def test_a_check_shows_its_dice_and_succeeds_at_a_cost(play):
    scene = play(KEEP)
    shown = scene("climb wall")
    payload = scene.of_type("roll")[0]["payload"]
    assert (payload["result"], payload["difficulty"], payload["total"]) == ("cost", 20, sum(payload["dice"]))
    assert "You lose 1 health" in shown and "Over." in shown


def test_bad_rolls_never_block_since_practice_adds_up(play):
    assert "practice" in play(KEEP).until("push wall", "It gives.", tries=15)


def test_experience_brings_health_and_a_point_to_train(play):
    scene = play(KEEP, character=Character(points={"wit": 2}))
    scene("train wit")
    assert scene.outcome == "refused"
    assert "level 2" in scene("climb wall")
    assert "wit is now 3" in scene("train wit")
    assert scene.query("status")["status"]["max_health"] == 8


def test_a_fight_can_be_won_and_the_foe_drops_what_it_had(play):
    scene = play(KEEP, character=KNIGHT)
    assert "hits you" not in scene("north")
    scene.until("attack wolf", "does not get up", tries=2)
    scene("take tooth")
    assert scene.thing("tooth")["location"] == "player"


def test_death_ends_the_story_and_undo_brings_you_back(play):
    scene = play(KEEP)
    scene("north")
    scene.until("wait", "You have died")
    assert "The story is over" in scene("south") and scene.outcome == "refused"
    scene("undo", "flee")
    assert scene.of_type("roll") and (scene.truth["room"] == "yard") == (scene.truth["ending"] is None)


def test_fleeing_always_gets_you_out(play):
    for seed in range(6):
        scene = play(KEEP, seed=seed)
        scene("north", "flee")
        costly = scene.of_type("roll")[0]["payload"]["result"] == "cost"
        assert (scene.truth["room"], scene.query("status")["status"]["health"]) == ("yard", 4 if costly else 6)


def test_trade(play):
    poor, rich = play(KEEP), play(KEEP, character=KNIGHT)
    poor("buy salve")
    assert poor.outcome == "refused" and poor.thing("salve")["location"] == "trader"
    rich("buy salve", "sell sword", "sell crown")
    assert rich.query("status")["status"]["money"] == "11 coins" and rich.thing("crown")["location"] == "player"
    assert "regain 1 health" in rich("climb wall", "eat salve")


def test_a_clock_warns_then_ends_the_game_with_an_epilogue(play):
    scene = play(KEEP)
    assert "Shadows lengthen." in scene("attack Trader", "journal", "inventory", "wait")
    scene(*["wait"] * 38)
    assert scene.of_type("ending")[0]["content"] == "Nightfall\nToo late.\n\nYou were a brute."


def test_the_seed_draws_variables_and_setup_follows_them(play):
    world = (
        KEEP
        + "draws: {hider: [yard, den]}\n"
        + "setup: {if: {vars: {hider: den}}, move: {sword: den}, else: {move: {sword: yard}}}"
    )
    places = [play(world, seed=seed).thing("sword")["location"] for seed in (*range(8), *range(8))]
    assert set(places) == {"yard", "den"} and places[:8] == places[8:]


ERRAND = """
player: {location: farm}
rooms: {farm: {name: Farm, exits: {east: wood}}, wood: {name: Wood, exits: {west: farm}}, sea: {name: Sea}}
things: {cep: {name: cep, location: wood, edible: true}}
npcs: {farmer: {name: Farmer, location: farm, threshold: 100}}
owners:
  land: {name: The Land, watches: farm, threshold: 5, reactions: {once: true, says: Help him., do: {offer_quest: pick}}}
questmakers: {guide: {name: The Guide, reactions: {on: advanced, says: Now take it back.}}}
quest_owners: {council: {name: The Council, reactions: {on: completed, says: Minuted.}}}
quests:
  pick:
    title: Picking
    questmaker: guide
    quest_owner: council
    involves: [wood, cep]
    stages:
      - {id: find, objectives: {text: Find a cep., done: {has: cep}, hints: [Try the trees., Go east.]}}
      - {id: bring, objectives: {text: Bring it back., done: {located: {cep: farmer}}}}
    reward: {money: 3}
    fails: {located: {cep: nowhere}}
    failure: {narrate: He will be sad.}
    next: more
  more: {title: More, stages: {id: a, objectives: {text: Swim., done: {at: sea}}}}
"""


def test_a_quest_is_offered_guided_completed_and_unlocks_the_next(play):
    scene = play(ERRAND)
    assert "Quest offered: Picking." in scene("talk to Farmer")
    assert "To do: Find a cep." in scene("accept") and "guide" in scene.fired
    assert "Now take it back." in scene("east", "gather cep")
    assert scene.fired["guide"] == ["move", "gather", "advanced"]
    shown = scene("west", "give cep to Farmer")
    assert all(words in shown for words in ("Quest complete", "3 coins", "Minuted.", "Quest offered: More."))
    assert scene.truth["quests"] == {"pick": "done", "more": "offered"}


def test_a_quest_can_fail(play):
    scene = play(ERRAND)
    assert "He will be sad." in scene("talk to Farmer", "accept", "east", "eat cep")
    assert scene.truth["quests"]["pick"] == "failed" and "council" in scene.fired


def test_hints_are_graded_and_take_no_time(play):
    scene = play(ERRAND)
    scene("talk to Farmer", "accept")
    assert [scene("hint") for _ in range(3)] == ["Hint 1 of 2: Try the trees.", *["Hint 2 of 2: Go east."] * 2]
    assert scene.query("status")["status"]["tick"] == 2


def test_every_key_of_the_format_has_its_rule():
    assert {*conditions._TESTS, *conditions._OF_THE_ACTOR} == set(Condition.model_fields)
    assert set(effects._STEPS) == set(Effect.model_fields) - {"if_", "else_"}


def test_an_attack_from_hiding_ends_the_hiding(play):
    scene = play(KEEP.replace("{wit: 0}", "{wit: 0, stealth: 12}"))
    scene("sneak north", "hide", "quietly attack wolf")
    assert any(words in scene.shown for words in ("health", "misses", "just in time"))


def test_a_victim_speaks_of_themselves_in_the_first_person(play):
    assert "attacked me" in play(KEEP)("attack Trader")


def test_the_act_that_wins_the_story_also_finishes_its_quest(play):
    scene = play(ERRAND + "endings: {fed: {title: Fed}}\nrules: {on: give, when: after, do: {end: fed}}")
    scene("talk to Farmer", "accept", "east", "gather cep", "west", "give cep to Farmer")
    assert (scene.truth["quests"]["pick"], scene.truth["ending"]) == ("done", "fed")


def test_passages_written_inside_a_block_of_text_are_refused(play):
    with pytest.raises(Unusable, match="remove the >"):
        play(ERRAND + "intro: >-\n  - if: {at: farm}\n    text: Hello.")
