"""The shapes of a region: the different things that it may ask of the player for its part of the directions."""

from collections.abc import Callable
from typing import Any

from tui_rpg.authoring.generating import entries
from tui_rpg.authoring.generating.cast import CastMember
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.expedition.barriers import ATTEMPTS, worded
from tui_rpg.authoring.generating.expedition.gear import hiding
from tui_rpg.authoring.generating.expedition.journey import JOINED, Journey, Region, RegionShape, delay
from tui_rpg.authoring.generating.handling import answer_to
from tui_rpg.authoring.generating.parts import Approach, Local
from tui_rpg.english import capital, indefinite

_FEE = 4
_SWAYING = ["bluff", "plead", "threaten", "promise", "bribe", "flatter"]
_WORDS = ["directions", "way in", "way", "route", "entrance", "your part"]
_ASKS = ["Do you know the way?", "How do I get there?", "Can you give me directions?", "Tell me what you know."]
_CLEANERS: dict[Approach, str] = {"water": "flask", "cutting": "knife", "fire": "fire"}
"""What in the pack does it."""
_RUBBING = 8
"""Ticks that it takes to clean an inscription by hand."""


class RegionPlot:
    """What the shapes share. In their wording, `$name` is the keeper and `$other` the other local."""

    def __init__(self, journey: Journey, region: Region) -> None:
        self.journey, self.region, self.draft = journey, region, journey.draft
        self.keeper, self.other = region.locals
        self.haunt: str = self.draft[self.other.id]["location"]
        """Where the other is."""
        self.text: str = self.draft[region.part]["text"]
        self.known: Data = {"knows": region.part}
        self.unknown: Data = {"not": self.known}
        self.slots = self.keeper.slots | hiding(journey, region.cache) | {"terrain": region.terrain.name}
        self.slots |= {"post": journey.the(region.post), "other": self.other.name, "haunt": journey.the(self.haunt)}

    def say(self, key: str) -> str:
        return self.journey.say(f"{self.region.shape}_{key}", **self.slots)

    def voiced(self, who: CastMember[Local], key: str) -> str:
        return self.journey.voiced(who, f"{self.region.shape}_{key}", **self.slots)

    def typed(self, command: str, *ids: str) -> str:
        return command.format(*map(self.draft.typed, ids))

    def asked(self, who: CastMember[Local], says: Any, *words: str, **keys: Any) -> None:
        """Their answer about the directions, which the further words raise too."""
        journey, deep = self.journey, self.journey.regions[-1].terrain.name
        about = [*_WORDS, *words, *journey.called(journey.sanctum), *[deep] * (self.region is not journey.regions[-1])]
        asks = [*_ASKS, f"Do you know the way to {deep}?", "Where is $sanctum?", "How do I find $sanctum?"]
        journey.topic(who, about, says, label="the directions", asks=[*asks, *keys.pop("asks", ())], **keys)

    def telling(self, prelude: str, *after: Data) -> Data:
        """The effect of the keeper's giving it up. Asked afterwards, they say it again."""
        self.asked(self.keeper, self.text, if_=self.known)
        told = {"if": self.unknown, "say": {self.keeper.id: f"{prelude} {self.text}"}, "learn": self.region.part}
        return {"event": self.journey.event(f"told_{self.keeper.id}", None, told, *after)}

    def pointed_out(self, *people: CastMember[Local], words: tuple[str, ...] = ()) -> None:
        """These know only how it is come by."""
        for who in people:
            self.asked(who, f"{self.journey.voiced(who, 'not_mine')} {self.region.lead}", *words, if_=self.unknown)

    def fixture(self, room: str, name: str, aliases: list[str], **keys: Any) -> str:
        entry = {"name": name, "aliases": aliases, "kind": "scenery", "location": room}
        return self.draft.add("things", name, entry | keys)


def shape(journey: Journey, region: Region) -> None:
    """Sets the region's lead, hints and errands."""
    plot = RegionPlot(journey, region)
    region.lead = plot.say("lead")
    region.hints.append(plot.say("hint"))
    _SHAPES[region.shape](plot)
    had = journey.say("on_terrain_done", terrain=region.terrain.name)
    for who in region.locals:
        if all(each.get("if") != plot.known for each in plot.draft[who.id]["topics"]):
            plot.asked(who, had, if_=plot.known)


