"""Picks in a game with choices, and the policies that make them."""

from __future__ import annotations

import json
import numbers
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from . import _native


class Position(NamedTuple):
    """Where a player picks.

    `throw` is empty before a roll, and at the foot of a ladder. `again` says whether the throw
    has earned another roll.
    """

    square: int
    streak: int
    throw: tuple[int, ...]
    again: bool


class Option(NamedTuple):
    """One thing to pick.

    `value` is the number of a set of dice from 0, or a step, which is negative for back.
    `square` is where a step lands before any jump, or where a ladder leaves the piece.
    """

    kind: Literal["dice", "step", "climb", "stay"]
    value: int | None
    square: int | None


Situation: TypeAlias = tuple[Position, tuple[Option, ...]]
Policy: TypeAlias = (
    Literal["best", "greedy"] | Callable[[Position, tuple[Option, ...]], Option | int]
)


def situation(text: str) -> Situation:
    fields, options = json.loads(text), []
    for offer in fields["options"]:
        choice = offer["choice"]
        kind, value = choice.popitem() if isinstance(choice, dict) else (choice, None)
        options.append(Option(kind, value, offer["square"]))
    position = Position(fields["square"], fields["streak"], tuple(fields["throw"]), fields["again"])
    return position, tuple(options)


def index_of(name: str, pick: object, at: Situation) -> int:
    """The index of `pick`, which is one of the options or already an index."""
    position, options = at
    if isinstance(pick, Option) and pick in options:
        return options.index(pick)
    is_whole = not isinstance(pick, bool)
    if is_whole and isinstance(pick, numbers.Integral) and 0 <= int(pick) < len(options):
        return int(pick)
    raise ValueError(
        f"{name}: {pick!r} is not an option at {position}; give one of {options} or its index"
    )


def following(game: _native.Game, policy: Policy) -> _native.Game:
    if isinstance(policy, str):
        return game if policy == "best" else game.with_policy(policy)
    if not callable(policy):
        raise TypeError('policy: give "best", "greedy" or a function of a position and its options')

    def pick(text: str) -> int:
        at = situation(text)
        return index_of("policy", policy(*at), at)

    return game.with_policy(pick)
