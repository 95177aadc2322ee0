//! The keyword arguments of one call.

use pyo3::{
    PyTypeInfo,
    prelude::*,
    types::{PyDict, PyString},
};

use crate::failure::{Failure, Result};

/// The keywords of a call. Each part of the code takes those that it knows, and any that are left over are refused.
pub struct Keywords<'py> {
    function: &'static str,
    given: Bound<'py, PyDict>,
    known: Vec<&'static str>,
}

impl<'py> Keywords<'py> {
    pub fn new(function: &'static str, given: Bound<'py, PyDict>) -> Self {
        Self { function, given, known: Vec::new() }
    }

    pub fn py(&self) -> Python<'py> {
        self.given.py()
    }

    /// Converts a keyword's value with `read`, which gets the name and the object. A value of `None` counts as not
    /// given.
    pub fn take<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&str, &Bound<'py, PyAny>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.known.push(name);
        if self.given.is_empty() {
            return Ok(None);
        }
        match self.given.get_item(name)? {
            Some(value) if !value.is_none() => Ok(Some(read(name, &value)?)),
            _ => Ok(None),
        }
    }

    pub fn has(&self, name: &str) -> Result<bool> {
        Ok(self.given.get_item(name)?.is_some_and(|value| !value.is_none()))
    }

    pub fn is_instance<T: PyTypeInfo>(&self, name: &str) -> Result<bool> {
        Ok(self.given.get_item(name)?.is_some_and(|value| value.is_instance_of::<T>()))
    }

    pub fn flag(&mut self, name: &'static str) -> Result<bool> {
        Ok(self.take(name, flag)?.unwrap_or(false))
    }

    /// Refuses a keyword that nothing has taken.
    pub fn finish(self) -> Result<()> {
        for (name, _) in self.given.iter() {
            let name = name.to_string();
            if !self.known.contains(&name.as_str()) {
                return Err(Failure::misuse(format!(
                    "{}() got an unexpected keyword argument '{name}'; it takes {}",
                    self.function,
                    self.known.join(", ")
                )));
            }
        }
        Ok(())
    }
}

pub fn flag(subject: &str, value: &Bound<PyAny>) -> Result<bool> {
    value.extract().map_err(|_| Failure::wrong_type(subject, "True or False", value))
}

pub fn text(subject: &str, value: &Bound<PyAny>) -> Result<String> {
    if !value.is_instance_of::<PyString>() {
        return Err(Failure::wrong_type(subject, "a str", value));
    }
    value.extract().map_err(|_| {
        Failure::invalid(format!("{subject}: the text has a lone surrogate, which is not a valid character"))
    })
}
