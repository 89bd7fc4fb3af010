//! The plain verifier on each rule, as f-puzzles states it: one case that meets it, one that does not.

use ninefold::{Digit, Position, Puzzle};
use serde_json::{Value, json};

use crate::links::fpuzzles;
use crate::puzzle;

/// A position with digits such as `r1c1=3 r1c2=4`, or a top row such as `3 4`.
fn with(puzzle: &Puzzle, digits: &str) -> Position {
    let mut position = Position::new(puzzle.clone());
    for (place, word) in digits.split(' ').enumerate() {
        let figures: Vec<u8> = word.bytes().filter(u8::is_ascii_digit).map(|b| b - b'0').collect();
        let (row, col, digit) = match figures[..] {
            [row, col, digit] => (usize::from(row) - 1, usize::from(col) - 1, digit),
            _ => (0, place, figures[0]),
        };
        position.set(puzzle.shape().cell(row, col), Digit::new(digit)).unwrap();
    }
    position
}

#[track_caller]
fn check(rules: Value, met: &str, broken: &str) {
    let variant = puzzle(&fpuzzles(9, rules));
    assert!(with(&Puzzle::blank(), broken).is_valid(), "{broken} breaks a classic rule");
    assert!(with(&variant, met).is_valid(), "{met} should be allowed");
    assert!(!with(&variant, broken).is_valid(), "{broken} should be refused");
}

/// The first cells of the top row.
fn top(count: usize) -> Vec<String> {
    (1..=count).map(|col| format!("R1C{col}")).collect()
}

/// Three cells that share no house.
const APART: [&str; 3] = ["R1C1", "R2C4", "R3C7"];

fn apart(digits: [u8; 3]) -> String {
    format!("r1c1={} r2c4={} r3c7={}", digits[0], digits[1], digits[2])
}

#[test]
fn global_rules_hold_everywhere() {
    check(json!({"diagonal+": true}), "r1c1=5 r9c9=5", "r9c1=5 r1c9=5");
    check(json!({"diagonal-": true}), "r9c1=5 r1c9=5", "r1c1=5 r9c9=5");
    check(json!({"antiknight": true}), "r3c3=5 r4c4=5", "r3c4=5 r4c2=5");
    check(json!({"antiking": true}), "r3c4=5 r4c2=5", "r3c4=5 r4c3=5");
    check(json!({"disjointgroups": true}), "r1c1=5 r4c5=5", "r1c2=5 r4c5=5");
}

#[test]
fn negative_rules_spare_marked_pairs() {
    let dot = json!([{"cells": top(2)}]);
    check(json!({"nonconsecutive": true, "ratio": dot}), "1 2 4", "1 2 3");
    check(json!({"negative": ["ratio"], "difference": dot}), "1 2 3", "1 2 4");
    let triple = json!([{"cells": top(2), "value": "3"}]);
    check(json!({"negative": ["ratio"], "ratio": triple}), "1 3 6", "1 3 9");
    let v = json!([{"cells": top(2), "value": "V"}]);
    check(json!({"negative": ["xv"], "xv": v}), "1 4 5", "1 4 6");
    check(json!({"negative": ["xv"]}), "1 3", "2 3");
}

#[test]
fn rules_on_cells_and_pairs_hold() {
    check(json!({"odd": [{"cell": "R1C1"}]}), "3", "4");
    check(json!({"even": [{"cell": "R1C1"}]}), "4", "3");
    let pair = json!([{"cell": "R1C1"}, {"cell": "R1C2"}]);
    check(json!({"maximum": pair}), "9 5 4", "9 5 6");
    check(json!({"minimum": pair}), "1 5 6", "1 5 4");
    check(json!({"difference": [{"cells": top(2)}]}), "4 3", "4 2");
    check(json!({"difference": [{"cells": top(2), "value": "3"}]}), "4 7", "4 3");
    check(json!({"ratio": [{"cells": top(2)}]}), "6 3", "6 2");
    check(json!({"xv": [{"cells": top(2), "value": "x"}]}), "6 4", "1 4");
}

