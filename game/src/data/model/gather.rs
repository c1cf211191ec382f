//! Brings the buffers and pictures that a model keeps in other files into its own binary chunk.

use super::glb::{Glb, index, list, push};
use crate::Failure;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

fn file_name(uri: &str) -> Option<String> {
    (!uri.starts_with("data:")).then(|| percent_encoding::percent_decode_str(uri).decode_utf8_lossy().into())
}

/// The path of a file that a model names. It may climb, but not out of the data.
pub(super) fn beside(model: &str, name: &str) -> Result<String, Failure> {
    let mut parts = Vec::from_iter(model.split(['/', '\\']));
    parts.pop();
    let outside = || Failure(format!("it refers to `{name}`, which is outside the data folder"));
    for part in name.split(['/', '\\']) {
        match part {
            "." => {}
            ".." if parts.pop().is_some_and(|folder| folder != "data" || !parts.is_empty()) => {}
            _ if part.is_empty() || part == ".." || part.contains(':') => return Err(outside()),
            _ => parts.push(part),
        }
    }
    Ok(parts.join("/"))
}

impl Glb {
    /// As paths from the model's own folder.
    pub(super) fn outside_files(&self) -> Vec<String> {
        let holders = list(&self.document["images"]).iter().chain(list(&self.document["buffers"]));
        holders.filter_map(|holder| file_name(holder["uri"].as_str()?)).collect()
    }

    /// Gives where they start.
    pub(super) fn append(&mut self, bytes: &[u8]) -> usize {
        let start = self.binary.len().next_multiple_of(4);
        self.binary.resize(start, 0);
        self.binary.extend(bytes);
        self.document["buffers"] = json!([{"byteLength": self.binary.len()}]);
        start
    }

    /// Gives the index of a new view of these bytes.
    pub(super) fn add_view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({"buffer": 0, "byteOffset": self.append(bytes), "byteLength": bytes.len()});
        push(&mut self.document["bufferViews"], view)
    }

    /// Makes it whole in one file. `read` is given each path that it names, from its own folder.
    pub fn gather(&mut self, mut read: impl FnMut(&str) -> Result<Vec<u8>, String>) -> Result<(), Failure> {
        let mut known = std::collections::BTreeMap::<String, Vec<u8>>::new();
        let mut bytes_of = |holder: &Value| -> Result<Option<Vec<u8>>, Failure> {
            let Some(uri) = holder["uri"].as_str() else { return Ok(None) };
            let Some(name) = file_name(uri) else {
                let written = uri.split_once(";base64,").map_or("", |it| it.1);
                return BASE64_STANDARD.decode(written).map(Some).map_err(|error| Failure::of("it is damaged", error));
            };
            if !known.contains_key(&name) {
                let missing = |cause| Failure::of(format!("it needs the file `{name}` beside it"), cause);
                known.insert(name.clone(), read(&name).map_err(missing)?);
            }
            Ok(known.get(&name).cloned())
        };
        let buffers = list(&self.document["buffers"]).iter().map(&mut bytes_of).collect::<Result<Vec<_>, _>>()?;
        let starts = Vec::from_iter(buffers.iter().map(|bytes| bytes.as_ref().map_or(0, |bytes| self.append(bytes))));
        for view in self
            .document
            .get_mut("bufferViews")
            .and_then(Value::as_array_mut)
            .into_iter()
            .flatten()
            .filter(|view| view.is_object())
        {
            let start = index(&view["buffer"]).and_then(|buffer| starts.get(buffer)).copied().unwrap_or(0);
            view["byteOffset"] = index(&view["byteOffset"]).unwrap_or(0).saturating_add(start).into();
            view["buffer"] = 0.into();
        }
        for image in 0..list(&self.document["images"]).len() {
            let Some(bytes) = bytes_of(&self.document["images"][image])? else { continue };
            let kind = if bytes.starts_with(b"\x89PNG") { "image/png" } else { "image/jpeg" };
            self.document["images"][image] = json!({"bufferView": self.add_view(&bytes), "mimeType": kind});
        }
        Ok(())
    }
}
