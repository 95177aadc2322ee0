"""Every public name of release eecf351, with its signature and each keyword, used as its users use it.

This file is never edited, only added to. If it stops passing, mend the package.
"""

import inspect
from fractions import Fraction
from pathlib import Path

import pytest

import knights

# A later release may remark on more.
pytestmark = pytest.mark.filterwarnings("ignore::knights.Remark")

NAMES = """Check Explanation Formula GeneratingFunction InvalidInput OverBudget Position Remark Step __version__ check
count distribution explain formula generating_function maximum placements sample table"""

SIDES = [("rows", "POSITIONAL_OR_KEYWORD", None), ("columns", "POSITIONAL_OR_KEYWORD", None)]
PARAMETERS = {
    "check": SIDES,
    "count": SIDES,
    "distribution": SIDES,
    "explain": [*SIDES, ("of", "KEYWORD_ONLY", "count")],
    "formula": [],
    "generating_function": [],
    "maximum": [*SIDES, ("show", "KEYWORD_ONLY", False)],
    "placements": SIDES,
    "sample": SIDES,
    "table": [("sides", "POSITIONAL_ONLY", inspect.Parameter.empty)],
}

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


def test_names():
    assert set(NAMES.split()) <= set(knights.__all__) <= set(dir(knights))
    assert isinstance(knights.__version__, str)
    assert (Path(knights.__file__).parent / "py.typed").exists()


@pytest.mark.parametrize("name", PARAMETERS)
def test_signatures(name):
    parameters = inspect.signature(getattr(knights, name)).parameters.values()
    found = [(parameter.name, parameter.kind.name, parameter.default) for parameter in parameters]
    assert found[: len(PARAMETERS[name])] == PARAMETERS[name]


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


def test_numbers():
    assert knights.count(8) == knights.count(rows=8, columns=8) == 1848
    assert knights.count(8, k=8, piece="queen", up_to="symmetry") == 12
    assert knights.count(10**20, 3, labelled=True, mod=10**9 + 7) == 216016520
    assert knights.count(3, army="KKR") == knights.count(3, army={"king": 2, "rook": 1}) == 4
    assert (knights.count(4, k="any"), knights.count(4, k="max"), knights.count(4, k="3")) == (1365, 6, 276)
    assert knights.distribution(3) == [1, 9, 28, 36, 18, 2]
    assert knights.maximum(5) == 13


def test_tables():
    assert next(knights.table(4)) == 0
    assert list(knights.table(range(4), rows=3, k="any")) == [1, 8, 36, 94]
    assert list(knights.table(5, k="n", piece="queen")) == [1, 0, 0, 2, 10]
    assert list(knights.table(2, k="each")) == [1, 1, 1, 4, 6, 4, 1]
    assert list(knights.table(3, max=True)) == [1, 4, 5]
    assert list(knights.table(2, antidiagonals=True)) == [0, 1, 1]


def test_ways_to_give_a_board(tmp_path):
    (tmp_path / "grid").write_text("#..\n...\n..#\n")
    (tmp_path / "squares").write_text("3 3 2\n1 1\n3 3\n")
    for board in [
        {"rows": 3, "block": "a3,c1"},
        {"rows": 3, "block": [(1, 1), "3:3"]},
        {"block": tmp_path / "squares"},
        {"grid": "#..\n...\n..#"},
        {"grid": ["#..", "...", "..#"]},
        {"grid": tmp_path / "grid"},
        {"grid": ["-oo", "ooo", "oo-"], "free": "o"},
        {"fen": "*2/3/2*"},
    ]:
        assert knights.distribution(**board) == [1, 7, 17, 17, 7, 1]
        assert knights.count(**board) == knights.explain(**board).answer == 17
        assert len(list(knights.placements(**board))) == 17
        assert knights.maximum(**board) == len(knights.sample(**board, k="max")[0]) == 5
        assert knights.check(**board).unattacked == 7


