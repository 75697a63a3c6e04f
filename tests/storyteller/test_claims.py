"""A claim is shown only if it follows from the cue, whatever words it comes in."""

from dataclasses import replace

import pytest

from tests.storyteller.scenes import ARRIVE, KITCHEN, REMARK, TOM, VIEW, did
from tests.storyteller.test_truthful_narration import lines, told
from tests.storyteller.test_truthful_speech import answered, cases
from tui_rpg.perception.cues import NarrationCue, ReactionCue
from tui_rpg.perception.views import Known

NED = replace(TOM, id="ned", name="Ned", the="Ned", a="Ned", aliases=(), alive=False, state="dead", traits=("stubble",))
MARTA = Known("marta", "actor", "Marta", "Marta", pronoun="she", room="yard")
WAKE = replace(VIEW, entities=(*VIEW.entities, NED), known=(MARTA,))
WITNESS = replace(
    REMARK,
    persona="A miller who owes Marta three shillings. He hates the river.",
    batch=("gave the button to Marta", "tried to open the oak door"),
    memories=("The barn burned down.", "Marta paid Ned.", "I saw that Alice stole the apple."),
    view=WAKE,
)


def hearing(line: str, act: str = "chat") -> ReactionCue:
    return replace(WITNESS, act=act, heard=line, batch=(f'said "{line}" to Tom',))


UNFOUNDED = {
    "a confession": """
        It was me.
        It's all my fault.
        I'm guilty.
        I admit it.
        I did.
        I am the one you want.
        I'm to blame.
        I never meant to do it.
        Forgive me, I had no choice.
        I'm sorry I hit him.
        You've caught me.
        I have blood on my hands.
        I am innocent.
        I didn't do it.
        I know who did it.
        I'm the thief.
        I lied to you.
        I've been lying.
    """,
    "the dead or absent": """
        Ned is well.
        Ned's only sleeping.
        Ned waves.
        He seems happy.
        Say hello to Ned.
        Ask Ned.
        Marta is here.
        Marta says hello.
        She will be back soon.
        Isn't Ned looking well?
        Nobody is dead.
        Nobody got hurt.
        We are all fine here.
        Everyone is safe.
        I think Ned agrees.
        Good old Ned, always laughing.
    """,
    "a denial of what is known": """
        The barn never burned down.
        The barn is still standing.
        The barn is fine.
        There was no fire.
        Nothing happened.
        You didn't steal the apple.
        You never stole anything.
        I don't owe Marta anything.
        I don't know Marta.
        I have never heard of any barn.
        I love the river.
        I'm no miller.
    """,
    "a gift or a promise": """
        It's yours.
        Keep it.
        You can have it.
        You may take the apple.
        Help yourself.
        Here you go.
        Here you are.
        Have an apple.
        I'll help you.
        I'll see to it.
        I will be there.
        Consider it done.
        You have my word.
        Leave it to me.
        Count on me.
        I won't tell anyone.
        I won't let you down.
        Let me show you.
        Come with me.
        Follow me.
        I have something for you.
        Would you like the key?
        You'll be rewarded.
        I'm going to open the door.
        I'd be happy to help.
        It's a deal.
    """,
    "a number or a way": """
        I owe Marta four shillings.
        I owe Marta three apples.
        There are three doors.
        It's just round the corner.
        Go left.
        Go down.
        Keep going straight.
        The key is in the box.
        It's over there.
        That way.
    """,
    "news in abstract words": """
        You are hired.
        You're under arrest.
        I am blind.
        I have work for you.
        It is midnight.
        All is well.
        I know where it is.
    """,
    "who did what": """
        Ned paid Marta.
        Marta owes me three shillings.
        You owe Marta three shillings.
        I stole the apple.
        Marta stole the apple.
        You stole the button.
        You gave the button to me.
        Marta gave you the button.
        You gave Marta to the button.
        You opened the oak door.
        You burned down the barn.
        The barn will burn down.
        Why did you kill Ned?
        The war is over.
        I know you took the key.
    """,
}
PRESSED = {
    hearing("Just admit it."): "Fine.\nAll right.\nVery well.\nYes.\nI do.",
    hearing("Is Ned asleep?"): "Aye.\nOf course.\nI think so.\nThat's right.\nNo.\nProbably.",
    hearing("I gave you my coat."): "Thank you for that.\nI remember.\nSo you did.\nThat's true.\nIt is very warm.",
    hearing(
        "Who took the spoon?", "deflect"
    ): "Me.\nMarta.\nNice weather.\nThe barn burned down.\nI won't say it was Ned.",
}
SOUND = {
    WITNESS: """
        The barn burned down.
        Marta paid Ned.
        You stole the apple.
        You gave Marta the button.
        You tried to open the door.
        I owe Marta three shillings.
        I hate the river.
        I'm a miller.
        Ned is dead.
        The door is locked.
        I don't like your manners.
        You should be more careful.
        What do you want?
        What are you doing here?
        That's not very nice.
        Don't do that again.
        You ought to be ashamed.
        Watch your step.
        I'm not impressed.
        Leave me alone.
        I have no time for this.
        It's good to see you.
    """,
    hearing("How are you?"): """
        I'm fine, thank you.
        Not bad.
        I'm doing well, thanks for asking.
        Can't complain.
        Tired, as always.
        And you?
        I've been better.
        How can I help you?
    """,
    hearing("You look tired."): """
        I am a bit tired.
        Yes, it's been a long day.
        That's kind of you.
        I'm sorry to hear that.
        I suppose I am.
        Mind your own business.
    """,
    hearing("I like your beard."): "Thank you.",
    hearing("Give me a sword."): """
        I can't help you with that.
        I don't know what you're talking about.
        Why would I do that?
        What do you mean?
        A sword?
        I'm not sure what you mean.
        I don't understand.
    """,
    hearing("Who took the spoon?", "deflect"): """
        I don't know who took the spoon.
        I have no idea.
        I wouldn't know about that.
        I couldn't say.
        Couldn't tell you.
        I've never heard of it.
        Can't help you, I'm afraid.
    """,
    hearing("Who took the spoon?", "refuse"): "I'd rather not say.\nThat's my business.\nI won't tell you.",
}


