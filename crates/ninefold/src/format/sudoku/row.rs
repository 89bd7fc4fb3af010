//! One line of a grid: a row of nine cells, a border, or words that are no part of it.

use itertools::Itertools;

use super::line;
use super::spot::{self, Spot};
use super::symbols::{
    SIDE, characters, end_of, is_bar, is_blank, is_cell, is_digit, miscounted, not_a_cell, number,
    words,
};
use crate::format::{Line, ReadError};

/// What a line is to a grid.
pub enum Part {
    /// A blank line or a comment.
    Gap,
    Border,
    /// A row, or a line so like one that it must be a mistyped one.
    Row(Row),
    /// A title, a remark, or something of another format.
    Text,
}

#[derive(Clone)]
pub struct Row {
    pub line: Line,
    pub spots: Result<[Spot; SIDE], ReadError>,
    /// How its first blank is written. A space or a comma stands for one that is left unwritten.
    pub blank: Option<char>,
    /// How many words its cells are in: 1 in `53..7....`, and 9 in `5 3 . . 7 . . . .`.
    pub words: usize,
}

impl Row {
    pub fn is_good(&self) -> bool {
        self.spots.is_ok()
    }

    pub fn is_empty(&self) -> bool {
        self.spots.as_ref().is_ok_and(|spots| *spots == [Spot::Blank; SIDE])
    }

    /// Whether it is a sheet's record with nothing in it, which need not belong to a grid.
    pub fn may_be_spare(&self) -> bool {
        self.is_empty() && self.blank == Some(',')
    }

    pub fn has_marks(&self) -> bool {
        self.spots.iter().flatten().any(|spot| matches!(spot, Spot::Marks(_)))
    }

    pub fn has_bars(&self) -> bool {
        self.line.text.contains(is_bar)
    }

    /// Whether it counts from 0 or 1, as the numbers of the columns would.
    pub fn counts_up(&self) -> bool {
        let numbers = self.spots.iter().flatten().map(|spot| spot.number());
        self.is_good() && numbers.tuple_windows().all(|(a, b)| a + 1 == b)
    }
}

pub fn classify(line: &Line) -> Part {
    if line.trimmed().is_empty() || line.is_comment() {
        return Part::Gap;
    }
    if line.is_wide() {
        return Part::Text;
    }
    let boxes = between_bars(&line.text);
    let cells = Cells::scan(&boxes);
    let row =
        |spots, blank| Part::Row(Row { line: line.clone(), spots, blank, words: cells.words });
    let blank = cells.found.iter().map(|&(c, _)| c).find(|&c| is_blank(c));
    if let Some(spots) = pencil_marks(&boxes) {
        Part::Row(Row { line: line.clone(), spots: Ok(spots), blank: None, words: SIDE })
    } else if let Some(spots) = cells.spots() {
        row(Ok(spots), blank)
    } else if let Some(spots) = by_column(&boxes).filter(|_| blank.is_none()) {
        row(Ok(spots), Some(' '))
    } else if cells.is_border() {
        Part::Border
    } else if cells.is_like_a_row() && !is_other_text(line) {
        row(Err(cells.fault(line, boxes[boxes.len() - 1])), blank)
    } else {
        Part::Text
    }
}

/// Whether a line is more than a gap or a border.
pub fn is_content(line: &Line) -> bool {
    matches!(classify(line), Part::Row(_) | Part::Text)
}

/// Whether stars stand where a 9x9's bars would, or make a line as wide as its frame.
pub fn has_star_bars(text: &str) -> bool {
    let (stars, count) =
        (words(text).positions(|word| word == "*").collect_vec(), words(text).count());
    matches!((&stars[..], count), ([0, 4, 8, 12], 13) | ([3, 7], 11))
        || matches!(count, 11 | 13) && stars.len() == count
}

/// The pieces of a row between its bars, without the label or remark that may stand outside them.
fn between_bars(text: &str) -> Vec<&str> {
    let has_star_bars = has_star_bars(text);
    let mut pieces = text.split(|c| is_bar(c) || has_star_bars && c == '*').collect_vec();
    if !matches!(pieces.len(), 9 | 11) && pieces.len() > 2 {
        // A double bar is one.
        let last = pieces.len() - 1;
        pieces = (0..=last)
            .filter(|&i| i == 0 || i == last || !pieces[i].is_empty())
            .map(|i| pieces[i])
            .collect();
    }
    let is_label = pieces[0].trim().chars().count() <= 2;
    match pieces.len() {
        5 | 11 if is_label => pieces[1..pieces.len() - 1].to_vec(),
        4 | 10 if is_label => pieces[1..].to_vec(),
        4 | 10 => pieces[..pieces.len() - 1].to_vec(),
        _ => pieces,
    }
}

/// The characters of a line up to the remark that may follow its ninth cell.
struct Cells<'a> {
    found: Vec<(char, &'a str)>,
    strays: Vec<&'a str>,
    words: usize,
}

