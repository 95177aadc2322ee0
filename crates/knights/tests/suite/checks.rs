//! The attacks in a position, and those of one piece, against brute force.

use knights::{Board, Check, Counter, ErrorKind, Piece, PlacedPiece, Position, Problem, Square};
use proptest::{collection::vec, prelude::*};

use crate::{
    asking::{cell, problem, square},
    random::{boards, kinds, seeded, sides},
    reference::position::{self, attacks},
};

fn pieces() -> impl Strategy<Value = position::PlacedPiece> {
    prop_oneof![4 => kinds().prop_map(position::PlacedPiece::Piece), 1 => Just(position::PlacedPiece::Pawn(-1)), 1 => Just(position::PlacedPiece::Pawn(1))]
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_check_finds_every_attack(board in boards(sides(9)), pieces in vec((0..1000usize, pieces()), 0..12)) {
        let free = board.free_squares();
        let mut pieces: Vec<_> = pieces.into_iter().filter_map(|(at, piece)| Some((free[at.checked_rem(free.len())?], piece))).collect();
        pieces.sort_by_key(|piece| piece.0);
        pieces.dedup_by_key(|piece| piece.0);
        let ours = pieces.iter().map(|(at, piece)| {
            let piece = match piece {
                position::PlacedPiece::Piece(kind) => PlacedPiece::Piece(kind.to_string().parse().unwrap()),
                position::PlacedPiece::Pawn(-1) => PlacedPiece::WhitePawn,
                position::PlacedPiece::Pawn(_) => PlacedPiece::BlackPawn,
            };
            (square(*at), piece)
        });
        let position = Position::new(problem(&board.to_string()).board().clone(), ours).unwrap();
        let (check, (pairs, attacked)) = (Counter::new().check(&position).unwrap(), attacks(&board, &pieces));

        prop_assert_eq!(check.attacks().map(|pair| pair.map(cell)).collect::<Vec<_>>(), Vec::from_iter(pairs));
        prop_assert!(free.iter().all(|at| check.is_attacked(&square(*at)) == attacked.contains(at)));
        let unattacked = free.iter().filter(|&at| !attacked.contains(at) && pieces.iter().all(|piece| piece.0 != *at));
        prop_assert_eq!(check.unattacked().to_usize(), Some(unattacked.count()));
    }

    #[test]
    fn a_piece_alone_attacks_free_squares(board in boards(sides(9)), kind in kinds(), row in 0..100i64, column in 0..100i64) {
        let (from, piece) = ((row % board.rows + 1, column % board.columns + 1), kind.to_string().parse::<Piece>().unwrap());
        let (targets, attacked) = (piece.attacks(problem(&board.to_string()).board(), &square(from)).unwrap(), board.attacked(&kind, from, &[]));
        let expected: Vec<_> = board.free_squares().into_iter().filter(|to| attacked.contains(to)).collect();
        prop_assert_eq!(targets.iter().map(cell).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn leapers_are_checked_on_a_board_of_any_size() {
    let board = problem(&format!("1{} wrap=both", "0".repeat(30))).board().clone();
    // The knights attack each other across the bottom edge, and seven more squares each.
    let pieces = ["a1", "2:2"].map(|name| (board.square(name).unwrap(), Piece::knight()));
    let check = Counter::new().check(&Position::new(board, pieces).unwrap()).unwrap();
    assert_eq!(check.attacks().len(), 1);
    assert_eq!(check.unattacked().to_string(), format!("{}84", "9".repeat(58)));
}

fn check_of(board: &str, piece: &str, squares: impl IntoIterator<Item = (u64, u64)>) -> Result<Check, knights::Error> {
    let piece: Piece = piece.parse().unwrap();
    let pieces = squares.into_iter().map(|(row, column)| (Square::new(row, column), piece.clone()));
    let position = Position::new(problem(board).board().clone(), pieces).unwrap();
    Counter::new().max_memory(50 << 20).max_seconds(1.0).check(&position)
}

#[test]
fn riders_are_checked_on_a_board_of_any_size() {
    // A queen in a corner has three lines of n squares, which share her own.
    let side = 10u128.pow(15);
    let corner = check_of(&side.to_string(), "queen", [(1, 1)]).unwrap();
    assert_eq!(corner.unattacked().to_u128(), Some(side * side - 3 * side + 2));
    assert!(corner.is_attacked(&Square::new(1 << 40, 1 << 40)) && !corner.is_attacked(&Square::new(1 << 40, 2)));
    // On a torus she has four, and with an even side her two diagonals meet again.
    let torus = check_of(&format!("{side} wrap=both"), "queen", [(5, 9)]).unwrap();
    assert_eq!(torus.unattacked().to_u128(), Some(side * side - 4 * side + 4));
    assert!(check_of("1x16777216", "queen", [(1, 16_777_216)]).unwrap().unattacked().equals(0));
}

#[test]
fn many_rooks_and_n_queens_need_no_crossings() {
    let n = 20_002;
    let rooks = check_of("1000000000", "rook", (1..=n).map(|line| (line, 3 * line))).unwrap();
    assert!(rooks.unattacked().equals((1_000_000_000 - n).pow(2)));
    // The even columns and then the odd ones solve n queens, since n leaves 4 on division by 6.
    let columns = (2..=n).step_by(2).chain((1..=n).step_by(2));
    let queens = check_of(&n.to_string(), "queen", (1..).zip(columns)).unwrap();
    assert!(queens.attacks().len() == 0 && queens.unattacked().equals(0));
}

#[test]
fn endless_laps_and_crossings_are_refused() {
    let laps = check_of("1000000000x1000000001 wrap=both", "bishop", [(1, 1)]);
    let crossings = check_of("1000000000", "queen", (1..=5000).map(|line| (line, 3 * line)));
    assert_eq!([laps, crossings].map(|check| check.unwrap_err().kind()), [ErrorKind::OverBudget; 2]);
}

#[test]
fn colour_is_kept_and_changes_no_attack() {
    let board: Board = "4".parse().unwrap();
    let pieces =
        [(Square::new(1, 2), PlacedPiece::BlackPiece(Piece::queen())), (Square::new(2, 4), Piece::queen().into())];
    let problem = Problem::completing(Position::new(board, pieces.clone()).unwrap()).unwrap();
    let mut counter = Counter::new();
    let solution = counter.placements(&problem.piece(Piece::queen()).number(4)).unwrap().next().unwrap().unwrap();
    assert_eq!(solution.pieces()[..2], pieces);
    assert_eq!(solution.pieces().iter().filter(|(_, piece)| piece.is_black()).count(), 1);
    assert!(counter.check(&solution).unwrap().unattacked().equals(0));
}
