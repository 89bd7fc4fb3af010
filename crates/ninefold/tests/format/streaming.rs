//! The bulk path, and reading from a pipe.

use std::io::{self, Read};

use ninefold::format::{Chunk, Entry, Format, ReadError, Reader};

use crate::examples::{HOLLOW, SUDOKU, solution};

/// Hands over a byte at a time, so that the fast path sees only the line that was waited for.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let room = buffer.len().min(1);
        self.0.read(&mut buffer[..room])
    }
}

/// The other end of a pipe, waiting for an answer before it writes more.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waited for more input");
    }
}

/// Everything read in chunks, and how much of it came in batches.
fn in_chunks(text: &str) -> (Vec<Result<Entry, ReadError>>, usize) {
    let (mut reader, mut all, mut batched) = (Reader::new(text.as_bytes()), Vec::new(), 0);
    while let Some(chunk) = reader.next_chunk() {
        match chunk {
            Chunk::Batch(batch) => {
                all.extend(batch.entries().map(Ok));
                batched += batch.grids().len();
                reader.recycle(batch);
            }
            Chunk::One(reading) => all.push(reading),
            _ => unreachable!(),
        }
    }
    (all, batched)
}

#[test]
fn plain_and_annotated_lines_and_data_sets_come_in_batches() {
    let (zeros, answer) = (SUDOKU.replace('.', "0"), solution());
    let files = [
        ("", format!("{SUDOKU}\n")),
        ("", format!("{zeros}\r\n")),
        ("", format!("{}\n# a comment\n\n", SUDOKU.replace('.', "_"))),
        ("", format!("00015097c6c3 {zeros}  7.2\n")),
        ("", format!("{SUDOKU} {answer}\n")),
        ("", format!("{SUDOKU} # {}\n", "a long remark ".repeat(9))),
        ("quizzes,solutions\n", format!("{zeros},{answer}\n")),
        ("source;answer;question\n", format!("\"a;b\";{answer};\"{SUDOKU}\"\r\n")),
    ];
    for (header, line) in files {
        let (all, batched) = in_chunks(&format!("{header}{}", line.repeat(2000)));
        assert_eq!(all.len(), 2000, "{line}");
        assert!(batched > 1990, "only {batched} of {line}");
        assert!(all.iter().all(|read| read.as_ref().unwrap().puzzle().to_string() == SUDOKU));
    }
}

#[test]
fn the_fast_path_reads_each_line_as_the_general_readers_do() {
    let regions = "111222333".repeat(3) + &"444555666".repeat(3) + &"777888999".repeat(3);
    let regions = regions.replacen("12", "21", 1);
    let lines = [
        format!("7 {SUDOKU}"),
        format!("1234,{HOLLOW},easy"),
        format!("{SUDOKU} {regions}"),
        format!("{SUDOKU},{regions}"),
        format!("{SUDOKU}  \t {regions}"),
        [HOLLOW; 5].join(" "),
        format!("ninefold 1; sudoku 9; givens {SUDOKU}; anti-knight"),
        format!("{} {SUDOKU}", solution()),
        format!(":0000:x:{SUDOKU}:111::"),
        format!("# {SUDOKU}"),
        format!("{SUDOKU}x"),
        "-".repeat(81),
    ];
    for line in lines {
        // A last line with no ending is never given to the fast path.
        let (general, _) = in_chunks(&format!("{SUDOKU}\n{line}"));
        assert_eq!(in_chunks(&format!("{SUDOKU}\n{line}\n")).0, general, "{line}");
    }
}

#[test]
fn how_the_bytes_arrive_makes_no_difference() {
    let text = format!("{SUDOKU}\r\n\r\n{HOLLOW}\r{}\r\n{}", &SUDOKU[2..], crate::examples::KAKURO);
    let trickled: Vec<_> = Reader::new(Trickle(text.as_bytes())).collect();
    let lines: Vec<_> = trickled
        .iter()
        .map(|read| read.as_ref().map_or_else(ReadError::line, Entry::line))
        .collect();
    assert_eq!(lines, [1, 3, 4, 5]);
    assert_eq!(trickled, in_chunks(&text).0);
}

#[test]
fn a_line_from_a_pipe_is_answered_without_waiting_for_the_next() {
    let link = Format::FPuzzlesLink.write(&SUDOKU.parse().unwrap()).unwrap();
    let texts = [
        format!("{SUDOKU}\n"),
        format!("{SUDOKU}\n{}", &HOLLOW[..40]),
        format!("A title\n\n{SUDOKU} hard\r\n"),
        format!("puzzle,solution\n{SUDOKU},{}\n", solution()),
        format!("{}\n", &SUDOKU[1..]),
        format!("{{\"puzzle\":\"{SUDOKU}\"}}\n"),
        format!("{}\n", crate::examples::rows(SUDOKU, "-", " ").join(" ")),
        "https://puzz.link/p?kakuro/3/3/l30m03l4738\n".to_owned(),
        "1.....2..3.....4\n".to_owned(),
        "ninefold 1; sudoku 4\n".to_owned(),
        link,
    ];
    for text in texts {
        assert!(Reader::new(text.as_bytes().chain(Waiting)).next_chunk().is_some(), "{text}");
    }
}
