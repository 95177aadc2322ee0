//! A checkpoint folder records the method for each query, so that runs with more or less memory work on the same parts.
//!
//! The method's name is stored as part 0. If that method proves hopeless or no longer applies, another name follows as
//! part 1, and so on. The last name holds.

use super::{
    choice::{Choice, is_hopeless_beside, is_long},
    request::Request,
};
use crate::{
    base::error::{ErrorKind, Result},
    plan::{
        checkpoint_key::checkpoint_key,
        method::Method,
        offer::Plan,
        query::{Counts, Query},
        route::{MethodInfo, Route},
    },
    work::{
        folder::Folder,
        parts::{not_kept, parse, unsigned},
    },
};

static STORED: MethodInfo = MethodInfo {
    name: "checkpoint",
    description: "the count in the checkpoint folder",
    shares: &[],
    heading: "Read the checkpoint",
    account: "An earlier run finished this count and stored it in the checkpoint folder.",
};

/// The method that a checkpoint folder has recorded for one query.
pub(super) struct MethodRecord<'a> {
    folder: &'a dyn Folder,
    query: &'a Query,
    is_verification: bool,
    key: String,
    names: Vec<String>,
}

impl<'a> MethodRecord<'a> {
    /// The record for the answer itself, or for verifying the route `verified`.
    pub fn read(folder: &'a dyn Folder, query: &'a Query, verified: Option<Route>) -> Self {
        let work = match verified {
            None => "the method".to_owned(),
            Some(first) => format!("the check of {}", first.method.name),
        };
        let key = checkpoint_key(work, query).to_string();
        let store = folder.parts_of(&key);
        let names = (0..).map_while(|part| store.read(part)).collect();
        Self { folder, query, is_verification: verified.is_some(), key, names }
    }

    /// The plan of the recorded method, or else the best one. `cheapest` plans with the methods that it is allowed.
    pub fn choose<R: Request>(
        self,
        mut cheapest: impl FnMut(&dyn Fn(&dyn Method) -> bool) -> Result<Choice<R::Outcome>>,
    ) -> Result<Choice<R::Outcome>> {
        let recorded = match cheapest(&|method| self.names.last() == Some(&recorded_name(method))) {
            Ok(recorded) if !is_long(recorded.plan.known_cost()) => return Ok(recorded),
            Ok(recorded) => Some(recorded),
            Err(error) if error.kind() == ErrorKind::OverBudget => None,
            Err(error) => return Err(error),
        };
        if let Some(outcome) = self.finished_counts()?.and_then(R::outcome_of) {
            return Ok(Choice::of(Plan::known(&STORED, outcome)));
        }
        let best = cheapest(&|_| true)?;
        Ok(match recorded {
            Some(recorded) if !is_hopeless_beside(recorded.plan.cost, best.plan.cost) => recorded,
            _ => Choice { unrecorded: Some((self.key, self.names.len())), ..best },
        })
    }

    /// The whole count, if a recorded method has finished it as one part. That method need not exist any more.
    fn finished_counts(&self) -> Result<Option<Counts>> {
        // A verification must come from a method that is known to be another one.
        if self.is_verification {
            return Ok(None);
        }
        let mut names = self.names.iter().filter_map(|name| name.split_whitespace().next());
        let content = names.find_map(|name| self.folder.parts_of(&checkpoint_key(name, self.query)).read(0));
        content.map(|content| parse(&content).map(unsigned)).transpose()
    }
}

/// Records the methods of these choices. Returns `false` if another run has just recorded another.
pub(super) fn record<'a, T: 'a>(folder: &dyn Folder, choices: impl Iterator<Item = &'a Choice<T>>) -> Result<bool> {
    for choice in choices {
        let (Some((key, part)), Some(method)) = (&choice.unrecorded, choice.method) else { continue };
        let name = recorded_name(method);
        if folder.parts_of(key).keep(*part, &name).map_err(not_kept)? != name {
            return Ok(false);
        }
    }
    Ok(true)
}

fn recorded_name(method: &dyn Method) -> String {
    let name = method.info().name;
    match method.variant() {
        Some(variant) => format!("{name} {variant}\n"),
        None => format!("{name}\n"),
    }
}
