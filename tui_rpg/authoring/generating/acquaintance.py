"""What anyone in a house can be asked: the way, where people are, how they come to be here, and what is going on."""

from collections.abc import Collection, Iterable

from tui_rpg.authoring.generating.cast import CastMember, topic
from tui_rpg.authoring.generating.chart import Link
from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.handling import keywords
from tui_rpg.authoring.generating.house import House
from tui_rpg.authoring.generating.parts import Grudge, Occasion, Person, Resident, Secret
from tui_rpg.english import sentences

Speaker = CastMember[Person]


def tell_the_way(
    draft: WorldDraft, house: House, speakers: Iterable[Speaker], rooms: Iterable[str], secret: Collection[Link] = ()
) -> None:
    """By a way that passes none of the `secret` links. Call it after any other topic on the rooms."""
    directions = {room: _directions(draft, house, room, secret) for room in rooms}
    here = draft.say("common.way_here")
    for who in speakers:
        for room, says in directions.items():
            ask_the_way(draft, house, who, room, [{"if": {"at": room}, "text": here}, says])


def ask_the_way(draft: WorldDraft, house: House, who: Speaker, room: str, says: object) -> None:
    part, name = house.rooms[room], house.called(room)
    asks = [f"Where is {name}?", f"How do I get to {name}?", f"Which way is {name}?", f"Where would I find {name}?"]
    topic(draft, who, [part.name, f"way to {name}", *part.aliases], says, asks=asks)


def _directions(draft: WorldDraft, house: House, room: str, secret: Collection[Link]) -> str:
    start = house.approach if room == house.hall else house.hall
    path = [start, *draft.chart.path(start, room, secret)]
    ways = list(map(draft.chart.way, path, path[1:]))
    bearing = f"{ways[-1]} {'from' if ways[-1] in ('up', 'down') else 'of'} {house.called(path[-2])}"
    said = draft.say("common.way", room=house.called(room), bearing=bearing)
    if len(ways) > 1:
        said += f" {draft.say('common.route', start=house.called(start), ways=', then '.join(ways))}"
    return said


def tell_whereabouts(draft: WorldDraft, who: Speaker, them: Speaker, says: str) -> None:
    """Call it after any other topic on them."""
    asks = [f"Where is {them.name}?", f"Where can I find {them.name}?"]
    near: Data = {"if": {"here": them.id}, "text": draft.aside("common.person_here", **them.slots)}
    topic(draft, who, [them.name, f"find {them.name}", *them.aliases], [near, says], asks=asks)


def about_them(them: Speaker) -> list[str]:
    """Ways of asking after somebody's character."""
    return [f"What do you think of {them.name}?", f"What do you know about {them.name}?", f"Who is {them.name}?"]


def tell_standing(draft: WorldDraft, who: CastMember[Resident]) -> None:
    asks = ["Are you related to $master?", "Are you one of the family?", "How do you know $master?"]
    asks += ["Do you work for $master?", "Were you related to $master?", "Do you live here?"]
    says = draft.say(f"common.station_{who.part.station}", **who.slots)
    topic(draft, who, ["related", "relation", "relative", "connection"], says, asks=asks)


def occasion_words(occasion: Occasion) -> list[str]:
    return [occasion.name.removeprefix("the "), *keywords(occasion.name), "occasion", "party"]


def follow_up(draft: WorldDraft, who: Speaker, private: Secret | Grudge, fact: str) -> None:
    """What they add to a secret or a grudge that is out. Call it after the topic that admits it."""
    kind = "secret" if isinstance(private, Secret) else "grudge"
    others = {word for each in draft[who.id]["topics"] for word in each["about"]}
    about = [word for word in keywords(f"{private.fact} {private.admits}") if word not in others]
    about = [word for word in about if word not in who.name.lower().split()]
    asks = [each for each in sentences(f"{private.fact} {private.admits}") if len(each.split()) > 3]
    if isinstance(private, Secret):
        asks += ["Why do you do it?", "How long has this been going on?", "How do you manage it?"]
        asks += ["How long have you been doing that?", "How did it start?", f"Why were you {private.doing}?"]
        known = [
            "Did $master know?",
            "Did $master know about it?",
            "Did he know?",
            "Did she know?",
            "Does anyone else know?",
            "Who else knows?",
        ]
        topic(draft, who, ["who else knows"], draft.aside("common.who_knew"), asks=known, needs=fact)
        kept = {"to": ["Your secret is safe with me.", "I won't tell anyone."], "if": {"knows": fact}}
        draft.section("banks")[who.id]["replies"].append(kept | {"says": draft.aside("common.secret_safe")})
    else:
        asks += ["How did you find out?", "Why did you stay after that?", "Could you ever forgive it?"]
    says = private.further or draft.say(f"common.further_{kind}")
    topic(draft, who, [f"rest of the {kind}", *about], says, asks=asks, needs=fact)
