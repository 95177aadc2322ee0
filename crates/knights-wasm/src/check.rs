//! Validates every field, so that the page can show each error next to its control.

use knights::internal::quoted;
use knights_read::{Field, Options};
use serde_json::{Map, Value, json};

use crate::{
    count,
    failure::{Failure, Result},
    fen, kinds,
    question::Question,
};

/// A map from some of the link's keys to text.
type Texts = Map<String, Value>;

/// The fields that do not change how the names of squares are read.
const BESIDE_THE_BOARD: [Field; 8] = [
    Field::Number,
    Field::Labelled,
    Field::UpTo,
    Field::Modulus,
    Field::Rule,
    Field::PerRow,
    Field::PerColumn,
    Field::PerRegion,
];

#[derive(Default)]
struct Reading {
    /// The standard spelling of each valid field.
    values: Texts,
    errors: Texts,
    options: Options,
}

pub fn check(question: &Question) -> Value {
    let mut reading = Reading::default();
    for &field in Field::ALL {
        reading.read_option(question, field);
    }
    if question.given("k").is_none() && question.given("army").is_none() {
        reading.values.insert("k".into(), reading.options.default_number().to_string().into());
    }
    reading.read_squares(question);
    reading.read_kind_of_formula(question);
    let from_fen = reading.read_fen(question);

    let mut conflicts = Texts::new();
    if reading.errors.is_empty()
        && count::refuse_pawns(question).is_ok()
        && let Err(Failure { field: Some(key), message, .. }) = question.problem()
    {
        conflicts.insert(key.into(), message.into());
    }

    let Reading { values, errors, options } = reading;
    json!({
        "values": values,
        "errors": errors,
        "conflicts": conflicts,
        "fromFen": from_fen,
        "pieces": kinds::named(),
        "kinds": kinds::of(&options),
    })
}

impl Reading {
    fn read_option(&mut self, question: &Question, field: Field) {
        let key = field.name();
        match self.usual_spelling(question, field) {
            Ok(spelling) => self.values.insert(key.into(), spelling.into()),
            Err(failure) => self.errors.insert(key.into(), failure.message.into()),
        };
    }

    fn usual_spelling(&mut self, question: &Question, field: Field) -> Result<String> {
        if let Some(value) = question.value(field) {
            self.options.set(field, value)?;
            return Ok(self.options.text(field).unwrap_or_else(|| question.text(field.name()).into()));
        }
        Ok(self.options.text(field).unwrap_or_default())
    }

    /// Validates the squares and regions, which can only be read together with their board.
    fn read_squares(&mut self, question: &Question) {
        if let Err(Failure { field: Some(key), message, .. }) = question.without(&BESIDE_THE_BOARD).position() {
            self.errors.entry(key).or_insert(message.into());
        }
    }

    fn read_kind_of_formula(&mut self, question: &Question) {
        let text = question.text("gf");
        match text.to_ascii_lowercase().parse::<bool>() {
            Ok(flag) => self.values.insert("gf".into(), flag.to_string().into()),
            Err(_) => {
                let message = format!("kind of formula: {} is not one of true, false", quoted(text));
                self.errors.insert("gf".into(), message.into())
            }
        };
    }

    /// The fields that a link's FEN stands for, if it has one that can be read.
    fn read_fen(&mut self, question: &Question) -> Option<Value> {
        question.given("fen")?;
        match fen::linked(question) {
            Ok(fields) => Some(fields),
            Err(failure) => {
                self.errors.entry("fen").or_insert(failure.message.into());
                None
            }
        }
    }
}
