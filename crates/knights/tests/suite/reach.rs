//! The reach of the default budget. Each question is answered at a quick size. At the largest size it would take up to
//! ten minutes, so it is only shown to be accepted.

use std::ops::ControlFlow;

use knights::{Counter, Error, ErrorKind, Goal, Problem, Shape};

use crate::asking::problem;

/// Some blocked squares all over the board, the same on every run.
fn holes(side: u64, holes: u64) -> String {
    let square = |index: u64| index.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) % (side * side);
    let names: Vec<String> = (0..holes).map(square).map(|at| format!("{}:{}", 1 + at / side, 1 + at % side)).collect();
    format!("block={}", names.join(","))
}

/// Each row has the options, and the words that make its question a quick one and the largest one. `ANY` stands for a
/// side of 100 digits.
fn assert_reach<T>(rows: &[[&str; 3]], ask: impl Fn(&mut Counter, &Problem) -> Result<T, Error>) {
    for [options, quick, largest] in rows {
        let question = |words: &str| problem(&format!("{words} {options}").replace("ANY", &"7".repeat(100)));
        if let Err(error) = ask(&mut Counter::new().max_seconds(5.0), &question(quick)) {
            panic!("{quick:.60} {options:.60}: {error}");
        }
        let mut stopping_once_started = Counter::new().max_memory(8 << 30).threads(1).on_progress(|progress| {
            if progress.fraction() > 0.0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if let Err(error) = ask(&mut stopping_once_started, &question(largest)) {
            assert_eq!(error.kind(), ErrorKind::Cancelled, "{largest:.60} {options:.60}: {error}");
        }
    }
}

#[test]
fn counts_of_leapers() {
    let rows = [
        ["", "ANY k=10", "ANY k=16"],
        ["piece=king", "ANY k=12", "ANY k=20"],
        ["piece=giraffe", "ANY k=6", "ANY k=9"],
        ["wrap=cylinder", "ANY k=7", "ANY k=10"],
        ["wrap=both", "ANY k=8", "ANY k=12"],
        ["only=dark wrap=both", "ANY k=7", "ANY k=9"],
        ["up-to=symmetry", "ANY k=5", "ANY k=8"],
        ["", "ANY army=2K,2N", "ANY army=2K,3N"],
        [&holes(1000, 2000), "ANY k=3", "ANY k=6"],
        [&holes(40, 650), "40 k=6", "40 k=9"],
        ["k=50", "3xANY", "3xANY"],
        ["k=any", "13", "21"],
        ["k=any wrap=cylinder", "11", "18"],
        ["k=any wrap=both", "8", "12"],
        ["k=any mod=1000000007", "5x1000000000000000000", "8x1000000000000000000"],
        ["k=any piece=king", "18", "30"],
        ["k=max", "ANY", "ANY"],
        ["k=max piece=king", "14", "20"],
    ];
    assert_reach(&rows, |counter, problem| counter.count(problem));
}

#[test]
fn counts_of_riders() {
    let rows = [
        ["piece=queen wrap=both block=a1,c2 walls", "100", "1000"],
        ["k=1000 piece=rook up-to=symmetry", "ANY", "ANY"],
        ["k=1000 piece=rook place=rook@1:1 block=2:2,3:2", "ANY", "ANY"],
        ["k=12 piece=rook", &format!("14 {}", holes(14, 30)), &format!("20 {}", holes(20, 60))],
        ["piece=bishop", "ANY k=10", "ANY k=10"],
        ["piece=queen", "ANY k=4", "ANY k=4"],
        ["k=any piece=bishop", "100", "300"],
        ["piece=queen", "14 k=14", "19 k=19 block=c5"],
        ["piece=amazon", "15 k=15", "20 k=20"],
        ["k=any piece=queen", "10", "15"],
        ["army=2K,Q,B,R,N", "5", "6x9"],
    ];
    assert_reach(&rows, |counter, problem| counter.count(problem));
}

#[test]
fn counts_of_covers() {
    let rows = [
        ["k=any rule=maximal", "8", "13"],
        ["k=any rule=dominating", "7", "10"],
        ["k=any rule=total-dominating", "10", "18"],
        ["k=any rule=maximal piece=king", "12", "20"],
        ["k=any rule=dominating piece=king", "11", "18"],
        ["k=any rule=maximal piece=queen", "9", "11"],
        ["k=any rule=dominating piece=rook", "20", "50"],
        ["k=any rule=dominating piece=bishop", "20", "50"],
        ["k=any rule=dominating mod=1000000007", "3x1000000000000000000", "4x1000000000000000000"],
        ["k=any rule=maximal mod=1000000007", "3x1000000000000000000", "4x1000000000000000000"],
        ["k=any rule=total-dominating mod=1000000007", "3x1000000000000000000", "4x1000000000000000000"],
    ];
    assert_reach(&rows, |counter, problem| counter.count(problem));
}

#[test]
fn optima() {
    let rows = [
        ["", "ANY", "ANY"],
        ["piece=king", "ANY", "ANY"],
        ["piece=queen", "ANY", "ANY"],
        ["piece=rook", "ANY", "ANY"],
        ["piece=bishop", "ANY", "ANY"],
        ["block=a1", "500", "4096"],
        ["piece=bishop walls", &format!("200 {}", holes(200, 400)), &format!("1000 {}", holes(1000, 2000))],
        ["piece=amazon block=a1", "100", "1000"],
        ["piece=king block=c5", "16", "26"],
        ["wrap=both", "7", "11"],
    ];
    assert_reach(&rows, |counter, problem| counter.optimum(problem, Goal::Max));
    let rows = [
        ["rule=dominating", "12", "17"],
        ["rule=total-dominating", "14", "26"],
        ["rule=dominating piece=queen", "11", "15"],
        ["rule=dominating piece=bishop", "100", "4096"],
    ];
    assert_reach(&rows, |counter, problem| counter.optimum(problem, Goal::Min));
}

#[test]
fn distributions_formulas_and_heat_maps() {
    assert_reach(&[["", "11", "17"], ["up-to=symmetry", "9", "14"]], |counter, problem| counter.distribution(problem));
    assert_reach(&[["", "1 k=10", "1 k=16"]], |counter, problem| counter.formula(problem, Shape::Rectangle));
    // The rows of the board are those of the strip.
    assert_reach(&[["k=any", "5", "7"], ["k=any piece=king", "8", "10"]], |counter, problem| {
        counter.generating_function(problem, Shape::Rows(problem.board().rows().clone()))
    });
    let rows = [["", "300", "1000"], ["k=any", "9", "14"], ["piece=queen", "9 k=9", "12 k=12"]];
    assert_reach(&rows, |counter, problem| counter.heatmap(problem));
}
