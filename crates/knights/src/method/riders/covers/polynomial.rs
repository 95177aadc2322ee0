//! Counts the covers of a Ferrers board by their number of pieces, in the way of Andrew Howroyd's programs for the
//! OEIS entries A146304, A289164 and A303208.
//!
//! A placement dominates the board exactly when every column that crosses its longest empty row holds a piece. The rows
//! are taken from the shortest, and each column gets its role when the first row reaches it:
//!
//! - **Dominating.** "This column holds a piece" is "anything" minus "it stays empty". With y = 1 + x, a row of which
//!   e squares are not in excluded columns contributes yᵉ, or yᵉ − 1 if it comes after the longest empty row.
//! - **Totally dominating.** Inclusion and exclusion also removes the isolated pieces, which are alone in their row and
//!   column. Each has weight −x, and takes a column that was reserved for it.
//! - **Maximal.** All pieces are isolated, with weight x.
//!
//! The polynomial in y is held as one integer, its value at a large power of two (Kronecker substitution). Its value at
//! y = 2 is the count for any number of pieces.

use std::collections::BTreeMap;

use dashu_int::{IBig, UBig, ops::UnsignedAbs};

use super::board::{CoverProblem, FerrersBoard};
use crate::{
    algebra::{arithmetic::centred, terms::Terms},
    base::error::Result,
    problem::rule::Rule,
    work::{
        cost::{self, Cost, NANOSECOND},
        job::Job,
    },
};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct ColumnRoles {
    /// Whether the longest empty row has been passed, so that every later row needs a piece.
    is_past_empty_rows: bool,
    /// The columns that are open to any piece.
    open: usize,
    /// The columns that are reserved for an isolated piece, and have yet to get it.
    reserved: usize,
}

type TermsByState = BTreeMap<ColumnRoles, IBig>;

pub(super) fn cost(problem: &CoverProblem, terms: Terms) -> Cost {
    let [rows, columns] = problem.size();
    let squares = problem.squares() as f64;
    let (states, degree) = match problem.rule {
        Rule::Maximal => (2.0 * columns, columns),
        Rule::Dominating => (columns, squares),
        _ => (columns * columns / 4.0, squares),
    };
    let digit_bits = if terms == Terms::Sum { 1.0 } else { digit_bits(rows, columns, problem.rule) as f64 };
    let layer_bytes = states * (100.0 + degree * digit_bits / 16.0);
    let converting = degree.min(terms.len() as f64) * degree * cost::multiply(degree + digit_bits, 1.0);
    let sweeping = Cost { seconds: rows * layer_bytes * NANOSECOND, bytes: 2.0 * layer_bytes };
    problem.boards_cost().beside(sweeping) + Cost::work(converting)
}

/// The number of covers with 0, 1, 2, … pieces, or their sum. Zeros at the end may be left out.
pub(super) fn covers(board: &FerrersBoard, rule: Rule, terms: Terms, job: Job) -> Result<Vec<UBig>> {
    if terms == Terms::Sum {
        return Ok(vec![evaluate(board, rule, 1, job)?]);
    }
    let bits = digit_bits(board.rows.len() as f64, board.columns() as f64, rule);
    let in_y = signed_digits(&evaluate(board, rule, bits, job)?, bits);
    // Horner's rule substitutes y = 1 + x.
    let mut in_x = vec![IBig::ZERO; terms.len().min(in_y.len())];
    for coefficient in in_y.into_iter().rev() {
        let mut lower = coefficient;
        for term in &mut in_x {
            lower += &*term;
            std::mem::swap(term, &mut lower);
        }
        job.poll()?;
    }
    Ok(in_x.into_iter().map(UnsignedAbs::unsigned_abs).collect())
}

/// Enough bits for any coefficient in y and its sign. The absolute values of the coefficients sum to 2 at the start. A
/// column multiplies that sum by at most 3, and a row by at most 2, plus 2 for each column of an isolated piece.
fn digit_bits(rows: f64, columns: f64, rule: Rule) -> usize {
    let row_factor = if rule == Rule::Dominating { 2 } else { 2 + 2 * columns as usize };
    2 + 2 * columns as usize + rows as usize * row_factor.next_power_of_two().ilog2() as usize
}

/// The digits of a number in base 2^`bits`, lowest first, each between minus and plus half the base.
fn signed_digits(number: &UBig, bits: usize) -> Vec<IBig> {
    let base = UBig::ONE << bits;
    let mut digits = Vec::new();
    let mut carry = IBig::ZERO;
    for chunk in number.to_chunks(bits) {
        let sum = carry + chunk;
        let digit = centred(sum.clone(), &base);
        carry = (sum - &digit) >> bits;
        digits.push(digit);
    }
    digits.push(carry);
    digits
}

/// The polynomial at y = 2^`bits`.
fn evaluate(board: &FerrersBoard, rule: Rule, bits: usize, job: Job) -> Result<UBig> {
    let no_empty_row = ColumnRoles { is_past_empty_rows: true, ..ColumnRoles::default() };
    let mut layer = TermsByState::from([(ColumnRoles::default(), IBig::ONE), (no_empty_row, IBig::ONE)]);
    let mut columns = 0;
    for (index, row) in board.rows.iter().enumerate() {
        for _ in columns..row.len() {
            layer = add_column(layer, rule, job)?;
        }
        columns = row.len();
        layer.retain(|state, _| state.reserved <= board.rows.len() - index);
        layer = add_row(layer, rule, bits, job)?;
        job.advance(1.0 / board.rows.len() as f64)?;
    }
    layer.retain(|state, _| state.is_past_empty_rows && state.reserved == 0);
    Ok(layer.into_values().sum::<IBig>().unsigned_abs())
}

fn add_column(layer: TermsByState, rule: Rule, job: Job) -> Result<TermsByState> {
    let mut next = TermsByState::new();
    for (state, value) in layer {
        if rule != Rule::Dominating {
            *next.entry(ColumnRoles { reserved: state.reserved + 1, ..state }).or_default() += &value;
        }
        if rule != Rule::Maximal {
            *next.entry(ColumnRoles { open: state.open + 1, ..state }).or_default() += &value;
        }
        // The terms in which the column stays empty.
        match (rule, state.is_past_empty_rows) {
            (Rule::Maximal, true) => *next.entry(state).or_default() += value,
            (Rule::Dominating | Rule::TotalDominating, false) => *next.entry(state).or_default() -= value,
            _ => {}
        }
        job.poll()?;
    }
    Ok(next)
}

fn add_row(layer: TermsByState, rule: Rule, bits: usize, job: Job) -> Result<TermsByState> {
    let mut next = TermsByState::new();
    for (state, value) in layer {
        if state.reserved > 0 {
            let times_x = (&value << bits) - &value;
            let weight = if rule == Rule::Maximal { state.reserved as i64 } else { -(state.reserved as i64) };
            *next.entry(ColumnRoles { reserved: state.reserved - 1, ..state }).or_default() += times_x * weight;
        }
        *next.entry(state).or_default() += &value << (bits * state.open);
        if state.is_past_empty_rows {
            *next.entry(state).or_default() -= value;
        } else {
            *next.entry(ColumnRoles { is_past_empty_rows: true, ..state }).or_default() += value;
        }
        job.poll()?;
    }
    Ok(next)
}
