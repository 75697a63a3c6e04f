"""The strongbox, its code, and what lies in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from tui_rpg.authoring.generating import entries
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.heist.crew import Crew
from tui_rpg.authoring.generating.heist.devices import BLOWS
from tui_rpg.authoring.generating.heist.errands import Answer, Legwork
from tui_rpg.authoring.generating.heist.insiders import Insider
from tui_rpg.authoring.generating.heist.job import HeistJob, Layer, flag, tally, unless
from tui_rpg.authoring.generating.parts import Strongbox

BROKEN = 2
"""The noise of breaking it open."""


@dataclass(frozen=True)
class Hoard:
    part: Strongbox
    box: str
    prize: str
    proof: str
    truth: str
    """The fact."""


@dataclass(frozen=True)
class Code:
    text: str
    fact: str
    papers: list[str]
    """Each has a piece of it."""
    pieces: list[str]


def add_hoard(job: HeistJob) -> Hoard:
    draft, story = job.draft, job.prize
    part = draft.stock.one(draft.kit.strongboxes)
    box = draft.thing(part, job.layout.strongroom, kind="container", locked=True, portable=False)
    truth = draft.fact("note", story.truth, aliases=["truth"])
    prize = draft.thing(story.item, box, keep=True, portable=True)
    beside = {"location": box, "keep": True, "portable": True, "reveals": [truth]}
    proof = draft.add("things", "enclosure", entries.item(story.proof) | beside)
    draft.slots.update(prize=job.the(prize), box=job.the(box), code=part.code)
    found = [{"if": unless({"has": proof}), "narrate": job.say("enclosed", thing=job.the(proof)), "give": proof}]
    draft.add("events", "taken", {"if": {"has": prize}, "do": [*found, {"xp": 3}]})
    held = {"any": [{"has": prize}, {"located": {prize: job.companion.id}}]}
    job.forfeits.append({"if": held, "narrate": job.say("prize_lost"), "move": {prize: box}})
    return Hoard(part, box, prize, proof, truth)


def deal_codes(job: HeistJob, hoard: Hoard) -> list[str]:
    """Two that differ."""
    rng, words = job.draft.rng, hoard.part.words
    if len(words) > 1:
        return [word.upper() for word in rng.sample(words, 2)]
    digits = "".join(rng.sample("123456789", 8))
    return [digits[:4], digits[4:]]


def scatter(job: HeistJob, text: str, count: int, rooms: Sequence[str], after: Data | None = None) -> Code:
    """Writes a code on papers, a piece on each, and hides them. None can be found until `after` holds."""
    draft = job.draft
    cuts = [len(text) * place // count for place in range(count + 1)]
    keys = ["whole"] if count == 1 else ["first", *["middle"] * (count - 2), "last"]
    papers, pieces = list[str](), list[str]()
    for key, (start, end) in zip(keys, pairwise(cuts), strict=True):
        pieces.append(piece := job.note(f"piece_{key}", piece=text[start:end]))
        unused = [room for room in rooms if room not in map(job.room_of, papers)]
        papers.append(paper := job.stow(job.article("scrap"), unused, text=job.text(piece), reveals=[piece]))
        draft[paper]["hidden"]["if"] = after
    fact = draft.fact("note", job.say("code_known", piece=text), deduced_from=pieces)
    return Code(text, fact, papers, pieces)


def typing(job: HeistJob, hoard: Hoard, code: Code) -> Legwork:
    return Legwork(job.layout.strongroom, (job.command(f"type {code.text.lower()} on {{}}", hoard.box),), waits=True)


def piecing(job: HeistJob, hoard: Hoard, code: Code) -> Answer:
    return *(job.fetch(paper, verb="read") for paper in code.papers), typing(job, hoard, code)


def add_lock(crew: Crew, hoard: Hoard, code: Code) -> tuple[Layer, Insider]:
    """Returns too the insider who knows the code."""
    job, draft, box, room = crew.job, crew.job.draft, hoard.box, crew.job.layout.strongroom
    words = [hoard.part.code, "code", "combination", "password", "strongbox", "safe"]
    fact = job.note("box", [box, hoard.prize])
    layer = Layer(box, fact, job.say("box_goal"), {"visited": room}, {"open": box}, words, manner=code.text)
    wrong = [{"narrate": job.say("wrong_code")}, *crew.alert.noise(1)]
    pieced = {"if": unless(flag("code_told")), "then": tally("stealth")}
    draft[box]["keypad"] = {"code": code.text.lower(), "guessable": True, "opens": box, "wrong": wrong, "do": pieced}
    prompt = {"if": {"locked": box}, "also": True, "text": job.say("box_prompt")}
    draft[box].update(description=[hoard.part.description, prompt], reveals=[fact])

    layer.answers["stealth"] = piecing(job, hoard, code)
    places = " and ".join(map(job.where, code.papers))
    layer.leads["stealth"] = job.note("lead_code" if len(code.papers) == 1 else "lead_pieces", [box], where=places)

    told = [{"rumor": code.fact, "set": {"code_told": True}}]
    insider = crew.insiders.enlist(layer, job.say("tells_code", piece=code.text), told, Legwork(room))
    layer.answers["talk"] += (typing(job, hoard, code),)
    layer.spare = [(*each, typing(job, hoard, code)) for each in layer.spare]

    paths = draft.chart.paths(room, job.barred[:1])
    far = sorted(job.layout.front, key=lambda each: -len(paths[each]))[:2]
    breaker = job.stow(hoard.part.breaker, far)
    burst = [{"open": box}, tally("force"), *crew.alert.noise(BROKEN, room)]
    broken = {"if": {"locked": box, "here": box}, "narrate": hoard.part.breaker.used, "do": burst}
    draft[box]["rules"] = [
        broken | {"on": [*BLOWS, "cut"], "with": breaker},
        broken | {"on": "put", "target": breaker},
        {"on": BLOWS, "if": {"locked": box}, "refuse": job.say("box_holds")},
    ]
    draft[breaker]["rules"] = [broken | {"on": ["open", "unlock"], "target": box}, broken | {"on": "use"}]
    blow = typing(job, hoard, code)._replace(commands=(job.command("use {} on {}", breaker, box),), noise=BROKEN)
    layer.answers["force"] = (job.fetch(breaker), blow)
    layer.leads["force"] = job.lead("lead_breaker", breaker, [box], tool=job.the(breaker))
    shown = {"narrate": job.say("box_holds_prize", thing=job.the(hoard.proof))}
    draft.add("events", "opened", {"if": {"open": box, "located": {hoard.prize: box}}, "do": shown})
    return layer, insider


def hear_code(job: HeistJob, hoard: Hoard) -> None:
    """Saying it does as well as typing it. Call it once the code is settled."""
    keypad = job.draft[hoard.box]["keypad"]
    said = {
        "on": ["say", "turn", "push"],
        "words": [keypad["code"]],
        "if": {"locked": hoard.box},
        "narrate": job.say("code_said"),
    }
    job.draft.extend(job.layout.strongroom, "rules", said | {"do": [{"open": hoard.box}, keypad["do"]]})
