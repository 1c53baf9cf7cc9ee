"""A board with its rules, and what can be asked of it."""

from __future__ import annotations

import errno
import json
import os
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, overload

from . import _arguments as check
from . import _files, _native
from ._arguments import AnyPath
from ._match import Match
from ._native import Game as NativeGame
from ._policy import Policy, following
from ._results import Report, Simulation, fraction, image
from ._user import progress, tell

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray
    from scipy.sparse import csr_array
    from typing_extensions import Unpack

WORDS = frozenset({"name", "labels", "answers"})


class UnknownBoardError(FileNotFoundError, ValueError):
    """A name is neither a built-in board's nor a file's."""


def boards() -> list[str]:
    """The names of the built-in boards."""
    return _native.boards()


def means(games: Iterable[Game]) -> NDArray[float64]:
    """The `Game.mean` of each game, worked out on all cores, with nan where there is none."""
    import numpy as np

    def native(game: object) -> NativeGame:
        if not isinstance(game, Game):
            raise TypeError(f"games: give Game objects, not a {type(game).__name__}")
        return game._native

    with progress("Solving") as show:
        return np.array(_native.means(map(native, games), show), np.float64)


class Game:
    """A board and its rules. It is immutable, comparable, hashable and picklable.

    `board` is a built-in name or the path of any file that the command reads. Without it, the
    board starts empty. The keywords are the command's flags, and `name`, `labels` and `answers`.

    >>> Game(squares=30, jumps={3: 22, 27: 1}, overshoot="win")
    <Game: 30 squares with 1 ladder and 1 snake; overshoot="win">
    """

    __slots__ = ("_native",)
    _native: NativeGame

    def __init__(self, board: AnyPath | None = None, **edits: Unpack[check.Edits]) -> None:
        others: Any = edits
        words = {name: others.pop(name) for name in WORDS & edits.keys()}
        native, notes = _native.Game.open(_source(board), others)
        tell(notes)
        self._native = Game._of(native, words)._native

    @staticmethod
    def _of(native: NativeGame, words: dict[str, Any] | None, old: Game | None = None) -> Game:
        """The game with its `words`, after any warnings that `old` did not have."""
        if words:
            parts = native.parts() | words
            native = native.with_words(
                None if parts["name"] is None else check.text("name", parts["name"]),
                check.by_square("labels", parts["labels"]),
                check.by_square("answers", parts["answers"]),
            )
        if warnings := native.warnings():
            tell(note for note in warnings if old is None or note not in old._native.warnings())
        game = object.__new__(Game)
        game._native = native
        return game

    def replace(self, **edits: Unpack[check.Edits]) -> Game:
        """This game with some changes, such as `remove=[87]`, `add={79: 81}` or `dice="2d6"`."""
        others: Any = edits
        words = (
            None if WORDS.isdisjoint(edits) else {n: others.pop(n) for n in WORDS & edits.keys()}
        )
        return Game._of(self._native.edited(others), words, self)

    @property
    def name(self) -> str | None:
        """The board's title."""
        name: str | None = self._native.parts()["name"]
        return name

    @property
    def squares(self) -> int:
        """The number of squares."""
        return int(self._native.parts()["squares"])

    @property
    def columns(self) -> int:
        """The squares in a row."""
        return int(self._native.parts()["columns"])

    @property
    def goal(self) -> int:
        """The square that wins."""
        return int(self._native.parts()["goal"])

    @property
    def jumps(self) -> dict[int, int]:
        """Where each snake and ladder leads, by the square that it starts on."""
        return dict(self._native.parts()["jumps"])

    @property
    def actions(self) -> dict[int, str]:
        """The actions, such as "miss 1", by square."""
        return dict(self._native.parts()["actions"])

    @property
    def labels(self) -> dict[int, str]:
        """The words or questions, by square."""
        return dict(self._native.parts()["labels"])

    @property
    def answers(self) -> dict[int, str]:
        """The answers to the questions, by square."""
        return dict(self._native.parts()["answers"])

    @property
    def rules(self) -> dict[str, str]:
        """The rules that are not the default, as keywords with their values in words."""
        return dict(self._native.parts()["rules"])

    @overload
    def mean(self, *, exact: Literal[False] = False, policy: Policy = "best") -> float: ...
    @overload
    def mean(self, *, exact: Literal[True], policy: Policy = "best") -> Fraction: ...
    def mean(self, *, exact: bool = False, policy: Policy = "best") -> float | Fraction:
        """The mean number of turns that one player needs. Raises `ValueError` if there is none.

        In a game with choices, `policy` is "best", "greedy", or a function from a `Position` and
        its options to one of them.
        """
        native = following(self._native, policy)
        if not check.truth("exact", exact):
            return _native.mean(native)
        with progress("Solving") as show:
            return fraction(_native.fraction(native, show))

    def analyze(
        self,
        *,
        players: int | None = None,
        at: Iterable[int] = (),
        shorten: bool = False,
        exact: bool = False,
        effects: bool = False,
        spinners: Iterable[int] | None = None,
        by_square: bool = False,
        matrix: bool = False,
        after: int | None = None,
        policy: Policy = "best",
        strategy: bool = False,
        seconds_per_turn: float = 15,
        plot: AnyPath | None = None,
    ) -> Report:
        """Works out exactly how long a game takes and who wins, as `ladders analyze` does.

        `at` is each seat's square, and `spinners` a run of numbers of sides such as `range(2, 21)`.
        """
        switches = dict(
            shorten=shorten, exact=exact, effects=effects, by_square=by_square, matrix=matrix
        )
        asked: dict[str, Any] = {
            **{name: check.truth(name, value) for name, value in switches.items()},
            "strategy": check.truth("strategy", strategy),
            "players": None if players is None else check.players(players),
            "at": check.squares("at", at),
            "spinners": None if spinners is None else _sides(spinners),
            "after": check.optional_whole("after", after),
            "seconds_per_turn": check.pace(seconds_per_turn),
        }
        if asked["at"] and (shorten or asked["players"] not in (None, len(asked["at"]))):
            raise ValueError("at: give one square for each player, and leave out `shorten`")
        picture = None if plot is None else _files.picture_path(plot)
        with progress("Analyzing") as show:
            found = _native.analyze(following(self._native, policy), asked, show)
        report = Report(*found)
        if picture:
            report.plot(picture)
        return report

    def simulate(
        self,
        games: float = 1_000_000,
        *,
        players: int = 1,
        seed: int | None = None,
        method: Literal["auto", "count", "play"] = "auto",
        rng: Literal["fast", "java"] = "fast",
        threads: int | None = None,
        compare: bool = False,
        policy: Policy = "best",
        plot: AnyPath | None = None,
    ) -> Simulation:
        """Plays many games. A seed gives the result that `ladders simulate` gives for it."""
        run = {
            "games": check.whole("games", games, 1, 2**64 - 1),
            "players": check.players(players),
            "seed": check.seed(seed),
            "method": check.text("method", method),
            "rng": check.text("rng", rng),
            "threads": check.optional_whole("threads", threads, 1),
            "compare": check.truth("compare", compare),
        }
        picture = None if plot is None else _files.picture_path(plot)
        with progress("Simulating") as show:
            found = _native.simulate(following(self._native, policy), run, show)
        result = Simulation(*found)
        if picture:
            result.plot(picture)
        return result

    def matrix(self, *, policy: Policy = "best") -> csr_array:
        """The chance of going from each square to each in one turn, as a `scipy.sparse` array.

        It is indexed by square, from 0. A piece that has won stays where it is.
        """
        try:
            from scipy.sparse import csr_array
        except ImportError as error:
            message = "matrix() needs scipy: run `pip install scipy`, or use analyze(matrix=True)"
            raise ImportError(message) from error
        with progress("Solving") as show:
            entries = json.loads(_native.matrix(following(self._native, policy), show))
        if any(turns > 1 for *_, turns in entries):
            tell(["this matrix leaves out missed turns; analyze(matrix=True).matrix counts them"])
        size = self.squares + 1
        won = set(range(size)).difference(entry[0] for entry in entries)
        entries += [(square, square, 1.0, 1) for square in won]
        starts, ends, chances, _ = zip(*entries, strict=True)
        return csr_array((chances, (starts, ends)), shape=(size, size))

    def match(
        self,
        players: int | Iterable[str] | None = None,
        *,
        at: Iterable[int] = (),
        seed: int | None = None,
        lang: str = "en",
    ) -> Match:
        """Begins a game for a number of players, or for a list of their names."""
        squares = check.squares("at", at)
        if isinstance(players, Iterable):
            names = [check.text("players", name) for name in check.items("players", players)]
        else:
            names = [""] * check.players(max(len(squares), 1) if players is None else players)
        lang = check.text("lang", lang)
        return Match(_native.Match(self._native, names, squares, check.seed(seed), lang), lang)

    def draw(
        self,
        path: AnyPath,
        *,
        theme: Literal["color", "bw"] = "color",
        paper: Literal["a4", "letter", "a3", "b4", "legal", "f4"] | None = None,
        lang: str = "en",
        poster: int | None = None,
        name_line: bool = False,
        kit: bool = False,
        cards: bool = False,
        answers_on_back: bool = False,
        labels: AnyPath | Sequence[str] | Mapping[int, str] | None = None,
        fill: AnyPath | Iterable[str] | Mapping[str, str] | None = None,
        copies: int = 1,
        seed: int | None = None,
        pictures: AnyPath | None = None,
        hide_words: bool = False,
        note: str | Iterable[str] = (),
        title: str | None = None,
        font: AnyPath | Iterable[AnyPath] = (),
        heat: Literal["visits", "turns_left", "reach", "after"] | None = None,
        after: int | None = None,
        policy: Policy = "best",
        strategy: bool = False,
    ) -> list[Path]:
        """Draws the board in a .svg, .png or .pdf file, and returns the files that it wrote.

        `labels` go on the squares in order, and `fill` is repeated and shuffled over them. Each is
        a file or a list of words; `fill` may also be a dict from questions to answers.
        """
        path = _files.picture_path(path)
        if sum(given is not None for given in (labels, fill, heat)) > 1:
            raise ValueError("give only one of labels, fill and heat")
        if fill is None and (check.whole("copies", copies) != 1 or seed is not None):
            raise ValueError("copies and seed are for a class set; give `fill` too")
        notes = [note] if isinstance(note, str) else check.items("note", note)
        if check.truth("answers_on_back", answers_on_back) and not cards:
            raise ValueError("answers_on_back: it is for a deck; give cards=True too")
        if notes and not check.truth("kit", kit) and not cards:
            raise ValueError("note: it follows the rules in the kit; give kit=True too")
        words = labels if fill is None else fill
        fonts = [font] if isinstance(font, str | os.PathLike) else check.items("font", font)
        inputs = [Path(file) for file in (*fonts, words) if isinstance(file, str | os.PathLike)]
        for file in inputs if pictures is None else [*inputs, Path(pictures)]:
            file.stat()
        request = {
            "theme": check.text("theme", theme),
            "paper": None if paper is None else check.text("paper", paper),
            "kit": check.truth("kit", kit),
            "words": _words("labels" if fill is None else "fill", words),
            "shuffle": None if fill is None else check.seed(seed),
            "copies": check.whole("copies", copies),
            "pictures": pictures,
            "note": "\n".join(check.text("note", line) for line in notes),
            "lang": check.text("lang", lang),
            "poster": check.optional_whole("poster", poster),
            "name_line": check.truth("name_line", name_line),
            "hide_words": check.truth("hide_words", hide_words),
            "cards": ("back" if answers_on_back else "key")
            if check.truth("cards", cards)
            else None,
            "fonts": [Path(file) for file in fonts],
            "heat": None if heat is None else check.text("heat", heat),
            "after": check.optional_whole("after", after),
        }
        game = self if title is None else self.replace(name=title)
        native = following(game._native, policy)
        if check.truth("strategy", strategy):
            if kit or cards or any(given is not None for given in (words, heat, title, pictures)):
                raise ValueError("strategy: it takes the place of the words, title, heat and kit")
            native = native.with_strategy(lang)
        with progress("Drawing") as show:
            files, notes, read = _native.draw(native, path, request, show)
        written = _files.write(files, inputs + read)
        if fill is not None and seed is None:
            notes.append(f"seed={request['shuffle']} shuffles the words this way again")
        tell(notes)
        return written

    def to_toml(self) -> str:
        """The board file that `ladders show` prints."""
        return self._native.to_toml()

    def to_dict(self) -> dict[str, Any]:
        """What `ladders show --format json` prints."""
        return dict(json.loads(self._native.to_json()))

    def save(self, path: AnyPath) -> None:
        """Writes a board file, whose name ends in .toml or .json."""
        path = Path(path)
        write = {".toml": self.to_toml, ".json": self._native.to_json}.get(path.suffix.lower())
        if write is None:
            raise ValueError(
                f"{path.name!r}: end the name in .toml or .json; draw() makes pictures"
            )
        _files.write([(path, write().encode())])

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._native.to_json())

    def __getstate__(self) -> str:
        return self._native.to_json()

    def __setstate__(self, state: str) -> None:
        self._native = _native.Game.from_json(state)

    def __repr__(self) -> str:
        name = "" if self.name is None else f" {self.name!r}"
        return f"<Game{name}: {self._native.description()}>"

    def __str__(self) -> str:
        return self._native.to_text()

    def _repr_svg_(self) -> str:
        return self._native.to_svg()

    def _repr_html_(self) -> str:
        return image(self._native.to_svg(), self._native.description(), 480)


