//! Placements as names and as drawings.

use knights::{Problem, Square};

use crate::failure::Result;

pub fn names(problem: &Problem, placement: &[Square]) -> Result<Vec<String>> {
    Ok(placement.iter().map(|square| problem.board().square_name(square)).collect::<Result<_, _>>()?)
}

/// The board from the top row down: `N` a piece, `#` a blocked square, `.` any other.
pub fn draw(problem: &Problem, placement: &[Square]) -> String {
    let board = problem.board();
    // The library gives placements only on boards of a few million squares.
    let small = |number: &knights::Natural| number.to_u64().unwrap_or(0) as usize;
    let mut cells = vec![vec!["."; small(board.columns())]; small(board.rows())];
    for (squares, mark) in [(board.blocked(), "#"), (placement, "N")] {
        squares.iter().for_each(|square| cells[small(square.row()) - 1][small(square.column()) - 1] = mark);
    }
    cells.iter().map(|row| row.join(" ") + "\n").collect()
}
