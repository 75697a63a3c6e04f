"""What a careless player might type."""

from random import Random
from string import Formatter

from tui_rpg.perception.views import View

_LINES = {
    "go {way}|go {way}|go {way}|sneak {way}": 25,
    "ask {person} about {subject}": 12,
    "talk to {person}|examine {person}|confront {person}|pickpocket {person}|pay {person}|attack {person}|"
    "accuse {person}": 7,
    "put {held} in {thing}|put {held} on {thing}|give {held} to {person}|show {held} to {person}|"
    "use {held} on {thing}|throw {held} at {thing}|drop {held}|sell {held}|eat {held}|wear {held}|remove {held}": 14,
    "take {thing}|examine {thing}": 12,
    "open {thing}|close {thing}|unlock {thing}|read {thing}|search {thing}|drink {thing}|light {thing}|"
    "extinguish {thing}|push {thing}|pull {thing}|use {thing}|steal {thing}|buy {thing}|break {thing}|"
    "climb {thing}": 20,
    "look|search|scan|wait|listen|hide|pray|flee|go back|dance|take all|accept": 10,
}
"""Kinds of line, each with how often it is typed."""


def random_line(view: View, dice: Random) -> str:
    options = {
        "way": [exit.id for exit in view.exits] or ["north", "south", "east", "west", "up", "down"],
        "person": [each.name for each in view.people],
        "subject": [each.name for each in view.known],
        "held": [each.name for each in view.inventory],
        "thing": [each.name for each in view.entities if each.kind not in ("actor", "detail", "lock")],
    }
    while True:
        line = dice.choice(dice.choices(list(_LINES), list(_LINES.values()))[0].split("|"))
        slots = [slot for _, slot, _, _ in Formatter().parse(line) if slot]
        if all(options[slot] for slot in slots):
            return line.format(**{slot: dice.choice(options[slot]) for slot in slots})
