"""Snakes and Ladders under any house rule: solve it, simulate it, design it, print it, play it.

>>> game = Game("classic", overshoot="bounce")
>>> round(game.mean(), 6)
43.739643
>>> game.analyze(players=3).game.rounds.median
20
"""

from . import _native
from ._design import design
from ._game import Game, UnknownBoardError, boards, means
from ._grid import make_board
from ._match import Match, Move
from ._policy import Option, Position
from ._results import Length, Race, Record, Report, Simulation
from ._user import Note

__version__ = _native.VERSION
__all__ = [
    "Game",
    "Length",
    "Match",
    "Move",
    "Note",
    "Option",
    "Position",
    "Race",
    "Record",
    "Report",
    "Simulation",
    "UnknownBoardError",
    "boards",
    "design",
    "make_board",
    "means",
]
