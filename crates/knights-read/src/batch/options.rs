//! The options that describe a batch's layout.

use std::str::FromStr;

use knights::internal::quoted;

use crate::{
    error::{Error, Result},
    grid::legend::Legend,
    memory::Memory,
    table::{
        header::Header,
        names::{BOARDS, Role},
        unnamed::MAX_VALUES,
    },
};

/// The name of a field that is not read.
const SKIPPED: &str = "_";

/// The layout of a batch.
#[derive(Clone, Debug, Default)]
pub struct BatchOptions {
    /// What the values on a line mean, if the file has no header.
    pub fields: Option<FieldNames>,
    /// Whether the first number is the count of cases, whatever follows it.
    pub has_count: bool,
    /// How to read the drawn board below each line, if there is one.
    pub grids: Option<Legend>,
    /// The most memory that a drawn board may take.
    pub memory: Memory,
}

/// The names of a line's fields. It parses from the value of `--fields`: up to 8 column names, or `_` to skip a field.
#[derive(Clone, Debug)]
pub struct FieldNames(pub(crate) Header);

impl FromStr for FieldNames {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        fields(text).map(Self).map_err(|error| error.about("--fields"))
    }
}

fn fields(text: &str) -> Result<Header> {
    let names: Vec<&str> =
        if text.contains(',') { text.split(',').map(str::trim).collect() } else { text.split_whitespace().collect() };
    if names.len() > MAX_VALUES {
        return Err(format!("there are too many names; the limit is {MAX_VALUES}").into());
    }
    let Some(header) = Header::of_names(&names, &BOARDS)? else {
        return Err(format!("{} does not give a board; write names such as n,k or rows,columns", quoted(text)).into());
    };
    for (name, role) in names.into_iter().zip(&header.roles) {
        if name != SKIPPED && matches!(role, None | Some(Role::Setting(_))) {
            let remedy = "write rows, columns, n or k, or _ to skip a field";
            return Err(format!("{} is not the name of a field; {remedy}", quoted(name)).into());
        }
    }
    Ok(header)
}
