"""The Great Mushroom Hunt, from an Owner's offer to the Quest Owner's verdict, with no model and with a real one."""

from contextlib import nullcontext

import pytest

from tests.adventures.test_walkthroughs import WORLDS, steps
from tests.real_model import real_backend
from tui_rpg.session import walkthroughs
from tui_rpg.settings import Settings

QUEST, SPIRIT = "the_great_mushroom_hunt", "shire_spirit"
QUESTMAKER, QUEST_OWNER = "mushroom_hunt_questmaker", "shire_local_governance"


@pytest.mark.parametrize("voiced", [False, pytest.param(True, marks=pytest.mark.real_model)], ids=["no model", "real"])
def test_the_quest_is_offered_guided_completed_and_followed_up(play, voiced):
    world = WORLDS["mushroom_hunt"]
    main = world.definition.walkthroughs["main"]
    with real_backend() if voiced else nullcontext() as model:
        scene = play(world.id, seed=walkthroughs.seed_for(world, main), character=walkthroughs.character_for(main))
        scene.session.set_narration("off")
        scene.session.use_model(model, patient=True, settings=Settings(jobs="choices"))
        story = []
        for step in steps(world.id, "main")[1:]:
            goals = [quest.objectives for quest in scene.session.quests() if quest.title == world.quests[QUEST].title]
            scene(step.line)
            (action, *_), status = scene.reply["actions"], scene.truth["quests"][QUEST]
            story.append(
                {"did": (action["verb"], action["target"]), "status": status, "fired": scene.fired, "goals": goals}
            )
            if status == "done":
                break
        calls = scene.session.calls(1000)

    offered, started = (next(turn for turn in story if turn["status"] == each) for each in ("offered", "active"))
    gathered = next(turn for turn in story if turn["did"] == ("gather", "maggots_prize_mushrooms"))
    assert offered["did"] == started["did"] == ("talk", "farmer_maggot")
    assert SPIRIT in offered["fired"] and QUESTMAKER in started["fired"] and QUESTMAKER in gathered["fired"]
    assert story[-1]["did"] == ("give", "maggots_prize_mushrooms") and story[-1]["status"] == "done"
    assert story[-1]["fired"][QUEST_OWNER][-1] == "completed"
    assert len({str(turn["goals"]) for turn in story}) >= 4
    assert all(scene.truth["quests"][following] != "unstarted" for following in world.quests[QUEST].next)
    assert world.quests[QUEST].next
    if voiced:
        for mind in (SPIRIT, QUESTMAKER, QUEST_OWNER):
            assert any(call.who == mind and call.new_tokens and call.answer for call in calls), mind
        assert any(call.who == QUEST_OWNER and "completed the quest" in call.prompt for call in calls)
    else:
        assert not calls


@pytest.mark.real_model
def test_a_real_model_narrates_beneath_the_outcome(play):
    with real_backend() as model:
        scene = play("mushroom_hunt")
        scene.session.use_model(model, patient=True, settings=Settings(jobs="narration"))
        replies = [(scene(line), scene.reply["messages"])[1] for line in ("look", "west", "look", "east", "look")]
    told = [messages for messages in replies if any(each["source"] == "model" for each in messages)]
    assert told and all(messages[0]["source"] == "engine" for messages in told)
