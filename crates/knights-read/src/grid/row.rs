//! Splits one line of a grid into cells.

use unicode_segmentation::UnicodeSegmentation;

use super::Content;
use crate::text::{
    fields::{Separator, is_blank},
    records::Record,
};

/// The cells of a line, including empty ones. If a line has only one filled field, each visible character of it is a
/// cell. That does not apply to weights, which have several digits.
pub fn cells<'a>(record: Record<'a>, content: Content) -> Box<dyn Iterator<Item = &'a str> + 'a> {
    let fields = record.separator().split(record.text);
    let mut filled = fields.clone().filter(|cell| !cell.is_empty());
    match (filled.next(), filled.next()) {
        (Some(only), None) if only.contains(' ') => Box::new(Separator::Spaces.split(only)),
        (Some(only), None) if only.len() > 1 && !matches!(content, Content::Weights) => characters(only),
        _ => Box::new(fields),
    }
}

/// The filled fields of a line, without splitting a run of characters.
pub fn fields(record: Record<'_>) -> impl Iterator<Item = &str> {
    cells(record, Content::Weights).filter(|cell| !cell.is_empty())
}

/// The number of filled cells in a line.
pub fn width(record: Record, content: Content) -> usize {
    cells(record, content).filter(|cell| !cell.is_empty()).count()
}

fn characters(text: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    if text.is_ascii() {
        return Box::new((0..text.len()).map(|at| &text[at..=at]));
    }
    Box::new(text.graphemes(true).filter(|character| !character.starts_with(is_blank)))
}

/// The cells of a row that was given as a JSON string or between slashes.
pub fn owned_cells(text: &str, content: Content) -> Vec<String> {
    cells(Record { line: 0, text, declared: None }, content).map(String::from).collect()
}
