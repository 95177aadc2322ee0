"""What is accepted, and how the rest is refused."""

import json
import typing
import warnings

import pytest
import sympy

import knights
from knights import _options


class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def two_knights(r, c):
    return r * c * (r * c - 1) // 2 - 2 * ((r - 1) * (c - 2) + (r - 2) * (c - 1))


@pytest.mark.parametrize("digits", [1, 19, 20, 39, 5000, 100_000])
@pytest.mark.parametrize("kind", [int, Index, sympy.Integer])
def test_integers_of_any_size_and_kind(digits, kind):
    side = 10**digits - 1
    for count in [knights.count(kind(side), kind(5)), knights.formula()(kind(side), 5)]:
        assert type(count) is int
        assert count == two_knights(side, 5)
    assert knights.count(side, 5, mod=kind(side - 1), k=kind(2)) == two_knights(side, 5) % (side - 1)


def test_long_numbers_in_results():
    side = 10**5000
    assert knights.check(side, place=[(side, side)]).position.squares == ((side, side),)
    assert knights.formula(rows=side).sympy().subs("c", 5) == two_knights(side, 5)
    assert next(knights.table(range(side, side + 1))) == two_knights(side, side)


NUMBERS = {
    "rows": lambda number: knights.count(number),
    "columns": lambda number: knights.count(8, number),
    "k": lambda number: knights.count(8, k=number),
    "mod": lambda number: knights.count(8, mod=number),
    "row": lambda number: knights.count(8, block=[(number, 1)]),
    "army": lambda number: knights.count(8, army={"king": number}),
    "last side": lambda number: knights.table(number),
    "seed": lambda number: knights.sample(8, seed=number),
    "threads": lambda number: knights.count(8, threads=number),
    "a side": lambda number: knights.formula()(number, 8),
}


@pytest.mark.parametrize("subject", NUMBERS)
def test_a_number_is_whole_and_not_negative(subject):
    for wrong in [8.0, True, False, sympy.Rational(1, 2), b"8"]:
        with pytest.raises(TypeError, match=f"{subject}.* must be an integer"):
            NUMBERS[subject](wrong)
    for negative in [-1, -(10**5000)]:
        with pytest.raises(knights.InvalidInput, match=f"{subject}.*cannot be negative"):
            NUMBERS[subject](negative)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: knights.count(0, 8), "rows: zero"),
        (lambda: knights.count(8, 0), "columns: zero"),
        (lambda: knights.count(10**100_000), "too long"),
        (lambda: knights.count(8, mod=0), "mod: zero"),
        (lambda: knights.count(8, piece="horse"), "horse"),
        (lambda: knights.count(8, block=["i1"]), "i1"),
        (lambda: knights.count(8, block=[(0, 0)]), "origin=0"),
        (lambda: knights.count(8, place=[(9, 1)]), "9:1"),
        (lambda: knights.count(8, army="KQ", k=2), "army"),
        (lambda: knights.count(grid=["..", "."]), "line 2"),
        (lambda: knights.count(grid=[[0, 1], [0, 0]]), "free=0 or free=1"),
        (lambda: knights.count(8, place="a1,h8"), "give k"),
        (lambda: knights.count(8, army="Nn"), "labelled"),
        (lambda: knights.count(8, army={"N": 1, "n": 1}), "labelled"),
        (lambda: knights.count(regions=["AB", "AB"]), "stars=1"),
        (lambda: knights.count(regions="levels/ab.txt", stars=1), "Path"),
        (lambda: knights.count(regions=["AA", "AA"], stars=1), "1 region"),
        (lambda: knights.count(6, stars=1, piece="queen"), "leave out piece"),
        (lambda: knights.count("8x"), "columns"),
        (lambda: knights.maximum(8, army="QQ"), "army"),
        (lambda: knights.distribution(4, army="QQ"), "army"),
        (lambda: knights.table(4, max=True, army="QQ"), "army"),
        (lambda: knights.check(8, k=1, place="R@a1"), "piece or army"),
        (lambda: knights.check(grid="X.\n.."), "no piece"),
        (lambda: knights.table(range(1, 9, 2)), "step"),
        (lambda: knights.sample(8, seed=2**64), "too large"),
        (lambda: knights.formula(k=3)(3, 8), "r >= 4"),
        (lambda: knights.formula()(8), "takes r and c"),
        (lambda: knights.count(8, piece="\ud800"), "piece: .* surrogate"),
        (lambda: knights.formula(k="any", rows=3), "generating_function"),
        (lambda: knights.explain(8, of="list"), "maximum"),
    ],
)
def test_invalid_input(call, words):
    with pytest.raises(ValueError, match=words) as caught:
        call()
    assert caught.type is knights.InvalidInput


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: knights.count(), "no board"),
        (lambda: knights.count(columns=3), "without rows"),
        (lambda: knights.count(8, fen="8/8"), "once"),
        (lambda: knights.count(8, free="."), "needs grid"),
        (lambda: knights.count(8, pieces="king"), "'pieces'; it takes k, piece"),
        (lambda: knights.distribution(8, k=3), "'k'"),
        (lambda: knights.table(8, max=True, mod=7), "'mod'"),
        (lambda: knights.formula(rows=2, square=True), "not both"),
        (lambda: knights.explain(3, 3, of="formula"), "'columns'"),
        (lambda: knights.count(8, labelled="no"), "True or False"),
        (lambda: knights.count(8, labelled=True, labeled=False), "disagree"),
        (lambda: knights.count(8, weights=[[1]]), "'weights'"),
        (lambda: knights.table(8, from_k=1), "each"),
        (lambda: knights.count(8, block=(1, 2)), "pair"),
        (lambda: knights.count(8, progress=True), "function"),
    ],
)
def test_wrong_calls(call, words):
    with pytest.raises(TypeError, match=words):
        call()


