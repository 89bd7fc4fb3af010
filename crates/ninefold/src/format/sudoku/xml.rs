//! XML: OpenSudoku's collections and KSudoku's saved games.

use std::collections::HashMap;

use itertools::Itertools;
use quick_xml::events::{BytesStart, Event};

use super::line;
use super::spot::{self, Spot};
use super::symbols::{CELLS, miscounted, not_a_cell};
use crate::format::entry::quoted;
use crate::format::{Entry, Format, Line, ReadError, Reading, Source};
use crate::{Builder, Candidates, Position};

const OPENINGS: [&str; 5] = ["<?xml", "<!DOCTYPE", "<opensudoku", "<ksudoku", "<game "];
/// A long collection is read this many lines at a time, so that it streams.
const LINES_AT_ONCE: usize = 4096;

/// As many games as fit in the limit on a text's length.
const MOST_ELEMENTS: usize = 200_000;

/// An element that opens, with its attributes and the text right inside it.
struct Element {
    name: String,
    attributes: HashMap<String, String>,
    text: String,
    line: usize,
}

impl Element {
    fn get(&self, attribute: &str) -> &str {
        self.attributes.get(attribute).map_or("", String::as_str)
    }

    fn error(&self, cause: impl ToString) -> ReadError {
        ReadError::new(self.line, cause)
    }
}

/// Reads the document that starts on this line, if one does.
pub fn read(source: &mut Source, first: &Line) -> Option<Vec<Reading>> {
    OPENINGS.iter().find(|opening| first.trimmed().starts_with(*opening))?;
    let is_root_closed =
        |line: &Line| line.text.contains("</opensudoku>") || line.text.contains("</ksudoku>");
    let mut is_closed = is_root_closed(first);
    let text = source.take_text(first, |line| {
        let is_next_part =
            line.number >= first.number + LINES_AT_ONCE && line.trimmed().starts_with("<game ");
        std::mem::replace(&mut is_closed, is_root_closed(line)) || is_next_part
    });
    let (elements, fault) = elements(&text, first.number);
    let mut readings = match elements.iter().find(|element| element.name == "graph") {
        Some(_) if fault.is_some() => Vec::new(),
        Some(graph) => vec![ksudoku(graph, &elements)],
        None => elements.iter().filter(|element| element.name == "game").map(opensudoku).collect(),
    };
    readings.extend(fault.map(Err));
    if readings.is_empty() {
        readings.push(Err(ReadError::new(first.number, "found no puzzle in this XML")));
    }
    Some(readings)
}

/// The elements that either format uses, up to the first fault. Entities are never expanded.
fn elements(text: &str, first_line: usize) -> (Vec<Element>, Option<ReadError>) {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    let (mut found, mut line, mut counted_to) = (Vec::<Element>::new(), first_line, 0);
    loop {
        let position = reader.buffer_position() as usize;
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted_to..position]).count();
        counted_to = position;
        let fault = match reader.read_event() {
            Ok(Event::Eof) => return (found, None),
            _ if found.len() == MOST_ELEMENTS => {
                Some(format!("past the limit of {MOST_ELEMENTS} elements"))
            }
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                element(&tag, line).map(|new| found.extend(new)).err()
            }
            Ok(Event::Text(inside)) => {
                let open =
                    found.last_mut().filter(|last| last.name == "values" && last.text.is_empty());
                open.into_iter().for_each(|values| values.text = inside.trim().to_owned());
                None
            }
            Ok(Event::DocType(rules)) if rules.contains("<!ENTITY") => {
                Some("entities are not expanded".to_owned())
            }
            Ok(_) => None,
            Err(error) => Some(error.to_string()),
        };
        if let Some(cause) = fault {
            return (found, Some(ReadError::new(line, format!("bad XML: {cause}"))));
        }
    }
}

