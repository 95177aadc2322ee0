//! The placement with a given number in the list: from a diagram of them all, or else by going through the list.

use std::collections::VecDeque;

use super::{
    count::count,
    list::{Placements, source::listed_query},
};
use crate::{
    base::{
        error::{ErrorKind, Result},
        natural::Natural,
    },
    listing::{
        assembly::Assembly,
        numbering::{DiagramPlan, NumberedPlacements, QUICK_DIAGRAM_SECONDS},
    },
    planner::Planner,
    problem::{Problem, position::Position},
    work::{
        budget::refusal,
        cache::Store,
        cost::{self, Cost, NANOSECOND},
        job::Job,
    },
};

/// A reader keeps so many of the placements that it has passed, so that a step back is as quick as one on.
const KEPT_PLACEMENTS: usize = 256;

/// The problem that was last asked about, and the way to its placements.
#[derive(Default)]
struct LastAsked(Option<(Problem, Access)>);

impl Store for LastAsked {
    fn make_room(&mut self, _: &str, _: f64) {
        self.0 = None;
    }
}

enum Access {
    Diagram(NumberedPlacements, Assembly),
    Reader(Reader),
}

/// Goes through the list.
struct Reader {
    placements: Placements,
    /// The number of the next placement, and those just before it.
    next: u64,
    passed: VecDeque<Position>,
    /// About what one placement takes.
    seconds_each: f64,
}

/// The placement that has `index` others before it in the list.
pub(crate) fn nth(planner: &mut Planner, problem: &Problem, index: &Natural) -> Result<Option<Position>> {
    let mut access = match planner.cache.of::<LastAsked>().0.take() {
        Some((last, access)) if last == *problem && access.is_near(index) => access,
        _ => match choose(planner, problem, index)? {
            Some(access) => access,
            None => return Ok(None),
        },
    };
    let position = match &mut access {
        Access::Diagram(diagram, _) if index.0 >= diagram.len() => None,
        Access::Diagram(diagram, assembly) => {
            assembly.position(diagram.placement(index.0.clone(), assembly.last_placed()))
        }
        Access::Reader(reader) => {
            let index = index.to_u64().unwrap_or(u64::MAX);
            planner.run_step(reader.cost_to(index), |job| reader.read(index, job))?
        }
    };
    planner.cache.of::<LastAsked>().0 = Some((problem.clone(), access));
    Ok(position)
}

impl Access {
    /// Whether it gets to a placement so soon that no other way needs to be considered.
    fn is_near(&self, index: &Natural) -> bool {
        match (self, index.to_u64()) {
            (Self::Diagram(..), _) => true,
            (Self::Reader(reader), Some(index)) => {
                index >= reader.first_kept() && reader.cost_to(index).seconds <= QUICK_DIAGRAM_SECONDS
            }
            (Self::Reader(_), None) => false,
        }
    }
}

/// The quicker way to a placement, or `None` if there is sure to be none with that number.
fn choose(planner: &mut Planner, problem: &Problem, index: &Natural) -> Result<Option<Access>> {
    let Some(query) = listed_query(planner, problem)? else { return Ok(None) };
    let assembly = Assembly::new(problem, Some(&query));
    // Up to symmetry, each of a class's placements is found and then compared with its images.
    let pieces = query.total().unwrap_or(20) as f64;
    let seconds_each = (300.0 + 100.0 * pieces) * NANOSECOND * assembly.group_size().pow(2) as f64;
    let reading = Cost::work(cost::approximate(&index.0) * seconds_each);

    if assembly.group_size() == 1
        && let Some(plan) = DiagramPlan::in_reading_order(&query)
        && plan.cost.fits(planner.budget())
        && plan.cost.seconds <= QUICK_DIAGRAM_SECONDS.max(reading.seconds)
    {
        return Ok(Some(Access::Diagram(planner.run_step(plan.cost, |job| plan.build(job))?, assembly)));
    }
    if reading.fits(planner.budget()) {
        let placements = Placements::new(planner, problem)?;
        return Ok(Some(Access::Reader(Reader { placements, next: 0, passed: VecDeque::new(), seconds_each })));
    }
    match count(planner, problem, None) {
        Ok(answer) if answer.count() <= index => Ok(None),
        Err(error) if error.kind() != ErrorKind::OverBudget => Err(error),
        _ => Err(refusal(reading, planner.budget())),
    }
}

impl Reader {
    fn first_kept(&self) -> u64 {
        self.next - self.passed.len() as u64
    }

    fn cost_to(&self, index: u64) -> Cost {
        /// Even one placement may take a long search, so the work is never taken for too brief to watch.
        const LEAST_SECONDS: f64 = 2e-3;
        Cost::work(LEAST_SECONDS + index.saturating_sub(self.next) as f64 * self.seconds_each)
    }

    /// The placement with a number that is not before the first that is kept.
    fn read(&mut self, index: u64, job: Job) -> Result<Option<Position>> {
        let share = 1.0 / (1.0 + index.saturating_sub(self.next) as f64);
        while self.next <= index {
            let next = self.placements.next_while(|| job.poll().is_ok());
            job.advance(share)?;
            let Some(position) = next.transpose()? else { return Ok(None) };
            if self.passed.len() == KEPT_PLACEMENTS {
                self.passed.pop_front();
            }
            self.passed.push_back(position);
            self.next += 1;
        }
        Ok(Some(self.passed[(index - self.first_kept()) as usize].clone()))
    }
}
