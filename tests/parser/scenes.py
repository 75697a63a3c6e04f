"""Views built by hand, so that the parser can be tested without a game behind it."""

from dataclasses import replace
from typing import Any

from tui_rpg.perception.views import EntityView, Kind, Known, View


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
