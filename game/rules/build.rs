//! Lists the English text files, which are compiled in as the last fallback, so that a new one cannot be forgotten.

use std::{env, fs, io, path::Path};

const ENGLISH: &str = "../../data/content/text/en";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let mut included = Vec::new();
    for entry in fs::read_dir(ENGLISH)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".ftl") && !name.starts_with('.') {
            let path = format!("/{ENGLISH}/{name}");
            included.push(format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))"));
        }
    }
    included.sort();
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("english.rs"), format!("&[{}]", included.join(", ")))
}
