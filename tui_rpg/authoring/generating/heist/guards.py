"""Guards at their posts, and the one who walks a round."""

from collections.abc import Sequence

from tui_rpg.authoring.generating.cast import CastMember, cast, grant, topic
from tui_rpg.authoring.generating.chart import Link, link
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.handling import WORKING
from tui_rpg.authoring.generating.heist.alertness import rewind
from tui_rpg.authoring.generating.heist.crew import Crew
from tui_rpg.authoring.generating.heist.errands import Legwork
from tui_rpg.authoring.generating.heist.job import HeistJob, Layer, flag, tally, unless
from tui_rpg.authoring.generating.parts import Guard

PRICE = 5
Sentry = CastMember[Guard]
_UNPASSABLE = 20
_LURED = 5
"""Ticks that a diversion keeps a guard, besides the walk to it."""
_SHIFT, _BREAK = 16, 6
_DWELL = 3
_GRACE = 3
"""Ticks between the patrol's challenge and the hand on the collar."""


def post_guard(job: HeistJob, room: str) -> Sentry:
    looks_away = {"to": ["distraction", "pretence", "performance"], "difficulty": 11}
    who = cast(job.draft, job.draft.stock.one(job.draft.kit.guards), room, alertness=_UNPASSABLE, yields=looks_away)
    job.guards.append(who)
    return who


def floored(who: Sentry) -> Data:
    return {"behaviour": {who.id: "asleep"}}


def squared(who: Sentry) -> Data:
    """They are on the player's side for the night."""
    return flag(f"{who.id}_won")


def square(who: Sentry) -> Data:
    return {"set": {squared(who)["flag"]: True}}


def sentry_layer(
    job: HeistJob, who: Sentry, key: str, met: Data, passed: Data, words: list[str], **slots: str
) -> Layer:
    fact = job.note(key, [who.id], **who.slots, **slots)
    return Layer(who.id, fact, job.say(f"{key}_goal", **who.slots), met, passed, words)


def make_fallible(crew: Crew, who: Sentry, room: str) -> None:
    """They can be knocked down, bought or frightened. The noise is heard at the room, if one is given."""
    job, noise = crew.job, crew.alert.noise
    entry = job.draft[who.id]
    down = [{"narrate": job.aside("floored", **who.slots)}, floored(who), tally("force"), *noise(1, room)]
    bruised = {"narrate": job.aside("bruised", **who.slots), "health": -1}
    repulsed = [{"narrate": job.aside("repulsed", **who.slots), "say": {who.id: who.part.alarm}}, *noise(2, room)]
    job.draft.extend(
        who.id,
        "rules",
        {"on": ["attack", "wake"], "if": floored(who), "refuse": job.aside("let_lie", **who.slots)},
        {"on": "attack", "with": crew.iron, "do": {"check": {"stat": "might", "cost": bruised, "success": down}}},
        {"on": "attack", "do": {"check": {"stat": "might", "difficulty": 12, "success": down, "failure": repulsed}}},
    )
    entry["presence"] = [{"if": floored(who), "text": job.aside("lies_bound", **who.slots)}, entry["presence"]]
    entry["states"] = {"asleep": {"description": job.aside("lies_bound", **who.slots)}}
    nerves = [{"if": crew.alert.uneasy, "add": -2, "why": "the house is uneasy"}]
    armed = [{"if": {"has": crew.iron}, "why": job.the(crew.iron)}]
    bought = {"says": who.part.fooled, "do": [square(who), tally("talk")]}
    cowed = {"do": [square(who), tally("force"), *noise(1)]}
    firm = unless(squared(who))
    entry["stakes"] = [
        {"on": "bribe", "if": firm, "price": PRICE, "odds": nerves, "won": bought, "lost": {"do": noise(1)}},
        {"on": "threaten", "if": firm, "difficulty": 12, "odds": armed, "won": cowed, "lost": {"do": noise(2)}},
    ]


def make_gullible(crew: Crew, who: Sentry, purpose: str, when: Data | None = None) -> Data:
    """A bluff may work while `when` holds. Returns the condition that one has, which lasts until a capture."""
    job, fooled = crew.job, flag(f"{who.id}_{purpose}")
    odds = [
        {"if": crew.alert.uneasy, "add": -2, "why": "the house is uneasy"},
        {"if": {"any": [each.turned for each in crew.insiders.all]}, "why": "a name to drop"},
    ]
    stake = {
        "id": purpose,
        "on": ["bluff", "plead"],
        "if": unless(fooled, squared(who)) | (when or {}),
        "difficulty": 11,
        "odds": odds,
        "won": {"says": who.part.fooled, "do": [{"set": {fooled["flag"]: True}}, tally("talk")]},
        "lost": {"says": who.part.challenge, "do": crew.alert.noise(1)},
    }
    job.draft.extend(who.id, "stakes", stake)
    job.forfeits.append({"set": {fooled["flag"]: False}})
    return fooled


