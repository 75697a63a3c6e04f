"""A deed that no stock verb or cue could place still gets a ruling, if only that nothing comes of it."""

from dataclasses import replace

from tui_rpg.english import singular
from tui_rpg.parser.attempts import guessing
from tui_rpg.parser.attempts.clause import Clause
from tui_rpg.parser.attempts.drafting import LOOKING, Drafter, props_of
from tui_rpg.parser.attempts.guessing import HARMLESS
from tui_rpg.parser.attempts.props import Phrase
from tui_rpg.parser.commands import replies
from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.nouns.assumptions import unfounded
from tui_rpg.parser.nouns.phrases import incidental
from tui_rpg.parser.reading import Gap, Offer, PerceptionFlag, Reading
from tui_rpg.parser.speech.utterance import STATIVE
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Tokens, words_of
from tui_rpg.parser.words.wordlists import (
    ARTICLES,
    AUXILIARIES,
    NEGATIONS,
    PARTS,
    PREPOSITIONS,
    REMARKS,
    SMALL_WORDS,
    SUBJECTS,
)
from tui_rpg.rules.intents import Command
from tui_rpg.rules.referee.moves import moves
from tui_rpg.world import kinds, matter


def _is_solid(clause: Clause, *tags: str) -> bool:
    """It names something that is here."""
    present = (each for each in clause.phrases if each.prop and each.prop.kind != "missing")
    return any(not tags or not each.tags.isdisjoint(tags) for each in present)


