"""For each square, the placements that use it."""

from __future__ import annotations

from typing import TYPE_CHECKING, SupportsIndex

from . import _native, _options

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Heatmap(list[list[int]]):
    """A list of rows from the top, with a count for each square. `heatmap` makes it, and a notebook draws it.

    Attributes:
        placements: the number of all placements. A square with this count is in every one.
    """

    def __init__(self, rows: list[list[int]], placements: int, board: _native.Position | None) -> None:
        super().__init__(rows)
        self.placements = placements
        self._board = board

    def svg(self) -> str:
        """The shaded board with its legend, as the text of an SVG file. It is refused under `mod`."""
        return _native.draw_heatmap(self, self.placements, self._board)

    def _repr_svg_(self) -> str | None:
        if self._board is None or not self._board._is_small():
            return None
        return self.svg()


def heatmap(
    rows: SupportsIndex | str | None = None, columns: SupportsIndex | None = None, **options: Unpack[_options.Heatmap]
) -> Heatmap:
    """For each square, how many of the placements that `count` counts have a piece on it.

    >>> knights.heatmap(3)
    [[6, 6, 6], [6, 8, 6], [6, 6, 6]]

    It takes the keywords of `count`, except `up_to`.
    """
    return Heatmap(**_native.heatmap((rows, columns), options))