def test_positions():
    queens = next(knights.placements(4, k=4, piece="queen"))
    assert isinstance(queens, knights.Position)
    assert (queens.rows, queens.columns, len(queens)) == (4, 4, 4)
    assert (list(queens), queens.squares) == (["b4", "d3", "a2", "c1"], ((1, 2), (2, 4), (3, 1), (4, 3)))
    assert str(queens) == ". Q . .\n. . . Q\nQ . . .\n. . Q ."
    assert repr(queens) == "<Position 4x4: b4 d3 a2 c1>"
    assert queens.fen() == "1Q2/3Q/Q3/2Q1 w - - 0 1"
    assert queens.svg() == queens._repr_svg_() and queens.svg().startswith("<svg")
    assert queens in set(knights.placements(4, k=4, piece="queen", place=queens))
    assert list(next(knights.placements(2, 3, army="KN"))) == ["K@a2", "N@c2"]
    assert str(knights.maximum(3, piece="king", show=True)) == "K . K\n. . .\nK . K"


def test_checks():
    found = knights.check(8, place=["Q@a1", "N@b3"])
    assert isinstance(found, knights.Check)
    assert (bool(found), found.peaceful, found.pieces, found.attacking_pairs) == (False, False, 2, 1)
    assert (found.attacks, found.unattacked) == ((((6, 2), (8, 1)),), 39)
    assert found in {knights.check(found.position)}
    assert found.svg() == found._repr_svg_() and found.svg().startswith("<svg")
    assert str(found) == "not peaceful\npieces: 2\nattacking pairs: 1\n  knight b3 and queen a1\nunattacked squares: 39"
    assert repr(found) == "<Check pieces=2 attacking_pairs=1 unattacked=39>"
    assert knights.check(8, place="a1")


def test_formulas():
    formula = knights.formula(square=True)
    assert isinstance(formula, knights.Formula)
    assert (formula(8), formula.valid_from) == (1848, {"n": 2})
    assert str(formula) == "(n^4 - 9*n^2 + 24*n - 16)/2\nfor n >= 2"
    assert str(formula.sympy()) == "n**4/2 - 9*n**2/2 + 12*n - 8"
    assert "n^{4}" in formula.latex() and "n^{4}" in formula._repr_latex_()
    assert "def a(n):" in formula.python()

    kings = knights.generating_function(rows=1, k="any", piece="king")
    assert isinstance(kings, knights.GeneratingFunction)
    assert (kings.numerator, kings.denominator, kings.valid_from) == ((1, 1), (1, -1, -1), 2)
    assert (str(kings), kings.recurrence) == ("(1 + x)/(1 - x - x^2)", "a(n) = a(n-1) + a(n-2)")
    assert kings.latex() == r"\frac{1 + x}{1 - x - x^{2}}" and kings.latex() in kings._repr_latex_()
    assert kings.sympy().subs("x", 2) * 5 == -3


def test_explanations():
    reasoning = knights.explain(8, 8)
    assert isinstance(reasoning, knights.Explanation)
    assert (reasoning.answer, reasoning.total, reasoning.attacking) == (1848, 2016, 168)
    assert reasoning.probability == Fraction(11, 12)
    last = reasoning.steps[-1]
    assert isinstance(last, knights.Step)
    assert (type(last.heading), type(last.text), last.equations) == (str, str, ("answer = 1848",))
    assert "1848" in str(reasoning) and "1848" in reasoning._repr_markdown_()
    assert knights.explain(3, of="distribution").answer == knights.distribution(3)
    assert knights.explain(5, of="maximum").answer == 13
    assert knights.explain(of="formula", square=True).answer == knights.formula(square=True)
    assert knights.explain(3, of="generating_function").answer == knights.generating_function(rows=3)


def test_errors():
    assert issubclass(knights.InvalidInput, ValueError) and issubclass(knights.Remark, UserWarning)
    for keywords in [{"piece": "horse"}, {"mod": 0}, {"k": -1}, {"block": "i1"}, {"army": "KQ", "k": 2}]:
        with pytest.raises(knights.InvalidInput):
            knights.count(8, **keywords)
    for keywords in [{"pieces": "king"}, {"k": 2.0}, {"k": True}, {"labelled": 1}, {"fen": "8/8"}, {"free": "."}]:
        with pytest.raises(TypeError):
            knights.count(8, **keywords)
    with pytest.raises(TypeError):
        knights.count()
    with pytest.raises(knights.OverBudget) as caught:
        knights.count(4, 10**12, k="any")
    assert isinstance(caught.value.remedies, tuple) and isinstance(caught.value.remedies[0], str)
    assert knights.OverBudget("message", ["remedy"]).remedies == ("remedy",)
    with pytest.warns(knights.Remark):
        assert knights.count(8, k=3, place="a1,b3") == 0
