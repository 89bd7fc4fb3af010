//! Links to f-puzzles and SudokuPad, which carry f-puzzles JSON packed by lz-string.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::lz::{self, Unreadable};
use super::{Fault, Reading, fpuzzles};
use crate::Position;

/// The most JSON that a link may unpack to.
const MAX_JSON: usize = 16 << 20;

/// Parsed JSON can take a hundred times the room of its text. These are enough for a 64x64 with
/// every pencil mark.
const MAX_OBJECTS: usize = 50_000;
const MAX_VALUES: usize = 600_000;

/// Mending a link unpacks it once for each guess, so it gets few guesses and little room.
const MAX_GUESSES: usize = 400;
const MAX_MENDED_JSON: usize = 256 << 10;

/// How `{"` starts once it is packed.
const PAYLOAD_START: &str = "N4Ig";

const SUDOKUPAD_HOSTS: [&str; 2] = ["sudokupad.app", "crackingthecryptic.com"];
const SHORTENERS: [&str; 2] = ["tinyurl.com", "bit.ly"];

const EXPORT_ADVICE: &str = "open it in a browser and export it from f-puzzles as a full link, \
                             which has `?load=`, or as JSON";

pub(super) fn read_line(line: &str) -> Option<Reading> {
    if let Some(payload) = packed_in(line) {
        return Some(unpack(payload));
    }
    // A link that holds no puzzle is refused only on a line of its own: elsewhere it is a credit.
    let link = Some(line).filter(|line| !line.contains(char::is_whitespace))?;
    let (host, path) = host_and_path(link);
    let on = |hosts: &[&str]| hosts.iter().any(|known| host.ends_with(known));
    let id = query_value(link, "puzzleid").unwrap_or_else(|| path.replace("sudoku/", ""));
    let cause = if on(&SUDOKUPAD_HOSTS) && ["scl", "ctc", "scf"].iter().any(|p| id.starts_with(p)) {
        "this SudokuPad link holds a drawing of its puzzle, without the rules"
    } else if on(&SUDOKUPAD_HOSTS) && id.len() < 81 || on(&SHORTENERS) || on(&["f-puzzles.com"]) {
        "this is a short link, whose puzzle is on a server, and Ninefold never uses the network"
    } else {
        return None;
    };
    Some(Err(Fault::new(format!("{cause}: {EXPORT_ADVICE}"))))
}

fn host_and_path(link: &str) -> (String, &str) {
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    let (host, path) = address.split_once(['/', '?']).unwrap_or_default();
    (host.to_ascii_lowercase(), path)
}

pub(super) fn query_value(link: &str, key: &str) -> Option<String> {
    let mut pairs = link.split(['?', '&', '#']).filter_map(|pair| pair.split_once('='));
    let (_, value) = pairs.find(|(name, _)| *name == key)?;
    Some(percent_decode_str(value).decode_utf8_lossy().into_owned())
}

/// The payload in a line, with whatever follows it.
fn packed_in(line: &str) -> Option<&str> {
    if line.starts_with(PAYLOAD_START) {
        return Some(line);
    }
    let after = |marker| Some(line.split_once(marker)?.1);
    let id = SUDOKUPAD_HOSTS.into_iter().find_map(after).unwrap_or(line);
    let id = id.split_once("puzzleid=").map_or(id, |(_, id)| id);
    let id = id.trim_start_matches("/sudoku/").trim_start_matches('/');
    let on_sudokupad = id.strip_prefix("fpuzzles").or_else(|| id.strip_prefix("fpuz"));
    let on_fpuzzles = || Some(after("f-puzzles.com")?.split_once("load=")?.1);
    on_sudokupad.filter(|payload| payload.starts_with("N4")).or_else(on_fpuzzles)
}

fn unpack(payload: &str) -> Reading {
    let payload = payload.split(['&', '#']).next().unwrap_or_default();
    let payload = percent_decode_str(payload).decode_utf8_lossy().replace(' ', "+");
    let json = match json_in(&payload, MAX_JSON) {
        Err(Unreadable::Damaged) => mend(&payload).ok_or(Unreadable::Damaged),
        other => other,
    };
    match json {
        Ok(json) => fpuzzles::read(&json),
        Err(Unreadable::Damaged) => Err(Fault::new("this link is cut short or damaged")),
        Err(Unreadable::TooLong) => Err(Fault::new(format!(
            "this link unpacks past the limit: 16 MiB, {MAX_OBJECTS} objects or {MAX_VALUES} values"
        ))),
    }
}

fn json_in(payload: &str, limit: usize) -> Result<serde_json::Value, Unreadable> {
    let text = lz::unpack(payload, limit)?;
    let count = |signs: &[u8]| text.bytes().filter(|byte| signs.contains(byte)).count();
    if count(b"{") > MAX_OBJECTS || count(b"[,") > MAX_VALUES {
        return Err(Unreadable::TooLong);
    }
    serde_json::from_str(&text).map_err(|_| Unreadable::Damaged)
}

/// Some servers turn `//` in a path into `/`, so try each slash doubled.
fn mend(payload: &str) -> Option<serde_json::Value> {
    let payload = Some(payload).filter(|payload| payload.len() <= MAX_MENDED_JSON)?;
    payload.match_indices('/').take(MAX_GUESSES).find_map(|(at, _)| {
        json_in(&[&payload[..=at], &payload[at..]].concat(), MAX_MENDED_JSON).ok()
    })
}

/// A link that opens a position in f-puzzles. Fails with what that cannot hold.
pub(crate) fn fpuzzles_link(position: &Position) -> Result<String, String> {
    Ok(format!("https://www.f-puzzles.com/?load={}", pack(position)?))
}

/// A link that opens a position in SudokuPad. Fails with what that cannot hold.
pub(crate) fn sudokupad_link(position: &Position) -> Result<String, String> {
    let payload = pack(position)?;
    Ok(format!("https://sudokupad.app/fpuzzles{}", utf8_percent_encode(&payload, NON_ALPHANUMERIC)))
}

fn pack(position: &Position) -> Result<String, String> {
    let payload = lz_str::compress_to_base64(&fpuzzles::write(position)?);
    Ok(payload.trim_end_matches('=').to_owned())
}
