//! The attacks in one position, where pieces stop rides.

use std::collections::BTreeSet;

use super::board::{Board, Cell, Kind};

#[derive(Clone, Debug)]
pub enum PlacedPiece {
    Piece(Kind),
    /// It attacks this many rows down.
    Pawn(i64),
}

/// The pairs of pieces of which either attacks the other, and all the free squares that are attacked.
pub fn attacks(board: &Board, pieces: &[(Cell, PlacedPiece)]) -> (BTreeSet<[Cell; 2]>, BTreeSet<Cell>) {
    let (occupied, free): (Vec<Cell>, _) = (pieces.iter().map(|piece| piece.0).collect(), board.free_squares());
    let (mut pairs, mut attacked) = (BTreeSet::new(), BTreeSet::new());
    for &(from, ref piece) in pieces {
        let targets = match piece {
            PlacedPiece::Piece(kind) => board.attacked(kind, from, &occupied),
            PlacedPiece::Pawn(down) => {
                [-1, 1].into_iter().filter_map(|right| board.step(from, (*down, right))).collect()
            }
        };
        for target in targets.into_iter().filter(|target| *target != from && free.contains(target)) {
            attacked.insert(target);
            pairs.extend(occupied.contains(&target).then_some([from.min(target), from.max(target)]));
        }
    }
    (pairs, attacked)
}
