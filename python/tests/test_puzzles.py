"""Rules, quotas, regions, weights, heat maps and verdicts, against the command line and against their meanings."""

import json
import pickle
from itertools import combinations
from xml.etree import ElementTree

import numpy
import pytest
from test_answers import arguments

import knights

REGIONS = ["AABB", "AABB", "CCDD", "CC.D"]
WEIGHTS = [[5, -1, 0, 2], [3, None, 9, -4], [-7, 6, 1, 8]]
RULES = [
    {"rule": "maximal"},
    {"rule": "dominating", "piece": "king", "block": ["b2"]},
    {"rule": "total-dominating", "wrap": "torus", "k": "min"},
    {"per_row": 1, "piece": "king"},
    {"per_column": 1, "place": ["0:0"], "origin": 0},
]


def labels(svg):
    """The numbers and the legend of a drawing."""
    return [element.get("aria-label") for element in ElementTree.fromstring(svg).iter() if element.get("aria-label")]


@pytest.mark.parametrize("options", RULES, ids=arguments)
def test_a_count_its_list_and_its_heat_map(program, options):
    listed = list(knights.placements(3, 4, **options))
    assert knights.count(3, 4, **options) == len(listed) == int(program(f"3x4 {arguments(options)}")) > 0

    heat = knights.heatmap(3, 4, **options)
    origin = options.get("origin", 1)
    assert heat.placements == len(listed)
    for row, column in numpy.ndindex(3, 4):
        assert heat[row][column] == sum((row + origin, column + origin) in position.squares for position in listed)

    asked = f"heatmap 3x4 {arguments(options)}"
    assert [list(map(int, line.split())) for line in program(asked).splitlines()] == heat
    assert program(f"{asked} --format csv").splitlines() == [",".join(map(str, row)) for row in heat]
    assert json.loads(program(f"{asked} --json"))["heatmap"] == [list(map(str, row)) for row in heat]
    assert program(f"{asked} --format svg") == heat.svg().rstrip()


def test_the_fewest_pieces():
    # OEIS A006075.
    assert list(knights.table(6, min=True, rule="dominating")) == [1, 4, 4, 4, 5, 8]
    guards = knights.minimum(6, rule="dominating", show=True)
    assert len(guards) == knights.minimum(6, rule="dominating") == 8
    assert knights.check(guards, rule="dominating", k="min")
    assert knights.explain(6, of="minimum", rule="dominating").answer == 8
    with pytest.raises(knights.InvalidInput, match="dominating"):
        knights.minimum(6)


@pytest.mark.filterwarnings("ignore::knights.Remark")
def test_no_placement_is_none(program):
    assert knights.minimum(3, rule="total-dominating") is None
    assert knights.minimum(3, rule="total-dominating", show=True) is None
    assert knights.maximum(3, per_row=4) is None
    assert list(knights.table(range(3, 5), min=True, rule="total-dominating")) == [None, 6]
    lines = program("table 3..4 --min --rule total-dominating --format csv").splitlines()
    assert lines == ["rows,columns,min,rule", "3,3,none,total-dominating", "4,4,6,total-dominating"]
    assert json.loads(program("min 3 --rule total-dominating --json"))["min"] is None


def test_every_way_to_give_regions(tmp_path):
    def is_solution(position):
        return {REGIONS[row - 1][column - 1] for row, column in position.squares} == set("ABCD")

    solutions = set(filter(is_solution, knights.placements(4, k=4, piece="rook")))
    assert solutions
    (tmp_path / "regions").write_text("\r\n".join(map(",".join, REGIONS)), encoding="utf-8-sig")
    numbered = [[None if label == "." else ord(label) for label in row] for row in REGIONS]
    letters = numpy.array(list(map(list, REGIONS)))
    for regions in [REGIONS, "\n".join(REGIONS), numbered, letters, map(iter, REGIONS), tmp_path / "regions"]:
        assert set(knights.placements(regions=regions, piece="rook")) == solutions


def test_weights_against_every_placement():
    def weight(position):
        return sum(WEIGHTS[row - 1][column - 1] for row, column in position.squares)

    for options in [{"k": "any"}, {"k": 3, "piece": "king"}, {"k": "any", "rule": "maximal"}]:
        sums = list(map(weight, knights.placements(3, 4, block=[(2, 2)], **options)))
        for find, best in [(knights.maximum, max(sums)), (knights.minimum, min(sums))]:
            shown = find(weights=WEIGHTS, show=True, **options)
            assert find(weights=WEIGHTS, **options) == shown.weight == weight(shown) == best
    assert knights.maximum(weights=[[2**63 - 1] * 2] * 2) == 4 * (2**63 - 1)
    assert knights.maximum(3, show=True).weight is None


class Frame:
    """Like a data frame: it iterates over the names of its columns."""

    def __iter__(self):
        return iter(["left", "right"])

    def __array__(self):
        return numpy.array([[0, 1], [0, 0]])


