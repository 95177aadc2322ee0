//! Samples are placements, each as likely as any other, by every route.

use std::collections::BTreeMap;

use knights::{Counter, Position};
use proptest::prelude::*;

use crate::{
    asking::{cell, placement_reader, problem},
    random::{seeded, small_or_classes},
};

fn samples(text: &str, seed: u64) -> impl Iterator<Item = Position> + use<> {
    Counter::new().samples(&problem(text), seed).unwrap().map(Result::unwrap)
}

/// Asserts that the draws fit equal chances for so many outcomes. The bound is six standard deviations of the
/// chi-squared statistic, with room for its long tail where the outcomes are few.
fn assert_uniform<T: Ord>(draws: impl Iterator<Item = T>, outcomes: usize, text: &str) {
    const EACH: usize = 30;
    let mut seen = BTreeMap::new();
    draws.take(EACH * outcomes).for_each(|draw| *seen.entry(draw).or_insert(0.0) += 1.0);
    assert_eq!(seen.len(), outcomes, "{text}");
    let statistic: f64 = seen.values().map(|times| (times - EACH as f64).powi(2) / EACH as f64).sum();
    let freedom = outcomes as f64 - 1.0;
    assert!(statistic <= freedom + 6.0 * (2.0 * freedom).sqrt() + 15.0, "{text}: {statistic} for {outcomes}");
}

/// The route, which only the `Debug` form tells.
fn route(text: &str) -> String {
    format!("{:?}", Counter::new().samples(&problem(text), 0).unwrap())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn samples_are_uniform_over_what_brute_force_finds(case in small_or_classes(), seed: u64) {
        let Some(expected) = case.placements() else { return Err(TestCaseError::reject("too many placements")) };
        let (text, read) = (case.to_string(), placement_reader(&case));
        let draws = samples(&text, seed).map(|position| read(&position));
        let mut draws = draws.inspect(|draw| assert!(expected.contains(draw), "{text}: {draw:?}"));
        if expected.is_empty() {
            prop_assert_eq!(draws.next(), None);
        } else if expected.len() <= 100 {
            assert_uniform(draws, expected.len(), &text);
        } else {
            prop_assert_eq!(draws.take(20).count(), 20);
        }
    }
}

#[test]
fn each_route_is_uniform() {
    for (text, expected) in [
        ("4 k=3", "rejection on a graph"),
        ("4 army=K,N place=king@a1", "rejection on a graph"),
        ("4 army=R,2N", "rejection on a graph"),
        ("4 k=3 up-to=symmetry", "rejection on a graph"),
        ("3x4 k=any", "diagram"),
        ("5 k=any piece=queen up-to=rotation", "diagram"),
        ("8 k=8 piece=queen", "diagram"),
        ("6 k=max piece=bishop", "diagram"),
        ("5 army=2Q,K,B,N", "diagram"),
    ] {
        assert!(route(text).contains(expected), "{text}: {}", route(text));
        let all: Vec<_> = Counter::new()
            .placements(&problem(text))
            .unwrap()
            .map(|position| position.unwrap().pieces().to_vec())
            .collect();
        let draws = samples(text, 1).map(|position| position.pieces().to_vec());
        assert_uniform(draws.inspect(|draw| assert!(all.contains(draw), "{text}")), all.len(), text);
    }
}

/// There are too many placements to tally. But the two pieces seldom meet, so all pairs of rows are as
/// likely, and on a torus so are all columns.
#[test]
fn rejection_on_a_large_board_is_uniform() {
    let text = "6x1000000000 wrap=both army=K,N";
    assert!(route(text).contains("rejection on a large board"));
    let outcome = |position: Position| {
        let [(first, piece), (second, _)] = position.pieces() else { panic!("{position:?}") };
        let ((first_row, first_column), (second_row, _)) = (cell(first), cell(second));
        // Reading order hides which was drawn first, unless the kinds tell.
        let rows = if piece.to_string() == "king" { [first_row, second_row] } else { [second_row, first_row] };
        (rows, first_column % 3)
    };
    assert_uniform(samples(text, 1).map(outcome), 6 * 6 * 3, text);
}

#[test]
fn crowded_samples_of_a_large_board_are_safe() {
    for text in
        ["1000 k=400 only=dark piece=king block=a1", "300 army=5Q,20N place=queen@d4", "2x30000 army=50K,50N wrap=both"]
    {
        assert!(route(text).contains("rejection on a large board"), "{text}: {}", route(text));
        for position in samples(text, 1).take(30) {
            assert_eq!(position.pieces().len().to_string(), problem(text).get_number().to_string());
            assert!(position.pieces().iter().all(|(square, _)| position.board().is_free(square)), "{text}");
            assert_eq!(Counter::new().check(&position).unwrap().attacks().len(), 0, "{text}");
        }
    }
}

#[test]
fn a_seed_gives_one_sequence_whatever_the_counter() {
    for text in ["8 k=3", "1000 k=10", "6 k=any"] {
        let other = Counter::new().threads(1).max_memory(1 << 28).samples(&problem(text), 7).unwrap();
        assert!(samples(text, 7).take(20).eq(other.take(20).map(Result::unwrap)), "{text}");
        assert!(samples(text, 7).take(20).ne(samples(text, 8).take(20)), "{text}");
    }
}

#[test]
fn rides_of_a_billion_laps_are_refused() {
    let error = Counter::new().samples(&problem("1000000000000x1000 piece=bishop wrap=left-right"), 1).err().unwrap();
    assert_eq!(error.kind(), knights::ErrorKind::OverBudget);
}

#[test]
fn placed_rooks_that_fill_every_row_are_their_own_sample() {
    let text = "2x1000000000 piece=rook place=rook@1:1;rook@2:2 block=1:3";
    assert_eq!(samples(text, 1).next().unwrap().pieces().len(), 2);
}

#[test]
fn slow_attempts_can_be_cancelled_one_by_one() {
    let mut samples = Counter::new().samples(&problem("4096 k=130 piece=queen"), 1).unwrap();
    assert_eq!(samples.next_while(|| false).unwrap().unwrap_err().kind(), knights::ErrorKind::Cancelled);
}
