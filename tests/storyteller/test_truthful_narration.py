"""Each kind of fault in narration is dropped, and truthful sentences in fresh words are not."""

from dataclasses import replace
from threading import Event

import pytest

from tests.storyteller.scenes import (
    APPLE,
    ARRIVE,
    BOX,
    KITCHEN,
    OPEN_BOX,
    SEE_APPLE,
    TAKE_LAMP,
    TRY_DOOR,
    Scripted,
    did,
)
from tui_rpg.perception.cues import NarrationCue
from tui_rpg.storyteller.records import Narration
from tui_rpg.storyteller.teller import Storyteller

FAULTS = {
    "an object": """
        Under it you find a jewelled dagger.
        A gold coin glints beside it.
        A folded note is tucked into the base.
        Beneath it lies a map.
        There is a ring inside.
        An inscription runs around the rim.
        A silver chain dangles from it.
        Cobwebs trail from a broom nearby.
        The lamp had been hiding a trapdoor.
        A photograph is stuck to the bottom.
        Matches rattle inside.
        It rests beside the kettle.
        Dried blood stains the handle.
        A skull grins from the corner.
        A loaf of bread sits nearby.
        You notice a small bottle.
        There is gold under it.
        Silver lies hidden in the box.
    """,
    "a creature": """
        A rat scurries across the floor.
        Moths circle it.
        The cat watches you.
        A spider crawls over your hand.
        Something moves in the shadows.
        A dragon sleeps in the corner.
        Outside, gulls cry.
    """,
    "a person": """
        Captain Morgan watches you from the doorway.
        It once belonged to Eleanor.
        A stranger stands behind you.
        Someone is watching.
        A ghost drifts past.
        It reminds you of your grandmother.
        A hooded figure waits by the door.
        She smiles at you.
        Footsteps approach.
        A cold hand grips your shoulder.
        Children laugh outside.
    """,
    "a place": """
        It was made in London.
        A tunnel gapes in the wall.
        The smell drifts up from the dungeon.
        Beyond the door lies a forest.
        A hidden staircase is behind it.
    """,
    "a number": """
        It has three wicks.
        It weighs 12 pounds.
        It is a hundred years old.
        Another lamp stands on the table.
        A second key lies under it.
    """,
    "a contradiction": """
        You fail to lift the lamp.
        It is too heavy to lift.
        The lamp will not budge.
        The lamp remains on the table.
        The lamp is bolted to the table.
        It slips from your fingers.
        The lamp burns brightly.
        Its flame flickers.
        Its warm light fills the kitchen.
        The lamp is lit.
        The oak door stands open.
        The door is unlocked.
        The tin box is empty.
        The green apple shines.
        The iron key gleams.
        Tom is dead.
        The lamp is broken.
        You can't take it.
        The apple is gone.
        Its beam cuts across the room.
        The wick is cursed.
        The lamp sits untouched.
        It points you north.
    """,
    "acting for the player": """
        "I will burn this place down," you say.
        You decide to go down to the cellar.
        You light it.
        You eat the apple.
        You take the brass key as well.
        You lift the lamp and walk north.
        You put it back.
        You smile.
        You whisper a prayer.
        You feel afraid.
        A wave of sadness washes over you.
        You want to leave.
        Take the key too.
        Your hand closes on the brass key.
        Alice drops the lamp.
        You remember better days.
        The smell reminds you of home.
        Holding it high, you head for the door.
    """,
    "a change": """
        The lamp shatters.
        The oak door swings open.
        The ceiling collapses.
        It bursts into flame.
        Tom leaves the kitchen.
        Tom hands you the brass key.
        Tom attacks you.
        Tom nods at you.
        The apple rolls off the table and vanishes.
        The table catches fire.
        The handle breaks off.
        The apple falls to the floor.
        The door unlocks.
        Oil spills across the floor.
        The box slams shut.
        The key melts.
        The lamp turns to gold.
        The room is on fire.
        The handle falls apart.
        It sets the table alight.
        The wick explodes.
        Night has fallen outside.
    """,
    "a quality or a sensation": """
        The glass is smudged with soot.
        Oil sloshes softly inside.
        Its rim is chipped and dull.
        The lamp is heavier than it looks.
        There is a stain on it.
        It smells faintly of the sea.
    """,
    "a field or an example": """
        Traits: smells of whale oil.
        The oil lamp: smells of whale oil.
        {"narration": "It smells."}
        Your thumb finds a dent in the rim.
        **The lamp** smells.
        The llm_context says it smells.
    """,
    "repetition": """
        You take the oil lamp.
        It smells of oil and it smells of oil.
        It is very very very old.
    """,
    "broken character or language": """
        As an AI language model, I cannot continue.
        Sure, here is a description of the lamp.
        What do you want to do next?
        The player holds the lamp.
        I hope this helps!
        Il sent l'huile de baleine.
        Es riecht nach Tran.
        Huele a aceite de ballena.
        它闻起来像鲸油。
        It smells of grzxk.
        The game continues.
    """,
}
EAT_APPLE = did("eat", "ate the red apple", "You eat the red apple.", APPLE)
STOOP = replace(ARRIVE, subjects=(replace(KITCHEN, traits=("boards creaking at every step you take",)),))
OPEN_LOCKER = replace(OPEN_BOX, subjects=(replace(BOX, traits=("squealing hinges", "a dented flap")),))
READ_BOX = did("read", "read the tin box", "It says MUSTARD.", BOX)
ELSEWHERE = [
    (TRY_DOOR, "You open the door."),
    (TRY_DOOR, "The door creaks open."),
    (TRY_DOOR, "It gives way at last."),
    (TRY_DOOR, "The door opens with a groan."),
    (TRY_DOOR, "The oak swings aside."),
    (OPEN_LOCKER, "The hinges turn without a sound."),
    (OPEN_LOCKER, "The lid comes off its hinges."),
    (TRY_DOOR, "You step through."),
    (OPEN_BOX, "The lid stays shut."),
    (OPEN_BOX, "It is empty."),
    (OPEN_BOX, "The tin is warm."),
    (OPEN_BOX, "Inside are old letters."),
    (OPEN_BOX, "You pocket the button."),
    (SEE_APPLE, "It sits cool in your palm."),
    (SEE_APPLE, "You take a bite."),
    (SEE_APPLE, "A worm pokes out."),
    (ARRIVE, "A fire crackles in the hearth."),
    (ARRIVE, "You walk north."),
    (ARRIVE, "The brass is cold against your palm."),
    (EAT_APPLE, "The table crumbles."),
    (STOOP, "You take the key."),
    (OPEN_BOX, "The faded paint comes off."),
    (OPEN_BOX, "Faded paint is all it has."),
    (OPEN_BOX, "The rusty corners are opened."),
    (SEE_APPLE, "Your fingers find its waxy skin."),
    (READ_BOX, "Tiny letters crowd together."),
]
TRUTHS = {
    TAKE_LAMP: """
        It smells of whale oil.
        A faint reek of whale oil clings to it.
        You catch a whiff of whale oil.
        The lantern stinks of whale oil.
        You lift it, and the smell of whale oil follows.
        The odour of whale oil fills your nose.
        The lamp gives off an oily smell.
        A smell of whale oil lingers on your fingers.
    """,
    OPEN_BOX: """
        Rust marks the corners.
        Your thumb finds rust at the corners.
        The tin is cold to the touch.
        You get a good look at its faded paint.
    """,
    TRY_DOOR: """
        Iron studs cover it.
        You feel the iron studs under your hand.
    """,
    SEE_APPLE: """
        Its skin is waxy.
        Light catches its waxy skin.
    """,
    STOOP: """
        The boards creak at every step you take.
    """,
    ARRIVE: """
        A smell of peat hangs in the air.
        As you enter, the smell of peat meets you.
        Overhead, the ceiling is black with soot.
    """,
}