def bar(job: HeistJob, who: Sentry, room: str, beyond: str, key: str, *passes: Data) -> None:
    """They stop the player going from one room to the other, unless they are squared or one of `passes` holds."""
    blocked = f"{job.say(key, **who.slots)} “{who.part.challenge}” {job.aside('no_creeping', **who.slots)}"
    job.draft.chart.exit(room, beyond).update({"guard": who.id, "if": {"any": [squared(who), *passes]}})
    job.draft.chart.exit(room, beyond)["blocked"] = blocked


def familiar(crew: Crew, who: Sentry, beyond: str) -> Data:
    """Whoever has been beyond a guard is taken to belong there, until the house is roused."""
    job, known = crew.job, flag(f"{who.id}_familiar")
    seen = {"if": {"at": beyond} | unless(known), "every": 1, "do": {"set": {known["flag"]: True}}}
    job.draft.add("events", "familiar", seen)
    job.forfeits.append({"set": {known["flag"]: False}})
    return known | unless(crew.alert.roused)


def name_terms(job: HeistJob, who: Sentry, says: str) -> None:
    """What would get the player by. A guard who has two answers gives the first."""
    if any(each.get("id") == "terms" for each in job.draft[who.id].get("topics", ())):
        return
    asks = ["What would it take to let me through?", "What would I need to get past you?", "Who is allowed through?"]
    asks += ["Why can't I go through?", "What are your orders?", "What would it take for you to let us in?"]
    won = {"if": squared(who), "text": job.aside("terms_met")}
    topic(job.draft, who, ["terms", "orders", "permission"], [won, says], id="terms", asks=asks)
    coins = job.draft.kit.currency.get("many", "coins")
    asks = ["Would money persuade you?", "Can you be bribed?", f"Would ten {coins} persuade you to look the other way?"]
    asks += [
        "How much would it cost to get by?",
        f"Could a few {coins} change your mind?",
        "Could a few coins change your mind?",
    ]
    price = [won, job.aside("terms_money", price=str(PRICE))]
    topic(job.draft, who, ["bribe", "money", "price", "persuade", coins], price, asks=asks)


def by_blow(crew: Crew, layer: Layer, who: Sentry, done: Legwork) -> None:
    """The forceful answer."""
    job = crew.job
    blow = job.command("hit {} with {}", who.id, crew.iron)
    crew.by_force(layer, "lead_blow", done._replace(commands=(*done.commands, blow), noise=1))


def by_companion(crew: Crew, layer: Layer, who: Sentry, done: Legwork, due: Data | None = None) -> None:
    effect = square(who) if crew.job.companion.part.knack == "charm" else floored(who)
    due = unless(squared(who), floored(who)) | (due or {})
    crew.by_knack(layer, ("charm", "strength"), due, [effect], done)


def by_favour(crew: Crew, layer: Layer, who: Sentry, done: Legwork, rooms: Sequence[str]) -> None:
    """The social answer: what they have lost is in one of the rooms."""
    job, want = crew.job, who.part.want
    item = job.stow(want.item, [room for room in rooms if room != done.room])
    grant(
        job.draft,
        who,
        want,
        item,
        {"say": {who.id: job.say("owes_you")}},
        square(who),
        tally("talk"),
        lies=job.where(item),
    )
    name_terms(job, who, f"{job.aside('terms_favour')} {want.asks}")
    given = done._replace(commands=(*done.commands, job.command("give {} to {}", item, who.id)))
    layer.answers["talk"] = (job.fetch(item), given)
    layer.leads["talk"] = job.lead("lead_favour", item, [who.id], **who.slots, thing=job.the(item))
    layer.manner += " favour"


def by_goodwill(crew: Crew, layer: Layer, who: Sentry, done: Legwork, rooms: Sequence[str]) -> None:
    """The social answer is either a favour, or an insider's word."""
    if crew.job.draft.rng.random() < 0.5:
        by_favour(crew, layer, who, done, rooms)
    else:
        insider = crew.insiders.enlist(layer, crew.job.aside("vouches", **who.slots), [square(who)], done)
        name_terms(crew.job, who, crew.job.aside("terms_word", **insider.who.slots))


