//! Covers by rooks on a rectangle and by bishops on a square, under each covering rule.
//!
//! Both pieces move along two families of lines, and the lines form one or two Ferrers [`board`]s. There the columns
//! that a row crosses are interchangeable, so a state is a few numbers instead of a set of columns. [`polynomial`]
//! counts the covers, and [`minimum`] constructs a smallest one.

pub(crate) mod board;
pub(crate) mod minimum;
mod polynomial;

use dashu_int::UBig;

use self::board::CoverProblem;
use crate::{
    algebra::{polynomial::product, terms::Terms},
    base::error::Result,
    plan::{
        method::{Method, Planning},
        offer::Plan,
        optimum::{Best, OptimumQuery},
        query::{Counts, Query},
        route::{MethodInfo, Shared},
    },
    sweep::values::best::Witness,
    work::job::Job,
};

pub(crate) struct LineCovers;

static LINE_COVERS: MethodInfo = MethodInfo {
    name: "line-covers",
    description: "inclusion and exclusion over lines",
    shares: &[Shared::FerrersBoards],
    heading: "Go through the lines, shortest first",
    account: "A square is covered when one of its two lines holds a piece. Take the lines of one direction from the \
              shortest to the longest, so that each crosses every line that the earlier ones cross. Once the longest \
              empty line is chosen, all longer lines and all lines that cross it must hold a piece. Only the number of \
              crossing lines in each role matters, so the choices can be counted line by line.",
};

impl Method for LineCovers {
    fn info(&self) -> &'static MethodInfo {
        &LINE_COVERS
    }

    fn count_under_rules(&self, query: &Query, _: &mut Planning) -> Option<Plan<Counts>> {
        let problem = CoverProblem::of_count(query)?;
        let terms = query.terms()?;
        let query = query.clone();
        Some(Plan::new(&LINE_COVERS, polynomial::cost(&problem, terms), move |job| {
            Ok(query.counts_from(count(&problem, terms, job)?))
        }))
    }

    /// The fewest or the most pieces, as the first or the last count that is not zero.
    fn optimum(&self, query: &OptimumQuery, _: &mut Planning) -> Option<Plan<Best>> {
        let problem = CoverProblem::of_optimum(query).filter(|_| query.witness == Witness::Dropped)?;
        let terms = Terms::UpTo(problem.squares());
        let goal = query.objective.goal;
        Some(Plan::new(&LINE_COVERS, polynomial::cost(&problem, terms), move |job| {
            Ok(Best::of_distribution(count(&problem, terms, job)?, goal))
        }))
    }
}

/// No piece attacks from one Ferrers board into another, so their polynomials multiply.
fn count(problem: &CoverProblem, terms: Terms, job: Job) -> Result<Counts> {
    let boards = problem.boards();
    let job = job.part(1.0 / boards.len().max(1) as f64);
    let factors = job.try_map(boards, |board| polynomial::covers(&board, problem.rule, terms, job.part(0.9)))?;
    let mut counts = vec![UBig::ONE];
    for factor in factors {
        counts = product(&counts, &factor, terms.len().min(counts.len() + factor.len()), job.part(0.1))?;
    }
    Ok(counts)
}
