//! Published puzzles, and the examples that come with the project.

use std::fs;
use std::path::Path;

use ninefold::format::Format;
use ninefold::{Grid, Verdict};
use serde_json::Value;

use crate::common::shared_data;
use crate::{entry, puzzle, read_all, write};

const FILES: [&str; 8] =
    ["16x16", "25x25", "huge", "fpuzzles", "jigsaw", "killer", "samurai", "solo"];

fn published(name: &str) -> Option<String> {
    shared_data(&format!("variants/{name}")).map(|path| fs::read_to_string(path).unwrap())
}

#[test]
fn every_published_line_reads_and_its_solution_meets_its_rules() {
    for name in FILES {
        let Some(text) = published(&format!("{name}.txt")) else { return };
        let answers = published(&format!("{name}.jsonl")).unwrap();
        let entries = read_all(&text);
        assert_eq!(entries.len(), answers.lines().count(), "{name}");
        for (entry, answer) in entries.into_iter().zip(answers.lines()) {
            let entry = entry.unwrap_or_else(|error| panic!("{name}: {error}"));
            let (puzzle, answer) = (entry.puzzle(), serde_json::from_str::<Value>(answer).unwrap());
            assert_eq!(answer["line"], entry.line(), "{name}");
            let numbers: Vec<u8> =
                serde_json::from_value(answer["solution"].clone()).unwrap_or_default();
            match Grid::from_numbers(puzzle.shape(), numbers) {
                Some(grid) => assert!(puzzle.is_solution(&grid), "{name}:{}", entry.line()),
                None => assert!(answer["status"] == "none" || answer["status"] == "open"),
            }
        }
    }
}

#[test]
fn every_published_puzzle_survives_plain_text_and_our_format() {
    for name in FILES {
        let Some(text) = published(&format!("{name}.txt")) else { return };
        for original in read_all(&text).into_iter().map(Result::unwrap) {
            let plain = write(Format::Plain, original.puzzle());
            assert_eq!((plain.lines().count(), &puzzle(&plain)), (1, original.puzzle()));
            let saved = Format::Ninefold.write(original.position()).unwrap();
            assert_eq!(entry(&saved).position(), original.position());
        }
    }
}

#[test]
fn published_links_survive_being_written_again_and_warn_of_drawn_rules() {
    let Some(text) = published("fpuzzles.txt") else { return };
    let mut warned = Vec::new();
    for original in read_all(&text).into_iter().map(Result::unwrap) {
        let again = entry(&Format::SudokuPad.write(original.position()).unwrap());
        assert_eq!(again.position(), original.position());
        assert_eq!(again.puzzle().notes(), original.puzzle().notes());
        assert!(again.warnings().is_empty());
        warned.extend(original.warnings().first().map(|_| original.line()));
    }
    assert_eq!(warned, [17, 31, 32, 44, 46]);
}

#[test]
fn each_example_in_our_format_has_one_solution() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../puzzles");
    let paths = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let ours: Vec<_> =
        paths.filter(|path| Format::of_path(path) == Some(Format::Ninefold)).collect();
    assert!(ours.len() >= 3);
    for path in ours {
        let verdict = puzzle(&fs::read_to_string(&path).unwrap()).check();
        assert!(matches!(verdict, Verdict::Unique(_)), "{}", path.display());
    }
}
