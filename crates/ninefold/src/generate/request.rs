//! What to make, and the requests that can be refused without trying.

use std::ops::RangeInclusive;

use super::jigsaw::LARGEST_FILLED_LAST;
use super::{GenerateError, Symmetry, Variety};
use crate::Shape;
use crate::explain::{Level, Technique, Techniques};

/// No classic Sudoku with fewer givens has one solution (McGuire, Tugemann and Civario, 2012).
const FEWEST_CLASSIC_GIVENS: usize = 17;
/// Past this side, proving that every given is needed takes too long.
const LARGEST_MINIMAL: usize = 12;

/// A description of the puzzles wanted.
///
/// ```
/// use ninefold::Budget;
/// use ninefold::generate::{Request, Symmetry, Variety};
///
/// let request = Request::new(Variety::Sudoku).with_givens(30).with_symmetry(Symmetry::Mirror);
/// let made = request.generate(1, 0, &Budget::default())?;
/// assert_eq!(made.puzzle().givens().filled().count(), 30);
/// assert!(request.with_givens(16).validate().is_err());
/// # Ok::<(), ninefold::generate::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Request {
    pub(super) variety: Variety,
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) level: Option<Level>,
    pub(super) rating: Option<RangeInclusive<f64>>,
    pub(super) needed: Option<Technique>,
    pub(super) allowed: Option<Techniques>,
    pub(super) givens: Option<usize>,
    symmetry: Option<Symmetry>,
    pub(super) is_minimal: bool,
}

impl Request {
    /// A 9x9, or a 10x10 Kakuro, of whatever level it turns out to be.
    pub fn new(variety: Variety) -> Self {
        let side = if variety == Variety::Kakuro { 10 } else { 9 };
        Self {
            variety,
            rows: side,
            cols: side,
            level: None,
            rating: None,
            needed: None,
            allowed: None,
            givens: None,
            symmetry: None,
            is_minimal: false,
        }
    }

    /// Sets the size; see [`Variety::sides`]. Only a Kakuro need not be square.
    pub fn with_size(self, rows: usize, cols: usize) -> Self {
        Self { rows, cols, ..self }
    }

    /// Asks for exactly this level.
    pub fn with_level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Asks for a classic 9x9 whose [score](crate::explain::Rating::score) is in this range.
    pub fn with_score(self, rating: RangeInclusive<f64>) -> Self {
        Self { rating: Some(rating), ..self }
    }

    /// Asks for a puzzle whose explanation uses this technique, and that the simpler ones (or the
    /// other [allowed](Self::allowing) ones) cannot solve.
    pub fn needing(self, technique: Technique) -> Self {
        Self { needed: Some(technique), ..self }
    }

    /// Asks for a puzzle that these techniques are enough for.
    pub fn allowing(self, techniques: Techniques) -> Self {
        Self { allowed: Some(techniques), ..self }
    }

    /// Asks for exactly this many givens.
    pub fn with_givens(self, givens: usize) -> Self {
        Self { givens: Some(givens), ..self }
    }