@pytest.mark.parametrize("kind", [int, float, bool, numpy.uint8, numpy.float32])
def test_nested_lists_and_arrays_as_grids(kind):
    cells = [[kind(0), kind(1)], [kind(0), kind(0)]]
    for grid in [cells, tuple(map(tuple, cells)), numpy.array(cells), list(numpy.array(cells)), Frame()]:
        assert knights.distribution(grid=grid, free=0) == knights.distribution(2, block="b2")


def test_a_masked_weight_is_a_blocked_square():
    assert knights.maximum(weights=numpy.ma.masked_equal([[9, 1], [2, 3]], 9)) == 6


@pytest.mark.parametrize(
    ("options", "kind", "words"),
    [
        ({"weights": [[1, 2], [3]]}, knights.InvalidInput, "2"),
        ({"weights": [[1, 2.5]]}, knights.InvalidInput, "2.5"),
        ({"weights": [[1, float("nan")]]}, knights.InvalidInput, "nan"),
        ({"weights": [[2**63]]}, knights.InvalidInput, "9223372036854775"),
        ({"weights": []}, knights.InvalidInput, "empty"),
        ({"weights": [[1, 2]], "rows": 3}, knights.InvalidInput, "1x2"),
        ({"weights": [1, 2]}, TypeError, "a row of weights"),
        ({"weights": [[[1]]]}, TypeError, "a square of weights"),
        ({"weights": {(1, 1): 5}}, TypeError, "not dict"),
        ({"regions": {"AB", "CD"}}, TypeError, "not set"),
        ({"regions": ["AB", ["C", "D"]]}, TypeError, "every row"),
        ({"rows": 3, "per_region": 1}, (TypeError, knights.InvalidInput), "per_region"),
    ],
    ids=str,
)
def test_faults_in_rows_of_squares(options, kind, words):
    with pytest.raises(kind, match=words):
        knights.maximum(**options)


def test_a_verdict_agrees_with_the_list():
    demands = {"rule": "dominating", "piece": "king", "per_row": 1}
    solutions = {position.squares for position in knights.placements(3, **demands)}
    for squares in combinations([(row, column) for row in (1, 2, 3) for column in (1, 2, 3)], 3):
        found = knights.check(3, place=squares, **demands)
        assert found.valid == bool(found) == (not found.faults) == (squares in solutions)
        assert knights.check(found.position, **demands) == found


def test_a_verdict_says_what_fails(program):
    found = knights.check(3, place="a1,b1", k=3, per_row=1)
    assert found.peaceful and not found and "valid=False" in repr(found)
    assert (
        list(found.faults) == json.loads(program("check 3 --place a1,b1 -k 3 --per-row 1 --json", status=4))["faults"]
    )
    assert str(found) == program("check 3 --place a1,b1 -k 3 --per-row 1", status=4)


def test_the_origin_goes_in_and_comes_out():
    found = knights.check(3, place=[(0, 0), (1, 2)], origin=0)
    assert list(found.position) == ["N@a3", "N@c2"]
    assert found.attacks == knights.check(found.position).attacks == (((0, 0), (1, 2)),)
    assert knights.check(found.position, origin=1).position.squares == ((1, 1), (2, 3))
    assert knights.maximum(1, origin=0, show=True).squares == ((0, 0),)


def test_black_stays_black():
    fen = "r3k2r/8/8/8/8/8/p7/R3K2R w - - 0 1"
    position = knights.check(fen=fen).position
    for copy in [position, pickle.loads(pickle.dumps(position)), knights.check(8, place=position).position]:
        assert copy.fen() == fen
    assert position.svg() != knights.check(fen=fen.replace("r", "R")).position.svg()
    assert next(knights.placements(fen="n2/3/3")).fen().startswith("nN1/")
    assert knights.maximum(fen="n1/2", show=True).fen().startswith("nN/NN")


def test_drawings_keep_the_puzzle_through_a_pickle():
    solution = next(knights.placements(regions=[["<b>", "<b>"], ["&", "&"]], piece="rook", origin=0))
    texts = [text.text for text in ElementTree.fromstring(solution.svg()).iter("{http://www.w3.org/2000/svg}text")]
    assert texts == ["<b>", "&"]
    best = knights.maximum(weights=WEIGHTS, show=True)
    assert labels(best.svg()) == [str(weight) for row in WEIGHTS for weight in row if weight is not None]
    for position in [solution, best]:
        copy = pickle.loads(pickle.dumps(position))
        assert (copy.svg(), copy.squares, copy.weight) == (position.svg(), position.squares, position.weight)


def test_a_heat_map_is_a_list_that_draws_itself():
    heat = knights.heatmap(1, 3, piece="king")
    assert heat == [[1, 0, 1]] == knights.explain(1, 3, piece="king", of="heatmap").answer
    assert labels(heat._repr_svg_()) == ["1", "0", "1", "placements that use each square", "none", "all 1"]
    assert pickle.loads(pickle.dumps(heat)).svg() == heat.svg()
    assert knights.heatmap(1, 101, k=1)._repr_svg_() is knights.heatmap(3, mod=5)._repr_svg_() is None
    with pytest.raises(knights.InvalidInput, match="mod"):
        knights.heatmap(3, mod=5).svg()
    heat.append([0, 0, 0])
    with pytest.raises(knights.InvalidInput, match="changed"):
        heat.svg()
