//! Links to f-puzzles and SudokuPad, which carry f-puzzles JSON packed by lz-string.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::Value;

use super::lz::{self, Unreadable};
use crate::Position;
use crate::format::limits::{self, MOST_TEXT};
use crate::format::sudoku::link::query_value;
use crate::format::{Entry, Format, Line, ReadError, Reading};

/// Mending a link unpacks it once for each guess, so it gets few guesses and little room.
const MAX_GUESSES: usize = 400;
const MAX_MENDED_JSON: usize = 256 << 10;

/// How `{"` starts once it is packed.
const PAYLOAD_START: &str = "N4Ig";

const SUDOKUPAD_HOSTS: [&str; 2] = ["sudokupad.app", "crackingthecryptic.com"];
const SHORTENERS: [&str; 2] = ["tinyurl.com", "bit.ly"];

const EXPORT_ADVICE: &str = "open it in a browser and export it from f-puzzles as a full link, \
                             which has `?load=`, or as JSON";

/// The puzzle in a link, or in its payload alone.
pub fn read_link(line: &Line) -> Option<Reading> {
    let text = line.trimmed().trim_matches('"');
    let read = match packed_in(text) {
        Some((payload, format)) => unpack(payload)
            .and_then(|json| super::read(&json, line.number))
            .map(|entry| Entry { format, ..entry }),
        None => Err(format!("{}: {EXPORT_ADVICE}", why_empty(text)?)),
    };
    Some(read.map_err(|cause| ReadError::new(line.number, cause)))
}

/// Why a link to one of the sites holds no puzzle.
fn why_empty(line: &str) -> Option<&'static str> {
    // A link that holds no puzzle is refused only on a line of its own: elsewhere it is a credit.
    let link = Some(line).filter(|line| !line.contains(char::is_whitespace))?;
    let (host, path) = host_and_path(link);
    let on = |hosts: &[&str]| hosts.iter().any(|known| host.ends_with(known));
    let id = query_value(link, "puzzleid").unwrap_or_else(|| path.replace("sudoku/", ""));
    Some(if on(&SUDOKUPAD_HOSTS) && ["scl", "ctc", "scf"].iter().any(|p| id.starts_with(p)) {
        "this SudokuPad link holds a drawing of its puzzle, without the rules"
    } else if on(&SUDOKUPAD_HOSTS) && id.len() < 81 || on(&SHORTENERS) || on(&["f-puzzles.com"]) {
        "this is a short link, whose puzzle is on a server, and Ninefold never uses the network"
    } else {
        return None;
    })
}

fn host_and_path(link: &str) -> (String, &str) {
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    let (host, path) = address.split_once(['/', '?']).unwrap_or_default();
    (host.to_ascii_lowercase(), path)
}

/// The payload in a line, with whatever follows it.
fn packed_in(line: &str) -> Option<(&str, Format)> {
    if line.starts_with(PAYLOAD_START) {
        return Some((line, Format::FPuzzlesLink));
    }
    let after = |marker| Some(line.split_once(marker)?.1);
    let id = SUDOKUPAD_HOSTS.into_iter().find_map(after).unwrap_or(line);
    let id = id.split_once("puzzleid=").map_or(id, |(_, id)| id);
    let id = id.trim_start_matches("/sudoku/").trim_start_matches('/');
    let on_sudokupad = id.strip_prefix("fpuzzles").or_else(|| id.strip_prefix("fpuz"));
    let on_fpuzzles =
        || Some((after("f-puzzles.com")?.split_once("load=")?.1, Format::FPuzzlesLink));
    let on_sudokupad = on_sudokupad.filter(|payload| payload.starts_with("N4"));
    on_sudokupad.map(|payload| (payload, Format::SudokuPad)).or_else(on_fpuzzles)
}

fn unpack(payload: &str) -> Result<Value, String> {
    let payload = payload.split(['&', '#']).next().unwrap_or_default();
    let payload = percent_decode_str(payload).decode_utf8_lossy().replace(' ', "+");
    let json = match json_in(&payload, MOST_TEXT) {
        Err(Unreadable::Damaged) => mend(&payload).ok_or(Unreadable::Damaged),
        other => other,
    };
    json.map_err(|why| match why {
        Unreadable::Damaged => "this link is cut short or damaged".to_owned(),
        Unreadable::TooLong => {
            "this link unpacks past the limit of 16 MiB or two million values".to_owned()
        }
    })
}

fn json_in(payload: &str, limit: usize) -> Result<Value, Unreadable> {
    let text = lz::unpack(payload, limit)?;
    limits::check_json(&text).map_err(|_| Unreadable::TooLong)?;
    serde_json::from_str(&text).map_err(|_| Unreadable::Damaged)
}

/// Some servers turn `//` in a path into `/`, so try each slash doubled.
fn mend(payload: &str) -> Option<Value> {
    let payload = Some(payload).filter(|payload| payload.len() <= MAX_MENDED_JSON)?;
    payload.match_indices('/').take(MAX_GUESSES).find_map(|(at, _)| {
        json_in(&[&payload[..=at], &payload[at..]].concat(), MAX_MENDED_JSON).ok()
    })
}

/// A link that opens a position in f-puzzles. Fails with what that cannot hold.
pub fn write_link(position: &Position) -> Result<String, String> {
    Ok(format!("https://www.f-puzzles.com/?load={}", pack(position)?))
}

/// A link that opens a position in SudokuPad. Fails with what that cannot hold.
pub fn write_sudokupad_link(position: &Position) -> Result<String, String> {
    let payload = pack(position)?;
    Ok(format!("https://sudokupad.app/fpuzzles{}", utf8_percent_encode(&payload, NON_ALPHANUMERIC)))
}

fn pack(position: &Position) -> Result<String, String> {
    let payload = lz_str::compress_to_base64(&super::write(position)?);
    Ok(payload.trim_end_matches('=').to_owned())
}
