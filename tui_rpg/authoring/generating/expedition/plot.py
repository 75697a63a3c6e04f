"""Builds an expedition."""

from tui_rpg.authoring.generating.draft import WorldDraft
from tui_rpg.authoring.generating.expedition import barriers, gear, lore, sanctum, story
from tui_rpg.authoring.generating.expedition.directions import directions
from tui_rpg.authoring.generating.expedition.hurry import Hurry
from tui_rpg.authoring.generating.expedition.journey import Journey
from tui_rpg.authoring.generating.expedition.land import lay_out
from tui_rpg.authoring.generating.expedition.people import people
from tui_rpg.authoring.generating.expedition.walks import walk
from tui_rpg.authoring.generating.handling import point_out_spots

LEISURE = 3
"""The clock allows this many times the commands of the main walkthrough."""


def build(draft: WorldDraft) -> None:
    planned(draft)


def planned(draft: WorldDraft) -> Journey:
    journey = lay_out(draft)
    people(journey)
    sanctum.furnish(journey)
    gear.pack(journey)
    barriers.bar_the_ways(journey)
    gear.supply(journey)
    directions(journey)
    barriers.hint_at_the_ways(journey)
    sanctum.signs(journey)
    hurry = Hurry(journey)
    lore.briefing(journey, hurry)
    lore.lore(journey, hurry)
    sanctum.choice(journey)
    barriers.name_their_parts(journey)
    gear.keep_hidden(journey)
    point_out_spots(draft)
    story.opening(journey)
    story.quest(journey)
    story.epilogue(journey)
    hurry.wind(LEISURE * walk(journey))
    ways = (f"{gate.id} at {gate.near}" for gate in journey.gates)
    draft.solution = (journey.goal.title, journey.threshold, *ways)
    return journey
