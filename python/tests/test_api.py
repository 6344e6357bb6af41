"""The libraries' own tests of an environment."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

import fuseflood

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("Bomber-v0", {}),
        ("Bomber-v0", {"opponents": ["easy", "master"], "arena": "random", "view": 4, "ticks": 1}),
        ("TenDrops-v0", {}),
    ],
)
def test_gymnasium_accepts(name, settings):
    check_env(gymnasium.make(f"fuseflood/{name}", **settings).unwrapped)


@pytest.mark.parametrize("settings", [{}, {"players": "agent,random,agent,agent", "teams": [0, 1, 0, 1], "view": 3}])
def test_pettingzoo_accepts(settings):
    parallel_api_test(fuseflood.BomberParallelEnv(**settings), num_cycles=300)
    parallel_seed_test(lambda: fuseflood.BomberParallelEnv(**settings), num_cycles=100)


@pytest.mark.parametrize("name", ["fuseflood/Bomber-v0", "fuseflood/TenDrops-v0"])
def test_a_batch_plays_as_gymnasiums_own_does_and_starts_again(name):
    ours, theirs = (gymnasium.make_vec(name, 3, vectorization_mode=mode) for mode in ("vector_entry_point", "sync"))
    np.testing.assert_array_equal(ours.reset(seed=5)[0], theirs.reset(seed=5)[0])
    ours.action_space.seed(0)
    is_first, ends = np.ones(3, bool), np.zeros(3, int)
    while ends.min() < 2:
        actions = ours.action_space.sample()
        got, expected = ours.step(actions), theirs.step(actions)
        assert got[0] in ours.observation_space
        for mine, other in zip(
            [*got[:4], got[4]["action_mask"]], [*expected[:4], expected[4]["action_mask"]], strict=True
        ):
            np.testing.assert_array_equal(mine[is_first], other[is_first])
        is_first &= ~got[2]
        ends += got[2]
