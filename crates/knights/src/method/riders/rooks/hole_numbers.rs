//! The ways to put rooks on the holes themselves, by a sweep over the rows that have some.
//!
//! A column matters only from its first hole to its last, and for that time it has a slot. A state is the set of slots
//! whose columns hold a rook. Rows that share a column are taken close together, so scattered holes need few slots.

use std::collections::VecDeque;

use dashu_int::UBig;

use crate::{
    base::error::Result,
    work::{
        cost::{self, Cost},
        job::Job,
    },
};

/// The sweep keeps a polynomial for each set of slots.
const MAX_SLOTS: u32 = 20;

/// The holes of one row.
struct HoleRow {
    /// The slots of those whose columns have other holes too.
    slots: usize,
    /// The number of those that are alone in their columns, and need no slot.
    lone_holes: usize,
    /// The slots whose columns have no later hole.
    freed: usize,
    /// All slots in use.
    used: usize,
}

pub(super) struct HoleSweep {
    visits: Vec<HoleRow>,
    most: usize,
}

impl HoleSweep {
    /// For up to `most` rooks on holes in numbered rows and columns. Returns `None` if that takes too many slots.
    pub fn new(holes: &[[usize; 2]], most: usize) -> Option<Self> {
        let columns_of_row = grouped(holes, 0);
        let rows_of_column = grouped(holes, 1);
        let mut holes_to_come: Vec<usize> = rows_of_column.iter().map(Vec::len).collect();
        let mut slot_of_column = vec![None; rows_of_column.len()];
        let mut used = 0usize;
        let mut visits = Vec::new();
        for row in breadth_first(&columns_of_row, &rows_of_column) {
            let mut visit = HoleRow { slots: 0, lone_holes: 0, freed: 0, used };
            for &column in &columns_of_row[row] {
                if rows_of_column[column].len() == 1 {
                    visit.lone_holes += 1;
                    continue;
                }
                let slot = *slot_of_column[column].get_or_insert(visit.used.trailing_ones());
                if slot >= MAX_SLOTS {
                    return None;
                }
                visit.slots |= 1 << slot;
                visit.used |= 1 << slot;
                holes_to_come[column] -= 1;
                if holes_to_come[column] == 0 {
                    visit.freed |= 1 << slot;
                }
            }
            used = visit.used & !visit.freed;
            visits.push(visit);
        }
        Some(Self { most: most.min(visits.len()), visits })
    }

    /// The length of its result.
    pub fn terms(&self) -> usize {
        self.most + 1
    }

    /// About the bits of its largest number.
    pub fn bits(&self) -> f64 {
        let holes: usize = self.visits.iter().map(|visit| visit.slots.count_ones() as usize + visit.lone_holes).sum();
        cost::binomial_bits(&holes.into(), self.most as f64)
    }

    fn states(&self) -> usize {
        (self.visits.iter().fold(0, |all, visit| all | visit.used) + 1).next_power_of_two()
    }

    fn additions(&self) -> f64 {
        let of_visit =
            |visit: &HoleRow| (1usize << visit.used.count_ones()) as f64 * f64::from(2 + visit.slots.count_ones());
        self.visits.iter().map(of_visit).sum::<f64>() * self.terms() as f64 / 2.0
    }

    pub fn cost(&self) -> Cost {
        let number_bytes = size_of::<UBig>() as f64 + self.bits() / 8.0;
        Cost {
            seconds: self.additions() * cost::multiply(self.bits() / 2.0, 1.0) / 2.0,
            bytes: self.states() as f64 * (self.terms() + 1) as f64 * number_bytes,
        }
    }

    /// The ways to put 0, 1, 2, … rooks on holes.
    pub fn rook_numbers(&self, job: Job) -> Result<Vec<UBig>> {
        let mut ways = vec![Vec::new(); self.states()];
        ways[0].push(UBig::ONE);
        for visit in &self.visits {
            // Larger sets go first, so that they read smaller sets that do not yet include a rook in this row.
            for set in subsets_descending(visit.used) {
                ways[set] = self.after_visit(&ways, set, visit);
                job.poll()?;
            }
            for set in subsets_descending(visit.used).filter(|set| set & visit.freed != 0) {
                let merged = std::mem::take(&mut ways[set]);
                add(&mut ways[set & !visit.freed], 0, merged);
            }
            job.advance(1.0 / self.visits.len() as f64)?;
        }
        Ok(ways.swap_remove(0))
    }

    fn after_visit(&self, ways: &[Vec<UBig>], set: usize, visit: &HoleRow) -> Vec<UBig> {
        let mut sum = ways[set].clone();
        if visit.lone_holes > 0 {
            add(&mut sum, 1, ways[set].iter().take(self.most).map(|ways| ways * visit.lone_holes));
        }
        for slot in (0..MAX_SLOTS).filter(|slot| (set & visit.slots) >> slot & 1 == 1) {
            add(&mut sum, 1, ways[set ^ 1 << slot].iter().take(self.most).cloned());
        }
        sum
    }
}

/// Adds a polynomial, times x to this power.
fn add(sum: &mut Vec<UBig>, power: usize, terms: impl IntoIterator<Item = UBig>) {
    for (place, term) in (power..).zip(terms) {
        if sum.len() <= place {
            sum.resize(place + 1, UBig::ZERO);
        }
        sum[place] += term;
    }
}

fn subsets_descending(set: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
}

/// For each line along an axis, the crossing lines of its holes.
fn grouped(holes: &[[usize; 2]], axis: usize) -> Vec<Vec<usize>> {
    let lines = holes.iter().map(|hole| hole[axis] + 1).max().unwrap_or(0);
    let mut groups = vec![Vec::new(); lines];
    for hole in holes {
        groups[hole[axis]].push(hole[1 - axis]);
    }
    groups
}

/// The rows with a hole, each soon after those with which it shares a column.
fn breadth_first(columns_of_row: &[Vec<usize>], rows_of_column: &[Vec<usize>]) -> Vec<usize> {
    let mut is_row_taken: Vec<bool> = columns_of_row.iter().map(Vec::is_empty).collect();
    let mut is_column_met = vec![false; rows_of_column.len()];
    let mut order = Vec::new();
    for start in 0..columns_of_row.len() {
        let mut queue = VecDeque::from([start]);
        while let Some(row) = queue.pop_front() {
            if is_row_taken[row] {
                continue;
            }
            is_row_taken[row] = true;
            order.push(row);
            for &column in &columns_of_row[row] {
                if !is_column_met[column] {
                    is_column_met[column] = true;
                    queue.extend(&rows_of_column[column]);
                }
            }
        }
    }
    order
}
