//! The derivations that a student is to be able to redo.

use knights::{Counter, Figure, Goal, Shape, Step};

use crate::{audit, problem, written};

fn steps(question: &str) -> Vec<Step> {
    audit::count(&knights::count(&problem(question)).unwrap())
}

/// The parts must come in this order. `--nocapture` shows the steps.
fn assert_has(steps: &[Step], parts: &[&str]) {
    let text = written(steps);
    println!("{text}");
    parts.iter().fold(&text[..], |rest, part| rest.split_once(part).unwrap_or_else(|| panic!("no {part:?}")).1);
}

fn assert_counts(cases: &[(&str, &[&str])]) {
    cases.iter().for_each(|(question, parts)| assert_has(&steps(question), parts));
}

#[test]
fn two_knights_are_counted_by_blocks_and_by_squares() {
    assert_counts(&[
        ("5x7", &["wide blocks = (5 − 1) × (7 − 2) = 20", "tall blocks = (5 − 2) × (7 − 1) = 18"]),
        (
            "8",
            &[
                "= 2016",
                "2 × (42 + 42) = 168",
                "2016 − 168 = 1848",
                "answer = 1848",
                "2 3 4 4 4 4 3 2\n3 4 6 6 6 6 4 3\n",
                "corner 4 2",
                "rest of the edge 2 × (8 − 4) + (8 − 4) × 2 = 16 4",
                "4 × 2 + 8 × 3 + 16 × 4 + 4 × 4 + 16 × 6 + 16 × 8 = 336",
            ],
        ),
        ("2x3 labelled", &["6 × 5 = 30", "tall blocks = 0", "2 × 2 = 4", "30 − 4 = 26", "26 / 30"]),
        ("20x30", &["rest of the edge 2 × (30 − 4) + (20 − 4) × 2 = 84 4"]),
        ("8 labelled mod=1000", &["4032 − 336 = 3696", "3696 − 3 × 1000 = 696"]),
    ]);
    assert_eq!(steps("8").iter().filter(|step| step.figure == Some(Figure::Blocks)).count(), 1);
}

#[test]
fn the_main_explanation_is_short() {
    let words = written(&steps("5x7")).split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count();
    assert!(words < 250, "{words}");
}

#[test]
fn both_counts_of_the_attacking_pairs_agree_on_any_board() {
    let sides: Vec<String> = (1..=7).map(|side| side.to_string()).chain(["9".repeat(100)]).collect();
    for (rows, columns) in sides.iter().flat_map(|rows| sides.iter().map(move |columns| (rows, columns))) {
        let lines = steps(&format!("{rows}x{columns}")).into_iter().flat_map(|step| step.equations);
        let pairs: Vec<String> = lines
            .filter_map(|line| Some(line.strip_prefix("attacking pairs")?.rsplit(' ').next()?.to_string()))
            .collect();
        assert!(pairs == ["0"] || pairs.len() == 2 && pairs[0] == pairs[1], "{rows}x{columns}: {pairs:?}");
    }
}

#[test]
fn every_number_has_a_source() {
    let pieces =
        ["", " labelled", " mod=97", " k=3", " k=3 labelled mod=11", " piece=king", " piece=queen", " army=QN"];
    let more = [" piece=rook k=4", " piece=amazon", " army=KB", " piece=nightrider", " piece=5,7", " wrap=torus"];
    for board in ["1x9", "2x3", "3x11", "4x4", "5x7", "8", "13x9"] {
        for question in pieces.iter().chain(&more).map(|options| format!("{board}{options}")) {
            audit::sources(&question, &steps(&question));
        }
    }
}

#[test]
fn any_two_pieces_are_counted_by_direction() {
    assert_counts(&[
        ("8 piece=king", &["1 across = 8 × (8 − 1) = 56", "2 × (8 − 1) × (8 − 1) = 98", "56 + 56 + 98 = 210"]),
        ("8 army=QN", &["= 4032", "along rows = 8 × C(8, 2) = 224", "= 280", "= 896", "4032 − 1792 = 2240"]),
        ("30x40 piece=nightrider", &["1 down and 2 across up to 19 times"]),
        ("13 piece=ride:0,2+ride:0,3", &["overlap of 6 across up to 2 times"]),
    ]);
}

#[test]
fn each_option_shows_what_it_changes() {
    assert_counts(&[
        ("8 wrap=torus", &["= 168", "pairs added = 256 − 168 = 88"]),
        ("8 block=a1,b3", &["64 − 2 = 62", "6 + 2 = 8", "168 − 8 + 1 = 161"]),
        ("8 only=dark", &["64 / 2 = 32", "168 − 0 = 168"]),
        ("3 piece=rook block=b2 walls", &["= 18", "18 − 4 = 14", "14 − 12 = 2"]),
        ("8 k=3 place=knight@a1", &["3 − 1 = 2", "64 − 1 − 2 = 61", "lost squares"]),
        ("5 army=QNK place=king@c3", &["squares left for the queen", "Go square by square"]),
        ("8 k=3 place=knight@a1;knight@b3", &["between the pieces on b3 and a1"]),
    ]);
}

