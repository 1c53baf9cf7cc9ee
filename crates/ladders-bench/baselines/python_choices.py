"""Times best play beside value iteration in NumPy. Run it with a release build of the wheel."""

import timeit
from collections.abc import Callable

import ladders
import numpy as np

CLASSIC = ladders.Game("classic")


def best_seconds(work: Callable[[], object], calls: int) -> float:
    return min(timeit.repeat(work, number=calls, repeat=30)) / calls


def best_mean(board: ladders.Game) -> float:
    """A new game each time, since a game keeps its solution."""
    return board.replace(dice="2d6", choose="die,sum").mean()


def value_iteration(ends: np.ndarray, chances: np.ndarray, sweeps: int) -> float:
    turns = np.zeros(101)
    for _ in range(sweeps):
        turns[:100] = 1 + turns[ends].min(axis=0) @ chances
    return float(turns[0])


def main() -> None:
    # The baseline is given its table, and just the sweeps that it needs for nine digits.
    high, low = np.tril_indices(6)
    chances = np.where(high == low, 1, 2) / 36
    squares = np.arange(100)[:, None]
    reach = squares + np.array([high + low + 2, high + 1, low + 1])[:, None, :]
    rests = np.array([CLASSIC.jumps.get(square, square) for square in range(112)])
    ends = np.where(reach > 100, squares, rests[reach])
    mean = best_mean(CLASSIC)
    errors = ((n, abs(value_iteration(ends, chances, n) / mean - 1)) for n in range(1, 1000))
    sweeps = next(n for n, error in errors if error < 5e-10)
    theirs = best_seconds(lambda: value_iteration(ends, chances, sweeps), 5)
    ours = best_seconds(lambda: best_mean(CLASSIC), 50)
    print(f"best play: {ours * 1e6:.0f} µs, {theirs / ours:.1f} times NumPy's {sweeps} sweeps")
    jumps = {a + 100 * n: b + 100 * n for a, b in CLASSIC.jumps.items() for n in range(10)}
    large = ladders.Game(squares=1000, jumps=jumps)
    growth = best_seconds(lambda: best_mean(large), 5) / ours
    print(f"ten times the squares: {growth:.1f} times as long")


if __name__ == "__main__":
    main()
