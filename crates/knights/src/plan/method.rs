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

    /// Distinguishes methods that share a name but split their work differently. Checkpoint folders store it, so it
    /// must never change.
    fn variant(&self) -> Option<&'static str> {
        None
    }

    /// Plans a count whose only rule is that no piece attacks another.
    fn count(&self, _query: &Query, _planning: &mut Planning) -> Option<Plan<Counts>> {
        None
    }

    /// Plans a count under a covering rule or quotas. The planner never passes such a query to [`Self::count`].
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

/// The resources that a method may use while it plans, and facts about the planner's situation.
pub(crate) struct Planning<'a> {
    pub cache: &'a mut Cache,
    pub budget: Cost,
    /// The most memory that a step of planning may take.
    pub bytes: f64,
    /// The most work that a method may put into one step of its planning, such as building a graph.
    pub seconds: f64,
    /// The cost of the planning steps so far, not counting very short ones.
    pub spent: Cost,
    /// The work of the best plan so far. A method that is slow to plan can stop once it is past that.
    pub to_beat: f64,
    /// Whether the plan is to verify another method's answer.
    pub is_verification: bool,
    /// Whether there is a checkpoint folder. A plan that can be split into parts is then worth some extra work.
    pub keeps_parts: bool,
    /// The least memory that a method needed for planning and was refused.
    pub lacking_bytes: Option<f64>,
}

/// A step of planning never gets more than half the time that the best plan so far would run.
impl<'a> Planning<'a> {
    pub fn new(cache: &'a mut Cache, budget: Cost, seconds: f64) -> Self {
        Self {
            cache,
            budget,
            // Planning always gets a few MiB, so that a tiny budget does not hide methods.
            bytes: budget.bytes.max(ALWAYS_ALLOWED_BYTES),
            seconds,
            spent: Cost::default(),
            to_beat: f64::INFINITY,
            is_verification: false,
            keeps_parts: false,
            lacking_bytes: None,
        }
    }

    /// Whether a planning step of this cost, such as building a graph, is allowed. If so, the cost counts as spent.
    pub fn affords(&mut self, cost: Cost) -> bool {
        /// Whatever is built is then used for an estimate, which takes about this long even on a small board.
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

    /// The time allowed for a step that can be stopped at any point, given as a share of the limit for one step.
    pub fn time_share(&self, share: f64) -> f64 {
        (share * self.seconds).min(self.to_beat / 2.0)
    }

    /// Records work that planning has done.
    pub fn spend(&mut self, seconds: f64) {
        self.spent.seconds += seconds;
    }
}
