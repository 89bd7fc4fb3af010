//! A line on the terminal that shows long work is still going.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner shows nothing.
const PATIENCE: Duration = Duration::from_millis(700);
const REFRESH: Duration = Duration::from_millis(100);

static DONE: AtomicU64 = AtomicU64::new(0);
static BAR: OnceLock<ProgressBar> = OnceLock::new();

/// Starts counting puzzles, toward a total if it is known. It does nothing off a terminal.
pub fn start(total: Option<u64>) {
    if !io::stderr().is_terminal() {
        return;
    }
    let template = match total {
        Some(_) => "{bar:30} {human_pos} of {human_len} puzzles, {eta} to go",
        None => "{spinner} working for {elapsed}, puzzles done: {human_pos}",
    };
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    let bar = total.map_or_else(ProgressBar::new_spinner, ProgressBar::new).with_style(style);
    if BAR.set(bar.clone()).is_ok() {
        std::thread::spawn(move || {
            std::thread::sleep(PATIENCE);
            while !bar.is_finished() {
                bar.set_position(DONE.load(Ordering::Relaxed));
                std::thread::sleep(REFRESH);
            }
        });
    }
}

/// Counts finished puzzles.
pub fn advance(puzzles: u64) {
    DONE.fetch_add(puzzles, Ordering::Relaxed);
}

/// Takes the line off the screen while `print` runs.
pub fn hidden<T>(print: impl FnOnce() -> T) -> T {
    match BAR.get().filter(|bar| bar.elapsed() >= PATIENCE && !bar.is_finished()) {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

/// Takes the line away for good.
pub fn clear() {
    if let Some(bar) = BAR.get() {
        bar.finish_and_clear();
    }
}
