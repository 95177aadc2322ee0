//! A grid as a JSON array of rows. A row is a string, or an array of cells.

use serde_json::Value;

use super::{Content, row, sheet::Sheet};
use crate::error::{Error, Result};

const EXPECTED: &str = "write an array of rows, such as [[1, 2], [3, 4]]";

/// How many brackets are open after a line, given how many were open before it. The limit is two.
pub fn depth_after(line: &str, mut depth: usize) -> Result<usize> {
    let mut is_in_string = false;
    let mut bytes = line.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' => _ = bytes.next(),
            _ if is_in_string => {}
            b'{' => return Err(format!("a JSON object is not a grid; {EXPECTED}").into()),
            b'[' if depth == 2 => {
                return Err(
                    "the arrays are nested three deep; write one grid, or one grid per line for `knights batch`".into(),
                );
            }
            b'[' => depth += 1,
            b']' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(depth)
}

pub fn read(text: &str, content: Content) -> Result<Sheet> {
    let rows: Vec<Value> = serde_json::from_str(text)
        .map_err(|cause| format!("the JSON that starts here is malformed ({cause}, counted from here); {EXPECTED}"))?;
    let cells = |row| match row {
        Value::String(text) => Ok(row::owned_cells(&text, content)),
        Value::Array(cells) => cells.into_iter().map(|value| cell(value, content)).collect(),
        _ => Err(Error::invalid(format!("this array is a single row; {EXPECTED}"))),
    };
    Ok(Sheet::Compact(rows.into_iter().map(cells).collect::<Result<_>>()?, None))
}

fn cell(value: Value, content: Content) -> Result<String> {
    match (value, content) {
        (Value::String(text), _) => Ok(text),
        (Value::Number(number), _) => Ok(number.to_string()),
        (Value::Bool(flag), Content::Drawing(_)) => Ok(u8::from(flag).to_string()),
        (Value::Null, Content::Regions { .. }) => Ok(".".into()),
        (Value::Null, _) => Ok("#".into()),
        _ => Err(Error::invalid("a cell of this array is not a string, a number or null")),
    }
}
