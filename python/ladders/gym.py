"""A game with choices as a Gymnasium environment."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

try:
    import gymnasium
except ImportError as error:
    raise ImportError("ladders.gym needs Gymnasium: run `pip install gymnasium`") from error

from . import _native
from ._game import Game
from ._policy import Option, Policy, Position, Situation, situation

__all__ = ["Env"]


class Env(gymnasium.Env[Any, Any]):
    """One piece's game, with a step for each pick and a reward of -1 for each turn.

    An observation numbers one of the `situations`, and 0 is for when there is nothing to pick. An
    action is the index of an option, and any beyond them takes the first. An episode is truncated
    once the goal is out of reach, or after 250,000 rolls.
    """

    def __init__(self, game: Game) -> None:
        if not isinstance(game, Game):
            raise TypeError(f"game: give a Game, not a {type(game).__name__}")
        texts = game._native.situations()
        if not texts:
            raise ValueError('game: it has no choices; add some, such as dice="d3 or d6"')
        self._game = game
        self._right = float(game.rules.get("quiz", 1))
        self._observations = {text: number for number, text in enumerate(texts, 1)}
        self.situations: list[Situation | None] = [None, *map(situation, texts)]
        self._counts = [1 if at is None else len(at[1]) for at in self.situations]
        self.observation_space = gymnasium.spaces.Discrete(len(self.situations))
        self._actions = np.arange(max(self._counts))
        self.action_space = gymnasium.spaces.Discrete(len(self._actions))
        self._match: _native.Match | None = None
        self._observation = self._turns = 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[int, dict[str, Any]]:
        """Plays a new game as far as its first pick."""
        super().reset(seed=seed)
        dice = int(self.np_random.integers(2**63))
        self._match, self._turns = _native.Match(self._game._native, [""], [], dice, "en"), 0
        self._play_on(self._match)
        return self._observation, self._info()

    def step(self, action: int) -> tuple[int, float, bool, bool, dict[str, Any]]:
        """Makes the pick, and plays on to the next."""
        if self._match is None:
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        if not self.action_space.contains(action):
            raise ValueError(f"action: give a whole number from 0 to {self._actions[-1]}")
        if self._observation:
            self._match.pick(int(action) if action < self._counts[self._observation] else 0)
        turns, is_won, is_over = self._play_on(self._match)
        reward, self._turns = float(self._turns - turns), turns
        return self._observation, reward, is_won, is_over and not is_won, self._info()

    def policy(self, actions: Sequence[int]) -> Policy:
        """The policy that takes `actions[observation]`, for `Game.mean` to grade exactly."""
        if len(actions) != len(self.situations):
            raise ValueError(f"actions: give one for each of {len(self.situations)} observations")
        chosen = dict(zip(self.situations, map(int, actions), strict=True))

        def pick(position: Position, options: tuple[Option, ...]) -> int:
            if (position, options) not in chosen:
                raise ValueError(f"policy: it is for another game, which has no {position}")
            action = chosen[position, options]
            return action if action < len(options) else 0

        return pick

    def _play_on(self, match: _native.Match) -> tuple[int, bool, bool]:
        while True:
            turns, asks, is_won, is_over = match.progress()
            text = None if is_over else match.situation()
            if is_over or text:
                self._observation = self._observations[text] if text else 0
                return turns, is_won, is_over
            if asks:
                match.answer(bool(self.np_random.random() < self._right))
            else:
                match.roll([])

    def _info(self) -> dict[str, Any]:
        return {"action_mask": (self._actions < self._counts[self._observation]).astype(np.int8)}
