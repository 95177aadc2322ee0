//! Seeded random boards, pieces and questions.

use std::ops::RangeInclusive;

use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use crate::reference::{
    board::{Board, Kind},
    case::{Case, Map, Wanted},
};

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub fn seeded(cases: u32) -> Config {
    let cases = if std::env::var_os("PROPTEST_CASES").is_some() { Config::default().cases } else { cases };
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1848),
        failure_persistence: None,
        max_global_rejects: 2 * cases,
        max_shrink_iters: 200,
        ..Config::default()
    }
}

fn steps() -> impl Strategy<Value = (i64, i64)> + Clone {
    (0..4i64, 1..5i64)
}

pub fn leapers() -> BoxedStrategy<Kind> {
    let named = select(vec![&[(1, 2)][..], &[(1, 2)], &[(0, 1), (1, 1)], &[(0, 1)]]);
    prop_oneof![4 => named.prop_map(<[_]>::to_vec), 3 => vec(steps(), 1..3)]
        .prop_map(|leaps| Kind::new(&leaps, &[]))
        .boxed()
}

pub fn riders() -> BoxedStrategy<Kind> {
    let orthodox = select(vec![&[(0, 1)][..], &[(1, 1)], &[(0, 1), (1, 1)]]);
    let parallel =
        select(vec![[(0, 2), (0, 3)], [(0, 1), (0, 2)], [(1, 1), (2, 2)], [(1, 2), (2, 4)], [(2, 2), (3, 3)]]);
    prop_oneof![
        5 => orthodox.clone().prop_map(|rides| Kind::new(&[], rides)),
        1 => parallel.prop_map(|rides| Kind::new(&[], &rides)),
        1 => (leapers(), orthodox).prop_map(|(leaper, rides)| Kind::new(&leaper.leaps, rides)),
        2 => (vec(steps(), 0..2), vec(steps(), 1..3)).prop_map(|(leaps, rides)| Kind::new(&leaps, &rides)),
    ]
    .boxed()
}

pub fn kinds() -> BoxedStrategy<Kind> {
    prop_oneof![leapers(), riders()].boxed()
}

/// Sides of up to `longest`, often equal, and now and then those of a longer strip.
pub fn sides(longest: i64) -> impl Strategy<Value = (i64, i64)> {
    prop_oneof![
        3 => (1..=longest).prop_map(|side| (side, side)),
        3 => (1..=longest, 1..=longest),
        1 => (1..=2i64, 1..=2 * longest),
        1 => (1..=2 * longest, 1..=2i64),
    ]
}

/// Flat and complete, or with any mix of wrapping, one colour, holes and walls.
pub fn boards(sides: impl Strategy<Value = (i64, i64)>) -> impl Strategy<Value = Board> {
    let wraps = select(vec!["none", "none", "none", "left-right", "top-bottom", "both"]);
    let colours = select(vec![None, None, None, None, Some("light"), Some("dark")]);
    let hole = || (0..1000i64, 0..1000i64);
    let holes = prop_oneof![5 => Just(vec![]), 4 => vec(hole(), 1..5), 1 => vec(hole(), 5..20)];
    (sides, wraps, colours, holes, any::<bool>()).prop_map(|((rows, columns), wrap, only, holes, walls)| {
        let blocked = holes.iter().map(|(row, column)| (row % rows + 1, column % columns + 1)).collect();
        Board { rows, columns, wrap, only, blocked, walls }
    })
}

/// One kind of piece, and nothing placed.
pub fn one_kind(
    boards: impl Strategy<Value = Board>,
    kinds: BoxedStrategy<Kind>,
    wanted: impl Strategy<Value = Wanted>,
) -> impl Strategy<Value = Case> {
    (boards, kinds, wanted).prop_map(|(board, kind, wanted)| Case {
        board,
        kinds: vec![kind],
        wanted,
        placed: vec![],
        up_to: None,
    })
}

pub fn exactly(pieces: RangeInclusive<usize>) -> impl Strategy<Value = Wanted> {
    pieces.prop_map(|k| Wanted::Exactly(vec![k]))
}

