"""Words that do something in the saying: `here is your hat` gives it, and `I'll have a bun` buys one."""

from collections.abc import Callable
from itertools import takewhile

from tui_rpg import numerals
from tui_rpg.parser.nouns.phrases import Need
from tui_rpg.parser.reading import Words
from tui_rpg.parser.speech.utterance import SpokenPart, Utterance
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words.tokens import tokenize
from tui_rpg.parser.words.wordlists import NEGATIONS, PREPOSITIONS, Phrases, listed
from tui_rpg.perception.views import EntityView
from tui_rpg.rules.intents import Command

_PRESENTING = Phrases(
    "here_is here_are i_brought_you i_have_brought_you i_brought i_have_brought i_brought_back i_got_you "
    "i_have_got_you i_give_you i_will_give_you let_me_give_you i_am_returning you_can_have you_may_have "
    "i_want_you_to_have please_accept"
)
_RESTORING = Phrases("i_found i_have_found i_have_got i_got i_have is_this are_these this_is these_are")
_PASSING_ON = Phrases("bring_you give_you made_you sent_you sends_you drew_you baked_you wrote_you you_to_have")
_DISPLAYING = Phrases("have_a_look_at take_a_look_at do_you_recognise do_you_recognize have_you_seen")
_PRODUCING = Phrases("here_is_my here_are_my here_is_our this_is_my")
_THEIRS = Phrases("is_for_you are_for_you is_yours are_yours belongs_to_you belong_to_you")
_HERE_YOU_ARE = Phrases("here_you_go here_you_are there_you_go")
_ORDERING = Phrases(
    "i_will_have i_will_buy i_will_take i_would_like i_would_love can_i_buy could_i_buy may_i_buy sell_me "
    "can_you_sell_me could_you_sell_me can_you_let_me_have could_you_let_me_have would_you_let_me_have"
)
_CLOSING = Phrases("deal sold it_is_a_deal you_have_a_deal you_have_got_a_deal")
_BEGGING = Phrases("can_i_have could_i_have may_i_have can_i_borrow could_i_borrow may_i_borrow might_i_borrow")
_PAYING = listed("give pay hand offer here")
_SOFTENERS = listed("please just also sorry kindly")
_POINTING = listed("this these")
_LONGEST_NAME = 5


