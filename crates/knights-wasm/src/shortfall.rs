//! The squares that the placed pieces do not cover yet, and the rows, columns and regions that are full or overfull.

use std::collections::BTreeMap;

use knights::{Counter, Natural, Number, Position, Problem, Square};
use serde_json::{Value, json};

use crate::window::Window;

/// A set of squares that has a quota.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Group<'a> {
    Row(Natural),
    Column(Natural),
    Region(&'a str),
}

/// Describes what the position still lacks. `None` without a covering rule or a quota, or if it cannot be judged.
pub fn describe(counter: &mut Counter, position: &Position, problem: &Problem) -> Option<Value> {
    if !problem.get_rule().is_covering() && !problem.has_quotas() {
        return None;
    }
    let verdict = counter.judge(position, &problem.clone().number(Number::Any)).ok()?;
    let window = Window::new(problem.board());
    let unguarded = window.squares().filter(|square| verdict.is_unguarded(square));

    let mut pieces_in: BTreeMap<Group, u64> = BTreeMap::new();
    for (square, _) in position.pieces() {
        for (group, _) in groups_of(square, problem) {
            *pieces_in.entry(group).or_default() += 1;
        }
    }
    let (mut overfull, mut overfull_places, mut full_places) = (Vec::new(), Vec::new(), Vec::new());
    for square in window.squares() {
        for (group, quota) in groups_of(&square, problem) {
            let pieces = pieces_in.get(&group).copied().unwrap_or(0);
            if pieces >= quota {
                full_places.push(window.place(&square));
            }
            if pieces > quota && position.pieces().iter().any(|(placed, _)| *placed == square) {
                overfull_places.push(window.place(&square));
                let name = name(&group, &window);
                if !overfull.contains(&name) {
                    overfull.push(name);
                }
            }
        }
    }
    Some(json!({
        "unguardedPlaces": unguarded.map(|square| window.place(&square)).collect::<Value>(),
        "unguarded": verdict.unguarded().to_string(),
        "overfull": overfull,
        "overfullPlaces": overfull_places,
        "fullPlaces": full_places,
    }))
}

/// The groups that a square is in, each with its quota.
fn groups_of<'a>(square: &Square, problem: &'a Problem) -> impl Iterator<Item = (Group<'a>, u64)> + use<'a> {
    let region = problem.get_regions().and_then(|regions| regions.label_of(square));
    let groups = [
        problem.get_per_row().map(|quota| (Group::Row(square.row().clone()), quota)),
        problem.get_per_column().map(|quota| (Group::Column(square.column().clone()), quota)),
        region.map(Group::Region).zip(problem.get_per_region()),
    ];
    groups.into_iter().flatten()
}

/// The name of a group. A row or column must be one that is drawn.
fn name(group: &Group, window: &Window) -> String {
    match group {
        Group::Row(row) => format!("row {}", window.row_label(row.to_u64().unwrap_or(1))),
        Group::Column(column) => format!("column {}", window.column_label(column.to_u64().unwrap_or(1))),
        Group::Region(label) => format!("region {label}"),
    }
}
