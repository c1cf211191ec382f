//! The data folder as the tools see it. It is read again whenever a file in it changes.

use crate::checker::Checker;
use fyrox::{asset::manager::ResourceManager, resource::model::ModelResource};
use remnant_game::{
    Failure,
    data::{DataSource, data_path},
    stage::{Library, Loading},
};
use remnant_rules::content::{Content, ContentFiles, Place, Problem};
use remnant_scaffold::{ContentEdit, EntryKind, EntryPlace, KitPalette, Reversal, prefab_of};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

/// The group of every model that did not come from the art scripts.
pub const OWN_MODELS: &str = "your models";
/// The editor's and the engine's own files, which change without changing the project.
const NOT_DATA: [&str; 3] = ["resources.registry", "settings.ron", "fyrox.log"];

pub struct Project {
    pub data: DataSource,
    pub library: Library,
    /// The latest that had no errors.
    pub content: Option<Arc<Content>>,
    pub content_files: ContentFiles,
    pub checker: Checker,
    pub palettes: BTreeMap<String, KitPalette>,
    /// The changes to content that can be taken back, and those that have been.
    pub history: [Vec<Reversal>; 2],
    /// How often it has been found changed.
    pub revision: u64,
    /// In the content and the palettes, which are known at once. The checker takes a moment.
    early_problems: Vec<Problem>,
    resources: ResourceManager,
    /// Each with the time it last changed.
    files: BTreeMap<String, Option<SystemTime>>,
}

