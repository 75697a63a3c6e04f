"""Finds the objects, creatures, people, places, names and numbers that a sentence brings in from nowhere."""

from tui_rpg.storyteller.truth.grounds import Grounds, heads, vocabulary
from tui_rpg.storyteller.truth.lexicon import entry, lemmas, wordset
from tui_rpg.storyteller.truth.tagging import NOUNS, Sentence, Word

_KINDS = {"thing": "an object", "creature": "a creature", "person": "a person", "place": "a place"}

# Any scene has these, and so does any thing, whatever else WordNet says that they can be.
_EVERYWHERE = wordset(
    "air ground floor wall ceiling corner sky earth world place room space spot area distance surroundings "
    "shadow shade light dark darkness gloom sun sunlight daylight wind breeze draught draft weather way step "
    "thing object stuff piece bit part rest whole side top bottom front back middle centre center end edge "
    "surface inside outside interior underside depth length line point tip base body form shape frame rim lip "
    "mark stain smear smudge streak patch scratch scuff dent nick scar crack chip crease fold seam groove ridge "
    "grain texture pattern finish film layer coat coating crust skin trace hint touch drop bead speck fleck flake "
    "wisp thread curl grip hold heft bulk mass weight load burden tang note ring hum rust soot dust grime dirt "
    "mud damp dew mist haze fog steam smoke salt oil grease wax metal wood stone iron cloth fabric fibre fiber "
    "weave wear work business matter home life time day night morning evening moment breath cloud wave pool act"
)
# These belong to something: `its handle` is a fresh word for what is there, and `a handle` is a new object.
_PARTS = wordset(
    "handle hinge lid wick glass chimney casing case cover binding page leaf spine blade hilt shaft bow tooth stem "
    "stalk cap gill root branch bark peel flesh core neck mouth belly foot leg arm face head panel plank board beam "
    "rafter timber floorboard latch lock keyhole knob strap hem sleeve collar hood lining pocket clothes clothing "
    "boot shoe sole heel band loop link knot strand coil cord bar joint nail rivet fitting paint varnish paper ink "
    "flame reservoir fuel contents threshold doorway roof path grass soil moss cuff stitch stitching crumb juice"
)
_ANYONE = wordset("people folk person soul one man woman fool stranger friend traveller traveler visitor sort type")
_MARKS = wordset("scratch crack crease wrinkle line dent scuff stain mark scar smudge vein shadow")
_TRACES = wordset("ghost whisper suggestion note veil blanket skin thread ribbon")
_WRITING = wordset("letter word script print character margin")
_LYING = wordset("is are was were lie sit rest wait hide glint gleam glitter")
_WITHIN = wordset("in inside within under underneath beneath behind")
_INDEFINITE = wordset("a an another some several many few")
_SENSED = wordset(
    "smell scent reek odour odor aroma tang whiff stink taste perfume fragrance colour color shade "
    "something hint breath"
)
_IDIOMS = {("ring", "bell"), ("have", "clue"), ("not", "clue"), ("bless", "soul"), ("spin", "yarn"), ("hold", "horse")}
_SOMEONE = wordset("someone somebody")
_ORDINALS = wordset("second third fourth fifth sixth seventh eighth ninth tenth another pair")


def _kind(word: Word, bare: bool) -> str:
    """What sort of thing this noun would add to the world. After `a`, even a rare sense counts."""
    shares = entry(word.lemma).noun
    concrete = {kind: share for kind, share in shares.items() if kind in _KINDS}
    share = sum(concrete.values())
    harmless = max(shares.get(kind, 0) for kind in ("sense", "material", "colour", "body"))
    if (share >= 4 and share > harmless) or (bare and share >= 2 and shares.get("sense", 0) < 5):
        return max(concrete, key=lambda kind: concrete[kind])
    return ""


