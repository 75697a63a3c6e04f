"""Reads what someone is told to do."""

from dataclasses import replace
from itertools import pairwise

from tui_rpg.english import series
from tui_rpg.parser.commands import replies
from tui_rpg.parser.commands.concluding import Surround
from tui_rpg.parser.nouns.phrases import Need, NounPhrase
from tui_rpg.parser.reading import Reading
from tui_rpg.parser.speech import addressing, order_steps
from tui_rpg.parser.speech.absent import nobody
from tui_rpg.parser.speech.order_steps import OrderStep, StepReader
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words.tokens import Tokens, trimmed, typed, words_of
from tui_rpg.parser.words.wordlists import PREPOSITIONS, QUESTION_WORDS, Phrases, listed
from tui_rpg.reader.examples import SURE
from tui_rpg.rules.intents import Command
from tui_rpg.rules.orders import DUTIES, Instruction, Order

_MOST_STEPS = 8
_STRANGER = 0.85
"""How near an example the words must be when they are not said to a companion."""
_ASKING = Phrases(
    "i_need_you_to i_want_you_to i_would_like_you_to you_can you_may you_should you_could will_you would_you "
    "could_you can_you why_do_not_you please now just ok okay right , and then"
)
_COURTESIES = Phrases("please now thanks thank_you will_you would_you ok okay then for_now")
_NEGATIONS = listed("not never stop quit no enough")
_GOING = ("go", "run", "nip", "pop")
_OURSELVES = ("i", "we")


