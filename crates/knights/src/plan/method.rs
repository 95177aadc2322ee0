//! The one interface of all methods.

use super::{
    heatmap::{HeatmapQuery, SquareCounts},
    offer::Plan,
    optimum::{Best, OptimumQuery},
    query::{Counts, Query},
    route::MethodInfo,
};
use crate::work::{budget::ALWAYS_ALLOWED_BYTES, cache::Cache, cost::Cost};

/// A way to find answers. It offers a plan for the queries that it applies to.
pub(crate) trait Method: Sync {
    fn info(&self) -> &'static MethodInfo;

    /// Tells apart the methods of one name, whose parts differ. A folder keeps it, so it never changes.
    fn variant(&self) -> Option<&'static str> {
        None
    }

    /// For pieces of which all that is asked is that none attacks another.
    fn count(&self, _query: &Query, _planning: &mut Planning) -> Option<Plan<Counts>> {
        None
    }

    /// For a query with [rules](Query::rules) of its own. The planner never puts such a query to [`Self::count`].
    fn count_under_rules(&self, _query: &Query, _planning: &mut Planning) -> Option<Plan<Counts>> {
        None
    }

    fn optimum(&self, _query: &OptimumQuery, _planning: &mut Planning) -> Option<Plan<Best>> {
        None
    }

    /// Plans a heat map.
    fn heatmap(&self, _query: &HeatmapQuery, _planning: &mut Planning) -> Option<Plan<SquareCounts>> {
        None
    }
}

/// What a method has to plan with.
pub(crate) struct Planning<'a> {
    pub cache: &'a mut Cache,
    pub budget: Cost,
    /// The most memory that a step of planning may take.
    pub bytes: f64,
    /// The most work that a method may put into one step of its planning, such as building a graph.
    pub seconds: f64,
    /// What the steps so far have taken, but for those that keep to a small share of the time.
    pub spent: Cost,
    /// The work of the best plan so far. A method that is slow to plan can stop once it is past that.
    pub to_beat: f64,
    /// Whether the plan is to verify another method's answer.
    pub is_verification: bool,
    /// Whether a folder keeps the parts, so that a plan with many is worth some more work.
    pub keeps_parts: bool,
    /// The least memory that a method asked for in vain.
    pub lacking_bytes: Option<f64>,
}

/// A step of planning never gets more than half the time that the best plan so far would run.
impl<'a> Planning<'a> {
    pub fn new(cache: &'a mut Cache, budget: Cost, seconds: f64) -> Self {
        Self {
            cache,
            budget,
            // With less, a tiny budget would hide the methods that a larger one finds.
            bytes: budget.bytes.max(ALWAYS_ALLOWED_BYTES),
            seconds,
            spent: Cost::default(),
            to_beat: f64::INFINITY,
            is_verification: false,
            keeps_parts: false,
            lacking_bytes: None,
        }
    }

    /// Whether planning may do this much, such as build a graph. If so, it counts as spent.
    pub fn affords(&mut self, cost: Cost) -> bool {
        /// What is built is then estimated, which takes about this long however small it is.
        const ESTIMATE_SECONDS: f64 = 5e-4;
        /// All steps together may take this many times as long as one.
        const STEPS: f64 = 8.0;
        let seconds_left = STEPS * self.seconds - self.spent.seconds;
        if cost.seconds > self.seconds.min(seconds_left).min(self.to_beat / 2.0) {
            return false;
        }
        if cost.bytes > self.bytes {
            let least = self.lacking_bytes.unwrap_or(f64::INFINITY);
            self.lacking_bytes = Some(least.min(cost.bytes));
            return false;
        }
        self.spent = self.spent + cost + Cost::work(ESTIMATE_SECONDS);
        true
    }

    /// The seconds for a step that can be stopped at any time, and that is worth this share of a step's limit.
    pub fn time_share(&self, share: f64) -> f64 {
        (share * self.seconds).min(self.to_beat / 2.0)
    }

    /// Takes note of work that planning has done.
    pub fn spend(&mut self, seconds: f64) {
        self.spent.seconds += seconds;
    }
}
