"""The monitor, the entity manager and the dispatcher."""

import sqlite3
import threading
from contextlib import closing

import pytest

from tests.scene import FakeModel, Scene
from tui_rpg.perception.cues import ToolCall
from tui_rpg.rules import engine, significance
from tui_rpg.session.model_queue import MAX_REACTIONS
from tui_rpg.session.session import Session
from tui_rpg.world import tables as t

CAPTAIN, WATCH = "guard_captain_thomas", "city_watch_owner"
TOWN = """
player: {name: Alice, location: road, race: human}
rooms:
  field: {name: Field, exits: {north: road}}
  road: {name: Road, exits: {north: town_square, south: field}}
  town_square: {name: Town Square, exits: {north: city_gate, south: road, east: crypt}}
  city_gate: {name: City Gate, exits: {south: town_square}}
  crypt: {name: Crypt, light: dark, exits: {west: town_square}}
things:
  dummy: {name: dummy, kind: scenery, location: town_square}
  post: {name: post, kind: scenery, location: field}
npcs:
  guard_captain_thomas:
    name: Thomas
    location: city_gate
    persona: Upholds every bylaw.
    threshold: 7
    monitors: [town_square, city_gate, crypt]
    owners: city_watch_owner
    tools: NPC_memorize
owners:
  city_watch_owner:
    name: The Watch
    watches: town_square
    persona: Longs for order.
    threshold: 15
    immediate_threshold: 10
    tools: [OWNER_memorize, OWNER_memorize_dependables]
"""
PIE = """
player: {name: Alice, location: bakery, money: 20}
rooms:
  bakery: {name: Bakery, exits: {east: square, west: yard}}
  yard: {name: Yard, exits: {east: bakery}}
  square: {name: Square, exits: {west: bakery, east: gate}}
  gate: {name: Gate, exits: {west: square, east: {to: yard, guard: guard, blocked: Thieves stay in.}}}
things:
  pie: {name: pie, location: bakery, owner: baker}
  tart: {name: tart, location: yard, owner: baker}
  loaf: {name: loaf, location: bakery, owner: baker, price: 10}
npcs:
  baker:
    name: Baker
    location: bakery
    threshold: 50
    topics: {about: recipe, min_attitude: 0, says: Lard., refuses: Not to you.}
    HOW
  guard: {name: Guard, location: gate, threshold: 50, owners: watch}
owners:
  watch: {name: The Watch, watches: WATCHED, threshold: 10, tools: OWNER_memorize_dependables}
"""
SPREAD = {
    "by the Owner": PIE.replace("HOW", "").replace("WATCHED", "[bakery, yard]"),
    "by running to tell": PIE.replace("HOW", "reports_to: guard")
    .replace("WATCHED", "[]")
    .replace("owners: watch", "alertness: 9"),
    "by meeting on a round": PIE.replace("HOW", "schedule: {time: 1, room: gate}").replace("WATCHED", "[]"),
}


def says(words):
    return FakeModel(lambda request: "" if request.choices else words)


def test_scores_add_up_and_the_whole_batch_is_handed_over_in_order(play):
    model = says("Move along.")
    scene = play(TOWN, model=model)
    scores = [(scene(line), scene.truth["scores"][CAPTAIN])[1] for line in ("north", "look", "say Hello!", "north")]
    assert scores == [1, 1, 3, 4]
    assert not any("bylaw" in prompt for prompt in model.prompts)
    scene("talk to Thomas")
    assert scene.fired == {CAPTAIN: ["move", "look", "say", "move", "talk"]}
    assert any("bylaw" in prompt and "Hello" in prompt for prompt in model.prompts)
    assert scene.of_type("npc") == [{"type": "npc", "content": "Move along.", "source": "model", "speaker": "Thomas"}]


def test_one_grave_act_triggers_an_owner_at_once(play):
    model = FakeModel()
    scene = play(TOWN, model=model)
    scene("north", "attack dummy")
    assert scene.fired[WATCH] == ["move", "attack"]
    assert any("order" in prompt and "dummy" in prompt for prompt in model.prompts)
    assert scene.of_type("owner")[0]["speaker"] == "The Watch"


def test_the_buffer_is_cleared_after_a_reaction(play):
    scene = play(TOWN)
    scene("north", "say one", "say two", "say three")
    assert scene.fired[CAPTAIN] == ["move", "say", "say", "say"] and scene.truth["scores"][CAPTAIN] == 0
    scene("say four", "say five", "say six", "say seven")
    assert scene.fired[CAPTAIN] == ["say"] * 4


