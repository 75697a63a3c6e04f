"""What the narrator is asked, when it stays silent, and what it makes of an unruly answer."""

from collections.abc import Sequence
from dataclasses import replace
from threading import Event

import pytest

from tests.storyteller.scenes import ARRIVE, BOX, KITCHEN, LAMP, OPEN_BOX, TAKE_LAMP, TOM, VIEW, Scripted, did
from tui_rpg.llm.backend import ModelError
from tui_rpg.perception.cues import NarrationCue
from tui_rpg.storyteller.details import Length
from tui_rpg.storyteller.records import Narration
from tui_rpg.storyteller.teller import Storyteller

GOOD = "It smells of whale oil."


def tell(
    model: Scripted, cue: NarrationCue = TAKE_LAMP, recent: Sequence[str] = (), length: Length = "brief"
) -> Narration:
    return Storyteller(model, "dry and rustic").narrate(cue, length, recent, Event())


def test_the_prompt_holds_the_deed_and_one_trait_after_a_prefix_in_the_worlds_voice() -> None:
    model = Scripted()
    narration = tell(model, OPEN_BOX)
    (request,) = model.requests
    assert request.prompt == "You opened the tin box. Detail: rusty corners"
    assert "dry and rustic" in request.prefix[0].content
    assert narration.traits == (("tin box", ("rusty corners",)),)
    assert request.prompt in narration.calls[0].prompt and request.prefix[0].content in narration.calls[0].prompt


def test_warming_readies_the_prefix_that_narration_uses_first_and_then_each_role() -> None:
    model = Scripted()
    Storyteller(model, "dry and rustic").warm(Event())
    tell(model)
    assert [request.slot for request in model.warmed] == [
        "narrator",
        "npc",
        "owner",
        "questmaker",
        "quest_owner",
        "choices",
    ]
    assert model.warmed[0].prefix == model.requests[0].prefix


def test_a_trait_that_was_just_read_gives_way_to_the_next() -> None:
    assert tell(Scripted(), OPEN_BOX, ["Its corners are rusty."]).traits == (("tin box", ("cold",)),)
    assert tell(Scripted(), ARRIVE).traits == (("kitchen", ("smell of peat",)),)


def test_only_rich_narration_borrows_from_the_room_and_only_the_first_time() -> None:
    plain = replace(TAKE_LAMP, subjects=(replace(LAMP, traits=()),))
    assert tell(Scripted(), plain, length="rich").traits == (("kitchen", KITCHEN.traits),)
    assert tell(Scripted(), plain) == tell(Scripted(), replace(plain, repeats=1), length="rich") == Narration()


def test_a_routine_repeat_makes_no_call() -> None:
    model = Scripted(GOOD)
    assert tell(model, replace(TAKE_LAMP, repeats=2)) == Narration()
    assert not model.requests


def test_rich_narration_gives_each_trait_a_sentence_and_shows_each_as_it_comes() -> None:
    answers = ("Rust marks the corners.", "A rat leaps out.", "Its paint has faded.")
    model, seen = Scripted(*answers), []

    def show(sentence: str) -> None:
        seen.append((sentence, len(model.requests)))

    narration = Storyteller(model, "").narrate(OPEN_BOX, "rich", (), Event(), show)
    assert seen == [(answers[0], 1), (answers[2], 3)]
    assert narration.traits == (("tin box", BOX.traits),)


def test_writing_stops_once_the_sentence_is_whole() -> None:
    model = Scripted(f"{GOOD} " * 40)
    assert tell(model).sentences == (GOOD,)
    assert model.written == GOOD


@pytest.mark.parametrize(
    "answer",
    [
        f"{GOOD}\n> eat apple\nYou eat the apple.",
        f"<think>The user wants prose. Fine.</think>{GOOD}",
        f"\n\n{GOOD}",
        "It smells of \x1b[2Jwhale oil.",
        "It smells of whale oil",
        f"{GOOD} A dagger lies under it.",
    ],
)
def test_the_good_sentence_is_recovered_from_an_unruly_answer(answer: str) -> None:
    assert tell(Scripted(answer)).sentences == (GOOD,)


@pytest.mark.parametrize("answer", ["", "   ", "...", "<think>It smells of whale oil.", "oil " * 5000, "\x00\ud800"])
def test_junk_shows_nothing(answer: str) -> None:
    assert tell(Scripted(answer)).sentences == ()


def test_a_sentence_cut_short_is_not_shown() -> None:
    assert tell(Scripted("It smells of whale", finished=False)).sentences == ()


def test_what_follows_a_fault_is_not_shown_since_it_may_build_on_it() -> None:
    assert tell(Scripted("A dagger lies under it. It is cold and heavy.")).sentences == ()


def test_no_sentence_is_repeated() -> None:
    box = replace(OPEN_BOX, subjects=(replace(BOX, traits=("rusty corners", "faded paint")),))
    assert tell(Scripted("Its paint is faded."), box, recent=["Its paint is faded."]).sentences == ()
    assert tell(Scripted("Its paint is faded."), box, recent=["Dust lies thick."]).sentences


def test_the_embedded_model_tries_again_steered_away_from_its_mistake() -> None:
    model = Scripted("A dagger smells of whale oil.", GOOD, embedded=True)
    narration = tell(model)
    first, second = model.requests
    assert narration.sentences == (GOOD,)
    assert narration.calls[0].dropped == (("A dagger smells of whale oil.", "invents an object: dagger"),)
    assert "dagger" in second.discouraged and "dagger" not in first.discouraged
    assert second.prompt == first.prompt and second.seed != first.seed


