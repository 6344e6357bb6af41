"""Seats the agent that train.py saved. It needs only NumPy, so it starts at once.

fuseflood bomber play --players "human,exec:python3 play.py"
"""

import numpy as np
from numpy.typing import NDArray

import fuseflood

first, first_bias, second, second_bias, last, last_bias = np.load("agent.npz").values()


def policy(planes: NDArray[np.float32], mask: NDArray[np.int8]) -> int:
    hidden = np.tanh(second @ np.tanh(first @ planes.ravel() + first_bias) + second_bias)
    return int(np.where(mask, last @ hidden + last_bias, -np.inf).argmax())


fuseflood.take_seat(policy, view=3)
