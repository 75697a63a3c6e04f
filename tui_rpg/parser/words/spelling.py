"""Corrects slips of the fingers, using only the verbs and the words that the character has met."""

from collections.abc import Iterator, Mapping, Sequence, Set

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from tui_rpg.english import fold
from tui_rpg.parser.nouns.index import ViewIndex
from tui_rpg.parser.words import amounts, lexicon
from tui_rpg.parser.words.tokens import STOPS, Token, Tokens, words_of
from tui_rpg.parser.words.wordlists import ARTICLES, SMALL_WORDS, STEALTHY, Phrases, listed
from tui_rpg.world.directions import ABBREVIATIONS, DIRECTIONS

_BEFORE_A_VERB = listed("i then and please to . , ? us will me you now")
_BEFORE_A_NAME = listed("about to for of with ask accuse find")
_HAILING = Phrases("talk_to talk_with speak_to speak_with")
_BEFORE_A_NEW = listed(". ? then")
_OBJECTS = listed("it all him her them me everything himself herself yourself myself")
_COMMONEST = listed("the and then with to in on from about it up at all take look go open get drop put")
_TITLES = listed("mr mrs ms dr")
_MOST_SLIPS = 8
"""A line with more unknown words than this is not a mistyped command."""
_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {key: (row, column + row / 2) for row, keys in enumerate(_ROWS) for column, key in enumerate(keys)}


def one_slip_apart(typed: str, word: str) -> bool:
    return len(word) > 3 and OSA.distance(typed, word, score_cutoff=1) == 1


def far_fetched(line: str, tokens: Tokens, scope: ViewIndex) -> bool:
    """Whether a thing's name was reached by more than one slip. `burger` may be no slip for `butter` at all."""
    pairs = ((fold(line[t.start : t.end]), t.word) for t in tokens if t.corrected and scope.is_thing(t.word))
    return any(
        word not in typed
        and not word.startswith(typed)
        and sorted(typed) != sorted(word)
        and OSA.distance(typed, word) > 1
        for typed, word in pairs
    )


def _unlikeliness(typed: str, word: str) -> float:
    """Swapped, dropped and doubled letters are commoner than wrong ones, and a wrong one is usually a neighbour."""
    first = 0.3 if typed[0] != word[0] else 0
    if sorted(typed) == sorted(word):
        return 0
    if len(typed) != len(word):
        return first + (
            0.02 if word.startswith(typed) else 0.1 if len(typed) < len(word) or set(typed) == set(word) else 0.3
        )
    one, other = next((_KEYS.get(a), _KEYS.get(b)) for a, b in zip(typed, word, strict=True) if a != b)
    near = one and other and abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 1
    return first + (0.3 if near else 0.6)


def _is_likely(typed: str, word: str) -> bool:
    return sorted(typed) == sorted(word) or word in ARTICLES or len(word) > 5


def _rejoined(tokens: Tokens, scope: ViewIndex) -> Tokens:
    """`work bench` is the workbench, and the stop in `No. 5 bottle` ends no sentence."""
    result: list[Token] = []
    for at, token in enumerate(tokens):
        if (
            token.word == "."
            and 0 < at < len(tokens) - 1
            and (tokens[at - 1].word, tokens[at + 1].word) in scope.dotted
        ):
            continue
        whole = result[-1].word + token.word if result else ""
        if len(token.word) > 2 and len(whole) > 5 and whole in scope.spellings and result[-1].word not in SMALL_WORDS:
            result[-1] = Token(whole, result[-1].start, token.end)
        else:
            result.append(token)
    return tuple(result)


