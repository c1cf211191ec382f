//! Where a command's words go: results, the log, and a recording. A reader that has gone away is no error.

use atomic_write_file::AtomicWriteFile;
use remnant_game::{Failure, profile::write_atomically};
use std::{
    fmt::Display,
    fs::File,
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Unlike `eprintln`, it does not panic when standard error is full or shut.
pub fn log(line: impl Display) {
    _ = writeln!(std::io::stderr(), "{line}");
}

fn fail(failure: Failure) {
    log(format!("error: {failure}"));
    HAS_FAILED.store(true, Ordering::Relaxed);
}

/// Whether anything could not be written.
pub fn has_failed() -> bool {
    HAS_FAILED.load(Ordering::Relaxed)
}

pub fn print(result: impl Display) {
    match writeln!(std::io::stdout(), "{result}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => fail(Failure::of("cannot write the results", error)),
        _ => {}
    }
}

/// For an id in the call that names nothing.
pub fn wrong_call(message: impl Display) -> ! {
    log(format!("error: {message}"));
    std::process::exit(2)
}

/// The place for a recording, which is tried before the run begins.
pub struct RecordingFile {
    path: PathBuf,
    /// A link, a pipe or a device is written through. A plain file is replaced whole.
    through: Option<File>,
}

impl RecordingFile {
    pub fn at(path: &Path) -> Result<Self, Failure> {
        let open = || match path.symlink_metadata() {
            Ok(about) if !about.is_file() => {
                File::options().write(true).create(true).truncate(false).open(path).map(Some)
            }
            _ => path
                .parent()
                .map_or(Ok(()), std::fs::create_dir_all)
                .and_then(|()| AtomicWriteFile::open(path))
                .map(|_| None),
        };
        let through = open().map_err(|error| Failure::of(format!("cannot write {}", path.display()), error))?;
        Ok(Self { path: path.into(), through })
    }

    /// A failure still leaves the run's results to be printed.
    pub fn write(&self, text: &str) {
        let written = match self.through.as_ref() {
            None => write_atomically(&self.path, text.as_bytes()),
            Some(mut file) => {
                // Only what a link leads to has a length.
                _ = file.set_len(0);
                file.write_all(text.as_bytes())
                    .map_err(|it| Failure::of(format!("cannot write {}", self.path.display()), it))
            }
        };
        written.unwrap_or_else(fail);
    }
}
