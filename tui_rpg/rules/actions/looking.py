"""The senses."""

from tui_rpg.english import capital, series
from tui_rpg.perception import scope, serializer, standing
from tui_rpg.perception.views import EntityView
from tui_rpg.rules import clues, describe, knowledge, searching
from tui_rpg.rules.carrying_out import first, instead, matching
from tui_rpg.rules.referee import ruling
from tui_rpg.rules.registry import verb
from tui_rpg.rules.turn import Action, Noun, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.directions import towards
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.script import Passage

GROUP = "Looking"


@verb(
    "look",
    "look|l around|round|about|again|here|around_me|about_me?",
    "glance|peer|gaze|stare|see|check|peek around|round|about",
    "take_in|survey|observe|study|describe my|the? surroundings|scene|room|view?",
    "get my bearings",
    "take stock",
    "walk|wander|stroll up and down TARGET",
    "look|glance|peer around|round|about TARGET",
    "look|stare|gaze out to TEXT",
    "tell me what i see",
    past="looked around",
    help="look: describe where you are",
    group=GROUP,
    roles=("looking", "surveying"),
    questions=(
        "where am|are i|we now|standing?",
        "what is here|around|around_me|around_here|nearby|this_place|this_room|in_here|there|going_on|happening",
        "what else? do|can i see here|around|around_me?",
        "what else is here|there|around",
        "who else? is here|around|there|nearby|with_me",
        "is anyone|anybody|anything here|around|there",
        "is there anyone|anybody|anything else? here|around|nearby",
        "what room|place is this",
        "what room am i in",
        "where is this",
        "what|where i see|am",
    ),
    timeless=True,
)
def look(turn: Turn, action: Action) -> None:
    describe.room(turn)


@verb(
    "examine",
    "examine|x|inspect|check|check_out|study|view|observe|watch|regard|see|describe|look|l|look_over|eye|eyeball|take_note_of|admire|"
    "scrutinize|scrutinise|analyze|analyse|survey|size_up|appraise|exam|ex|identify|peruse|browse TARGETS",
    "look|l|glance|peer|stare|gaze|squint|peek up|down|over|across|closer|out? at|on|upon|toward|over|through|out|"
    "out_of TARGETS",
    "give TARGET a good|quick|closer|close|careful? look|glance|once_over",
    "turn TARGET over in my hands",
    "measure|photograph|sketch TARGET",
    "dust|test TARGET for prints|fingerprints|blood|poison",
    "tell|show me about? TARGET",
    "look|stare|gaze out|across|over to TARGET",
    "focus on TARGET",
    "look|l|peer|glance|gaze WAY",
    "look TARGET up and down",
    "run|cast|pass my|an eye|eyes|gaze over|across|along TARGET",
    "hold TARGET up? to the light",
    "turn my attention|gaze to TARGET",
    past="looked at {target}",
    help="examine lamp, x lamp: look closely",
    group=GROUP,
    type="look",
    touches=False,
    roles=("looking", "reversible"),
    questions=(
        "what|who is|are TARGET",
        "what else? is|lies|sits that|this? on|on_top_of|upon TARGET",
        "what do|does TARGET look like",
        "what is|are TARGET like|made_of",
        "how do|does TARGET look",
        "where is|are TARGET",
        "is|are TARGET open|closed|shut|locked|unlocked|lit|on|off|edible|alive|dead",
        "is there? anything|something on|special_about|interesting_about|unusual_about TARGET",
        "is|are there TARGET here?",
        "do i have|see TARGET",
    ),
    on_parts=True,
)
def examine(turn: Turn, action: Action) -> None:
    target, seen = action.target, action.target.seen
    if target.kind == "room":
        return instead(turn, action, "look")
    if seen is None:
        raise Refused(f"You see nothing of note {towards(target.id)}.")
    if target.thing and target.thing.text and not seen.description and _legible(turn):
        return instead(turn, action, "read", target)
    view = serializer.view(turn.state)
    dark = view.light == "dark" and not seen.carried and target.id != PLAYER
    sentences = [seen.description, *seen.traces, *_condition(turn, target, seen)]
    if target.kind in ("container", "surface", "actor", "scenery", "item") and target.id != PLAYER:
        inside = describe.contents(turn, view, seen)
        empty = target.kind == "container" and seen.open is not False and not inside and not dark
        sentences += ["It is empty."] if empty and not seen.description else inside
    if not any(sentences) and seen.traits:
        sentences = [f"{target.The}: {series(seen.traits[:3])}."]
    stock = "It is too dark to make out more." if dark else f"You see nothing special about {target}."
    turn.say(" ".join(filter(None, sentences)) or stock)
    if not dark and not (target.thing and target.thing.text):
        _learn_from(turn, target, "witnessed")
    return None


