"""Runs every check on a world, replays its walkthroughs, and has the solver find the ways that they leave out."""

from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from tui_rpg.authoring import (
    circuits,
    commas,
    coverage,
    dead_ends,
    devices,
    leaks,
    nouns,
    proofs,
    speech,
    traps,
    vocabulary,
)
from tui_rpg.authoring.coverage import Coverage
from tui_rpg.authoring.outline import Finding, Outline
from tui_rpg.authoring.proofs import Proofs
from tui_rpg.perception import recall
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.session.walkthroughs import Strayed, replay
from tui_rpg.solver.model.whole import model_of
from tui_rpg.solver.playing import Trail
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
    trails: list[Trail] = field(default_factory=list)
    shown: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)


@dataclass(frozen=True)
class CheckReport:
    source: Source
    problems: tuple[Problem, ...]
    world: World | None = None
    replays: Replays | None = None
    """None when the world does not load as it is written."""
    proofs: Proofs | None = None
    """None when it has no ending, or has errors to be mended first."""

    @property
    def errors(self) -> int:
        return sum(problem.severity == "error" for problem in self.problems)

    def coverage(self) -> Coverage | None:
        return coverage.of_transcripts(Outline(self.world), self.replays.shown) if self.world and self.replays else None


def check_world(name: str | Path, budget: int = proofs.BUDGET, hasty: bool = False) -> CheckReport:
    """`budget` is how many turns the solver may play, in looking for the ways that no walkthrough shows.

    A `hasty` check plays no further once it has any fault to report.
    """
    inspection = inspect_world(name)
    source, world = inspection.source, inspection.world
    if world is None:
        return CheckReport(source, inspection.problems)
    outline, loop, model = Outline(world), TurnLoop(world), model_of(world)
    wording = (*speech.check(world), *leaks.check(outline), *nouns.check(outline, loop))
    replays = None if inspection.problems or (hasty and wording) else _replayed(world, loop)
    trails = replays.trails if replays else []
    splits = dict(commas.check(source, world))
    mistakes = [*vocabulary.check(outline, loop.verbs), *devices.check(outline, loop.verbs), *circuits.check(outline)]
    played = [node for trail in trails for node in model.truths(trail.state)]
    # An entry that lost a faulty part is likely to seem out of reach for that reason alone.
    cut_into = {key[:size] for key in inspection.faulty for size in range(2, len(key)) if key[0] != "rooms"}
    findings = [
        each
        for each in dead_ends.check(outline, model, mistakes, played)
        if each.key in {mistake.key for mistake in mistakes} or inspection.original(each.key) not in cut_into
    ]
    sound = replays is not None and not any(each.severity == "error" for each in findings)
    sound = sound and not (hasty and replays and (findings or replays.findings))
    proved = proofs.prove(model, loop, trails, budget) if sound and world.definition.endings else None
    if proved:
        findings += proved.findings
        best = (way for (ending, _), way in proved.ways.items() if ending in recall.best_endings(world))
        findings += [finding for way in islice(best, 1) for finding in traps.check(model, loop, way)]
    for stray in replays.findings if replays else ():
        ending = world.definition.walkthroughs[str(stray.key[1])].ending
        doomed = ending and model.endings[ending] not in model.before_the_start(*played)
        if not (doomed or any(key[:2] == stray.key[:2] for key in splits)):
            findings = [*(each for each in findings if each.key != ("endings", ending)), stray]
    findings += wording
    problems = dict.fromkeys(
        (
            *inspection.problems,
            *source.warnings,
            *splits.values(),
            *_left_out(name),
            *(inspection.problem(*finding) for finding in findings),
        )
    )
    return CheckReport(source, tuple(sorted(problems, key=lambda each: (each.file, each.line))), world, replays, proved)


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
            trail = None
            for step in replay(world, walkthrough, loop):
                trail = Trail(step.resolution.state, trail, step.line, last=step.resolution)
                replays.commands += bool(step.line)
                replays.shown += [message.content for message in step.resolution.messages]
                if ending := step.resolution.state.get(t.ENDING):
                    replays.endings.add(ending)
            replays.finished += 1
            replays.trails += [trail] if trail else []
        except Strayed as strayed:
            place = () if strayed.step is None else ("commands", strayed.step)
            replays.findings.append(Finding(("walkthroughs", name, *place), " ".join(str(strayed).split()), "error"))
    return replays
