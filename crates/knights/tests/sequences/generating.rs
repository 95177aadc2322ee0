//! Generating functions, expanded and held against counts.

use std::ops::ControlFlow;

use dashu_int::{IBig, UBig, ops::RemEuclid};
use knights::{
    Board, Colour, Counter, ErrorKind, GeneratingFunction, Number, Problem, Remedy, Shape, Term, UpTo, Wrap,
};

const WRAPS: [Wrap; 4] = [Wrap::None, Wrap::LeftRight, Wrap::TopBottom, Wrap::Both];

fn rows(rows: u64) -> Shape {
    Shape::Rows(rows.into())
}

fn pieces(board: Board, piece: &str, number: impl Into<Number>) -> Problem {
    Problem::new(board).piece(piece.parse().unwrap()).number(number)
}

fn any(piece: &str) -> Problem {
    pieces(Board::new(1, 1).unwrap(), piece, Number::Any)
}

fn whole(terms: Vec<Term>) -> Vec<IBig> {
    let coefficient = |(power, term): (u32, Term)| {
        assert!(term.denominator().equals(1) && term.powers() == [power]);
        IBig::from(UBig::from_le_bytes(&term.numerator().to_le_bytes())) * if term.is_negative() { -1 } else { 1 }
    };
    (0..).zip(terms).map(coefficient).collect()
}

fn expanded(function: &GeneratingFunction, len: usize) -> Vec<IBig> {
    let (mut rest, denominator) = (whole(function.numerator()), whole(function.denominator()));
    assert_eq!(denominator[0], IBig::ONE);
    rest.resize(len + denominator.len(), IBig::ZERO);
    for n in 0..len {
        let term = rest[n].clone();
        rest[n + 1..].iter_mut().zip(&denominator[1..]).for_each(|(later, q)| *later -= q * &term);
    }
    rest[..len].to_vec()
}

/// Euclid's algorithm modulo a prime that keeps the denominator's degree, so a common factor would show.
fn is_in_lowest_terms(function: &GeneratingFunction) -> bool {
    const PRIME: u64 = 998_244_353;
    let residue = |c: IBig| u64::try_from(c.rem_euclid(IBig::from(PRIME))).unwrap();
    let [mut a, mut b] = [function.denominator(), function.numerator()]
        .map(|terms| whole(terms).into_iter().map(residue).collect::<Vec<_>>());
    assert!(a.last() != Some(&0) && b.last() != Some(&0));
    while let Some(&lead) = b.last() {
        while a.len() >= b.len() {
            let (top, shift) = (a[a.len() - 1], a.len() - b.len());
            a.iter_mut().for_each(|c| *c = *c * lead % PRIME);
            a[shift..].iter_mut().zip(&b).for_each(|(c, d)| *c = (*c + (PRIME - top) * d) % PRIME);
            while a.pop_if(|c| *c == 0).is_some() {}
        }
        (a, b) = (b, a);
    }
    a.len() == 1
}

/// Holds the function against the counts on the first sides, and on two that lie well past its recurrence's start.
#[track_caller]
fn check(shape: Shape, ask: impl Fn(Board) -> Problem) -> GeneratingFunction {
    let problem = ask(Board::new(1, 1).unwrap());
    let function = Counter::new().generating_function(&problem, shape.clone());
    let function = function.unwrap_or_else(|error| panic!("{problem:?}, {shape:?}: {error}")).into_value();
    let far = 4 * function.valid_from() + 60;
    let (terms, mut counter) = (expanded(&function, far + 2), Counter::new());
    for side in (0..16).chain([far, far + 1]) {
        let columns = knights::Natural::from_usize(side);
        let rows = if let Shape::Rows(rows) = &shape { rows.clone() } else { columns.clone() };
        let count = counter.count(&ask(Board::possibly_empty(rows, columns).unwrap())).unwrap();
        assert_eq!(terms[side].to_string(), count.to_string(), "{problem:?}, {shape:?}, side {side}");
    }
    assert!(is_in_lowest_terms(&function), "{function}");

    let (denominator, from) = (whole(function.denominator()), function.valid_from());
    let holds = |n: usize| {
        n + 1 >= denominator.len() && (0..).zip(&denominator).map(|(j, q)| q * &terms[n - j]).sum::<IBig>().is_zero()
    };
    assert!((from..far).all(holds) && (from == 0 || !holds(from - 1)), "{function}");
    function
}

#[test]
fn two_knights_on_a_square() {
    let function = check(Shape::Square, Problem::new);
    assert_eq!(function.to_string(), "(6*x^2 - 2*x^3 + 16*x^4 - 8*x^5)/(1 - x)^5");
    assert_eq!(function.recurrence(), "a(n) = 5*a(n-1) - 10*a(n-2) + 10*a(n-3) - 5*a(n-4) + a(n-5)");
    assert_eq!(function.valid_from(), 6);
}

/// The coefficients are those of Dimitrios Noulas's entry A321251 in the OEIS.
#[test]
fn any_number_of_knights_on_three_rows_is_as_published() {
    let function = Counter::new().generating_function(&any("knight"), rows(3)).unwrap().into_value();
    let numerator = [1, 5, 8, -36, -92, 98, 78, 30, 256, -270, -250, 120, -72, 60, 72, -36];
    let denominator = [1, -3, -4, 10, -24, 78, 26, -168, 108, -174, -70, 376, -144, 24, 48, -108, 36];
    assert_eq!(whole(function.numerator()), numerator.map(IBig::from));
    assert_eq!(whole(function.denominator()), denominator.map(IBig::from));
}

