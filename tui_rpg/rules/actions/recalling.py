"""Asking the game what the character knows. These are the side panels, in words."""

from collections.abc import Iterator

from tui_rpg.english import capital, series, words
from tui_rpg.perception import recall, serializer
from tui_rpg.perception.dossier import Dossier, dossiers
from tui_rpg.perception.journal import Grouping, groups, provenance, search, search_people
from tui_rpg.perception.views import JournalEntry, MapExit
from tui_rpg.rules import describe
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Turn

GROUP = "The game"
_GROUPINGS: dict[tuple[str, ...], Grouping] = {
    ("by", "quest"): "quest",
    ("by", "quests"): "quest",
    ("by", "person"): "person",
    ("by", "people"): "person",
}


def _wanted(action: Action) -> str:
    return " ".join(word for word in words(action.text) if word != "please")


def _noted(entry: JournalEntry) -> str:
    standing = "Not true: " if entry.disproved else "Only heard: " if entry.visibility == "rumored" else ""
    return f"- {standing}{entry.text} ({provenance(entry)})"


@verb(
    "journal",
    "check|consult|review|read|look_at|go_over|go_through|look_through|look_over my notes",
    "journal|j|notes|notebook|facts|clues",
    "journal about|for|on? TEXT",
    "search my journal|notes|notebook for|about TEXT",
    help="journal, journal by person, journal WORDS: what you know, and what you only heard",
    group=GROUP,
    meta=True,
    roles=("naming",),
    questions=(
        "what do i know",
        "what have i learned|learnt",
    ),
)
def journal(turn: Turn, action: Action) -> None:
    by = _GROUPINGS.get(words(wanted := _wanted(action)))
    every = groups(turn.state, by or "quest")
    found = search(every, "" if by else wanted)
    lines = [line for group in found for line in (f"{group.title}:", *map(_noted, group.entries))]
    nothing = "Nothing in your journal has those words." if every else "Your journal is empty so far."
    turn.say("\n".join(lines) or nothing, "system")


@verb(
    "quests",
    "quests|quest|goals|goal|objectives|tasks",
    help="quests: what you are trying to do",
    group=GROUP,
    meta=True,
    questions=(
        "what am i supposed|meant to do|be_doing",
        "what is|are my quest|quests|goal|goals|task|tasks|job",
    ),
)
def quests(turn: Turn, action: Action) -> None:
    lines = []
    for quest in recall.quests(turn.state):
        under_way = quest.status in ("offered", "active")
        lines.append(f"{quest.title} ({quest.status}){f': {quest.summary}' if quest.summary and under_way else ''}")
        lines += [f"- {'Done' if done else 'To do'}: {text}" for text, done in quest.objectives]
    turn.say("\n".join(lines) or "You have no quests.", "system")


@verb("map", "map|m|places", help="map: where you have been", group=GROUP, meta=True)
def map_(turn: Turn, action: Action) -> None:
    rooms = recall.atlas(turn.state)
    names = {room.id: room.name for room in rooms}

    def way(exit: MapExit) -> str:
        door = " (locked)" if exit.door == "locked" else ""
        beyond = series((names[room] for room in exit.ends or (exit.to,) if room in names and room), "or")
        return f"{exit.direction} {f'to {beyond}' if beyond else 'untried'}{door}"

    lines = [
        f"{capital(room.name)}{' (you are here)' if room.here else ''}: "
        f"{', '.join(map(way, room.exits)) or 'no known exits'}."
        for room in sorted(rooms, key=lambda room: not room.here)
    ]
    turn.say("\n".join(lines), "system")


@verb(
    "exits",
    "exits|directions|ways",
    help="exits: the ways out",
    group=GROUP,
    meta=True,
    questions=(
        "where can i go",
        "which way|ways can i go",
        "what|where are the exits",
        "what exits are there",
    ),
)
def exits(turn: Turn, action: Action) -> None:
    turn.say(describe.exits(serializer.view(turn.state)) or "You know of no way out.", "system")


@verb("here", "here|things|objects", help="here: who and what is around you", group=GROUP, meta=True)
def here(turn: Turn, action: Action) -> None:
    view = serializer.view(turn.state)
    around = [each.a for each in view.entities if not each.carried and each.kind not in ("detail", "lock")]
    turn.say(f"Here: {series(around)}." if around else "You are aware of nothing here.", "system")


@verb(
    "status",
    "status|stats|score|health|money|level|character|diagnose",
    help="status: health, money, stats and clocks",
    group=GROUP,
    meta=True,
    questions=(
        "who am i",
        "how am i doing?",
        "am i hurt|injured|wounded",
        "what is my health|score|level",
        "how long|much_time|much_longer|much_money do|have i have|got left|on_me?",
        "how much time is left",
    ),
)
def status(turn: Turn, action: Action) -> None:
    now = recall.status(turn.state)
    origin = ", ".join(filter(None, (now.race, now.profession)))
    level = "" if "levels" in now.hidden else f", level {now.level}, {now.xp} of {now.next_level} experience"
    health = "" if "health" in now.hidden else f"Health {now.health} of {now.max_health}."
    times = dict(now.times)
    lines = [
        f"{now.name}{f' ({origin})' if origin else ''}{level}.",
        (health + (f" You have {now.money}." if now.money else "")).strip(),
        capital(", ".join(f"{name} {value:+d}" for name, value in now.stats)) + "." if now.stats else "",
        *([f"Points to spend with train: {now.points}."] if now.points else []),
        *(f"{capital(name)}: {times.get(name, f'{value} of {length}')}." for name, value, length in now.clocks),
    ]
    turn.say("\n".join(filter(None, lines)), "system")


@verb(
    "people",
    "people|reputation|opinions|dossier|dossiers",
    "dossier about|for|on? TEXT",
    help="people, dossier NAME: what you have on each, and what they think of you",
    group=GROUP,
    meta=True,
    roles=("naming",),
)
def people(turn: Turn, action: Action) -> None:
    every = dossiers(turn.state)
    pages = ["\n".join(_dossier(person)) for person in search_people(every, _wanted(action))]
    nothing = "You have nothing on anyone by those words." if every else "You have met nobody yet."
    turn.say("\n".join(pages) or nothing, "system")


def _dossier(person: Dossier) -> Iterator[str]:
    standing = "; ".join(filter(None, ("dead" if person.dead else person.attitude, person.whereabouts)))
    yield f"{capital(person.name)}: {standing or 'met'}."
    if person.looks:
        yield f"- Looks: {person.looks}"
    for title, entries in person.sections.items():
        for entry in entries:
            source = f"turn {entry.turn}" if title == "Claims" and entry.turn else provenance(entry)
            yield f"- {title}: {entry.text} ({'not true; ' * entry.disproved}{source})"
    for clash in person.clashes:
        against = " ".join(f"{entry.text} ({provenance(entry)})" for entry in clash.against)
        put = {True: " You have put this to them.", False: " You have not put this to them.", None: ""}
        yield f"- Clash: {clash.claim.text} But: {against}{put[clash.confronted]}"
