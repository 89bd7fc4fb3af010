//! A solver on a thread of its own, which runs only a little ahead of whoever reads its events.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use ninefold::solvers::{Event, Outcome, Solver, Watch};
use ninefold::{Budget, Cancel, GaveUp, Puzzle};

/// How long a watched solver may live, pauses included.
const TIME_LIMIT: Duration = Duration::from_secs(4 * 60 * 60);
/// Batches start at one event, so that a slow solver shows its first steps at once.
const LARGEST_BATCH: usize = 8192;
const BATCHES_AHEAD: usize = 4;

pub type Ending = Result<Outcome, GaveUp>;

enum Message {
    Events(Vec<Event>),
    End(Ending),
}

/// Dropping the feed stops the solver.
pub struct Feed {
    messages: Receiver<Message>,
    unread: VecDeque<Event>,
    ending: Option<Ending>,
    cancel: Cancel,
}

impl Feed {
    pub fn start(solver: Box<dyn Solver>, puzzle: Puzzle) -> io::Result<Self> {
        let (sender, messages) = sync_channel(BATCHES_AHEAD);
        let cancel = Cancel::default();
        let budget = Budget::default().with_timeout(TIME_LIMIT).with_cancel(cancel.clone());
        thread::Builder::new().spawn(move || run(&*solver, &puzzle, &budget, &sender))?;
        Ok(Self { messages, unread: VecDeque::new(), ending: None, cancel })
    }

    /// The next event, unless the solver has ended or the deadline has passed.
    pub fn next(&mut self, deadline: Instant) -> Option<Event> {
        self.peek(deadline)?;
        self.unread.pop_front()
    }

    /// Like [`next`](Self::next), but leaves the event unread.
    pub fn peek(&mut self, deadline: Instant) -> Option<Event> {
        while self.unread.is_empty() && self.ending.is_none() {
            let patience = deadline.checked_duration_since(Instant::now())?;
            match self.messages.recv_timeout(patience).ok()? {
                Message::Events(events) => self.unread = events.into(),
                Message::End(ending) => self.ending = Some(ending),
            }
        }
        self.unread.front().copied()
    }

    /// How the solver ended, once all its events have been read.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

fn run(solver: &dyn Solver, puzzle: &Puzzle, budget: &Budget, sender: &SyncSender<Message>) {
    let (mut batch, mut size) = (Vec::new(), 1);
    let mut observer = |event, _depth| {
        batch.push(event);
        if batch.len() == size {
            size = LARGEST_BATCH.min(size * 2);
            let full = mem::replace(&mut batch, Vec::with_capacity(size));
            if sender.send(Message::Events(full)).is_err() {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    };
    let ending = solver.solve(puzzle, &mut Watch::with_observer(budget, &mut observer));
    // Sending fails only when nobody is watching any more.
    let _ = sender.send(Message::Events(batch)).and_then(|()| sender.send(Message::End(ending)));
}
