"""Which of the journal's older entries the story so far recalls. They are shown as written, so none can be false."""

from dataclasses import replace
from string import ascii_uppercase

from tui_rpg.llm.backend import Request
from tui_rpg.perception.cues import RecapCue
from tui_rpg.storyteller.calling import Caller
from tui_rpg.storyteller.prompting import clip, prefix
from tui_rpg.storyteller.ranking import bearing
from tui_rpg.storyteller.records import Call

RECALLED = 2


def _prompt(goal: str, notes: list[str]) -> str:
    lettered = (f"{letter}. {clip(note, 120)}" for letter, note in zip(ascii_uppercase, notes, strict=False))
    return "\n".join((f"Still to do: {clip(goal, 120)}", *lettered))


_EXAMPLES = (
    ("Find the thief", ["The inn is shut.", "Odo likes tea.", "The thief has a limp.", "It rained."], "C"),
    ("Cross the river", ["Bren is a widow.", "The ford is safe only at dawn.", "The bell is green."], "B"),
)
_REQUEST = Request(
    "recap",
    prefix(
        "A player is coming back to a story. Answer with the letter of the note that they most need to remember.",
        [(_prompt(goal, notes), letter) for goal, notes, letter in _EXAMPLES],
    ),
    "",
    temperature=0,
)


def _ranked(cue: RecapCue) -> list[str]:
    """By the reader: what bears most on what is left to do, and then the latest."""
    scores = dict(zip(cue.notes, bearing(cue.goal, cue.notes), strict=True))
    return sorted(scores, key=scores.__getitem__)[::-1]


def _told(cue: RecapCue, chosen: list[str]) -> str:
    notes = " ".join(note for note in dict.fromkeys(cue.notes) if note in chosen)
    return notes and f"Earlier you learned: {notes}"


def written(cue: RecapCue) -> str:
    """With no model."""
    return _told(cue, _ranked(cue)[:RECALLED])


def chosen(caller: Caller, cue: RecapCue) -> tuple[str, tuple[Call, ...]]:
    """The model chooses among the reader's best, which fill any place that it leaves."""
    shortlist = _ranked(cue)[: caller.profile.notes]
    notes = sorted(shortlist, key=cue.notes.index)
    left = dict(zip(ascii_uppercase, notes, strict=False))
    picked: list[str] = []
    calls: list[Call] = []
    while len(notes) > RECALLED > len(calls):
        answer, call = caller.choose("recap", replace(_REQUEST, prompt=_prompt(cue.goal, notes), choices=tuple(left)))
        calls.append(call)
        picked += filter(None, [left.pop(answer.text.strip().rstrip("."), "")])
    return _told(cue, [*dict.fromkeys((*picked, *shortlist))][:RECALLED]), tuple(calls)
