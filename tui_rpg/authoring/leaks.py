"""Finds secrets in what is shown, or given to a model, whatever the character knows."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from tui_rpg.authoring.outline import Finding, Outline, Part
from tui_rpg.english import STOP_WORDS, sentences, singular, words
from tui_rpg.perception.text import PLACEHOLDER
from tui_rpg.storyteller.truth import lexicon
from tui_rpg.world.entities import Appearance
from tui_rpg.world.fields import Definition
from tui_rpg.world.minds import Guise, Mind, Power, Tool
from tui_rpg.world.script import Condition, Effect, Passage
from tui_rpg.world.source import Key
from tui_rpg.world.talk import Topic
from tui_rpg.world.world import World, grouped

_SHARE = 0.6
"""How much of a fact's wording a text must repeat."""
_TELLING = 3
"""How many words that carry meaning make one sentence of a longer fact a secret by itself."""
_SEEN_FOR_FREE = ("description", "presence", "details", "parts", "sound", "smell", "greeting", "intro")
_SMALL = STOP_WORDS | lexicon.wordset("will would can could into than then only very just all one out up down off")


@dataclass(frozen=True)
class _Public:
    key: Key
    kind: str
    text: str

    @property
    def subject(self) -> str:
        """The id of the entry that it is written on."""
        return str(self.key[1]) if len(self.key) > 1 else ""


def check(outline: Outline) -> Iterator[Finding]:
    texts = list(_public(outline))
    yield from _facts(outline, texts)
    yield from _hidden(outline.world, texts)
    yield from _guises(outline.world)
    yield from _switches(outline)


def _public(outline: Outline) -> Iterator[_Public]:
    for name in ("voice", "blurb"):
        yield _Public((name,), name, getattr(outline.world.definition, name))
    kinds: tuple[type[Definition], ...] = (Appearance, Mind, Tool, Topic)
    for key, value in {part.key: part.value for kind in kinds for part in outline.every(kind)}.items():
        if isinstance(value, Mind | Guise):
            yield _Public((*key, "persona"), "persona", value.persona)
        if isinstance(value, Appearance | Power):
            yield from (_Public((*key, "traits", place), "trait", trait) for place, trait in enumerate(value.traits))
        if isinstance(value, Tool | Topic) and value.label:
            yield _Public((*key, "label"), "label", value.label)
    for effect in outline.every(Effect):
        for id, text in effect.value.remember.items():
            yield _Public((*effect.key, "remember", id), "memory", text)


def _gist(text: str) -> set[str]:
    """One form for each word that carries meaning, so that `poisoned` meets `poison`."""
    return {
        singular(min(lexicon.lemmas(word), key=lambda w: (len(w), w))) for word in words(text) if word not in _SMALL
    }


def _facts(outline: Outline, texts: list[_Public]) -> Iterator[Finding]:
    world = outline.world
    names = {id: _gist(entity.name) for id, entity in world.entities.items()}
    names |= {id: _gist(power.name) for id, power in world.powers.items()}
    people = set().union(*(names[id] for id in world.minds))
    secrets = [
        (id, gist)
        for id, fact in world.facts.items()
        if fact.visibility == "world"
        for passage in fact.text
        for text in dict.fromkeys((passage.text, *sentences(passage.text)))
        if len(gist := _gist(text)) >= _TELLING or text == passage.text
    ]
    users = grouped((word, number) for number, (_, gist) in enumerate(secrets) for word in gist)
    disclosed = _disclosed(outline)
    for public in texts:
        own, gist = names.get(public.subject, set()), _gist(public.text)
        telling = Counter(number for word in gist - own - people for number in users.get(word, ()))
        for number, count in sorted(telling.items()):
            id, secret = secrets[number]
            share = len(secret & (gist | own)) / len(secret)
            harmless = any((public.key[:size], id) in disclosed for size in range(len(public.key)))
            if (share == 1 or (count > 1 and share >= _SHARE)) and len(secret) > 1 and not harmless:
                advice = f"a {public.kind} is public, so keep the secret in the fact alone"
                yield Finding(public.key, f"this leaks the secret {id!r}; {advice}")
                break


