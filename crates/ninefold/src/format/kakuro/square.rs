//! How one square of a Kakuro is spelled. The four tables spell them differently, but never one
//! thing as another, so a single reader serves.

use crate::{Digit, KakuroCell};

/// What fills a black square in a drawing.
const SHADES: [char; 5] = ['░', '▒', '▓', '█', '#'];

pub fn read(word: &str) -> Option<KakuroCell> {
    let word = word.trim_matches(|c: char| c.is_whitespace() || c == '"');
    match word {
        "-" | "*" => return Some(KakuroCell::BLACK),
        "" | "0" | "." | "·" | "?" | "x" | "X" => return Some(KakuroCell::EMPTY),
        _ => {}
    }
    if let &[digit @ b'1'..=b'9'] = word.as_bytes() {
        return Some(KakuroCell::White(Digit::new(digit - b'0')));
    }
    if word.chars().all(|c| c == '_') {
        return Some(KakuroCell::EMPTY);
    }
    match word.trim_matches(SHADES) {
        "" => Some(KakuroCell::BLACK),
        clue => {
            let (down, across) = clue.split_once(['\\', ',']).or_else(|| lettered(clue))?;
            Some(KakuroCell::clue(sum(down)?, sum(across)?))
        }
    }
}

/// The same in a table where `x` may be a black square.
pub fn read_in(word: &str, has_crosses: bool) -> Option<KakuroCell> {
    if has_crosses && is_cross(word) { Some(KakuroCell::BLACK) } else { read(word) }
}

pub fn is_cross(word: &str) -> bool {
    word.trim().eq_ignore_ascii_case("x")
}

pub fn is_black(square: KakuroCell) -> bool {
    matches!(square, KakuroCell::Black { .. })
}

/// `C14F15`: the column's sum and the row's ("fila"), of which one may be missing.
fn lettered(clue: &str) -> Option<(&str, &str)> {
    let (columns, rows) = (['C', 'c'], ['F', 'f']);
    let (down, across) = match (clue.strip_prefix(columns), clue.strip_prefix(rows)) {
        (Some(rest), _) => rest.split_once(rows).unwrap_or((rest, "")),
        (_, rest) => rest?.split_once(columns).map_or(("", rest?), |(across, down)| (down, across)),
    };
    (!down.is_empty() || !across.is_empty()).then_some((down, across))
}

fn sum(text: &str) -> Option<u32> {
    match text.trim() {
        "" | "-" => Some(0),
        digits => digits.parse().ok(),
    }
}
