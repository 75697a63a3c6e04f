"""What the parts of a heist share while it is being built."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from tui_rpg.authoring.generating import entries
from tui_rpg.authoring.generating.cast import CastMember
from tui_rpg.authoring.generating.chart import Link
from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.heist.errands import Answer, Legwork
from tui_rpg.authoring.generating.heist.layout import Layout
from tui_rpg.authoring.generating.parts import Article, Guard, Master, Patron, Person, Prize, Resident, Sidekick
from tui_rpg.authoring.generating.wording import variants
from tui_rpg.english import mentions
from tui_rpg.world.fields import NOWHERE

A = TypeVar("A", bound=Article)
Way = Literal["stealth", "talk", "force"]
WAYS: tuple[Way, ...] = ("stealth", "talk", "force")
_LOUD = ("lead_blow", "lead_smash", "lead_breaker")


@dataclass
class Layer:
    """One of the defences."""

    subject: str
    """The guard or the device."""
    fact: str
    """That it is there."""
    goal: str
    met: Data
    passed: Data
    words: list[str]
    """What else the player may call it."""
    answers: dict[Way, Answer] = field(default_factory=dict)
    leads: dict[Way, str] = field(default_factory=dict)
    """The facts that point to those answers."""
    spare: list[Answer] = field(default_factory=list)
    """Answers that no walkthrough takes."""
    manner: str = ""
    """How its answers differ from those that it might have been dealt."""


@dataclass
class HeistJob:
    draft: WorldDraft
    layout: Layout
    prize: Prize
    patron: CastMember[Patron]
    companion: CastMember[Sidekick]
    master: CastMember[Master]
    residents: list[CastMember[Resident]]
    patrol: CastMember[Guard]
    guards: list[CastMember[Guard]] = field(default_factory=list)
    alarms: dict[str, str] = field(default_factory=dict)
    """Each one's description."""
    barred: list[Link] = field(default_factory=list)
    """At the start, once for each thing that stands in the way."""
    forfeits: list[Data] = field(default_factory=list)
    """What being caught undoes."""
    own_words: dict[tuple[str, str], str] = field(default_factory=dict)
    """By speaker and fact, how they put a fact that is about themselves."""
    overtaken: dict[str, Data] = field(default_factory=dict)
    """By lead, the passage that is said instead once its thing has been taken."""
    _stowed: Counter[str] = field(default_factory=Counter)

    def say(self, key: str, /, **slots: str) -> str:
        return self.draft.say(f"heist.{key}", **slots)

    def aside(self, key: str, /, **slots: str) -> str:
        return self.draft.aside(f"heist.{key}", **slots)

    def voiced(self, who: CastMember[Person], *lines: str) -> str:
        return " ".join((self.say(f"voice_{who.part.voice}"), *lines))

    def the(self, id: str) -> str:
        if id in self.layout.house.rooms:
            return self.layout.house.called(id)
        entry = self.draft[id]
        name = entries.fill(entry["name"], self.draft.slots)
        return name if entry.get("article") == "none" else f"the {name}"

    def words(self, id: str) -> list[str]:
        return [self.draft.typed(id), *self.draft[id]["aliases"]]

    def label(self, id: str) -> str:
        """For a topic. It is short, so as to repeat no secret."""
        entry = self.draft[id]
        return entry["name"] if "pronoun" in entry else f"the {next(iter(entry['aliases']), entry['name'].split()[-1])}"

    def room_of(self, id: str) -> str:
        room: str = self.draft[id]["location"]
        return room

    def where(self, id: str) -> str:
        """`under the window seat in the library`, or just `in the library`."""
        room = self.layout.house.rooms[self.room_of(id)]
        return f"{room.spot.where} {room.at}" if self.draft[id].get("hidden") else room.at

    def note(self, key: str, about: Iterable[str] = (), /, **slots: str) -> str:
        """A fact for the journal, worded so that anyone could say it. Its id gives nothing away."""
        return self.draft.fact("note", self.say(key, **slots), about=list(about))

    def lead(self, key: str, item: str, about: Iterable[str] = (), /, **slots: str) -> str:
        """A note that says where an item is."""
        fact = self.note(key, about, **slots, where=self.where(item))
        self.overtake(fact, item, key)
        return fact

    def overtake(self, fact: str, item: str, key: str) -> None:
        taken = unless({"located": {item: self.draft[item]["location"] or NOWHERE}})
        said = (
            self.aside("have_already", thing=self.the(item))
            if key in _LOUD
            else self.aside("found_already", thing=self.the(item))
        )
        self.overtaken[fact] = {"if": taken, "text": said}

    def telling(self, who: str, opening: str, leads: Iterable[str]) -> list[Data | str]:
        """Passages in which someone gives these leads, each only for as long as it is true."""
        passages: list[Data | str] = [opening]
        for lead in leads:
            said: Data = {"also": True, "text": self.own_words.get((who, lead)) or self.text(lead)}
            if stale := self.overtaken.get(lead):
                passages += [said | {"if": stale["if"]["not"][0]}, stale | {"also": True}]
            else:
                passages.append(said)
        return passages

    def text(self, fact: str) -> str:
        text: str = self.draft[fact]["text"]
        return text

    def article(self, key: str) -> Article:
        """A thing that every setting has, under a name that nothing else here bears."""
        description = self.say(f"{key}_look")
        named = [name.split(", ") for name in variants(f"heist.{key}_names")]
        pool = [Article(name=name, aliases=tuple(aliases), description=description) for name, *aliases in named]
        return self.draft.stock.one(pool)

    def roomiest(self, rooms: Sequence[str]) -> str:
        """Whichever has been given least to hold, which it now is."""
        room = min(rooms, key=lambda each: (self._stowed[each], self.draft.rng.random()))
        self._stowed[room] += 1
        return room

    def stow(self, part: Article, rooms: Sequence[str], **keys: Any) -> str:
        for npc in self.draft.section("npcs").values():  # traits are public
            npc["traits"] = [each for each in npc["traits"] if not mentions(each, part.name)]
        return self.draft.hidden(part, self.roomiest(rooms), keep=True, **keys)

    def command(self, form: str, *ids: str) -> str:
        return form.format(*map(self.draft.typed, ids))

    def fetch(self, thing: str, *then: str, verb: str = "take") -> Legwork:
        hidden, commands = self.draft[thing].get("hidden", {}), (self.command(f"{verb} {{}}", thing), *then)
        search = self.command("search {}", hidden["near"]) if hidden else ""
        if hidden.get("if"):  # it was not there to be found before
            return Legwork(self.room_of(thing), (search, *commands))
        return Legwork(self.room_of(thing), commands, search=search)

    def asking(self, who: str, subject: str, **keys: Any) -> Legwork:
        return Legwork(self.room_of(who), (self.command("ask {} about {}", who, subject),), **keys)


def flag(name: str) -> Data:
    return {"flag": name}


def unless(*conditions: Data) -> Data:
    return {"not": list(conditions)}


def tally(way: Way) -> Data:
    """The effect by which the epilogue knows how things were done."""
    return {"add": {f"by_{way}": 1}}
