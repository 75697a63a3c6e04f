"""What a noun phrase of an attempt stands for. Only the view is asked, so a hidden thing is as missing as any other."""

from dataclasses import replace

from tui_rpg.english import looks_plural, singular, words
from tui_rpg.parser.nouns.phrases import Need, NounPhrase, determined, incidental
from tui_rpg.parser.reading import Words
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import amounts, lexicon
from tui_rpg.parser.words.wordlists import ARTICLES, AUXILIARIES, EVERY, HERE, PARTS, SELF, SMALL_WORDS, listed
from tui_rpg.rules.intents import Prop
from tui_rpg.world import kinds, matter

REGIONS = PARTS | listed(
    "rim tip underside middle centre back catch clasp seam hem crack gap spot patch length strip scrap lump pinch dab "
    "smear drop pocketful fistful armful heap pile line row column half joint hole layer stem "
    "foot head mouth neck lip leg arm"
)
"""Anything may have one of these, or come in one."""
_OF_A_DOOR = listed("handle knob doorknob hinge keyhole lock latch doorway frame")
_MADE = listed("hole crack gap dent tunnel slit notch groove track trail path line ring circle model pile heap nest")
"""With `a`, these are what the attempt is to make."""
_AS_OFTEN_DEEDS = listed("note line sign step face pass bow order ride march walk swing tap lap round turn drink look")
_POSSESSIVES = listed("my our")
_THEIRS = {"his": "him", "her": "her", "their": "them"}
_COMPOUNDING = listed("ship boat house room yard shop")
"""A longship is a ship."""
_PRONOUNS = (("it",), ("them",))
_MOST_WORDS = 8


def named(phrase: Words, stages: Stages) -> Prop | NounPhrase | None:
    """None for words that name nothing solid, and a noun phrase for words that may mean several things."""
    if phrase in _PRONOUNS and stages.nouns.resolve(phrase, Need()).status != "found":
        return None
    if (
        phrase[0] not in ARTICLES
        and len(phrase) > 1
        and singular(phrase[-1]) in ("step", "pace")
        and amounts.count_at(phrase)
    ):
        return None
    if phrase[0] == "all" and phrase[1:2] not in (("the",), ("my",), ("of",)):
        return None
    if phrase in SELF:
        return Prop("seen", "yourself", stages.scope.view.player.id)
    if len(phrase) > _MOST_WORDS or phrase[0].startswith('"') or phrase[-1] in (*EVERY, "'s"):
        return None
    if len(phrase) == 1 and "adv" in lexicon.senses(phrase[0]) and not stages.scope.is_thing(phrase[0]):
        return None
    if phrase[0] == "its" and len(phrase) > 1 and not matter.of_scenery(phrase[-1]).has("arms"):
        found = _unowned(("the", *phrase[1:]), stages)
        absent = found is None or (isinstance(found, Prop) and found.kind == "missing")
        return Prop("scenery", phrase[-1], part=phrase[-1]) if absent else found
    if "of" in phrase[1:-1]:
        return _portion(phrase, stages)
    if phrase[0] in ("a", "an") and phrase[-1] in _MADE:
        return None
    met = stages.scope.has_met
    if any((each := matter.of_name(word)) and each.has("arms") and not met(word) for word in phrase[:-1]):
        return Prop("missing", " ".join(determined(phrase)))
    found = _owned(phrase, stages) or _unowned(phrase, stages)
    if isinstance(found, Prop) and found.kind == "scenery" and not found.part:
        stray = matter.of_scenery(found.word).has("unplaced") and (looks_plural(found.word) or phrase[0] != "the")
        return replace(found, part=found.word) if stray or singular(found.word) in REGIONS else found
    return found


def _portion(phrase: Words, stages: Stages) -> Prop | NounPhrase | None:
    """`the lid of the chest`, `a pinch of salt`, `the Book of Hours`."""
    cut, by_id = phrase.index("of", 1), stages.scope.view.by_id
    whole, head = stages.nouns.resolve(phrase, Need()), singular(phrase[cut - 1])
    entity = by_id.get(whole.ids[0]) if whole.status == "found" and not whole.doubtful else None
    if entity and head in stages.scope.names[entity.id].stems and phrase[cut + 1] != "my":
        return Prop("seen", entity.name, entity.id)
    second = named(phrase[cut + 1 :], stages)
    if not determined(phrase[:cut]):  # `some of`
        return second
    first = named(phrase[:cut], stages)
    solid = isinstance(first, Prop) and first.kind in ("seen", "scenery") and head not in REGIONS
    if solid and not (second and (head == "roof" or phrase[cut + 1] == "my")):
        return first
    if isinstance(second, Prop):
        return replace(
            second, part=second.part or head * (head in REGIONS - {"pair", "hold"} or matter.is_physical(head))
        )
    return second or (first if matter.is_concrete(head) and head not in REGIONS else None)


