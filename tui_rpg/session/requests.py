"""Commands about the game itself: moving in time, bookmarks and help."""

import re
from collections.abc import Iterable, Sequence

from tui_rpg import __version__
from tui_rpg.english import fold, series, words
from tui_rpg.perception import recall
from tui_rpg.perception.cues import RecapCue
from tui_rpg.rules import engine
from tui_rpg.rules.grammar import Grammar
from tui_rpg.session.game import Game
from tui_rpg.store.save import Node
from tui_rpg.world.messages import Message

_RECENT_TURNS = 8
_RECAP_FACTS = 3
_LONGEST_NAME = 200


class Declined(Exception):
    """The request can't be met. The text says why."""


def unquoted(text: str) -> str:
    """What follows a request's verb. Quotes count as part of it unless they go all the way round."""
    text = text.strip()
    return text[1:-1].strip() if len(text) > 1 and text[0] + text[-1] in ('""', "''", "“”", "\u2018\u2019") else text


def undo(game: Game, turns: int = 1) -> tuple[int, str]:
    """Goes as far as there are turns to undo."""
    reached, *undone = game.save.path_to_head(turns + 1)
    if not undone:
        raise Declined("There is nothing to undo." if turns else "Nothing was undone.")
    return reached.id, _stepped("Undone", undone[::-1], turns)


def redo(game: Game, turns: int = 1) -> tuple[int, str]:
    at, redone = game.save.head, list[Node]()
    while len(redone) < turns and (child := game.save.entered_last(at.id)) and child.id > at.id:
        redone.append(at := child)
    if not redone:
        raise Declined("There is nothing to redo." if turns else "Nothing was redone.")
    return at.id, _stepped("Redone", redone, turns)


def _stepped(done: str, nodes: Sequence[Node], asked: int) -> str:
    if asked == 1:
        return f"{done}: {nodes[0].line}"
    lines = [node.line for node in nodes]
    listed = lines if len(lines) <= _RECENT_TURNS else [*lines[:2], "...", *lines[-2:]]
    short = ", as there were no more" if len(nodes) < asked else ""
    return f"{done} ({len(nodes):,} turn{'s' * (len(nodes) > 1)}{short}): {'; '.join(listed)}"


def restart(game: Game) -> tuple[int, str]:
    kept = game.save.head
    note = f" To return to where you were, type restore branch {kept.id}." if kept.parent else ""
    return game.save.first_screen().id, f"You begin again.{note}"


def restore(game: Game, name: str) -> tuple[int, str]:
    """To a bookmark (with no name, the one saved last), `turn N` of this branch, or `branch N` from the timeline."""
    bookmarks = game.save.bookmarks()
    if found := _called(name, bookmarks) if name else next(reversed(bookmarks), None):
        return bookmarks[found], f"Restored: {found}"
    *kind, number = words(name) or ("",)
    if re.fullmatch("[0-9]{1,18}", number) and kind in ([], ["turn"], ["branch"]):
        nodes = game.save.nodes() if kind == ["branch"] else game.save.path_to_head()
        for node in nodes:
            if (node.id if kind == ["branch"] else node.number) == int(number):
                return node.id, f"You are at turn {node.number}."
    saved = f"Your saves are {series(bookmarks)}." if bookmarks else "Type save and a name to make one."
    raise Declined(f"There is no save{f' called {name[:_LONGEST_NAME]}' if name else ''}. {saved}")


def save(game: Game, name: str) -> str:
    name = name or f"turn {game.save.head.number}"
    if len(name) > _LONGEST_NAME:
        raise Declined(f"That name is too long. The limit is {_LONGEST_NAME} characters.")
    if re.fullmatch(r"(turn|branch) \d+", fold(name)) and fold(name) != f"turn {game.save.head.number}":
        raise Declined(f"restore {name} already means something. Choose another name.")
    game.save.bookmark(name, replacing=_called(name, game.save.bookmarks(), loosely=False))
    return f"Saved as {name}. Type restore {name} to come back to it."


def _called(name: str, bookmarks: Iterable[str], loosely: bool = True) -> str | None:
    """Capitals never matter. Accents don't when looking for a name, but do before replacing one."""
    forms = (str.casefold, fold) if loosely else (str.casefold,)
    return next((each for form in forms for each in bookmarks if form(each) == form(name)), None)


