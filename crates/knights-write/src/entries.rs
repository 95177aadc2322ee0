//! Named values that are written one at a time, such as the keys of a JSON object.

use std::{
    fmt::Display,
    io::{self, Write},
};

use serde::{Serialize, Serializer};

use crate::sink::{Sink, Writer};

/// A destination for named values.
pub(crate) trait Entries {
    /// Adds a value. The key must not need escaping.
    fn entry(&mut self, key: &str, value: impl Serialize) -> io::Result<()>;

    /// Adds a value as a string.
    fn text(&mut self, key: &str, value: impl Display) -> io::Result<()> {
        self.entry(key, Text(value))
    }

    /// Adds a value as a string, or nothing if there is none.
    fn text_if_some(&mut self, key: &str, value: Option<impl Display>) -> io::Result<()> {
        value.map_or(Ok(()), |value| self.text(key, value))
    }
}

/// A JSON object that is written while it is built. It must get at least one entry.
pub(crate) struct JsonObject<'a, S> {
    sink: &'a S,
    /// The character before the next key.
    separator: char,
}

impl<'a, S: Sink> JsonObject<'a, S> {
    pub fn new(sink: &'a S) -> Self {
        Self { sink, separator: '{' }
    }

    pub fn end(self) -> io::Result<()> {
        self.sink.print("}\n")
    }
}

impl<S: Sink> Entries for JsonObject<'_, S> {
    fn entry(&mut self, key: &str, value: impl Serialize) -> io::Result<()> {
        write!(Writer(self.sink), "{}\"{key}\":", self.separator)?;
        self.separator = ',';
        Ok(serde_json::to_writer(Writer(self.sink), &value)?)
    }
}

/// Serializes a value as the string that it displays as.
pub(crate) struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// Serializes an iterator as an array without collecting it, since it may have millions of items.
pub(crate) struct Stream<F>(pub F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for Stream<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}
