"""Runs every check on a world, and replays its walkthroughs."""

from dataclasses import dataclass, field
from pathlib import Path

from tui_rpg.authoring import coverage, dead_ends, devices, leaks, nouns, speech, vocabulary
from tui_rpg.authoring.coverage import Coverage
from tui_rpg.authoring.outline import Finding, Outline
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.session.walkthroughs import Strayed, replay
from tui_rpg.world import tables as t
from tui_rpg.world.loader import inspect_world
from tui_rpg.world.source import Problem, Source
from tui_rpg.world.world import World


@dataclass
class Replays:
    """What the walkthroughs came to."""

    finished: int = 0
    commands: int = 0
    endings: set[str] = field(default_factory=set)
    shown: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)


@dataclass(frozen=True)
class CheckReport:
    source: Source
    problems: tuple[Problem, ...]
    world: World | None = None
    replays: Replays | None = None
    """None when the world does not load as it is written."""

    @property
    def errors(self) -> int:
        return sum(problem.severity == "error" for problem in self.problems)

    def coverage(self) -> Coverage | None:
        return coverage.of_transcripts(Outline(self.world), self.replays.shown) if self.world and self.replays else None


def check_world(name: str | Path) -> CheckReport:
    inspection = inspect_world(name)
    source, world = inspection.source, inspection.world
    if world is None:
        return CheckReport(source, inspection.problems)
    outline, loop = Outline(world), TurnLoop(world)
    plain = Outline(devices.as_rules(world)) if world.has_devices else outline
    replays = None if inspection.problems else _replayed(world, loop)
    # An entry that lost a faulty part is likely to seem out of reach for that reason alone.
    cut_into = {key[:size] for key in inspection.faulty for size in range(2, len(key)) if key[0] != "rooms"}
    findings = [
        *vocabulary.check(outline, loop.verbs),
        *(each for each in dead_ends.check(plain) if inspection.original(each.key) not in cut_into),
        *devices.check(outline, loop.verbs),
        *speech.check(world),
        *leaks.check(outline),
        *nouns.check(outline, loop),
        *(replays.findings if replays else ()),
    ]
    problems = dict.fromkeys(
        (
            *inspection.problems,
            *source.warnings,
            *_left_out(name),
            *(inspection.problem(*finding) for finding in findings),
        )
    )
    return CheckReport(source, tuple(sorted(problems, key=lambda each: (each.file, each.line))), world, replays)


def _left_out(name: str | Path) -> list[Problem]:
    """Naming a folder's `world.yaml` reads that file alone."""
    path = Path(name)
    if path.name != "world.yaml" or not any(file != path for file in path.parent.glob("*.y*ml")):
        return []
    advice = f"only this file was read; to read the YAML files beside it too, name the folder: {path.parent}"
    return [Problem(str(path), 1, advice, "warning")]


def _replayed(world: World, loop: TurnLoop) -> Replays:
    replays = Replays()
    for name, walkthrough in world.definition.walkthroughs.items():
        try:
            for step in replay(world, walkthrough, loop):
                replays.commands += bool(step.line)
                replays.shown += [message.content for message in step.resolution.messages]
                if ending := step.resolution.state.get(t.ENDING):
                    replays.endings.add(ending)
            replays.finished += 1
        except Strayed as strayed:
            place = () if strayed.step is None else ("commands", strayed.step)
            replays.findings.append(Finding(("walkthroughs", name, *place), " ".join(str(strayed).split()), "error"))
    return replays
