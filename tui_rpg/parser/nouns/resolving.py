"""Works out what a noun phrase names."""

from collections.abc import Callable
from dataclasses import replace

from tui_rpg.english import mentions, singular, words
from tui_rpg.parser.nouns.choosing import NounChooser
from tui_rpg.parser.nouns.index import FITS, FULL, HEAD, PART, ViewIndex, bare
from tui_rpg.parser.nouns.phrases import Need, NounPhrase, determined, incidental
from tui_rpg.parser.reading import Context, Pins, Words
from tui_rpg.parser.words import amounts, lexicon
from tui_rpg.parser.words import wordlists as lists
from tui_rpg.parser.words.spelling import one_slip_apart
from tui_rpg.perception.views import EntityView
from tui_rpg.world import matter
from tui_rpg.world.directions import direction

_KINDS: dict[str, Callable[[EntityView], bool]] = {
    word: test
    for text, test in (
        ("man guy fellow gentleman bloke dude lad boy chap sir", lambda e: e.kind == "actor" and e.pronoun == "he"),
        ("woman lady girl lass gal madam", lambda e: e.kind == "actor" and e.pronoun == "she"),
        ("person people stranger npc someone somebody anyone everyone everybody", FITS["person"]),
        ("food snack", FITS["edible"]),
        ("drink beverage", FITS["drinkable"]),
        ("light flame wick switch", FITS["light"]),
        ("weapon", FITS["weapon"]),
        ("clothe clothing garment", lambda e: e.worn is not None),
        ("container", lambda e: e.kind == "container"),
        ("lid", lambda e: e.kind == "container" and e.open is not None),
        ("door doorway handle doorknob", lambda e: e.kind == "door"),
    )
    for word in text.split()
}
_AND = lists.Phrases("and , plus also and_also as_well_as along_with together_with")
_COURTESY_TITLES = lists.listed("mr mrs ms miss mister madam")
_STUFF = lists.listed("thing item object stuff belonging possession")
_SOUGHT = ("actor", "exit", "room")
_SIZES = {"little": "small", "tiny": "small", "small": "little", "big": "large", "large": "big"}
_LOCKS = lists.listed("lock keyhole padlock")
_TURNING = lists.listed("over down out aside away around round")
_SOURCES = lists.listed("from off out by near beside next close")
_WITHIN = lists.listed("in inside on upon")
_GOALS = lists.listed("to into onto at through toward over under against across")


