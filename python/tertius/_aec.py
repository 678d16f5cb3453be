"""One game behind PettingZoo's AEC interface."""

from __future__ import annotations

import random
from collections.abc import Iterator
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._actions import ACTIONS, OBSERVATION_SHAPE, action_mask, action_to_move, observation
from ._batch import starting_boards
from ._squares import COLOR_NAMES
from .errors import IllegalActionError, InvalidFenError

# PettingZoo's wrappers and tests ask for its base class. Everything else works without it.
if TYPE_CHECKING or not find_spec("pettingzoo"):
    _Base = object
else:
    _Base = import_module("pettingzoo").AECEnv

Observation = dict[str, NDArray[Any]]


def _spaces() -> Any:
    if not find_spec("gymnasium"):
        raise ImportError("the spaces need Gymnasium, which the extra tertius[pettingzoo] brings")
    return import_module("gymnasium.spaces")


class AECEnvironment(_Base):
    """The agents are white, red and black. Each gets its points as a reward when the game ends."""

    metadata: dict[str, Any] = {"name": "tertius_v0", "render_modes": ["ansi", "human", "svg"],
                                "is_parallelizable": False, "render_fps": 2}

    def __init__(self, variant: str, chess960: bool, fen: str | None,
                 render_mode: str | None) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"there is no render_mode {render_mode!r}")
        self.render_mode = render_mode
        self.possible_agents = list(COLOR_NAMES)
        self._starts = starting_boards(fen, variant, chess960)
        if self._starts[0].is_game_over():
            raise InvalidFenError("the game is over in this position")
        self._random = random.Random()
        self.reset()

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random.seed(int(seed))
        self.board = self._random.choice(self._starts).copy()
        self._plies = 0
        self.agents = [agent for color, agent in enumerate(COLOR_NAMES)
                       if not self.board.is_out(color)]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = COLOR_NAMES[self.board.turn]

    def _has_finished(self, agent: str) -> bool:
        return agent not in self.agents or self.terminations[agent] or self.truncations[agent]

    def observe(self, agent: str) -> Observation:
        """From that agent's side. The mask is empty unless it is to move."""
        color = COLOR_NAMES.index(agent)
        can_move = color == self.board.turn and not self._has_finished(agent)
        return {"observation": observation(self.board, color),
                "action_mask": (action_mask(self.board) & can_move).astype(np.int8)}

    def step(self, action: SupportsIndex | None) -> None:
        """An agent that has finished steps once more, with None, and leaves."""
        if not self.agents:
            raise IllegalActionError("the game is over: call reset()")
        if self._has_finished(self.agent_selection):
            if action is not None:
                raise IllegalActionError(f"{self.agent_selection} has finished: step with None")
            self._remove(self.agent_selection)
        elif action is None:
            raise IllegalActionError(f"{self.agent_selection} has to move")
        else:
            self.board.push(action_to_move(self.board, action))
            self._plies += 1
            self._judge()
            if self.render_mode == "human":
                self.render()
        self.agent_selection = next(filter(self._has_finished, self.agents),
                                    COLOR_NAMES[self.board.turn])

    def _remove(self, agent: str) -> None:
        self.agents.remove(agent)
        del self._cumulative_rewards[agent], self.infos[agent]
        del self.terminations[agent], self.truncations[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)

    def _judge(self) -> None:
        outcome = self.board.outcome()
        for agent in self.agents:
            color = COLOR_NAMES.index(agent)
            self.terminations[agent] = bool(outcome) or self.board.is_out(color)
            self.truncations[agent] = not outcome and self._plies == _core.MAX_PLIES
            if outcome:
                self.rewards[agent] = self._cumulative_rewards[agent] = float(outcome.points[color])
                self.infos[agent] = {"ending": outcome.ending}

    def last(self, observe: bool = True
             ) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        agent = self.agent_selection
        return (self.observe(agent) if observe else None, self._cumulative_rewards[agent],
                self.terminations[agent], self.truncations[agent], self.infos[agent])

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        for _ in range(max_iter):
            if not self.agents:
                return
            yield self.agent_selection

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> AECEnvironment:
        return self

    @cached_property
    def observation_spaces(self) -> dict[str, Any]:
        spaces = _spaces()
        return {agent: spaces.Dict({
            "observation": spaces.Box(0, 255, OBSERVATION_SHAPE, np.uint8),
            "action_mask": spaces.Box(0, 1, (len(ACTIONS),), np.int8)}) for agent in COLOR_NAMES}

    @cached_property
    def action_spaces(self) -> dict[str, Any]:
        return {agent: _spaces().Discrete(len(ACTIONS)) for agent in COLOR_NAMES}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.board, end="\n\n")
        if self.render_mode == "svg":
            return self.board._repr_svg_()
        return str(self.board) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
