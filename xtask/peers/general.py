"""Any number of knights on n x n, by a general counter: general.py ganak|graphillion N"""

import sys

Edges = list[tuple[int, int]]


def attacks(n: int) -> Edges:
    """The squares are numbered from 1, row by row."""
    return [
        (row * n + column + 1, (row + down) * n + column + right + 1)
        for row in range(n)
        for column in range(n)
        for down, right in [(1, -2), (1, 2), (2, -1), (2, 1)]
        if row + down < n and 0 <= column + right < n
    ]


def ganak(edges: Edges) -> int:
    from pyganak import Counter

    counter = Counter()
    counter.add_clauses([[-a, -b] for a, b in edges])
    return counter.count()


def graphillion(edges: Edges) -> int:
    from graphillion import Universe, VertexSetSet

    Universe.set_universe(edges, traversal="as-is")
    return VertexSetSet.independent_sets(edges).len()


print({"ganak": ganak, "graphillion": graphillion}[sys.argv[1]](attacks(int(sys.argv[2]))))