def _owned(phrase: Words, stages: Stages) -> Prop | NounPhrase | None:
    """What is someone's or something's is a part of them, unless it is a thing in its own right."""
    at = next((at for at, word in enumerate(phrase[:-1]) if word == "'s" or word in _THEIRS), None)
    if at is None:
        return None
    view, head = stages.scope.view, phrase[-1]
    by_id, whose = view.by_id, (_THEIRS[phrase[at]],) if phrase[at] in _THEIRS else phrase[:at]
    owner = named(whose, stages) if whose and not whose[-1].startswith(("some", "any", "every")) else None
    if phrase[at] in _THEIRS and not isinstance(owner, Prop) and view.partner in by_id:
        owner = Prop("seen", "", view.partner)
    if isinstance(owner, NounPhrase) or (owner and owner.id == view.room.id):
        owner = None
    bare = _unowned(("the", *phrase[at + 1 :]), stages)
    thing = by_id.get(bare.id or "") if isinstance(bare, Prop) and bare.kind == "seen" else None
    if not owner or owner.kind == "missing":
        found = stages.nouns.resolve(phrase, Need())
        return None if found.status == "found" and not found.doubtful and thing else bare
    stuff = matter.of_scenery(head)
    personal = stuff.has("body", "clothes") or singular(head) in REGIONS or head == "chest"
    if thing and thing.kind != "detail" and (thing.holder == owner.id or not personal):
        return None
    roomy = not (personal or stuff.has("unplaced")) and (stuff.size > matter.SMALL or stuff.has("paper"))
    worn = isinstance(bare, Prop) and bare.kind == "missing" and stuff.size <= matter.MEDIUM and not stuff.has("paper")
    if roomy and not worn and not (thing and thing.holder == owner.id):
        return bare  # `his desk`
    physical = personal or matter.is_physical(head) or thing is not None
    if physical and not (stuff.has("arms") and not stages.scope.has_met(head)):
        return replace(owner, part=head)
    return None


def _unowned(phrase: Words, stages: Stages) -> Prop | NounPhrase | None:
    scope, by_id, head = stages.scope, stages.scope.view.by_id, phrase[-1]
    stuff = matter.of_name(head)
    mine = not _POSSESSIVES.isdisjoint(phrase[:2]) or phrase[0] in ("both", "one")
    if not stuff and kinds.noun(head).sort in ("body", "clothes") and mine:
        stuff = matter.of_scenery(head)
    if ((stuff and stuff.has("body")) or (mine and head == "chest")) and (
        mine or phrase[0] == "a" or not scope.is_thing(head)
    ):
        return Prop("body", head) if mine or (phrase[0] != "the" and len(phrase) < 4) else None
    noun = stages.nouns.resolve(phrase, Need())
    if noun.status == "ambiguous":
        return _among(noun, stages)
    if noun.status == "found" and not noun.doubtful and noun.ids[0] in by_id:
        entity = by_id[noun.ids[0]]
        borrowed = mine and not entity.carried and stuff is not None and stuff.has("clothes")
        other = singular(head) not in scope.names[entity.id].stems and head not in ("it", "them", "him", "her", "one")
        if noun.part and len(determined(phrase)) > 1 and (larger := _qualifier(phrase, stages)):
            return Prop("scenery", head, larger)
        unnamed = singular(head) not in map(singular, words(entity.name))
        if entity.kind in ("exit", "room") and entity.id not in phrase and stuff and (unnamed or stuff.has("ground")):
            return (
                Prop("scenery", head)
                if entity.kind == "room" or stuff.has("ground") or other
                else Prop("seen", entity.name, entity.id)
            )
        if stuff and not (unnamed or singular(head) in scope.names[entity.id].heads) and entity.kind != "actor":
            # The word only qualifies its name: the `key` of a key rack.
            apart = _supposed(phrase, _about(stages), stages) if entity.portable else Prop("scenery", head, entity.id)
            return apart or Prop("seen", entity.name, entity.id)
        if entity.kind == "detail" and entity.pronoun == "they" and phrase[0] in ("a", "an", "one"):
            return Prop("scenery", singular(head), entity.id)
        if not borrowed and not (noun.part and stuff and not stuff.has("body") and singular(head) not in PARTS):
            lesser = matter.of_scenery(head).size <= min(matter.MEDIUM, matter.of_scenery(entity.name).size - 1)
            lesser = lesser or (phrase[0] == "some" and matter.of_scenery(entity.name).size > matter.MEDIUM)
            aliased = unnamed and not entity.portable and entity.kind != "actor"
            aliased = aliased and (lesser or (stuff is not None and stuff.size <= matter.SMALL))
            if (
                entity.kind == "detail"
                and unnamed
                and stuff
                and stuff.size >= matter.LARGE
                and entity.holder not in by_id.keys() - {scope.view.room.id}
            ):
                return Prop("scenery", head)
            part = noun.part or aliased or (other and singular(head) in REGIONS)
            return Prop("seen", entity.name, entity.id, head if part else "")
    if stuff and stuff.has("clothes") and (mine or (phrase[0] != "the" and singular(head) not in scope.described)):
        return Prop("clothes", head)
    return _unlisted(phrase, noun, stages) or (Prop("clothes", head) if stuff and stuff.has("clothes") else None)


