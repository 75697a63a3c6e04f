"""Things that people say in their own words, which must be acted on and not shrugged off."""

import pytest

WORLD = """
currency: {one: penny, many: pence}
player: {location: mill, money: 9, description: A tinker.}
rooms:
  yard: {name: Yard, description: A muddy yard., exits: {north: mill}}
  mill: {name: Mill, description: A mill., exits: {south: yard}}
things:
  prints: {name: hoofprints, location: yard, description: Small., rules: [{on: examine, do: {learn: strayed}}]}
  pen: {name: pen, location: yard, description: Open., rules: [{on: examine, do: {learn: open_pen}}]}
  cheese: {name: cheese, location: yard, owner: ned, price: 3, description: Round.}
  scarf: {name: scarf, location: player, description: Red.}
facts:
  strayed: {text: The goats strayed through the hedge.}
  latched: {text: Ned latched the pen., disproved_by: open_pen}
  open_pen: {text: The pen stood open all night.}
npcs:
  ida: {name: Ida, pronoun: she, location: mill, description: A miller.}
  ned:
    name: Ned
    pronoun: he
    location: yard
    description: A goatherd.
    topics:
      - {about: goats, says: Gone.}
      - {about: [gap, hedge], needs: strayed, says: I'll mend it.}
      - {about: latch, says: I latched it., reveals: latched, confronted: {says: I forgot.}}
      - {about: ida, says: She hums.}
      - {about: comet, says: It had two tails.}
    stakes:
      - {on: [bluff, flatter], won: {says: Staked.}, lost: {says: Staked.}}
"""


@pytest.fixture
def scene(play):
    scene = play(WORLD)
    scene("south", "talk to Ned")
    return scene


def test_telling_a_fact_raises_the_topic_that_needs_it(scene):
    assert "mend" not in scene("Your goats strayed.")
    assert "mend" in scene("x hoofprints", "Your goats strayed.")


def test_the_source_of_hearsay_still_counts_as_evidence(scene):
    assert "forgot" in scene("ask Ned about latch", "x pen", "The pen says you were careless.")


@pytest.mark.parametrize("line", ["Ida says you know how the goats strayed.", "I beg news of the strayed goats."])
def test_asking_after_a_fact_does_not_tell_it(scene, line):
    assert "You tell" not in scene("x hoofprints", line)


def test_someone_is_sought_where_they_were_last_seen(scene):
    assert "Mill" in scene("Where is Ida?")


def test_hearsay_is_not_about_its_source(scene):
    assert "hums" not in scene("Ida says you know about the comet.")
    assert "two tails" in scene.shown


@pytest.mark.parametrize(
    ("line", "rolled"),
    [("Good morning. I am a doctor.", True), ("I am a tinker.", False), ("The whole town speaks well of you.", True)],
)
def test_a_stake_is_played_for_in_plain_words(scene, line, rolled):
    assert ("Staked" in scene(line)) == rolled


@pytest.mark.parametrize("line", ["I agree. The winter was far too long.", "Watch out for the bull.", "Save me!"])
def test_a_remark_that_opens_like_a_command_is_said(scene, line):
    scene(line)
    assert [each.get("speaker") for each in scene.reply["messages"]] == ["Ned"]


@pytest.mark.parametrize("line", ["It was Ida who killed them.", "Ned, it was Ida.", "The murderer is Ida."])
def test_naming_a_culprit_offers_to_accuse_them(scene, line):
    assert "Do you mean to accuse" in scene(line)


@pytest.mark.parametrize("line", ["It was Ida who sent me.", "Maybe Ida killed them.", "Ida killed them?"])
def test_a_name_in_passing_does_not(scene, line):
    assert "Do you mean" not in scene(line)


def test_a_ware_that_is_asked_for_with_a_sum_is_bought(scene):
    scene("Could you let me have the cheese for three pence?")
    assert "cheese" in scene("inventory")


