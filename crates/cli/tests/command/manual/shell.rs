//! As much of a shell as the manual uses, so that its examples run on every system: `ninefold`
//! commands with quotes, comments, `|`, `<` and `>`.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek};
use std::path::Path;
use std::process::Stdio;

use crate::process;

/// Runs a line, and returns its highest exit code and what a terminal would show.
pub fn run(line: &str, folder: &Path) -> Result<(i32, String), String> {
    let words = shlex::split(line).ok_or_else(|| format!("`{line}` has an open quote"))?;
    let stages: Vec<&[String]> = words.split(|word| word == "|").collect();
    let screen = tempfile::tempfile().unwrap();
    let (mut highest, mut pipe) = (0, tempfile::tempfile().unwrap());
    for (stage, is_last) in stages.iter().zip((1..).map(|number| number == stages.len())) {
        let mut args = match stage.split_first() {
            None => continue,
            Some((program, args)) if program == "ninefold" => args.to_vec(),
            Some((program, _)) => return Err(format!("`{program}` is not run: mark it no-run")),
        };
        if args.first().is_some_and(|command| command == "app") {
            return Ok(start_and_stop_the_app(args, folder));
        }
        let input = match take_value(&mut args, "<") {
            Some(name) => File::open(folder.join(&name)).map_err(|e| format!("{name}: {e}"))?,
            None => rewound(pipe),
        };
        pipe = match take_value(&mut args, ">") {
            Some(name) => File::create(folder.join(name)).unwrap(),
            None if is_last => {
                ask_for_what_a_terminal_gets(&mut args);
                screen.try_clone().unwrap()
            }
            None => tempfile::tempfile().unwrap(),
        };
        let mut command = process();
        command.args(args).current_dir(folder).stdin(input);
        command.stdout(pipe.try_clone().unwrap()).stderr(screen.try_clone().unwrap());
        highest = highest.max(command.status().unwrap().code().expect("no signal ends it"));
    }
    let mut shown = Vec::new();
    rewound(screen).read_to_end(&mut shown).unwrap();
    Ok((highest, String::from_utf8_lossy(&shown).into_owned()))
}

/// The command draws grids for a terminal, unless it is told what or where to write.
fn ask_for_what_a_terminal_gets(args: &mut Vec<String>) {
    let is_told = args.iter().any(|arg| ["--to", "-o", "--output", "--save"].contains(&&**arg));
    let has_styles = |name: &String| crate::promises::flags(name).iter().any(|it| it == "--to=");
    if !is_told && args.first().is_some_and(has_styles) {
        args.insert(1, "--to=grid".into());
    }
}

/// The app gets a free port and no browser, and has worked once it gives its address.
fn start_and_stop_the_app(mut args: Vec<String>, folder: &Path) -> (i32, String) {
    take_value(&mut args, "--port");
    args.retain(|arg| arg != "--no-open");
    let mut command = process();
    command.args(args).args(["--no-open", "--port", "0"]).current_dir(folder);
    let mut app = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut first = String::new();
    BufReader::new(app.stdout.as_mut().unwrap()).read_line(&mut first).unwrap();
    app.kill().unwrap();
    let messages = app.wait_with_output().unwrap().stderr;
    let code = if first.contains("http://") { 0 } else { 2 };
    (code, first + &String::from_utf8_lossy(&messages))
}

/// Removes a word and the value after it.
fn take_value(args: &mut Vec<String>, word: &str) -> Option<String> {
    let at = args.iter().position(|arg| arg == word)?;
    args.drain(at..at + 2).next_back()
}

fn rewound(mut file: File) -> File {
    file.rewind().unwrap();
    file
}
