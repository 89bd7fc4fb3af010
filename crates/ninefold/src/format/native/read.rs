//! Reading a puzzle statement by statement, and then the player's progress on it.

use super::rules::Arguments;
use super::statements::{Statement, Statements};
use super::{VERSION, cages, frame, rules, words};
use crate::format::entry::quoted;
use crate::format::variant::{Fault, MAX_RULE_CELLS, Parsed, too_many_cells};
use crate::{Builder, Candidates, Cell, Digit, Global, Position, Puzzle, Rule, Symbols};

/// Reads one puzzle, from its header line on.
pub(crate) fn read(text: &str) -> Result<Parsed, Fault> {
    match text.lines().next().and_then(super::version) {
        Some(VERSION) => {}
        Some(version) => {
            return Err(Fault::new(format!(
                "this is version {} of the Ninefold format, and only version {VERSION} can be read",
                quoted(version)
            )));
        }
        None => return Err(Fault::new(format!("the first line must be `ninefold {VERSION}`"))),
    }
    let mut statements = Statements::new(text);
    statements.next();
    let mut draft = Draft::default();
    while let Some(statement) = statements.next().filter(|statement| !statement.is("end")) {
        draft.take(statement, &mut statements)?;
    }
    match statements.next() {
        Some(statement) => Err(statement.fault("this comes after the puzzle's `end`")),
        None => draft.finish().map(Parsed::new),
    }
}

/// What a player did to a cell.
#[derive(Clone, Copy)]
enum Move {
    Enter(Digit),
    Mark(Candidates),
    Colour(u8),
}

/// What has been read so far. Rules and moves keep their line, to be blamed if they do not fit.
#[derive(Default)]
struct Draft {
    title: Option<String>,
    author: Option<String>,
    notes: Vec<String>,
    symbols: Symbols,
    /// Whether a line may have been read with `symbols`, which then cannot change.
    has_body: bool,
    frame: Option<Puzzle>,
    givens: Option<Vec<(Cell, Digit)>>,
    globals: Vec<Global>,
    rules: Vec<(usize, Rule)>,
    moves: Vec<(usize, Cell, Move)>,
    cells_named: usize,
}

impl Draft {
    fn take(&mut self, statement: Statement, rest: &mut Statements) -> Result<(), Fault> {
        if statement.is("title") {
            self.title = Some(words::text(statement.rest()));
        } else if statement.is("author") {
            self.author = Some(words::text(statement.rest()));
        } else if statement.is("notes") {
            self.notes.push(words::text(statement.rest()));
        } else if statement.is("symbols") {
            self.take_symbols(&statement.words()).map_err(|cause| statement.fault(cause))?;
        } else if frame::is_frame(statement) {
            if self.frame.replace(frame::read(statement, rest)?).is_some() {
                return Err(statement.fault("a second grid needs its own `ninefold 1` line"));
            }
        } else {
            let frame = self.frame.take().ok_or_else(|| {
                let keyword = quoted(statement.keyword);
                statement
                    .fault(format!("{keyword} comes before the grid's line, such as `sudoku 9`"))
            })?;
            self.take_body(statement, rest, &frame)?;
            (self.frame, self.has_body) = (Some(frame), true);
        }
        match self.cells_named > MAX_RULE_CELLS {
            true => Err(statement.fault(too_many_cells())),
            false => Ok(()),
        }
    }

    fn take_symbols(&mut self, words: &[&str]) -> Result<(), String> {
        if self.has_body {
            return Err("`symbols` must come before the givens and the rules".to_owned());
        }
        self.symbols = words::look_up(&words::SYMBOLS, &words.join("-")).ok_or_else(|| {
            format!("`symbols` takes one of {}", words::SYMBOLS.map(|(name, _)| name).join(", "))
        })?;
        Ok(())
    }

    fn take_body(
        &mut self,
        statement: Statement,
        rest: &mut Statements,
        frame: &Puzzle,
    ) -> Result<(), Fault> {
        let (line, words) = (statement.line, statement.words());
        let fault = |cause| statement.fault(cause);
        let global = words::look_up(&words::GLOBALS, statement.keyword);
        let stands_alone = ["givens", "entries", "cages", "diagonals"].map(|k| statement.is(k));
        if (global.is_some() || stands_alone.contains(&true)) && !words.is_empty() {
            return Err(fault(format!("{} takes a line to itself", quoted(statement.keyword))));
        }
        if let Some(global) = global {
            self.globals.push(global);
        } else if statement.is("givens") {
            if self.givens.replace(self.digit_map(statement, rest, frame)?).is_some() {
                return Err(statement.fault("a puzzle has one `givens` map"));
            }
        } else if statement.is("entries") {
            let entries = self.digit_map(statement, rest, frame)?.into_iter();
            self.moves.extend(entries.map(|(cell, digit)| (line, cell, Move::Enter(digit))));
        } else if statement.is("marks") || statement.is("colour") || statement.is("color") {
            self.take_moves(statement, frame).map_err(fault)?;
        } else if statement.is("cages") {
            self.add_rules(line, cages::read(statement, rest, frame)?);
        } else if statement.is("sums") || statement.is("holes") {
            let owner = if statement.is("sums") { "a `cages` map" } else { "a `grid` line" };
            return Err(fault(format!("{} belongs just after {owner}", quoted(statement.keyword))));
        } else if statement.is("diagonals") {
            self.add_rules(line, diagonals(frame).map_err(|cause| cause.on_line(line))?);
        } else {
            let rules = rules::read(statement.keyword, &words, frame, &self.symbols);
            self.add_rules(line, rules.map_err(fault)?);
        }
        Ok(())
    }