def _condition(turn: Turn, target: Noun, seen: EntityView) -> list[str]:
    if seen.kind == "exit":
        door = serializer.view(turn.state).by_id.get(seen.door or "")
        beyond = (
            f"That way lies {seen.leads_to}." if seen.leads_to else "" if seen.description else "You can go that way."
        )
        return [f"{capital(door.the)} is {describe.door_state(door)}." if door else beyond]
    if seen.kind == "lock" and seen.holder:
        turn.state.set(t.SEEN_LOCKED, seen.holder, locked := turn.state.get(t.LOCKED, seen.holder))
        return [f"It is {'locked' if locked else 'unlocked'}."]
    if target.id == PLAYER:
        hurt = turn.state.get(t.HEALTH, PLAYER) < turn.state.get(t.MAX_HEALTH, PLAYER)
        return ["You have been in better shape." if hurt else "" if seen.description else "You are quite yourself."]
    if seen.state in ("dead", "asleep"):
        return [f"{target.is_} {seen.state}."]
    if seen.attitude and seen.attitude != "neutral":
        return [f"{target.The} seems {seen.attitude}."]
    states = [describe.door_state(seen)] if seen.open is not None else []
    states += ["lit" if seen.lit else "not lit"] if seen.lit is not None else []
    return [f"{target.is_} {series(states)}."] if states else []


def _learn_from(turn: Turn, target: Noun, visibility: t.Certainty) -> None:
    body = turn.world.bodies.get(target.id)
    for fact in body.reveals if body else ():
        knowledge.learn(turn, fact, visibility, "seen" if visibility == "witnessed" else "found", target.id)


def _legible(turn: Turn) -> bool:
    return scope.light(turn.state) != "dark"


@verb(
    "look_in",
    "look|l|peer|peek|glance|check|see|peep|gaze down? in|inside|into|within|inside_of TARGET",
    "examine|x|check|inspect|see the? contents|inside of TARGET",
    "put|stick|poke my head|nose in|into|inside TARGET",
    past="looked in {target}",
    help="look in box: see what is inside",
    group=GROUP,
    type="look",
    target="holder",
    roles=("looking", "reversible"),
    questions=(
        "what else? is in|inside|inside_of|within TARGET",
        "what do|does TARGET contain|hold",
        "what TARGET contains|holds",
        "is there? anything|something in|inside TARGET",
        "is TARGET empty",
    ),
    phrase="look in {target}",
)
def look_in(turn: Turn, action: Action) -> None:
    target = action.target
    if target.kind != "container":
        fixture = target.kind in ("scenery", "surface") and _legible(turn)
        if fixture and any(matching(turn, Action(turn.verbs["search"], target), "instead")):
            return instead(turn, action, "search", target)
        instead(turn, action, "examine", target)
        if fixture:  # looking into it is more than looking at it
            searching.uncover(turn, target, None)
        return None
    if not scope.shows_contents(turn.state, target.id):
        first(turn, "open", f"opening {target}", target)
    if not _legible(turn) and not scope.carried(turn.state, target.id):
        raise Refused("It is too dark to see inside.")
    view = serializer.view(turn.state)
    inside = describe.contents(turn, view, view.by_id[target.id]) if target.id in view.by_id else []
    return turn.say(" ".join(inside) or f"You see nothing in {target}.")


