"""The single lines above and below the prompt."""

from collections.abc import Sequence

from tui_rpg.ui.widgets.typeset import Line, Para, Span, joined, shortened, typeset, width_of

PAGES = {
    "Here": "Who and what is around you",
    "Carrying": "Your inventory",
    "Quests": "What you are trying to do",
    "Journal": "What you know, and what you only heard",
    "People": "What you have on each, and which claims clash",
    "You": "Health, money and stats",
}
_BETWEEN = Span("  ·  ", "rule")


def activity(thinker: str | None, waiting: Sequence[str], download: str, unread: int, width: int) -> list[Line]:
    """The rule over the prompt. It carries a quiet sign of whatever is going on."""
    spans = []
    if thinker:
        doing = (
            f"is reading “{shortened(waiting[0], 24)}”" if thinker == "The interpreter" and waiting else "is thinking"
        )
        spans = [Span(f" {thinker} {doing}… ", "muted italic"), Span("Esc skips ", "muted")]
    notes = [f"{len(waiting) - 1} typed ahead"] * (len(waiting) > 1) + [download] * bool(download)
    right = [Span(f" {' · '.join(notes)} ", "muted"), Span("─", "rule")] if notes else []
    if unread:
        right += [Span(f" ▼ {unread} more line{'s' * (unread > 1)} · PgDn ", "heading reverse"), Span("─", "rule")]
    return typeset([Para(spans, Span("─", "rule"), right=right, fill=Span("─", "rule"), clip=True)], width)


def choices(stem: str, lines: Sequence[str], chosen: str, width: int) -> list[Line]:
    """Suggestions for an empty box, or the ways to finish what is in it: as many as fit, the chosen one among them."""
    if not lines:
        return []
    start = stem.rfind(" ") + 1
    spans = [
        Span(line[start:], "primary reverse" if line == chosen else "muted", f"{line} " if stem else line)
        for line in lines
    ]
    label, room = Span("Tab " if stem else "Try ", "primary"), width - 5
    while chosen in lines[len(lines) - len(spans) + 1 :]:
        if width_of(joined(spans[: lines.index(chosen) - len(lines) + len(spans) + 1], _BETWEEN)) <= room:
            break
        del spans[0]
    while len(spans) > 1 and width_of(joined(spans, _BETWEEN)) > room:
        spans.pop()
    return typeset([Para([Span(" "), *joined(spans, _BETWEEN)], label, clip=True)], width)