class Speller:
    def __init__(self, verbs: Mapping[str, int], others: Set[str]) -> None:
        self._verbs = {**verbs, **dict.fromkeys(DIRECTIONS, 0)}
        self._known = frozenset().union(self._verbs, others, SMALL_WORDS, STEALTHY, ABBREVIATIONS, STOPS)
        self._choices = sorted(word for word in self._known if len(word) > 1)
        self._nouns = sorted(
            word
            for word in self._choices
            if word in _OBJECTS
            or word in DIRECTIONS
            or (word not in self._verbs and word not in SMALL_WORDS and len(word) > 4)
        )

    def corrected(self, tokens: Tokens, scope: ViewIndex, answering: bool = False) -> Tokens:
        """With each word that is neither English nor the game's replaced by the likeliest that is near it.

        A line that is `answering` a question is likelier to begin with a name than with a verb.
        """
        tokens = _rejoined(tokens, scope)
        strange = [at for at, token in enumerate(tokens) if self.is_strange(token, scope)]
        if not strange or len(strange) > _MOST_SLIPS:
            return tokens
        result: list[Token] = []
        for at, token in enumerate(tokens):
            leads = not result or result[-1].word in _BEFORE_A_VERB or lexicon.is_adverb(result[-1].word)
            found: Sequence[str] = ()
            if at in strange and words_of(tuple(result[-2:])) in _HAILING:
                found = self._mend_name(token._replace(proper=True), scope)
            elif at in strange and self._names_something(token, result, at == len(tokens) - 1):
                found = self._mend_name(token, scope)
            elif at in strange:
                found = self._mend(token.word, scope, leads and not answering, not (result or answering))
            # A topic may be a word that only its author knows, so it takes more to make a small word of it.
            if result and result[-1].word == "about" and (at == len(tokens) - 1 or at + 1 in strange):
                slight = (word for word in found if word in SMALL_WORDS or word in DIRECTIONS or word in _OBJECTS)
                found = found if all(_is_likely(token.word, word) for word in slight) else ()
            # What follows `talk to` may be a name that the character has only read, and is no small word.
            if result and result[-1].word in _BEFORE_A_NAME and at == len(tokens) - 1:
                found = () if any(word in SMALL_WORDS and word not in _OBJECTS for word in found) else found
            result += [Token(word, token.start, token.end, True) for word in found] or [token]
        return tuple(result)

    @staticmethod
    def _names_something(token: Token, before: Sequence[Token], last: bool) -> bool:
        """It stands where no verb can, or is written as a name is."""
        previous = before[-1].word if before else "."
        return (previous == "about" and last) or previous == "the" or (token.proper and previous not in _BEFORE_A_NEW)

    def _mend_name(self, token: Token, scope: ViewIndex) -> Sequence[str]:
        """Only to a word that the character has met, so that `Ned` is never `need`. A name must be another name."""
        found = self._mend(token.word, scope, leads=False, first=False, naming=True)
        return found if not token.proper or all(map(scope.is_name, found)) else ()

    def is_strange(self, token: Token, scope: ViewIndex) -> bool:
        word = token.word
        if amounts.count_at((word,)) or word in _TITLES:
            return False
        if word in self._known or not word.isalpha() or scope.is_name(word) or word in scope.prose:
            return False
        return not (lexicon.is_word(word) or lexicon.is_adverb(word) or scope.has_met(word))

    def _mend(self, typed: str, scope: ViewIndex, leads: bool, first: bool, naming: bool = False) -> Sequence[str]:
        if not 1 < len(typed) < 30:
            return ()
        reach = 1 if len(typed) < 5 else 2 if len(typed) < 9 else 3
        rated = []
        own = self._nouns if naming else self._choices
        for pool in (own, scope.spellings, scope.remembered_spellings, scope.prose):
            for word, distance, _ in extract(typed, list(pool), scorer=OSA.distance, score_cutoff=reach, limit=None):
                slip = _unlikeliness(typed, word)
                distance = 1 if not slip and word[0] == typed[0] else distance
                if (distance == 1 or (len(typed) > 5 and (word[0] == typed[0] or not slip))) and (
                    len(typed) > 2 or slip <= 0.1
                ):
                    rated.append((distance + slip + self._misplacement(word, scope, leads, first), word))
        best = min(rated, default=(9, ""))
        if best[0] > 1.65:
            for at in range(1, len(typed) - 1):
                left, right = typed[:at], typed[at:]
                words = all(half in self._known or half in scope.spellings for half in (left, right))
                if words and (at > 1 or left == "x") and (len(right) > 2 or right in _COMMONEST):
                    return left, right
        if not rated and len(typed) > 2:
            longer = [word for word in (self._verbs if first else scope.spellings) if word.startswith(typed)]
            return longer if len(longer) == 1 else ()
        return (best[1],) if rated else ()

    def _misplacement(self, word: str, scope: ViewIndex, leads: bool, first: bool) -> float:
        common = -0.15 if word in _COMMONEST else 0
        if word in self._verbs and leads:
            return common + min(self._verbs[word], 5) * 0.04
        if word in scope.spellings:
            return 0.6 if first else 0
        if word in DIRECTIONS or (word in _COMMONEST and word in SMALL_WORDS):
            return 0.6 if first else 0.05
        return 0.7 if first else 0.25 if word in scope.remembered_spellings else 0.45

    def second_thoughts(self, tokens: Tokens, scope: ViewIndex) -> Iterator[tuple[Tokens, bool]]:
        """Rewrites of a line that failed, each taking one real word for a slip, and whether that is safe to assume.

        A real word for a thing is left alone unless its letters are merely swapped: a cat is not a hat.
        """
        for at, token in enumerate(tokens[:12]):
            typed = token.word
            if (
                not typed.isalpha()
                or len(typed) < 2
                or scope.is_name(typed)
                or typed in _TITLES
                or amounts.count_at((typed,))
            ):
                continue
            for cut in range(2, len(typed) - 1) if not at and typed not in self._known else ():
                if typed[:cut] in self._verbs and typed[cut:] in ("up", "down", "on", "off", "out", "at", "to"):
                    halves = (Token(word, token.start, token.end, True) for word in (typed[:cut], typed[cut:]))
                    yield (*halves, *tokens[1:]), True
            pool = {*_COMMONEST, *DIRECTIONS, *(w for w, place in self._verbs.items() if not at and place < 2)}
            for word in sorted(pool | scope.spellings):
                if len(word) < 2 or OSA.distance(typed, word, score_cutoff=1) != 1:
                    continue
                slip = _unlikeliness(typed, word)
                following = tokens[at + 1].word if at + 1 < len(tokens) else ""
                if (typed in SMALL_WORDS and slip) or (word in DIRECTIONS and following in ARTICLES):
                    continue
                if word in pool:
                    sure = not slip or (not at and "verb" not in lexicon.senses(typed)) or (at > 0 and slip <= 0.1)
                    likely = slip <= 0.3 and (typed not in self._verbs or not at or not slip)
                else:
                    sure, likely = False, not slip or (word.startswith(typed) and len(typed) > 2)
                if likely:
                    yield (*tokens[:at], Token(word, token.start, token.end, True), *tokens[at + 1 :]), sure
