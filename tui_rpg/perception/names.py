"""What the character calls things. Someone in a guise has the guise's name, and an id to match, until identified."""

import re

from tui_rpg.english import indefinite, looks_plural
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.minds import Guise
from tui_rpg.world.state import State
from tui_rpg.world.traces import JOINTS

_OWN_ARTICLE = re.compile(r"(the|an?|some|your|his|her|their) ", re.IGNORECASE)
_ADDRESS = re.compile(r"\w (Street|Road|Lane|Alley|Row|Avenue|Way)$")
_POSSESSIVE = re.compile(r"(?:[A-Z][\w.-]* )*[A-Z][\w-]*(?:['’]s|s['’]) ")


def guise(state: State, id: str) -> Guise | None:
    npc = state.world.npcs.get(id)
    return npc.guise if npc and npc.guise and not state.get(t.IDENTIFIED, id) else None


def handle(state: State, id: str) -> str:
    """Its id in views."""
    return state.world.guises[id] if guise(state, id) else id


def real(state: State, handle: str) -> str:
    return state.world.unmasked.get(handle, handle)


def name(state: State, id: str) -> str:
    world = state.world
    if id == PLAYER:
        return state.get(t.CHARACTER, "name")
    if id in world.powers:
        return world.powers[id].name
    if unlit(state, id):
        return "Darkness"
    if joint := state.get(JOINTS, id):
        return joint.name
    return (guise(state, id) or world.entities[id]).name


def the(state: State, id: str) -> str:
    if id == PLAYER:
        return "yourself"
    if id in state.world.powers:
        return name(state, id)
    return definite(name(state, id), _article(state, id))


def a(state: State, id: str) -> str:
    called, article = name(state, id), _article(state, id)
    if article == "none":
        return definite(called, article)
    return f"{article} {called}" if article else indefinite(called)


def definite(called: str, article: str | None) -> str:
    if article != "none":
        return f"the {called}"
    return called[0].lower() + called[1:] if _OWN_ARTICLE.match(called) else called


def true_article(state: State, id: str) -> str | None:
    """`none` for a proper name, and None where `a` or `an` will do."""
    entity = state.world.entities[id]
    if entity.article:
        return entity.article
    if _proper(entity.name, person=id in state.world.npcs):
        return "none"
    if id in state.world.rooms and _ADDRESS.search(entity.name):
        return "none"
    return "some" if plural(state, id) else None


def pronoun(state: State, id: str) -> str:
    if npc := state.world.npcs.get(id):
        mask = guise(state, id)
        return (mask and mask.pronoun) or npc.pronoun
    return "they" if plural(state, id) else "it"


def plural(state: State, id: str) -> bool:
    """As its author says, or else as its name reads."""
    if not (thing := state.world.things.get(id)):
        return False
    return thing.plural if "plural" in thing.model_fields_set or thing.article else looks_plural(thing.name)


def unlit(state: State, id: str) -> bool:
    """A room that the character has only groped about in, and has no name for."""
    return id in state.world.rooms and state.get(t.VISITED, id) == "dark" and not state.get(t.HEARD_OF, id)


def _article(state: State, id: str) -> str | None:
    if unlit(state, id):
        return "the"
    if mask := guise(state, id):
        return "none" if _proper(mask.name, person=True) else None
    return true_article(state, id)


def _proper(called: str, person: bool) -> bool:
    return bool(_OWN_ARTICLE.match(called) or _POSSESSIVE.match(called)) or (person and not called[0].islower())
