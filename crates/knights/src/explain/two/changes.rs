//! How wrapping, colour, holes, walls and placed pieces each change the number of attacking pairs.

use dashu_int::UBig;

use super::directions::{Directions, add_up};
use crate::{
    explain::{
        census::{Census, Sight},
        dimensions::Dimensions,
        step::{Calculation, Step, step},
        words::{MAX_TERMS, bracketed, stated, sum, worked},
    },
    geometry::lattice::Lattice,
    problem::point_set::PointSet,
};

/// Adjusts the attacking pairs of the flat, complete board to those of `board`. Then it removes the squares that placed
/// pieces make `unusable`. `None` if that would be slow.
pub(super) fn follow(mut pairs: Calculation, board: &Lattice, unusable: &PointSet) -> Option<Calculation> {
    let complete = |parity| Lattice::complete(board.axes.clone(), &board.piece, parity);
    let coloured = complete(board.parity);
    if !board.is_flat() {
        let next = wrapping(&complete(None), &pairs.value)?;
        pairs = pairs.then(next);
    }
    if board.parity.is_some() {
        let cause = "Only the pairs in which both squares have the chosen colour remain.";
        let next = recount("Keep to one colour", cause, &coloured, &pairs.value)?;
        pairs = pairs.then(next);
    }
    if !board.holes.is_empty() {
        let next = Removal::of_blocked(&coloured, &board.holes)?.take_from(&pairs.value);
        pairs = pairs.then(next);
    }
    if !board.walls.is_empty() {
        let cause = "A wall also stops a move along a line, so pieces on opposite sides of it do not attack each \
            other.";
        let next = recount("Stop at the walls", cause, board, &pairs.value)?;
        pairs = pairs.then(next);
    }
    if *unusable != board.holes {
        let cause = "The squares that the placed pieces occupy or rule out are lost.";
        let next = Removal::new("lost", cause, board, unusable)?.take_from(&pairs.value);
        pairs = pairs.then(next);
    }
    Some(pairs)
}

fn wrapping(lattice: &Lattice, before: &UBig) -> Option<Calculation> {
    const HEADING: &str = "Join the edges";
    let (edges, lines) = match lattice.axes.each_ref().map(|axis| axis.wraps) {
        [true, true] => ("The left edge joins the right, and the top joins the bottom", "row and column"),
        [true, false] => ("The top edge joins the bottom", "row"),
        _ => ("The left edge joins the right", "column"),
    };
    if !lattice.rides.is_empty() {
        return recount(HEADING, &format!("{edges}, so moves continue across them."), lattice, before);
    }
    let mut text = format!("{edges}, so a leap can start from every {lines}. Count again, direction by direction.");
    if lattice.axes.iter().any(|axis| axis.wraps && axis.length <= lattice.piece.reach() * 2u8) {
        text += " The board is so short that different leaps can join the same two squares. Each such pair counts \
            once, under its shortest leap.";
    }
    let (mut equations, after) = add_up(&Directions(&Dimensions::in_numbers(lattice)).list()?);
    equations.push(difference(before, &after));
    Some(Calculation::of(step(HEADING, text, equations), after))
}

fn difference(before: &UBig, after: &UBig) -> String {
    if after > before {
        worked("pairs added", format!("{after} − {before}"), after - before)
    } else if after < before {
        worked("pairs removed", format!("{before} − {after}"), before - after)
    } else {
        worked("change", format!("{after} − {before}"), 0)
    }
}

/// Counts the attacking pairs again, square by square.
fn recount(heading: &str, cause: &str, lattice: &Lattice, before: &UBig) -> Option<Calculation> {
    let census = Census::of_attacks(lattice)?;
    let after = census.total().to_number()? / 2u8;
    let mut text = format!("{cause} No move joins two such squares.");
    let mut pairs = stated("attacking pairs", 0);
    if !after.is_zero() {
        text = format!(
            "{cause} Count the moves from each square again. Below, a × b means a squares with b moves each. This \
             counts each pair twice, so divide by 2."
        );
        pairs = worked("attacking pairs", format!("{} / 2", bracketed(&census.products())), &after);
    }
    Some(Calculation::of(step(heading, text, [pairs, difference(before, &after)]), after))
}

/// The attacking pairs that disappear when some squares can no longer hold a piece.
pub(in crate::explain) struct Removal {
    /// What those squares are called, and why they are removed.
    adjective: &'static str,
    cause: &'static str,
    /// How many squares each of them attacked.
    attacks: Vec<usize>,
    /// The pairs with both ends among them.
    inner_pairs: usize,
}

impl Removal {
    pub fn of_blocked(lattice: &Lattice, holes: &PointSet) -> Option<Self> {
        Self::new("blocked", "No piece stands on a blocked square.", lattice, holes)
    }

    /// Removes those `holes` that the lattice does not have yet. `None` if that would be slow.
    fn new(adjective: &'static str, cause: &'static str, lattice: &Lattice, holes: &PointSet) -> Option<Self> {
        let sight = Sight::new(lattice, holes.len() as f64)?;
        let mut attacks = Vec::new();
        let mut inner_ends = 0;
        for hole in holes.iter().filter(|hole| !lattice.holes.contains(hole)) {
            let attacked = sight.attacked(&hole);
            inner_ends += attacked.iter().filter(|target| holes.contains(target)).count();
            attacks.push(attacked.len());
        }
        Some(Self { adjective, cause, attacks, inner_pairs: inner_ends / 2 })
    }

    fn total(&self) -> usize {
        self.attacks.iter().sum()
    }

    /// The expression for the attacking pairs that remain, given the one for those `before`.
    pub fn expression(&self, before: &str) -> String {
        match self.inner_pairs {
            0 => format!("{before} − {}", self.total()),
            inner => format!("{before} − {} + {inner}", self.total()),
        }
    }

    /// The step, which ends in the equation for the pairs that are left.
    pub fn step(&self, pairs_left: String) -> Step {
        let Self { adjective, cause, .. } = self;
        let mut text = format!(
            "{cause} Remove the attacking pairs that include a {adjective} square: one for each move from that square."
        );
        let terms = if self.attacks.len() <= MAX_TERMS { sum(&self.attacks) } else { self.total().to_string() };
        let mut equations = vec![worked(&format!("moves from {adjective} squares"), terms, self.total())];
        if self.inner_pairs > 0 {
            text += &format!(" This removes a pair of two {adjective} squares twice, so add it back once.");
            equations.push(stated(&format!("pairs of two {adjective} squares"), self.inner_pairs));
        }
        equations.push(pairs_left);
        step(&format!("Remove the {adjective} squares"), text, equations)
    }

    fn take_from(&self, before: &UBig) -> Calculation {
        let after = before + self.inner_pairs - self.total();
        Calculation::of(self.step(worked("attacking pairs", self.expression(&before.to_string()), &after)), after)
    }
}