def _is_comparison(sentence: Sentence, start: int) -> bool:
    """`cold as a tomb` and `like a bell` claim no tomb and no bell."""
    if sentence.at(start - 1).text in ("on", "in", "of") and sentence.at(start - 2).tag in NOUNS:
        return _is_comparison(sentence, sentence.phrase_start(start - 2))  # like rivers on a map
    before, verb = sentence.at(start - 1).text, sentence.at(start - 2)
    if before == "as":
        return verb.tag in ("J", "R") and sentence.at((sentence.head(start) or start) + 1).tag not in ("V", "VS", "BE")
    return before in ("like", "than") and verb.lemma not in ("look", "seem", "sound", "something")


def _is_smell(sentence: Sentence, start: int) -> bool:
    """`a smell of fish` claims no fish."""
    while sentence.at(start - 1).text in ("and", ",") and sentence.at(start - 2).tag in NOUNS:
        start = sentence.phrase_start(start - 2)
    source = start - 2 - (sentence.at(start - 2).tag == "R")
    return sentence.at(start - 1).text == "of" and sentence.at(source).lemma in _SENSED


def _is_address(sentence: Sentence, start: int, index: int) -> bool:
    """`Move along, citizen` and `you are a thief` speak of the listener, and `I am a baker` of the speaker."""
    before = sentence.at(start - 1 - (sentence.at(start - 1).tag == "R"))
    if before.tag == "BE" or before.text == "you":
        return any(word.text in ("you", "i") for word in sentence.words[max(0, start - 3) : start])
    alone = before.tag == "STOP" and sentence.at(index + 1).tag == "STOP"
    return alone and sentence.at(start).tag != "DET"


def _is_baseless_charge(word: Word, grounds: Grounds) -> bool:
    """`Thief!` needs a theft."""
    crimes = {"thief": "steal take rob pick", "killer": "kill murder slay"}
    kinds = entry(word.lemma).names | {word.lemma}
    return any(kind in kinds and not wordset(acts) & vocabulary(grounds.deeds) for kind, acts in crimes.items())


def _is_stashed(sentence: Sentence, index: int, grounds: Grounds) -> bool:
    """`There is gold under it` makes a find of what is otherwise only a material or a colour."""
    before, at = sentence.at(sentence.phrase_start(index) - 1), index + 1
    if before.tag != "BE":
        if sentence.at(at).lemma not in _LYING:
            return False
        at += 1
    while sentence.at(at).tag in ("VD", "J", "R"):
        at += 1
    shares = entry(sentence.at(index).lemma).noun
    solid = sum(shares.get(kind, 0) for kind in ("material", *_KINDS)) > shares.get("sense", 0)
    return solid and sentence.at(at).text in _WITHIN and bool(grounds.meanings(sentence, sentence.head(at + 1)))


