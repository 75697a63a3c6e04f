"""Bluffs, threats, bribes and their kin: a roll, a price, and no second throw."""

import pytest

from tui_rpg.world.dice import two_dice

WORLD = """
player: {location: gate, money: 10}
currency: {one: penny, many: pence}
rooms:
  gate: {name: Gate, exits: {north: {to: keep, guard: ida, min_attitude: 2}, south: lane}}
  keep: {name: Keep, exits: {south: gate}}
  lane: {name: Lane, exits: {north: gate}}
things:
  seal: {name: seal, location: lane}
  hat: {name: hat, location: ida, price: 10}
npcs:
  ida: {name: Ida, pronoun: she, location: gate, threshold: 99}
  ned: {name: Ned, location: lane, threshold: 99, schedule: [{time: 45, room: gate}]}
"""
STAKED = WORLD.replace(
    "ida: {name: Ida,",
    """ida: {name: Ida, stakes: [{on: [bluff, bribe], price: 3,
      odds: [{if: {has: seal}, add: 9, why: the seal}],
      won: {says: Pass., do: {move: {player: keep}}}, lost: {says: Never.}}],""",
)


def seed(move, total):
    return next(n for n in range(999) if sum(two_dice(n, "ploy", f"ida/{move}")) == total)


def attitude(scene, npc="ida"):
    return scene.truth["npcs"][npc]["attitude"]


@pytest.mark.parametrize(
    ("move", "line"), [("bluff", "bluff Ida"), ("threaten", "threaten Ida"), ("bribe", "bribe Ida with 2 pence")]
)
def test_winning_opens_a_guarded_way_with_nothing_authored(play, move, line):
    scene = play(WORLD, seed=seed(move, 12))
    assert "bars your way" in scene("north")
    assert "will let you pass" in scene(line) and scene.of_type("roll")[0]["payload"]["result"] == "success"
    scene("north")
    assert scene.truth["room"] == "keep"


@pytest.mark.parametrize("move", ["bluff", "threaten", "accuse"])
def test_losing_costs_and_is_not_thrown_again(play, move):
    scene = play(WORLD, seed=seed(move, 2))
    scene(f"{move} Ida")
    lost = attitude(scene)
    assert lost < 0 and scene.of_type("roll")
    scene(f"{move} Ida")
    assert not scene.of_type("roll") and scene.of_type("npc") and attitude(scene) == lost


def test_a_mild_move_that_fails_makes_the_next_harder(play):
    scene = play(WORLD, seed=seed("flatter", 2))
    assert "harder" in scene("flatter Ida") and attitude(scene) == 0
    assert "- 1 on their guard" in scene("plead with Ida")


def test_evidence_turns_the_same_dice(play):
    scene = play(STAKED, seed=seed("bluff", 3))
    assert "Never." in scene("bluff Ida")
    dice = scene.of_type("roll")[0]["payload"]["dice"]
    assert "+ 9 the seal" in scene("south", "take seal", "north", "bluff Ida")
    assert scene.of_type("roll")[0]["payload"]["dice"] == dice and scene.truth["room"] == "keep"


def test_a_bribe_is_paid_only_as_named_and_only_if_it_works(play):
    def money(scene):
        return scene.query("status")["status"]["money"]

    scene = play(STAKED, seed=seed("bribe", 12))
    assert "How much" in scene("bribe Ida") and scene.turn == 0
    for line in ("bribe Ida with 2 pence", "bribe Ida with 50 pence"):
        scene(line)
        assert not scene.of_type("roll") and money(scene) == "10 pence"
    assert "Pass." in scene("bribe Ida with three pence") and money(scene) == "7 pence"
    loser = play(STAKED, seed=seed("bribe", 2))
    assert "Never." in loser("bribe Ida with 3 pence") and money(loser) == "10 pence"


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("I'll slip you four pence if you look the other way while the two of us go in", "6 pence"),
        ("I'll slip you some money if you look the other way while the three of us go in", "10 pence"),
        ("Nine pence to look the other way? I'll make it worth your while, but with four.", "10 pence"),
    ],
)
def test_talk_spends_only_a_sum_that_it_plainly_offers(play, reader, line, left):
    scene = play(STAKED, seed=seed("bribe", 12))
    scene(line)
    assert scene.query("status")["status"]["money"] == left


def test_a_move_with_a_stake_is_played_though_it_names_a_topic(play, reader):
    world = STAKED.replace("stakes:", "topics: [{about: [mayor, the mayor], says: He is away.}], stakes:")
    scene = play(world, seed=seed("bluff", 12))
    assert "He is away." in scene("What about the mayor?")
    assert "Pass." in scene("The mayor himself sent me, I am here on his orders.")


