//! Rules on a group of cells, shown by an outline: cages, regions and clones.

use std::collections::{BTreeSet, HashSet};

use itertools::{Itertools, iproduct};

use super::Drawing;
use crate::draw::figure::{Align, Ends, Figure, Pen, Point, Text, centre, point};
use crate::draw::ink;
use crate::draw::scene::Layer;
use crate::{Cell, HouseKind, Rule, RuleKind, Shape};

const SUM_SIZE: f32 = 0.27;

impl Drawing<'_> {
    pub(super) fn group(&mut self, rule: &Rule) -> bool {
        let cells = rule.cells();
        match rule.kind() {
            // The grid has drawn these.
            RuleKind::House(HouseKind::Box | HouseKind::Region) => {}
            RuleKind::Run(..) => {
                return rule
                    .clue_cell(self.shape)
                    .is_some_and(|clue| !self.puzzle.is_playable(clue));
            }
            RuleKind::Cage(sum) => self.cage(cells, *sum),
            RuleKind::House(HouseKind::Extra) => self.patch(cells),
            RuleKind::Clone => return self.clone_pair(cells),
            _ => return false,
        }
        self.shape.is_connected(cells)
    }

    fn cage(&mut self, cells: &[Cell], sum: Option<u32>) {
        let mut loops = self.next_outline(cells);
        loops.iter_mut().for_each(|corners| corners.push(corners[0]));
        if let (Some(sum), Some(first)) = (sum, loops.first_mut()) {
            // The sum sits in a gap at the first corner, so it needs no background.
            let start = first[0];
            let text = Text::new(sum, start + point(-0.025, 0.08), SUM_SIZE).aligned(Align::Left);
            let last = first.len() - 1;
            first[0].x += text.width();
            first[last].y += 0.8 * SUM_SIZE;
            self.scene.add(Layer::Clues, [text.fill(ink::TEXT)]);
        }
        let pen = Pen::new(ink::CAGE, 0.02).ends(Ends::Flat).dashed(&[0.075, 0.05]);
        self.scene.add(Layer::Clues, [Figure::lines(loops).stroke(pen)]);
    }

    /// A shaded group, with an edge that keeps it apart from another beside it.
    fn patch(&mut self, cells: &[Cell]) {
        let outline = Figure::polygons(self.next_outline(cells));
        self.scene.add(Layer::Shading, [outline.clone().fill(ink::SHADE)]);
        self.scene.add(Layer::Lines, [outline.stroke(Pen::new(ink::ARROW, 0.02))]);
    }

    /// Two patches with one letter, if the second is the first moved without turning.
    fn clone_pair(&mut self, cells: &[Cell]) -> bool {
        let (shape, (one, other)) = (self.shape, cells.split_at(cells.len() / 2));
        let moves = one.iter().zip(other).map(|(&a, &b)| centre(shape, b) - centre(shape, a));
        let Some(letter) = ('a'..='z').nth(self.clones).filter(|_| moves.clone().all_equal())
        else {
            return false;
        };
        self.clones += 1;
        self.patch(one);
        self.patch(other);
        let label = |at| Text::new(letter, at + point(0.3, -0.3), 0.2).fill(ink::NOTE);
        self.scene.add(Layer::Clues, self.centres(cells).into_iter().map(label));
        shape.is_connected(one)
    }

    /// An outline that lies inside any that already pass round these cells.
    fn next_outline(&mut self, cells: &[Cell]) -> Vec<Vec<Point>> {
        let depth = cells.iter().filter_map(|cell| self.outlines.get(cell)).max().map_or(0, |&n| n);
        self.outlines.extend(cells.iter().map(|&cell| (cell, depth + 1)));
        outline(self.shape, cells, [0.095, 0.26, 0.18, 0.33][depth % 4])
    }
}

/// The way that each side of a cell runs, clockwise from the top, as rows down and columns right.
const HEADINGS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// The corners of each loop that runs `inset` inside the edge of some cells. The first loop
/// starts at the top left of the first cell.
fn outline(shape: Shape, cells: &[Cell], inset: f32) -> Vec<Vec<Point>> {
    let members: HashSet<Cell> = cells.iter().copied().collect();
    let step = |cell, side: usize| {
        let (down, right) = HEADINGS[side % 4];
        shape.step(cell, down, right).filter(|next| members.contains(next))
    };
    let sides = iproduct!(cells.iter().copied(), 0..4);
    let mut unwalked: BTreeSet<_> =
        sides.filter(|&(cell, side)| step(cell, side + 3).is_none()).collect();
    let mut loops = Vec::new();
    while let Some(&(mut cell, mut side)) = unwalked.first() {
        let mut corners = Vec::new();
        while unwalked.remove(&(cell, side)) {
            let ahead = point(HEADINGS[side].1 as f32, HEADINGS[side].0 as f32);
            let abeam = centre(shape, cell) - ahead.turned() * (0.5 - inset);
            (cell, side) = match step(cell, side).map(|next| (next, step(next, side + 3))) {
                Some((next, None)) => (next, side),
                Some((_, Some(round_the_bend))) => {
                    corners.push(abeam + ahead * (0.5 + inset));
                    (round_the_bend, (side + 3) % 4)
                }
                None => {
                    corners.push(abeam + ahead * (0.5 - inset));
                    (cell, (side + 1) % 4)
                }
            };
        }
        corners.rotate_right(1);
        loops.push(corners);
    }
    loops
}
