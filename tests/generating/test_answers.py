"""Generated people answer what any player asks them, and in words that are still true."""

import json
from importlib.resources import files

import pytest
import yaml

from tests.generating.test_heist import heist
from tests.generating.test_mystery import case_for
from tests.scene import Scene
from tui_rpg.authoring.generating import kits
from tui_rpg.authoring.generating.entries import fill
from tui_rpg.authoring.generating.familiar import familiar
from tui_rpg.authoring.generating.pronouns import Pronouns
from tui_rpg.english import sentences


def started(draft, folder, room, carrying=(), known=()):
    data = draft.finished() | {"id": "adventure"}
    data["player"]["location"] = room
    for thing in carrying:
        data["things"][thing] = {k: v for k, v in data["things"][thing].items() if k != "hidden"} | {
            "location": "player"
        }
    for fact in known:
        data["facts"][fact]["visibility"] = "known"
    (folder / "world.json").write_text(json.dumps(data))
    return Scene.start(folder / "world.json", folder / "game.db")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mr Ash took Miss Oak's tune as Mr Ash's own.", "Mr Ash took Miss Oak's tune as his own."),
        (
            "Miss Oak was not easy. I once surprised Miss Oak in here.",
            "Miss Oak was not easy. I once surprised her in here.",
        ),
        ("I like Miss Oak, because Miss Oak has nobody.", "I like Miss Oak, because she has nobody."),
        ("Mr Ash struck Mr Elm, and Mr Elm fell.", None),
        ("Ask Miss Oak. The cook and Miss Oak were there.", None),
        ("Ask Kit, since Kit knows.", None),
    ],
)
def test_a_name_gives_way_to_a_pronoun_only_where_that_is_safe(text, expected):
    assert Pronouns({"Mr Ash": "he", "Mr Elm": "he", "Miss Oak": "she", "Kit": "they"})(text) == (expected or text)


@pytest.mark.parametrize("name", ["common", "mystery", "heist"])
def test_wording_is_plain_yaml(name):
    text = files("tui_rpg.authoring.generating.wording").joinpath(f"{name}.yaml").read_text("utf-8")
    assert all(isinstance(each, str | list) for each in yaml.load(text, yaml.SafeLoader).values())


@pytest.mark.parametrize("name", kits.bundled())
def test_everyone_in_a_house_has_replies_of_their_own(name):
    kit = kits.load(kits.find(name))
    people = (*kit.masters, *kit.residents, *kit.officers, *kit.guards, *kit.patrons, *kit.companions)
    assert min(len(each.replies) for each in people) >= 8
    assert all(each.secret.further and each.grudge.further for each in kit.residents)
    assert all(each.excuse for each in kit.prizes)


def test_a_suspect_tells_apart_questions_on_one_subject(tmp_path):
    case = case_for(1)
    who, other = [each for each in case.suspects.values() if each.id != case.reticent][:2]
    game = started(case.draft, tmp_path, case.draft[who.id]["location"], [case.things[f"belonging/{who.id}"]])
    room = case.draft.chart.neighbours(case.house.hall)[-1]
    assert case.draft.chart.way(case.house.hall, room) in game(f"Where is {case.house.called(room)}?")
    said = game(f"Did you see {other.name} last night?")
    assert any(case.when(hour) in said for hour in case.night.window)
    assert other.part.gossip[-15:] in game(f"What do you think of {other.name}?")
    assert case.lying(f"want/{who.id}")["at"] in game(f"Where did you last see the {who.part.want.item.name}?")
    assert who.part.replies[2].says in game(who.part.replies[2].to[0])
    assert who.part.belonging.name in game(f"give {who.part.belonging.name} to {who.name}")


def test_a_secret_that_is_out_can_be_followed_up(tmp_path):
    case = case_for(1)
    who = next(iter(case.suspects.values()))
    game = started(case.draft, tmp_path, case.draft[who.id]["location"], known=[case.facts[f"secret/{who.id}"]])
    assert who.part.secret.further in game("How long has this been going on?")


def test_the_killer_can_be_asked_all_that_an_innocent_can():
    for case in map(case_for, range(6)):
        quarrels = [
            [each.get("if") for each in case.draft[who]["topics"] if each["about"][0] == "quarrel"]
            for who in case.suspects
        ]
        assert quarrels == [[{"not": {"knows": case.facts[f"grudge/{who}"]}}] for who in case.suspects]


def test_an_unseen_voice_is_introduced_once_before_it_speaks(tmp_path):
    case = case_for(0)
    game = started(case.draft, tmp_path, case.house.hall)
    spirit = next(iter(case.draft.section("owners").values()))
    shown = "\n".join(game(line) for line in ("pray", "south", "north", "south"))
    assert shown.count(spirit["persona"]) == 1
    assert shown.index(spirit["persona"]) < shown.index(
        case.draft.kit.spirits[[each.name for each in case.draft.kit.spirits].index(spirit["name"])].prayer
    )


