//! Large questions get steps that are still true, and short.

use knights::{Board, Problem, Square};

use crate::{
    audit,
    evaluator::{Fraction, check},
    problem, written,
};

fn assert_short(problem: &Problem) {
    let answer = knights::count(problem).unwrap();
    let steps = answer.steps();
    assert!(written(&steps).len() < 100_000 && steps.len() >= 2);
    steps.iter().flat_map(|step| &step.equations).for_each(|equation| drop(check(equation, &[])));
    let (last, digits) = (steps.last().unwrap(), answer.to_string());
    assert!(
        last.equations.last() == Some(&format!("answer = {digits}"))
            || digits.len() > 4900 && last.text.contains("digits")
    );
}

#[test]
fn sides_of_a_hundred_digits_are_derived_in_full() {
    let side = "7".repeat(100);
    for options in
        ["k=2", "k=3", "army=QN", "piece=nightrider", "k=3 wrap=torus only=dark block=1:1,2:2", "k=9 piece=rook"]
    {
        let steps = audit::count(&knights::count(&problem(&format!("{side} {options}"))).unwrap());
        assert!(steps.iter().flat_map(|step| &step.equations).count() >= 4, "{options}");
    }
}

#[test]
fn sides_too_long_to_write_are_letters() {
    let long = "9".repeat(6000);
    // The equations hold on any board that is large enough, so they are checked on a small one with odd sides too.
    let boards = [(format!("{long}x1{long}"), "41x53"), (long.clone(), "45"), (format!("{long}x2"), "41x2")];
    let options = ["", "labelled", "k=3", "wrap=torus piece=king", "block=1:1,3:2", "only=dark block=1:1", "army=QN"];
    for ((board, small), options) in boards.iter().flat_map(|board| options.map(|options| (board, options))) {
        let steps = knights::count(&problem(&format!("{board} {options}"))).unwrap().steps();
        assert!(steps.iter().all(|step| !step.equations.is_empty()), "{small} {options}");
        assert!(written(&steps).len() < 5000);
        let equations = steps.iter().flat_map(|step| &step.equations);
        let values: Vec<_> = equations.map(|line| check(line, &[('r', 41), ('c', 53), ('n', 45)]).1).collect();
        let expected = knights::count(&problem(&format!("{small} {options}"))).unwrap().count().to_u64().unwrap();
        assert_eq!(values.last(), Some(&Fraction::whole(expected)), "{}", written(&steps));
    }
    let steps = knights::count(&problem(&"9".repeat(100_000))).unwrap().steps();
    assert_eq!(steps.last().unwrap().equations, ["answer = C(n^2, 2) − 4 × (n − 1) × (n − 2)"]);
}

#[test]
fn long_numbers_are_left_out() {
    assert_short(&problem(&format!("{} k=3", "9".repeat(800))));
    assert_short(&problem("1x1000000 k=any"));
    assert_short(&problem("100000 k=20000 piece=rook labelled"));
    assert_short(&problem("1x1000000 k=100000 labelled mod=1000003"));
    assert_short(&problem(&format!("8 k={} labelled mod=7", "9".repeat(1000))));
}

#[test]
fn many_moves_and_many_holes_are_abridged() {
    for prefix in ["", "ride:"] {
        let moves: Vec<String> = (0..1000).map(|index| format!("{prefix}1,{}", 2 + index)).collect();
        assert_short(&problem(&format!("1000 piece={}", moves.join("+"))));
    }
    let leaps: Vec<String> = (1..=1000).map(|long| format!("1,{long}")).collect();
    assert_short(&problem(&format!("5000 wrap=torus block=a1,c5 piece={}", leaps.join("+"))));
    let holes = (1..=64).flat_map(|row| (1..=4096).step_by(4).map(move |column| Square::new(4 * row, column)));
    let holed = Board::new(4096, 4096).unwrap().block(holes).unwrap();
    assert_short(&Problem::new(holed));
    assert_short(&problem("300 piece=queen block=a1,c7 walls"));
    assert_short(&problem("300 piece=queen k=3 place=queen@d4"));
    assert_short(&problem("16 piece=queen k=3"));
    assert_short(&problem("50 piece=queen block=a1 walls wrap=cylinder only=dark"));
}

#[test]
fn empty_boards_have_steps() {
    for (rows, columns, k) in [(0, 0, 0), (0, 0, 2), (0, 5, 2), (5, 0, 3)] {
        for wrap in ["none", "torus"] {
            let board = Board::possibly_empty(rows.into(), columns.into()).unwrap().wrap(wrap.parse().unwrap());
            audit::count(&knights::count(&Problem::new(board).number(k)).unwrap());
        }
    }
}
