"""Picks among the things that a name, a pronoun or `all` could mean."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from tui_rpg.english import singular
from tui_rpg.parser.nouns.index import FITS, ViewIndex
from tui_rpg.parser.nouns.phrases import Need, NounPhrase, determined
from tui_rpg.parser.reading import Context, Words
from tui_rpg.parser.words import amounts
from tui_rpg.parser.words import wordlists as lists
from tui_rpg.perception.views import EntityView

_STALE = 3
"""After this many commands about nothing, what `it` means is a guess."""
_THEM = re.compile(
    r"they|those|these|both|them( both| all| each| in turn)?|(both|all|each|the two|the pair) of (them|those|these)"
    r"|(the|these|those) two|each( one)?( in turn)?"
)
_WRITINGS = lists.listed("paper document page sheet")
_FINDINGS = re.compile(
    r"(what|whatever|anything|everything|all)( that)? (i (can |have |just )*(find|found)|turns up"
    r"|(is|was) (in |hidden )?there|(is |was )?(inside|in it|in there|underneath)|from it)|the contents|my finds?"
    r"|(both|these|those|the two) (things|items)"
)


def _place_among(phrase: Words) -> int | None:
    """`the first one`, of several that were just spoken of."""
    core = tuple(word for word in phrase if word not in ("the", "one", "of", "them"))
    return lists.ORDINALS.get(core[0]) if len(core) == 1 < len(phrase) else None


class NounChooser:
    def __init__(self, scope: ViewIndex, context: Context) -> None:
        self.scope, self.view, self.context = scope, scope.view, context

    def pronoun(self, phrase: Words, need: Need) -> NounPhrase | None:
        context, here = self.context, self.view.by_id
        if phrase in lists.SELF:
            return NounPhrase("found", phrase, (self.view.player.id,))
        text, guessed = " ".join(phrase), False
        if text in ("his pockets", "her pockets") and not self.scope.named(("pockets",))[1]:
            text = "him" if phrase[0] == "his" else "her"
        if text in ("it", "that", "this", "that one", "this one", "the thing", "that thing", "one", "some"):
            present = [here[key] for key in context.it if key in here and key != need.within]
            ids = tuple(e.id for e in [*filter(FITS[need.want], present), *present][:1])
            ids = ids or tuple(key for key in context.it[:1] if key != need.within)
            guessed = context.age >= _STALE
        elif text in ("him", "her", "he", "she") or (text in ("them", "they") and need.want == "person"):
            pronoun = {"him": "he", "her": "she", "them": "they"}.get(text, text)
            people = {e.id: e for e in self.view.people if e.pronoun == pronoun or pronoun == "they"}
            ids = tuple(key for key in (*context.people, self.view.partner) if key and key in people)[:1]
            guessed = bool(ids) and ids[0] not in context.people
            if not ids and people:
                return self.choose(phrase, list(people.values()), need, guessed=True)
        elif text in ("something", "anything") and need.want in ("edible", "drinkable", "wearable", "light"):
            fitting = list(filter(FITS[need.want], self.view.entities))
            return self.choose(phrase, fitting, need, guessed=True) if fitting else NounPhrase("none", phrase)
        elif (place := _place_among(phrase)) is not None and len(context.them) > 1:
            ids, guessed = context.them[place:][:1], True
        elif _THEM.fullmatch(text):
            ids, guessed = context.them or context.it[:1], context.age >= _STALE
        else:
            return None
        if not ids:
            return NounPhrase("vague", phrase)
        gone = tuple(key for key in ids if key not in here)
        if len(gone) == len(ids) and not need.anywhere:
            return NounPhrase("absent", phrase, gone)
        return NounPhrase("found", phrase, tuple(key for key in ids if key not in gone) or ids, guessed=guessed)

    def finds(self, phrase: Words, need: Need) -> NounPhrase | None:
        """`whatever is there` or `both papers`, after a search."""
        if self.context.found is None or need.grave:
            return None
        ids, head = tuple(key for key in self.context.found if key in self.view.by_id), singular(phrase[-1])
        if head in _WRITINGS and len(phrase) <= 3 and not self.scope.is_thing(head) and determined(phrase)[1:] == ():
            counted = len(ids) > 1 if head != phrase[-1] else len(ids) == 1
            return NounPhrase("found", phrase, ids, 0.3) if counted and "my" not in phrase else None
        if not _FINDINGS.fullmatch(" ".join(phrase)):
            return None
        if ids:
            return NounPhrase("found", phrase, ids)
        return NounPhrase("none", phrase) if phrase[-1] in ("find", "found", "up") else None

    def counted(self, phrase: Words, core: Words, found: list[EntityView], need: Need, lead: Words) -> NounPhrase:
        if "my" in lead or (need.want in ("edible", "drinkable") and len({e.name for e in found}) == 1):
            found = [e for e in found if e.carried] or found
        if "other" in lead or "another" in lead:
            found = [e for e in found if e.id not in self.context.it] or found
        if places := [lists.ORDINALS[word] for word in lead if word in lists.ORDINALS]:
            found = found[places[0] :][:1] or found
        plural = singular(core[-1]) != core[-1] and all(core[-1] not in self.scope.names[e.id].spellings for e in found)
        count = amounts.count_in(lead)
        if count is not None and count < 1:
            return NounPhrase("miscounted", phrase)
        fitting = self._fitting(found, need)
        if count is None and (lists.ANY.intersection(lead) or lead[-2:] == ("of", "the")) and not lists.EVERY & {*lead}:
            count = 1
        short = len(fitting) < (count or 0) and not (len(found) == 1 and found[0].pronoun == "they")
        alike = bool(count) and len({e.name for e in fitting}) == 1 and fitting[0].kind != "actor"
        if (need.grave and not alike) or len(found) == 1 or not (plural or count or lists.EVERY.intersection(lead)):
            return self.choose(phrase, found, need).strained(0.5 * short, doubtful=short)
        ids = tuple(e.id for e in fitting[:count])
        return NounPhrase("found", phrase, ids, doubtful=short, guessed=count == 1 and not alike)

    def _fitting(self, found: Sequence[EntityView], need: Need) -> list[EntityView]:
        """Narrows by each preference in turn, where that leaves any."""
        tests: list[Callable[[EntityView], bool]] = [
            lambda e: e.id != need.within,
            lambda e: need.want != "takeable" or need.within is None or e.holder == need.within,
            FITS[need.want],
            lambda e: need.want != "held" or not e.worn,
            lambda e: need.want != "person" or e.alive is not False,
            lambda e: e.kind not in ("detail", "lock") and not e.distant,
        ]
        for test in tests:
            found = [entity for entity in found if test(entity)] or found
        return list(found)

    def choose(self, phrase: Words, found: Sequence[EntityView], need: Need, guessed: bool = False) -> NounPhrase:
        best = self._fitting(found, need)
        if need.grave:
            best = [e for e in found if FITS[need.want](e) and need.want != "takeable"] or list(found)
        if not need.grave and need.want == "any" and len(best) > 1 and len({e.carried for e in best}) > 1:
            # `the watch` is the pocket watch on the tray, before one's own wristwatch.
            called = [e for e in best if phrase[-1] in self.scope.names[e.id].full]
            best = called if len(called) == 1 and not called[0].carried else best
        if len({(e.name, e.holder, e.direction, e.state) for e in best}) == 1:
            best = best[:1]
        misfit = 0 if any(map(FITS[need.want], best)) else 0.2 if need.want == "held" and best[0].portable else 0.5
        ids = tuple(entity.id for entity in best)
        if len(ids) > 1:
            return NounPhrase("ambiguous", phrase, ids, misfit)
        return NounPhrase("found", phrase, ids, misfit, guessed=guessed or len({e.name for e in found}) > 1)

    def everything(self, phrase: Words, need: Need, but: Words = ()) -> NounPhrase:
        want = "held" if "my" in phrase else need.want
        loose = [e for e in self.view.entities if e.kind not in ("detail", "lock") and e.id not in (need.within, *but)]
        if want == "takeable":
            here = self.view.by_id
            loose = [e for e in loose if FITS[want](e) and not e.distant]
            if need.within:
                loose = [e for e in loose if e.holder == need.within]
            else:
                fixed = {e.id for e in here.values() if not e.portable and e.kind != "actor"}
                loose = [e for e in loose if not e.carried and not e.owned and e.holder in fixed]
        elif want == "held":
            loose = [e for e in loose if e.holder == self.view.player.id and not e.worn]
        else:
            loose = [e for e in loose if FITS[want](e)]
        return NounPhrase("found" if loose else "none", ("all",), tuple(e.id for e in loose))

    def narrowed(self, noun: NounPhrase, test: Callable[[EntityView], bool], need: Need) -> NounPhrase:
        kept = [e for key in noun.ids if (e := self.view.by_id.get(key)) and test(e)]
        if not kept or noun.status not in ("found", "ambiguous"):
            return noun
        if noun.status == "found":
            return replace(noun, ids=tuple(e.id for e in kept))
        return self.choose(noun.phrase, kept, need)
