//! Seeded random puzzles written and read back.

use itertools::Itertools;
use ninefold::format::Format;
use ninefold::{
    Builder, Candidates, Cell, Diagonal, Direction, Global, HouseKind, KakuroCell, Kind, Position,
    Puzzle, Rule, RuleKind, Symbols,
};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng as Random;

use crate::{entry, puzzle, write};

const TEXTS: [&str; 8] = [
    "Plain",
    "",
    " edges ",
    "\"quoted\"",
    "a;b # c",
    ": é♞",
    "two\nlines\r\nend\n",
    "\u{1b}[2J\u{9b}",
];

fn frame(random: &mut Random) -> Builder {
    let side = *[4, 5, 6, 9, 12].choose(random).unwrap();
    match random.random_range(0..9) {
        0 => {
            let mut labels = (0..side * side).map(|cell| cell % side).collect_vec();
            labels.shuffle(random);
            Builder::jigsaw(side, labels)
        }
        1 => Builder::sudoku_with_boxes(3, 2).diagonals(),
        2 => Builder::latin_square(side),
        3 => Builder::samurai(),
        4 => (0..7).map(Cell::new).fold(Builder::new(side, 5, 7), Builder::hole),
        5 => {
            let square = |i| match i < 6 || i % 6 == 0 {
                true if i == 0 => KakuroCell::BLACK,
                true if i < 6 => KakuroCell::clue(random.random_range(0..30), 0),
                true => KakuroCell::clue(0, random.random_range(0..30)),
                false => KakuroCell::EMPTY,
            };
            Builder::kakuro(5, 6, &(0..30).map(square).collect_vec())
        }
        _ => Builder::sudoku(side),
    }
}

/// One rule of every kind, on random cells of a grid.
fn every_rule(frame: &Puzzle, random: &mut Random) -> Vec<Rule> {
    use HouseKind as H;
    use RuleKind::*;
    let (n, digits) = (random.random_range(0..12), some_digits(frame, random));
    let houses = [H::Row, H::Column, H::Box, H::Region, H::Diagonal, H::DisjointGroup, H::Extra];
    let on_one = [Allowed(digits), Odd, Even];
    let on_two = [
        Difference(n),
        Ratio(n),
        PairSum(n),
        NotRatio(n),
        KnightsMove,
        KingsMove,
        NotConsecutive,
        NotXOrV,
    ];
    let on_four = [
        Cage(Some(n)),
        Cage(None),
        Run(Direction::Down, Some(n)),
        Run(Direction::Across, None),
        Maximum,
        Minimum,
        Quadruple(digits.iter().collect()),
        Clone,
        Arrow(1),
        Arrow(2),
        RegionSum(vec![4]),
        RegionSum(vec![1, 2, 1]),
        LittleKiller(Diagonal::UpRight, n),
    ];
    let lines = [Thermometer, SlowThermometer, Palindrome, Between, Lockout, Renban, Nabner];
    let more_lines = [Whispers(n), Entropic, Modular, Zipper, DoubleArrow];
    let on_four = on_four.into_iter().chain(lines).chain(more_lines).chain(houses.map(House));
    let sized = (on_one.map(|kind| (kind, 1)).into_iter().chain(on_two.map(|kind| (kind, 2))))
        .chain(on_four.map(|kind| (kind, 4)));
    let cells = frame.cells().collect_vec();
    let mut rules = sized
        .map(|(kind, size)| Rule::new(kind, cells.sample(random, size).copied()))
        .collect_vec();
    // A Kakuro's cells are in all the runs that they may be in.
    rules.retain(|rule| frame.kind() != Kind::Kakuro || !matches!(rule.kind(), Run(..)));
    if let Some(house) = frame.rules().choose(random).filter(|rule| matches!(rule.kind(), House(_)))
    {
        let kinds = [Indexer(2), Sandwich(n), XSum(n), Skyscraper(n)];
        rules.extend(kinds.map(|kind| Rule::new(kind, house.cells().iter().copied())));
    }
    rules
}

fn some_digits(frame: &Puzzle, random: &mut Random) -> Candidates {
    frame.shape().digits().filter(|_| random.random_bool(0.4))
}

/// A position that has each kind of rule with this chance.
fn position(seed: u64, chance: f64) -> Position {
    use Global::*;
    let random = &mut Random::seed_from_u64(seed);
    let frame = frame(random).build().unwrap();
    let rules = every_rule(&frame, random).into_iter().filter(|_| random.random_bool(chance));
    let mut builder = frame.to_builder().rules(rules);
    for global in [AntiKnight, AntiKing, DisjointGroups, NonConsecutive, NegativeRatio, NegativeXv]
    {
        builder = if random.random_bool(chance / 2.0) { builder.global(global) } else { builder };
    }
    for cell in frame.cells() {
        if let Some(digit) = some_digits(&frame, random).max().filter(|_| random.random_bool(0.2)) {
            builder = builder.given(cell, digit);
        }
    }
    let symbols = [Symbols::Numbers, Symbols::Numbers, Symbols::Letters, Symbols::NumbersFromZero];
    let builder = builder.symbols(symbols.choose(random).unwrap().clone());
    let mut text = || *TEXTS.choose(random).unwrap();
    let puzzle = builder.title(text()).author(text()).notes(text()).build().unwrap();
    let mut position = Position::new(puzzle.clone());
    for cell in puzzle.cells().filter(|&cell| puzzle.givens().get(cell).is_none()).step_by(5) {
        position.set(cell, some_digits(&frame, random).min()).unwrap();
        position.set_marks(cell, some_digits(&frame, random)).unwrap();
        position.set_colour(cell, random.random_bool(0.5).then(|| random.random())).unwrap();
    }
    position
}

fn labels(puzzle: &Puzzle) -> [Option<&str>; 3] {
    [puzzle.title(), puzzle.author(), puzzle.notes()]
}

#[test]
fn our_format_holds_every_rule_label_and_move() {
    for seed in 0..120 {
        let original = position(seed, if seed % 2 == 0 { 1.0 } else { 0.1 });
        let text = Format::Ninefold.write(&original).unwrap();
        let read = entry(&text).into_position();
        assert!(read == original, "{text}");
        assert_eq!(Format::Ninefold.write(&read).unwrap(), text);
        assert_eq!(labels(read.puzzle()), labels(original.puzzle()));
        assert_eq!(read.puzzle().symbols(), original.puzzle().symbols());
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
    }
}

#[test]
fn plain_text_reads_back() {
    for seed in 0..120 {
        let original = position(seed, [0.0, 0.02, 1.0][seed as usize % 3]);
        let text = write(Format::Plain, original.puzzle());
        assert!(puzzle(&text) == *original.puzzle(), "{text}");
    }
}

#[test]
fn a_link_holds_the_same_puzzle_or_is_refused() {
    let mut written = 0;
    for original in (0..200).map(|seed| position(seed, 0.05)) {
        for format in [Format::FPuzzles, Format::FPuzzlesLink, Format::SudokuPad] {
            let Ok(text) = format.write(&original) else { continue };
            let read = entry(&text).into_position();
            assert!(read.puzzle() == original.puzzle() && read.grid() == original.grid(), "{text}");
            written += 1;
        }
    }
    assert!(written > 75, "only {written} were written");
}
