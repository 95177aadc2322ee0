//! Turns a pasted grid of regions into the page's fields.

use knights::{Regions, Square};
use serde_json::{Value, json};

use crate::{failure::Result, question::Question, window::Window};

/// The label of a square that is in no region.
const NO_REGION: &str = ".";

/// The fields for a pasted grid, which may be in any form that a file of regions can have.
pub fn fields(question: &Question) -> Result<Value> {
    if question.given("regions").is_none() {
        return Ok(json!({ "regions": "" }));
    }
    let grid = knights_read::regions(question.text("regions"))?;
    Ok(json!({
        "rows": grid.board.rows().to_string(),
        "columns": grid.board.columns().to_string(),
        "regions": for_link(&grid.regions),
        "block": Window::new(&grid.board).blocked_field(),
        "stars": grid.stars.map(|stars| stars.to_string()).unwrap_or_default(),
    }))
}

fn for_link(regions: &Regions) -> String {
    let labels = short_labels(regions.labels());
    let separator = if labels.iter().any(|label| label.len() > 1) { "," } else { "" };
    let mut rows = Vec::new();
    for row in 1..=regions.rows() as u64 {
        let label = |column| regions.region_of(&Square::new(row, column)).map_or(NO_REGION, |index| &labels[index]);
        let cells: Vec<&str> = (1..=regions.columns() as u64).map(label).collect();
        rows.push(cells.join(separator));
    }
    rows.join("/")
}

/// The labels themselves if each is one letter or digit. Otherwise A to Z, and then numbers.
fn short_labels(labels: &[String]) -> Vec<String> {
    let is_short = |label: &String| matches!(label.as_bytes(), [mark] if mark.is_ascii_alphanumeric());
    if labels.iter().all(is_short) {
        return labels.to_vec();
    }
    let letters = ('A'..='Z').map(String::from);
    let numbers = (27u32..).map(|number| number.to_string());
    letters.chain(numbers).take(labels.len()).collect()
}
