"""What keeps the source easy to find one's way in."""

import ast
from collections import Counter
from pathlib import Path

import tui_rpg

SOURCE = Path(tui_rpg.__file__).parent


def test_no_two_classes_share_a_name():
    trees = (ast.parse(file.read_text("utf-8")) for file in SOURCE.rglob("*.py"))
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []
