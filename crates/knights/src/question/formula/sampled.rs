//! A formula through the counts on enough boards, where its degree and period are known.

use dashu_int::{IBig, UBig};
use rustc_hash::FxHashMap;

use super::cases::{on_board, piecewise, remainders, variables};
use crate::{
    algebra::{
        formula::{Condition, Formula, Piecewise, Shape},
        interpolation::denominator,
        polynomial::SidePolynomial,
    },
    base::{
        error::{Error, ErrorKind, Result},
        natural::Natural,
    },
    geometry::{
        growth::{Growth, Sides},
        lattice::Lattice,
        symmetry::Symmetry,
    },
    method::interpolate::fit::Fit,
    planner::{Planner, provenance::Provenance},
    problem::Problem,
    question::count::{self, count},
    work::{
        budget::{ensure_fits, out_of_reach},
        cost::{self, Cost},
        parts::independent,
    },
};

struct Sampling<'a> {
    problem: &'a Problem,
    shape: &'a Shape,
    /// For each variable, where the formula starts.
    valid_from: Vec<UBig>,
    /// For each variable, the growth from the side at which its samples start. They differ in nothing else.
    growths: Vec<Growth>,
    /// By the values of the variables.
    counts: FxHashMap<Vec<UBig>, IBig>,
    provenance: Provenance,
    /// The estimated work on each board so far.
    spent: Vec<f64>,
}

/// Plans the formula without deriving it, and fails if it is over the budget.
pub(super) fn dry_run(planner: &mut Planner, problem: &Problem, shape: &Shape) -> Result<Growth> {
    let mut sampling = Sampling::new(problem, shape, 1)?;
    ensure_fits(sampling.fitting_cost(), planner.budget())?;
    let largest: Vec<UBig> = sampling.growths.iter().map(largest_side).collect();
    count::plan(planner, &on_board(problem, shape, &largest), None)?;
    Ok(Growth { from: sampling.valid_from.pop().unwrap_or_default(), ..sampling.growths[0].clone() })
}

pub(super) fn derive(planner: &mut Planner, problem: &Problem, shape: &Shape) -> Result<(Piecewise, Provenance)> {
    let period = dry_run(planner, problem, shape)?.period;
    let mut provenance = Provenance::default();
    let mut fit = |longer_axis: usize| {
        let mut sampling = Sampling::new(problem, shape, longer_axis)?;
        let cases = remainders(variables(shape).len(), period);
        let polynomials = independent(cases.iter().map(|remainders| sampling.polynomial(planner, remainders)))?;
        sampling.lower_the_start(planner, &polynomials)?;
        provenance.append(sampling.provenance);
        Ok((polynomials, sampling.valid_from))
    };
    let (wide, valid_from) = fit(1)?;
    let tall = if has_rides_on_a_rectangle(problem, shape) { fit(0)?.0 } else { wide.clone() };
    let excludes_squares = problem.get_up_to().is_some() && *shape == Shape::Rectangle;
    let cases = |polynomials, order: Option<Condition>| {
        let further = Vec::from_iter(order.into_iter().chain(excludes_squares.then_some(Condition::SidesDiffer)));
        piecewise(polynomials, period, &valid_from, &further).0
    };
    if wide == tall {
        return Ok((Piecewise(cases(wide, None)), provenance));
    }
    let both = [cases(wide, Some(Condition::RowsAtMostColumns)), cases(tall, Some(Condition::RowsAtLeastColumns))];
    Ok((Piecewise(both.concat()), provenance))
}

/// Whether the count may depend on which side is the shorter one, where a ride ends.
fn has_rides_on_a_rectangle(problem: &Problem, shape: &Shape) -> bool {
    let kinds = problem.kinds();
    let pieces: Natural = problem.numbers().into_iter().flatten().sum();
    let are_plain_rooks = kinds.iter().all(|kind| kind.is("rook")) && problem.get_up_to().is_none();
    let has_rider = kinds.iter().any(|kind| !kind.is_leaper());
    *shape == Shape::Rectangle && pieces.0 > UBig::ONE && has_rider && !are_plain_rooks
}

