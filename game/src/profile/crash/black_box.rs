//! Records the running session where the panic hook can reach it, in bounded memory.

use super::FOLDER;
use remnant_rules::{command::Input, replay::Tape};
use std::{
    fs::File,
    io::{Read, Seek, Write},
    path::Path,
    sync::{Arc, Mutex, Weak},
};

/// Past this many bytes, inputs move to a file with no name, which the system removes when the process ends.
const MOST_IN_MEMORY: usize = 1 << 20;
/// Past this many, the recording is given up, so that no guest can fill a host's disk.
const MOST_ON_DISK: u64 = 1 << 30;

static RUNNING: Mutex<Weak<Mutex<Reel>>> = Mutex::new(Weak::new());

pub(crate) struct BlackBox(Arc<Mutex<Reel>>);

struct Reel {
    tape: Tape,
    /// The older inputs, or why they were lost.
    spilled: std::io::Result<Option<File>>,
    recent: String,
}

impl BlackBox {
    /// `None` unless panics are being reported.
    pub fn begin(tape: impl FnOnce() -> Option<Tape>) -> Option<Self> {
        FOLDER.get()?;
        let reel = Arc::new(Mutex::new(Reel { tape: tape()?, spilled: Ok(None), recent: String::new() }));
        *RUNNING.lock().ok()? = Arc::downgrade(&reel);
        Some(Self(reel))
    }

    /// The tick that panics must be on the tape, so its inputs go on first.
    pub fn before_tick(&self, inputs: &[Input]) {
        let Ok(mut reel) = self.0.lock() else { return };
        let piece = reel.tape.before_tick(inputs);
        reel.recent += &piece;
        if reel.recent.len() > MOST_IN_MEMORY {
            reel.spill();
        }
    }

    pub fn with_tape(&self, note: impl FnOnce(&mut Tape)) {
        if let Ok(mut reel) = self.0.lock() {
            note(&mut reel.tape);
        }
    }
}

impl Reel {
    fn spill(&mut self) {
        let create = || {
            let folder = FOLDER.get().expect("a black box begins only with a folder");
            std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder))
        };
        self.spilled = std::mem::replace(&mut self.spilled, Ok(None)).and_then(|file| {
            let mut file = file.map_or_else(create, Ok)?;
            if file.stream_position()? > MOST_ON_DISK {
                return Err(std::io::ErrorKind::FileTooLarge.into());
            }
            file.write_all(self.recent.as_bytes())?;
            Ok(Some(file))
        });
        self.recent.clear();
    }

    fn write(&mut self, path: &Path) -> std::io::Result<()> {
        let spilled = self.spilled.as_mut().map_err(|error| std::io::Error::other(error.to_string()))?;
        let (mut out, (head, tail)) = (File::create(path)?, self.tape.ends());
        out.write_all(head.as_bytes())?;
        if let Some(spilled) = spilled {
            spilled.rewind()?;
            std::io::copy(Read::by_ref(spilled), &mut out)?;
        }
        [&self.recent, &tail].iter().try_for_each(|text| out.write_all(text.as_bytes()))
    }
}

/// Writes the running session's recording, if there is one.
pub(super) fn recover(path: &Path) -> Option<std::io::Result<()>> {
    let reel = RUNNING.try_lock().ok()?.upgrade()?;
    Some(reel.try_lock().ok()?.write(path))
}
