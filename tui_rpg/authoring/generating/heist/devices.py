"""The alarms and the locked door that stand on the way to the strongroom."""

from tui_rpg.authoring.generating.chart import link
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.handling import near_enough
from tui_rpg.authoring.generating.heist.crew import Crew
from tui_rpg.authoring.generating.heist.errands import Legwork
from tui_rpg.authoring.generating.heist.job import HeistJob, Layer, flag, tally, unless
from tui_rpg.authoring.generating.parts import Alarm

TRIPPED = 3
BLOWS = ["force", "attack", "break"]
DISARM = {"words": ["disable", "deactivate", "defuse", "foil", "silence", "neutralise"], "past": "tampered with"}


def _layer(job: HeistJob, thing: str, key: str, room: str, beyond: str, words: list[str]) -> Layer:
    slots = {"thing": job.the(thing), "at": job.layout.house.rooms[room].at, "way": job.draft.chart.way(room, beyond)}
    job.barred.append(link(room, beyond))
    goal = job.say("device_goal", thing=job.the(thing))
    return Layer(thing, job.note(key, [thing], **slots), goal, {"visited": room}, {"visited": beyond}, words)


def add_alarm(crew: Crew, room: str, beyond: str) -> Layer:
    """Whoever walks into it is warned once, and may then set it off."""
    job, draft, noise = crew.job, crew.job.draft, crew.alert.noise
    part = draft.stock.one(draft.kit.alarms)
    alarm = draft.thing(part, room)
    layer = _layer(job, alarm, "alarm", room, beyond, ["alarm"])
    named, way = {"thing": job.the(alarm)}, draft.chart.way(room, beyond)
    dead, done = flag(f"{alarm}_dead"), Legwork(room, opens=(link(room, beyond),))
    layer.passed = dead
    job.alarms[alarm] = part.description
    live, kill = unless(dead), {"set": {dead["flag"]: True}}
    improvised = {"to": near_enough(part.yields), "if": live, "difficulty": 8, "narrate": part.improvised}
    smashed = [kill, tally("force"), *noise(1, room)]
    draft[alarm].update(
        aliases=[*part.aliases, "alarm"],
        reveals=[layer.fact],
        presence=[{"if": dead, "text": job.aside("alarm_dead", **named)}, part.presence],
        description=[{"if": dead, "text": job.aside("alarm_dead", **named)}, part.description],
        yields=[improvised | {"do": [kill, tally("stealth")]}],
        rules=[{"on": BLOWS, "with": crew.iron, "if": live, "narrate": job.aside("smashed", **named), "do": smashed}],
    )
    going = {"on": "go", "target": way, "by": "player", "when": "before", "if": live}
    draft.extend(
        room,
        "rules",
        going | {"id": "warned", "once": True, "refuse": job.aside("alarm_warning", **named, way=way)},
        going | {"id": "tripped", "narrate": part.trips, "do": [kill, tally("force"), *noise(TRIPPED, room)]},
    )
    draft.rng.choice((_by_control, _by_foil))(job, layer, part, dead, done)
    draft.extend(
        alarm, "rules", {"on": ["disarm", "extinguish"], "if": live, "refuse": job.aside("alarm_how", **named)}
    )
    draft.section("verbs")["disarm"] = DISARM | {"reply": "There is nothing about {target} that needs it."}
    crew.insiders.enlist(layer, job.say("disarms", **named), [kill], done)
    smash = job.command("smash {} with {}", alarm, crew.iron)
    crew.by_force(layer, "lead_smash", done._replace(commands=(smash,), noise=1))
    crew.by_knack(layer, ("agility",), live, [kill], done)
    return layer


def _by_control(job: HeistJob, layer: Layer, part: Alarm, dead: Data, done: Legwork) -> None:
    room = job.roomiest([each for each in job.layout.before(done.room) if each != done.room])
    off = [{"narrate": part.off}, {"if": unless(dead), "then": tally("stealth")}, {"set": {dead["flag"]: True}}]
    control = job.draft.thing(part.control, room)
    once = {"if": unless({"state": {control: "off"}}), "blocked": job.say("leave_off")}
    job.draft[control]["switch"] = {"starts": "on", "off": off} | once
    layer.answers["stealth"] = (Legwork(room, (job.command("switch off {}", control),), done.opens),)
    slots = {"thing": job.the(layer.subject), "control": job.the(control), "at": job.where(control)}
    layer.leads["stealth"] = job.note("lead_control", [layer.subject, control], **slots)
    layer.manner += part.control.name