def _disclosed(outline: Outline) -> set[tuple[Key, str]]:
    """The parts of the world that come into play only with a fact, each with that fact."""

    def scene(part: Part[Definition]) -> Key:
        while isinstance(part.value, Effect | Condition) and part.parent:
            part = part.parent
        return part.key

    found = {(topic.key, id) for topic in outline.every(Topic) for id in topic.value.needs}
    for condition in outline.every(Condition):
        if "not" not in condition.key and condition.parent and isinstance(condition.parent.value, Topic | Tool):
            found.update((scene(condition), id) for id in (*condition.value.knows, *condition.value.sure))
    for effect in outline.every(Effect):
        if len(key := scene(effect)) > 2:
            found.update(((*key, "do"), id) for id in (*effect.value.learn, *effect.value.witness))
    return found | {(("facts", id), id) for id in outline.world.facts}


def _hidden(world: World, texts: list[_Public]) -> Iterator[Finding]:
    """A common noun may mean some other thing, so only a name of several words, or a person's, counts."""
    secret = {id: body for id, body in world.bodies.items() if body.hidden and id not in world.heard_of}
    open_names = {words(body.name) for id, body in world.bodies.items() if id not in secret}
    names = {words(body.name): id for id, body in secret.items() if id in world.npcs or len(words(body.name)) > 1}
    sizes = sorted({len(name) for name in names})
    for public in texts:
        said = words(public.text)
        runs = (said[start : start + size] for size in sizes for start in range(len(said)))
        named = [names[run] for run in runs if run in names and run not in open_names]
        for id in dict.fromkeys((*named, *PLACEHOLDER.findall(public.text))):
            if id in secret and id != public.subject and public.kind in ("persona", "trait"):
                yield Finding(
                    public.key, f"this names {id!r}, which is hidden; a {public.kind} is public, so reword it"
                )


def _guises(world: World) -> Iterator[Finding]:
    for id, npc in world.npcs.items():
        if guise := npc.guise:
            true_name = {word for part in npc.name.split() if part[0].isupper() for word in words(part)}
            true_name -= {*words(guise.name), *_SMALL}
            shown = {
                "persona": guise.persona,
                "traits": " ".join(guise.traits),
                "aliases": " ".join(guise.aliases),
                "description": " ".join(passage.text for passage in guise.description if not passage.if_),
                "presence": " ".join(passage.text for passage in guise.presence if not passage.if_),
            }
            for key, text in shown.items():
                if true_name and true_name <= set(words(text)):
                    yield Finding(("npcs", id, "guise", key), f"this leaks the name {npc.name!r}; take it out")


def _switches(outline: Outline) -> Iterator[Finding]:
    """Text that changes with a secret tells it, unless it is a clue: something that also teaches a fact."""
    world = outline.world
    for part in outline.every(Passage):
        body = world.bodies.get(str(part.key[1])) if part.key[0] in ("things", "npcs") else None
        free = any(step in _SEEN_FOR_FREE for step in part.key[:1] + part.key[2:]) and not (body and body.reveals)
        tests = list(_branches(part.value.if_)) if free else []
        if any(each.knows or each.sure or each.disproved or each.identified for each in tests):
            continue
        known = {str(part.key[1]) if body else "", *(id for each in tests for id in (*each.seen, *each.has))}
        placed = [id for each in tests for id in (*each.here, *each.located, *each.dead, *each.behaviour)]
        secrets = [
            *(
                (f"where {id!r} is, which is hidden", f"seen: {id}")
                for id in placed
                if id not in known and id in world.bodies and world.bodies[id].hidden
            ),
            *(
                (f"the draw {name!r}", "knows")
                for each in tests
                for name in (*each.vars, *each.flag)
                if name in world.definition.draws and _is_secret(world, name)
            ),
            *(
                (f"who knows the secret {id!r}", f"knows: {id}")
                for each in tests
                for ids in each.npc_knows.values()
                for id in ids
                if world.facts[id].visibility == "world"
            ),
        ]
        for secret, guard in secrets[:1]:
            advice = (
                f"add `{guard}` to its `if` or, if it is meant as a clue, put it on something that `reveals` a fact"
            )
            yield Finding((*part.key, "if"), f"this text depends on {secret}, and so discloses it; {advice}")


def _is_secret(world: World, draw: str) -> bool:
    """A draw that picks among people or things, as a culprit is picked, and not one that picks the weather."""
    return any(str(value).lower() in world.entities for value in world.definition.draws[draw])


def _branches(condition: Condition | None) -> Iterator[Condition]:
    if condition:
        yield condition
        for each in (*condition.all, *condition.any, *condition.not_):
            yield from _branches(each)
