//! Going through the nodes of a search, depth first. It can stop at any node, and carry on later.

use super::{
    node::Node,
    propagate::{Outcome, Propagator},
    tables::Tables,
};
use crate::{
    base::error::Result,
    work::{
        cost::{Cost, NANOSECOND},
        job::{Job, cancelled},
    },
};

/// The time for a [`Propagator`] to look at one bit set of a word or two.
const LOOK_SECONDS: f64 = 6.0 * NANOSECOND;

/// The work and progress of a search since its last report.
#[derive(Clone, Copy, Default)]
pub(crate) struct Effort {
    pub seconds: f64,
    /// The share of the search that is finished.
    pub progress: f64,
}

/// Receives a search's effort about every millisecond, and may stop the search with an error.
pub(crate) type Report<'a> = dyn FnMut(Effort) -> Result<()> + 'a;

/// Reports to a job.
pub(crate) fn report_to(job: Job) -> impl FnMut(Effort) -> Result<()> {
    move |effort| {
        job.advance(effort.progress)?;
        job.charge(Cost::work(effort.seconds))
    }
}

/// A report that stops the search once it has taken this many seconds.
pub(crate) fn stop_after(mut seconds: f64) -> impl FnMut(Effort) -> Result<()> {
    move |effort| {
        seconds -= effort.seconds;
        if seconds < 0.0 { Err(cancelled()) } else { Ok(()) }
    }
}

/// The seconds for this many looks.
pub(crate) fn seconds_for(looks: u64, tables: &Tables) -> f64 {
    looks as f64 * LOOK_SECONDS * (1.0 + tables.variables.len() as f64 / 400.0)
}

pub(crate) struct Tree {
    pub propagator: Propagator,
    /// The nodes that are still to be looked at, the next one last.
    waiting: Vec<Node>,
    /// Nodes whose memory can be used again.
    spare: Vec<Node>,
    unreported_progress: f64,
}

impl Tree {
    pub fn new(root: Node, propagator: Propagator) -> Self {
        Self { propagator, waiting: vec![root], spare: Vec::new(), unreported_progress: 0.0 }
    }

    /// Starts afresh from another root.
    pub fn restart(&mut self, root: Node) {
        self.spare.append(&mut self.waiting);
        self.waiting.push(root);
    }

    /// The next node whose variables are a solution. It must then be [split](Self::split) or [finished](Self::finish).
    pub fn next_solved(&mut self, tables: &Tables, report: &mut Report) -> Result<Option<Node>> {
        const LOOKS_PER_REPORT: u64 = 1 << 18;
        loop {
            if self.propagator.looks >= LOOKS_PER_REPORT {
                self.report(tables, report)?;
            }
            let Some(mut node) = self.waiting.pop() else { return Ok(None) };
            match self.propagator.propagate(&mut node, tables) {
                Outcome::Dead => self.finish(node),
                Outcome::Branch(variable) => self.split(node, variable, tables),
                Outcome::Solved => return Ok(Some(node)),
            }
        }
    }

    /// The next solution, as a node with nothing open. It must then be [finished](Self::finish).
    pub fn next_solution(&mut self, tables: &Tables, report: &mut Report) -> Result<Option<Node>> {
        while let Some(node) = self.next_solved(tables, report)? {
            let first_open = node.open.iter().next();
            match first_open {
                Some(variable) => self.split(node, variable, tables),
                None => return Ok(Some(node)),
            }
        }
        Ok(None)
    }

    /// Goes on with a variable taken, and later with it left out.
    pub fn split(&mut self, mut node: Node, variable: usize, tables: &Tables) {
        let mut with = self.spare.pop().unwrap_or_default();
        node.split(variable, &mut with, tables);
        self.waiting.extend([node, with]);
    }

    /// Records that all of a node's solutions have been handled.
    pub fn finish(&mut self, node: Node) {
        self.unreported_progress += node.share;
        self.spare.push(node);
    }

    /// Reports the effort so far.
    pub fn report(&mut self, tables: &Tables, report: &mut Report) -> Result<()> {
        let seconds = seconds_for(std::mem::take(&mut self.propagator.looks), tables);
        report(Effort { seconds, progress: std::mem::take(&mut self.unreported_progress) })
    }
}
