"""Stand-ins that behave as particular servers and providers do."""

import asyncio
import json
import time
from dataclasses import replace
from email.utils import formatdate
from threading import Event

import httpx
import pytest

from tests.llm.support import eventually
from tests.llm.test_server import DONE, LAMP, event, hung_up, says, stage  # noqa: F401
from tests.scene import FakeModel
from tests.session.test_model_queue import INN, OIL
from tui_rpg.llm import served
from tui_rpg.llm.backend import ModelError
from tui_rpg.llm.blanks import BlankWatch
from tui_rpg.llm.endpoint import Endpoint, Patience
from tui_rpg.llm.server import Server

# ruff: noqa: F811
PRICED = {"pricing": {"prompt": "0.000003", "completion": "0.000015"}}


def reasons(call, field="reasoning"):
    chunk = {"choices": [{"delta": {"content": "", field: "Okay, the user"}, "finish_reason": "length"}]}
    call.reply(b"data: " + json.dumps(chunk).encode() + b"\n\n" + DONE, content_type="text/event-stream")


def refuses(status, message, **headers):
    return lambda call: call.reply(json.dumps({"error": {"message": message}}).encode(), status, **headers)


def failure(backend):
    with pytest.raises(ModelError) as raised:
        backend.generate(LAMP, Event())
    return str(raised.value)


def as_ollama(stage, *tags, running=()):
    stage.models = [{"id": tag["name"], "owned_by": "library"} for tag in tags]
    stage.native = {
        "/api/tags": lambda body: {"models": tags},
        "/api/ps": lambda body: {"models": [{"name": name} for name in running]},
        "/api/show": lambda body: {"capabilities": ["embedding" if b"granite" in body else "completion"]},
    }


def test_a_thinking_model_is_told_not_to_think(stage):
    stage.answer = lambda call: says(OIL)(call) if stage.sent.get("reasoning_effort") == "none" else reasons(call)
    assert Server(stage.url).generate(LAMP, Event()).text == OIL


def test_a_strict_provider_keeps_the_schema(stage):
    def strict(call):
        root = stage.sent.get("response_format", {}).get("json_schema", {}).get("schema")
        if "reasoning_effort" in stage.sent:
            refuses(400, "Unsupported parameter")(call)
        elif root and (root["type"], root.get("additionalProperties"), root["required"]) != (
            "object",
            False,
            ["choice"],
        ):
            refuses(400, "schema must be of type object")(call)
        else:
            says('{\n  "choice": "look"\n}' if root else "I would rather chat.")(call)

    stage.answer = strict
    assert Server(stage.url).generate(replace(LAMP, choices=("wait", "look")), Event()).text == "look"


@pytest.mark.parametrize(
    ("answer", "cure"),
    [
        (reasons, "only with reasoning. Turn its thinking off"),
        (lambda call: reasons(call, "reasoning_content"), "only with reasoning"),
        (says("<think>\n", "Okay, the user", finish="length"), "only with reasoning"),
        (says(" "), "keeps answering with nothing. Choose an instruct model"),
    ],
)
def test_a_model_that_says_nothing_is_named_and_reported_once(stage, play, answer, cure):
    stage.answer = answer
    scene = play(INN, model=BlankWatch(Server(stage.url)))
    assert "The server's model is teller." in scene.shown
    shown = "".join(scene(line) for line in ["take lamp", "undo", "take mug", "undo"] * 3)
    assert shown.count(cure) == shown.count("The model teller") == 1 and "answering again" not in shown
    stage.answer = says(OIL)
    assert OIL in scene("take lamp")


def test_an_odd_blank_is_no_fault_but_an_embedded_model_is_watched_too():
    answers = ["", "", OIL, "", "", "", ""]
    backend = BlankWatch(FakeModel(lambda request: answers.pop(0), embedded=True))
    for _ in range(5):
        backend.generate(LAMP, Event())
    assert "with nothing" in failure(backend)
    assert backend.generate(LAMP, Event()).text == ""


def test_ollama_gets_to_finish_loading_though_every_call_is_cancelled(stage):
    as_ollama(stage, {"name": "teller:latest"})
    cancel, loaded, outcomes = Event(), Event(), []

    def load(call):
        first = len(stage.posts) == 1
        cancel.set()
        loaded.wait(60)
        if first:
            outcomes.append("abandoned" if hung_up(call) else "loaded")
        says(OIL)(call)

    stage.answer, backend = load, Server(stage.url)
    for _ in range(3):
        cancel.clear()
        assert backend.generate(LAMP, cancel).text == ""
    assert eventually(lambda: hung_up(stage.posts[-1]))  # only the call that began the load is kept
    loaded.set()
    assert eventually(lambda: outcomes) and outcomes == ["loaded"]


def test_ollama_starts_loading_when_the_game_does(stage):
    as_ollama(stage, {"name": "teller:latest"})
    asked = []
    stage.native["/api/generate"] = lambda body: asked.append(json.loads(body))
    Server(stage.url).warm([], Event())
    assert eventually(lambda: asked) and asked == [{"model": "teller:latest"}] and not stage.posts


@pytest.mark.parametrize(("running", "chosen"), [((), "big:8b"), (("small:1b",), "small:1b")])
def test_ollamas_cloud_and_embedding_models_are_passed_over(stage, running, chosen):
    names = ("gpt-oss:120b-cloud", "glm:cloud", "granite:30m", "big:8b", "small:1b")
    renamed = {"name": "mine:latest", "remote_host": "https://cloud.example"}
    as_ollama(stage, renamed, *({"name": name} for name in names), running=running)
    backend = Server(stage.url)
    backend.generate(LAMP, Event())
    assert stage.sent["model"] == backend.name == chosen