def timeline(game: Game) -> str:
    nodes = {node.id: node for node in game.save.nodes()}
    parents = {node.parent for node in nodes.values()}
    tips = [node for node in nodes.values() if node.id not in parents and node != game.save.head]

    def told(node: Node) -> str:
        return f"{node.line or 'the beginning'} ({node.place})"

    lines = [f"Turn {node.number}: {told(node)}" for node in game.save.path_to_head(_RECENT_TURNS)]
    lines += [f"Branch {node.id}, at turn {node.number}: {told(node)}" for node in tips[-_RECENT_TURNS:]]
    lines += [f"Saved as {name}: turn {nodes[id].number}" for name, id in game.save.bookmarks().items() if id in nodes]
    return "\n".join([*lines, "Type restore turn N, restore branch N or restore NAME."])


def recap(game: Game, older: str) -> str:
    state = game.state
    status = recall.status(state)
    facts = [entry.text for entry in recall.journal(state) if entry.turn and not entry.disproved][-_RECAP_FACTS:]
    quests = recall.quests(state)
    done = [quest.title for quest in quests if quest.status == "done"]
    goals = [text.rstrip(".") for quest in quests for text, finished in quest.objectives if not finished]
    last = [node.line for node in game.save.path_to_head(_RECAP_FACTS) if node.line]
    lines = [
        f"The story so far: {game.world.title}, turn {game.save.head.number}. You are {status.name}.",
        f"You have completed {series(done)}." if done else "",
        older,
        f"Lately you learned: {' '.join(facts)}" if facts else "",
        f"Your last moves: {'; '.join(last)}." if last else "",
        f"It has ended: {status.ending}." if status.ending else f"Still to do: {'; '.join(goals)}." if goals else "",
    ]
    return "\n".join(filter(None, lines))


def older_news(game: Game) -> RecapCue:
    """What `recap` leaves out."""
    entries = [entry for entry in recall.journal(game.state) if entry.turn and not entry.disproved][:-_RECAP_FACTS]
    goals = [text for quest in recall.quests(game.state) for text, finished in quest.objectives if not finished]
    notes = (
        f"{entry.text} (So {entry.source or 'someone'} said.)" if entry.visibility == "rumored" else entry.text
        for entry in entries
    )
    return RecapCue(" ".join(goals) or game.world.title, tuple(notes))


def surroundings(game: Game) -> tuple[Message, ...]:
    """The room, shown again at no cost."""
    return engine.glance(game.state, game.loop.verbs)


def about(game: Game) -> str:
    return f"{game.world.title}, in tui-rpg {__version__}. Seed {game.state.seed}."


def help(grammars: Sequence[Grammar], topic: str) -> str:
    """Made from the verbs' own definitions."""
    if topic:
        wanted = "_".join(words(topic))
        found = [each for each in grammars if wanted == each.name or wanted in _heads(each)]
        found = [each for each in found if each.name == wanted] or found
        if not found:
            raise Declined(f"There is no command called {topic[:40]}. Type help for a list.")
        return "\n".join(_explained(each) for each in found[:3])
    groups: dict[str, list[str]] = {}
    for grammar in grammars:
        if grammar.help:
            groups.setdefault(grammar.group or "More", []).append(f"- {grammar.help}")
    opening = "Type what you want to do, briefly (x lamp) or in your own words (I carefully pick up the lamp)."
    return "\n".join([opening, *(line for group, lines in groups.items() for line in (f"{group}:", *lines))])


def _heads(grammar: Grammar) -> list[str]:
    firsts = (word for form in grammar.forms for word in form.split()[0].split("|"))
    return list(dict.fromkeys(word for word in firsts if word.islower()))


def _explained(grammar: Grammar) -> str:
    slots = {"TARGET": "something", "TARGETS": "things", "SECOND": "something", "WAY": "north", "PLACE": "somewhere"}
    forms = (
        " ".join(slots.get(token, token.split("|")[0]) for token in form.split() if not token.endswith("?"))
        for form in grammar.forms
    )
    patterns = "; ".join(list(dict.fromkeys(forms))[:4]).replace("_", " ").replace("TEXT", "...")
    others = [head.replace("_", " ") for head in _heads(grammar) if head != grammar.name][:8]
    return "\n".join(
        filter(None, (grammar.help, f"Forms: {patterns}.", (others and f"Also: {', '.join(others)}.") or ""))
    )
