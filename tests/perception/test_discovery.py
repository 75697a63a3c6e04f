"""Light, noise, hiding, names and knowledge."""

import pytest

from tests.scene import FakeModel

CELLAR = """
player: {location: hall}
rooms:
  hall: {name: Hall, exits: {down: cellar, east: forge, west: market, north: attic}}
  cellar: {name: Wine Cellar, description: Racks., light: dark, exits: {up: hall, east: hall}}
  forge: {name: Forge, noise: deafening, exits: {west: hall}}
  market: {name: Market, crowd: true, exits: {east: hall}}
  attic: {name: Attic, light: dim, exits: {south: hall}}
things:
  lamp: {name: lamp, location: player, provides_light: true}
  box: {name: box, kind: container, portable: true, open: true, location: player}
  bell:
    name: bell
    location: player
    rules: {on: push, do: {sound: {at: cellar, heard: a crash, seen: A rack falls.}}}
  rope: {name: rope, location: cellar}
  tap: {name: tap, kind: scenery, location: cellar, description: Brass., sound: Something drips.}
  bed: {name: bed, kind: scenery, location: attic}
  ring: {name: ring, location: attic, hidden: {difficulty: 30, near: bed}}
  coin: {name: coin, location: hall, hidden: true}
npcs:
  smith: {name: Smith, location: forge, greeting: What?}
  fence: {name: fence, location: market, hidden: false}
  crier: {name: crier, location: market, conspicuous: true}
"""
STREET = """
player: {location: street}
rooms:
  street: {name: Street, exits: {east: bar}}
  bar: {name: Bar, exits: {west: street, east: office}}
  office: {name: Office, exits: {west: bar}}
things:
  roofs: {name: rooftops, kind: scenery, distant: true, location: street}
  stub: {name: ticket, location: office, text: Stamped at ten. The word is swordfish., reveals: out}
  photo: {name: photograph, location: office, description: A face., reveals: face}
npcs:
  sniper: {name: sniper, location: street, hidden: {difficulty: 11, near: roofs, found: A barrel pokes over a gutter.}}
  viktor: {name: Viktor, location: bar, guise: {name: hooded stranger}, greeting: Go away.}
  lou:
    name: Lou
    location: bar
    threshold: 5
    topics:
      - about: alibi
        says: I was home all night.
        reveals: home
        confronted: {says: I was at the docks., reveals: docks}
      - {about: boat, says: It left at ten., reveals: boat}
      - {about: cargo, needs: boat, says: Guns.}
      - {about: Viktor, says: He drinks here.}
      - {about: tide, if: {npc_knows: {lou: out}}, says: So you know.}
facts:
  home: {text: Lou was home all night., disproved_by: out}
  out: {text: Lou bought a ticket at ten.}
  docks: {text: Lou was at the docks.}
  boat: {text: The boat left at ten.}
  face: {text: The stranger is Viktor., identifies: viktor}
  innocent: {text: Lou missed the boat., deduced_from: [home, boat]}
  aboard: {text: Lou was aboard., clues: [out, docks, face], needs: 2}
rules:
  - {on: say, words: swordfish, narrate: A panel opens.}
"""
GLINT = STREET.replace("difficulty: 11,", "difficulty: 11, passive: 10,")


def test_darkness_hides_all_but_what_you_hold_or_hear(play):
    scene = play(CELLAR)
    shown = scene("down")
    assert "Something drips." in shown
    assert not any(word in shown for word in ("Wine", "Racks", "rope", "east"))
    assert "Brass" not in scene("examine tap")
    scene("take rope")
    assert scene.thing("rope")["location"] == "cellar"
    assert "Racks" in scene("light lamp") and "rope" in scene.shown


def test_a_lamp_shut_in_a_box_gives_no_light(play):
    scene = play(CELLAR)
    assert "rope" in scene("light lamp", "put lamp in box", "down")
    assert "pitch dark" in scene("close box")
    assert scene.query("location")["light"] == "dark"


def test_what_you_put_down_in_the_dark_can_be_felt_for(play):
    scene = play(CELLAR)
    scene("down", "drop lamp", "up", "down", "take lamp")
    assert scene.thing("lamp")["location"] == "player"


def test_dim_light_hinders_a_search_until_a_lamp_is_lit(play):
    scene = play(CELLAR)
    assert "- 2 dim light" in scene("north", "search")
    assert "dim light" not in scene("light lamp", "search")


def test_a_din_masks_speech_and_helps_a_sneak(play):
    scene = play(CELLAR)
    scene("east", "talk to Smith")
    assert scene.outcome == "refused"
    scene("say hello")
    assert not scene.of_type("npc")
    assert "+ 3 noise" in scene("sneak west")


def test_a_crowd_hides_one_person_until_they_are_picked_out(play):
    scene = play(CELLAR)
    shown = scene("west")
    assert "crier" in shown and "fence" not in scene.of_type("room")[0]["content"]
    if "fence" not in shown:
        scene.until("scan", "fence")
    assert "fence" in scene("look")


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ((), "You hear a crash below."),
        (("light lamp", "down"), "A rack falls."),
        (("down",), "You hear a crash."),
        (("north",), ""),
    ],
)
def test_events_out_of_sight_arrive_only_as_their_effects(play, lines, expected):
    assert play(CELLAR)(*lines, "push bell") == expected


