//! Formulas against counts.

use dashu_int::IBig;
use knights::{Condition, Counter, ErrorKind, Formula, Natural, Shape};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    asking::{count, count_by, problem, unless_refused},
    random::{kinds, leapers, seeded},
};

/// The polynomial's value, whether or not it is said to hold there.
fn value(formula: &Formula, at: &[u64]) -> String {
    let big = |number: &Natural| number.to_string().parse::<IBig>().unwrap();
    let (mut numerator, mut denominator) = (IBig::ZERO, IBig::ONE);
    for term in formula.terms() {
        let powers = at.iter().zip(term.powers()).map(|(&side, &power)| IBig::from(side).pow(power as usize));
        let size = big(term.numerator()) * powers.product::<IBig>() * &denominator;
        numerator = numerator * big(term.denominator()) + if term.is_negative() { -size } else { size };
        denominator *= big(term.denominator());
    }
    assert_eq!(&numerator % &denominator, IBig::ZERO);
    (numerator / denominator).to_string()
}

/// Whether a case says that it holds for these values of its variables.
fn covers(case: &Formula, at: &[u64]) -> bool {
    let side = |variable| at[case.variables().iter().position(|&name| name == variable).unwrap()];
    let meets = |condition: &Condition| match *condition {
        Condition::Remainder { variable, divisor, remainder } => side(variable) % divisor == remainder,
        Condition::RowsAtMostColumns => at[0] <= at[1],
        Condition::RowsAtLeastColumns => at[0] >= at[1],
        _ => at[0] != at[1],
    };
    case.valid_from().iter().zip(at).all(|(from, &side)| *from <= side.into()) && case.conditions().iter().all(meets)
}

