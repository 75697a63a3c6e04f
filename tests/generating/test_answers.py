"""Generated people answer what any player asks them, and in words that are still true."""

import json
from importlib.resources import files

import pytest
import yaml

from tests.generating.test_heist import heist
from tests.generating.test_mystery import case_for
from tests.scene import Scene
from tui_rpg.authoring.generating import kits
from tui_rpg.authoring.generating.pronouns import Pronouns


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
