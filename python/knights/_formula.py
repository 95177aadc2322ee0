"""The count on a family of boards: as a formula, and as a generating function."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, SupportsIndex

from . import _native, _options

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Formula:
    """A count as a polynomial in the sides, or as one for each of several cases. `formula` makes it.

    Calling it gives the count, and refuses sides for which it is not proven. `str` gives each case on two lines: its
    polynomial, and where it holds.

    >>> two_knights = knights.formula()
    >>> two_knights(8, 8), two_knights.valid_from
    (1848, {'r': 2, 'c': 2})
    """

    def __init__(self, polynomials: _native.Polynomials, options: Mapping[str, object]) -> None:
        self._polynomials = polynomials
        self._options = {
            name: dict(value) if isinstance(value, Mapping) else value
            for name, value in options.items()
            if name not in ("progress", "verify")
        }
        self._valid_from = polynomials.valid_from()
        self._cases = polynomials.cases()
        self._text = polynomials.text()
        self._latex = polynomials.latex()
        self._python = polynomials.python()

    @cached_property
    def _polynomials(self) -> _native.Polynomials:
        """Derives an unpickled formula again, because the library evaluates only formulas that it has derived."""
        options = dict(self._options)
        # A stored army may mix letter cases, which made no difference when it was stored.
        if isinstance(army := options.get("army"), str):
            options["army"] = army.upper()
        return _native.formula(options)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_polynomials"}

    def __call__(self, *sides: SupportsIndex) -> int:
        return self._polynomials.evaluate(sides)

    @property
    def valid_from(self) -> dict[str, int]:
        """Each variable, in the order of a call, with the least side for which the formula is proven."""
        return dict(self._valid_from)

    def latex(self) -> str:
        """Each case in LaTeX with its range, on lines that fit a page."""
        return self._latex

    def python(self) -> str:
        """The source of a function `a` that computes it without this package."""
        return self._python

    def sympy(self) -> Any:
        """The polynomial in SymPy's plain symbols, or a `Piecewise` of its cases. It omits the valid range.

        >>> knights.formula(square=True).sympy()
        n**4/2 - 9*n**2/2 + 12*n - 8
        """
        import sympy

        symbols = {name: sympy.Symbol(name) for name in self.valid_from}
        cases = []
        for (terms, remainders), validity in zip(self._cases, self._text.splitlines()[1::2], strict=True):
            coefficients = {tuple(powers): sympy.Rational(above, below) for above, below, powers in terms}
            conditions = [sympy.Eq(symbols[name] % divisor, remainder) for name, divisor, remainder in remainders]
            conditions += [sympy.sympify(order) for order in ("r <= c", "r >= c") if order in validity]
            cases.append((sympy.Poly(coefficients, *symbols.values()).as_expr(), sympy.And(*conditions)))
        return sympy.Piecewise(*cases)

    def __eq__(self, other: object) -> bool:
        return self._text == other._text if isinstance(other, Formula) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._text)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        lines = self._text.splitlines()
        cases = [f"{polynomial} {where}" for polynomial, where in zip(lines[::2], lines[1::2], strict=True)]
        return f"<Formula {'; '.join(cases)}>"

    def _repr_latex_(self) -> str:
        return rf"$\begin{{array}}{{l}}{self._latex}\end{{array}}$"


@dataclass(frozen=True, repr=False)
class GeneratingFunction:
    """The sum of a(n) * x**n from n = 0, as a fraction in lowest terms. `generating_function` makes it.

    Attributes:
        numerator, denominator: the coefficients, by increasing power of x.
        recurrence: the shortest linear recurrence of a(n), as text.
        valid_from: the least n from which the recurrence holds.
    """

    numerator: tuple[int, ...]
    denominator: tuple[int, ...]
    recurrence: str
    valid_from: int
    _text: str = field(compare=False)
    _latex: str = field(compare=False)

    def latex(self) -> str:
        """The fraction in LaTeX."""
        return self._latex

    def sympy(self) -> Any:
        """The fraction in SymPy's plain symbol x.

        >>> knights.generating_function(rows=1, k="any", piece="king").sympy().series(n=5)
        1 + 2*x + 3*x**2 + 5*x**3 + 8*x**4 + O(x**5)
        """
        import sympy

        x = sympy.Symbol("x")
        return sympy.Poly(self.numerator[::-1], x).as_expr() / sympy.Poly(self.denominator[::-1], x).as_expr()

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<GeneratingFunction {self._text}>"

    def _repr_latex_(self) -> str:
        return rf"$\displaystyle {self._latex}$"


def formula(**options: Unpack[_options.Family]) -> Formula:
    """The count as a formula in the rows r and the columns c.

    >>> print(knights.formula(square=True))
    (n^4 - 9*n^2 + 24*n - 16)/2
    for n >= 2

    It takes the keywords of `count` for the pieces (except `mod`) and the work, `wrap`, `only`, and one of these:
        square: True gives it for n rows and n columns.
        rows: gives it for this many rows and c columns.
    """
    return Formula(_native.formula(options), options)


def generating_function(**options: Unpack[_options.Family]) -> GeneratingFunction:
    """The generating function of the counts a(n) on n × n boards, or with `rows` on that many rows and n columns.

    >>> kings = knights.generating_function(rows=1, k="any", piece="king")
    >>> print(kings)
    (1 + x)/(1 - x - x^2)
    >>> kings.recurrence, kings.valid_from
    ('a(n) = a(n-1) + a(n-2)', 2)

    It takes the keywords of `formula`. With `rows`, `k` may be "any", and there may be a `rule`.
    """
    return GeneratingFunction(*_native.generating_function(options))
