"""The odds of a choice, from a server that tells which tokens its model passed over."""

import json
import math
from dataclasses import replace
from threading import Event

import pytest

from tests.llm.test_server import DONE, LAMP, says, stage  # noqa: F401
from tui_rpg.llm.server import Server

CHOICE = replace(LAMP, choices=("take lamp", "take key", "go north", "go south", "wait"))


def writes(*tokens):
    """Each is the probabilities in one place, of which the first is the one written."""
    body = b""
    for rivals in tokens:
        listed = [{"token": text, "logprob": math.log(odds)} for text, odds in rivals.items()]
        logprobs = {"content": [listed[0] | {"top_logprobs": listed}]}
        body += (
            b"data: %b\n\n"
            % json.dumps({"choices": [{"delta": {"content": listed[0]["token"]}, "logprobs": logprobs}]}).encode()
        )
    return lambda call: call.reply(body + DONE, content_type="text/event-stream")


@pytest.mark.parametrize(("opening", "closing"), [((), ()), (({'{"choice":"': 0.5, "Sure": 0.5},), ({'"}': 1},))])
def test_the_odds_follow_the_tokens_passed_over(stage, opening, closing):  # noqa: F811
    verbs, things = {"take": 0.4, "go": 0.2, "wait": 0.2, "Hmm": 0.2}, {" lamp": 0.75, " key": 0.25}
    stage.answer = writes(*opening, verbs, things, *closing)
    answer = Server(stage.url).generate(CHOICE, Event())
    assert list(answer.odds.values()) == pytest.approx([0.375, 0.125, 0.125, 0.125, 0.25])
    assert (answer.text, answer.confidence, stage.sent["logprobs"]) == ("take lamp", pytest.approx(0.375), True)


def test_a_choice_forced_on_an_unwilling_model_is_not_called_sure(stage):  # noqa: F811
    stage.answer = writes({"A": 0.01, "Well": 0.9})
    assert Server(stage.url).generate(replace(LAMP, choices=("A", "B")), Event()).confidence == pytest.approx(0.5)


@pytest.mark.parametrize("status", [400, 403])
def test_a_server_that_refuses_odds_is_still_held_to_the_choices(stage, status):  # noqa: F811
    stage.answer = lambda call: call.reply(status=status) if b"logprobs" in call.body else says("wait")(call)
    answer = Server(stage.url).generate(CHOICE, Event())
    assert (answer.text, answer.odds, answer.confidence) == ("wait", {}, None) and "response_format" in stage.sent


@pytest.mark.parametrize("logprobs", [7, {"content": None}, {"content": [{"token": "wait", "top_logprobs": [{}]}]}])
def test_malformed_odds_do_not_cost_the_answer(stage, logprobs):  # noqa: F811
    reply = {"choices": [{"message": {"content": "wait"}, "logprobs": logprobs}]}
    stage.answer = lambda call: call.reply(json.dumps(reply).encode(), content_type="application/json")
    answer = Server(stage.url).generate(CHOICE, Event())
    assert (answer.text, answer.odds) == ("wait", {})
