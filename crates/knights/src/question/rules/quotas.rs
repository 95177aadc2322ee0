//! The numbers of pieces that quotas demand, and whether those numbers contradict the rest of the problem.

use dashu_int::UBig;

use crate::{
    base::{
        natural::Natural,
        parse::{self, abridged, quoted},
    },
    geometry::{
        grid::{self, Grid},
        lattice::Lattice,
    },
    problem::{Problem, number::Number, regions::Regions, square::Square},
    question::obstacle::Obstacle,
    work::cost,
};

/// The pieces that one kind of quota asks for in all.
struct Demand {
    /// Such as "row".
    group: &'static str,
    groups: UBig,
    each: u64,
    /// Whether every free square is in one of the groups, so that there can be no other pieces.
    is_complete: bool,
}

impl Demand {
    fn pieces(&self) -> UBig {
        &self.groups * self.each
    }

    /// Such as "9 regions with 1 each take 9 pieces".
    fn words(&self) -> String {
        let pieces = counted(&self.pieces(), "piece");
        if self.groups.is_one() {
            return format!("the {} takes {pieces}", self.group);
        }
        format!("{} with {} each take {pieces}", counted(&self.groups, self.group), self.each)
    }

    /// Whether a placement that meets it can have this many pieces.
    fn allows(&self, pieces: &UBig) -> bool {
        if self.is_complete { self.pieces() == *pieces } else { self.pieces() <= *pieces }
    }
}

fn counted(number: &UBig, thing: &str) -> String {
    parse::counted(abridged(&Natural(number.clone())), thing)
}

/// The numbers of pieces that the quotas of a valid problem demand.
pub(super) struct Quotas<'a> {
    problem: &'a Problem,
    lattice: &'a Lattice,
    demands: Vec<Demand>,
    /// The free squares of each region.
    region_sizes: Vec<u64>,
}

impl<'a> Quotas<'a> {
    /// The lattice is that of the problem's board and piece.
    pub fn new(problem: &'a Problem, lattice: &'a Lattice) -> Self {
        let board = problem.board();
        let mut demands = Vec::new();
        if let Some(each) = problem.get_per_row() {
            demands.push(Demand { group: "row", groups: board.rows().0.clone(), each, is_complete: true });
        }
        if let Some(each) = problem.get_per_column() {
            demands.push(Demand { group: "column", groups: board.columns().0.clone(), each, is_complete: true });
        }
        let region_sizes = problem.get_regions().map_or(Vec::new(), |regions| free_squares_of(regions, lattice));
        if let Some(each) = problem.get_per_region() {
            let is_complete = UBig::from(region_sizes.iter().sum::<u64>()) == lattice.free_squares();
            demands.push(Demand { group: "region", groups: region_sizes.len().into(), each, is_complete });
        }
        Self { problem, lattice, demands, region_sizes }
    }

    /// The number of pieces, placed ones included, if the quotas fix it.
    pub fn fixed_pieces(&self) -> Option<UBig> {
        self.demands.iter().find(|demand| demand.is_complete).map(Demand::pieces)
    }

    /// Why no placement has the problem's number of pieces, if that is plain.
    pub fn obstacle(&self) -> Option<Obstacle> {
        let cause = self
            .disagreement()
            .or_else(|| self.lack_of_squares())
            .or_else(|| self.too_many_placed())
            .or_else(|| self.wrong_number());
        cause.map(|cause| Obstacle(format!("{cause}, so there is no placement")))
    }

    fn disagreement(&self) -> Option<String> {
        let fixing = self.demands.iter().find(|demand| demand.is_complete)?;
        let other = self.demands.iter().find(|demand| !demand.allows(&fixing.pieces()))?;
        Some(format!("{}, but {}", other.words(), fixing.words()))
    }

    fn lack_of_squares(&self) -> Option<String> {
        let free = self.lattice.free_squares();
        if let Some(demand) = self.demands.iter().find(|demand| demand.pieces() > free) {
            return Some(format!("{}, but the board has {}", demand.words(), counted(&free, "free square")));
        }
        let each = self.problem.get_per_region()?;
        let region = self.region_sizes.iter().position(|&size| size < each)?;
        let label = quoted(&self.problem.get_regions()?.labels()[region]);
        let size = counted(&self.region_sizes[region].into(), "free square");
        Some(format!("the region {label} has {size}, but must hold {}", counted(&each.into(), "piece")))
    }

    fn too_many_placed(&self) -> Option<String> {
        let problem = self.problem;
        let squares = || problem.placed().iter().map(|(square, _)| square);
        if let Some(square) = overfilling(squares(), problem.get_per_row(), |square| Some(square.row().clone())) {
            return Some(self.one_too_many(square, "row"));
        }
        if let Some(square) = overfilling(squares(), problem.get_per_column(), |square| Some(square.column().clone())) {
            return Some(self.one_too_many(square, "column"));
        }
        let square =
            overfilling(squares(), problem.get_per_region(), |square| problem.get_regions()?.region_of(square))?;
        Some(self.one_too_many(square, "region"))
    }

    fn one_too_many(&self, square: &Square, group: &str) -> String {
        format!("the piece on {} is one too many for its {group}", self.problem.board().mention(square))
    }

    fn wrong_number(&self) -> Option<String> {
        let Number::Exactly(Natural(pieces)) = self.problem.get_number() else { return None };
        if let Some(demand) = self.demands.iter().find(|demand| !demand.allows(pieces)) {
            return Some(format!("{}, not {}", demand.words(), abridged(&Natural(pieces.clone()))));
        }
        let free = self.lattice.free_squares();
        if *pieces > free {
            return Some(format!("{} do not fit on {}", counted(pieces, "piece"), counted(&free, "free square")));
        }
        // The bound is a float, and exact only while it is small.
        let degree = self.lattice.degree();
        let covers_free_squares = self.problem.get_rule().is_covering() && self.problem.get_cover().is_none();
        if !covers_free_squares || degree > cost::approximate(&UBig::from(u32::MAX)) {
            return None;
        }
        let covered = pieces * (degree as u64 + 1);
        if covered >= free {
            return None;
        }
        Some(format!(
            "{} can cover no more than {} of the {}",
            counted(pieces, "piece"),
            abridged(&Natural(covered)),
            counted(&free, "free square")
        ))
    }
}

fn free_squares_of(regions: &Regions, lattice: &Lattice) -> Vec<u64> {
    let board = Grid::new(lattice).expect("a board with regions is small");
    let mut sizes = vec![0; regions.labels().len()];
    for region in board.free_cells().filter_map(|cell| regions.region_of(&grid::square(cell))) {
        sizes[region] += 1;
    }
    sizes
}

/// The first of these squares that takes its group past a quota.
fn overfilling<'a, Group: Ord>(
    mut squares: impl Iterator<Item = &'a Square>,
    quota: Option<u64>,
    group_of: impl Fn(&Square) -> Option<Group>,
) -> Option<&'a Square> {
    let quota = quota?;
    let mut held = std::collections::BTreeMap::new();
    squares.find(|square| {
        let Some(group) = group_of(square) else { return false };
        let pieces = held.entry(group).or_insert(0);
        *pieces += 1;
        *pieces > quota
    })
}
