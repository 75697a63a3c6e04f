"""Whatever is played, undone, branched or resumed, the stored events rebuild the live state."""

from contextlib import closing
from random import Random

import pytest

from tests.adventures.blunders import random_line
from tests.scene import FakeModel
from tui_rpg.session.session import Session
from tui_rpg.world.loader import bundled_ids, load_world


def meddler(request):
    return request.choices[request.seed % len(request.choices)] if request.choices else "I will remember that."


def opened(session):
    session.use_model(FakeModel(meddler), patient=True)
    session.open()
    session.wait()
    return session


def digest(session):
    return session._game.state.digest()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("id", bundled_ids())
def test_replayed_state_equals_live_state(id, seed, tmp_path):
    dice, path = Random(seed), tmp_path / "game.db"
    session = opened(Session.start(load_world(id), path, seed))
    digests = {session.head.id: digest(session)}
    for step in range(250):
        luck, known = dice.random(), set(digests)
        if luck < 0.01:
            session.close()
            session = opened(Session.resume(path))
        elif luck < 0.05:
            session.travel(dice.choice(sorted(digests)))
        else:
            session.submit(dice.choice(["undo", "undo", "redo"]) if luck < 0.2 else random_line(session.view(), dice))
            session.wait()
        if session.head.id in known:
            assert digest(session) == digests[session.head.id]
        digests[session.head.id] = digest(session)
        if step % 25 == 0:
            game = session._game
            assert game.save.replay(game.world).digest() == digest(session)
    assert len(digests) > 80 and any(call.tool_calls for call in session.calls(1000))
    typed = [entry.node.line for entry in session.transcript()]
    session.close()
    with closing(Session.resume(path)) as resumed:
        assert digest(resumed) == digests[resumed.head.id]
        assert [entry.node.line for entry in resumed.transcript()] == typed
