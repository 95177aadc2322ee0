//! The CSV columns after the value. There is one for each option in use, so that a row says what it answers.

use std::io;

use knights::{Problem, Regions, Square};
use serde::Serialize;
use serde_json::Value;

use crate::{entries::Entries, options::write_options};

/// The options of one row, each with its name and its value as a user would type it.
#[derive(Default)]
pub(super) struct OptionCells(Vec<(String, String)>);

impl Entries for OptionCells {
    fn entry(&mut self, key: &str, value: impl Serialize) -> io::Result<()> {
        self.0.push((key.into(), as_typed(&serde_json::to_value(value)?)));
        Ok(())
    }
}

impl OptionCells {
    pub fn of(problem: &Problem, origin: u64) -> io::Result<Self> {
        let mut cells = Self::default();
        if problem.is_labelled() {
            cells.entry("labelled", true)?;
        }
        write_options(problem, origin, &mut cells)?;
        if let Some(regions) = problem.get_regions()
            && let Some((_, labels)) = cells.0.iter_mut().find(|(name, _)| name == "regions")
        {
            *labels = numbered_regions(regions);
        }
        Ok(cells)
    }

    /// The columns of a file that starts with this row. Drawn boards may bring options that their first row lacks.
    pub fn columns(&self, has_drawn_boards: bool) -> Vec<String> {
        let mut names: Vec<String> = self.0.iter().map(|(name, _)| name.clone()).collect();
        for name in ["piece", "block", "place"].map(String::from) {
            if has_drawn_boards && !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// A comma and a cell for each column. An option at its default has an empty cell.
    pub fn in_columns(&self, columns: &[String]) -> String {
        let cell = |column: &String| {
            let value = self.0.iter().find(|(name, _)| name == column).map_or("", |(_, value)| value);
            if value.contains(',') { format!(",\"{value}\"") } else { format!(",{value}") }
        };
        columns.iter().map(cell).collect()
    }
}

/// A list has spaces between its items, and a grid has `/` between its rows.
fn as_typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => "#".into(),
        Value::Array(items) => {
            let separator = if items.first().is_some_and(Value::is_array) { "/" } else { " " };
            Vec::from_iter(items.iter().map(as_typed)).join(separator)
        }
        other => other.to_string(),
    }
}

/// The regions by number, because a spreadsheet could run a user's label as a formula.
fn numbered_regions(regions: &Regions) -> String {
    let cell = |row: usize, column: usize| match regions.region_of(&Square::new(row as u64, column as u64)) {
        Some(region) => (region + 1).to_string(),
        None => ".".into(),
    };
    let row = |row: usize| Vec::from_iter((1..=regions.columns()).map(|column| cell(row, column))).join(" ");
    Vec::from_iter((1..=regions.rows()).map(row)).join("/")
}
