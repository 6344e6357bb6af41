"""Measures steps a second with random actions, observations and resets included, beside Gymnasium's CartPole."""

import time
from typing import Any

import gymnasium
import numpy as np

import fuseflood

STEPS = 200_000


def single(env: gymnasium.Env[Any, Any], actions: int) -> float:
    chosen = np.random.default_rng(0).integers(actions, size=STEPS)
    env.reset(seed=0)
    started = time.perf_counter()
    for action in chosen:
        if env.step(action)[2]:
            env.reset()
    return STEPS / (time.perf_counter() - started)


def batched(env: fuseflood.BomberVectorEnv) -> float:
    chosen = np.random.default_rng(0).integers(len(fuseflood.ACTIONS), size=(STEPS // env.num_envs, env.num_envs))
    env.reset(seed=0)
    started = time.perf_counter()
    for actions in chosen:
        env.step(actions)
    return chosen.size / (time.perf_counter() - started)


three = ["random"] * 3
for name, speed in [
    ("Bomber against three random, one core", single(fuseflood.BomberEnv(three), len(fuseflood.ACTIONS))),
    ("the same, a batch of 64 on all cores", batched(fuseflood.BomberVectorEnv(64, three))),
    ("Ten Drops, one core", single(fuseflood.TenDropsEnv(), 36)),
    ("baseline: CartPole, one core", single(gymnasium.make("CartPole-v1").unwrapped, 2)),
]:
    print(f"{name:40} {speed:9,.0f} steps/s")
