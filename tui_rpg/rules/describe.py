"""Puts a view into words."""

from tui_rpg.english import capital, sentences, series, stems
from tui_rpg.perception import names, serializer, standing, traces
from tui_rpg.perception.views import EntityView, View
from tui_rpg.rules import knowledge
from tui_rpg.rules.turn import Turn
from tui_rpg.world import tables as t
from tui_rpg.world.dice import number
from tui_rpg.world.traces import JOINTS, PERCH

_NOISE = {"quiet": "", "noisy": "", "deafening": "The din drowns all speech."}


def room(turn: Turn, arriving: bool = False) -> None:
    """On `arriving` where the description is as the player last read it, only its first sentence is given."""
    knowledge.observe(turn)
    view = serializer.view(turn.state)
    description = view.room.description
    if view.light == "dark":
        description = description or "It is pitch dark. You can make out nothing that you can't hold or hear."
    listing = _listing(turn, view, description)
    if view.light != "dark":
        holders = {names.real(turn.state, each.id) for each in (view.room, *view.entities) if not each.carried}
        listing += traces.about(turn.state, holders)
    if perch := turn.state.get(PERCH):
        listing.append(f"You are standing on {perch}.")
    if view.light == "dim" and not description:
        listing.insert(0, "The light is poor.")
    if view.light != "dark" and turn.world.rooms[view.room.id].crowd:
        listing.append("It is hard to pick anyone out in the crowd.")
    listing += filter(None, [_NOISE[view.noise]])
    key, gist = view.room.id, number(0, description) % 10**9
    if arriving and turn.state.get(t.DESCRIBED, key) == gist:
        description = next(iter(sentences(description)), "")
    turn.state.set(t.DESCRIBED, key, gist)
    ways = [{"direction": exit.id, "label": exit_label(view, exit)} for exit in view.exits]
    title = capital(view.room.name)
    content = "\n".join(filter(None, (title, description, " ".join(listing), exits(view))))
    turn.say(content, "room", title=title, description=description, listing=listing, exits=ways)


def exits(view: View) -> str:
    if not view.exits:
        return "" if view.light == "dark" else "There is no obvious way out."
    return f"Exits: {', '.join(exit_label(view, exit) for exit in view.exits)}."


def exit_label(view: View, exit: EntityView) -> str:
    door = view.by_id.get(exit.door or "")
    notes = [capital(exit.leads_to)] if exit.leads_to else []
    if door and (door.open is False or not notes):
        notes.append(door.name if door.open is None else f"{door.name}, {door_state(door)}")
    return f"{exit.id} ({'; '.join(notes)})" if notes else exit.id


def door_state(door: EntityView) -> str:
    return "open" if door.open else "locked" if door.locked else "closed"


def item(turn: Turn, entity: EntityView) -> str:
    """`an oil lamp (lit)`."""
    notes = [word for word, true in (("lit", entity.lit), ("worn", entity.worn)) if true]
    if entity.price is not None:
        notes.append(standing.money(turn.state, entity.price))
    return f"{entity.a} ({', '.join(notes)})" if notes else entity.a


def contents(turn: Turn, view: View, holder: EntityView, skip: frozenset[str] = frozenset()) -> list[str]:
    """Sentences for what is in or on something, and so on inwards."""
    sentences: list[str] = []
    pending = [holder]
    while pending:
        outer = pending.pop(0)
        inside = view.inside(outer.id)
        pending += inside
        joint = turn.state.get(JOINTS, outer.id)
        if listed := [each for each in inside if each.id not in skip and not (joint and joint.part == each.id)]:
            things = series(item(turn, each) for each in listed)
            if outer.kind == "actor":
                sentences.append(f"{capital(outer.the)} has {things}.")
            else:
                verb = "are" if len(listed) > 1 or listed[0].pronoun == "they" else "is"
                sentences.append(f"{'In' if outer.kind == 'container' else 'On'} {outer.the} {verb} {things}.")
    return sentences


def _listing(turn: Turn, view: View, description: str) -> list[str]:
    state = turn.state
    around = [each for each in view.entities if not each.carried and each.kind not in ("detail", "lock")]
    if view.light == "dark":
        return [each.description or f"You can feel {each.a} close by." for each in around if each.kind != "door"]
    own: dict[str, str] = {}
    for each in around:
        id = names.real(state, each.id)
        unmoved = each.kind == "actor" or state.get(t.WHERE, id) == turn.world.starts[id] or not each.portable
        untouched = unmoved and not state.get(t.HANDLED, id) and each.state not in ("dead",)
        if untouched and (text := turn.text((names.guise(state, id) or turn.world.bodies[id]).presence)):
            own[each.id] = text
    told = set(stems(" ".join((description, *own.values()))))

    def mentioned(entity: EntityView) -> bool:
        if entity.portable:
            return not state.get(t.HANDLED, entity.id) and entity.price is None and set(stems(entity.name)) <= told
        return any(set(name) <= told for name in (stems(entity.name)[-1:], *map(stems, entity.aliases)))

    skip = frozenset(each.id for each in around if each.id in own or (each.kind != "actor" and mentioned(each)))
    things = [each for each in view.inside(view.room.id) if each.direction is None]
    sentences = [own[each.id] for each in around if each.id in own and each.kind != "actor"]
    if loose := [each for each in things if each.id not in skip]:
        sentences.append(f"You can see {series(item(turn, each) for each in loose)}.")
    for thing in things:
        sentences += contents(turn, view, thing, skip)
    sentences += [own[person.id] for person in view.people if person.id in own]
    for condition, phrase in ((None, "here"), ("asleep", "asleep here"), ("dead", "lying dead here")):
        group = [
            person.a
            for person in view.people
            if person.id not in own and (person.state if person.state in ("asleep", "dead") else None) == condition
        ]
        if group:
            sentences.append(f"{capital(series(group))} {'is' if len(group) == 1 else 'are'} {phrase}.")
    for person in view.people:
        if wares := [each for each in view.inside(person.id) if each.price is not None]:
            sentences.append(f"For sale: {series(item(turn, each) for each in wares)}.")
    return sentences
