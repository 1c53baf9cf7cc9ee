"""Checks of arguments, whose errors name the keyword."""

import numbers
import os
import random
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, Literal, SupportsFloat, TypeAlias, TypedDict, TypeVar

from . import _native

AnyPath: TypeAlias = str | os.PathLike[str]
Pairs: TypeAlias = Mapping[int, int] | Iterable[tuple[int, int]] | str

_T = TypeVar("_T")
_MOST_ITEMS = 100_000


class Edits(TypedDict, total=False):
    """The keywords that change a board or a rule. `None` gives a rule its default."""

    name: str | None
    labels: Mapping[int, str]
    answers: Mapping[int, str]
    squares: int
    columns: int
    jumps: Pairs
    actions: Mapping[int, str] | str
    remove: Iterable[int] | int
    add: Pairs
    start: int | None
    goal: int | None
    dice: Sequence[int] | str | None
    weights: Sequence[SupportsFloat] | str | None
    overshoot: Literal["stay", "bounce", "win"] | None
    chain: bool | None
    enter: Iterable[int] | int | None
    entry: int | None
    again: Iterable[int] | int | str | None
    third: str | None
    bump: bool | None
    quiz: SupportsFloat | None
    choose: Iterable[str] | str | None


def _wrong_type(name: str, value: object, wanted: str) -> TypeError:
    return TypeError(f"{name}: give {wanted}, not a {type(value).__name__}")


def whole(name: str, value: Any, least: int = 0, most: int = 2**32 - 1) -> int:
    """`value` as an int. A float will do if it is whole, as `1e9` is."""
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise _wrong_type(name, value, "a whole number")
    number: Any = value
    if not least <= number <= most or number != int(number):
        raise ValueError(f"{name}: give a whole number from {least} to {most}")
    return int(number)


def optional_whole(name: str, value: Any, least: int = 0) -> int | None:
    return None if value is None else whole(name, value, least)


def real(name: str, value: Any, least: float = 0, most: float = 1e300) -> float:
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise _wrong_type(name, value, "a number")
    number: Any = value
    if not least <= number <= most:
        raise ValueError(f"{name}: give a number from {least:g} to {most:g}")
    return float(number)


def truth(name: str, value: Any) -> bool:
    # "false" would be true, so only what equals a truth value is taken for one.
    if getattr(value, "ndim", 0) != 0 or value not in (True, False):
        raise _wrong_type(name, value, "True or False")
    return bool(value)


def text(name: str, value: Any) -> str:
    if not isinstance(value, str):
        raise _wrong_type(name, value, "a str")
    return value


def items(name: str, values: Iterable[_T]) -> list[_T]:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise _wrong_type(name, values, "a list")
    found = list(islice(values, _MOST_ITEMS + 1))
    if len(found) > _MOST_ITEMS:
        raise ValueError(f"{name}: give at most {_MOST_ITEMS} items")
    return found


def squares(name: str, values: Iterable[int]) -> list[int]:
    return [whole(name, value) for value in items(name, values)]


def by_square(name: str, words: Any) -> dict[int, str]:
    if not isinstance(words, Mapping):
        raise _wrong_type(name, words, "a dict from squares to words")
    return {whole(name, square): text(name, word) for square, word in words.items()}


def players(value: Any) -> int:
    return whole("players", value, 1, _native.MAX_PLAYERS)


def pace(seconds_per_turn: Any) -> float:
    return real("seconds_per_turn", seconds_per_turn, 0.01, 86_400)


def seed(value: Any) -> int:
    """The seed, or a fresh one that a reader of JSON with only doubles can hold."""
    if value is None:
        return random.SystemRandom().getrandbits(53)
    return whole("seed", value, -(2**63), 2**64 - 1)
