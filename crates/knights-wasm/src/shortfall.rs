//! What the placed pieces have yet to do under a covering rule, and where they pass a quota.

use knights::{Counter, Natural, Number, Position, Problem, Square, Verdict};
use serde_json::{Value, json};

use crate::window::Window;

/// `None` without a covering rule or a quota, and where the position cannot be judged.
pub fn describe(counter: &mut Counter, position: &Position, problem: &Problem) -> Option<Value> {
    if !problem.get_rule().is_covering() && !problem.has_quotas() {
        return None;
    }
    let verdict = counter.judge(position, &problem.clone().number(Number::Any)).ok()?;
    let window = Window::new(problem.board());
    let unguarded = window.squares().filter(|square| verdict.is_unguarded(square));

    let mut names: Vec<String> = Vec::new();
    let mut places = Vec::new();
    for (square, _) in position.pieces() {
        let Some(place) = window.place(square) else { continue };
        for name in overfull_at(square, &verdict, problem) {
            places.push(place);
            if !names.contains(&name) {
                names.push(name);
            }
        }
    }
    Some(json!({
        "unguardedPlaces": unguarded.map(|square| window.place(&square)).collect::<Value>(),
        "unguarded": verdict.unguarded().to_string(),
        "overfull": names,
        "overfullPlaces": places,
    }))
}

/// The names of the row, the column and the region of a drawn square, of those that have too many pieces.
fn overfull_at(square: &Square, verdict: &Verdict, problem: &Problem) -> Vec<String> {
    let window = Window::new(problem.board());
    let mut names = Vec::new();
    if passes_quota(verdict.rows_off_quota(), square.row(), problem.get_per_row()) {
        names.extend(square.row().to_u64().map(|row| format!("row {}", window.row_label(row))));
    }
    if passes_quota(verdict.columns_off_quota(), square.column(), problem.get_per_column()) {
        names.extend(square.column().to_u64().map(|column| format!("column {}", window.column_label(column))));
    }
    if let Some(regions) = problem.get_regions()
        && let Some(region) = regions.region_of(square)
    {
        let label = &regions.labels()[region];
        let quota = problem.get_per_region();
        if verdict.regions_off_quota().any(|(off, pieces)| off == label && Some(pieces as u64) > quota) {
            names.push(format!("region {label}"));
        }
    }
    names
}

/// `off_quota` has lines in order, with their numbers of pieces. It may be as long as the board.
fn passes_quota(off_quota: impl Iterator<Item = (Natural, usize)>, line: &Natural, quota: Option<u64>) -> bool {
    off_quota.take_while(|(off, _)| off <= line).any(|(off, pieces)| off == *line && Some(pieces as u64) > quota)
}
