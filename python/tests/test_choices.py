"""Policies, picks and the Gymnasium environment."""

import pickle

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from ladders import Game, Note, Option, Position
from ladders.gym import Env

PICKY = Game("classic", dice="2d6", choose=["die", "sum"])
EVERYTHING = Game(
    "mini",
    dice="d3 or 2d2",
    choose={"die", "direction", "ladder"},
    again="doubles",
    third="stop",
    labels=dict.fromkeys(range(1, 30), "?"),
    quiz=0.8,
)


def greedy(position, options):
    jumps = PICKY.jumps
    return max(options, key=lambda option: jumps.get(option.square, option.square))


def test_a_function_is_graded_as_the_policy_that_it_copies(command):
    assert PICKY.mean() == pytest.approx(9.629788145, abs=1e-9)
    assert PICKY.mean(policy=greedy) == pytest.approx(10.422607798, abs=1e-9)
    assert PICKY.mean(policy=greedy, exact=True) == PICKY.mean(policy="greedy", exact=True)
    ours, named = (PICKY.simulate(1000, seed=1, policy=policy) for policy in (greedy, "greedy"))
    assert ours.histogram.tolist() == named.histogram.tolist()
    report = PICKY.analyze(policy="greedy", strategy=True)
    flags = "analyze --dice 2d6 --choose die,sum --policy greedy --strategy --format json"
    assert report.to_dict() == command(flags)
    assert min(advice.saves for advice in report.strategy) < 0


@pytest.mark.parametrize(
    ("policy", "error", "words"),
    [
        ("clever", ValueError, "policy.*best"),
        (3, TypeError, "policy"),
        (lambda position, options: 7, ValueError, "not an option at Position"),
        (lambda position, options: None, ValueError, "not an option"),
        (lambda position, options: 1 / 0, ZeroDivisionError, "division"),
    ],
)
def test_a_bad_policy_is_refused(policy, error, words):
    with pytest.raises(error, match=words):
        PICKY.mean(policy=policy)


def test_a_match_waits_for_each_pick():
    match = Game("classic", dice="d3 or d6", choose="ladder").match()
    with pytest.raises(ValueError, match="choose the dice"):
        match.roll(4)
    assert match.pick(Option("dice", 1, None)) is None
    assert match.roll(4).square == 4 and match.question is None
    match = pickle.loads(pickle.dumps(match))
    assert match.options == (Option("climb", None, 14), Option("stay", None, 4))
    assert match.pick(1).square == 4


@pytest.mark.parametrize("game", [PICKY, EVERYTHING, Game("classic", choose="ladder")])
def test_the_environment_pays_the_turns_of_its_policy(game):
    env = Env(game)
    check_env(env, skip_render_check=True)
    best = {}
    for advice in game.analyze(strategy=True).strategy:
        at = Position(advice.square, advice.streak, tuple(advice.throw), advice.again)
        best[at, tuple(option.square for option in advice.options)] = advice.options.index(
            advice.pick
        )
    actions = [
        best.get((at[0], tuple(option.square for option in at[1])), 0) if at else 0
        for at in env.situations
    ]
    assert game.mean(policy=env.policy(actions)) == pytest.approx(game.mean())
    turns = np.zeros(600)
    for episode in range(len(turns)):
        (observation, _), is_won = env.reset(seed=episode), False
        while not is_won:
            observation, reward, is_won, is_cut_off, _ = env.step(actions[observation])
            turns[episode] -= reward
            assert not is_cut_off
    assert abs(turns.mean() - game.mean()) < 4 * turns.std() / len(turns) ** 0.5


def test_a_policy_is_not_taken_for_that_of_another_game():
    game = Game("classic", choose="direction")
    with pytest.warns(Note, match="the picks were given"):
        report = game.analyze(policy=lambda _, options: options[0], effects=True)
    assert len(report.effects) == 19 and np.isnan(report.effects["mean_without"]).all()
    env = Env(game)
    with pytest.raises(ValueError, match="another game"):
        PICKY.mean(policy=env.policy([0] * len(env.situations)))
    match = game.match(at=[29])
    match.roll(1)
    with pytest.raises(ValueError, match="`pick`"):
        match.answer(True)
