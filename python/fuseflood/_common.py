"""What the environments share."""

from collections.abc import Sequence
from os import PathLike
from typing import Any, TypeAlias

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from ._native import Batch

Planes: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]
Info: TypeAlias = dict[str, Any]
File: TypeAlias = str | PathLike[str]

AGENT = "agent"


def plane_space(batch: Batch) -> Box[np.float32]:
    return Box(0.0, 1.0, batch.planes, np.float32)


def next_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**63))


def names(players: Sequence[str]) -> list[str]:
    """Takes them as the command line does, too: "random,easy"."""
    return [name.strip() for name in players.split(",")] if isinstance(players, str) else list(players)


def against_bots(
    count: int, opponents: Sequence[str], arena: File, teams: Sequence[int] | None, ticks: int, view: int | None
) -> Batch:
    """Rounds with one agent, in the first seat."""
    if AGENT in names(opponents):
        raise ValueError("an opponent is a level of bot: for several agents, use BomberParallelEnv")
    return Batch.bomber(count, arena, [AGENT, *names(opponents)], teams, ticks, view)


def as_actions(actions: object, agents: int) -> NDArray[np.int64]:
    """By episode and agent. A fraction is refused rather than rounded."""
    return np.asarray(actions).astype(np.int64, casting="same_kind", copy=False).reshape(-1, agents)
