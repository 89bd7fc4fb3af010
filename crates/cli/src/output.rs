//! Where results go. A file appears whole or not at all, however the run ends.
//!
//! A file is written under a temporary name and renamed at the end. Every open one is listed here,
//! so that Ctrl-C can keep what is finished and a failed write can leave earlier files untouched.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Once};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::input::Input;
use crate::status::Exit;
use crate::{message, progress};

/// A file being written, or `None` once it is finished or given up.
type Shared = Arc<Mutex<Option<Draft>>>;

static DRAFTS: Mutex<Vec<Shared>> = Mutex::new(Vec::new());

/// A stream of results, shared between threads.
#[derive(Clone)]
pub struct Output(Target);

#[derive(Clone)]
enum Target {
    Stdout,
    Stderr,
    File(Shared),
}

struct Draft {
    path: PathBuf,
    writer: BufWriter<File>,
    /// Absent for a device or pipe, which can only be written in place.
    temporary: Option<NamedTempFile<()>>,
    is_empty: bool,
    /// What makes the file well formed if it ends here.
    ending: Ending,
}

type Ending = Box<dyn FnOnce() -> Result<Vec<u8>> + Send>;

impl Output {
    pub const STDOUT: Self = Self(Target::Stdout);
    pub const STDERR: Self = Self(Target::Stderr);

    /// Starts a file, which takes its name at [`finish`]. It must be none of the inputs.
    pub fn create(path: &Path, inputs: &[Input]) -> Result<Self> {
        let is_input = inputs.iter().any(|input| input.is_at(path));
        ensure!(!is_input, "{}: it is one of the inputs", cannot_write(path));
        static CTRL_C: Once = Once::new();
        // Without a handler Ctrl-C still leaves earlier files whole, so a failure here is no error.
        CTRL_C.call_once(|| drop(ctrlc::set_handler(|| end(Exit::Interrupted))));
        let mut drafts = lock(&DRAFTS);
        let draft = Draft::create(path).with_context(|| cannot_write(path))?;
        let is_taken =
            |other: &Shared| lock(other).as_ref().is_some_and(|other| other.clashes_with(&draft));
        ensure!(
            !drafts.iter().any(is_taken),
            "{}: it is named for two outputs",
            cannot_write(path)
        );
        let draft = Arc::new(Mutex::new(Some(draft)));
        drafts.push(Arc::clone(&draft));
        Ok(Self(Target::File(draft)))
    }

    /// Whether styled text is welcome here: on a terminal, unless `NO_COLOR` says not.
    pub fn has_colour(&self) -> bool {
        matches!(self.0, Target::Stdout) && AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }

    /// Whether this is a file with nothing in it yet.
    pub fn is_empty(&self) -> bool {
        matches!(&self.0, Target::File(draft) if lock(draft).as_ref().is_none_or(|draft| draft.is_empty))
    }

    /// Writes whole results. If that fails the run ends here, quietly for a closed pipe.
    pub fn write(&self, bytes: &[u8]) {
        let written = match &self.0 {
            _ if bytes.is_empty() => Ok(()),
            Target::Stdout => progress::hidden(|| write_now(io::stdout(), bytes))
                .context("cannot write to standard output"),
            Target::Stderr => {
                progress::hidden(|| write_now(io::stderr(), bytes)).context("cannot write messages")
            }
            Target::File(draft) => lock(draft).as_mut().map_or(Ok(()), |draft| draft.write(bytes)),
        };
        let Err(error) = written else { return };
        if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
        {
            end(Exit::Done);
        }
        fail(&error);
    }

    /// Runs `body`, then writes the `ending` that closes a document. A file gets its ending after
    /// Ctrl-C too.
    pub fn with_ending<T>(
        &self,
        ending: impl FnOnce() -> Result<Vec<u8>> + Send + 'static,
        body: impl FnOnce() -> T,
    ) -> Result<T> {
        if let Target::File(draft) = &self.0 {
            if let Some(draft) = &mut *lock(draft) {
                draft.ending = Box::new(ending);
            }
            return Ok(body());
        }
        let result = body();
        self.write(&ending()?);
        Ok(result)
    }
}