def test_a_loan_is_handed_over(scene):
    assert "scarf" in scene("Here, borrow my scarf and keep warm.").lower()
    assert scene.reply["messages"] and "give" in str(scene.reply)


def test_an_order_or_a_line_that_only_shares_names_with_a_fact_passes_nothing_on(play):
    world = WORLD.replace("facts:\n", "facts:\n  seen: {text: Ida Crane was seen at Crane Mill., visibility: known}\n")
    scene = play(world)
    scene("south", "talk to Ned")
    assert "You tell" not in scene("Ida Crane sent me from Crane Mill.")
    assert "You tell" in scene("Ida Crane was seen at the mill.")


def test_a_question_in_a_companions_hearing_is_for_the_other_person(play):
    scene = play(WORLD.replace("location: mill, description: A miller.", "location: mill, behaviour: follow"))
    assert "Gone." in scene("south", "What happened to the goats?")


def test_go_on_with_a_question_is_no_journey(play):
    scene = play(WORLD)
    scene("south", "talk to Ned", "Go on then, what about the goats?")
    assert scene.reply["debug"]["room"] == "yard"


def test_the_right_tool_does_what_the_author_says_whatever_the_verb(play):
    rubble = (
        "  rubble: {name: rubble, kind: scenery, location: mill, rules: {on: cut, with: scarf, narrate: It yields.}}\n"
    )
    scene = play(WORLD.replace("things:\n", f"things:\n{rubble}"))
    assert "It yields." in scene("I clear the rubble away with my scarf")


def test_what_is_hidden_under_ones_own_clothes_is_still_carried(play):
    things = (
        "  coat: {name: coat, location: player, wearable: true, worn: true}\n  map: {name: map, location: player}\n"
    )
    scene = play(WORLD.replace("things:\n", f"things:\n{things}"))
    scene("hide the map under my coat")
    assert scene.reply["debug"]["things"]["map"]["location"] == "player"


def test_someone_who_is_elsewhere_can_be_accused_by_saying_yes(play):
    scene = play(WORLD + "rules: {on: accuse, target: ida, narrate: It is written down.}\n")
    assert "It is written down." in scene("south", "talk to Ned", "It was Ida who killed them.", "yes")


@pytest.mark.parametrize("line", ["May I take the cheese and settle up with you later?", "Can I take the cheese?"])
def test_asking_leave_to_take_something_is_no_theft(scene, line):
    scene(line)
    assert scene.reply["debug"]["things"]["cheese"]["location"] != "player"


@pytest.mark.parametrize("line", ["Promise me you'll find a crown", "flatter me"])
def test_a_social_move_that_is_asked_for_is_said_to_the_listener(scene, line):
    scene(line)
    assert "Ned" in [each.get("speaker") for each in scene.reply["messages"]] and not scene.of_type("roll")


@pytest.mark.parametrize(
    ("line", "verbs"),
    [
        ('"Here is a scarf for you."', ["give"]),
        ('"Here is my scarf."', ["show"]),
        ('"Goodbye, then." I go north.', ["say", "go"]),
        ('"Take the cheese and go north."', ["say"]),
    ],
)
def test_quoted_words_do_what_they_would_unquoted_but_are_never_a_deed(scene, line, verbs):
    scene(line)
    assert [each["verb"] for each in scene.reply["actions"]] == verbs


def test_quoted_words_for_someone_who_is_elsewhere_are_answered_by_nobody(scene):
    assert "Ida isn't here" in scene('"Goodbye, Ida. Thanks for the flour."') and not scene.of_type("npc")


def test_two_questions_get_two_answers(scene):
    shown = scene("What about the comet? And where are the goats?")
    assert "two tails" in shown and "Gone." in shown


def test_an_offer_of_food_is_not_a_meal(scene):
    scene("buy cheese", "Have some cheese, you look half starved.")
    assert scene.reply["debug"]["things"]["cheese"]["location"] is not None


