"""Refuses a line that asks for what can't be, as learned from examples, before any of it is done."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import yaml

from tui_rpg.parser.attempts import accounting
from tui_rpg.parser.attempts import clause as clauses
from tui_rpg.parser.attempts.bounds import first_clause
from tui_rpg.parser.attempts.clause import Clause
from tui_rpg.parser.commands import replies
from tui_rpg.parser.reading import Offer, Reading
from tui_rpg.parser.speech import addressing, voicing
from tui_rpg.parser.speech.utterance import STATIVE
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Tokens, joined, typed, words_of
from tui_rpg.parser.words.wordlists import AUXILIARIES
from tui_rpg.reader import encoder
from tui_rpg.reader.classifier import Classifier
from tui_rpg.rules.grammar import OWN_GROUP
from tui_rpg.rules.intents import ATTEMPT, Attempt, Command, Query, Speech, Unproven

_REFUSALS = {
    "feat": "You size it up, but no living body could do that, and yours is no exception.",
    "magic": "You give it all your will, and nothing happens. You have no such power, only two hands and your wits.",
    "gadget": "You have nothing of the kind, and will have to manage with what you carry and what is here.",
    "nowhere": "You can't come by a thing by saying so. You have what you carry, and anything else must be found.",
    "outcome": replies.NOT_ACTING["wishing"],
    "others": "Wishing won't make it so. Other people decide what they do, and you can only try to bring them to it.",
}
_UNSORTED = "That is beyond you, or anyone. You have two hands, what you carry and what is here, and no more."
_LIKELY, _SURE = 0.5, 0.9
"""The odds that are needed where the rules have no answer of their own to a line, and where they have."""
_POSSIBLE = 0.35
_ONLY_TOLD = ("gesture", "handle", "lift", "combine", "place", "tie", "move", "reach", "shape")
"""Moves that may take the player's word for what happens."""
_TERSE = 4
_LONGEST, _MOST_CLAUSES = 60, 4