def test_a_loaded_model_is_preferred_in_lm_studio_and_a_llama_server_router(stage):
    rows = [("nomic", "embeddings", "loaded"), ("big", "llm", "not-loaded"), ("small", "llm", "loaded")]
    stage.models = [{"id": id, "owned_by": "organization_owner"} for id, _, _ in rows]
    stage.native["/api/v0/models"] = lambda body: {"data": [{"id": a, "type": b, "state": c} for a, b, c in rows]}
    Server(stage.url).generate(LAMP, Event())
    stage.models = [{"id": id, "owned_by": "llamacpp", "status": {"value": state}} for id, _, state in rows[1:]]
    Server(stage.url).generate(LAMP, Event())
    assert [json.loads(call.body)["model"] for call in stage.posts] == ["small", "small"]


@pytest.mark.parametrize(
    ("models", "key"),
    [
        ([{"id": "grand"} | PRICED], ""),
        ([{"id": "grand:cloud"}], ""),
        ([{"id": "grand", "owned_by": "openai"}], ""),
        ([{"id": "grand"}, {"id": "grander"}], "sk-sesame"),
    ],
)
def test_a_paid_or_cloud_model_is_used_only_when_named(stage, models, key):
    stage.models = models
    message = failure(Server(stage.url, key=key))
    assert "grand" in message and "--model NAME" in message and not stage.posts
    assert Server(stage.url, models[0]["id"], key).generate(LAMP, Event()).text == "It smells."


def test_on_the_internet_only_a_lone_model_that_needs_no_key_is_chosen():
    def choose(names, key=""):
        return asyncio.run(served.choose([{"id": name} for name in names], "", "models.example", key, None)).model

    assert choose(["mine"]) == "mine"
    for names, key in ((["mine"], "sk-sesame"), (["one", "two"], "")):
        with pytest.raises(ModelError, match="Name one"):
            choose(names, key)
    assert all(map(served.is_home, ["localhost", "::1", "192.168.1.5", "100.64.0.9", "attic", "attic.local"]))


def test_a_server_with_one_fixed_model_is_not_said_to_use_another(stage):
    stage.models = [{"id": "real.gguf", "owned_by": "llamacpp"}]
    (backend := Server(stage.url, "wished-for")).warm([], Event())
    assert backend.name == "real.gguf"


@pytest.mark.parametrize("owner", ["vllm", "koboldcpp"])
def test_a_reply_is_begun_once(stage, owner):
    def answer(call):
        sent = stage.sent
        begun = sent["messages"][-1]["role"] == "assistant"
        if begun and sent.get("continue_final_message") and sent["add_generation_prompt"] is False:
            says(" of that.")(call)
        elif begun:
            says("of that, of that.")(call)
        else:
            says(sent["messages"][-1]["content"].partition("Begin with the words: ")[2], " of that.")(call)

    stage.models, stage.answer = [{"id": "teller", "owned_by": owner}], answer
    assert Server(stage.url).generate(replace(LAMP, lead="\"I've never heard"), Event()).text == " of that."


def test_moderation_is_not_blamed_on_the_key(stage):
    stage.answer = refuses(403, "Your input was flagged for violence")
    message = failure(Server(stage.url, "teller", "sk-sesame"))
    assert "flagged for violence" in message and "key" not in message.lower()


@pytest.mark.parametrize("when", [lambda: "120", lambda: formatdate(time.time() + 120, usegmt=True)])
def test_a_server_that_asks_for_a_rest_gets_it(stage, when):
    stage.answer, backend = refuses(429, "slow down", retry_after=when()), Server(stage.url)
    assert all("asked to be left for" in failure(backend) for _ in range(3))
    assert len(stage.posts) == 1


def test_a_short_rest_is_sat_out_once(stage):
    stage.answer = lambda call: (refuses(429, "wait", retry_after="0") if len(stage.posts) != 2 else says(OIL))(call)
    assert (backend := Server(stage.url)).generate(LAMP, Event()).text == OIL
    assert "limiting requests" in failure(backend) and len(stage.posts) == 4


def test_a_model_that_is_loading_is_waited_for(stage):
    stage.answer = lambda call: (refuses(503, "Loading model") if len(stage.posts) < 3 else says(OIL))(call)
    assert Server(stage.url, patience=Patience(pause=0)).generate(LAMP, Event()).text == OIL
    stage.answer = refuses(503, "No provider is available")
    assert "HTTP 503: No provider" in failure(Server(stage.url))


@pytest.mark.parametrize(("port", "told"), [(8080, True), (9931, True), (11434, False)])
def test_llama_servers_two_ports_are_mentioned_when_one_is_shut(port, told):
    error = Endpoint(f"http://localhost:{port}/v1", "", "", Patience())._explained(httpx.ConnectError("refused"))
    assert ("9931, or 8080" in str(error)) == told


@pytest.mark.parametrize("begins", [False, True])
def test_a_silent_server_is_waited_for_once_and_is_noticed_when_it_answers(stage, begins):
    def stall(call):
        if begins:
            call.reply(event("It"), content_length="9999")
        call.handler.rfile.read(1)

    backend = Server(stage.url)
    backend.warm([], Event())
    stage.answer, backend._patience = stall, Patience(silent=0.1)
    assert "too long" in failure(backend)
    backend._patience = Patience(silent=3600, in_all=3600)  # so that waiting again would hang the test
    assert all("too long" in failure(backend) for _ in range(4))
    stage.answer = says(OIL)
    failure(backend)
    assert eventually(lambda: backend._left[-1].over)
    assert backend.generate(LAMP, Event()).text == OIL
    backend.close()
    assert eventually(lambda: all(each.over for each in backend._left))
