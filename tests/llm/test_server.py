import json
import logging
import select
import socket
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from threading import Event

import pytest

from tests.llm.support import Call, http_server
from tui_rpg.errors import Unusable
from tui_rpg.llm.backend import Chat, ModelError, Request
from tui_rpg.llm.connect import connect
from tui_rpg.llm.endpoint import Patience
from tui_rpg.llm.server import Server
from tui_rpg.settings import Settings

LAMP = Request("narrator", (Chat("system", "Narrate."),), "You take João's lamp.", seed=7)
DONE = b"data: [DONE]\n\n"


def event(text: str, finish: str | None = None) -> bytes:
    chunk = {"choices": [{"delta": {"content": text}, "finish_reason": finish}]}
    return b"data: " + json.dumps(chunk).encode() + b"\r\n\r\n"


def says(*pieces: str, finish: str = "stop") -> Callable[[Call], None]:
    body = b": hello\n\n" + b"".join(map(event, pieces)) + event("", finish) + DONE
    return lambda call: call.reply(body, content_type="text/event-stream")


@dataclass
class Stage:
    url: str = ""
    answer: Callable[[Call], None] = field(default_factory=lambda: says("It ", "smells."))
    models: list[dict[str, str]] = field(default_factory=lambda: [{"id": "nomic-embed"}, {"id": "teller"}])
    posts: list[Call] = field(default_factory=list)
    native: dict[str, Callable[[bytes], object]] = field(default_factory=dict)

    def serve(self, call: Call) -> None:
        if call.path == "/v1/models":
            call.reply(json.dumps({"data": self.models}).encode())
        elif call.path == "/v1/chat/completions":
            self.posts.append(call)
            self.answer(call)
        elif call.path in self.native:
            call.reply(json.dumps(self.native[call.path](call.body)).encode())
        else:
            call.reply(status=404)

    @property
    def sent(self) -> dict:
        return json.loads(self.posts[-1].body)


def hung_up(call: Call) -> bool:
    connection = call.handler.connection
    return connection.fileno() < 0 or bool(select.select([connection], [], [], 0)[0])


@pytest.fixture
def stage() -> Iterator[Stage]:
    stage = Stage()
    with http_server(stage.serve) as url:
        stage.url = f"{url}/v1"
        yield stage


def test_it_streams_from_the_first_model_that_can_chat(stage):
    pieces = []
    answer = Server(stage.url).generate(LAMP, Event(), lambda piece: pieces.append(piece) or True)
    assert (pieces, answer.text, answer.finished) == (["It ", "smells."], "It smells.", True)
    assert stage.sent["model"] == "teller"
    assert [message["content"] for message in stage.sent["messages"]] == ["Narrate.", "You take João's lamp."]


def test_the_settings_name_the_model_and_warming_sends_no_prompt(stage):
    backend = connect(Settings(server=stage.url.removesuffix("/v1"), server_model="other"))
    backend.warm([LAMP], Event())
    assert not stage.posts
    backend.generate(LAMP, Event())
    assert stage.sent["model"] == "other"


def test_equal_requests_are_sent_as_equal_bytes(stage):
    backend = Server(stage.url)
    for each, request in (
        (backend, LAMP),
        (backend, replace(LAMP, seed=8)),
        (backend, LAMP),
        (Server(stage.url), LAMP),
    ):
        each.generate(request, Event())
    first, other, *again = (call.body for call in stage.posts)
    assert again == [first, first] and other != first


@pytest.mark.parametrize(
    ("lead", "pieces", "text"),
    [
        ("It smells of", [" whale", " oil."], " whale oil."),
        ("It smells of", ["It sm", "ells of whale", " oil."], " whale oil."),
        ("It smells of ", ["\nIt smells of", " whale oil."], "whale oil."),
        ("It smells of", ["It ", "gleams."], "It gleams."),
        ("It smells of", ["It smells of"], ""),
        ("It smells of", ['Lou: "it ', "smells, of whale oil."], " whale oil."),
    ],
)
def test_a_lead_is_prefilled_and_its_echo_removed(stage, lead, pieces, text):
    stage.answer = says(*pieces)
    assert Server(stage.url).generate(replace(LAMP, lead=lead), Event()).text == text
    assert stage.sent["messages"][-1] == {"role": "assistant", "content": "It smells of"}


def test_choices_become_a_grammar_for_llama_server(stage):
    stage.models, stage.answer = [{"id": "teller", "owned_by": "llamacpp"}], says("Do: ", "wait")
    answer = Server(stage.url).generate(replace(LAMP, lead="Do: ", choices=("wait", 'say "hi"')), Event())
    assert answer.text == "wait"
    assert stage.sent["grammar"] == r'root ::= "Do: wait" | "Do: say \U00000022hi\U00000022"'


@pytest.mark.parametrize(
    ("reply", "text"),
    [('{"choice": "take lamp"}', "take lamp"), ('"wait"', "wait"), (" wait\n", "wait"), ("[1]", "[1]")],
)
def test_choices_become_a_schema_for_other_servers(stage, reply, text):
    stage.answer = says(reply)
    assert Server(stage.url).generate(replace(LAMP, choices=("wait", "take lamp")), Event()).text == text
    assert stage.sent["response_format"]["json_schema"]["schema"]["properties"]["choice"]["enum"] == [
        "wait",
        "take lamp",
    ]


