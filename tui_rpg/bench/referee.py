"""`tui-rpg bench referee`: the time from a typed attempt to its ruling, in the bundled worlds."""

import argparse
import random
import time
from collections.abc import Iterator
from statistics import median, quantiles

from tui_rpg.parser import parser as parsing
from tui_rpg.parser.reading import Context
from tui_rpg.perception import serializer
from tui_rpg.perception.views import View
from tui_rpg.reader import encoder
from tui_rpg.session import walkthroughs
from tui_rpg.session.turn_loop import TurnLoop
from tui_rpg.world.loader import bundled_ids, load_world

_FORMS = (
    "I pry {a} loose with {b}", "smash {a} with {b}", "shove {a} over", "drag {a} behind {b}", "climb onto {a}",
    "wriggle under {a}", "carve a star on {a} with {b}", "lash {a} to {b}", "jam {a} with {b}", "drape {a} over {b}",
    "splash {a} on {b}", "set {a} on fire", "slice {a} with {b}", "make a tool out of {a} and {b}", "lob {a} at {b}",
    "rattle {a} as a distraction", "disguise myself with {a}", "pretend to trip over {a}", "juggle {a}",
    "run my fingers over {a}", "take {a} apart", "stand {a} upright", "hook {a} with {b}", "tuck {a} behind {b}",
    "dig under {a}", "fold {a} into a hat", "polish {a}", "hoist {a}", "pummel {a}", "get down", "yes", "yes",
)  # fmt: skip
_ALWAYS = ("a pebble", "some dirt", "my sleeve", "my head", "the floor", "a bazooka", "myself")


def attempts(view: View, dice: random.Random) -> Iterator[str]:
    """Endless tries, sensible or not, on whatever is in view."""
    nouns = [*(each.the for each in view.entities), *(each.the for each in view.inventory), *_ALWAYS]
    while True:
        yield dice.choice(_FORMS).format(a=dice.choice(nouns), b=dice.choice(nouns))


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg bench referee", description=__doc__)
    parser.add_argument("worlds", nargs="*", metavar="WORLD")
    for name in parser.parse_args(args).worlds or bundled_ids():
        world, dice, times = load_world(name), random.Random(1), list[float]()
        parsing.prepare(world.phrases)
        loop = TurnLoop(world)
        for walkthrough in list(world.definition.walkthroughs.values())[:1]:
            states = {
                step.resolution.state.here: step.resolution.state for step in walkthroughs.replay(world, walkthrough)
            }
            for state in states.values():
                for _, line in zip(range(30), attempts(serializer.view(state), dice), strict=False):
                    start = time.thread_time()
                    actions = loop.play(state, line, Context()).resolution.actions
                    if line != "yes" and not any(action.talk for action in actions):
                        times.append((time.thread_time() - start) * 1000)
        if len(times) > 1:
            print(
                f"{world.id}: {len(times)} attempts, read {'with the encoder' if encoder.current() else 'by words'}: "
                f"median {median(times):.1f} ms of CPU, 95th percentile {quantiles(times, n=20)[-1]:.1f}, "
                f"worst {max(times):.1f}"
            )
    return 0
