//! The pairs of free squares that attack each other, each counted once: those of the rides by inclusion and exclusion,
//! and those of the leaps that no ride covers.

use std::{collections::BTreeMap, sync::Arc};

use dashu_int::{
    IBig, UBig,
    ops::{BitTest, UnsignedAbs},
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    leaps::{self, leap_pairs},
    line::{RideLine, obstructed_lines},
    rides::{MAX_TERMS, are_parallel, direction, ride_multiples, ride_pairs},
    subgroup::{Coset, Subgroup},
};
use crate::{
    algebra::arithmetic::pairs,
    base::error::Result,
    geometry::lattice::{Lattice, Offset},
    work::{
        cost::{self, Cost, NANOSECOND},
        job::Job,
    },
};

pub(super) struct AttackingPairs {
    pub lattice: Arc<Lattice>,
    /// The offsets that each ride covers.
    rides: Vec<Subgroup>,
    /// The terms of inclusion and exclusion: an intersection of rides, and its signed coefficient.
    terms: Vec<(Subgroup, IBig)>,
}

impl AttackingPairs {
    /// Returns `None` if the rides overlap in too many ways, or walls cut rides that overlap.
    pub fn new(lattice: Arc<Lattice>) -> Option<Self> {
        if lattice.rides.is_empty() {
            return Some(Self { lattice, rides: Vec::new(), terms: Vec::new() });
        }
        if !lattice.walls.is_empty() && !have_no_overlap(&lattice) {
            return None;
        }
        let rides: Vec<Subgroup> = lattice.rides.iter().map(|step| covered_by(&lattice, step)).collect();
        let terms = if lattice.is_flat() {
            ride_multiples(&lattice)?.into_iter().map(|(step, times)| (covered_by(&lattice, &step), times)).collect()
        } else {
            intersections(&lattice, &rides)?
        };
        Some(Self { lattice, rides, terms })
    }

    pub fn cost(&self) -> Cost {
        leaps::cost(&self.lattice) + self.cost_of_rides()
    }

    fn cost_of_rides(&self) -> Cost {
        if self.rides.is_empty() {
            return Cost::default();
        }
        let lattice = &*self.lattice;
        let [rows, columns] = lattice.sides().map(cost::bits);
        let longer = rows.max(columns);
        // A floor sum takes a few hundred multiplications. Each hole needs one only if the board has a seam.
        let floor_sum = 300.0 * cost::multiply(longer, longer);
        let complete = if lattice.is_flat() { 8.0 * cost::multiply(rows, columns) } else { 6.0 * floor_sum };
        let has_seam = lattice.parity.is_some() && lattice.axes.iter().any(|axis| axis.has_seam());
        let each_obstacle = (300.0 + longer / 8.0) * NANOSECOND + if has_seam { floor_sum } else { 0.0 };
        let obstacles = (lattice.holes.len() + lattice.walls.len()) as f64;
        Cost {
            seconds: self.terms.len() as f64 * (complete + obstacles * each_obstacle),
            bytes: obstacles * (100.0 + longer / 4.0),
        }
    }

    /// Whether a ride covers this offset, walls aside.
    pub fn is_ridden(&self, offset: &Offset) -> bool {
        self.rides.iter().any(|ride| ride.contains(offset))
    }

    /// The leaps that no ride covers.
    pub fn own_leaps(&self) -> Vec<&Offset> {
        self.lattice.leaps.iter().filter(|leap| !self.is_ridden(leap)).collect()
    }

    pub fn count(&self, job: Job) -> Result<UBig> {
        if self.rides.is_empty() {
            return leap_pairs(&self.lattice, &self.own_leaps(), job);
        }
        let by_leaps =
            leap_pairs(&self.lattice, &self.own_leaps(), job.part_for(leaps::cost(&self.lattice), self.cost()))?;
        let job = job.part_for(self.cost_of_rides(), self.cost());
        let lost = if self.lattice.walls.is_empty() { self.lost_to_holes(job)? } else { self.lost_to_walls(job)? };
        Ok(by_leaps + self.ridden_without_holes(job)? - lost)
    }

    /// Σ times · `measure`, over the terms. On one colour, only the offsets that preserve the colour are measured.
    fn sum_of_terms(&self, job: Job, measure: impl Fn(&Subgroup) -> Result<UBig>) -> Result<UBig> {
        let keeping_colour = Subgroup::generated_by([[1, 1], [0, 2]].map(|offset| offset.map(IBig::from)));
        let mut sum = IBig::ZERO;
        for (offsets, times) in &self.terms {
            let value = match self.lattice.parity {
                Some(_) => measure(&offsets.intersection(&keeping_colour))?,
                None => measure(offsets)?,
            };
            sum += times * value;
            job.poll()?;
        }
        Ok(sum.unsigned_abs())
    }

