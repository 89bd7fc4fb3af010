//! Hints, explanations and ratings, through the public interface.

#[path = "../common/mod.rs"]
mod common;
mod examples;
mod hints;
mod odd_puzzles;
mod real_puzzles;
mod soundness;
