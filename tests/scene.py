"""Tests read as scenes: set up a few rooms, type commands, and look at what the player was told."""

import json
import textwrap
from pathlib import Path

from tui_rpg.frontends.protocol import Protocol
from tui_rpg.frontends.replies import Replies
from tui_rpg.llm.backend import Answer
from tui_rpg.session.session import Session
from tui_rpg.world.loader import load_world

HEADER = "format: 1\nid: test\ntitle: Test\n"


def write_world(folder: Path, text: str, name: str = "world.yaml") -> Path:
    text = textwrap.dedent(text)
    path = folder / name
    path.write_text(text if "format:" in text else HEADER + text, "utf-8")
    return path


class FakeModel:
    """Answers each request with `answer(request)`, and keeps them all."""

    name = "fake"

    def __init__(self, answer=lambda request: "", embedded=False):
        self.answer, self.embedded, self.requests = answer, embedded, []

    def warm(self, requests, cancel):
        pass

    def generate(self, request, cancel, on_text=None):
        self.requests.append(request)
        text = self.answer(request)
        if on_text and text:
            on_text(text)
        return Answer(text)

    def close(self):
        pass

    @property
    def prompts(self):
        return ["\n".join([*(chat.content for chat in each.prefix), each.prompt, each.lead]) for each in self.requests]


class Scene:
    """A game played through the JSON protocol's own objects. `scene("take lamp")` returns all that was shown."""

    def __init__(self, session: Session, model=None, settings=None):
        self.session, self.model = session, model
        self.protocol = Protocol(Replies(session, show_traits=False), debug=True)
        session.use_model(model, patient=True, settings=settings)
        self.reply = self.protocol.opening()

    @classmethod
    def start(cls, world, save, seed=7, model=None, character=None):
        return cls(Session.start(load_world(world), save, seed, character), model)

    def __call__(self, *lines):
        for line in lines:
            self.reply = self.send({"type": "input", "text": line})
        return self.shown

    def send(self, request):
        return self.protocol.answer(json.dumps(request).encode())

    def query(self, query, **fields):
        return self.send({"type": "query", "query": query, **fields})

    def until(self, line, words, tries=30):
        """Repeats a line until luck brings the words."""
        for _ in range(tries):
            if words in self(line):
                return self.shown
        raise AssertionError(f"{line!r} never brought {words!r}; last: {self.shown}")

    @property
    def shown(self):
        return "\n".join(message["content"] for message in self.reply["messages"])

    @property
    def outcome(self):
        return self.reply["outcome"]

    @property
    def turn(self):
        return self.reply["turn"]

    @property
    def truth(self):
        return self.reply["debug"]

    @property
    def fired(self):
        return {each["entity"]: each["batch"] for each in self.truth["reactions"]}

    def thing(self, id):
        return self.truth["things"][id]

    def of_type(self, type):
        return [message for message in self.reply["messages"] if message["type"] == type]
