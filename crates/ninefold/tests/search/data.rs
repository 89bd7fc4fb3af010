//! Every verdict on other people's puzzles. The slow sets are ignored: run them in release.

use std::fs::{self, File};
use std::time::Duration;

use ninefold::format::Reader;
use ninefold::{Budget, Count, GaveUp, Puzzle, Verdict};
use serde_json::Value;

use crate::common::shared_data;

/// The puzzles of a file; none without the folder.
pub fn puzzles(path: &str) -> impl Iterator<Item = Puzzle> + use<> {
    let reader = shared_data(path).map(|path| Reader::new(File::open(path).unwrap()));
    reader.into_iter().flatten().map(|entry| entry.unwrap().puzzle().clone())
}

fn lines(path: &str) -> Vec<String> {
    let text = shared_data(path).map(|path| fs::read_to_string(path).unwrap());
    text.unwrap_or_default().lines().map(str::to_owned).collect()
}

fn records(path: &str) -> Vec<Value> {
    lines(path).iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The verdict's name, once its solutions have passed the verifier.
fn verified(puzzle: &Puzzle, verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Unique(only) if puzzle.is_solution(only) => "unique",
        Verdict::Multiple(a, b) if a != b && puzzle.is_solution(a) && puzzle.is_solution(b) => {
            "multiple"
        }
        Verdict::NoSolution => "none",
        _ => panic!("a wrong solution: {verdict:?}"),
    }
}

/// Where the record has no verdict, any that verifies will do, and so will giving up.
fn assert_matches(puzzle: &Puzzle, record: &Value) {
    let (is_open, budget) = (record["status"] == "open", Budget::default().with_threads(2));
    let budget = if is_open { budget.with_timeout(Duration::from_secs(2)) } else { budget };
    let verdict = match puzzle.check_within(&budget) {
        Err(GaveUp::Timeout) if is_open => return,
        verdict => verdict.unwrap(),
    };
    let status = verified(puzzle, &verdict);
    assert!(is_open || record["status"] == status, "{status} for {record}");
    if let (Verdict::Unique(only), false) = (verdict, is_open) {
        assert_eq!(record["solution"], Value::from(only.numbers()), "{record}");
    }
}

fn assert_variants(name: &str, is_wanted: impl Fn(usize) -> bool) {
    let all: Vec<_> = puzzles(&format!("variants/{name}.txt")).collect();
    let records = records(&format!("variants/{name}.jsonl"));
    assert_eq!(all.len(), records.len());
    for (line, (puzzle, record)) in (1..).zip(all.iter().zip(&records)) {
        if is_wanted(line) {
            assert_matches(puzzle, record);
        }
    }
}

fn assert_kakuro(folder: &str) {
    for record in records("kakuro/verdicts.jsonl") {
        let file = record["file"].as_str().unwrap();
        if file.starts_with(folder) {
            assert_matches(&puzzles(&format!("kakuro/{file}")).next().unwrap(), &record);
        }
    }
}

#[test]
fn classic_counts_are_matched() {
    for name in ["counted", "pathological"] {
        let expected = lines(&format!("classic/{name}.expected"));
        let all: Vec<_> = puzzles(&format!("classic/{name}.txt")).collect();
        assert_eq!(all.len(), expected.len());
        for (puzzle, line) in all.iter().zip(expected) {
            match line.split(' ').next().unwrap().parse() {
                Ok(count) => assert_eq!(puzzle.count(None), Count::Exact(count), "{line}"),
                Err(_) => assert_eq!(verified(puzzle, &puzzle.check()), "multiple", "{line}"),
            }
        }
    }
}

#[test]
fn samples_of_the_classic_sets_have_their_verdicts() {
    for name in ["kaggle", "17clue", "top1465", "hardest", "diabolical", "serg"] {
        let status = if name == "serg" { "multiple" } else { "unique" };
        for puzzle in puzzles(&format!("classic/{name}.txt")).take(1400).step_by(7) {
            assert_eq!(verified(&puzzle, &puzzle.check()), status);
        }
    }
}

#[test]
fn real_kakuro_have_their_verdicts() {
    ["samples/", "published/", "assorted/"].into_iter().for_each(assert_kakuro);
}

#[test]
#[ignore = "slow"]
fn dense_kakuro_have_their_verdicts() {
    assert_kakuro("stress/");
}

#[test]
fn jigsaw_samurai_16x16_and_solo_puzzles_have_their_verdicts() {
    for name in ["jigsaw", "samurai", "16x16", "solo"] {
        assert_variants(name, |_| true);
    }
}

#[test]
#[ignore = "slow"]
fn setters_puzzles_have_their_verdicts() {
    assert_variants("fpuzzles", |_| true);
}

/// The lines that take minutes together, and are left to the benchmark.
const HARDEST_25X25: std::ops::RangeInclusive<usize> = 6..=18;

#[test]
#[ignore = "slow"]
fn killers_and_large_grids_have_their_verdicts() {
    assert_variants("killer", |_| true);
    assert_variants("25x25", |line| !HARDEST_25X25.contains(&line));
    assert_variants("huge", |_| true);
}
