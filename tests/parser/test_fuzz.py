"""No line makes the parser or the verbs raise, or names something that the view lacks."""

from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.parser.scenes import KITCHEN, PARSER, read
from tests.sandbox import Sandbox
from tui_rpg.parser.clauses.forms import Forms
from tui_rpg.parser.clauses.framing import FRAME_WORDS
from tui_rpg.parser.parser import LONGEST_LINE
from tui_rpg.parser.reading import Context
from tui_rpg.parser.words import wordlists
from tui_rpg.world.directions import DIRECTIONS
from tui_rpg.world.loader import load_world

_NAMES = "key keys iron bone pear box lamp hat coin Ned door table rope attic steps ceiling sniper lmap chest Zoë"
_GLUE = "the a and , . ? \" 's it them all to with in on of I then but not yes oops again after"
WORDS = st.one_of(
    st.sampled_from(sorted(Forms(list(PARSER.grammars.values())).words)),
    st.sampled_from(sorted(wordlists.SMALL_WORDS | FRAME_WORDS)),
    st.sampled_from(["take", "put", "ask", "say", "go", "use", "give", "look", "open", "tell"]),
    st.sampled_from(_NAMES.split()),
    st.sampled_from(_GLUE.split()),
)
LINES = st.one_of(st.lists(WORDS, max_size=12).map(" ".join), st.text(max_size=60))
IDS = {None, *KITCHEN.by_id, *(known.id for known in KITCHEN.known), *DIRECTIONS}
INN = Sandbox(load_world(Path(__file__).parent / "data" / "inn.yaml"))


@settings(max_examples=400, deadline=None)
@given(st.lists(LINES, max_size=4))
def test_any_lines_give_commands_from_the_view_or_a_reply(lines: list[str]) -> None:
    context = Context()
    for line in lines:
        reading = PARSER.read(line, KITCHEN, context)
        assert reading == PARSER.read(line, KITCHEN, context)
        assert bool(reading.intents) != bool(reading.outcome and reading.reply)
        assert all({c.deed.target, *c.others} <= IDS and c.verb in PARSER.grammars for c in reading.intents)
        assert all(whole.startswith(line) for whole in PARSER.complete(line, KITCHEN))
        context = reading.context


@settings(max_examples=150, deadline=None)
@given(st.lists(LINES, min_size=1, max_size=4))
def test_any_lines_can_be_played(lines: list[str]) -> None:
    played = INN.play(INN.start, *lines)
    assert played.resolution.messages or played.request


@settings(max_examples=30, deadline=None)
@given(st.lists(WORDS, min_size=1, max_size=5))
def test_the_longest_line_is_read(words: list[str]) -> None:
    reading = read((" ".join(words * LONGEST_LINE))[:LONGEST_LINE])
    assert reading.intents or reading.reply


def test_a_longer_one_is_refused_with_the_reason() -> None:
    reading = read("x" * (LONGEST_LINE + 1))
    assert reading.outcome == "refused"
    assert "2,000" in reading.reply