#[test]
fn a_fixed_number_of_leapers() {
    for shape in [Shape::Square, rows(1), rows(3), rows(4)] {
        for (piece, k) in [("knight", 0), ("knight", 1), ("knight", 3), ("king", 4), ("camel", 2)] {
            for wrap in WRAPS {
                check(shape.clone(), |board| pieces(board.wrap(wrap), piece, k));
                check(shape.clone(), |board| pieces(board.wrap(wrap).only(Colour::Light), piece, k));
            }
        }
    }
}

#[test]
fn riders_armies_labels_and_classes() {
    for shape in [Shape::Square, rows(2), rows(5)] {
        for (piece, k) in [("queen", 3), ("rook", 3), ("bishop", 3), ("nightrider", 2)] {
            check(shape.clone(), |board| pieces(board, piece, k));
        }
        check(shape.clone(), |board| Problem::new(board).army("QN".parse().unwrap()));
        check(shape.clone(), |board| Problem::new(board).army("KNN".parse().unwrap()).labelled(true));
        check(shape.clone(), |board| Problem::new(board).number(3).labelled(true));
        check(shape.clone(), |board| Problem::new(board).up_to(UpTo::Symmetry));
        check(shape.clone(), |board| Problem::new(board).up_to(UpTo::Rotation));
    }
}

#[test]
fn any_number_on_flat_strips() {
    for (piece, most_rows) in [("knight", 6), ("king", 10), ("camel", 3), ("wazir", 6)] {
        for width in 1..=most_rows {
            check(rows(width), |board| pieces(board, piece, Number::Any));
        }
    }
}

#[test]
fn any_number_on_wrapped_and_coloured_strips() {
    for (piece, most_rows) in [("knight", 3), ("king", 5), ("camel", 2)] {
        for (width, wrap) in (1..=most_rows).flat_map(|width| WRAPS.map(|wrap| (width, wrap))) {
            check(rows(width), |board| pieces(board.wrap(wrap), piece, Number::Any));
            for colour in [Colour::Light, Colour::Dark] {
                check(rows(width), |board| pieces(board.wrap(wrap).only(colour), piece, Number::Any));
            }
        }
    }
}

#[test]
fn a_second_method_checks_it() {
    for (problem, shape) in [(any("knight"), rows(4)), (any("knight").number(3), Shape::Square)] {
        let plain = Counter::new().generating_function(&problem, shape.clone()).unwrap();
        let checked = Counter::new().verify(true).generating_function(&problem, shape).unwrap();
        assert_eq!(plain.value(), checked.value());
        assert!(plain.verification().is_none() && checked.verification().is_some());
    }
}

#[test]
fn what_has_none_is_told_what_to_ask() {
    let blocked = Board::new(3, 3).unwrap().block([knights::Square::new(1, 1)]).unwrap();
    for (problem, shape, advice) in [
        (any("knight").number(2), Shape::Rectangle, "square boards"),
        (any("knight"), Shape::Square, "number of rows"),
        (any("knight"), rows(0), "rows"),
        (any("knight").number(Number::Max), rows(3), "exact number"),
        (any("knight").modulo(7), rows(3), "modulus"),
        (any("knight").up_to(UpTo::Symmetry), rows(3), "exact number"),
        (any("bishop"), rows(3), "exact number"),
        (Problem::new(blocked), Shape::Square, "blocked"),
    ] {
        let error = Counter::new().generating_function(&problem, shape).unwrap_err();
        assert!(error.kind() == ErrorKind::InvalidInput && error.to_string().contains(advice), "{error}");
    }
}

#[test]
fn a_refusal_has_a_remedy_that_works() {
    let mut counter = Counter::new().max_seconds(0.5);
    for width in [9, 20, u64::MAX] {
        let refusal = counter.generating_function(&any("knight"), rows(width)).unwrap_err();
        let Some(&Remedy::Rows(fewer)) = refusal.remedies().last() else { panic!("{refusal:?}") };
        assert!(fewer >= 4 && counter.generating_function(&any("knight"), rows(fewer)).is_ok());
    }
    let refusal = counter.generating_function(&any("knight").number(40), Shape::Square).unwrap_err();
    let Some(&Remedy::Pieces(fewer)) = refusal.remedies().last() else { panic!("{refusal:?}") };
    assert!(counter.generating_function(&any("knight").number(fewer), Shape::Square).is_ok());

    // The numerator would have a term for each side up to the leap.
    let far = any("1,1000000000000").number(2);
    assert_eq!(counter.generating_function(&far, Shape::Square).unwrap_err().kind(), ErrorKind::OverBudget);
}

#[test]
fn it_can_be_cancelled_midway() {
    let stop = |progress: knights::Progress| match progress.fraction() > 0.0 {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    };
    let error = Counter::new().on_progress(stop).generating_function(&any("knight"), rows(8)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled);
}

#[test]
fn the_last_step_states_the_function() {
    let steps = Counter::new().generating_function(&any("king"), rows(2)).unwrap().steps();
    assert!(steps[0].equations[0].starts_with("a(0) = 1, a(1) = 3, a(2) = 5, a(3) = 11"));
    assert_eq!(steps[steps.len() - 1].equations, ["generating function = (1 + 2 × x)/((1 + x) × (1 − 2 × x))"]);
}
