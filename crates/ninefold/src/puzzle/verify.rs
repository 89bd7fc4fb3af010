//! The plain verifier: each rule checked straight from its definition.
//!
//! It shares nothing with the fast engines, so it can judge them. On a full grid it is exact. On a
//! partly filled one it objects only to what no later digit can mend.

use itertools::Itertools;

use super::{Cell, Digit, Grid, Puzzle, Rule, RuleKind};

impl Puzzle {
    /// Whether a grid keeps the givens, fills exactly the playable cells and meets every rule.
    pub fn is_solution(&self, grid: &Grid) -> bool {
        grid.shape() == self.shape()
            && self.shape().cells().all(|cell| grid.get(cell).is_some() == self.is_playable(cell))
            && self.givens().filled().all(|(cell, given)| grid.get(cell) == Some(given))
            && self.rules().iter().all(|rule| rule.holds(grid))
    }
}

impl Rule {
    /// Whether the digits placed so far leave this rule unbroken.
    ///
    /// # Panics
    ///
    /// May panic unless the rule is one of a [`Puzzle`]'s, and the grid has that puzzle's shape.
    pub fn holds(&self, grid: &Grid) -> bool {
        use RuleKind::*;
        let line = Line { grid, cells: self.cells() };
        let n = line.largest();
        let last = line.len() - 1;
        match self.kind() {
            House(_) | KnightsMove | KingsMove | Cage(None) | Run(_, None) => line.is_distinct(),
            Cage(Some(sum)) | Run(_, Some(sum)) => line.is_distinct() && line.can_make(*sum),

            Allowed(allowed) => grid.digits_in(line.cells).is_subset(*allowed),
            Odd => line.values().all(|v| v % 2 == 1),
            Even => line.values().all(|v| v % 2 == 0),
            Maximum => (1..=last).all(|i| line.pair(0, i, |a, b| a > b)),
            Minimum => (1..=last).all(|i| line.pair(0, i, |a, b| a < b)),

            Difference(gap) => line.pair(0, 1, |a, b| a.abs_diff(b) == u64::from(*gap)),
            Ratio(ratio) => line.pair(0, 1, |a, b| in_ratio(a, b, *ratio)),
            PairSum(sum) | LittleKiller(_, sum) => line.can_make(*sum),
            NotConsecutive => line.pair(0, 1, |a, b| a.abs_diff(b) != 1),
            NotRatio(ratio) => line.pair(0, 1, |a, b| !in_ratio(a, b, *ratio)),
            NotXOrV => line.pair(0, 1, |a, b| a + b != 5 && a + b != 10),

            Quadruple(digits) => line.can_hold(digits),
            Clone => line.apart(line.len() / 2, |a, b| a == b),
            Arrow(bulb) => {
                can_agree([line.part(0, *bulb).number(), line.part(*bulb, last + 1).sum()])
            }
            Indexer(place) => line
                .value(*place)
                .and_then(|v| line.value(v as usize - 1))
                .is_none_or(|indexed| indexed == *place as u64 + 1),

            Thermometer => line.values().tuple_windows().all(|(a, b)| a < b),
            SlowThermometer => line.values().is_sorted(),
            Palindrome => (0..=last).all(|i| line.pair(i, last - i, |a, b| a == b)),
            Between => line.ends(|low, high| line.inner().values().all(|v| low < v && v < high)),
            Lockout => line.ends(|low, high| {
                high - low >= n / 2 && line.inner().values().all(|v| v < low || high < v)
            }),
            Renban => line.is_distinct() && line.any_two(|a, b| a.abs_diff(b) <= last as u64),
            Nabner => line.any_two(|a, b| a.abs_diff(b) > 1),
            Whispers(gap) => line.apart(1, |a, b| a.abs_diff(b) >= u64::from(*gap)),
            RegionSum(lengths) => can_agree(line.pieces(lengths).map(Line::sum)),
            Entropic => {
                line.in_threes(|v| u64::from(v > (n + 1) / 3) + u64::from(v > n - (n + 1) / 3))
            }
            Modular => line.in_threes(|v| v % 3),
            Zipper => can_agree((0..=last / 2).map(|i| line.mirrored_sum(i))),
            DoubleArrow => can_agree([line.mirrored_sum(0), line.inner().sum()]),

            Sandwich(sum) => line.sandwiched().is_none_or(|filling| filling.can_make(*sum)),
            XSum(sum) => line.value(0).is_none_or(|x| line.part(0, x as usize).can_make(*sum)),
            Skyscraper(count) => line.can_show(*count),

            Custom(rule) => rule.holds(grid),
        }
    }

    /// The filled cells to blame if the rule is broken: those that repeat a digit where that is
    /// the fault, and otherwise all of them.
    pub(crate) fn culprits(&self, grid: &Grid) -> Vec<Cell> {
        if self.holds(grid) {
            return Vec::new();
        }
        let filled = self.cells().iter().copied().filter(|&cell| grid.get(cell).is_some()).unique();
        let repeats = |&cell: &Cell| {
            self.cells().iter().any(|&other| other != cell && grid.get(other) == grid.get(cell))
        };
        let repeated: Vec<Cell> = filled.clone().filter(repeats).collect();
        if self.is_distinct() && !repeated.is_empty() { repeated } else { filled.collect() }
    }
}

