"""The parts of the model process that need no model."""

import math
import os
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tui_rpg.llm.text import StopFilter
from tui_rpg.llm.worker.choices import choose
from tui_rpg.llm.worker.prefixes import Prefixes
from tui_rpg.llm.worker.runtime import Snapshot

END, TAKE, DROP, LAMP, KEY, OIL, THE = range(7)


def believing(beliefs, asked=None):
    def scores_after(tokens):
        if asked is not None:
            asked.append(tokens)
        return np.log([beliefs[tuple(tokens)].get(token, 1e-9) for token in range(7)]).astype(np.float32)

    return scores_after


def test_the_model_is_asked_only_at_forks():
    asked, options = [], [[TAKE, THE, LAMP], [TAKE, THE, KEY]]
    scores = believing({(TAKE, THE): {LAMP: 0.1, KEY: 0.3, OIL: 0.6}}, asked)
    assert choose(options, scores, [END], 0, 0) == (1, pytest.approx(0.75))
    assert asked == [[TAKE, THE]]


@pytest.mark.parametrize(("ending", "index"), [(0.8, 0), (0.2, 1)])
def test_a_choice_that_begins_another_can_win_or_lose(ending, index):
    scores = believing({(LAMP,): {END: ending, OIL: 1 - ending}})
    assert choose([[LAMP], [LAMP, OIL]], scores, [END], 0, 0) == (index, pytest.approx(0.8))


def test_the_likeliest_choice_wins_though_its_first_token_does_not():
    scores = believing({(): {TAKE: 0.6, DROP: 0.4}, (TAKE,): {LAMP: 0.5, KEY: 0.5}, (DROP,): {LAMP: 0.1, KEY: 0.9}})
    options = [[TAKE, LAMP], [TAKE, KEY], [DROP, LAMP], [DROP, KEY]]
    assert choose(options, scores, [END], 0, 0) == (3, pytest.approx(0.36))


def test_sampled_choices_follow_their_probabilities():
    scores = believing({(): {TAKE: 0.75, DROP: 0.25}})
    counts = Counter(choose([[TAKE], [DROP]], scores, [END], 1, seed)[0] for seed in range(-500, 500))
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