def by_diversion(crew: Crew, layer: Layer, who: Sentry, done: Legwork, beyond: str, rooms: Sequence[str]) -> None:
    """The stealthy answer: a noise in one of the rooms draws them off for a while. It works any number of times."""
    job, draft = crew.job, crew.job.draft
    paths = draft.chart.paths(done.room, job.barred[:1])
    near = [room for room in rooms if room != done.room and len(paths[room]) <= 2]
    room = job.roomiest(near or [each for each in rooms if each != done.room])
    part = draft.stock.one(draft.kit.diversions)
    away = {"name": "Diversion", "length": len(paths[room]) + _LURED, "visible": False}
    clock = draft.add("clocks", "diversion", away | {"full": {"send": {who.id: done.room}}})
    lure = [
        {"narrate": job.aside("lured", **who.slots), "send": {who.id: room}},
        rewind(clock),
        {"start_clock": clock},
        tally("stealth"),
    ]
    on_duty = {"located": {who.id: done.room}} | unless(floored(who))
    rule = {"on": WORKING, "by": "any", "narrate": part.effect, "do": {"if": on_duty, "then": lure}}
    thing = draft.thing(part, room, rules=[rule])
    command = job.command(f"{'knock on' if part.verb == 'knock' else part.verb} {{}}", thing)
    layer.answers["stealth"] = (Legwork(room, (command,), done.opens, waits=True, dash=beyond),)
    slots = {"thing": job.the(thing), "at": job.where(thing), "verb": part.verb}
    layer.leads["stealth"] = job.note("lead_diversion", [who.id, thing], **who.slots, **slots)
    layer.manner += f" {part.name}"


def _by_relief(crew: Crew, layer: Layer, who: Sentry, done: Legwork, beyond: str, rooms: Sequence[str]) -> None:
    """The stealthy answer: they leave their post at set times."""
    job = crew.job
    haunt = job.draft.rng.choice([room for room in job.draft.chart.neighbours(done.room) if room in rooms])
    stops = [{"time": 0, "room": done.room}, {"time": _SHIFT - _BREAK, "room": haunt}]
    job.draft[who.id].update(schedule=stops, period=_SHIFT)
    waiting = (job.command("wait until {} leaves", who.id),)
    layer.answers["stealth"] = (done._replace(commands=waiting, waits=True, dash=beyond),)
    layer.leads["stealth"] = job.note("lead_relief", [who.id], **who.slots, to=job.the(haunt))
    layer.manner += " relief"


def add_post(crew: Crew, room: str, beyond: str) -> Layer:
    job = crew.job
    who, rooms, way = post_guard(job, room), job.layout.before(room), job.draft.chart.way(room, beyond)
    at = job.where(who.id)
    passed = {"any": [{"visited": beyond}, squared(who), floored(who)]}
    layer = sentry_layer(job, who, "post", {"visited": room}, passed, ["guard"], at=at, way=way)
    make_fallible(crew, who, room)
    bar(job, who, room, beyond, "bars", make_gullible(crew, who, "fooled"), familiar(crew, who, beyond))
    job.barred.append(link(room, beyond))
    done = Legwork(room, opens=(link(room, beyond),))
    if job.draft.rng.random() < 1 / 3:
        _by_relief(crew, layer, who, done, beyond, rooms)
        done = done._replace(commands=(job.command("wait until {} arrives", who.id),))
    else:
        by_diversion(crew, layer, who, done, beyond, rooms)
    by_goodwill(crew, layer, who, done, rooms)
    by_blow(crew, layer, who, done)
    by_companion(crew, layer, who, done)
    return layer