def _among(noun: NounPhrase, stages: Stages) -> Prop | NounPhrase | None:
    """It is worth asking which is meant only among real things that go by the name."""
    view, head = stages.scope.view, noun.phrase[-1]
    options = [view.by_id[key] for key in noun.ids if key in view.by_id and view.by_id[key].kind != "exit"]
    called = [each for each in options if singular(head) in stages.scope.names[each.id].heads or each.kind == "actor"]
    if not called:
        return Prop("scenery", head, part=head) if options and head not in SMALL_WORDS else None
    if len(called) > 1 and any(each.kind != "detail" for each in called):
        return noun
    chosen = next((each for each in called if each.holder == view.partner), called[0])
    return Prop("seen", chosen.name, chosen.id)


def _qualifier(phrase: Words, stages: Stages) -> str | None:
    """The thing that `the oven bricks` are part of."""
    found = stages.scope.named(phrase[-2:-1])[1] if len(phrase) > 1 and stages.scope.is_thing(phrase[-2]) else []
    return found[0].id if len(found) == 1 and found[0].kind != "actor" else None


def _about(stages: Stages) -> frozenset[str]:
    """The words that the place and what is in it go by."""
    scope, room = stages.scope, stages.scope.view.room
    texts = (room.name, room.description, *(each.presence for each in scope.view.people))
    heads = (stem for each in scope.view.entities if not each.carried for stem in scope.names[each.id].heads)
    found = frozenset(singular(word) for text in texts for word in words(text)).union(heads)
    return found | {end for end in _COMPOUNDING if any(word.endswith(end) for word in found)}


