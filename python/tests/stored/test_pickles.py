"""Pickles that releases wrote, which every later package must load. They are never edited, only added to."""

import pickle
from pathlib import Path

import knights


def load(release):
    return pickle.loads((Path(__file__).parent / f"{release}.pickle").read_bytes())


def test_pickles_of_eecf351():
    stored = load("eecf351")
    assert stored["position"] == next(knights.placements(4, 5, army="K,(1,3+0,1)", wrap="torus", block="b1"))
    assert stored["check"] == knights.check(fen="p1*/1P1/Q1N")
    assert stored["check"].attacking_pairs == 4
    assert stored["formula"] == knights.formula(k=3, square=True)
    assert stored["formula"](8) == 32084
    assert "n^{6}" in stored["formula"]._repr_latex_()
    assert stored["generating_function"] == knights.generating_function(rows=1, k="any", piece="king")
    assert r"\frac" in stored["generating_function"]._repr_latex_()
    assert stored["explanation"].answer == 1848
    assert "1848" in stored["explanation"]._repr_markdown_()
    assert stored["refusal"].remedies == ("remedy",)


def test_positions_of_7dcee18():
    stored = load("7dcee18")
    assert stored["puzzle"].squares == ((0, 0), (1, 3), (2, 1), (3, 4), (4, 2))
    assert ">E</text>" in stored["puzzle"].svg()
    assert (list(stored["weighted"]), stored["weighted"].weight) == (["a2", "c1"], 12)
    assert stored["cover"].fen() == "3R/R1R1/1*2/4 w - - 0 1"
    assert "only dark, 1 blocked, walls" in repr(stored["cover"])
    assert not stored["verdict"].valid
    assert stored["verdict"].faults[0] == "the position has 2 pieces, not 3"


def test_formulas_of_7dcee18():
    stored = load("7dcee18")
    assert stored["formula"](8) == 10320
    assert stored["mixed_case_formula"](8) == knights.count(8, army="KN")
    assert str(stored["generating_function"]) == "(1 + x + x^2)/(1 - x^2 - x^3)"
    # The release derived this one as 0.
    assert stored["wrong_formula"](9) == 8


def test_other_results_of_7dcee18():
    stored = load("7dcee18")
    assert (stored["heatmap"][1], stored["heatmap"].placements) == ([6, 8, 6], 28)
    assert (stored["explanation"].answer, len(stored["explanation"].steps)) == (519, 7)
    assert "519" in stored["explanation"]._repr_markdown_()
    assert stored["explained_heatmap"].answer == stored["heatmap"]
    assert len(stored["refusal"].remedies) == 4
    assert isinstance(stored["invalid"], knights.InvalidInput) and "horse" in str(stored["invalid"])


def test_pickles_of_870589d():
    stored = load("870589d")
    solution = next(knights.placements(regions="AAABB/ACCBB/ACCDD/EEEDD/EEEDD", stars=1))
    assert stored["stars"] == solution
    assert stored["stars"].svg() == solution.svg()
    assert stored["formula"](8, 8) == 1288
