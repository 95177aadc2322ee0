//! A formula for leapers of one kind. From some size on the series is linear in each side, so the counts on the boards
//! at the corners of one small square fix it for all larger ones. Where colour matters, that square has side 2.

use std::sync::Arc;

use dashu_int::{IBig, UBig};

use super::cases::{on_board, piecewise, remainders, variables};
use crate::{
    algebra::{
        arithmetic::factorial,
        formula::{Formula, Piecewise, Shape},
        polynomial::SidePolynomial,
        series,
    },
    base::{
        error::{Error, Result},
        natural::Natural,
    },
    geometry::{
        growth::{Growth, Sides, ample_side, first_from},
        lattice::Lattice,
    },
    plan::query::{Counts, Query, Wanted},
    planner::{Planner, Schedule, provenance::Provenance},
    problem::Problem,
    question::count::count,
    work::{
        cost::{self, Cost},
        parts::independent,
    },
};

struct SeriesFormula<'a> {
    problem: &'a Problem,
    shape: &'a Shape,
    pieces: UBig,
    /// The least sides that are in the linear range, or the fixed rows.
    least: [UBig; 2],
    period: usize,
}

/// Plans the formula without deriving it, and fails if it is over the budget.
pub(super) fn dry_run(planner: &mut Planner, problem: &Problem, shape: &Shape) -> Result<Growth> {
    let derivation = SeriesFormula::new(problem, shape);
    let largest = derivation.corners(&derivation.least).pop().unwrap_or_default();
    let schedule = derivation.plan(planner, largest)?;
    schedule.ensure_within(planner.budget())?;
    let k = usize::try_from(&derivation.pieces).unwrap_or(usize::MAX);
    Ok(Growth {
        from: derivation.valid_from().pop().unwrap_or_default(),
        ample: derivation.ample(),
        period: derivation.period,
        degree: if *shape == Shape::Square { k.saturating_mul(2) } else { k },
        steady_terms: 0,
    })
}

pub(super) fn derive(planner: &mut Planner, problem: &Problem, shape: &Shape) -> Result<(Piecewise, Provenance)> {
    let derivation = SeriesFormula::new(problem, shape);
    let mut provenance = Provenance::default();
    let cases = remainders(variables(shape).len(), derivation.period);
    let polynomials =
        independent(cases.iter().map(|remainders| derivation.case(planner, remainders, &mut provenance)))?;
    Ok((piecewise(polynomials, derivation.period, &derivation.valid_from(), &[]), provenance))
}

impl<'a> SeriesFormula<'a> {
    fn new(problem: &'a Problem, shape: &'a Shape) -> Self {
        let pieces = problem.numbers().and_then(|mut numbers| numbers.pop()).unwrap_or_default().0;
        let fixed_rows = if let Shape::Rows(rows) = shape { Some(rows.0.clone()) } else { None };
        // On a board this large, every leap is a move.
        let ample = problem.get_piece().reach() * 2u8 + 1u8;
        let coloured = Lattice::new(
            &problem.board.resized([fixed_rows.clone().unwrap_or_else(|| ample.clone()), ample]),
            problem.get_piece(),
        );
        let large = Lattice::complete(coloured.axes.clone(), problem.get_piece(), None);
        let k = usize::try_from(&pieces).unwrap_or(usize::MAX);
        let [rows, columns] = [0, 1].map(|axis| if k < 2 { UBig::ONE } else { large.linear_from(axis, k) });
        Self { problem, shape, pieces, least: [fixed_rows.unwrap_or(rows), columns], period: coloured.period() }
    }

    /// For each variable, where the formula starts.
    fn valid_from(&self) -> Vec<UBig> {
        let [rows, columns] = self.least.clone();
        match self.shape {
            Shape::Rectangle => vec![rows, columns],
            Shape::Square => vec![rows.max(columns)],
            Shape::Rows(_) => vec![columns],
        }
    }

    /// The polynomial of the case with these remainders.
    fn case(&self, planner: &mut Planner, remainders: &[usize], provenance: &mut Provenance) -> Result<Formula> {
        let origin = self.origin(remainders);
        let series_on = |sides: [UBig; 2]| {
            let schedule = self.plan(planner, sides)?;
            let (counts, board_provenance) = planner.run(schedule)?;
            provenance.append(board_provenance);
            Ok(series::from_few_counts(&counts[0]))
        };
        // The largest board goes first: a refusal comes at once, and the others reuse its work.
        let mut corners = independent(self.corners(&origin).into_iter().rev().map(series_on))?;
        corners.reverse();
        let polynomial = self.polynomial(&origin, &corners);
        if planner.verifies {
            self.check_on_ample_board(planner, &polynomial, remainders, provenance)?;
        }
        Ok(polynomial)
    }

    fn ample(&self) -> UBig {
        let piece = self.problem.get_piece();
        let k = usize::try_from(&self.pieces).unwrap_or(usize::MAX);
        ample_side(&Lattice::new(self.problem.board(), piece), &[piece], k, Sides::Both)
    }