@pytest.mark.parametrize("line", ["I'll get a note from the mayor.", "I am going to fetch my warrant."])
def test_a_plan_is_no_bluff(scene, line):
    assert "Staked" not in scene(line)


@pytest.mark.parametrize(
    "line", ["I suppose the name's accurate.", "This should be called Goat Town.", "i am sertainly not"]
)
def test_a_word_after_name_or_called_is_not_always_the_players(scene, line):
    scene(line)
    assert not any(word in scene("what is my name?").lower() for word in ("accurate", "goat town", "sertainly"))


@pytest.mark.parametrize("line", ["I'll take it.", "Deal!"])
def test_a_price_that_is_agreed_to_buys_the_thing(scene, line):
    scene("x pen", "How much is the cheese?", line)
    assert scene.reply["debug"]["things"]["cheese"]["location"] == "player" and "3 pence" in scene.shown


def test_a_stray_word_that_is_like_a_reply_is_no_crash(play):
    world = WORLD + "banks: {ida: {replies: {to: [Is that flour?, so much flour], says: By the sack.}}}"
    scene = play(world)
    scene("say flour")
    assert scene.reply["outcome"] == "done"


def test_a_question_is_answered_after_a_name_is_given(scene):
    shown = scene("My name is Ottoline. Where are the goats?")
    assert "Gone." in shown and "Ottoline" in scene("what is my name?")


def test_a_fact_is_told_in_one_sentence_of_several(scene):
    assert "mend" in scene("x hoofprints", "Cheer up, Ned. Your goats strayed through the hedge. Nobody is to blame.")


@pytest.mark.parametrize("line", ["give scarf to Ned", "thank Ned"])
def test_a_kindness_gets_a_word_back(scene, line):
    scene(line)
    assert [each.get("speaker") for each in scene.reply["messages"]][-1] == "Ned"


def test_a_verb_and_a_name_are_a_command_however_the_name_sounds(play):
    scene = play(WORLD.replace("things:", "things:\n  card: {name: thank you card, location: mill}"))
    scene("talk to Ida", "take thank you card")
    assert scene.reply["debug"]["things"]["card"]["location"] == "player"


@pytest.mark.parametrize(
    "line", ['"Here is my scarf." I show it to him.', '"It is about the goats." I show Ned the scarf.']
)
def test_words_that_go_with_a_showing_are_one_act(scene, line):
    scene(line)
    assert [each["verb"] for each in scene.reply["actions"]] == ["show"]


@pytest.mark.parametrize(
    "line", ['I tell Ned, "It was Ida. She killed them."', "Only Ida had a key. She is the murderer."]
)
def test_a_culprit_may_be_named_before_the_charge(scene, line):
    assert "accuse Ida?" in scene(line)


def test_asking_why_they_lied_confronts_them(scene):
    assert "I forgot." in scene("ask Ned about the latch", "x pen", "Well, well. Why did you lie to me?")


def test_a_word_to_someone_leaves_the_next_sentence_to_be_done(scene):
    scene("Come on, Ned. I head north.")
    assert scene.reply["debug"]["room"] == "mill"


def test_denying_a_fact_is_not_telling_it(scene):
    assert "mend" not in scene("x hoofprints", "The goats never strayed.") and "You tell" not in scene.shown


@pytest.mark.parametrize("line", ["give her the scarf", "give Ned his mother's scarf"])
def test_nothing_is_given_away_that_may_be_the_wrong_thing_or_to_the_wrong_person(play, line):
    scene = play(WORLD.replace("name: scarf,", "name: scarf, wearable: true,"))
    scene("wear scarf", "south", line)
    assert scene.reply["debug"]["things"]["scarf"]["location"] == "player"


def test_a_question_about_the_players_own_things_is_for_the_game(scene):
    assert "scarf" in scene("What am I carrying?") and not scene.of_type("npc")


def test_nobody_can_hide_in_a_cheese(scene):
    assert "very little of you" in scene("hide inside the cheese")
