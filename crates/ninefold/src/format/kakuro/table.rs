//! A Kakuro as a table, one row a line: the pipe format, `.kakuro`, puzzlekit's, UPC's, and
//! drawings. The top row, which is all black, shows what parts the squares.

use itertools::Itertools;

use super::square::{self, is_black, is_cross};
use crate::format::entry::{counted, quoted};
use crate::format::limits::kakuro_too_large;
use crate::format::sudoku::symbols::{end_of, is_bar, is_separator};
use crate::format::{Entry, Format, Line, ReadError, Reading, Source};
use crate::{Builder, Cell, KakuroCell, Puzzle, Shape};

/// What parts the squares of a row.
#[derive(Clone, Copy, PartialEq)]
enum Parting {
    Bar,
    Mark(char),
    Space,
}

impl Parting {
    /// A row's words: at most one more than a Kakuro can have.
    fn split(self, line: &Line) -> Vec<&str> {
        let (text, most) = (line.trimmed(), Shape::MAX_SIDE + 1);
        let mut words = Vec::with_capacity(most.min(text.len() / 2 + 1));
        match self {
            Self::Bar => {
                let framed = text.strip_prefix(is_bar).unwrap_or(text);
                words
                    .extend(framed.strip_suffix(is_bar).unwrap_or(framed).split(is_bar).take(most));
            }
            Self::Mark(mark) => words.extend(text.trim_end_matches(mark).split(mark).take(most)),
            Self::Space => words.extend(text.split_whitespace().take(most)),
        }
        words
    }

    /// What parts the squares, if this line is a top row: black squares, some with a clue's mark.
    fn of_top_row(line: &Line, has_size: bool) -> Option<Self> {
        // Commas alone are too common to go by, without a header or a black corner.
        let is_marked = line.text.contains(['\\', '░', 'C']);
        if !is_marked && !has_size && !line.trimmed().starts_with("- ") {
            return None;
        }
        let is_clue = |word: &&str| word.contains(['\\', ',', '░', 'C', 'c']);
        let partings = [Self::Bar, Self::Mark(';'), Self::Mark('\t'), Self::Mark(','), Self::Space];
        partings.into_iter().find(|parting| {
            let words = parting.split(line);
            let is_black = |word: &&&str| {
                square::read(word).is_some_and(is_black)
                    || is_cross(word) && line.text.contains('\\')
            };
            let black = words.iter().filter(is_black).count();
            let needed = if is_marked || has_size { words.len() / 2 + 1 } else { words.len() };
            // The corner has no sums, which tells a row of the comma format from puzzlekit's.
            let has_corner = words.first().is_some_and(|corner| !corner.contains(','));
            has_corner
                && black >= needed.max(2)
                && !words.contains(&"")
                && words.iter().any(is_clue)
        })
    }

    fn is_all_squares(self, line: &Line) -> bool {
        self.split(line).iter().all(|word| square::read(word).is_some())
    }

    /// `has_crosses` says that `x` is a black square.
    fn is_row(self, line: &Line, has_crosses: bool) -> bool {
        let words = self.split(line);
        if line.text.contains('\\') && words.len() > 1 {
            return true;
        }
        let squares =
            words.iter().filter_map(|word| square::read_in(word, has_crosses)).collect_vec();
        squares.len() * 2 > words.len() && squares.iter().copied().any(is_black)
    }
}

/// Whether a line that opens like a comment is a top row, whose corner is written `#`.
pub fn is_top_row(line: &Line) -> bool {
    line.text.contains('\\')
        && Parting::of_top_row(line, false).is_some_and(|parting| parting.is_all_squares(line))
}

/// Reads the Kakuro that starts here, if one does.
pub fn read(source: &mut Source, first: &Line) -> Option<Reading> {
    let size = size(first);
    let top = if size.is_some() { source.next_busy(first)? } else { first.clone() };
    let parting = Parting::of_top_row(&top, size.is_some())?;
    let rows = gather(source, &top, parting);
    source.consume(&rows[rows.len() - 1]);
    if rows.len() > Shape::MAX_SIDE {
        source.pass_over(Line::is_idle);
    }
    let format = match parting {
        _ if top.text.contains('│') => Format::Grid,
        Parting::Space if top.text.contains('\\') => Format::Kakuro,
        _ if top.text.contains('\\') => Format::Pipe,
        _ if top.text.contains('*') => Format::Upc,
        _ => Format::Puzzlekit,
    };
    let puzzle = check_size(first, size, &rows, parting).and_then(|()| puzzle(&rows, parting));
    Some(puzzle.map(|puzzle| Entry::new(puzzle, first.number, format)))
}

