//! Constructs a minimum cover of a Ferrers board.
//!
//! Every cover occupies all rows after its longest empty row, and all columns that cross that row. So for each choice
//! of that row there are a rows and b columns to fill, and each of those rows crosses each of those columns.

use super::board::{CoverProblem, FerrersBoard};
use crate::{
    geometry::grid::Cell,
    plan::{
        method::{Method, Planning},
        offer::Plan,
        optimum::{Best, OptimumQuery},
        route::{MethodInfo, Shared},
    },
    problem::rule::{Goal, Rule},
};

pub(crate) struct MinimumLineCover;

static MINIMUM_LINE_COVER: MethodInfo = MethodInfo {
    name: "minimum-line-cover",
    description: "a choice of the lines to fill",
    shares: &[Shared::FerrersBoards],
    heading: "Choose the lines to fill",
    account: "A square is covered when one of its two lines holds a piece. So a cover must fill the longest lines of one \
              direction, and every line that crosses the longest empty one. A piece fills one line of each direction. \
              If the pieces must attack each other too, then two of them fill at most three lines. Try each line as the \
              longest empty one, and take the choice that needs the fewest pieces.",
};

impl Method for MinimumLineCover {
    fn info(&self) -> &'static MethodInfo {
        &MINIMUM_LINE_COVER
    }

    fn optimum(&self, query: &OptimumQuery, _: &mut Planning) -> Option<Plan<Best>> {
        let problem = CoverProblem::of_optimum(query).filter(|_| query.objective.goal == Goal::Min)?;
        Some(Plan::new(&MINIMUM_LINE_COVER, problem.boards_cost(), move |_| {
            let cover = |board| match problem.rule {
                Rule::TotalDominating => total_cover(board),
                _ => Some(independent_cover(board)),
            };
            let boards = problem.boards();
            let placement = boards.iter().map(cover).collect::<Option<Vec<_>>>().map(|covers| covers.concat());
            Ok(placement.map(Best::placed).unwrap_or_default())
        }))
    }
}

/// Each choice of the longest empty row, as the numbers of rows and of columns to fill.
fn lines_to_fill(board: &FerrersBoard) -> impl Iterator<Item = [usize; 2]> {
    let rows = board.rows.len();
    let with_empty_row = board.rows.iter().enumerate().map(move |(index, row)| [rows - 1 - index, row.len()]);
    with_empty_row.chain([[rows, 0]])
}

/// It takes k = max(a, b) pieces, on a diagonal through the last k rows and the first k columns. That diagonal lies on
/// the board: if its i-th row had fewer than i squares, then leaving that row empty would take fewer than k pieces.
fn independent_cover(board: &FerrersBoard) -> Vec<Cell> {
    let pieces = lines_to_fill(board).map(|[rows, columns]| rows.max(columns)).min().unwrap_or(0);
    let filled_rows = &board.rows[board.rows.len() - pieces..];
    filled_rows.iter().enumerate().map(|(column, row)| row[column]).collect()
}

/// A connected group of s ≥ 2 pieces fills at most s + 1 lines, so it takes at least 2(a + b)/3 pieces, as well as a
/// and b. Pairs of pieces in one line reach that bound. Returns `None` for a single square, which nothing can attack.
fn total_cover(board: &FerrersBoard) -> Option<Vec<Cell>> {
    let pieces = |&[a, b]: &[usize; 2]| a.max(b).max((2 * (a + b)).div_ceil(3)).max(2);
    // The longest row and the first column cross all lines, so filling them as well takes no further piece.
    let [rows, columns] = lines_to_fill(board).map(|lines| lines.map(|number| number.max(1))).min_by_key(pieces)?;
    let square = |row: usize, column: usize| board.rows.iter().nth_back(row)?.get(column).copied();
    if [rows, columns] == [1, 1] {
        return Some(vec![square(0, 0)?, square(0, 1).or(square(1, 0))?]);
    }
    let mut cover = Vec::new();
    let (mut row, mut column) = (0, 0);
    while row < rows && column < columns && (rows - row) + (columns - column) >= 3 {
        cover.push(square(row, column)?);
        if rows - row > columns - column {
            row += 1;
        } else {
            column += 1;
        }
        cover.push(square(row, column)?);
        row += 1;
        column += 1;
    }
    // Each remaining line gets a piece where it crosses a line that is filled already.
    cover.extend((row..rows).filter_map(|row| square(row, 0)));
    cover.extend((column..columns).filter_map(|column| square(0, column)));
    Some(cover)
}