@verb(
    "search",
    "search|rummage|explore|investigate|forage|hunt around|about?",
    "search|investigate|frisk|ransack|comb|scour|pat_down|explore|loot TARGET",
    "search|rummage|rifle|dig|root|sift|poke|feel|fish|hunt|go|look around|about? through TARGET",
    "search|rummage|root|poke|feel|fish|hunt|dig around|about? in|inside|among|under|behind TARGET",
    "search|rummage|root|feel|fish|hunt|grope around|round|about|down|along TARGET",
    "look|check|peer|peek|l under|behind|beneath|underneath|below|among TARGET",
    "poke|root|feel|snoop|nose|grope around|about",
    "look|search|check|hunt|rummage|poke|root|feel|snoop|nose around|about? for TEXT",
    past="searched[ {target}]",
    help="search, search desk, look under bed: hunt for what is hidden; the right place needs no luck",
    group=GROUP,
    type="look",
    touches=False,
    roles=("wary", "seeking"),
    questions=(
        "what is under|behind|beneath TARGET",
        "is there? anything|something under|behind|beneath TARGET",
    ),
)
def search(turn: Turn, action: Action) -> None:
    detail = action.object if action.object and action.object.kind == "detail" else None
    if detail and detail.seen and detail.seen.holder in turn.world.npcs:
        return instead(turn, action, "examine", detail)
    place = _area(turn, action)
    if place and place.npc and scope.awake(turn.state, place.id):
        return instead(turn, action, "scan", place)
    if place and place.kind == "container" and not scope.shows_contents(turn.state, place.id):
        in_reach = not (place.seen and place.seen.distant) and not scope.barrier(turn.state, place.id)
        if in_reach and not turn.state.get(t.SEEN_LOCKED, place.id) and not turn.state.get(t.LOCKED, place.id):
            first(turn, "open", f"opening {place}", place)
    found = searching.search(turn, place, thorough=True) | bool(place and clues.close_look(turn, place))
    if place and place.npc:
        for id in turn.state.contents(place.id):
            knowledge.reveal(turn, id)
    view = serializer.view(turn.state)
    seen = view.by_id.get(place.seen.id) if place and place.seen else None
    if not found:
        inside = describe.contents(turn, view, seen) if seen else []
        shut = f" {place.is_} shut fast." if place and seen and seen.kind == "container" and seen.open is False else ""
        if detail and detail.seen and not place and not turn.counted(t.ACTIONS_DONE, "examine", detail.id):
            turn.say(detail.seen.description)
        searched = f" {place or detail}" if place or detail else ""
        turn.say(" ".join(inside) or f"You search{searched}, and find nothing new.{shut}")
        plain = [each for each in view.inside(view.room.id) if not _has_studied(turn, each.id)]
        if plain and not searched:
            turn.say(f"You have not yet examined {series(each.the for each in plain[:4])}.", "system")
    return None


def _has_studied(turn: Turn, id: str) -> bool:
    body = turn.world.bodies.get(id)
    taught = bool(body and body.reveals and all(turn.state.get(t.FACTS, fact) for fact in body.reveals))
    return taught or any(turn.counted(t.ACTIONS_DONE, way, id) for way in ("examine", "read", "look_in", "search"))


@verb("look_beneath", type="look", roles=("uncovering",), like=("push", "pull", "turn"), phrase="look under {target}")
def look_beneath(turn: Turn, action: Action) -> None:
    """A rug or a curtain is shifted to see what it hides, unless the world makes more of that."""
    if not (action.target.thing and action.target.thing.takeable) and any(
        matching(turn, Action(turn.verbs["take"], action.target), "instead")
    ):
        return instead(turn, action, "take", action.target)
    return instead(turn, action, "search", action.target)


@verb(
    "scan",
    "scan|scout|survey around|ahead?",
    "scan|scout|scope_out TARGET",
    "keep watch|a_lookout|an_eye_out|my_eyes_peeled",
    "look|watch out",
    past="scanned[ {target}]",
    help="scan, scan rooftops: look hard for anything out of place",
    group=GROUP,
    type="look",
    touches=False,
    roles=("surveying",),
)
def scan(turn: Turn, action: Action) -> None:
    place = _area(turn, action)
    if not searching.search(turn, place, thorough=False) | bool(place and clues.close_look(turn, place)):
        turn.say(f"You look hard{f' at {place}' if place else ' about you'}, and notice nothing new.")


def _area(turn: Turn, action: Action) -> Noun | None:
    """What is being searched, or None for the whole room. A detail stands for what it is part of."""
    if not _legible(turn):
        raise Refused("It is too dark to search.")
    place = action.object
    if place and place.kind == "detail" and place.seen and place.seen.holder in turn.world.things:
        return turn.noun(place.seen.holder)
    return place if place and place.id in turn.world.bodies else None


@verb(
    "read",
    "read|r|skim|peruse|decipher|consult|reread|read_through|read_over|leaf_through|flip_through|thumb_through|"
    "flick_through|skim_through|page_through|pore_over|read_from TARGET",
    "hold TARGET up? to|against the light",
    past="read {target}",
    help="read letter",
    group=GROUP,
    type="look",
    touches=False,
    roles=("looking", "reversible"),
    questions=(
        "what do|does TARGET say|read",
        "what is written on|in TARGET",
        "what TARGET says",
    ),
)
def read(turn: Turn, action: Action) -> None:
    target = action.target
    if not _legible(turn):
        raise Refused("It is too dark to read.")
    text = turn.text(target.thing.text) if target.thing else ""
    if not text and target.seen and (target.seen.description or target.seen.traces) and not target.npc:
        return instead(turn, action, "examine", target)
    if not text:
        raise Refused(f"There is nothing to read on {target}.")
    turn.say(" ".join((text, *(target.seen.traces if target.seen else ()))))
    return _learn_from(turn, target, "known")


