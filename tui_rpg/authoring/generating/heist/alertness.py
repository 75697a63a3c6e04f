"""The house's state of alarm, the search that it ends in, and what it costs to be caught."""

from dataclasses import dataclass

from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.heist.errands import Run
from tui_rpg.authoring.generating.heist.job import HeistJob, flag, unless

CHANCES = 3
FINE = 4
_SEARCH = 12
"""The fewest ticks that a search leaves for getting out."""
_SLACK = 4
_COOLING = 4


@dataclass(frozen=True)
class Alertness:
    job: HeistJob
    limit: int
    clock: str
    search: str
    caught: str
    """The event."""

    @property
    def uneasy(self) -> Data:
        return {"clock": {self.clock: f"{_thirds(self.limit, 1)}+"}}

    @property
    def roused(self) -> Data:
        return {"clock": {self.clock: f"{_thirds(self.limit, 2)}+"}}

    def noise(self, amount: int, room: str = "") -> list[Data]:
        """The patrol comes to look at the room, if one is given."""
        patrol = self.job.patrol.id
        drawn = [{"if": {"behaviour": {patrol: "normal"}}, "send": {patrol: room}}] if room else []
        return [{"set": {"heard": True}, "advance": {self.clock: amount}}, _reading(self.clock, self.limit), *drawn]

    def allow_for(self, run: Run) -> None:
        """Makes the search slow enough for this run to get clear of it."""
        total, end = 0, len(run.route.commands)
        for commands, noise in run.noises:
            if (total := total + noise) >= self.limit:
                self.job.draft[self.search]["length"] = max(_SEARCH, end - commands + _SLACK)
                return


def _thirds(limit: int, count: int) -> int:
    return -(-limit * count // 3)


def _reading(clock: str, limit: int) -> Data:
    return {"narrate": f"(Alarm: {{clock.{clock}}} of {limit}.)"}


def rewind(clock: str) -> Data:
    return {"stop_clock": clock, "advance": {clock: -99}}


def add_alertness(job: HeistJob, limit: int) -> Alertness:
    draft, say = job.draft, job.say
    clock = draft.add("clocks", "alarm", {"name": "Alarm", "length": limit})
    search = draft.add("clocks", "search", {"name": "Search", "length": _SEARCH, "visible": False})
    caught = draft.add("events", "caught", {})
    draft[clock]["marks"] = {_thirds(limit, n): {"narrate": say(key)} for n, key in ((1, "uneasy"), (2, "roused"))}
    draft[clock]["full"] = {"narrate": say("search_begins"), "set": {"searching": True}, "start_clock": search}
    indoors = {"at": job.layout.inside}
    called_off = [{"narrate": say("search_ends"), "advance": {clock: -limit // 2}}, _reading(clock, limit)]
    draft[search]["full"] = [
        rewind(search) | {"set": {"searching": False}},
        {"if": indoors | unless(flag("hiding")), "event": caught, "else": called_off},
    ]
    lying_low = flag("hiding") | {"clock": {clock: "1+"}} | unless(flag("searching"), flag("challenged"))
    cooling = [{"narrate": [say("cooling"), say("cooling")], "advance": {clock: -1}}, _reading(clock, limit)]
    draft.add("events", "lying_low", {"if": lying_low, "every": _COOLING, "do": cooling})
    draft.data["hints"] = [{"if": flag("searching") | indoors, "steps": [say("search_hint")]}]
    return Alertness(job, limit, clock, search, caught)


def add_capture(alert: Alertness, loss: str) -> None:
    """Once all that it forfeits is known. Only the last time is the end."""
    job = alert.job
    draft, say = job.draft, job.say
    search = draft[alert.search]
    search["marks"] = {search["length"] - _SLACK + 1: {"if": {"at": job.layout.inside}, "narrate": say("search_near")}}
    warning = [{"if": {"vars": {"captures": CHANCES - 1}}, "text": say("caught_again")}, say("caught_once")]
    thrown_out = [
        {"narrate": say("thrown_out")},
        {"if": {"money": "1+"}, "narrate": say("fined"), "money": -FINE},
        *job.forfeits,
        rewind(alert.search) | {"set": {"searching": False}},
        rewind(alert.clock),
        {"advance": {alert.clock: 1}},
        {"move": {"player": job.layout.meeting}},
        {"say": {job.patron.id: warning}},
    ]
    last = {"vars": {"captures": f"{CHANCES}+"}}
    draft[alert.caught]["do"] = [
        {"set": {"heard": True}, "add": {"captures": 1}},
        {"if": last, "end": loss, "else": thrown_out},
    ]
    for who in (job.master, *job.residents):
        seized = {
            "on": "attack",
            "by": "player",
            "narrate": job.aside("outcry", **who.slots),
            "do": {"event": alert.caught},
        }
        draft.extend(who.id, "rules", seized)
