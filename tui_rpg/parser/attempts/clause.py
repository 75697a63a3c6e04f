"""Takes a clause apart: what is done, to what, with what, and why."""

from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from tui_rpg.english import singular
from tui_rpg.parser.attempts import accounting, cues, props
from tui_rpg.parser.attempts.bounds import REASONS, is_plain_verb, is_to_learn
from tui_rpg.parser.attempts.cues import Cue
from tui_rpg.parser.attempts.props import Phrase
from tui_rpg.parser.attempts.standing_for import REGIONS
from tui_rpg.parser.nouns.phrases import incidental
from tui_rpg.parser.reading import Words
from tui_rpg.parser.stages import Stages
from tui_rpg.parser.words import lexicon
from tui_rpg.parser.words.tokens import STOPS, Token, Tokens, trimmed, typed, words_of
from tui_rpg.parser.words.wordlists import ARTICLES, PREPOSITIONS, SMALL_WORDS, Phrases, listed
from tui_rpg.rules.intents import ATTEMPT, Attempt, Prop, Purpose
from tui_rpg.rules.referee.moves import Move
from tui_rpg.world import kinds, matter

_PURPOSES: dict[Purpose, Phrases] = {
    "distraction": Phrases(
        "distract distracts distracted distracting distraction diversion divert decoy lure attention a_scene commotion "
        "look_away looks_away other_way turn_around turns_around busy occupied startle draw_him draw_her draw_them"
    ),
    "concealment": Phrases("disguise recognize recognise recognizes recognises knows_me know_me pass_as look_like"),
    "discovery": Phrases(
        "see watch check find test listen hear feel read spot smell taste compare peek a_look look_for look_at "
        "looking_for checking searching listening feeling"
    ),
}
_TURNING = listed("look looks turn turns glance glances")
_ASIDE = listed("away down up round around over back at behind elsewhere")
_MERELY_NEAR = ("next to", "beside", "near", "by", "for", ",")
_AWAY = ("from", "off")
_COUNTS = listed("a an another some two three four several")
_PERSONS = {"my": "your", "myself": "yourself", "me": "you", "i": "you", "mine": "yours", "am": "are", "our": "your"}
_HOLDING = listed("use take grab get swing try")
_ENCLOSING = listed("wrap cover bury roll soak coat smother")
_WETTING = listed("wet moisten dampen dip dunk fill refill rinse")
_WHOLESALE = ("inspect", "dig", "climb", "squeeze", "force", "reach", "restore", "burn", "cut", "break", "clean")
"""These are done to a thing itself, by whatever name, and not to a handful of it."""
_IMAGINED = listed("mime imitate mimic sing recite dance do make perform tell give strike pull take")
_LONGEST_ECHO = 140
_LONGEST_AIM = 12
_LONGEST_MARK = 80


@dataclass(frozen=True)
class Clause:
    tokens: Tokens
    """From the verb, in its plain form, to where the reason begins."""
    phrases: tuple[Phrase, ...]
    cue: Cue | None
    reason: Tokens = ()
    indirect: bool = False
    """Its verb came second: `use the oar to lever the lid`."""

    @property
    def verb(self) -> str:
        return self.tokens[0].word

    @property
    def purpose(self) -> Purpose:
        said = words_of(self.reason)
        if said[:1] in (("while",), ("whilst",), ("because",)):
            return ""
        others = (said[:1] in (("so",), ("when",)) and said[1:2] != ("i",)) or said[1:2] in (("make",), ("get",))
        others = others and said[2:3] != ("a",)
        turned = any(one in _TURNING and other in _ASIDE for one, other in pairwise((*said, "away")))
        if others and turned and {"not", "i"}.isdisjoint(said):
            return "distraction"
        return next(
            (name for name, signs in _PURPOSES.items() if any(signs.at(said, at) for at in range(len(said)))), ""
        )


