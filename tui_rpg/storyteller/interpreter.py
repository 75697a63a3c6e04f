"""The model as the third reader, for lines that the second is unsure of. It only chooses among that one's best few."""

from dataclasses import replace
from threading import Event

from tui_rpg.english import clean
from tui_rpg.llm.backend import Backend, Chat, Request
from tui_rpg.parser.commands.replies import describe
from tui_rpg.parser.nouns.index import ViewIndex
from tui_rpg.parser.parser import Parser
from tui_rpg.parser.reading import Context, Offer, Reading
from tui_rpg.perception.views import View
from tui_rpg.rules.intents import Intent
from tui_rpg.storyteller.records import Call

NOTHING = "none"
_LONGEST_LINE = 160
_SURE = 0.9
_WORTH_ASKING = 0.2

_EXAMPLES = (
    ("silver ring", "I relieve the shelf of its silver ring", "take silver ring"),
    ("old map", "cast an eye across the map", "examine old map"),
    ("honey cake", "make short work of the cake", "eat honey cake"),
    ("candle", "I serenade the candle", NOTHING),
    ("fur coat", "time the coat went on my back", "wear fur coat"),
    ("iron gate", "heave the gate wide", "open iron gate"),
    ("bread, candle, Mira", "I beat a path northward", "go north"),
    ("pebble, Mira", "the pebble is a present for Mira", "give pebble to Mira"),
    ("candle", "coax a flame from the candle", "light candle"),
    ("bread, candle, Mira", "my uncle sells bicycles", NOTHING),
    ("pebble", "part ways with the pebble", "drop pebble"),
    ("Mira", "pick Mira's brain on the flood", "ask Mira"),
    ("spoon, jar", "the spoon belongs in the jar", "put spoon in jar"),
    ("torch", "smother the torch", "extinguish torch"),
    ("Mira", "I buttonhole Mira", "talk to Mira"),
    ("bread, candle, Mira", "get the lay of the land", "look"),
)


def _prompt(things: str, line: str) -> str:
    return f"Here: {things or 'nothing'}\nPlayer: {line}"


_PREFIX = (
    Chat("system", f"Turn what the player of a text adventure typed into a plain command, or answer {NOTHING}."),
    *(
        chat
        for things, line, command in _EXAMPLES
        for chat in (Chat("user", _prompt(things, line)), Chat("assistant", command))
    ),
)


def warm_request() -> Request:
    return Request("interpreter", _PREFIX, _prompt("", "wait"), max_tokens=24, temperature=0, stop=("\n",))


def _label(intent: Intent, scope: ViewIndex, parser: Parser) -> str:
    """As the examples' answers are written: `put spoon in jar`."""
    return describe((replace(intent, text=""),), scope, parser.grammars).replace(" the ", " ")


def interpret(
    backend: Backend, parser: Parser, line: str, view: View, context: Context, cancel: Event
) -> tuple[Reading, tuple[Call, ...]] | None:
    """The model's reading of the line's first clause, or None if nothing fits. Raises ModelError."""
    unsure, scope = parser.read(line, view, context.settled()), parser.scope(view)
    rest = pending.rest if isinstance(pending := unsure.context.pending, Offer) else unsure.rest
    clause = " ".join(clean(line).strip().removesuffix(rest).split()).removesuffix(" and").removesuffix(" then")
    labels = {_label(each, scope, parser): each for each in unsure.options}
    if not labels or len(clause) > _LONGEST_LINE:
        return None
    things = dict.fromkeys(view.by_id.get(key or "") for each in unsure.options for key in (each.target, each.second))
    prompt = _prompt(", ".join(thing.name for thing in things if thing), clause)
    request = replace(warm_request(), prompt=prompt, choices=(*labels, NOTHING))
    answer = backend.generate(request, cancel)
    said = clean(answer.text).strip()
    command = {label.lower(): c for label, c in labels.items()}.get(said.lower().removesuffix("."))
    if command is None or cancel.is_set() or (answer.confidence or 1) < _WORTH_ASKING:
        return None

    whole = "\n".join([*(f"{chat.role}: {chat.content}" for chat in request.prefix), f"user: {prompt}"])
    calls = (Call("interpreter", "read", whole, said, (), answer.new_tokens, answer.written_tokens, answer.seconds),)
    intent = describe((replace(command, text=""),), scope, parser.grammars)
    reading = Reading(gist=intent, referenced=tuple(key for key in (command.target, command.second) if key))
    # A small model can be sure and wrong, so only what is easily taken back is done unasked.
    safe = "reversible" in parser.grammars[command.verb].roles and unsure.easy
    if safe and (answer.confidence or 0) >= _SURE:
        noted = context.noting((command,), view)
        return replace(reading, intents=(command,), rest=rest, context=noted, notes=(f"({intent})",)), calls
    offered = replace(context.settled(), pending=Offer((command,), rest))
    return replace(reading, context=offered, outcome="confirm", reply=f"Do you mean to {intent}? (yes or no)"), calls
