"""Tells a feat that no body could do from its scale, whatever its verb."""

from tui_rpg.english import singular
from tui_rpg.parser.attempts.clause import Clause
from tui_rpg.parser.attempts.props import Phrase
from tui_rpg.parser.reading import Words
from tui_rpg.parser.words import amounts
from tui_rpg.parser.words.tokens import words_of
from tui_rpg.parser.words.wordlists import Phrases, listed
from tui_rpg.world import kinds, matter

_TOO_MANY = {"mile": 1, "league": 1, "ton": 1, "tonne": 1, "storey": 2, "foot": 15, "feet": 15, "yard": 15, "metre": 15}
"""From this many of each, nobody leaps, lifts or stretches it."""
_LONG_WHILES = listed("hour day week month year")
_BY_WILL = Phrases(
    "with_my_mind with_a_thought with_a_single_look with_a_single_glance with_a_look with_sheer by_sheer thin_air "
    "without_sinking without_touching single_bound the_speed_of faster_than back_to_life into_the_past into_the_future"
)
_ALOFT = listed("up into onto above to on")
_BOUNDLESS = listed("whole entire")


def is_a_feat(clause: Clause) -> bool:
    said = words_of((*clause.tokens, *clause.reason))
    if any(_BY_WILL.at(said, at) for at in range(len(said))) or _is_beyond_measure(words_of(clause.tokens)):
        return True
    return any(_is_too_vast(each, clause) for each in clause.phrases if each.prop and "thing" in each.tags)


def _is_beyond_measure(said: Words) -> bool:
    if "breath" in said and not _LONG_WHILES.isdisjoint(map(singular, said)):
        return True
    counts = (count for at in range(1, len(said)) if (count := amounts.count_at(said, at)) and count.end < len(said))
    moving = kinds.verb(said[0]).sort in ("motion", "contact", "bodily") and said[0] not in (
        "walk",
        "pace",
        "throw",
        "go",
    )
    return moving and any(each.value >= _TOO_MANY.get(singular(said[each.end]), each.value + 1) for each in counts)


def _is_too_vast(phrase: Phrase, clause: Clause) -> bool:
    """The player would go up into the sky, or work a change on all of a sea."""
    assert phrase.prop
    found, sort = matter.of_scenery(phrase.prop.word), kinds.verb(clause.verb).sort
    direct = next((each for each in clause.phrases if not each.link), None)
    if found.has("far") and phrase.link in _ALOFT:
        return (
            direct is None and sort == "motion" and phrase.prop.word not in ("air", "shadow", "shadows", "rain", "hill")
        )
    vast = found.size == matter.HUGE and phrase is direct and not phrase.prop.part
    whole = not _BOUNDLESS.isdisjoint(words_of(phrase.tokens)) and found.has("liquid")
    return vast and (
        whole or (found.has("deep", "far") and (clause.cue is None or clause.verb == "turn") and sort != "sense")
    )
