"""No line makes the parser or the verbs raise, or names something that the view lacks."""

from dataclasses import replace
from pathlib import Path

from hypothesis import example, given, settings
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
@example(["take the key lying out of"])
def test_any_lines_give_commands_from_the_view_or_a_reply(lines: list[str]) -> None:
    context = Context()
    for line in lines:
        reading = PARSER.read(line, KITCHEN, context)
        assert reading == PARSER.read(line, KITCHEN, context)
        assert bool(reading.intents) != bool(reading.outcome and reading.reply)
        assert all({c.deed.target, *c.others} <= IDS and c.verb in PARSER.grammars for c in reading.intents)
        assert all(whole.startswith(line) for whole in PARSER.complete(line, KITCHEN))
        context = reading.context


_SAYINGS = "hello there|thanks|yes|go north|you lied|I take the lamp|where is it|help|well|the well is dry|give me that"
SENTENCES = st.tuples(
    st.sampled_from(["", "Ned, ", "oh Ned "]),
    st.sampled_from(_SAYINGS.split("|")),
    st.sampled_from(["", ", Ned", ", sir"]),
    st.sampled_from([".", "?", "!", ",", ""]),
).map("".join)


@settings(max_examples=200, deadline=None)
@given(st.lists(SENTENCES, min_size=1, max_size=3).map(" ".join), st.sampled_from([None, "ned"]))
@example("Hello there. You saw it, Ned?", None)
def test_any_run_of_sentences_is_read(line: str, partner: str | None) -> None:
    reading = read(line, view=replace(KITCHEN, partner=partner))
    assert reading.intents or reading.reply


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
