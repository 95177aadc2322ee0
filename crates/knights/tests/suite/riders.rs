//! The methods for riders: against brute force on their own ground, against each other, and against published values.

use std::{cell::RefCell, collections::BTreeSet, ops::ControlFlow};

use dashu_int::UBig;
use knights::{Counter, ErrorKind, Natural, Shape};
use proptest::{prelude::*, sample::select, test_runner::TestRunner};

use crate::{
    asking::{Maxima, assert_safe, count, count_by, pinned, problem, unless_refused},
    random::{boards, exactly, one_kind, seeded, sides, up_to_symmetry, with_placed},
    reference::{
        board::{Board, Kind},
        case::{Case, Wanted},
    },
};

const METHODS: [&str; 6] = ["blocked-rooks", "column-sets", "line-filling", "line-sets", "queens", "rooks"];

fn big(text: &str) -> UBig {
    count(text).parse().unwrap()
}

fn factorial(n: usize) -> UBig {
    (1..=n).map(UBig::from).product()
}

fn cases() -> impl Strategy<Value = Case> {
    let kinds = || {
        select(vec![
            Kind::new(&[], &[(0, 1)]),
            Kind::new(&[], &[(0, 1), (1, 1)]),
            Kind::new(&[(1, 2)], &[(0, 1)]),
            Kind::new(&[(1, 2)], &[(0, 1), (1, 1)]),
            Kind::new(&[(1, 1), (2, 3)], &[(0, 1)]),
            Kind::new(&[], &[(0, 1), (1, 2)]),
        ])
    };
    let wanted = || prop_oneof![exactly(0..=7), Just(Wanted::Any), Just(Wanted::Max)];
    let rooks = || Just(Kind::new(&[], &[(0, 1)])).boxed();
    let plain = sides(6).prop_map(|(rows, columns)| Board::plain(rows, columns));
    prop_oneof![
        3 => with_placed(one_kind(boards(sides(7)), kinds().boxed(), wanted())),
        1 => with_placed(one_kind(boards(sides(6)), rooks(), wanted())),
        1 => one_kind(boards(sides(5)), Just(Kind::new(&[], &[(1, 1)])).boxed(), wanted()),
        1 => up_to_symmetry(with_placed(one_kind(plain, rooks(), wanted()))),
    ]
}

#[test]
fn each_agrees_with_brute_force() {
    let used = RefCell::new(BTreeSet::new());
    let test = |(case, modulus): (Case, Option<usize>)| {
        let Some(placements) = case.placements() else { return Err(TestCaseError::reject("too many placements")) };
        let text = format!("{case}{}", modulus.map_or(String::new(), |modulus| format!(" mod={modulus}")));
        let expected = (placements.len() % modulus.unwrap_or(usize::MAX)).to_string();
        assert_eq!(count(&text), expected, "{text}");
        let most = placements.iter().map(Vec::len).max();
        let of_size = |k| Natural::from_usize(placements.iter().filter(|placement| placement.len() == k).count());
        for method in METHODS {
            if let Some(found) = count_by(method, &text, 1.0).filter(|_| !placements.is_empty()) {
                assert_eq!(found, expected, "{text} by {method}");
                used.borrow_mut().insert(method);
            }
            let (Wanted::Any, Some(most)) = (&case.wanted, most) else { continue };
            let problem = problem(&case.to_string());
            if let Some(found) = unless_refused(pinned(method, 1.0).distribution(&problem)) {
                assert_eq!(found.into_value(), Vec::from_iter((0..=most).map(of_size)), "{case} by {method}");
            }
            if let Some(found) = unless_refused(pinned(method, 1.0).maximum_placement(&problem)) {
                assert_eq!(found.pieces().len(), most, "{case} by {method}");
                assert_safe(&case, &found);
                used.borrow_mut().insert(method);
            }
        }
        Ok(())
    };
    TestRunner::new(seeded(300)).run(&(cases(), proptest::option::weighted(0.3, 1..50usize)), test).unwrap();
    assert_eq!(Vec::from_iter(used.into_inner()), METHODS);
}

#[test]
fn rooks_up_to_symmetry_match_a000903() {
    let published = [1, 1, 2, 7, 23, 115, 694, 5282, 46066, 456454, 4999004, 59916028];
    for (side, expected) in (1..).zip(published) {
        assert_eq!(count(&format!("{side} k={side} piece=rook up-to=symmetry")), expected.to_string());
    }
}

/// One number of rooks is a product by halves, and the distribution a recurrence.
#[test]
fn many_rooks_up_to_symmetry_are_the_same_both_ways() {
    for board in ["1101", "1100", "601x1100"] {
        let text = format!("{board} piece=rook up-to=symmetry");
        let distribution = Counter::new().distribution(&problem(&text)).unwrap().into_value();
        for k in [598, 599, 600, 601, distribution.len() - 1] {
            assert_eq!(count(&format!("{text} k={k}")), distribution[k].to_string(), "{k} on {board}");
            let residue = distribution[k].to_string().parse::<UBig>().unwrap() % 1_000_003u32;
            assert_eq!(count(&format!("{text} k={k} mod=1000003")), residue.to_string(), "{k} on {board}");
        }
    }
}

