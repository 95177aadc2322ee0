//! Files given as keyword values. Python reads them, so that it raises its usual exceptions and notices Ctrl-C.

use std::io::{self, Read};

use knights_read::File;
use pyo3::{prelude::*, types::PyBytes};

use crate::failure::Result;

/// Opens the value if it is a path. A `str` is never taken as a path.
pub fn open(value: &Bound<PyAny>) -> Result<Option<File>> {
    if !value.get_type().hasattr("__fspath__")? {
        return Ok(None);
    }
    let py = value.py();
    let name = py.import("os")?.call_method1("fsdecode", (value,))?;
    let file = py.import("io")?.call_method1("open", (value, "rb"))?;
    Ok(Some(File::new(Some(name.to_string()), OpenFile(file.unbind()))))
}

struct OpenFile(Py<PyAny>);

impl Read for OpenFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = Python::attach(|py| -> PyResult<usize> {
            py.check_signals()?;
            let chunk = self.0.bind(py).call_method1("read1", (buffer.len(),))?;
            let bytes = chunk.cast::<PyBytes>()?.as_bytes();
            buffer[..bytes.len()].copy_from_slice(bytes);
            Ok(bytes.len())
        });
        Ok(length?)
    }
}

impl Drop for OpenFile {
    fn drop(&mut self) {
        // Nothing was written, so a failure to close loses nothing.
        Python::try_attach(|py| self.0.call_method0(py, "close").is_ok());
    }
}