def read(tokens: Tokens, stages: Stages, tool: Tokens = (), generous: bool = False) -> Clause:
    said = words_of(tokens)
    verb = said[0] if cues.is_verb(said[0]) else lexicon.infinitive(said[0])
    cut = next((at for at in range(1, len(said)) if _begins_reason(said, at, stages)), len(said))
    deed, reason = trimmed((tokens[0]._replace(word=verb), *tokens[1:cut])) or tokens[:1], tokens[cut:]
    if verb == "give" and len(deed) > 3 and (light := _light_verb(deed)):
        deed = light
    if tool and "with" not in said:
        deed = (*deed, Token("with", tool[0].start, tool[0].start), *tool)
    found = tuple(props.phrases(deed, stages, generous))
    clause = Clause(deed, found, cues.best(deed[0].word, words_of(deed[1:]), found), reason)
    # `use the oar to lever the lid` and `grab a stone to break the pane` are about their second verb.
    leading = verb in _HOLDING or not clause.cue
    held = next((each.tokens for each in found if not each.link and each.prop), ())
    if leading and held and said[cut : cut + 1] == ("to",) and not tool and clause.purpose != "concealment":
        inner, placed = tokens[cut + 1 :], next((each.tokens for each in found if each.link and each.prop), ())
        if placed and words_of(inner[1:2]) == ("it",):  # `... into the bell to muffle it`
            inner = (inner[0], *placed, *inner[2:])
        if verb not in _HOLDING and not (placed and inner[1:2] == placed[:1]):
            return clause
        second = read(inner, stages, held, generous)
        return replace(second, indirect=True) if second.cue or verb == "use" else clause
    return clause


def _begins_reason(said: Words, at: int, stages: Stages) -> bool:
    if said[at] == "to" and at + 1 < len(said):
        after = said[at + 1]
        noun = "noun" in lexicon.senses(after) and at + 2 == len(said)
        return (
            said[at - 1] not in ("pretend", "next", "close", "fire", "how", "unable", "able", "going", after)
            and is_plain_verb(after, stages)
            and not noun
        )
    if said[at] == "and" and said[at + 1 :] and is_to_learn(said[at + 1 :]):
        return True
    relative = said[at] == "that" and at + 1 < len(said) and said[at + 1].endswith("s") and at > 2
    return relative or bool(REASONS.at(said, at))


def _light_verb(deed: Tokens) -> Tokens | None:
    """`give the door a good kick` is `kick the door`."""
    said = words_of(deed)
    start = next((at for at in range(2, len(said)) if said[at] in _COUNTS), 0)
    end = next((at for at in range(start, len(said)) if said[at] in ("with", "on", "in", "using")), len(said))
    verb = singular(said[end - 1])
    known = cues.is_verb(verb) or (kinds.verb(verb).sort and not matter.is_physical(verb))
    known = start > 0 and known and verb not in (*SMALL_WORDS, "look", "smile", "wink", "nod", "wave")
    return (deed[end - 1]._replace(word=verb), *deed[1:start], *deed[end:]) if known else None


def second_person(tokens: Tokens, line: str) -> str:
    """As typed, but with `your` for `my`."""
    text = ""
    for before, token in zip((None, *tokens), tokens, strict=False):
        contracted = sum(each.start == token.start and each.word != "'s" for each in tokens) > 1
        own = "" if contracted else line[token.start : token.end]
        if before and before.start == token.start and token.word == "is":  # it may stand for `has`
            text += "'s"
            continue
        if token.word == "'s":
            text += "'s" * (not text.endswith(("'s", "’s")))
            continue
        own = "were" if token.word == "was" and before and before.word == "i" else own
        word = _PERSONS.get(token.word) or (token.word if token.corrected or not own or not before else own)
        joined = before is not None and line[before.end : token.start] == "-"
        text += ("-" if joined else "" if token.word in STOPS or not text else " ") + word
    return text


def _told(clause: Clause, move: Move) -> Tokens:
    """The clause, as far as it names nothing that isn't there."""
    end = len(clause.tokens)
    for each in clause.phrases if move.name != "feign" else ():
        said = words_of(each.tokens)
        vague = not each.prop and said and not incidental(said) and singular(said[-1]) not in REGIONS
        vague = vague and each.tokens[0].proper and each.link in ("at", "to", "with")
        vague = vague or (each.prop is not None and each.prop.kind == "missing" and said[0] != "my")
        particle = each.start == 1 and each.link in ("over", "off", "up", "down") and not each.prop
        if (
            vague
            and not particle
            and each.link not in ("", "like", "as", "about", "for", "out")
            and not _is_aim(each, clause)
        ):
            end = min(end, each.start)
    tokens = trimmed(clause.tokens[:end])
    while len(tokens) > 1 and tokens[-1].word in ("if", "as", "though", "and", ",", "enough", "just"):
        tokens = tokens[:-1]
    if end < len(clause.tokens) and words_of(tokens[1:]) in (("it",), ("them",)):
        return ()
    return () if any(token.quoted for token in tokens) else tokens


def _aim(clause: Clause, line: str) -> str:
    """A purpose claims nothing, so it can be told back."""
    said = words_of(clause.reason)
    plain = said[:1] == ("to",) and 2 < len(said) <= _LONGEST_AIM and not any(each.quoted for each in clause.reason)
    return second_person(trimmed(clause.reason), line) if plain else ""


