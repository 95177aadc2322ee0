//! Seeded random boards against the brute force, by the planner and by each method.

use std::collections::BTreeMap;

use knights::{Counter, Goal, Number, Position, UpTo, internal::Planned};

use crate::{
    board::Cell,
    puzzle::{Dice, Puzzle, by, cells, seeds, square, unless_refused, weight_of, weighted},
};

const METHODS: [&str; 7] =
    ["planner", "branch-and-bound", "rule-sweep", "rule-search", "rule-profile", "cut", "degrees"];

struct Case {
    dice: Dice,
    puzzle: Puzzle,
    /// For any number of pieces.
    all: Vec<Vec<Cell>>,
    number: Number,
    /// For that number.
    wanted: Vec<Vec<Cell>>,
}

fn cases(usual: u64, salt: u64) -> impl Iterator<Item = Case> {
    seeds(usual).map(move |seed| {
        let mut dice = Dice(seed * 10 + salt);
        let mut puzzle = Puzzle::random(&mut dice, 5, 10);
        let mut all = puzzle.placements();
        // Most random rules have no placement, so such a case gets another chance.
        if all.is_empty() {
            puzzle = Puzzle::random(&mut dice, 5, 10);
            all = puzzle.placements();
        }
        let sizes = || all.iter().map(Vec::len);
        let (number, size) = match dice.below(5) {
            0 => (Number::Max, sizes().max()),
            1 if puzzle.rule != "peaceful" => (Number::Min, sizes().min()),
            2 | 3 => {
                let likely = if all.is_empty() { 0 } else { dice.pick(&all).len() };
                let pieces = puzzle.placed.len().max(likely + usize::from(dice.one_in(6)));
                (Number::from(pieces as u64), Some(pieces))
            }
            _ => (Number::Any, None),
        };
        let wanted = all.iter().filter(|pieces| size.is_none_or(|size| pieces.len() == size)).cloned().collect();
        Case { dice, puzzle, all, number, wanted }
    })
}

