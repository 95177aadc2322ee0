//! An input that holds one value.

use std::io::Read;

use knights::internal::quoted;

use crate::{
    error::{Error, Result},
    text::{fields::trim, records::Records},
};

const MAX_LINE: usize = 1 << 20;

/// Reads an input with exactly one line that is not blank or a comment, and returns that line trimmed.
pub fn single_value(reader: impl Read) -> Result<String> {
    let mut records = Records::new(reader, MAX_LINE);
    let mut value = None;
    while records.advance()? {
        let record = records.current();
        let text = trim(record.without_comment().text);
        if record.comment().is_some() {
            continue;
        }
        if value.is_some() {
            return Err(Error::at(record.line, format!("{} is a second value; give only one", quoted(text))));
        }
        value = Some(text.to_owned());
    }
    value.ok_or_else(|| Error::invalid("the input is empty; give a whole number, such as 8"))
}