    /// The pairs of the right colour that rides join, if nothing is blocked.
    fn ridden_without_holes(&self, job: Job) -> Result<UBig> {
        let lattice = &*self.lattice;
        let pairs_of = |offsets: &Subgroup| match offsets.single_step() {
            Some(step) => Ok(ride_pairs(lattice, &step)),
            None => Ok(offsets.pairs(lattice.sides())),
        };
        let on_any_colour = self.sum_of_terms(job, pairs_of)?;
        let Some(odd) = lattice.parity else { return Ok(on_any_colour) };
        // With an even side, a mirror swaps the colours, and so they have equally many.
        if !lattice.area().bit(0) {
            return Ok(on_any_colour >> 1);
        }
        // Otherwise an offset of even rows and even columns has one pair more on the corners' colour than on the other.
        let even = Subgroup::generated_by([[2, 0], [0, 2]].map(|offset| offset.map(IBig::from)));
        let all_offsets = lattice.sides().map(|side| side * 2u8 - 1u8);
        let even_offsets = |offsets: &Subgroup| {
            let offsets = offsets.intersection(&even);
            let centre = offsets.coset_of(lattice.sides().map(|side| side - 1u8));
            // Each offset but zero comes with its opposite.
            Ok(offsets.squares_in(&centre, all_offsets.each_ref()) >> 1)
        };
        let surplus = self.sum_of_terms(job, even_offsets)?;
        Ok(if odd { on_any_colour - surplus } else { on_any_colour + surplus } >> 1)
    }

    fn lost_to_holes(&self, job: Job) -> Result<UBig> {
        let lattice = &*self.lattice;
        let share = 1.0 / (self.terms.len() * lattice.holes.len()) as f64;
        self.sum_of_terms(job, |offsets| {
            let mut holes_by_coset: FxHashMap<Coset, usize> = FxHashMap::default();
            for hole in lattice.holes.iter() {
                *holes_by_coset.entry(offsets.coset_of(hole)).or_default() += 1;
                job.advance(share)?;
            }
            let mut lost = UBig::ZERO;
            for (coset, holes) in holes_by_coset {
                let squares = offsets.squares_in(&coset, lattice.sides());
                lost += pairs(&squares) - pairs(&(squares - holes));
                job.poll()?;
            }
            Ok(lost)
        })
    }

    /// The pairs that rides lose to walls and to any other holes.
    fn lost_to_walls(&self, job: Job) -> Result<UBig> {
        let job = job.part(1.0 / self.rides.len() as f64);
        let mut lost = UBig::ZERO;
        for step in &self.lattice.rides {
            lost += obstructed_lines(&self.lattice, step, job)?.iter().map(RideLine::lost_pairs).sum::<UBig>();
        }
        Ok(lost)
    }
}

fn covered_by(lattice: &Lattice, step: &Offset) -> Subgroup {
    let [rows, columns] =
        lattice.axes.each_ref().map(|axis| if axis.wraps { axis.length.as_ibig().clone() } else { IBig::ZERO });
    Subgroup::generated_by([step.clone(), [rows, IBig::ZERO], [IBig::ZERO, columns]])
}

/// Whether no other move joins two squares of a ride, so that walls can be handled ride by ride.
fn have_no_overlap(lattice: &Lattice) -> bool {
    let directions: FxHashSet<Offset> = lattice.rides.iter().map(|step| direction(step).0).collect();
    let leaps_over_a_wall = |leap: &Offset| {
        lattice.rides.iter().any(|step| are_parallel(leap, step) && direction(leap).1 > direction(step).1)
    };
    lattice.is_flat() && directions.len() == lattice.rides.len() && !lattice.leaps.iter().any(leaps_over_a_wall)
}

/// The terms of inclusion and exclusion over rides on a wrapped board, or `None` if they would take too long to find.
fn intersections(lattice: &Lattice, rides: &[Subgroup]) -> Option<Vec<(Subgroup, IBig)>> {
    /// The recursion of a floor sum is about as deep as the steps have bits.
    const MAX_STEP_BITS: usize = 64;
    if lattice.rides.iter().flatten().any(|part| part.bit_len() > MAX_STEP_BITS) {
        return None;
    }
    let mut terms: BTreeMap<Subgroup, IBig> = BTreeMap::new();
    let mut intersected = 0;
    for ride in rides {
        intersected += terms.len();
        if intersected > MAX_TERMS {
            return None;
        }
        let overlaps: Vec<_> = terms.iter().map(|(other, times)| (ride.intersection(other), -times)).collect();
        for (offsets, times) in overlaps.into_iter().chain([(ride.clone(), IBig::ONE)]) {
            *terms.entry(offsets).or_default() += times;
        }
        terms.retain(|_, times| !times.is_zero());
    }
    Some(terms.into_iter().collect())
}
