//! A file of many classic puzzles takes a path of its own, which must say the same.

use super::{CLASHING, FOUR, UNIQUE, is_solution, piped, run};

#[test]
fn puzzles_in_bulk_are_answered_as_they_are_alone() {
    let full = run(&["solve", UNIQUE]).out;
    let unsolvable = UNIQUE.replacen('.', "1", 1);
    let kinds = [UNIQUE, CLASHING, full.trim(), &unsolvable];
    let file = (kinds.join("\n") + "\n").repeat(50);
    for command in [&["solve"][..], &["check"], &["count"], &["count", "--limit", "1"]] {
        for style in ["plain", "json"] {
            let args = [command, &["--to", style, "--threads", "2"]].concat();
            let (alone, in_bulk) =
                (kinds.map(|kind| piped(&args, kind)), piped(&args, file.as_str()));
            let expected = |index: usize| {
                alone[index % 4].out.replace("\"line\":1,", &format!("\"line\":{},", index + 1))
            };
            assert_eq!(in_bulk.out, (0..200).map(expected).collect::<String>());
            assert_eq!(Some(in_bulk.code), alone.iter().map(|ran| ran.code).max());
        }
    }
}

#[test]
fn a_check_in_bulk_shows_two_of_several_solutions() {
    let objects = piped(&["check", "--to", "json"], format!("{FOUR}\n").repeat(100)).json();
    assert_eq!(objects.len(), 100);
    for object in objects {
        assert_eq!(object["status"], "multiple");
        assert_ne!(object["solution"], object["other"]);
        for field in ["solution", "other"] {
            let digits = object[field].as_array().unwrap().iter().map(ToString::to_string);
            assert!(is_solution(FOUR, &digits.collect::<String>()));
        }
    }
}
