//! A result's record of how it was found.

use crate::{
    plan::route::{Route, Shared},
    work::cost::Cost,
};

/// How one query was answered.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finding {
    pub route: Route,
    /// The route that agreed with it, if answers are verified.
    pub verifier: Option<Route>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Provenance {
    /// One for each query, the main one first.
    pub(super) findings: Vec<Finding>,
    /// The estimate for all its plans.
    pub cost: Cost,
    /// The same for what came before them, such as planning.
    pub preparing: Cost,
    /// Whether the result is fitted through the answers to the queries, in a step that no second method repeats.
    pub is_fitted: bool,
}

impl Provenance {
    /// The route of each query.
    pub fn routes(&self) -> impl Iterator<Item = Route> + Clone {
        self.findings.iter().map(|finding| finding.route)
    }

    /// The route of the main query, unless no method was needed.
    pub fn route(&self) -> Option<Route> {
        self.routes().next()
    }

    pub fn append(&mut self, other: Self) {
        self.findings.extend(other.findings);
        self.cost = self.cost + other.cost;
        self.preparing = self.preparing + other.preparing;
    }

    /// Adds the working of the main query to that of what came before it.
    pub fn prepend(&mut self, main: Self) {
        let earlier = std::mem::replace(self, main);
        self.append(earlier);
    }

    /// Which methods agreed, modulo what if not exactly, and what they have in common.
    pub fn verification(&self) -> Option<String> {
        let mut agreements: Vec<String> = Vec::new();
        for agreement in self.findings.iter().filter_map(Finding::agreement) {
            if !agreements.contains(&agreement) {
                agreements.push(agreement);
            }
        }
        if agreements.is_empty() {
            return None;
        }
        if self.is_fitted {
            agreements.push("both sides rest on one fit through those counts".into());
        }
        Some(agreements.join("; "))
    }
}

impl Finding {
    fn agreement(&self) -> Option<String> {
        let verifier = self.verifier?;
        let mut words = format!("{} and {} agree", self.route.method.description, verifier.method.description);
        if let Some(prime) = verifier.prime {
            words += &format!(" modulo the prime {prime}");
        }
        let shared: Vec<&str> = self.route.shared_with(verifier).map(Shared::description).collect();
        if !shared.is_empty() {
            words += &format!(" (they share {})", shared.join(", and "));
        }
        Some(words)
    }
}