def test_every_way_to_give_a_board(tmp_path):
    grid, squares, headed = (tmp_path / name for name in ["grid", "squares", "headed"])
    grid.write_text("...#\r\n....\r\n#...\r\n", encoding="utf-16")
    squares.write_text("a1\nd3\n")
    headed.write_text("3 4 2\n3 1\n1 4\n")
    expected = knights.distribution(3, 4, block=["a1", "d3"])
    assert expected[1] == 10
    for block in ["a1,d3", {(3, 1), (1, 4)}, iter([[3, 1], "1:4"]), squares]:
        assert knights.distribution(3, 4, block=block) == expected
    for drawing in [grid, "...#\n....\n#...", ["...#", "....", "#..."]]:
        assert knights.distribution(grid=drawing) == expected
    assert knights.distribution(grid="ooo-\noooo\n-ooo", free="o") == expected
    assert knights.distribution(fen="3*/4/*3", piece=None) == knights.distribution(block=headed) == expected
    assert knights.check(place=headed) == knights.check(3, 4, place=squares) == knights.check(fen="3N/4/N3")
    with pytest.raises(FileNotFoundError):
        knights.count(grid=tmp_path / "missing")


def test_pieces_that_are_alike_give_the_piece():
    assert knights.count(fen="Q2/3/3") == knights.count(grid="Q..\n...\n...") == 2


def test_a_board_as_text_and_a_leap_as_a_pair():
    assert knights.count("8x8") == knights.count("8") == 1848
    assert knights.count("2x3", piece=(1, 2)) == 13
    assert knights.count(8, piece=(1, 3)) == knights.count(8, piece="camel") == 1876


def test_either_digit_may_be_the_free_square():
    grid = [[0, 1, 0], [0, 0, 0], [1, 0, 0]]
    assert (knights.count(grid=grid, free=0), knights.count(grid=grid, free=1)) == (16, 0)


def test_star_puzzles_in_each_form():
    rows = ["AABB", "AABB", "CCDD", "CCDD"]
    link = "https://puzz.link/p?starbattle/4/4/1/94g1s0"
    for regions in [rows, "/".join(rows), json.dumps(rows), link]:
        assert knights.count(regions=regions, stars=1) == 2
    assert knights.count(regions=link) == 2
    assert knights.count(6, stars=1) == 90  # OEIS A002464
    assert all(knights.check(solution, regions=link) for solution in knights.placements(regions=link))


@pytest.mark.parametrize(
    "options",
    [
        {"place": "a1,a1"},
        {"place": [(9, 1)]},
        {"place": "a1", "block": "a1"},
        {"place": "N@a1", "piece": "queen"},
        {"place": "a1", "army": "QQ"},
    ],
)
def test_a_wrong_position_is_not_valid(options):
    found = knights.check(8, **options)
    assert not found
    assert str(found).startswith("not valid")


def test_no_squares():
    assert knights.count(8, block="", place=[]) == 1848


def test_an_army_as_a_dict():
    assert knights.count(5, army={"king": 2, "queen": 1}) == knights.count(5, army="KKQ") > 0


def test_remarks_are_warnings_at_the_caller():
    with pytest.warns(knights.Remark, match="attack") as caught:
        assert knights.count(8, k=3, place="a1,b3") == 0
    assert caught[0].filename == __file__
    with warnings.catch_warnings(), pytest.raises(knights.Remark, match="skipped as a title"):
        warnings.simplefilter("error")
        knights.count(grid="My board\n\n#..\n...")


def test_a_position_keeps_its_pieces():
    queens = next(knights.placements(4, k=4, piece="queen"))
    assert knights.check(queens) == knights.check(4, place=queens)
    assert knights.check(queens).unattacked == 0
    assert knights.check(queens, k="max")
    assert knights.check(4, place=queens, k=4)
    assert not knights.check(queens, piece="rook")
    assert knights.count(4, k=4, piece="queen", place=queens) == 1
    with pytest.raises(knights.InvalidInput, match="queen"):
        knights.count(4, k=5, place=queens)


def test_a_mapping_of_squares_is_refused_since_its_values_would_be_lost():
    with pytest.raises(TypeError, match="a list of squares, not dict"):
        knights.check(8, place={"a1": "Q", "h8": "R"})


@pytest.mark.parametrize(
    ("function", "keywords"),
    [
        (knights.count, _options.Count),
        (knights.distribution, _options.Distribution),
        (knights.minimum, _options.Optimum),
        (knights.heatmap, _options.Heatmap),
        (knights.placements, _options.Placements),
        (knights.sample, _options.Sample),
        (knights.check, _options.Check),
        (knights.graph, _options.Graph),
        (knights.formula, _options.Family),
        (lambda **keywords: knights.table(1, **keywords), _options.Table),
    ],
)
def test_type_checkers_know_exactly_the_keywords_that_are_taken(function, keywords):
    with pytest.raises(TypeError) as caught:
        function(unknown=1)
    taken = set(str(caught.value).partition("it takes ")[2].split(", "))
    assert taken - {"show"} == set(typing.get_type_hints(keywords))