def test_a_lead_is_not_given_for_what_has_been_taken(tmp_path):
    crew = heist(0).crew
    job = crew.job
    game = started(job.draft, tmp_path, job.layout.meeting, [crew.iron])
    said = game(f"talk to {job.patron.name}", f"ask {job.patron.name} about the way in").split("\n")[0]
    assert job.draft.typed(crew.iron) in said and job.layout.house.rooms[job.layout.rear].spot.where not in said


def test_the_mark_raises_the_alarm_at_a_second_prying_question(tmp_path):
    job = heist(0).crew.job
    game = started(job.draft, tmp_path, job.room_of(job.master.id))
    assert "Alarm" not in game(f"{job.master.name}, aren't you afraid of thieves?")
    assert "(Alarm: 1" in game(f"ask {job.master.name} about security")


@pytest.mark.parametrize("refusal", ["Sorry. I'm keeping it.", "The deal is off."])
def test_the_patron_can_be_faced_and_refused_in_plain_words(tmp_path, refusal):
    made = heist(0)
    job, hoard = made.crew.job, made.hoard
    game = started(job.draft, tmp_path, job.layout.meeting, [hoard.prize, hoard.proof], [hoard.truth])
    game(f"talk to {job.patron.name}")
    assert job.prize.excuse in game(f"{job.patron.name}, you lied to me.")
    assert "Say YES" in game(refusal)
    assert job.prize.withheld.title in game("yes")


def test_the_other_course_can_be_taken_in_the_words_that_offered_it(tmp_path):
    made = heist(0)
    job, hoard = made.crew.job, made.hoard
    game = started(job.draft, tmp_path, job.layout.meeting, [hoard.prize, hoard.proof], [hoard.truth])
    game(f"talk to {job.patron.name}")
    offered = next(each for each in sentences(job.prize.otherwise) if "You could" in each)
    for line in ("You're not getting it.", fill(offered, job.draft.slots).replace("You could", "I'm going to")):
        assert "or KEEP" in game(f'"{line}"')
        game("no")
    assert "or KEEP" in game('"I am taking it to a friend."')
    game("no")
    game('"You lied to me."')
    assert "or GIVE" in game("yes")
    game("no")
    assert "or GIVE" in game("yes")
    assert job.prize.delivered.title in game("yes")


@pytest.mark.parametrize(
    ("lines", "ending"),
    [
        (["Write it soft. They were grieving."], "mercy"),
        (["Write it hard."], "justice"),
        (["What a morning.", "Don't be hard on them.", "Yes."], "mercy"),
        (["They deserve no mercy.", "Yes."], "justice"),
        (["They have had a hard life.", "No.", "Yes."], "mercy"),
    ],
)
def test_the_last_word_can_be_given_in_plain_words(tmp_path, lines, ending):
    case = case_for.__wrapped__(0)
    case.draft.add("events", "confessed", {"if": {"at": case.house.hall}, "do": {"set": {"charged": True}}})
    game = started(case.draft, tmp_path, case.house.hall)
    game(f"examine {case.officer.name}", "wait")
    title = case.draft[case.endings[ending]]["title"]
    assert [title in game(f'"{line}"') for line in lines] == [*[False] * (len(lines) - 1), True]


def test_a_suspect_answers_for_a_belonging_a_want_and_what_they_heard(tmp_path):
    case = next(each for each in map(case_for, range(30)) if each.night.framed not in (None, "", each.reticent))
    who = case.suspects[case.night.framed]
    things = [case.things[f"{kind}/{who.id}"] for kind in ("belonging", "want")]
    game = started(case.draft, tmp_path, case.draft[who.id]["location"], things)
    name, lost = who.part.belonging.name, case.place(case.night.calls["pick_up"])["at"]
    assert lost in game(f'"I found your {name} by the dead hand. How did it get there?"')
    assert lost in game(f"show {name} to {who.name}")
    assert f"the {who.part.want.item.name}" in game(f'"Would anyone like this {who.part.want.item.name}?"')
    noticed = next(each for each in case.draft[who.id]["topics"] if each.get("id") == "saw")["says"]
    at = case.place(case.first_story(who.id).room)["at"]
    for line in (f"Did you see or hear anyone pass while you were {at}?", f"While you were {at}, did you hear anyone?"):
        assert noticed[-25:] in game(f'"{line}"')


def test_the_officer_says_what_is_lacking_and_why_the_hour_is_in_doubt(tmp_path):
    case = case_for(1)
    game = started(case.draft, tmp_path, case.house.hall)
    says = {each["about"][0]: each["says"] for each in case.draft.finished()["npcs"][case.officer.id]["topics"]}
    assert says["two times"][0] in game('"Why are there two possible times of death?"')
    assert says["case"][0]["text"] in game('"What do we have so far? Is it enough to arrest anyone?"')


def test_speech_uses_a_given_name_except_in_stating_a_fact():
    fact, remark = "Ann Oak has the key.", "I never liked Ann Oak."
    data = {"facts": {"key": {"text": fact}}, "rules": [{"narrate": remark, "say": {"tom": f"{fact} {remark}"}}]}
    assert familiar(data, {"Ann Oak": "Ann"})["rules"] == [
        {"narrate": remark, "say": {"tom": f"{fact} I never liked Ann."}}
    ]
