//! Puzzles as text.

#[allow(dead_code, unused_imports)]
mod native;
#[allow(dead_code, unused_imports)]
mod variant;
