//! The options that a problem has in use, under their names on the command line.

use std::fmt::Display;

use knights::{Cover, Piece, Problem, Rule, Square, Wrap};
use serde::{Serialize, Serializer, ser::SerializeMap};

use super::parts::{Stream, Text};
use crate::{diagram::Letters, placement::from_origin};

/// An option that is at its default has no key.
pub(crate) struct Options<'a> {
    pub problem: &'a Problem,
    /// The number of the first row and column.
    pub origin: u64,
}

impl<'a> Options<'a> {
    pub fn of(problem: &'a Problem) -> Self {
        Self { problem, origin: 1 }
    }

    /// As `ROW:COLUMN`.
    fn numbered(&self, square: &Square) -> String {
        format!("{}:{}", from_origin(square.row(), self.origin), from_origin(square.column(), self.origin))
    }

    fn write_pieces<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {
        match self.problem.get_army() {
            Some(army) => object.serialize_entry("army", &Text(army)),
            None if *self.problem.get_piece() == Piece::knight() || self.problem.get_stars().is_some() => Ok(()),
            None => object.serialize_entry("piece", &Text(self.problem.get_piece())),
        }
    }

    fn write_squares<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {
        let board = self.problem.board();
        if board.blocked().next().is_some() {
            let blocked = || board.blocked().map(|square| self.numbered(&square));
            object.serialize_entry("block", &Stream(blocked))?;
        }
        if board.has_walls() {
            object.serialize_entry("walls", &true)?;
        }
        if !self.problem.placed().is_empty() {
            let letters = Letters::of(self.problem);
            let name =
                |(square, piece): &(Square, Piece)| format!("{}@{}", letters.of_piece(piece), self.numbered(square));
            object.serialize_entry("place", &Stream(|| self.problem.placed().iter().map(name)))?;
        }
        Ok(())
    }

    fn write_rules<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {
        let problem = self.problem;
        if problem.get_rule() != Rule::Peaceful {
            object.serialize_entry("rule", &Text(problem.get_rule()))?;
        }
        match problem.get_cover() {
            Some(Cover::All) => object.serialize_entry("cover", "all")?,
            Some(Cover::Squares(squares)) => {
                object.serialize_entry("cover", &Stream(|| squares.iter().map(|square| self.numbered(square))))?;
            }
            None => {}
        }
        if let Some(stars) = problem.get_stars() {
            object.serialize_entry("stars", &Text(stars))?;
        } else {
            write_if_some(object, "per-row", problem.get_per_row())?;
            write_if_some(object, "per-column", problem.get_per_column())?;
            write_if_some(object, "per-region", problem.get_per_region())?;
        }
        if let Some(regions) = problem.get_regions() {
            let label = |square: &Square| regions.region_of(square).map(|region| &regions.labels()[region]);
            object.serialize_entry("regions", &by_rows(regions.rows(), regions.columns(), &label))?;
        }
        if let Some(weights) = problem.get_weights() {
            let weight =
                |square: &Square| weights.weight_of(square).filter(|_| problem.board().is_free(square)).map(Text);
            object.serialize_entry("weights", &by_rows(weights.rows(), weights.columns(), &weight))?;
        }
        Ok(())
    }
}

impl Serialize for Options<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let board = self.problem.board();
        let mut object = serializer.serialize_map(None)?;
        self.write_pieces(&mut object)?;
        if board.wrapping() != Wrap::None {
            object.serialize_entry("wrap", &Text(board.wrapping()))?;
        }
        write_if_some(&mut object, "only", board.only_colour())?;
        write_if_some(&mut object, "mod", self.problem.modulus())?;
        self.write_squares(&mut object)?;
        write_if_some(&mut object, "up-to", self.problem.get_up_to())?;
        self.write_rules(&mut object)?;
        if self.origin != 1 {
            object.serialize_entry("origin", &Text(self.origin))?;
        }
        object.end()
    }
}

fn write_if_some<M: SerializeMap>(object: &mut M, key: &str, value: Option<impl Display>) -> Result<(), M::Error> {
    match value {
        Some(value) => object.serialize_entry(key, &Text(value)),
        None => Ok(()),
    }
}

/// An array for each row, with a value for each square.
fn by_rows<T: Serialize>(rows: usize, columns: usize, value: &impl Fn(&Square) -> T) -> impl Serialize {
    let row = move |row: u64| Stream(move || (1..=columns as u64).map(move |column| value(&Square::new(row, column))));
    Stream(move || (1..=rows as u64).map(row))
}
