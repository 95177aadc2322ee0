//! The page's fields, as text, read by the library's parsers.

use std::collections::BTreeMap;

use knights::{
    Board, Colour, Natural, Number, Piece, Problem, Wrap,
    internal::{piece_names, positive, quoted},
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::failure::{Failure, InField, Result};

/// The text of each field, by its key in the link.
#[derive(Deserialize)]
pub struct Question(BTreeMap<String, String>);

impl Question {
    pub fn text(&self, key: &str) -> &str {
        self.0.get(key).map_or("", |text| text.trim())
    }

    pub fn positive(&self, key: &'static str) -> Result<Natural> {
        positive(key, self.text(key)).in_field(key)
    }

    /// Everything that was asked.
    pub fn problem(&self) -> Result<Problem> {
        self.problem_on(self.board()?)
    }

    /// The same pieces and modulus on another board.
    pub fn problem_on(&self, board: Board) -> Result<Problem> {
        let problem = self.pieces_on(board)?.labelled(self.labelled()?);
        Ok(match self.modulus()? {
            Some(modulus) => problem.modulo(modulus),
            None => problem,
        })
    }

    /// The pieces on a board, with neither labels nor a modulus.
    pub fn pieces_on(&self, board: Board) -> Result<Problem> {
        Ok(Problem::new(board).piece(self.piece()?).number(self.number()?))
    }

    pub fn board(&self) -> Result<Board> {
        let board = self.board_of(self.positive("rows")?, self.positive("columns")?)?;
        let names = self.text("block").split(|c: char| c == ',' || c.is_whitespace()).filter(|name| !name.is_empty());
        let squares: std::result::Result<Vec<_>, _> = names.map(|name| board.square(name)).collect();
        squares.and_then(|squares| board.block(squares)).in_field("block")
    }

    /// A board of this size with the wrapping and colour asked for, and nothing blocked.
    pub fn board_of(&self, rows: Natural, columns: Natural) -> Result<Board> {
        let board = Board::new(rows, columns)?.wrap(self.wrap()?);
        Ok(match self.only()? {
            Some(colour) => board.only(colour),
            None => board,
        })
    }

    pub fn piece(&self) -> Result<Piece> {
        self.text("piece").parse::<Piece>().in_field("piece")
    }

    pub fn labelled(&self) -> Result<bool> {
        let text = self.text("labelled");
        let fault = |_| Failure::new(format!("labelled: {} is not one of true, false", quoted(text)));
        text.to_ascii_lowercase().parse().map_err(fault).in_field("labelled")
    }

    fn number(&self) -> Result<Number> {
        self.text("k").parse::<Number>().in_field("k")
    }

    fn wrap(&self) -> Result<Wrap> {
        self.text("wrap").parse::<Wrap>().in_field("wrap")
    }

    fn only(&self) -> Result<Option<Colour>> {
        self.given("only").map(str::parse::<Colour>).transpose().in_field("only")
    }

    fn modulus(&self) -> Result<Option<Natural>> {
        self.given("mod").map(|text| positive("modulus", text)).transpose().in_field("mod")
    }

    fn given(&self, key: &str) -> Option<&str> {
        Some(self.text(key)).filter(|text| !text.is_empty())
    }

    /// Reads every field of the problem: each gets its usual spelling in `values`, or a message in `errors`.
    pub fn check(&self) -> Value {
        let readings = [
            ("rows", self.positive("rows").map(|rows| rows.to_string())),
            ("columns", self.positive("columns").map(|columns| columns.to_string())),
            ("k", self.number().map(|number| number.to_string())),
            ("labelled", self.labelled().map(|labelled| labelled.to_string())),
            ("piece", self.piece().map(|piece| piece.to_string())),
            ("wrap", self.wrap().map(|wrap| wrap.to_string())),
            ("only", self.only().map(or_empty)),
            ("mod", self.modulus().map(or_empty)),
            ("block", self.board().map(|_| self.text("block").to_owned())),
        ];
        let mut check = json!({ "values": {}, "errors": {}, "pieces": piece_names().collect::<Vec<_>>() });
        for (key, reading) in readings {
            match reading {
                Ok(value) => check["values"][key] = value.into(),
                Err(failure) => check["errors"][failure.field.unwrap_or(key)] = failure.message.into(),
            }
        }
        check
    }
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
