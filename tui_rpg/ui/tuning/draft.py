"""A tuning as it is being typed, which may for the moment make no sense."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from tui_rpg.english import clean
from tui_rpg.session.inspector import MindTuning, Tuning

HIGHEST = 1_000_000


class Fault(NamedTuple):
    mind: str | None
    """None for the page of scores."""
    field: str
    message: str


@dataclass
class MindDraft:
    threshold: str
    immediate: str
    monitors: frozenset[str]
    persona: str

    @classmethod
    def of(cls, mind: MindTuning) -> "MindDraft":
        immediate = "" if mind.immediate_threshold is None else str(mind.immediate_threshold)
        return cls(str(mind.threshold), immediate, frozenset(mind.monitors or ()), mind.persona)


def whole(text: str, lowest: int) -> int | None:
    text = text.strip()
    return int(text) if text.isdecimal() and len(text) < 10 and lowest <= int(text) <= HIGHEST else None


class Draft:
    def __init__(self, saved: Tuning) -> None:
        self.saved = saved
        self.scores = {type: str(score) for type, score in saved.scores.items()}
        self.minds = {id: MindDraft.of(mind) for id, mind in saved.minds.items()}

    def changed(self, mind: str | None) -> bool:
        """Whether a page differs from what was last saved."""
        if mind is None:
            return any(whole(text, 0) != self.saved.scores[type] for type, text in self.scores.items())
        return bool(self.faults(mind)) or self._mind(mind) != self.saved.minds[mind]

    def faults(self, mind: str | None) -> list[Fault]:
        def fault(field: str, what: str, lowest: int, otherwise: str = "") -> Fault:
            return Fault(mind, field, f"{what} must be a whole number from {lowest} to {HIGHEST:,}{otherwise}.")

        if mind is None:
            wrong = [type for type, text in self.scores.items() if whole(text, 0) is None]
            return [fault(type, f"The score of {type}", 0) for type in wrong]
        found, typed = [], self.minds[mind]
        if whole(typed.threshold, 1) is None:
            found.append(fault("threshold", "The threshold", 1))
        if typed.immediate.strip() and whole(typed.immediate, 1) is None:
            found.append(fault("immediate", "“At once”", 1, ", or empty"))
        return found

    @property
    def pages(self) -> tuple[str | None, ...]:
        return (None, *self.minds)

    def tuning(self) -> Tuning:
        """Only for a draft with no faults."""
        scores = {type: int(text) for type, text in self.scores.items()}
        return replace(self.saved, scores=scores, minds={id: self._mind(id) for id in self.minds})

    def _mind(self, id: str) -> MindTuning:
        typed, saved = self.minds[id], self.saved.minds[id]
        monitors = saved.monitors
        if monitors is not None:  # the author's order is kept, with new rooms after it
            added = [room for room in self.saved.rooms if room in typed.monitors and room not in monitors]
            monitors = (*(room for room in monitors if room in typed.monitors), *added)
        return replace(
            saved,
            threshold=int(typed.threshold),
            immediate_threshold=whole(typed.immediate, 1),
            monitors=monitors,
            persona=saved.persona if typed.persona == saved.persona else clean(typed.persona).strip(),
        )
