//! A result's record of how it was found.

use crate::{plan::route::Route, work::cost::Cost};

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
    /// The estimate for the work before the plans ran, such as planning.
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

    /// Adds the provenance of the main query to that of what came before it.
    pub fn prepend(&mut self, main: Self) {
        let earlier = std::mem::replace(self, main);
        self.append(earlier);
    }

    /// Which methods agreed, modulo which prime if not exactly, and what they have in common. `own_steps` are the steps
    /// that the question itself did, and that no second method repeats.
    pub fn verification(&self, own_steps: &[&'static str]) -> Option<String> {
        let mut firsts = Vec::new();
        let mut seconds = Vec::new();
        let mut shared = Vec::new();
        let mut prime = None;
        for Finding { route, verifier } in &self.findings {
            let Some(verifier) = verifier else { continue };
            add_new(&mut firsts, route.method.description);
            add_new(&mut seconds, verifier.method.description);
            route.shared_with(*verifier).for_each(|part| add_new(&mut shared, part.description()));
            prime = prime.or(verifier.prime);
        }
        shared.extend(self.is_fitted.then_some("the fit through the counts"));
        shared.extend(own_steps);

        let mut words = match (&firsts[..], &seconds[..]) {
            ([], _) => return None,
            ([first], [second]) => format!("{first} and {second} agree"),
            _ => format!("the counts by {} agree with those by {}", listed(&firsts), listed(&seconds)),
        };
        if let Some(prime) = prime {
            words += &format!(" modulo the prime {prime}");
        }
        if !shared.is_empty() {
            words += &format!("; they share {}", listed(&shared));
        }
        Some(words)
    }
}

fn add_new(names: &mut Vec<&'static str>, name: &'static str) {
    if !names.contains(&name) {
        names.push(name);
    }
}

/// Such as "a, b and c".
fn listed(names: &[&str]) -> String {
    match names {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => names.concat(),
    }
}
