//! Values to bytes and back. Whatever is read came from a stranger, so reading gives `None` and has limits.

use crate::limits::LARGEST_UNPACKED;
use remnant_rules::command::is_plain;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::cell::RefCell;
use zstd::zstd_safe::{self, CCtx, DCtx};

const LEVEL: i32 = 1;
/// In bytes. Only ids, paths and a name are stored.
const LONGEST_STRING: usize = 256;
/// Far past what play reaches, and far short of where arithmetic overflows.
const LARGEST_NUMBER: f64 = 1e7;
const LARGEST_TALLY: f64 = 1e15;
/// The keys of the 64-bit counts in a save.
const TALLIES: [&str; 8] = ["uid", "last_uid", "untold", "drawn", "gold", "price", "experience", "kills"];

thread_local! {
    static CONTEXTS: RefCell<(CCtx<'static>, DCtx<'static>)> = RefCell::default();
}

/// What `known` has too costs next to nothing, which makes this a difference from it.
pub fn compress(bytes: &[u8], known: &[u8]) -> Vec<u8> {
    let mut packed = Vec::with_capacity(zstd_safe::compress_bound(bytes.len()));
    let written = CONTEXTS.with_borrow_mut(|(it, _)| it.compress_using_dict(&mut packed, bytes, known, LEVEL));
    written.map(|_| packed).expect("there is room for the worst case")
}

pub fn decompress(packed: &[u8], known: &[u8]) -> Option<Vec<u8>> {
    let length = zstd_safe::get_frame_content_size(packed).ok()??;
    let mut bytes = Vec::with_capacity(usize::try_from(length).ok().filter(|&it| it <= LARGEST_UNPACKED)?);
    CONTEXTS.with_borrow_mut(|(_, it)| it.decompress_using_dict(&mut bytes, packed, known)).ok()?;
    Some(bytes)
}

pub fn to_binary(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("every list that is sent knows its length")
}

pub fn from_binary<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// For what a save holds, whose fields are left out while they are empty.
pub fn to_json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("what is sent holds only maps with plain keys")
}

pub fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    from_value(serde_json::from_slice(bytes).ok()?)
}

pub fn from_value<T: DeserializeOwned>(value: Value) -> Option<T> {
    is_modest(&value, "").then(|| serde_json::from_value(value).ok())?
}

fn is_modest(value: &Value, key: &str) -> bool {
    let is_short = |text: &str| text.len() <= LONGEST_STRING && text.chars().all(is_plain);
    match value {
        Value::Number(_) if key == "seed" => true,
        Value::Number(number) => {
            let largest = if TALLIES.contains(&key) { LARGEST_TALLY } else { LARGEST_NUMBER };
            number.as_f64().is_some_and(|number| number.abs() <= largest)
        }
        Value::String(text) => is_short(text),
        Value::Array(values) => values.iter().all(|value| is_modest(value, key)),
        // Eras and other ids are keys too, and one may be named like a tally.
        Value::Object(fields) if key == "shards" => fields.iter().all(|(era, it)| is_short(era) && is_modest(it, "")),
        Value::Object(fields) => fields.iter().all(|(key, value)| is_short(key) && is_modest(value, key)),
        Value::Null | Value::Bool(_) => true,
    }
}
