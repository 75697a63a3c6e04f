"""What the parser says when a line comes to no action. Every word of it is drawn from the line or the view."""

from collections import Counter
from collections.abc import Mapping, Sequence

from tui_rpg.english import capital, looks_plural, sentences, series, singular, words
from tui_rpg.parser.clauses.framing import Mood
from tui_rpg.parser.nouns.index import ViewIndex
from tui_rpg.parser.nouns.phrases import NounPhrase, determined
from tui_rpg.parser.reading import PerceptionFlag
from tui_rpg.parser.words.tokens import joined
from tui_rpg.parser.words.wordlists import BODY
from tui_rpg.rules.grammar import Grammar
from tui_rpg.rules.intents import Attempt, Intent
from tui_rpg.rules.referee.moves import moves
from tui_rpg.world.directions import DIRECTIONS, towards

_MOST_OPTIONS = 8

NOT_ACTING: dict[Mood, str] = {
    "negated": "Very well: you don't. What do you do instead?",
    "supposing": "There is only one way to find out. Say what you do, and you will see what comes of it.",
    "wishing": "Wishing won't make it so. You choose what you try, and the world decides what happens.",
}
UNCOUNTABLE = "That takes a whole number, of one or more."


def short(text: str) -> str:
    """The player's own words, cut to a length that is worth repeating."""
    return text if len(text) <= 40 else text[:39].rstrip() + "…"


def undone(text: str) -> str:
    return f"(Left undone: “{short(text.strip(' .,;'))}”.)"


def describe(intents: Sequence[Intent], scope: ViewIndex, grammars: Mapping[str, Grammar]) -> str:
    """The intents as the player might have typed them: `put the coin in the tin box`."""
    first, here = intents[0], scope.view.by_id
    if isinstance(first, Attempt):
        subject = first.subject and (scope.the(first.target) if first.target else f"the {first.subject.word}")
        return moves()[first.move].gist.format(subject or "it")
    grammar = grammars[first.verb]
    names = Counter(key if key in DIRECTIONS else scope.the(key) for each in intents if (key := each.target))
    targets = series(name if count == 1 else f"{name} (×{count})" for name, count in names.items())
    said = f"“{short(first.text)}”" if first.text else ""
    if "voiced" in grammar.roles:
        return " ".join(filter(None, (first.verb, said, targets and f"to {targets}")))
    if not targets:
        return f"{first.verb.replace('_', ' ')} {said}".strip()
    if "entering" in grammar.roles and first.target in here and here[first.target].kind in ("door", "detail"):
        return f"go through {targets}"
    phrase = _phrase(grammar)
    if not first.second and "{second}" in phrase:
        phrase = phrase.rsplit(" ", 2)[0]
    holder = here.get(first.second or "")
    slots = {
        "target": targets,
        "second": scope.the(first.second or ""),
        "text": short(first.text) or scope.the(first.second or ""),
        "in": "on" if holder and holder.kind != "container" else "in",
    }
    return f"{phrase.format(**slots)} {'' if '{text}' in phrase else said}".strip()


def _phrase(grammar: Grammar) -> str:
    return grammar.phrase or f"{grammar.name.replace('_', ' ')} {{target}} with {{second}}"


def which(options: Sequence[str], scope: ViewIndex) -> str:
    names = [key if key in DIRECTIONS else scope.the(key) for key in options]
    labels = [f"{name}{_whereabouts(key, scope) if names.count(name) > 1 else ''}"
              for key, name in zip(options, names, strict=True)]  # fmt: skip
    if len(labels) > _MOST_OPTIONS:
        labels[_MOST_OPTIONS:] = ["another"]
    people = all(key in scope.view.by_id and scope.view.by_id[key].kind == "actor" for key in options)
    return f"{'Who' if people else 'Which'} do you mean, {series(labels, 'or')}?"


def _whereabouts(key: str, scope: ViewIndex) -> str:
    here = scope.view.by_id
    if not (entity := here.get(key)):
        return ""
    if entity.direction:
        return f" leading {entity.direction}"
    if entity.holder == scope.view.player.id:
        return " you are carrying"
    if (holder := here.get(entity.holder or "")) and holder.kind != "room":
        return f" { {'container': 'in', 'actor': 'with'}.get(holder.kind, 'on') } {holder.the}"
    return " here"


def absent(noun: NounPhrase, scope: ViewIndex) -> str:
    known = [k for k in scope.view.known if k.id in noun.ids]
    if len(known) != 1:
        return f"There is no {short(joined(determined(noun.phrase)))} here now." if known else "That isn't here now."
    thing = known[0]
    if thing.kind == "room":
        if way := scope.way_to(determined(noun.phrase) or noun.phrase):
            return f"{capital(thing.the)} is {towards(way.id)}. You would have to go there."
        return f"You aren't there now. You could go to {thing.the}." if thing.room else "You would have to go there."
    several = looks_plural(thing.name) if thing.kind == "actor" else thing.pronoun == "they"
    sentence = f"{capital(thing.the)} {'are' if several else 'is'}n't here"
    if thing.room == scope.view.room.id:
        return f"You can't see {thing.the} now."
    room = next((k for k in scope.view.known if k.id == thing.room), None)
    if room and thing.kind == "actor":  # people get about, and a story may have shown them since
        return f"{sentence}. You could try {room.the}."
    return f"{sentence}. Last seen: {room.name}." if room else f"{sentence}."


def groundless(flag: PerceptionFlag, scope: ViewIndex) -> str:
    if flag.issue == "not_learned":
        return "Nothing you have seen or heard tells you that. What do you do, going only on what you know?"
    if scope.view.light == "dark":
        return f"You can't make out any “{short(flag.phrase)}” in the dark. What do you mean to do?"
    return f"You aren't aware of any “{short(flag.phrase)}” here. What do you mean to do?"


def not_to_hand(name: str) -> str:
    """The same, whether it is hidden or there is no such thing."""
    return f"You look about, but can see no {short(name)} here, and have none on you."


def scenery(noun: NounPhrase, grammar: Grammar, scope: ViewIndex) -> str:
    """For something that is mentioned, or can be taken for granted, but has no part to play."""
    name, head = short(joined(determined(noun.phrase))), singular(noun.phrase[-1])
    if head in BODY and "my" in noun.phrase:
        return f"You find nothing new about your {name}."
    if "travel" in grammar.roles:
        return f"You can see no way to the {name} from here."
    if "addressed" in grammar.roles:
        return "There is nobody of that name here."
    if not grammar.curious:
        return f"You can't usefully {grammar.name.replace('_', ' ')} the {name}."
    for entity in scope.view:
        for sentence in (*sentences(entity.description), *sentences(entity.presence)):
            if head in map(singular, words(sentence)):
                return f"You give the {name} a closer look, and find no more than you first saw: {sentence}"
    return f"You give the {name} a closer look, and learn nothing new."


def nothing_for(grammar: Grammar) -> str:
    verb = _phrase(grammar).partition(" {")[0]
    if grammar.target == "held":
        return f"You have nothing like that to {verb}."
    return f"There is nothing here to {verb}."


def try_instead(scope: ViewIndex) -> str:
    """An example or two made of what is here."""
    view = scope.view
    examples = [f"examine {thing.name}" for thing in view.entities if thing.kind != "actor"][:1]
    examples += [f"talk to {person.name}" for person in view.people[:1]] or [f"go {way.id}" for way in view.exits[:1]]
    return f"Try something like {series([f'“{example}”' for example in examples or ['look']], 'or')}, or type “help”."
