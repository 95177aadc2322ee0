//! A board with its rule, its quotas and its placed pieces, as a [`System`].
//!
//! With one kind of piece, a piece that stops a ride makes the same attack itself. So what is covered does not depend
//! on where the other pieces stand, and only walls stop rides.

use std::{collections::BTreeSet, sync::Arc};

use super::system::{CoverConstraint, Member, Quota, System, Variable};
use crate::{
    geometry::{
        graph::Graph,
        grid::{self, Cell, Grid},
        lattice::Lattice,
        symmetry::Symmetry,
    },
    problem::{
        Problem,
        cover::Cover,
        regions::Regions,
        rule::{Goal, Rule},
        square::Point,
        weights::Weights,
    },
    work::cost::{self, Cost, NANOSECOND},
};

/// All that a problem asks of its placements, apart from the number of pieces. By default, that is only that no piece
/// attacks another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    pub rule: Rule,
    /// The squares to cover, if they were given. Otherwise they are the free squares.
    pub cover: Option<Arc<Cover>>,
    pub per_row: Option<u64>,
    pub per_column: Option<u64>,
    pub regions: Option<Regions>,
    pub per_region: Option<u64>,
    /// The pieces that are on the board already, in reading order. If the rule forbids attacks, they make none.
    pub placed: Vec<Point>,
}

/// The objective function, which ranks placements.
#[derive(Clone, Debug)]
pub(crate) struct Objective {
    pub goal: Goal,
    /// Without weights, each piece counts 1.
    pub weights: Option<Weights>,
}

impl Objective {
    /// What a piece on a square adds to the value of a placement.
    pub fn value_of(&self, [row, column]: Cell) -> i128 {
        match &self.weights {
            Some(weights) => weights.map.values()[row as usize * weights.columns() + column as usize].into(),
            None => 1,
        }
    }

    /// The value of a square, negated when maximising, so that the best placement is always the cheapest.
    pub fn cost_of(&self, cell: Cell) -> i128 {
        if self.goal == Goal::Min { self.value_of(cell) } else { -self.value_of(cell) }
    }
}

impl Rules {
    pub fn of(problem: &Problem) -> Self {
        Self {
            rule: problem.get_rule(),
            cover: problem.get_cover().cloned().map(Arc::new),
            per_row: problem.get_per_row(),
            per_column: problem.get_per_column(),
            regions: problem.get_regions().cloned(),
            per_region: problem.get_per_region(),
            placed: problem.placed().iter().map(|(square, _)| square.point()).collect(),
        }
    }

    /// Returns these rules with rows and columns swapped. Returns `None` if they name squares.
    pub fn transposed(&self) -> Option<Self> {
        if self.cover.is_some() || self.regions.is_some() || !self.placed.is_empty() {
            return None;
        }
        Some(Self { per_row: self.per_column, per_column: self.per_row, ..self.clone() })
    }

    pub fn has_quotas(&self) -> bool {
        self.per_row.is_some() || self.per_column.is_some() || self.regions.is_some()
    }

    /// The cost of [`Self::system`], or `None` if the board has too many squares to store.
    pub fn system_cost(lattice: &Lattice) -> Option<Cost> {
        let graph = Graph::cost(&[lattice])?;
        let squares = cost::approximate(&lattice.free_squares());
        let entries = squares * (12.0 + lattice.degree());
        Some(graph.beside(Cost { seconds: 30.0 * entries * NANOSECOND, bytes: 32.0 * entries }))
    }

    /// The system whose solutions are the pieces to add to the placed ones, each of cost 1. Under a symmetry they are
    /// the placements that it leaves as they are. The [cost](Self::system_cost) must be known.
    pub fn system(&self, lattice: &Lattice, symmetry: Option<Symmetry>) -> System {
        // A lattice of one colour leaves out the leaps to the other colour, which may have to be covered.
        let leaps = Lattice::complete(lattice.axes.clone(), &lattice.piece, None).leaps;
        let grid = Grid::new(&Lattice { leaps, ..lattice.clone() }).expect("the cost is known");
        let placed = self.placed.iter().map(grid::cell).collect();
        let mut builder = Builder {
            variable_at: vec![None; grid.area()],
            grid,
            symmetry,
            rule: self.rule,
            placed,
            system: System::default(),
        };
        builder.add_variables();
        builder.add_conflicts();
        if self.rule.is_covering() {
            builder.add_cover_constraints(self.cover.as_deref());
        }
        let [rows, columns] = builder.grid.sides;
        if let Some(pieces) = self.per_row {
            builder.add_quotas(rows as usize, pieces, |[row, _]| Some(row as usize));
        }
        if let Some(pieces) = self.per_column {
            builder.add_quotas(columns as usize, pieces, |[_, column]| Some(column as usize));
        }
        if let (Some(regions), Some(pieces)) = (&self.regions, self.per_region) {
            builder.add_quotas(regions.labels().len(), pieces, |cell| regions.region_of(&grid::square(cell)));
        }
        builder.system
    }
}

