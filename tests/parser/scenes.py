"""Views built by hand, so that the parser can be tested without a game behind it."""

from dataclasses import replace
from typing import Any

from tui_rpg.parser.parser import Parser
from tui_rpg.parser.reading import Reading
from tui_rpg.perception.views import EntityView, Kind, Known, View
from tui_rpg.rules.registry import BUILT_IN
from tui_rpg.session.turn_loop import SESSION_GRAMMARS


def thing(key: str, name: str, kind: Kind = "item", **fields: Any) -> EntityView:
    fields = {"holder": "kitchen", "portable": kind == "item", **fields}
    the = name if kind == "actor" and name[0].isupper() else f"the {name}"
    return EntityView(key, kind, name, the, the, carried=fields["holder"] == "player", **fields)


def scene(*entities: EntityView, elsewhere: tuple[Known, ...] = (), partner: str | None = None) -> View:
    prose = "A low kitchen with a smoke-stained ceiling. A pine door leads north, and steps go down to the cellar."
    room = thing("kitchen", "Kitchen", "room", holder=None, description=prose, traits=("smell of peat",))
    player = EntityView("player", "actor", "Alice", "yourself", "yourself", holder="kitchen")
    exits = tuple(thing(way, way, "exit", direction=way) for way in ("north", "down"))
    known = tuple(Known(e.id, e.kind, e.name, e.the, e.aliases, e.pronoun, "kitchen") for e in (room, *entities))
    return View(room, player, "bright", "quiet", entities, exits, (*known, *elsewhere), partner)


def changed(view: View, key: str, **fields: Any) -> View:
    return replace(view, entities=tuple(replace(e, **fields) if e.id == key else e for e in view.entities))


KITCHEN = scene(
    thing("door", "pine door", "door", open=False, locked=True, direction="north"),
    thing("table", "long table", "surface"),
    thing("iron_key", "iron key", holder="table", description="Small and rusty."),
    thing("bone_key", "bone key", holder="table", description="Long and pale."),
    thing("pear", "green pear", holder="table", edible=True),
    thing("box", "tin box", "container", portable=True, open=False),
    thing("lamp", "oil lamp", aliases=("lantern",), lit=False),
    thing("hat", "felt hat", worn=False),
    thing("coin", "gold coin", holder="player"),
    thing("ned", "Ned", "actor", aliases=("cook",), pronoun="he", alive=True),
    elsewhere=(
        Known("rope", "item", "rope", "the rope", room="attic"),
        Known("attic", "room", "Attic", "the Attic", room="attic"),
    ),
)


PARSER = Parser([*(verb.grammar for verb in BUILT_IN.values()), *SESSION_GRAMMARS])


def read(*lines: str, view: View = KITCHEN) -> Reading:
    """The reading of the last line, with those before it typed first. The view stays as it is."""
    reading = Reading()
    for line in lines:
        reading = PARSER.read(line, view, reading.context)
    return reading


def meant(*lines: str, view: View = KITCHEN) -> str:
    """Every command of the last line, as `verb target second`, or else the outcome."""
    reading, found = read(*lines, view=view), []
    while reading.intents:
        found += [" ".join(filter(None, (c.verb, c.target, c.second))) for c in (each.deed for each in reading.intents)]
        if not reading.rest:
            return "; ".join(found)
        reading = PARSER.read(reading.rest, view, reading.context, chained=True)
    return "; ".join([*found, str(reading.outcome)])