@cache
def _examples() -> dict[str, list[str]]:
    text = Path(__file__).with_suffix(".yaml").read_text("utf-8")
    return dict(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


@cache
def _sorts() -> Classifier:
    return Classifier({sort: _examples()[sort] for sort in _REFUSALS})


@cache
def _classifier() -> Classifier:
    known, wonders = voicing.examples(), [each for sort in _REFUSALS for each in _examples()[sort]]
    return Classifier({"said": known["said"], "done": [*known["done"], *_examples()["ordinary"]], "wonder": wonders})


def prepare() -> None:
    _classifier().prepare()
    _sorts().prepare()


def _odds(text: str) -> float:
    """That it can't be done."""
    return dict(_classifier().rank(text)).get("wonder", 0.0)


def refusal(line: str, tokens: Tokens, reading: Reading, stages: Stages) -> Reading | None:
    """`reading` is what would otherwise be made of the line."""
    if ATTEMPT not in stages.syntax.grammars or not 0 < len(tokens) <= _LONGEST or any(t.quoted for t in tokens):
        return None
    if isinstance(offer := reading.context.pending, Offer) and isinstance(offer.intents[0], Speech):
        return None  # `the murderer is Ida` is a charge
    parts = _clauses(tokens, stages)
    if all(_is_provided_for(each, stages) for each in parts):
        return None
    spoken = any(isinstance(each, Speech) for each in reading.intents)
    if stages.addressees.called(tokens) or (
        spoken and not (reading.intents[0].verb == "say" and _is_narration(tokens, stages))
    ):
        return None
    grammars = [stages.syntax.grammars[each.verb] for each in reading.intents]
    if any(each.group == OWN_GROUP or ("surveying" in each.roles and not reading.rest) for each in grammars):
        return None
    if any(isinstance(each, Attempt) and each.move == "feign" for each in reading.intents) and len(parts) == 1:
        return None
    read = [clauses.read(each, stages, generous=True) for each in parts]
    doubts = ["" if _is_provided_for(each.tokens, stages) else _doubt(each, stages) for each in read]
    unexplained = any(each.reason and not each.purpose for each in read)
    missed = bool(reading.flags) and len(tokens) <= _TERSE and "result" not in doubts
    if missed or not (spoken or any(doubts) or unexplained):
        return None
    commanded = any(isinstance(each, Command | Query) for each in reading.intents)
    walled = any(each.link == "through" and {"fixed", "stone"} <= each.tags for one in read for each in one.phrases)
    open_to_doubt = walled or not (spoken or {*doubts} <= {"", "result"})
    # A verb that the rules have read is for them to settle, however strange it sounds.
    texts = [] if commanded and not walled else [(line, _LIKELY if open_to_doubt and encoder.current() else _SURE)]
    if parts[1:] and not spoken:
        later = list(zip(parts, doubts, strict=True))[commanded:]
        texts += [(typed(line, each), _SURE) for each, doubt in later if doubt and not _is_a_command(each, stages)]
    wonder = next((text for text, needed in texts if _odds(text) >= needed), None)
    if wonder is None:
        return None
    sort, score = _sorts().rank(wonder)[0]
    if sort in ("gadget", "nowhere") and _is_to_hand(read, stages):
        return None
    return replace(stages.concluder.reply("refused", _REFUSALS[sort] if score >= _LIKELY else _UNSORTED), wondrous=True)


def hedged(line: str, reading: Reading) -> Reading:
    """A line that only may be a wonder is ruled on, but is told as tried, and goes no further."""
    if not any(isinstance(each, Attempt) and each.wording and each.move in _ONLY_TOLD for each in reading.intents):
        return reading
    unheard_of = any(isinstance(each, Attempt) and each.doubt in ("deed", "result") for each in reading.intents)
    if not (unheard_of and reading.rest) and _odds(line) < (_POSSIBLE if encoder.current() else _SURE):
        return reading
    undone = [replies.undone(reading.rest)] if reading.rest else []
    tried = (
        replace(e, doubt=e.doubt or "result", prelude=False) if isinstance(e, Attempt) else e for e in reading.intents
    )
    return replace(reading, intents=tuple(tried), rest="", notes=(*reading.notes, *undone))


def _is_narration(tokens: Tokens, stages: Stages) -> bool:
    """It tells what happens. A boast, a hope or a request is for whoever hears it to answer, however wild."""
    frame, said = stages.framer.unframe(tokens), words_of(tokens)
    declared = frame.mood == "wishing" and said[0] == "i" and "wish" not in said
    verb = frame.core[0].word
    if addressing.is_voiced(verb) and verb != "call":
        return False
    if declared and AUXILIARIES.isdisjoint(said[:2]):
        return True
    if frame.mood != "plain" or verb in STATIVE or verb in AUXILIARIES or "will" in said[:3] or said[0] == "my":
        return False
    commanding = not frame.subject and lexicon.senses(verb).get("verb") == verb and not stages.scope.is_name(verb)
    request = commanding and ("me" in said or voicing.odds(joined(said)) > _LIKELY)
    return {"you", "your", "?"}.isdisjoint(said) and not request


def _clauses(tokens: Tokens, stages: Stages) -> list[Tokens]:
    found: list[Tokens] = []
    while tokens and len(found) < _MOST_CLAUSES and (core := stages.framer.unframe(tokens).core):
        first, tokens = first_clause(core, stages)
        found += [first] if first else []
    return found


def _is_provided_for(clause: Tokens, stages: Stages) -> bool:
    """A verb of this world takes every word of it, and has its own rules."""
    parse = stages.verbs.best(clause)
    if parse is None or not parse.clean or parse.loose or parse.aside:
        return False
    return not parse.text or parse.grammar.meta or "addressed" in parse.grammar.roles


def _is_a_command(clause: Tokens, stages: Stages) -> bool:
    parse = stages.verbs.best(clause)
    return parse is not None and parse.clean and parse.target is not None


def _doubt(clause: Clause, stages: Stages) -> Unproven:
    move = clause.cue.move if clause.cue else "gesture"
    return accounting.doubt(words_of(clause.tokens), clause.phrases, move, bool(clause.cue), stages)


def _is_to_hand(read: list[Clause], stages: Stages) -> bool:
    """The player does have such a thing, and names nothing that isn't here."""
    props = [each.prop for clause in read for each in clause.phrases if each.tokens]
    carried = {each.id for each in stages.scope.view.inventory}
    return all(each and each.kind != "missing" for each in props) and any(each and each.id in carried for each in props)