/// Two or three kinds, of at most so many pieces in all. There may be none of a kind.
pub fn armies(
    boards: impl Strategy<Value = Board>,
    kinds: BoxedStrategy<Kind>,
    most: usize,
) -> impl Strategy<Value = Case> {
    let are_distinct = |kinds: &Vec<Kind>| (0..kinds.len()).all(|index| !kinds[..index].contains(&kinds[index]));
    (boards, vec(kinds, 2..=3).prop_filter("a kind came twice", are_distinct), vec(0..6usize, 2..=most)).prop_map(
        |(board, kinds, pieces)| {
            let number = |kind| pieces.iter().filter(|&piece| piece % kinds.len() == kind).count();
            let wanted = Wanted::Exactly((0..kinds.len()).map(number).collect());
            Case { board, kinds, wanted, placed: vec![], up_to: None }
        },
    )
}

/// Some of the cases get placed pieces, which may attack each other.
pub fn with_placed(cases: impl Strategy<Value = Case>) -> impl Strategy<Value = Case> {
    let pieces = prop_oneof![2 => Just(vec![]), 1 => vec((0..1000usize, 0..6usize), 1..4)];
    (cases, pieces).prop_map(|(mut case, pieces)| {
        let free = case.board.free_squares();
        for (square, kind) in pieces.into_iter().filter(|_| !free.is_empty()) {
            place(&mut case, free[square % free.len()], kind);
        }
        case
    })
}

/// Places a piece, if its square is empty and the number allows it.
fn place(case: &mut Case, square: (i64, i64), kind: usize) {
    let kind = kind % case.kinds.len();
    if case.left().is_none_or(|left| left[kind] > 0) && case.placed.iter().all(|piece| piece.0 != square) {
        case.placed.push((square, kind));
        case.placed.sort();
    }
}

/// The cases on flat boards, up to symmetry or rotation. Chance alone would seldom leave a board with holes any
/// symmetry, so holes and placed pieces are copied by up to two maps.
pub fn up_to_symmetry(cases: impl Strategy<Value = Case>) -> impl Strategy<Value = Case> {
    let maps = vec((0..4usize, any::<bool>()).prop_map(|(turns, mirrored)| Map { turns, mirrored }), 0..=2);
    (cases, select(vec!["symmetry", "symmetry", "rotation"]), maps).prop_map(|(mut case, up_to, mut maps)| {
        (case.board.wrap, case.up_to) = ("none", Some(up_to));
        maps.retain(|map| map.turns % 2 == 0 || case.board.rows == case.board.columns);
        let mut pieces = std::mem::take(&mut case.placed);
        for map in maps.repeat(3) {
            let images: Vec<_> = case.board.blocked.iter().map(|&square| map.image(&case.board, square)).collect();
            case.board.blocked.extend(images);
            case.board.blocked.sort();
            case.board.blocked.dedup();
            pieces.extend(pieces.clone().into_iter().map(|(square, kind)| (map.image(&case.board, square), kind)));
        }
        let free = case.board.free_squares();
        pieces
            .into_iter()
            .filter(|piece| free.contains(&piece.0))
            .for_each(|(square, kind)| place(&mut case, square, kind));
        case
    })
}

/// Any number of one kind, on a board that brute force can mostly go through.
pub fn small_any_number() -> impl Strategy<Value = Case> {
    with_placed(prop_oneof![
        one_kind(boards(sides(5)), leapers(), Just(Wanted::Any)),
        one_kind(boards(sides(7)), riders(), Just(Wanted::Any))
    ])
}

/// Every sort of question on such a board.
pub fn small() -> impl Strategy<Value = Case> {
    prop_oneof![
        2 => small_any_number(),
        2 => small_any_number().prop_map(|case| case.wanting(Wanted::Max)),
        3 => with_placed(one_kind(boards(sides(6)), kinds(), exactly(0..=7))),
        2 => with_placed(one_kind(boards(sides(9)), kinds(), exactly(2..=3))),
        3 => with_placed(armies(boards(sides(5)), kinds(), 5)),
        1 => with_placed(armies(boards(sides(9)), kinds(), 2)),
    ]
}

/// The same, a part of them up to symmetry.
pub fn small_or_classes() -> impl Strategy<Value = Case> {
    prop_oneof![2 => small(), 1 => up_to_symmetry(small())]
}
