"""The package gives what the command line gives, under the same names."""

import json
import shlex
from fractions import Fraction
from itertools import islice

import pytest

import knights


def arguments(options):
    """The command line's spelling of keywords."""
    words = []
    for name, value in options.items():
        words.append("-k" if name == "k" else "--" + name.replace("_", "-"))
        if value is not True:
            words.append(",".join(value) if isinstance(value, list) else str(value))
    return shlex.join(words)


BOARDS = [
    {},
    {"piece": "king", "wrap": "cylinder"},
    {"piece": "1,2+0,1", "only": "dark"},
    {"piece": "rook", "block": ["b2", "3:4"], "walls": True},
    {"piece": "queen", "place": ["b1"]},
]
PLACEMENTS = [*BOARDS, {"k": 3, "up_to": "symmetry"}, {"k": "max"}, {"army": "KQN", "place": ["Q@a1"]}]
COUNTS = [*PLACEMENTS, {"k": "any", "mod": 7}, {"k": 3, "labelled": True}, {"labeled": True}, {"verify": True}]


@pytest.mark.parametrize("options", COUNTS, ids=arguments)
def test_count_and_its_explanation(program, options):
    expected = json.loads(program(f"4x5 {arguments(options)} --json --explain"))
    assert knights.count(4, 5, **options) == int(expected["count"])
    reasoning = knights.explain(4, 5, **options)
    for name, kind in [("total", int), ("attacking", int), ("probability", Fraction)]:
        assert getattr(reasoning, name) == (expected[name] and kind(expected[name]))
    steps = [(step["heading"], step["text"], tuple(step["equations"])) for step in expected["explanation"]]
    assert [(step.heading, step.text, step.equations) for step in reasoning.steps] == steps
    assert program(f"4x5 {arguments(options)} --explain") == f"{reasoning}\n\n{reasoning.answer}"


@pytest.mark.parametrize("options", BOARDS, ids=arguments)
def test_distribution_and_maximum(program, options):
    counts = json.loads(program(f"distribution 4x5 {arguments(options)} --json"))["counts"]
    assert knights.distribution(4, 5, **options) == list(map(int, counts))
    assert knights.maximum(4, 5, **options) == len(counts) - 1
    assert knights.maximum(4, 5, show=True, **options).fen() == program(f"max 4x5 {arguments(options)} --format fen")


@pytest.mark.parametrize("options", PLACEMENTS, ids=arguments)
def test_placements_and_sample(program, options):
    listed = program(f"list 4x5 {arguments(options)}").splitlines()
    assert [" ".join(position) for position in knights.placements(4, 5, **options)] == listed
    drawn = program(f"list 4x5 {arguments(options)} --random 5 --seed 9").splitlines()
    assert [" ".join(position) for position in knights.sample(4, 5, size=5, seed=9, **options)] == drawn
    first = next(knights.placements(4, 5, **options))
    assert first.svg().rstrip() == program(f"list 4x5 {arguments(options)} --limit 1 --format svg")


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"k": "n", "piece": "queen"},
        {"k": "each"},
        {"k": "each", "from_k": 1},
        {"max": True},
        {"rows": 3, "mod": 5},
        {"antidiagonals": True},
    ],
    ids=arguments,
)
@pytest.mark.parametrize(("sides", "spelling"), [(5, "5"), (range(5), "0..4"), (range(3, 5), "3..4")])
def test_table(program, sides, spelling, options):
    lines = program(f"table {spelling} {arguments(options)} --format bfile").splitlines()
    assert list(knights.table(sides, **options)) == [int(line.split()[1]) for line in lines]


@pytest.mark.parametrize("options", [{"k": 3}, {"rows": 3}, {"k": 3, "piece": "queen", "square": True}], ids=arguments)
def test_formula(program, options):
    formula = knights.formula(**options)
    for form, text in [("text", str(formula)), ("latex", formula.latex()), ("python", formula.python().rstrip())]:
        assert text == program(f"formula {arguments(options)} --format {form}")


def test_check(program):
    fen = "r3k3/1P6/2n2*2/8/4p3/3Q4/8/R3K3"
    found, expected = knights.check(fen=fen), json.loads(program(f"check --fen {fen} --json", status=4))
    for name in ["pieces", "attacking_pairs", "unattacked"]:
        assert getattr(found, name) == int(expected[name])
    assert len(found.attacks) == found.attacking_pairs > 0
    assert not found and not found.peaceful
    assert str(found) == program(f"check --fen {fen}", status=4)
    assert found.svg().rstrip() == program(f"check --fen {fen} --show --format svg", status=4)
    assert knights.check(8, block="f6", place=found.position) == found


def test_explain_gives_the_answer_of_the_function_it_names():
    assert knights.explain(3, 4, of="distribution").answer == knights.distribution(3, 4)
    assert knights.explain(of="formula", rows=3).answer == knights.formula(rows=3)
    assert knights.explain(of="generating_function").answer == knights.generating_function()


def test_the_quick_way_for_two_knights_meets_the_general_one():
    sides = [1, 2, 3, 8, 2**16, 2**17, 2**32 - 1, 2**32, 2**64]
    for rows in sides:
        assert knights.count(rows) == knights.count(rows, rows, k=2)
        for columns in sides:
            assert knights.count(rows, columns) == knights.count(rows, columns, k=2)


def test_iterators_are_lazy():
    assert list(islice(knights.table(10**30), 3)) == [0, 6, 28]
    assert next(knights.placements(100, k=5)).squares == ((1, 1), (1, 2), (1, 3), (1, 4), (1, 5))


def test_nothing_to_list():
    assert list(knights.table(range(0))) == list(knights.placements(2, k=5)) == knights.sample(2, k=5) == []
