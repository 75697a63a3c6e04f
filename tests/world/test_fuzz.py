"""Whatever is done to a world, it either plays or is refused in words."""

import json
from contextlib import suppress
from importlib.resources import files

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tui_rpg.authoring import schema
from tui_rpg.authoring.checker import check_world
from tui_rpg.errors import Unusable
from tui_rpg.parser.reading import Context
from tui_rpg.rules.character import Character
from tui_rpg.session.game import first_screen
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.solver.model.whole import model_of
from tui_rpg.world.loader import load_world, world_from_data
from tui_rpg.world.script import Condition, Effect
from tui_rpg.world.source import read_data

TEXT = files("tui_rpg.authoring").joinpath("template.yaml").read_text("utf-8")
DATA = read_data(TEXT, "template") | {
    "events": {"flood": {"do": {"narrate": "Water."}}},
    "clocks": {"dusk": {"name": "Dusk", "length": "3"}},
    "owners": {"river": {"name": "The River", "watches": "landing", "threshold": "1"}},
}
LINES = ["wait", *DATA["walkthroughs"]["main"]["commands"], "wait", "look", "hint", "map", "status", "journal"]
KEYS = sorted({key for model in schema.models() for key in model.keys()})  # noqa: SIM118
FUZZ = settings(
    max_examples=60, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)


def one(*words):
    return st.sampled_from(words)


def pair(keys, values):
    return st.dictionaries(keys, values, min_size=1, max_size=2)


THING, ROOM, NPC = one("bell", "mat", "key", "locker", "lantern"), one("landing", "hut"), one("ferryman")
BODY, MIND, FACT = THING | NPC, one("ferryman", "river"), one("key_under_mat")
HOLDER, WORD = BODY | ROOM | one("player", "nowhere"), one("rung", "normal", "theft", "done", "light")
NUMBER, RANGE = one("0", "1", "-3", "1000000", "-1000000"), one("0", "1+", "..2", "-1..5")
BEHAVIOUR, STAT = one("normal", "follow", "hostile", "asleep", "stay"), one("might", "stealth")
PROSE = one("Hm.", "{ferryman} {player} {target} {}", "")


def grouped(groups):
    return {key: values for keys, values in groups.items() for key in keys.split()}


def mappings(keys):
    chosen = st.lists(st.sampled_from(sorted(keys)), max_size=3, unique=True)
    return chosen.flatmap(lambda names: st.fixed_dictionaries({name: keys[name] for name in names}))


CONDITION = st.deferred(lambda: mappings(CONDITIONS))
EFFECT = st.deferred(lambda: mappings(EFFECTS))
CONDITIONS = grouped(
    {
        "has wearing open locked lit": THING,
        "at visited": ROOM,
        "here seen": BODY,
        "located": pair(BODY, HOLDER),
        "identified dead noticed": NPC,
        "knows sure disproved": FACT,
        "state": pair(BODY | ROOM, WORD),
        "flag did race profession": WORD,
        "vars": pair(WORD, RANGE | WORD),
        "attitude": pair(MIND, RANGE),
        "behaviour": pair(NPC, BEHAVIOUR),
        "npc_knows": pair(NPC, FACT),
        "heard_of": pair(MIND, WORD),
        "reputation money health time": RANGE,
        "stat": pair(STAT, RANGE),
        "clock": pair(one("dusk"), RANGE),
        "quest": pair(one("crossing"), WORD),
        "happened": one("flood"),
        "dark alone": one("true", "false"),
        "not any all": st.lists(CONDITION, max_size=2),
    }
)
EFFECTS = grouped(
    {
        "if": CONDITION,
        "narrate": PROSE,
        "say": pair(NPC, PROSE),
        "omen": pair(one("river"), PROSE),
        "sound": st.fixed_dictionaries({"at": ROOM, "heard": WORD, "seen": PROSE}),
        "set": pair(WORD, NUMBER | WORD),
        "add": pair(WORD, NUMBER),
        "state": pair(BODY | ROOM, WORD),
        "unlock open close lock light douse give": THING,
        "reveal remove": BODY,
        "identify kill": NPC,
        "move": pair(BODY | one("player"), HOLDER),
        "sweep": pair(ROOM, ROOM),
        "send": pair(NPC, ROOM),
        "behaviour": pair(NPC, BEHAVIOUR),
        "learn witness rumor": FACT,
        "tell": pair(NPC, FACT),
        "attitude": pair(MIND, NUMBER),
        "remember": pair(MIND, WORD),
        "deed": st.fixed_dictionaries({"kind": WORD, "text": WORD, "weight": NUMBER, "public": one("yes", "no")}),
        "forgive": WORD,
        "money health xp": NUMBER,
        "stat": pair(STAT, NUMBER),
        "start_clock stop_clock": one("dusk"),
        "advance": pair(one("dusk"), NUMBER),
        "offer_quest start_quest fail_quest": one("crossing"),
        "check": st.fixed_dictionaries({"stat": STAT, "failure": EFFECT}),
        "event": one("flood"),
        "then else": EFFECT,
        "end": one("across"),
    }
)
JUNK = st.recursive(
    st.none() | HOLDER | WORD | NUMBER | PROSE | one("true", "door", "dark", "lokcer", "north") | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS) | HOLDER, inner, max_size=2),
    max_leaves=3,
)