/// The least and the most that something can come to, once its empty cells are filled.
type Span = (u64, u64);

fn can_agree(spans: impl IntoIterator<Item = Span>) -> bool {
    let (least, most) = spans.into_iter().fold((0, u64::MAX), |a, b| (a.0.max(b.0), a.1.min(b.1)));
    least <= most
}

fn in_ratio(a: u64, b: u64, ratio: u32) -> bool {
    a == b * u64::from(ratio) || b == a * u64::from(ratio)
}

/// Some cells of a grid, in a rule's order. Tests on values pass over the empty cells.
#[derive(Clone, Copy)]
struct Line<'a> {
    grid: &'a Grid,
    cells: &'a [Cell],
}

impl Line<'_> {
    fn len(self) -> usize {
        self.cells.len()
    }

    fn largest(self) -> u64 {
        self.grid.shape().largest().into()
    }

    fn value(self, place: usize) -> Option<u64> {
        self.grid.get(self.cells[place]).map(|digit| digit.get().into())
    }

    fn values(self) -> impl Iterator<Item = u64> + Clone {
        (0..self.len()).filter_map(move |place| self.value(place))
    }

    fn part(self, start: usize, end: usize) -> Self {
        Self { cells: &self.cells[start..end], ..self }
    }

    fn inner(self) -> Self {
        self.part(1, self.len() - 1)
    }

    fn pieces(self, lengths: &[usize]) -> impl Iterator<Item = Self> {
        lengths.iter().scan(0, move |end, length| {
            *end += length;
            Some(self.part(*end - length, *end))
        })
    }

    fn is_distinct(self) -> bool {
        self.grid.digits_in(self.cells).len() == self.values().count()
    }

    fn pair(self, i: usize, j: usize, test: impl Fn(u64, u64) -> bool) -> bool {
        self.value(i).zip(self.value(j)).is_none_or(|(a, b)| test(a, b))
    }

    fn any_two(self, test: impl Fn(u64, u64) -> bool) -> bool {
        (0..self.len()).all(|j| (0..j).all(|i| self.pair(i, j, &test)))
    }

    fn apart(self, distance: usize, test: impl Fn(u64, u64) -> bool) -> bool {
        (distance..self.len()).all(|j| self.pair(j - distance, j, &test))
    }

    /// Tests the smaller and the larger end.
    fn ends(self, test: impl Fn(u64, u64) -> bool) -> bool {
        self.pair(0, self.len() - 1, |a, b| test(a.min(b), a.max(b)))
    }

    fn in_threes(self, class: impl Fn(u64) -> u64) -> bool {
        (1..=2).all(|distance| self.apart(distance, |a, b| class(a) != class(b)))
    }

    fn span(self, place: usize) -> Span {
        self.value(place).map_or((1, self.largest()), |v| (v, v))
    }

    fn sum(self) -> Span {
        (0..self.len()).map(|i| self.span(i)).fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1))
    }

    /// The digits written one after another in decimal.
    fn number(self) -> Span {
        let append = |number: u64, v: u64| number * if v < 10 { 10 } else { 100 } + v;
        let spans = (0..self.len()).map(|i| self.span(i));
        spans.fold((0, 0), |a, b| (append(a.0, b.0), append(a.1, b.1)))
    }

    /// A cell plus its mirror image, or the centre cell alone.
    fn mirrored_sum(self, place: usize) -> Span {
        let mirror = self.len() - 1 - place;
        let (a, b) = (self.span(place), self.span(mirror));
        if place == mirror { a } else { (a.0 + b.0, a.1 + b.1) }
    }

    fn can_make(self, sum: u32) -> bool {
        can_agree([self.sum(), (sum.into(), sum.into())])
    }

    fn can_hold(self, digits: &[Digit]) -> bool {
        let mut missing = digits.to_vec();
        for value in self.values() {
            if let Some(place) = missing.iter().position(|d| u64::from(d.get()) == value) {
                missing.remove(place);
            }
        }
        missing.len() <= self.len() - self.values().count()
    }

    /// The cells between 1 and N, once both are placed.
    fn sandwiched(self) -> Option<Self> {
        let place = |value| (0..self.len()).find(|&i| self.value(i) == Some(value));
        let (a, b) = (place(1)?, place(self.largest())?);
        Some(self.part((a.min(b) + 1).min(a.max(b)), a.max(b)))
    }

    /// Whether `count` skyscrapers can be seen, judged by the cells up to the first empty one.
    fn can_show(self, count: u32) -> bool {
        let (mut seen, mut tallest, mut unknown) = (0, 0, self.len() as u64);
        for height in (0..self.len()).map_while(|place| self.value(place)) {
            seen += u64::from(height > tallest);
            tallest = tallest.max(height);
            unknown -= 1;
        }
        (seen..=seen + unknown.min(self.largest() - tallest)).contains(&count.into())
    }
}
