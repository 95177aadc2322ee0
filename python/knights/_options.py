"""The keywords of each function, for type checkers and editors. Only the native module reads their values."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from typing import SupportsIndex, TypeAlias, TypedDict

Squares: TypeAlias = str | Iterable[str | Sequence[SupportsIndex]] | PathLike[str]
Drawing: TypeAlias = str | Iterable[Iterable[object]] | PathLike[str]


class Moves(TypedDict, total=False):
    piece: str | Sequence[SupportsIndex] | None
    wrap: str | None
    only: str | None


class Common(Moves, total=False):
    army: str | Mapping[str, SupportsIndex] | None
    max_memory: SupportsIndex | None
    force: bool
    threads: SupportsIndex | None
    progress: Callable[[float], object] | None


class Number(TypedDict, total=False):
    k: SupportsIndex | str | None


class Classes(TypedDict, total=False):
    up_to: str | None


class Labels(TypedDict, total=False):
    labelled: bool
    labeled: bool


class Modulus(TypedDict, total=False):
    mod: SupportsIndex | None


class Verify(TypedDict, total=False):
    verify: bool


class Rules(TypedDict, total=False):
    rule: str | None
    per_row: SupportsIndex | None
    per_column: SupportsIndex | None
    stars: SupportsIndex | None


class Covers(Rules, total=False):
    cover: Squares | None


class Puzzle(Covers, total=False):
    regions: Drawing | None
    per_region: SupportsIndex | None


class Blocked(TypedDict, total=False):
    block: Squares | None
    walls: bool
    origin: SupportsIndex | None


class Drawn(TypedDict, total=False):
    grid: Drawing | None
    free: str | int | None
    fen: str | None


class Setup(Common, Blocked, total=False):
    place: Squares | None


class Graph(Moves, Blocked, Drawn): ...


class Maximum(Setup, Drawn, Verify): ...


class Optimum(Maximum, Puzzle, Number, total=False):
    weights: Drawing | None


class Distribution(Maximum, Puzzle, Labels, Classes, Modulus): ...


class Count(Distribution, Number): ...


class Heatmap(Maximum, Puzzle, Number, Labels, Modulus): ...


class Check(Setup, Drawn, Puzzle, Number): ...


class Placements(Check, Classes): ...


class Sample(Placements, total=False):
    size: SupportsIndex
    seed: SupportsIndex | None


class AnyTable(Setup, Number, Labels, Classes, Modulus, Verify, total=False):
    rows: SupportsIndex | None
    antidiagonals: bool
    from_k: SupportsIndex | None


class PeacefulTable(AnyTable, total=False):
    max: bool


class TableOfCounts(AnyTable, Covers): ...


class Table(PeacefulTable, Covers, total=False):
    min: bool


class Family(Common, Rules, Number, Labels, Classes, Verify, total=False):
    rows: SupportsIndex | None
    square: bool


class Explain(Count, Optimum, total=False):
    square: bool