def _bargain(plot: RegionPlot) -> None:
    """The keeper tells a friend, or whoever pays or sways them. Somebody also wrote it down."""
    journey, region, draft, who = plot.journey, plot.region, plot.draft, plot.keeper
    confides = plot.voiced(who, "confides")
    told, won = plot.telling(confides), {"says": f"{confides} {plot.text}", "reveals": region.part}
    plot.slots["price"] = journey.sum(_FEE)
    refuses = f"{plot.voiced(who, 'withholds')} {who.part.want.asks} {plot.say('or_pay')}"
    plot.asked(who, won["says"], if_=plot.unknown, min_attitude=2, refuses=refuses, reveals=region.part)
    odds = [{"if": JOINED | {"here": journey.companion.id}, "add": 1, "why": journey.companion.name}]
    stake = {"on": _SWAYING, "if": plot.unknown, "difficulty": 10, "price": 2, "odds": odds, "won": won}
    draft.extend(who.id, "stakes", stake)
    paid = {"on": "pay", "if": plot.unknown | {"money": f"{_FEE}+"}, "do": [{"money": -_FEE}, told]}
    short = {"on": "pay", "if": plot.unknown, "refuse": journey.say("toll_short", **plot.slots)}
    draft.extend(who.id, "rules", paid, short)
    plot.asked(plot.other, f"{region.lead} {plot.say('notes_at')}", if_=plot.unknown)
    want, notes = journey.wants[who.id], _notes(plot)
    room = draft[want]["location"]
    lost = hiding(journey, room)
    region.hints += [
        f"{who.name} would tell you in return for {journey.the(want)}. Search {lost['spot']} at {lost['place']}.",
        f"Or search {plot.slots['spot']} at {plot.slots['place']}, and read {journey.the(notes)}.",
    ]
    fetch = [(room, plot.typed("search {}", draft.spots[room])), (room, plot.typed("take {}", want))]
    read = [plot.typed("search {}", draft.spots[region.cache]), plot.typed("read {}", notes)]
    region.errands += [
        [*fetch, (region.post, plot.typed("give {} to {}", want, who.id))],
        [(region.cache, each) for each in read],
    ]


def _notes(plot: RegionPlot) -> str:
    """Left by someone who went before, with what they learned of this region's obstacles."""
    journey, region, draft = plot.journey, plot.region, plot.draft
    lore = [gate.lore for gate in journey.gates if gate.region is region and gate.lore][:2]
    written = " ".join([plot.say("notes_open"), plot.text, *(draft[id]["text"] for id in lore)])
    entry: Data = {"name": plot.say("notes_name"), "aliases": ["notes", "note"], "description": plot.say("notes")}
    entry |= {"text": written, "reveals": [region.part, *lore], "keep": True, "location": region.cache}
    notes = draft.add("things", "notes", entry | {"hidden": {"near": draft.spots[region.cache]}})
    marked = {"if": {"not": {"seen": notes}}, "also": True, "text": plot.say("cache_mark")}
    draft[region.cache]["description"] = [draft[region.cache]["description"], marked]
    draft[region.cache]["details"].setdefault("mark, cross, arrow", plot.say("mark"))
    return notes


def _waymarks(plot: RegionPlot) -> None:
    """Nobody knows it. Half is cut on each of two waymarks, which stand apart."""
    journey, region, draft = plot.journey, plot.region, plot.draft
    said = entries.fill(plot.text, draft.slots).split()
    halves = [f"{' '.join(said[: len(said) // 2])}…", f"…{' '.join(said[len(said) // 2 :])}"]
    facts, errand, steps = [], [], []
    for room, half in zip((region.post, region.cache), halves, strict=True):
        plot.slots["thing"] = name = plot.say("name")
        cut = f'{plot.say("reads")} "{half}"'
        facts.append(draft.fact("half", cut))
        keys = {"presence": plot.say("presence"), "description": f"{plot.say('looks')} {cut}"}
        mark = plot.fixture(room, name, ["waymark"], reveals=facts[-1], **keys)
        draft.extend(mark, "rules", {"on": "read", "narrate": cut, "do": {"learn": facts[-1]}})
        errand.append((room, plot.typed("examine {}", mark)))
        steps.append({"done": {"knows": facts[-1]}, "text": f"Examine the {name}, at {journey.the(room)}."})
    draft[region.part]["deduced_from"] = facts
    plot.pointed_out(*region.locals, words=("waymarks",))
    region.hints.append(steps)
    inward = draft.chart.paths(journey.start)
    region.errands.append(sorted(errand, key=lambda each: len(inward[each[0]])))


