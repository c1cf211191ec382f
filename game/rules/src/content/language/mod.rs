//! The words that a player reads: Fluent messages in every layer and language, over the English that is compiled in.
//!
//! Code asks by a dotted key, such as `item.name.unknown`. Its message's id has hyphens in place of the dots.

mod english;
mod entries;
mod gather;
mod line;
mod parse;
mod scope;
mod stretch;

pub(crate) use english::built_in_phrase;
pub(super) use entries::translate;
pub use gather::Language;
pub(super) use gather::gather;
pub(super) use line::StringTable;