def test_a_search_shows_one_roll_and_finds_nothing_twice(play):
    scene = play(CELLAR)
    scene.until("search", "You find a coin")
    (roll,) = scene.of_type("roll")
    assert "difficulty" not in roll["payload"]
    assert "find nothing new" in scene("search") and not scene.of_type("discovery")
    assert len(scene.of_type("roll")) == 1


def test_searching_the_right_place_always_works(play):
    assert "ring" in play(CELLAR)("north", "look under bed")


def test_undoing_and_waiting_reroll_nothing(play):
    scene = play(CELLAR)
    first = scene("north", "search")
    assert scene("undo", "wait", "wait", "search") == first


def test_the_sniper_scene(play):
    scene = play(STREET)
    questioned = scene("I duck to avoid the sniper")
    assert (scene.outcome, scene.turn) == ("question", 0)
    without = "\n".join(line for line in STREET.splitlines() if "sniper:" not in line)
    assert play(without)("I duck to avoid the sniper") == questioned
    scene("I have a bad feeling, I duck into cover")
    assert (scene.outcome, scene.reply["actions"][0]["verb"]) == ("done", "hide")
    scene.until("I scan the rooftops", "A barrel pokes over a gutter.")
    assert scene.of_type("roll")
    scene("I duck to avoid the sniper")
    assert scene.outcome == "done"


def test_a_glint_may_warn_you_unprompted_and_failed_rolls_are_silent(play):
    scene = play(GLINT)
    for _ in range(60):
        if "A barrel" in scene("wait"):
            break
        assert scene.shown == play(STREET)(*["wait"] * scene.turn)
    assert scene.of_type("discovery") and not scene.of_type("roll")


def test_someone_in_a_guise_is_a_stranger_everywhere_until_identified(play):
    scene = play(STREET)
    assert "hooded stranger" in scene("east") and "Viktor" not in scene.shown
    scene("talk to Viktor")
    assert scene.outcome == "question"
    scene("talk to stranger")
    assert scene.reply["actions"][0]["target"] == "hooded_stranger"
    assert "viktor" not in str({**scene.reply, "debug": None}).lower()
    assert "The hooded stranger is Viktor." in scene("east", "examine photograph")
    scene("west", "talk to Viktor")
    assert scene.of_type("npc")[0]["speaker"] == "Viktor"


def test_a_password_or_a_name_works_only_once_learned(play):
    scene = play(STREET)
    assert "panel" not in scene("say swordfish", "say swordfish")
    assert "drinks" not in scene("east", "ask Lou about Viktor")
    assert "panel" in scene("east", "read ticket", "say swordfish")
    assert "drinks" in scene("examine photograph", "west", "ask Lou about Viktor")


def test_a_topic_can_require_a_fact(play):
    scene = play(STREET)
    deflected = scene("east", "ask Lou about cargo")
    assert deflected == play(STREET.replace("about: cargo", "about: unicorns"))("east", "ask Lou about cargo")
    assert "Guns." not in deflected
    assert "Guns." in scene("ask Lou about boat", "ask Lou about cargo")


def test_a_lie_is_a_rumour_that_evidence_disproves_and_its_teller_can_be_confronted(play):
    scene = play(STREET)
    scene("east", "ask Lou about alibi", "ask Lou about boat")
    assert [scene.truth["facts"][id] for id in ("home", "innocent")] == ["rumored", "rumored"]
    assert "docks" not in scene("confront Lou")
    shown = scene("east", "read ticket")
    assert (
        "Not true after all: Lou was home all night." in shown and "Not true after all: Lou missed the boat." in shown
    )
    assert scene.truth["facts"]["aboard"] == "world"
    assert "I was at the docks." in scene("west", "confront Lou")
    assert "Deduced: Lou was aboard." in scene.shown


def test_the_journal_says_what_from_whom_and_when(play):
    scene = play(STREET)
    scene("east", "ask Lou about boat", "east", "read ticket", "examine photograph")
    rows = [
        tuple(fact[key] for key in ("visibility", "method", "source", "turn", "confidence"))
        for fact in scene.query("journal")["facts"]
    ]
    assert rows[:3] == [
        ("rumored", "told", "Lou", 2, 0.5),
        ("known", "found", "the ticket", 4, 1.0),
        ("witnessed", "seen", "the photograph", 5, 1.0),
    ]
    assert "Lou:\n- Only heard: The boat left at ten. (told by Lou, turn 2)" in scene("journal")


def test_an_npc_knows_only_what_they_were_told(play):
    scene = play(STREET)
    assert "So you know" not in scene("east", "east", "read ticket", "west", "ask Lou about tide")
    assert "So you know" in scene("tell Lou about the ticket", "ask Lou about tide")


def test_a_secret_reaches_its_keepers_prompt_only_when_told(play):
    model = FakeModel()
    scene = play(STREET, model=model)
    scene("east", "talk to Lou", "ask Lou about the weather")
    assert model.prompts and not any("at ten" in prompt or "home all night" in prompt for prompt in model.prompts)


def test_a_proactive_event_comes_when_play_stalls(play):
    scene = play(STREET + "events: {nudge: {stalled: 3, do: {narrate: A boy runs up.}}}")
    assert [("A boy" in scene(line)) for line in ("wait", "east", "wait", "wait", "wait", "wait")].index(True) == 3
    assert "A boy" not in scene("wait", "wait", "wait", "wait")


def test_a_chance_word_tells_nobody_anything(play):
    scene = play(STREET)
    assert "You tell" not in scene(
        "east", "east", "read ticket", "west", "tell Lou I have not slept for ten whole days"
    )
