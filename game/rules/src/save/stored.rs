//! The text that stores a save: JSON, with a format version and a checksum of every byte.

use super::Save;
use crate::{belongings::Owned, units::ItemUid};
use serde::Deserialize;
use std::collections::BTreeSet;

/// Version 1 stored each Desire's sentence, which is now read past and never written.
pub const FORMAT_VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SaveError {
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it has format version {0}, and this game reads up to version {FORMAT_VERSION}")]
    Newer(u32),
}

fn damaged(cause: impl ToString) -> SaveError {
    SaveError::Damaged(cause.to_string())
}

/// Everything before the save itself. It follows from the rest, so a change to any byte of the file shows.
fn head(version: u32, rest: &[u8]) -> String {
    let checksum = xxhash_rust::xxh3::xxh3_64(rest);
    format!("{{\"format_version\": {version}, \"checksum\": \"{checksum:016x}\",\n")
}

fn is_whole(version: u32, text: &[u8]) -> bool {
    let (first_line, rest) = text.split_at(text.iter().position(|&byte| byte == b'\n').map_or(0, |at| at + 1));
    first_line == head(version, rest).as_bytes()
}

/// Git and some ways of copying a file turn its line ends into CRLF. JSON has a bare CR only between its values.
fn with_plain_line_ends(text: &[u8]) -> Vec<u8> {
    let ends_a_line = |at: usize| text[at..].starts_with(b"\r\n");
    (0..text.len()).filter(|&at| !ends_a_line(at)).map(|at| text[at]).collect()
}

impl Save {
    pub fn to_text(&self) -> String {
        let save = serde_json::to_string_pretty(self).expect("a save holds only maps with plain keys");
        let rest = format!("\"save\": {save}}}\n");
        head(FORMAT_VERSION, rest.as_bytes()) + &rest
    }

    pub fn from_text(text: impl AsRef<[u8]>) -> Result<Self, SaveError> {
        Self::from_bytes(text.as_ref())
    }

    /// Not generic, so that it is compiled once, with this crate's optimisation.
    fn from_bytes(text: &[u8]) -> Result<Self, SaveError> {
        #[derive(Deserialize)]
        struct Header {
            format_version: u32,
        }
        #[derive(Deserialize)]
        struct Body {
            save: Save,
        }
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        // The version is read alone first: a later one may check itself in another way, and is not damaged for that.
        let version = serde_json::from_slice::<Header>(text).map_err(damaged)?.format_version;
        if version > FORMAT_VERSION {
            return Err(SaveError::Newer(version));
        }
        if version == 0 || !(is_whole(version, text) || is_whole(version, &with_plain_line_ends(text))) {
            return Err(damaged("its checksum does not match"));
        }
        let save = serde_json::from_slice::<Body>(text).map_err(damaged)?.save;
        save.check_uids().map(|()| save)
    }

    /// Whether it would be read back once it was stored.
    pub fn is_loadable(&self) -> bool {
        self.check_uids().is_ok()
    }

    /// A uid that is used twice, or would be given out again, would make one command move another item.
    fn check_uids(&self) -> Result<(), SaveError> {
        let mut seen = BTreeSet::new();
        for (_, &Owned { uid: ItemUid(uid), .. }) in self.character.belongings.all() {
            if !seen.insert(uid) {
                return Err(damaged(format!("item {uid} is in two places")));
            }
            if uid > self.streams.last_uid {
                return Err(damaged(format!("item {uid} was never given out")));
            }
        }
        Ok(())
    }
}