/// Counts how often each method has answered, so that a test cannot pass on refusals alone.
#[derive(Default)]
struct Answered(BTreeMap<&'static str, usize>);

impl Answered {
    fn by(&mut self, result: &impl Planned) {
        *self.0.entry(result.plan().method).or_default() += 1;
    }

    fn assert_often(&self, methods: &[&str]) {
        for method in methods {
            assert!(self.0.get(method).is_some_and(|&times| times >= 5), "{method}: {:?}", self.0);
        }
    }
}

#[test]
fn counts_with_a_modulus_labels_or_symmetry() {
    let mut answered = Answered::default();
    for Case { mut dice, puzzle, number, wanted, .. } in cases(500, 0) {
        let mut problem = puzzle.problem(number.clone());
        let mut expected = wanted.len();
        if puzzle.board.wrap == "none" && puzzle.regions.is_none() && dice.one_in(2) {
            problem = problem.up_to(UpTo::Symmetry);
            expected = puzzle.classes(&wanted).len();
        } else if number != Number::Any && dice.one_in(3) {
            problem = problem.labelled(true);
            expected *= wanted.first().map_or(0, |pieces| (1..=pieces.len()).product());
        }
        if dice.one_in(4) {
            let modulus = 1 + dice.below(12);
            problem = problem.modulo(modulus as u64);
            expected %= modulus;
        }
        for method in METHODS {
            let Some(answer) = unless_refused(by(method, 10.0).count(&problem)) else {
                assert_ne!(method, "planner", "{puzzle:?}");
                continue;
            };
            assert_eq!(answer.count().to_usize(), Some(expected), "{method}: {number} {puzzle:?} {problem:?}");
            assert!(answer.remark().is_none() || wanted.is_empty(), "{puzzle:?}");
            answered.by(&answer);
        }
        let verified = Counter::new().verify(true).count(&problem).unwrap();
        assert_eq!(verified.count().to_usize(), Some(expected), "{puzzle:?}");
    }
    answered.assert_often(&["branch-and-bound", "rule-sweep", "rule-search", "rule-profile"]);
}

#[test]
fn distributions_and_the_fewest_and_most_pieces() {
    let mut answered = Answered::default();
    for Case { puzzle, all, .. } in cases(300, 1) {
        let problem = puzzle.problem(Number::Any);
        let sizes = || all.iter().map(Vec::len);
        let expected: Vec<_> =
            (0..=sizes().max().unwrap_or(0)).map(|k| sizes().filter(|&size| size == k).count()).collect();
        let has_quotas = problem.has_quotas();
        for method in METHODS {
            if let Some(found) = unless_refused(by(method, 10.0).distribution(&problem)) {
                let counts: Vec<usize> = found.value().iter().map(|count| count.to_usize().unwrap()).collect();
                assert_eq!(counts, expected, "{method}: {puzzle:?}");
                answered.by(&found);
            }
            for (goal, best) in [(Goal::Min, sizes().min()), (Goal::Max, sizes().max())] {
                if puzzle.rule == "peaceful" && (goal == Goal::Min || !has_quotas) {
                    continue;
                }
                if let Some(found) = unless_refused(by(method, 10.0).optimum(&problem, goal)) {
                    let value = found.value().as_ref().map(|best| best.magnitude().to_usize().unwrap());
                    assert_eq!(value, best, "{method}: {goal} {puzzle:?}");
                }
                if let Some(Some(shown)) =
                    unless_refused(by(method, 10.0).optimal_placement(&problem, goal)).map(|found| found.into_value())
                {
                    let pieces = cells(shown.position().unwrap());
                    assert!(Some(pieces.len()) == best && all.contains(&pieces), "{method}: {goal} {puzzle:?}");
                }
            }
        }
    }
    answered.assert_often(&["rule-sweep", "rule-search", "rule-profile"]);
}

#[test]
fn the_least_and_largest_sums_of_weights() {
    let mut answered = Answered::default();
    for Case { mut dice, puzzle, number, wanted, .. } in cases(400, 2) {
        let weights = puzzle.random_weights(&mut dice);
        let problem = weighted(puzzle.problem(number.clone()), &weights);
        let sums = || wanted.iter().map(|pieces| weight_of(pieces, &weights));
        let (goal, best) = if dice.one_in(2) { (Goal::Min, sums().min()) } else { (Goal::Max, sums().max()) };
        for method in METHODS {
            let case = format!("{method}: {goal} {number} {puzzle:?} {weights:?}");
            let Some(found) = unless_refused(by(method, 10.0).optimum(&problem, goal)) else {
                assert_ne!(method, "planner", "{case}");
                continue;
            };
            assert_eq!(found.value().as_ref().map(|sum| sum.to_string()), best.map(|sum| sum.to_string()), "{case}");
            answered.by(&found);
            if let Some(Some(shown)) =
                unless_refused(by(method, 10.0).optimal_placement(&problem, goal)).map(|found| found.into_value())
            {
                let pieces = cells(shown.position().unwrap());
                assert!(Some(weight_of(&pieces, &weights)) == best && wanted.contains(&pieces), "{case}");
            }
        }
    }
    answered.assert_often(&["branch-and-bound", "rule-sweep", "rule-search", "rule-profile", "cut"]);
}

#[test]
fn a_position_is_valid_just_if_it_is_a_placement() {
    for Case { mut dice, puzzle, all, .. } in cases(300, 5) {
        let problem = puzzle.problem(Number::Any);
        let mut any_pieces = puzzle.board.free_squares();
        any_pieces.retain(|_| dice.one_in(3));
        for pieces in all.iter().take(1).chain([&any_pieces]) {
            let on_squares = pieces.iter().map(|&cell| (square(cell), problem.get_piece().clone()));
            let position = Position::new(problem.board().clone(), on_squares).unwrap();
            let verdict = Counter::new().judge(&position, &problem).unwrap();
            assert_eq!(verdict.is_valid(), all.contains(pieces), "{pieces:?} {puzzle:?}");
        }
    }
}

#[test]
fn heat_maps() {
    let mut answered = Answered::default();
    for Case { puzzle, number, wanted, .. } in cases(500, 3) {
        let uses = |cell: Cell| wanted.iter().filter(|pieces| pieces.contains(&cell)).count();
        let row = |row: i64| (1..=puzzle.board.columns).map(|column| uses((row, column))).collect();
        let expected: Vec<Vec<usize>> = (1..=puzzle.board.rows).map(row).collect();
        // The plain sweep has no heat map of its own, so it counts again for each square.
        for method in METHODS {
            let Some(found) = unless_refused(by(method, 10.0).heatmap(&puzzle.problem(number.clone()))) else {
                assert_ne!(method, "planner", "{puzzle:?}");
                continue;
            };
            let small = |row: &[knights::Natural]| row.iter().map(|count| count.to_usize().unwrap()).collect();
            let rows: Vec<Vec<usize>> = found.value().rows().map(small).collect();
            assert_eq!(rows, expected, "{method}: {number} {puzzle:?}");
            assert_eq!(found.value().placements().to_usize(), Some(wanted.len()));
            answered.by(&found);
        }
    }
    answered.assert_often(&["rule-sweep", "rule-search", "rule-profile", "degrees"]);
}

#[test]
fn lists_are_whole_and_in_order_and_samples_are_from_them() {
    for Case { mut dice, puzzle, number, mut wanted, .. } in cases(500, 4) {
        let mut problem = puzzle.problem(number.clone());
        if puzzle.board.wrap == "none" && puzzle.regions.is_none() && dice.one_in(3) {
            problem = problem.up_to(UpTo::Symmetry);
            wanted = puzzle.classes(&wanted);
        }
        let mut counter = Counter::new().threads(1);
        let listed: Vec<_> = counter.placements(&problem).unwrap().map(|position| cells(&position.unwrap())).collect();
        assert_eq!(listed, wanted, "{number} {puzzle:?}");
        for index in [dice.below(wanted.len() + 1), wanted.len(), 0] {
            let found = counter.nth_placement(&problem, index as u64).unwrap();
            assert_eq!(found.as_ref().map(cells).as_ref(), wanted.get(index), "{index}: {number} {puzzle:?}");
        }
        let samples: Vec<_> =
            counter.samples(&problem, 1).unwrap().take(3).map(|sample| cells(&sample.unwrap())).collect();
        assert_eq!(samples.is_empty(), wanted.is_empty(), "{number} {puzzle:?}");
        assert!(samples.iter().all(|sample| wanted.contains(sample)), "{number} {puzzle:?}");
    }
}