/// The largest side that the fit of any remainder takes.
fn largest_side(growth: &Growth) -> UBig {
    let largest = |remainder: usize| Fit::new(growth, &remainder.into()).largest_side();
    (0..growth.period).map(largest).max().unwrap_or_default()
}

/// How the count grows with each variable.
fn growths(problem: &Problem, shape: &Shape) -> Result<Vec<Growth>> {
    let pieces: Natural = problem.numbers().into_iter().flatten().sum();
    let pieces = u32::try_from(&pieces.0).map_err(|_| out_of_reach("the formula would have billions of terms"))?;
    let kinds = problem.kinds();
    let sides: &[Sides] = match shape {
        Shape::Rectangle if has_rides_on_a_rectangle(problem, shape) => {
            let rides_like_a_queen = |[short, long]: &[UBig; 2]| short.is_zero() || short == long;
            let are_queen_like = kinds.iter().all(|kind| kind.rides().iter().all(rides_like_a_queen));
            if pieces > 2 || !are_queen_like || problem.board().wrapping().axes() != [false; 2] {
                return Err(Error::invalid(
                    "riders have a formula in r and c only for two pieces on a flat board that ride along rows, columns \
                     or diagonals; ask for square boards, or for a fixed number of rows",
                ));
            }
            // How often such a ride can be repeated depends on one side alone, so the period is that of a square.
            &[Sides::Both; 2]
        }
        Shape::Rectangle => &[Sides::One(0), Sides::One(1)],
        Shape::Square => &[Sides::Both],
        Shape::Rows(_) => &[Sides::One(1)],
    };
    let board = on_board(problem, shape, &[UBig::ONE]).board;
    let lattices: Vec<Lattice> = kinds.iter().map(|kind| Lattice::new(&board, kind)).collect();
    // The threshold and period for symmetric placements also hold for all placements.
    let symmetry = problem.get_up_to().map(|_| Symmetry::HalfTurn);
    let unknown = || out_of_reach("no formula is available for these pieces");
    sides.iter().map(|&sides| Growth::of(&lattices, pieces as usize, symmetry, sides).ok_or_else(unknown)).collect()
}

impl<'a> Sampling<'a> {
    /// Where the order of the sides matters, every sample board is longer along `longer_axis`.
    fn new(problem: &'a Problem, shape: &'a Shape, longer_axis: usize) -> Result<Self> {
        let mut growths = growths(problem, shape)?;
        let mut valid_from: Vec<UBig> = growths.iter().map(|growth| growth.from.clone()).collect();
        // A square board has more symmetries, so none may be among the samples.
        let avoids_squares = problem.get_up_to().is_some();
        match shape {
            Shape::Rows(rows) if avoids_squares => {
                valid_from[0] = (&rows.0 + 1u8).max(valid_from[0].clone());
                growths[0].from = valid_from[0].clone();
            }
            Shape::Rectangle if avoids_squares || has_rides_on_a_rectangle(problem, shape) => {
                growths[longer_axis].from = largest_side(&growths[1 - longer_axis]) + 1u8;
            }
            _ => {}
        }
        let counts = FxHashMap::default();
        Ok(Self { problem, shape, valid_from, growths, counts, provenance: Provenance::default(), spent: Vec::new() })
    }

    fn boards(&self) -> f64 {
        self.growths.iter().map(|growth| Fit::new(growth, &growth.from).boards_of_all_remainders()).product()
    }

    /// The work on the counts, once they are known.
    fn fitting_cost(&self) -> Cost {
        /// Planning a board and handing it over, however quick its count is.
        const BOARD_SECONDS: f64 = 1e-5;
        let boards = self.boards();
        let degree = self.growths[0].degree as f64;
        let bits = degree * (cost::bits(&self.growths[0].from) + boards.log2());
        Cost {
            seconds: boards * (BOARD_SECONDS + 2.0 * degree * cost::multiply(bits, 64.0)),
            bytes: boards * (200.0 + bits / 4.0),
        }
    }

