"""The fewest knights that cover N x N, by the integer programming solver HiGHS, through SciPy.

highs.py dominating|total-dominating N

The time that the solver itself took goes to the file `own-seconds.txt`.
"""

import sys
import time
from itertools import product
from pathlib import Path

from scipy.optimize import Bounds, LinearConstraint, milp

Square = tuple[int, int]


def fewest(knights: list[Square], targets: list[Square], covers_itself: bool) -> tuple[int, float]:
    def covers(knight: Square, target: Square) -> bool:
        return abs((knight[0] - target[0]) * (knight[1] - target[1])) == 2 or (covers_itself and knight == target)

    constraints = LinearConstraint([[int(covers(knight, target)) for knight in knights] for target in targets], lb=1)
    start = time.perf_counter()
    result = milp([1] * len(knights), integrality=1, bounds=Bounds(0, 1), constraints=constraints)
    if not result.success:
        sys.exit("HiGHS proved nothing")
    return round(result.fun), time.perf_counter() - start


def main(rule: str, side: str) -> None:
    squares = list(product(range(int(side)), range(int(side))))
    if rule == "total-dominating" and int(side) % 2 == 0:
        # Each colour covers the other, and the two problems are mirror images, so one is enough.
        light, dark = ([square for square in squares if sum(square) % 2 == colour] for colour in range(2))
        half, seconds = fewest(light, dark, covers_itself=False)
        answer = 2 * half
    else:
        answer, seconds = fewest(squares, squares, covers_itself=rule == "dominating")
    Path("own-seconds.txt").write_text(str(seconds))
    print(answer)


main(*sys.argv[1:])
