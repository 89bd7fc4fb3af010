//! The printed part of a puzzle but for its givens: the grid, and a drawing of each rule.

mod cages;
mod caption;
mod grid;
mod lines;
mod marks;
mod outside;

use std::collections::{HashMap, HashSet};

use super::figure::{Point, centre, point};
use super::scene::Scene;
use super::svg::{self, CELL, Ground};
use super::words;
use crate::{Cell, Puzzle, Rule, Shape};
pub(super) use caption::Caption;

/// A puzzle's grid and rules with no digits, for a page that lays its own over them.
///
/// The SVG has no styles and no background. Its groups, from the bottom, have the classes
/// `layer-shading`, `layer-lines`, `layer-grid`, `layer-clues` and `layer-words`, and each colour
/// has a class such as `stroke-thick` or `fill-block` for a stylesheet to override.
///
/// ```
/// use ninefold::{Puzzle, draw::Board};
///
/// let board = Board::new(&Puzzle::blank());
/// let ((left, _), (width, _)) = (board.origin(), board.size());
/// assert_eq!(width, left + 9.0 * board.cell_size() + left);
/// assert!(board.to_svg().starts_with("<svg"));
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    scene: Scene,
}

impl Board {
    /// The board, over a caption for the rules that need words.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (mut scene, caption) = draw(puzzle);
        caption.add_below(&mut scene);
        scene.add_margin(0.125);
        Self { scene }
    }

    /// The width and height, in the units of the SVG's `viewBox`.
    pub fn size(&self) -> (f32, f32) {
        (self.scene.size().x * CELL, self.scene.size().y * CELL)
    }

    /// The top left corner of the first cell.
    pub fn origin(&self) -> (f32, f32) {
        (-self.scene.top_left.x * CELL, -self.scene.top_left.y * CELL)
    }

    /// The side of a cell.
    pub fn cell_size(&self) -> f32 {
        CELL
    }

    /// An `<svg>` element.
    pub fn to_svg(&self) -> String {
        svg::write(&self.scene, Ground::Transparent)
    }
}

/// A board on its way. Each method that draws a rule says whether the drawing tells all of it.
struct Drawing<'a> {
    puzzle: &'a Puzzle,
    shape: Shape,
    scene: Scene,
    /// How many outlines pass round each cell, so that the next can lie inside them.
    outlines: HashMap<Cell, usize>,
    /// The places, as column and row in half cells, that hold a dot or an outside clue.
    taken: HashSet<(i32, i32)>,
    clones: usize,
}

/// The board with its first cell at the origin and cells of side 1, and its caption.
pub(super) fn draw(puzzle: &Puzzle) -> (Scene, Caption) {
    let shape = puzzle.shape();
    let mut drawing = Drawing {
        puzzle,
        shape,
        scene: Scene::new(point(shape.cols() as f32, shape.rows() as f32)),
        outlines: HashMap::new(),
        taken: HashSet::new(),
        clones: 0,
    };
    drawing.grid();
    let mut rules: Vec<&Rule> = puzzle.stated_rules().iter().collect();
    rules.retain(|rule| !words::goes_without_saying(puzzle, rule));
    rules.sort_by_key(|rule| lines::lies_on_top(rule.kind()));
    let (drawn, listed): (Vec<_>, Vec<_>) = rules.into_iter().partition(|rule| drawing.rule(rule));
    (drawing.scene, Caption::new(puzzle, &drawn, &listed))
}

impl Drawing<'_> {
    fn rule(&mut self, rule: &Rule) -> bool {
        self.group(rule) || self.line(rule) || self.mark(rule) || self.outside_clue(rule)
    }

    fn centres(&self, cells: &[Cell]) -> Vec<Point> {
        cells.iter().map(|&cell| centre(self.shape, cell)).collect()
    }

    /// Claims a place for a small clue, unless another has it.
    fn take(&mut self, at: Point) -> bool {
        self.taken.insert(((at.x * 2.0) as i32, (at.y * 2.0) as i32))
    }
}
