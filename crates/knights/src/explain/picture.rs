//! The board with the number of attacks written on each square.

use dashu_int::UBig;

use super::{
    census::Sight,
    dimensions::Dimensions,
    step::{Figure, Step},
};
use crate::geometry::lattice::Lattice;

/// The most rows or columns in a picture.
const MAX_LINES: usize = 11;
/// A side up to a chessboard's length is drawn whole, even if its inner lines are all alike.
const CHESSBOARD_SIDE: usize = 8;

/// The lines that are drawn along one axis. `None` stands for those that are left out.
type DrawnLines = Vec<Option<UBig>>;

/// Adds a picture of the whole board to a step, if the board is small.
pub(super) fn with_whole_board(step: Step, lattice: &Lattice) -> Step {
    let [Some(rows), Some(columns)] = lattice.sides().map(|side| all_lines(side, MAX_LINES)) else {
        return step;
    };
    let text = format!("{} The picture shows the number of moves from each square.", step.text);
    with_lines(Step { text, ..step }, lattice, &rows, &columns)
}

/// Adds a picture of a board whose lines are all alike, except for `outer` lines at each edge.
pub(super) fn with_outer_lines(step: Step, board: &Dimensions, outer: usize) -> Step {
    // One inner line is drawn on each side of the gap.
    let drawn = outer + 1;
    let [rows, columns] = [0, 1].map(|axis| {
        let side = board.lattice.sides()[axis];
        match all_lines(side, CHESSBOARD_SIDE.max(2 * drawn + 1)) {
            Some(lines) if !board.is_letter(axis) => lines,
            _ => {
                let first = (0..drawn).map(|line| Some(line.into()));
                let last = (1..=drawn).rev().map(|back| Some(side - back));
                first.chain([None]).chain(last).collect()
            }
        }
    });
    with_lines(step, &board.lattice, &rows, &columns)
}

/// Every line of a side. `None` if there are more than `most`.
fn all_lines(side: &UBig, most: usize) -> Option<DrawnLines> {
    let side = usize::try_from(side).ok().filter(|&side| side <= most)?;
    Some((0..side).map(|line| Some(line.into())).collect())
}

fn with_lines(step: Step, lattice: &Lattice, rows: &DrawnLines, columns: &DrawnLines) -> Step {
    let Some(sight) = Sight::new(lattice, (rows.len() * columns.len()) as f64) else {
        return step;
    };
    let cell = |row: &Option<UBig>, column: &Option<UBig>| match (row, column) {
        (None, None) => "⋱".into(),
        (None, Some(_)) => "⋮".into(),
        (Some(_), None) => "…".into(),
        (Some(row), Some(column)) => {
            let point = [row.clone(), column.clone()];
            if lattice.is_free(&point) { sight.attacked(&point).len().to_string() } else { "#".into() }
        }
    };
    let cells = rows.iter().map(|row| columns.iter().map(|column| cell(row, column)).collect()).collect();
    Step { figure: Some(Figure::Attacks), cells, ..step }
}
