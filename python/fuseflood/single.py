"""The Gymnasium environments."""

import json
from collections.abc import Sequence

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from ._common import File, Info, Mask, Planes, against_bots, as_actions, next_seed, plane_space
from ._native import Batch, Snapshot


class SingleEnv(gymnasium.Env[Planes, np.int64]):
    """One episode at a time, with one agent."""

    _mask: Mask

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self.observation_space = plane_space(batch)
        self.action_space = Discrete(batch.actions)
        self._observe()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        super().reset(seed=seed)
        self._batch.restart(0, next_seed(self.np_random))
        return self._observe()

    def step(self, action: np.int64 | int) -> tuple[Planes, float, bool, bool, Info]:
        (planes, masks), (rewards, done) = self._batch.step(as_actions(action, 1), False)
        self._mask = masks[0, 0]
        return planes[0, 0], rewards.item(), done.item(), False, {"action_mask": self._mask}

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, where sb3-contrib looks for it."""
        return self._mask.astype(np.bool_)

    def describe(self) -> Info:
        """The game as plain values."""
        state: Info = json.loads(self._batch.state(0, 0))
        return state

    def snapshot(self) -> Snapshot:
        return self._batch.save(0)

    def restore(self, snapshot: Snapshot) -> tuple[Planes, Info]:
        self._batch.restore(0, snapshot)
        return self._observe()

    def save_replay(self, path: File) -> None:
        """The episode so far, for `fuseflood replay`."""
        self._batch.save_replay(0, path)

    def _observe(self) -> tuple[Planes, Info]:
        planes, masks = self._batch.observe()
        self._mask = masks[0, 0]
        return planes[0, 0], {"action_mask": self._mask}


class BomberEnv(SingleEnv):
    """A round of Bomber against the game's own bots."""

    def __init__(
        self,
        opponents: Sequence[str] = ("random",),
        arena: File = "classic",
        teams: Sequence[int] | None = None,
        ticks: int = 6,
        view: int | None = None,
    ) -> None:
        super().__init__(against_bots(1, opponents, arena, teams, ticks, view))


class TenDropsEnv(SingleEnv):
    """A run of Classic."""

    def __init__(self) -> None:
        super().__init__(Batch.drops(1))
