//! Converts Python's integers. Long ones are passed as bytes, which takes linear time and avoids Python's digit limit.

use knights::{
    Natural, Optimum, Term,
    internal::{self, abridged},
};
use pyo3::{
    intern,
    prelude::*,
    types::{PyBool, PyBytes, PyInt},
};

use crate::failure::{Failure, Result};

/// A number that converts to a Python `int`.
pub struct Int(pub Natural);

impl<'py> IntoPyObject<'py> for Int {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        if let Some(small) = self.0.to_u64() {
            return Ok(PyInt::new(py, small).into_any());
        }
        let bytes = PyBytes::new(py, &self.0.to_le_bytes());
        py.get_type::<PyInt>().call_method1(intern!(py, "from_bytes"), (bytes, intern!(py, "little")))
    }
}

fn signed<'py>(py: Python<'py>, size: Natural, is_negative: bool) -> PyResult<Bound<'py, PyAny>> {
    let size = Int(size).into_pyobject(py)?;
    if is_negative { size.neg() } else { Ok(size) }
}

/// A term's numerator, with its sign.
pub fn numerator<'py>(py: Python<'py>, term: &Term) -> PyResult<Bound<'py, PyAny>> {
    signed(py, term.numerator().clone(), term.is_negative())
}

/// The value of an optimum, or `None` where there is no placement.
pub fn optimum_value(py: Python, optimum: &Option<Optimum>) -> PyResult<Py<PyAny>> {
    match optimum {
        Some(optimum) => Ok(signed(py, optimum.magnitude(), optimum.is_negative())?.unbind()),
        None => Ok(py.None()),
    }
}

/// Reads a whole number, zero included, from anything with `__index__` but a `bool`. `subject` names it in errors.
pub fn whole(subject: &str, value: &Bound<PyAny>) -> Result<Natural> {
    let py = value.py();
    if value.is_instance_of::<PyBool>() || !value.get_type().hasattr(intern!(py, "__index__"))? {
        return Err(Failure::wrong_type(subject, "an integer", value));
    }
    if let Ok(small) = value.extract::<u64>() {
        return Ok(small.into());
    }
    let value = py.import("operator")?.call_method1("index", (value,))?;
    let size = value.abs()?;
    let length = size.call_method0("bit_length")?.extract::<usize>()?.div_ceil(8);
    let bytes = size.call_method1("to_bytes", (length, "little"))?;
    let size = Natural::from_le_bytes(bytes.extract().map_err(PyErr::from)?);
    // The library's parser supplies the error message for a negative number.
    if value.lt(0)? { Ok(internal::whole(subject, &format!("-{}", abridged(&size)))?) } else { Ok(size) }
}

/// Reads a whole number of at least 1.
pub fn positive(subject: &str, value: &Bound<PyAny>) -> Result<Natural> {
    let number = whole(subject, value)?;
    if number.equals(0) { Ok(internal::positive(subject, "0")?) } else { Ok(number) }
}

/// Reads a whole number below 2⁶⁴.
pub fn word(subject: &str, value: &Bound<PyAny>) -> Result<u64> {
    let too_large = || Failure::invalid(format!("{subject}: the number is too large; it must be below 2**64"));
    whole(subject, value)?.to_u64().ok_or_else(too_large)
}
