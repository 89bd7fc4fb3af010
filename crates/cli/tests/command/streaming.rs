//! The command in a pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use super::{BLANK, FOUR, UNIQUE, process};

fn spawn(args: &[&str]) -> Child {
    let mut command = process();
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn a_line_is_answered_before_the_next_arrives() {
    for threads in ["1", "3"] {
        let mut child = spawn(&["check", "--threads", threads]);
        let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (send, answers) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|line| send.send(line))
        });
        for (puzzle, verdict) in
            [(UNIQUE, "unique"), (FOUR, "multiple"), (&UNIQUE[1..], "error"), (UNIQUE, "unique")]
        {
            writeln!(input, "{puzzle}").unwrap();
            // The limit only turns a hang into a failure.
            assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap().unwrap(), verdict);
        }
        drop(input);
        assert_eq!(child.wait().unwrap().code(), Some(2));
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = spawn(&["solve", "--all", BLANK]);
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((first.len(), ended.status.code(), ended.stderr.len()), (81, Some(0), 0));
}