class OrderReader:
    def __init__(self, stages: Stages) -> None:
        self._stages, self._view = stages, stages.scope.view

    def line(self, tokens: Tokens, surround: Surround) -> Reading | None:
        """A whole line, if it is an order: with a name before or after it, or to whoever is being talked to."""
        if not self._view.people or not tokens or "order" not in self._stages.syntax.grammars:
            return None
        if any(token.quoted for token in tokens) or tokens[0].word in ("how", "who", "where", "when"):
            return None
        for whom, said in self._named(trimmed(tokens)):
            if said and (reading := self._order(whom, said, replace(surround, clause=said, rest=""))):
                return reading
        if (told := self._stages.addressees.ordered(self._stages.framer.unframe(tokens).core)) and told[0].ids:
            if told[0].status == "found":
                return self._order(told[0].ids[0], told[1], replace(surround, clause=told[1]), reported=True)
            return None
        return self._unnamed(tokens, replace(surround, clause=tokens))

    def read(self, whom: NounPhrase, clause: Tokens, surround: Surround) -> Reading | None:
        """Someone is told to do something. None if the words are only talk."""
        if whom.status != "found":
            return nobody(self._stages, whom, surround)
        return self._order(whom.ids[0], clause, surround)

    def _named(self, tokens: Tokens) -> list[tuple[str, Tokens]]:
        """A name needs no comma if it is a companion's."""
        words, found = words_of(tokens), []
        called = self._stages.addressees.called(tokens)
        if called and called[0].status == "found" and len(called[1]) < len(tokens):
            if words[-len(called[1]) - 1] in (".", "?"):
                return []  # the name ended a sentence, so what follows is the player's own
            found.append((called[0].ids[0], called[1]))
        for size in range(1, min(4, len(words))):
            for name, said, comma in (
                (words[:size], tokens[size:], False),
                (words[-size:], tokens[:-size], words[-size - 1] == ","),
            ):
                who = (
                    self._stages.addressees.person(name, by_name=True) if self._stages.scope.is_name(name[-1]) else None
                )
                if who and who.status == "found" and not found and "," not in name:
                    bare = self._is_companion(who.ids[0]) and (said[0] is not tokens[0] or words[-size - 1] == "me")
                    found += [(who.ids[0], trimmed(said))] * (comma or bare)
        return found

    def _is_companion(self, id: str | None) -> bool:
        return any(person.id == id and person.companion for person in self._view.people)

    def _unnamed(self, tokens: Tokens, surround: Surround) -> Reading | None:
        """Only what can't be meant as the player's own action."""
        companions = [person.id for person in self._view.people if person.companion]
        partner, said = self._view.partner, _bare(tokens)
        whom = partner or (companions[0] if len(companions) == 1 else self._stages.concluder.listener(surround))
        words = words_of(said)
        if not (whom and said):
            return None
        attentive, spoken = partner in companions, not {"me", "us", "you", "your"}.isdisjoint(words_of(tokens))
        if not (attentive or spoken) or surround.chained:
            return None
        short = StepReader(self._stages).read(said[:2]) if words[1:2] == ("me",) and PREPOSITIONS.at(words, 2) else None
        if short and short.special and short.parse.clean:  # `follow me up to the mill` is `follow me`
            return self._order(whom, said[:2], surround)
        step = StepReader(self._stages).read(self._stages.split(said)[0])
        own = step is not None and step.parse.clean and not step.special
        if words[0] in _OURSELVES and (step and step.parse.clean):
            return None
        if step and step.parse.clean and step.special:
            name, ids = step.parse.grammar.name, step.parse.target.ids if step.parse.target else ()
            if name == "fetch":
                meant = whom in companions and not any(map(self._is_theirs, ids))
                meant = meant and (attentive or not any(key in self._view.by_id for key in ids))
                meant = meant and (spoken or words[0] in ("fetch", "bring") or words[0] in _GOING)
            else:
                meant = name != "return" and (spoken or (len(words) > 1 and (not ids or words[0] == "guard")))
            return self._order(whom, said, surround) if meant else None
        if own and step:
            away = step.parse.target and not any(key in self._view.by_id for key in step.parse.target.ids)
            sent = attentive and words[0] in _GOING and away and step.parse.grammar.target == "takeable"
            asked = attentive and words_of(tokens[:2]) in (("can", "you"), ("could", "you"), ("will", "you"))
            return self._order(whom, said, surround) if sent or asked else None
        duty = self._by_meaning(whom, tokens, surround) if whom in companions or partner else None
        return self._act(whom, (Instruction(duty),), surround) if duty else None

    def _is_theirs(self, id: str) -> bool:
        return id in self._view.by_id and self._view.by_id[id].owned

    def _order(self, whom: str, said: Tokens, surround: Surround, reported: bool = False) -> Reading | None:
        whole, said = said, _bare(said)
        if not said or ("let", "me") in pairwise(words_of(whole[:4])):  # that asks leave for the player's own deed
            return None
        words = words_of(said)
        if exchange := self._exchange(whom, said, surround):
            return exchange
        talk = addressing.is_request(words) or addressing.is_pleasantry(words) or addressing.is_voiced(words[0])
        steps, rest = ([], ()) if talk or words[0] in (*_OURSELVES, *QUESTION_WORDS) else self._steps(said, reported)
        if rest:
            surround = replace(surround, rest=surround.line[rest[0].start :])
        if troubled := next((step for step in steps if any(n.status != "found" for n in step.parse.nouns)), None):
            if duty := self._by_meaning(whom, whole, surround):
                return self._act(whom, (Instruction(duty),), replace(surround, rest=""))
            return self._trouble(whom, troubled, surround)
        if not steps or any(step.parse.aside or step.parse.doubtful for step in steps):
            if duty := self._by_meaning(whom, whole, surround):
                return self._act(whom, (Instruction(duty),), replace(surround, rest=""))
            if not steps or not self._is_companion(whom):
                return None
        instructions = tuple(each for step in steps for each in step.instructions)
        return self._act(whom, instructions, surround, unsure=any(step.parse.doubtful for step in steps))

    def _exchange(self, whom: str, said: Tokens, surround: Surround) -> Reading | None:
        """`give me that` asks for what they have, and `take this` gives what the player has."""
        stages, words = self._stages, words_of(said)
        if words[0] in ("give", "hand", "pass", "lend") and "me" in words and "ask_for" in stages.syntax.grammars:
            thing = tuple(token for token in said[1:] if token.word not in ("me", "to", "please"))
            known = stages.nouns.resolve(words_of(thing), Need(anywhere=True))
            errand = self._is_companion(whom) and known.status == "found" and not self._is_theirs(known.ids[0])
            ask = (said[0]._replace(word="ask"), said[0]._replace(word="for"), *thing)
            if not errand and (wanted := stages.verbs.best(ask)) and wanted.grammar.name == "ask_for":
                return stages.concluder.conclude(wanted, replace(surround, listener=whom))
        if words[0] in ("take", "have", "keep", "hold", "carry") and "give" in stages.syntax.grammars:
            gift = stages.nouns.resolve(words[1:], Need("held"))
            if gift.status == "found" and all(self._view.by_id[key].carried for key in gift.ids):
                return stages.concluder.act(tuple(Command("give", key, whom) for key in gift.ids), surround)
        return None

    def _steps(self, said: Tokens, reported: bool) -> tuple[list[OrderStep], Tokens]:
        """The steps, and what is left for the player to do. An unknown thing ends them."""
        reader, steps = StepReader(self._stages), list[OrderStep]()
        while said and len(steps) < _MOST_STEPS:
            clause, rest, joint = _first_clause(reader, said)
            step = reader.read(_bare(clause))
            lasting = bool(steps) and steps[-1].special and steps[-1].parse.grammar.name in DUTIES
            if not step or step.parse.fit.lacking or said[0].word in _OURSELVES or (lasting and not step.special):
                break
            if not step.parse.clean and not any(noun.status in ("unknown", "absent") for noun in step.parse.nouns):
                break
            steps.append(step)
            said = rest
            if not step.parse.clean or joint in (".", "?") or (reported and joint == "then"):
                break
            reader = reader.after(step.parse.target.ids if step.parse.target else ())
        return steps, _bare(said) and said

    def _trouble(self, whom: str, step: OrderStep, surround: Surround) -> Reading | None:
        """To a stranger, an order about nothing known is only talk."""
        noun = max(step.parse.nouns, key=lambda noun: noun.cost)
        if noun.status == "ambiguous":
            return self._stages.concluder.choice(noun, surround)
        return self._stages.concluder.conclude(step.parse, surround) if self._is_companion(whom) else None

    def _by_meaning(self, whom: str, said: Tokens, surround: Surround) -> str | None:
        """A lasting order, put in other words. One that names a thing or a person is about more than that."""
        words = words_of(said)
        if any(self._view.by_id[key].kind != "room" for key in self._stages.mentioned(words)):
            return None
        best = order_steps.examples().nearest(typed(surround.line, said), most=1)[0]
        if best.label not in DUTIES or best.score < (SURE if self._is_companion(whom) else _STRANGER):
            return None
        # A sentence and its denial are near in meaning, so only a known phrasing may say no and mean yes.
        denied = best.label in ("follow", "guard", "defend") and not _NEGATIONS.isdisjoint(words)
        return None if denied and best.score < 0.97 else best.label

    def _act(self, whom: str, steps: tuple[Instruction, ...], surround: Surround, unsure: bool = False) -> Reading:
        if len(steps) == 1 and steps[0].verb == "return":
            steps = (Instruction("follow"),)
        steps = tuple(self._travel(step) for step in steps)
        order = Order("order", whom, text=series(map(self._gist, steps)), order=steps[0], later=steps[1:])
        concluder = self._stages.concluder
        return concluder.offer((order,), surround) if unsure else concluder.act((order,), surround)

    def _travel(self, step: Instruction) -> Instruction:
        """`go to the stairs` is a step, and `enter the cellar` a journey."""
        grammar = self._stages.syntax.grammars.get(step.verb)
        if not (grammar and "travel" in grammar.roles and step.target):
            return step
        seen = self._view.by_id.get(step.target)
        if seen and seen.kind in ("exit", "door"):
            return replace(step, verb="go", target=seen.direction)
        return replace(step, verb="go_to") if any(each.id == step.target for each in self._view.known) else step

    def _gist(self, step: Instruction) -> str:
        scope, special = self._stages.scope, order_steps.grammars().get(step.verb)
        where = f" {'from' if step.verb in ('fetch', 'take') else 'in'} {scope.the(step.place)}" if step.place else ""
        if special is None:
            return replies.describe((step,), scope, self._stages.syntax.grammars).replace("yourself", "you") + where
        plain, _, aimed = special.phrase.partition("|")
        return (aimed.format(target=scope.the(step.target)) if step.target else plain) + where