def _by_foil(job: HeistJob, layer: Layer, part: Alarm, dead: Data, done: Legwork) -> None:
    alarm = layer.subject
    foil = job.stow(part.foil, [each for each in job.layout.before(done.room) if each != done.room])
    effects = [{"set": {dead["flag"]: True}, "remove": foil}, tally("stealth")]
    used = {"if": {"here": alarm, "has": foil} | unless(dead), "narrate": part.foil.used, "do": effects}
    job.draft.extend(
        alarm,
        "rules",
        used | {"on": ["disarm", "cover", "cut", "tie", "rub"], "with": foil},
        used | {"on": ["put", "give", "throw", "show", "tie", "pour"], "target": foil},
    )
    job.draft.extend(foil, "rules", used | {"on": "use"})
    layer.answers["stealth"] = (job.fetch(foil), done._replace(commands=(job.command("use {} on {}", foil, alarm),)))
    layer.leads["stealth"] = job.lead("lead_foil", foil, [alarm], thing=job.the(alarm), tool=job.the(foil))
    layer.manner += part.foil.name


def add_door(crew: Crew, room: str, beyond: str) -> Layer:
    job, draft, noise = crew.job, crew.job.draft, crew.alert.noise
    part = draft.stock.one(draft.kit.doors)
    door = draft.thing(part, None, kind="door", locked=True)
    draft.chart.exit(room, beyond)["door"] = draft.chart.exit(beyond, room)["door"] = door
    layer = _layer(job, door, "door", room, beyond, ["door", "lock", "key"])
    named, locked = {"thing": job.the(door)}, {"locked": door}
    layer.passed = unless(locked)
    done = Legwork(room, opens=(link(room, beyond),))
    if draft.rng.random() < 0.5:
        key = job.stow(part.key, [each for each in job.layout.before(room) if each != room])
        got = job.fetch(key)
        layer.leads["stealth"] = job.lead("lead_key", key, [door], **named, tool=job.the(key))
    else:
        key = draft.thing(part.key, job.master.id, shown=True, keep=True)
        fumbled = [{"narrate": job.say("fumbled")}, *noise(1)]
        lifted = [{"narrate": job.say("lifted", tool=job.the(key)), "give": key}]
        lift = {"check": {"stat": "stealth", "difficulty": 9, "cost": fumbled, "success": lifted}}
        draft[key]["rules"] = [{"on": "take", "if": {"located": {key: job.master.id}}, "do": lift}]
        got = Legwork(job.room_of(job.master.id), (job.command("steal {}", key),))
        slots = {"tool": job.the(key), "at": job.where(job.master.id)}
        layer.leads["stealth"] = job.note("lead_pocket", [door, key], **named, **slots)
        job.overtake(layer.leads["stealth"], key, "lead_pocket")
        layer.manner += "pocket"
    burst = [tally("force"), *noise(1, room)]
    forced = {"if": locked, "narrate": job.say("door_forced", **named), "do": [{"open": door}, *burst]}
    draft[door].update(
        key=key,
        reveals=[layer.fact],
        yields=[
            {"to": "force", "if": locked, "tool": "heavy", "difficulty": 10, "do": [tally("force"), *noise(2, room)]}
        ],
        rules=[forced | {"on": BLOWS, "with": crew.iron}],
    )
    draft.extend(crew.iron, "rules", forced | {"on": ["open", "unlock"], "target": door})
    draft.add("events", "keyed", {"if": {"has": key, "visited": beyond}, "do": tally("stealth")})
    layer.answers["stealth"] = (got, done._replace(commands=(job.command("unlock {} with {}", door, key),)))
    crew.insiders.enlist(layer, job.aside("unlocks", **named), [{"unlock": door}], done)
    force = job.command("force {} with {}", door, crew.iron)
    crew.by_force(layer, "lead_smash", done._replace(commands=(force,), noise=1))
    crew.by_knack(layer, ("locks",), locked, [{"open": door}], done)
    return layer
