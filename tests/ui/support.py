"""A small world, and a player who sits at the app."""

import asyncio
import threading
from contextlib import asynccontextmanager

from textual import events

from tests.scene import FakeModel, write_world
from tui_rpg import settings
from tui_rpg.commands.play import arguments
from tui_rpg.llm.backend import Answer
from tui_rpg.llm.catalogue import Entry
from tui_rpg.ui.game import runner
from tui_rpg.ui.game.screen import GameScreen
from tui_rpg.ui.launch import prepare

SMALL, LARGE = (80, 24), (120, 40)
CATALOGUE = (
    Entry("large", "Large Model", "For a strong machine.", "Apache-2.0", 2_500_000_000, 8, 12),
    Entry("medium", "Medium Model", "For a modest machine.", "Apache-2.0", 1_000_000_000, 2, 5),
    Entry("small", "Small Model", "For a weak machine.", "MIT", 400_000_000, 1, 0),
)
OIL, BRASS = "It smells of whale oil.", "The brass is cold."
INN = """
format: 1
id: inn
title: The Last Ferry
intro: The rain has followed you all the way from the station.
player: {name: Wren, location: taproom, money: 3}
rooms:
  taproom:
    name: Taproom
    description: Low beams, and a fire that has given up.
    exits: {east: yard, north: {to: office, door: office_door}, down: cellar}
  yard: {name: Stable Yard, description: Puddles., exits: {west: taproom, south: quay, east: lane}}
  quay: {name: Quay, description: No ferry. Only a compass., exits: {north: yard}}
  lane: {name: Lane, exits: {west: yard}}
  office: {name: Office, exits: {south: {to: taproom, door: office_door}}}
  cellar: {name: Cellar, exits: {up: taproom}}
things:
  office_door: {name: office door, kind: door, locked: true}
  lamp: {name: lamp, location: taproom, description: A ship's lamp., traits: [smells of whale oil]}
  compass: {name: compass, location: quay, traits: [smells of whale oil, cold brass]}
  ticket: {name: ticket, location: player, text: Admit one. No returns., traits: [damp]}
  pearl: {name: black pearl, location: taproom, hidden: true}
npcs:
  lou:
    name: Lou
    location: taproom
    persona: Weary.
    threshold: 5
    deflects: No idea.
    topics: {about: ferry, says: It left at ten., reveals: ferry}
owners:
  river: {name: The Drowned King, aspect: location, watches: [quay], persona: Cold., threshold: 50}
banks: {lou: {voice: plain}}
facts: {ferry: {text: The ferry left at ten.}}
quests:
  crossing:
    title: The Crossing
    summary: Get over the river tonight.
    start: true
    stages: [{id: ask, objectives: [{text: Find out about the ferry., done: {at: office}}]}]
"""
CREATION = """
creation:
  points: 2
  races:
    townie: {name: Townie, description: Born within sound of the trams., stats: {stealth: 1}}
    fenlander: {name: Fenlander, description: Never quite dry., stats: {might: 2}}
  professions:
    clerk: {name: Clerk, description: You notice things.}
    porter: {name: Porter, description: You lift things.}
"""


def inn(folder, extra=""):
    return str(write_world(folder, INN + extra))


def app_for(*args):
    options = arguments().parse_args([str(arg) for arg in args])
    return prepare(options, settings.load({"model": options.model, "narration": options.narration}))


@asynccontextmanager
async def sitting(*args, size=LARGE):
    """Runs the app as these command-line arguments would."""
    app = app_for(*args)
    try:
        async with app.run_test(size=size, notifications=True) as pilot:
            player = Player(pilot)
            await player.settle()
            yield player
    finally:
        app.context.close()


def with_model(monkeypatch, model):
    """The arguments that have the game use this in place of a real model."""
    monkeypatch.setattr(runner, "connect_for_play", lambda settings: model)
    return "--model", "fake.gguf"


def truthful(request):
    return OIL if "whale oil" in request.prompt else BRASS if "cold brass" in request.prompt else ""


class GatedModel(FakeModel):
    """Gives one answer each time that the test lets it."""

    def __init__(self):
        super().__init__(truthful)
        self.gate = threading.Semaphore(0)

    def generate(self, request, cancel, on_text=None):
        while not self.gate.acquire(timeout=0.005):
            if cancel.is_set():
                return Answer("", finished=False)
        return super().generate(request, cancel, on_text)


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def game(self):
        return next(screen for screen in self.app.screen_stack if isinstance(screen, GameScreen))

    @property
    def at(self):
        return type(self.app.screen).__name__

    @property
    def rows(self):
        """What is on the screen."""
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def seen(self):
        return "\n".join(self.rows)

    @property
    def story(self):
        return self.game.story.text

    def find(self, words):
        return next((row.index(words), y) for y, row in enumerate(self.rows) if words in row)

    def type(self, text):
        """All at once, as a burst of keys comes from a terminal."""
        for character in text:
            key = {"\n": "enter", "\b": "backspace", " ": "space"}.get(character, character)
            self.app.post_message(events.Key(key, None if character in "\n\b" else character))

    async def until(self, condition):
        for _ in range(2_000):
            if condition():
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"it never happened; the screen is:\n{self.seen}")

    async def sees(self, words):
        await self.until(lambda: words in self.seen)

    async def reaches(self, screen):
        await self.until(lambda: self.at == screen)
        await self.settle()

    async def settle(self):
        await self.pilot.pause(0)
        if self.at == "GameScreen":
            game = self.game
            await self.until(
                lambda: not game.waiting and game.knowledge and game.knowledge.turn == game.session.head.number
            )
        await self.pilot.pause(0.02)

    async def play(self, *lines):
        for line in lines:
            last = self.game.story.passages[-1]
            self.type(f"{line}\n")
            await self.until(lambda last=last: self.game.story.passages[-1] is not last)
        await self.settle()

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.settle()

    async def click(self, words):
        await self.pilot.click(offset=self.find(words))
        await self.settle()
