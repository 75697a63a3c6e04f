"""What the character knows, set out for the side panels and the notebook. Links are lines to play."""

from collections.abc import Callable, Iterator, Sequence

from tui_rpg.english import capital
from tui_rpg.perception.views import EntityView, View
from tui_rpg.ui.game.runner import PanelData
from tui_rpg.ui.widgets.typeset import BLANK, Line, Para, Span, heading, joined, para, typeset, width_of

Panel = Callable[[PanelData, bool], list[Para]]
"""Given True, it leaves nothing out."""
_REGARD = {"hostile": "bad", "cold": "warning", "wary": "warning", "neutral": "muted"}
_QUEST_MARKS = {"offered": "◇", "active": "◆", "done": "✓", "failed": "✗"}
_WITH_YOU = "With you"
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
        paras.append(Para([name], Span("@ ", "speech"), right=[Span(f" {note}", _REGARD.get(note, "muted"))]))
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
    origin = " ".join(filter(None, (status.race, status.profession)))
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
        for text, done in quest.objectives:
            paras.append(para(text, "muted" if done else "", Span("  ✓ ", "good") if done else Span("  ○ ", "muted")))
    return paras or [para("Nothing to do just now.", "muted")] * full


def journal(knowledge: PanelData, full: bool) -> list[Para]:
    """Newest first."""
    paras = []
    for entry in knowledge.journal[::-1][: None if full else _LATEST_FACTS]:
        rumour = entry.visibility == "rumored"
        mark = Span("✗ ", "warning") if entry.disproved else Span("? ", "omen") if rumour else Span("★ ", "good")
        standing = "disproved" if entry.disproved else "rumour" if rumour else entry.visibility
        source = f", from {entry.source}" if entry.source else ""
        note = f" ({standing}{source}{f', turn {entry.turn}' if entry.turn else ''})" if full else ""
        paras.append(Para([Span(entry.text, "muted struck" if entry.disproved else ""), Span(note, "muted")], mark))
    return paras or [para("You have learned nothing yet.", "muted")] * full


def opinions(knowledge: PanelData, full: bool) -> list[Para]:
    return [
        Para([Span(capital(each.name))], right=[Span(f" {each.attitude}", _REGARD.get(each.attitude, "good"))])
        for each in knowledge.opinions
        if full or each.attitude != "neutral"
    ] or [para("Nobody has an opinion of you yet.", "muted")] * full


PANELS: dict[str, Panel] = {
    "Here": here,
    "Carrying": carrying,
    "Quests": quests,
    "Journal": journal,
    "People": opinions,
    "You": character,
}


def column(knowledge: PanelData, names: Sequence[str], width: int) -> list[Line]:
    """Several panels in brief, one under another. Those with nothing to say are left out."""
    bodies = [(_WITH_YOU, companions(knowledge, False))] if "Here" in names else []
    bodies += [(name, PANELS[name](knowledge, False)) for name in names]
    return typeset([each for name, body in bodies if body for each in (BLANK, heading(name), *body)], width)
