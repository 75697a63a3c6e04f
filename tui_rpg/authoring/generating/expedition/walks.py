"""A walkthrough for each ending: one that makes friends and uses what it is told, and one that does without."""

from dataclasses import dataclass, field

from tui_rpg.authoring.generating.chart import link
from tui_rpg.authoring.generating.expedition.barriers import attempt
from tui_rpg.authoring.generating.expedition.gear import PURSE
from tui_rpg.authoring.generating.expedition.journey import Errand, Gate, Journey, Region
from tui_rpg.authoring.generating.parts import Obstacle
from tui_rpg.authoring.generating.route import Route


@dataclass
class Traveller:
    """Keeps count of what it has and knows, and gets past each barred way by the cheapest means. It avoids tolls."""

    journey: Journey
    route: Route
    assets: set[str] = field(default_factory=set)
    """Things held, facts known, the companion, and ways cleared."""

    @classmethod
    def briefed(cls, journey: Journey) -> "Traveller":
        tolls = {link(gate.near, gate.far) for gate in journey.gates if not gate.part}
        route = Route(journey.draft, journey.start, tolls | {link(journey.threshold, journey.sanctum)})
        route.do("talk to {}", journey.patron.id)
        return cls(journey, route)

    def go(self, room: str) -> None:
        route = self.route
        for step in route.draft.chart.path(route.room, room, route.barred):
            for gate in self.journey.gates:
                if {gate.near, gate.far} == {route.room, step} and gate.flag not in self.assets:
                    self.assets.add(gate.flag)
                    if gate.near == route.room:
                        self._overcome(gate)
            route.go(step)

    def _overcome(self, gate: Gate) -> None:
        route, part, helper = self.route, gate.part, self.journey.companion
        if gate.tool in self.assets:
            route.do("use {} on {}", gate.tool, gate.id)
        elif isinstance(part, Obstacle) and helper.id in self.assets and part.knack == helper.part.knack:
            route.ask(helper.id, route.draft.typed(gate.id))
        elif isinstance(part, Obstacle) and part.trick and gate.lore in self.assets:
            route.do(part.trick.verb + " {}", gate.lever)
        else:
            route.do(attempt(self.journey, gate))

    def visit(self, id: str) -> None:
        self.go(self.route.draft[id]["location"])

    def run(self, errand: Errand) -> None:
        for room, command in errand:
            self.go(room)
            self.route.do(command)

    def enter(self, kindly: bool) -> None:
        journey, route = self.journey, self.route
        self.go(journey.threshold)
        route.do("search {}", route.draft.spots[journey.threshold])
        if journey.rival:
            route.do("ask {} about truth" if kindly else "distract {}", journey.rival.id)
        route.barred.remove(link(journey.threshold, journey.sanctum))
        self.go(journey.sanctum)


def walk(journey: Journey) -> int:
    """Returns the length of the main one."""
    main, lone = _befriending(journey), _unaided(journey)
    main.route.ends("home", "home")
    lone.route.ends("other", "other")
    late = Traveller.briefed(journey)
    late.run(journey.regions[0].errands[-1])
    late.go(next(room for room in journey.road if room not in journey.regions[0].rooms))
    late.route.do(f"wait an hour until {journey.goal.late.title}")
    late.route.ends("late", "late")
    return len(main.route.commands)


def _befriending(journey: Journey) -> Traveller:
    traveller = Traveller.briefed(journey)
    route, draft = traveller.route, journey.draft
    traveller.visit(journey.companion.id)
    route.do("{}, follow me", journey.companion.id)
    traveller.assets.add(journey.companion.id)
    traveller.visit(journey.trader.id)
    purse = PURSE
    for ware in (journey.light, *(gate.tool for gate in journey.gates if gate.tool and gate.far in journey.road)):
        if draft[ware].get("price", PURSE + 1) <= purse:
            purse -= draft[ware]["price"]
            route.do("buy {}", ware)
            traveller.assets.add(ware)
    for region in journey.regions:
        _earn(traveller, region)
    traveller.enter(kindly=True)
    route.do("{}, follow me" if journey.captive else "take {}", journey.prize)
    traveller.go(journey.homeward[0])
    _homeward(traveller)
    if not journey.captive:
        route.do("give {} to {}", journey.prize, journey.patron.id)
    return traveller


def _earn(traveller: Traveller, region: Region) -> None:
    """Gets the region's part, reading its signs where they are nearest, and asks about the road at the end."""
    journey, route, draft = traveller.journey, traveller.route, traveller.journey.draft
    steps = list(region.errands[0])
    signs = [(draft[sign]["location"], f"examine {draft.typed(sign)}") for sign in journey.signs]
    signs = [each for each in signs if each[0] in region.rooms]
    while steps or signs:
        paths = draft.chart.paths(route.room, route.barred)
        step = min([*signs, *steps[:1]], key=lambda each: len(paths[each[0]]))
        (signs if step in signs else steps).remove(step)
        traveller.run([step])
        if step is region.errands[0][-1]:
            for who in (each for each in region.locals if draft[each.id]["location"] == route.room):
                route.ask(who.id, "road ahead")
                told = next(each for each in draft[who.id]["topics"] if each["about"][0] == "road ahead")
                traveller.assets.update(told["reveals"])


def _unaided(journey: Journey) -> Traveller:
    traveller = Traveller.briefed(journey)
    for region in journey.regions:
        traveller.run(region.errands[-1])
    traveller.enter(kindly=False)
    for _ in ("asked", "meant"):
        traveller.route.do(journey.goal.verb + " {}", journey.altar)
    traveller.route.room = journey.homeward[0]
    _homeward(traveller)
    traveller.route.do("talk to {}", journey.patron.id)
    return traveller


def _homeward(traveller: Traveller) -> None:
    traveller.route.barred.add(link(traveller.journey.sanctum, traveller.journey.homeward[0]))
    traveller.go(traveller.journey.start)