/// A header of rows and columns, such as `5 6`, `5,6` or `5 6 SPACE`.
fn size(line: &Line) -> Option<(usize, usize)> {
    let mut words = line.text.split([' ', '\t', ',', ';', '"']).filter(|word| !word.is_empty());
    let size = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    words.all(|word| word == "SPACE" || word == "TAB").then_some(size)
}

/// The lines of the rows: at most one more than a Kakuro can have.
fn gather(source: &mut Source, top: &Line, parting: Parting) -> Vec<Line> {
    let has_crosses = parting.split(top).iter().any(|word| is_cross(word));
    let is_hashed = |line: &Line| {
        top.is_comment() && line.trimmed().starts_with('#') && parting.is_all_squares(line)
    };
    let mut rows = vec![top.clone()];
    while rows.len() <= Shape::MAX_SIDE
        && let Some(line) =
            source.find_after(&rows[rows.len() - 1], |line| is_hashed(line) || !is_gap(line))
        && parting.is_row(&line, has_crosses)
        && !opens_another(source, &rows, &line, parting)
    {
        rows.push(line);
    }
    rows
}

/// Whether a line within a table is blank, a comment or a rule between rows. A drawing's bottom
/// edge is not, and nor is puzzlekit's all-black `- - -`.
fn is_gap(line: &Line) -> bool {
    let is_rule = line.text.chars().all(|c| is_separator(c) || c == '-');
    line.is_comment()
        || is_rule
            && !line.text.contains('└')
            && !line.text.split_whitespace().any(|word| word == "-")
}

/// Blank lines mean nothing within a table. But where its rows have touched so far, an all-black
/// row after a blank line is the top of the next one.
fn opens_another(source: &mut Source, rows: &[Line], line: &Line, parting: Parting) -> bool {
    let words = parting.split(line);
    let square = |word| square::read_in(word, is_cross(words[0]));
    let is_top = |&word| matches!(square(word), Some(KakuroCell::Black { across: None, .. }));
    let [.., before, last] = rows else { return false };
    let is_apart = line.number - last.number > last.number - before.number;
    let has_down_sum = words.iter().any(|word| square(word) != Some(KakuroCell::BLACK));
    words.iter().all(is_top)
        && (is_apart || has_down_sum && words.len() != parting.split(last).len())
        && source.after(line).is_some_and(|next| parting.is_row(&next, false))
}

fn check_size(
    header: &Line,
    size: Option<(usize, usize)>,
    rows: &[Line],
    parting: Parting,
) -> Result<(), ReadError> {
    let widths = rows.iter().map(|row| parting.split(row).len()).collect_vec();
    if rows.len().max(widths[0]) > Shape::MAX_SIDE {
        return Err(ReadError::new(header.number, kakuro_too_large()));
    }
    // The width that most rows have, so that a ragged top row is the one to be blamed.
    let counts = widths.iter().counts();
    let usual = widths.iter().rev().max_by_key(|width| counts[width]).copied().unwrap_or(0);
    if let Some((row, &width)) = rows.iter().zip(&widths).find(|&(_, &width)| width != usual) {
        let place = parting.split(row).get(usual).copied().unwrap_or(end_of(&row.text));
        let cause = format!("this row has {}, but the others have {usual}", counted(width, "cell"));
        return Err(row.error_at(place, cause));
    }
    match size {
        Some((high, wide)) if (high, wide) != (rows.len(), usual) => Err(header.error(format!(
            "the header says {high}x{wide}, but the grid is {}x{usual}",
            rows.len()
        ))),
        _ if rows.len() == 1 => Err(header.error("this Kakuro has only one row")),
        _ => Ok(()),
    }
}

fn puzzle(rows: &[Line], parting: Parting) -> Result<Puzzle, ReadError> {
    let words = rows
        .iter()
        .flat_map(|row| parting.split(row).into_iter().map(move |word| (row, word.trim())))
        .collect_vec();
    // Some write `x` for a white square, but never in the corner, nor beside another sign for one.
    let is_blank = |word| !is_cross(word) && square::read(word) == Some(KakuroCell::EMPTY);
    let has_crosses = is_cross(words[0].1) || words.iter().any(|&(_, word)| is_blank(word));
    let squares: Vec<KakuroCell> = words
        .iter()
        .map(|&(row, word)| {
            let cause = || format!("{} is not a clue, a digit or an empty cell", quoted(word));
            square::read_in(word, has_crosses).ok_or_else(|| row.error_at(word, cause()))
        })
        .try_collect()?;
    Builder::kakuro(rows.len(), squares.len() / rows.len(), &squares).build().map_err(|error| {
        let (row, word) = words[error.cell().map_or(0, Cell::index)];
        row.error_at(word, error)
    })
}
