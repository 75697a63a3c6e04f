"""Writes a walkthrough, a step at a time."""

from dataclasses import dataclass, field, replace

from tui_rpg.authoring.generating.chart import Link
from tui_rpg.authoring.generating.draft import WorldDraft


@dataclass
class Route:
    draft: WorldDraft
    room: str
    barred: set[Link] = field(default_factory=set)
    """Ways that can't be taken yet."""
    commands: list[str] = field(default_factory=list)

    def do(self, command: str, *ids: str) -> None:
        """Each `{}` is one of the entities, by name: `do("give {} to {}", pie, cook)`."""
        self.commands.append(command.format(*map(self.draft.typed, ids)) if ids else command)

    def go(self, room: str) -> None:
        for step in self.draft.chart.path(self.room, room, self.barred):
            self.commands.append(self.draft.chart.way(self.room, step))
            self.room = step

    def ask(self, who: str, about: str) -> None:
        self.commands.append(f"ask {self.draft.typed(who)} about {about.lower()}")

    def fetch(self, thing: str) -> None:
        """Goes to where it starts, uncovers it if it is hidden, and takes it."""
        entry = self.draft[thing]
        self.go(entry["location"])
        if hidden := entry.get("hidden"):
            self.do("search {}", hidden["near"])
        self.do("take {}", thing)

    def fork(self) -> "Route":
        return replace(self, barred=set(self.barred), commands=list(self.commands))

    def ends(self, name: str, ending: str) -> None:
        """Adds it to the world. The first that is added is the main one."""
        self.draft.section("walkthroughs")[name] = {"ending": ending, "commands": list(self.commands)}
