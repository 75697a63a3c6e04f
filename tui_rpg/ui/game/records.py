"""The notebook's two long pages, the journal and the dossiers, which can be searched."""

from collections.abc import Iterator, Sequence

from tui_rpg.english import capital
from tui_rpg.perception.dossier import Clash, Dossier
from tui_rpg.perception.journal import JournalGroup, provenance
from tui_rpg.perception.views import JournalEntry
from tui_rpg.ui.widgets.typeset import BLANK, Para, Span, heading, joined, para

REGARD = {"hostile": "bad", "cold": "warning", "wary": "warning", "neutral": "muted", "dead": "muted"}
_GROUP_LOOKS = {"quest": ("◆ ", "heading"), "person": ("@ ", "speech bold"), "other": ("", "muted")}


def noted(entry: JournalEntry, note: str = "", margin: str = "") -> Para:
    rumour = entry.visibility == "rumored"
    mark = Span("✗ ", "warning") if entry.disproved else Span("? ", "omen") if rumour else Span("★ ", "good")
    spans = [Span(entry.text, "muted struck" if entry.disproved else ""), Span(f" ({note})" if note else "", "muted")]
    return Para(spans, mark._replace(text=margin + mark.text))


def journal_page(groups: Sequence[JournalGroup]) -> Iterator[Para]:
    """In each group, the newest first."""
    for group in groups:
        mark, ink = _GROUP_LOOKS[group.kind]
        yield from (BLANK, heading(mark + group.title, ink))
        for entry in reversed(group.entries):
            yield noted(entry, "not true; " * entry.disproved + provenance(entry))


def people_page(people: Sequence[Dossier]) -> Iterator[Para]:
    """Those with a clash come first, after whoever is here."""
    for person in sorted(people, key=lambda each: (not each.here, not each.clashes)):
        regard = "dead" if person.dead else person.attitude or ""
        notes = [Span(regard, REGARD.get(regard, "good")), Span(person.whereabouts, "muted")]
        right = [Span(" "), *joined((note for note in notes if note.text), Span(" · ", "rule"))]
        yield from (BLANK, heading(f"@ {capital(person.name)}", "speech bold", right))
        if person.looks:
            yield para(person.looks, "muted", Span("  "))
        for title, entries in person.sections.items():
            yield para(title, "bold", Span("  "))
            for entry in entries:
                source = f"turn {entry.turn}" if title == "Claims" and entry.turn else provenance(entry)
                yield noted(entry, "not true; " * entry.disproved + source, "  ")
        for clash in person.clashes:
            yield from _clash(person, clash)


def _clash(person: Dossier, clash: Clash) -> Iterator[Para]:
    title = [Span("Clash", "warning bold")]
    if clash.confronted is False and person.here and not person.dead:
        title += [Span("  "), Span(f"confront {person.name}", "thing", f"confront {person.name}")]
    elif clash.confronted is not None:
        title.append(Span("  put to them" if clash.confronted else "  not yet put to them", "muted"))
    yield Para(title, Span("  "))
    yield para(clash.claim.text, "", Span("  ┌ ", "warning"))
    for entry in clash.against:
        spans = [Span("but ", "warning"), Span(entry.text), Span(f" ({provenance(entry)})", "muted")]
        yield Para(spans, Span("  └ " if entry is clash.against[-1] else "  ├ ", "warning"))
