"""Exact counts of non-attacking knights and other chess pieces, on boards of any size.

>>> knights.count(8, 8)
1848

`help(knights.count)` lists the keywords, which are the command line's options.
"""

from ._errors import InvalidInput, OverBudget, Remark
from ._explanation import Explanation, Step, explain
from ._formula import Formula, GeneratingFunction, formula, generating_function
from ._heatmap import Heatmap, heatmap
from ._native import VERSION as __version__
from ._native import Check, Position
from ._numbers import count, distribution, maximum, minimum, table
from ._positions import check, graph, placements, sample

__all__ = [
    "Check",
    "Explanation",
    "Formula",
    "GeneratingFunction",
    "Heatmap",
    "InvalidInput",
    "OverBudget",
    "Position",
    "Remark",
    "Step",
    "__version__",
    "check",
    "count",
    "distribution",
    "explain",
    "formula",
    "generating_function",
    "graph",
    "heatmap",
    "maximum",
    "minimum",
    "placements",
    "sample",
    "table",
]
