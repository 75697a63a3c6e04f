"""Each model is given the jobs and the context of its profile, and the player may change both."""

from dataclasses import replace
from threading import Event
from types import SimpleNamespace

import pytest

from tests.scene import FakeModel
from tests.storyteller.scenes import EVERY_JOB, REMARK, Scripted
from tui_rpg import settings
from tui_rpg.errors import Unusable
from tui_rpg.session.results import Thinking
from tui_rpg.settings import Settings
from tui_rpg.storyteller.profiles import every, profile_for
from tui_rpg.storyteller.teller import Storyteller

INN = """
player: {location: inn}
rooms: {inn: {name: Inn}}
things: {lamp: {name: lamp, location: inn, traits: [smells of whale oil]}}
npcs: {lou: {name: Lou, location: inn, threshold: 5}}
banks: {lou: {voice: plain}}
"""


@pytest.mark.parametrize(
    ("name", "embedded", "profile"),
    [
        ("smollm2-1.7b", True, "smollm2-1.7b"),
        ("SmolLM3-3B-Q4_K_M", True, "smollm3-3b"),
        ("smollm2:1.7b", False, "smollm2-1.7b"),
        ("smollm2-360m", True, "tiny"),
        ("qwen2.5:0.5b", False, "tiny"),
        ("Llama-3.2-3B-Instruct-4bit", False, "small"),
        ("Meta-Llama-3.1-8B-Instruct-Q4_K_M", True, "small"),
        ("mine", True, "small"),
        ("Qwen3-30B-A3B", False, "strong"),
        ("gpt-4o-mini", False, "strong"),
    ],
)
def test_a_model_is_known_by_its_name_or_its_size(name, embedded, profile):
    assert profile_for(SimpleNamespace(name=name, embedded=embedded), Settings()).name == profile


def test_the_data_names_only_real_jobs_and_every_profile_that_a_player_may_ask_for():
    assert all(profile.jobs <= set(settings.JOBS) for profile in every().values())
    assert set(settings.PROFILES) <= set(every())


def test_settings_override_the_profile_and_its_jobs():
    chosen = settings.load({"profile": "Strong", "jobs": "-all, +Recap speech"})
    profile = profile_for(Scripted(embedded=True), chosen)
    assert (profile.name, profile.jobs) == ("strong", {"recap", "speech"})


@pytest.mark.parametrize(("key", "cause"), [("profile", "tiny, small or strong"), ("jobs", "no job 'huge'")])
def test_a_mistaken_setting_is_explained(key, cause):
    with pytest.raises(Unusable, match=cause):
        settings.load({key: "huge"})


def test_a_strong_model_is_told_more_and_may_say_more_under_the_same_check():
    cue = replace(
        REMARK,
        act="chat",
        persona="A keeper of few words. " * 20 + "He whittles.",
        memories=tuple(f"Alice rang bell {n}." for n in range(6)),
        exchanges=tuple((f"Question {n}?", f"Answer {n}.") for n in range(6)),
        voice=("Aye, well.",),
    )
    said = "Good evening. Mind the lamp. I am tired."
    strong, small = (Scripted(f"{said} I sank the ferry.", embedded=embedded) for embedded in (False, True))
    assert Storyteller(strong, "", EVERY_JOB).react(cue, Event()).speech == said
    assert Storyteller(small, "", EVERY_JOB).react(cue, Event()).speech == "Good evening. Mind the lamp."
    for part in ("whittles", "bell 5", "Question 0?", "Answer 0.", "Aye, well."):
        assert part in strong.requests[0].prompt and part not in small.requests[0].prompt


def test_a_strong_model_hears_the_conversation_so_far(play):
    scene = play(INN, model=FakeModel())
    scene("Lou, my feet hurt", *["Lou, hello"] * 6)
    assert "my feet hurt" in scene.model.prompts[-1] and "Talks like this" in scene.model.prompts[-1]


def test_a_job_that_is_off_makes_no_call_and_holds_nothing_back(play):
    scene, model = play(INN), FakeModel(lambda request: "It smells of whale oil.")
    scene.session.use_model(model, patient=True, settings=Settings(jobs="-all"))
    assert [message.speaker for message in scene.session.submit("talk to Lou").messages] == ["Lou"]
    scene("I requisition the lamp", "no", "drop lamp", "take lamp")
    assert not model.requests
    assert "whale oil" in scene("retell")


def test_thinking_is_shown_only_when_words_are_sure_to_follow(play):
    scene, updates = play(INN, model=FakeModel()), []
    scene.session.listener = updates.append
    for line, shown in (("take lamp", set()), ("retell", {"The narrator"}), ("talk to Lou", {"Lou"})):
        updates.clear()
        scene(line)
        assert {each.who for each in updates if isinstance(each, Thinking) and each.who and each.shown} == shown