    /// Verifying the counts on the corners leaves the threshold unchecked, so this counts on a board well past it.
    fn check_on_ample_board(
        &self,
        planner: &mut Planner,
        polynomial: &Formula,
        remainders: &[usize],
        provenance: &mut Provenance,
    ) -> Result<()> {
        let past_the_corners = self.ample() + 2 * self.period;
        let sides: Vec<UBig> =
            remainders.iter().map(|&remainder| first_from(&past_the_corners, remainder, self.period)).collect();
        let found = count(planner, &on_board(self.problem, self.shape, &sides), None)?;
        provenance.append(found.provenance);
        let (numerator, denominator) = polynomial.fraction_at(&sides.into_iter().map(Natural).collect::<Vec<_>>());
        if IBig::from(found.value.0 * denominator) != numerator {
            return Err(Error::mismatch("the formula is wrong on a larger board than those it was derived from"));
        }
        Ok(())
    }

    /// The smallest board of the case with these remainders.
    fn origin(&self, remainders: &[usize]) -> [UBig; 2] {
        let [rows, columns] = &self.least;
        let rows = if matches!(self.shape, Shape::Rows(_)) {
            rows.clone()
        } else {
            first_from(rows, remainders[0], self.period)
        };
        [rows, first_from(columns, remainders[remainders.len() - 1], self.period)]
    }

    /// The boards to count on: the origin; one period wider; and, unless the rows are fixed, those one period higher.
    fn corners(&self, [rows, columns]: &[UBig; 2]) -> Vec<[UBig; 2]> {
        let downs = if matches!(self.shape, Shape::Rows(_)) { &[0][..] } else { &[0, self.period] };
        downs.iter().flat_map(|down| [0, self.period].map(|right| [rows + down, columns + right])).collect()
    }

    fn plan(&self, planner: &mut Planner, sides: [UBig; 2]) -> Result<Schedule<Counts>> {
        let lattice = Lattice::new(&self.problem.board.resized(sides), self.problem.get_piece());
        let mut schedule =
            planner.plan(&[Query::new(vec![Arc::new(lattice)], Wanted::EachUpTo(self.pieces.clone()))])?;
        schedule.extra = self.polynomial_cost();
        Ok(schedule)
    }

    fn polynomial_cost(&self) -> Cost {
        let k = cost::approximate(&self.pieces);
        let terms = if *self.shape == Shape::Rectangle { k * k / 3.0 } else { k };
        let bits = k * ((k + 1.0).log2() + 4.0 + cost::bits(&self.least[0]));
        Cost {
            seconds: k * k * terms * (1e-7 + cost::multiply(bits / 2.0, bits / 2.0)),
            bytes: k * terms * (64.0 + bits / 8.0),
        }
    }

    /// One case's polynomial, from the series on its corners.
    fn polynomial(&self, origin: &[UBig; 2], corners: &[Vec<IBig>]) -> Formula {
        // To stay in whole numbers, x is scaled by the square of the period, and so gₙ by its n-th power.
        let scale = UBig::from(self.period * self.period);
        // With fixed rows there are two corners, and nothing changes downwards.
        let at_corners = |n: usize| std::array::from_fn(|corner| &corners[corner % corners.len()][n]);
        let k = corners[0].len();
        let mut terms = Vec::new();
        for n in 0..k {
            let mut term = self.bilinear(origin, at_corners(n));
            for coefficient in term.values_mut() {
                *coefficient *= scale.pow(n);
            }
            terms.push(term);
        }
        let labellings = if self.problem.is_labelled() { UBig::ONE } else { factorial(k as u64) };
        Formula::new(series::labelled_count(&terms), &(scale.pow(k) * labellings), variables(self.shape), Vec::new())
    }

    /// The polynomial, linear in each side, that takes these values on the corners; times the square of the period.
    fn bilinear(&self, [r, c]: &[UBig; 2], [origin, wider, higher, larger]: [&IBig; 4]) -> SidePolynomial {
        // period²·g = period²·g₀₀ + down·(rows − r) + right·(columns − c) + both·(rows − r)·(columns − c)
        let right = (wider - origin) * self.period;
        let down = (higher - origin) * self.period;
        let both = larger - higher - wider + origin;
        let constant = origin * self.period * self.period - &down * r - &right * c + &both * r * c;
        let terms = [([0, 0], constant), ([1, 0], down - &both * c), ([0, 1], right - &both * r), ([1, 1], both)];
        let mut polynomial = SidePolynomial::new();
        for ([of_rows, of_columns], coefficient) in terms {
            let powers =
                if *self.shape == Shape::Rectangle { [of_rows, of_columns] } else { [of_rows + of_columns, 0] };
            if !coefficient.is_zero() {
                *polynomial.entry(powers).or_default() += coefficient;
            }
        }
        polynomial
    }
}