impl<'a> Cells<'a> {
    fn scan(boxes: &[&'a str]) -> Self {
        let mut cells = Self { found: Vec::new(), strays: Vec::new(), words: 0 };
        for word in boxes.iter().flat_map(|piece| words(piece)) {
            if cells.found.len() >= SIDE && !word.chars().all(is_cell) {
                break;
            }
            cells.words += 1;
            for (c, place) in characters(word) {
                if is_cell(c) { cells.found.push((c, place)) } else { cells.strays.push(place) }
            }
        }
        cells
    }

    fn spots(&self) -> Option<[Spot; SIDE]> {
        let spots = self.found.iter().filter_map(|&(c, _)| number(c)).map(Spot::given);
        spots.collect_array().filter(|_| self.strays.is_empty())
    }

    fn is_border(&self) -> bool {
        let symbols = || self.found.iter().map(|&(c, _)| c);
        let is_empty_row =
            (5..=12).contains(&self.found.len()) && symbols().all(|c| !"-_*".contains(c));
        self.strays.is_empty() && !symbols().any(is_digit) && !is_empty_row
    }

    fn is_like_a_row(&self) -> bool {
        self.found.len() >= 3 && self.found.len() > 2 * self.strays.len()
    }

    fn fault(&self, line: &Line, last_box: &str) -> ReadError {
        if let Some(stray) = self.strays.first() {
            return line.error_at(stray, not_a_cell(stray));
        }
        if self.words > 6 && self.found.len() > self.words + 2 {
            return line.error(miscounted(self.words, "a row", SIDE));
        }
        let place = self.found.get(SIDE).map_or(end_of(last_box), |&(_, extra)| extra);
        line.error_at(place, miscounted(self.found.len(), "a row", SIDE))
    }
}

/// Whether a line that is mostly cells is a title or a whole puzzle, and so no mistyped row.
fn is_other_text(line: &Line) -> bool {
    opens_with_a_word(&line.text)
        || is_date(line.trimmed())
        || line::read(line).is_some()
        || line::fault(line).is_some()
}

fn opens_with_a_word(text: &str) -> bool {
    text.trim_start().chars().take(2).filter(|&c| c.is_alphabetic() && !is_cell(c)).count() == 2
}

fn is_date(text: &str) -> bool {
    let numbers = text.split(['-', '.', '/']).map(|part| part.parse::<u16>().ok()).collect_array();
    matches!(
        numbers,
        Some(
            [Some(1900..2100), Some(1..=12), Some(1..=31)]
                | [Some(1..=31), Some(1..=31), Some(1900..2100)]
        )
    )
}

/// Nine words of candidates, one of which is more than a lone digit.
fn pencil_marks(boxes: &[&str]) -> Option<[Spot; SIDE]> {
    let mut words = boxes.iter().flat_map(|piece| words(piece));
    let cells: [&str; SIDE] = words.next_array()?;
    let is_all =
        words.next().is_none_or(|next| pencilled(next).is_none() && !next.chars().all(is_cell));
    let spots = cells.iter().map_while(|word| pencilled(word)).collect_array()?;
    let is_special = |spot: &Spot| !matches!(spot, Spot::Given(_));
    let has_stars = || cells.iter().any(|word| word.contains(['*', '#']));
    (is_all && (spots.iter().any(is_special) || has_stars())).then_some(spots)
}

/// A cell's candidates, which a mark or two may decorate. SudoCue puts `u` before an entry, and we
/// put `?` after a lone candidate that is no given, and `??` for none.
fn pencilled(word: &str) -> Option<Spot> {
    let (marks, digits) = (spot::digits_in(word), word.matches(is_digit).count());
    let decoration = word.replace(is_digit, "");
    let is_slip = |c: char| c.is_alphanumeric() || c == '.' || c == '_';
    match (decoration.as_str(), marks.single()) {
        _ if digits != marks.len() => None,
        ("u" | "U", Some(digit)) => Some(Spot::Entry(digit)),
        ("?", Some(_)) | ("??", None) => Some(Spot::Marks(marks)),
        _ if digits == 0 || decoration.len() > 2 || decoration.contains(is_slip) => None,
        _ => Some(Spot::pencilled(marks)),
    }
}

/// A row whose blanks are spaces, so that only a digit's place between the bars tells its column.
fn by_column(boxes: &[&str]) -> Option<[Spot; SIDE]> {
    let per_box = [(3, 3), (9, 1)].iter().find(|(count, _)| *count == boxes.len())?.1;
    let width_of = |piece: &str| piece.chars().count();
    let width = width_of(boxes[1]);
    // Without a frame the first box may lack its margin, and the last its trailing spaces.
    let margin = width.checked_sub(width_of(boxes[0])).filter(|&margin| margin <= 1)?;
    let is_even = boxes[1..boxes.len() - 1].iter().all(|piece| width_of(piece) == width);
    if per_box > 1 && (width < per_box || !is_even) {
        return None;
    }
    let mut spots = [Spot::Blank; SIDE];
    for (index, piece) in boxes.iter().enumerate() {
        let margin = if index == 0 { margin } else { 0 };
        for (at, c) in piece.chars().enumerate().filter(|(_, c)| !c.is_whitespace()) {
            let place = if per_box == 1 { 0 } else { (at + margin) * per_box / width };
            let spot = spots.get_mut(index * per_box + place).filter(|_| place < per_box)?;
            if std::mem::replace(spot, Spot::given(number(c)?)) != Spot::Blank {
                return None;
            }
        }
    }
    Some(spots)
}
