//! The choice of a format.

use clap::{Args, ValueEnum};
use knights::{Board, Natural, internal::quoted};
use knights_write::lines;

use crate::failure::{Failure, Result};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
    Bfile,
    Latex,
    Python,
    Fen,
    Svg,
    Pairs,
    Permutation,
    Dimacs,
    Graph6,
}

/// The formats of lines of numbers.
pub const NUMBERS: [Format; 4] = [Format::Text, Format::Json, Format::Csv, Format::Bfile];

impl Format {
    fn name(self) -> String {
        self.to_possible_value().expect("no format is hidden").get_name().into()
    }

    /// Converts one of [`NUMBERS`] to the line writer's format.
    pub fn of_lines(self) -> lines::Format {
        match self {
            Self::Json => lines::Format::Json,
            Self::Csv => lines::Format::Csv,
            Self::Bfile => lines::Format::Bfile,
            _ => lines::Format::Text,
        }
    }

    /// The n of a board's line in a b-file, which is its side. For a b-file the board must be square.
    pub fn index(self, board: &Board) -> Result<&Natural> {
        if self == Self::Bfile && board.rows() != board.columns() {
            return Err(Failure::invalid(
                "a b-file line needs a square board; for rectangles use `table --rows` or CSV",
            ));
        }
        Ok(board.rows())
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// text, json, csv, or bfile for the OEIS's "n a(n)"
    #[arg(long, default_value = "text")]
    format: String,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

impl Output {
    /// The chosen format, which must be one of `suitable`. `subject` names the output in the error.
    pub fn among(&self, suitable: &[Format], subject: &str) -> Result<Format> {
        let name = if self.json { "json" } else { &self.format };
        if let Some(&format) = suitable.iter().find(|format| format.name().eq_ignore_ascii_case(name)) {
            return Ok(format);
        }
        let names: Vec<String> = suitable.iter().map(|format| format.name()).collect();
        Err(Failure::invalid(format!(
            "--format {} cannot be used for {subject}; use {}",
            quoted(name),
            names.join(", ")
        )))
    }
}