    /// Refuses once the boards together are bound to pass the budget. That cannot be known in advance, since one
    /// board's work may serve all the later ones. So each remaining board is estimated at the cheaper of the last two.
    fn ensure_the_rest_fits(&self, budget: Cost) -> Result<()> {
        let [.., previous, latest] = self.spent[..] else { return Ok(()) };
        let boards_left = (self.boards() - self.spent.len() as f64).max(0.0);
        let whole = Cost::work(self.provenance.cost.seconds + boards_left * previous.min(latest));
        ensure_fits(whole, budget)
    }

    fn count(&mut self, planner: &mut Planner, values: Vec<UBig>) -> Result<IBig> {
        if let Some(count) = self.counts.get(&values) {
            return Ok(count.clone());
        }
        self.ensure_the_rest_fits(planner.budget())?;
        let found = count(planner, &on_board(self.problem, self.shape, &values), None)?;
        self.spent.push(found.provenance.cost.seconds);
        self.provenance.append(found.provenance);
        let count = IBig::from(found.value.0);
        self.counts.insert(values, count.clone());
        Ok(count)
    }

    /// The polynomial of the case with these remainders.
    fn polynomial(&mut self, planner: &mut Planner, remainders: &[usize]) -> Result<Formula> {
        let fit = |(growth, &remainder): (&Growth, &usize)| Fit::new(growth, &remainder.into());
        let fits: Vec<Fit> = self.growths.iter().zip(remainders).map(fit).collect();
        let polynomial = match &fits[..] {
            [rows, columns] => self.in_two_variables(planner, rows, columns)?,
            _ => self.in_one_variable(planner, &fits[0])?,
        };
        let Growth { degree, period, .. } = self.growths[0];
        Ok(Formula::new(polynomial, &denominator(degree, period).pow(fits.len()), variables(self.shape), Vec::new()))
    }

    fn in_one_variable(&mut self, planner: &mut Planner, fit: &Fit) -> Result<SidePolynomial> {
        let counts = independent(fit.sides().map(|side| self.count(planner, vec![side])))?;
        let powers = (0..).map(|power| [power, 0]);
        Ok(powers.zip(fit.through(counts)?.coefficients()).collect())
    }

    /// A polynomial in c for each r; then one in r for each of their coefficients.
    fn in_two_variables(&mut self, planner: &mut Planner, rows: &Fit, columns: &Fit) -> Result<SidePolynomial> {
        let in_columns = |r: UBig| {
            let counts = independent(columns.sides().map(|c| self.count(planner, vec![r.clone(), c])))?;
            Ok(columns.through(counts)?.coefficients())
        };
        let by_rows = independent(rows.sides().map(in_columns))?;
        let mut polynomial = SidePolynomial::new();
        for column_power in 0..by_rows[0].len() {
            let in_rows =
                rows.through(by_rows.iter().map(|coefficients| coefficients[column_power].clone()).collect())?;
            for (row_power, coefficient) in (0..).zip(in_rows.coefficients()) {
                polynomial.insert([row_power, column_power as u32], coefficient);
            }
        }
        Ok(polynomial)
    }

    /// The proven threshold is conservative. With one variable, each side before it can simply be counted and compared.
    fn lower_the_start(&mut self, planner: &mut Planner, polynomials: &[Formula]) -> Result<()> {
        const MAX_SIDES: usize = 100;
        for _ in 0..MAX_SIDES {
            let side = match &self.valid_from[..] {
                [from] if *from > UBig::ONE => from - 1u8,
                _ => break,
            };
            let (numerator, denominator) = polynomials[&side % polynomials.len()].fraction_at(&[Natural(side.clone())]);
            match self.count(planner, vec![side.clone()]) {
                Ok(count) if &count * denominator == numerator => self.valid_from[0] = side,
                Err(error) if matches!(error.kind(), ErrorKind::Cancelled | ErrorKind::Mismatch) => return Err(error),
                _ => break,
            }
        }
        Ok(())
    }
}
