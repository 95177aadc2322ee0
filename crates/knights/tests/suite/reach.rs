//! Each reach that the README and `docs/reach.md` state is within the default budget.

use std::ops::ControlFlow;

use knights::{Counter, Error, ErrorKind, Shape, internal::dry_run};

use crate::asking::{Maxima, problem};

/// `ANY` stands for a side of 100 digits.
fn spelled(text: &str) -> String {
    text.replace("ANY", &"7".repeat(100))
}

/// Some holes all over the board, the same on every run.
fn holes(side: u64, holes: u64) -> String {
    let square = |index: u64| index.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) % (side * side);
    let names: Vec<String> = (0..holes).map(square).map(|at| format!("{}:{}", 1 + at / side, 1 + at % side)).collect();
    format!("block={}", names.join(","))
}

fn assert_all_fit(texts: &[&str]) {
    let refused = texts.iter().filter_map(|text| {
        let error = dry_run(&mut Counter::new(), &problem(&spelled(text))).err()?;
        Some(format!("{text:.60}: {error}"))
    });
    assert_eq!(refused.collect::<Vec<_>>(), [""; 0]);
}

/// Asserts that a question is not refused, given 8 GiB. It is cancelled as soon as its work shows any progress.
fn assert_starts<T>(text: &str, ask: impl FnOnce(&mut Counter, &knights::Problem) -> Result<T, Error>) {
    let mut counter = Counter::new().max_memory(8 << 30).threads(1).on_progress(|progress| match progress.fraction() {
        0.0 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    });
    if let Err(error) = ask(&mut counter, &problem(&spelled(text))) {
        assert_eq!(error.kind(), ErrorKind::Cancelled, "{text:.60}: {error}");
    }
}

#[test]
fn counts_of_leapers() {
    assert_all_fit(&[
        "ANY k=16",
        "17 k=17",
        "17 k=70",
        "3xANY k=50",
        "21 k=any",
        "8x1000000000000000000 k=any mod=1000000007",
        "ANY k=10 wrap=cylinder",
        "ANY k=12 wrap=both",
        "18 k=any wrap=cylinder",
        "12 k=any wrap=both",
        "ANY k=9 piece=giraffe",
        "ANY k=20 piece=king",
        "30 k=any piece=king",
        "ANY k=9 only=dark wrap=both",
        "ANY k=max",
        "20 k=max piece=king",
        "ANY k=8 up-to=symmetry",
        "14 k=40 up-to=symmetry",
        "ANY army=2K,3N",
        &format!("ANY k=6 {}", holes(1000, 2000)),
        &format!("40 k=9 {}", holes(40, 650)),
    ]);
}

#[test]
fn counts_of_riders() {
    assert_all_fit(&[
        "1000 piece=queen wrap=both block=a1,c2 walls",
        "1000 k=1000 piece=rook",
        &format!("20 k=12 piece=rook {}", holes(20, 60)),
        "300 k=400 piece=bishop",
        "ANY k=10 piece=bishop",
        "ANY k=4 piece=queen",
        "ANY k=1000 piece=rook up-to=symmetry",
        "ANY k=1000 piece=rook place=rook@1:1 block=2:2,3:2",
        "20 k=any piece=bishop block=c5",
        "19 k=19 piece=queen",
        "19 k=19 piece=queen block=c5",
        "15 k=any piece=queen",
        "18 k=18 piece=queen up-to=symmetry",
        "20 k=20 piece=amazon up-to=symmetry",
        "20 k=20 piece=empress",
        "6x9 army=2K,Q,B,R,N",
    ]);
}

#[test]
fn the_most_that_fit() {
    for text in [
        "ANY",
        "ANY piece=king",
        "ANY piece=queen",
        "1000 piece=amazon block=a1",
        "ANY piece=rook",
        "ANY piece=bishop",
        "4096 block=a1",
        "26 piece=king block=c5",
        "11 wrap=both",
        &format!("1000 piece=bishop walls {}", holes(1000, 2000)),
    ] {
        assert_starts(text, |counter, problem| counter.most_pieces(problem));
    }
}

#[test]
fn distributions_and_formulas() {
    assert_starts("17", |counter, problem| counter.distribution(problem));
    assert_starts("1 k=16", |counter, problem| counter.formula(problem, Shape::Rectangle));
    assert_starts("1 k=any", |counter, problem| counter.generating_function(problem, Shape::Rows(7.into())));
    assert_starts("1 k=any piece=king", |counter, problem| {
        counter.generating_function(problem, Shape::Rows(10.into()))
    });
}
