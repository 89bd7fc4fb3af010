//! Version 1 of our format is promised for good: these files must always read as they do today.

use itertools::Itertools;
use ninefold::format::{Entry, Format};
use ninefold::{
    Builder, Candidates, Cell, Diagonal, Digit, Direction, Global, HouseKind, KakuroCell, Position,
    Rule, RuleKind, Symbols,
};

use crate::{assert_refused, puzzle, read_all};

pub const GAME: &str = include_str!("saved/game.ninefold");
const RULES: &str = include_str!("saved/rules.ninefold");
const GRIDS: &str = include_str!("saved/grids.ninefold");

#[track_caller]
fn assert_pinned(file: &str, positions: &[Position]) {
    let read: Vec<_> =
        read_all(file).into_iter().map_ok(Entry::into_position).try_collect().unwrap();
    assert_eq!(read, positions);
    // Equal positions may differ in their labels, which writing shows.
    for positions in [positions, &read] {
        let written = positions.iter().map(|it| Format::Ninefold.write(it).unwrap()).join("");
        assert_eq!(written, file.replace("\r\n", "\n"));
    }
}

fn rule(kind: RuleKind, cells: &[usize]) -> Rule {
    Rule::new(kind, cells.iter().copied().map(Cell::new))
}

fn allowed(bits: u64, cell: usize) -> Rule {
    rule(RuleKind::Allowed(Candidates::from_bits(bits)), &[cell])
}

#[test]
fn a_saved_game_reads_and_is_written_the_same() {
    let puzzle = Builder::jigsaw(4, "aaabcabbccdbcddd".chars())
        .title("A saved game; keep it readable")
        .author("Ninefold")
        .notes("First line # not a comment\nSecond line")
        .symbols(Symbols::Letters)
        .givens(&[1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4])
        .global(Global::AntiKing)
        .rule(rule(RuleKind::Cage(Some(5)), &[9, 10]))
        .rule(rule(RuleKind::Cage(Some(3)), &[0, 1]))
        .rule(rule(RuleKind::Cage(None), &[2, 3, 6]))
        .rule(rule(RuleKind::Cage(Some(9)), &[4, 5, 8]))
        .rule(allowed(0b110, 12))
        .rule(rule(RuleKind::Arrow(1), &[3, 7, 11]))
        .rule(rule(RuleKind::Sandwich(5), &[15, 14, 13, 12]))
        .rule(rule(RuleKind::LittleKiller(Diagonal::DownLeft, 4), &[1, 4]));
    let mut game = Position::new(puzzle.build().unwrap());
    game.set(Cell::new(1), Digit::new(2)).unwrap();
    game.set_marks(Cell::new(2), Candidates::from_bits(0b1100)).unwrap();
    (4..7).for_each(|cell| game.set_colour(Cell::new(cell), Some(2)).unwrap());
    assert_pinned(GAME, &[game]);
}

