"""Results, against published figures, NumPy and the command."""

import base64
import doctest
import pickle
import re
import sys
from fractions import Fraction
from pathlib import Path

import ladders
import numpy as np
import pandas as pd
import pytest
from ladders import Game

CLASSIC = Game("classic")


def test_the_examples_in_the_docstrings_and_the_manual():
    manual = (Path(__file__).parents[2] / "docs/python.md").read_text("utf-8").replace("```", "")
    tests = [doctest.DocTestParser().get_doctest(manual, {}, "python.md", None, 0)]
    tests += doctest.DocTestFinder().find(ladders) + doctest.DocTestFinder().find(ladders._game)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for test in tests:
        runner.run(test)
    assert runner.failures == 0 and runner.tries > 20


def test_games_are_values():
    farm = Game(squares=30, jumps={3: 22, 27: 1}, labels={4: "cow"}, quiz=Fraction(2, 3))
    same = Game(squares=np.int64(30), jumps=np.array([[27, 1], [3, 22]]), labels={4: "cow"})
    same = same.replace(quiz=2 / 3, remove=[])
    assert farm == same == pickle.loads(pickle.dumps(farm)) and len({farm, same}) == 1
    assert farm != farm.replace(quiz=None) and farm != "farm"
    assert (farm.name, farm.squares, farm.jumps) == (None, 30, {3: 22, 27: 1})
    with pytest.raises(AttributeError):
        farm.squares = 40
    for name in ["farm.toml", "farm.json"]:
        farm.save(name)
        assert Game(name) == Game(Path(name)) == farm


def test_keywords_are_the_flags(command):
    game = Game(
        "classic",
        remove=[87, 49],
        add=[(79, 81)],
        actions={5: "again"},
        dice=[1, 2, 5, 6],
        weights=[0.1, 0.2, 0.3, 0.4],
        enter={6},
        again=6,
        bump=np.True_,
    )
    flags = "--remove 87,49 --add 79:81 --actions 5:again --dice 1,2,5,6 --weights 0.1,0.2,0.3,0.4"
    assert game.to_toml() == command(f"show {flags} --enter 6 --again 6 --bump")
    assert Game(jumps=game.jumps, actions=game.actions, name=game.name, **game.rules) == game


def test_results_are_the_commands(command):
    report = CLASSIC.analyze(
        players=3, exact=True, effects=True, spinners=range(2, 5), by_square=True, shorten=True
    )
    flags = "--players 3 --exact --effects --spinners 2..4 --by-square --shorten"
    assert report.to_dict() == command(f"analyze {flags} --format json")
    assert pickle.loads(pickle.dumps(report)) == report
    way = report.shorten[0]
    shorter = CLASSIC.replace(**way.edits).analyze(players=3, policy=way.policy)
    assert shorter.game.turns.mean / 4 == pytest.approx(way.minutes)
    assert CLASSIC.analyze(at=[47, 80], after=3, matrix=True).to_dict() == command(
        "analyze --at 47,80 --after 3 --matrix --format json"
    )
    run = CLASSIC.simulate(games=1e9, seed=-1, players=2, compare=True)
    assert run.to_dict() == command(
        "simulate --games 1e9 --seed -1 --players 2 --compare --format json"
    )
    assert CLASSIC.simulate(10**6, seed=0, rng="java").mean == 39.579545
    made = ladders.design(minutes=10, players=3, seed=1, overshoot="win", name="Ten")
    flags = "--minutes 10 --players 3 --seed 1 --overshoot win --name Ten"
    assert made.to_dict() == command(f"design {flags} --format json")
    taped = ladders.design(like="classic", players=3, max_minutes=14, remove_only=True, seed=1)
    assert taped.jumps.items() < CLASSIC.jumps.items()
    assert taped.analyze(players=3).game.turns.mean <= 14 * 4


