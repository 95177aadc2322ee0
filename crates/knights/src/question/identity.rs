//! The text that identifies a whole question in a checkpoint folder. It must never change.

use std::fmt::{self, Formatter};

use crate::{algebra::formula::Shape, problem::Problem};

/// The kinds of question whose work a checkpoint folder can store.
#[derive(Clone, Debug)]
pub enum Sought {
    /// Its count.
    Count,
    /// The count for each number of pieces.
    Distribution,
    /// The formula on these boards.
    Formula(Shape),
    /// The generating function on these boards.
    GeneratingFunction(Shape),
}

impl Sought {
    pub(crate) fn describe(&self, problem: &Problem, f: &mut Formatter) -> fmt::Result {
        let board = problem.board();
        match self {
            Self::Count => write!(f, "count: {}x{}", board.rows(), board.columns())?,
            Self::Distribution => write!(f, "distribution: {}x{}", board.rows(), board.columns())?,
            Self::Formula(shape) => write!(f, "formula: {}", sides(shape))?,
            Self::GeneratingFunction(shape) => write!(f, "generating function: {}", sides(shape))?,
        }
        problem.describe(matches!(self, Self::Distribution), f)
    }
}

fn sides(shape: &Shape) -> String {
    match shape {
        Shape::Square => "nxn".into(),
        Shape::Rows(rows) => format!("{rows}xc"),
        Shape::Rectangle => "rxc".into(),
    }
}
