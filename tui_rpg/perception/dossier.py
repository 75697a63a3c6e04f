"""What the character has on each person. Someone in a guise has two entries, which join when they are identified."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tui_rpg.english import fold, words
from tui_rpg.perception import names, recall, scope, serializer, standing
from tui_rpg.perception.text import render
from tui_rpg.perception.views import JournalEntry
from tui_rpg.world import tables as t
from tui_rpg.world.state import State

_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class Clash:
    """A claim, and what the character has learned that can't be true with it."""

    claim: JournalEntry
    against: tuple[JournalEntry, ...]
    confronted: bool | None
    """Whether it has been put to this person. None if the claim was not theirs."""


@dataclass(frozen=True)
class Dossier:
    name: str
    id: str | None
    """As in views. None for someone who has only been heard of."""
    attitude: str | None = None
    dead: bool = False
    here: bool = False
    last_seen: str | None = None
    """The name of the room, unless they are known to have left it."""
    looks: str = ""
    seen: tuple[JournalEntry, ...] = ()
    found: tuple[JournalEntry, ...] = ()
    """What was read, deduced or known from the start."""
    claims: tuple[JournalEntry, ...] = ()
    hearsay: tuple[JournalEntry, ...] = ()
    clashes: tuple[Clash, ...] = ()

    @property
    def sections(self) -> dict[str, tuple[JournalEntry, ...]]:
        """Those with something in them, by heading."""
        every = {"Seen": self.seen, "Found out": self.found, "Claims": self.claims, "Others say": self.hearsay}
        return {title: entries for title, entries in every.items() if entries}

    @property
    def whereabouts(self) -> str:
        if self.id is None:
            return "not met"
        return "here" if self.here else f"last seen: {self.last_seen}" if self.last_seen else ""


class Acquaintance(NamedTuple):
    """A person as the character knows them: by sight, by name, or both."""

    npc: str
    name: str
    aliases: tuple[str, ...]
    met: bool
    masked: bool


def acquaintances(state: State) -> list[Acquaintance]:
    world, found = state.world, []
    for id in {*state.rows(t.SEEN), *state.rows(t.HEARD_OF), *world.heard_of} & world.npcs.keys():
        npc, mask, met = world.npcs[id], names.guise(state, id), state.get(t.SEEN, id) is not None
        if mask and met:
            found.append(Acquaintance(id, mask.name, mask.aliases, True, True))
        if state.get(t.HEARD_OF, id) or not mask:
            found.append(Acquaintance(id, npc.name, npc.aliases, met and not mask, False))
    return sorted(found, key=lambda each: (fold(each.name), world.order[each.npc]))


def subjects(state: State, entries: dict[str, JournalEntry]) -> dict[Acquaintance, list[str]]:
    """For each person, the facts that are `about` them or that name them."""
    people = acquaintances(state)
    proper = [each.name for each in serializer.known(state) if each.kind != "room" and each.name.istitle()]
    bearers = Counter(word for name in {*proper, *(each.name for each in people)} for word in set(words(name)))
    texts = {id: (f" {' '.join(words(entry.text))} ", _proper_nouns(entry.text)) for id, entry in entries.items()}

    def concerning(person: Acquaintance) -> list[str]:
        whole = words(person.name)
        usual = {*whole[-1:], *map(fold, person.aliases)}
        short = {word for word in whole if word in usual and bearers[word] == 1}
        phrase = f" {' '.join(whole)} "
        return [
            id
            for id, (text, nouns) in texts.items()
            if (not person.masked and person.npc in state.world.facts[id].about) or phrase in text or short & nouns
        ]

    return {person: concerning(person) for person in people}


def _proper_nouns(text: str) -> set[str]:
    """The last word of each run of capitals, so that `Captain Lamb` is no mention of another captain."""
    return {
        fold(found[0])
        for found in _WORD.finditer(text)
        if found[0][0].isupper() and not (text[found.end() :][:1] == " " and text[found.end() + 1 :][:1].isupper())
    }


def told(state: State, person: Acquaintance, fact: str) -> bool:
    """Whether the character had it from their lips, and not from looking them over."""
    knowledge = state.get(t.FACTS, fact)
    if not (person.met and knowledge and person.npc in knowledge.sources):
        return False
    return person.npc != knowledge.sources[0] or knowledge.method not in ("seen", "found")


def dossiers(state: State) -> tuple[Dossier, ...]:
    """Those who have been met, and then those of whom something has been heard."""
    entries, near = recall.entries(state), set(scope.perceived(state))
    every = [
        _dossier(state, person, about, entries, person.met and person.npc in near)
        for person, about in subjects(state, entries).items()
        if person.met or about
    ]
    return tuple(sorted(every, key=lambda each: (not each.here, each.id is None)))


def _dossier(
    state: State, person: Acquaintance, about: list[str], entries: dict[str, JournalEntry], here: bool
) -> Dossier:
    npc, learned = person.npc, recall.learned(state)
    claims = [id for id in entries if told(state, person, id)]
    from_them = {id for id in entries if person.met and npc in learned[id].sources}
    rest = [entry for id, entry in entries.items() if (id in about or id in from_them) and id not in claims]
    attitude = state.get(t.OPINIONS, npc) if person.met else None
    room = state.get(t.SEEN, npc) if person.met else None
    return Dossier(
        name=person.name,
        id=names.handle(state, npc) if person.met else None,
        attitude=None if attitude is None else standing.attitude_word(attitude),
        dead=person.met and recall.known_dead(state, npc),
        here=here,
        last_seen=names.name(state, room) if room and room in state.world.rooms else None,
        looks=_looks(state, npc, here) if person.met else "",
        seen=tuple(entry for entry in rest if entry.method == "seen"),
        found=tuple(entry for entry in rest if entry.method not in ("seen", "told")),
        claims=tuple(entries[id] for id in claims),
        hearsay=tuple(entry for entry in rest if entry.method == "told"),
        clashes=tuple(_clashes(state, npc, about, claims, entries)),
    )


def _clashes(
    state: State, npc: str, about: list[str], claims: list[str], entries: dict[str, JournalEntry]
) -> Iterator[Clash]:
    for id, entry in entries.items():
        proofs = [proof for proof in entries if proof in state.world.facts[id].disproved_by] if entry.disproved else []
        if proofs and (id in about or not {id, *proofs}.isdisjoint(claims)):
            lies = (topic for topic in state.world.topics(npc) if id in topic.reveals)
            put = any(state.get(t.LIES_CONFRONTED, f"{npc}/{topic.id}") for topic in lies) if id in claims else None
            yield Clash(entry, tuple(entries[proof] for proof in proofs), put)


def _looks(state: State, id: str, here: bool) -> str:
    """Once they have been examined. Out of sight, only a description that can't differ from the one that was read."""
    npc, mask = state.world.npcs[id], names.guise(state, id)
    if not state.get(t.ACTIONS_DONE, f"examine/{id}"):
        return ""
    if here and scope.light(state) != "dark":
        return serializer.view(state).by_id[names.handle(state, id)].description
    text = (mask or npc).description
    changes = any(passage.if_ or "{" in passage.text for passage in text)
    hidden = not mask and (npc.guise or any(variant.description for variant in npc.states.values()))
    groped = npc.sound and state.get(t.VISITED, state.get(t.SEEN, id) or "") != "lit"
    return "" if changes or hidden or groped else render(state, text, 0)
