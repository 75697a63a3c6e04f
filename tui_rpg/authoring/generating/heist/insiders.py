"""The residents: each can be won over in two ways, and will then see to some of the defences."""

from dataclasses import dataclass, field
from itertools import cycle

from tui_rpg.authoring.generating.acquaintance import follow_up, tell_standing
from tui_rpg.authoring.generating.cast import CastMember, grant, topic
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.heist.errands import Answer, Legwork
from tui_rpg.authoring.generating.heist.job import HeistJob, Layer, flag, tally, unless
from tui_rpg.authoring.generating.parts import Resident

PRICE = 6


@dataclass
class Insider:
    who: CastMember[Resident]
    turning: str
    """The event of their being won over."""
    hold: str
    """`secret` or `grudge`."""
    approaches: list[Answer] = field(default_factory=list)
    leads: list[str] = field(default_factory=list)
    """Facts, one for each approach."""
    items: list[str] = field(default_factory=list)

    @property
    def turned(self) -> Data:
        return flag(f"{self.who.id}_won")

    @property
    def leaned_on(self) -> Data:
        return flag(f"{self.who.id}_cowed")


class Insiders:
    def __init__(self, job: HeistJob, wrong: str) -> None:
        """`wrong` is the fact of why the master deserves it."""
        self._job = job
        holds = cycle(job.draft.rng.sample(("secret", "grudge"), 2))
        self.all = [_insider(job, who, next(holds), wrong) for who in job.residents]
        self._next = cycle(job.draft.rng.sample(self.all, len(self.all)))
        self.helper: dict[str, Insider] = {}
        """By the subject of the layer that they can see to."""

    def enlist(self, layer: Layer, says: str, effects: list[Data], done: Legwork) -> Insider:
        """Makes someone the social answer to a layer. `done` says what their help opens."""
        job, insider = self._job, next(self._next)
        who, subject = insider.who, job.the(layer.subject)
        self.helper[layer.subject] = insider
        self.serve(insider, layer, says, [*effects, tally("talk")])
        topic(
            job.draft,
            who,
            [*job.words(layer.subject), *layer.words],
            job.voiced(who, job.aside("could_help", thing=subject), job.aside("why_should_i")),
            if_=unless(insider.turned),
            reveals=[lead := job.note("lead_insider", [who.id], name=who.name, thing=subject, at=job.where(who.id))],
        )
        offer = {
            "if": unless(layer.passed),
            "say": {who.id: f"{job.text(layer.fact)} {job.say('offers_help', thing=subject)}"},
            "rumor": layer.fact,
        }
        job.draft.extend(insider.turning, "do", offer)
        asked = job.asking(who.id, layer.subject, opens=done.opens)
        kindly, otherwise = ((*approach, asked) for approach in insider.approaches)
        # The social walkthrough leans on nobody.
        layer.answers["talk"], spare = (kindly, otherwise) if insider.hold == "secret" else (otherwise, kindly)
        layer.spare.append(spare)
        layer.leads["talk"] = lead
        layer.manner += f" {who.part.role}"
        return insider

    def serve(self, insider: Insider, layer: Layer, says: str, effects: list[Data], when: Data | None = None) -> None:
        job, subject = self._job, self._job.the(layer.subject)
        topic(
            job.draft,
            insider.who,
            [*job.words(layer.subject), *layer.words],
            says,
            label=job.label(layer.subject),
            asks=[
                f"Can you help me with {subject}?",
                f"Will you deal with {subject}?",
                f"How do I deal with {subject}?",
            ],
            if_={"all": [insider.turned, *([when] if when else [])]},
            do=effects,
        )


def _insider(job: HeistJob, who: CastMember[Resident], hold: str, wrong: str) -> Insider:
    draft, part, say = job.draft, who.part, job.say
    turning = draft.add("events", f"{who.id}_turns", {"do": [{"say": {who.id: say("pledge")}, "xp": 2}]})
    insider = Insider(who, turning, hold)
    draft[turning]["if"] = insider.turned
    win = {"set": {insider.turned["flag"]: True}}
    room = job.room_of(who.id)
    elsewhere = [each for each in job.layout.front if each != room]

    wanted = job.stow(part.want.item, elsewhere)
    grant(draft, who, part.want, wanted, win, lies=job.where(wanted))
    private = part.secret if hold == "secret" else part.grudge
    fact = draft.fact("note", private.fact, about=[who.id], aliases=[hold])
    proof = job.stow(private.proof, elsewhere, reveals=[fact])
    owned: list[Data] = [{"learn": fact}, {"say": {who.id: private.admits}}, win]
    if hold == "secret":
        owned.append({"set": {insider.leaned_on["flag"]: True}})
        raised = {"on": ["threaten", "accuse", "confront"], "if": {"knows": fact} | unless(insider.leaned_on)}
        draft.extend(who.id, "rules", raised | {"do": owned})
    draft.extend(who.id, "rules", {"on": ["show", "give"], "target": proof, "do": owned})
    about = [hold, private.proof.name, *private.proof.aliases]
    topic(draft, who, about, None, needs=[fact], label=f"the {private.proof.name}", do=owned, asks=[private.fact])
    draft.extend(who.id, "rules", {"on": "tell", "fact": fact, "do": owned})
    follow_up(draft, who, private, fact)
    tell_standing(draft, who)

    for item, verb, key in ((wanted, "give", "lead_want"), (proof, "show", f"lead_{hold}")):
        handed = Legwork(room, (job.command(f"{verb} {{}} to {{}}", item, who.id),))
        insider.approaches.append((job.fetch(item), handed))
        insider.leads.append(job.lead(key, item, [who.id], **who.slots, thing=job.the(item)))
        insider.items.append(item)

    waverer = unless(insider.turned)
    cause = {"if": {"knows": wrong}, "add": 1, "why": "a just cause"}
    draft[who.id]["stakes"] = [
        {"on": "bribe", "if": waverer, "price": PRICE, "difficulty": 9, "won": {"do": win}},
        {"on": ["plead", "promise"], "if": waverer, "difficulty": 12, "odds": [cause], "won": {"do": win}},
    ]
    return insider
