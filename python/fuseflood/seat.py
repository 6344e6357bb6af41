"""Makes a trained agent into an `exec:` program."""

import json
import sys
from collections.abc import Callable

from ._common import Info, Mask, Planes
from ._native import ACTIONS, observe


def take_seat(policy: Callable[[Planes, Mask], int], ticks: int = 6, view: int | None = None) -> None:
    """Plays on standard input and output until the match ends. `ticks` and `view` must be those of the training."""
    for line in sys.stdin:
        action = ACTIONS[policy(*observe(line, view))]
        reply: Info = {"wants": {"every": ticks, "whole_match": True}}
        if action in ("bomb", "second"):
            reply[action] = True
        elif action != "stay":
            reply["walk"] = action
        print(json.dumps(reply), flush=True)
