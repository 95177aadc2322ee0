//! Estimates the work of a count, from a sample of each level of its search tree.

use super::{
    board::{Row, RowBoard, columns_in, open_columns},
    prefixes::by_first_piece,
    rim::Rim,
    search::piece_seconds,
    stack::CAPACITY,
};
use crate::{
    base::tree_size::LevelSampler,
    work::cost::{Cost, NANOSECOND},
};

const SAMPLE_SIZE: usize = 512;
/// The time to list a rim, and its share of setting up the search for its class.
const RIM_SECONDS: f64 = 300.0 * NANOSECOND;
/// The time to split a board, and to set up a few hundred searches.
const START_SECONDS: f64 = 1e-3;
/// Searching one rim of each class takes about this fraction of the work of searching half of the first row.
const RIM_GAIN: f64 = 0.25;

pub(super) fn cost(board: &RowBoard) -> Cost {
    let rows = board.rows.len() as f64;
    let stacks_per_row = (board.most as f64).min(rows - board.fewest as f64 + 1.0).max(0.0);
    let stack_bytes = rows * stacks_per_row * rows / 2.0 * size_of::<[u32; CAPACITY]>() as f64;
    let rims = if Rim::suits(board) { f64::from(Rim::number(board.columns)) } else { 0.0 };
    Cost { seconds: START_SECONDS + rims * RIM_SECONDS + search_seconds(board), bytes: stack_bytes + rims * rows }
}

pub(super) fn search_seconds(board: &RowBoard) -> f64 {
    let mut sampler = LevelSampler::new(SAMPLE_SIZE);
    let prefixes = by_first_piece(board);
    // A node is its number of pieces, and the rows that they leave in the order of the search.
    let first_node = |index: usize| (prefixes[index].placed, board.in_search_order(&prefixes[index].rows));
    let mut sample: Vec<_> = sampler.descend(prefixes.len()).into_iter().map(first_node).collect();
    let mut seconds = 0.0;
    while !sample.is_empty() {
        let mut choices = Vec::new();
        for (placed, rows) in &sample {
            for (index, row) in rows_to_try(board, *placed, rows).iter().enumerate() {
                let later = &rows[index + 1..];
                seconds += sampler.scaled(row.open.count_ones() as usize) * piece_seconds(board, later.len());
                choices.extend(columns_in(row.open).map(|column| (placed + 1, *row, column, later)));
            }
        }
        let chosen = sampler.descend(choices.len()).into_iter().map(|index| choices[index]);
        sample = chosen.map(|(placed, row, column, later)| (placed, board.left_open(row, column, later))).collect();
    }
    if Rim::suits(board) { RIM_GAIN * seconds } else { seconds }
}

/// The rows in which the search tries its next piece. The last piece is only counted, so it tries none.
fn rows_to_try<'a>(board: &RowBoard, placed: usize, rows: &'a [Row]) -> &'a [Row] {
    let needed = board.fewest.saturating_sub(placed).max(2);
    let lacks_columns = placed + open_columns(rows) < board.fewest;
    if placed + 2 > board.most || rows.len() < needed || lacks_columns {
        return &[];
    }
    &rows[..=rows.len() - needed]
}
