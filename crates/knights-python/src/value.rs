//! Converts Python objects to the values of options.

use knights::{
    Army,
    internal::{Field, Kind},
};
use knights_read::Value;
use pyo3::{
    prelude::*,
    types::{PyMapping, PyString},
};

use crate::{
    drawing::drawing,
    failure::{Failure, Result},
    file,
    integer::whole,
    keywords::{flag, text},
    position::Position,
};

/// Converts the value of an option. `subject` is its keyword.
pub fn value_of(field: Field, subject: &str, value: &Bound<PyAny>) -> Result<Value> {
    if matches!(field.kind(), Kind::Squares | Kind::Drawing)
        && let Some(file) = file::open(value)?
    {
        return Ok(Value::File(file));
    }
    match field.kind() {
        Kind::Word if field == Field::Piece && !value.is_instance_of::<PyString>() => leap(subject, value),
        Kind::Word if field == Field::Free && value.hasattr("__index__")? => {
            Ok(Value::Text(value.extract::<i64>()?.to_string()))
        }
        Kind::Word => Ok(Value::Text(text(subject, value)?)),
        Kind::Flag => Ok(Value::Text(flag(subject, value)?.to_string())),
        Kind::Number | Kind::Army | Kind::Squares if value.is_instance_of::<PyString>() => {
            Ok(Value::Text(text(subject, value)?))
        }
        Kind::Whole | Kind::Number => Ok(Value::Whole(whole(subject, value)?)),
        Kind::Army => Ok(Value::Army(army(subject, value)?)),
        Kind::Squares => Ok(Value::Squares(squares(field, value)?)),
        Kind::Drawing => drawing(field, value),
    }
}

/// A piece that is given by its leap, as in `(1, 3)`.
fn leap(subject: &str, value: &Bound<PyAny>) -> Result<Value> {
    let Ok([first, second]) = value.extract::<[Bound<PyAny>; 2]>() else {
        return Err(Failure::wrong_type(subject, "a str or a pair of integers", value));
    };
    Ok(Value::Text(format!("{},{}", whole(subject, &first)?, whole(subject, &second)?)))
}

fn army(subject: &str, value: &Bound<PyAny>) -> Result<Army> {
    let numbers = value.cast::<PyMapping>().map_err(|_| Failure::wrong_type(subject, "a str or a dict", value))?;
    let mut kinds = Vec::new();
    let mut names = Vec::new();
    for item in numbers.items()?.iter() {
        let name = text("an army's piece", &item.get_item(0)?)?;
        kinds.push((name.parse()?, whole("an army's number", &item.get_item(1)?)?));
        names.push(name);
    }
    knights_read::refuse_mixed_case(&names.join(","))?;
    Ok(Army::new(kinds)?)
}

fn squares(field: Field, value: &Bound<PyAny>) -> Result<Vec<String>> {
    if field == Field::Place
        && let Ok(position) = value.cast::<Position>()
    {
        return Ok(position.get().names_with_letters());
    }
    // Iterating over a mapping would silently ignore its values.
    let is_mapping = value.cast::<PyMapping>().is_ok();
    let items = match value.try_iter() {
        Ok(items) if !is_mapping => items,
        _ => return Err(Failure::wrong_type(field.name(), "a list of squares", value)),
    };
    let mut names = Vec::new();
    for item in items {
        value.py().check_signals()?;
        names.push(square(field.name(), &item?)?);
    }
    Ok(names)
}

fn square(subject: &str, value: &Bound<PyAny>) -> Result<String> {
    if value.is_instance_of::<PyString>() {
        return text(subject, value);
    }
    let Ok([row, column]) = value.extract::<[Bound<PyAny>; 2]>() else {
        return Err(Failure::misuse(format!("{subject} takes a list of names or pairs, such as [\"a1\", (2, 3)]")));
    };
    Ok(format!("{}:{}", whole("row", &row)?, whole("column", &column)?))
}
