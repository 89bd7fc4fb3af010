//! Kakuro as it is printed, with black cells and clues, and as rules, with runs.

use super::{Builder, Cell, Digit, Direction, Kind, Puzzle, Rule, RuleKind, Shape};

const MAX_SUM: u32 = 45;
const MAX_RUN: usize = 9;

/// One square of a printed Kakuro.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KakuroCell {
    /// A cell to fill, which may have a given.
    White(Option<Digit>),
    /// A black cell, with the sums of the runs that start after it. A run with no sum still holds
    /// different digits.
    Black {
        /// The sum of the run below.
        down: Option<u32>,
        /// The sum of the run to the right.
        across: Option<u32>,
    },
}

impl KakuroCell {
    /// A white cell with no given.
    pub const EMPTY: Self = Self::White(None);
    /// A black cell with no clue.
    pub const BLACK: Self = Self::clue(0, 0);

    /// A black cell with its sums, 0 for none.
    pub const fn clue(down: u32, across: u32) -> Self {
        Self::Black {
            down: if down == 0 { None } else { Some(down) },
            across: if across == 0 { None } else { Some(across) },
        }
    }
}

impl Builder {
    /// A Kakuro from its squares in reading order, the top row and left column of clues included.
    ///
    /// ```
    /// use ninefold::{Builder, KakuroCell as K};
    ///
    /// let squares = [
    ///     K::BLACK,      K::clue(3, 0), K::clue(4, 0),
    ///     K::clue(0, 4), K::EMPTY,      K::EMPTY,
    ///     K::clue(0, 3), K::EMPTY,      K::EMPTY,
    /// ];
    /// let solution = Builder::kakuro(3, 3, &squares).build()?.solve().unwrap();
    /// assert_eq!(solution.numbers(), [0, 0, 0, 0, 1, 3, 0, 2, 1]);
    /// # Ok::<(), ninefold::BuildError>(())
    /// ```
    pub fn kakuro(rows: usize, cols: usize, squares: &[KakuroCell]) -> Self {
        let mut builder = Self::of_kind(Kind::Kakuro, rows, cols, 9);
        let shape = builder.shape();
        if builder.has_mistake() || squares.len() != shape.area() {
            let message = format!("found {} cells where the grid has {rows}x{cols}", squares.len());
            return builder.refuse(message, None);
        }
        for (cell, &square) in shape.cells().zip(squares) {
            builder = match square {
                KakuroCell::White(_) if shape.row(cell) == 0 || shape.col(cell) == 0 => {
                    let fault = "is white, but the top row and left column hold clues";
                    builder.refuse(format!("{} {fault}", shape.name(cell)), Some(cell))
                }
                KakuroCell::White(None) => builder,
                KakuroCell::White(Some(digit)) => builder.given(cell, digit),
                KakuroCell::Black { down, across } => builder
                    .hole(cell)
                    .run_after(cell, Direction::Across, across, squares)
                    .run_after(cell, Direction::Down, down, squares),
            };
        }
        builder
    }

    fn run_after(
        self,
        clue: Cell,
        direction: Direction,
        sum: Option<u32>,
        squares: &[KakuroCell],
    ) -> Self {
        let shape = self.shape();
        let (down, right) = direction.step();
        let cells: Vec<Cell> = std::iter::successors(Some(clue), |&at| shape.step(at, down, right))
            .skip(1)
            .take_while(|cell| matches!(squares[cell.index()], KakuroCell::White(_)))
            .collect();
        let fault = match (sum, cells.len()) {
            (None, 0) => return self,
            (Some(sum), _) if sum > MAX_SUM => {
                format!("has the sum {sum}, which is over {MAX_SUM}")
            }
            (Some(sum), 0) => format!("has the sum {sum} but no white cells"),
            (_, count) if count > MAX_RUN => {
                format!("has {count} cells, and the most is {MAX_RUN}")
            }
            _ => return self.rule(Rule::new(RuleKind::Run(direction, sum), cells)),
        };
        let message = format!("the {direction} run after {} {fault}", shape.name(clue));
        self.refuse(message, Some(clue))
    }
}

impl Direction {
    /// One step, as rows down and columns right.
    pub(crate) const fn step(self) -> (isize, isize) {
        match self {
            Self::Across => (0, 1),
            Self::Down => (1, 0),
        }
    }
}

impl Rule {
    /// The black cell that holds a run's sum.
    pub fn clue_cell(&self, shape: Shape) -> Option<Cell> {
        let RuleKind::Run(direction, _) = self.kind() else { return None };
        let (down, right) = direction.step();
        shape.step(*self.cells().first()?, -down, -right)
    }
}

impl Puzzle {
    /// A square as a Kakuro prints it: the inverse of [`Builder::kakuro`].
    pub fn kakuro_cell(&self, cell: Cell) -> KakuroCell {
        if self.is_playable(cell) {
            return KakuroCell::White(self.givens().get(cell));
        }
        let sum = |direction: Direction| {
            let (down, right) = direction.step();
            let mut runs = self.rules_of(self.shape().step(cell, down, right)?);
            runs.find(|run| run.clue_cell(self.shape()) == Some(cell))?.sum()
        };
        KakuroCell::Black { down: sum(Direction::Down), across: sum(Direction::Across) }
    }
}
