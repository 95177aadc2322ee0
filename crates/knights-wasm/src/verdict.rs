//! The state of a puzzle. Anything that would take too long is left out, since the count already reports the refusal.

use knights::{Counter, Goal, Natural, Number, Problem};
use knights_read::Field;
use serde_json::{Value, json};

use crate::{failure::Result, question::Question, recent::Recent};

pub fn verdict(counter: &mut Counter, recent: &mut Recent<Option<Natural>>, question: &Question) -> Result<Value> {
    let problem = question.problem()?;
    let empty = question.empty_board()?;
    let best = match goal(&problem) {
        Some(goal) if !problem.placed().is_empty() => {
            recent.get_or_find(&empty, || best_number(counter, &empty, goal)).ok().cloned().flatten()
        }
        _ => None,
    };

    // The target is the optimum of the empty board, so that a poor start does not make the puzzle easier.
    let target = match (&best, goal(&problem)) {
        (Some(best), _) => Some(empty.number(best.clone())),
        (None, None) if has_an_end(&problem) => Some(empty),
        (None, _) => None,
    };
    let is_solved = match target {
        Some(target) if !problem.placed().is_empty() => counter.judge(&question.position()?, &target)?.is_valid(),
        _ => false,
    };
    let puzzle = question.without(&[Field::Place]).problem()?;
    let found = if puzzle.has_quotas() { solutions(counter, &puzzle).ok() } else { None };
    let has_solution = found.is_some_and(|found| found != "none");
    let is_dead_end =
        has_solution && !problem.placed().is_empty() && solutions(counter, &problem).is_ok_and(|found| found == "none");
    Ok(json!({
        "solved": is_solved,
        "solutions": found,
        "deadEnd": is_dead_end,
        "best": best.as_ref().map(Natural::to_string),
    }))
}

fn goal(problem: &Problem) -> Option<Goal> {
    match problem.get_number() {
        Number::Max => Some(Goal::Max),
        Number::Min => Some(Goal::Min),
        _ => None,
    }
}

fn best_number(counter: &mut Counter, problem: &Problem, goal: Goal) -> Result<Option<Natural>> {
    Ok(counter.optimum(problem, goal)?.into_value().map(|optimum| optimum.magnitude()))
}

/// Whether the problem is a puzzle. Placing any number of non-attacking pieces is not: the first piece would solve it.
fn has_an_end(problem: &Problem) -> bool {
    *problem.get_number() != Number::Any || problem.get_rule().is_covering() || problem.has_quotas()
}

/// Whether there are no solutions, one or several. Finding the first two is quick, however many there are.
fn solutions(counter: &mut Counter, problem: &Problem) -> Result<&'static str> {
    let mut positions = counter.placements(problem)?;
    if positions.next().transpose()?.is_none() {
        return Ok("none");
    }
    if positions.next().transpose()?.is_none() {
        return Ok("one");
    }
    Ok("several")
}
