//! The answer to a request that cannot be met: a sentence for the page to show.

use std::error::Error;
use std::fmt;

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Refusal {
    refusal: String,
}

impl Refusal {
    pub fn new(message: impl Into<String>) -> Self {
        Self { refusal: message.into() }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.refusal)
    }
}

impl<E: Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::new(error.to_string())
    }
}
