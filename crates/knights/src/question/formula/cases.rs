//! The cases of a formula: one for each remainder of each of its variables.

use dashu_int::UBig;

use crate::{
    algebra::formula::{Condition, Formula, Piecewise, Shape},
    base::natural::Natural,
    problem::Problem,
};

pub(super) fn variables(shape: &Shape) -> &'static [char] {
    match shape {
        Shape::Rectangle => &['r', 'c'],
        Shape::Square => &['n'],
        Shape::Rows(_) => &['c'],
    }
}

/// The problem on the board that these values of the variables stand for.
pub(super) fn on_board(problem: &Problem, shape: &Shape, values: &[UBig]) -> Problem {
    let rows = if let Shape::Rows(rows) = shape { &rows.0 } else { &values[0] };
    problem.on(problem.board.resized([rows.clone(), values[values.len() - 1].clone()]))
}

/// The remainders of each case, the last variable's running fastest.
pub(super) fn remainders(variables: usize, period: usize) -> Vec<Vec<usize>> {
    if variables == 1 {
        return (0..period).map(|remainder| vec![remainder]).collect();
    }
    (0..period * period).map(|case| vec![case / period, case % period]).collect()
}

/// Joins the polynomials for all [`remainders`], in as few cases as will do.
pub(super) fn piecewise(
    polynomials: Vec<Formula>,
    period: usize,
    valid_from: &[UBig],
    further: &[Condition],
) -> Piecewise {
    let names = polynomials[0].variables().to_vec();
    let divisors: Vec<usize> = (0..names.len()).map(|variable| least_period(&polynomials, period, variable)).collect();
    let mut cases = Vec::new();
    for (remainders, polynomial) in remainders(names.len(), period).into_iter().zip(polynomials) {
        let repeats_a_case = remainders.iter().zip(&divisors).any(|(remainder, divisor)| remainder >= divisor);
        if repeats_a_case {
            continue;
        }
        let mut conditions = Vec::new();
        for ((&variable, &divisor), remainder) in names.iter().zip(&divisors).zip(remainders) {
            if divisor > 1 {
                conditions.push(Condition::Remainder {
                    variable,
                    divisor: divisor as u64,
                    remainder: remainder as u64,
                });
            }
        }
        conditions.extend(further);
        cases.push(polynomial.restricted(valid_from.iter().cloned().map(Natural).collect(), conditions));
    }
    Piecewise(cases)
}

/// The least divisor of the period by which the polynomials repeat along one variable.
fn least_period(polynomials: &[Formula], period: usize, variable: usize) -> usize {
    let cases = remainders(polynomials[0].variables().len(), period);
    let terms = |remainders: &[usize]| {
        let case = remainders.iter().fold(0, |case, remainder| case * period + remainder);
        polynomials[case].terms()
    };
    let repeats_by = |divisor: usize| {
        cases.iter().all(|remainders| {
            let mut reduced = remainders.clone();
            reduced[variable] %= divisor;
            terms(&reduced) == terms(remainders)
        })
    };
    (1..period).find(|&divisor| period.is_multiple_of(divisor) && repeats_by(divisor)).unwrap_or(period)
}