def test_a_server_that_rejects_the_extras_is_asked_plainly(stage):
    stage.answer = lambda call: call.reply(status=400) if b"response_format" in call.body else says("wait")(call)
    assert Server(stage.url).generate(replace(LAMP, choices=("wait", "look")), Event()).text == "wait"


def test_stops_and_limits_hold_when_the_server_ignores_them(stage):
    stage.answer = says("It smells.\nUs", "er: more")
    assert Server(stage.url).generate(replace(LAMP, stop=("\nUser:",)), Event()).text == "It smells."
    stage.answer = says(*["on and "] * 5000)
    endless = Server(stage.url).generate(LAMP, Event())
    assert len(endless.text) < 2000 and not endless.finished


def test_an_answer_cut_by_length_or_by_the_caller_is_unfinished(stage):
    stopped = Server(stage.url).generate(LAMP, Event(), lambda _: False)
    assert (stopped.text, stopped.finished) == ("It ", False)
    stage.answer = says("It", finish="length")
    assert not Server(stage.url).generate(LAMP, Event()).finished


def test_a_server_that_does_not_stream_is_understood(stage):
    usage = {"prompt_tokens": 30, "completion_tokens": 3, "prompt_tokens_details": {"cached_tokens": 20}}
    body = json.dumps({"choices": [{"message": {"content": "It \ud800smells."}}], "usage": usage}).encode()
    stage.answer = lambda call: call.reply(body, content_type="application/json")
    answer = Server(stage.url).generate(LAMP, Event())
    assert (answer.text, answer.new_tokens, answer.written_tokens) == ("It smells.", 10, 3)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (lambda call: call.reply(b'{"error": {"message": "out of\\n\\u001b[2Jmemory"}}', 500), "HTTP 500: out of"),
        (lambda call: call.reply(b"<html>\n", 502), "HTTP 502."),
        (lambda call: call.reply(status=401), "TUI_RPG_API_KEY"),
        (lambda call: call.reply(event("It sm")), "broke off"),
        (lambda call: call.reply(event("It") + event(" smells")[:20]), "broke off"),
        (lambda call: call.reply(event("It sm"), content_length="9999"), "broke off"),
        (lambda call: None, "broke off"),
        (lambda call: call.reply(event("It") + b'data: {"error": "slot lost"}\n\n'), "slot lost"),
        (lambda call: call.reply(b'data: {"choices": [{"delta": {"content": 5}}]}\n\n'), "OpenAI-compatible"),
        (lambda call: call.reply(b"[" * 100_000, content_type="application/json"), "OpenAI-compatible"),
        (lambda call: call.reply(b"x" * 5_000_000), "far too much"),
    ],
)
def test_a_fault_is_one_clear_line_and_the_next_call_tries_again(stage, fault, words):
    backend, healthy = Server(stage.url), stage.answer
    stage.answer = fault
    with pytest.raises(ModelError) as raised:
        backend.generate(LAMP, Event())
    assert words in str(raised.value) and stage.url in str(raised.value) and str(raised.value).isprintable()
    stage.answer = healthy
    assert backend.generate(LAMP, Event()).text == "It smells."


def test_a_server_that_is_down_has_no_model_or_is_elsewhere(stage):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(ModelError, match="can't be reached"):
            Server(f"http://127.0.0.1:{unheard.getsockname()[1]}/v1").warm([], Event())
    with pytest.raises(ModelError, match="ends in /v1"):
        Server(stage.url.replace("/v1", "/api")).warm([], Event())
    stage.models = []
    with pytest.raises(ModelError, match="lists no model"):
        Server(stage.url).warm([], Event())


@pytest.mark.parametrize("patience", [Patience(silent=0.2), Patience(in_all=0.2)])
def test_a_slow_server_is_given_up_on(stage, patience):
    stage.answer = lambda call: call.handler.rfile.read(1)
    with pytest.raises(ModelError, match="too long"):
        Server(stage.url, patience=patience).generate(LAMP, Event())


def test_cancelling_before_the_headers_arrive_hangs_up(stage):
    cancel, hung_up = Event(), Event()
    stage.models = [{"id": "teller", "owned_by": "llamacpp"}]

    def stall(call):
        cancel.set()
        call.handler.rfile.read(1)
        hung_up.set()

    stage.answer = stall
    answer = Server(stage.url, patience=Patience(silent=600, in_all=600)).generate(LAMP, cancel)
    assert (answer.text, answer.finished) == ("", False)
    assert hung_up.wait(60)


def test_the_key_is_sent_but_never_shown_or_logged(stage, monkeypatch, caplog):
    monkeypatch.setenv("TUI_RPG_API_KEY", "sk-sesame")
    caplog.set_level(logging.DEBUG)
    stage.answer = lambda call: call.reply(b'{"error": "no credit for sk-sesame"}', 429)
    with pytest.raises(ModelError) as raised:
        connect(Settings(server=stage.url)).generate(LAMP, Event())
    assert stage.posts[0].headers["authorization"] == "Bearer sk-sesame"
    assert "no credit" in str(raised.value) and "sesame" not in str(raised.value) + caplog.text


@pytest.mark.parametrize("url", ["localhost:8080", "ftp://localhost/v1", "http://", "http://me:sesame@localhost/v1"])
def test_a_malformed_address_is_refused_without_being_quoted(url):
    with pytest.raises(Unusable) as raised:
        connect(Settings(server=url))
    assert "sesame" not in str(raised.value)
