//! A chain in words. The text names each digit that is forced and why; the arrows show the rest.

use super::super::prelude::*;

/// A claim, and why it follows.
#[derive(Clone, PartialEq)]
pub struct Fact {
    pub mark: Mark,
    pub is_true: bool,
    pub reason: Reason,
    /// The candidates whose being true or false it follows from.
    pub parents: Vec<Mark>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    Assumed,
    /// A true rival rules it out.
    Rival,
    /// It is all that is left of a house's places, or with `None` of a cell's candidates.
    Last(Option<usize>),
    /// A pattern in this house, if it is in one, rules it out.
    Pattern(Technique, Option<usize>),
}

/// Facts in the order that they follow from the first, which is assumed.
pub type Line = Vec<Fact>;

pub enum Proof {
    /// If one end is false, the other is true.
    EitherEnd(Line),
    /// Every other candidate is true, starting with the first or with the second.
    Cycle(Line),
    /// The assumption leads to its own opposite.
    Reversal(Line),
    /// The assumption makes this candidate both true and false.
    Contradiction(Line, Mark),
    /// Every case ends in the same fact. The cases are a house's places, or else about one cell.
    Cases(Option<usize>, Vec<Line>),
}

impl Proof {
    pub fn story(&self, b: &Board) -> Story {
        let (text, lines) = match self {
            Self::EitherEnd(line) => (either_end(b, line), std::slice::from_ref(line)),
            Self::Cycle(line) => (cycle(b, line), std::slice::from_ref(line)),
            Self::Reversal(line) => (
                format!("{} That goes against the start.", follow(b, line)),
                std::slice::from_ref(line),
            ),
            Self::Contradiction(line, mark) => {
                (contradiction(b, line, *mark), std::slice::from_ref(line))
            }
            Self::Cases(house, lines) => (cases(b, *house, lines), &lines[..]),
        };
        let start = &lines[0][0];
        let nudge = format!("What follows if {}?", b.claim(start.mark, start.is_true));
        let links = lines.iter().flatten().flat_map(|fact| {
            let link = |&from| Link { from, to: fact.mark, is_strong: fact.is_true };
            fact.parents.iter().map(link)
        });
        Story::new(nudge, text).links(links)
    }
}

/// `If A, then B (why), C (why) and D.` Candidates that a rival rules out go without saying.
fn follow(b: &Board, line: &[Fact]) -> String {
    follow_to(b, line, None)
}

fn follow_to(b: &Board, line: &[Fact], ending: Option<String>) -> String {
    let start = b.claim(line[0].mark, line[0].is_true);
    let told = line[1..].iter().filter_map(|fact| {
        let why = match fact.reason {
            Reason::Assumed | Reason::Rival => return None,
            Reason::Last(None) => "its last candidate".to_owned(),
            Reason::Last(Some(house)) => format!("the last place in {}", b.house_name(house)),
            Reason::Pattern(technique, None) => format!("an {}", technique.title()),
            Reason::Pattern(technique, Some(house)) => {
                format!("{} in {}", technique.title().to_lowercase(), b.house_name(house))
            }
        };
        Some(format!("{} ({why})", b.claim(fact.mark, fact.is_true)))
    });
    match prose::list(told.chain(ending), "and") {
        told if told.is_empty() => format!("Suppose {start}."),
        told => format!("If {start}, then {told}."),
    }
}

fn either_end(b: &Board, line: &[Fact]) -> String {
    let [first, last] = [0, line.len() - 1].map(|end| b.claim(line[end].mark, true));
    format!("{} Either {first} or {last}.", follow(b, line))
}

fn cycle(b: &Board, line: &[Fact]) -> String {
    let others = line.iter().filter(|fact| !fact.is_true).map(|fact| b.claim(fact.mark, true));
    format!(
        "{} That closes a loop. Otherwise the loop runs the other way, and {}. A cell that sees a \
         digit in both cases cannot hold it.",
        follow(b, line),
        prose::list(others, "and"),
    )
}

fn contradiction(b: &Board, line: &[Fact], (cell, digit): Mark) -> String {
    let denial = line.iter().find(|fact| fact.mark == (cell, digit) && !fact.is_true);
    let clash = match denial.filter(|fact| fact.reason == Reason::Rival).map(|fact| fact.parents[0])
    {
        Some((other, _)) if other != cell => {
            format!(
                "{} see each other, and cannot both be {}",
                b.names([other, cell]),
                b.spell(digit)
            )
        }
        Some((_, other)) => {
            format!(
                "{} cannot be both {}",
                b.name(cell),
                b.spell_all([digit, other].into_iter().collect())
            )
        }
        None => format!("then {} both is and is not {}", b.name(cell), b.spell(digit)),
    };
    format!("{} But {clash}.", follow(b, line))
}

fn cases(b: &Board, house: Option<usize>, lines: &[Line]) -> String {
    let (cell, digit) = lines[0][0].mark;
    let opening = match house {
        Some(house) => {
            let (places, digit) = (b.any_name(b.holders(house, digit)), b.spell(digit));
            format!("In {}, {digit} goes in {places}.", b.house_name(house))
        }
        None if !lines[1][0].is_true => format!("Either {}, or not.", b.claim((cell, digit), true)),
        None => format!("{} is {}.", b.name(cell), b.spell_any(b.candidates(cell))),
    };
    let case = |line: &Line| {
        let end = line.last().filter(|end| end.reason == Reason::Rival);
        follow_to(b, line, end.map(|end| b.claim(end.mark, false)))
    };
    format!("{opening} {} Every case ends the same way.", lines.iter().map(case).join(" "))
}
