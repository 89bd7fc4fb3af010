//! Puzzles from a text or a file.

use std::ffi::CString;
use std::fs::File;
use std::path::PathBuf;
use std::sync::Mutex;

use ninefold::format::{self, Entry, Format, ReadError};
use pyo3::exceptions::{PyOSError, PyUserWarning};
use pyo3::prelude::*;

use crate::puzzle::Position;
use crate::value_error;

#[pyclass(frozen, module = "ninefold._native")]
pub struct Reader {
    reader: Mutex<format::Reader<'static>>,
    /// What goes before a line's number in a message.
    prefix: String,
}

#[pymethods]
impl Reader {
    #[staticmethod]
    fn of_text(text: Vec<u8>, format: Option<&str>) -> PyResult<Self> {
        Self::new(format::Reader::new(std::io::Cursor::new(text)), format, "line ".to_owned())
    }

    #[staticmethod]
    fn of_file(path: PathBuf, format: Option<&str>) -> PyResult<Self> {
        let name = path.display().to_string();
        // Given its number, `OSError` makes the right subclass, such as `FileNotFoundError`.
        let file = File::open(&path).map_err(|error| match error.raw_os_error() {
            Some(number) => PyOSError::new_err((number, error.kind().to_string(), name.clone())),
            None => value_error(error),
        })?;
        Self::new(format::Reader::new(file).with_path(&path), format, name + ":")
    }

    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<Position>> {
        let next = py.detach(|| self.reader.lock().ok()?.next());
        let at_line =
            |error: ReadError| format!("{}{}: {}", self.prefix, error.line(), error.reason());
        let take = |entry: Entry| {
            warn(py, &format!("{}{}", self.prefix, entry.line()), entry.warnings())?;
            Ok(Position(entry.into_position()))
        };
        next.transpose().map_err(|error| value_error(at_line(error)))?.map(take).transpose()
    }
}

impl Reader {
    fn new(
        reader: format::Reader<'static>,
        format: Option<&str>,
        prefix: String,
    ) -> PyResult<Self> {
        let format = format.map(str::parse::<Format>).transpose().map_err(value_error)?;
        Ok(Self { reader: Mutex::new(reader.with_format(format)), prefix })
    }
}

pub fn warn(py: Python, place: &str, warnings: &[String]) -> PyResult<()> {
    warnings.iter().try_for_each(|warning| {
        let message = CString::new(format!("{place}: {warning}"))?;
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), &message, 2)
    })
}
