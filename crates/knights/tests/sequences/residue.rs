//! The plain sweep in residues, as a second opinion.

use knights::{
    Board, Colour, Counter, ErrorKind, Natural, Number, Problem, Square, Wrap,
    internal::{dry_run, pinned},
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

const MODULO_THE_PRIME: &str = "a plain sweep of the attacked squares agree modulo the prime 18446744073709551557";

fn any_number(side: u64, wrap: Wrap) -> Problem {
    Problem::new(Board::new(side, side).unwrap().wrap(wrap)).number(Number::Any)
}

fn in_residues() -> Counter<'static> {
    pinned(Counter::new(), "residue").unwrap()
}

fn boards() -> impl Strategy<Value = Board> {
    let wraps = select(vec![Wrap::None, Wrap::LeftRight, Wrap::TopBottom, Wrap::Both]);
    let colours = select(vec![None, None, Some(Colour::Light), Some(Colour::Dark)]);
    let holes = prop_oneof![Just(vec![]), vec((0..99u64, 0..99u64), 1..4)];
    (1..=14u64, 1..=4u64, any::<bool>(), wraps, colours, holes).prop_map(|(long, short, turned, wrap, only, holes)| {
        let (rows, columns) = if turned { (short, long) } else { (long, short) };
        let holes = holes.into_iter().map(|(row, column)| Square::new(row % rows + 1, column % columns + 1));
        let board = Board::new(rows, columns).unwrap().wrap(wrap).block(holes).unwrap();
        only.into_iter().fold(board, Board::only)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn it_agrees_on_every_kind_of_board(
        board in boards(),
        piece in select(vec!["knight", "king", "camel", "wazir", "king+knight", "0,2"]),
        number in prop_oneof![Just(Number::Any), (0..12u64).prop_map(Number::from)],
        modulus in prop_oneof![1..10u64, Just(u64::MAX), 1..u64::MAX],
    ) {
        let problem = Problem::new(board).piece(piece.parse().unwrap()).number(number).modulo(modulus);
        prop_assert_eq!(in_residues().count(&problem).unwrap().to_string(), knights::count(&problem).unwrap().to_string());
    }
}

#[test]
fn sums_wrap_round_a_modulus_of_a_whole_word() {
    for (board, wrap) in [("9x30", Wrap::None), ("40x5", Wrap::Both)] {
        for number in [Number::Any, 30.into()] {
            let problem = Problem::new(board.parse::<Board>().unwrap().wrap(wrap)).number(number).modulo(u64::MAX - 1);
            assert_eq!(in_residues().count(&problem).unwrap().count(), knights::count(&problem).unwrap().count());
        }
    }
}

#[test]
fn a_residue_is_never_given_as_the_answer() {
    assert!(in_residues().count(&any_number(4, Wrap::None)).unwrap().count().equals(1365));
    let large = any_number(12, Wrap::None);
    for problem in [large.clone(), large.modulo(Natural::from_u128(1 << 64))] {
        assert_eq!(in_residues().count(&problem).unwrap_err().kind(), ErrorKind::OverBudget);
    }
}

#[test]
fn the_verification_says_what_kind_of_check_it_was() {
    let said = |problem: Problem| Counter::new().verify(true).count(&problem).unwrap().verification().unwrap();
    assert!(said(any_number(9, Wrap::None)).ends_with("occupied squares agree"));
    assert!(said(any_number(13, Wrap::None)).ends_with(MODULO_THE_PRIME));
    assert!(said(any_number(13, Wrap::None).modulo(1_000_000_007)).ends_with("attacked squares agree"));
}

#[test]
fn it_reaches_the_records() {
    for (side, wrap) in [(21, Wrap::None), (18, Wrap::LeftRight), (12, Wrap::Both)] {
        let (problem, hour) = (any_number(side, wrap), 3600.0);
        let mut both = Counter::new().verify(true).max_memory(12 << 30).max_seconds(hour);
        assert_eq!(dry_run(&mut both, &problem), Ok(()), "{side}, {wrap}");
        let mut alone = in_residues().max_memory(6 << 30).max_seconds(hour);
        assert_eq!(dry_run(&mut alone, &problem.modulo(u64::MAX)), Ok(()), "{side}, {wrap}");
    }
}
