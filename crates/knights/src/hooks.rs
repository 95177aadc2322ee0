//! Functions that only this project's front ends, tests and benchmark use.

use std::fmt::{self, Display};

use crate::{
    base::{
        error::{Error, Result},
        parse,
    },
    counter::Counter,
    geometry::symmetry::Symmetry,
    planner::methods::method_names,
    problem::{Problem, position::Position},
    question::{count, found::Found, identity::Sought},
    work::{budget, folder::Folder, job::Instructions},
};

/// A counter that uses the method of this name or none.
pub fn pinned<'a>(mut counter: Counter<'a>, method: &str) -> Result<Counter<'a>> {
    let names: Vec<(&str, &str)> = method_names().into_iter().map(|name| (name, name)).collect();
    counter.0.pinned = Some(parse::named("method", method, &names)?);
    Ok(counter)
}

/// A counter that keeps to the instructions every processor has.
pub fn portable(mut counter: Counter<'_>) -> Counter<'_> {
    counter.0.runner.instructions = Instructions::Portable;
    counter
}

/// A counter that keeps the finished parts of its counts in a checkpoint folder, and carries on from those that are
/// there.
pub fn checkpointed<'a>(mut counter: Counter<'a>, folder: &'a dyn Folder) -> Counter<'a> {
    counter.0.runner.folder = Some(folder);
    counter
}

/// Whether the work ended only because the folder leaves some parts to other shards.
pub fn awaits_shards(error: &Error) -> bool {
    error.awaits_shards
}

/// The work that was refused, in seconds on one core, if it was estimated.
pub fn refused_seconds(error: &Error) -> Option<u64> {
    error.refused_seconds
}

/// The text that identifies a question in a checkpoint folder. It must never change.
pub fn identity<'a>(sought: &'a Sought, problem: &'a Problem) -> impl Display + 'a {
    fmt::from_fn(move |f| sought.describe(problem, f))
}

/// Refuses to read on where that would take more than `limit` bytes.
pub fn ensure_memory(bytes: u64, limit: u64) -> Result<()> {
    if bytes <= limit {
        return Ok(());
    }
    Err(Error::over_budget(format!("reading this takes more memory than the budget, {}", budget::size(limit as f64))))
}

/// Refuses a problem whose options have no meaning together, as a count of it would.
pub fn validate(problem: &Problem) -> Result<()> {
    problem.validate()
}

/// Plans a count without running it, and fails if the counter would refuse it.
pub fn dry_run(counter: &mut Counter, problem: &Problem) -> Result<()> {
    count::plan(&mut counter.0, problem, None).map(drop)
}

/// The method of a result, and what it was expected to take.
pub struct Estimate {
    /// The method's name.
    pub method: &'static str,
    /// The work on one core.
    pub seconds: f64,
    /// The memory.
    pub bytes: f64,
}

/// A result that knows how it was planned.
pub trait Planned {
    /// Its method and its estimates.
    fn plan(&self) -> Estimate;
}

impl<T> Planned for Found<T> {
    fn plan(&self) -> Estimate {
        let method = self.provenance.route().map_or("none", |route| route.method.name);
        let cost = self.provenance.preparing + self.provenance.cost;
        Estimate { method, seconds: cost.seconds, bytes: cost.bytes }
    }
}

/// The problem's board with its placed pieces, each in its colour.
pub fn placed_position(problem: &Problem) -> Position {
    Position { board: problem.board().clone(), pieces: problem.placed_pieces().collect() }
}

/// How many symmetries a count up to symmetry uses, the identity included.
pub fn symmetries(problem: &Problem) -> usize {
    Symmetry::all_of(problem).len() + 1
}
