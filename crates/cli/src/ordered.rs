//! Puts the pages of many threads back in input order.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, PoisonError};

use crate::output::{Output, lock};
use crate::picture::{Book, Sheet};
use crate::progress;
use crate::status::Exit;

/// Past this many bytes of pages that are early, threads wait for the one that is late.
const MAX_PARKED: usize = 16 << 20;

/// All that one piece of work has to say.
#[derive(Default)]
pub struct Page {
    /// What parts the text from an earlier page's, if there is one.
    lead: &'static str,
    pub text: Vec<u8>,
    /// For standard error.
    pub messages: String,
    /// For a document that is laid out at the end.
    pub sheets: Vec<Sheet>,
    pub exit: Exit,
    /// How many puzzles it answers.
    pub puzzles: u64,
}

/// Prints numbered pages in order, from 0, whatever order they arrive in.
pub struct Ordered {
    output: Output,
    book: Book,
    queue: Mutex<Queue>,
    turn: Condvar,
}

#[derive(Default)]
struct Queue {
    next: u64,
    parked: BTreeMap<u64, Page>,
    parked_bytes: usize,
    has_text: bool,
    exit: Exit,
}

impl Page {
    /// Parts what is written next from whatever came before it, on this page or an earlier one.
    pub fn separate(&mut self, separator: &'static str) {
        if self.text.is_empty() {
            self.lead = separator;
        } else {
            self.text.extend_from_slice(separator.as_bytes());
        }
    }

    fn weight(&self) -> usize {
        size_of::<Self>() + self.text.capacity() + self.messages.capacity()
    }
}

impl Ordered {
    pub fn new(output: Output, book: Book) -> Self {
        Self { output, book, queue: Mutex::default(), turn: Condvar::new() }
    }

    /// Hands in a finished page, and leaves an empty one in its place.
    pub fn finish(&self, number: u64, page: &mut Page) {
        let mut queue = self.wait(|queue| queue.next == number || queue.parked_bytes < MAX_PARKED);
        if queue.next != number {
            queue.parked_bytes += page.weight();
            queue.parked.insert(number, std::mem::take(page));
            return;
        }
        self.print(&mut queue, page);
        queue.next += 1;
        while let Some(mut parked) = queue.take_next() {
            self.print(&mut queue, &mut parked);
        }
        self.turn.notify_all();
    }

    /// Prints a long page as far as it has got, after waiting for the pages before it.
    pub fn spill(&self, number: u64, page: &mut Page) {
        self.print(&mut self.wait(|queue| queue.next == number), page);
    }

    pub fn has_colour(&self) -> bool {
        self.output.has_colour()
    }

    /// The worst exit of the pages printed so far.
    pub fn exit(&self) -> Exit {
        lock(&self.queue).exit
    }

    fn wait(&self, ready: impl Fn(&Queue) -> bool) -> std::sync::MutexGuard<'_, Queue> {
        let waited = self.turn.wait_while(lock(&self.queue), |queue| !ready(queue));
        waited.unwrap_or_else(PoisonError::into_inner)
    }

    fn print(&self, queue: &mut Queue, page: &mut Page) {
        Output::STDERR.write(std::mem::take(&mut page.messages).as_bytes());
        let lead = std::mem::take(&mut page.lead);
        if queue.has_text {
            self.output.write(lead.as_bytes());
        }
        queue.has_text |= !page.text.is_empty();
        self.output.write(&page.text);
        page.text.clear();
        self.book.add(page.sheets.drain(..));
        queue.exit = queue.exit.max(std::mem::take(&mut page.exit));
        progress::advance(std::mem::take(&mut page.puzzles));
    }
}

impl Queue {
    fn take_next(&mut self) -> Option<Page> {
        let page = self.parked.remove(&self.next)?;
        self.parked_bytes -= page.weight();
        self.next += 1;
        Some(page)
    }
}
