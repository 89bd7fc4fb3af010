//! A whole text of puzzles that may each take several lines, with titles between them.

use itertools::Itertools;

use super::{Dialect, Fault, Reading, jigsaw, read_json, rows, samurai};
use crate::Symbols;

/// A puzzle and its first line, from 0. A fault's line counts from the start of the text too.
type Found = (usize, Reading);

/// The grid of another size, or the Samurai board, whose first row is the first of some lines, and
/// how many of them it takes.
pub(crate) fn read_block(lines: &[&str], symbols: Option<&Symbols>) -> Option<(usize, Reading)> {
    let heading = lines.iter().take(2).take_while(|line| is_size(line)).count();
    let (used, reading) = block(Dialect::Sized, &lines[heading..], symbols)?;
    Some((heading + used, reading.map_err(|fault| fault.moved_down(heading))))
}

/// Whether a line could be the first of a grid for [`read_block`].
pub(crate) fn may_open_block(line: &str) -> bool {
    rows::is_row(line) || is_size(line)
}

/// Whether a line is one of the sizes that benchmarks put above a grid, as in `16 16`.
fn is_size(line: &str) -> bool {
    let is_side = |word: &str| word.len() <= 2 && word.parse::<u8>().is_ok_and(|side| side > 0);
    match line.split_whitespace().take(3).collect_vec()[..] {
        [side] => is_side(side),
        [rows, cols] => rows == cols && is_side(rows),
        _ => false,
    }
}

/// The puzzles in a text that the user says is in one dialect.
pub(crate) fn read_as(dialect: Dialect, text: &str, symbols: Option<&Symbols>) -> Vec<Found> {
    if dialect == Dialect::FPuzzles && text.trim_start().starts_with('{') {
        return read_objects(text);
    }
    let lines = text.lines().collect_vec();
    let next = |lines: &[&str]| {
        // SumoCue and SudokuWiki spell a Jigsaw as they do a Killer.
        let kin = Some(Dialect::Killer).filter(|_| dialect == Dialect::Jigsaw);
        let mut dialects = kin.into_iter().chain([dialect]);
        let mut one = || Some((1, dialects.find_map(|each| each.read_line(lines[0], symbols))?));
        match dialect {
            Dialect::Sized => read_block(lines, symbols).or_else(one),
            _ => one().or_else(|| block(dialect, lines, symbols)),
        }
    };
    walk(&lines, next)
}

fn read_objects(text: &str) -> Vec<Found> {
    let mut objects = serde_json::Deserializer::from_str(text).into_iter();
    let (mut found, mut line, mut counted) = (Vec::new(), 0, 0);
    loop {
        let start = text.len() - text[objects.byte_offset()..].trim_start().len();
        line += text[counted..start].matches('\n').count();
        counted = start;
        let reading = match objects.next() {
            None => return found,
            Some(Ok(json)) => read_json(&json)
                .unwrap_or_else(|| Err(Fault::new("this JSON is not an f-puzzles grid")))
                .map_err(|fault| fault.on_line(line)),
            Some(Err(error)) => {
                Err(Fault::new(error.to_string()).on_line(error.line().saturating_sub(1)))
            }
        };
        found.push((line, reading));
    }
}

/// The puzzle that starts on the first of some lines, and how many of them it takes.
fn block(dialect: Dialect, lines: &[&str], symbols: Option<&Symbols>) -> Option<(usize, Reading)> {
    let board = || Some((Dialect::Samurai, samurai::read_board(lines)?));
    let (dialect, (used, reading)) = match dialect {
        Dialect::Sized => board().or_else(|| Some((dialect, rows::read_block(lines, symbols)?)))?,
        Dialect::Samurai => board().or_else(|| Some((dialect, samurai::read_grids(lines)?)))?,
        Dialect::Jigsaw => (dialect, jigsaw::read_block(lines, symbols)?),
        _ => return None,
    };
    Some((used, reading.map(|parsed| parsed.written_in(dialect))))
}

/// Reads puzzle after puzzle. Titles are passed over, and a run of stray rows is one fault.
fn walk(lines: &[&str], next: impl Fn(&[&str]) -> Option<(usize, Reading)>) -> Vec<Found> {
    let (mut found, mut at, mut is_astray) = (Vec::new(), 0, false);
    while let Some(&line) = lines.get(at) {
        let is_filler = rows::is_filler(line) && !rows::is_row(line);
        if let Some((used, reading)) = (!is_filler).then(|| next(&lines[at..])).flatten() {
            found.push((at, reading.map_err(|fault| fault.moved_down(at))));
            (at, is_astray) = (at + used, false);
            continue;
        }
        let is_lost = !rows::is_filler(line) && (rows::is_row(line) || is_code(line));
        if is_lost && !is_astray {
            found.push((
                at,
                Err(Fault::new("this line is not in the format that was asked for").on_line(at)),
            ));
        }
        // Each long line is a puzzle of its own, and keeps its place.
        is_astray = is_lost && !is_code(line) || is_astray && rows::is_border(line);
        at += 1;
    }
    found
}

/// Whether a line has a word too long for any title.
fn is_code(line: &str) -> bool {
    line.split_whitespace().any(|word| word.len() > 64)
}
