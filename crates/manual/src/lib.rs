//! The pages of the manual that hold Rust, as doctests. They lie outside the library's package, so
//! the library cannot include them.

#![cfg(doctest)]

#[doc = include_str!("../../../docs/formats.md")]
mod formats {}

#[doc = include_str!("../../../docs/library.md")]
mod library {}
