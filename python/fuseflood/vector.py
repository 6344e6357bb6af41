"""Gymnasium's vector environments, stepped on all cores without the GIL."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._common import File, Info, Mask, Planes, against_bots, as_actions, next_seed, plane_space
from ._native import Batch, Snapshot


class BatchEnv(VectorEnv[Planes, NDArray[np.int64], NDArray[Any]]):
    """An episode that has ended starts again at the next step, which ignores its action."""

    def __init__(self, batch: Batch, num_envs: int) -> None:
        self._batch = batch
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = num_envs
        self.single_observation_space = plane_space(batch)
        self.single_action_space = Discrete(batch.actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        """Episode `i` is the one that a single environment plays for `seed + i`."""
        super().reset(seed=seed)
        for index in range(self.num_envs):
            self._batch.restart(index, next_seed(self.np_random if seed is None else np_random(seed + index)[0]))
        return self._observe()

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[Planes, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], Info]:
        (planes, masks), (rewards, done) = self._batch.step(as_actions(actions, 1), True)
        return planes[:, 0], rewards[:, 0], done[:, 0], np.zeros(self.num_envs, np.bool_), self._info(masks)

    def snapshot(self, index: int) -> Snapshot:
        return self._batch.save(index)

    def restore(self, index: int, snapshot: Snapshot) -> tuple[Planes, Info]:
        self._batch.restore(index, snapshot)
        return self._observe()

    def save_replay(self, index: int, path: File) -> None:
        self._batch.save_replay(index, path)

    def _observe(self) -> tuple[Planes, Info]:
        planes, masks = self._batch.observe()
        return planes[:, 0], self._info(masks)

    def _info(self, masks: Mask) -> Info:
        return {"action_mask": masks[:, 0], "_action_mask": np.ones(self.num_envs, np.bool_)}


class BomberVectorEnv(BatchEnv):
    """Many of `BomberEnv`."""

    def __init__(
        self,
        num_envs: int,
        opponents: Sequence[str] = ("random",),
        arena: File = "classic",
        teams: Sequence[int] | None = None,
        ticks: int = 6,
        view: int | None = None,
    ) -> None:
        super().__init__(against_bots(num_envs, opponents, arena, teams, ticks, view), num_envs)


class TenDropsVectorEnv(BatchEnv):
    """Many of `TenDropsEnv`."""

    def __init__(self, num_envs: int) -> None:
        super().__init__(Batch.drops(num_envs), num_envs)
