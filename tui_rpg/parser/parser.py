"""The parser: answers to its own questions, `again` and `oops`, and otherwise the first clause of the line."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from tui_rpg.english import clean, singular
from tui_rpg.parser.attempts import cues, wonders
from tui_rpg.parser.attempts.detecting import AttemptDetector
from tui_rpg.parser.attempts.narrating import DeedReader
from tui_rpg.parser.clauses import preludes
from tui_rpg.parser.clauses.forms import Forms
from tui_rpg.parser.clauses.framing import FRAME_WORDS
from tui_rpg.parser.commands import likeness, replies
from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.commands.first_clause import ClauseReader
from tui_rpg.parser.commands.journeys import journey, with_purpose
from tui_rpg.parser.commands.looks import purpose, uncovering, unspoken
from tui_rpg.parser.commands.naming import named
from tui_rpg.parser.commands.own_deed import own_deed
from tui_rpg.parser.commands.paraphrasing import paraphrase
from tui_rpg.parser.commands.routes import travelled
from tui_rpg.parser.completion import completions
from tui_rpg.parser.nouns.index import FITS, ViewIndex
from tui_rpg.parser.nouns.phrases import Need, determined
from tui_rpg.parser.reading import Choice, Context, Gap, Offer, Pins, Reading, Words
from tui_rpg.parser.speech import kinds, meaning, order_steps, quotations, voicing
from tui_rpg.parser.speech.detecting import SpeechDetector, sounds_like_a_ploy
from tui_rpg.parser.speech.orders import OrderReader
from tui_rpg.parser.stages import Stages, Syntax
from tui_rpg.parser.words import amounts
from tui_rpg.parser.words import wordlists as lists
from tui_rpg.parser.words.spelling import Speller, far_fetched
from tui_rpg.parser.words.tokens import Tokens, tokenize, trimmed, typed, words_of
from tui_rpg.perception.talk import TalkView
from tui_rpg.perception.views import View
from tui_rpg.reader import encoder
from tui_rpg.rules.grammar import Grammar, Grammars
from tui_rpg.rules.intents import Intent, Speech, Verdict
from tui_rpg.world.directions import direction

LONGEST_LINE = 2000
_MOST_SECOND_THOUGHTS = 3
_TERSE = 3
_CORRECTING = lists.Phrases("oops o i_meant i_mean oops_i_meant no_i_meant sorry_i_meant")
_MERELY = re.compile(r"^(i )?((only|just) )?((meant|mean|wanted|want) to |meant )?", re.IGNORECASE)
_PADDING = lists.listed("please i mean meant want um uh oh ok okay yes number no , .")


def prepare(phrases: Sequence[str] = ()) -> None:
    """Embeds the example phrasings and a world's own now, on any thread, so that no line has to wait for that."""
    for examples in (likeness.examples(), order_steps.examples(), kinds, cues, voicing, wonders):
        examples.prepare()
    if phrases and (model := encoder.current()):
        model.remember(phrases)


