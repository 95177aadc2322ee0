//! The questions about a family of boards: its formula and its generating function.

use knights::{Condition, Formula, Found, GeneratingFunction, Number, Piecewise, Shape, Term};
use pyo3::{
    prelude::*,
    types::{PyDict, PyTuple},
};

use crate::{
    failure::{Failure, Result},
    integer::{Int, numerator, positive, whole},
    keywords::Keywords,
    options::{Call, Question},
    work::detached,
};

/// The shape that the keywords name, if any.
fn take_shape(keywords: &mut Keywords) -> Result<Option<Shape>> {
    match (keywords.take("rows", positive)?, keywords.flag("square")?) {
        (Some(_), true) => Err(Failure::misuse("give rows or square, not both")),
        (Some(rows), false) => Ok(Some(Shape::Rows(rows))),
        (None, true) => Ok(Some(Shape::Square)),
        (None, false) => Ok(None),
    }
}

pub fn find_formula(mut keywords: Keywords) -> Result<Found<Piecewise>> {
    let shape = take_shape(&mut keywords)?.unwrap_or(Shape::Rectangle);
    let mut call = Call::new(Question::Family, [None, None], keywords)?;
    let problem = call.read(|options| options.family())?;
    if *problem.get_number() == Number::Any {
        return Err(Failure::invalid(
            "any number of pieces has no polynomial formula; call generating_function with the same keywords and rows",
        ));
    }
    call.run(|counter| counter.formula(&problem, shape))
}

pub fn find_generating_function(mut keywords: Keywords) -> Result<Found<GeneratingFunction>> {
    let shape = take_shape(&mut keywords)?.unwrap_or(Shape::Square);
    let mut call = Call::new(Question::Family, [None, None], keywords)?;
    let problem = call.read(|options| options.family())?;
    call.run(|counter| counter.generating_function(&problem, shape))
}

/// The library's formula, which `knights.Formula` is made from.
#[pyclass(module = "knights._native", frozen)]
pub struct Polynomials(pub Piecewise);

/// A term's numerator, its denominator, and the power of each variable.
type TermParts<'py> = (Bound<'py, PyAny>, Int, Vec<u32>);
/// A case's terms, and each variable with a divisor and the remainder that it must leave.
type CaseParts<'py> = (Vec<TermParts<'py>>, Vec<(char, u64, u64)>);

#[pyfunction]
pub fn formula(options: Bound<PyDict>) -> Result<Polynomials> {
    Ok(Polynomials(find_formula(Keywords::new("formula", options))?.into_value()))
}

#[pymethods]
impl Polynomials {
    fn evaluate(&self, py: Python, sides: Vec<Bound<PyAny>>) -> Result<Int> {
        let sides: Vec<_> = sides.iter().map(|side| whole("a side", side)).collect::<Result<_>>()?;
        detached(py, || Ok(Int(self.0.evaluate(sides)?)))
    }

    fn valid_from(&self) -> Vec<(char, Int)> {
        let first = &self.0.cases()[0];
        first.variables().iter().copied().zip(first.valid_from().iter().cloned().map(Int)).collect()
    }

    fn cases<'py>(&self, py: Python<'py>) -> PyResult<Vec<CaseParts<'py>>> {
        self.0.cases().iter().map(|case| case_parts(py, case)).collect()
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn latex(&self) -> String {
        knights_write::formula::latex(&self.0).trim_end().into()
    }

    fn python(&self) -> String {
        knights_write::formula::python(&self.0)
    }
}

fn case_parts<'py>(py: Python<'py>, case: &Formula) -> PyResult<CaseParts<'py>> {
    let term = |term: &Term| Ok((numerator(py, term)?, Int(term.denominator().clone()), term.powers().to_vec()));
    let remainders = case.conditions().iter().filter_map(|condition| match *condition {
        Condition::Remainder { variable, divisor, remainder } => Some((variable, divisor, remainder)),
        _ => None,
    });
    Ok((case.terms().iter().map(term).collect::<PyResult<_>>()?, remainders.collect()))
}

/// The fields of `knights.GeneratingFunction`.
pub type FunctionParts<'py> = (Bound<'py, PyTuple>, Bound<'py, PyTuple>, String, usize, String, String);

#[pyfunction]
pub fn generating_function(options: Bound<'_, PyDict>) -> Result<FunctionParts<'_>> {
    let py = options.py();
    function_parts(py, find_generating_function(Keywords::new("generating_function", options))?.value())
}

pub fn function_parts<'py>(py: Python<'py>, function: &GeneratingFunction) -> Result<FunctionParts<'py>> {
    let coefficients = |terms: Vec<Term>| {
        PyTuple::new(py, terms.iter().map(|term| numerator(py, term)).collect::<PyResult<Vec<_>>>()?)
    };
    let above = coefficients(function.numerator())?;
    let below = coefficients(function.denominator())?;
    Ok((above, below, function.recurrence(), function.valid_from(), function.to_string(), function.latex()))
}
