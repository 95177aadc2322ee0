//! Covers by rooks and bishops: against the brute force, against each other, and against the OEIS.

use knights::{Counter, Goal, Number, Problem};

use crate::{
    board::Kind,
    puzzle::{Dice, Puzzle, by, cells, seeds, unless_refused},
};

const RULES: [&str; 3] = ["maximal", "dominating", "total-dominating"];
const COUNTING_METHODS: [&str; 2] = ["line-covers", "line-states"];

fn rook() -> Kind {
    Kind::new(&[], &[(0, 1)])
}

fn bishop() -> Kind {
    Kind::new(&[], &[(1, 1)])
}

/// Each rule on these rectangles for rooks and these squares for bishops, with both colours and with either.
fn puzzles(rectangles: &[(i64, i64)], squares: &[i64]) -> Vec<Puzzle> {
    let rooks = rectangles.iter().map(|&(rows, columns)| (rows, columns, rook()));
    let mut puzzles = Vec::new();
    for (rows, columns, kind) in rooks.chain(squares.iter().map(|&side| (side, side, bishop()))) {
        for rule in RULES {
            for only in [None, Some("dark"), Some("light")] {
                let mut puzzle = Puzzle::plain(rows, columns, kind.clone(), rule);
                puzzle.board.only = only;
                puzzles.push(puzzle);
            }
        }
    }
    puzzles
}

fn count(method: &str, problem: &Problem) -> String {
    by(method, 60.0).count(problem).unwrap_or_else(|error| panic!("{method}: {problem:?}: {error}")).to_string()
}

#[test]
fn small_boards_match_the_brute_force() {
    let mut small = puzzles(&[(1, 1), (1, 2), (5, 1), (2, 2), (2, 5), (3, 3), (4, 3), (5, 4)], &[1, 2, 3, 4, 5]);
    small.retain(|puzzle| puzzle.board.free_squares().len() <= 13);
    for puzzle in small {
        let sizes: Vec<usize> = puzzle.placements().iter().map(Vec::len).collect();
        let problem = puzzle.problem(Number::Any);
        for method in COUNTING_METHODS {
            assert_eq!(count(method, &problem), sizes.len().to_string(), "{method}: {puzzle:?}");
            for k in 0..=puzzle.board.free_squares().len() + 1 {
                let expected = sizes.iter().filter(|&&size| size == k).count();
                let problem = puzzle.problem(Number::from(k as u64));
                assert_eq!(count(method, &problem), expected.to_string(), "{method}: {k} in {puzzle:?}");
            }
        }
        for (goal, expected) in [(Goal::Min, sizes.iter().min()), (Goal::Max, sizes.iter().max())] {
            let found = Counter::new().verify(true).optimum(&problem, goal).unwrap().into_value();
            assert_eq!(found.map(|best| best.to_string()), expected.map(usize::to_string), "{puzzle:?}");
        }
    }
}

#[test]
fn the_two_counts_agree_on_larger_boards() {
    for puzzle in puzzles(&[(6, 9)], &[8, 9]) {
        let problem = puzzle.problem(Number::Any);
        let [first, second] = COUNTING_METHODS.map(|method| by(method, 60.0).distribution(&problem).unwrap());
        assert_eq!(first.value(), second.value(), "{puzzle:?}");
    }
}

#[test]
fn the_constructed_cover_is_valid_and_as_small_as_the_counts_allow() {
    let rectangles = [(1, 1), (1, 2), (6, 1), (2, 2), (3, 3), (4, 9), (12, 11)];
    for puzzle in puzzles(&rectangles, &Vec::from_iter(1..=15)) {
        let problem = puzzle.problem(Number::Any);
        let fewest = by("line-covers", 60.0).optimum(&problem, Goal::Min).unwrap().into_value();
        let built = by("minimum-line-cover", 60.0).optimal_placement(&problem, Goal::Min).unwrap().into_value();
        let pieces = built.map(|optimum| cells(optimum.position().unwrap()));
        assert!(pieces.as_ref().is_none_or(|pieces| puzzle.is_placement(pieces)), "{puzzle:?}");
        assert_eq!(pieces.map(|pieces| pieces.len().to_string()), fewest.map(|best| best.to_string()), "{puzzle:?}");
    }
}

#[test]
fn any_further_option_is_declined_or_counted_correctly() {
    let mut declined = 0;
    for seed in seeds(300) {
        let mut dice = Dice(seed);
        let mut puzzle = Puzzle::random(&mut dice, 4, 10);
        puzzle.kind = dice.pick(&[rook(), bishop()]);
        match unless_refused(by("line-covers", 10.0).count(&puzzle.problem(Number::Any))) {
            Some(answer) => assert_eq!(answer.to_string(), puzzle.placements().len().to_string(), "{puzzle:?}"),
            None => declined += 1,
        }
    }
    assert!(declined > 50, "only {declined} were declined");
}

#[test]
fn published_values() {
    for (entry, side, kind, rule, number, expected) in [
        ("A287065", 9, rook(), "dominating", Number::Any, "2416403019417984915336061"),
        ("A303208", 11, rook(), "total-dominating", Number::Any, "2658150749788131925244338204731596650"),
        ("A303211", 19, rook(), "total-dominating", Number::Min, "513345798896635886906"),
        ("A146304", 19, bishop(), "maximal", Number::Any, "487668908919708442951680"),
        ("A295898", 11, bishop(), "dominating", Number::Any, "2609457701766492960629180224228668275"),
        ("A182333", 22, bishop(), "dominating", Number::Min, "212389727477760000"),
    ] {
        let problem = Puzzle::plain(side, side, kind, rule).problem(number);
        assert_eq!(Counter::new().verify(true).count(&problem).unwrap().to_string(), expected, "{entry}");
    }
}
