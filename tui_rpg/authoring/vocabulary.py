"""Checks the words that are not ids, and that the loader so lets through: verbs, variables, states and the like."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from tui_rpg.authoring.outline import Finding, Outline, Part
from tui_rpg.english import fold
from tui_rpg.perception.text import PLACEHOLDER
from tui_rpg.rules.deeds import ENGINE_DEEDS
from tui_rpg.rules.orders import ORDER_VERBS
from tui_rpg.rules.turn import Verb
from tui_rpg.world.definition import CustomVerb
from tui_rpg.world.fields import ANY, PLAYER, suggestion
from tui_rpg.world.minds import Guise, Mind, Npc, Obedience, Owner, Reaction
from tui_rpg.world.script import Condition, Deed, Effect, Passage, Rule
from tui_rpg.world.source import Key

ENGINE_VARS = ("hiding",)
ENGINE_STATES = ("dead", "asleep", "hostile", "lit", "unlit", "worn", "locked", "open", "closed", "dark")
STATUSES = ("unstarted", "offered", "active", "done", "failed")
MILESTONES = ("started", "advanced", "completed", "failed")


def check(outline: Outline, verbs: Mapping[str, Verb]) -> Iterator[Finding]:
    yield from _verbs(outline, verbs)
    for each in (_placeholders, _variables, _states, _stages, _origins, _deeds):
        yield from each(outline)


def _unknown(word: str, what: str, known: Collection[str]) -> str:
    choices = f"; use one of {', '.join(known)}" if 0 < len(known) <= 12 else ""
    return f"{word!r} is not {what}{suggestion(word, list(known)) or choices}"


def _synonyms(verbs: Mapping[str, Verb]) -> dict[str, str]:
    """For each word that a command may start with, the verb that it most plainly means."""
    found: dict[str, tuple[int, str]] = {}
    for name, verb in verbs.items():
        for form in verb.grammar.forms:
            first, *rest = form.split()
            fixed = sum(token.islower() and not token.endswith("?") for token in rest)
            for word in first.split("|"):
                if word not in found or fixed < found[word][0]:
                    found[word] = (fixed, name)
    return {word: name for word, (_, name) in found.items()}


def _verbs(outline: Outline, verbs: Mapping[str, Verb]) -> Iterator[Finding]:
    synonyms = _synonyms(verbs)
    kinds = {*verbs, *(verb.type for verb in verbs.values())}

    def unknown(key: Key, words: Collection[str], known: Collection[str], what: str) -> Iterator[Finding]:
        for place, word in enumerate(words):
            if word in known:
                continue
            joined = word.replace(" ", "_")
            if meant := joined if joined in known else synonyms.get(joined):
                message = f"{word!r} is a way to type the verb {meant!r}; write {meant}"
            else:
                hint = suggestion(word, list(known)) or "; declare it under `verbs`"
                message = f"{word!r} is not {what}{hint}"
            yield Finding((*key, place), message, "error")

    of_orders = {*verbs, *ORDER_VERBS}
    of_rules, of_reactions = {*verbs, ANY}, {*kinds, *MILESTONES}
    for rule in outline.every(Rule):
        yield from unknown((*rule.key, "on"), rule.value.on, of_rules, "a verb")
        yield from unknown((*rule.key, "verb"), rule.value.verb, of_orders, "a verb or an order")
        if (rule.value.verb or rule.value.object) and "order" not in rule.value.on:
            yield Finding((*rule.key, "on"), "`verb` and `object` are for rules with `on: order`", "error")
    for entry in outline.every(Obedience):
        yield from unknown((*entry.key, "verb"), entry.value.verb, of_orders, "a verb or an order")
    for reaction in outline.every(Reaction):
        yield from unknown((*reaction.key, "on"), reaction.value.on, of_reactions, "an action type or verb")
    for owner in outline.every(Owner):
        yield from unknown((*owner.key, "cares"), owner.value.cares, kinds, "an action type or verb")
    yield from unknown(("hide", "verbs"), outline.world.definition.hide.verbs, verbs, "a verb")
    for name in outline.world.definition.significance:
        for finding in unknown(("significance", name), [name], kinds, "an action type or verb"):
            yield finding._replace(severity="warning")


def _fills(passage: Part[Passage]) -> tuple[str, ...]:
    """The placeholders that only this kind of text has."""
    holder = passage.parent.value if passage.parent else None
    if isinstance(holder, Rule):
        return ("target", "second", "actor")
    if isinstance(holder, CustomVerb):
        return ("target",)
    return ("deed", "source") if isinstance(holder, Npc) and passage.key[2] == "remarks" else ()


def _placeholders(outline: Outline) -> Iterator[Finding]:
    texts = [(each.key, each.value.text, _fills(each)) for each in outline.every(Passage) if "{" in each.value.text]
    texts += [((*each.key, "persona"), each.value.persona, ()) for each in outline.every(Mind)]
    texts += [((*each.key, "persona"), each.value.persona, ()) for each in outline.every(Guise)]
    texts += [((*each.key, "text"), each.value.text, ()) for each in outline.every(Deed)]
    for effect in outline.every(Effect):
        texts += [((*effect.key, "remember", id), text, ()) for id, text in effect.value.remember.items()]
    world = outline.world
    values: dict[str, Collection[str]] = {
        "vars": _values(outline),
        "clock": world.definition.clocks,
        "state": world.entities,
    }
    for key, text, fills in texts:
        for name in PLACEHOLDER.findall(text):
            kind, _, id = name.partition(".")
            if id and id not in values[kind]:
                what = {"vars": "a variable that is ever set", "clock": "a clock", "state": "a room, thing or NPC"}
                yield Finding(key, f"in {{{name}}}, {_unknown(id, what[kind], values[kind])}")
            elif not id and name != PLAYER and name not in fills and name not in world.order:
                if meant := next((kind for kind in ("vars", "clock") if name in values[kind]), None):
                    hint = f"; write {{{meant}.{name}}} for its value"
                elif name in ("target", "second"):
                    hint = "; it works only in a rule's own `narrate` and `refuse`, and in a verb's `reply`"
                else:
                    hint = suggestion(name, [PLAYER, *fills, *outline.world.order]) or "; use `player` or an id"
                yield Finding(key, f"{{{name}}} would be shown as it is{hint}")


def _values(outline: Outline) -> dict[str, set[int | str]]:
    """Each variable, with the values that it is given."""
    definition = outline.world.definition
    values: dict[str, set[int | str]] = defaultdict(set, {name: {1} for name in ENGINE_VARS})
    for name, value in definition.vars.items():
        values[name].add(value)
    for name, options in definition.draws.items():
        values[name].update(options)
    for effect in outline.every(Effect):
        for name, value in (*effect.value.set.items(), *effect.value.add.items()):
            values[name].add(value)
    return dict(values)


def _variables(outline: Outline) -> Iterator[Finding]:
    values = _values(outline)
    written: dict[str, Key] = {}
    for effect in outline.every(Effect):
        for verb, pairs in (("set", effect.value.set), ("add", effect.value.add)):
            for name in pairs:
                written.setdefault(name, (*effect.key, verb, name))
    shown = (name for each in outline.every(Passage) for name in PLACEHOLDER.findall(each.value.text))
    read = {*ENGINE_VARS, *(name.removeprefix("vars.") for name in shown if name.startswith("vars."))}
    for condition in outline.every(Condition):
        uses: list[tuple[Key, str]] = [(("flag", place), name) for place, name in enumerate(condition.value.flag)]
        uses += [(("vars", name), name) for name in condition.value.vars]
        for step, name in uses:
            read.add(name)
            wanted = condition.value.vars[name].equals if step[0] == "vars" else None
            if name not in values:
                hint = suggestion(name, list(values)) or "; give it a value in an effect, with `set`"
                yield Finding((*condition.key, *step), f"the variable {name!r} is never set{hint}")
            elif isinstance(wanted, str) and wanted not in values[name]:
                known = sorted(map(str, values[name]))
                yield Finding((*condition.key, *step), _unknown(wanted, f"a value that {name} ever has", known))
    for name, key in written.items():
        if name not in read:
            hint = suggestion(name, sorted(read)) or "; test it with `flag` or `vars`, or remove it"
            yield Finding(key, f"the variable {name!r} is set but never read{hint}")


def _states(outline: Outline) -> Iterator[Finding]:
    entities = outline.world.entities
    given = {(id, name) for effect in outline.every(Effect) for id, name in effect.value.state.items()}
    tested = {(id, name) for condition in outline.every(Condition) for id, name in condition.value.state.items()}
    # A device has its settings, and no other state.
    fixed: dict[str, Collection[str]] = {id: t.control.settings for id, t in outline.world.things.items() if t.control}
    fixed |= {id: room.carriage.stops for id, room in outline.world.rooms.items() if room.carriage}
    given |= {(id, name) for id, names in fixed.items() for name in names}
    uses = [(each.key, each.value.state) for each in outline.every(Effect)]
    for key, pairs in (*uses, *((each.key, each.value.state) for each in outline.every(Condition))):
        for id, name in pairs.items():
            if id in fixed and name not in fixed[id]:
                yield Finding((*key, "state", id), _unknown(name, f"a setting or stop of {id}", fixed[id]), "error")
    for effect in outline.every(Effect):
        for id, name in effect.value.state.items():
            if id not in fixed and name != "normal" and name not in entities[id].states and (id, name) not in tested:
                hint = suggestion(name, ["normal", *entities[id].states]) or "; add it to its `states`"
                yield Finding((*effect.key, "state", id), f"{id} has no state {name!r}{hint}")
    for condition in outline.every(Condition):
        for id, name in condition.value.state.items():
            if id not in fixed and name != "normal" and (id, name) not in given:
                known = ["normal", *sorted(state for each, state in given if each == id)]
                message = _unknown(name, f"a state that any effect gives {id}", known)
                yield Finding((*condition.key, "state", id), message)
    for section in ("rooms", "things", "npcs"):
        for id, entity in getattr(outline.world, section).items():
            for name in entity.states:
                if name not in ENGINE_STATES and (id, name) not in given:
                    hint = suggestion(name, ENGINE_STATES) or f"; add the effect `state: {{{id}: {name}}}`"
                    yield Finding((section, id, "states", name), f"nothing puts {id} in this state{hint}")


def _stages(outline: Outline) -> Iterator[Finding]:
    quests = outline.world.quests
    for id, quest in quests.items():
        taken = set(STATUSES)
        for place, stage in enumerate(quest.stages):
            if stage.id in taken:
                message = f"{stage.id!r} already names a stage or a status of this quest; choose another id"
                yield Finding(("quests", id, "stages", place, "id"), message)
            taken.add(stage.id)
    for condition in outline.every(Condition):
        for id, names in condition.value.quest.items():
            known = [*STATUSES, *(stage.id for stage in quests[id].stages)]
            for place, name in enumerate(names):
                if name not in known:
                    message = _unknown(name, f"a status or stage of {id}", known)
                    yield Finding((*condition.key, "quest", id, place), message, "error")


def _origins(outline: Outline) -> Iterator[Finding]:
    definition = outline.world.definition
    creation = definition.creation
    for aspect in ("race", "profession"):
        offered = list(getattr(creation, f"{aspect}s", ()))
        own = getattr(definition.player, aspect)
        if own and offered and own not in offered:
            yield Finding(("player", aspect), _unknown(own, f"a {aspect} under `creation`", offered))
        known = offered or [own] * bool(own)
        uses = [((*each.key, aspect), getattr(each.value, aspect)) for each in outline.every(Condition)]
        uses += [((*o.key, "watches"), o.value.watches) for o in outline.every(Owner) if o.value.aspect == aspect]
        for key, names in uses:
            for place, name in enumerate(names):
                if fold(name) not in map(fold, (*known, own or "")):
                    message = _unknown(name, f"a {aspect} that the player can have", known)
                    yield Finding((*key, place), message if known else f"{message}; give `player` a {aspect}")


def _deeds(outline: Outline) -> Iterator[Finding]:
    known = dict.fromkeys((*ENGINE_DEEDS, *(deed.value.kind for deed in outline.every(Deed))))
    uses = [((*npc.key, "remarks", kind), kind) for npc in outline.every(Npc) for kind in npc.value.remarks]
    for condition in outline.every(Condition):
        uses += [((*condition.key, "did", place), kind) for place, kind in enumerate(condition.value.did)]
        uses += [((*condition.key, "heard_of", id), kind) for id, kind in condition.value.heard_of.items()]
    for effect in outline.every(Effect):
        uses += [((*effect.key, "forgive", place), kind) for place, kind in enumerate(effect.value.forgive)]
    for key, kind in uses:
        if kind not in known:
            yield Finding(key, _unknown(kind, "a kind of deed", known))
