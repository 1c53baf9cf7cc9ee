"""Results: the fields of the command's JSON as attributes, and its tables as NumPy arrays."""

from __future__ import annotations

import base64
import copy
import html
import json
import keyword
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from . import _files, _native
from ._arguments import AnyPath
from ._user import tell

if TYPE_CHECKING:
    from numpy import float64, int64, void
    from numpy.typing import NDArray

_REAL_COLUMNS = {"probability", "visits", "turns_left", "reach", "uses", "mean_without", "mean"}


def image(svg: str, alt: str, width: int) -> str:
    """An HTML picture. As an image, the SVG's styles and ids stay out of the notebook's."""
    data = base64.b64encode(svg.encode()).decode()
    return (
        f'<img src="data:image/svg+xml;base64,{data}" alt="{html.escape(alt)}" '
        f'style="width:{width}px;max-width:100%">'
    )


def _table(rows: list[Any], columns: str) -> NDArray[void]:
    """A structured array, with nan for each figure that is missing."""
    import numpy as np  # Only here, so that the command starts without it.

    names = columns.split()
    cells = [tuple(map(row.get, names) if isinstance(row, dict) else row) for row in rows]
    return np.array(cells, [(name, "f8" if name in _REAL_COLUMNS else "i8") for name in names])


class Record:
    """An object of the command's JSON. A missing figure is `None`, and `from` is `from_`."""

    _tables: ClassVar[dict[str, str]] = {}
    _records: ClassVar[dict[str, type[Record]]] = {}

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields

    def to_dict(self) -> dict[str, Any]:
        """The plain fields, as the command prints them with `--format json`."""
        return copy.deepcopy(self._fields)

    def __getattr__(self, name: str) -> Any:
        field = name[:-1] if keyword.iskeyword(name[:-1]) else name
        if name.startswith("_"):
            raise AttributeError(name)
        if field not in self._fields:
            known = ", ".join(self._fields)
            raise AttributeError(f"{name!r} was not asked for, or is no field; there are {known}")
        value = self.__dict__[name] = self._convert(field, self._fields[field])
        return value

    def _convert(self, field: str, value: Any) -> Any:
        if value is None:
            return None
        if field in self._tables:
            return _table(value, self._tables[field])
        if field == "wins":
            import numpy as np

            return np.array(value)
        if isinstance(value, list):
            return [self._convert(field, item) for item in value]
        if isinstance(value, dict):
            return self._records.get(field, Record)(value)
        return fraction(value) if field.endswith("_exact") else value

    def __dir__(self) -> list[str]:
        fields = (name + "_" * keyword.iskeyword(name) for name in self._fields)
        return [*super().__dir__(), *fields]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self._fields == other._fields

    def __repr__(self) -> str:
        def shown(value: Any) -> str:
            is_long = isinstance(value, list) and len(value) > _native.MAX_PLAYERS
            return f"<{len(value)} rows>" if is_long else repr(value)

        fields = ", ".join(f"{name}={shown(value)}" for name, value in self._fields.items())
        return f"{type(self).__name__}({fields})"


def fraction(text: str) -> Fraction:
    """Reads `a/b`. `int` refuses more than 4,300 digits, and a large board's mean has more."""
    from decimal import Decimal

    return Fraction(*(int(Decimal(part)) for part in text.split("/")))


class Length(Record):
    """How long a game is. `mean_exact` is there after `exact=True`."""

    mean: float | None
    mean_exact: Fraction | None
    sd: float | None
    median: int | None
    mode: int | None
    p90: int | None
    p99: int | None


class Race(Record):
    """A game of several players. `turns.mean` counts the turns of them all."""

    players: int
    at: list[int]
    wins: NDArray[float64]
    rounds: Length
    turns: Record
    distribution: NDArray[void]

    _tables: ClassVar = {"distribution": "rounds probability"}
    _records: ClassVar = {"rounds": Length}


class _Shortcut(Record):
    """A way to shorten a game. `game.replace(**way.edits)` takes it, under any `way.policy`."""

    def _convert(self, field: str, value: Any) -> Any:
        return dict(value) if field == "edits" else value


class _Charted(Record):
    """A result that shows as a few sentences and a chart."""

    def __init__(self, fields: str, chart: str | None) -> None:
        super().__init__(json.loads(fields))
        self._chart = chart
        tell(self._fields["notes"])

    def _sentences(self) -> list[str]:
        raise NotImplementedError

    def plot(self, path: AnyPath) -> None:
        """Saves the chart of the lengths as a .svg, .png or .pdf file."""
        if self._chart is None:
            raise ValueError("plot: no game ends, or the games are too long to chart")
        files, notes, _ = _native.plot(self._chart, _files.picture_path(path))
        _files.write(files)
        tell(notes)

    def __repr__(self) -> str:
        return "\n".join(self._sentences()).replace("\xa0", " ")

    def _repr_html_(self) -> str:
        summary = f"<p>{'<br>'.join(map(html.escape, self._sentences()))}</p>"
        if self._chart is None:
            return summary
        [(_, svg)], _, _ = _native.plot(self._chart, Path("chart.svg"))
        return summary + image(svg.decode(), "The share of games of each length", 640)


class Report(_Charted):
    """Exact figures. `game` and the fields after it are there if `Game.analyze` was asked."""

    finishes: Literal["always", "sometimes", "never"]
    finish_probability: float | None
    traps: list[int]
    notes: list[str]
    shortest: Record | None
    turns: Length
    rolls: Record
    distribution: NDArray[void]
    game: Race | None
    estimate: Race
    effects: NDArray[void]
    spinners: NDArray[void]
    by_square: NDArray[void] | None
    matrix: NDArray[void] | None
    matrix_exact: list[Fraction] | None
    after: NDArray[void] | None
    shorten: list[Record] | None

    _tables: ClassVar = {
        "distribution": "turns probability",
        "effects": "from to uses mean_without",
        "spinners": "sides mean",
        "by_square": "square visits turns_left reach",
        "matrix": "from to probability turns",
        "after": "square probability",
    }
    _records: ClassVar = {"turns": Length, "game": Race, "estimate": Race, "shorten": _Shortcut}

    def __init__(self, fields: str, summary: list[str], chart: str | None) -> None:
        super().__init__(fields, chart)
        self._summary = summary

    def _sentences(self) -> list[str]:
        return self._summary


class Simulation(_Charted):
    """The lengths of many games, in turns of one player or rounds of several."""

    games: int
    seed: int
    players: int
    mean: float
    sd: float
    standard_error: float
    median: int
    mode: int
    p90: int
    p99: int
    histogram: NDArray[void]
    wins: NDArray[int64]
    exact: Length | None
    notes: list[str]

    _records: ClassVar = {"exact": Length}

    @property
    def _unit(self) -> str:
        return "turns" if self.players == 1 else "rounds"

    def _convert(self, field: str, value: Any) -> Any:
        if field == "histogram":
            return _table(value, f"{self._unit} games")
        return super()._convert(field, value)

    def _sentences(self) -> list[str]:
        said = [
            f"Games: {self.games:,}, with seed={self.seed}.",
            f"Mean: {self.mean:.6f} {self._unit}, with standard error {self.standard_error:.2g}.",
            f"Median {self.median}, mode {self.mode}, and nine in ten within {self.p90}.",
        ]
        if self.players > 1:
            shares = ", ".join(f"{wins / self.games:.1%}" for wins in self._fields["wins"])
            said.append(f"Wins, in order of play: {shares}.")
        if exact := (self._fields.get("exact") or {}).get("mean"):
            said.append(f"The exact mean is {exact:.6f}.")
        return said
