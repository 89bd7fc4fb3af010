//! How hard a step is: as a number on Sudoku Explainer's scale, and as a word.

use std::fmt;
use std::str::FromStr;

use super::UnknownName;

/// A difficulty in tenths on Sudoku Explainer's scale. Techniques that the scale lacks are given
/// a place on it, so that one table of levels serves every kind of puzzle.
pub(super) type Effort = u8;

/// How hard a puzzle is, judged by its hardest step.
///
/// ```
/// use ninefold::explain::Level;
///
/// assert!("Hard".parse::<Level>()? > Level::Medium);
/// assert_eq!(Level::Expert.to_string(), "expert");
/// # Ok::<(), ninefold::explain::UnknownName>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Hidden singles, and a sum with one digit set crossed with another. Up to 1.5.
    Easy,
    /// Naked singles, locked candidates, and what one rule excludes. Up to 2.8.
    Medium,
    /// Sets, fish, wings and region sums. Up to 4.4.
    Hard,
    /// Uniqueness patterns and short chains. Up to 7.4.
    Expert,
    /// Long chains, and trial.
    Extreme,
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The level's name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }

    pub(crate) const fn of(effort: Effort) -> Self {
        match effort {
            0..=15 => Self::Easy,
            16..=28 => Self::Medium,
            29..=44 => Self::Hard,
            45..=74 => Self::Expert,
            _ => Self::Extreme,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let levels = Self::ALL.iter().copied();
        let found = levels.clone().find(|level| level.name().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| UnknownName::new("level", name, levels.map(Self::name)))
    }
}
