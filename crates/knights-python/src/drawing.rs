//! A grid, regions or weights: as text, as a list of lines, or as rows of cells in nested lists or an array.

use std::{ffi::OsStr, path::Path};

use knights::internal::{Field, quoted};
use knights_read::Value;
use pyo3::{
    prelude::*,
    types::{PyBytes, PyFrozenSet, PyInt, PyIterator, PyMapping, PySet, PyString},
};

use crate::{
    failure::{Failure, Result},
    keywords::text,
};

/// The readers' limit. It is also checked here, because an iterator may be endless.
const MAX_CELLS: usize = knights::internal::MAX_SQUARES;

pub fn drawing(field: Field, value: &Bound<PyAny>) -> Result<Value> {
    let subject = field.name();
    if value.is_instance_of::<PyString>() {
        let text = text(subject, value)?;
        if is_file_name(&text) {
            let remedy = "a str is the grid itself, so give a pathlib.Path to read a file";
            return Err(Failure::invalid(format!("{subject}: {} looks like a file's name; {remedy}", quoted(&text))));
        }
        return Ok(Value::Text(text));
    }
    let mut lines: Vec<String> = Vec::new();
    let mut rows: Vec<Vec<String>> = Vec::new();
    let mut cells_left = MAX_CELLS;
    for row in in_order(subject, "a str, a path, or rows of squares", &as_lists(value)?)? {
        let row = row?;
        value.py().check_signals()?;
        let cells = if row.is_instance_of::<PyString>() {
            lines.push(text(subject, &row)?);
            1
        } else {
            rows.push(read_row(field, &row, cells_left + 1)?);
            rows.last().map_or(0, Vec::len).max(1)
        };
        cells_left = cells_left.checked_sub(cells).ok_or_else(|| {
            Failure::invalid(format!("{subject}: there are more than {MAX_CELLS} squares (4096x4096)"))
        })?;
    }
    match (lines.is_empty(), rows.is_empty()) {
        (_, true) => Ok(Value::Text(lines.join("\n"))),
        (true, false) => Ok(Value::Cells(rows)),
        (false, false) => Err(Failure::misuse(format!("{subject}: give every row as a str, or every row as a list"))),
    }
}

/// Whether the text is a single line that has a text file's extension or names an existing file.
fn is_file_name(text: &str) -> bool {
    let path = Path::new(text.trim());
    let extension = path.extension().and_then(OsStr::to_str).unwrap_or_default();
    let is_text_file = ["txt", "csv", "tsv", "json", "jsonl", "md", "in", "dat"].contains(&&*extension.to_lowercase());
    !text.trim().contains('\n') && (is_text_file || path.is_file())
}

/// Converts an array to nested lists. Iterating over a data frame would give its column names instead of its rows.
fn as_lists<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    if value.hasattr("tolist")? {
        return value.call_method0("tolist");
    }
    if value.hasattr("__array__")? {
        return value.call_method0("__array__")?.call_method0("tolist");
    }
    Ok(value.clone())
}

/// Iterates over a value, but refuses mappings, sets and bytes, whose items are unordered or misleading.
fn in_order<'py>(subject: &str, expected: &str, value: &Bound<'py, PyAny>) -> Result<Bound<'py, PyIterator>> {
    let is_unsuitable = value.cast::<PyMapping>().is_ok()
        || value.is_instance_of::<PySet>()
        || value.is_instance_of::<PyFrozenSet>()
        || value.is_instance_of::<PyBytes>();
    match value.try_iter() {
        Ok(items) if !is_unsuitable => Ok(items),
        _ => Err(Failure::wrong_type(subject, expected, value)),
    }
}

/// Reads up to `at_most` cells of a row.
fn read_row(field: Field, row: &Bound<PyAny>, at_most: usize) -> Result<Vec<String>> {
    let cells = in_order(&format!("a row of {}", field.name()), "a str or a list", row)?;
    cells.take(at_most).map(|cell| read_cell(field, &cell?)).collect()
}

/// Converts a cell to the text that a file would have for it.
fn read_cell(field: Field, cell: &Bound<PyAny>) -> Result<String> {
    if cell.is_instance_of::<PyString>() {
        return text(field.name(), cell);
    }
    if cell.is_none() {
        return Ok(if field == Field::Regions { "." } else { "#" }.into());
    }
    if let Ok(small) = cell.extract::<i64>() {
        return Ok(small.to_string());
    }
    if !cell.hasattr("__float__")? {
        return Err(Failure::wrong_type(&format!("a square of {}", field.name()), "a str, a number or None", cell));
    }
    // Arrays often hold whole numbers as floats. Any other number is passed on as text, so that the reader refuses it
    // and says where it is.
    match cell.py().get_type::<PyInt>().call1((cell,)) {
        Ok(whole) if whole.eq(cell)? => Ok(whole.str()?.to_string()),
        _ => Ok(cell.str()?.to_string()),
    }
}
