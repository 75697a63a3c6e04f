"""Turns the best parse of a clause into commands, or into the question or refusal that it calls for."""

from dataclasses import dataclass, replace

from tui_rpg import english
from tui_rpg.parser.clauses.framing import Mood
from tui_rpg.parser.clauses.matching import Parse
from tui_rpg.parser.commands import replies
from tui_rpg.parser.nouns.assumptions import unfounded, unperceived
from tui_rpg.parser.nouns.index import FITS
from tui_rpg.parser.nouns.phrases import Need, NounPhrase, determined, incidental
from tui_rpg.parser.nouns.resolving import NounResolver
from tui_rpg.parser.reading import Choice, Gap, Offer, Outcome, PerceptionFlag, Reading
from tui_rpg.parser.words.tokens import Tokens, joined, typed, words_of
from tui_rpg.parser.words.wordlists import STEALTHY, Phrases
from tui_rpg.rules.grammar import Grammar
from tui_rpg.rules.intents import Command, Intent, Query, Speech
from tui_rpg.world.directions import DIRECTIONS

_WHOM = ("whom",)
_UNSEEN = Phrases(
    "without_being without_anyone without_a_sound without_making without_waking so_no_one so_nobody on_the_sly "
    "while_nobody while_no_one in_secret on_tiptoe under_my_breath"
)
_THROUGH = ("in", "inside", "through", "out", "outside", "enter")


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


