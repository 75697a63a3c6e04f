"""Deals a heist's defences, puts them in order, and writes a walkthrough for each way of beating them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tui_rpg.authoring.generating.cast import cast, on_first_names
from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.handling import answer_to, point_out_spots
from tui_rpg.authoring.generating.heist import casing, devices, guards, story
from tui_rpg.authoring.generating.heist.alertness import CHANCES, add_alertness, add_capture
from tui_rpg.authoring.generating.heist.choice import add_choice
from tui_rpg.authoring.generating.heist.complications import COMPLICATIONS, changed
from tui_rpg.authoring.generating.heist.crew import KNACK_WAYS, Crew, add_crew
from tui_rpg.authoring.generating.heist.errands import Answer, Legwork, Planner
from tui_rpg.authoring.generating.heist.insiders import Insiders
from tui_rpg.authoring.generating.heist.job import WAYS, HeistJob, Layer, Way
from tui_rpg.authoring.generating.heist.layout import lay_out
from tui_rpg.authoring.generating.heist.mark import add_mark
from tui_rpg.authoring.generating.heist.small_talk import add_small_talk
from tui_rpg.authoring.generating.heist.strongbox import BROKEN, Hoard, add_hoard, hear_code
from tui_rpg.authoring.generating.heist.threshold import add_threshold
from tui_rpg.authoring.generating.parts import Knack, Patron, Sidekick
from tui_rpg.authoring.generating.powers import add_muse, add_spirit
from tui_rpg.authoring.generating.route import Route
from tui_rpg.authoring.generating.stock import Misfit

FEWEST_COMMANDS = (20, 40, 50)
"""To win a short, a standard and a long one, by any mixture of answers that needs no luck."""
_BUILDERS: dict[str, Callable[[Crew, str, str], Layer]] = {
    "post": guards.add_post,
    "alarm": devices.add_alarm,
    "door": devices.add_door,
}
_WALKTHROUGHS: dict[Way, str] = {"stealth": "stealthy", "talk": "social", "force": "forceful"}


@dataclass(frozen=True)
class Heist:
    crew: Crew
    hoard: Hoard
    layers: list[Layer]
    fewest_commands: int


def build(draft: WorldDraft) -> None:
    compose(draft)


def compose(draft: WorldDraft) -> Heist:
    stock, kit = draft.stock, draft.kit
    patron, companion = stock.one(kit.patrons), stock.one(kit.companions)
    complication = draft.rng.choice(COMPLICATIONS)
    # A new code is no setback to whoever breaks the box, so that house makes up for it with another guard.
    kinds = _defences(draft, companion.knack) + ["post"] * (complication is changed)
    job = _job(draft, patron, companion, len(kinds))
    layout, master = job.layout, job.master
    occasion, hoard = stock.one(kit.occasions), add_hoard(job)
    wrong = draft.fact("note", master.part.wrong, about=[master.id])
    kindness = draft.fact("note", master.part.hidden.fact, about=[master.id])
    story.add_opening(job, occasion)

    # Beating every defence by force is just enough to start a search.
    alert = add_alertness(job, len(kinds) + 2 + BROKEN)
    crew = add_crew(job, alert, Insiders(job, wrong))
    threshold = add_threshold(crew, hoard.prize)
    inner = [guards.add_patrol(crew)]
    inner += [_BUILDERS[kind](crew, *layout.spine[at : at + 2]) for at, kind in enumerate(kinds)]
    orders = casing.add_orders(job)
    hidden = casing.add_concealment(job, orders)
    snag = complication(crew, hoard)
    hear_code(job, hoard)
    job.stow(master.part.hidden.proof, layout.wing, reveals=[kindness])

    late = [*snag.later, threshold.leaving]
    story.add_briefing(job, hoard, [threshold.entering.fact, hidden.fact, snag.lock.fact])
    delivered, withheld, jailed = add_choice(job, hoard)
    casing.spread(crew, threshold.entering, [*inner, snag.lock], late, orders)
    add_mark(crew, hoard, wrong, kindness)
    add_small_talk(job, hoard, occasion, wrong, [*inner, hidden, snag.lock])
    quest = story.add_quest(job, hoard, threshold.entering, inner, hidden, snag, threshold.leaving)
    story.add_epilogue(crew, hoard, snag, kindness)
    for alarm, description in job.alarms.items():
        answer_to(draft, alarm, description)
    point_out_spots(draft)
    add_spirit(draft, "house", layout.inside, [{"advance": {alert.clock: -2}, "stat": {"stealth": 1}}])
    add_muse(draft, quest, [hoard.prize, hoard.box, *(layer.subject for layer in inner)])

    taking = (*snag.taking[:-1], snag.taking[-1]._replace(opens=threshold.opens, bars=threshold.bars))
    briefed = Legwork(layout.meeting, (job.command("talk to {}", job.patron.id),))
    steps: list[Layer | Answer] = [(briefed,), threshold.entering, *inner, hidden, snag.lock, taking, *late]
    plans = [_plan(job, steps, way) for way in WAYS]
    planner = Planner(draft, layout.meeting, job.barred)
    fewest = _fewest_commands(job, planner, steps, plans)
    for way, plan, ending in zip(WAYS, plans, (delivered, withheld, delivered), strict=True):
        run = planner.run([*plan, _ending(job, hoard, ending == withheld)])
        run.route.ends(_WALKTHROUGHS[way], ending)
        alert.allow_for(run)
    _blunder(job, planner, briefed, threshold.entering).ends("caught", jailed)
    add_capture(alert, jailed)
    layers = [each for each in steps if isinstance(each, Layer)]
    draft.solution = (*(f"{draft.typed(each.subject)}: {each.manner.strip()}" for each in layers), snag.manner)
    return Heist(crew, hoard, layers, fewest)


def _defences(draft: WorldDraft, knack: Knack) -> list[str]:
    """What stands on each step to the strongroom. The first keeps honest guests out, so it is never an alarm."""
    rng = draft.rng
    first, other = rng.sample(("post", "door"), 2)
    if draft.length == "short":
        return ["door" if knack == "locks" else first, "alarm"]
    rest = [other, "alarm", "alarm", *draft.sized([], [], ["post", "alarm"])]
    return [first, *rng.sample(rest, len(rest))]


def _job(draft: WorldDraft, patron: Patron, companion: Sidekick, defences: int) -> HeistJob:
    stock, kit = draft.stock, draft.kit
    master, prize = stock.one(kit.masters), stock.one(kit.prizes)
    residents = stock.deal(kit.residents, draft.sized(2, 3, 4))
    layout = lay_out(draft, defences)
    rooms = draft.rng.sample(layout.front, len(residents) + 1)
    job = HeistJob(
        draft,
        layout,
        prize,
        cast(draft, patron, layout.meeting),
        cast(draft, companion, layout.meeting),
        cast(draft, master, rooms.pop()),
        [cast(draft, part, room) for part, room in zip(residents, rooms, strict=True)],
        cast(draft, stock.one(kit.guards), layout.spine[0]),
    )
    job.guards.append(job.patrol)
    draft.slots.update(master=job.master.name, patron=job.patron.name)
    on_first_names(draft, job.master, job.patron)
    return job


def _plan(job: HeistJob, steps: Sequence[Layer | Answer], way: Way) -> list[Answer]:
    """One way throughout. If the companion's knack is of that way, it does for the last layer indoors that it can."""
    plan = [each.answers[way] if isinstance(each, Layer) else each for each in steps]
    knacks = [
        (at, answer)
        for at, each in enumerate(steps)
        for answer in (each.spare if isinstance(each, Layer) else ())
        if answer[0].knack and answer[0].room != job.layout.house.approach
    ]
    if KNACK_WAYS[job.companion.part.knack] == way and knacks:
        at, plan[at] = knacks[-1]
    return plan


