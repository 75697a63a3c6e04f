"""Whether some words sound said or done, as learned from examples of each."""

from functools import cache
from pathlib import Path

from tui_rpg.reader.classifier import Classifier
from tui_rpg.rules.referee import moves
from tui_rpg.speech import library

_EVERY = 12
"""So many of the kinds' examples give one, which leaves about as much speech as there are deeds."""


def _lines(name: str) -> list[str]:
    return Path(__file__).with_name(name).read_text("utf-8").splitlines()[1:]


@cache
def examples() -> dict[str, list[str]]:
    spoken = [each for kind in library.shared_kinds().values() for each in kind.examples][::_EVERY]
    tried = [each for move, examples in moves.read("examples.yaml").items() if move != "talk" for each in examples]
    said = [*_lines("said.txt"), *(each.replace("{subject}", "the miller") for each in spoken)]
    return {"said": said, "done": [*_lines("done.txt"), *tried]}


@cache
def _classifier() -> Classifier:
    return Classifier(examples())


def prepare() -> None:
    _classifier().prepare()


def odds(line: str) -> float:
    """That it is speech."""
    return dict(_classifier().rank(line)).get("said", 0.0)