def _is_aim(phrase: Phrase, clause: Clause) -> bool:
    """It is what is sought or to be made, and needn't be here: `for leaks`, `into a tower`."""
    made = phrase.link == "into" and words_of(phrase.tokens[:1]) in (("a",), ("an",))
    made = made and phrase is not clause.phrases[0]
    absent = phrase.prop is None or phrase.prop.kind == "missing"
    return absent and (made or phrase.link == "for")


def _as_meant(phrase: Phrase, clause: Clause, move: Move) -> Phrase:
    """With the prop that this move needs of it, which may be none."""
    parted = move.name == "clean" and any(each.link in _AWAY and each.tokens for each in clause.phrases)
    if (
        phrase.handful
        and phrase.link in ("", "with", "up")
        and (move.name not in _WHOLESALE or phrase.link == "with" or parted)
    ):
        return replace(phrase, prop=phrase.handful)
    if "far" in phrase.tags and not phrase.link and move.name == "handle" and clause.phrases[-1].link in _AWAY:
        return replace(phrase, prop=None)  # `let the air out of the tyre`
    if not phrase.prop or phrase.prop.kind != "missing":
        return phrase
    direct = next((each for each in clause.phrases if not each.link), None)
    present = direct and direct.prop and direct.prop.kind != "missing"
    figure = phrase is not clause.phrases[0] and not kinds.noun(phrase.prop.word).sort and phrase.link in ("", "with")
    figure = figure and phrase.tags.isdisjoint(("arms", "sharp", "lever", "flame", "long"))
    source = present and phrase.link in ("off", "from", "along", "across", "through", "by", "near", "beside")
    source = source or (present and move.name == "throw" and phrase.link in ("onto", "over", "out"))
    acted = move.name in ("perform", "gesture") and not phrase.link and clause.verb in _IMAGINED
    acted = acted and not any("self" in each.tags and each.link in ("from", "out") for each in clause.phrases)
    return replace(phrase, prop=None) if source or acted or figure or _is_aim(phrase, clause) else phrase


def _own_words(phrase: Phrase | None, line: str) -> str:
    if phrase is None or not phrase.tokens:
        return ""
    first = phrase.tokens[0]
    if first.quoted:
        text = f"“{first.word[1:]}”"
    elif first.word in ARTICLES:
        text = second_person(phrase.tokens, line)
    else:
        text = f"“{typed(line, phrase.tokens)}”"
    return text if len(text) <= _LONGEST_MARK else f"{text[:_LONGEST_MARK]}…{'”' * text.startswith('“')}"


def _is_knot(word: str) -> bool:
    return "knot" in (word, *kinds.noun(word).kin)


def _capitals(tokens: Tokens, line: str) -> Tokens:
    """The words in capitals that follow the verb, which are as good as quoted."""
    shouted = tuple(takewhile(lambda token: line[token.start : token.end].isupper(), tokens[1:]))
    return shouted if 1 < len(shouted) < len(tokens) - 1 else ()


def attempt(clause: Clause, move: Move, line: str, stages: Stages) -> Attempt:
    """Gives each phrase its part in the move."""
    if move.name == "burn":  # the fire of `set it on fire` is yet to be lit
        gone = [p for p in clause.phrases if words_of(p.tokens) == ("fire",) or p.prop == Prop("missing", "fire")]
        clause = replace(clause, phrases=tuple(each for each in clause.phrases if each not in gone))
    if move.name == "tie":  # and a knot is yet to be tied
        knots = [p for p in clause.phrases if p.prop and p.prop.kind == "missing" and _is_knot(p.prop.word)]
        clause = replace(clause, phrases=tuple(each for each in clause.phrases if each not in knots))
    told = _told(clause, move)
    if words_of(told[-1:]) == ("of",):  # what it is `of` was a clause, so the whole phrase goes
        told = told[: max((at for at in range(len(told) - 1) if PREPOSITIONS.at(words_of(told), at)), default=-1)]
    wording = second_person(told, line)
    clause = replace(clause, phrases=tuple(_as_meant(each, clause, move) for each in clause.phrases))
    solid = [each for each in clause.phrases if each.prop]
    within = [each for each in clause.phrases if each.start < len(told or clause.tokens)]
    doubt = accounting.doubt(words_of(told or clause.tokens), within, move.name, bool(clause.cue), stages)
    direct = next((each for each in clause.phrases if not each.link), None)
    tool = next((each for each in clause.phrases if each.link == "with" and each.tokens), None)
    if (
        tool
        and not tool.prop
        and tool.tokens[0].word in ("my", "a", "an", "the")
        and not incidental(words_of(tool.tokens))
        and not lexicon.is_word(tool.tokens[-1].word)
    ):
        tool = replace(tool, prop=Prop("missing", tool.tokens[-1].word)) if "shown" not in move.traits else None
    if tool and "person" in tool.tags:
        tool = None
    others = [each for each in solid if each is not direct and each is not tool]
    others.sort(key=lambda each: each.link in _MERELY_NEAR)
    first, place, text = direct if direct and direct.prop else None, next(iter(others), None), ""
    if move.name == "mark" and len(clause.phrases) > 1 and (capitals := _capitals(clause.tokens, line)):
        first, text = None, f"“{typed(line, capitals)[:_LONGEST_MARK]}”"
        surfaces = [each for each in others if each.tokens[0].start > capitals[-1].start]
        place = next((each for each in surfaces if "smear" not in each.tags), next(iter(surfaces), None))
    elif move.name == "mark" and direct:
        drawn = place or not direct.prop or direct.prop.kind == "missing" or direct.tokens[0].word == "a"
        if drawn and (not {"smear", "food"} & direct.tags or clause.verb in ("draw", "sketch", "write", "carve")):
            first, text = None, _own_words(direct, line)
        if place and "smear" in place.tags and len(others) > 1:  # `in the dust on the lid`
            place = others[1]
    elif move.name == "dig" and direct and (not first or not first.prop or first.prop.kind == "missing"):
        first = None  # the hole is yet to be made
        others = [each for each in others if each.link not in ("for", "and")]
        place = next(iter(others), None)
    elif move.name in ("cut", "break") and place and place.link == "into" and first:
        place = None
    elif move.name == "shape" and direct and place and place.link in ("from", "out") and direct.tokens[0].word == "a":
        first, text, place = place, _own_words(direct, line), None
    elif move.name == "shape":
        text, place = _own_words(next((each for each in clause.phrases if each.link == "into"), None), line), None
    elif move.name == "combine" and direct and (len(solid) > 2 or not direct.prop or direct.prop.kind != "seen"):
        parts = [each for each in solid if each is not first and each.link not in ("on", "in", "at", "by", "near")]
        text = _own_words(direct, line)
        first, place, tool = next(iter(parts), None), next(iter(parts[1:]), None), None
    link = place.link if place else next((each.link for each in reversed(clause.phrases) if not each.tokens), "")
    applied = "applied" in move.traits and (move.name, link) != ("soak", "from")
    if move.name == "soak" and clause.verb in _WETTING and first and place and not tool:
        tool, place = place, None
    bodily = move.name not in ("tie", "gesture", "perform", "feign", "throw") and (move.name, link) != ("clean", "in")
    if first and place and clause.verb in _ENCLOSING and place.link == "in" and move.name != "dig":
        tool, place = place, None
    elif first and place and not tool and (applied or ("self" in first.tags and bodily)):
        first, tool, place = place, first, None
    elif (
        first
        and place
        and move.name == "strike"
        and "self" not in place.tags
        and link in ("on", "against", "at", "into")
        and "bulky" not in first.tags
    ):
        first, tool, place = (first, tool, place) if "person" in first.tags else (place, first, None)
    if first is None and place:
        link, first, place = place.link, place, next((each for each in others if each is not place), None)
    if first is None and tool and move.name == "handle":
        first, tool = tool, None
    subject, means, spot = (each.prop if each else None for each in (first, tool, place))
    if move.name == "feign" or (
        move.name in ("perform", "distract", "gesture")
        and subject
        and subject.kind == "missing"
        and first is not direct
    ):
        subject, spot = (each if each and each.kind != "missing" else None for each in (subject, spot))
    people = [key for key in stages.mentioned(words_of(clause.reason)) if stages.scope.view.by_id[key].kind == "actor"]
    ids = [each.id if each and each.kind == "seen" else None for each in (subject, means, spot)]
    return Attempt(
        ATTEMPT,
        ids[0],
        ids[1] or ids[2],
        text,
        move=move.name,
        subject=subject,
        means=means,
        place=spot,
        link="open" if move.name == "wedge" and "open" in words_of(clause.tokens) else link,
        word="" if doubt == "deed" else clause.verb,
        doubt=doubt,
        wording=wording if len(wording) <= _LONGEST_ECHO else "",
        aim=_aim(clause, line),
        purpose=clause.purpose,
        dupe=Prop("seen", "", people[0]) if people else None,
        party=next((each.prop for each in solid if "person" in each.tags and each.link not in _MERELY_NEAR), None),
    )