/// A file's name, without its folder or extension.
pub fn stem(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Where the editor finds a scene, from its working directory: that is a mod's folder, or the one that holds `data`.
pub fn scene_file(data: &DataSource, path: &str) -> PathBuf {
    if data.mods().next().is_some() { path.into() } else { Path::new("data").join(path) }
}

impl Project {
    pub fn new(data: DataSource, resources: ResourceManager) -> Self {
        let mut project = Self {
            library: Library::new(data.clone(), resources.clone(), Loading::Blocking),
            checker: Checker::new(data.clone()),
            data,
            content: None,
            content_files: ContentFiles::new(),
            palettes: BTreeMap::new(),
            history: Default::default(),
            revision: 0,
            early_problems: Vec::new(),
            resources,
            files: BTreeMap::new(),
        };
        project.refresh();
        project
    }

    /// Reads whatever has changed.
    pub fn refresh(&mut self) {
        let (own, on_disk) = (self.data.folders().last(), self.data.reopened());
        let changed_at = |path: &str| own?.join(path).metadata().ok()?.modified().ok();
        let of_mod = own.into_iter().filter(|_| self.is_a_mod()).filter_map(|own| DataSource::at(own).ok());
        let paths = on_disk.all_files("").into_iter().chain(of_mod.flat_map(|own| own.all_files("content")));
        let files = paths.filter(|path| !NOT_DATA.contains(&path.as_str())).map(|path| (changed_at(&path), path));
        let files = files.map(|(time, path)| (path, time)).collect();
        let before = std::mem::replace(&mut self.files, files);
        if before == self.files {
            return;
        }
        let is_not_content = |(path, _): &(&String, _)| !path.starts_with("content/");
        let is_more = !before.iter().filter(is_not_content).eq(self.files.iter().filter(is_not_content));
        if is_more && !before.is_empty() {
            // A scene can refer only to files that the registry knows.
            self.resources.update_or_load_registry();
            self.library = Library::new(self.data.clone(), self.resources.clone(), Loading::Blocking);
        }
        self.read_content();
        self.checker.ask(is_more);
        self.revision += 1;
    }

    fn read_content(&mut self) {
        let unreadable =
            |file: &str, failure: Failure| Problem::error(file, Place::File, failure.0, "correct the file");
        let files = self.data.content_files().map_err(|failure| vec![unreadable("content", failure)]);
        self.content_files = files.clone().unwrap_or_default();
        match files.and_then(|files| Content::load(&files)) {
            Ok(content) => {
                self.early_problems = content.warnings().to_vec();
                self.content = Some(Arc::new(content));
            }
            Err(problems) => self.early_problems = problems,
        }
        let folders = self.files.keys().filter_map(|path| Some(path.strip_prefix("prefabs/")?.split_once('/')?.0));
        self.palettes.clear();
        for kit in BTreeSet::from_iter(folders) {
            let palette = KitPalette::of(&self.data, kit);
            self.early_problems.extend(palette.clone().err().map(|it| unreadable(&KitPalette::file(kit), it)));
            self.palettes.insert(kit.into(), palette.unwrap_or_default());
        }
    }

    /// What `remnant check` says of the files as they are saved.
    pub fn problems(&self) -> Vec<&Problem> {
        // Until the checker has caught up, what it said of the content is out of date.
        let is_current = |it: &&Problem| {
            !(self.checker.is_busy() || self.checker.is_put_off()) || !self.content_files.contains_key(&it.file)
        };
        let later = self.checker.findings.all.iter().filter(is_current).filter(|it| !self.early_problems.contains(it));
        self.early_problems.iter().chain(later).collect()
    }

    /// The content as its files now stand, or why it cannot be played.
    pub fn sound_content(&self) -> Result<Arc<Content>, Failure> {
        let broken = |problems: Vec<Problem>| Failure::of("The content has an error", &problems[0].message);
        Content::load(&self.content_files).map(Arc::new).map_err(broken)
    }

    pub fn is_a_mod(&self) -> bool {
        self.data.mods().next().is_some()
    }

    /// Whether a file is in the folder that is being edited, and not in the game under it.
    pub fn owns(&self, path: &str) -> bool {
        self.files.get(path).is_some_and(Option::is_some)
    }

    pub fn path_of(&self, model: &ModelResource) -> String {
        self.resources.resource_path(model).map(|path| data_path(&path.to_string_lossy())).unwrap_or_default()
    }

    pub fn entry(&self, kind: EntryKind, id: &str) -> Option<EntryPlace> {
        kind.entries(&self.content_files).remove(id)
    }

    /// Writes a change to the content, as one step of its history.
    pub fn edit_content(
        &mut self,
        change: impl FnOnce(&mut ContentEdit) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut edit = ContentEdit::begin(&self.data)?;
        change(&mut edit)?;
        let reversal = edit.write()?;
        self.history[0].push(reversal);
        self.history[1].clear();
        self.reread();
        Ok(())
    }

    /// Undoes with 0, and redoes with 1.
    pub fn step_through_history(&mut self, list: usize) -> Result<(), Failure> {
        let reversal = self.history[list].pop().ok_or(Failure("There is no such change to content.".into()))?;
        self.history[1 - list].push(reversal.apply(&self.data)?);
        self.reread();
        Ok(())
    }

    /// After a write of its own, which may be within the same tick of the file system's clock as the one before.
    fn reread(&mut self) {
        self.files.retain(|path, _| !path.starts_with("content/"));
        self.refresh();
    }

    /// Those whose names end so.
    pub fn files(&self, ending: &str) -> impl Iterator<Item = &String> {
        self.files.keys().filter(move |path| path.ends_with(ending))
    }

    fn scenes_under(&self, folder: &str) -> Vec<String> {
        self.files(".rgs").filter(|path| path.starts_with(folder)).cloned().collect()
    }

    pub fn realms(&self) -> Vec<String> {
        self.scenes_under("levels/realms/")
    }

    pub fn rigs(&self) -> Vec<String> {
        self.scenes_under("levels/lighting/")
    }

    /// By the names that content and triggers call them.
    pub fn sounds(&self) -> Vec<String> {
        let effects = self.files(".ogg").filter(|path| is_an_effect(path) && !path.contains("/takes/"));
        let names =
            effects.filter_map(|path| path.strip_prefix("art/sounds/").or(path.starts_with("added/").then_some(path)));
        names.filter_map(|name| name.strip_suffix(".ogg")).map(String::from).collect()
    }

    /// What a rig may play: nothing, or any sound but the one-off effects.
    pub fn loops(&self) -> Vec<String> {
        [String::new()].into_iter().chain(self.files(".ogg").filter(|it| !is_an_effect(it)).cloned()).collect()
    }

    /// The paths of what a kit offers: its own prefabs and those that it borrows, but none that is made for one level.
    pub fn pieces(&self, kit: &str) -> Vec<String> {
        let Some(palette) = self.palettes.get(kit) else {
            return self.files(".glb").filter(|path| !path.starts_with("art/")).cloned().collect();
        };
        let lenders = palette.offered().filter_map(|piece| piece.split_once('/')).map(|(lender, _)| lender);
        let folders = BTreeSet::from_iter(lenders.chain([kit]));
        let hidden = BTreeSet::from_iter(self.palettes.values().flat_map(|it| &it.one_offs).map(|it| prefab_of(it)));
        let pieces = folders.into_iter().flat_map(|folder| self.scenes_under(&format!("prefabs/{folder}/")));
        pieces.filter(|path| !hidden.contains(path)).collect()
    }

    pub fn kits(&self) -> Vec<String> {
        // Set pieces are placed by dungeons.
        let kits = self.palettes.keys().filter(|kit| *kit != "set_pieces");
        kits.cloned().chain([OWN_MODELS.into()]).collect()
    }

    pub fn eras(&self) -> Vec<String> {
        self.content.iter().flat_map(|content| content.eras()).map(|era| era.id.clone()).collect()
    }

    pub fn domains(&self) -> Vec<String> {
        self.content.iter().flat_map(|content| &content.atlas().domains).map(|domain| domain.id.clone()).collect()
    }

    /// Of every domain.
    pub fn packs(&self) -> Vec<String> {
        let domains = self.content.iter().flat_map(|content| &content.atlas().domains);
        domains.flat_map(|domain| &domain.packs).map(|pack| pack.id.clone()).collect()
    }

    pub fn bosses(&self) -> Vec<String> {
        let kinds = self.content.iter().flat_map(|content| content.enemies());
        kinds.filter(|kind| kind.boss.is_some()).map(|kind| kind.id.clone()).collect()
    }

    pub fn pools(&self) -> Vec<String> {
        self.content.iter().flat_map(|content| content.remnant_pools()).map(|pool| pool.id.clone()).collect()
    }

    pub fn elites(&self) -> Vec<String> {
        self.content.iter().flat_map(|content| content.elites()).map(|elite| elite.id.clone()).collect()
    }

    pub fn hazards(&self) -> Vec<String> {
        self.content.iter().flat_map(|content| content.hazards()).map(|kind| kind.id.clone()).collect()
    }

    pub fn enemies(&self) -> Vec<String> {
        self.content.iter().flat_map(|content| content.enemies()).map(|kind| kind.id.clone()).collect()
    }
}

fn is_an_effect(path: &str) -> bool {
    let folder = path.rsplit_once('/').map_or("", |it| it.0);
    ["sounds", "sounds/powers", "sounds/takes"].iter().any(|ending| folder.ends_with(ending))
}