def test_money_offered_to_someone_with_a_stake_on_a_bribe_is_one(play):
    assert "Pass." in play(STAKED, seed=seed("bribe", 12))("offer Ida 3 pence")


def test_a_rule_on_paying_does_not_catch_a_bribe_that_has_a_stake(play):
    scene = play(STAKED + "rules: {on: pay, refuse: No tips.}", seed=seed("bribe", 12))
    assert "No tips." in scene("pay Ida 3 pence")
    assert "Pass." in scene("bribe Ida with 3 pence")


def test_a_threat_that_names_a_topic_is_rolled_for_and_wins_its_answer(play, reader):
    world = WORLD.replace("ida: {name: Ida,", "ida: {name: Ida, topics: [{about: [mayor], says: He is away.}],")
    line = "Tell me about the mayor or I'll knock your teeth in"
    assert "He is away." in play(world, seed=seed("threaten", 12))("talk to Ida", line)
    assert "He is away." not in play(world, seed=seed("threaten", 2))("talk to Ida", line)


@pytest.mark.parametrize("line", ["swap the price labels", "prop the gate open to let the smoke out"])
def test_a_bare_deed_is_no_social_move(play, reader, line):
    scene = play(WORLD, seed=seed("bluff", 2))
    scene(line)
    assert not any(roll["payload"].get("difficulty") for roll in scene.of_type("roll")) and attitude(scene) == 0


def test_haggling_lowers_the_price_that_is_paid(play):
    scene = play(WORLD, seed=seed("haggle", 12))
    assert "8 pence" in scene("haggle over the hat")
    assert "part with 8 pence" in scene("buy hat")


def test_an_apology_mends_what_was_lost_and_no_more(play):
    scene = play(WORLD, seed=seed("apologise", 12))
    scene("apologise to Ida")
    assert not scene.of_type("roll") and attitude(scene) == 0
    scene("push Ida", "apologise to Ida")
    assert scene.of_type("roll") and attitude(scene) == 0


def test_a_bluff_is_found_out_brought_up_and_gossiped_about(play):
    world = STAKED.replace("lost: {", "exposed: {after: 3}, lost: {").replace("time: 45", "time: 8")
    scene = play(world, seed=seed("bluff", 12))
    scene("bluff Ida that I am the queen", *["wait"] * 10)
    assert attitude(scene) == -2 and attitude(scene, "ned") == -1
    assert "I am the queen" in scene("south")


def test_words_that_amount_to_a_move_are_one_and_are_not_carried_out(play, reader):
    scene = play(WORLD, seed=seed("threaten", 12))
    scene("Hand over the hat or I'll break every bone in your body")
    assert scene.of_type("roll")[0]["payload"]["stat"] == "might" and scene.thing("hat")["location"] == "ida"


@pytest.mark.parametrize(
    "line", ["Ida, I am an officer of the Crown. Go south.", "I'm an officer of the Crown, Ida. Go south."]
)
def test_a_bluff_that_ends_in_an_order_is_a_bluff(play, reader, line):
    assert "Pass." in play(STAKED, seed=seed("bluff", 12))(line)


def test_a_rule_on_the_move_replaces_the_roll(play):
    scene = play(WORLD.replace("pronoun: she,", "pronoun: she, rules: {on: curse, narrate: She yawns.},"))
    assert scene("threaten Ida") == "She yawns."


def test_naming_less_than_the_price_is_haggling(play):
    scene = play(WORLD, seed=seed("haggle", 12))
    assert "8 pence" in scene("talk to Ida", "Would you take six pence for the hat? It's all I can spare.")
    assert scene.query("status")["status"]["money"] == "10 pence"


def test_a_sum_that_is_only_mentioned_is_not_handed_over(play, reader):
    scene = play(STAKED, seed=seed("bribe", 12))
    scene("talk to Ida", "Five pence is all the money I have.", "I have only five pence in my purse.")
    assert scene.query("status")["status"]["money"] == "10 pence"
    assert "Pass." in scene("I'll give you five pence if you let me in.")


def test_in_the_midst_of_talk_a_word_that_a_rule_awaits_is_heard_and_not_looked_for(play):
    world = WORLD + "rules: {on: say, words: clemency, guessable: true, narrate: She nods.}\n"
    assert "She nods." in play(world)("talk to Ida", "let her have clemency")
