//! What a reader hands back: a position, or a fault and its line.

use super::Dialect;
use crate::{BuildError, Builder, Position};

/// The most cells that a puzzle's rules may name in all. A few bytes can name a whole row, so the
/// limit on a puzzle's text is not enough to bound its memory.
pub(crate) const MAX_RULE_CELLS: usize = 2_000_000;

pub(crate) fn too_many_cells() -> String {
    format!("the rules name more than the limit of {MAX_RULE_CELLS} cells")
}

pub(super) type Reading = Result<Parsed, Fault>;

#[derive(Debug)]
pub(crate) struct Parsed {
    pub position: Position,
    pub warnings: Vec<String>,
    /// `None` for our own format.
    pub dialect: Option<Dialect>,
}

impl Parsed {
    pub fn new(position: impl Into<Position>) -> Self {
        Self { position: position.into(), warnings: Vec::new(), dialect: None }
    }

    pub(super) fn written_in(self, dialect: Dialect) -> Self {
        Self { dialect: Some(dialect), ..self }
    }
}

#[derive(Debug)]
pub(crate) struct Fault {
    /// From 0, within the text that was read.
    pub line: usize,
    pub message: String,
}

impl Fault {
    pub fn new(message: impl Into<String>) -> Self {
        Self { line: 0, message: message.into() }
    }

    pub fn on_line(self, line: usize) -> Self {
        Self { line, ..self }
    }

    /// The same fault in a text that has so many more lines before it.
    pub(super) fn moved_down(self, lines: usize) -> Self {
        Self { line: self.line + lines, ..self }
    }
}

impl From<BuildError> for Fault {
    fn from(error: BuildError) -> Self {
        Self::new(error.to_string())
    }
}

pub(super) fn finish(builder: Builder) -> Reading {
    Ok(Parsed::new(builder.build()?))
}