def _unlisted(phrase: Words, noun: NounPhrase, stages: Stages) -> Prop | None:
    scope, head = stages.scope, phrase[-1]
    stem, stuff = singular(head), matter.of_name(head)
    # The player's adjectives are their own affair, unless they pick out something known to be elsewhere.
    alike = scope.named(phrase[-1:])[1] if scope.is_thing(head) and noun.status != "absent" else []
    if len(alike) == 1 and phrase[0] not in ("a", "an"):
        return Prop("seen", alike[0].name, alike[0].id)
    doors = [each for each in scope.view.entities if each.kind == "door"]
    if stem in _OF_A_DOOR and len(doors) == 1:
        return Prop("seen", doors[0].name, doors[0].id)
    about = _about(stages)
    sources = (each for each in scope.view.entities if matter.of_scenery(each.name).has("wet"))
    parched = stem == "water" and any(matter.is_dry(each.description) for each in (scope.view.room, *sources))
    coin = stem in stages.syntax.coins and (matter.is_concrete(stem) or stem not in amounts.MONEY)
    if (matter.implied(head, about) and not parched) or coin:
        there = phrase[0] == "the" and (stem in about or matter.of_scenery(head).has("fixed"))
        return Prop("scenery" if there else "stuff", head)
    solid = stuff or (phrase[0] == "the" and "noun" in lexicon.senses(head) and not incidental(phrase))
    solid = (solid or kinds.noun(head).sort not in ("", "notable")) and head not in AUXILIARIES
    draped = stuff and stuff.material == "cloth" and f"{stem.removesuffix('e')}ed" in scope.prose  # `a veiled bust`
    if solid and (stem in scope.described or draped) and not parched and phrase[0] not in _POSSESSIVES:
        wholes = () if stem in about else scope.wholes(stem)
        return Prop("scenery", head, _qualifier(phrase, stages) or (wholes[0] if wholes else None))
    if len(determined(phrase)) > 1 and matter.is_part(head, phrase[-2]):  # `the door sign`, wherever there is a door
        larger = named(phrase[:-1], stages)
        if isinstance(larger, Prop) and larger.kind in ("seen", "scenery"):
            return Prop("scenery", head, larger.id)
    qualifier = _qualifier(phrase, stages)
    for whole in sorted((*scope.view.entities, scope.view.room), key=lambda each: each.id != qualifier):
        if any(matter.is_part(head, each) for each in scope.names[whole.id].heads) and whole.kind != "actor":
            return Prop("scenery", head, whole.id if whole.kind not in ("detail", "room") else None)
    if phrase[0] not in _POSSESSIVES and any(matter.is_part(head, each) for each in about if matter.is_concrete(each)):
        return Prop("scenery", head)
    if stem in ("ground", "floor", "wall") or (stuff and stuff.has("far")) or stem in ("ceiling", "roof"):
        return Prop("scenery", head)
    if supposed := _supposed(phrase, about, stages):
        return supposed
    if stem in HERE or (stem in REGIONS and not matter.of_scenery(head).has("sharp", "flame")):
        return None
    if noun.status == "absent" or (matter.is_concrete(head) and stem not in _AS_OFTEN_DEEDS):
        return Prop("missing", " ".join(determined(phrase)[-1:]) or head)
    nominal = phrase[0] in ARTICLES or lexicon.senses(head).keys() <= {"noun"}
    if nominal and kinds.noun(head).sort not in ("", "body") and not incidental(phrase):
        return Prop("missing", head) if phrase[0] in ("the", "my") or stem not in _AS_OFTEN_DEEDS else None
    return None


def _supposed(phrase: Words, about: frozenset[str], stages: Stages) -> Prop | None:
    """What goes without saying in such a place or on such a person, or goes with something that is here."""
    scope, head = stages.scope, phrase[-1]
    stem, people = singular(head), stages.scope.view.people
    own = phrase[0] in _POSSESSIVES and not matter.of_scenery(head).has("seat")
    if own:
        whole = _qualifier(phrase, stages)
        return Prop("scenery", head, whole, head) if whole and matter.is_ordinary(head) else None
    kind = kinds.noun(head)
    if stem in _AS_OFTEN_DEEDS and phrase[0] != "the":
        return None
    if any(each.kind != "detail" and each.name.endswith(stem) for each in scope.view.entities if not each.carried):
        return None  # the `bench` is the workbench
    if matter.furnishes(head, about) or (kind.sort not in ("", "notable") and not about.isdisjoint(kind.kin[:2])):
        return Prop("scenery", head, supposed=True)
    for person in people if not matter.of_scenery(head).has("arms", "sharp", "body") else ():
        if any(matter.is_part(head, word) for word in words(person.description) if matter.is_physical(word)):
            return Prop("seen", person.name, person.id, head)
    if not (matter.is_ordinary(head) and matter.is_physical(head)):
        return None
    compound = len(stem) > 3 and any(len(word) > len(stem) + 2 and word.endswith(stem) for word in about)
    qualified = any(singular(word) in about and matter.is_physical(word) for word in phrase[:-1])
    return Prop("scenery", head, _qualifier(phrase, stages), supposed=True) if compound or qualified else None


def expected(phrase: Words, stages: Stages) -> Prop | None:
    """What a game master would let pass in a deed that is told at length, where a bare `take onion` would find none."""
    head = phrase[-1]
    remembered = (
        phrase[0] == "the"
        and not looks_plural(head)
        and any(
            singular(head) == singular(each.name.split()[-1]) for each in stages.scope.remembered(determined(phrase))[1]
        )
    )
    if phrase[0] in _POSSESSIVES or remembered or not matter.is_to_be_expected(head, stages.scope.view.room.name):
        return None
    return Prop("scenery", head, part=head * matter.of_scenery(head).has("unplaced"), supposed=True)
