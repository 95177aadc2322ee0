"""The questions about pieces on particular squares."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, SupportsIndex

from . import _native, _options
from ._native import Check, Position

if TYPE_CHECKING:
    from typing_extensions import Unpack


def placements(
    rows: SupportsIndex | str | None = None,
    columns: SupportsIndex | None = None,
    **options: Unpack[_options.Placements],
) -> Iterator[Position]:
    """The placements that `count` counts, one at a time, in the reading order of their squares.

    >>> for position in knights.placements(3, k=5):
    ...     print(*position)
    a3 c3 b2 a1 c1
    b3 a2 b2 c2 b1

    It takes the keywords of `count`, except `labelled`, `mod` and `verify`.
    """
    return _native.placements((rows, columns), options)


def sample(
    rows: SupportsIndex | str | None = None, columns: SupportsIndex | None = None, **options: Unpack[_options.Sample]
) -> list[Position]:
    """A list of random placements, independent and exactly uniform. It is empty if there is no placement.

    >>> [len(position) for position in knights.sample(1000, k=10, size=3)]
    [10, 10, 10]

    It takes the keywords of `placements`, and these:
        size: how many to draw; 1 by default.
        seed: a number below 2**64. Within a release, one seed gives one list.
    """
    return _native.sample((rows, columns), options)


def check(
    rows: SupportsIndex | str | Position | None = None,
    columns: SupportsIndex | None = None,
    **options: Unpack[_options.Check],
) -> Check:
    """The attacks in a `Position`, or among the pieces of `place`, `grid` or `fen`, and whether it is valid.

    It is valid if no piece attacks another and all are of the `piece` or `army` that is given. With `k`,
    `rule` or a quota, it is valid if `count` would count it, and pieces other than knights need `piece`
    or `army`, unless they come in a `Position`. A piece that cannot stand on its square makes it invalid.
    Here a piece stops a ride, and P and p are pawns.

    >>> knights.check(8, place=["Q@a1", "N@b3"]).attacks
    (((6, 2), (8, 1)),)
    >>> knights.check(fen="8/8/8/3q4/8/8/8/8").unattacked
    36
    >>> knights.check(3, place="a1,b1", k=3).valid
    False

    It takes the keywords of `placements`, except `up_to`. A `Position` brings its own board.
    """
    return _native.check((rows, columns), options)


def graph(
    rows: SupportsIndex | None = None, columns: SupportsIndex | None = None, **options: Unpack[_options.Graph]
) -> dict[str, list[str]]:
    """The attack graph, for `networkx.Graph`: the name of each free square, with the names of those that it attacks.

    >>> knights.graph(2, 3)
    {'a2': ['c1'], 'b2': [], 'c2': ['a1'], 'a1': ['c2'], 'b1': [], 'c1': ['a2']}

    It takes `piece`, and the keywords of `count` for the board, except `place`. A graph of over 4 GiB is refused.
    """
    return _native.graph((rows, columns), options)
