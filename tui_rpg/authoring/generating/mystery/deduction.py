"""Reasons as a player can: from evidence alone, with no sight of what really happened.

The rules are those that the officer gives. One person did it. A room marks whoever spends time in it. Nobody's
word clears themselves. That of someone caught lying counts only once they have owned up, and the room bears them out.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from tui_rpg.authoring.generating.mystery.evidence import Alibi, Death, Evidence, Marks, Noise, Proof, Sighting, Visit


@dataclass(frozen=True)
class Clearance:
    """One reason why someone can't have done it."""

    by: Visit | Alibi | Sighting | Noise
    rests_on: tuple[Evidence, ...]


class Reasoner:
    def __init__(self, suspects: Collection[str], evidence: Iterable[Evidence]) -> None:
        self._suspects, self._evidence = suspects, list(evidence)
        self._marks = {each.who: each for each in self._evidence if isinstance(each, Marks)}
        self._death = next((each for each in self._evidence if isinstance(each, Death)), None)
        claims = [each for each in self._evidence if isinstance(each, Alibi)]
        self._stories = {(c.teller, c.hour): c for c in sorted(claims, key=lambda c: c.amended) if self._stands(c)}
        self._caught = {each.teller for each in claims if each.amended or not self._stands(each)}

    def remaining(self) -> list[str]:
        return [who for who in self._suspects if not self.clearances(who)]

    def clearances(self, who: str) -> list[Clearance]:
        """The plainest first."""
        return sorted((*self._unmarked(who), *self._elsewhere(who)), key=lambda each: len(each.rests_on))

    def _stands(self, claim: Alibi) -> bool:
        return claim.teller not in self._marks or claim.room in self._marks[claim.teller].rooms

    def _credit(self, teller: str) -> tuple[Evidence, ...] | None:
        """What it takes to believe them, or None if they can't be believed."""
        if teller not in self._caught:
            return ()
        for story in self._stories.values():
            if story.teller == teller and story.amended and (proof := Proof(teller, story.room)) in self._evidence:
                return story, proof
        return None

    def _unmarked(self, who: str) -> Iterator[Clearance]:
        if marks := self._marks.get(who):
            calls = (each for each in self._evidence if isinstance(each, Visit))
            yield from (Clearance(call, (call, marks)) for call in calls if call.room not in marks.rooms)

    def _elsewhere(self, who: str) -> Iterator[Clearance]:
        if not self._death:
            return
        for told in self._evidence:
            if not isinstance(told, Alibi | Sighting | Noise) or told.hour != self._death.hour or told.teller == who:
                continue
            credit, shown = self._credit(told.teller), self._places(told, who)
            if credit is not None and shown is not None:
                yield Clearance(told, tuple(dict.fromkeys((self._death, told, *credit, *shown))))

    def _places(self, told: Alibi | Sighting | Noise, who: str) -> tuple[Evidence, ...] | None:
        """What else it takes for this to put them in its room, or None if nothing would."""
        if isinstance(told, Sighting):
            return () if told.who == who else None
        if isinstance(told, Alibi):
            return () if who in told.company and self._stories.get((told.teller, told.hour)) == told else None
        # A noise was theirs if they say that they were there, and everyone else is believably elsewhere.
        needed: list[Evidence] = []
        for each in self._suspects:
            story, credit = self._stories.get((each, told.hour)), () if each == who else self._credit(each)
            if story is None or credit is None or (story.room == told.room) != (each == who):
                return None
            needed += [story, *credit]
        return tuple(needed)
