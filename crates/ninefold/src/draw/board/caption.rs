//! The words under a board: a key to its drawings, and the rules that have none.

use itertools::Itertools;

use super::{lines, marks, outside};
use crate::draw::figure::{Align, Figure, Point, Text, point};
use crate::draw::scene::{Layer, Scene};
use crate::draw::{font, ink, words};
use crate::prose::harmless;
use crate::{HouseKind, Puzzle, Rule, RuleKind, Shape};

/// Lengths in multiples of the text's size.
const LINE_HEIGHT: f32 = 1.5;
const SAMPLE_CELL: f32 = 1.6;
const INDENT: f32 = 3.4 * SAMPLE_CELL;

/// How many times the text's size goes into the width of the board.
const TEXT_PER_WIDTH: f32 = 36.0;
/// In cells, unless the board is tiny.
const SMALLEST_TEXT: f32 = 0.2;

/// Paragraphs, each with a sample of the drawing that it explains, if there is one.
pub(in crate::draw) struct Caption(Vec<(Vec<Figure>, String)>);

impl Caption {
    pub(super) fn new(puzzle: &Puzzle, drawn: &[&Rule], listed: &[&Rule]) -> Self {
        let mut caption = Self(Vec::new());
        let drawn = drawn.iter().copied().filter(|rule| !needs_no_key(rule.kind()));
        for (meaning, rules) in words::by_meaning(drawn) {
            caption.0.push((sample(puzzle.shape(), rules[0].kind()), meaning));
        }
        caption.0.sort_by_key(|(sample, _)| sample.is_empty());
        for &global in puzzle.globals() {
            caption.push(words::global_meaning(global));
        }
        for (meaning, rules) in words::by_meaning(listed.iter().copied()) {
            let places = rules.iter().map(|rule| words::whereabouts(puzzle, rule)).join("; ");
            caption.push(&format!("{meaning} ({places})"));
        }
        caption
    }

    /// Adds a paragraph for each line of some text.
    pub fn push(&mut self, text: &str) {
        self.0.extend(text.lines().map(|line| (Vec::new(), harmless(line))));
    }

    /// Writes the letters that a font lacks as their numbers: `[U+2265]`.
    pub fn spell_out(&mut self, is_missing: impl Fn(char) -> bool) {
        let spell = |letter| match is_missing(letter) {
            true => format!("[U+{:04X}]", u32::from(letter)),
            false => letter.to_string(),
        };
        for (_, paragraph) in &mut self.0 {
            *paragraph = paragraph.chars().map(spell).collect();
        }
    }

    pub fn add_below(self, scene: &mut Scene) {
        let width = scene.size().x;
        let size = (width / TEXT_PER_WIDTH).max(SMALLEST_TEXT.min(width / 16.0));
        let mut at = point(scene.top_left.x, scene.bottom_right.y + 0.3 * size);
        for (sample, paragraph) in self.0 {
            let indent = if sample.is_empty() { 0.0 } else { INDENT };
            let first_line = at + point(0.0, LINE_HEIGHT * size);
            let placed =
                sample.into_iter().map(|figure| figure.placed(SAMPLE_CELL * size, first_line));
            scene.add(Layer::Words, placed);
            for line in font::wrap(&paragraph, width / size - indent) {
                at.y += LINE_HEIGHT * size;
                let text = Text::new(line, at + point(indent * size, 0.0), size);
                scene.add(Layer::Words, [text.aligned(Align::Left).fill(ink::NOTE)]);
                scene.include(at + point(0.0, 0.7 * size), 0.0);
            }
        }
    }
}

fn needs_no_key(kind: &RuleKind) -> bool {
    matches!(kind, RuleKind::House(HouseKind::Region) | RuleKind::Cage(_) | RuleKind::Run(..))
}

/// A rule's drawing in a strip three cells long, whose left end is at the origin.
fn sample(shape: Shape, kind: &RuleKind) -> Vec<Figure> {
    let middle = point(1.5, 0.0);
    let strip = [point(0.5, 0.0), middle, point(2.5, 0.0)];
    let enlarged =
        |figures: Vec<Figure>, scale| figures.into_iter().map(move |f| f.placed(scale, middle));
    match kind {
        RuleKind::Arrow(_) => {
            lines::figures(shape, &RuleKind::Arrow(1), &strip).unwrap_or_default()
        }
        RuleKind::Odd | RuleKind::Even => marks::sign(kind, middle),
        RuleKind::Maximum | RuleKind::Minimum => {
            let round = [point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0), point(0.0, -1.0)];
            enlarged(marks::chevrons(kind, Point::default(), &round), 0.85).collect()
        }
        _ => lines::figures(shape, kind, &strip).unwrap_or_else(|| {
            let sign = enlarged(marks::sign(kind, Point::default()), 2.0);
            sign.chain(outside::figures(kind, "n", middle, point(1.0, 1.0))).collect()
        }),
    }
}