class Transactions:
    def __init__(self, stages: Stages, said: Utterance, whom: str | None, aloud: bool) -> None:
        """`aloud` says that the words are surely spoken, and so none of them is the player's own deed."""
        self._stages, self._said, self._whom, self._aloud = stages, said, whom, aloud

    def commands(self) -> tuple[Command, ...]:
        for part in self._said.parts:
            words = tuple(word for word in part.words if word not in _SOFTENERS)
            if words and NEGATIONS.isdisjoint(words) and "if" not in words:
                if bought := self._purchase(words):
                    return bought
                found = self._gift(words, part) or self._payment(words) or self._display(words) or self._request(words)
                if found and found.verb in self._stages.syntax.grammars:
                    return (found,)
            if self._said.attempts(part) and part.firm and not self._aloud:
                break
        return ()

    def _thing(self, words: Words, need: Need, fits: Callable[[EntityView], bool]) -> str | None:
        """The one thing that the words begin by naming."""
        for size in range(min(len(words), _LONGEST_NAME), 0, -1):
            noun = self._stages.nouns.resolve(words[:size], need)
            if noun.status == "found" and len(noun.ids) == 1 and noun.strain < 2 and not noun.doubtful:
                thing = self._stages.scope.view.by_id.get(noun.ids[0])
                runs_on = size < len(words) and (
                    words[size] in ("'s", "and") or self._stages.scope.is_name(words[size])
                )
                return thing.id if thing and fits(thing) and not runs_on else None
        return None

    def _purchase(self, words: Words) -> tuple[Command, ...]:
        def for_sale(thing: EntityView) -> bool:
            return thing.price is not None and not thing.carried

        def on_sale(name: Words) -> tuple[str, ...]:
            several, here = self._stages.nouns.resolve(name, Need("for_sale")), self._stages.scope.view.by_id
            if several.status == "found" and several.strain < 1 and all(for_sale(here[key]) for key in several.ids):
                return several.ids
            return tuple(filter(None, [self._thing(name, Need("for_sale"), for_sale)]))

        wanted = on_sale(words[size:]) if (size := _ORDERING.at(words)) else ()
        if words in _CLOSING and self._stages.scope.view.partner:
            wanted = on_sale(("it",))
        if "for" in words and words[0] in _PAYING and not any(map(self._is_held, words[: words.index("for")])):
            wanted = on_sale(words[words.index("for") + 1 :])
        if "please" in self._said.words[1:] and (words[0] in ("a", "an") or numerals.number(words[:1])):
            wanted = on_sale(words)
        return tuple(Command("buy", key) for key in wanted)

    def _is_held(self, word: str) -> bool:
        return any(thing.carried for thing in self._stages.scope.named((word,))[1])

    def _gift(self, words: Words, part: SpokenPart) -> Command | None:
        names: list[Words] = []
        if (size := _PRESENTING.at(words)) and words[size : size + 1] != ("my",):
            names.append(words[size:])
        if (
            (size := _RESTORING.at(words))
            and "and" not in words
            and (part.stop == "?" or not self._said.asks)
            and (words[size : size + 1] == ("your",) or words[-2:] == ("for", "you"))
        ):
            names.append(words[size:])
        for at in range(1, len(words)):
            if (size := _PASSING_ON.at(words, at)) and _POINTING.intersection(words[at + size : at + size + 1]):
                names.append(words[at + size :])
            elif _THEIRS.at(words, at):
                names.append(words[at - 1 : at] if words[at - 1] in _POINTING else words[max(at - 2, 0) : at])
        if words[0] in ("take", "have", "borrow") and (self._said.words[0] == "here" or words[1:2] == ("this",)):
            names += [] if any(PREPOSITIONS.at((word,)) for word in words) else [words[1:]]
        if words[:2] in (("take", "my"), ("have", "my"), ("borrow", "my")) and self._said.words[0] == "here":
            names.append(tuple(takewhile(lambda word: word != "and", words[1:])))
        if words[0] != "you" and any(each.words in _HERE_YOU_ARE for each in self._said.parts if each is not part):
            names.append(words)
        for name in names if self._whom else ():
            if key := self._thing(name, Need("held"), lambda e: e.carried):
                return Command("give", key, self._whom)
        return None

    def _display(self, words: Words) -> Command | None:
        size = _DISPLAYING.at(words) if self._stages.scope.view.partner else 0
        if (
            self._said.words[:4] == ("here", ",", "look", "at")
            or (self._aloud and words[:3] == ("look", "at", "this"))
            or _PRODUCING.at(words)
        ):
            size = 2
        elif not size or not _POINTING.intersection(words[size : size + 1]):
            return None
        key = self._thing(words[size:], Need("held"), lambda e: e.carried)
        return Command("show", key, self._whom) if key and self._whom and words[size + 1 :] else None

    def _payment(self, words: Words) -> Command | None:
        """`here is a shilling` is `give a shilling`, if that is a way to pay in this world."""
        if not (self._whom and (size := _PRESENTING.at(words))):
            return None
        money = tuple("the" if word in ("your", "that") else word for word in words[size:])
        money = tuple(takewhile(lambda word: word != "to", money))  # what it is for makes it no less a payment
        offer = self._stages.verbs.best(tokenize(" ".join(("give", *money, "to", "me"))))
        return (
            Command("pay", self._whom, amount=offer.amount)
            if offer and offer.clean and offer.grammar.name == "pay"
            else None
        )

    def _request(self, words: Words) -> Command | None:
        if not (self._whom and (size := _BEGGING.at(words)) and words[size:]):
            return None
        idiom = words[size - 1] == "have" and words[size] in ("a", "an", "another", "some")
        loose = self._thing(words[size:], Need("takeable"), lambda e: e.holder != self._whom and not e.owned)
        return (
            None
            if idiom or (loose and not self._stages.scope.view.partner)
            else Command("ask_for", self._whom, text=" ".join(words[size:]))
        )
