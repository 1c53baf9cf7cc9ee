"""Times best play beside value iteration in NumPy. Run it with a release build of the wheel."""

import timeit
from collections.abc import Callable

import ladders
import numpy as np

CLASSIC = ladders.Game("classic")


def best_seconds(works: list[tuple[Callable[[], object], int]]) -> list[float]:
    """The time of one call of each. They take turns, so that all meet the same load."""
    rounds = [[timeit.timeit(work, number=n) / n for work, n in works] for _ in range(300)]
    return [min(times) for times in zip(*rounds, strict=True)]


def best_mean(board: ladders.Game) -> float:
    """A new game each time, since a game keeps its solution."""
    return board.replace(dice="2d6", choose="die,sum").mean()


def value_iteration(ends: np.ndarray, chances: np.ndarray) -> float:
    """It stops at the loosest power of ten that gives nine digits."""
    turns = np.zeros(101)
    while True:
        new = 1 + turns[ends].min(axis=0) @ chances
        change = (new - turns[:100]).max()
        turns[:100] = new
        if change < 1e-9:
            return float(turns[0])


def main() -> None:
    # The baseline is given its table ready made.
    high, low = np.tril_indices(6)
    chances = np.where(high == low, 1, 2) / 36
    squares = np.arange(100)[:, None]
    reach = squares + np.array([high + low + 2, high + 1, low + 1])[:, None, :]
    rests = np.array([CLASSIC.jumps.get(square, square) for square in range(112)])
    ends = np.where(reach > 100, squares, rests[reach])
    assert abs(value_iteration(ends, chances) / best_mean(CLASSIC) - 1) < 5e-10
    jumps = {a + 100 * n: b + 100 * n for a, b in CLASSIC.jumps.items() for n in range(10)}
    large = ladders.Game(squares=1000, jumps=jumps)
    theirs, ours, larger = best_seconds(
        [
            (lambda: value_iteration(ends, chances), 5),
            (lambda: best_mean(CLASSIC), 50),
            (lambda: best_mean(large), 5),
        ]
    )
    print(f"best play: {ours * 1e6:.0f} µs, {theirs / ours:.1f} times as quick as NumPy")
    print(f"ten times the squares: {larger / ours:.1f} times as long")


if __name__ == "__main__":
    main()
