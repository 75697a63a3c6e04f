"""The journal, grouped and searched. A fact is filed by what the character can see of it, never by what it leads to."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tui_rpg.english import capital, stems, words
from tui_rpg.perception import dossier, recall, serializer
from tui_rpg.perception.dossier import Dossier
from tui_rpg.perception.text import render
from tui_rpg.perception.views import JournalEntry
from tui_rpg.world import tables as t
from tui_rpg.world.script import Condition
from tui_rpg.world.state import State

Grouping = Literal["quest", "person"]


@dataclass(frozen=True)
class JournalGroup:
    title: str
    kind: Literal["quest", "person", "other"]
    entries: tuple[JournalEntry, ...]
    """Oldest first."""


def groups(state: State, by: Grouping) -> tuple[JournalGroup, ...]:
    """By quest, what belongs to no quest is grouped by person. A fact that concerns two people is under both."""
    entries = recall.entries(state)
    found, left = [], dict(entries)
    for quest, facts in _by_quest(state, entries).items() if by == "quest" else ():
        found.append(JournalGroup(state.world.quests[quest].title, "quest", tuple(left.pop(id) for id in facts)))
    subjects = dossier.subjects(state, left)
    named = {id for facts in subjects.values() for id in facts}
    filed: set[str] = set()
    for person, about in subjects.items():
        facts = [id for id in left if id in about or (id not in named and dossier.told(state, person, id))]
        found.append(JournalGroup(capital(person.name), "person", tuple(left[id] for id in facts)))
        filed.update(facts)
    found.append(JournalGroup("Other notes", "other", tuple(left[id] for id in left if id not in filed)))
    return tuple(group for group in found if group.entries)


def _by_quest(state: State, entries: dict[str, JournalEntry]) -> dict[str, list[str]]:
    """A fact goes to the quest that lists it, or that it has advanced, or whose words name most of what it names."""
    quests = [id for id, progress in recall.quests_in_play(state) if progress.status != "unstarted"]
    quests.sort(key=lambda id: state.get(t.QUESTS, id).status in ("done", "failed"))
    nouns = {word for each in serializer.known(state) for word in stems(each.name)[-1:]}
    # A quest that lists its facts takes no others for their words.
    named = {id: set() if state.world.quests[id].facts else nouns & set(stems(_shown(state, id))) for id in quests}
    advanced = {id: set(_advancing(state, id)) for id in quests}
    found: dict[str, list[str]] = {id: [] for id in quests}
    for fact, entry in entries.items() if quests else ():
        said = set(stems(entry.text))
        ties = {
            id: (fact in state.world.quests[id].facts, fact in advanced[id], len(named[id] & said)) for id in quests
        }
        if any(ties[best := max(quests, key=ties.__getitem__)]):
            found[best].append(fact)
    return found


def _shown(state: State, id: str) -> str:
    quest = state.world.quests[id]
    texts = (quest.summary, *(each.text for _, each, _ in recall.objectives(state, id)))
    return " ".join((quest.title, *(render(state, text, 0) for text in texts)))


def _advancing(state: State, id: str) -> Iterator[str]:
    """The facts that its finished objectives asked for."""
    progress = state.get(t.QUESTS, id)
    for number, stage in enumerate(state.world.quests[id].stages[: progress.stage + 1]):
        over = number < progress.stage or progress.status == "done"
        for place, objective in enumerate(stage.objectives):
            if not objective.optional if over else place in progress.done:
                yield from _facts_in(objective.done)


def _facts_in(condition: Condition) -> Iterator[str]:
    yield from (*condition.knows, *condition.sure, *condition.disproved)
    for inner in (*condition.any, *condition.all):
        yield from _facts_in(inner)


def _matches(query: str, texts: Iterable[str | None]) -> bool:
    """Each word of the query begins a word of the texts, whatever its case, accents or number."""
    found = {word for text in texts if text for word in (*words(text), *stems(text))}
    return all(any(word.startswith(wanted) for word in found) for wanted in stems(query))


def search(every: Sequence[JournalGroup], query: str) -> tuple[JournalGroup, ...]:
    """The entries that have the words in their text or their source or, if none has, in their heading."""

    def keeping(headings: bool) -> tuple[JournalGroup, ...]:
        kept = (
            replace(
                group,
                entries=tuple(e for e in group.entries if _matches(query, (e.text, e.source, group.title * headings))),
            )
            for group in every
        )
        return tuple(group for group in kept if group.entries)

    return keeping(headings=False) or keeping(headings=True)


def search_people(every: Sequence[Dossier], query: str) -> tuple[Dossier, ...]:
    """Those of that name or, if there is nobody, those whose dossiers have the words."""

    def texts(person: Dossier) -> list[str]:
        return [person.name, person.looks, *(entry.text for each in person.sections.values() for entry in each)]

    named = tuple(person for person in every if _matches(query, (person.name,)))
    return named or tuple(person for person in every if _matches(query, texts(person)))


def provenance(entry: JournalEntry) -> str:
    """`told by Lou, turn 12`."""
    how = {
        "told": f"told by {entry.source}" if entry.source else "overheard",
        "found": f"from {entry.source}" if entry.source else "found out",
        "seen": "seen for yourself",
        "deduced": "deduced",
        "background": "",
    }[entry.method]
    confirmed = entry.method == "told" and entry.visibility != "rumored" and not entry.disproved
    return f"{how}, turn {entry.turn}{', since confirmed' * confirmed}" if how else "from before"