def _fewest_commands(
    job: HeistJob, planner: Planner, steps: Sequence[Layer | Answer], plans: list[list[Answer]]
) -> int:
    """Raises Misfit as soon as they are too few."""
    home = (Legwork(job.layout.meeting, ("hand it over",), waits=True),)
    options = [[*each.answers.values(), *each.spare] if isinstance(each, Layer) else [each] for each in steps]
    fewest = float("inf")
    for plan in reversed(plans):
        if (fewest := min(fewest, planner.shortest(options, [*plan, home]))) < job.draft.sized(*FEWEST_COMMANDS):
            raise Misfit(f"it can be won in {fewest} commands")
    return int(fewest)


def _ending(job: HeistJob, hoard: Hoard, withholding: bool) -> Answer:
    last = (
        job.command("keep {}", hoard.prize) if withholding else job.command("give {} to {}", hoard.prize, job.patron.id)
    )
    return (Legwork(job.layout.meeting, (job.command("read {}", hoard.proof), last), waits=True),)


def _blunder(job: HeistJob, planner: Planner, briefed: Legwork, entering: Layer) -> Route:
    """In by the back way, to lay hands on the master until the house loses patience."""
    route = planner.run([(briefed,), entering.answers["stealth"]]).route
    route.barred = set(job.barred[1:])
    for _ in range(CHANCES):
        route.go(job.room_of(job.master.id))
        route.do("attack {}", job.master.id)
        route.room = job.layout.meeting
    return route
