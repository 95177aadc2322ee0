"""The questions whose answers are numbers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, SupportsIndex, overload

from . import _native, _options
from ._native import Position

if TYPE_CHECKING:
    from typing_extensions import Unpack


def count(
    rows: SupportsIndex | str | None = None, columns: SupportsIndex | None = None, **options: Unpack[_options.Count]
) -> int:
    """The number of ways to place the pieces so that none attacks another, or as `rule` says.

    >>> knights.count(2, 3)
    13
    >>> knights.count(8, k=8, piece="queen")
    92

    Without `columns` the board is square, unless it is text such as "8x9". The other functions take
    those of these keywords that apply to them.

    The pieces:
        k: how many: a number or "any". "max" counts the placements with as many pieces as fit,
            and "min" those with the fewest that cover the board.
            By default 2, but "any" with a covering rule, a quota or weights.
        piece: "knight" (the default), "king", "queen", "rook", "bishop", a fairy piece such as
            "camel", a leap "1,2" or (1, 2), a ride "ride:1,2", or a sum such as "king+knight".
        army: several kinds, in place of `piece` and `k`: "KKQ" or {"king": 2, "queen": 1}.
        labelled: True tells the pieces apart, like a black and a white knight.
        up_to: "symmetry" or "rotation" counts placements as one if such a map turns one into the other.
        mod: gives the answer modulo this number.

    What a placement is:
        rule: "peaceful" (the default): no piece attacks another. "dominating": every empty square
            is attacked. "maximal": both. "total-dominating": every square is attacked.
        per_row, per_column: exactly this many pieces in each row or column.
        regions: a label for each square, given like `grid`; . or None is in no region. It may
            also be JSON, one line with / between the rows, or a puzz.link address. It needs `stars`
            or `piece`.
        per_region: how many pieces stand in each region; 1 by default.
        stars: this many pieces in each row, column and region, and no two touching. With 1 this is
            LinkedIn's Queens, and with more it is Star Battle.

    The board:
        wrap: joins edges: "left-right" (or "cylinder"), "top-bottom", "both" (or "torus").
        only: "light" or "dark" squares; a1 is dark.
        block: squares where no piece may stand: names such as "a1" (the bottom left), or pairs
            (row, column) from 1 at the top left. A `Path` names a file of them.
        origin: 0 counts rows and columns from 0, in both arguments and results.
        walls: True lets blocked squares stop rooks, bishops and other riders.
        place: squares with a piece already on them, such as "d4" or "Q@d4". They count towards `k`.
        grid: a drawing in place of the sides, with . free and # blocked: its text, its lines,
            a `Path`, or nested lists or an array.
        free: the characters of `grid` that are free; all others are then blocked. A grid of 0 and 1
            needs `free=0` or `free=1`.
        fen: a position in Forsyth-Edwards Notation, in place of the sides.

    The work:
        force: True lifts the limit on work, which is about ten minutes of one core.
        max_memory: the most bytes to use; 4 GiB by default.
        threads: how many to use; one for each core by default.
        progress: a function that is called with the fraction done.
        verify: True finds the answer again by another method.
    """
    return _native.count(rows, columns, options)


def distribution(
    rows: SupportsIndex | str | None = None,
    columns: SupportsIndex | None = None,
    **options: Unpack[_options.Distribution],
) -> list[int]:
    """The count for each number of pieces, from 0 to the most that fit.

    >>> knights.distribution(3)
    [1, 9, 28, 36, 18, 2]

    It takes the keywords of `count`, except `k` and `army`.
    """
    return _native.distribution((rows, columns), options)


# Without a rule, a quota or weights there is always an answer.
@overload
def maximum(
    rows: SupportsIndex | str | None = None,
    columns: SupportsIndex | None = None,
    *,
    show: Literal[False] = False,
    **options: Unpack[_options.Maximum],
) -> int: ...
@overload
def maximum(
    rows: SupportsIndex | str | None = None,
    columns: SupportsIndex | None = None,
    *,
    show: Literal[True],
    **options: Unpack[_options.Maximum],
) -> Position: ...
@overload
def maximum(
    rows: SupportsIndex | str | None = None,
    columns: SupportsIndex | None = None,
    *,
    show: Literal[False] = False,
    **options: Unpack[_options.Optimum],
) -> int | None: ...
@overload
def maximum(
    rows: SupportsIndex | str | None = None,
    columns: SupportsIndex | None = None,
    *,
    show: Literal[True],
    **options: Unpack[_options.Optimum],
) -> Position | None: ...
def maximum(
    rows: SupportsIndex | str | None = None,
    columns: SupportsIndex | None = None,
    *,
    show: bool = False,
    **options: Unpack[_options.Optimum],
) -> int | Position | None:
    """The most pieces that fit, placed ones included; with `show`, a position that achieves it.

    >>> knights.maximum(5)
    13
    >>> print(knights.maximum(3, piece="king", show=True))
    K . K
    . . .
    K . K
    >>> knights.maximum(weights=[[5, 1, 0], [0, -2, 7]])
    8

    It is None where a rule or a quota leaves no placement.

    It takes the keywords of `count`, except `k`, `labelled`, `up_to` and `mod`. It also takes:
        weights: an integer for each square, given like `grid`; # or None is blocked. The answer is then
            the largest sum under the pieces, and `k` may fix their number.
    """
    return _native.maximum((rows, columns), {"show": show, **options})


@overload
def minimum(
    rows: SupportsIndex | str | None = None,
    columns: SupportsIndex | None = None,
    *,
    show: Literal[False] = False,
    **options: Unpack[_options.Optimum],
) -> int | None: ...
@overload
def minimum(
    rows: SupportsIndex | str | None = None,
    columns: SupportsIndex | None = None,
    *,
    show: Literal[True],
    **options: Unpack[_options.Optimum],
) -> Position | None: ...
def minimum(
    rows: SupportsIndex | str | None = None,
    columns: SupportsIndex | None = None,
    *,
    show: bool = False,
    **options: Unpack[_options.Optimum],
) -> int | Position | None:
    """The fewest pieces under a covering `rule`, or the least sum of `weights`; with `show`, such a position.

    >>> knights.minimum(5, rule="dominating")
    5

    It is None where there is no placement. It takes the keywords of `maximum`.
    """
    return _native.minimum((rows, columns), {"show": show, **options})


@overload
def table(sides: SupportsIndex | range, /, **options: Unpack[_options.PeacefulTable]) -> Iterator[int]: ...
@overload
def table(sides: SupportsIndex | range, /, **options: Unpack[_options.TableOfCounts]) -> Iterator[int]: ...
@overload
def table(sides: SupportsIndex | range, /, **options: Unpack[_options.Table]) -> Iterator[int | None]: ...
def table(sides: SupportsIndex | range, /, **options: Unpack[_options.Table]) -> Iterator[int | None]:
    """The counts on square boards, one at a time: for the sides from 1 to `sides`, or for those of a range.

    >>> list(knights.table(4))
    [0, 6, 28, 96]
    >>> list(knights.table(range(4), rows=3, k="any"))
    [1, 8, 36, 94]

    A side of 0 is the empty board. If the last boards are over the budget, the first `next` raises.

    It takes the keywords of `count`, except `grid`, `free`, `fen` and the regions, and these:
        k: also "n" for as many as the side, or "each" for every number in turn on each board.
        from_k: with "each", starts each board at this many pieces.
        rows: fixes the rows, so that only the columns grow.
        antidiagonals: True goes through all rows × columns boards along antidiagonals.
        max, min: True gives the values of `maximum` or `minimum` instead of counts.
    """
    return _native.table(sides, options)
