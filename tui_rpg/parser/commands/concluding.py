"""Turns the best parse of a clause into commands, or into the question or refusal that it calls for."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tui_rpg import english
from tui_rpg.parser.clauses.framing import Mood
from tui_rpg.parser.clauses.matching import Parse
from tui_rpg.parser.commands import replies
from tui_rpg.parser.commands.simplifying import simplified
from tui_rpg.parser.nouns.assumptions import unfounded, unperceived
from tui_rpg.parser.nouns.index import FITS
from tui_rpg.parser.nouns.phrases import Need, NounPhrase, determined
from tui_rpg.parser.nouns.resolving import NounResolver
from tui_rpg.parser.reading import Choice, Gap, Offer, Outcome, PerceptionFlag, Reading
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import Tokens, joined, typed, words_of
from tui_rpg.parser.words.wordlists import ARTICLES, STEALTHY, Phrases
from tui_rpg.perception.views import EntityView
from tui_rpg.rules.grammar import Grammar, Grammars, Want
from tui_rpg.rules.intents import Command, Intent, Query, Speech
from tui_rpg.world.directions import DIRECTIONS

_WHOM = ("whom",)
_UNSEEN = Phrases(
    "without_being without_anyone without_a_sound without_making without_waking so_no_one so_nobody on_the_sly "
    "while_nobody while_no_one in_secret on_tiptoe under_my_breath"
)
_MEANWHILE = (",", "but", "while", "whilst", "though")
_CARRYING_ON = ("keeping", "staying", "following", "holding", "clutching", "watching", "minding")
_PRONOUNS = Phrases("it that this him her them those these")
_ALREADY: dict[Want, Callable[[EntityView], bool]] = {
    "takeable": lambda e: e.holder == "player",
    "openable": lambda e: e.open is True,
    "closable": lambda e: e.open is False,
}


def _is_verb(word: str) -> bool:
    return lexicon.senses(word).get("verb") == word


@dataclass(frozen=True)
class Surround:
    """All that surrounds a clause."""

    line: str
    clause: Tokens
    rest: str = ""
    mood: Mood = "plain"
    stealthy: bool = False
    actor: str | None = None
    listener: str | None = None
    """Someone whom an earlier clause turned to."""
    chained: bool = False
    unsure: bool = False
    """An earlier clause was passed over unread."""
    spared: tuple[str, ...] = ()
    """What an earlier clause held back from `all`."""


class Concluder:
    def __init__(self, nouns: NounResolver, grammars: Grammars) -> None:
        self._nouns, self._grammars = nouns, grammars
        self._scope, self._view, self._context = nouns.scope, nouns.view, nouns.context.settled()

    def reply(self, outcome: Outcome, text: str, *, interpretable: bool = False) -> Reading:
        return Reading(context=self._context, outcome=outcome, reply=text, interpretable=interpretable)

    def groundless(self, flag: PerceptionFlag, slip: Gap | None = None) -> Reading:
        reading = self.reply("question", replies.groundless(flag, self._scope))
        return replace(reading, flags=(flag,), context=replace(self._context.lost(), slip=slip))

    def act(self, commands: tuple[Intent, ...], surround: Surround, notes: tuple[str, ...] = ()) -> Reading:
        commands = tuple(self._typed(command, surround) for command in commands)
        referenced = tuple(dict.fromkeys(key for c in commands for key in (c.deed.target, *c.others) if key))
        context = self._context.noting(commands, self._view)
        intent = replies.describe(commands, self._scope, self._grammars)
        return Reading(commands, surround.rest, context, notes, gist=intent, referenced=referenced)

    def _typed(self, intent: Intent, surround: Surround) -> Intent:
        """A command is speech or a query if its verb says so, and an order if someone else is to do it."""
        if not isinstance(intent, Command):
            return intent
        if surround.actor:
            return Speech(
                "order", surround.actor, text=replies.describe((intent,), self._scope, self._grammars), order=intent
            )
        grammar = self._grammars[intent.verb]
        if grammar.meta:
            return Query(**vars(intent))
        if {"addressed", "voiced"}.isdisjoint(grammar.roles):
            return intent
        return Speech(**vars(intent), reported="addressed" in grammar.roles)

    def offer(self, commands: tuple[Intent, ...], surround: Surround) -> Reading:
        acted = self.act(commands, surround)
        context = replace(self._context, pending=Offer(acted.intents, surround.rest))
        reply = f"Do you mean to {acted.gist}? (yes or no)"
        return replace(acted, intents=(), rest="", context=context, outcome="confirm", reply=reply)

    @property
    def company(self) -> tuple[str, ...]:
        """Those who might be spoken to. An animal counts only when there is nobody else."""
        living = [person for person in self._view.people if person.alive is not False]
        return tuple(person.id for person in [person for person in living if person.pronoun != "it"] or living)

    def ask_whom(self, surround: Surround) -> Reading:
        return self.choice(NounPhrase("ambiguous", _WHOM, self.company), surround)

    def listener(self, surround: Surround) -> str | None:
        """Whom the player would be talking to, if that is plain."""
        people = self.company
        pinned = dict(self._nouns.pins).get(_WHOM, (None,))[0]
        # Whoever was just looked at, shown something or bowed to has the player's attention.
        noticed = next((key for c in self._context.last for key in (c.second, c.target) if key in people), None)
        # Someone who goes everywhere with the player is spoken to by name, or when there is nobody else.
        met = [key for key in people if not self._view.by_id[key].companion] or people
        return pinned or surround.listener or noticed or self._view.partner or (met[0] if len(met) == 1 else None)

    def conclude(self, parse: Parse, surround: Surround) -> Reading:
        reading = self._conclude(simplified(parse, self._nouns, self._grammars), surround)
        if reading.intents and self._is_a_deed(parse.aside):
            undone = replies.undone(typed(surround.line, parse.aside))
            reading = replace(reading, notes=(*reading.notes, undone), guessed=True)
        spoken = set(parse.text) if "addressed" not in parse.grammar.roles else set()
        if any(token.corrected and token not in spoken for token in surround.clause) and not reading.flags:
            reading = replace(reading, notes=(f"({joined(words_of(surround.clause))})", *reading.notes), guessed=True)
        return reading if reading.gist else replace(reading, gist=joined(words_of(parse.tokens[:12])))

    def _is_a_deed(self, aside: Tokens) -> bool:
        """What was set aside is something more to do, and not a reason or a manner: `while eating the pear`."""
        words = words_of(aside)
        after = words[words[0] in _MEANWHILE :] if words else ()
        acting = bool(after) and (lexicon.is_participle(after[0]) or (after != words and _is_verb(after[0])))
        return acting and after[0] not in _CARRYING_ON and any(map(self._scope.is_thing, after[1:]))

    def _conclude(self, parse: Parse, surround: Surround) -> Reading:
        grammar = parse.grammar
        sought = words_of(parse.text) if "wary" in grammar.roles else ()
        hoped = "seeking" in grammar.roles and parse.target and words_of(parse.aside[:1]) == ("for",)
        if not hoped and (flag := unfounded(words_of(parse.aside) + sought, self._scope, "wary" in grammar.roles)):
            return self.groundless(flag)
        if opening := self._opening(parse, surround):
            return opening
        if troubled := [noun for noun in parse.nouns if noun.status != "found"]:
            return self._trouble(max(troubled, key=lambda noun: noun.cost), parse, surround)
        if parse.amount is not None and parse.amount < 1:
            return self.reply("refused", replies.UNCOUNTABLE)
        parse = self._supplied(parse, surround)
        if parse.fit.lacking:
            unmoved = parse.target and not any(
                self._view.by_id[key].carried for key in parse.target.ids if key in self._view.by_id
            )
            needless = bool(unmoved) and parse.tokens[-1].word == "back"  # `read it and put it back`
            asked = self._ask_for_more(parse, surround)
            return replace(asked, needless=True, context=self._context) if needless and surround.chained else asked
        if "addressed" in grammar.roles and not parse.target:
            people = tuple(person.id for person in self._view.people)
            if not (whom := self.listener(surround)):
                if people:
                    return self.choice(NounPhrase("ambiguous", _WHOM, people), surround)
                return self.reply("refused", "There is nobody here to talk to.")
            parse = replace(parse, target=NounPhrase("found", _WHOM, (whom,)))
        commands = self._commands(parse, surround)
        stretched = any(token.corrected for token in parse.tokens) or any(noun.guessed for noun in parse.nouns)
        final = grammar.grave or ("costly" in grammar.roles and grammar.target == "held")
        if grammar.grave and parse.target and parse.target.phrase == ("all",):
            return self.reply("refused", "One at a time: say which you mean.")
        if parse.doubtful and grammar.curious and not parse.aside and surround.mood == "plain":
            looked = self.act(commands, surround)
            return replace(looked, notes=(f"({looked.gist})",), guessed=True)
        if parse.doubtful or surround.mood == "hedged" or (final and surround.mood == "asking"):
            return self.offer(commands, surround)
        pointed = any(noun.guessed and noun.phrase in _PRONOUNS for noun in parse.nouns[:1])
        if (grammar.weighty and (parse.loose or pointed or surround.unsure)) or (
            grammar.grave and stretched and not self._suits(parse)
        ):
            return self.offer(commands, surround)
        notes = tuple(self._note(key, noun) for noun in parse.nouns if noun.guessed or noun.part for key in noun.ids)
        acted = self.act(commands, surround, notes)
        again = surround.chained and grammar.curious and acted.intents == self._context.last
        arrived = any("travel" in self._grammars[each.verb].roles for each in self._context.last)
        again |= (
            surround.chained and arrived and grammar.curious and "what" in words_of(parse.tokens) and not parse.target
        )
        return replace(acted, needless=again or self._is_so_already(parse))

    def _note(self, key: str, noun: NounPhrase) -> str:
        if noun.part:
            return f"(the {replies.short(noun.phrase[-1])} of {self._scope.the(key)})"
        return f"({key if key in DIRECTIONS else self._scope.the(key)})"

    def _is_so_already(self, parse: Parse) -> bool:
        """`take out my knife and ...`, when it is in hand."""
        things = [self._view.by_id.get(key) for key in parse.target.ids] if parse.target else []
        if parse.grammar.target == "place" and parse.target:  # `open the box and look for the key`
            return all(things) and set(parse.target.ids) <= set(self._context.found or ())
        done = _ALREADY.get(parse.grammar.target) if "reversible" in parse.grammar.roles else None
        return bool(done and things and all(thing and done(thing) for thing in things))

    def _suits(self, parse: Parse) -> bool:
        """Food for `eat`: the verb bears out a reading that spelling alone would leave in doubt."""
        ids = parse.target.ids if parse.target and parse.grammar.target in ("edible", "drinkable") else ()
        return bool(ids) and all(FITS[parse.grammar.target](self._view.by_id[key]) for key in ids)

    def _opening(self, parse: Parse, surround: Surround) -> Reading | None:
        """To take something from a closed box, open it and read the line again, whatever the box turns out to hold."""
        target, source = parse.target, parse.second
        box = self._view.by_id.get(source.ids[0]) if source and source.status == "found" else None
        unseen = target and (target.status in ("absent", "unknown", "none") or target.doubtful)
        taking = (parse.grammar.target, parse.grammar.second) == ("takeable", "holder")
        opening = self._grammars.first("reversible", target="openable")
        if not (taking and opening and unseen and box and box.kind == "container" and box.open is False):
            return None
        commands = (Command(opening.name, box.id, stealthy=surround.stealthy),)
        if surround.mood != "plain" or self._context.last == commands:
            return None
        again = ". ".join(filter(None, (joined(words_of(parse.tokens)), surround.rest)))
        return self.act(commands, replace(surround, rest=again), (f"(first opening {box.the})",))

    def _commands(self, parse: Parse, surround: Surround) -> tuple[Intent, ...]:
        words = words_of(surround.clause)
        unspoken = {token.word for token in surround.clause if token not in parse.text}
        stealthy = surround.stealthy or not STEALTHY.isdisjoint(unspoken)
        stealthy |= any(_UNSEEN.at(words, at) for at in range(len(words))) and not parse.text
        second = parse.second.ids[0] if parse.second else parse.target.tool if parse.target else None
        if len(parse.text) == 1 and parse.text[0].quoted:
            text = parse.text[0].word[1:]
        elif "addressed" in parse.grammar.roles and any(token.corrected for token in parse.text):
            text = joined(words_of(parse.text))
        else:
            text = typed(surround.line, parse.text)
            if parse.text and parse.text[-1] == surround.clause[-1] and not parse.grammar.meta:
                text += (
                    surround.line[parse.text[-1].end :][:1].strip(",;. ")
                    if "addressed" not in parse.grammar.roles
                    else ""
                )
        targets = parse.target.ids if parse.target else (None,)
        grammar = parse.grammar
        if grammar.target == "takeable" and parse.tokens[0].word != grammar.name:  # stairs are taken, but not lifted
            return tuple(Command(grammar.name, key, second, text, stealthy, parse.amount) for key in targets)
        return tuple(Command(self._travel(grammar, key), key, second, text, stealthy, parse.amount) for key in targets)

    def _travel(self, grammar: Grammar, key: str | None) -> str:
        """`go to the stairs` and `take the stairs` are a step, and `enter the cellar` may be a journey."""
        step = self._grammars.first("travel", "entering") or grammar
        journey = self._grammars.first("travel", target="place") or grammar
        if key in DIRECTIONS and (grammar is journey or (grammar.target, grammar.second) == ("takeable", "holder")):
            return step.name
        if "travel" not in grammar.roles or key is None:
            return grammar.name
        if entity := self._view.by_id.get(key):
            return journey.name if entity.kind == "room" and grammar is not step else grammar.name
        return journey.name if any(known.id == key for known in self._view.known) else grammar.name

    def _trouble(self, noun: NounPhrase, parse: Parse, surround: Surround) -> Reading:
        if noun.status == "ambiguous":
            return self.choice(noun, surround)
        if noun.status == "none":
            return self.reply("refused", replies.nothing_for(parse.grammar))
        if noun.status == "miscounted":
            return self.reply("refused", replies.UNCOUNTABLE)
        if noun.status == "scenery" or (
            noun.status == "absent" and "looking" in parse.grammar.roles and self._is_described(noun)
        ):
            told = self.reply("refused", replies.scenery(noun, parse.grammar, self._scope))
            return replace(told, context=replace(self._context.lost(), it=noun.ids[:1]))
        if noun.status == "absent":
            flag = replace(unperceived(noun.phrase), issue="not_present")
            told = self.reply("refused", replies.absent(noun, self._scope))
            context = replace(self._context.lost(), it=noun.ids[:1])
            return replace(told, context=context, flags=(flag,), referenced=noun.ids)
        name = determined(noun.phrase) or noun.phrase
        tokens = [token for token in parse.tokens[1:] if token.word in name] or list(parse.tokens)
        if noun.status == "vague":
            gap = Gap(surround.line[: tokens[0].start], surround.line[tokens[0].end :])
            asked = self.reply(
                "question", f"{'Who' if name[0] in ('him', 'her') else 'What'} do you mean by “{name[0]}”?"
            )
            return replace(asked, context=replace(self._context, pending=gap))
        odd = next((token for token in tokens if not self._scope.is_name(token.word)), tokens[-1])
        slip = Gap(surround.line[: odd.start], surround.line[odd.end :])
        if noun.status == "unknown":
            return self.groundless(unperceived(name), slip)
        reply = f"I followed that as far as “{parse.tokens[0].word}”. {replies.try_instead(self._scope)}"
        return replace(self.reply("not_understood", reply), context=replace(self._context, slip=slip))

    def _is_described(self, noun: NounPhrase) -> bool:
        """The stone of this bridge is nearer than a stone that was seen somewhere else."""
        kinds = {known.kind for known in self._view.known if known.id in noun.ids}
        here = english.stems(" ".join((self._view.room.description, *(each.presence for each in self._view.people))))
        return kinds.isdisjoint(("room", "actor")) and english.singular(noun.phrase[-1]) in here

    def choice(self, noun: NounPhrase, surround: Surround) -> Reading:
        pending = Choice(surround.line, noun.phrase, noun.ids, self._nouns.pins)
        asked = self.reply("question", replies.which(noun.ids, self._scope))
        return replace(asked, context=replace(self._context, pending=pending), referenced=noun.ids)

    def _supplied(self, parse: Parse, surround: Surround) -> Parse:
        """Fills in a missing object where there is no doubt of it: the listener, or what the last clause was about."""
        grammar, slot = parse.grammar, parse.fit.lacking
        if "seeking" in grammar.roles and surround.chained and not parse.target and (place := self._just_reached()):
            there = NounPhrase("found", ("there",), (place,))
            return replace(parse, fit=replace(parse.fit, lacking=None), target=there)
        if grammar.grave or slot not in ("TARGET", "TARGETS", "SECOND"):
            return parse
        want = grammar.second if slot == "SECOND" else grammar.target
        noun = None
        opening = parse.target.phrase[:2] if parse.target else ()
        if opening[1:] and opening[0] in ("him", "her") and opening[1] in ARTICLES:
            return parse  # `give her the key` is not for a man who happens to be here
        if want == "person" and (whom := self.listener(surround)) and (parse.target or slot != "SECOND"):
            noun = NounPhrase("found", _WHOM, (whom,), guessed=True)
        elif (surround.chained or ("looking" in grammar.roles and want == "holder")) and (
            slot != "SECOND" or not parse.fit.link
        ):
            it = self._nouns.resolve(("it",), Need(want, within=parse.target.ids[0] if parse.target else None))
            last = parse.fit.form.parts[-1] == slot and it.status == "found"
            noun = it if last and not (parse.target and parse.target.ids == it.ids) else None
        if noun is None:
            return parse
        whole = replace(parse, fit=replace(parse.fit, lacking=None))
        return replace(whole, second=noun) if slot == "SECOND" else replace(whole, target=noun)

    def _just_reached(self) -> str | None:
        """The fixture that the last clause opened or went up to: `open the wardrobe and poke around`."""
        for last in self._context.last[-1:]:
            thing, grammar = self._view.by_id.get(last.target or ""), self._grammars[last.verb]
            if thing and thing.kind in ("scenery", "container") and grammar.target in ("openable", "place"):
                return thing.id
        return None

    def _ask_for_more(self, parse: Parse, surround: Surround) -> Reading:
        fit, words = parse.fit, list(words_of(parse.tokens))
        for span in reversed(fit.spans):
            if noun := parse.second if span.slot == "SECOND" else parse.target if span.slot != "TEXT" else None:
                words[span.start : span.end] = [self._scope.the(noun.ids[0]) if len(noun.ids) == 1 else "them"]
        want = parse.grammar.second if fit.lacking == "SECOND" else parse.grammar.target
        asker = "Who" if want == "person" and fit.lacking != "TEXT" else "What"
        if fit.lacking in ("WAY", "PLACE") or ("entering" in parse.grammar.roles and parse.grammar.takes("WAY")):
            asker = "Where"
        if len(words[0]) == 1:
            words[0] = parse.grammar.name
        end = parse.tokens[-1].end
        gap = Gap(surround.line[:end], surround.line[end:], fit.lacking == "TEXT", " ".join(fit.link))
        asked = self.reply("question", f"{asker} do you want to {' '.join((*words, *fit.link))}?")
        return replace(asked, context=replace(self._context, pending=gap))