class NounResolver:
    def __init__(self, scope: ViewIndex, context: Context, pins: Pins = ()) -> None:
        self.scope, self.view, self.context, self.pins = scope, scope.view, context, pins
        self._among = NounChooser(scope, context)
        self._seen: dict[tuple[Words, Need], NounPhrase] = {}

    def resolve(self, phrase: Words, need: Need) -> NounPhrase:
        if (phrase, need) not in self._seen:
            self._seen[phrase, need] = self._resolve(_unquoted(phrase), need)
        return self._seen[phrase, need]

    def _resolve(self, phrase: Words, need: Need) -> NounPhrase:
        if not phrase:
            return NounPhrase("garbled", phrase)
        if pinned := dict(self.pins).get(phrase):
            return NounPhrase("found", phrase, pinned)
        if pointed := self._among.pronoun(phrase, need) or self._among.finds(phrase, need):
            return pointed
        if phrase[0] in ("what", "whatever", "anything") and len(phrase) > 2 and need.want in ("takeable", "held"):
            return self.resolve(("all", *phrase[1 + (phrase[1] in ("is", "are")) :]), need)
        if phrase[0] in ("what", "whatever") and phrase[-1] in ("there", "it", "says") and self.context.it:
            return self.resolve(("it",), need).strained(1)  # `read what is written there`
        return (
            self._simple(phrase, need)
            or self._excepting(phrase, need)
            or self._listed(phrase, need)
            or self._without_particle(phrase, need)
            or self._qualified(phrase, need)
            or self._run_on(phrase, need)
            or self._stretched(phrase, need)
            or self._unnamed(phrase, need)
        )

    def _simple(self, phrase: Words, need: Need) -> NounPhrase | None:
        """A name, with the articles and numbers that may come before it."""
        if whole := self._by_name(phrase, bare(phrase), need, ()):
            return whole
        core = determined(phrase)
        lead = phrase[: len(phrase) - len(core)]
        if phrase in (("the", "rest"), ("everything", "else"), ("all", "the", "rest")):
            return self._among.everything(phrase, need, but=self.context.it[:1])
        if phrase in (("it", "all"), ("the", "lot")) and need.want in ("takeable", "held"):
            return self._among.everything(phrase, need)
        sweeping = lists.EVERY.intersection(lead) or (lead and core in (("stuff",), ("things",), ("items",)))
        if sweeping and (not core or core == ("it",) or singular(core[0]) in _STUFF):
            return self._among.everything(phrase, need) if len(core) < 2 else None
        if len(core) > 1 and core[0] in _COURTESY_TITLES and not self.scope.is_name(core[0]):
            titled = self._by_name(phrase, core[1:], need, ())
            if titled and any(
                each.id in titled.ids and each.kind == "actor" for each in (*self.view, *self.view.known)
            ):
                return titled
        if len(core) > 1 and core[-1] in ("one", "ones", "thing"):
            core = core[:-1]
            return self._by_name(phrase, bare(core), need, lead) or self._by_looks(phrase, core, need)
        if core in ((), ("them",), ("one",)) and ({"other", "another"} & {*lead} or amounts.count_in(lead) is not None):
            # `the other`, `another`, `two of them`
            kin = [self.scope.names[key] for key in self.context.it[:1] if key in self.scope.names]
            core = next((tuple(sorted(each.heads))[:1] if "other" in lead else each.full for each in kin), ())
        return self._by_name(phrase, bare(core), need, lead) if core and lead else None

    def _by_name(self, phrase: Words, core: Words, need: Need, lead: Words) -> NounPhrase | None:
        quality, found = self.scope.named(core)
        if quality < FULL:
            recalled, known = self.scope.remembered(core)
            known = [] if core == ("room",) else known  # `the room` is this one, whatever others are called
            rooms = [k for k in known if k.kind == "room"]
            if need.want == "way" and recalled < FULL and incidental(core) and not self.scope.way_to(core):
                known = rooms = []  # `along the wall` is the wall here, whatever place is also called so
            if need.want in ("place", "way") and rooms and recalled >= max(quality, HEAD):
                known = rooms
                if all(k.room is None for k in rooms) and (way := self.scope.way_to(core)):
                    return NounPhrase(
                        "found", phrase, (way.id,), 0.2
                    )  # not yet visited, but the description points to it
            elif found:
                better = recalled == FULL or (need.anywhere and recalled > quality)
                # `the doctor` is a person before it is the doctor's bag.
                someone = need.want in ("place", "person") and recalled >= HEAD and found[0].kind not in _SOUGHT
                known = [k for k in known if k.kind != "room" and (better or (someone and k.kind == "actor"))]
            if known and (need.anywhere or need.want == "way") and (need.anywhere or known == rooms):
                return NounPhrase("found" if len(known) == 1 else "ambiguous", phrase, tuple(k.id for k in known))
            if known and (recalled > PART or not self.scope.described.issuperset(core)):
                return NounPhrase("absent", phrase, tuple(k.id for k in known))
        if "my" in lead:
            others = {person.id for person in self.view.people}
            found = [e for e in found if e.holder not in others or e.portable]  # not the hat on someone's head
        if not found:
            return None
        unclear = (quality == PART and need.want in ("place", "way")) or (len(found) > 1 and found[0].kind == "exit")
        if unclear and (way := self.scope.way_to(core)):
            return NounPhrase("found", phrase, (way.id,), 0.2)
        return self._among.counted(phrase, core, found, need, lead).strained(0.3 if quality == PART else 0)

    def _excepting(self, phrase: Words, need: Need) -> NounPhrase | None:
        for at in range(1, len(phrase) - 1):
            if (size := lists.EXCEPT.at(phrase, at)) and not self.scope.is_thing(phrase[at]):
                kept = self.resolve(phrase[:at], need)
                left = self.resolve(phrase[at + size :], Need())
                if kept.status not in ("found", "ambiguous"):
                    return kept
                # An exception that names nothing is likelier a slip than a wish to take the lot.
                if left.status not in ("found", "ambiguous", "absent"):
                    return left
                ids = tuple(key for key in kept.ids if key not in left.ids)
                status = "none" if not ids else "found" if len(ids) == 1 else kept.status
                return replace(kept, status=status, ids=ids)
        return None

    def _listed(self, phrase: Words, need: Need) -> NounPhrase | None:
        pieces: list[Words] = [()]
        at = 0
        while at < len(phrase):
            size = _AND.at(phrase, at)
            pieces[-1:] = [pieces[-1], ()] if size else [(*pieces[-1], phrase[at])]
            at += size or 1
        pieces = [piece for piece in pieces if piece]
        if len(pieces) == 2 and "," in phrase and pieces[1][-1] == "one":
            return self.resolve(pieces[1], need)
        if len(pieces) < 2:
            return self.resolve(pieces[0], need) if pieces and pieces[0] != phrase else None
        nouns = []
        for piece in pieces:
            # In `the brass and silver keys`, the last noun serves for both.
            shared = self._simple((*piece, singular(pieces[-1][-1])), need) if piece is not pieces[-1] else None
            nouns.append(shared if shared and shared.status == "found" else self.resolve(piece, need))
        worst = max(nouns, key=lambda noun: noun.cost - noun.strain)
        if worst.status != "found":
            return worst.strained(0.1)
        ids = tuple(dict.fromkeys(key for noun in nouns for key in noun.ids))
        return NounPhrase("found", phrase, ids, max(n.strain for n in nouns), any(n.doubtful for n in nouns))

    def _run_on(self, phrase: Words, need: Need) -> NounPhrase | None:
        """A list with nothing between its names: `take hat lamp pear`."""
        if (
            not 1 < len(phrase) < 7
            or need.want not in ("takeable", "held")
            or not all(map(self.scope.is_thing, phrase))
        ):
            return None
        nouns = [self.resolve((word,), need) for word in phrase]
        if any(noun.status != "found" or noun.strain > 0.2 for noun in nouns):
            return None
        return NounPhrase("found", phrase, tuple(dict.fromkeys(noun.ids[0] for noun in nouns)), 2)

    def _without_particle(self, phrase: Words, need: Need) -> NounPhrase | None:
        """`open up the box`, `eat the apple up`."""
        if len(phrase) > 1 and phrase[-1] in lists.PARTICLES:
            return self.resolve(phrase[:-1], need).strained(1, loose=phrase[-1] in _TURNING)
        if len(phrase) > 1 and phrase[0] in lists.PARTICLES:
            if phrase[0] in ("along", "around", "round") and need.want == "place":
                need = Need("way")  # what one walks along is no destination
            return self.resolve(phrase[1:], need).strained(1, loose=phrase[0] in _TURNING)
        return None

    def _qualified(self, phrase: Words, need: Need) -> NounPhrase | None:
        """`the key on the table`, `Tom's pipe`, `the lid of the box`, `the apple I am holding`."""
        if "'s" in phrase[1:-1] and phrase[0] not in ("it", "them"):
            at = phrase.index("'s", 1)
            if phrase[at - 1] in words(self.view.room.name) and (own := self._simple(phrase[at + 1 :], need)):
                return own  # whatever is in Tom's Kitchen is Tom's
            theirs = self._placed(phrase[at + 1 :], ("of",), phrase[:at], need)
            worn = (self.view.by_id[key] for key in theirs.ids if key in self.view.by_id)
            own_wear = any(each.carried and each.worn and phrase[at - 1] not in words(each.name) for each in worn)
            return theirs.strained(1, doubtful=True) if own_wear else theirs
        for at in range(1, len(phrase)):
            if not determined(phrase[:at]) and not lists.EVERY.intersection(phrase[:at]) and phrase[at - 1] != "one":
                continue
            if phrase[at] == "of" and not determined(phrase[:at]):
                continue
            if phrase[at : at + 2] in (("made", "of"), ("made", "from")):
                return self.resolve((*phrase[at + 2 :], *determined(phrase[:at])), need)
            if (size := lists.PREPOSITIONS.at(phrase, at)) and at + size < len(phrase):
                return self._placed(phrase[:at], phrase[at : at + size], phrase[at + size :], need)
            word = phrase[at]
            if at + 1 < len(phrase) and (word in lists.RELATIVES or lexicon.is_participle(word) or word == "left"):
                head = self.resolve(phrase[:at], need)
                if head.status in ("found", "ambiguous"):
                    return self._described(head, phrase[:at], phrase[at:], need)
        return None

    def _described(self, head: NounPhrase, name: Words, clause: Words, need: Need) -> NounPhrase:
        for at in range(1, len(clause) - 1):
            if (size := lists.PREPOSITIONS.at(clause, at)) and clause[at + size :]:
                noun = self._placed(name, clause[at : at + size], clause[at + size :], need)
                # A clause that says where the thing is not may say where it is to go: `leave it lying on the table`.
                return noun.strained(0.5, doubtful=noun.strain >= 2)
        if {"holding", "carrying", "have", "wearing", "took", "picked", "got"}.intersection(clause):
            return self._among.narrowed(head, lambda e: e.carried, need).strained(1)
        if len(head.ids) > 1 and head.status == "found":
            return head.strained(5, doubtful=True)  # it may say which of them, or which not
        return head.strained(1.5, doubtful=len(clause) > 5 or bool(lists.NEGATIONS.intersection(clause)))

    def _placed(self, name: Words, link: Words, place: Words, need: Need) -> NounPhrase:
        if link == ("with",) and len(place) > 2 and place[-2] in ("in", "on", "inside") and place[-1] in ("it", "them"):
            # `the basket with the yarn in it`
            holders = {
                self.view.by_id[key].holder for key in self.resolve(place[:-2], Need()).ids if key in self.view.by_id
            }
            return self._among.narrowed(self.resolve(name, need), lambda e: e.id in holders, need).strained(0.5)
        where = self.resolve(place, Need())
        holder = where.ids[0] if where.status == "found" else None
        head = self.resolve(
            name,
            replace(need, within=holder) if lists.EVERY.intersection(name) or singular(name[-1]) in _STUFF else need,
        )
        last = singular(name[-1])
        own = head.status == "found" and all(
            e in self.view.by_id and self.view.by_id[e].holder == holder for e in head.ids
        )
        if last in lists.STAIRS and link == ("of",) and need.want == "place" and head.status != "found":
            return self.resolve(place, need).strained(0.5)  # `up the steps of the hall` leads to the hall
        whole = lists.EVERY.intersection(name) and len(determined(name)) > 1
        if not (own or whole) and (
            last in _LOCKS or (last in lists.PARTS and link[0] in ("of", "on", "from", "out", "in"))
        ):
            return self.resolve(place, need).strained(0.5)
        if head.phrase == ("all",) and where.status != "found" and not incidental(place):
            return where.strained(1)
        if head.phrase == ("all",) and need.want == "any" and holder and link[0] in _WITHIN:
            inside = tuple(entity.id for entity in self.view.inside(holder))
            return NounPhrase("found", (*name, *link, *place), inside or (holder,), 1)
        if head.status == "scenery" and link == ("of",) and holder in head.ids:
            return replace(head, ids=(holder,))
        if head.status == "none" and holder:
            return head.strained(1)
        if head.status not in ("found", "ambiguous"):
            return head.strained(1)
        if link[0] in ("with", "using") and where.status == "found" and holder != self.view.player.id:
            if self.view.by_id[where.ids[0]].portable:
                return replace(head, tool=holder).strained(6 if holder in head.ids else 1)
            return head.strained(1.5)
        if where.status in ("found", "ambiguous"):

            def there(e: EntityView) -> bool:
                return e.holder in where.ids or e.direction in where.ids

            placed = any(there(self.view.by_id[key]) for key in head.ids if key in self.view.by_id)
            astray = link[0] in _GOALS and not placed and holder not in (self.view.room.id, self.view.player.id)
            return self._among.narrowed(head, there, need).strained(
                1 if placed else 3.5 if astray else 2, astray, not placed
            )
        if need.want == "takeable" and place[0] == "my" and (worn := matter.of_name(place[-1])) and worn.has("clothes"):
            return head.strained(1)  # `gather them up in my apron`
        if not place or incidental(place):
            mine = singular(place[-1]) in lists.BODY
            return self._among.narrowed(head, lambda e: e.carried == mine, need).strained(1, loose=link[0] in _TURNING)
        leads = any(FITS["way"](self.view.by_id[key]) for key in head.ids if key in self.view.by_id)
        if leads and (way := self.scope.way_to(determined(place) or place)):
            return self._among.narrowed(head, lambda e: e.direction == way.id, need).strained(1)
        if where.status == "scenery" and link[0] not in _GOALS:
            return self._among.narrowed(head, lambda e: singular(place[-1]) in self.scope.qualities(e), need).strained(
                1.5
            )
        return head.strained(5.5 if link[0] in _SOURCES else 7.5, doubtful=True)

    def _by_looks(self, phrase: Words, core: Words, need: Need) -> NounPhrase | None:
        """`the yellow one`."""
        stems = set(map(singular, core))
        found = [e for e in self.view.entities if stems <= self.scope.qualities(e)]
        return self._among.choose(phrase, found, need, guessed=True).strained(1) if found else None

    def _stretched(self, phrase: Words, need: Need) -> NounPhrase | None:
        """A thing called by more words than its name has, or by its kind."""
        core = bare(determined(phrase))
        small = (word for word in core[:-1] if word in lists.SMALL_WORDS and word not in lists.FLOURISHES)
        if not core or not all(map(self.scope.is_name, small)):
            return None
        core = tuple(_SIZES[w] if w in _SIZES and not self.scope.is_name(w) else w for w in core[:-1]) + core[-1:]
        *extra, head = map(singular, core)
        if head in _LOCKS or (extra and (head in lists.PARTS or head in ("door", "switch"))):
            whole = self.resolve(core[:-1], need) if extra else self._lock(phrase)
            if whole and whole.status in ("found", "ambiguous"):
                return whole.strained(2 if head in _LOCKS and need.want == "takeable" else 0.5)
        found = [e for e in self.scope.with_word(head) if head in self.scope.names[e.id].heads]
        by_kind = not found and head in _KINDS
        if by_kind:
            found = [e for e in self.view.entities if _KINDS[head](e)]
            found = [e for e in found if e.id in self.context.it] or found
        plain = [word for word in core[:-1] if word not in lists.FLOURISHES or self.scope.is_name(word)]

        def unexplained(entity: EntityView) -> list[str]:
            if entity.kind == "detail" and mentions(self.view.room.description, " ".join(core)):
                return []
            known, own = self.scope.qualities(entity), self.scope.names[entity.id].spellings
            strange = [word for word in plain if singular(word) not in known]
            return [
                word for word in strange if self.scope.is_name(word) or not any(one_slip_apart(word, w) for w in own)
            ]

        exact = [e for e in found if not unexplained(e)]
        if exact:
            exact = [e for e in exact if self.scope.qualities(e).issuperset(extra)] or exact
            lead = phrase[: len(phrase) - len(determined(phrase))]
            noun = self._among.counted(phrase, core, exact, need, lead)
            return replace(noun, guessed=len(noun.ids) == 1 and (by_kind or bool(plain))).strained(0.8)
        near = [e for e in found if lists.FLOURISHES.issuperset(unexplained(e))]
        if len(near) == 1:
            return self._among.choose(phrase, near, need, guessed=True).strained(1.5)
        found = [e for e in found if len(unexplained(e)) < len(plain)] or found
        if len(found) == 1 and len(plain) < 3 and all(map(lexicon.is_word, unexplained(found[0]))):
            return NounPhrase("found", phrase, (found[0].id,), 4.5, doubtful=True)
        return None

    def _lock(self, phrase: Words) -> NounPhrase | None:
        """`the lock`, where none is named: whichever door or container is likeliest to have one."""
        found = [e for e in self.view.entities if FITS["lockable"](e)]
        tests: tuple[Callable[[EntityView], bool], ...] = (
            lambda e: bool(e.locked),
            lambda e: e.id in self.context.it,
            lambda e: e.kind == "door",
        )
        for test in tests:
            found = [entity for entity in found if test(entity)] or found
        return self._among.choose(phrase, found, Need(), guessed=True) if found else None

    def _unnamed(self, phrase: Words, need: Need) -> NounPhrase:
        core = bare(determined(phrase))
        if not core:
            return NounPhrase("garbled", phrase)
        head = singular(core[-1])
        if len(core) == 1 and len(head) > 3 and (way := self.view.by_id.get(direction(core[0]) or "")):
            return NounPhrase("found", phrase, (way.id,), 0.6)
        if head in lists.HERE and all(w in lists.FLOURISHES or w in lists.HERE for w in core[:-1]):
            return NounPhrase("found", phrase, (self.view.room.id,), 0.6)
        if len(core) > 4 or any(word in lists.SMALL_WORDS for word in core):
            return NounPhrase("garbled", phrase)
        telling = tuple(word for word in core if word not in lists.FLOURISHES) or core
        if (need.want in ("way", "place") or head in lists.STAIRS) and (way := self.scope.way_to(telling)):
            return NounPhrase("found", phrase, (way.id,), 0.2)
        if head in lists.AMBIENT or (head in lists.BODY and "my" in phrase):
            return NounPhrase("scenery", phrase)
        if head in self.scope.described:
            pointed = phrase[0] not in ("my", "a", "an", "some") and "noun" in lexicon.senses(core[-1])
            wholes = self.scope.wholes(head) if pointed else ()
            noticed = tuple(key for key in wholes if key in self.context.it)
            return NounPhrase("scenery", phrase, noticed or wholes, 0.3 * bool(wholes and need.want == "way"))
        # Something may follow the name that can't be placed: `eat the apple whole`.
        stray = len(core) > 1 and ("noun" not in (parts := lexicon.senses(core[-1])) or len(parts) > 2)
        if stray and (start := self._simple(phrase[:-1], need)) and start.status == "found":
            return start.strained(5.5, doubtful=True)
        kin = [word for group in lists.LOOSE_SYNONYMS if head in group for word in group]
        near = {e.id for word in kin for e in self.scope.with_word(word) if word in self.scope.names[e.id].heads}
        if not near and len(head) > 2:
            # `bench` for the workbench.
            near = {e.id for e in self.view.entities if any(_compound(h, head) for h in self.scope.names[e.id].heads)}
        if head == "fruit":
            near = {e.id for e in self.view.entities if e.edible}
        clipped = [e for e in self.view.entities if any(h.startswith(head) for h in self.scope.names[e.id].heads)]
        if len(clipped) == 1 == len(telling) and len(head) > 3 and head.endswith("o"):  # `memo`, `photo`
            return NounPhrase("found", phrase, (clipped[0].id,), 1, guessed=True)
        if len(near) == 1 and len(telling) == 1:
            return NounPhrase("found", phrase, tuple(near), 4.5, doubtful=True)
        return NounPhrase("unknown", phrase, strain=0.1 * len(core))


def _compound(word: str, ending: str) -> bool:
    return word.endswith(ending) and len(word) - len(ending) > 3 and lexicon.is_word(word.removesuffix(ending))


def _unquoted(phrase: Words) -> Words:
    """Without quotation marks. Figures that end a name, as in `room 1.5`, are cut as the name's own are."""
    cut = (
        words(w) if w.startswith('"') or (at == len(phrase) - 1 and at and w[-1].isdigit()) else (w,)
        for at, w in enumerate(phrase)
    )
    return tuple(part for parts in cut for part in parts)
