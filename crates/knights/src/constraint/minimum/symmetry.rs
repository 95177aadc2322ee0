//! The symmetries of a system, and orbital branching.
//!
//! Let a group of symmetries keep a node. A solution that has any variable of an orbit is the image of one that has a
//! chosen variable of that orbit. So one child takes that variable, and the other leaves out the whole orbit
//! (Ostrowski, Linderoth, Rossi and Smriglio, Mathematical Programming 126, 2011).

use std::{collections::BTreeSet, sync::Arc};

use rustc_hash::FxHashMap;

use crate::{constraint::system::System, geometry::grid::Cell};

/// Every [share](Orbits::share) is a whole number of these parts of a solution. In a group of at most 8, the sizes of
/// the orbits that one branch meets multiply to at most 8, and this is the least common multiple of 1 to 8.
pub(super) const PARTS_PER_SOLUTION: u64 = 840;

/// The image of each variable.
pub(super) type Permutation = Arc<[usize]>;

/// The rotations and reflections that take the system to itself. With the identity, they are a group.
pub(super) fn symmetries(system: &System) -> Vec<Permutation> {
    let cells = || system.variables.iter().map(|variable| variable.cell);
    let least = [0, 1].map(|axis| cells().map(|cell| cell[axis]).min().unwrap_or(0));
    let most = [0, 1].map(|axis| cells().map(|cell| cell[axis]).max().unwrap_or(0));
    let variable_at: FxHashMap<Cell, usize> = cells().zip(0..).collect();
    // The three bits of `map` say whether to reverse the rows, to reverse the columns, and to swap the two.
    let image = |map: usize, cell: Cell| {
        let offset =
            [0, 1].map(|axis| if map >> axis & 1 == 1 { most[axis] - cell[axis] } else { cell[axis] - least[axis] });
        [0, 1].map(|axis| least[axis] + offset[axis ^ (map >> 2)])
    };
    let permutation = |map: usize| cells().map(|cell| variable_at.get(&image(map, cell)).copied()).collect();
    (1..8).filter_map(permutation).filter(|permutation: &Permutation| keeps(system, permutation)).collect()
}

fn keeps(system: &System, permutation: &[usize]) -> bool {
    let image = system.on_variables(permutation);
    let costs = |system: &System| Vec::from_iter(system.variables.iter().map(|variable| variable.cost));
    let covers =
        |system: &System| BTreeSet::from_iter(system.cover_constraints.iter().map(|each| each.coverers.clone()));
    costs(&image) == costs(system)
        && image.conflicts == system.conflicts
        && covers(&image) == covers(system)
        && BTreeSet::from_iter(&image.quotas) == BTreeSet::from_iter(&system.quotas)
}

/// The state of orbital branching at one node.
#[derive(Clone)]
pub(super) struct Orbits {
    /// The symmetries that keep the decisions so far.
    group: Vec<Permutation>,
    /// The orbits from which one variable was taken in place of any.
    represented: Vec<Vec<usize>>,
}

impl Orbits {
    pub fn new(group: Vec<Permutation>) -> Self {
        Self { group, represented: Vec::new() }
    }

    pub fn has_symmetry(&self) -> bool {
        !self.group.is_empty()
    }

    /// A variable and its images, each once.
    pub fn orbit(&self, variable: usize) -> Vec<usize> {
        let images = self.group.iter().map(|permutation| permutation[variable]);
        BTreeSet::from_iter(images.chain([variable])).into_iter().collect()
    }

    /// The state of the child that takes a variable.
    pub fn taking(&self, variable: usize) -> Self {
        let mut child = self.clone();
        child.group.retain(|permutation| permutation[variable] == variable);
        if child.group.len() < self.group.len() {
            child.represented.push(self.orbit(variable));
        }
        child
    }

    /// How many solutions of the whole system a solution at this node stands for, in [parts](PARTS_PER_SOLUTION).
    ///
    /// Each variable of an orbit is in equally many solutions. Summing over the orbit counts a solution once for each
    /// of its variables there, so its share is the size of the orbit over that number.
    pub fn share(&self, solution: &[usize]) -> u64 {
        self.represented.iter().fold(PARTS_PER_SOLUTION, |share, orbit| {
            let taken = orbit.iter().filter(|variable| solution.contains(variable)).count();
            share * orbit.len() as u64 / taken as u64
        })
    }
}