def test_acts_elsewhere_and_trivial_ones_call_no_model(play):
    model = FakeModel()
    scene = play(TOWN, model=model)
    scene("south", "attack post", "pray", "say hello", "north", "north", *["look"] * 10)
    assert not any("bylaw" in prompt or "Longs" in prompt for prompt in model.prompts)
    assert scene.truth["scores"] == {CAPTAIN: 1, WATCH: 1}


def test_an_owner_answers_prayer_and_an_owner_of_a_race_cares_anywhere(play):
    scene = play(TOWN + "  mother: {name: The Mother, aspect: race, watches: Human, threshold: 8}")
    scene("pray")
    assert list(scene.fired) == ["mother"] and scene.of_type("owner")


@pytest.mark.parametrize("lines", [("north", "east", "say psst"), ("north", "north", "whisper psst")])
def test_darkness_and_whispers_count_for_no_npc(play, lines):
    scene = play(TOWN)
    scene(*lines[:-1])
    before = scene.truth["scores"][CAPTAIN]
    scene(lines[-1])
    assert scene.truth["scores"][CAPTAIN] == before


def test_a_successful_sneak_counts_for_no_npc(play):
    scene = play(TOWN + "stats: {stealth: 12}")
    scene("sneak north", "sneak north")
    assert scene.truth["room"] == "city_gate" and scene.truth["scores"][CAPTAIN] == 0


def test_a_full_buffer_folds_into_counts(play):
    scene = play(TOWN)
    scene("north", *["look"] * 40)
    buffer = scene.session._game.state.get(t.BUFFERS, CAPTAIN)
    assert len(buffer.acts) == significance.MAX_BUFFER
    assert dict(buffer.folded) == {"move": 1, "look": 40 - significance.MAX_BUFFER}


def test_scores_and_thresholds_are_rows_in_the_save(play):
    scene = play(TOWN)
    scene.session.close()
    with closing(sqlite3.connect(scene.session.path)) as database, database:
        assert database.execute("SELECT score FROM action_score WHERE action_type = 'pray'").fetchone() == (8,)
        database.execute("UPDATE action_score SET score = 3 WHERE action_type = 'move'")
        database.execute("UPDATE threshold SET threshold = 3 WHERE entity = ?", (CAPTAIN,))
    with closing(Session.resume(scene.session.path)) as session:
        resumed = Scene(session)
        resumed("north")
        assert resumed.fired == {CAPTAIN: ["move"]}


@pytest.mark.parametrize("world", SPREAD.values(), ids=SPREAD)
def test_a_guard_who_never_saw_you_brings_up_the_pie(play, world):
    scene = play(world)
    assert "stole the pie" in scene("take pie")
    scene("east", "east")
    assert [each["speaker"] for each in scene.of_type("npc") if "stole the pie" in each["content"]] == ["Guard"]
    assert "Thieves stay in." in scene("east") and scene.truth["room"] == "gate"


@pytest.mark.parametrize("world", SPREAD.values(), ids=SPREAD)
def test_nobody_knows_of_a_theft_that_nobody_saw(play, world):
    model = FakeModel(lambda request: next((choice for choice in request.choices if "tell" in choice), ""))
    scene = play(world.replace("time: 1,", "time: 3,"), model=model)
    shown = [scene(line) for line in ("west", "steal tart", "east", "east", "east", "talk to Guard", "wait")]
    assert scene.thing("tart")["location"] == "player"
    assert not any("stole" in each for each in shown)
    assert {npc["attitude"] for npc in scene.truth["npcs"].values()} == {0}
    assert not any("tart" in memory.text for memory in scene.session._game.state.get(t.MEMORIES, "guard"))


def test_a_deft_thief_gets_away_with_it_under_the_bakers_nose(play):
    scene = play(SPREAD["by the Owner"] + "stats: {stealth: 12}")
    assert "Nobody seems to notice." in scene("steal pie")
    scene("east", "east")
    assert not scene.of_type("npc")


def test_attitude_changes_greetings_prices_and_what_is_told(play):
    honest, thief = play(SPREAD["by the Owner"]), play(SPREAD["by the Owner"])
    honest("wait"), thief("take pie")
    assert honest("talk to Baker") != thief("talk to Baker")
    assert "Lard." in honest("ask Baker about recipe") and "Not to you." in thief("ask Baker about recipe")
    assert "10 coins" in honest("buy loaf") and "13 coins" in thief("buy loaf")