#[test]
fn a_placed_rook_takes_away_its_lines_at_any_size() {
    assert_eq!(big("100 k=100 piece=rook place=rook@a1"), factorial(99));
    assert_eq!(big("100 k=100 piece=rook only=dark place=rook@a1"), factorial(50) * factorial(49));
    assert_eq!(
        count("101 k=101 piece=rook place=rook@51:51 up-to=symmetry"),
        count("100 k=100 piece=rook up-to=symmetry")
    );
    let side = UBig::from(10u8).pow(100);
    let placed = format!("{} piece=rook place=rook@1:7;rook@9:2", &side + 2u8);
    assert_eq!(count(&format!("{placed} k=6")), count(&format!("{side} k=4 piece=rook")));
    assert_eq!(big(&format!("{placed} k=3 block=1:1,5:5")), side.sqr() - 1u8);
    assert_eq!(Counter::new().most_pieces(&problem(&placed)).unwrap().to_string(), (&side + 2u8).to_string());
    assert_eq!(count(&format!("{placed};rook@4:7 k=6")), "0");
}

#[test]
fn rooks_among_holes_are_derangements_and_menages() {
    let holes = |side: usize, shifts: &[usize]| {
        let of_shift = |shift| (0..side).map(move |row| format!("{}:{}", row + 1, (row + shift) % side + 1));
        Vec::from_iter(shifts.iter().flat_map(of_shift)).join(",")
    };
    let mut derangements = UBig::ONE;
    for n in 1..=200usize {
        derangements = if n % 2 == 0 { derangements * n + 1u8 } else { derangements * n - 1u8 };
    }
    assert_eq!(big(&format!("200 k=200 piece=rook block={}", holes(200, &[0]))), derangements);
    // A000179.
    let menages = format!("20 k=20 piece=rook block={}", holes(20, &[0, 1]));
    assert_eq!(count_by("blocked-rooks", &menages, 1.0).unwrap(), "312400218671253762");
}

#[test]
fn bishops_among_holes_are_swept_colour_by_colour() {
    for k in ["any", "9", "24"] {
        let text = format!("13 k={k} piece=bishop");
        let [without, with] =
            ["block=1:4", "place=bishop@1:4"].map(|part| count_by("line-sets", &format!("{text} {part}"), 0.5));
        let sum: UBig = [without, with].into_iter().map(|count| count.unwrap().parse::<UBig>().unwrap()).sum();
        assert_eq!(sum.to_string(), count_by("ferrers", &text, 1.0).unwrap(), "{text}");
    }
}

#[test]
fn a_long_product_of_rooks_shows_progress_and_can_be_cancelled() {
    let stop_under_way = |progress: knights::Progress| {
        if progress.fraction() > 0.0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let answer = Counter::new().on_progress(stop_under_way).count(&problem("1000000 k=1000000 piece=rook"));
    assert_eq!(answer.unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn the_most_queens_fill_the_fewest_lines() {
    let long = "7".repeat(100);
    for (text, expected) in [
        ("40x41 piece=queen", "40"),
        (&format!("3x{long} piece=queen"), "3"),
        (&format!("{long}1x{long} piece=queen"), &long),
        ("253x4 piece=queen block=109:4,145:4 walls", "6"),
        ("60 piece=queen block=a1,c7 place=queen@d4;queen@e9", "60"),
        ("50x70 piece=amazon", "50"),
    ] {
        assert_eq!(Counter::new().most_pieces(&problem(text)).unwrap().to_string(), expected, "{text}");
    }
    for (rows, columns) in [(1, 4), (4, 2), (3, 9), (9, 8), (15, 40)] {
        let kinds = vec![Kind::new(&[], &[(0, 1), (1, 1)])];
        let case = Case { board: Board::plain(rows, columns), kinds, wanted: Wanted::Any, placed: vec![], up_to: None };
        let maximum = Counter::new().verify(true).maximum_placement(&problem(&case.to_string())).unwrap();
        assert_eq!(maximum.pieces().len() as i64, rows.min(columns));
        assert_safe(&case, &maximum);
    }
}

/// S. Perepechko's formula in A061994.
fn four_queens(n: i128) -> i128 {
    let sextic = [45, -855, 6945, -30891, 78864, -106226, 53404].iter().fold(0, |sum, term| sum * n + term);
    let halves = 540 * (2 * n.pow(3) - 21 * n * n + 56 * n - 28) * (n / 2);
    let thirds = 3840 * (n - 1) * (n / 3) + 120 * (16 * n - 36) * ((n + 1) / 3);
    (n * (n - 1) * sextic + halves + thirds) / 1080
}

#[test]
fn four_queens_match_a061994_for_every_remainder() {
    let mut counter = Counter::new();
    let formula = counter.formula(&problem("1 k=4 piece=queen"), Shape::Square).unwrap().into_value();
    for side in (1..40).chain(10_000..10_006u64) {
        let expected = four_queens(side.into()).to_string();
        assert_eq!(formula.evaluate([side]).unwrap().to_string(), expected, "side {side}");
        if side >= 10_000 {
            assert_eq!(counter.count(&problem(&format!("{side} k=4 piece=queen"))).unwrap().to_string(), expected);
        }
    }
}

#[test]
fn a_verified_formula_says_that_it_is_one_fit() {
    for text in ["1 k=3 piece=queen", "1 k=3"] {
        let found = Counter::new().verify(true).formula(&problem(text), Shape::Square).unwrap();
        assert!(found.verification().unwrap().contains("the fit through the counts"), "{text}");
    }
}

#[test]
fn hours_of_line_sums_are_refused() {
    for text in ["4096 k=3 piece=nightrider", "3000 k=3 piece=queen block=a1"] {
        assert_eq!(Counter::new().count(&problem(text)).unwrap_err().kind(), ErrorKind::OverBudget, "{text}");
    }
}