def _sense(turn: Turn, action: Action, sense: str) -> str:
    ids = [action.object.id] if action.object else [turn.state.here, *scope.perceived(turn.state)]
    texts: list[tuple[Passage, ...]] = [getattr(turn.world.entities.get(id), sense, ()) for id in ids]
    return " ".join(filter(None, map(turn.text, texts)))


@verb(
    "listen",
    "listen|hear|eavesdrop|hark in?",
    "listen|hear|eavesdrop to|at|on|in_on|for? TARGET",
    "put|press|hold my|an ear to|against|on TARGET",
    past="listened[ to {target}]",
    help="listen, smell, touch: use another sense",
    group=GROUP,
    type="look",
    touches=False,
    questions=(
        "what do|can i hear",
        "what is that noise|sound",
        "do i hear anything",
    ),
)
def listen(turn: Turn, action: Action) -> None:
    stock = {"quiet": "You hear nothing unexpected.", "noisy": "It is too noisy to pick out much."}
    noise = scope.noise(turn.state)
    masked = noise == "deafening" and not turn.world.rooms[turn.state.here].sound
    turn.say(("" if masked else _sense(turn, action, "sound")) or stock.get(noise, "You hear only the din."))


@verb(
    "smell",
    "smell|sniff|inhale around?",
    "smell|sniff at? TARGET",
    past="sniffed[ at {target}]",
    type="look",
    touches=False,
    questions=(
        "what do|can i smell",
        "what is that smell",
        "what|how do|does TARGET smell like|of?",
    ),
)
def smell(turn: Turn, action: Action) -> None:
    stock = f"{action.object.does('smells')} as you would expect." if action.object else "You smell nothing unexpected."
    turn.say(_sense(turn, action, "smell") or stock)


@verb(
    "touch",
    "touch|feel|handle|finger|tap|poke|prod TARGET",
    "touch|tap|poke|prod TARGET with SECOND",
    "run|put|place|lay|rest my|a hand|hands|finger|fingers on|over|along|across TARGET",
    past="touched {target}",
    type="look",
    questions=("what|how do|does TARGET feel like?",),
)
def touch(turn: Turn, action: Action) -> None:
    if ruling.read_as(action) in ("inspect", "handle") and not action.target.npc:
        ruling.take_over(turn, action, "inspect")
    else:
        turn.say(f"You touch {action.target}.")
        clues.close_look(turn, action.target)


@verb(
    "inventory",
    "inventory|i|inv|items|belongings|possessions",
    "check|show|list|view|open|see|examine|x|search|take|display|review|empty|pat|pat_down|go_through|look_at|"
    "look_in|look_through|rummage_in|rummage_through|show_me my|your? "
    "inventory|inv|pockets|belongings|possessions|gear|"
    "equipment",
    "check|show|list|view|see|look_at|look_in|go_through|show_me my items|stuff|things|bag|pack|backpack",
    help="inventory, i: what you are carrying",
    group=GROUP,
    type="look",
    free=True,
    questions=(
        "what am i carrying|holding|wearing",
        "what items|things|stuff|gear|equipment|else? do|have i have|got|carry|own on_me|with_me|"
        "in_my_pockets|in_my_inventory?",
        "what is in my pockets|pocket|inventory|hands|hand|bag|pack|backpack",
        "what i am carrying|holding|wearing",
        "what i have got? on_me?",
        "am i carrying|holding anything",
        "do i have anything on_me|in_my_pockets?",
        "my inventory|things|stuff|items",
    ),
)
def inventory(turn: Turn, action: Action) -> None:
    view = serializer.view(turn.state)
    action.shows = held = view.inventory
    sentences = [f"You are carrying {series(describe.item(turn, each) for each in held) or 'nothing'}."]
    sentences += (line for each in held for line in describe.contents(turn, view, each))
    if turn.world.has_money:
        sentences.append(f"You have {standing.money(turn.state, turn.state.get(t.MONEY))}.")
    turn.say(" ".join(sentences))
