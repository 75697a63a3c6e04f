"""What the character knows, set out for the side panels and the notebook. Links are lines to play."""

from collections.abc import Callable, Iterator, Sequence

from tui_rpg.english import capital
from tui_rpg.perception.views import EntityView, View
from tui_rpg.ui.game.records import REGARD, noted
from tui_rpg.ui.game.runner import PanelData
from tui_rpg.ui.widgets.typeset import BLANK, Line, Para, Span, heading, joined, para, typeset, width_of

Panel = Callable[[PanelData, bool], list[Para]]
"""Given True, it leaves nothing out."""
_QUEST_MARKS = {"offered": "◇", "active": "◆", "done": "✓", "failed": "✗"}
_WITH_YOU = "With you"
_IN_SIGHT = ("Carrying", "Here", _WITH_YOU, "Quests")
"""These share the height of a side panel, the first having first call on it. Others are scrolled to."""
_PAGE = "page:"
_LATEST_FACTS = 3
_METER = 10
_PLACE = 16
"""Columns of the top bar that are kept for the name of the room."""


def meter(value: int, full: int, ink: str) -> list[Span]:
    size = min(_METER, max(1, full))
    filled = max(0, min(size, -(-value * size // max(1, full))))
    return [Span("━" * filled, ink), Span("┄" * (size - filled), "rule"), Span(f"{value}/{full}".rjust(8))]


def _health_ink(knowledge: PanelData) -> str:
    share = knowledge.status.health / max(1, knowledge.status.max_health)
    return "good" if share > 0.6 else "warning" if share > 0.3 else "bad"


def top_bar(title: str, knowledge: PanelData, width: int) -> list[Line]:
    status = knowledge.status
    facts = [Span(f"♥ {status.health}/{status.max_health}", _health_ink(knowledge))]
    facts *= "health" not in status.hidden
    times = dict(status.times)
    facts += [Span(times.get(name, f"{name} {value}/{length}"), "warning") for name, value, length in status.clocks[:1]]
    facts += [Span(text, "muted") for text in (status.money, f"turn {knowledge.turn}") if text]
    while len(facts) > 1 and width_of(facts) + 5 * len(facts) > width - _PLACE:
        facts.pop()
    place = [Span(capital(knowledge.view.room.name), "heading"), Span(f"  {title}", "muted")]
    return typeset([Para(place, right=[Span("  "), *joined(facts, Span("  ·  ", "rule"))], clip=True)], width)


def _things(view: View, things: Sequence[EntityView], depth: int = 0) -> Iterator[Para]:
    for thing in things:
        states = (("lit", thing.lit), ("worn", thing.worn), ("open", thing.open), ("locked", thing.locked))
        notes = [word for word, true in (*states, ("for sale", thing.price is not None)) if true]
        name = Span(thing.name, "", f"examine {thing.name}")
        mark = Span("  " * min(depth, 4) + "· ", "muted")
        yield Para([name], mark, right=[Span(f" {', '.join(notes)}", "muted")] if notes else ())
        yield from _things(view, view.inside(thing.id), depth + 1)


def here(knowledge: PanelData, full: bool) -> list[Para]:
    view, paras = knowledge.view, []
    for person in view.people:
        note = person.state if person.state in ("asleep", "dead") else person.attitude or ""
        name = Span(capital(person.name), "speech", f"{'talk to' if person.attitude else 'examine'} {person.name}")
        paras.append(Para([name], Span("@ ", "speech"), right=[Span(f" {note}", REGARD.get(note, "muted"))]))
        paras += _things(view, view.inside(person.id), 1)
    paras += _things(view, view.inside(view.room.id))
    for exit in view.exits if full else ():
        beyond = Span(f"  {capital(exit.leads_to) if exit.leads_to else 'untried'}", "muted")
        paras.append(Para([Span(exit.id, "speech bold", f"go {exit.id}"), beyond], Span("→ ", "muted")))
    if full and (party := companions(knowledge, full)):
        paras += [BLANK, heading(_WITH_YOU), *party]
    return paras or [para("It is too dark to tell." if view.light == "dark" else "Nothing of note.", "muted")]


def companions(knowledge: PanelData, full: bool) -> list[Para]:
    return [
        Para(
            [Span(capital(each.name), "speech" if each.here else ""), Span(f"  {each.doing}", "muted")],
            Span("@ ", "speech" if each.here else "muted"),
        )
        for each in knowledge.status.companions
    ]


def carrying(knowledge: PanelData, full: bool) -> list[Para]:
    return list(_things(knowledge.view, knowledge.view.inventory)) or [para("Nothing.", "muted")]


def character(knowledge: PanelData, full: bool) -> list[Para]:
    status = knowledge.status
    origin = " · ".join(filter(None, (status.race, status.profession)))
    paras, times = [Para([Span(status.name, "bold"), Span(f"  {origin}", "muted")])], dict(status.times)
    if "health" not in status.hidden:
        paras.append(Para([Span("Health")], right=meter(status.health, status.max_health, _health_ink(knowledge))))
    for name, value, length in status.clocks:
        shown = [Span(times[name], "warning")] if name in times else meter(value, length, "warning")
        paras.append(Para([Span(capital(name))], right=shown))
    if "levels" not in status.hidden:
        experience = Span(f"{status.xp}/{status.next_level} experience", "muted")
        paras.append(Para([Span(f"Level {status.level}")], right=[experience]))
    if full:
        paras += [Para([Span("Money")], right=[Span(status.money)])] if status.money else []
        paras += [BLANK, *(Para([Span(capital(name))], right=[Span(f"{value:+}")]) for name, value in status.stats)]
    if status.points:
        stats = (Span(name, "speech", f"train {name}") for name, _ in status.stats)
        label = f"{status.points} point{'s' * (status.points > 1)} to train: "
        paras += [*[BLANK] * full, Para([Span(label, "good"), *joined(stats, Span(", ", "muted"))])]
    return paras


def quests(knowledge: PanelData, full: bool) -> list[Para]:
    paras: list[Para] = []
    for quest in knowledge.quests:
        over = quest.status in ("done", "failed")
        if over and not full:
            continue
        mark = Span(f"{_QUEST_MARKS[quest.status]} ", "muted" if over else "primary")
        note = [Span(f" {quest.status}", "muted")] if quest.status != "active" else []
        paras += [BLANK] if full and paras else []
        paras.append(Para([Span(quest.title, "muted" if over else "bold")], mark, right=note))
        paras += [para(quest.summary, "muted", Span("  "))] if full and quest.summary else []
        for text, done in (each for each in quest.objectives if full or not each[1]):
            paras.append(para(text, "muted" if done else "", Span("  ✓ ", "good") if done else Span("  ○ ", "muted")))
    return paras or [para("Nothing to do just now.", "muted")] * full


def journal(knowledge: PanelData, full: bool) -> list[Para]:
    """The latest few. The notebook has a page of its own for the whole."""
    return [noted(entry) for entry in knowledge.journal[::-1][:_LATEST_FACTS]]


def people(knowledge: PanelData, full: bool) -> list[Para]:
    """Those who have feelings about the player, or something to answer for."""
    paras = []
    for each in knowledge.dossiers:
        notes = [Span(" clash", "warning bold")] * any(clash.confronted is False for clash in each.clashes)
        if each.attitude and each.attitude != "neutral":
            notes.append(Span(f" {each.attitude}", REGARD.get(each.attitude, "good")))
        if notes:
            paras.append(Para([Span(capital(each.name), "", f"{_PAGE}People")], right=notes))
    return paras


PANELS: dict[str, Panel] = {
    "Here": here,
    "Carrying": carrying,
    "Quests": quests,
    "Journal": journal,
    "People": people,
    "You": character,
}


def linked_page(link: str) -> str | None:
    """The page of the notebook that a link opens, if it is no line to play."""
    return link.removeprefix(_PAGE) if link.startswith(_PAGE) else None


def column(knowledge: PanelData, names: Sequence[str], height: int, width: int) -> list[Line]:
    """Several panels in brief, one under another. Those with nothing to say are left out."""
    paras = {_WITH_YOU: companions(knowledge, False)} if "Here" in names else {}
    paras = {name: body for name, body in (paras | {n: PANELS[n](knowledge, False) for n in names}).items() if body}
    bodies = {name: typeset(body, width) for name, body in paras.items()}
    shared = [name for name in _IN_SIGHT if name in bodies]
    airy = sum(len(bodies[name]) + 2 for name in shared) <= height
    room = height - len(shared) * (1 + airy)
    for name in ("Here", "Carrying"):
        if name in shared and sum(len(bodies[each]) for each in shared) > room:
            bodies[name] = typeset(_run_on(paras[name]), width)
    rows = dict.fromkeys(shared, 1)
    while wanting := [name for name in shared if rows[name] < len(bodies[name])][: max(0, room - sum(rows.values()))]:
        rows |= {name: rows[name] + 1 for name in wanting}
    lines: list[Line] = []
    for name, body in bodies.items():
        shown, page = body[: rows.get(name)], _PAGE + (name if name in PANELS else "Here")
        more = [Span(" more: F3", "primary", page)] * (len(shown) < len(body))
        lines += [*typeset([*[BLANK] * (airy or name not in shared), heading(name, right=more)], width), *shown]
    return lines


def _run_on(paras: Sequence[Para]) -> list[Para]:
    """A list of names, as one paragraph."""
    return [Para(joined((each.spans[0] for each in paras), Span(" · ", "muted")))]
