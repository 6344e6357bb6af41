"""Trains an agent with Stable-Baselines3, tries it against `random`, and saves it as agent.npz for play.py."""

import time
from typing import SupportsFloat

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import fuseflood

STEPS = 400_000
VIEW = 3
ROUNDS = 200
BRICK, DANGER, YOU = (fuseflood.PLANES.index(name) for name in ("brick", "danger", "you"))
BOMB = fuseflood.ACTIONS.index("bomb")
Planes = NDArray[np.float32]


class Coached(gymnasium.Wrapper[Planes, np.int64, Planes, np.int64]):
    """Adds small rewards for digging and for keeping out of blasts. Larger ones make it dig, but also die."""

    def step(self, action: np.int64) -> tuple[Planes, SupportsFloat, bool, bool, dict[str, object]]:
        planes, reward, terminated, truncated, info = self.env.step(action)
        bricks = (planes[BRICK] * planes[DANGER] > 0).sum() if action == BOMB else 0
        danger = (planes[YOU] * planes[DANGER]).sum()
        return planes, float(reward) + 0.15 * float(bricks) - 0.03 * float(danger), terminated, truncated, info


def wins(model: MaskablePPO) -> int:
    env, won = fuseflood.BomberEnv(["random"], view=VIEW), 0
    for seed in range(ROUNDS):
        (planes, _), reward, is_over = env.reset(seed=1_000_000 + seed), 0.0, False
        while not is_over:
            action, _ = model.predict(planes, action_masks=env.action_masks(), deterministic=True)
            planes, reward, is_over, _, _ = env.step(int(action))
        won += reward > 0
    return won


started = time.monotonic()
torch.set_num_threads(1)
# `random` soon blows itself up, which would leave no time to learn in.
envs = make_vec_env(lambda: Coached(fuseflood.BomberEnv(["idle"], view=VIEW)), n_envs=32, seed=0)
model = MaskablePPO(
    "MlpPolicy", envs, n_steps=64, batch_size=512, n_epochs=4, learning_rate=1e-3, gamma=0.97, ent_coef=0.01, seed=0
)
model.learn(STEPS)
layers = [*model.policy.mlp_extractor.policy_net.parameters(), *model.policy.action_net.parameters()]
np.savez("agent.npz", *(layer.detach().numpy() for layer in layers))
print(f"After {time.monotonic() - started:.0f} s of training it wins {wins(model)} of {ROUNDS} rounds against random.")
