//! The end of `bake` and `loadouts`: writing the changed files, or only saying what would change.

use super::Call;
use super::failure::Failure;
use super::json;
use atomic_write_file::AtomicWriteFile;
use remnant_rules::content::{Problem, Rewrite, path_in_layer};
use serde::Serialize;
use std::io::{self, Write};
use std::path::Path;

#[derive(Serialize)]
struct RewriteJson<'a> {
    written: bool,
    files: Vec<&'a String>,
    mended: &'a [Problem],
    remaining: &'a [Problem],
}

pub(super) fn finish(call: &mut Call, rewrite: &Rewrite, check: bool) -> Result<(), Failure> {
    let written = !check && !rewrite.files.is_empty();
    if written {
        let read_only = || Failure::WrongCall("the built-in data cannot be changed; name a folder with --data".into());
        let folder = call.data_folder.ok_or_else(read_only)?;
        for (file, text) in &rewrite.files {
            let path = folder.join(path_in_layer(file));
            replace(&path, text)
                .map_err(|error| Failure::Write(format!("cannot write {}: {error}", path.display())))?;
        }
    }
    let printed = if call.json {
        let files = rewrite.files.keys().collect();
        json::print_line(
            call.out,
            &RewriteJson { written, files, mended: &rewrite.mended, remaining: &rewrite.remaining },
        )
    } else {
        print(call.out, rewrite, written)
    };
    // The status holds even if nobody is reading.
    if !rewrite.remaining.is_empty() || (check && !rewrite.mended.is_empty()) {
        Err(Failure::Found)
    } else {
        Ok(printed?)
    }
}

/// A crash leaves the old file or the new, never half of one.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

fn print(out: &mut dyn Write, rewrite: &Rewrite, written: bool) -> io::Result<()> {
    for problem in &rewrite.mended {
        if written {
            writeln!(out, "mended {}: {}", problem.file, problem.message)?
        } else {
            writeln!(out, "{problem}")?
        }
    }
    for problem in &rewrite.remaining {
        writeln!(out, "{problem}")?;
    }
    for file in rewrite.files.keys() {
        writeln!(out, "{} {file}", if written { "Rewrote" } else { "Would rewrite" })?;
    }
    if rewrite.files.is_empty() {
        writeln!(out, "Nothing to rewrite.")?;
    }
    Ok(())
}
