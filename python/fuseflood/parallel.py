"""The PettingZoo environment."""

import json
from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np
from gymnasium.spaces import Box, Discrete
from pettingzoo import ParallelEnv

from ._common import AGENT, File, Info, Mask, Planes, as_actions, names, next_seed, plane_space
from ._native import Batch, Snapshot

Observations: TypeAlias = dict[str, Planes]
Infos: TypeAlias = dict[str, Info]


class BomberParallelEnv(ParallelEnv[str, Planes, np.int64]):
    """A round of Bomber for several agents, named `player_0` and so on by their seats, and any bots."""

    def __init__(
        self,
        players: Sequence[str] = (AGENT,) * 4,
        arena: File = "classic",
        teams: Sequence[int] | None = None,
        ticks: int = 6,
        view: int | None = None,
    ) -> None:
        self._batch = Batch.bomber(1, arena, names(players), teams, ticks, view)
        self._seeds = np.random.default_rng()
        self.metadata = {"name": "fuseflood_bomber_v0", "render_modes": []}
        self.render_mode = None
        self.possible_agents = [f"player_{seat}" for seat, name in enumerate(names(players)) if name == AGENT]
        self.agents = []
        self._observation_spaces = {agent: plane_space(self._batch) for agent in self.possible_agents}
        self._action_spaces = {agent: Discrete(self._batch.actions) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> Box[np.float32]:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> Discrete[np.int64]:
        return self._action_spaces[agent]

    def reset(self, seed: int | None = None, options: Info | None = None) -> tuple[Observations, Infos]:
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        self._batch.restart(0, next_seed(self._seeds))
        self.agents = list(self.possible_agents)
        return self._by_agent(*self._batch.observe())

    def step(
        self, actions: Mapping[str, np.int64 | int]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """An agent with no action stays."""
        if strangers := actions.keys() - set(self.possible_agents):
            raise ValueError(f"there is no agent {strangers.pop()!r}: they are {', '.join(self.possible_agents)}")
        chosen = [actions.get(agent, 0) for agent in self.possible_agents]
        observation, (rewards, done) = self._batch.step(as_actions(chosen, len(chosen)), False)
        observations, infos = self._by_agent(*observation)
        places = self._places()
        ended = {agent: done.item(place) for agent, place in places}
        self.agents = [agent for agent in self.agents if not ended[agent]]
        earned = {agent: rewards.item(place) for agent, place in places}
        return observations, earned, ended, dict.fromkeys(ended, False), infos

    def describe(self, agent: str) -> Info:
        """The state as an `exec:` program in this agent's seat would read it."""
        state: Info = json.loads(self._batch.state(0, self.possible_agents.index(agent)))
        return state

    def snapshot(self) -> tuple[Snapshot, tuple[str, ...]]:
        return self._batch.save(0), tuple(self.agents)

    def restore(self, snapshot: tuple[Snapshot, tuple[str, ...]]) -> tuple[Observations, Infos]:
        self._batch.restore(0, snapshot[0])
        self.agents = list(snapshot[1])
        return self._by_agent(*self._batch.observe())

    def save_replay(self, path: File) -> None:
        """The round so far, for `fuseflood replay`."""
        self._batch.save_replay(0, path)

    def _places(self) -> list[tuple[str, int]]:
        return [(agent, self.possible_agents.index(agent)) for agent in self.agents]

    def _by_agent(self, planes: Planes, masks: Mask) -> tuple[Observations, Infos]:
        places = self._places()
        observations = {agent: planes[0, place] for agent, place in places}
        return observations, {agent: {"action_mask": masks[0, place]} for agent, place in places}
