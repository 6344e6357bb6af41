#!/usr/bin/env python3
"""A small Bomber bot: it hides from flames, and bombs whatever it stands next to.

    fuseflood bomber match --players "exec:python3 examples/bot.py,easy"

docs/programs.md describes the lines that it reads and writes.
"""

import json
import sys
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

Cell = tuple[int, int]
STEPS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}
UNITS_PER_CELL = 240


def neighbours(cell: Cell) -> Iterator[tuple[str, Cell]]:
    for name, (rows, columns) in STEPS.items():
        yield name, (cell[0] + rows, cell[1] + columns)


def path(start: Cell, ground: set[Cell], is_goal: Callable[[Cell], bool]) -> list[str] | None:
    """The steps to the nearest goal, by breadth-first search."""
    queue: deque[tuple[Cell, list[str]]] = deque([(start, [])])
    seen = {start}
    while queue:
        cell, steps = queue.popleft()
        if is_goal(cell):
            return steps
        for name, after in neighbours(cell):
            if after in ground and after not in seen:
                seen.add(after)
                queue.append((after, [*steps, name]))
    return None


def steer(me: dict[str, Any], step: str | None) -> str | None:
    """Lines up with the middle of the cell before a turn or a wait, to clear corners and flames."""
    for name, way in STEPS.items():
        is_sideways = step is None or abs(way[0]) != abs(STEPS[step][0])
        short_by = sum((cell * UNITS_PER_CELL - at) * sign for cell, at, sign in zip(me["at"], me["position"], way))
        if is_sideways and short_by > 40:
            return name
    return step


def decide(state: dict[str, Any]) -> dict[str, Any]:
    me = next(player for player in state["players"] if player["seat"] == state["you"])
    here: Cell = tuple(me["at"])
    tiles = {(row, column): tile for row, line in enumerate(state["map"]) for column, tile in enumerate(line)}
    burning = {tuple(burn["at"]) for burn in state["burns"]}
    # The forecast cannot know when a remote bomb goes off, so keep out of line with one.
    remote = [bomb["at"] for bomb in state["bombs"] if bomb["due"] is None]
    burning |= {cell for cell in tiles if any(cell[0] == row or cell[1] == column for row, column in remote)}
    blocked = {tuple(cell) for cell in state["flames"]} | {tuple(bomb["at"]) for bomb in state["bombs"]}
    blocked |= {tuple(item["at"]) for item in state["items"] if item["kind"] == "skull"}
    ground = {cell for cell, tile in tiles.items() if tile not in "#+O" and cell not in blocked}
    targets = {cell for cell, tile in tiles.items() if tile == "+"}
    targets |= {tuple(player["at"]) for player in state["players"] if player["team"] != me["team"]}

    def is_worth_a_bomb(cell: Cell) -> bool:
        cover = path(cell, ground - burning, lambda other: other[0] != cell[0] and other[1] != cell[1])
        return any(after in targets for _, after in neighbours(cell)) and cover is not None and len(cover) < 7

    if here in burning:
        steps = path(here, ground, lambda cell: cell not in burning)
    elif any(bomb["owner"] == me["seat"] for bomb in state["bombs"]):
        steps = None
    else:
        steps = path(here, ground - burning, is_worth_a_bomb)
        if steps == []:
            return {"bomb": True}
    return {"walk": steer(me, steps[0] if steps else None), "second": here not in burning}


for line in sys.stdin:
    print(json.dumps(decide(json.loads(line))), flush=True)
