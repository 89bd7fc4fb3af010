//! Other people's files, which lie beside the checkout.

use std::fs;
use std::path::PathBuf;

use ninefold::format::Format;
use ninefold::{Position, Puzzle};

use crate::common::shared_data;
use crate::{givens, read};

/// The files in a folder of the shared data, if it is there.
pub fn files(folder: &str) -> Vec<PathBuf> {
    let Some(folder) = shared_data(folder) else { return Vec::new() };
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths.filter(|path| path.is_file()).collect();
    paths.sort();
    paths
}

pub fn sudoku_files() -> Vec<PathBuf> {
    let all = [files("files"), files("files/comma")].concat();
    all.into_iter().filter(|path| path.extension().unwrap() != "expected").collect()
}

pub fn kakuro_files() -> Vec<PathBuf> {
    files("kakuro/formats").into_iter().filter(|path| !path.ends_with("urls.tsv")).collect()
}

fn load(path: &PathBuf) -> Puzzle {
    fs::read_to_string(path).unwrap().parse().unwrap_or_else(|error| panic!("{path:?}: {error}"))
}

#[test]
fn each_sudoku_file_reads_as_its_expected_puzzles() {
    for path in sudoku_files() {
        let expected = fs::read_to_string(path.with_extension("expected")).unwrap();
        let expected: Vec<_> = expected.lines().collect();
        assert_eq!(givens(fs::read(&path).unwrap()), expected, "{path:?}");
    }
}

#[test]
fn each_file_reads_the_same_when_its_format_is_forced() {
    for path in [sudoku_files(), kakuro_files()].concat() {
        let bytes = fs::read(&path).unwrap();
        let detected = read(&bytes);
        let format = detected[0].as_ref().unwrap().format();
        let forced: Vec<_> =
            ninefold::format::Reader::new(&bytes[..]).with_format(format).collect();
        assert_eq!(forced, detected, "{path:?} as {format}");
    }
}

#[test]
fn saved_progress_is_kept_apart_from_the_givens() {
    let games = [
        ("simple_moves.ss", 6),
        ("simple_clipboard_three_grids.txt", 4),
        ("sadman_state.sdk", 2),
        ("sudocue_progress.sdx", 2),
        ("hodoku_library.txt", 22),
        ("ksudoku_save.xml", 1),
    ];
    for (name, entries) in games {
        let Some(path) = shared_data(&format!("files/{name}")) else { return };
        let game: Position = fs::read_to_string(path).unwrap().parse().unwrap();
        assert_eq!(game.entries().count(), entries, "{name}");
        assert!(game.is_valid(), "{name}");
    }
}

#[test]
fn the_six_kakuro_formats_hold_one_puzzle() {
    let puzzles: Vec<_> = kakuro_files().iter().map(load).collect();
    assert!(puzzles.iter().all(|puzzle| *puzzle == puzzles[0]));
    assert!(puzzles.iter().all(|puzzle| (puzzle.shape().rows(), puzzle.shape().cols()) == (5, 6)));
}

#[test]
fn public_kakuro_links_match_their_files() {
    let Some(folder) = shared_data("kakuro") else { return };
    for pair in fs::read_to_string(folder.join("formats/urls.tsv")).unwrap().lines() {
        let (name, link) = pair.split_once('\t').unwrap();
        assert_eq!(link.parse(), Ok(load(&folder.join("assorted").join(name))), "{name}");
    }
}

#[test]
fn every_kakuro_reads_back_from_the_pipe_format_and_a_link() {
    for folder in ["samples", "published", "assorted", "stress"] {
        for path in files(&format!("kakuro/{folder}")) {
            let puzzle = load(&path);
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle.clone()), "{path:?}");
            match Format::PuzzLink.write(&puzzle.clone().into()) {
                Ok(link) => assert_eq!(link.parse(), Ok(puzzle), "{path:?}"),
                Err(_) => assert!(puzzle.givens().filled().next().is_some(), "{path:?}"),
            }
        }
    }
}

#[test]
fn each_line_of_a_variant_file_is_one_puzzle() {
    for path in files("variants").into_iter().filter(|path| path.extension().unwrap() == "txt") {
        let text = fs::read_to_string(&path).unwrap();
        let lines: Vec<_> =
            read(&text).into_iter().map(|read| read.map(|entry| entry.line())).collect();
        assert_eq!(lines, (1..=text.lines().count()).map(Ok).collect::<Vec<_>>(), "{path:?}");
    }
}
