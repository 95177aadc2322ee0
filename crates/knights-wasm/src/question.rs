//! Turns the text of the page's fields into the options that all front ends share.

use std::collections::BTreeMap;

use knights::{Natural, Piece, Position, Problem, internal::positive};
use knights_read::{Amount, Asked, Field, Options, Value};
use serde::Deserialize;

use crate::failure::{InField, Result};

/// The text of each field, by its key in the link.
#[derive(Clone, Deserialize)]
pub struct Question(BTreeMap<String, String>);

impl Question {
    pub fn text(&self, key: &str) -> &str {
        self.0.get(key).map_or("", |text| text.trim())
    }

    pub fn given(&self, key: &str) -> Option<&str> {
        Some(self.text(key)).filter(|text| !text.is_empty())
    }

    /// Reads a positive number from a field that only the page has, such as a table's last side. `label` names it in
    /// errors.
    pub fn positive(&self, key: &'static str, label: &str) -> Result<Natural> {
        positive(label, self.text(key)).in_field(key)
    }

    pub fn set(&mut self, field: Field, text: &str) {
        self.0.insert(field.name().into(), text.into());
    }

    /// The same question with these fields left out.
    pub fn without(&self, fields: &[Field]) -> Self {
        let mut question = self.clone();
        for field in fields {
            question.0.remove(field.name());
        }
        question
    }

    /// The same question with all but these fields left out.
    pub fn with_only(&self, fields: &[Field]) -> Self {
        let mut question = self.clone();
        question.0.retain(|key, _| fields.iter().any(|field| field.name() == key));
        question
    }

    /// The value that a field gives its option, if any.
    pub fn value(&self, field: Field) -> Option<Value> {
        let text = self.0.get(field.name())?.trim();
        match field {
            // The page replaces a FEN with the fields that it stands for.
            Field::Fen => None,
            // With an army these controls are hidden, but keep their old values.
            Field::Piece | Field::Number if self.given("army").is_some() => None,
            // The page always sends a piece. With stars, only a piece that the user chose is a conflict.
            Field::Piece if text == "knight" && self.given("stars").is_some() => None,
            // If one of these is empty, that is an error rather than a request for the default.
            Field::Rows | Field::Columns | Field::Piece => Some(text.into()),
            _ if text.is_empty() => None,
            Field::Regions => Some(Value::Cells(region_cells(text))),
            _ => Some(text.into()),
        }
    }

    pub fn options(&self) -> Result<Options> {
        Ok(self.options_and_stars()?.0)
    }

    /// The options, and the number of stars. With regions, `stars` is replaced by a king and quotas, because it would
    /// refuse a half-painted grid that the page needs to draw.
    fn options_and_stars(&self) -> Result<(Options, Option<u64>)> {
        let mut options = Options::default();
        for &field in Field::ALL {
            if let Some(value) = self.value(field) {
                options.set(field, value)?;
            }
        }
        let stars = options.stars;
        if stars.is_some() && self.given("regions").is_some() {
            options.refuse_conflicts(Asked::Placements)?;
            options.stars = None;
            options.piece = Some(Piece::king());
            (options.per_row, options.per_column, options.per_region) = (stars, stars, stars);
        }
        Ok((options, stars))
    }

    /// The problem of counting the placements.
    pub fn problem(&self) -> Result<Problem> {
        self.problem_for(Asked::Placements)
    }

    pub fn problem_for(&self, asked: Asked) -> Result<Problem> {
        let (mut options, stars) = self.options_and_stars()?;
        // The page shows the default number of pieces, so it counts as given.
        if asked == Asked::Placements && options.army.is_none() && options.number.is_none() {
            options.number = Some(Amount::Number(options.default_number()));
        }
        let problem = options.problem(asked)?;
        Ok(match stars {
            Some(stars) => problem.stars(stars),
            None => problem,
        })
    }

    /// The problem before any piece is placed. Its options are not checked against each other.
    pub fn empty_board(&self) -> Result<Problem> {
        self.without(&[Field::Place]).problem_for(Asked::Distribution)
    }

    /// The placed pieces, even if they do not fit the question. A piece on the wrong colour is kept, so that the user
    /// can see and remove it.
    pub fn position(&self) -> Result<Position> {
        match self.options()?.position() {
            Ok(position) => Ok(position),
            Err(_) => Ok(self.without(&[Field::Only]).options()?.position()?),
        }
    }
}

/// The labels of the link's regions, row by row: `AAB/ABB`, or `A,A,10/A,10,10` where a label is longer.
fn region_cells(text: &str) -> Vec<Vec<String>> {
    let has_commas = text.contains(',');
    let labels = |row: &str| -> Vec<String> {
        if has_commas { row.split(',').map(String::from).collect() } else { row.chars().map(String::from).collect() }
    };
    text.split('/').map(labels).collect()
}
