//! Rays against marking, on small boards. The suite holds marking against the brute force, which never reaches rays.

use super::*;
use crate::{
    base::random::Random,
    problem::{
        board::{Colour, Wrap},
        position::PlacedPiece,
    },
    work::runner::unmetered,
};

const PIECES: [&str; 10] = [
    "knight",
    "queen",
    "queen",
    "rook",
    "bishop",
    "nightrider",
    "amazon",
    "ride:0,2+ride:0,3",
    "ride:2,2+ride:2,4+0,1",
    "ride:3,5",
];

fn squares(board: &Board) -> Vec<Square> {
    let [rows, columns] = [board.rows(), board.columns()].map(|side| side.to_u64().unwrap());
    (1..=rows).flat_map(|row| (1..=columns).map(move |column| Square::new(row, column))).collect()
}

fn position(random: &mut Random) -> Position {
    let wrap = [Wrap::None, Wrap::None, Wrap::LeftRight, Wrap::TopBottom, Wrap::Both][random.below(5)];
    let mut board = Board::of_size(1 + random.below(13), 1 + random.below(13)).unwrap();
    board = board.wrap(wrap).walls(random.below(2) == 0);
    if random.below(3) == 0 {
        board = board.only([Colour::Light, Colour::Dark][random.below(2)]);
    }
    let holes: Vec<Square> = squares(&board).into_iter().filter(|_| random.below(15) == 0).collect();
    board = board.block(holes).unwrap();

    let mut kinds = Vec::new();
    for _ in 0..=random.below(3) {
        kinds.push(match random.below(12) {
            10 => PlacedPiece::WhitePawn,
            11 => PlacedPiece::BlackPawn,
            index => PlacedPiece::Piece(PIECES[index].parse().unwrap()),
        });
    }
    let sparseness = 3 + random.below(30);
    let mut pieces = Vec::new();
    for square in squares(&board) {
        if board.is_free(&square) && random.below(sparseness) == 0 {
            pieces.push((square, kinds[random.below(kinds.len())].clone()));
        }
    }
    Position::new(board, pieces).unwrap()
}

#[test]
fn rays_find_what_marking_does() {
    let mut random = Random::new(1);
    let mut planner = Planner::new();
    for _ in 0..3000 {
        let position = position(&mut random);
        let moves = PositionMoves::new(&position);
        let marked = by_marking(&mut planner, &moves).unwrap();
        let traced = by_rays(&mut planner, &moves).unwrap();
        assert_eq!(traced.encounters.pairs, marked.encounters.pairs, "{position:?}");
        for square in squares(position.board()) {
            assert_eq!(traced.is_attacked(&square), marked.is_attacked(&square), "{square} of {position:?}");
        }

        let AttackedSquares::Runs(runs) = &traced.attacked else { panic!("rays give runs") };
        let unattacked = Unattacked::new(&moves.board, runs);
        assert_eq!(unmetered(|job| unattacked.by_looking(job)), Ok(marked.unattacked.0.clone()), "{position:?}");
        assert_eq!(unmetered(|job| unattacked.by_crossings(job)), Ok(marked.unattacked.0.clone()), "{position:?}");
    }
}
