"""`tui-rpg bench story`: over the bundled walkthroughs, how often minds react and how much text is reached."""

import argparse
from collections import Counter
from itertools import pairwise

from tui_rpg.authoring import coverage
from tui_rpg.perception import scope
from tui_rpg.rules.turn import Trigger
from tui_rpg.session import walkthroughs
from tui_rpg.session.model_queue import MAX_REACTIONS
from tui_rpg.world import tables as t
from tui_rpg.world.loader import bundled_ids, load_world
from tui_rpg.world.world import World


def run(args: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tui-rpg bench story", description=__doc__)
    parser.add_argument("worlds", nargs="*", metavar="WORLD")
    for name in parser.parse_args(args).worlds or bundled_ids():
        world = load_world(name)
        count, text = _reactions(world), coverage.measure(world)
        print(
            f"{world.id}: {len(world.definition.walkthroughs)} walkthroughs, {count['turns']} turns\n"
            f"  {count['reactions']} reactions for the model, against {count['noticed']} with one for each mind that "
            f"an action is relevant to: {count['reactions'] / max(1, count['noticed']):.0%}\n"
            f"  with no model, a triggered mind speaks on {count['seen']} of {count['among people']} turns among "
            f"people: every {count['among people'] / max(1, count['seen']):.1f}\n"
            f"  the transcripts reach {text.reached} of {text.total} authored passages: {text.share:.0%}"
        )
    return 0


def _reactions(world: World) -> Counter[str]:
    count: Counter[str] = Counter()
    for walkthrough in world.definition.walkthroughs.values():
        for before, step in pairwise(walkthroughs.replay(world, walkthrough)):
            old, turn = before.resolution.state, step.resolution
            # Every entry that a buffer gained this turn is either still in it, or was handed over.
            minds = {event.key for event in turn.events if event.table == t.BUFFERS.name}
            minds |= {trigger.mind for trigger in turn.triggers}
            buffers: list[Trigger | t.Buffer] = [*turn.triggers, *(turn.state.get(t.BUFFERS, mind) for mind in minds)]
            count["noticed"] += sum(map(_size, buffers)) - sum(_size(old.get(t.BUFFERS, mind)) for mind in minds)
            count["reactions"] += min(MAX_REACTIONS, len(turn.pending))
            count["turns"] += bool(turn.events)
            if turn.events and scope.company(turn.state):
                count["among people"] += 1
                count["seen"] += any(each.cue.line for each in turn.pending)
    return count


def _size(batch: Trigger | t.Buffer) -> int:
    return len(batch.acts) + sum(times for _, times in batch.folded)
