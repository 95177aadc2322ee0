//! Counts and distributions against brute force, over every mix of piece, army, board, placed pieces and symmetry.

use std::{cell::RefCell, collections::BTreeSet};

use knights::{
    Counter, Goal, Natural,
    internal::{Planned, method_names},
};
use proptest::{prelude::*, test_runner::TestRunner};

use crate::{
    asking::{Maxima, assert_safe, count, pinned, problem, unless_refused},
    random::{seeded, small, small_any_number, small_or_classes, up_to_symmetry},
    reference::{
        board::{Board, Kind},
        case::{Case, Placement, Wanted},
    },
};

/// A pinned method is left out where it would take longer than this.
const SECONDS: f64 = 0.02;

fn factorial(n: usize) -> u128 {
    (1..=n as u128).product()
}

fn by_number(placements: &[Placement]) -> Vec<u128> {
    let most = placements.iter().map(Vec::len).max().unwrap_or(0);
    (0..=most).map(|k| placements.iter().filter(|placement| placement.len() == k).count() as u128).collect()
}

/// The names of the methods that give the case's count, each asserted to be right.
fn methods_that_count(case: &Case, placements: &[Placement], modulus: Option<usize>) -> Vec<&'static str> {
    let text = format!("{case}{}", modulus.map_or(String::new(), |modulus| format!(" mod={modulus}")));
    let (problem, expected) = (problem(&text), placements.len() % modulus.unwrap_or(usize::MAX));
    let used = method_names().into_iter().filter_map(|method| {
        let answer = unless_refused(pinned(method, SECONDS).count(&problem))?;
        assert_eq!(answer.to_string(), expected.to_string(), "{text} by {method}");
        Some(answer.plan().method)
    });
    used.collect()
}

/// The same for its distribution and the most that fit. The case is for any number.
fn methods_that_distribute(case: &Case, placements: &[Placement]) -> Vec<&'static str> {
    let (problem, mut used) = (problem(&case.to_string()), Vec::new());
    let expected: Vec<_> = by_number(placements).into_iter().map(Natural::from_u128).collect();
    for method in method_names() {
        if let Some(found) = unless_refused(pinned(method, SECONDS).distribution(&problem)) {
            assert_eq!(*found.value(), expected, "{case} by {method}");
            used.push(found.plan().method);
        }
        if let Some(found) = unless_refused(pinned(method, SECONDS).optimum(&problem, Goal::Max)) {
            assert_eq!(
                found.value().as_ref().unwrap().magnitude().to_usize(),
                Some(expected.len() - 1),
                "{case} by {method}"
            );
            used.push(found.plan().method);
        }
        if let Some(found) = unless_refused(pinned(method, SECONDS).maximum_placement(&problem)) {
            assert_eq!(found.pieces().len(), expected.len() - 1, "{case} by {method}");
            assert_safe(case, &found);
        }
    }
    used
}

