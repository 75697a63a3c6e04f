"""The verbs of a world: the built-in ones, and those that it adds as data."""

from collections.abc import Sequence
from dataclasses import replace

from tui_rpg.english import words
from tui_rpg.rules import actions as actions
from tui_rpg.rules.actions import devices, riding
from tui_rpg.rules.format_verbs import ORIGINAL
from tui_rpg.rules.grammar import OWN_GROUP, Grammar
from tui_rpg.rules.registry import BUILT_IN
from tui_rpg.rules.turn import Action, Refused, Turn, Verb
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
    """A world's own come first, so that its words win. Naming an original verb adds words to it."""
    declared, built_in = world.definition.verbs, _with_devices(world)
    own = {name: _custom(name, each, built_in[name] if name in ORIGINAL else None) for name, each in declared.items()}
    taken = [head for name, each in declared.items() for head in _claimed(name, each)]
    every = own | {
        name: verb if name in ORIGINAL or not taken else _giving_way(verb, taken)
        for name, verb in built_in.items()
        if name not in own
    }
    if mine := own.keys() - ORIGINAL:  # a rule for the world's own verb catches no built-in one
        every = {name: replace(v, like=tuple(k for k in v.like if k not in mine)) for name, v in every.items()}
    return every | {name: _hidden(every[name]) for name in _unused(world) if name in every}


def grammars(world: World) -> list[Grammar]:
    return [verb.grammar for verb in verbs(world).values()]


def _heads(*phrases: str) -> list[str]:
    return list(dict.fromkeys(filter(None, ("_".join(words(phrase)) for phrase in phrases))))


def _claimed(name: str, custom: CustomVerb) -> list[str]:
    """Merely adding words to an original verb lays no claim to its name."""
    extends = name in ORIGINAL and "takes" not in custom.model_fields_set
    return _heads(*custom.words) if extends else _heads(name, *custom.words)


def _giving_way(verb: Verb, taken: Sequence[str]) -> Verb:
    """The verb, without any way of typing it that begins with a world's own words."""

    def without(form: str) -> str:
        tokens = form.split()
        for place, token in enumerate(tokens):
            options, optional = token.removesuffix("?").split("|"), token.endswith("?")
            free = [each for each in options if not any(f"{each}_".startswith(f"{head}_") for head in taken)]
            tokens[place] = "|".join(free) + "?" * (optional and bool(free))
            if not optional:
                return " ".join(filter(None, tokens)) if free else ""
        return ""

    grammar = verb.grammar
    forms, questions = (tuple(filter(None, map(without, each))) for each in (grammar.forms, grammar.questions))
    shown = forms and not any(f"{'_'.join(words(grammar.help))}_".startswith(f"{head}_") for head in taken)
    return replace(verb, grammar=replace(grammar, forms=forms, questions=questions, help=grammar.help if shown else ""))


def _unused(world: World) -> tuple[str, ...]:
    definition = world.definition
    no_points = definition.hide.levels and not (definition.creation and definition.creation.points)
    return (*definition.hide.verbs, *["train"] * (no_points or not world.shown_stats))


def _hidden(verb: Verb) -> Verb:
    def perform(turn: Turn, action: Action) -> None:
        raise Refused("That has no part in this story.")

    return replace(verb, grammar=replace(verb.grammar, help=""), perform=perform)


def _with_devices(world: World) -> dict[str, Verb]:
    def working(verb: Verb) -> Verb:
        def perform(turn: Turn, action: Action) -> None:
            if not any(each(turn, action) for each in devices.WORKINGS[verb.name]):
                verb.perform(turn, action)

        return replace(verb, perform=perform)

    every = BUILT_IN | {name: working(BUILT_IN[name]) for name in devices.WORKINGS if world.has_devices}
    for name, (help, *forms) in (devices.wording(world) | riding.wording(world)).items():
        grammar = every[name].grammar
        every[name] = replace(every[name], grammar=replace(grammar, forms=(*grammar.forms, *forms), help=help))
    return every


def _custom(name: str, custom: CustomVerb, built_in: Verb | None) -> Verb:
    spoken = name.replace("_", " ")
    heads = "|".join(_heads(spoken, *custom.words))
    forms = tuple(heads + slots for slots in _SLOTS[custom.takes]) if heads else ()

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
