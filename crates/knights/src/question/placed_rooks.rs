//! A placed rook only takes away its row and its column. What is left is a smaller board, however large this one is.

use dashu_int::UBig;

use crate::{
    base::sort::sort_by_key,
    geometry::lattice::Lattice,
    problem::{Problem, square::Square},
};

/// Whether deleting the placed rooks' lines leaves an equivalent problem. On one colour it does not, because the
/// colours of the remaining squares would change.
pub(super) fn only_delete_lines(problem: &Problem) -> bool {
    let board = problem.board();
    let are_rooks = problem.kinds().iter().all(|kind| kind.is("rook"));
    are_rooks && problem.is_only_peaceful() && !board.has_walls() && board.only_colour().is_none()
}

/// Two placed rooks on one line.
pub(super) fn on_one_line(problem: &Problem) -> Option<[Square; 2]> {
    let mut squares: Vec<&Square> = problem.placed().iter().map(|(square, _)| square).collect();
    for line in [Square::row, Square::column] {
        sort_by_key(&mut squares, |square| line(square));
        if let Some(pair) = squares.array_windows().find(|[first, second]| line(first) == line(second)) {
            return Some(pair.map(Square::clone));
        }
    }
    None
}

/// The board without the lines of the placed rooks, no two of which may share one. It has the problem's symmetries.
pub(super) fn without_their_lines(problem: &Problem) -> Lattice {
    let deleted = [0, 1].map(|axis| {
        let mut lines: Vec<UBig> = problem.placed().iter().map(|(square, _)| square.point()[axis].clone()).collect();
        lines.sort_unstable();
        lines
    });
    let board = problem.board();
    let sides = [board.rows(), board.columns()].map(|side| &side.0 - problem.placed().len());
    let moved = |axis: usize, line: &UBig| {
        let deleted_before = deleted[axis].binary_search(line).err()?;
        Some(line - deleted_before)
    };
    let holes = board.holes.iter().filter_map(|[row, column]| Some([moved(0, &row)?, moved(1, &column)?]));
    Lattice::new(&board.resized(sides), &problem.kinds()[0]).without(holes)
}