@pytest.mark.parametrize(
    "answer", ["It is cold and heavy.", "A strong odour of whale oil.", "Its smell smells of whale oil."]
)
def test_the_embedded_model_must_make_a_good_sentence_of_the_trait(answer: str) -> None:
    assert tell(Scripted(answer, GOOD, embedded=True)).sentences == (GOOD,)


def test_the_embedded_model_may_not_make_a_fact_of_a_comparison() -> None:
    cue = replace(ARRIVE, subjects=(replace(KITCHEN, traits=("stone like melted candles",)),))
    simile = "The stone runs like melted candles."
    assert tell(Scripted("Melted candles cool on the stone.", simile, embedded=True), cue).sentences == (simile,)


def of_the_room(trait: str) -> NarrationCue:
    return replace(ARRIVE, subjects=(replace(KITCHEN, traits=(trait,)),), seed=0)


@pytest.mark.parametrize(
    ("trait", "written", "sentence"),
    [
        ("old soot gathering slowly up there", " gathers slowly", "Old soot gathers slowly up there."),
        ("pegs on a long line", " hang on", "Pegs hang on a long line."),
        ("a path worn in a loop", " has been worn", "A path has been worn in a loop."),
        ("a card about screaming", " notice a card", "You notice a card about screaming."),
        ("a pin marked US", " is marked", "A pin is marked US."),
        ("a map of lands since renamed", " see a map", "You see a map of lands since renamed."),
        ("no chairs", " are no", "There are no chairs."),
        ("smells of old peat", "It smells", "It smells of old peat."),
    ],
)
def test_a_small_model_supplies_the_verb_and_the_rest_is_copied(trait: str, written: str, sentence: str) -> None:
    model = Scripted(f"{written} by the gallows, for all to see.", embedded=True)
    assert tell(model, of_the_room(trait)).sentences == (sentence,)
    assert model.written == written
    assert model.requests[0].prompt == f"Detail: {trait}"


@pytest.mark.parametrize(
    "garbled",
    ["There is no end to the rings.", " have rings", " rings with no end.", " notice no rings", " steal rings"],
)
def test_a_small_model_may_not_turn_a_trait_round_or_make_a_deed_of_it(garbled: str) -> None:
    narration = tell(Scripted(garbled, " notice rings", embedded=True), of_the_room("rings with no end"))
    assert narration.calls[0].dropped
    assert narration.sentences == ("After a moment you notice rings with no end.",)


def test_one_who_sniffs_is_told_only_of_smells() -> None:
    box = replace(BOX, traits=("rusty corners", "a whiff of tar"))
    assert tell(Scripted(), replace(OPEN_BOX, verb="smell", subjects=(box,))).traits == (("tin box", box.traits[1:]),)
    assert tell(Scripted(), replace(OPEN_BOX, verb="listen", subjects=(box,))) == Narration()


def test_a_server_is_asked_only_once() -> None:
    assert tell(Scripted("A dagger lies under it.", GOOD)).sentences == ()


def test_the_same_cue_makes_the_same_request_whatever_came_before() -> None:
    model = Scripted(GOOD, "It is cold.", GOOD)
    teller = Storyteller(model, "")
    results = [teller.narrate(cue, "brief", (), Event()) for cue in (TAKE_LAMP, OPEN_BOX, TAKE_LAMP)]
    assert model.requests[0] == model.requests[2]
    assert results[0] == results[2]


def test_a_huge_world_text_makes_a_small_prompt() -> None:
    room = replace(KITCHEN, traits=("very\nlong " * 9000,))
    model = Scripted()
    tell(model, replace(ARRIVE, deed="went far " * 9000, subjects=(room,), view=replace(VIEW, room=room)))
    assert len(model.requests[0].prompt) < 250 and "\n" not in model.requests[0].prompt


def test_cancelling_shows_nothing() -> None:
    cancel = Event()
    cancel.set()
    assert Storyteller(Scripted(GOOD), "").narrate(TAKE_LAMP, "rich", (), cancel).sentences == ()


def test_a_model_error_reaches_the_caller() -> None:
    with pytest.raises(ModelError, match="out of memory"):
        tell(Scripted(ModelError("out of memory")))


@pytest.mark.parametrize(
    ("trait", "shown"),
    [
        ("beams blackened by a great many early mornings", False),
        ("the floor is worn pale by years of heavy boots", True),
    ],
)
def test_a_trait_copied_whole_is_shown_only_if_it_is_a_sentence(trait: str, shown: bool) -> None:
    cue = replace(ARRIVE, subjects=(replace(KITCHEN, traits=(trait,)),))
    assert bool(tell(Scripted(f"{trait.capitalize()}.", embedded=True), cue).sentences) == shown


def test_a_small_models_sentence_is_begun_to_suit_the_deed() -> None:
    blow = did("attack", "attacked Tom", "You hit Tom.", replace(TOM, traits=("a grey beard",)))
    narration = tell(Scripted(" see his grey beard.", embedded=True), replace(blow, seed=0))
    assert narration.sentences == ("For an instant you see his grey beard.",)


def test_a_thing_that_the_player_has_altered_is_not_described_as_it_was() -> None:
    scrubbed = replace(BOX, traces=("It has been scrubbed clean.",))
    assert tell(Scripted("Rust marks the corners."), replace(OPEN_BOX, subjects=(scrubbed,))) == Narration()
