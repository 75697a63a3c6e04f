"""A world with no hints written still has them."""

from tests.solver.test_ways import WORLDS

HIDDEN_KEY = WORLDS["a key hidden in the dark"]


def hints(game, count):
    return [game("hint") for _ in range(count)]


def test_a_nudge_comes_before_the_very_words(play):
    assert hints(play(HIDDEN_KEY), 3) == [
        "Hint 1 of 3: There is more to be done here.",
        "Hint 2 of 3: Think about the lamp.",
        "Hint 3 of 3: Try: take lamp.",
    ]


def test_following_the_hints_wins_and_none_names_what_is_unseen(play):
    game = play(HIDDEN_KEY)
    story = game.shown
    for _ in range(40):
        hint = game("hint").split("\n")[0]
        assert all(word in story for word in ("key", "sack", "Cellar", "Yard") if word in hint), hint
        if "ry: " in hint:
            if "Hall" in hint or "Cellar" in hint:
                game("go to hall" if "Hall" in hint else "go to cellar")
            story += game(hint.split("ry: ")[1].rstrip("."))
            if game.of_type("ending"):
                return
    raise AssertionError(story)


def test_an_objective_with_no_hints_gets_its_own_and_a_hint_costs_no_time(play):
    quest = "quests: {q: {title: Q, start: true, stages: {id: s, objectives: {text: Ring., done: {flag: rung}}}}}\n"
    game = play(WORLDS["a count"] + quest + "clocks: {c: {name: C, length: 9, running: true, full: {end: out}}}\n")
    assert hints(game, 12)[1] == "Hint 2 of 2: From here, try: down."
    assert not game.of_type("ending")


def test_the_culprit_is_not_named_while_there_is_a_clue_to_find(play):
    game = play(
        """
        player: {location: hall}
        draws: {culprit: [ann, bob]}
        rooms: {hall: {name: Hall}}
        things: {diary: {name: diary, location: hall, reveals: motive}}
        facts: {motive: {text: Somebody was owed money.}}
        npcs:
          ann: {name: Ann, location: hall, rules: {on: accuse, if: {vars: {culprit: ann}}, do: {end: solved}}}
          bob: {name: Bob, location: hall, rules: {on: accuse, if: {vars: {culprit: bob}}, do: {end: solved}}}
        endings: {solved: {title: Solved}}
        """
    )
    assert hints(game, 4)[-1].endswith("Try: examine diary.")
    game("examine diary")
    assert "Try: accuse" in hints(game, 3)[-1]
