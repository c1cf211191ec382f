//! Reading and writing files on the user's disk: bounded on the way in, and whole or not at all on the way out.

use crate::Failure;
use atomic_write_file::AtomicWriteFile;
use remnant_rules::content::{Place, Problem};
use std::{
    io::{Error, ErrorKind, Write},
    path::Path,
};

/// Refuses, before opening it, a file that is too large, and a pipe or device that might never end.
pub fn read_at_most(path: &Path, megabytes: u64) -> std::io::Result<Vec<u8>> {
    let about = std::fs::metadata(path)?;
    if !about.is_file() {
        return Err(Error::new(ErrorKind::InvalidInput, "it is not an ordinary file"));
    }
    if about.len() > megabytes << 20 {
        return Err(Error::new(ErrorKind::FileTooLarge, format!("it is larger than {megabytes} MB")));
    }
    std::fs::read(path)
}

/// Bytes that are not text in their encoding.
#[derive(Debug, thiserror::Error)]
#[error("line {line} is not {encoding} text; save the file as UTF-8")]
pub(crate) struct NotText {
    pub line: usize,
    encoding: &'static str,
}

impl NotText {
    pub fn in_file(self, file: &str) -> Problem {
        let message = format!("this line is not {} text", self.encoding);
        Problem::error(file, Place::Line(self.line), message, "save the file as UTF-8")
    }
}

/// UTF-8, or what its byte order mark says.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, encoding, has_errors) = encoding_rs::UTF_8.decode(bytes);
    let line = || 1 + bytes[..encoding_rs::Encoding::utf8_valid_up_to(bytes)].iter().filter(|&&it| it == b'\n').count();
    if has_errors { Err(NotText { line: line(), encoding: encoding.name() }) } else { Ok(text.into()) }
}

/// A text file that a user has named.
pub fn read_text(path: &Path) -> Result<String, Failure> {
    const LARGEST_MB: u64 = 16;
    let bytes =
        read_at_most(path, LARGEST_MB).map_err(|it| Failure::of(format!("cannot read {}", path.display()), it))?;
    decode(&bytes).map_err(|error| Failure(error.in_file(&path.to_string_lossy()).to_string()))
}

pub(crate) fn replace(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Replaces a file whole or not at all, making its folder if need be.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    replace(path, bytes).map_err(|error| Failure::of(format!("cannot write {}", path.display()), error))
}

/// The names in a folder. One that is not there has none.
pub(crate) fn names_in(folder: &Path) -> std::io::Result<Vec<String>> {
    match std::fs::read_dir(folder) {
        Ok(entries) => entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into())).collect(),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        Err(error) => Err(error),
    }
}