#[test]
fn every_rule_reads_and_is_written_the_same() {
    use Global::*;
    use RuleKind::*;
    let (apart, pair, far, line) = (&[0, 6][..], &[0, 1][..], &[0, 2][..], &[0, 1, 2][..]);
    let digits = [1, 1, 2].map(|digit| Digit::new(digit).unwrap()).to_vec();
    let rules = [
        (House(HouseKind::Row), apart),
        (House(HouseKind::Column), apart),
        (House(HouseKind::Box), apart),
        (House(HouseKind::Region), apart),
        (House(HouseKind::Diagonal), &[0, 5, 10, 15]),
        (House(HouseKind::DisjointGroup), apart),
        (House(HouseKind::Extra), apart),
        (Cage(Some(5)), pair),
        (Cage(None), apart),
        (Run(Direction::Across, Some(5)), pair),
        (Run(Direction::Down, None), &[0, 4]),
        (Allowed(Candidates::from_bits(0b101)), &[0]),
        (Odd, &[0]),
        (Even, &[1]),
        (Maximum, &[5, 1, 4]),
        (Minimum, &[5, 1, 4]),
        (Difference(2), pair),
        (Ratio(3), pair),
        (PairSum(5), pair),
        (KnightsMove, far),
        (KingsMove, far),
        (NotConsecutive, far),
        (NotRatio(3), far),
        (NotXOrV, far),
        (Quadruple(digits), &[1, 2, 5, 6]),
        (Clone, &[0, 1, 10, 11]),
        (Arrow(1), &[0, 1, 2, 3]),
        (Arrow(2), &[0, 1, 2, 3]),
        (Indexer(1), &[0, 1, 2, 3]),
        (Thermometer, &[2, 1, 0]),
        (SlowThermometer, line),
        (Palindrome, line),
        (Between, line),
        (Lockout, line),
        (Renban, line),
        (Nabner, line),
        (Whispers(2), line),
        (RegionSum(vec![2, 1]), &[8, 9, 10]),
        (RegionSum(vec![1, 2]), &[8, 9, 10]),
        (Entropic, line),
        (Modular, line),
        (Zipper, line),
        (DoubleArrow, line),
        (LittleKiller(Diagonal::DownRight, 3), &[2, 7]),
        (LittleKiller(Diagonal::UpLeft, 3), &[7, 2]),
        (LittleKiller(Diagonal::DownLeft, 3), &[1, 4]),
        (LittleKiller(Diagonal::UpRight, 3), &[4, 1]),
        (Sandwich(0), &[0, 1, 2, 3]),
        (XSum(6), &[3, 2, 1, 0]),
        (Skyscraper(2), &[0, 4, 8, 12]),
    ];
    let globals = [AntiKnight, AntiKing, DisjointGroups, NonConsecutive, NegativeRatio, NegativeXv];
    let builder = globals.into_iter().fold(Builder::sudoku(4), Builder::global);
    let builder = builder.rules(rules.map(|(kind, cells)| rule(kind, cells)));
    assert_pinned(RULES, &[builder.build().unwrap().into()]);
}

#[test]
fn every_grid_and_alphabet_reads_and_is_written_the_same() {
    use KakuroCell as K;
    let top = [K::BLACK, K::clue(3, 0), K::clue(4, 0)];
    let middle = [K::clue(0, 4), K::EMPTY, K::White(Digit::new(3))];
    let grids = [
        Builder::sudoku_with_boxes(3, 2),
        Builder::latin_square(4).symbols(Symbols::NumbersFromZero).rule(allowed(0b1001, 0)),
        Builder::sudoku(12).symbols(Symbols::DigitsThenLetters).rule(allowed(1 | 1 << 9, 0)),
        Builder::sudoku(16).symbols(Symbols::ZeroThenLetters).rule(allowed(1 | 1 << 15, 0)),
        Builder::samurai(),
        Builder::kakuro(3, 3, &[top, middle, [K::BLACK, K::EMPTY, K::EMPTY]].concat()),
        Builder::new(2, 3, 5).hole(Cell::new(0)).givens(&[0, 5, 0, 0, 0, 1]),
    ];
    assert_pinned(GRIDS, &grids.map(|grid| grid.build().unwrap().into()));
}

#[test]
fn the_short_forms_that_are_never_written_read_the_same() {
    let typed = "ninefold 1; sudoku 4; symbols numbers; diagonals; odd r1c1 r1c2; arrow r1c1-r1c3; \
                 color 1 r1c1; title No. #1 # and more; anti-king # a remark; anti-knight";
    let rules =
        [(RuleKind::Odd, &[0][..]), (RuleKind::Odd, &[1]), (RuleKind::Arrow(1), &[0, 1, 2])];
    let wanted = Builder::sudoku(4).diagonals().global(Global::AntiKing);
    assert_eq!(
        puzzle(typed),
        wanted.rules(rules.map(|(kind, cells)| rule(kind, cells))).build().unwrap()
    );
    assert_eq!(puzzle(typed).title(), Some("No. #1 # and more"));
}

#[test]
fn a_later_version_is_one_error_that_names_it() {
    for version in ["2", "1.1", "10"] {
        let later = GAME.replace("ninefold 1", &format!("ninefold {version}\n<new> {{syntax}}"));
        assert_refused(
            &later,
            &format!("line 1: this is version '{version}' of the Ninefold format"),
        );
    }
    assert_refused("ninefold 2; sudoku 9", "a newer one may read it");
}
