//! A whole text of puzzles that may each take several lines, with titles between them.

use itertools::Itertools;

use super::{Dialect, Fault, Reading, jigsaw, read_json, read_line, rows, samurai};
use crate::Symbols;

/// A puzzle and its first line, from 0. A fault's line counts from the start of the text too.
type Found = (usize, Reading);

/// The grids in rows in a text, unless its first row is not that of another size or a Samurai.
pub(crate) fn read_rows(text: &str, symbols: Option<&Symbols>) -> Option<Vec<Found>> {
    let lines = text.lines().collect_vec();
    let is_content = |line: &&str| rows::is_row(line) || read_line(line, symbols).is_some();
    let first = lines.iter().position(is_content)?;
    let block = |lines: &[&str]| block(Dialect::Sized, lines, symbols);
    block(&lines[first..]).map(drop)?;
    let next = |lines: &[&str]| block(lines).or_else(|| Some((1, read_line(lines[0], symbols)?)));
    Some(walk(&lines, next, "this row is not part of a whole grid"))
}

/// The grid of another size, or the Samurai board, whose first row is the first of some lines, and
/// how many of them it takes.
pub(crate) fn read_block(lines: &[&str], symbols: Option<&Symbols>) -> Option<(usize, Reading)> {
    block(Dialect::Sized, lines, symbols)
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
        let many = || block(dialect, lines, symbols);
        if dialect == Dialect::Sized { many().or_else(one) } else { one().or_else(many) }
    };
    walk(&lines, next, "this line is not in the format that was asked for")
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
fn walk(
    lines: &[&str],
    next: impl Fn(&[&str]) -> Option<(usize, Reading)>,
    stray: &str,
) -> Vec<Found> {
    let (mut found, mut at, mut is_astray) = (Vec::new(), 0, false);
    while let Some(&line) = lines.get(at) {
        let is_filler = rows::is_filler(line) && !rows::is_row(line);
        if let Some((used, reading)) = (!is_filler).then(|| next(&lines[at..])).flatten() {
            let place = |fault: Fault| Fault { line: at + fault.line, ..fault };
            found.push((at, reading.map_err(place)));
            (at, is_astray) = (at + used, false);
            continue;
        }
        let is_lost = !rows::is_filler(line) && (rows::is_row(line) || is_code(line));
        if is_lost && !is_astray {
            found.push((at, Err(Fault::new(stray).on_line(at))));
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
