"""The companion, whose knack will do for one defence, and the iron that does for most of them."""

from dataclasses import dataclass

from tui_rpg.authoring.generating.cast import topic
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.heist.alertness import Alertness
from tui_rpg.authoring.generating.heist.errands import Legwork
from tui_rpg.authoring.generating.heist.insiders import Insiders
from tui_rpg.authoring.generating.heist.job import HeistJob, Layer, Way, flag, tally, unless
from tui_rpg.authoring.generating.parts import Knack

SPENT = flag("knack_used")
KNACK_WAYS: dict[Knack, Way] = {"locks": "stealth", "agility": "stealth", "charm": "talk", "strength": "force"}
_ORDERS: dict[Knack, tuple[str, ...]] = {
    "locks": ("unlock", "pick", "pick the lock", "open"),
    "agility": ("disarm", "disable", "climb", "switch off", "silence"),
    "charm": ("distract", "charm", "talk to", "persuade", "sweet talk"),
    "strength": ("attack", "grab", "hold", "knock out", "tackle", "tie up"),
}
"""What the companion might be told to do. The first is what a walkthrough says."""


@dataclass(frozen=True)
class Crew:
    """All that any defence may be answered with."""

    job: HeistJob
    alert: Alertness
    insiders: Insiders
    iron: str

    def by_force(self, layer: Layer, key: str, blow: Legwork) -> None:
        job = self.job
        layer.answers["force"] = (job.fetch(self.iron), blow)
        layer.leads["force"] = job.lead(key, self.iron, thing=job.the(layer.subject), tool=job.the(self.iron))

    def by_knack(self, layer: Layer, knacks: tuple[Knack, ...], due: Data, effects: list[Data], done: Legwork) -> None:
        """The companion sees to it, if it suits their knack and they are told to while it is `due`."""
        job, who = self.job, self.job.companion
        if (knack := who.part.knack) not in knacks:
            return
        present = [each for each in (who.id, layer.subject) if each in job.draft.section("npcs")]
        subject, due = job.the(layer.subject), {"all": [due, {"here": present, "at": done.room}]}
        deed = [
            {"narrate": job.say(f"knack_{knack}", **who.slots, thing=subject), "set": {SPENT["flag"]: True}},
            *effects,
            tally(KNACK_WAYS[knack]),
        ]
        script = {"event": job.draft.add("events", "knack", {"do": deed})}
        ordered = {"on": "order", "object": layer.subject}
        job.draft.extend(
            who.id,
            "rules",
            ordered | {"if": due | unless(SPENT), "do": script},
            ordered | {"if": due, "do": {"say": {who.id: job.aside("knack_spent")}}},
        )
        words = [*_ORDERS[knack], "help", "deal with", "see to", "take care of", "handle", "do it", "go ahead"]
        words += [f"{each} {name}" for each in (*_ORDERS[knack], "deal with") for name in job.words(layer.subject)]
        asks = [f"Can you deal with {subject}?", "Do your stuff.", f"Do your thing with {subject}.", "Over to you."]
        topic(job.draft, who, words, job.aside("knack_agrees"), asks=asks, if_=due | unless(SPENT), do=script)
        order = job.command(f"{{}}, {_ORDERS[knack][0]} {{}}", who.id, layer.subject)
        offer = [{"say": {who.id: job.say("knack_offer", thing=subject)}}, {"narrate": f"({order.upper()})"}]
        job.draft.add("events", "offer", {"if": due | unless(SPENT), "do": offer})
        layer.spare.append((done._replace(commands=(*done.commands, order), waits=True, knack=True),))


def add_crew(job: HeistJob, alert: Alertness, insiders: Insiders) -> Crew:
    layout, who = job.layout, job.companion
    heavy = {"size": "small", "material": "metal", "long": True}
    iron = job.stow(job.article("iron"), [layout.rear], properties=heavy)
    job.draft[who.id].update(
        attitude=3,
        presence=[
            {"if": unless({"behaviour": {who.id: "follow"}}), "text": who.part.presence},
            *(job.say("with_you", **who.slots) for _ in range(6)),
        ],
        gossips=False,
        remarks={kind: job.aside("companion_remarks") for kind in ("deceit", "threat", "bribery", "theft", "damage")},
        obeys=[{"verb": ["attack", "steal"], "will": "never", "says": who.part.balks}, {"will": "always"}],
    )
    return Crew(job, alert, insiders, iron)
