//! Derives a formula. From some size on the series is linear in each side, so the counts on the boards at the corners
//! of one unit square fix it for all larger ones.

use dashu_int::{IBig, UBig};

use crate::{
    Board, Error, Formula, Natural, Problem, Shape,
    cost::{self, Cost},
    error::Result,
    formula::Polynomial,
    lattice::Lattice,
    series,
};

pub(crate) struct Derivation {
    pub pieces: UBig,
    /// The least sides that are in the linear range.
    least: [UBig; 2],
    shape: Shape,
    labelled: bool,
    /// The boards to count on: the least; one column more; and, unless the rows are fixed, those with one row more.
    pub lattices: Vec<Lattice>,
}

impl Derivation {
    pub fn new(problem: &Problem, shape: Shape) -> Result<Self> {
        let refusal = |what: &str| Err(Error::invalid(format!("there is no polynomial formula {what}")));
        let Some(pieces) = problem.exact_number().cloned() else {
            return refusal("for any number of pieces; give an exact number");
        };
        if problem.board.only.is_some() {
            return refusal("for one colour: the count depends on the parity of the sides");
        }
        if !problem.board.blocked().is_empty() {
            return refusal("with blocked squares: the count depends on where they are");
        }
        if problem.modulus.is_some() {
            return refusal("under a modulus: the coefficients are fractions");
        }
        let lattice = |sides: [UBig; 2]| {
            let board = Board::unchecked(sides.map(Natural)).wrap(problem.board.wrap);
            Lattice::new(&board, &problem.piece)
        };
        // On a board this large, every leap is a move.
        let ample = problem.piece.reach() * 2u8 + 1u8;
        let fixed_rows = match &shape {
            Shape::Rows(rows) => Some(Board::new(rows.clone(), 1)?.rows().0.clone()),
            _ => None,
        };
        let large = lattice([fixed_rows.clone().unwrap_or_else(|| ample.clone()), ample]);
        let k = usize::try_from(&pieces).unwrap_or(usize::MAX);
        let mut least = [0, 1].map(|axis| if k < 2 { UBig::ONE } else { large.linear_from(axis, k) });
        let corners: &[[u8; 2]] =
            if fixed_rows.is_some() { &[[0, 0], [0, 1]] } else { &[[0, 0], [0, 1], [1, 0], [1, 1]] };
        least[0] = fixed_rows.unwrap_or_else(|| least[0].clone());
        let lattices = corners.iter().map(|[down, right]| lattice([&least[0] + down, &least[1] + right])).collect();
        Ok(Self { pieces, least, shape, labelled: problem.labelled, lattices })
    }

    /// What [`Derivation::formula`] takes.
    pub fn cost(&self) -> Cost {
        let k = cost::approximate(&self.pieces);
        let terms = if self.shape == Shape::Rectangle { k * k / 3.0 } else { k };
        let bits = k * ((k + 1.0).log2() + 4.0 + cost::bits(&self.least[0]));
        Cost {
            seconds: k * k * terms * (1e-7 + cost::multiply(bits / 2.0, bits / 2.0)),
            bytes: k * terms * (64.0 + bits / 8.0),
        }
    }

    /// The formula, from z₀…zₖ on each of the lattices.
    pub fn formula(self, counts: &[Vec<UBig>]) -> Formula {
        let corners: Vec<Vec<IBig>> = counts.iter().map(|counts| series::from_counts(counts)).collect();
        let [r, c] = &self.least;
        let polynomial = |n: usize| {
            let at = |corner: usize| &corners[corner % corners.len()][n];
            // g = g₀₀ + down·(rows − r) + right·(columns − c) + both·(rows − r)·(columns − c)
            let (right, down) = (at(1) - at(0), at(2) - at(0));
            let both = at(3) - at(2) - &right;
            let constant = at(0) - &down * r - &right * c + &both * r * c;
            let terms = [([0, 0], constant), ([1, 0], down - &both * c), ([0, 1], right - &both * r), ([1, 1], both)];
            let mut polynomial = Polynomial::new();
            for ([a, b], coefficient) in terms.into_iter().filter(|(_, coefficient)| !coefficient.is_zero()) {
                *polynomial.entry(if self.shape == Shape::Rectangle { [a, b] } else { [a + b, 0] }).or_default() +=
                    coefficient;
            }
            polynomial
        };
        let series: Vec<Polynomial> = (0..corners[0].len()).map(polynomial).collect();
        let variables: &[char] = match self.shape {
            Shape::Rectangle => &['r', 'c'],
            Shape::Square => &['n'],
            Shape::Rows(_) => &['c'],
        };
        Formula::new(&series, self.labelled, variables, self.valid_from())
    }

    /// The least value of each variable.
    pub fn valid_from(&self) -> Vec<Natural> {
        let [r, c] = self.least.clone().map(Natural);
        match self.shape {
            Shape::Rectangle => vec![r, c],
            Shape::Square => vec![r.max(c)],
            Shape::Rows(_) => vec![c],
        }
    }
}
