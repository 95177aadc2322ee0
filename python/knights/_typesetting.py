"""The library's plain text in Markdown and LaTeX, for notebooks."""

import re
from collections.abc import Sequence

BLOCKS = (
    r"\underset{\text{wide}}{\begin{array}{|c|c|c|}\hline A & & B \\ \hline B & & A \\ \hline\end{array}} \qquad "
    r"\underset{\text{tall}}{\begin{array}{|c|c|}\hline A & B \\ \hline & \\ \hline B & A \\ \hline\end{array}} \qquad "
    r"A \text{ attacks } A, \; B \text{ attacks } B"
)

_SIGNS = str.maketrans({"−": "-", "×": r"\times", "≈": r"\approx", "%": r"\%", "<": r"\lt", ">": r"\gt"})
_MARKS = {"#": r"\#", "…": r"\cdots", "⋮": r"\vdots", "⋱": r"\ddots"}


def latex(equation: str) -> str:
    """A step's equation, which is a label and then expressions: `all pairs = 64 × 63 / 2 = 2016`."""
    label, _, expressions = equation.partition(" = ")
    return rf"\text{{{label}}} = {_expressions(expressions)}"


def _expressions(expressions: str) -> str:
    expressions = re.sub(r"\^(\d+)", r"^{\1}", expressions)
    expressions = re.sub(r"C\(([^(),]*), ([^(),]*)\)", r"\\binom{\1}{\2}", expressions)
    return expressions.translate(_SIGNS)


def table(rows: Sequence[Sequence[str]]) -> str:
    """A step's table. Its header and first column are words, and its other cells are expressions."""
    lines = [" & ".join(rf"\text{{{title}}}" for title in rows[0]) + r" \\ \hline"]
    for name, *cells in rows[1:]:
        lines.append(" & ".join([rf"\text{{{name}}}", *map(_expressions, cells)]) + r" \\")
    return rf"\begin{{array}}{{{'l' * len(rows[0])}}} {' '.join(lines)} \end{{array}}"


def board(cells: Sequence[Sequence[str]]) -> str:
    """A step's picture of the board, which has a number or a mark on each square."""
    columns = "|c" * len(cells[0]) + "|"
    rows = "".join(" & ".join(_MARKS.get(cell, cell) for cell in row) + r" \\ \hline " for row in cells)
    return rf"\begin{{array}}{{{columns}}}\hline {rows}\end{{array}}"


def markdown(text: str) -> str:
    """Text in which nothing is taken for markup."""
    return re.sub(r"[\\`*_\[\]<>$]", lambda mark: f"&#{ord(mark[0])};", text)