def _stray(plot: RegionPlot) -> None:
    """The keeper is lost, and tells it on being led to the other."""
    journey, region, draft, who = plot.journey, plot.region, plot.draft, plot.keeper
    led, waiting = {"behaviour": {who.id: "follow"}}, {"not": [plot.known, {"behaviour": {who.id: "follow"}}]}
    told = plot.telling(plot.say("thanks"), {"behaviour": {who.id: "stay"}, "attitude": {who.id: 2}, "xp": 2})
    comes = [{"say": {who.id: plot.voiced(who, "comes")}} | led]
    plea = plot.say("plea")
    plot.asked(who, plea, "lost", if_=waiting)
    plot.asked(who, plot.voiced(who, "not_yet"), "lost", if_=led)
    draft.extend(who.id, "greeting", {"if": waiting, "also": True, "text": plea})
    draft[who.id]["presence"] = [
        {"if": led, "text": journey.say("beside", **who.slots)},
        {"if": waiting, "text": plot.say("presence")},
        who.part.presence,
    ]
    draft.extend(who.id, "rules", {"on": "order", "verb": "follow", "if": waiting, "do": comes})
    asks = ["Will you come with me?", "I can take you there.", "I'll show you the way.", "Can I help you?"]
    journey.topic(who, ["coming along", "come", "help", "escort"], None, asks=asks, if_=waiting, do=comes)
    arrived = led | {"at": plot.haunt, "here": who.id}
    journey.event("found_again", arrived, {"narrate": plot.say("arrives")}, told)
    plot.pointed_out(plot.other)
    follow = plot.typed("{}, follow me", who.id)
    region.hints.append(f"At {plot.slots['post']}, say: {capital(follow)}. Then go to {plot.slots['haunt']}.")
    region.errands.append([(region.post, follow), (plot.haunt, "look")])


def _quarrel(plot: RegionPlot) -> None:
    """The keeper will tell nobody until the other has apologised, or is thought to have."""
    region, draft, who, other = plot.region, plot.draft, plot.keeper, plot.other
    plot.slots["cause"] = plot.say("cause")
    sorry = draft.fact("apology", plot.say("fact"), aliases=["apology", "sorry", "message"])
    sent, carried = {"knows": sorry}, {"knows": sorry, "not": plot.known}
    told = plot.telling(plot.say("mended"), {"attitude": {who.id: 1, other.id: 1}, "xp": 2})
    words = ["quarrel", "apology", "argument", "message"]
    asks = ["What did you fall out about?", "Will you apologise?", "Why don't you say sorry?"]
    sulking = {"not": [sent, plot.known]}
    plot.asked(who, plot.voiced(who, "sulks"), *words, other.name, if_=sulking, asks=asks[:1])
    plot.asked(other, plot.voiced(other, "sorry"), *words, who.name, if_=sulking, asks=asks, reveals=sorry)
    plot.asked(other, plot.say("waiting"), *words, if_=carried)
    delivers = [{"narrate": plot.say("delivered")}, told]
    draft.extend(who.id, "rules", {"on": ["talk", "ask", "tell", "apologize"], "if": carried, "do": delivers})
    news = [f"{other.name} is sorry.", f"I have a message from {other.name}."]
    plot.asked(who, None, *words, if_=carried, asks=news, do=delivers)
    fooled = {"says": f"{plot.say('fooled')} {plot.text}", "reveals": region.part}
    draft.extend(who.id, "stakes", {"on": "bluff", "if": sulking, "difficulty": 9, "won": fooled})
    first = f"Ask {other.name} about the quarrel, at {plot.slots['haunt']}."
    then = f"Talk to {who.name}, at {plot.slots['post']}."
    region.hints.append([{"done": sent, "text": first}, {"also": True, "text": then}])
    carry = [(plot.haunt, plot.typed("ask {} about quarrel", other.id))]
    region.errands.append([*carry, (region.post, plot.typed("talk to {}", who.id))])