struct Builder {
    grid: Grid,
    symmetry: Option<Symmetry>,
    rule: Rule,
    placed: Vec<Cell>,
    /// For each square, the variable that puts a piece on it.
    variable_at: Vec<Option<usize>>,
    system: System,
}

impl Builder {
    /// The squares that the symmetry takes a square to, and the square itself.
    fn orbit(&self, cell: Cell) -> Vec<Cell> {
        let mut orbit = vec![cell];
        if let Some(symmetry) = self.symmetry {
            orbit.extend(symmetry.others_in_orbit(cell, self.grid.sides));
        }
        orbit
    }

    /// Keeps one representative of each orbit among these squares: the first in reading order.
    fn first_cells(&self, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
        cells.filter(|&cell| self.orbit(cell).iter().all(|&other| cell <= other)).collect()
    }

    /// The squares that a piece covers. Attacks are mutual, so these are also where a piece that covers it may stand.
    fn covered_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let own_square = if self.rule.covers_own_square() { Some(cell) } else { None };
        self.grid.targets(cell).chain(own_square)
    }

    /// For each square, whether it is among these.
    fn marked(&self, cells: impl Iterator<Item = Cell>) -> Vec<bool> {
        let mut is_marked = vec![false; self.grid.area()];
        for cell in cells {
            is_marked[self.grid.index(cell)] = true;
        }
        is_marked
    }

    /// The variables on these squares, ascending.
    fn variables_on(&self, cells: impl Iterator<Item = Cell>) -> Vec<usize> {
        let mut variables: Vec<usize> = cells.filter_map(|cell| self.variable_at[self.grid.index(cell)]).collect();
        variables.sort_unstable();
        variables.dedup();
        variables
    }

    /// The squares on which no second piece may stand beside one on this square.
    fn conflicting_cells(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.grid.targets(cell).filter(|_| self.rule.forbids_attacks())
    }

    fn add_variables(&mut self) {
        let closed_by_placed = self.placed.iter().flat_map(|&cell| self.conflicting_cells(cell).chain([cell]));
        let is_closed = self.marked(closed_by_placed);
        for cell in self.first_cells(self.grid.free_cells()) {
            let orbit = self.orbit(cell);
            let conflicts_with_itself = self.conflicting_cells(cell).any(|target| orbit.contains(&target));
            if is_closed[self.grid.index(cell)] || conflicts_with_itself {
                continue;
            }
            for &member in &orbit {
                self.variable_at[self.grid.index(member)] = Some(self.system.len());
            }
            let pieces = orbit.len() as u32;
            self.system.variables.push(Variable { cell, kind: 0, pieces, cost: pieces.into() });
        }
    }

    fn add_conflicts(&mut self) {
        let conflicts_of = |variable: &Variable| self.variables_on(self.conflicting_cells(variable.cell));
        self.system.conflicts = self.system.variables.iter().map(conflicts_of).collect();
    }

    fn add_cover_constraints(&mut self, cover: Option<&Cover>) {
        let is_covered = self.marked(self.placed.iter().flat_map(|&cell| self.covered_from(cell)));
        let is_to_cover = |&cell: &Cell| match cover {
            Some(cover) => cover.contains(&grid::square(cell)),
            None => self.grid.is_free(cell),
        };
        for cell in self.first_cells(self.grid.cells().filter(is_to_cover)) {
            if !is_covered[self.grid.index(cell)] {
                let coverers = self.variables_on(self.covered_from(cell));
                self.system.cover_constraints.push(CoverConstraint { cell, coverers });
            }
        }
    }

    /// Adds a quota of `pieces` for each of `groups` groups of squares.
    fn add_quotas(&mut self, groups: usize, pieces: u64, group_of: impl Fn(Cell) -> Option<usize>) {
        let mut placed = vec![0; groups];
        for group in self.placed.iter().filter_map(|&cell| group_of(cell)) {
            placed[group] += 1;
        }
        let mut variables = vec![Vec::new(); groups];
        for cell in self.grid.free_cells() {
            if let (Some(group), Some(variable)) = (group_of(cell), self.variable_at[self.grid.index(cell)]) {
                variables[group].push(variable);
            }
        }
        let mut distinct = BTreeSet::new();
        for (variables, placed) in variables.into_iter().zip(placed) {
            let quota = match pieces.checked_sub(placed) {
                Some(left) => Quota { members: members(variables), least: left, most: left },
                // The placed pieces are too many already, so nothing meets it.
                None => Quota { members: Vec::new(), least: 1, most: 0 },
            };
            // A symmetry gives a line and its mirror image the same quota.
            if self.symmetry.is_none() || distinct.insert(quota.clone()) {
                self.system.quotas.push(quota);
            }
        }
    }
}

/// Merges repeated variables into members, with one piece for each occurrence.
fn members(mut variables: Vec<usize>) -> Vec<Member> {
    variables.sort_unstable();
    let member = |same: &[usize]| Member { variable: same[0], pieces: same.len() as u32 };
    variables.chunk_by(|a, b| a == b).map(member).collect()
}
