"""Seeded random attempts: what must hold whatever is tried."""

import random

import pytest

from tests.referee.barn import BARN
from tests.scene import Scene
from tui_rpg.bench.referee import attempts
from tui_rpg.perception import serializer
from tui_rpg.session.session import Session

SECRETS = {
    "a hidden thing": ("npcs:", "  dagger: {name: bazooka, location: barn, hidden: {difficulty: 99}}\nnpcs:"),
    "what a key is for": ("npcs:", "  safe: {name: safe, kind: container, location: loft, key: letter}\nnpcs:"),
    "what a locked room holds": ("npcs:", "  axe: {name: axe, location: loft, yields: force}\nnpcs:"),
    "a hidden watcher": ("\nowners:", "\n  spy: {name: spy, location: barn, hidden: {difficulty: 99}}\nowners:"),
}  # fmt: skip


def next_line(scene, dice):
    return next(attempts(serializer.view(scene.session._game.state), dice))


def ends(things, id):
    """Where it is in the end. A thing inside itself would never get there."""
    for _ in things:
        if (id := things[id]["location"]) not in things:
            return id
    raise AssertionError(f"{id} is inside itself")


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_lost_unwarned_and_undo_and_resume_are_exact(play, tmp_path, seed):
    scene, dice = play(BARN, seed=seed), random.Random(seed)
    digests = {0: scene.truth["digest"]}
    for _ in range(120):
        before, warned = scene.truth["things"], "for good" in scene.shown
        line = "yes" if warned and dice.random() < 0.3 else next_line(scene, dice)
        scene(line)
        things = scene.truth["things"]
        assert not scene.of_type("error"), line
        lost = {id for id in things if ends(things, id) is None and ends(before, id) is not None}
        assert len(lost) <= (warned and line == "yes") and "deed" not in lost, line
        state = scene.session._game.state
        held = [id for holder in (*state.world.entities, "player") for id in state.contents(holder)]
        assert len(held) == len(set(held)), line
        assert things["hatch"]["locked"], line
        assert digests.setdefault(scene.turn, scene.truth["digest"]) == scene.truth["digest"], line
    assert scene.turn > 30
    look = scene("look")
    scene("undo")
    scene.session.close()
    resumed = Scene(Session.resume(tmp_path / "game0.db"))
    try:
        assert resumed("look") == look
        while resumed.turn:
            resumed("undo")
            assert resumed.truth["digest"] == digests[resumed.turn]
    finally:
        resumed.session.close()


@pytest.mark.parametrize("secret", SECRETS)
def test_no_ruling_depends_on_a_secret(play, secret):
    plain, twin, dice = play(BARN), play(BARN.replace(*SECRETS[secret], 1)), random.Random(secret)
    assert plain.session._game.state.world.bodies.keys() < twin.session._game.state.world.bodies.keys()
    fixed = ["burn the letter", "no", "hit the bench with the bazooka", "distract the spy", "rub dirt on my face"]
    for step in range(70):
        line = fixed[step] if step < len(fixed) else next_line(plain, dice)
        assert (plain(line), plain.outcome) == (twin(line), twin.outcome), line
