"""Gymnasium and PettingZoo environments for Fuse & Flood. See docs/python.md."""

import gymnasium

from ._native import ACTIONS, PLANES, Snapshot, observe
from .parallel import BomberParallelEnv
from .seat import take_seat
from .single import BomberEnv, TenDropsEnv
from .vector import BomberVectorEnv, TenDropsVectorEnv

__all__ = [
    "ACTIONS",
    "PLANES",
    "BomberEnv",
    "BomberParallelEnv",
    "BomberVectorEnv",
    "Snapshot",
    "TenDropsEnv",
    "TenDropsVectorEnv",
    "observe",
    "take_seat",
]

gymnasium.register("fuseflood/Bomber-v0", "fuseflood:BomberEnv", vector_entry_point="fuseflood:BomberVectorEnv")
gymnasium.register("fuseflood/TenDrops-v0", "fuseflood:TenDropsEnv", vector_entry_point="fuseflood:TenDropsVectorEnv")
