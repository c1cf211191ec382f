//! A project's realms: making, copying and deleting them, and saying which era each is for.

use crate::{
    ContentEdit, EntryKind, Scaffold, file_name_for, files::folder, quoted, scene_text, starter::starter_realm,
    write_resource,
};
use fyrox::graph::SceneGraph;
use remnant_game::{
    Failure,
    data::DataSource,
    scripts::{Encounter, HoldGround},
};
use remnant_rules::content::Content;
use std::{collections::BTreeMap, path::PathBuf};

/// In the data folder, where nothing reads a hidden one.
const TRASH: &str = ".deleted";

/// The ordinary enemies that an era's first realm places, the commonest first, after any whose ids begin with the era's.
pub fn creatures_of(data: &DataSource, content: &Content, era: &str) -> Vec<String> {
    let first = content.era(era).and_then(|era| era.realms.first());
    let survey = first.and_then(|realm| Scaffold::new(data).library.survey(realm).ok());
    let mut counts = BTreeMap::<&String, u32>::new();
    for spawner in survey.iter().flat_map(|survey| &survey.spec.spawners) {
        *counts.entry(&spawner.enemy).or_default() += spawner.count;
    }
    let is_own = |id: &str| id.strip_prefix(era).is_some_and(|rest| rest.starts_with('_'));
    let kinds =
        content.enemies().iter().filter(|it| it.boss.is_none() && (is_own(&it.id) || counts.contains_key(&it.id)));
    let mut kinds = Vec::from_iter(kinds.map(|kind| kind.id.clone()));
    kinds.sort_by_key(|id| std::cmp::Reverse((is_own(id), counts.get(id).copied())));
    kinds
}

fn free_path(data: &DataSource, name: &str) -> Result<String, Failure> {
    if name.trim().is_empty() {
        return Err(Failure("give the realm a name".into()));
    }
    let suffixes = [String::new()].into_iter().chain((2..).map(|count| format!("_{count}")));
    let mut paths = suffixes.map(|suffix| format!("levels/realms/{}{suffix}.rgs", file_name_for(name)));
    Ok(paths.find(|path| !data.is_file(path)).unwrap_or_default())
}

/// Lays out a playable realm from its era's kit, as a draft. Gives its path under the data folder.
pub fn draft_realm(data: &DataSource, name: &str, era: &str) -> Result<String, Failure> {
    let (path, content) = (free_path(data, name)?, data.content()?);
    content.era(era).ok_or_else(|| Failure(format!("there is no era `{era}`")))?;
    let plan = starter_realm(data, name.trim(), era, creatures_of(data, &content, era).first().map(String::as_str))?;
    write_resource(data, &path, scene_text(&mut Scaffold::new(data).lay_out(&plan)?)?.as_bytes())?;
    list_realm(data, &path, era, true).map(|()| path)
}

/// Copies a realm as it was last saved, as a draft. Gives the copy's path.
pub fn duplicate_realm(data: &DataSource, realm: &str, name: &str, era: &str) -> Result<String, Failure> {
    let (path, mut scene) = (free_path(data, name)?, Scaffold::new(data).open(realm)?);
    for node in scene.graph.linear_iter_mut() {
        node.try_get_script_mut::<HoldGround>().into_iter().for_each(|hold| *hold.name = name.trim().into());
        node.try_get_script_mut::<Encounter>().into_iter().for_each(|altar| *altar.name = name.trim().into());
    }
    write_resource(data, &path, scene_text(&mut scene)?.as_bytes())?;
    list_realm(data, &path, era, true).map(|()| path)
}

/// Says which era a realm is for, and whether portals may lead to it yet.
pub fn list_realm(data: &DataSource, realm: &str, era: &str, is_draft: bool) -> Result<(), Failure> {
    let mut edit = ContentEdit::begin(data)?;
    if edit.find(EntryKind::REALMS, realm).is_none() {
        let name = realm.rsplit('/').next().unwrap_or(realm).trim_end_matches(".rgs");
        edit.add(EntryKind::REALMS, name, &format!("(scene: {})", quoted(realm)), None);
    }
    edit.change((EntryKind::REALMS, realm), |document, at| {
        document.set(at, "era", &quoted(era))?;
        document.set(at, "draft", &is_draft.to_string())
    })?;
    write_if_sound(edit)
}

fn write_if_sound(edit: ContentEdit) -> Result<(), Failure> {
    // Content that is broken in other ways is no reason to refuse this.
    if let Ok(content) = Content::load(edit.files()) {
        let (domains, nodes) = (content.atlas().domains.iter(), content.atlas().nodes.iter());
        let mut drawn = domains.flat_map(|it| &it.eras).chain(nodes.flat_map(|it| &it.eras)).filter(|it| it.1 > 0);
        if let Some((era, _)) = drawn.find(|(era, _)| content.era(era).is_some_and(|era| era.realms.is_empty())) {
            return Err(Failure(format!("portals lead to the era `{era}`, and this is its last realm")));
        }
    }
    edit.write().map(drop)
}

/// Takes a realm out of its era, and moves its file to a hidden folder. Gives the place that it is kept.
pub fn delete_realm(data: &DataSource, realm: &str) -> Result<PathBuf, Failure> {
    let (root, mut edit) = (folder(data)?, ContentEdit::begin(data)?);
    if !root.join(realm).is_file() {
        return Err(Failure(format!("{realm} is not this mod's own; make it a draft to keep portals from it")));
    }
    if edit.find(EntryKind::REALMS, realm).is_some() {
        edit.remove(EntryKind::REALMS, realm)?;
    }
    for (era, place) in EntryKind::ERAS.entries(edit.files()) {
        let Some(index) = place.value().list_of("realms").iter().position(|it| it == realm) else { continue };
        edit.change((EntryKind::ERAS, &era), |document, at| {
            let listed = document.at(at)?.field("realms").map(|list| [&list.path[..], &[index]].concat());
            listed.map_or(Ok(()), |path| document.remove(&path))
        })?;
    }
    write_if_sound(edit)?;
    let mut folders = (1..).map(|count: u32| root.join(TRASH).join(count.to_string()));
    let kept = folders.find(|folder| !folder.exists()).unwrap_or_default();
    let unable = |error| Failure::of(format!("cannot move {realm} to {}", kept.display()), error);
    std::fs::create_dir_all(&kept).map_err(unable)?;
    for file in [realm.to_owned(), format!("{realm}.meta")].map(|it| root.join(it)).into_iter().filter(|it| it.exists())
    {
        std::fs::rename(&file, kept.join(file.file_name().unwrap_or_default())).map_err(unable)?;
    }
    Ok(kept)
}
