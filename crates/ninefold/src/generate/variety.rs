//! The kinds of puzzle that can be made, and in what sizes.

use std::ops::RangeInclusive;

use crate::named::by_name;

/// A kind of puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variety {
    /// Sudoku with the usual boxes.
    Sudoku,
    /// Sudoku whose long diagonals are houses too.
    X,
    /// Sudoku with irregular regions in place of boxes.
    Jigsaw,
    /// Sudoku with cages and no givens.
    Killer,
    /// Kakuro.
    Kakuro,
}

impl Variety {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Sudoku, Self::X, Self::Jigsaw, Self::Killer, Self::Kakuro];

    /// The kind's name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sudoku => "sudoku",
            Self::X => "x",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
            Self::Kakuro => "kakuro",
        }
    }

    /// The kind's name in a sentence.
    pub(super) const fn title(self) -> &'static str {
        match self {
            Self::Sudoku => "Sudoku",
            Self::X => "Sudoku X",
            Self::Jigsaw => "Jigsaw",
            Self::Killer => "Killer",
            Self::Kakuro => "Kakuro",
        }
    }

    /// How many rows and columns it may have. A Kakuro's include those of its first clues.
    pub const fn sides(self) -> RangeInclusive<usize> {
        match self {
            Self::Sudoku | Self::X | Self::Jigsaw => 4..=25,
            Self::Killer => 4..=16,
            Self::Kakuro => 3..=50,
        }
    }
}

by_name!(Variety, "kind");
