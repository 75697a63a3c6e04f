"""Declares verbs. A verb's grammar, refusals, effect and wording sit together in `actions/`."""

from collections.abc import Callable

from tui_rpg.rules.grammar import Grammar, Role, Want
from tui_rpg.rules.turn import Action, Earshot, Turn, Verb

Perform = Callable[[Turn, Action], None]
BUILT_IN: dict[str, Verb] = {}


def verb(
    name: str,
    *forms: str,
    past: str = "",
    help: str = "",
    group: str = "",
    type: str = "",
    target: Want = "any",
    second: Want = "any",
    grave: bool = False,
    touches: bool = True,
    holds: bool = False,
    far: bool = False,
    like: tuple[str, ...] = (),
    free: bool = False,
    meta: bool = False,
    narrated: bool = True,
    roles: tuple[Role, ...] = (),
    questions: tuple[str, ...] = (),
    phrase: str = "",
    earshot: Earshot = "room",
    provokes: bool = False,
    on_parts: bool = False,
    anyone: bool = False,
    timeless: bool = False,
) -> Callable[[Perform], Perform]:
    """See Grammar and Verb for what each of these means. A verb's type is its name unless given."""

    def register(perform: Perform) -> Perform:
        grammar = Grammar(name, forms, help, group, target, second, grave, meta, roles, questions, phrase)
        BUILT_IN[name] = Verb(
            grammar,
            perform,
            past,
            type or name,
            touches,
            holds,
            far,
            like,
            free or meta,
            narrated,
            earshot,
            provokes,
            on_parts,
            anyone,
            timeless,
        )
        return perform

    return register
