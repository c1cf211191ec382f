//! Adds files to the data folder: a new realm or room, and a model from outside. None overwrites.

use crate::{
    Scaffold, quoted, scene_text,
    starter::{starter_realm, starter_room},
};
use fyrox::core::Uuid;
use remnant_game::{
    Failure,
    data::{DataSource, Glb},
    profile::{read_at_most, write_atomically},
    scripts::RoomRole,
};
use remnant_rules::content::{path_in_layer, register_realm};
use std::path::Path;

const LONGEST_NAME: usize = 64;
const LARGEST_MODEL_MB: u64 = 128;

pub(crate) fn folder(data: &DataSource) -> Result<&Path, Failure> {
    data.folders().last().ok_or(Failure("a release build cannot write its own data; pass --data DIR".into()))
}

/// Writes a file that scenes may refer to.
pub fn write_resource(data: &DataSource, path: &str, bytes: &[u8]) -> Result<(), Failure> {
    // Other scenes know it by the id in its .meta file, so an old one is kept.
    // A new one goes first, or an open editor would make up another.
    let meta = folder(data)?.join(format!("{path}.meta"));
    if !meta.exists() {
        let new = || match data.is_file(path) {
            true => DataSource::implied_meta(path),
            false => format!("(\n    resource_id: \"{}\",\n)", Uuid::new_v4()),
        };
        write_atomically(&meta, &data.read(&format!("{path}.meta")).unwrap_or_else(|_| new().into()))?;
    }
    write_atomically(&folder(data)?.join(path), bytes)
}

fn is_a_device(name: &str) -> bool {
    let numbered = name.len() == 4 && name.ends_with(|last: char| last.is_ascii_digit());
    ["con", "prn", "aux", "nul"].contains(&name) || numbered && ["com", "lpt"].iter().any(|port| name.starts_with(port))
}

/// An id and a file's name for something that people call this, such as `sunken_court` for "Sunken Court".
pub fn file_name_for(name: &str) -> String {
    let plain = deunicode::deunicode(name).to_lowercase().replace('\'', "");
    let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    // Room is left for a prefix or a number.
    let id: String = Vec::from_iter(words).join("_").chars().take(LONGEST_NAME / 2).collect();
    match id.trim_end_matches('_') {
        "" => "untitled".into(),
        id if is_a_device(id) => format!("{id}_1"),
        id => id.into(),
    }
}

/// Refuses a name that would not serve as both an id and a file's name on every system.
pub fn check_name(name: &str) -> Result<(), Failure> {
    let is_plain = name.chars().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit() || it == '_');
    if is_a_device(name) {
        return Err(Failure(format!("`{name}` cannot be a name: Windows keeps it for a device")));
    }
    if is_plain && (1..=LONGEST_NAME).contains(&name.len()) {
        return Ok(());
    }
    Err(Failure(format!("`{name}` cannot be a name: use 1 to {LONGEST_NAME} small letters, digits and underscores")))
}

pub(crate) fn check_free(data: &DataSource, path: &str) -> Result<(), Failure> {
    if data.is_file(path) { Err(Failure(format!("{path} already exists; use another name"))) } else { Ok(()) }
}

/// Lays out a playable realm and lists it under an era. Gives its path under the data folder.
pub fn new_realm(data: &DataSource, name: &str, era: &str) -> Result<String, Failure> {
    check_name(name)?;
    let path = format!("levels/realms/{name}.rgs");
    check_free(data, &path)?;
    let registry = register_realm(&data.content_files()?, era, &path)
        .map_err(|problems| Failure::of("cannot register the realm", &problems[0]))?;
    let plan = starter_realm(data, "", era, None)?;
    let mut scaffold = Scaffold::new(data);
    write_resource(data, &path, scene_text(&mut scaffold.lay_out(&plan)?)?.as_bytes())?;
    for (file, text) in registry.files {
        write_atomically(&folder(data)?.join(path_in_layer(&file)), text.as_bytes())?;
    }
    Ok(path)
}

/// Lays out a sound room among a domain's own, where its dungeons use it at once. Gives its path under the data folder.
pub fn new_room(
    data: &DataSource,
    name: &str,
    domain: &str,
    role: RoomRole,
    size: (u32, u32),
) -> Result<String, Failure> {
    check_name(name)?;
    let content = data.content()?;
    let domain = content.atlas().domain(domain).ok_or_else(|| Failure(format!("there is no domain `{domain}`")))?;
    let path = format!("{}/{name}.rgs", domain.rooms);
    check_free(data, &path)?;
    let plan = starter_room(data, domain, role, size)?;
    write_resource(data, &path, scene_text(&mut Scaffold::new(data).lay_out(&plan)?)?.as_bytes())?;
    Ok(path)
}

/// Writes the least `mod.ron`, with the folder's name for the mod's.
pub fn new_mod(folder: &Path) -> Result<(), Failure> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let (id, name) = (quoted(&file_name_for(&name)), quoted(&name.replace('_', " ")));
    write_atomically(
        &folder.join("mod.ron"),
        format!("(\n    id: {id},\n    name: {name},\n    version: \"1.0.0\",\n)\n").as_bytes(),
    )
}

/// Copies a `.glb` or a `.gltf`, with the files that it names, into `models/` as one `.glb`.
///
/// Gives its path there, and what had to be repaired or will not be drawn.
pub fn import_model(data: &DataSource, file: &Path) -> Result<(String, Vec<String>), Failure> {
    let refused = |cause: &dyn std::fmt::Display| Failure::of(format!("cannot import `{}`", file.display()), cause);
    let read = |file: &Path| read_at_most(file, LARGEST_MODEL_MB).map_err(|error| error.to_string());
    let mut model = Glb::parse(&read(file).map_err(|error| refused(&error))?).map_err(|cause| refused(&cause))?;
    model.gather(|name| read(&file.with_file_name(name))).map_err(|cause| refused(&cause))?;
    let path = format!("models/{}.glb", file.file_stem().unwrap_or_default().to_string_lossy().trim_start_matches('.'));
    check_free(data, &path).map_err(|cause| refused(&cause))?;
    let repairs = model.flaws().iter().map(ToString::to_string).chain(model.undrawn()).collect();
    write_resource(data, &path, &model.repaired().map_err(|cause| refused(&cause))?)?;
    Ok((path, repairs))
}

/// Repairs a model that is already in the data folder.
pub fn repair_model(data: &DataSource, path: &str) -> Result<(), Failure> {
    let refused = |cause: &dyn std::fmt::Display| Failure::of(format!("cannot repair {path}"), cause);
    let bytes = data.read(path).map_err(|error| refused(&error))?;
    write_resource(data, path, &Glb::parse(&bytes).and_then(Glb::repaired).map_err(|cause| refused(&cause))?)
}
