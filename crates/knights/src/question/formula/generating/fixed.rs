//! A fixed number of pieces. Where the count is a polynomial of degree d for each remainder modulo p, it obeys the
//! recurrence of (1 − xᵖ)ᵈ⁺¹. The boards before the formula's range are counted one by one.

use dashu_int::UBig;

use super::first::first_counts;
use crate::{
    algebra::{
        formula::Shape,
        generating::{GeneratingFunction, Recurrent},
    },
    base::error::Result,
    geometry::growth::Growth,
    planner::{Planner, provenance::Provenance},
    problem::Problem,
    question::{
        count,
        formula::{self, cases::on_board},
    },
    work::{
        budget::ensure_fits,
        cost::{self, Cost},
    },
};

/// Planning and counting one small board.
const BOARD_SECONDS: f64 = 2e-4;

pub(super) struct PlannedFunction {
    proven: Recurrent,
    /// The work that follows the counts.
    finish: Cost,
}

/// Plans the function without deriving it, and fails if it is over the budget.
pub(super) fn dry_run(planner: &mut Planner, problem: &Problem, shape: &Shape) -> Result<PlannedFunction> {
    let Growth { from, period, degree, .. } = formula::dry_run(planner, problem, shape)?;
    let boards = cost::approximate(&from);
    let degree = degree as f64;
    let proven = Recurrent { order: boards + period as f64 * (degree + 1.0), root_bits: 0.0 };
    let row_bits = if let Shape::Rows(rows) = shape { cost::bits(&rows.0) } else { 0.0 };
    let bits = degree * (proven.terms().log2() + row_bits);
    let evaluating = Cost::work(proven.terms() * degree * 4.0 * cost::multiply(bits, bits));
    let finish = evaluating + proven.cost(bits);
    let whole = finish + Cost::work(boards * BOARD_SECONDS);
    ensure_fits(whole, planner.budget())?;
    if from > UBig::ONE {
        count::plan(planner, &on_board(problem, shape, &[from - 1u8]), None)?;
    }
    Ok(PlannedFunction { proven, finish })
}

pub(super) fn derive(
    planner: &mut Planner,
    problem: &Problem,
    shape: &Shape,
) -> Result<(GeneratingFunction, Provenance)> {
    let PlannedFunction { proven, finish } = dry_run(planner, problem, shape)?;
    let (formula, mut provenance) = formula::derive(planner, problem, shape)?;
    let from = formula.cases()[0].valid_from()[0].to_usize().expect("the boards before it were within the budget");
    let mut terms = first_counts(planner, problem, shape, from, &mut provenance)?;
    let function = planner.runner.run(finish.seconds, |job| {
        for side in terms.len() as u64..proven.terms() as u64 {
            terms.push(formula.evaluate([side])?.0);
            job.advance(0.5 / proven.terms())?;
        }
        GeneratingFunction::new(&terms, proven, job.part(0.5))
    })?;
    provenance.cost = provenance.cost + finish;
    Ok((function, provenance))
}