class Fallback:
    def __init__(self, stages: Stages) -> None:
        self._stages, self._view, self._drafter = stages, stages.scope.view, Drafter(stages)

    def is_needed(self, ruled: Reading, clause: Clause, tokens: Tokens) -> bool:
        """The stock verbs have only a shrug or a guess to offer."""
        if any("changes nothing" in note for note in ruled.notes):
            bodily = any("self" in each.tags and not each.link for each in clause.phrases)
            return bodily or _is_solid(clause, "thing", "person") or kinds.verb(clause.verb).sort == "bodily"
        if ruled.intents:
            first = ruled.intents[0]
            if first.verb == "help" and clause.verb != "help" and guessing.is_physical(clause.verb):
                return any(token.word == "help" for token in tokens[1:]) or len(tokens) > len(clause.tokens) > 2
            oneself = isinstance(first, Command) and first.target == self._view.player.id and first.verb != clause.verb
            return oneself and len(clause.phrases) > 1 and kinds.verb(clause.verb).sort == "motion"
        pending = ruled.context.pending
        if isinstance(pending, Offer):
            offered, target = pending.intents[0], self._view.by_id.get(pending.intents[0].target or "")
            astray = target is not None and target.kind not in ("exit", "door", "room")
            grammar = self._stages.syntax.grammars[offered.verb]
            astray = astray and "travel" in grammar.roles
            sensed = offered.verb in ("touch", "smell", "drink", "eat") and target is not None and not target.portable
            astray = astray or (sensed and len(clause.phrases) > 1 and guessing.is_physical(clause.verb))
            exact = not any(token.corrected for token in tokens)
            return exact and (astray or (len(clause.phrases) > 1 and clause.cue is not None))
        if ruled.outcome == "refused":
            unlisted = any(each.prop and each.prop.kind not in ("seen", "missing") for each in clause.phrases[:1])
            return unlisted and clause.verb not in LOOKING and not ruled.flags
        if isinstance(pending, Gap):
            return len(clause.tokens) > 3 and bool(clause.cue) and any(each.prop for each in clause.phrases[1:])
        return ruled.outcome == "not_understood" or any(flag.issue == "not_perceived" for flag in ruled.flags)

    def read(self, ruled: Reading, clause: Clause, surround: Surround, own: bool) -> Reading:
        """`own` says that the clause began with `I`."""
        if not self._is_headed(clause, surround, own):
            return ruled
        if not all(self._is_excused(flag, clause) for flag in ruled.flags) or self._is_anothers(ruled, clause):
            return ruled
        move, rivals = (clause.cue.move, ()) if clause.cue else guessing.guess(clause)
        attempt = self._drafter.attempt(clause, move, surround)
        if not self._is_a_deed(clause, surround, attempt.move):
            return ruled
        if unsure := next((each.unsure for each in clause.phrases if each.unsure), None):
            return self._stages.concluder.choice(unsure, surround)
        lacking = next((each.word for each in props_of(attempt) if each.kind == "missing"), "")
        if ruled.flags and (lacking or any(map(self._is_unknown, clause.phrases))):
            return ruled
        if attempt.subject is None and "shown" not in moves()[attempt.move].traits and not attempt.text:
            attempt = replace(self._drafter.attempt(clause, "gesture", surround), word="", doubt="deed")
        if clause.cue or lacking or "grave" not in moves()[attempt.move].traits:
            return self._drafter.conclude(attempt, clause, surround)
        options = (attempt, *(self._drafter.attempt(clause, each, surround) for each in rivals), *ruled.options)
        offer = self._drafter.conclude(attempt, clause, surround, unsure=True)
        return replace(offer, options=options, interpretable=True)

    def worded(self, reading: Reading, clause: Clause) -> Reading:
        """A thing that a deed needs, and that isn't to be seen, is missed in the world's terms."""
        flagged = [flag.phrase for flag in reading.flags if flag.issue == "not_perceived"]
        lacking = [each.prop.word for each in clause.phrases if each.prop and each.prop.kind == "missing"]
        lacking = lacking or [name for name in flagged if matter.is_physical(name)]
        going = any(each.link in ("to", "toward", "into") for each in clause.phrases[:1])
        if not (flagged and lacking) or going or reading.intents or self._view.light == "dark":
            return reading
        named = flagged[0] if flagged[0].split()[-1] in lacking else lacking[0]
        return replace(reading, reply=replies.not_to_hand(named))

    def _is_excused(self, flag: PerceptionFlag, clause: Clause) -> bool:
        """What the stock verbs took for a groundless belief is here after all, or is only hoped for."""
        flagged, reason = set(flag.phrase.split()), words_of(clause.reason)
        if unfounded(reason, self._stages.scope):
            return False
        naming = [each for each in clause.phrases if not flagged.isdisjoint(words_of(each.tokens))]
        if not naming:
            return reason[:1] in (("so",), ("to",)) and not flagged.isdisjoint(reason)
        bare = len(clause.tokens) == 2 and lexicon.senses(clause.tokens[1].word).keys() != {"adj"}
        return any(
            each.prop or ("the" not in words_of(each.tokens) and not bare and len(each.tokens) < 5) for each in naming
        )

    def _is_anothers(self, ruled: Reading, clause: Clause) -> bool:
        """A stock verb has said its piece, or a model may yet find the stock verb that is meant."""
        if clause.cue:
            return False
        if clause.verb in self._stages.syntax.grammars and ruled.outcome in ("refused", "question"):
            unlisted = any("unlisted" in each.tags and not each.link for each in clause.phrases[:1])
            roles = self._stages.syntax.grammars[clause.verb].roles
            return not (unlisted and {"travel", "addressed", "costly", "looking"}.isdisjoint(roles))
        vague = kinds.verb(clause.verb).sort in ("", "change", "sense") and len(clause.phrases) == 1
        return vague and bool(ruled.options) and not any("unlisted" in each.tags for each in clause.phrases)

    def _is_headed(self, clause: Clause, surround: Surround, own: bool) -> bool:
        """It is a verb with something after it, and is neither a remark nor a question."""
        said = words_of(surround.clause)
        if len(said) < 2 or surround.mood == "asking" or not NEGATIONS.isdisjoint(words_of(clause.tokens)):
            return False
        if said[0] == "do":
            return said[1] not in SUBJECTS and (own or self._view.partner is None)
        known = guessing.is_physical(said[0]) or "verb" in lexicon.senses(said[0])
        followed = said[1] in ARTICLES or (own and bool(PREPOSITIONS.at(said, 1)))
        coined = followed and not lexicon.is_word(said[0]) and said[0] not in SMALL_WORDS
        return (known or coined) and not REMARKS.at(said) and said[0] not in AUXILIARIES

    def _is_a_deed(self, clause: Clause, surround: Surround, move: str) -> bool:
        """It is done now, with the body. In the midst of talk, it must also be done to something."""
        verb = clause.verb
        first = surround.clause[0]
        written = surround.line[first.start : first.end].lower()
        if verb in STATIVE or (lexicon.infinitive(written) != written and not lexicon.is_participle(written)):
            return False
        if not AUXILIARIES.isdisjoint(words_of(clause.tokens[1:3])):
            return False
        if surround.chained or _is_solid(clause, "thing"):
            return True
        physical = guessing.is_physical(verb) or verb == "do" or not lexicon.is_word(verb)
        aimed = _is_solid(clause, "self") or (move in HARMLESS and _is_solid(clause))
        return physical and (self._view.partner is None or aimed)

    def _is_unknown(self, phrase: Phrase) -> bool:
        """It points at something that nothing here answers to."""
        said = words_of(phrase.tokens)
        if phrase.prop or not said or phrase.link in ("for", "like", "as"):
            return False
        if incidental(said) or singular(said[-1]) in PARTS:
            return False
        pointed = said[0] == "the" and not self._stages.scope.has_met(said[-1])
        direct = not phrase.link or phrase.start == 1
        return (pointed and (direct or matter.is_physical(said[-1]))) or not lexicon.is_word(said[-1])
