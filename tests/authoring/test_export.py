import os
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tui_rpg import cli
from tui_rpg.frontends import export
from tui_rpg.store.save import Node, TurnRecord
from tui_rpg.world.messages import Message

WORLD = """
player: {location: hall}
rooms:
  hall: {name: Hall, description: Draughty., exits: {north: yard}}
  yard: {name: Yard}
npcs:
  joao: {name: João, location: hall, greeting: Have you met 李明?}
"""
MARKUP = [
    *"*_`#>-+=|~\\[]()!<&:.1 a\n",
    *("<script>", "</p>", "&amp;", "![x](y)", "    ", "```", "---", "1. ", "http://a.b", "\n\n", "\x1b[31m"),
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def save(play):
    scene = play(WORLD)
    scene("north", "undo", "talk to joao")
    return scene.session.path


def test_the_current_branch_is_written_in_any_locale(save):
    plain = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    run = subprocess.run([sys.executable, "-m", "tui_rpg", "export", save], env=plain, capture_output=True, check=True)
    story = run.stdout.decode().replace("\r\n", "\n")
    assert story.startswith("# Test\n\n## Hall\n\nDraughty.")
    assert story.endswith("**\\> talk to joao**\n\n**João:** “Have you met 李明?”\n")
    assert "Yard" not in story


@pytest.mark.parametrize(
    ("name", "flags", "start"),
    [("é story.HTML", [], "<!DOCTYPE"), ("story.txt", [], "# Test"), ("story.md", ["--format", "html"], "<!DOCTYPE")],
)
def test_the_format_follows_the_suffix_unless_given(save, tmp_path, name, flags, start):
    assert cli.main(["export", str(save), "-o", str(tmp_path / name), *flags]) == 0
    story = (tmp_path / name).read_text("utf-8")
    assert story.startswith(start)
    assert "李明" in story


def test_it_never_writes_over_a_save(play, tmp_path, capsys):
    own, other = play(WORLD).session, play(WORLD).session
    own.close(), other.close()
    before = own.path.read_bytes(), other.path.read_bytes()
    for target in (own.path, other.path, f"{own.path}-wal"):
        assert cli.main(["export", str(own.path), "-o", str(target)]) == 2
        assert "is a saved game" in capsys.readouterr().err
    assert (own.path.read_bytes(), other.path.read_bytes()) == before


def test_unusable_paths_are_named(save, tmp_path, capsys):
    assert cli.main(["export", str(tmp_path / "missing.db")]) == 2
    assert cli.main(["export", str(save), "-o", str(tmp_path / "nowhere" / "story.md")]) == 2
    first, second = capsys.readouterr().err.splitlines()
    assert "missing.db" in first
    assert "story.md: can't be written" in second


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(MARKUP), max_size=8).map("".join))
def test_all_text_stays_text(text):
    messages = (
        Message("narrative", text),
        Message("quest", text),
        Message("owner", f"{text}.", speaker=f"{text}."),
        Message("room", f"A\n{text}", payload={"title": "A"}),
    )
    entries = [TurnRecord(Node(1, None, 1, text, ""), messages)]
    markdown, html = export.markdown(text, entries), export.html(text, entries)
    rendered = Page(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown))
    page = Page(html[html.index("<main>") :])
    assert rendered.tags <= {"h1", "h2", "p", "strong", "blockquote", "br"}
    assert page.tags <= {"main", "h1", "h2", "div", "p", "b", "br"}
    assert "\x1b" not in markdown + html
    bare = "".join(messages[0].content.split())
    assert "".join(page.text.split()) == f"{bare * 4}{bare}.{bare}.A{bare}"
    assert "".join(rendered.text.split()) == f"{bare}{'>' * bool(bare)}{bare * 3}{bare}.:{bare}.A{bare}"
