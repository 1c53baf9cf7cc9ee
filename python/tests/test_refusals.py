"""Bad input."""

import decimal
import fractions
import inspect
import itertools
import math
import random
from pathlib import Path

import ladders
import numpy as np
import pytest
from ladders import Game

MINI = Game("mini")


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: Game("clasic"), FileNotFoundError, "did you mean `?classic"),
        (lambda: Game("farm.csv"), FileNotFoundError, "farm.csv"),
        (lambda: Game(overshot="win"), TypeError, "did you mean `overshoot`"),
        (lambda: Game(overshoot="bonce"), ValueError, "overshoot: .*bounce"),
        (lambda: Game("classic", remove=[24]), ValueError, "to remove 87:24, give remove=87"),
        (lambda: Game(squares=30, jumps={3: 40}), ValueError, r"`squares` \(40 or more\)"),
        (lambda: Game(dice="2d6").mean(), ValueError, '99 is a trap.*overshoot="win"'),
        (lambda: Game(dice="2d6").simulate(), ValueError, '99 is a trap.*overshoot="win"'),
        (lambda: Game(jumps=[{27, 1}]), TypeError, "a set"),
        (lambda: Game(jumps=[3, 22]), ValueError, "jumps={1: 38, 16: 6}"),
        (lambda: MINI.simulate(-1), ValueError, "games: give a whole number from 1"),
        (lambda: MINI.analyze(exact="no"), TypeError, "exact: give True or False"),
        (lambda: MINI.analyze(spinners=(2, 20)), ValueError, r"range\(2, 21\)"),
        (lambda: MINI.analyze(players=3, at=[1, 2]), ValueError, "one square for each player"),
        (lambda: MINI.draw("board.doc"), ValueError, r"\.svg, \.png or \.pdf"),
        (lambda: MINI.draw("no/board.pdf"), FileNotFoundError, "no such folder"),
        (lambda: MINI.draw("a.pdf", font="no.ttf"), FileNotFoundError, "no.ttf"),
        (lambda: MINI.match().roll(7), ValueError, "7"),
        (lambda: ladders.design(mean=1.5, seed=1, time_limit=0.2), ValueError, "`mean`"),
        (lambda: ladders.means(["classic"]), TypeError, "not a str"),
    ],
)
def test_the_cause_is_named_in_pythons_spelling(call, kind, message):
    with pytest.raises(kind, match=message) as refusal:
        call()
    assert "--" not in str(refusal.value)


def test_notes_are_warnings_at_the_callers_line():
    Path("farm.txt").write_text("3 22\n27 1\n")
    with pytest.warns(ladders.Note, match="100 squares are assumed; give `squares`") as notes:
        Game("farm.txt")
    assert notes[0].filename == __file__


def test_a_picture_that_is_read_is_not_replaced():
    Path("pictures").mkdir()
    [cow] = MINI.draw("pictures/cow.png")
    before = cow.read_bytes()
    with pytest.raises(ValueError, match="is being read"):
        MINI.draw(cow, labels=["hen", "cow"], pictures="pictures")
    assert cow.read_bytes() == before


def odd_values():
    return [
        *(None, True, False, ..., object(), Game, MINI, len, 1j, Path("none"), Path()),
        *(0, 1, 2, 6, -1, 17, 2**32, 2**64, -(2**200), 10**5000),
        *(0.5, 3.0, -0.0, 1e-320, 1e308, math.nan, math.inf),
        *(fractions.Fraction(1, 3), decimal.Decimal("NaN"), np.uint8(3), np.float32(2), np.True_),
        *("", " ", "3", "win", "d0", "\0", "\ud800", "\x1b[2J", "é" * 999, b"3", bytearray(2)),
        *([], [[]], [None], [0], [1, 1], [-1], ["a"], [(3, 22)], [[[1]]], [math.nan], (2, 3, 4)),
        *({}, {3: 22}, {3: None}, {"a": "b"}, {0: "a"}, {4: "again"}, {1, 2}, range(10**18)),
        *(np.zeros((2, 2)), np.array(3), np.array([]), itertools.repeat([1, 2]), iter([3])),
    ]


@pytest.mark.filterwarnings("ignore::ladders.Note")
def test_any_arguments_give_a_result_or_a_plain_exception():
    edits = list(ladders._arguments.Edits.__annotations__)
    calls = [
        (Game, {}, edits),
        (MINI.replace, {}, edits),
        (MINI.mean, {}, []),
        (MINI.analyze, {}, []),
        (MINI.simulate, {"games": 10}, []),
        (MINI.match, {}, []),
        (MINI.draw, {"path": "a.svg"}, []),
        (MINI.save, {}, []),
        (lambda die: MINI.match().roll(die), {}, []),
        (lambda right: MINI.match().answer(right), {}, []),
        (ladders.design, {"mean": 12, "squares": 30, "time_limit": 0.01}, edits),
        (ladders.means, {}, []),
        (ladders.make_board, dict(snakes=[], ladders=[], board=np.full((10, 10), ".")), []),
    ]
    chance, results = random.Random(1), 0
    for _ in range(5000):
        call, usual, more = chance.choice(calls)
        names = [name for name in inspect.signature(call).parameters if name != "edits"] + more
        names = [name for name in names if name != "time_limit"]
        chosen = chance.choices(names, k=chance.choice([1, 1, 2]))
        given = {name: chance.choice(odd_values()) for name in chosen}
        try:
            call(**usual | given)
            results += 1
        except (ValueError, TypeError, OSError) as refusal:
            assert "\x1b" not in str(refusal)
    assert 200 < results < 2000
