//! One page of a book, measured in points.

use itertools::Itertools;

use super::{Book, Item, Paper, Part, PerPage};
use crate::draw::figure::{Align, Point, Text, point};
use crate::draw::scene::{Layer, Scene};
use crate::draw::{ink, pdf};

const MARGIN: f32 = 45.0;
const GUTTER: f32 = 24.0;
const TITLE_ROOM: f32 = 34.0;
const HEADING_ROOM: f32 = 18.0;
const FOOT_ROOM: f32 = 12.0;
/// A small grid alone on a page stops growing here.
const LARGEST_CELL: f32 = 60.0;

impl Book {
    pub(super) fn page(
        &self,
        part: Part,
        number: usize,
        per_page: PerPage,
        items: &[Item],
    ) -> Scene {
        let (mut page, top) = self.blank_page(part, number);
        for (item, (at, room)) in items.iter().zip(slots(page.size(), top, per_page)) {
            self.place(item, part, &mut page, at, room);
        }
        page
    }

    /// A page with its title and number, and how far down its puzzles start.
    fn blank_page(&self, part: Part, number: usize) -> (Scene, f32) {
        let size = match self.paper {
            Paper::A4 => point(595.28, 841.89),
            Paper::Letter => point(612.0, 792.0),
        };
        let mut page = Scene::new(size);
        let foot = Text::new(number, point(size.x / 2.0, size.y - MARGIN + 6.0), 9.0);
        page.add(Layer::Words, [foot.fill(ink::NOTE)]);
        let title = self
            .title
            .as_deref()
            .into_iter()
            .chain((part == Part::Answers).then_some("Answers"))
            .join(": ");
        if title.is_empty() {
            return (page, MARGIN);
        }
        let head =
            Text::new(title, point(MARGIN, MARGIN + 6.0), 16.0).aligned(Align::Left).bold(true);
        page.add(Layer::Words, [head.within(size.x - 2.0 * MARGIN).fill(ink::TEXT)]);
        (page, MARGIN + TITLE_ROOM)
    }

    /// Draws an item as large as fits in its room, under its heading.
    fn place(&self, item: &Item, part: Part, page: &mut Scene, at: Point, room: Point) {
        let (mut scene, mut caption) = item.picture.scene();
        if part == Part::Puzzles {
            caption.push(item.picture.puzzle().notes().unwrap_or_default());
            caption.spell_out(|letter| !pdf::can_print(letter));
            caption.add_below(&mut scene);
        }
        let size = scene.size();
        let scale = (room.x / size.x).min((room.y - HEADING_ROOM) / size.y).min(LARGEST_CELL);
        // A narrow board still leaves its heading some room.
        let span = (size.x * scale).max(room.x.min(160.0));
        let left = at + point((room.x - span) / 2.0, 6.0);
        let label = Text::new(&item.label, left + point(span, 0.0), 10.0)
            .aligned(Align::Right)
            .within(span / 2.0);
        let heading = Text::new(self.heading(item, part).unwrap_or_default(), left, 11.0)
            .aligned(Align::Left);
        let heading = heading.bold(true).within(span - label.width() - 8.0);
        page.add(Layer::Words, [heading.fill(ink::TEXT), label.fill(ink::NOTE)]);
        page.paste(scene, scale, at + point((room.x - size.x * scale) / 2.0, HEADING_ROOM));
    }
}

/// The top left corner and the size of each puzzle's room on a page.
fn slots(page: Point, top: f32, per_page: PerPage) -> impl Iterator<Item = (Point, Point)> {
    let cols = if per_page >= PerPage::Four { 2 } else { 1 };
    let rows = per_page as usize / cols;
    let all = point(page.x - 2.0 * MARGIN + GUTTER, page.y - top - MARGIN - FOOT_ROOM + GUTTER);
    let pitch = point(all.x / cols as f32, all.y / rows as f32);
    (0..rows * cols).map(move |index| {
        let offset = point((index % cols) as f32 * pitch.x, (index / cols) as f32 * pitch.y);
        (point(MARGIN, top) + offset, pitch - point(GUTTER, GUTTER))
    })
}
