//! Every placement, one by one, kept plain in order to check the other methods.
//!
//! It has a table of its own of who attacks whom, and keeps the squares that are still safe in lists.

use dashu_int::UBig;

use crate::{
    base::error::Result,
    geometry::{
        grid::{Cell, Grid},
        probe,
    },
    plan::{
        method::{Method, Planning},
        offer::Plan,
        optimum::{Best, OptimumQuery},
        query::{Counts, Query, Wanted},
        route::{MethodInfo, Shared},
    },
    problem::rule::Goal,
    work::{
        cost::{self, Cost, NANOSECOND},
        job::Job,
    },
};

pub(crate) struct Backtrack;

static BACKTRACK: MethodInfo = MethodInfo {
    name: "backtrack",
    description: "backtracking",
    shares: &[Shared::Moves],
    heading: "Try every placement",
    account: "Put the pieces down one at a time, each on a square that the earlier ones leave safe.",
};

/// The table of attacks has a byte for each pair of these.
const MAX_CHOICES: usize = 1 << 13;

impl Method for Backtrack {
    fn info(&self) -> &'static MethodInfo {
        &BACKTRACK
    }

    fn count(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let kinds = query.kinds()?.to_vec();
        let choices: f64 = kinds.iter().map(|kind| cost::approximate(&kind.free_squares())).sum();
        if choices > MAX_CHOICES as f64 || !planning.affords(query.graph_cost()?) {
            return None;
        }
        let numbers = if query.wanted == Wanted::Any { vec![usize::MAX] } else { query.numbers()? };
        // The kind of each piece. A number beyond the choices gives 0, so it is capped at one more than their number.
        let mut pieces: Vec<u8> = Vec::new();
        for (kind, &number) in (0..).zip(&numbers) {
            pieces.extend(std::iter::repeat_n(kind, number.min(choices as usize + 1)));
        }
        let steps = steps(query, &pieces, kinds.len());
        let cost = Cost { seconds: (steps + choices * choices) * NANOSECOND, bytes: choices * choices };
        let query = query.clone();
        Some(Plan::new(&BACKTRACK, cost, move |job| {
            let conflicts = Conflicts::new(&kinds.iter().filter_map(|kind| Grid::new(kind)).collect::<Vec<_>>());
            let mut counts = conflicts.count(&pieces, job)?.into_iter().map(UBig::from);
            Ok(if kinds.len() == 1 { query.counts_from(counts) } else { query.reduced(counts.next_back()) })
        }))
    }

    fn optimum(&self, query: &OptimumQuery, planning: &mut Planning) -> Option<Plan<Best>> {
        Some(self.count(&query.as_distribution()?, planning)?.map(|counts| Best::of_distribution(counts, Goal::Max)))
    }
}

/// The estimated nanoseconds of the search. Each partial placement costs one pass over the choices that its parent left
/// open.
fn steps(query: &Query, pieces: &[u8], kinds: usize) -> f64 {
    let placements = probe::placements(&query.graph(), pieces.iter().copied());
    let levels = placements.array_windows().take(pieces.len().saturating_sub(1));
    levels.map(|[before, these]| these * (15.0 + 1.5 * kinds as f64 * these / before)).sum()
}

/// Which choices cannot stand together. A choice is a kind on a free square. They are numbered kind by kind.
struct Conflicts {
    kinds: Vec<u8>,
    clashes: Vec<Vec<bool>>,
}

impl Conflicts {
    fn new(grids: &[Grid]) -> Self {
        let choices: Vec<(u8, Cell)> =
            (0..).zip(grids).flat_map(|(kind, grid)| grid.free_cells().map(move |cell| (kind, cell))).collect();
        let mut clashes = vec![vec![false; choices.len()]; choices.len()];
        for (attacker, &(kind, cell)) in choices.iter().enumerate() {
            for target in grids[usize::from(kind)].targets(cell).chain([cell]) {
                for victim in (0..grids.len() as u8).filter_map(|kind| choices.binary_search(&(kind, target)).ok()) {
                    clashes[attacker][victim] = true;
                    clashes[victim][attacker] = true;
                }
            }
        }
        Self { kinds: choices.iter().map(|&(kind, _)| kind).collect(), clashes }
    }

    /// The placements of the first 0, 1, 2, … of these pieces, which are given by their kinds in ascending order.
    fn count(&self, pieces: &[u8], job: Job) -> Result<Vec<u128>> {
        let mut counts = vec![0; pieces.len() + 1];
        let mut lists = vec![Vec::new(); pieces.len()];
        counts[0] = 1;
        let all: Vec<u16> = (0..self.kinds.len() as u16).collect();
        let mut pace = job.part(0.0).paced(1.0, 15.0 * NANOSECOND);
        let mut report = |pieces_left: usize| {
            let was_first_piece = pieces_left == pieces.len();
            if was_first_piece { job.advance(1.0 / all.len() as f64) } else { pace.step(1) }
        };
        self.extend(&all, pieces, &mut counts[1..], &mut lists, &mut report)?;
        Ok(counts)
    }

    /// `report` receives each step, with the number of pieces that were left.
    fn extend(
        &self,
        safe: &[u16],
        pieces: &[u8],
        counts: &mut [u128],
        lists: &mut [Vec<u16>],
        report: &mut impl FnMut(usize) -> Result<()>,
    ) -> Result<()> {
        let (Some((&kind, later)), Some((list, lists))) = (pieces.split_first(), lists.split_first_mut()) else {
            return Ok(());
        };
        let safe = &safe[safe.partition_point(|&choice| self.kinds[usize::from(choice)] < kind)..];
        let own = safe.partition_point(|&choice| self.kinds[usize::from(choice)] == kind);
        counts[0] += own as u128;
        if later.is_empty() {
            return Ok(());
        }
        for index in 0..own {
            let clashes = &self.clashes[usize::from(safe[index])];
            list.clear();
            list.extend(safe[index + 1..].iter().filter(|&&choice| !clashes[usize::from(choice)]));
            self.extend(list, later, &mut counts[1..], lists, report)?;
            report(pieces.len())?;
        }
        Ok(())
    }
}