#[test]
fn every_method_agrees_with_brute_force() {
    let used = RefCell::new(BTreeSet::new());
    let test = |(case, modulus): (Case, Option<usize>)| {
        let Some(placements) = case.placements() else { return Err(TestCaseError::reject("too many placements")) };
        let mut methods = methods_that_count(&case, &placements, modulus);
        if case.wanted == Wanted::Any && !placements.is_empty() {
            methods.extend(methods_that_distribute(&case, &placements));
        }
        used.borrow_mut().extend(methods);
        Ok(())
    };
    TestRunner::new(seeded(1000))
        .run(&(small_or_classes(), proptest::option::weighted(0.3, 1..50usize)), test)
        .unwrap();

    // Chance seldom gives n queens on a plain n × n.
    for side in 1..=7 {
        let (board, kinds) = (Board::plain(side, side), vec![Kind::new(&[], &[(0, 1), (1, 1)])]);
        for wanted in [Wanted::Any, Wanted::Exactly(vec![side as usize])] {
            test((Case { board: board.clone(), kinds: kinds.clone(), wanted, placed: vec![], up_to: None }, None))
                .unwrap();
        }
    }
    // This one counts only what a symmetry fixes, so it gives no answer alone. `agreement` has its test.
    // The others are for rules and heat maps, and the tests of `rules` have theirs.
    let unused: Vec<_> = method_names().into_iter().filter(|method| !used.borrow().contains(method)).collect();
    let others = [
        "branch-and-bound",
        "cut",
        "degrees",
        "line-covers",
        "line-states",
        "minimum-line-cover",
        "orbit-walks",
        "rule-profile",
        "rule-search",
        "rule-strip",
        "rule-sweep",
    ];
    assert_eq!(unused, others);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_planner_agrees_with_brute_force_and_finds_a_second_method(case in small_or_classes()) {
        let Some(placements) = case.placements() else { return Err(TestCaseError::reject("too many placements")) };
        let answer = Counter::new().verify(true).count(&problem(&case.to_string())).unwrap();
        prop_assert_eq!(answer.count().to_usize(), Some(placements.len()));
        prop_assert_eq!(answer.remark().is_none(), case.is_peaceful(&case.placed));
        prop_assert!(answer.verification().is_some() || placements.is_empty());
        if let Some(placement) = placements.first() {
            prop_assert_eq!(answer.pieces(), (case.wanted != Wanted::Any).then(|| Natural::from_usize(placement.len())));
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn labels_residues_and_totals_match(case in small(), modulus in proptest::option::of(1..2000u128), labelled: bool) {
        let Some(placements) = case.placements() else { return Err(TestCaseError::reject("too many placements")) };
        let numbers = match (&case.wanted, placements.first()) {
            (Wanted::Exactly(numbers), _) => Some(numbers.clone()),
            (Wanted::Max, Some(placement)) => Some(vec![placement.len()]),
            (Wanted::Max, None) => return Ok(()),
            (Wanted::Any, _) => None,
        };
        let labelled = labelled && numbers.is_some();
        let labellings: u128 = numbers.iter().flatten().filter(|_| labelled).map(|&number| factorial(number)).product();
        let squares = (case.board.free_squares().len() - case.placed.len()) as u128;
        let total = match numbers.and_then(|numbers| case.wanting(Wanted::Exactly(numbers)).left()) {
            Some(left) => {
                let ordered: u128 = (0..left.iter().sum::<usize>() as u128).map(|down| squares.saturating_sub(down)).product();
                ordered / left.iter().map(|&number| factorial(number)).product::<u128>()
            }
            None => 1 << squares,
        };

        let words = [labelled.then(|| " labelled".to_owned()), modulus.map(|modulus| format!(" mod={modulus}"))];
        let answer = knights::count(&problem(&format!("{case}{}", words.into_iter().flatten().collect::<String>()))).unwrap();
        let expected = |sets: u128| Natural::from_u128(sets * labellings % modulus.unwrap_or(u128::MAX));
        prop_assert_eq!(answer.count(), &expected(placements.len() as u128));
        prop_assert_eq!(answer.total(), Some(expected(total)));
        prop_assert_eq!(answer.attacking(), Some(expected(total - placements.len() as u128)));
    }

    #[test]
    fn distributions_and_maxima_match(case in prop_oneof![small_any_number(), up_to_symmetry(small_any_number())], modulus in 1..100u128) {
        let Some(placements) = case.placements() else { return Err(TestCaseError::reject("too many placements")) };
        let (counts, mut counter) = (by_number(&placements), Counter::new().verify(true));
        let mut distribution = |words: &str| counter.distribution(&problem(&format!("{case} {words}").replace("k=any", "k=9"))).unwrap().into_value();
        let expected = |each: &dyn Fn(usize, u128) -> u128| counts.iter().enumerate().map(|(k, &count)| Natural::from_u128(each(k, count))).collect::<Vec<_>>();
        prop_assert_eq!(distribution(""), expected(&|_, count| count));
        prop_assert_eq!(distribution(&format!("mod={modulus}")), expected(&|_, count| count % modulus));
        if case.up_to.is_none() {
            prop_assert_eq!(distribution("labelled"), expected(&|k, count| count * factorial(k)));
        }

        let problem = problem(&case.to_string());
        if placements.is_empty() {
            let found = counter.optimum(&problem, Goal::Max).unwrap();
prop_assert!(found.value().is_none() && found.remark().unwrap().contains("attack"));
        } else {
            prop_assert_eq!(counter.most_pieces(&problem).unwrap().to_usize(), Some(counts.len() - 1));
            let maximum = counter.maximum_placement(&problem).unwrap();
            prop_assert_eq!(maximum.pieces().len(), counts.len() - 1);
            assert_safe(&case, &maximum);
        }
    }
}

#[test]
fn two_knights_on_every_small_board() {
    for (rows, columns) in (1..=12).flat_map(|rows| (1..=12).map(move |columns| (rows, columns))) {
        let (board, knight) = (Board::plain(rows, columns), Kind::new(&[(1, 2)], &[]));
        let squares = board.free_squares();
        let ordered: usize =
            squares.iter().map(|&from| squares.len() - 1 - board.attacked(&knight, from, &[]).len()).sum();
        assert_eq!(count(&format!("{rows}x{columns} labelled")), ordered.to_string());
        assert_eq!(count(&format!("{rows}x{columns}")), (ordered / 2).to_string());
        assert_eq!(knights::two_knights(rows as u32, columns as u32), ordered as u128 / 2);
    }
}

/// Every square's residue is 0 here, and that of the unlabelled placements is not.
#[test]
fn a_labelled_heat_map_has_the_labelled_residue() {
    let text = "100 k=3 wrap=both mod=3";
    assert_ne!(count(text), "0");
    let found = knights::Counter::new().heatmap(&problem(&format!("{text} labelled"))).unwrap();
    assert!(found.value().placements().equals(0));
}
