"""A game in progress."""

from __future__ import annotations

import json
import sys
from typing import Any

from . import _arguments as check
from . import _native
from ._policy import Option, index_of, situation
from ._results import Record


class Move(Record):
    """One roll, and all that came of it. Seats count from 0."""

    seat: int
    dice: list[int]
    roll: int
    step: int
    from_: int
    path: list[int]
    question: int | None
    jumps: list[list[int]]
    square: int
    bumped: list[int]
    again: bool
    won: bool
    story: str

    def __str__(self) -> str:
        return self.story


class Match:
    """A game that is played roll by roll. `Game.match` makes one, and it can be pickled."""

    def __init__(self, native: _native.Match, lang: str) -> None:
        self._native = native
        self._lang = lang

    def roll(self, *dice: int) -> Move:
        """Plays the roll of real dice, each die or their total. With none, it throws them.

        A roll that lands on a `question` waits for `answer`, and one with `options` for `pick`.
        """
        self._native.roll(check.squares("dice", dice))
        return self._last_move()

    def answer(self, right: bool) -> Move:
        """Ends the roll that waits at a question."""
        if self.options:
            raise ValueError("no question is asked yet; `pick` one of the `options` first")
        self._native.answer(check.truth("right", right))
        return self._last_move()

    def pick(self, option: Option | int) -> Move | None:
        """Takes one of the `options`, or the one of that index. Dice are then still to `roll`."""
        text = self._native.situation()
        if text is None:
            raise ValueError("there is nothing to pick now")
        at = situation(text)
        self._native.pick(index_of("option", option, at))
        return None if at[1][0].kind == "dice" else self._last_move()

    def undo(self) -> None:
        """Takes back the last roll, if there is one."""
        self._native.undo()

    def redo(self) -> None:
        """Plays again what was last taken back, if nothing has been played since."""
        self._native.redo()

    @property
    def positions(self) -> list[int]:
        """Each seat's square."""
        return list(self._state()["positions"])

    @property
    def seat(self) -> int:
        """The seat to move, from 0."""
        return int(self._state()["seat"])

    @property
    def winner(self) -> int | None:
        """The seat that has reached the goal. It may be 0, so loop on `is_over`."""
        winner: int | None = self._state()["winner"]
        return winner

    @property
    def is_over(self) -> bool:
        """Whether someone has won, or nobody can."""
        return self._state()["ending"] is not None

    @property
    def question(self) -> Record | None:
        """The `question` that waits, with the board's `answer` to it."""
        decision = self._state()["decision"]
        return Record(decision) if decision and decision["kind"] == "question" else None

    @property
    def options(self) -> tuple[Option, ...]:
        """What the mover must `pick` from, if anything."""
        text = self._native.situation()
        return situation(text)[1] if text else ()

    @property
    def history(self) -> list[Move]:
        """Every roll that has been played to its end, oldest first."""
        return [Move(move) for move in reversed(self._state(sys.maxsize)["recent"])]

    def _state(self, recent: int = 0) -> Any:
        return json.loads(self._native.state(recent))

    def _last_move(self) -> Move:
        state = self._state(1)
        return Move(state["pending"] or state["recent"][0])

    def __getstate__(self) -> tuple[str, str]:
        return self._native.to_json(), self._lang

    def __setstate__(self, state: tuple[str, str]) -> None:
        self._native = _native.Match.from_json(*state)
        self._lang = state[1]

    def __repr__(self) -> str:
        state = self._state()
        where = dict(zip(state["names"], state["positions"], strict=True))
        return f"<Match {where}: {state['ending'] or state['names'][state['seat']] + ' to move'}>"
