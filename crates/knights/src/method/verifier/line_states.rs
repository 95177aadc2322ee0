//! Verifies the covers by rooks and bishops. It adds the rows of a Ferrers board directly, with no inclusion and
//! exclusion: a state says how many columns are in each condition, and a row chooses some columns of each.

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use crate::{
    algebra::terms::Terms,
    base::error::Result,
    method::riders::covers::board::CoverProblem,
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query},
        route::{MethodInfo, Shared},
    },
    problem::rule::Rule,
    work::{
        cost::{Cost, NANOSECOND},
        job::Job,
    },
};

pub(crate) struct LineStates;

static LINE_STATES: MethodInfo = MethodInfo {
    name: "line-states",
    description: "a direct count, line by line",
    shares: &[Shared::FerrersBoards],
    heading: "Go through the lines, shortest first",
    account: "Keep the number of ways to have so many crossing lines empty, and so many in need of a piece.",
};

/// The conditions of a column: it holds a piece and needs no other; its only piece is not attacked yet; it is empty,
/// but crosses an empty row; it is empty, and may stay so.
const SATISFIED: usize = 0;
const LONELY: usize = 1;
const NEEDED: usize = 2;
const EMPTY: usize = 3;

/// The cost of one state, with its number.
const STATE: Cost = Cost { seconds: 100.0 * NANOSECOND, bytes: 400.0 };

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct ColumnConditions {
    columns: [usize; 4],
    /// It stays 0 when any number of pieces is counted.
    pieces: usize,
    /// The pieces in the current row, counted up to 2, and whether it has just one, in a column that was empty.
    in_row: usize,
    is_isolated: bool,
}

type WaysByState = FxHashMap<ColumnConditions, UBig>;

impl Method for LineStates {
    fn info(&self) -> &'static MethodInfo {
        &LINE_STATES
    }

    fn count_under_rules(&self, query: &Query, _: &mut Planning) -> Option<Plan<Counts>> {
        let problem = CoverProblem::of_count(query)?;
        let terms = query.terms()?;
        let [rows, columns] = problem.size();
        let sizes = terms.len().min(problem.squares()) as f64;
        let (states, choices) = match problem.rule {
            Rule::Maximal => (columns * columns * sizes.min(2.0), 2.0),
            Rule::Dominating => (columns * columns * sizes / 2.0, columns / 2.0),
            _ => (columns.powi(3) * sizes / 8.0, columns / 2.0),
        };
        let cost = Cost { seconds: rows * states * choices * STATE.seconds, bytes: states * STATE.bytes };
        let query = query.clone();
        Some(Plan::new(&LINE_STATES, problem.boards_cost().beside(cost), move |job| {
            Ok(query.counts_from(count(&problem, terms, job)?))
        }))
    }
}

fn count(problem: &CoverProblem, terms: Terms, job: Job) -> Result<Counts> {
    let boards = problem.boards();
    let mut counts = vec![UBig::ONE];
    for board in &boards {
        let mut layer: WaysByState = (0..)
            .zip(counts)
            .map(|(pieces, ways)| (ColumnConditions { pieces, ..ColumnConditions::default() }, ways))
            .collect();
        for row in &board.rows {
            layer = add_row(layer, row.len(), problem.rule, terms, job)?;
            job.advance(1.0 / (boards.len() * board.rows.len()) as f64)?;
        }
        counts = vec![UBig::ZERO; terms.len().min(problem.squares() + 1)];
        for (state, ways) in layer {
            if state.columns[LONELY] == 0 && state.columns[NEEDED] == 0 {
                counts[state.pieces] += ways;
            }
        }
    }
    Ok(counts)
}

fn add_row(before: WaysByState, length: usize, rule: Rule, terms: Terms, job: Job) -> Result<WaysByState> {
    let mut layer = WaysByState::default();
    for (mut state, ways) in before {
        state.columns[EMPTY] += length - state.columns.iter().sum::<usize>();
        layer.insert(state, ways);
    }
    // A chosen column becomes satisfied. Those come first, so that no column is chosen twice.
    let conditions = if rule == Rule::Maximal { NEEDED..=EMPTY } else { SATISFIED..=EMPTY };
    for condition in conditions {
        job.charge(Cost::memory(layer.len() as f64 * STATE.bytes))?;
        layer = choose_columns(layer, condition, rule, terms, job)?;
    }
    let mut after = WaysByState::default();
    for (ColumnConditions { mut columns, pieces, in_row, is_isolated }, ways) in layer {
        if in_row == 0 {
            columns[NEEDED] += std::mem::take(&mut columns[EMPTY]);
        } else if is_isolated && rule == Rule::TotalDominating {
            columns[SATISFIED] -= 1;
            columns[LONELY] += 1;
        }
        *after.entry(ColumnConditions { columns, pieces, ..ColumnConditions::default() }).or_default() += ways;
    }
    Ok(after)
}

/// Puts pieces in the current row, on any of the columns that are in one condition.
fn choose_columns(layer: WaysByState, condition: usize, rule: Rule, terms: Terms, job: Job) -> Result<WaysByState> {
    let mut next = WaysByState::default();
    for (mut state, mut ways) in layer {
        for chosen in 1usize.. {
            *next.entry(state).or_default() += &ways;
            let is_full = terms == Terms::UpTo(state.pieces) || (rule == Rule::Maximal && state.in_row > 0);
            let left = state.columns[condition] - if condition == SATISFIED { chosen - 1 } else { 0 };
            if is_full || left == 0 {
                break;
            }
            ways = ways * left / chosen;
            state.columns[condition] -= 1;
            state.columns[SATISFIED] += 1;
            state.pieces += usize::from(terms != Terms::Sum);
            state.is_isolated = state.in_row == 0 && matches!(condition, NEEDED | EMPTY);
            state.in_row = (state.in_row + 1).min(2);
        }
        job.poll()?;
    }
    Ok(next)
}