#[test]
fn rules_on_groups_hold() {
    check(
        json!({"killercage": [{"cells": APART, "value": "9"}]}),
        &apart([1, 3, 5]),
        &apart([2, 2, 5]),
    );
    check(json!({"killercage": [{"cells": top(2), "value": "9"}]}), "4 5", "4 6");
    check(
        json!({"killercage": [{"cells": APART, "value": "0"}]}),
        &apart([1, 3, 5]),
        &apart([2, 2, 5]),
    );
    check(json!({"extraregion": [{"cells": APART}]}), &apart([1, 3, 5]), &apart([5, 3, 5]));
    let quadruple = json!([{"cells": ["R1C3", "R1C4", "R2C3", "R2C4"], "values": [1, 1]}]);
    let (twice, once) = ("r1c3=1 r1c4=2 r2c3=3 r2c4=1", "r1c3=1 r1c4=2 r2c3=3 r2c4=4");
    check(json!({"quadruple": quadruple}), twice, once);
    let clone = json!([{"cells": top(2), "cloneCells": ["R4C4", "R4C5"]}]);
    check(json!({"clone": clone}), "1 2 r4c4=1 r4c5=2", "1 2 r4c4=2 r4c5=1");
}

#[test]
fn each_line_of_an_arrow_makes_its_bulb() {
    let two_lines = json!([{"cells": ["R1C1"], "lines": [top(3), ["R1C1", "R2C1", "R3C1"]]}]);
    check(json!({"arrow": two_lines}), "7 3 4 r2c1=1 r3c1=6", "7 3 4 r2c1=1 r3c1=5");
    let pill = json!([{"cells": top(2), "lines": [top(4)[1..]]}]);
    check(json!({"arrow": pill}), "1 2 5 7", "2 1 5 7");
}

#[test]
fn indexers_point_along_their_house() {
    check(json!({"columnindexer": [{"cells": ["R2C1"]}]}), "r2c1=5 r2c5=1", "r2c1=5 r2c5=2");
    check(json!({"rowindexer": [{"cells": ["R2C1"]}]}), "r2c1=5 r5c1=2", "r2c1=5 r5c1=1");
    check(json!({"boxindexer": [{"cells": ["R2C1"]}]}), "r2c1=5 r2c2=4", "r2c1=5 r2c2=2");
}

#[test]
fn lines_hold() {
    for (key, met, broken) in [
        ("thermometer", [1, 2, 9], [1, 2, 2]),
        ("slowthermometer", [1, 2, 2], [1, 3, 2]),
        ("palindrome", [4, 7, 4], [4, 4, 7]),
        ("betweenline", [7, 3, 2], [7, 2, 2]),
        ("lockout", [2, 7, 6], [2, 6, 6]),
        ("lockout", [6, 1, 2], [5, 1, 2]),
        ("renban", [5, 3, 4], [5, 3, 6]),
        ("renban", [5, 3, 4], [4, 3, 4]),
        ("nabner", [1, 5, 3], [1, 5, 2]),
        ("nabner", [1, 5, 3], [1, 5, 1]),
        ("whispers", [1, 6, 1], [1, 6, 2]),
        ("entropicline", [3, 7, 6], [4, 7, 6]),
        ("modularline", [1, 5, 9], [1, 5, 7]),
        ("zipperline", [2, 4, 2], [2, 5, 2]),
        ("doublearrow", [2, 5, 3], [2, 6, 3]),
    ] {
        check(json!({key: [{"lines": [APART]}]}), &apart(met), &apart(broken));
    }
    check(json!({"zipperline": [{"lines": [top(4)]}]}), "1 2 3 4", "1 2 4 3");
    check(json!({"whispers": [{"lines": [top(2)], "value": "4"}]}), "1 5", "1 4");
}

#[test]
fn a_region_sum_line_starts_a_new_piece_when_it_comes_back() {
    let line = json!([{"lines": [["R1C3", "R1C4", "R2C4", "R2C3", "R3C3"]]}]);
    let digits = |last| format!("r1c3=7 r1c4=3 r2c4=4 r2c3=1 r3c3={last}");
    check(json!({"regionsumline": line}), &digits(6), &digits(5));
}

#[test]
fn outside_clues_read_from_their_side() {
    let clue = |cell, value| json!([{"cell": cell, "value": value}]);
    let diagonal = json!([{"cell": "R0C3", "direction": "DL", "value": "7"}]);
    check(json!({"littlekillersum": diagonal}), "r1c2=3 r2c1=4", "r1c2=3 r2c1=5");
    check(json!({"sandwichsum": clue("R1C0", "7")}), "9 3 4 1", "9 3 5 1");
    check(json!({"sandwichsum": clue("R1C0", "0")}), "2 1 9", "1 2 9");
    check(json!({"xsum": clue("R1C10", "7")}), "1 3 4 6 7 8 9 5 2", "2 5 4 6 7 8 9 1 3");
    check(json!({"skyscraper": clue("R1C0", "3")}), "2 1 5 4 9 3 6 7 8", "1 2 5 4 9 3 6 7 8");
}