    fn add_rules(&mut self, line: usize, rules: Vec<Rule>) {
        self.cells_named += rules.iter().map(|rule| rule.cells().len()).sum::<usize>();
        self.rules.extend(rules.into_iter().map(|rule| (line, rule)));
    }

    fn take_moves(&mut self, statement: Statement, frame: &Puzzle) -> Result<(), String> {
        let arguments = Arguments::new(&statement.words(), frame, &self.symbols)?;
        let change = match arguments.values() {
            _ if statement.is("marks") => Move::Mark(arguments.digits()?.into_iter().collect()),
            [number] => Move::Colour(words::number(number)?),
            _ => return Err("write this line as `colour NUMBER CELLS`".to_owned()),
        };
        let cells = arguments.cells();
        self.cells_named += cells.len();
        self.moves.extend(cells.into_iter().map(|cell| (statement.line, cell, change)));
        Ok(())
    }

    fn digit_map(
        &self,
        heading: Statement,
        rest: &mut Statements,
        frame: &Puzzle,
    ) -> Result<Vec<(Cell, Digit)>, Fault> {
        let shape = frame.shape();
        let zero_is_blank = self.symbols.read("0").is_none();
        let map = rest.map(heading, shape, frame.cells())?.into_iter();
        map.filter(|item| !(item.is_blank() || zero_is_blank && item.word == "0"))
            .map(|item| match words::digit(item.word, &self.symbols, shape) {
                Ok(digit) => Ok((item.cell, digit)),
                Err(cause) => Err(item.fault(shape, cause)),
            })
            .collect()
    }

    fn finish(self) -> Result<Position, Fault> {
        let frame =
            self.frame.ok_or_else(|| Fault::new("no line lays out the grid: `sudoku 9`"))?;
        let mut builder = frame.to_builder().symbols(self.symbols);
        for (cell, digit) in self.givens.into_iter().flatten() {
            builder = builder.given(cell, digit);
        }
        builder = self.globals.into_iter().fold(builder, Builder::global);
        builder = self.title.into_iter().fold(builder, Builder::title);
        builder = self.author.into_iter().fold(builder, Builder::author);
        if !self.notes.is_empty() {
            builder = builder.notes(self.notes.join("\n"));
        }
        play(with_rules(builder, &self.rules)?, &self.moves)
    }
}

fn diagonals(frame: &Puzzle) -> Result<Vec<Rule>, Fault> {
    let shape = frame.shape();
    let grid = Builder::new(shape.rows(), shape.cols(), shape.largest().into());
    Ok(grid.diagonals().build()?.stated_rules().to_vec())
}

/// Builds the puzzle. A mistake is blamed on the line of the first rule that brings it about.
fn with_rules(builder: Builder, rules: &[(usize, Rule)]) -> Result<Puzzle, Fault> {
    let build = |count: usize| {
        builder.clone().rules(rules[..count].iter().map(|(_, rule)| rule.clone())).build()
    };
    build(rules.len()).map_err(|error| {
        let counts: Vec<usize> = (0..rules.len()).collect();
        let needed = counts.partition_point(|&count| build(count).err().as_ref() != Some(&error));
        Fault::from(error).on_line(rules[..needed].last().map_or(0, |(line, _)| *line))
    })
}

fn play(puzzle: Puzzle, moves: &[(usize, Cell, Move)]) -> Result<Position, Fault> {
    let shape = puzzle.shape();
    let mut position = Position::new(puzzle);
    for &(line, cell, change) in moves {
        let outcome = match change {
            Move::Enter(digit) if position.get(cell) == Some(digit) => Ok(()),
            Move::Enter(digit) => position.set(cell, digit),
            Move::Mark(marks) => position.set_marks(cell, position.marks(cell) | marks),
            Move::Colour(colour) => position.set_colour(cell, Some(colour)),
        };
        outcome.map_err(|e| Fault::new(format!("{}: {e}", shape.name(cell))).on_line(line))?;
    }
    Ok(position)
}