    /// Sets the pattern of givens. It is otherwise rotational, unless the puzzle must be minimal
    /// or have a number of givens.
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry: Some(symmetry), ..self }
    }

    /// Asks for a puzzle that has several solutions without any one of its givens.
    pub fn minimal(self) -> Self {
        Self { is_minimal: true, ..self }
    }

    /// Refuses a request that plainly cannot be met, as [`generate`](Self::generate) would.
    pub fn validate(&self) -> Result<(), GenerateError> {
        let fault =
            self.size_fault().or_else(|| self.givens_fault()).or_else(|| self.difficulty_fault());
        fault.map_or(Ok(()), |reason| Err(GenerateError::Refused(reason)))
    }

    pub(super) fn symmetry(&self) -> Symmetry {
        let is_counted = self.is_minimal || self.givens.is_some();
        self.symmetry.unwrap_or(if is_counted { Symmetry::None } else { Symmetry::Rotational })
    }

    pub(super) fn is_classic(&self) -> bool {
        self.variety == Variety::Sudoku && self.rows == 9
    }

    /// How many fresh starts a puzzle gets: many times what any level needs, where it can be had.
    pub(super) fn tries(&self) -> usize {
        match self.variety {
            _ if self.is_classic() => 50_000,
            Variety::Killer | Variety::Kakuro => (20_000 / (self.rows * self.cols)).clamp(20, 200),
            _ if self.rows <= 9 => 5_000,
            _ => 200,
        }
    }

    fn size_fault(&self) -> Option<String> {
        let (variety, sides, Self { rows, cols, .. }) = (self.variety, self.variety.sides(), self);
        if !sides.contains(rows) || !sides.contains(cols) {
            let (least, most) = sides.into_inner();
            return Some(format!(
                "{rows}x{cols} is past the limit: a new {} has from {least} to {most} rows and columns",
                variety.title()
            ));
        }
        let is_prime = !(2..*rows).any(|factor| rows.is_multiple_of(factor));
        if variety == Variety::Jigsaw && *rows > LARGEST_FILLED_LAST && is_prime {
            return Some(format!("a large Jigsaw starts from boxes, and {rows}x{rows} has none"));
        }
        (variety != Variety::Kakuro && rows != cols)
            .then(|| format!("only a Kakuro can be {rows}x{cols}: the others are square"))
    }

    fn givens_fault(&self) -> Option<String> {
        if matches!(self.variety, Variety::Killer | Variety::Kakuro) {
            let asks = self.givens.is_some() || self.symmetry.is_some() || self.is_minimal;
            return asks.then(|| {
                format!(
                    "a {} has no givens to count, arrange or make minimal",
                    self.variety.title()
                )
            });
        }
        if self.is_minimal && self.rows > LARGEST_MINIMAL {
            return Some(format!("minimal puzzles go up to {LARGEST_MINIMAL}x{LARGEST_MINIMAL}"));
        }
        let (givens, shape) = (self.givens?, Shape::new(self.rows, self.rows, self.rows)?);
        // Two digits that are never given could be swapped.
        let fewest = if self.is_classic() { FEWEST_CLASSIC_GIVENS } else { self.rows - 1 };
        if !(fewest..shape.area()).contains(&givens) {
            return Some(format!("such a puzzle has from {fewest} to {} givens", shape.area() - 1));
        }
        (!self.symmetry().allows(shape, givens))
            .then(|| format!("{givens} givens cannot have that symmetry"))
    }

    fn difficulty_fault(&self) -> Option<String> {
        let names_techniques = self.needed.is_some() || self.allowed.is_some();
        if names_techniques && matches!(self.variety, Variety::Killer | Variety::Kakuro) {
            return Some(format!("a {} takes a level, but not techniques", self.variety.title()));
        }
        if let Some(needed) = self.needed.filter(|needed| !needed.suits_houses()) {
            return Some(format!("no Sudoku without sums or lines needs {needed}"));
        }
        if let Some(fault) = self.rating_fault() {
            return Some(fault);
        }
        if let Some((needed, allowed)) = self.needed.zip(self.allowed)
            && !allowed.contains(needed)
        {
            return Some(format!("{needed} is needed, but is not among the techniques allowed"));
        }
        let (needed, ceiling) = (self.needed?, self.ceiling()?);
        (needed.level() > ceiling)
            .then(|| format!("{needed} is {}, so no {ceiling} puzzle needs it", needed.level()))
    }

    fn rating_fault(&self) -> Option<String> {
        let (low, high) = self.rating.clone()?.into_inner();
        if !self.is_classic() {
            return Some("only a classic 9x9 has a rating: ask for a level".into());
        }
        if !(low <= high && high >= 1.0 && low < 12.0) {
            return Some(format!("no rating lies from {low} to {high}: they run from 1.0 to 11.9"));
        }
        let level = self.level.filter(|level| !(level_at(low)..=level_at(high)).contains(level))?;
        Some(format!("no {level} puzzle has a rating from {low} to {high}"))
    }

    /// The highest level that would do, if the request sets one.
    pub(super) fn ceiling(&self) -> Option<Level> {
        self.level.or(self.rating.as_ref().map(|rating| level_at(*rating.end())))
    }
}

fn level_at(rating: f64) -> Level {
    Level::of((rating * 10.0).round() as u8)
}
