//! The columns of CSV that follow the value: one for each option in use, so that a row says what it answers.

use std::fmt::Write;

use knights::{Problem, Square};
use serde_json::Value;

use crate::json::options::Options;

/// The options that a drawn board brings with it, which may differ from row to row.
const OF_DRAWN_BOARDS: [&str; 3] = ["piece", "block", "place"];

/// The names of the option columns, which the first row decides.
#[derive(Default)]
pub(super) struct OptionColumns(Vec<String>);

impl OptionColumns {
    pub fn new(first_row: &[(String, String)], has_drawn_boards: bool) -> Self {
        let mut names: Vec<String> = first_row.iter().map(|(name, _)| name.clone()).collect();
        for name in OF_DRAWN_BOARDS.map(String::from) {
            if has_drawn_boards && !names.contains(&name) {
                names.push(name);
            }
        }
        Self(names)
    }

    /// Each name after a comma.
    pub fn header(&self) -> String {
        self.0.iter().map(|name| format!(",{name}")).collect()
    }

    /// Each cell after a comma. An option at its default has an empty cell.
    pub fn cells(&self, options: &[(String, String)]) -> String {
        let mut cells = String::new();
        for column in &self.0 {
            let value = options.iter().find(|(name, _)| name == column).map_or("", |(_, value)| value);
            let quote = if value.contains(',') { "\"" } else { "" };
            write!(cells, ",{quote}{value}{quote}").expect("a string takes any text");
        }
        cells
    }
}

/// The options in use, with the names that they have in JSON and their values as they are typed.
pub(super) fn options_in_use(problem: &Problem, origin: u64) -> Vec<(String, String)> {
    let mut options = Vec::new();
    if problem.is_labelled() {
        options.push(("labelled".into(), "true".into()));
    }
    let Ok(Value::Object(object)) = serde_json::to_value(Options { problem, origin }) else {
        unreachable!("the options are an object");
    };
    for (name, value) in object {
        let text = if name == "regions" { numbered_regions(problem) } else { typed(&value) };
        options.push((name, text));
    }
    options
}

/// A list has spaces between its items, and a grid has `/` between its rows.
fn typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => "#".into(),
        Value::Array(items) => {
            let separator = if items.first().is_some_and(Value::is_array) { "/" } else { " " };
            Vec::from_iter(items.iter().map(typed)).join(separator)
        }
        other => other.to_string(),
    }
}

/// The regions by number, because a spreadsheet could take a user's label for a formula.
fn numbered_regions(problem: &Problem) -> String {
    let Some(regions) = problem.get_regions() else { return String::new() };
    let cell = |row: usize, column: usize| match regions.region_of(&Square::new(row as u64, column as u64)) {
        Some(region) => (region + 1).to_string(),
        None => ".".into(),
    };
    let row = |row: usize| Vec::from_iter((1..=regions.columns()).map(|column| cell(row, column))).join(" ");
    Vec::from_iter((1..=regions.rows()).map(row)).join("/")
}
