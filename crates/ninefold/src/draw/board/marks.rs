//! Rules drawn as a small mark in a cell, on an edge or on a corner.

use itertools::Itertools;

use super::Drawing;
use crate::draw::figure::{Figure, Pen, Point, Text, point};
use crate::draw::ink::{self, Ink};
use crate::draw::scene::Layer;
use crate::{Rule, RuleKind};

impl Drawing<'_> {
    pub(super) fn mark(&mut self, rule: &Rule) -> bool {
        use RuleKind::*;
        let points = self.centres(rule.cells());
        let (first, last) = (points[0], points[points.len() - 1]);
        let (middle, clue) = ((first + last) * 0.5, self.puzzle.clue_of(rule).unwrap_or_default());
        let is_beside_first = |&other: &Point| (other - first).length() == 1.0;
        let is_block = points.len() == 4 && points.iter().all(|&at| (at - middle).length() < 1.0);
        let (layer, figures) = match rule.kind() {
            Odd | Even => (Layer::Lines, sign(rule.kind(), first)),
            Allowed(digits) if !digits.is_empty() => {
                let text = Text::new(clue, first + point(0.0, 0.38), 0.18).within(0.86);
                (Layer::Clues, vec![text.fill(ink::NOTE)])
            }
            Maximum | Minimum if points[1..].iter().all(is_beside_first) => {
                self.shade(first);
                (Layer::Lines, chevrons(rule.kind(), first, &points[1..]))
            }
            Indexer(place) => {
                self.shade(points[*place]);
                (Layer::Clues, vec![indexer(points[*place], last - first)])
            }
            Difference(_) | Ratio(_) | PairSum(_)
                if is_beside_first(&last) && self.take(middle) =>
            {
                (Layer::Clues, sign(rule.kind(), middle))
            }
            Quadruple(digits) if is_block && digits.len() <= 4 && self.take(middle) => {
                (Layer::Clues, quadruple(&clue, middle))
            }
            _ => return false,
        };
        self.scene.add(layer, figures);
        true
    }

    fn shade(&mut self, centre: Point) {
        self.scene.add(Layer::Shading, [Figure::squares([centre], 1.0).fill(ink::SHADE)]);
    }
}

/// The marks that look the same wherever they are. Other kinds have none.
pub(super) fn sign(kind: &RuleKind, at: Point) -> Vec<Figure> {
    let dot = |radius, ink| Figure::circle(at, radius).fill(ink).stroke(Pen::new(ink::TEXT, 0.022));
    let label = |words: &dyn ToString, size: f32, ink: Ink| {
        Text::new(words.to_string(), at, size).bold(true).within(0.26).fill(ink)
    };
    let clearing = Figure::circle(at, 0.16).fill(ink::PAPER);
    match kind {
        RuleKind::Odd => vec![Figure::circle(at, 0.37).fill(ink::GREY)],
        RuleKind::Even => vec![Figure::squares([at], 0.72).fill(ink::GREY)],
        RuleKind::Difference(1) => vec![dot(0.11, ink::WHITE_DOT)],
        RuleKind::Ratio(2) => vec![dot(0.11, ink::BLACK_DOT)],
        RuleKind::Difference(gap) => {
            vec![dot(0.16, ink::WHITE_DOT), label(gap, 0.22, ink::BLACK_DOT)]
        }
        RuleKind::Ratio(ratio) => {
            vec![dot(0.16, ink::BLACK_DOT), label(ratio, 0.22, ink::WHITE_DOT)]
        }
        RuleKind::PairSum(5) => vec![clearing, label(&'V', 0.3, ink::TEXT)],
        RuleKind::PairSum(10) => vec![clearing, label(&'X', 0.3, ink::TEXT)],
        RuleKind::PairSum(sum) => vec![clearing, label(sum, 0.26, ink::TEXT)],
        _ => Vec::new(),
    }
}

/// Each points at the smaller digit, as the sign for "greater than" does.
pub(super) fn chevrons(kind: &RuleKind, centre: Point, neighbours: &[Point]) -> Vec<Figure> {
    let (reach, way) = if *kind == RuleKind::Maximum { (0.45, 1.0) } else { (0.35, -1.0) };
    let chevron = |&neighbour: &Point| {
        let out = centre.towards(neighbour);
        Figure::chevron(centre + out * reach, out * way, 0.1).stroke(Pen::new(ink::NOTE, 0.03))
    };
    neighbours.iter().map(chevron).collect()
}

/// A hint of the house that the cell points into: its row, its column or its box.
fn indexer(centre: Point, span: Point) -> Figure {
    let (house, offset) = match (span.x == 0.0, span.y == 0.0) {
        (_, true) => ("row", point(-0.28, 0.38)),
        (true, _) => ("col", point(0.3, 0.38)),
        _ => ("box", point(0.28, -0.38)),
    };
    Text::new(house, centre + offset, 0.16).fill(ink::NOTE)
}

fn quadruple(digits: &str, at: Point) -> Vec<Figure> {
    let rows = digits.split(' ').collect_vec().chunks(2).map(|row| row.join(" ")).collect_vec();
    let top = (1.0 - rows.len() as f32) * 0.1;
    let row = |(index, row)| {
        Text::new(row, at + point(0.0, top + 0.2 * index as f32), 0.21).within(0.38).fill(ink::TEXT)
    };
    let disc = Figure::circle(at, 0.28).fill(ink::PAPER).stroke(Pen::new(ink::TEXT, 0.022));
    [disc].into_iter().chain(rows.iter().enumerate().map(row)).collect()
}
