//! A guest's greeting, and why a game may end or never begin. Both go as JSON, which any version can read.

use crate::packing::{compress, decompress, from_json, from_value, to_json};
use remnant_rules::{content::Content, remote::Forgery, save::Save};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// It rises with any change to what is sent, or to the rules.
const PROTOCOL: u32 = 1;
/// A dismissal names no more mods than this.
const MOST_NAMED: usize = 8;

/// What two machines must share to play together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edition {
    pub(crate) version: String,
    mods: Vec<String>,
    digest: String,
}

impl Edition {
    /// `mods` are names with versions, in order, and `scenes` is a hash of every level and prefab.
    pub fn new(content: &Content, mods: Vec<String>, scenes: u64) -> Self {
        let version = format!("{} ({PROTOCOL})", env!("CARGO_PKG_VERSION"));
        Self { version, mods, digest: format!("{:016x}{scenes:016x}", content.fingerprint()) }
    }

    pub(crate) fn greeting(&self, save: &Save) -> Vec<u8> {
        compress(&to_json(&json!({"edition": self, "save": save})), &[])
    }

    /// The character that a guest brings, if they can play in a game of this edition.
    pub(crate) fn read_greeting(&self, greeting: &[u8], content: &Content) -> Result<Save, Dismissal> {
        let greeting = decompress(greeting, &[]).and_then(|it| serde_json::from_slice::<Value>(&it).ok());
        let Some(Value::Object(mut greeting)) = greeting else { return Err(Dismissal::Garbled) };
        let (edition, save) = (greeting.remove("edition").unwrap_or_default(), greeting.remove("save"));
        if edition["version"] != self.version {
            return Err(Dismissal::OtherVersion { host: self.version.clone() });
        }
        let theirs: Self = from_value(edition).ok_or(Dismissal::Garbled)?;
        if theirs.mods != self.mods {
            let only = |one: &Self, other: &Self| {
                one.mods.iter().filter(|it| !other.mods.contains(it)).take(MOST_NAMED).cloned().collect()
            };
            return Err(Dismissal::OtherMods { missing: only(self, &theirs), extra: only(&theirs, self) });
        }
        if theirs.digest != self.digest {
            return Err(Dismissal::OtherData);
        }
        let save: Save = save.and_then(from_value).ok_or(Dismissal::Forged(Forgery::Growth))?;
        save.forgery(content).map_or(Ok(save), |forgery| Err(Dismissal::Forged(forgery)))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Dismissal {
    /// A host answers nothing that lacks its key, so a wrong password and a wrong address look alike.
    NoAnswer,
    PartyFull,
    OtherVersion {
        host: String,
    },
    /// Those that the guest lacks, and those that the host does. With neither, their order differs.
    OtherMods {
        missing: Vec<String>,
        extra: Vec<String>,
    },
    /// The same version and mods, but a file has been edited.
    OtherData,
    AlreadyPlaying,
    Forged(Forgery),
    Removed,
    /// The host ended the game, or stopped letting friends in.
    HostLeft,
    /// The host fell silent.
    Lost,
    /// One side could not make sense of the other.
    Garbled,
}

impl Dismissal {
    pub(crate) fn to_message(&self) -> Vec<u8> {
        to_json(self)
    }

    pub(crate) fn from_message(message: &[u8]) -> Self {
        from_json(message).unwrap_or(Self::Garbled)
    }

    /// Its cause and what to do, for a player of this edition.
    pub fn text(&self, content: &Content, own: &Edition) -> String {
        let plain = |key: &str| content.text(&format!("dismissal.{key}")).to_owned();
        let naming =
            |key, mods: &[String]| (!mods.is_empty()).then(|| content.phrase(key, &[("mods", &mods.join(", "))]));
        match self {
            Self::NoAnswer => plain("no_answer"),
            Self::PartyFull => plain("party_full"),
            Self::OtherVersion { host } => {
                content.phrase("dismissal.other_version", &[("host", host), ("own", &own.version)])
            }
            Self::OtherMods { missing, extra } if missing.is_empty() && extra.is_empty() => {
                plain("mods_in_other_order")
            }
            Self::OtherMods { missing, extra } => {
                let advice = [naming("dismissal.mods_missing", missing), naming("dismissal.mods_extra", extra)];
                Vec::from_iter([plain("other_mods")].into_iter().chain(advice.into_iter().flatten())).join(" ")
            }
            Self::OtherData => plain("other_data"),
            Self::AlreadyPlaying => plain("already_playing"),
            Self::Forged(Forgery::Item(base)) => {
                content.phrase("dismissal.forged_item", &[("item", content.base(base).map_or(base, |it| &it.name))])
            }
            Self::Forged(_) => plain("forged"),
            Self::Removed => plain("removed"),
            Self::HostLeft => plain("host_left"),
            Self::Lost => plain("lost"),
            Self::Garbled => plain("garbled"),
        }
    }
}