def _first_clause(reader: StepReader, said: Tokens) -> tuple[Tokens, Tokens, str]:
    """`go and` belongs to the verb after it, and any other `and` parts two steps if a step follows it."""
    words = words_of(said)
    for at in range(1, min(len(words) - 1, 40)):
        if words[at] in (".", "?"):
            return said[:at], trimmed(said[at + 1 :]), words[at]
        if words[at] in ("and", "then", ",") and not (words[at] == "and" and words[at - 1] in (*_GOING, "come", "try")):
            rest = trimmed(said[at + 1 :])
            step = reader.after(()).read(_bare(rest)[:1]) if _bare(rest) else None
            opens = bool(rest) and (rest[0].word in (*_OURSELVES, "then") or step is not None)
            if opens or (_bare(rest) and reader.anywhere.framer.verb(_bare(rest)[0].word)):
                return said[:at], rest, "then" if "then" in words[at : at + 2] else words[at]
    return said, (), ""


def _bare(tokens: Tokens) -> Tokens:
    """Without the courtesies at either end."""
    tokens = trimmed(tokens)
    while tokens and (size := _ASKING.at(words_of(tokens[:6]))):
        tokens = tokens[size:]
    while size := next((n for n in (2, 1) if words_of(tokens[-n:]) in _COURTESIES and len(tokens) >= n), 0):
        tokens = trimmed(tokens[:-size])
    return trimmed(tokens)
