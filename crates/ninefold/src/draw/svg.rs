//! A scene as SVG. Colours are plain attributes, which any viewer obeys and any stylesheet
//! overrides, and each has a class: `fill-NAME` or `stroke-NAME`.

use itertools::Itertools;
use svg::node::element::{Circle, Element, Group, Path, Rectangle, Text};
use svg::{Document, Node};

use super::figure::{Align, Ends, Figure, Form, Pen, Point};
use super::ink::{self, Ink};
use super::scene::Scene;

/// The side of a cell in SVG's units.
pub(super) const CELL: f32 = 64.0;

pub(super) enum Ground {
    Paper,
    Transparent,
}

pub(super) fn write(scene: &Scene, ground: Ground) -> String {
    let (width, height) = (round(scene.size().x * CELL), round(scene.size().y * CELL));
    let mut document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "Helvetica, Arial, 'Liberation Sans', sans-serif");
    if matches!(ground, Ground::Paper) {
        let paper = Rectangle::new().set("width", width).set("height", height);
        document.append(paper.set("class", "fill-paper").set("fill", hex(ink::PAPER)));
    }
    for (layer, figures) in &scene.layers {
        let mut group = Group::new().set("class", format!("layer-{layer:?}").to_lowercase());
        for figure in figures {
            group.append(element(figure.clone().placed(CELL, scene.top_left * -CELL)));
        }
        document.append(group);
    }
    format!("{document}\n")
}

fn element(figure: Figure) -> Box<dyn Node> {
    match &figure.form {
        Form::Path { chains, is_closed } => {
            let pair = |at: &Point| format!("{} {}", round(at.x), round(at.y));
            let end = if *is_closed { "Z" } else { "" };
            let chain =
                |points: &Vec<Point>| format!("M{}{end}", points.iter().map(pair).join("L"));
            painted(Path::new().set("d", chains.iter().map(chain).join("")), &figure)
        }
        Form::Circle { centre, radius } => {
            let circle = Circle::new().set("cx", round(centre.x)).set("cy", round(centre.y));
            painted(circle.set("r", round(*radius)), &figure)
        }
        Form::Text(text) => {
            let mut element = Text::new(&text.words)
                .set("x", round(text.at.x))
                .set("y", round(text.baseline()))
                .set("font-size", round(text.size));
            match text.align {
                Align::Left => {}
                Align::Centre => element.assign("text-anchor", "middle"),
                Align::Right => element.assign("text-anchor", "end"),
            }
            if text.is_bold {
                element.assign("font-weight", "bold");
            }
            painted(element, &figure)
        }
    }
}

fn painted(
    mut node: impl Node + std::ops::DerefMut<Target = Element>,
    figure: &Figure,
) -> Box<dyn Node> {
    let fill = figure.fill.map(|ink| format!("fill-{}", ink.name));
    let stroke = figure.pen.as_ref().map(|pen| format!("stroke-{}", pen.ink.name));
    node.assign("class", fill.into_iter().chain(stroke).join(" "));
    node.assign("fill", figure.fill.map_or("none".into(), hex));
    if let Some(pen) = &figure.pen {
        set_pen(&mut node, pen);
    }
    Box::new(node)
}

fn set_pen(element: &mut Element, pen: &Pen) {
    element.assign("stroke", hex(pen.ink));
    element.assign("stroke-width", round(pen.width));
    match pen.ends {
        Ends::Flat => {}
        Ends::Square => element.assign("stroke-linecap", "square"),
        Ends::Round => {
            element.assign("stroke-linecap", "round");
            element.assign("stroke-linejoin", "round");
        }
    }
    if !pen.dashes.is_empty() {
        element.assign("stroke-dasharray", pen.dashes.iter().map(|&dash| round(dash)).join(" "));
    }
}

fn hex(ink: Ink) -> String {
    format!("#{:06x}", ink.rgb)
}

fn round(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
