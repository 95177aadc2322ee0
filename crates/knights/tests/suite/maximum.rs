//! The most pieces and their placements: theorems and patterns against sweeps, and against the rules.

use knights::{Counter, Natural, internal::method_names};
use proptest::prelude::*;

use crate::{
    asking::{Maxima, assert_safe, cell, count, pinned, problem, unless_refused},
    random::{boards, leapers, one_kind, riders, seeded, with_placed},
    reference::{
        board::{Board, Kind},
        case::{Case, Wanted},
    },
};

#[test]
fn the_theorem_for_knights_and_wazirs_matches_the_sweep() {
    let boards = (1..=10).flat_map(|rows| (rows..=if rows <= 4 { 20 } else { 12 }).map(move |columns| (rows, columns)));
    let mut sweep = pinned("strip", 60.0);
    for ((rows, columns), piece) in boards.flat_map(|board| ["knight", "wazir"].map(|piece| (board, piece))) {
        let counts = sweep.distribution(&problem(&format!("{rows}x{columns} piece={piece}"))).unwrap().into_value();
        let most = counts.len() - 1;
        for text in [format!("{rows}x{columns} piece={piece}"), format!("{columns}x{rows} piece={piece}")] {
            let answer = knights::count(&problem(&format!("{text} k=max"))).unwrap();
            assert_eq!((answer.pieces(), answer.count()), (Some(Natural::from_usize(most)), &counts[most]), "{text}");
            assert_eq!(count(&format!("{text} k={}", most + 1)), "0", "{text}");
        }
    }
}

#[test]
fn known_patterns_are_as_full_as_the_sweep_finds() {
    let mut compared = 0;
    for (rows, columns) in (1..=6).flat_map(|rows| (1..=12).map(move |columns| (rows, columns))) {
        for (piece, wrap) in ["knight", "king", "wazir", "0,2", "0,3"]
            .into_iter()
            .flat_map(|piece| ["none", "left-right", "top-bottom", "both"].map(|wrap| (piece, wrap)))
        {
            let text = format!("{rows}x{columns} piece={piece} wrap={wrap}");
            let Some(position) = unless_refused(pinned("pattern", 1.0).maximum_placement(&problem(&text))) else {
                continue;
            };
            let Some(most) = unless_refused(pinned("strip", 0.003).most_pieces(&problem(&text))) else { continue };
            assert_eq!(most.to_usize(), Some(position.pieces().len()), "{text}");
            assert_eq!(most, pinned("pattern", 1.0).most_pieces(&problem(&text)).unwrap(), "{text}");
            assert_eq!(Counter::new().check(&position).unwrap().attacks().len(), 0, "{text}");
            compared += 1;
        }
    }
    assert!(compared > 300, "{compared}");
}

#[test]
fn the_staircase_of_queens_is_safe() {
    for side in 4..=200 {
        let queens: Vec<_> = Counter::new()
            .maximum_placement(&problem(&format!("{side} piece=queen")))
            .unwrap()
            .pieces()
            .iter()
            .map(|(square, _)| cell(square))
            .collect();
        assert_eq!(queens.len(), side);
        for (index, (row, column)) in queens.iter().enumerate() {
            let mut apart = queens[..index].iter().map(|earlier| (row - earlier.0, (column - earlier.1).abs()));
            assert!(apart.all(|(down, across)| down != 0 && across != 0 && down != across), "{side}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn maxima_on_middling_boards(case in with_placed(prop_oneof![
        one_kind(boards((4..16i64, 4..9i64)), leapers(), Just(Wanted::Max)),
        one_kind(boards((4..9i64, 4..9i64)), riders(), Just(Wanted::Max)),
    ])) {
        prop_assume!(case.is_peaceful(&case.placed));
        let (problem, mut methods) = (problem(&case.to_string()), method_names());
        // Among leapers a search takes long only to give up.
        methods.retain(|&method| method != "search" || !case.kinds[0].rides.is_empty());
        let counters = methods.into_iter().map(|method| pinned(method, 0.01)).chain([Counter::new().max_seconds(0.01)]);
        let found = counters.filter_map(|mut counter| unless_refused(counter.maximum_placement(&problem)));
        let sizes: Vec<_> = found.inspect(|found| assert_safe(&case, found)).map(|found| found.pieces().len()).collect();
        prop_assert!(sizes.iter().all(|&size| size == sizes[0]), "{:?}", sizes);
    }
}

#[test]
fn a_large_board_with_holes_has_a_safe_maximum_placement() {
    let squares = Board::plain(100, 100).free_squares().into_iter();
    let blocked: Vec<_> =
        squares.filter(|(row, column)| (row * row * 31 + column * column * 17 + row * column) % 101 < 34).collect();
    for kind in [Kind::new(&[(1, 2)], &[]), Kind::new(&[], &[(0, 1)]), Kind::new(&[], &[(1, 1)])] {
        let board = Board { blocked: blocked.clone(), walls: true, ..Board::plain(100, 100) };
        let case = Case { board, kinds: vec![kind], wanted: Wanted::Max, placed: vec![], up_to: None };
        let (mut counter, problem) =
            (Counter::new().verify(!case.kinds[0].rides.is_empty()), problem(&case.to_string()));
        let position = counter.maximum_placement(&problem).unwrap();
        assert_safe(&case, &position);
        assert_eq!(counter.check(&position).unwrap().unattacked(), &0.into());
        assert_eq!(counter.most_pieces(&problem).unwrap().to_usize(), Some(position.pieces().len()));
    }
}