def test_the_absent_and_the_dead_never_speak(play):
    world = TOWN.replace("threshold: 7", "threshold: 2\n    health: 1\n    defence: 0\n    reactions: {says: Halt.}")
    scene = play(world, model=says("Move along."))
    scene("north", "north", "south", "say hello")
    assert CAPTAIN in scene.fired and not scene.of_type("npc")
    scene("north", "attack Thomas")
    assert "does not get up" in scene.shown and not scene.of_type("npc")
    scene("say hello", "say hello")
    assert CAPTAIN not in scene.fired


def test_what_you_tell_one_npc_in_private_never_reaches_anothers_prompt(play):
    others = "  ann: {name: Ann, location: city_gate, persona: Nosy., threshold: 2, tools: NPC_memorize}\nowners:"
    model = FakeModel(lambda request: request.choices[0] if request.choices else "Alice spoke of marzipan.")
    scene = play(
        TOWN.replace("\nowners:", f"\n{others}").replace("watches: town_square", "watches: city_gate"), model=model
    )
    scene(
        "north",
        "north",
        'whisper "I hid the marzipan" to Thomas',
        "talk to Thomas",
        "talk to Ann",
        "pray",
        "pray",
        "say hi",
    )
    minds = [prompt for prompt in model.prompts if not prompt.startswith("A player says a line")]
    told = [prompt for prompt in minds if "marzipan" in prompt]
    assert told and all("bylaw" in prompt for prompt in told)
    assert any("Nosy" in prompt for prompt in model.prompts) and any("Longs" in prompt for prompt in model.prompts)


def test_a_crowd_queues_only_a_few_calls_and_holds_up_no_turn(play):
    crowd = "".join(
        f"  n{n}: {{name: Bob{n}, location: road, threshold: 1, tools: NPC_memorize, "
        "reactions: {do: {add: {stirred: 1}}}}\n"
        for n in range(30)
    )
    gate = threading.Event()
    model = FakeModel(lambda request: gate.wait(30) and "")
    scene = play(TOWN.replace("npcs:\n", "npcs:\n" + crowd))
    session = scene.session
    session.set_narration("off")
    session.use_model(model, patient=True)
    results = [session.submit("say hello") for _ in range(4)]
    assert [result.turn for result in results] == [1, 2, 3, 4] and all(len(result.triggers) == 30 for result in results)
    assert session._game.state.get(t.VARS, "stirred") == 120
    gate.set()
    session.wait()
    assert 0 < len({(call.who, call.turn) for call in session.calls()}) <= MAX_REACTIONS


def test_rules_that_set_each_other_off_are_stopped_and_change_nothing(play):
    scene = play(
        TOWN + "events: {a: {do: {event: b}}, b: {do: {add: {n: 1}, event: a}}}\nrules: {on: wait, do: {event: a}}"
    )
    digest = scene.truth["digest"]
    assert "without end" in scene("wait")
    assert (scene.outcome, scene.truth["digest"]) == ("refused", digest)


SHRINE = """
player: {name: Alice, location: shrine}
rooms:
  shrine: {name: Shrine, exits: {north: {to: crypt, door: slab}}}
  crypt: {name: Crypt}
things:
  slab: {name: slab, kind: door, locked: true}
  charm: {name: charm}
npcs:
  monk: {name: Monk, location: shrine, owners: saint, threshold: 100}
owners:
  saint:
    name: The Saint
    traits: [a smell of wax]
    watches: shrine
    threshold: 8
    influence: 6
    tools:
      - OWNER_memorize
      - OWNER_memorize_dependables
      - shift_attitude
      - send_message
      - give_hint
      - {tool: offer_quest, quest: relic}
      - {tool: give_item, thing: charm}
      - {tool: change_behaviour, npc: monk, behaviour: follow}
      - {tool: open_way, door: slab}
      - {tool: trigger_event, event: rain}
events: {rain: {do: {narrate: It rains.}}}
hints: {steps: [Try the slab., Push it.]}
quests: {relic: {title: Relic, stages: {id: a, objectives: {text: Go in., done: {at: crypt}}}}}
"""


class Prayer:
    """A prayer's reaction, waiting for a model's call."""

    def __init__(self, scene):
        game = scene.session._game
        self.verbs = game.loop.verbs
        resolution = game.loop.play(game.state, "pray", game.context).resolution
        self.state, (self.pending,) = resolution.state, resolution.pending

    def key(self, tool):
        return next(offer.key for offer in self.pending.cue.offers if offer.tool == tool)

    def call(self, key, text=""):
        resolution, verdict = engine.land(self.state, self.verbs, self.pending, "", ToolCall(key, text))
        self.state = resolution.state
        return resolution, verdict


