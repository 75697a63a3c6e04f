"""The game's own themes, and the inks that any theme gives to typeset text."""

from typing import Any

from rich.style import Style
from textual.app import App
from textual.color import Color
from textual.theme import Theme


def _theme(name: str, dark: bool, muted: str, rule: str, **colours: str) -> Theme:
    roles = ("primary", "secondary", "accent", "success", "warning", "error")
    variables = {f"text-{role}": colours[role] for role in roles} | {
        "text": colours["foreground"],
        "text-muted": muted,
        "border": colours["primary"],
        "border-blurred": rule,
        "footer-background": colours["surface"],
        "footer-key-foreground": colours["primary"],
        "footer-description-foreground": muted,
        "block-cursor-background": colours["primary"],
        "block-cursor-foreground": colours["background"],
        "input-cursor-background": colours["primary"],
        "input-cursor-foreground": colours["background"],
        "input-selection-background": f"{colours['primary']} 35%",
        "button-color-foreground": colours["background"],
        "scrollbar": rule,
        "scrollbar-background": colours["background"],
    }
    return Theme(name, dark=dark, variables=variables, **colours)  # type: ignore[arg-type]


LANTERN = _theme(
    "lantern",
    dark=True,
    muted="#9a948a",
    rule="#45424a",
    primary="#e8b464",
    secondary="#84bfd6",
    accent="#c5a3e8",
    success="#9ccb8a",
    warning="#eb9c6b",
    error="#f0827d",
    foreground="#e2dccf",
    background="#17161b",
    surface="#1f1e25",
    panel="#2b2932",
)
PARCHMENT = _theme(
    "parchment",
    dark=False,
    muted="#6f6657",
    rule="#c9bda3",
    primary="#8f4d0c",
    secondary="#1d5f80",
    accent="#6c3fa0",
    success="#35692a",
    warning="#a3450f",
    error="#ae2a2a",
    foreground="#2f2a24",
    background="#faf5e9",
    surface="#f1ead8",
    panel="#e5dcc4",
)


class Inks:
    """Styles by name, on one background. Names separated by spaces are combined when first asked for."""

    def __init__(self, variables: dict[str, str], base: Style, ansi: bool) -> None:
        def colour(name: str, **attributes: Any) -> Style:
            return Style(color=Color.parse(variables[name]).rich_color, **attributes)

        def faded(share: float, towards: str = "background") -> Style:
            if ansi:
                return Style(dim=towards == "background")
            mixed = Color.parse(variables["foreground"]).blend(Color.parse(variables[towards]), share)
            return Style(color=mixed.rich_color)

        self._named = {
            "bold": Style(bold=True),
            "italic": Style(italic=True),
            "struck": Style(strike=True),
            "reverse": Style(reverse=True),
            "hover": Style(underline=True),
            "muted": faded(0.33),
            "rule": faded(0.72),
            "prose": faded(0.3, "text-primary") + Style(italic=True),
            "thing": faded(0.75, "text-secondary"),
            "heading": colour("text-primary", bold=True),
            "primary": colour("text-primary"),
            "speech": colour("text-secondary"),
            "omen": colour("text-accent"),
            "good": colour("text-success"),
            "warning": colour("text-warning"),
            "bad": colour("text-error"),
        }
        self._base = base
        self._mixed: dict[str, Style] = {}

    def __getitem__(self, names: str) -> Style:
        if names not in self._mixed:
            self._mixed[names] = Style.combine([self._base, *(self._named[name] for name in names.split())])
        return self._mixed[names]


_inks: dict[tuple[str, Style], Inks] = {}


def inks(app: App[Any], base: Style) -> Inks:
    key = (app.theme, base)
    if key not in _inks:
        theme = app.current_theme
        _inks[key] = Inks(theme.to_color_system().generate() | theme.variables, base, theme.ansi)
    return _inks[key]