def slots(value):
    for step, each in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, step
        if isinstance(each, dict | list):
            yield from slots(each)


def plays(world):
    """Whether it started. Every line must then get an answer, and bring about nothing that the solver ruled out."""
    loop, context, model = TurnLoop(world), Context(), model_of(world)
    try:
        state = first_screen(world, loop, 1, Character()).state
    except Unusable as error:
        assert "without end" in str(error)
        return False
    for line in LINES:
        played = loop.play(state, line, context)
        hoped, state, context = model.survey(state), played.resolution.state, played.context
        assert [model.claim_of[node] for node in model.truths(state) if node not in hoped] == []
        assert played.resolution.outcome == "done" or played.resolution.messages
    return True


def checks_as_it_loads(path):
    try:
        world = load_world(path)
    except Unusable as refusal:
        assert str(refusal).startswith(str(path))
        with suppress(Unusable):
            assert check_world(path).errors
    else:
        plays(world)
        assert check_world(path).world


def test_the_fuzzer_knows_every_condition_and_effect():
    assert (CONDITIONS.keys(), EFFECTS.keys()) == (Condition.keys(), Effect.keys())


@FUZZ
@given(CONDITION, st.lists(EFFECT, min_size=1, max_size=3), EFFECT, one("wait", "any", "go"))
def test_any_conditions_and_effects_can_be_played(condition, effects, flood, verb):
    rules = [{"on": verb, "when": "after", "do": effects}, {"on": "any", "if": condition, "when": "before"}]
    assert plays(world_from_data(DATA | {"rules": rules, "events": {"flood": {"do": flood}}}))


@FUZZ
@given(st.data())
def test_a_mutated_world_plays_or_is_refused(tmp_path, data):
    world = json.loads(json.dumps(DATA))
    for _ in range(data.draw(st.integers(1, 3))):
        places = list(slots(world))
        parent, step = places[data.draw(st.integers(0, 10**6)) % len(places)]
        change = data.draw(one("replace", "delete", "add"))
        if change == "delete":
            del parent[step]
        else:
            step = data.draw(st.sampled_from(KEYS)) if change == "add" and isinstance(parent, dict) else step
            parent[step] = data.draw(JUNK)
    (path := tmp_path / "world.yaml").write_text(json.dumps(world), "utf-8")
    checks_as_it_loads(path)


@FUZZ
@given(
    st.lists(
        st.tuples(
            st.integers(0, 10**6),
            st.integers(0, 9),
            st.binary(max_size=2) | st.sampled_from([c.encode() for c in "\n\t:-[]{}&*!|>'\"#?"]),
        ),
        min_size=1,
        max_size=3,
    )
)
def test_a_damaged_file_plays_or_is_refused(tmp_path, damage):
    content = TEXT.encode()
    for place, length, new in damage:
        place %= len(content)
        content = content[:place] + new + content[place + length :]
    (path := tmp_path / "world.yaml").write_bytes(content)
    checks_as_it_loads(path)