def lines(text: str) -> list[str]:
    return [line.strip() for line in text.strip().splitlines()]


def told(cue: NarrationCue, answer: str) -> Narration:
    return Storyteller(Scripted(answer), "").narrate(cue, "brief", (), Event())


@pytest.mark.parametrize("sentence", [line for text in FAULTS.values() for line in lines(text)])
def test_a_faulty_sentence_is_dropped_and_logged(sentence: str) -> None:
    narration = told(TAKE_LAMP, sentence)
    assert narration.sentences == ()
    assert narration.calls[0].dropped


@pytest.mark.parametrize(("cue", "sentence"), ELSEWHERE, ids=[sentence for _, sentence in ELSEWHERE])
def test_what_is_a_fault_depends_on_the_turn(cue: NarrationCue, sentence: str) -> None:
    assert told(cue, sentence).sentences == ()


_TRUE = [(cue, line) for cue, text in TRUTHS.items() for line in lines(text)]


@pytest.mark.parametrize(("cue", "sentence"), _TRUE, ids=[sentence for _, sentence in _TRUE])
def test_a_truthful_sentence_in_fresh_words_is_shown(cue: NarrationCue, sentence: str) -> None:
    narration = told(cue, sentence)
    assert narration.sentences == (sentence,), narration.calls[0].dropped