class Concluder:
    def __init__(self, nouns: NounResolver, grammars: dict[str, Grammar]) -> None:
        self._nouns, self._grammars = nouns, grammars
        self._scope, self._view, self._context = nouns.scope, nouns.view, nouns.context.settled()

    def reply(self, outcome: Outcome, text: str, *, interpretable: bool = False) -> Reading:
        return Reading(context=self._context, outcome=outcome, reply=text, interpretable=interpretable)

    def groundless(self, flag: PerceptionFlag, slip: Gap | None = None) -> Reading:
        reading = self.reply("question", replies.groundless(flag, self._scope))
        return replace(reading, flags=(flag,), context=replace(self._context, slip=slip))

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
        return pinned or surround.listener or noticed or self._view.partner or (people[0] if len(people) == 1 else None)

    def conclude(self, parse: Parse, surround: Surround) -> Reading:
        reading = self._conclude(self._simplified(parse), surround)
        spoken = set(parse.text) if "addressed" not in parse.grammar.roles else set()
        if any(token.corrected and token not in spoken for token in surround.clause) and not reading.flags:
            reading = replace(reading, notes=(f"({joined(words_of(surround.clause))})", *reading.notes))
        return reading if reading.gist else replace(reading, gist=joined(words_of(parse.tokens[:12])))

    def _simplified(self, parse: Parse) -> Parse:
        """Drops an object that only says `here`, where the verb can do without one, and supplies an obvious door."""
        grammar, target = parse.grammar, parse.target
        alone = any(not {"TARGET", "TARGETS", "WAY", "PLACE"}.intersection(form.split()) for form in grammar.forms)
        if target and target.ids == (self._view.room.id,) and "looking" in grammar.roles and "look" in self._grammars:
            form = replace(parse.fit.form, grammar=self._grammars["look"])
            return replace(parse, fit=replace(parse.fit, form=form), target=None)
        inward = parse.tokens[-1].word in _THROUGH and not (
            target and target.ids[:1] and target.ids[0] in self._view.by_id
        )
        doors = [e for e in self._view.entities if e.kind == "door" and e.direction]
        if inward and grammar.name in ("go", "enter") and len(doors) == 1 and "in" not in self._view.by_id:
            # `go in` or `step outside`, where no way has that name and there is only one door.
            meant = doors[0].open or doors[0].id in self._context.it or len(self._view.exits) == 1
            door = NounPhrase("found", (), (doors[0].id,), doubtful=not meant)
            return replace(parse, fit=replace(parse.fit, lacking=None), target=door, doubtful=door.doubtful)
        if target and grammar.name in ("go", "enter") and (way := self._way_through(target)):
            return replace(parse, target=NounPhrase("found", target.phrase, (way,)))
        if target and grammar.name == "follow" and target.status in ("vague", "scenery"):
            return replace(parse, target=None)
        if target and alone and {"looking", "travel"}.isdisjoint(grammar.roles) and not grammar.grave:
            vague = target.status == "unknown" and (grammar.name == "scan" or incidental(target.phrase))
            if vague or target.status == "scenery" or target.ids == (self._view.room.id,):
                return replace(parse, target=None)
        return parse

    def _way_through(self, noun: NounPhrase) -> str | None:
        """The exit that a gap, gate or arch is, going by the room's description."""
        entity = self._view.by_id.get(noun.ids[0]) if noun.status == "found" else None
        if entity is None or entity.kind != "detail":
            return None
        names = (determined(noun.phrase), *map(english.words, (entity.name, *entity.aliases)))
        return next((way.id for name in names if name and (way := self._scope.way_to(name))), None)

    def _conclude(self, parse: Parse, surround: Surround) -> Reading:
        grammar = parse.grammar
        sought = words_of(parse.text) if grammar.name == "search" else ()
        if flag := unfounded(words_of(parse.aside) + sought, self._scope, "wary" in grammar.roles):
            return self.groundless(flag)
        if opening := self._opening(parse, surround):
            return opening
        if troubled := [noun for noun in parse.nouns if noun.status != "found"]:
            return self._trouble(max(troubled, key=lambda noun: noun.cost), parse, surround)
        parse = self._supplied(parse, surround)
        if parse.fit.lacking:
            return self._ask_for_more(parse, surround)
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
        if parse.doubtful or surround.mood == "hedged" or (final and surround.mood == "asking"):
            return self.offer(commands, surround)
        if grammar.grave and stretched and not self._suits(parse):
            return self.offer(commands, surround)
        guesses = [key for noun in parse.nouns if noun.guessed for key in noun.ids]
        return self.act(commands, surround, tuple(f"({self._scope.the(key)})" for key in guesses))

    def _suits(self, parse: Parse) -> bool:
        """Food for `eat`: the verb bears out a reading that spelling alone would leave in doubt."""
        ids = parse.target.ids if parse.target and parse.grammar.target in ("edible", "drinkable") else ()
        return bool(ids) and all(FITS[parse.grammar.target](self._view.by_id[key]) for key in ids)

    def _opening(self, parse: Parse, surround: Surround) -> Reading | None:
        """To take something from a closed box, open it and read the line again, whatever the box turns out to hold."""
        target, source = parse.target, parse.second
        box = self._view.by_id.get(source.ids[0]) if source and source.status == "found" else None
        unseen = target and (target.status in ("absent", "unknown", "none") or target.doubtful)
        if not (parse.grammar.name == "take" and unseen and box and box.kind == "container" and box.open is False):
            return None
        commands = (Command("open", box.id, stealthy=surround.stealthy),)
        if surround.mood != "plain" or "open" not in self._grammars or self._context.last == commands:
            return None
        again = ". ".join(filter(None, (joined(words_of(parse.tokens)), surround.rest)))
        return self.act(commands, replace(surround, rest=again), (f"(first opening {box.the})",))

    def _commands(self, parse: Parse, surround: Surround) -> tuple[Intent, ...]:
        verb, words = parse.grammar.name, words_of(surround.clause)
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
        return tuple(Command(self._travel(verb, key), key, second, text, stealthy) for key in targets)

    def _travel(self, verb: str, key: str | None) -> str:
        """`go to the stairs` is a step, and `enter the cellar` may be a journey."""
        if verb == "take" and key in DIRECTIONS:
            return "go"
        if "travel" not in self._grammars[verb].roles or key is None or not {"go", "go_to"} <= self._grammars.keys():
            return verb
        if entity := self._view.by_id.get(key):
            if entity.kind == "room" and verb != "go":
                return "go_to"
            return "go" if verb == "go_to" and entity.kind == "exit" else verb
        return "go_to" if any(known.id == key for known in self._view.known) else verb

    def _trouble(self, noun: NounPhrase, parse: Parse, surround: Surround) -> Reading:
        if noun.status == "ambiguous":
            return self.choice(noun, surround)
        if noun.status == "none":
            return self.reply("refused", replies.nothing_for(parse.grammar))
        if noun.status == "scenery" or (
            noun.status == "absent" and "looking" in parse.grammar.roles and self._is_described(noun)
        ):
            return self.reply("refused", replies.scenery(noun, parse.grammar, self._scope))
        if noun.status == "absent":
            flag = replace(unperceived(noun.phrase), issue="not_present")
            return replace(self.reply("refused", replies.absent(noun, self._scope)), flags=(flag,), referenced=noun.ids)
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
        if grammar.grave or slot not in ("TARGET", "TARGETS", "SECOND"):
            return parse
        want = grammar.second if slot == "SECOND" else grammar.target
        noun = None
        if want == "person" and (whom := self.listener(surround)) and (parse.target or slot != "SECOND"):
            noun = NounPhrase("found", _WHOM, (whom,), guessed=True)
        elif (surround.chained or grammar.name == "look_in") and (slot != "SECOND" or not parse.fit.link):
            it = self._nouns.resolve(("it",), Need(want, within=parse.target.ids[0] if parse.target else None))
            last = parse.fit.form.parts[-1] == slot and it.status == "found"
            noun = it if last and not (parse.target and parse.target.ids == it.ids) else None
        if noun is None:
            return parse
        whole = replace(parse, fit=replace(parse.fit, lacking=None))
        return replace(whole, second=noun) if slot == "SECOND" else replace(whole, target=noun)

    def _ask_for_more(self, parse: Parse, surround: Surround) -> Reading:
        fit, words = parse.fit, list(words_of(parse.tokens))
        for span in reversed(fit.spans):
            if noun := parse.second if span.slot == "SECOND" else parse.target if span.slot != "TEXT" else None:
                words[span.start : span.end] = [self._scope.the(noun.ids[0]) if len(noun.ids) == 1 else "them"]
        want = parse.grammar.second if fit.lacking == "SECOND" else parse.grammar.target
        asker = "Who" if want == "person" and fit.lacking != "TEXT" else "What"
        if fit.lacking in ("WAY", "PLACE") or parse.grammar.name == "go":
            asker = "Where"
        if len(words[0]) == 1:
            words[0] = parse.grammar.name
        end = parse.tokens[-1].end
        gap = Gap(surround.line[:end], surround.line[end:], fit.lacking == "TEXT", " ".join(fit.link))
        asked = self.reply("question", f"{asker} do you want to {' '.join((*words, *fit.link))}?")
        return replace(asked, context=replace(self._context, pending=gap))