@pytest.mark.parametrize(
    ("tool", "happened"),
    [
        ("OWNER_memorize", lambda state, shown: "Alice knelt." in [m.text for m in state.get(t.MEMORIES, "saint")]),
        ("OWNER_memorize_dependables", lambda state, shown: "prayed" in state.get(t.MEMORIES, "monk")[0].text),
        ("shift_attitude", lambda state, shown: state.get(t.SWAY, "saint") == 1),
        ("send_message", lambda state, shown: shown == "Alice knelt."),
        ("give_hint", lambda state, shown: shown == "Try the slab."),
        ("offer_quest", lambda state, shown: state.get(t.QUESTS, "relic").status == "offered"),
        ("give_item", lambda state, shown: state.get(t.WHERE, "charm") == "player"),
        ("change_behaviour", lambda state, shown: state.get(t.BEHAVIOUR, "monk") == "follow"),
        ("open_way", lambda state, shown: state.get(t.OPEN, "slab") and "swings open" in shown),
        ("trigger_event", lambda state, shown: shown == "It rains."),
    ],
)
def test_each_tool_changes_play(play, tool, happened):
    scene = play(SHRINE)
    scene(*["wait"] * 8)
    prayer = Prayer(scene)
    resolution, verdict = prayer.call(prayer.key(tool), "Alice knelt.")
    assert verdict.startswith(tool)
    assert happened(resolution.state, "".join(message.content for message in resolution.messages))


def test_a_power_is_cued_with_one_of_its_traits_for_a_sign(play):
    assert Prayer(play(SHRINE)).pending.cue.sign == "a smell of wax"


def test_a_bad_call_changes_nothing(play):
    prayer = Prayer(play(SHRINE))
    for key, text in (
        ("smite", ""),
        ("", ""),
        (prayer.key("OWNER_memorize"), ""),
        (prayer.key("send_message"), "x" * 999),
    ):
        resolution, verdict = prayer.call(key, text)
        assert verdict.startswith("rejected") and not resolution.events and not resolution.messages


def test_an_owner_pays_from_a_budget_that_refills(play):
    scene = play(SHRINE)
    prayer = Prayer(scene)
    gift, way = prayer.key("give_item"), prayer.key("open_way")
    assert prayer.call(way)[1].startswith("open_way")
    assert prayer.call(gift)[1].startswith("rejected")
    prayer.state = prayer.state.fork()
    prayer.state.add(t.TICK, "", 25)
    assert prayer.call(gift)[1].startswith("give_item")


def test_the_models_choice_is_logged_stored_as_events_and_undone(play):
    model = FakeModel(lambda request: next((choice for choice in request.choices if "gift" in choice), ""))
    scene = play(SHRINE, model=model)
    scene("pray")
    assert scene.thing("charm")["location"] == "player"
    call = next(call for call in scene.session.calls() if call.tool_calls)
    assert (call.who, call.tool_calls) == ("saint", "give_item()") and "prayed" in call.prompt
    asked = len(model.requests)
    scene("undo")
    assert scene.thing("charm")["location"] is None
    scene("redo")
    assert scene.thing("charm")["location"] == "player" and len(model.requests) == asked


def test_a_models_ill_will_shows_but_never_bars_the_way(play):
    world = SPREAD["by the Owner"].replace(
        "location: gate, threshold: 50", "location: gate, threshold: 1, tools: shift_attitude"
    )
    scene = play(
        world, model=FakeModel(lambda request: next((each for each in request.choices if "worse" in each), ""))
    )
    scene("east", "east", "talk to Guard")
    assert scene.query("entity", id="guard")["entity"]["attitude"] == "neutral"
    scene("shout boo", "shout boo", "shout boo")
    assert scene.query("entity", id="guard")["entity"]["attitude"] == "cold"
    scene("east")
    assert scene.truth["room"] == "yard"


def test_a_forgiven_deed_is_not_brought_up_and_a_returned_thing_is_its_owners_again(play):
    scene = play(SPREAD["by the Owner"] + "rules: {on: give, when: after, do: {forgive: theft}}")
    scene("take loaf", "give loaf to Baker", "take loaf")
    assert scene.thing("loaf")["location"] == "baker"
    scene("east", "east")
    assert not scene.of_type("npc")


def test_two_powers_give_one_stock_sign(play):
    scene = play(
        """
player: {location: yard}
rooms: {yard: {name: Yard}}
owners:
  hill: {name: The Hill, aspect: location, watches: [yard], threshold: 1}
  well: {name: The Well, aspect: location, watches: [yard], threshold: 1}
"""
    )
    assert scene("pray").count("you were heard") == 1 and set(scene.fired) == {"hill", "well"}
