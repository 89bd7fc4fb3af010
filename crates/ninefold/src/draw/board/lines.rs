//! Rules drawn as a line through cells. Each has the colour that setters give it, and also ends
//! or a pattern of its own, so that a black and white printer loses nothing.

use super::Drawing;
use crate::draw::figure::{Ends, Figure, Pen, Point, Text, point};
use crate::draw::ink::{self, Hue};
use crate::draw::scene::Layer;
use crate::{HouseKind, Rule, RuleKind, Shape};

const BAND: f32 = 0.24;
const BULB: f32 = 0.38;
const SHAFT: f32 = 0.045;

impl Drawing<'_> {
    pub(super) fn line(&mut self, rule: &Rule) -> bool {
        let Some(figures) = figures(self.shape, rule.kind(), &self.centres(rule.cells())) else {
            return false;
        };
        self.scene.add(Layer::Lines, figures);
        true
    }
}

/// Thin lines go over broad ones, which would hide them.
pub(super) fn lies_on_top(kind: &RuleKind) -> bool {
    use RuleKind::*;
    matches!(kind, Arrow(_) | Between | DoubleArrow | Lockout | House(HouseKind::Diagonal))
}

/// A rule of this kind drawn through some points, if it is a line.
pub(super) fn figures(shape: Shape, kind: &RuleKind, points: &[Point]) -> Option<Vec<Figure>> {
    use RuleKind::*;
    let line = |ink, width| Figure::line(points).stroke(Pen::new(ink, width));
    let bulb = |ink, radius| Figure::circle(points[0], radius).fill(ink);
    let band = |[pale, deep]: Hue, width, ends, dashes: &[f32]| {
        let pattern = Pen::new(deep, width).ends(ends).dashed(dashes);
        vec![line(pale, BAND), Figure::line(points).stroke(pattern)]
    };
    Some(match kind {
        House(HouseKind::Diagonal) => vec![diagonal(points)],
        Thermometer => vec![line(ink::GREY, 0.27), bulb(ink::GREY, BULB)],
        SlowThermometer => {
            let hollow = [line(ink::PAPER, 0.15), bulb(ink::PAPER, BULB - 0.06)];
            [line(ink::GREY, 0.27), bulb(ink::GREY, BULB)].into_iter().chain(hollow).collect()
        }
        Arrow(bulb) => arrow(points, (*bulb).min(points.len() - 1)),
        Between => with_ends(points, SHAFT, ring),
        DoubleArrow => {
            let mut figures = with_ends(points, 3.0 * SHAFT, ring);
            figures.insert(
                1,
                Figure::line(&trimmed(points, BULB, BULB)).stroke(Pen::new(ink::PAPER, SHAFT)),
            );
            figures
        }
        Lockout => with_ends(points, SHAFT, diamond),
        Palindrome => vec![line(ink::GREY, 0.16)],
        Renban => band(ink::PINK, 0.05, Ends::Round, &[]),
        Whispers(gap) if *gap == u32::from(shape.largest()).div_ceil(2) => {
            band(ink::GREEN, 0.06, Ends::Flat, &[0.15, 0.1])
        }
        Whispers(gap) => {
            let at = points[0] * 0.7 + points[1.min(points.len() - 1)] * 0.3;
            let tag = Figure::circle(at, 0.17).fill(ink::ORANGE[0]);
            let label = Text::new(gap, at, 0.22).within(0.28).fill(ink::TEXT);
            [band(ink::ORANGE, 0.06, Ends::Flat, &[0.15, 0.1]), vec![tag, label]].concat()
        }
        Nabner => band(ink::YELLOW, 0.09, Ends::Round, &[0.001, 0.199]),
        RegionSum(_) => band(ink::BLUE, BAND, Ends::Flat, &[0.04, 0.293]),
        Entropic => band(ink::ORANGE, 0.055, Ends::Round, &[0.24, 0.13, 0.001, 0.129]),
        Zipper => band(ink::VIOLET, 0.15, Ends::Flat, &[0.04, 0.06]),
        Modular => vec![line(ink::TEAL[1], BAND), line(ink::TEAL[0], BAND - 0.07)],
        _ => return None,
    })
}

/// From corner to corner, half a step past the first and last centres.
fn diagonal(points: &[Point]) -> Figure {
    let (first, last) = (points[0], points[points.len() - 1]);
    let half_step = (last - first) * (0.5 / (points.len() - 1).max(1) as f32);
    let pen = Pen::new(ink::DIAGONAL, 0.035).ends(Ends::Flat);
    Figure::line(&[first - half_step, last + half_step]).stroke(pen)
}

fn arrow(points: &[Point], bulb: usize) -> Vec<Figure> {
    let (pill, rest) = points.split_at(bulb);
    let distance = |from: &&Point| (**from - rest[0]).length();
    let root = pill.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(&pill[0]);
    let shaft = trimmed(&[&[*root], rest].concat(), BULB, -0.15);
    let (before, tip) = (shaft[shaft.len() - 2], shaft[shaft.len() - 1]);
    let pen = Pen::new(ink::ARROW, SHAFT);
    let head = Figure::chevron(tip, before.towards(tip), 0.16).stroke(pen.clone());
    let mut figures = vec![Figure::line(&shaft).stroke(pen), head];
    match pill {
        [centre] => figures.push(ring(*centre)),
        _ => figures.extend(
            [(ink::ARROW, SHAFT), (ink::PAPER, -SHAFT)]
                .map(|(ink, rim)| Figure::line(pill).stroke(Pen::new(ink, 2.0 * BULB + rim))),
        ),
    }
    figures
}

fn with_ends(points: &[Point], width: f32, end: fn(Point) -> Figure) -> Vec<Figure> {
    let pen = Pen::new(ink::ARROW, width).ends(Ends::Flat);
    let shaft = Figure::line(&trimmed(points, BULB, BULB)).stroke(pen);
    vec![shaft, end(points[0]), end(points[points.len() - 1])]
}

fn ring(centre: Point) -> Figure {
    Figure::circle(centre, BULB).stroke(Pen::new(ink::ARROW, SHAFT))
}

fn diamond(centre: Point) -> Figure {
    let tips = [point(0.0, -1.0), point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0)];
    let outline = Figure::polygons([tips.map(|tip| centre + tip * 0.46).to_vec()]);
    outline.fill(ink::BLUE[0]).stroke(Pen::new(ink::ARROW, SHAFT))
}

/// A line of two or more points with some length taken off each end.
fn trimmed(points: &[Point], start: f32, end: f32) -> Vec<Point> {
    let (mut shorter, last) = (points.to_vec(), points.len() - 1);
    shorter[0] = points[0] + points[0].towards(points[1]) * start;
    shorter[last] = points[last] + points[last].towards(points[last - 1]) * end;
    shorter
}
