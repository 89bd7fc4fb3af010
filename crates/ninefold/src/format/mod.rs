//! Puzzles as text: reading the files that people have, and writing them.
//!
//! A [`Reader`] needs no flags. It looks at the first line that it has not used, and offers it to
//! a few general readers in turn (`detect.rs`), each of which knows a family of formats. A
//! [`Format`] writes one puzzle, and a [`Writer`] many. Whatever is written reads back.
//!
//! ```
//! use ninefold::format::{Format, Reader};
//!
//! let file = format!("Monday\n{}", "0 0 0 0 0 0 0 0 0\n".repeat(9));
//! for entry in Reader::new(file.as_bytes()) {
//!     assert_eq!(Format::Line.write(entry?.position())?.trim(), ".".repeat(81));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bulk;
mod detect;
mod drawing;
mod entry;
mod fields;
mod fpuzzles;
mod json;
mod kakuro;
mod limits;
mod line;
mod names;
mod native;
mod reader;
mod shapes;
mod source;
mod stray;
mod sudoku;
mod text;
mod variant;
mod writer;
mod xml;

pub use bulk::Batch;
use entry::Reading;
pub use entry::{Entry, ReadError};
use line::Line;
pub use names::Format;
pub use reader::{Chunk, Reader};
use source::Source;
pub use writer::{WriteError, Writer};
