"""Whether what the stock verbs made of a deed is done to the very thing that it names, and can be done to that."""

from tui_rpg.parser.attempts.clause import Clause
from tui_rpg.parser.nouns.index import FITS
from tui_rpg.parser.reading import Choice, Offer, Reading
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words.tokens import words_of
from tui_rpg.perception.views import EntityView
from tui_rpg.rules.grammar import OWN_GROUP
from tui_rpg.rules.intents import Command, Intent
from tui_rpg.world import kinds

_IDLE_GROUPS = ("Gestures", "Other")
"""Their stock wording would leave out all that the player said."""
_POINTING = ("it", "them", "whatever", "what")
_ON_A_PART = ("openable", "closable", "edible", "drinkable")
"""To open a chest's lid is to open the chest, but to lift its lid is not to lift it."""


def fits(ruled: Reading, clause: Clause, stages: Stages, chained: bool) -> bool:
    pending = ruled.context.pending
    intents = ruled.intents or (pending.intents if isinstance(pending, Offer) else ())
    elsewhere = any(p.prop and not ("self" in p.tags and p.link in ("in", "into")) for p in clause.phrases[1:])
    if isinstance(pending, Choice):
        return any(each.unsure for each in clause.phrases) or not any(each.prop for each in clause.phrases)
    if ruled.needless:
        return not elsewhere
    if not intents:
        missed = any(each.prop and each.prop.kind == "missing" for each in clause.phrases)
        return missed and any(flag.issue == "not_present" for flag in ruled.flags)
    return len(intents) > 1 or _Fitting(intents[0], bool(ruled.intents), clause, stages).holds(chained)