class Parser:
    def __init__(self, grammars: Sequence[Grammar], currency: Iterable[str] = ()) -> None:
        """`currency` is what the world's money is called, if it has any."""
        forms, questions = Forms(grammars), Forms([replace(each, forms=each.questions) for each in grammars])
        self.grammars = Grammars({grammar.name: grammar for grammar in grammars})
        coins = frozenset(
            form for name in currency for token in tokenize(name) for form in (token.word, singular(token.word))
        )
        coins |= amounts.MONEY if coins else frozenset()
        self._syntax = Syntax(self.grammars, forms, questions, Forms([preludes.PRELUDE]), coins)
        self._speller = Speller(forms.verbs, forms.words | questions.words | FRAME_WORDS | coins)
        self._scope: ViewIndex | None = None

    def scope(self, view: View) -> ViewIndex:
        """The view's index. The last is kept, since one view is read against at every keystroke."""
        scope = self._scope
        if scope is None or scope.view is not view:
            self._scope = scope = ViewIndex(view)
        return scope

    def read(self, line: str, view: View, context: Context, chained: bool = False) -> Reading:
        """Reads the first clause. `chained` says that the line is what was left of an earlier one."""
        if len(line) > LONGEST_LINE:
            reply = f"That line is {len(line):,} characters long, and the most I can read is {LONGEST_LINE:,}."
            return Reading(context=context.settled(), outcome="refused", reply=reply)
        line, scope = clean(line).strip(), self.scope(view)
        line = "help" if line == "?" else line
        tokens = self._speller.corrected(tokenize(line), scope, isinstance(context.pending, Choice | Gap))
        stages = Stages(self._syntax, scope, context)
        answered = None if chained else self._answer(line, trimmed(tokens), stages)
        reading = answered or named(line, stages) or self._repeat(line, tokens, stages)
        if reading:
            return reading
        reading = self._fresh(line, scope, context, chained=chained)
        return (None if chained else wonders.refusal(line, tokens, reading, stages)) or wonders.hedged(line, reading)

    def understood(self, intent: Intent, view: View, talk: TalkView, verdict: Verdict = "") -> Intent:
        """With what its free words mean. `verdict` settles a reply that the reader was unsure of."""
        return meaning.understood(
            intent, self.grammars[intent.verb], self.scope(view), self._syntax.coins, talk, verdict
        )

    def complete(self, text: str, view: View) -> tuple[str, ...]:
        """Whole lines that the text could be the start of, best first."""
        return completions(text, view, self._syntax.forms)

    def _fresh(self, line: str, scope: ViewIndex, context: Context, pins: Pins = (), chained: bool = False) -> Reading:
        """However a deal came to be read, a sum that was named with it goes with it."""
        reading = self._plainly(line, scope, context, pins, chained)
        unpriced = [each.amount is None and self.grammars[each.verb].takes("SUM") for each in reading.intents]
        if not (unpriced and all(unpriced)):
            return reading
        amount = amounts.sum_in(words_of(tokenize(line.removesuffix(reading.rest))), self._syntax.coins)
        if amount is not None and amount < 1:
            return Reading(context=context.settled(), outcome="refused", reply=replies.UNCOUNTABLE)
        return replace(reading, intents=tuple(replace(each, amount=amount) for each in reading.intents))

    def _plainly(self, line: str, scope: ViewIndex, context: Context, pins: Pins, chained: bool) -> Reading:
        """A deed of the player's own is put plainly before it is read, and looked at again if little came of that."""
        deed = own_deed(line, Stages(self._syntax, scope, context, pins), chained)
        if deed and (plainer := paraphrase(deed)):
            return self._plainly(plainer, scope, context, pins, chained)
        if deed and (reading := purpose(deed) or uncovering(deed)):
            return reading
        reading = self._read(line, scope, context, pins, chained)
        return with_purpose(deed, travelled(deed, reading) or unspoken(deed, reading) or reading) if deed else reading

    def _read(self, line: str, scope: ViewIndex, context: Context, pins: Pins, chained: bool) -> Reading:
        tokens = self._speller.corrected(tokenize(line), scope)
        stages, surround = Stages(self._syntax, scope, context, pins), Surround(line, (), chained=chained)
        order = OrderReader(stages).line(tokens, surround)
        if order and not sounds_like_a_ploy(line):
            return order
        reader = ClauseReader(stages)
        reading = reader.read(
            tokens, replace(surround, mood="hedged") if far_fetched(line, tokens, scope) else surround
        )
        if voiced := quotations.reread(stages, tokens, reading, surround):
            return voiced
        if told := DeedReader(stages, tokens, surround).read(reading):
            return told
        reading = AttemptDetector(stages, tokens, surround).overrule(reading)
        chat = SpeechDetector(stages, tokens, surround)
        if better := journey(stages, tokens, reading, surround) or chat.overrule(reading):
            return (
                better if len(tokens) > _TERSE or reading.intents else self._respelt(stages, tokens, surround) or better
            )
        if reading.outcome in ("not_understood", "confirm") or any(
            flag.issue == "not_perceived" for flag in reading.flags
        ):
            thoughts = self._speller.second_thoughts(tokens, scope)
            for _, (respelt, sure) in zip(range(_MOST_SECOND_THOUGHTS), thoughts, strict=False):
                retried = reader.read(respelt, replace(surround, mood="plain" if sure else "hedged"))
                if retried.outcome == "confirm" != reading.outcome or (retried.intents and retried.notes):
                    return retried
        return reading

    def _respelt(self, stages: Stages, tokens: Tokens, surround: Surround) -> Reading | None:
        """A few words that make a command once a slip is mended were not meant as talk."""
        thoughts = islice(self._speller.second_thoughts(tokens, stages.scope), _MOST_SECOND_THOUGHTS)
        readings = (ClauseReader(stages).read(respelt, surround) for respelt, sure in thoughts if sure)
        return next((r for r in readings if r.notes and any(c.target and not c.text for c in r.intents)), None)

    def _answer(self, line: str, tokens: Tokens, stages: Stages) -> Reading | None:
        """The line as a reply to what the game last said, unless it is a fresh command."""
        words, scope, context = words_of(tokens), stages.nouns.scope, stages.nouns.context
        pending, settled = context.pending, context.settled()
        plain = tuple(word for word in words if word != ",")
        if isinstance(pending, Offer) and (plain in lists.YES or (lists.YES.at(plain) and plain[1:] in lists.YES)):
            return self._carry_out(pending, stages)
        emphatic = isinstance(pending, Offer) and words[-1:] == ("no",) and len(words) < 4  # `oh god no`
        if emphatic or (pending and words in lists.NO and (words != ("n",) or isinstance(pending, Offer))):
            return stages.concluder.reply("refused", "Very well. What do you do instead?")
        if isinstance(pending, Offer) and (amended := self._amended(line, tokens, pending, stages)):
            return amended
        size = _CORRECTING.at(words)
        if isinstance(pending, Choice) and (ids := self._chosen(words[size:], pending, stages)):
            if len(ids) > 1 and lists.EVERY.isdisjoint(words) and "and" not in words:
                asked = stages.concluder.reply("question", replies.which(ids, scope))
                return replace(asked, context=replace(settled, pending=replace(pending, options=ids)))
            return self._fresh(pending.line, scope, settled, (*pending.pins, (pending.phrase, ids)))
        if size and (words[0] != "o" or context.slip):
            if context.slip and (word := typed(line, trimmed(tokens[size:]))):
                return self._fresh(context.slip.filled(word), scope, settled)
            if words[0] == "oops" and len(after := trimmed(tokens[size:])) > 1 and stages.is_command(after):
                return self._fresh(line[after[0].start :], scope, settled)  # `oops, go back`
            if words[0] == "oops":
                return stages.concluder.reply(
                    "refused", "There is no word to correct. To take back a turn, type “undo”."
                )
        if isinstance(pending, Gap) and words and self._fills(words, pending, line, stages):
            gap = replace(pending, link="") if lists.PREPOSITIONS.at(words) or words[0] == "about" else pending
            return self._fresh(gap.filled(typed(line, tokens)), scope, settled)
        return None

    def _amended(self, line: str, tokens: Tokens, offer: Offer, stages: Stages) -> Reading | None:
        """`No, I only show it to her`: a yes or a no with a command after it, whose pronouns are the question's."""
        words, scope = words_of(tokens), stages.scope
        agreed = lists.YES.at(words)
        size = agreed or lists.NO.at(words)
        after = trimmed(tokens[size:]) if words[size : size + 1] in ((",",), (".",), ("i",), ("just",)) else ()
        if not (size and after):
            return None
        named = tuple(key for each in offer.intents for key in (each.deed.target, *each.others) if key)
        context = stages.nouns.context.settled().mentioning(named, scope.view)
        said = line[after[0].start :]
        reading = self._fresh(_MERELY.sub("", said, count=1), scope, context)
        if agreed and [each.verb for each in reading.intents[:1]] == [offer.intents[0].verb]:
            return reading if reading.rest else replace(reading, rest=offer.rest)
        spoken = any(isinstance(each, Speech) and not each.reported for each in reading.intents)
        if spoken or reading.outcome == "not_understood":
            return self._carry_out(offer, stages) if agreed and len(after) < _TERSE else None
        return reading

    def _fills(self, words: Words, gap: Gap, line: str, stages: Stages) -> bool:
        link = lists.PREPOSITIONS.at(words) if len(words) > 1 else 0
        noun = stages.nouns.resolve(words[link:], Need(anywhere=True))
        if direction(words[0]) and len(words) == 1:
            return False
        if noun.status in ("found", "ambiguous", "absent") and noun.strain < 1:
            return words[0] not in self._syntax.forms.verbs or stages.nouns.scope.is_name(words[0]) or link > 0
        alone = self._fresh(line, stages.nouns.scope, stages.nouns.context.settled())
        if gap.free:
            return not alone.intents or words[0] not in self._syntax.forms.verbs
        return alone.outcome == "not_understood" and noun.status in ("unknown", "scenery")

    def _chosen(self, words: Words, choice: Choice, stages: Stages) -> tuple[str, ...]:
        """The options that the answer picks out."""
        words = tuple(word for word in words if word not in _PADDING)
        scope, options = stages.nouns.scope, choice.options
        core = tuple(w for w in words if w not in ("the", "of", "them", "one", "ones")) or words[-1:]
        if len(core) == 1:
            count = amounts.count_in(core)
            place = lists.ORDINALS.get(core[0], count - 1 if count and count > 0 else None)
            here = scope.view.by_id
            if (way := direction(core[0])) and (
                there := tuple(k for k in options if k in here and here[k].direction == way)
            ):
                return there
            if place is not None:
                return options[place:][:1]
            if core[0] in lists.EVERY or core[0] in lists.ANY:
                return options if core[0] in lists.EVERY else options[:1]
        name = determined(choice.phrase) or choice.phrase
        if not core or (core[0] in self._syntax.forms.verbs and not scope.is_name(core[0]) and len(core) == 1):
            return ()
        verbless = words[1:] if words[0] in ("with", "use", "to") else words
        for phrase in (verbless, (*core, *name[-1:]), (*name[-1:], *core), (*core, "one")):
            noun = stages.nouns.resolve(phrase, Need(anywhere=True))
            ids = tuple(key for key in noun.ids if key in options)
            if noun.status in ("found", "ambiguous") and ids and noun.strain < 2 and not noun.doubtful:
                every = lists.EVERY.intersection(words) or singular(core[-1]) != core[-1]
                if len(ids) < len(options) or every or "and" in words or phrase is verbless:
                    return ids
        return ()

    def _repeat(self, line: str, tokens: Tokens, stages: Stages) -> Reading | None:
        size = lists.AGAIN.at(words_of(tokens[:5]))
        after = tokens[size:]
        if not size or (after and after[0].word not in (".", ",", "then", "and")):
            return None
        if not stages.nouns.context.last:
            return stages.concluder.reply("refused", "You haven't done anything yet that could be done again.")
        after = trimmed(after[1:])
        last = self._with_others_alike(stages.nouns.context.last, stages.scope.view)
        return self._carry_out(Offer(last, line[after[0].start :] if after else ""), stages)

    def _with_others_alike(self, last: tuple[Intent, ...], view: View) -> tuple[Intent, ...]:
        """After `buy bun`, `again` buys the next bun."""
        names = {each.id: each.name for each in view.known if each.kind != "actor"}
        spare = [each for each in view.entities if each.id not in {intent.target for intent in last}]
        renewed = []
        for intent in last:
            suits, thing = FITS[self.grammars[intent.verb].target], view.by_id.get(intent.target or "")
            stored = thing is not None and intent.second is not None and thing.holder == intent.second
            name = names.get(intent.target or "") if stored or not (thing and suits(thing)) else None
            other = next(
                (e for e in spare if e.name == name and suits(e) and not (stored and e.holder == intent.second)), None
            )
            if other and (not other.owned or "costly" in self.grammars[intent.verb].roles):
                spare.remove(other)
                renewed.append(replace(intent, target=other.id))
            else:
                renewed.append(intent)
        return tuple(renewed)

    def _carry_out(self, offer: Offer, stages: Stages) -> Reading:
        """Commands made earlier, so long as what they name is still here."""
        scope = stages.nouns.scope
        for command in offer.intents:
            for key in (
                None
                if (grammar := self.grammars[command.verb]).target == "place" or grammar.takes("PLACE")
                else command.deed.target,
                *command.others,
            ):
                if key and key not in scope.view.by_id and direction(key) != key:
                    known = next((known.the for known in scope.view.known if known.id == key), "that")
                    return stages.concluder.reply("refused", f"You can't see {known} now.")
        return stages.concluder.act(offer.intents, Surround("", (), offer.rest))