def _riddle(plot: RegionPlot) -> None:
    """The keeper tells whoever answers a riddle, which the other has heard too often."""
    region, draft, who, other = plot.region, plot.draft, plot.keeper, plot.other
    answers = plot.say("answer").split()
    answer = plot.slots["answer"] = answers[0]
    riddle = plot.say(f"of_{answer}")
    posed = draft.fact("riddle", f'{plot.say("fact")} "{riddle}"')
    puzzling = {"knows": posed, "not": plot.known}
    told = plot.telling(plot.say("right"), {"xp": 2})
    answered = {"words": answers, "guessable": True, "do": told}
    draft.extend(region.post, "rules", {"on": ["say", "tell", "ask"], "if": plot.unknown | {"here": who.id}} | answered)
    guesses = [f"Is it {each}?" for each in (answer, indefinite(answer), f"the {answer}")]
    plot.journey.topic(who, answers, None, asks=guesses, if_=puzzling, do=told)
    asks = ["What is the riddle?", "Say the riddle again."]
    plot.asked(who, f"{plot.voiced(who, 'sets')} {riddle}", "riddle", if_=plot.unknown, asks=asks, reveals=posed)
    asks = ["Can I have a clue?", "I give up.", "What is the answer?"]
    plot.journey.topic(who, ["clue", "answer"], plot.say("no_clue"), asks=asks, if_=puzzling)
    plot.asked(other, plot.voiced(other, "spoilt"), "riddle", "answer", if_=puzzling, asks=asks)
    plot.asked(other, region.lead, "riddle", if_={"not": [{"knows": posed}, plot.known]})
    region.hints += [
        f"Once you have heard it, {other.name} at {plot.slots['haunt']} can be asked about the riddle.",
        f"Go to {who.name}, and SAY {answer.upper()}.",
    ]
    hear, crib = (plot.typed("ask {} about riddle", each.id) for each in (who, other))
    region.errands.append([(region.post, hear), (plot.haunt, crib), (region.post, f"say {answer}")])


def _inscription(plot: RegionPlot) -> None:
    """It is there for all to read, once it has been cleaned: quickly with the right thing, or slowly by hand."""
    journey, region, draft = plot.journey, plot.region, plot.draft
    approach = draft.rng.choice(list(_CLEANERS))
    plot.slots["thing"] = name = plot.say("name")
    clean: Data = {"flag": "legible"}
    foul, hidden, reads = {"not": clean}, plot.say(f"under_{approach}"), f'{plot.say("reads")} "{plot.text}"'
    keys = {"presence": plot.say("presence"), "description": [{"if": clean, "text": reads}, hidden]}
    id = plot.fixture(region.cache, name, ["inscription", "lettering", "letters"], **keys)
    done, cleaned = {"narrate": plot.say("legible"), "set": {"legible": True}, "xp": 1}, plot.say(f"by_{approach}")
    draft[id]["yields"] = {"to": approach, "if": foul, "difficulty": 0, "narrate": cleaned, "do": done}
    tool, learn = journey.pack[_CLEANERS[approach]], {"learn": region.part}
    draft.extend(
        id,
        "rules",
        {"on": "use", "with": tool, "if": foul, "narrate": cleaned, "do": done},
        {"on": ["rub", "dig"], "if": foul, "narrate": plot.say("by_hand"), "do": [delay(_RUBBING), done]},
        {"on": "read", "if": foul, "refuse": hidden},
        {"on": "read", "narrate": reads, "do": learn},
        {"on": "examine", "when": "after", "if": clean, "do": learn},
    )
    answer_to(draft, id, hidden)
    plot.pointed_out(*region.locals, words=("inscription",))
    command = worded(journey, ATTEMPTS[approach], id)
    steps = [{"done": clean, "text": f"At {plot.slots['place']}, {command.upper()}."}]
    region.hints.append([*steps, {"also": True, "text": f"Read the {name}."}])
    region.errands.append([(region.cache, command), (region.cache, plot.typed("read {}", id))])


_SHAPES: dict[RegionShape, Callable[[RegionPlot], None]] = {
    "bargain": _bargain,
    "waymarks": _waymarks,
    "stray": _stray,
    "quarrel": _quarrel,
    "riddle": _riddle,
    "inscription": _inscription,
}