def _new_noun(sentence: Sentence, index: int, grounds: Grounds) -> str:
    word, start = sentence.at(index), sentence.phrase_start(index)
    opener, following = sentence.at(start), sentence.at(index + 1)
    modifier = following.tag in NOUNS
    indefinite = opener.text in _INDEFINITE or (word.tag == "NS" and opener.tag not in ("DET", "POSS"))
    counted = indefinite and not modifier and following.text != "of"
    shares = entry(word.lemma).noun
    if word.lemma in _EVERYWHERE and not (counted and word.lemma in ("note", "ring", "body", "coat", "room", "stone")):
        return ""
    if word.lemma == "voice" and indefinite and grounds.mode == "narration":
        return "a person"
    if shares.get("body", 0) >= 5:
        loose = indefinite and sentence.at(start - 1).tag not in ("PREP", "TO") and following.text != "of"
        return "a person" if loose and grounds.mode == "narration" else ""
    uses = entry(word.text).uses
    verbless = word.tag == "NS" and not sentence.predicates() and "v" in entry(word.lemma).uses
    if sentence.at(index - 1).tag == "N" and (verbless or uses.get("v", 0) > 8 * uses.get("n", 0)):
        return ""  # in `coins of lichen cling`, it is a verb after all
    if _is_stashed(sentence, index, grounds) and word.lemma not in _PARTS | grounds.implied:
        return _KINDS["thing"]
    if following.text == "of" and sentence.at(sentence.head(index + 2) or index).lemma in _MARKS:
        return ""  # a web of scratches
    if word.lemma in _TRACES and following.text == "of" and sentence.at(index + 2).tag in ("N", "J"):
        return ""  # a ghost of pepper
    if word.lemma in _WRITING and "read" in grounds.deeds:
        return ""
    kind = _kind(word, counted and opener.text in _INDEFINITE)
    if not kind or (modifier and ("a" in entry(word.lemma).uses or "material" in shares or "colour" in shares)):
        return ""
    if not counted and (word.lemma in _PARTS or word.lemma in grounds.implied):
        return ""
    if opener.text == "the" and any(heads(subject) & entry(word.lemma).names for subject in grounds.subjects):
        return ""
    if (sentence.at(start - 1).lemma, word.lemma) in _IDIOMS:
        return ""
    if _is_comparison(sentence, start) or (_is_smell(sentence, start) and kind != "person" and not counted):
        return ""
    if grounds.mode != "narration":
        if _is_baseless_charge(word, grounds):
            return "a charge"
        generic = word.lemma in _ANYONE and (word.tag == "NS" or not counted or sentence.negated(index))
        if generic or word.lemma in grounds.implied or _is_address(sentence, start, index):
            return ""
    return _KINDS[kind]


def _may_echo(sentence: Sentence, index: int, grounds: Grounds) -> bool:
    """The player's own word may be doubted, denied or reported, but not vouched for."""
    reported = any(word.lemma in ("ask", "say", "mention", "talk", "speak", "tell") for word in sentence.words[:index])
    return sentence.text.endswith("?") or sentence.negated(index) or (reported and grounds.act != "deflect")


def invention(sentence: Sentence, grounds: Grounds) -> str:
    narrating = grounds.mode == "narration"
    for index, word in enumerate(sentence.words):
        forms = lemmas(word.text)
        # `A key` brings one into the picture, so it is not enough that there is a key somewhere in the scene.
        fresh = narrating and word.tag == "N" and sentence.at(sentence.phrase_start(index)).text in ("a", "an")
        fresh = fresh and any(entity.portable for entity in grounds.meanings(sentence, index))
        if forms & (grounds.at_hand if fresh else grounds.given) or (
            forms & grounds.rumoured and _may_echo(sentence, index, grounds)
        ):
            continue
        head = sentence.head(index + 1)
        if word.tag == "NUM" or (word.text in _ORDINALS and grounds.meanings(sentence, head)):
            return f"invents a number: {word.text}"
        if word.tag in NOUNS and (not word.english or (word.capital and sentence.at(index - 1).tag != "STOP")):
            return f"invents a name: {word.text}"
        acts = word.text == "something" and sentence.at(index + 1).tag in ("VS", "VG", "VD", "BE")
        if (narrating and word.text in _SOMEONE) or (narrating and acts):
            return f"invents a presence: {word.text}"
        found_there = word.tag == "J" and sentence.at(index - 2).text == "there"  # `gold` is taken for a colour
        if found_there and word.lemma not in _EVERYWHERE and _is_stashed(sentence, index, grounds):
            return f"invents an object: {word.text}"
        if word.tag in NOUNS and (kind := _new_noun(sentence, index, grounds)):
            return f"invents {kind}: {word.text}"
    if narrating:
        present = {entity.pronoun for entity in (*grounds.view.people, *grounds.subjects)} | grounds.at_hand
        for pronoun, forms in (("he", wordset("he him his")), ("she", wordset("she her"))):
            if pronoun not in present and not forms & grounds.given and (found := sentence.has(forms)):
                return f"invents a person: {found}"
    return ""
