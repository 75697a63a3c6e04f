"""The dossiers, and the journal's groups and search."""

import pytest

WORLD = """
player: {location: bar}
rooms:
  bar: {name: Bar, exits: {east: yard}}
  yard: {name: Yard, exits: {west: bar}}
things:
  ticket: {name: ticket, location: yard, text: Admit Lou., reveals: stub}
  mask: {name: photograph, location: yard, description: A likeness., reveals: same}
  boat: {name: boat, kind: scenery, location: bar, description: Holed., reveals: holed}
npcs:
  lou:
    name: Lou Pike
    aliases: lou
    location: bar
    description: Ink on one cuff.
    topics:
      - {about: alibi, says: I was home., reveals: home}
      - {about: guns, says: Ask Viktor., reveals: guns}
  ann:
    name: Ann
    location: yard
    description: [{if: {flag: wet}, text: Soaked.}, Dry.]
    topics: {about: rain, says: Lou drinks., reveals: drinks}
  viktor:
    name: Viktor
    location: bar
    guise: {name: hooded stranger, description: Hooded.}
    topics: {about: rain, says: It will pass., reveals: passing}
rules: {on: sing, do: {set: {wet: true}}}
facts:
  home: {text: Lou was home all night., about: lou, disproved_by: stub}
  stub: {text: A café ticket was sold at ten.}
  drinks: {text: Pike drinks.}
  guns: {text: Viktor runs guns., about: viktor}
  passing: {text: The rain will pass.}
  same: {text: One face is in both pictures., identifies: viktor}
  holed: {text: The boat is holed.}
quests:
  mend: {title: Afloat, start: true, stages: {id: a, objectives: {text: Mend the boat., done: {flag: x}}}}
  night:
    title: That Night
    start: true
    facts: home
    stages: {id: a, objectives: [{text: Find proof., done: {knows: stub}}, {text: Wait., done: {flag: x}}]}
"""


@pytest.fixture
def scene(play):
    return play(WORLD)


def people(scene, **fields):
    return {person["name"]: person for person in scene.query("people", **fields)["people"]}


def texts(entries):
    return [entry["text"] for entry in entries]


def groups(scene, **fields):
    return {group["title"]: texts(group["entries"]) for group in scene.query("journal", **fields)["groups"]}


def test_a_dossier_has_looks_claims_and_hearsay(scene):
    scene("examine Lou", "ask Lou about alibi", "east", "ask Ann about rain")
    lou = people(scene)["Lou Pike"]
    assert (lou["looks"], lou["here"], lou["last_seen"]) == ("Ink on one cuff.", False, "Bar")
    assert (texts(lou["claims"]), texts(lou["hearsay"])) == (["Lou was home all night."], ["Pike drinks."])
    assert scene("dossier lou").splitlines() == [
        "Lou Pike: neutral; last seen: Bar.",
        "- Looks: Ink on one cuff.",
        "- Claims: Lou was home all night. (turn 2)",
        "- Others say: Pike drinks. (told by Ann, turn 4)",
    ]


@pytest.mark.parametrize("proof_first", [False, True])
def test_a_clash_needs_both_sides_and_says_whether_it_was_put(scene, proof_first):
    sides = [("ask Lou about alibi",), ("east", "read ticket", "west")][:: -1 if proof_first else 1]
    scene(*sides[0])
    assert not people(scene)["Lou Pike"]["clashes"]
    scene(*sides[1])
    (clash,) = people(scene)["Lou Pike"]["clashes"]
    assert (clash["claim"]["text"], texts(clash["against"])) == (
        "Lou was home all night.",
        ["A café ticket was sold at ten."],
    )
    assert "You have not put this to them." in scene("people")
    assert "You have put this to them." in scene("confront Lou", "people")


def test_a_stranger_and_a_name_are_two_people_until_identified(scene):
    scene("ask Lou about guns", "ask stranger about rain")
    found = people(scene)
    assert (texts(found["hooded stranger"]["claims"]), found["hooded stranger"]["hearsay"]) == (
        ["The rain will pass."],
        (),
    )
    assert (found["Viktor"]["id"], found["Viktor"]["claims"], found["Viktor"]["here"]) == (None, (), False)
    scene("east", "examine photograph")
    found = people(scene)
    assert "hooded stranger" not in found
    assert texts(found["Viktor"]["claims"] + found["Viktor"]["hearsay"]) == ["The rain will pass.", "Viktor runs guns."]


def test_looks_never_change_out_of_sight(scene):
    scene("east", "examine Ann")
    assert people(scene)["Ann"]["looks"] == "Dry."
    assert "Soaked" not in scene("west", "sing", "people")


def test_the_journal_groups_by_quest_or_by_person_and_is_searched(scene):
    scene("examine boat", "ask Lou about alibi", "ask Lou about guns", "east", "read ticket", "ask Ann about rain")
    assert groups(scene) == {
        "Afloat": ["The boat is holed."],
        "That Night": ["Lou was home all night.", "A café ticket was sold at ten."],
        "Lou Pike": ["Pike drinks."],
        "Viktor": ["Viktor runs guns."],
    }
    assert groups(scene, by="person")["Lou Pike"] == ["Lou was home all night.", "Pike drinks."]
    assert scene("journal by person").startswith("Lou Pike:\n- Not true: Lou was home all night.")
    turn = scene.turn
    for line in ("journal CAFE tickets", "journal about the tick, please", "search my journal for café"):
        assert scene(line) == "That Night:\n- A café ticket was sold at ten. (from the ticket, turn 5)"
    assert scene("journal dragons") == "Nothing in your journal has those words." and scene.turn == turn
    assert groups(scene, search="ann") == {"Lou Pike": ["Pike drinks."]}
    assert groups(scene, search="afloat") == {"Afloat": ["The boat is holed."]}
    assert scene.query("journal", by=[])["type"] == scene.query("people", search=3)["type"] == "error"


@pytest.mark.parametrize("line", ["People say you were out that night", "people are strange around here, aren't they?"])
def test_a_remark_about_people_is_still_speech(scene, line):
    scene("talk to Lou", line)
    assert scene.of_type("npc")
