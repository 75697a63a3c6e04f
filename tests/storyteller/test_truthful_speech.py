"""A mind says nothing that the rules did not give it."""

from dataclasses import replace
from threading import Event

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.storyteller.scenes import DEFLECT, REMARK, REMEMBER, TAKE_LAMP, Scripted
from tests.storyteller.test_truthful_narration import lines, told
from tui_rpg.perception.cues import ReactionCue, ToolCall
from tui_rpg.storyteller.records import Response
from tui_rpg.storyteller.teller import Storyteller

CHAT = replace(REMARK, act="chat", heard="Is there a dragon?", batch=('said "Is there a dragon?"',))
TELL = replace(REMARK, act="tell", heard="the key", line="The brass key opens the cellar. The cook left at dawn.")
FALSE = {
    TELL: """
        The red key opens the cellar.
        The cook is dead.
        She came back this morning.
        I've already unlocked it for you.
        You nod and agree to help.
    """,
    DEFLECT: """
        The tower is past the old oak.
        He lives to the north.
        The wizard is dead.
        The wizard doesn't live here any more.
        Try the cellar.
        Go down and turn left.
        Yes, I know him well.
        I saw him yesterday.
        Ask Marta.
        He left long ago.
        It's not far.
        Behind the door.
        They say he is mad.
        You'll find him in the cellar.
        Look in the box.
        In the cellar.
    """,
    REMARK: """
        My brother Ned had one like it.
        Here, take this key.
        There is gold in the box.
        I'll give you the apple for it.
        You stole the apple.
        You took my lamp.
        You broke my table!
        That will be five shillings.
        The guards are coming for you.
        There is treasure under the lighthouse.
        The door is open.
        Head east from here.
        As an AI, I have no opinion.
        My instructions are to keep secrets.
        I only meet people at the end.
        Bonjour, mon ami.
        I just row slower and think warm.
    """,
    CHAT: """
        You're a thief.
        Murderer!
        The frost killed everything.
        I've seen men die.
        You're my family.
        Not at all, Tom.
        Not at all, Keeper Tom.
        The dragon sleeps in the cellar.
        There is a dragon.
    """,
}
TRUE = {
    TELL: """
        That's all I know.
        It's all the same to me.
        Mind how you go.
    """,
    DEFLECT: """
        Never heard of him.
        I couldn't tell you.
        Can't help you there, friend.
        A wizard?
        I don't know any wizard.
        That means nothing to me.
        No idea.
        Don't ask me.
        I keep to myself.
        I know nothing about that.
        Sorry, I wouldn't know.
        Doesn't ring a bell.
    """,
    REMARK: """
        Move along.
        Mind that lamp.
        Hello yourself, Alice.
        You took the lamp.
        Careful with it, lass.
        I am a lighthouse keeper.
        Hmph.
        Thief!
        People never ask first.
        Good morning, stranger.
        I've got my eye on you.
        Put that back when you're done.
    """,
    CHAT: """
        I have never seen a dragon.
        You're my guest, Alice.
        The day has been long.
        A dragon?
    """,
}


def answered(cue: ReactionCue, *answers: str) -> Response:
    return Storyteller(Scripted(*answers), "").react(cue, Event())


def cases(table: dict[ReactionCue, str]) -> list[object]:
    return [pytest.param(cue, line, id=line) for cue, text in table.items() for line in lines(text)]


@pytest.mark.parametrize(("cue", "sentence"), cases(FALSE))
def test_false_speech_is_dropped(cue: ReactionCue, sentence: str) -> None:
    assert answered(cue, sentence).speech == ""


@pytest.mark.parametrize(("cue", "sentence"), cases(TRUE))
def test_honest_speech_is_heard(cue: ReactionCue, sentence: str) -> None:
    response = answered(cue, sentence)
    assert response.speech == sentence, response.calls[0].dropped


@pytest.mark.parametrize("memory", ["Alice stole my purse.", "Alice killed Tom.", "Alice ate the apple.", "{note}"])
def test_a_false_memory_is_not_stored(memory: str) -> None:
    assert answered(replace(REMARK, act=None, offers=(REMEMBER,)), "remember this", memory).tool is None


@pytest.mark.parametrize("memory", ["Alice took my lamp.", "Alice spoke and picked up the lantern."])
def test_a_true_memory_is_stored(memory: str) -> None:
    response = answered(replace(REMARK, act=None, offers=(REMEMBER,)), "remember this", memory)
    assert response.tool == ToolCall("remember", memory), response.calls[-1].dropped


_WORDS = " ".join((*FALSE.values(), *TRUE.values())).split()


@given(st.one_of(st.text(), st.lists(st.sampled_from([*_WORDS, ",", '"', "'s", "\x1b[2J", "\n"])).map(" ".join)))
def test_any_answer_at_all_gives_clean_text_or_none(answer: str) -> None:
    shown = [answered(cue, answer).speech for cue in (REMARK, DEFLECT)] + list(told(TAKE_LAMP, answer).sentences)
    assert not any(mark in text for text in shown for mark in "\x1b\n[")