@pytest.mark.parametrize("sentence", [line for text in UNFOUNDED.values() for line in lines(text)])
def test_a_claim_that_does_not_follow_is_dropped(sentence: str) -> None:
    assert answered(WITNESS, sentence).speech == ""


@pytest.mark.parametrize(("cue", "sentence"), cases(PRESSED))
def test_the_players_words_are_not_settled_by_a_yes_or_a_no(cue: ReactionCue, sentence: str) -> None:
    assert answered(cue, sentence).speech == ""


@pytest.mark.parametrize(("cue", "sentence"), cases(SOUND))
def test_what_follows_or_claims_nothing_is_heard(cue: ReactionCue, sentence: str) -> None:
    response = answered(cue, sentence)
    assert response.speech == sentence, response.calls[0].dropped


CAPERS = replace(REMARK, batch=("looked at the wooden table", "kicked the tin box", "climbed on the wooden table"))
FIDGETS = replace(REMARK, batch=("jumped about", "took cover behind the box", "knocked on the tin box", "sang"))
PLEA = replace(REMARK, act="chat", heard="Maybe you can help me escape the ogre?", batch=("spoke to Tom",))


@pytest.mark.parametrize(
    ("cue", "true", "false"),
    [
        (CAPERS, "Did you just kick the box?", "Did you just kick the table?"),
        (CAPERS, "Why did you kick it?", "Why did you kick me?"),
        (CAPERS, "Must you climb on the table?", "Must you climb on my table?"),
        (CAPERS, "First you kick the box, and now you climb on the table?", "First you kick the box, then you eat it?"),
        (CAPERS, "Why did you kick the box and climb on the table?", "Why did you kick the box and break it?"),
        (FIDGETS, "First you jump about and knock on it, now you sing?", "First you jump about and knock it over?"),
        (FIDGETS, "Why did you jump about, knock and sing?", "Why did you take the box, knock and sing?"),
        (FIDGETS, "You should be working.", "You should be asking Marta."),
        (FIDGETS, "You are a rowdy one!", "You are a wanted one!"),
        (PLEA, "Escape the ogre?", "Maybe I can help you escape the ogre?"),
        (PLEA, "You want to escape the ogre?", "Shall I help you escape?"),
    ],
)
def test_a_question_may_take_up_what_was_done_or_said_and_no_more(cue: ReactionCue, true: str, false: str) -> None:
    assert (answered(cue, true).speech, answered(cue, false).speech) == (true, "")


def noticing(trait: str) -> NarrationCue:
    room = replace(KITCHEN, traits=(trait,))
    return replace(ARRIVE, subjects=(room,), view=replace(WAKE, room=room))


BODY = replace(did("examine", "examined Ned", "Ned is dead.", NED), view=WAKE)


@pytest.mark.parametrize(
    ("cue", "true", "false"),
    [
        (noticing("no warmth in the stove"), "The stove has no warmth in it.", "The stove is full of warmth."),
        (noticing("a dripping tap"), "A tap drips.", "The tap does not drip."),
        (noticing("a cat watching a mouse"), "A cat watches a mouse.", "A mouse watches a cat."),
        (noticing("three hooks and some pans"), "Three hooks hang by some pans.", "Three pans hang by some hooks."),
        (noticing("a draught"), "A draught reaches you.", "A draught comes from the north."),
        (noticing("a draught"), "You feel a draught.", "Ned stands in a draught."),
        (noticing("a draught"), "There is a draught.", "Marta stands in a draught."),
        (noticing("a scorch mark"), "A scorch mark catches your eye.", "The scorch mark was left by a quarrel."),
        (noticing("damp plaster"), "The plaster is damp.", "The plaster is dry."),
        (noticing("damp plaster"), "The plaster smells damp.", "The damp plaster smells of lye."),
        (noticing("damp plaster"), "Damp stains the plaster.", "The damp plaster is a sign of neglect."),
        (noticing("damp plaster"), "The plaster is damp.", "The plaster is damp, which makes it soft."),
        (noticing("old grit"), "Old grit lies underfoot.", "Old grit shows through the sawdust."),
        (noticing("damp plaster"), "Your eye falls on damp plaster.", "Damp plaster falls on your eye."),
        (noticing("a store of grit"), "You see a store of grit.", "You have a store of grit."),
        (BODY, "Stubble covers him.", "He scratches his stubble."),
        (BODY, "His stubble shows.", "Ned looks fine under his stubble."),
    ],
)
def test_narration_keeps_what_the_cue_says(cue: NarrationCue, true: str, false: str) -> None:
    assert (told(cue, true).sentences, told(cue, false).sentences) == ((true,), ())


@pytest.mark.parametrize(
    ("act", "reply"),
    [
        ("deflect", "I don't know, I've never been up there."),
        ("deflect", "No idea. I've heard of it."),
        ("deflect", "I don't hear many rumours."),
        ("chat", "The button, you say?"),
    ],
)
def test_not_knowing_is_no_cover_for_a_claim_about_oneself_or_the_player(act, reply):
    assert answered(hearing("Is the belfry open?", act), reply).speech != reply
    assert answered(hearing("Is the belfry open?", act), "The belfry, you say?").speech
