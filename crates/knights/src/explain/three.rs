//! Three pieces of one kind, by inclusion and exclusion: C(N, 3) − E·(N − 2) + Σ C(attacks, 2) − triangles.

use super::{
    bands::Bands,
    census::Census,
    dimensions::Dimensions,
    picture,
    quantity::Quantity,
    step::{Calculation, Step, step},
    triangles::Triangles,
    words::{moves, piece_name, sum, worked},
};
use crate::geometry::lattice::Lattice;

/// The number of orders in which three squares can be chosen.
const ORDERS: u8 = 6;
const ATTACKS_HEADING: &str = "Count the attacking pairs";

/// The steps for the safe triples, and their number.
pub(super) struct Triples {
    pub steps: Vec<Step>,
    /// Six times the number of safe triples, so that a formula's coefficients stay integers.
    ordered: Quantity,
}

/// Counts the safe triples on a board with at least three free squares. `None` if that would be slow.
pub(super) fn safe_triples(lattice: &Lattice) -> Option<Calculation> {
    let triples = Triples::by_bands(&Dimensions::in_numbers(lattice)).or_else(|| Triples::by_census(lattice))?;
    Some(Calculation { value: triples.ordered.to_number()? / ORDERS, steps: triples.steps })
}

impl Triples {
    /// Counts the safe triples of a short leaper on a complete board, whose sides may be letters.
    pub fn by_bands(board: &Dimensions) -> Option<Self> {
        let bands = Bands::new(board)?;
        let triangles = Triangles::by_shapes(board)?;
        let piece = &board.lattice.piece;
        let mut attacks = bands.step(ATTACKS_HEADING);
        attacks.text = format!("{} {}", moves(&piece_name(piece), piece), attacks.text);
        Self::derive(&board.area(), &bands.census(), attacks, triangles)
    }

    fn by_census(lattice: &Lattice) -> Option<Self> {
        let triangles = Triangles::by_squares(lattice)?;
        let census = Census::of_attacks(lattice)?;
        let mut text = moves(&piece_name(&lattice.piece), &lattice.piece);
        if !lattice.is_flat() {
            text += " Moves continue across the joined edges.";
        }
        if !lattice.walls.is_empty() {
            text += " A blocked square stops a move along a line.";
        }
        text += " Count the moves from each free square to other free squares. Below, a × b means a squares with b \
            moves each. This counts each attacking pair twice, so divide by 2.";
        let attacks = picture::with_whole_board(step(ATTACKS_HEADING, text, census.attacking_pairs()), lattice);
        Self::derive(&Quantity::number(lattice.free_squares()), &census, attacks, triangles)
    }

    fn derive(squares: &Quantity, census: &Census, attacks: Step, triangles: Triangles) -> Option<Self> {
        let pairs = census.total().divided_by(2)?;
        let all_ordered = &(squares * &squares.minus(1)) * &squares.minus(2);
        let taken_away = &pairs * &squares.minus(2);
        let forking = || census.0.iter().filter(|group| group.attacks >= 2);
        let added_back: Quantity =
            forking().map(|group| group.squares.times(group.attacks * (group.attacks - 1) / 2)).sum();
        let unsafe_triples = &(&taken_away - &added_back) + &triangles.number;
        let ordered = &all_ordered - &unsafe_triples.times(ORDERS.into());

        let all = all_ordered.over(ORDERS);
        let choices = sum(forking().map(|group| format!("{} × C({}, 2)", group.squares.factor(), group.attacks)));
        let together =
            format!("{all} − {} + {} − {}", taken_away.factor(), added_back.factor(), triangles.number.factor());
        let steps = vec![
            step(
                "Count all triples",
                "Choose 3 different squares, one after another. This counts each triple in all its 6 orders, so \
                 divide by 6.",
                [worked("all triples", format!("{squares} × ({squares} − 1) × ({squares} − 2) / 6"), &all)],
            ),
            attacks,
            step(
                "Subtract the triples with an attack",
                "An attacking pair and any third square form an unsafe triple. The third square can be any except \
                 the pair's own 2.",
                [worked("subtracted", format!("{} × ({squares} − 2)", pairs.factor()), &taken_away)],
            ),
            step(
                "Add back the triples with two attacks",
                "A triple with two attacking pairs was subtracted twice, so add it back once. Such a triple consists \
                 of a square and 2 of the squares that it attacks. For a square with d moves there are C(d, 2) = d × \
                 (d − 1) / 2 choices. Add these up over all squares.",
                [worked("added back", choices, &added_back)],
            ),
            triangles.step,
            step(
                "Put it together",
                "Now each unsafe triple has been subtracted exactly once. This method is called inclusion and \
                 exclusion.",
                [worked("safe triples", together, ordered.over(ORDERS))],
            ),
        ];
        Some(Self { steps, ordered })
    }

    /// The number of safe triples.
    pub fn expression(&self) -> String {
        self.ordered.over(ORDERS)
    }
}
