//! Which placements a list goes through, and how.

use dashu_int::UBig;

use crate::{
    base::error::{Error, Result},
    constraint::search::{
        forecast::forecast,
        in_order::InOrder,
        tables::Tables,
        tree::{Effort, Report},
    },
    geometry::{grid::Cell, lattice::Lattice},
    listing::{
        assembly::Added,
        depth_first::DepthFirst,
        numbering::{DiagramPlan, NumberedPlacements, QUICK_DIAGRAM_SECONDS},
    },
    plan::query::{Query, Wanted},
    planner::Planner,
    problem::Problem,
    question::{
        maximum::most_pieces_if_quick,
        resolve::{may_have_placements, resolve},
    },
    sweep::values::best::Witness,
    work::{
        budget::{ensure_fits, out_of_reach},
        cost::Cost,
    },
};

/// Finding the most pieces that fit may take this long, where it can save a search in vain.
const MOST_SECONDS: f64 = 60.0;
/// The time for estimating a search.
const ESTIMATING_SECONDS: f64 = 0.01;

/// The query for a question about single placements, or `None` if there are none.
pub(in crate::question) fn listed_query(planner: &mut Planner, problem: &Problem) -> Result<Option<Query>> {
    if problem.is_labelled() || problem.modulus().is_some() {
        return Err(Error::invalid("placements are listed for identical pieces, and without a modulus"));
    }
    problem.validate()?;
    Ok(resolve(planner, problem, Witness::Kept)?.query.filter(may_have_placements))
}

/// Whether a plain query is for more pieces than fit, as far as that can be found in this many seconds.
pub(in crate::question) fn has_too_many(planner: &mut Planner, query: &Query, seconds: f64) -> Result<bool> {
    let (Some(lattice), Wanted::Exactly(pieces)) = (query.one_kind(), &query.wanted) else { return Ok(false) };
    Ok(most_pieces_if_quick(planner, lattice, seconds)?.is_some_and(|(most, _)| most < *pieces))
}

/// The placements of a query, in the order of the list.
pub(super) enum ListSource {
    Finished,
    /// For pieces that only have to be peaceful.
    DepthFirst(DepthFirst),
    /// A diagram, and the number of the next placement in it.
    Diagram(NumberedPlacements, UBig),
    Search(Box<InOrder>),
}

impl ListSource {
    /// The least that it costs to start listing on a problem's board.
    pub fn least_cost(problem: &Problem) -> Cost {
        let lattices: Vec<_> = problem.kinds().iter().map(|kind| Lattice::new(problem.board(), kind)).collect();
        DepthFirst::cost(&lattices)
    }

    pub fn new(planner: &mut Planner, query: &Query, last_placed: Option<Cell>) -> Result<Self> {
        let Some(kinds) = query.kinds() else { return Self::under_rules(planner, query, last_placed) };
        let search = DepthFirst::new(kinds, query.numbers(), last_placed, planner.budget().bytes);
        // This search is slow to prove that there is no placement, so the size of a maximum placement is checked first.
        if search.may_search_in_vain() && has_too_many(planner, query, MOST_SECONDS)? {
            return Ok(Self::Finished);
        }
        Ok(Self::DepthFirst(search))
    }

    fn under_rules(planner: &mut Planner, query: &Query, last_placed: Option<Cell>) -> Result<Self> {
        let making = query.system_cost().ok_or_else(|| out_of_reach("the board is too large"))?;
        let tables = planner.run_step(making, |job| {
            let system = query.system();
            ensure_fits(making.beside(Tables::cost(&system)), job.budget())?;
            Ok(Tables::new(&system))
        })?;
        // The search soon finds some placement, unless the pieces must cover the board and are few. Then only the
        // pruning of a diagram may be sharp enough.
        let is_tight_cover = !tables.coverers.is_empty() && tables.total.is_some();
        if is_tight_cover && let Some(plan) = DiagramPlan::in_reading_order(query) {
            let search = forecast(&tables, None, ESTIMATING_SECONDS);
            let is_better = search.solutions == 0.0 && (search.is_cut_short || plan.cost.seconds < search.seconds);
            if plan.cost.fits(planner.budget()) && (plan.cost.seconds <= QUICK_DIAGRAM_SECONDS || is_better) {
                return Ok(Self::Diagram(planner.run_step(plan.cost, |job| plan.build(job))?, UBig::ZERO));
            }
        }
        Ok(Self::Search(Box::new(InOrder::new(tables, last_placed, planner.runner.instructions.arch()))))
    }

    /// The next placement. If the report stops the search for it, a later call carries on.
    pub fn next(&mut self, report: &mut Report) -> Result<Option<Vec<Added>>> {
        match self {
            Self::Finished => Ok(None),
            Self::DepthFirst(search) => search.next(&mut |seconds| report(Effort { seconds, progress: 0.0 })),
            Self::Diagram(diagram, index) => {
                if *index >= diagram.len() {
                    return Ok(None);
                }
                // These all have the same number of pieces, so the placed ones do not affect their order.
                let placement = diagram.placement(index.clone(), None);
                *index += 1u8;
                Ok(Some(placement))
            }
            Self::Search(search) => {
                Ok(search.next(report)?.map(|solution| Added::all(&search.tables.variables, solution)))
            }
        }
    }
}
