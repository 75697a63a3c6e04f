"""Words in quotation marks do what they would do without them, except that they are never the player's own deed."""

from dataclasses import replace

from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.commands.first_clause import ClauseReader
from tui_rpg.parser.reading import Offer, Reading
from tui_rpg.parser.speech.absent import nobody
from tui_rpg.parser.speech.detecting import SpeechDetector, sounds_like_a_ploy
from tui_rpg.parser.speech.orders import OrderReader
from tui_rpg.parser.speech.utterance import Utterance
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words.tokens import Tokens, tokenize
from tui_rpg.rules.intents import Speech


def reread(stages: Stages, tokens: Tokens, ruled: Reading, surround: Surround) -> Reading | None:
    """A better reading than that they are only said, if they are said to someone."""
    speech = ruled.intents[0] if len(ruled.intents) == 1 else None
    if not (isinstance(speech, Speech) and speech.verb in ("say", "ask", "tell") and stages.concluder.company):
        return None
    if speech.stealthy or not any(t.quoted and t.word[1:].rstrip(",") in speech.text for t in tokens):
        return None
    words, within = tokenize(speech.text), Surround(speech.text, (), listener=speech.target)
    said = Utterance(words, stages)
    if not said.parts:
        return None
    called = said.called or stages.addressees.called_in(speech.text)
    if called and called.status == "absent" and not speech.target:
        return nobody(stages, called, surround)
    whom = called.ids[0] if called and called.status == "found" else speech.target or stages.concluder.listener(within)
    within = replace(within, listener=whom)
    order = None if sounds_like_a_ploy(speech.text) else OrderReader(stages).line(words, within)
    if not (order and order.intents and not order.rest):
        order = None
    done = order or SpeechDetector(stages, words, within).performed(said, whom)
    if done and isinstance(offer := done.context.pending, Offer):
        return replace(done, context=replace(done.context, pending=replace(offer, rest=ruled.rest)))
    if handing := _handing_over(stages, ruled.rest):  # `"Here is my pass." I show it to him.` is one act
        deed = done or ClauseReader(stages).read(handing[0], Surround(ruled.rest, (), listener=whom))
        if deed.intents:
            return replace(deed, rest=ruled.rest[handing[1][0].start :] if handing[1] else "")
    if done and done.intents:
        return replace(done, rest=ruled.rest)
    if whom == speech.target:
        return None
    verb = "ask" if whom and said.asks and "ask" in stages.syntax.grammars else speech.verb
    return stages.concluder.act((replace(speech, verb=verb, target=whom),), replace(surround, rest=ruled.rest))


def _handing_over(stages: Stages, rest: str) -> tuple[Tokens, Tokens] | None:
    """Its first clause and what follows, if that gives or shows something to someone."""
    clause, later = stages.first_clause(tokenize(rest)) if rest else ((), ())
    parse = stages.verbs.best(clause) if clause else None
    return (clause, later) if parse and (parse.grammar.target, parse.grammar.second) == ("held", "person") else None
