"""Lines whose first reading is the wrong one: a change of mind, a name that looks like grammar, a rare word."""

import pytest

SHOP = """
player: {location: shop}
rooms:
  shop:
    name: Shop
    description: Built of stone. A line of posts runs east. The lane is east.
    details: {posts: Tarred.}
    exits: {east: lane, up: loft}
  lane: {name: Lane, known: true, exits: {west: shop, east: pit}}
  pit: {name: Pit, light: dark, exits: {west: lane, east: field}}
  field: {name: Field, exits: {west: pit, down: ditch}}
  ditch: {name: Ditch, exits: {up: field}}
  loft: {name: Loft, exits: {down: shop}}
things:
  pie: {name: pie, location: shop, edible: true}
  bun: {name: bun, location: shop, edible: true}
  flower: {name: forget-me-not, location: shop}
  bottle: {name: No. 5 bottle, location: shop}
  toy: {name: jack-in-the-box, location: player}
  box: {name: tin box, kind: container, portable: true, open: true, location: shop}
  yarn: {name: yarn, location: box}
  chest: {name: chest, kind: container, location: shop}
  map: {name: map, location: chest}
  boots: {name: leather boots, location: shop}
  ladder: {name: ladder, kind: scenery, location: shop}
  stone: {name: stone, location: loft}
  note: {name: note, location: player, text: Back at six.}
  gloves: {name: gloves, location: shop, wearable: true}
  lens: {name: lens, location: shop}
npcs:
  clerk:
    name: Ida Carvalho
    pronoun: she
    presence: Ida Carvalho is counting change in her mittens.
    location: shop
    topics:
      - {about: [Ned], says: My son.}
      - {about: [Wes], says: My cousin.}
      - {about: [café], says: It is shut.}
      - {about: [São Paulo], says: Far away.}
      - {about: [old mill], says: Burnt down.}
      - {about: [captain], says: At sea.}
      - {about: [job, winter], says: We shall see.}
      - {about: [no thanks], says: Suit yourself.}
"""


@pytest.fixture
def scene(play):
    return play(SHOP)


def done(scene, line):
    scene(line)
    return [(action["verb"], action["target"]) for action in scene.reply["actions"] if action["success"]]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("eat the pie, no, the bun", [("eat", "bun")]),
        ("eat the pie... no wait, take the bun", [("take", "bun")]),
        ("go east, but first take the bun", [("take", "bun"), ("go", "east")]),
        ("before going east, take the bun", [("take", "bun"), ("go", "east")]),
        ("take the pie for later", [("take", "pie")]),
        ("take the pie to eat later", [("take", "pie")]),
        ("eat the pie later", []),
        ("take forget-me-not", [("take", "flower")]),
        ("take No. 5 bottle", [("take", "bottle")]),
        ("drop jack-in-the-box", [("drop", "toy")]),
        ("take the box with the yarn in it", [("take", "box")]),
        ("leave the boots and take the bun", [("leave", "boots"), ("take", "bun")]),
        ("open the chest and take whatever is inside", [("open", "chest"), ("take", "map")]),
        ("take the map from the chest", [("open", "chest"), ("take", "map")]),
        ("see if the chest opens", [("open", "chest")]),
        ("after taking the bun I go east", [("take", "bun"), ("go", "east")]),
        ("before going east I take the bun", [("take", "bun"), ("go", "east")]),
        ("follow the posts", [("go", "east")]),
        ("open the chest and take it", [("open", "chest"), ("take", "map")]),
        ("climb the ladder", [("go", "up")]),
        ("what would happen if I opened the chest", []),
        ("take two steps back", [("pace", None)]),
        ("give Ida a wave", [("wave", "clerk")]),
        ("give her a friendly nod", [("nod", "clerk")]),
        ("give Ida a bow", [("bow", "clerk")]),
        ("give the chest a go", [("open", "chest")]),
        ("have a go at the chest", [("open", "chest")]),
        ("have a poke around for clues", [("search", None)]),
        ("have a nose around for footprints", [("search", None)]),
        ("have a quick snoop about", [("search", None)]),
        ("unfold the note", [("read", "note")]),
        ("unroll the yarn", [("squeeze", "yarn")]),
        ("put my hands in the gloves", [("wear", "gloves")]),
        ("stick my hand in the box", [("reach", "box")]),
        ("poke my head in the box", [("look_in", "box")]),
        ("Hands off the pie, Ida.", [("say", "clerk")]),
    ],
)
def test_what_a_line_comes_to(scene, line, expected):
    assert done(scene, line) == expected


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("ask Ida about Ned", "My son."),
        ("ask Ida about wes", "My cousin."),
        ("ask Ida about cafe", "It is shut."),
        ("ask Ida about sao paulo", "Far away."),
        ("talk to Mrs Carvalho about the mill", "Burnt down."),
        ("ask Ida about the captian", "At sea."),
        ("I'm here about the job", "We shall see."),
        ("can I stay for the winter?", "We shall see."),
        ('say "no thanks" to Ida', "Suit yourself."),
    ],
)
def test_a_topic_is_reached_in_the_words_typed(scene, line, answer):
    assert answer in scene(line) and "(" not in scene.shown


@pytest.mark.parametrize("line", ["how long have I got?", "how much time do I have left", "how much money do I have?"])
def test_a_question_about_time_or_money_is_free_even_in_company(scene, line):
    assert "Health" in scene("talk to Ida", line) and scene.turn == 1


def test_a_phrase_with_a_denial_needs_the_denial(scene):
    assert "Suit yourself" not in scene('say "thanks" to Ida')


@pytest.mark.parametrize(("line", "word"), [("eat the apple", "apple"), ("go to the pub", "pub")])
def test_an_absent_thing_is_no_slip(scene, line, word):
    assert f"“{word}”" in scene(line) and scene.outcome == "question"


def test_a_name_in_the_plural_takes_some(scene):
    assert "some leather boots" in scene.shown and "a lens" in scene.shown


def test_going_on_keeps_straight_and_a_dark_room_has_no_name(scene):
    scene("east", "go on", "east")
    assert scene.truth["room"] == "field"
    assert done(scene, "go under the hedge") == [("go", "down")]
    assert "(through the dark)" in scene("go to the shop")


def test_giving_up_offers_a_hint_and_takes_no_turn(scene):
    assert "hint" in scene("give up") and scene.turn == 0


def test_what_the_room_mentions_can_be_looked_at(scene):
    assert "to the east" in scene("examine lane")
    assert "counting change" in scene("examine her mittens")
    assert "Built of stone" in scene("up", "down", "examine stone")


@pytest.mark.parametrize("name", ["rock and roll", "v1.2", "before the gate, take 2"])
def test_a_bookmark_keeps_its_whole_name(scene, name):
    scene(f"save {name}", "east", f"restore {name}")
    assert f"Restored: {name}" in scene.shown and scene.turn == 0


def test_a_bookmark_ends_at_a_command_and_hides_no_turn(scene):
    assert "Saved as one." in scene("save one and go east") and scene.truth["room"] == "lane"
    assert "another name" in scene("save turn 0")


def test_what_somebody_else_does_is_said_and_not_done(scene):
    scene("talk to Ida")
    assert done(scene, "It was the captain. He is tall, eats barley sugar and takes the bun") == [("say", "clerk")]