fn element(tag: &BytesStart, line: usize) -> Result<Option<Element>, String> {
    let name = tag.name().as_ref().to_owned();
    let is_used = ["game", "graph", "values", "simple-event"].contains(&name.as_str());
    let mut attributes = HashMap::new();
    for attribute in tag.attributes().take(if is_used { 32 } else { 0 }) {
        let attribute = attribute.map_err(|error| error.to_string())?;
        let value =
            quick_xml::escape::unescape(&attribute.value).map_err(|error| error.to_string())?;
        attributes.insert(attribute.key.as_ref().to_owned(), value.into_owned());
    }
    Ok(is_used.then_some(Element { name, attributes, text: String::new(), line }))
}

/// A game's `data` is 81 digits, or in an exported game a version and then three fields a cell.
fn opensudoku(game: &Element) -> Reading {
    let data = game.get("data").trim();
    let position = if data.starts_with("version:") {
        exported(data)
            .ok_or_else(|| game.error("the game's data is not 81 cells of value|marks|editable"))?
    } else {
        let place = Line { text: data.to_owned(), number: game.line, end: 0 };
        line::cells(&place, &place.text)?.into()
    };
    Ok(Entry::new(position, game.line, Format::OpenSudoku))
}

fn exported(data: &str) -> Option<Position> {
    let (version, cells) =
        data.strip_prefix("version:")?.trim_start().split_once(char::is_whitespace)?;
    let spot = |(value, marks, editable): (&str, &str, &str)| {
        Some(match (value.trim().parse().ok().filter(|&value| value <= 9)?, editable) {
            (0, _) if version == "1" => Spot::Marks(spot::digits_in(marks)),
            (0, _) => Spot::Marks(Candidates::from_bits(marks.parse().ok()?)),
            (value, "0") => Spot::given(value),
            (value, _) => Spot::entry(value),
        })
    };
    let spots: Vec<Spot> = cells.split('|').tuples().map(spot).collect::<Option<_>>()?;
    (spots.len() == CELLS).then(|| spot::game(&spots))
}

/// KSudoku lists cells by column, with `b` for 1, and then the player's moves.
fn ksudoku(graph: &Element, elements: &[Element]) -> Reading {
    if graph.get("type") != "sudoku" {
        let kind = quoted(graph.get("specific-type"));
        return Err(graph.error(format!("a KSudoku puzzle of the type {kind} cannot be read")));
    }
    let side: usize = graph
        .get("order")
        .parse()
        .ok()
        .filter(|side| (1..=25).contains(side))
        .ok_or_else(|| graph.error("the order is not a number from 1 to 25"))?;
    let values = elements.iter().find(|element| element.name == "values").unwrap_or(graph);
    let letters = values.text.as_bytes();
    if letters.len() != side * side {
        return Err(values.error(miscounted(letters.len(), "this Sudoku", side * side)));
    }
    let transposed = |index: usize| index % side * side + index / side;
    let number = |index| match letters[transposed(index)] {
        b'_' => Ok(0),
        letter @ b'a'..=b'z' => Ok(letter - b'a'),
        other => Err(values.error(not_a_cell(&char::from(other).to_string()))),
    };
    let numbers: Vec<u8> = (0..side * side).map(number).try_collect()?;
    let puzzle =
        Builder::sudoku(side).givens(&numbers).build().map_err(|error| values.error(error))?;
    let moves = elements.iter().filter_map(|event| {
        let index = event.get("index").parse().ok().filter(|&index| index < side * side)?;
        let marks = event
            .get("markers")
            .bytes()
            .take(side)
            .rfold(0, |bits, mark| bits << 1 | u64::from(mark != b'0'));
        let spot = event
            .get("value")
            .parse()
            .map_or(Spot::Marks(Candidates::from_bits(marks)), Spot::entry);
        Some([(transposed(index), Spot::Blank), (transposed(index), spot)])
    });
    let mut game = Position::new(puzzle);
    spot::play(&mut game, moves.flatten());
    Ok(Entry::new(game, values.line, Format::KSudoku))
}
