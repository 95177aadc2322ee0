//! A result with its record of how it was found.

use std::sync::OnceLock;

use dashu_int::UBig;

use super::obstacle::Obstacle;
use crate::{
    algebra::formula::Shape,
    base::natural::Natural,
    geometry::symmetry::Symmetry,
    planner::provenance::Provenance,
    problem::{Problem, rule::Goal},
};

/// A result, with how it was found. For each kind of result, `steps` gives the reasoning.
///
/// ```
/// let found = knights::Counter::new().verify(true).distribution(&knights::Problem::new("5".parse()?))?;
/// assert_eq!(found.value().len(), 14);
/// assert!(found.verification().is_some() && !found.steps().is_empty());
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Found<T> {
    pub(crate) value: T,
    pub(crate) problem: Problem,
    pub(crate) provenance: Provenance,
    /// Why there is no placement, if that took no counting to see.
    pub(crate) obstacle: Option<Obstacle>,
    /// The family of boards, if the result is a formula.
    pub(crate) shape: Option<Shape>,
    /// Which end was asked for, if the result is an optimum.
    pub(crate) goal: Option<Goal>,
    /// Empty unless the result is a count.
    pub(crate) breakdown: Breakdown,
}

/// The figures that a count was made of.
#[derive(Clone, Debug, Default)]
pub(crate) struct Breakdown {
    /// How many pieces of each kind there are, placed ones included; `None` for any number.
    pub numbers: Option<Vec<UBig>>,
    /// The most pieces that fit, placed ones included, if that was worked out on the way.
    pub most: Option<UBig>,
    /// All placements of identical pieces, if a method counted them. Under a modulus, it and the fixed placements are
    /// residues modulo that times the size of the group of symmetries.
    pub identical: Option<UBig>,
    /// One for each symmetry that was counted.
    pub fixed: Vec<FixedPlacements>,
    /// The placements with attacks ignored, once that has been asked for.
    pub total: OnceLock<Option<Natural>>,
}

/// The placements that a symmetry leaves as they are.
#[derive(Clone, Debug)]
pub(crate) struct FixedPlacements {
    pub symmetry: Symmetry,
    /// How many symmetries fix just as many, this one included.
    pub alike: usize,
    pub count: UBig,
}

impl<T> Found<T> {
    pub(crate) fn new(value: T, problem: &Problem, provenance: Provenance) -> Self {
        Self {
            value,
            problem: problem.clone(),
            provenance,
            obstacle: None,
            shape: None,
            goal: None,
            breakdown: Breakdown::default(),
        }
    }

    pub(crate) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Found<U> {
        let Self { value, problem, provenance, obstacle, shape, goal, breakdown } = self;
        Found { value: convert(value), problem, provenance, obstacle, shape, goal, breakdown }
    }

    /// The result.
    pub fn value(&self) -> &T {
        &self.value
    }

    /// The result alone.
    pub fn into_value(self) -> T {
        self.value
    }

    /// What was asked.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// If it was [verified](crate::Counter::verify): which methods agreed, modulo which prime if not exactly, and any
    /// counting code that they share.
    pub fn verification(&self) -> Option<String> {
        let mut own_steps = Vec::new();
        if !self.problem.placed().is_empty() {
            own_steps.push("the handling of the placed pieces");
        }
        if self.problem.get_up_to().is_some() {
            own_steps.push("the average over the symmetries");
        }
        if self.problem.is_labelled() {
            own_steps.push("the labelling of the pieces");
        }
        self.provenance.verification(&own_steps)
    }

    /// A note on something unexpected, such as that the placed pieces attack each other.
    pub fn remark(&self) -> Option<String> {
        self.obstacle.as_ref().map(|Obstacle(sentence)| sentence.clone())
    }
}
