"""The check itself: which rules apply to which kind of sentence."""

from collections.abc import Callable

from tui_rpg.storyteller.truth import additions, events, fidelity, form, inventions, speech, states
from tui_rpg.storyteller.truth.grounds import Grounds, Mode
from tui_rpg.storyteller.truth.tagging import Sentence, parse

Rule = Callable[[Sentence, Grounds], str]

_ALWAYS: tuple[Rule, ...] = (form.out_of_character, form.not_english, form.repetition, inventions.invention)
_RULES: dict[Mode, tuple[Rule, ...]] = {
    "narration": (
        *_ALWAYS,
        states.wrong_outcome,
        states.wrong_state,
        states.wrong_place,
        events.acts_for_player,
        events.changes_world,
        fidelity.twists,
        fidelity.miscounts,
        fidelity.points_the_way,
        fidelity.tells_of_another_time,
        fidelity.explains,
        fidelity.stirs_the_absent,
        fidelity.misplaces,
        additions.adds,
    ),
    "speech": (*_ALWAYS, speech.unfounded, speech.lays_claim, speech.wrong_act, speech.mistakes_listener),
    "memory": (*_ALWAYS, speech.unfounded),
    "omen": (*_ALWAYS, speech.foretells, events.changes_world, fidelity.twists),
}


def fault(text: str, grounds: Grounds) -> str:
    """Why this one sentence may not be shown, or nothing if it may."""
    sentence = parse(text)
    return next(filter(None, (rule(sentence, grounds) for rule in _RULES[grounds.mode])), "")