#[test]
fn more_pieces_are_counted_by_hand_where_they_can_be() {
    assert_counts(&[
        ("8 k=3", &["= 41664", "16 × C(8, 2) = 836", "41664 − 10416 + 836 − 0 = 32084"]),
        ("8 k=3 piece=king", &["triangles = 4 × (8 − 2 + 1) × (8 − 2 + 1) = 196"]),
        ("4 k=3 block=a4", &["# 3 3 2\n3 4 3 3\n3 3 4 3\n2 3 3 2\n"]),
        ("1000000 k=3 block=a1,c2 wrap=cylinder", &["inclusion and exclusion"]),
        ("8 k=3 piece=queen", &["inclusion and exclusion", "10320"]),
        ("5x7 k=3 piece=rook", &["C(5, 3) × C(7, 3) × 3! = 10 × 35 × 6 = 2100"]),
        ("8 k=8 piece=queen up-to=symmetry", &["the identity = 92", "(92 + 2 × 0 + 4 + 2 × 0 + 2 × 0) / 8 = 12"]),
        ("8 k=max", &["64 / 2 = 32", "two colours"]),
        ("8 k=33", &["Too many pieces", "64 / 2 = 32"]),
        ("21 k=221 block=a1", &["most pieces = 440 − 220 = 220", "Too many pieces"]),
        ("8 k=5 labelled", &["5! × "]),
        ("3x1000000000000 k=30 block=a1", &["two shorter ones"]),
        ("1000 k=3 piece=queen", &["polynomial"]),
    ]);
}

#[test]
fn a_chance_is_never_rounded_to_certainty() {
    assert_counts(&[("1000", &["> 99.99%"]), ("8 k=32", &["< 0.01%"]), ("1x5", &["= 100%"]), ("8", &["≈ 91.67%"])]);
}

#[test]
fn formulas_are_derived_in_symbols() {
    let cases: [(&str, Shape, &[&str]); 7] = [
        ("8 piece=queen", Shape::Rectangle, &["(c − r + 1) × C(r, 2) + 2 × C(r, 3)", "Case 2 holds", "r ≥ c"]),
        ("8", Shape::Square, &["C(n^2, 2) − 4 × (n − 1) × (n − 2) = (n^4 − 9 × n^2 + 24 × n − 16) / 2"]),
        ("8", Shape::Rectangle, &["C(r × c, 2) − 2 × ((r − 1) × (c − 2) + (r − 2) × (c − 1))"]),
        ("8", Shape::Rows(2.into()), &["tall blocks = 0", "C(2 × c, 2) − 2 × ((2 − 1) × (c − 2))"]),
        ("8 army=QN", Shape::Square, &["along rows = n × C(n, 2)"]),
        ("8 piece=rook k=3", Shape::Rectangle, &["C(r, 3) × C(c, 3) × 3!"]),
        ("8 piece=queen k=3", Shape::Square, &["Case 2 holds", "answer in case 2"]),
    ];
    for (question, shape, parts) in cases {
        assert_has(&audit::formula(&Counter::new().formula(&problem(question), shape).unwrap()), parts);
    }
}

#[test]
fn three_leapers_are_derived_in_symbols() {
    let steps = |question: &str, shape: Shape| {
        let steps = audit::formula(&Counter::new().formula(&problem(question), shape).unwrap());
        assert_eq!(steps.iter().filter(|step| step.figure == Some(Figure::Attacks)).count(), 1, "{question}");
        steps
    };
    // The square's formula is that of OEIS A172134.
    let formula = "(n^6 − 27 × n^4 + 72 × n^3 + 170 × n^2 − 984 × n + 1080) / 6";
    assert_has(&steps("8 k=3", Shape::Square), &["2 3 4 … 4 3 2", "inner (n − 4) × (n − 4)", formula]);
    assert_has(&steps("8 k=3", Shape::Rectangle), &["rest of the edge 2 × (c − 4) + (r − 4) × 2", "triangles = 0"]);
    assert_has(&steps("8 k=3 piece=king", Shape::Rectangle), &["3 5 … 5 3", "4 × (r − 2 + 1) × (c − 2 + 1)"]);
    assert_has(&steps("8 k=3", Shape::Rows(3.into())), &["beside a corner"]);
    for options in ["piece=giraffe", "piece=king+knight", "piece=king wrap=torus", "wrap=cylinder labelled"] {
        steps(&format!("8 k=3 {options}"), Shape::Rectangle);
    }
}

#[test]
fn each_maximum_pattern_has_its_reason() {
    let cases = [
        ("5", "(25 + 1) / 2 = 13"),
        ("2x7", "7 − 3 + 2 × 2 = 8"),
        ("5x8 piece=king", "((5 + 1) / 2) × (8 / 2) = 12"),
        ("8 piece=bishop", "2 × 8 − 2 = 14"),
        ("9x4 piece=rook", "Each column"),
        ("7 piece=dabbaba", "(49 + 1) / 2 = 25"),
        ("8 place=knight@a1", "61 − 30 = 31"),
    ];
    for (question, part) in cases {
        let found = Counter::new().optimum(&problem(question), Goal::Max).unwrap();
        audit::derived(&found.steps(), &found.value().as_ref().unwrap().magnitude());
        assert_has(&found.steps(), &[part]);
    }
}