class _Fitting:
    def __init__(self, intent: Intent, sure: bool, clause: Clause, stages: Stages) -> None:
        """Unless `sure`, the intent was only offered."""
        self._intent, self._sure, self._clause, self._stages = intent, sure, clause, stages
        self._grammar, self._by_id = stages.syntax.grammars[intent.verb], stages.scope.view.by_id
        parse = stages.verbs.best(clause.tokens)
        self._exact = bool(
            parse and parse.grammar is self._grammar and parse.clean and not (parse.loose or parse.aside)
        )
        self._phrases = [each for each in clause.phrases if each.tokens]
        self._direct = next((each for each in self._phrases if not each.link and each.prop), None)
        self._handled = self._by_id.get(self._direct.prop.id or "") if self._direct and self._direct.prop else None
        self._looking = "looking" in self._grammar.roles or intent.verb in ("search", "listen", "smell")

    def holds(self, chained: bool) -> bool:
        intent, grammar, clause = self._intent, self._grammar, self._clause
        firm = self._sure and self._exact
        if grammar.meta:
            named = (self._by_id.get(key) for key in self._stages.mentioned(words_of(clause.tokens[1:3])))
            aiding = intent.verb == "help" and any(each and each.kind == "actor" for each in named)
            return firm and not aiding and not (chained and len(clause.tokens) > 2 and "naming" not in grammar.roles)
        if not isinstance(intent, Command):
            return firm
        aimed = self._by_id.get(intent.target or "")
        if intent.verb == "pay" and aimed and aimed.kind != "actor" and aimed.price is None and clause.verb != "pay":
            return False
        if intent.verb == "look" and any(each.link == "like" for each in clause.phrases):
            return False
        if grammar.group == OWN_GROUP or intent.amount or (intent.text and grammar.group not in _IDLE_GROUPS):
            return self._sure and (self._exact or clause.verb != "drop")
        if "travel" in grammar.roles or grammar.target == "place":
            return self._goes()
        if grammar.group in _IDLE_GROUPS:
            bare = not (clause.cue or clause.verb == "make" or any(each.prop for each in self._phrases))
            return firm and (len(self._phrases) == 1 and not self._phrases[0].link if intent.target else bare)
        if target := self._by_id.get(intent.target or ""):
            return self._is_done_to(target)
        literal = clause.verb == intent.verb.partition("_")[0] and (not self._direct or "surveying" in grammar.roles)
        if self._direct and not literal:
            return False
        return self._sure and (self._exact or intent.target is not None or literal)

    def _goes(self) -> bool:
        """`go down on one knee`, `get down and ...` and `go along the rows` leave for nowhere."""
        intent, clause = self._intent, self._clause
        goal, first = self._by_id.get(intent.target or ""), next(iter(self._phrases), None)
        if len(clause.tokens) == 2 and clause.verb == "get":
            return False
        if goal and goal.kind not in ("exit", "door", "room", "actor") and intent.verb.startswith("go"):
            return False
        if first and not self._exact:
            among = intent.verb == "go_to" and first.link in ("along", "among", "around", "round", "between")
            if among or ("self" in first.tags and first.link in ("on", "onto")):
                return False
        if intent.target in words_of(clause.tokens) and (
            self._sure or intent.target not in ("up", "down", "in", "out")
        ):
            return True
        unladen = all("self" in each.tags for each in self._phrases if each.prop)
        if not (self._sure or (unladen and kinds.verb(clause.verb).sort == "motion")):
            return False
        way = self._handled is not None and not self._handled.portable and clause.cue is None
        return self._exact or self._direct is None or way or clause.verb in ("take", "climb")

    def _is_done_to(self, target: EntityView) -> bool:
        intent, grammar, clause, direct = self._intent, self._grammar, self._clause, self._direct
        if target.kind == "exit" and not (self._looking or intent.verb in ("open", "close", "lock", "unlock")):
            return False
        if intent.verb == "take" and target.carried and clause.verb != "take":
            return False
        if self._is_another_deed():
            return False
        if self._sure and self._is_apt(target):
            return True
        named = [each.prop for each in self._phrases if each.prop and each.prop.id in (intent.target, intent.second)]
        tool = self._handled is not None and (self._handled.carried or self._handled.lit is not None)
        means = direct is None or "self" in direct.tags or (tool and (self._looking or grammar.target == "lockable"))
        if not named or not (means or (direct and direct.prop in named)):
            implied = self._exact or self._looking or grammar.target == "for_sale"
            return self._sure and implied and not any(each.prop for each in self._phrases)
        if self._looking:
            return self._sure and (
                target.kind != "actor" or self._exact or not clause.cue or clause.verb == intent.verb
            )
        if target.kind in ("detail", "room") or (named[0].part and not (target.edible or grammar.target in _ON_A_PART)):
            return False
        if target.kind == "actor" and grammar.target != "person":
            return self._exact and clause.verb == intent.verb != "take"
        if intent.verb == "attack":
            return self._exact and self._sure and clause.cue is not None
        if grammar.target == "any":
            return self._sure and (self._exact or not clause.cue)
        suited = FITS[grammar.target](target) or (target.portable and grammar.target in ("held", "takeable"))
        literal = self._exact and len(self._phrases) == 1 and clause.verb == intent.verb and target.portable
        return literal or (suited and (self._sure or not clause.cue))

    def _is_another_deed(self) -> bool:
        """To hold a thing up to something is not to take it, nor is to lower it into a hole to leave it there."""
        intent, clause, holder = self._intent, self._clause, self._by_id.get(self._intent.second or "")
        if intent.verb == "take":
            return clause.verb == "hold" and len(self._phrases) > 1
        if self._looking and clause.verb == "give" and self._direct and "person" in self._direct.tags:
            return bool(clause.reason)
        if intent.verb == "put":
            return clause.verb in ("lower", "hold", "dip", "dangle") and not (holder and FITS["holder"](holder))
        taken = clause.cue is not None and clause.cue.move in ("lift", "throw") and not self._exact
        return taken and intent.verb in ("read", "examine") and not clause.purpose

    def _is_apt(self, target: EntityView) -> bool:
        """The verb is choosy and the thing suits it, so it knows best what `it` is, or what an idiom comes to."""
        intent, clause, wanted = self._intent, self._clause, self._grammar.target
        if target.kind == "detail" or not (self._looking or (wanted != "any" and FITS[wanted](target))):
            return False
        if (
            not self._phrases
            or clause.phrases[0].link == "as"
            or any(p.tokens[0].word in _POINTING for p in self._phrases)
        ):
            return True
        if target.kind in ("room", "actor") or wanted == "any":
            return False
        called = {intent.target, intent.second} <= {None, *self._stages.mentioned(words_of(clause.tokens))}
        unlisted = self._direct is not None and "unlisted" in self._direct.tags
        return (called and not clause.cue and not unlisted) or (intent.second is not None and self._exact)
