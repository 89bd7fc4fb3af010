//! Whole sets of other people's classic puzzles, against their known verdicts.

use std::fs;

use super::common::shared_data;
use super::*;

#[test]
fn every_classic_set_gets_its_verdict_and_true_solutions() {
    let Some(folder) = shared_data("classic") else { return };
    for set in ["kaggle", "17clue", "top1465", "hardest", "diabolical", "serg"] {
        let file = format!("{set}.txt");
        let puzzles = fs::read_to_string(folder.join(&file)).unwrap();
        let verdict = if set == "serg" { "multiple\n" } else { "unique\n" };
        assert!(
            run_in(&folder, &["check", &file]).out == verdict.repeat(puzzles.lines().count()),
            "{set}"
        );

        let solutions = run_in(&folder, &["solve", &file]).out;
        let read = |text: &str| {
            let entries = ninefold::format::Reader::new(text.as_bytes());
            entries.map(|entry| entry.unwrap().puzzle().clone()).collect::<Vec<_>>()
        };
        let (puzzles, solutions) = (read(&puzzles), read(&solutions));
        assert_eq!(puzzles.len(), solutions.len());
        assert!(
            puzzles.iter().zip(solutions).all(|(puzzle, full)| puzzle.is_solution(full.givens()))
        );
    }
}

#[test]
fn every_count_is_matched() {
    let Some(folder) = shared_data("classic") else { return };
    for set in ["counted", "pathological"] {
        let expected = fs::read_to_string(folder.join(format!("{set}.expected"))).unwrap();
        let counts =
            expected.lines().map(|line| line.split(' ').next().unwrap().replace("many", "250000+"));
        let ran = run_in(&folder, &["count", "--limit", "250000", &format!("{set}.txt")]);
        assert_eq!(ran.lines(), counts.collect::<Vec<_>>());
    }
}
