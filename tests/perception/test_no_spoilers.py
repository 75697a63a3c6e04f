"""The promise: until the rules disclose a secret, nothing that leaves the engine depends on it."""

import json
import random
from dataclasses import replace

import pytest

from tests.perception import twins
from tests.scene import FakeModel, Scene
from tests.storyteller.scenes import EVERY_JOB
from tui_rpg.frontends import export
from tui_rpg.perception import dossier, names, recall, scope, serializer
from tui_rpg.session.session import Session
from tui_rpg.world import tables as t
from tui_rpg.world.loader import world_from_data

LINES = 45
SEEDS = range(3)
QUERIES = ("location", "inventory", "journal", "people", "status", "map")


def answer(request):
    harmless = [choice for choice in request.choices if "gift" not in choice]
    return harmless[request.seed % len(harmless)] if harmless else "The rain goes on."


def everything_shown(scene):
    session = scene.session
    prompts, scene.model.requests = scene.model.requests, []
    return {
        "reply": json.dumps({key: value for key, value in scene.reply.items() if key != "debug"}),
        "prompts": prompts,
        "queries": [json.dumps(scene.query(query)) for query in QUERIES],
        "journal by person": session.journal_groups("person"),
        "entities": [json.dumps(scene.query("entity", id=id.lower())) for id in (*twins.SECRET_WORDS, "chest", "lou")],
        "completions": [session.complete(text) for text in ("take d", "x s", "talk to ", "ask Lou about ", "go to v")],
        "suggestions": session.suggestions(),
        "view": session.view(),
    }


def compare(kind, seed, folder, small=False):
    """Plays both twins. Returns how many lines and prompts were compared, and raises on the first difference."""
    dice = random.Random(f"{kind.__name__}/{seed}")
    pair = twins.twins(dice, kind)
    plain, secret = (
        Scene(
            Session.start(world_from_data(data), folder / f"{name}{seed}.db", seed), FakeModel(answer, small), EVERY_JOB
        )
        for name, data in (("plain", pair.plain), ("secret", pair.secret))
    )
    line, lines, prompts = "(the first screen)", 0, 0
    try:
        while lines < LINES and not pair.disclosed(secret.reply):
            one, other = everything_shown(plain), everything_shown(secret)
            for channel in one:
                assert one[channel] == other[channel], f"{channel} at {line!r} depends on the secret"
            stories = [each.session.transcript() for each in (plain, secret)]
            assert export.markdown("Twin", stories[0]) == export.markdown("Twin", stories[1])
            lines, prompts = lines + 1, prompts + len(one["prompts"])
            line = pair.opening[lines - 1] if lines <= len(pair.opening) else twins.random_line(dice, pair.plain)
            plain(line), secret(line)
    finally:
        plain.session.close()
        secret.session.close()
    return lines, prompts


@pytest.mark.parametrize("kind", twins.SECRETS)
def test_nothing_depends_on_a_secret(kind, tmp_path):
    # An opening goes straight to the secret, so it needs no luck.
    counts = [compare(kind, seed, tmp_path, small=seed == 1) for seed in SEEDS[: 1 if kind in twins.OPENINGS else None]]
    assert sum(lines for lines, _ in counts) >= 20
    assert sum(prompts for _, prompts in counts) >= 5


@pytest.mark.parametrize("kind", [twins.hidden_person, twins.an_untold_fact, twins.a_fact_that_they_would_tell])
def test_nor_does_how_the_encoder_reads_a_line(kind, tmp_path, reader):
    assert sum(compare(kind, seed, tmp_path)[0] for seed in (3, 4)) >= 20


def _true_locks(monkeypatch):
    honest = serializer._Scene.entity

    def entity(scene, id):
        view = honest(scene, id)
        return replace(view, locked=scene.state.get(t.LOCKED, id)) if id in scene.world.things else view

    monkeypatch.setattr(serializer._Scene, "entity", entity)


def _unmasked(honest):
    return lambda state: [each._replace(masked=False) for each in honest(state)]


def _every_lie(state, npc, about, claims, entries):
    return [dossier.Clash(entries[id], (), False) for id in claims if state.world.facts[id].disproved_by]


BREAKAGES = [
    (twins.hidden_person, lambda patch: patch.setattr(scope, "concealment", lambda state, id: None)),
    (twins.shut_away, lambda patch: patch.setattr(scope, "shows_contents", lambda state, id: True)),
    (twins.in_a_pocket, lambda patch: patch.setattr(scope, "on_show", lambda state, id, holder: True)),
    (twins.in_the_dark, lambda patch: patch.setattr(scope, "_sensed_in_the_dark", lambda state, id: True)),
    (twins.an_untold_fact, lambda patch: patch.setattr(serializer, "believes", lambda state, id: True)),
    (twins.a_disguise, lambda patch: patch.setattr(names, "handle", lambda state, id: id)),
    (twins.a_lock, _true_locks),
    (twins.who_is_talking, lambda patch: patch.setattr(dossier, "acquaintances", _unmasked(dossier.acquaintances))),
    (twins.half_a_clash, lambda patch: patch.setattr(dossier, "_clashes", _every_lie)),
    (twins.an_unseen_death, lambda patch: patch.setattr(recall, "known_dead", lambda state, id: state.get(t.DEAD, id))),
]


@pytest.mark.parametrize(("kind", "sabotage"), BREAKAGES, ids=[kind.__name__ for kind, _ in BREAKAGES])
def test_a_broken_filter_is_caught(kind, sabotage, tmp_path, monkeypatch):
    sabotage(monkeypatch)
    with pytest.raises(AssertionError, match="depends on the secret"):
        for seed in range(10):
            compare(kind, seed, tmp_path)
