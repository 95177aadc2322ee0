"""What the command line writes for other programs, read by those programs."""

import re
import subprocess

import chess
import networkx
import pytest
import sympy

import knights

FAMILIES = [
    ("", {}),
    ("-k 4 --square --wrap torus", {"k": 4, "wrap": "torus"}),
    ("-k 3 --rows 3", {"k": 3}),
    ("-k 3 --square --piece queen", {"k": 3, "piece": "queen"}),
    ("--only dark", {"only": "dark"}),
]
SEQUENCES = [
    ("-k 3 --square", {"k": 3}),
    ("-k 3 --square --piece queen", {"k": 3, "piece": "queen"}),
    ("-k any --rows 3", {"k": "any", "rows": 3}),
    ("-k any --rows 4 --piece king", {"k": "any", "rows": 4, "piece": "king"}),
]
TERMS = 14
# The width of the text in LaTeX's article.
ARTICLE_POINTS = 345


def gp(script):
    run = subprocess.run(["gp", "--quiet", "--fast"], input=script, capture_output=True, text=True, check=True)
    assert not run.stderr
    return run.stdout.strip()


def boards(family):
    """Values of a family's variables, of each parity, with the board that they stand for."""
    for r, c in [(10, 12), (10, 13), (11, 12), (11, 13), (10**30 + 1, 10**20)]:
        if "--square" in family:
            yield {"n": c}, (c, c)
        elif "--rows 3" in family:
            yield {"c": c}, (3, c)
        else:
            yield {"r": r, "c": c}, (r, c)


@pytest.mark.parametrize(("family", "options"), FAMILIES)
def test_a_formula_runs_in_python(program, family, options):
    names = {}
    exec(program(f"formula {family} --format python"), names)
    for values, board in boards(family):
        count = names["a"](**values)
        assert type(count) is int
        assert count == knights.count(*board, **options)
    with pytest.raises(ValueError, match="holds for"):
        names["a"](**dict.fromkeys(values, -1))
    with pytest.raises(TypeError):
        names["a"](**dict.fromkeys(values, 12.0))


@pytest.mark.parametrize(("family", "options"), FAMILIES)
def test_a_formula_pastes_into_sympy_and_pari(program, family, options):
    lines = program(f"formula {family}").splitlines()
    for values, board in boards(family):
        [polynomial] = [
            polynomial
            for polynomial, validity in zip(lines[::2], lines[1::2], strict=True)
            if all(values[v] % int(m) == int(r) for v, m, r in re.findall(r"(\w) mod (\d+) = (\d+)", validity))
        ]
        count = knights.count(*board, **options)
        assert sympy.sympify(polynomial).subs(values) == count
        assert gp("".join(f"{name}={value};" for name, value in values.items()) + f"print({polynomial})") == str(count)


@pytest.mark.parametrize(("family", "options"), SEQUENCES)
def test_a_generating_function_pastes_into_sympy_and_pari(program, family, options):
    fraction = program(f"formula --gf {family}").splitlines()[0]
    assert fraction == str(knights.generating_function(**options))
    counts = list(knights.table(range(TERMS), **options))
    assert gp(f"print(Vecrev(truncate({fraction} + O(x^{TERMS})), {TERMS}))") == str(counts)
    x = sympy.Symbol("x")
    above, below = sympy.fraction(sympy.sympify(fraction))
    assert sympy.rem(sympy.Poly(counts[::-1], x) * below - above, x**TERMS, x) == 0
    assert sympy.gcd(above, below) == 1


@pytest.mark.parametrize("options", ["-k 8 --piece queen", "-k 12", "--army KQRBN"])
def test_a_fen_loads_in_python_chess(program, options):
    listed = f"list 8 {options} --random 5 --seed 1"
    fens, lines = program(f"{listed} --format fen").splitlines(), program(listed).splitlines()
    assert len(fens) == 5
    for fen, line in zip(fens, lines, strict=True):
        board = chess.Board(fen)
        assert set(map(chess.square_name, board.piece_map())) == {name[-2:] for name in line.split()}
        assert not any(board.attacks_mask(square) & board.occupied for square in board.piece_map())


@pytest.mark.parametrize(("size", "options"), [((5, 5), {}), ((9, 8), {"piece": "queen"}), ((3, 3), {"only": "dark"})])
def test_a_graph_loads_in_networkx(program, size, options):
    asked = f"graph {size[0]}x{size[1]} " + " ".join(f"--{name} {value}" for name, value in options.items())
    names = [name for position in knights.placements(*size, k=1, **options) for name in position]
    graph = networkx.from_graph6_bytes(program(f"{asked} --format graph6").encode())
    graph = networkx.relabel_nodes(graph, dict(enumerate(names)))
    assert list(graph) == names
    assert networkx.complement(graph).number_of_edges() == knights.count(*size, **options)
    for other in [
        networkx.Graph(knights.graph(*size, **options)),
        networkx.parse_adjlist(program(asked).splitlines()),
    ]:
        assert set(map(frozenset, other.edges)) == set(map(frozenset, graph.edges))
        assert set(other) == set(graph)


def test_latex_compiles_and_fits_a_page(program, tmp_path):
    questions = [
        *(family for family, _ in FAMILIES),
        *(f"--gf {family}" for family, _ in SEQUENCES),
        "-k 4",
        "-k 6 --square",
        "--gf -k any --rows 1 --piece king",
    ]
    displays = [program(f"formula {question} --format latex") for question in questions]
    boxes = [rf"\setbox0\hbox{{$\displaystyle {display}$}}\typeout{{WIDTH \the\wd0}}" for display in displays]
    body = "\n".join([rf"\[{display}\]" for display in displays] + boxes)
    (tmp_path / "page.tex").write_text(
        rf"\documentclass{{article}}\usepackage{{amsmath}}\begin{{document}}{body}\end{{document}}", encoding="utf-8"
    )
    command = ["latex", "-interaction=batchmode", "-halt-on-error", "page"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    widths = re.findall(r"WIDTH ([\d.]+)pt", (tmp_path / "page.log").read_text(encoding="latin-1"))
    assert len(widths) == len(questions)
    assert max(map(float, widths)) <= ARTICLE_POINTS
