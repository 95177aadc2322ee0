//! Verdicts on positions, against brute force.

use knights::{Board, Counter, Natural, Number, Piece, PlacedPiece, Position, Problem, Regions, Rule, Square};
use proptest::{collection::vec, option, prelude::*, sample::select};

use crate::{
    asking::{problem, square},
    random::{boards, kinds, seeded, sides},
    reference::position::{self, attacks},
};

const RULES: [Rule; 4] = [Rule::Peaceful, Rule::Maximal, Rule::Dominating, Rule::TotalDominating];

/// The groups from 1 to `groups` that do not have `quota` of these members, each with the number that it has.
fn off_quota(groups: i64, members: &[i64], quota: Option<u64>) -> Vec<(u64, usize)> {
    let sizes = (1..=groups).map(|group| (group as u64, members.iter().filter(|&&member| member == group).count()));
    sizes.filter(|&(_, size)| quota.is_some_and(|quota| quota != size as u64)).collect()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_verdict_finds_all_that_fails(
        board in boards(sides(4)),
        kind in kinds(),
        taken in vec(prop::bool::weighted(0.35), 16),
        rule in select(&RULES[..]),
        number in option::weighted(0.2, 0..4u64),
        quotas in [option::weighted(0.2, 0..3u64), option::weighted(0.2, 0..3u64), option::weighted(0.2, 0..3u64)],
    ) {
        let free = board.free_squares();
        let cells: Vec<_> = free.iter().zip(taken).filter(|(_, is_taken)| *is_taken).map(|(&cell, _)| cell).collect();
        let piece: Piece = kind.to_string().parse().unwrap();
        let our_board = problem(&board.to_string()).board().clone();
        let position = Position::new(our_board.clone(), cells.iter().map(|&cell| (square(cell), piece.clone()))).unwrap();

        let [per_row, per_column, per_region] = quotas;
        let mut asked = Problem::new(our_board).piece(piece).rule(rule).number(number.map_or(Number::Any, Number::from));
        asked = per_row.into_iter().fold(asked, Problem::per_row);
        asked = per_column.into_iter().fold(asked, Problem::per_column);
        // The regions are the diagonals, but for the first square.
        let region = |(row, column): (i64, i64)| row + column - 2;
        if let Some(quota) = per_region {
            let label = |cell| Some(region(cell).to_string()).filter(|label| label != "0");
            let rows = (1..=board.rows).map(|row| (1..=board.columns).map(move |column| label((row, column))));
            asked = asked.regions(Regions::new(rows).unwrap()).per_region(quota);
        }
        let verdict = Counter::new().judge(&position, &asked).unwrap();

        let pieces: Vec<_> = cells.iter().map(|&cell| (cell, position::PlacedPiece::Piece(kind.clone()))).collect();
        let (pairs, attacked) = attacks(&board, &pieces);
        let needs_attack = |cell| rule == Rule::TotalDominating || (rule != Rule::Peaceful && !cells.contains(cell));
        let unguarded: Vec<_> = free.iter().filter(|&cell| needs_attack(cell) && !attacked.contains(cell)).collect();
        prop_assert_eq!(Vec::from_iter(free.iter().filter(|&&cell| verdict.is_unguarded(&square(cell)))), &unguarded[..]);
        prop_assert_eq!(verdict.unguarded().to_usize(), Some(unguarded.len()));

        let rows = off_quota(board.rows, &Vec::from_iter(cells.iter().map(|cell| cell.0)), per_row);
        let columns = off_quota(board.columns, &Vec::from_iter(cells.iter().map(|cell| cell.1)), per_column);
        let regions = off_quota(board.rows + board.columns - 2, &Vec::from_iter(cells.iter().copied().map(region)), per_region);
        let line = |(line, pieces): (Natural, usize)| (line.to_u64().unwrap(), pieces);
        prop_assert_eq!(&Vec::from_iter(verdict.rows_off_quota().map(line)), &rows);
        prop_assert_eq!(&Vec::from_iter(verdict.columns_off_quota().map(line)), &columns);
        prop_assert_eq!(&Vec::from_iter(verdict.regions_off_quota().map(|(label, pieces)| (label.parse::<u64>().unwrap(), pieces))), &regions);

        let failures = [
            number.is_some_and(|number| number != cells.len() as u64),
            matches!(rule, Rule::Peaceful | Rule::Maximal) && !pairs.is_empty(),
            !unguarded.is_empty(),
            !rows.is_empty(),
            !columns.is_empty(),
            !regions.is_empty(),
        ];
        prop_assert_eq!(verdict.faults(1).len(), failures.iter().filter(|&&fails| fails).count());
        prop_assert_eq!(verdict.is_valid(), !failures.contains(&true));
    }
}

fn position(board: &Board, pieces: &[(&str, &str)]) -> Position {
    let piece = |(piece, name): &(&str, &str)| (board.square(name).unwrap(), piece.parse::<Piece>().unwrap());
    Position::new(board.clone(), pieces.iter().map(piece)).unwrap()
}

#[test]
fn the_faults_are_told_in_words() {
    let board: Board = "3".parse().unwrap();
    let knights = position(&board, &[("N", "a1"), ("N", "b3")]);
    let asked = Problem::new(board.clone()).number(3).rule(Rule::Maximal).per_row(1);
    let verdict = Counter::new().judge(&knights, &asked).unwrap();
    let faults = [
        "the position has 2 pieces, not 3",
        "there is an attack between the pieces on b3 and a1",
        "5 squares are unguarded: a3, c3, a2, b2, b1",
        "each row needs 1 piece: row 2 has 0",
    ];
    assert_eq!(verdict.faults(1), faults);
    assert_eq!(verdict.faults(0)[3], "each row needs 1 piece: row 1 has 0");

    let faults = |position: &Position, asked: Problem| Counter::new().judge(position, &asked).unwrap().faults(1);
    let mixed = position(&board, &[("N", "a1"), ("K", "c3")]);
    let most = faults(&mixed, Problem::new(board.clone()).number(Number::Max));
    assert_eq!(most[0], "the position has 2 pieces, not 5 (the maximum)");
    assert_eq!(most[1], "the king on c3 is not of a kind that was asked for: knight");
    assert!(faults(&mixed, Problem::new(board.clone()).army("NK".parse().unwrap())).is_empty());
    let army = faults(&mixed, Problem::new(board.clone()).army("2N,0K".parse().unwrap()));
    assert_eq!(army, ["the position has 1 piece of the kind knight, not 2"]);
    assert!(Counter::new().judge(&mixed, &Problem::new(board.clone())).unwrap().ignoring_kinds().is_valid());
    let clue = Problem::completing(position(&board, &[("N", "c3")])).unwrap();
    let missing = faults(&position(&board, &[("N", "a1"), ("N", "b1")]), clue);
    assert_eq!(missing, ["the knight that the problem places on c3 is missing"]);
}

#[test]
fn a_quota_is_judged_on_a_board_of_any_size() {
    let board: Board = "1000000000000".parse().unwrap();
    let position = Position::new(board.clone(), [(Square::new(2, 7), PlacedPiece::BlackPiece(Piece::rook()))]).unwrap();
    let asked = Problem::new(board).piece(Piece::rook()).number(Number::Any).per_row(1).per_column(0);
    let faults = Counter::new().judge(&position, &asked).unwrap().faults(1);
    assert!(faults[0].contains("row 1 has 0, row 3 has 0") && faults[0].ends_with("and 999999999994 more"));
    assert_eq!(faults[1], "each column needs 0 pieces: column 7 has 1");
}
