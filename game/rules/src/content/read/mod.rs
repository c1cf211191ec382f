//! Turning the text of content files into values that remember where they were written.

mod alone;
mod draft;
mod entry;
mod map;
mod merge;
mod outline;
mod powers;
mod realms;
mod report;
mod rewrite;
mod source;
mod syntax;

pub use alone::read_alone;
pub(super) use draft::{CURVE_FILE, Draft, PoolHeader};
pub(super) use entry::Entry;
pub use outline::Outline;
pub(super) use report::Report;
pub(super) use rewrite::Edits;
pub use rewrite::Rewrite;
pub use source::ContentFiles;
pub(super) use source::{Site, SourceFile, SourceFiles};