/// Gives each open file its name, once all of them are safely on disk.
pub fn finish() -> Result<()> {
    publish(&mut lock(&DRAFTS), |_| true)
}

/// Drops each open file, leaving any earlier file of its name as it was.
pub fn discard() {
    lock(&DRAFTS).drain(..).for_each(|draft| drop(lock(&draft).take()));
}

/// Ends the run with a message, leaving earlier files as they were.
pub fn fail(error: &anyhow::Error) -> ! {
    discard();
    leave(Err(error))
}

/// Ends the run early, keeping the files that have something in them.
fn end(exit: Exit) -> ! {
    // The lock is held to the end, so that no other thread starts a file or reports success.
    let mut drafts = lock(&DRAFTS);
    let published = publish(&mut drafts, |draft| !draft.is_empty);
    leave(published.as_ref().map(|()| exit))
}

fn leave(outcome: Result<Exit, &anyhow::Error>) -> ! {
    progress::clear();
    let exit = outcome.unwrap_or_else(|error| {
        let _ = write_now(io::stderr(), message::error(&format!("{error:#}")).as_bytes());
        Exit::Failed
    });
    std::process::exit(exit.code().into())
}

fn publish(drafts: &mut Vec<Shared>, keep: fn(&Draft) -> bool) -> Result<()> {
    let mut drafts: Vec<Draft> = drafts.drain(..).filter_map(|draft| lock(&draft).take()).collect();
    drafts.iter_mut().try_for_each(Draft::close)?;
    for draft in drafts.into_iter().filter(keep) {
        drop(draft.writer);
        if let Some(temporary) = draft.temporary {
            temporary
                .into_temp_path()
                .persist(&draft.path)
                .with_context(|| cannot_write(&draft.path))?;
        }
    }
    Ok(())
}

impl Draft {
    fn create(path: &Path) -> Result<Self> {
        // Following a link first replaces the file that it points to, and not the link.
        let path = if path.is_symlink() {
            fs::canonicalize(path).unwrap_or(path.into())
        } else {
            path.into()
        };
        let existing = fs::metadata(&path).ok();
        let (file, temporary) = if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            (File::create(&path)?, None)
        } else {
            ensure!(
                !existing.as_ref().is_some_and(|old| old.permissions().readonly()),
                "it is read-only"
            );
            let mut file = None;
            let temporary = tempfile::Builder::new()
                .prefix(".ninefold")
                .make_in(path.parent().unwrap_or(Path::new("")), |name| {
                    File::create_new(name).map(|created| file = Some(created))
                })?;
            let file = file.context("no file was made")?;
            existing.map(|existing| file.set_permissions(existing.permissions())).transpose()?;
            (file, Some(temporary))
        };
        let writer = BufWriter::with_capacity(1 << 16, file);
        Ok(Self { path, writer, temporary, is_empty: true, ending: Box::new(|| Ok(Vec::new())) })
    }

    fn clashes_with(&self, other: &Self) -> bool {
        let folder = |draft: &Self| draft.temporary.as_ref()?.path().parent()?.canonicalize().ok();
        self.path.file_name() == other.path.file_name()
            && folder(self).is_some_and(|own| Some(own) == folder(other))
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.is_empty &= bytes.is_empty();
        self.writer.write_all(bytes).with_context(|| cannot_write(&self.path))
    }

    fn close(&mut self) -> Result<()> {
        let ending = std::mem::replace(&mut self.ending, Box::new(|| Ok(Vec::new())));
        self.write(&ending()?)?;
        self.writer.flush().with_context(|| cannot_write(&self.path))
    }
}

fn write_now(mut stream: impl Write, bytes: &[u8]) -> io::Result<()> {
    stream.write_all(bytes)?;
    stream.flush()
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// A thread that panicked has already been reported, and its files must still be cleared away.
pub fn lock<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
