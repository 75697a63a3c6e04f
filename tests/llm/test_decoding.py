"""The parts of the model process that need no model."""

import math
import os
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tui_rpg.llm.text import StopFilter
from tui_rpg.llm.worker.choices import log_odds
from tui_rpg.llm.worker.prefixes import Prefixes
from tui_rpg.llm.worker.runtime import Snapshot
from tui_rpg.llm.worker.sampling import draw, generator

END, TAKE, DROP, LAMP, KEY, OIL, THE = range(7)


def odds(options, beliefs, asked=None):
    def scores_after(forks):
        if asked is not None:
            asked.append(forks)
        return [np.log([beliefs[fork].get(token, 1e-9) for token in range(7)]).astype(np.float32) for fork in forks]

    return pytest.approx(np.exp(log_odds(options, scores_after, [END])).tolist())


def test_the_model_is_asked_only_at_forks():
    asked, options = [], [(TAKE, THE, LAMP), (TAKE, THE, KEY)]
    assert odds(options, {(TAKE, THE): {LAMP: 0.1, KEY: 0.3, OIL: 0.6}}, asked) == [0.25, 0.75]
    assert odds(options[:1], {}, asked) == [1]
    assert asked == [[(TAKE, THE)]]


@pytest.mark.parametrize("ending", [0.8, 0.2])
def test_a_choice_that_begins_another_can_win_or_lose(ending):
    assert odds([(LAMP,), (LAMP, OIL)], {(LAMP,): {END: ending, OIL: 1 - ending}}) == [ending, 1 - ending]


def test_every_choice_is_scored_from_one_question():
    beliefs = {(): {TAKE: 0.6, DROP: 0.4}, (TAKE,): {LAMP: 0.5, KEY: 0.5}, (DROP,): {LAMP: 0.1, KEY: 0.9}}
    asked, options = [], [(TAKE, LAMP), (DROP, LAMP), (TAKE, KEY), (DROP, KEY)]
    assert odds(options, beliefs, asked) == [0.3, 0.04, 0.3, 0.36]
    assert asked == [[(), (TAKE,), (DROP,)]]


def test_sampled_choices_follow_their_probabilities():
    counts = Counter(draw(np.log([0.75, 0.25]), generator(seed).random(2), 1) for seed in range(-500, 500))
    assert math.isclose(counts[0] / 1000, 0.75, abs_tol=0.05)


@given(st.lists(st.text("ab", max_size=4)), st.lists(st.text("ab", min_size=3, max_size=3), max_size=2))
def test_a_stop_is_found_however_the_text_is_split(pieces, stops):
    text, stream = "".join(pieces), StopFilter(stops)
    end = min((text.index(stop) for stop in stops if stop in text), default=len(text))
    assert "".join(map(stream.feed, pieces)) + stream.flush() == text[:end]


def snapshot(token):
    return Snapshot([token], np.full(100, token, np.uint8))


def test_a_prefix_belongs_to_one_model_and_one_text(tmp_path):
    Prefixes(tmp_path, "model").save(snapshot(1))
    assert Prefixes(tmp_path, "model").load([1]).data.tolist() == [1] * 100
    assert Prefixes(tmp_path, "model").load([2]) is None
    assert Prefixes(tmp_path, "other").load([1]) is None


@pytest.mark.parametrize("damage", [lambda data: data[:50], lambda data: data[:-1] + b"!", lambda _: b""])
def test_a_damaged_prefix_is_discarded(tmp_path, damage):
    prefixes = Prefixes(tmp_path, "model")
    prefixes.save(snapshot(1))
    (path,) = tmp_path.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert prefixes.load([1]) is None and not prefixes.has([1])


def test_the_least_recently_used_prefix_makes_room(tmp_path):
    prefixes = Prefixes(tmp_path, "model", limit=250)
    prefixes.save(snapshot(1))
    prefixes.save(snapshot(2))
    for path in tmp_path.iterdir():
        os.utime(path, (0, 0))
    prefixes.load([1])
    prefixes.save(snapshot(3))
    assert [prefixes.has([token]) for token in (1, 2, 3)] == [True, False, True]


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / "file").touch()
    prefixes = Prefixes(tmp_path / "file" / "cache", "model")
    prefixes.save(snapshot(1))
    assert prefixes.load([1]) is None
