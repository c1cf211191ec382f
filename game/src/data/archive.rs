//! A mod as one zip file. Nothing in it is trusted: it is measured before it is unpacked, and only ever into memory.

use std::{
    collections::BTreeMap,
    io::{Cursor, Read, Write},
    path::Path,
};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

pub(crate) const LARGEST_MOD_MB: u64 = 256;
const MOST_FILES: usize = 10_000;
/// What a mod may hold. None of these is a program or a shader.
const DATA_ENDINGS: [&str; 14] =
    ["ron", "ftl", "rgs", "meta", "options", "glb", "gltf", "bin", "png", "jpg", "jpeg", "ogg", "txt", "md"];

pub(crate) type Unpacked = BTreeMap<String, Vec<u8>>;

pub(crate) fn is_data(path: &str) -> bool {
    Path::new(path).extension().is_some_and(|it| DATA_ENDINGS.iter().any(|ending| it.eq_ignore_ascii_case(ending)))
}

fn is_litter(path: &str) -> bool {
    path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX")
}

/// A zip of the mod's folder itself, and not of what is in it, gives the same.
pub(crate) fn unpack(bytes: &[u8]) -> Result<Unpacked, String> {
    let damaged = |cause: &dyn std::fmt::Display| format!("it is not a whole zip file ({cause})");
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|it| damaged(&it))?;
    if zip.len() > MOST_FILES {
        return Err(format!("it holds more than {MOST_FILES} files"));
    }
    let (mut wanted, mut size) = (Vec::new(), 0_u64);
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(|it| damaged(&it))?;
        // Some tools on Windows write backslashes.
        let path = entry.name().replace('\\', "/").trim_start_matches("./").to_owned();
        if path.starts_with('/') || path.contains([':', '\0']) || path.split('/').any(|part| part == "..") {
            return Err(format!("`{}` in it leads outside the mod", path.escape_debug()));
        }
        if entry.is_symlink() {
            return Err(format!("`{path}` in it is a link"));
        }
        size = size.saturating_add(entry.size());
        wanted
            .extend((!path.ends_with('/') && !is_litter(&path) && is_data(&path)).then(|| (index, path, entry.size())));
    }
    if size > LARGEST_MOD_MB << 20 {
        return Err(format!("it would unpack to more than {LARGEST_MOD_MB} MB"));
    }
    let mut files = Unpacked::new();
    for (index, path, size) in wanted {
        let (entry, mut bytes) =
            (zip.by_index(index).map_err(|it| format!("cannot unpack `{path}`: {it}"))?, Vec::new());
        entry.take(size + 1).read_to_end(&mut bytes).map_err(|it| format!("cannot unpack `{path}`: {it}"))?;
        if bytes.len() as u64 != size {
            return Err(format!("`{path}` in it is not the size that it claims"));
        }
        files.insert(path, bytes);
    }
    let folder = files.keys().filter_map(|path| path.strip_suffix("mod.ron")).min_by_key(|folder| folder.len());
    let folder =
        folder.filter(|it| it.ends_with('/') && files.keys().all(|path| path.starts_with(it))).map_or(0, str::len);
    Ok(files.into_iter().map(|(path, bytes)| (path[folder..].into(), bytes)).collect())
}

/// The same files always give the same bytes.
pub(crate) fn pack(files: &Unpacked) -> Result<Vec<u8>, String> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    for (path, bytes) in files {
        zip.start_file(path, options).map_err(|error| error.to_string())?;
        zip.write_all(bytes).map_err(|error| error.to_string())?;
    }
    Ok(zip.finish().map_err(|error| error.to_string())?.into_inner())
}
