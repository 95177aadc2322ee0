//! The options that a problem uses, for JSON and CSV. The keys are their names on the command line.

use std::io;

use knights::{Cover, Piece, Problem, Rule, Square, Wrap};
use serde::Serialize;

use crate::{
    entries::{Entries, Stream, Text},
    placement::from_origin,
    style::Style,
};

/// Writes each option that differs from its default. Rows and columns are numbered from `origin`.
pub(crate) fn write_options(problem: &Problem, origin: u64, entries: &mut impl Entries) -> io::Result<()> {
    let board = problem.board();
    match problem.get_army() {
        Some(army) => entries.text("army", army)?,
        None if *problem.get_piece() == Piece::knight() || problem.get_stars().is_some() => {}
        None => entries.text("piece", problem.get_piece())?,
    }
    if board.wrapping() != Wrap::None {
        entries.text("wrap", board.wrapping())?;
    }
    entries.text_if_some("only", board.only_colour())?;
    entries.text_if_some("mod", problem.modulus())?;
    if board.blocked().next().is_some() {
        entries.entry("block", Stream(|| board.blocked().map(|square| numbered(&square, origin))))?;
    }
    if board.has_walls() {
        entries.entry("walls", true)?;
    }
    if !problem.placed().is_empty() {
        let style = Style::of(problem);
        let name = |(square, piece): &(Square, Piece)| format!("{}@{}", style.letter(piece), numbered(square, origin));
        entries.entry("place", Stream(|| problem.placed().iter().map(name)))?;
    }
    entries.text_if_some("up-to", problem.get_up_to())?;
    write_rules(problem, origin, entries)?;
    if origin != 1 {
        entries.text("origin", origin)?;
    }
    Ok(())
}

fn write_rules(problem: &Problem, origin: u64, entries: &mut impl Entries) -> io::Result<()> {
    if problem.get_rule() != Rule::Peaceful {
        entries.text("rule", problem.get_rule())?;
    }
    match problem.get_cover() {
        Some(Cover::All) => entries.text("cover", "all")?,
        Some(Cover::Squares(squares)) => {
            entries.entry("cover", Stream(|| squares.iter().map(|square| numbered(square, origin))))?;
        }
        None => {}
    }
    if let Some(stars) = problem.get_stars() {
        entries.text("stars", stars)?;
    } else {
        entries.text_if_some("per-row", problem.get_per_row())?;
        entries.text_if_some("per-column", problem.get_per_column())?;
        entries.text_if_some("per-region", problem.get_per_region())?;
    }
    if let Some(regions) = problem.get_regions() {
        let label = |square: &Square| regions.label_of(square);
        entries.entry("regions", by_rows(regions.rows(), regions.columns(), &label))?;
    }
    if let Some(weights) = problem.get_weights() {
        let weight = |square: &Square| weights.weight_of(square).filter(|_| problem.board().is_free(square)).map(Text);
        entries.entry("weights", by_rows(weights.rows(), weights.columns(), &weight))?;
    }
    Ok(())
}

/// A square as `ROW:COLUMN`.
fn numbered(square: &Square, origin: u64) -> String {
    format!("{}:{}", from_origin(square.row(), origin), from_origin(square.column(), origin))
}

/// An array of rows, each with a value for every square.
fn by_rows<T: Serialize>(rows: usize, columns: usize, value: &impl Fn(&Square) -> T) -> impl Serialize {
    let row = move |row: u64| Stream(move || (1..=columns as u64).map(move |column| value(&Square::new(row, column))));
    Stream(move || (1..=rows as u64).map(row))
}