def test_pictures_are_the_commands(command):
    Path("words.txt").write_text("cow\tmoo\nhen\tcluck\npig\toink\n")
    command("draw mini --fill words.txt --copies 2 --seed 5 --kit --theme bw -o command.pdf")
    for fill in ["words.txt", {"cow": "moo", "hen": "cluck", "pig": "oink"}]:
        [file] = Game("mini").draw("own.pdf", fill=fill, copies=2, seed=5, kit=True, theme="bw")
        assert file.read_bytes() == Path("command.pdf").read_bytes()
    command("draw --heat after --after 3 --title T -o command.svg")
    CLASSIC.draw("own.svg", heat="after", after=3, title="T")
    assert Path("own.svg").read_bytes() == Path("command.svg").read_bytes()
    command("analyze --plot command.svg")
    CLASSIC.analyze(plot="own.svg")
    assert Path("own.svg").read_bytes() == Path("command.svg").read_bytes()


def test_the_matrix_gives_the_mean():
    games = [
        CLASSIC,
        CLASSIC.replace(again="highest", overshoot="bounce"),
        Game(goal=50, overshoot="win"),
    ]
    for game, mean in zip(games, ladders.means(iter(games)), strict=True):
        matrix = game.matrix().toarray()
        assert np.allclose(matrix.sum(axis=1), 1) and matrix[game.goal, game.goal] == 1
        live = matrix[: game.goal, : game.goal]
        solved = np.linalg.solve(np.eye(game.goal) - live, np.ones(game.goal))[0]
        assert mean == game.mean() == pytest.approx(solved, rel=1e-9)
    assert np.isnan(ladders.means([Game(dice="2d6")])).all() and ladders.means([]).shape == (0,)


def test_fractions_of_any_length():
    assert Game(squares=2, overshoot="win").mean(exact=True) == Fraction(7, 6)
    long = Game(squares=6000, overshoot="win")
    assert long.mean(exact=True).denominator == 6**5999


@pytest.mark.filterwarnings("ignore::ladders.Note")
def test_tables_go_into_pandas():
    report = Game(dice="2d6").analyze(by_square=True, players=2)
    assert list(pd.DataFrame(report.distribution)) == ["turns", "probability"]
    assert list(pd.DataFrame(report.game.distribution)) == ["rounds", "probability"]
    squares = pd.DataFrame(report.by_square).set_index("square")
    assert np.isnan(squares.turns_left[99]) and report.turns.mean is None
    assert pd.DataFrame(CLASSIC.simulate(1000).histogram).games.sum() == 1000
    with pytest.raises(AttributeError, match="not asked for"):
        _ = report.effects


def test_a_match_waits_at_a_question_and_survives_pickling():
    game = CLASSIC.replace(labels={2: "6 x 7"}, answers={2: "42"}, quiz=0.5)
    match = game.match(["Ann", "Bo"], seed=1)
    assert (match.roll(4).square, match.seat) == (14, 1)
    match.roll(2)
    match = pickle.loads(pickle.dumps(match))
    assert match.question.answer == "42"
    assert match.answer(False).square == 0
    match.undo()
    match.undo()
    assert match.positions == [0, 0]
    while not match.is_over:
        last = match.answer(True) if match.question else match.roll()
    assert last.won and match.winner == last.seat and match.history[-1] == last


def test_make_board_changes_all_or_nothing():
    board = [["-"] * 10 for _ in range(10)]
    with pytest.raises(ValueError, match="101 is off the grid"):
        ladders.make_board([[1, 101]], [], board)
    assert ladders.make_board([[20]], [[99]], board) is None
    assert ["".join(board[row]) for row in (0, 8, 9)] == ["-L--------", "S---------", "-" * 10]
    with pytest.raises(ValueError, match="one list"):
        ladders.make_board([[1]], [], [["."] * 10] * 10)


def test_a_notebook_shows_words_as_text():
    game = CLASSIC.replace(name="<script>&")
    for shown in [game, game.analyze(), game.simulate(100)]:
        page = shown._repr_html_()
        svg = base64.b64decode(re.search('base64,([^"]*)', page)[1]).decode()
        assert "<script>" not in page + svg and "&lt;script&gt;&amp;" in svg


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "scipy.sparse", None)
    with pytest.raises(ImportError, match="pip install scipy"):
        CLASSIC.matrix()
