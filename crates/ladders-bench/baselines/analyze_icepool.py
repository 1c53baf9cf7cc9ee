"""Times icepool on the exact mean of a game with a d6 and an exact finish.

Usage: analyze_icepool.py SQUARES FROM:TO,...   Prints the best time in seconds, and the fraction.
"""

import sys
import time

import icepool

squares = int(sys.argv[1])
jumps = dict(tuple(map(int, jump.split(":"))) for jump in sys.argv[2].split(","))


def move(square, roll):
    reach = square + roll
    return square if reach > squares else jumps.get(reach, reach)


best = float("inf")
for _ in range(5):
    began = time.perf_counter()
    mean = icepool.mean_time_to_absorb(move, icepool.Die([0]), icepool.d6)
    best = min(best, time.perf_counter() - began)
print(best, f"{mean.numerator}/{mean.denominator}")