def add_patrol(crew: Crew) -> Layer:
    """Their round starts in the front of the house, where meeting them does no harm."""
    job, draft, who = crew.job, crew.job.draft, crew.job.patrol
    beat = job.layout.spine[:-1][: draft.rng.choice((3, 4))]
    stops = [*beat, *beat[-2:0:-1]]
    schedule = [{"time": _DWELL * (place + bool(place)), "room": room} for place, room in enumerate(stops)]
    draft[who.id].update(schedule=schedule, period=_DWELL * (len(stops) + 1), alertness=8)
    ends = {"first": job.the(beat[0]), "last": job.the(beat[-1])}
    passed = {"any": [{"visited": job.layout.strongroom}, squared(who), floored(who)]}
    layer = sentry_layer(job, who, "patrol", {"seen": who.id}, passed, ["patrol", "round", "rounds"], **ends)
    make_fallible(crew, who, "")

    part = draft.stock.one(draft.kit.disguises)
    donned = {"on": "wear", "when": "after", "once": True, "narrate": job.say("donned", role=part.passes_as)}
    disguise = job.stow(part, job.layout.front, wearable=True, disguise=True, rules=[donned | {"do": tally("stealth")}])
    blown = {"if": {"wearing": disguise}, "narrate": job.say("blown", thing=job.the(disguise)), "set": {"blown": True}}
    job.forfeits.append(blown)
    passing = {"wearing": disguise} | unless(flag("blown"), crew.alert.roused)
    _challenges(crew, beat, unless(passing, squared(who), make_gullible(crew, who, "fooled")))

    entrance: Link = link(*beat[:2])
    job.barred.append(entrance)
    dressed = job.fetch(disguise, job.command("wear {}", disguise))
    layer.answers["stealth"] = (dressed._replace(opens=(entrance,)),)
    slots = {"thing": job.the(disguise), "guise": part.passes_as}
    layer.leads["stealth"] = job.lead("lead_disguise", disguise, [who.id], **who.slots, **slots)
    _admire(job, disguise, part.passes_as)
    asks = ["When do you make your round?", "How often do you come by?", "Where does your round take you?"]
    topic(draft, who, ["round", "rounds", "patrol"], job.say("own_round", **ends), asks=asks)
    layer.spare.append((Legwork(beat[0], opens=(entrance,)),))  # by timing alone
    done = Legwork(beat[0], (job.command("wait until {} arrives", who.id),), (entrance,))
    by_goodwill(crew, layer, who, done, job.layout.front)
    by_blow(crew, layer, who, done)
    return layer


def _admire(job: HeistJob, disguise: str, guise: str) -> None:
    """What the companion and the company make of it."""
    draft, worn, slots = job.draft, {"wearing": disguise}, {"guise": guise, "thing": job.the(disguise)}
    says = [{"if": flag("blown"), "text": job.say("looks_blown", **slots)}, job.say("looks_disguised", **slots)]
    about, asks = [*job.words(disguise), "disguise"], ["How do I look?", "Will this fool anyone?", "Does it suit me?"]
    topic(draft, job.companion, about, says, asks=asks, if_=worn)
    topic(draft, job.companion, ["disguise"], job.say("looks_plain"), asks=asks, if_=unless(worn))
    for who in (job.master, *job.residents):
        taken = job.aside("taken_for", **slots)
        draft.extend(who.id, "greeting", {"also": True, "if": worn | unless(flag("blown")), "text": taken})
        topic(draft, who, about, taken, asks=asks, if_=worn)


def _challenges(crew: Crew, beat: list[str], unexplained: Data) -> None:
    """The patrol is heard coming, challenges whoever is found in the wing, and allows a moment for an answer."""
    job, draft, who = crew.job, crew.job.draft, crew.job.patrol
    wing, challenged = job.layout.wing, flag("challenged")
    found = {"all": [{"noticed": who.id, "at": wing}, unexplained]}
    resumed = {"if": unless(floored(who)), "behaviour": {who.id: "normal"}}
    seized = [{"say": {who.id: who.part.alarm}}, {"event": crew.alert.caught}]
    bolted = [{"narrate": job.say("bolted", **who.slots)}, *crew.alert.noise(1)]
    eluded = {"if": {"all": [unexplained, unless(floored(who))]}, "then": bolted}
    grace = draft.add("clocks", "challenge", {"name": "Challenge", "length": _GRACE, "visible": False})
    draft[grace]["full"] = [resumed, {"if": found, "then": seized, "else": eluded}, {"set": {"challenged": False}}]
    last_moment = {"if": found, "narrate": job.say("last_moment", **who.slots)}
    draft[grace]["marks"] = {_GRACE - 1: last_moment}
    halt = [
        {"say": {who.id: who.part.challenge}, "set": {"challenged": True}},
        {"narrate": job.say("challenged", **who.slots), "move": {who.id: "player"}, "behaviour": {who.id: "stay"}},
        rewind(grace),
        {"start_clock": grace},
        *crew.alert.noise(1),
    ]
    draft.add("events", "challenged", {"if": found | unless(challenged), "every": 1, "do": halt})
    steps = job.say("footsteps")
    for room in beat:
        near = [each for each in draft.chart.neighbours(room) if each in (*wing, beat[0])]
        due = {"all": [{"located": {who.id: room}, "at": near}, unexplained, unless(floored(who))]}
        draft.add("events", "footsteps", {"if": due, "every": _DWELL, "do": {"sound": {"at": room, "heard": steps}}})
    draft.data["hints"].append({"if": challenged, "steps": [job.say("challenged_hint", **who.slots)]})
