//! SVG and PDF: documents that are laid out once all their puzzles are known.

use std::sync::{Arc, Mutex};

use anyhow::{Result, ensure};
use ninefold::draw::Picture;

use crate::output::lock;
use crate::style::Style;

/// The flags that lay out a page.
#[derive(Clone, Default, clap::Args)]
pub struct PageArgs {}

/// One puzzle of a document.
pub struct Sheet(#[expect(dead_code)] Picture);

impl Sheet {
    pub fn new(picture: Picture) -> Self {
        Self(picture)
    }
}

/// The sheets so far. Its clones share them.
#[derive(Clone)]
pub struct Book(Arc<Mutex<Vec<Sheet>>>);

impl Book {
    pub fn new(_style: Style, _pages: &PageArgs) -> Self {
        Self(Arc::default())
    }

    pub fn add(&self, sheets: impl Iterator<Item = Sheet>) {
        lock(&self.0).extend(sheets);
    }

    /// The document, or nothing in a style that has none.
    pub fn render(self) -> Result<Vec<u8>> {
        ensure!(lock(&self.0).is_empty(), "SVG and PDF cannot be written");
        Ok(Vec::new())
    }
}
