"""The model may only choose among possible actions, and asks first unless it is sure and the act can be taken back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from threading import Event

import pytest

from tests.parser.scenes import KITCHEN, PARSER
from tests.real_model import real_backend
from tui_rpg.llm.backend import Answer, Backend, Request
from tui_rpg.parser.reading import Context, Reading
from tui_rpg.rules.intents import Command
from tui_rpg.storyteller.interpreter import interpret, warm_request


@dataclass
class Scripted:
    answer: str
    confidence: float | None = 0.99
    name: str = "scripted"
    embedded: bool = False
    requests: list[Request] = field(default_factory=list)

    def warm(self, requests: Sequence[Request], cancel: Event) -> None:
        self.requests += requests

    def generate(self, request: Request, cancel: Event, on_text: Callable[[str], bool] | None = None) -> Answer:
        self.requests.append(request)
        return Answer(self.answer, confidence=self.confidence)

    def close(self) -> None:
        self.requests.clear()


def reading_of(backend: Backend, line: str) -> Reading | None:
    assert PARSER.read(line, KITCHEN, Context()).interpretable
    answer = interpret(backend, PARSER, line, KITCHEN, Context(), Event())
    return answer[0] if answer else None


def test_an_unsure_reading_is_offered_and_yes_carries_out_the_whole_line() -> None:
    offer = reading_of(Scripted("take oil lamp", 0.6), "I requisition the lamp and go down")
    assert offer
    assert (offer.intents, offer.outcome) == ((), "confirm")
    assert "take the oil lamp" in offer.reply
    agreed = PARSER.read("yes", KITCHEN, offer.context)
    assert (agreed.intents, agreed.rest) == ((Command("take", "lamp"),), "go down")


def test_a_look_is_done_at_once_if_the_model_is_sure() -> None:
    sure = reading_of(Scripted("examine oil lamp"), "I behold the lamp")
    assert sure
    assert (sure.intents, sure.notes) == ((Command("examine", "lamp"),), ("(examine the oil lamp)",))
    assert sure.context.it == ("lamp",)
    for confidence in (0.5, None):
        unsure = reading_of(Scripted("examine oil lamp", confidence), "I behold the lamp")
        assert unsure
        assert unsure.outcome == "confirm"


@pytest.mark.parametrize(
    ("answer", "line"),
    [
        ("eat green pear", "I terminate the pear"),
        ("attack Ned", "I trounce Ned"),
        ("open tin box", "I hope the box is open"),
        ("light oil lamp", "I brighten things"),
    ],
)
def test_it_asks_however_sure_if_the_act_is_final_or_the_line_is_vague(answer: str, line: str) -> None:
    offer = reading_of(Scripted(answer), line)
    assert offer
    assert (offer.intents, offer.outcome) == ((), "confirm")


@pytest.mark.parametrize("answer", ["none", "eat oil lamp", "take felt hat", "take sniper", "Sure! Here you go", ""])
def test_an_answer_outside_the_choices_is_nothing(answer: str) -> None:
    assert reading_of(Scripted(answer), "I requisition the lamp") is None


def test_the_choices_are_what_can_be_done_with_the_things_named() -> None:
    backend = Scripted("none")
    reading_of(backend, "I requisition the iron key")
    (request,) = backend.requests
    assert {"take iron key", "none"} <= set(request.choices)
    assert all("iron key" in choice and not choice.startswith(("eat", "drop")) for choice in request.choices[:-1])
    assert request.prefix == warm_request().prefix


@pytest.mark.real_model
def test_a_real_model_keeps_to_the_things_named() -> None:
    with real_backend() as backend:
        readings = [reading_of(backend, line) for line in ("I requisition the lamp", "I terminate the pear")]
    assert readings[0]
    for reading in filter(None, readings):
        assert set(reading.referenced) <= {"lamp", "pear"}
        assert reading.outcome == "confirm" or reading.intents[0].verb not in ("eat", "attack")
