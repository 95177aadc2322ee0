"""Each function takes its keywords, and `None` is the same as leaving one out."""

import pytest

import knights

pytestmark = pytest.mark.filterwarnings("ignore::knights.Remark")

COMMON = {
    "piece": "king",
    "wrap": "cylinder",
    "only": "dark",
    "max_memory": 2**30,
    "force": True,
    "threads": 1,
    "progress": float,
}
SQUARES = {"block": ["b1"], "place": [(1, 2)], "walls": True}
PIECES = {"k": 1, "army": {"king": 1, "rook": 1}, "up_to": "rotation"}
LABELS = {"labelled": True, "labeled": True}
COUNTS = {**COMMON, **SQUARES, **PIECES, **LABELS, "mod": 7, "verify": True}
FAMILIES = {**COMMON, **PIECES, **LABELS, "army": "KN", "verify": True}
KEYWORDS = {
    "check": {**COMMON, **SQUARES, "army": "KR"},
    "count": COUNTS,
    "distribution": {**COMMON, **SQUARES, **LABELS, "up_to": "rotation", "mod": 7, "verify": True},
    "explain": COUNTS,
    "formula": {**FAMILIES, "rows": 2, "square": True},
    "generating_function": {**FAMILIES, "rows": 2, "square": True},
    "maximum": {**COMMON, **SQUARES, "verify": True, "show": True},
    "placements": {**COMMON, **SQUARES, **PIECES},
    "sample": {**COMMON, **SQUARES, **PIECES, "size": 2, "seed": 1},
    "table": {**COUNTS, "rows": 2, "max": True},
}
ARGUMENTS = {"formula": [], "generating_function": [], "table": [range(3, 4)]}


@pytest.mark.parametrize("name", KEYWORDS)
def test_keywords_are_taken_and_none_leaves_them_out(name):
    def ask(**keywords):
        answer = getattr(knights, name)(*ARGUMENTS.get(name, [3, 3]), **keywords)
        return list(answer) if name in ("table", "placements") else answer

    usual = ask()
    for keyword, value in KEYWORDS[name].items():
        assert ask(**{keyword: value}) is not None
        if name not in ("sample", "explain"):
            assert ask(**{keyword: None}) == usual
