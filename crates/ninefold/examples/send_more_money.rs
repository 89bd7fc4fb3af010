//! SEND + MORE = MONEY: one cell for each letter, with the ten digits spelled 0 to 9.

use ninefold::{
    BuildError, Builder, Candidates, Cell, CustomRule, Digit, Grid, Rule, RuleKind, Symbols,
};

const LETTERS: &str = "DEYNROSM";
const WORDS: [&str; 3] = ["SEND", "MORE", "MONEY"];

fn cell(letter: char) -> Cell {
    Cell::new(LETTERS.find(letter).expect("a letter of the puzzle"))
}

/// The number that the last `places` letters of a word spell, once they are all filled.
fn tail(word: &str, places: usize, grid: &Grid) -> Option<usize> {
    let mut letters = word[word.len().saturating_sub(places)..].chars();
    letters.try_fold(0, |number, letter| Some(number * 10 + grid.get(cell(letter))?.index()))
}

struct Addition;

impl CustomRule for Addition {
    fn cells(&self) -> Vec<Cell> {
        LETTERS.chars().map(cell).collect()
    }

    /// Checks the columns from the right, as far as they are filled.
    fn holds(&self, grid: &Grid) -> bool {
        (1..=5).all(|places| match WORDS.map(|word| tail(word, places, grid)) {
            [Some(a), Some(b), Some(sum)] => (a + b) % 10_usize.pow(places as u32) == sum,
            _ => true,
        })
    }
}

fn main() -> Result<(), BuildError> {
    // Digits count from 1 whatever their spelling, so the first one is the one spelled 0.
    let not_zero = RuleKind::Allowed(Candidates::up_to(10).without(Digit::ONE));
    let puzzle = Builder::new(1, LETTERS.len(), 10)
        .symbols(Symbols::NumbersFromZero)
        .rule(Rule::distinct(Addition.cells()))
        .rules(['S', 'M'].map(|letter| Rule::new(not_zero.clone(), [cell(letter)])))
        .rule(Rule::custom(Addition))
        .build()?;
    for solution in puzzle.solutions() {
        let digit = |letter| solution.get(cell(letter)).map(|digit| puzzle.symbols().spell(digit));
        let [send, more, money] =
            WORDS.map(|word| word.chars().filter_map(digit).collect::<String>());
        println!("{send} + {more} = {money}");
    }
    Ok(())
}
