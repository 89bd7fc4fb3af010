//! Telling which alphabet a grid is written in, since `A` may be 1 or 10, and `0` a digit or a blank.

use itertools::Itertools;

use crate::format::entry::quoted;
use crate::{Builder, Digit, Grid, Symbols};

/// Digits in reading order, 0 for a blank, and the alphabet that they were written in.
pub struct Givens {
    pub numbers: Vec<u8>,
    pub symbols: Symbols,
}

/// A word that is no digit of its grid.
pub struct Stranger {
    pub place: usize,
    pub message: String,
}

impl Givens {
    /// Reads one word for each cell of a grid whose digits go up to `side`.
    pub fn read(words: &[&str], side: usize, chosen: Option<&Symbols>) -> Result<Self, Stranger> {
        let symbols = chosen.cloned().unwrap_or_else(|| guess(words, side));
        let number = |(place, &word): (usize, &&str)| match symbols.read(word) {
            Some(digit) if digit.index() < side => Ok(digit.get()),
            _ if is_blank(word, side) || word.bytes().all(|byte| byte == b'0') => Ok(0),
            _ => {
                let [first, last] = [0, side - 1].map(|i| symbols.spell(Digit::from_index(i)));
                let (row, col, word) = (place / side + 1, place % side + 1, quoted(word));
                let message = format!(
                    "r{row}c{col} holds {word}, but this {side}x{side} has the digits {first} to {last}"
                );
                Err(Stranger { place, message })
            }
        };
        Ok(Self { numbers: words.iter().enumerate().map(number).try_collect()?, symbols })
    }

    pub fn fill(self, builder: Builder) -> Builder {
        builder.givens(&self.numbers).symbols(self.symbols)
    }
}

/// A text's characters, each as a word.
pub(super) fn characters(text: &str) -> Vec<&str> {
    text.split_inclusive(|_| true).collect()
}

/// Whether a word is a blank, whatever the alphabet.
pub(super) fn is_blank(word: &str, side: usize) -> bool {
    let x_is_free = side < 24;
    matches!(word, "" | "." | "·" | "_" | "-" | "*" | "-1")
        || x_is_free && matches!(word, "x" | "X")
}

fn guess(words: &[&str], side: usize) -> Symbols {
    let filled = || words.iter().filter(|word| !is_blank(word, side));
    let is_letter = |word: &&str| word.starts_with(|c: char| c.is_ascii_alphabetic());
    let has_letters = filled().any(is_letter) && filled().all(|word| word.len() == 1);
    if has_letters && (side < 10 || filled().all(|word| is_letter(word) || *word == "0")) {
        return Symbols::Letters;
    }
    let (from_one, from_zero) = match has_letters {
        true => (Symbols::DigitsThenLetters, Symbols::ZeroThenLetters),
        false => (Symbols::Numbers, Symbols::NumbersFromZero),
    };
    // `0` is a digit where the last digit never shows, and either blanks have another sign or the
    // grid is full.
    let zeros = filled().filter(|word| matches!(**word, "0" | "00")).count();
    let has_last = filled().any(|word| from_one.read(word).is_some_and(|d| d.index() + 1 == side));
    let is_full = side > 9 && zeros == side && words.len() == side * side;
    let zero_is_digit = zeros > 0 && !has_last && (filled().count() < words.len() || is_full);
    if zero_is_digit { from_zero } else { from_one }
}

/// A grid on one line, with spaces only where a digit may take two characters.
pub(super) fn spell(grid: &Grid, symbols: &Symbols) -> String {
    let shape = grid.shape();
    let is_wide = shape.digits().iter().any(|digit| symbols.spell(digit).len() > 1);
    let word = |cell| grid.get(cell).map_or(".".to_owned(), |digit| symbols.spell(digit));
    shape.cells().map(word).join(if is_wide { " " } else { "" })
}