/// Asserts that one case covers each board from the first side on, and gives what `counted` does.
fn assert_holds(options: &str, shape: &Shape, beyond: &[u64], counted: impl Fn(&str) -> String) {
    let found = Counter::new().formula(&problem(&format!("1 {options}")), shape.clone());
    let formula = found.unwrap_or_else(|error| panic!("{options}, {shape:?}: {error}")).into_value();
    let from: Vec<_> = formula.cases()[0].valid_from().iter().map(|from| from.to_u64().unwrap()).collect();
    let boards: Vec<Vec<u64>> = match from[..] {
        [rows, columns] => {
            beyond.iter().flat_map(|down| beyond.iter().map(move |right| vec![rows + down, columns + right])).collect()
        }
        _ => beyond.iter().map(|more| vec![from[0] + more]).collect(),
    };
    for at in boards {
        let rows = if let Shape::Rows(rows) = shape { rows.to_u64().unwrap() } else { at[0] };
        let text = format!("{rows}x{} {options}", at[at.len() - 1]);
        let mut cases: Vec<_> =
            formula.cases().iter().filter(|case| covers(case, &at)).map(|case| value(case, &at)).collect();
        // On a square, the cases r <= c and r >= c both hold, and must agree.
        if at.len() == 2 && at[0] == at[1] {
            cases.dedup();
        }
        if options.contains("up-to") && at.len() == 2 && at[0] == at[1] {
            assert!(cases.is_empty() && formula.evaluate(at).is_err(), "{text}");
        } else {
            assert_eq!(cases, [counted(&text)], "{text}");
            assert_eq!(formula.evaluate(at).unwrap().to_string(), cases[0], "{text}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn formulas_for_leapers_hold_from_where_they_say(
        kind in leapers(),
        k in 0..5,
        wrap in select(vec!["none", "left-right", "top-bottom", "both"]),
        more in select(vec!["", "labelled", "only=dark", "only=light labelled"]),
        rows in 1..7u64,
    ) {
        for shape in [Shape::Rectangle, Shape::Square, Shape::Rows(rows.into())] {
            let counted = |text: &str| if k == 0 { count(text) } else { count_by("walks", text, 60.0).unwrap() };
            assert_holds(&format!("k={k} piece={kind} wrap={wrap} {more}"), &shape, &[0, 1, 1002], counted);
        }
    }

    /// A wrong period or first side shows as a mismatch, since each polynomial is checked on one board more.
    #[test]
    fn formulas_for_any_few_pieces_hold_from_where_they_say(
        pieces in vec(kinds(), 1..=3),
        colour in select(vec!["", "only=dark", "only=light"]),
        more in select(vec!["", "up-to=symmetry", "up-to=rotation", "wrap=cylinder", "wrap=both"]),
        rows in proptest::option::of(1..6u64),
    ) {
        let army: Vec<_> = pieces.iter().map(|kind| format!("({kind})")).collect();
        let (options, shape) = (format!("army={} {colour} {more}", army.join(",")), rows.map_or(Shape::Square, |rows| Shape::Rows(rows.into())));
        let found = Counter::new().max_seconds(0.001).formula(&problem(&format!("1 {options}")), shape.clone());
        prop_assume!(unless_refused(found).is_some());
        assert_holds(&options, &shape, &[0, 1, 2, 3], count);
    }
}

#[test]
fn formulas_in_cases_hold_from_where_they_say() {
    let (square, rectangle, rows) = (Shape::Square, Shape::Rectangle, |rows: u64| Shape::Rows(rows.into()));
    for (options, shapes) in [
        ("k=0 piece=queen", vec![&square, &rectangle]),
        ("k=1 piece=queen only=dark", vec![&square, &rectangle, &rows(3)]),
        ("k=2 piece=queen labelled", vec![&square, &rows(1), &rows(4)]),
        ("k=3 piece=queen", vec![&square, &rows(3), &rows(4)]),
        ("k=3 piece=rook", vec![&square, &rectangle, &rows(2)]),
        ("k=2 piece=rook only=light wrap=both", vec![&square, &rectangle, &rows(3)]),
        ("k=3 piece=bishop", vec![&square, &rows(3)]),
        ("k=3 piece=bishop only=light", vec![&square, &rows(4)]),
        ("k=2 piece=nightrider", vec![&square, &rows(5)]),
        ("k=2 piece=amazon only=dark", vec![&square, &rows(3)]),
        ("k=2 piece=ride:0,2+ride:0,3", vec![&square]),
        ("army=Q,N", vec![&square, &rows(4)]),
        ("army=2R,K labelled", vec![&rows(3)]),
        ("army=K,2N", vec![&square, &rectangle, &rows(2)]),
        ("army=K,N wrap=both only=dark", vec![&square, &rectangle, &rows(3)]),
        ("army=3N", vec![&square, &rectangle]),
        ("k=0 up-to=symmetry", vec![&square, &rectangle]),
        ("k=1 up-to=symmetry", vec![&square, &rectangle, &rows(3)]),
        ("k=2 up-to=symmetry", vec![&square, &rectangle, &rows(1), &rows(12)]),
        ("k=3 up-to=symmetry", vec![&square, &rows(4)]),
        ("k=3 piece=king only=dark up-to=rotation", vec![&square, &rows(3)]),
        // The colour of the middle square comes round every fourth side.
        ("k=1 only=dark up-to=symmetry", vec![&square, &rectangle, &rows(3)]),
        ("k=2 piece=queen up-to=symmetry", vec![&square, &rows(4)]),
        ("k=2 piece=rook up-to=rotation", vec![&square, &rows(3)]),
        ("army=K,N up-to=symmetry", vec![&square, &rectangle]),
    ] {
        shapes.into_iter().for_each(|shape| assert_holds(options, shape, &[0, 1, 2, 3, 40, 41], count));
    }
}

#[test]
fn two_riders_on_a_rectangle_hold_on_both_sides_of_the_square() {
    let by_squares = |text: &str| count_by("squarewise", text, 60.0).unwrap();
    for options in [
        "piece=queen",
        "piece=bishop labelled",
        "piece=amazon",
        "piece=empress",
        "piece=queen only=dark",
        "piece=bishop+1,5 only=light",
        "piece=ride:2,2+ride:0,3",
        "army=Q,N",
    ] {
        assert_holds(options, &Shape::Rectangle, &[0, 1, 2, 3, 4, 5, 30, 31], by_squares);
    }
    for options in ["piece=queen up-to=symmetry", "army=B,N up-to=rotation"] {
        assert_holds(options, &Shape::Rectangle, &[0, 1, 2, 3, 30, 31], count);
    }
    let ranges = |piece: &str| {
        let formula = Counter::new().formula(&problem(&format!("1 piece={piece}")), Shape::Rectangle).unwrap();
        Vec::from_iter(formula.value().cases().iter().map(Formula::validity))
    };
    assert_eq!(ranges("queen"), ["for r >= 1 and c >= 1 and r <= c", "for r >= 1 and c >= 1 and r >= c"]);
    assert_eq!(ranges("empress"), ["for r >= 2 and c >= 2"]);
}

#[test]
fn what_has_no_formula_is_told_so() {
    for options in [
        "k=any",
        "k=max",
        "block=a1",
        "place=knight@a1",
        "mod=7",
        "k=3 piece=queen",
        "piece=nightrider",
        "piece=bishop wrap=cylinder",
    ] {
        let error = Counter::new().formula(&problem(&format!("8 {options}")), Shape::Rectangle).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidInput, "{options}");
    }
    assert!(unless_refused(Counter::new().formula(&problem("8 k=5 piece=queen"), Shape::Square)).is_none());
}

#[test]
fn six_knights_start_at_ten() {
    let formula = Counter::new().formula(&problem("1 k=6"), Shape::Square).unwrap().value().cases()[0].clone();
    assert_eq!(formula.validity(), "for n >= 10");
    assert_eq!(value(&formula, &[10]), count_by("strip", "10 k=6", 60.0).unwrap());
    assert_ne!(value(&formula, &[9]), count("9 k=6"));
}
