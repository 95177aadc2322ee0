//! Exact counts on long boards, column by column. It uses no threshold: every column is visited.

use std::collections::BTreeMap;

use super::board::Kind;

/// A piece in an earlier column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Earlier {
    kind: usize,
    row: i64,
    /// The columns between it and the next one, until that makes no further difference.
    distance: i64,
}

/// An army on a flat board of a few rows. A ride along the rows must take single steps.
#[derive(Clone, Debug)]
pub struct Strip {
    pub rows: i64,
    pub army: Vec<(Kind, usize)>,
    pub only_dark: bool,
}

fn attacks(kind: &Kind, down: i64, along: i64) -> bool {
    let step = (down.min(along), down.max(along));
    let is_ride = |&(short, long): &(i64, i64)| step.1 % long == 0 && step.0 == step.1 / long * short;
    kind.leaps.contains(&step) || kind.rides.iter().any(is_ride)
}

impl Strip {
    pub fn pieces(&self) -> usize {
        self.army.iter().map(|(_, number)| number).sum()
    }

    /// The counts for 0, 1, …, `columns` columns.
    pub fn counts(&self, columns: i64) -> Vec<u128> {
        let attacks_at = |along: i64| {
            self.army
                .iter()
                .any(|(kind, _)| (0..self.rows).any(|down| attacks(kind, down, along) != attacks(kind, down, 999)))
        };
        let far = (1..100).rfind(|&along| attacks_at(along)).unwrap_or(0) + 1;
        let mut ways = BTreeMap::from([(Vec::new(), 1)]);
        let mut counts = vec![0];
        for column in 1..=columns {
            for row in 1..=self.rows {
                let is_dark = (self.rows + 1 - row + column) % 2 == 0;
                if is_dark || !self.only_dark {
                    ways = self.visit(&ways, row);
                }
            }
            let mut next = BTreeMap::new();
            for (mut pieces, count) in ways {
                for piece in &mut pieces {
                    piece.distance = far.min(piece.distance + 1);
                }
                pieces.sort();
                *next.entry(pieces).or_insert(0) += count;
            }
            ways = next;
            counts.push(ways.iter().filter(|(pieces, _)| pieces.len() == self.pieces()).map(|(_, count)| count).sum());
        }
        counts
    }

    /// Leaves one square empty, or puts a piece of any kind on it.
    fn visit(&self, ways: &BTreeMap<Vec<Earlier>, u128>, row: i64) -> BTreeMap<Vec<Earlier>, u128> {
        let mut next = ways.clone();
        for (pieces, count) in ways {
            for (kind, (moves, number)) in self.army.iter().enumerate() {
                let is_safe = |other: &Earlier| {
                    let down = (other.row - row).abs();
                    !attacks(moves, down, other.distance) && !attacks(&self.army[other.kind].0, down, other.distance)
                };
                if pieces.iter().filter(|other| other.kind == kind).count() < *number && pieces.iter().all(is_safe) {
                    let mut more = pieces.clone();
                    more.push(Earlier { kind, row, distance: 0 });
                    more.sort();
                    *next.entry(more).or_insert(0) += count;
                }
            }
        }
        next
    }

    /// The options in the words of `problem`.
    pub fn options(&self) -> String {
        let army: Vec<String> = self.army.iter().map(|(kind, number)| format!("{number}({kind})")).collect();
        let pieces = match &self.army[..] {
            [(kind, number)] => format!("piece={kind} k={number}"),
            _ => format!("army={}", army.join(",")),
        };
        if self.only_dark { pieces + " only=dark" } else { pieces }
    }
}
