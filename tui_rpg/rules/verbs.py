"""The verbs of a world: the built-in ones, and those that it adds as data."""

from dataclasses import replace

from tui_rpg.english import words
from tui_rpg.rules import actions as actions
from tui_rpg.rules.grammar import OWN_GROUP, Grammar
from tui_rpg.rules.registry import BUILT_IN
from tui_rpg.rules.turn import Action, Turn, Verb
from tui_rpg.world.definition import CustomVerb
from tui_rpg.world.world import World

_SLOTS = {
    "nothing": ("",),
    "thing": (" TARGET", " TARGET with|using|on|to|in SECOND"),
    "optional": ("", " at|to|for? TARGET", " TARGET with|using|on|to|in SECOND"),
    "person": (" at|to? TARGET", " TARGET with|using SECOND"),
    "text": (" TEXT",),
}


def verbs(world: World) -> dict[str, Verb]:
    """A world's own come first, so that its words win. Naming a built-in verb adds words to it."""
    own = {name: _custom(name, custom) for name, custom in world.definition.verbs.items()}
    every = own | {name: verb for name, verb in BUILT_IN.items() if name not in own}
    return every | {"pay": _with_coins(every["pay"], world)} if world.has_money else every


def grammars(world: World) -> list[Grammar]:
    return [verb.grammar for verb in verbs(world).values()]


def _with_coins(pay: Verb, world: World) -> Verb:
    """Money is a number and not a thing, so handing over a coin is a way to say `pay`."""
    currency = world.definition.currency
    coins = ("_".join(words(name)) for name in (currency.one, currency.many, "money", "coin", "coins", "cash"))
    money = f"a|an|one|two|three|some|my|the|a_few? {'|'.join(dict.fromkeys(filter(None, coins)))}"
    giving = "give|hand|offer|pay|slip|toss|throw|lend"
    forms = (f"{giving}|put|drop|insert|place {money} to|in|into TARGET", f"{giving} TARGET {money}")
    return replace(pay, grammar=replace(pay.grammar, forms=(*pay.grammar.forms, *forms)))


def _custom(name: str, custom: CustomVerb) -> Verb:
    spoken = name.replace("_", " ")
    heads = "|".join(dict.fromkeys(filter(None, ("_".join(words(each)) for each in (spoken, *custom.words)))))
    forms = tuple(heads + slots for slots in _SLOTS[custom.takes]) if heads else ()
    built_in = BUILT_IN.get(name)

    def perform(turn: Turn, action: Action) -> None:
        if built_in and not custom.reply:
            return built_in.perform(turn, action)
        target = str(action.object or "")
        stock = f"You {spoken} {target}".strip() + ", and nothing comes of it."
        return turn.say(turn.text(custom.reply, target=target) or stock)

    help = custom.help if ": " in custom.help else f"{spoken}: {custom.help}" if custom.help else ""
    if built_in:
        grammar = replace(built_in.grammar, forms=(*forms, *built_in.grammar.forms), help=built_in.grammar.help or help)
        return replace(built_in, grammar=grammar, perform=perform)
    grammar = Grammar(name, forms, help, OWN_GROUP, "person" if custom.takes == "person" else "any")
    past = f"{custom.past or f'tried to {spoken}'}[ {{target}}][ with {{second}}]"
    return Verb(grammar, perform, past, custom.type, touches=custom.takes in ("thing", "optional"))
