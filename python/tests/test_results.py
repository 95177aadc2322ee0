"""Results as Python objects: pickles, SymPy and notebooks."""

import pickle
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import knights

RESULTS = [
    lambda: next(
        knights.placements(4, 5, piece="2,3+ride:1,2", k=1, wrap="torus", only="light", block="b1", walls=True)
    ),
    lambda: next(knights.placements(4, army={"4,1+0,1": 1, "king": 2})),
    lambda: knights.check(fen="p1*/1P1/q1N"),
    lambda: knights.check(3, place="a1", rule="maximal"),
    lambda: knights.check(10**5000, place=[(1, 1), (2, 3)]),
    lambda: knights.formula(k=3, progress=lambda _: None),
    lambda: knights.generating_function(k=3),
    lambda: knights.explain(8),
    lambda: knights.explain(of="formula"),
]


@pytest.mark.parametrize("make", RESULTS)
def test_results_pickle(make):
    result = make()
    copy = pickle.loads(pickle.dumps(result))
    assert (copy, hash(copy), str(copy), repr(copy)) == (result, hash(result), str(result), repr(result))


def test_a_pickled_formula_keeps_its_question():
    army = {"king": 1, "knight": 2}
    formula = knights.formula(army=army, rows=3)
    expected = knights.count(3, 20, army=army)
    army["king"] = 2
    assert pickle.loads(pickle.dumps(formula))(20) == expected


@pytest.mark.parametrize(
    "options", [{"k": 3}, {"only": "dark"}, {"k": 0}, {"up_to": "symmetry"}, {"piece": "queen"}], ids=str
)
def test_a_formula_gives_the_count_by_itself_and_in_sympy(options):
    formula = knights.formula(**options)
    for r, c in [(10, 12), (10, 13), (11, 12), (11, 13), (10**50, 17)]:
        assert formula(r, c) == formula.sympy().subs({"r": r, "c": c}) == knights.count(r, c, **options)


def test_the_zero_formula_in_sympy():
    assert knights.formula(rows=1, piece="rook").sympy() == 0


def test_a_generating_function_gives_the_table():
    series = knights.generating_function(rows=2, k="any").sympy().series(n=8).removeO()
    assert series.as_poly().all_coeffs()[::-1] == list(knights.table(range(8), rows=2, k="any"))


def test_sympy_is_optional():
    script = "import sys, knights; knights.formula()(8, 8); assert 'sympy' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_notebook_draws_small_positions_only():
    for small in [next(knights.placements(8)), knights.check(8, place="a1,b3")]:
        assert ElementTree.fromstring(small._repr_svg_()).tag.endswith("svg")
    huge = knights.check(10**9, place="a1").position
    assert huge._repr_svg_() is None
    assert str(huge) == repr(huge) == "<Position 1000000000x1000000000: N@a1>"
    with pytest.raises(knights.OverBudget):
        huge.fen()


def test_a_notebook_typesets_formulas():
    assert r"n^{4} - 9 n^{2}" in knights.formula(square=True)._repr_latex_()
    assert r"(1 - x)^{5}" in knights.generating_function()._repr_latex_()


def test_a_notebook_typesets_every_equation():
    assert r"$$\text{answer} = 1848$$" in knights.explain(8)._repr_markdown_()
    for reasoning in [knights.explain(8), knights.explain(8, k=3), knights.explain(of="formula")]:
        equations = re.findall(r"\$\$(\\text.*)\$\$", reasoning._repr_markdown_())
        assert len(equations) == sum(len(step.equations) for step in reasoning.steps)
        for equation in equations:
            assert equation.isascii() and not re.search(r"(?<!\\)%|\^[^{]", equation)


def test_a_position_and_a_check_describe_themselves():
    queens = next(knights.placements(4, k=4, piece="queen"))
    assert (queens.rows, queens.columns, len(queens)) == (4, 4, 4)
    assert (repr(queens), queens.fen()) == ("<Position 4x4: b4 d3 a2 c1>", "1Q2/3Q/Q3/2Q1 w - - 0 1")
    found = knights.check(8, place=["Q@a1", "N@b3"])
    assert (bool(found), found.peaceful, found.pieces) == (False, False, 2)
    assert repr(found) == "<Check pieces=2 attacking_pairs=1 unattacked=39>"