def _source(board: AnyPath | None) -> str | tuple[str, bytes]:
    if board is None:
        return "board", b"squares = 100"
    unknown = _native.unknown_board(board) if isinstance(board, str) else ""
    if unknown is None:
        return os.fspath(board)
    path = Path(board)
    if unknown and not (path.suffix or path.parent.name or path.exists()):
        raise UnknownBoardError(errno.ENOENT, f"There is no such file, and {unknown}")
    return _files.read(board)


def _sides(spinners: Iterable[int]) -> tuple[int, int]:
    sides = check.squares("spinners", spinners)
    if not sides or sides[0] < 1 or sides[-1] > 1000 or sides != [*range(sides[0], sides[-1] + 1)]:
        raise ValueError("spinners: give a run of numbers from 1 to 1000, such as range(2, 21)")
    return sides[0], sides[-1]


def _words(name: str, words: Any) -> object:
    """A file, or else the labels and the answers by square."""
    if words is None:
        return None
    if isinstance(words, str | os.PathLike):
        return _files.read(words)
    if name == "labels" and isinstance(words, Mapping):
        return check.by_square(name, words), {}
    answers = words.values() if isinstance(words, Mapping) else ()
    return tuple(
        check.by_square(name, dict(enumerate(check.items(name, part), 1)))
        for part in (words, answers)
    )
