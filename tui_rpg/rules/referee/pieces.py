"""Whatever takes part in an attempt, be it a thing, a word in a description or the player's own elbow."""

from dataclasses import dataclass, field, replace

from tui_rpg.english import indefinite, looks_plural, singular
from tui_rpg.perception import names, scope, serializer, traces
from tui_rpg.perception.views import EntityView
from tui_rpg.rules.intents import Prop, PropKind
from tui_rpg.rules.turn import Noun, Turn
from tui_rpg.world import kinds, matter
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.matter import HUGE, LARGE, Matter
from tui_rpg.world.traces import JOINTS

COINS = ("coin", "penny", "pence", "shilling")
_PERSON = Matter(LARGE, "heavy", "flesh")
_PLACE = Matter(HUGE, "immense", "", frozenset({"fixed", "ground"}))


@dataclass(frozen=True)
class Piece(Noun):
    """Its id is the key of its traces."""

    sort: PropKind = "seen"
    matter: Matter = field(default_factory=Matter)
    word: str = ""
    whole: str | None = None
    """The thing or NPC that it is a detail of."""
    part: str = ""
    """The words named only this much of it."""
    supposed: bool = False

    def has(self, *tags: str) -> bool:
        return self.matter.has(*tags)

    @property
    def own(self) -> bool:
        """The player, or a part of them, or the clothes that they are taken to have."""
        return self.id == PLAYER or self.sort in ("body", "clothes")

    @property
    def loose(self) -> bool:
        """A real thing that can be carried."""
        return self.thing is not None and self.thing.takeable

    @property
    def a(self) -> str:
        """For a trace, which may be read long afterwards."""
        return self.the if self.sort != "stuff" or not self.has("smear", "wet") else self.word


def of_thing(turn: Turn, id: str) -> Matter:
    """With what attempts have made of it."""
    state, found = turn.state, matter.of_thing(turn.world.things[id])
    tags = found.tags
    if joint := state.get(JOINTS, id):
        tags |= matter.of_thing(turn.world.things[joint.part]).tags & {"sharp", "long", "lever", "flammable", "spade"}
    if turn.world.things[id].provides_light and not state.get(t.LIT, id):
        tags -= {"flame"}
    return replace(found, tags=tags - {"flammable"} if traces.find(state, id, "wet") else tags)


def seen(turn: Turn, entity: EntityView) -> Piece:
    state, by_id = turn.state, serializer.view(turn.state).by_id
    if entity.kind == "exit" and entity.door in by_id:
        return seen(turn, by_id[entity.door or ""])
    if entity.kind == "lock" and entity.holder in by_id:
        return seen(turn, by_id[entity.holder or ""])
    if entity.kind in ("detail", "exit"):
        holder = names.real(state, entity.holder or "")
        whole = holder if holder in turn.world.bodies else None
        key = f"{holder}#{entity.name}"
        found = matter.of_scenery(entity.name)
        return Piece(
            key, entity.kind, entity.the, entity.pronoun, None, None, entity, None, "seen", found, entity.name, whole
        )
    noun = turn.noun(names.real(state, entity.id), entity)
    found = of_thing(turn, noun.id) if noun.thing else _PLACE if entity.kind == "room" else _PERSON
    return Piece(**vars(noun), matter=found, word=entity.name)


def is_mass(word: str) -> bool:
    """It takes `some`, and not `a`."""
    found = matter.of_scenery(word)
    heaped = word in ("grass", "straw", "hay", "moss", "gravel", "seaweed") or (
        kinds.noun(word).sort == "substance" and not matter.is_concrete(word)
    )
    heaped = heaped or word.endswith("wood")
    return looks_plural(word) or (not found.has("fixed") and (heaped or found.has("smear", "wet")))


def of_prop(turn: Turn, prop: Prop | None) -> Piece | None:
    if prop is None:
        return None
    state, word = turn.state, prop.word
    if prop.kind == "seen":
        entity = serializer.view(state).by_id.get(prop.id or "")
        if entity is None:
            return Piece("", "detail", f"the {word}", sort="missing", word=word)
        piece = replace(seen(turn, entity), part=prop.part)
        if prop.part and entity.kind == "detail" and matter.is_concrete(prop.part):  # a `cuff` that is listed as `ink`
            return replace(
                piece, the=f"the {prop.part}", word=prop.part, pronoun="they" if looks_plural(prop.part) else "it"
            )
        return replace(piece, pronoun="they") if entity.kind == "exit" and looks_plural(entity.name) else piece
    found, many = matter.of_scenery(word), looks_plural(word) or word in ("feet", "teeth")
    stuff = f"some {word}" if is_mass(word) else indefinite(word)
    called = {"body": f"your {word}", "clothes": f"your {word}", "stuff": stuff}.get(prop.kind, f"the {word}")
    whole = names.real(state, prop.id) if prop.id else None
    key = PLAYER if prop.kind in ("body", "clothes") else f"{whole or state.here}#{word}"
    key += f"#{word}" * (key == PLAYER)
    return Piece(
        key,
        "detail",
        called,
        "they" if many else "it",
        sort=prop.kind,
        matter=found,
        word=word,
        whole=whole if whole in turn.world.bodies else None,
        part=prop.part if prop.kind != "stuff" else "",
        supposed=prop.supposed,
    )


def is_the_face(piece: Piece) -> bool:
    """Whatever is put on it changes how the player looks."""
    return piece.id == PLAYER or singular(piece.word) in ("face", "head", "cheek", "forehead", "hair", "chin", "lip")


def at_hand(turn: Turn) -> list[Piece]:
    """What the player carries and isn't wearing."""
    return [seen(turn, each) for each in serializer.view(turn.state).inventory if not each.worn]


def around(turn: Turn) -> list[Piece]:
    """What is in the room and within reach, other than on somebody."""
    view = serializer.view(turn.state)
    found = [seen(turn, each) for each in view.entities if not (each.carried or each.distant or each.kind == "actor")]
    return [each for each in found if bearer(turn, each) is None]


def bearer(turn: Turn, piece: Piece) -> str | None:
    """Who has it on them."""
    holders = scope.holders(turn.state, piece.id) if piece.thing else ()
    return next((each for each in holders if each in turn.world.npcs and scope.awake(turn.state, each)), None)


def owner(turn: Turn, piece: Piece) -> str | None:
    """Someone's detail, such as a pedlar's tray, is theirs."""
    id = piece.whole or piece.id
    return id if id in turn.world.npcs else turn.state.get(t.OWNER, id) if id in turn.world.things else None
