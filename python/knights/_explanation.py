"""An answer together with its reasoning."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex

from . import _native, _options, _typesetting
from ._formula import Formula, GeneratingFunction
from ._heatmap import Heatmap

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Step:
    """One step of the reasoning: a heading, a paragraph, equations in plain text, and perhaps a table.

    The first row of the table is its header. The wording may change.
    """

    heading: str
    text: str
    equations: tuple[str, ...]
    _shows_blocks: bool = field(repr=False)
    _cells: tuple[tuple[str, ...], ...] = field(default=(), repr=False)
    table: tuple[tuple[str, ...], ...] = ()

    def _displays(self) -> list[str]:
        """Its figure, table and equations, in LaTeX."""
        displays = []
        if self._shows_blocks:
            displays.append(_typesetting.BLOCKS)
        if self._cells:
            displays.append(_typesetting.board(self._cells))
        if self.table:
            displays.append(_typesetting.table(self.table))
        return displays + [_typesetting.latex(equation) for equation in self.equations]


@dataclass(frozen=True, repr=False)
class Explanation:
    """An answer with its reasoning. `explain` makes it. It prints as text, and a notebook typesets it.

    Attributes:
        answer: what the function that is explained returns.
        steps: the reasoning.
        total: for a count, the number of placements if attacks are ignored.
        attacking: the placements that have an attack.
        probability: the chance that a random placement has no attack.

    The last three are None if they have no meaning, or would have many millions of digits.
    """

    answer: Any
    steps: tuple[Step, ...]
    total: int | None
    attacking: int | None
    probability: Fraction | None
    _text: str

    def __repr__(self) -> str:
        return self._text

    def _repr_markdown_(self) -> str:
        blocks = []
        for number, step in enumerate(self.steps, 1):
            blocks += [f"**{number}. {_typesetting.markdown(step.heading)}**", _typesetting.markdown(step.text)]
            blocks += [f"$${latex}$$" for latex in step._displays()]
        return "\n\n".join(blocks)


def explain(
    rows: SupportsIndex | str | None = None,
    columns: SupportsIndex | None = None,
    *,
    of: Literal["count", "distribution", "maximum", "minimum", "heatmap", "formula", "generating_function"] = "count",
    **options: Unpack[_options.Explain],
) -> Explanation:
    """The reasoning behind `count`, or behind the function that `of` names. It takes that function's arguments.

    >>> reasoning = knights.explain(8, 8)
    >>> reasoning.answer, reasoning.total, reasoning.probability
    (1848, 2016, Fraction(11, 12))
    >>> knights.explain(5, of="maximum").answer
    13
    """
    keywords: dict[str, object] = dict(options)
    if of in ("formula", "generating_function"):
        keywords["rows"] = rows
        if columns is not None:
            keywords["columns"] = columns
    parts = _native.explain(of, (rows, columns), keywords)
    return Explanation(
        answer=_public_answer(of, parts["answer"], keywords),
        steps=tuple(map(_step, parts["steps"])),
        total=parts["total"],
        attacking=parts["attacking"],
        probability=Fraction(*parts["probability"]) if parts["probability"] else None,
        _text=parts["text"],
    )


def _public_answer(of: str, answer: Any, keywords: dict[str, object]) -> Any:
    """Converts the native module's answer to what the function named `of` returns."""
    if of == "formula":
        return Formula(answer, keywords)
    if of == "generating_function":
        return GeneratingFunction(*answer)
    if of == "heatmap":
        return Heatmap(**answer)
    return answer


def _step(parts: _native._Step) -> Step:
    cells = tuple(map(tuple, parts["cells"]))
    table = tuple(map(tuple, parts["table"]))
    return Step(parts["heading"], parts["text"], tuple(parts["equations"]), parts["shows_blocks"], cells, table)
