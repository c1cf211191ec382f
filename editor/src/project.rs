//! The data folder as the tools see it. It is read again whenever a file in it changes.

use fyrox::asset::manager::ResourceManager;
use remnant_game::{
    data::DataSource,
    stage::{Library, Loading, check_models},
};
use remnant_rules::content::{Content, Place, Problem};
use std::{collections::BTreeMap, sync::Arc, time::SystemTime};

/// The group of every model that did not come from the art scripts.
pub const OWN_MODELS: &str = "your models";

pub struct Project {
    pub data: DataSource,
    pub library: Library,
    /// The latest that had no errors.
    pub content: Option<Arc<Content>>,
    pub content_problems: Vec<Problem>,
    pub model_problems: Vec<Problem>,
    resources: ResourceManager,
    /// Each content file, scene and model, with the time it last changed.
    files: BTreeMap<String, Option<SystemTime>>,
}

/// A file's name, without its folder or extension.
pub fn stem(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

impl Project {
    pub fn new(data: DataSource, resources: ResourceManager) -> Self {
        let mut project = Self {
            library: Library::new(data.clone(), resources.clone(), Loading::Blocking),
            data,
            content: None,
            content_problems: Vec::new(),
            model_problems: Vec::new(),
            resources,
            files: BTreeMap::new(),
        };
        project.refresh();
        project
    }

    /// Says whether anything had changed.
    pub fn refresh(&mut self) -> bool {
        let changed_at = |path: &str| self.data.folder()?.join(path).metadata().ok()?.modified().ok();
        let paths = [("content", "ron"), ("content", "ftl"), ("levels", "rgs"), ("prefabs", "rgs"), ("", "glb")]
            .into_iter()
            .flat_map(|(folder, extension)| self.data.files(folder, extension));
        let files = paths.map(|path| (path.clone(), changed_at(&path))).collect();
        let before = std::mem::replace(&mut self.files, files);
        let changed = |extension| {
            let of_kind = |(path, _): &(&String, _)| path.ends_with(extension);
            !before.iter().filter(of_kind).eq(self.files.iter().filter(of_kind))
        };
        let (content_changed, models_changed) = (changed(".ron") || changed(".ftl"), changed(".glb"));
        if content_changed {
            self.read_content();
        }
        if models_changed {
            self.model_problems = check_models(&self.data);
        }
        if !before.is_empty() && !before.keys().eq(self.files.keys()) {
            // A scene can refer only to files that the registry knows.
            self.resources.update_or_load_registry();
            self.library = Library::new(self.data.clone(), self.resources.clone(), Loading::Blocking);
        }
        before != self.files
    }

    fn read_content(&mut self) {
        let unreadable = |failure: remnant_game::Failure| {
            vec![Problem::error("content", Place::File, failure.0, "restore the file")]
        };
        match self.data.content_files().map_err(unreadable).and_then(|files| Content::load(&files)) {
            Ok(content) => {
                self.content_problems = content.warnings().to_vec();
                self.content = Some(Arc::new(content));
            }
            Err(problems) => self.content_problems = problems,
        }
    }

    fn under(&self, folder: &str) -> Vec<String> {
        self.files.keys().filter(|path| path.starts_with(folder)).cloned().collect()
    }

    pub fn realms(&self) -> Vec<String> {
        self.under("levels/realms/")
    }

    pub fn rigs(&self) -> Vec<String> {
        self.under("levels/lighting/")
    }

    /// The prefabs of each kit, and under [`OWN_MODELS`] the models that a designer brought.
    pub fn kits(&self) -> BTreeMap<String, Vec<String>> {
        let mut kits = BTreeMap::from([(OWN_MODELS.to_owned(), Vec::new())]);
        for path in self.files.keys() {
            let kit = path.strip_prefix("prefabs/").and_then(|rest| rest.split_once('/')).map(|(kit, _)| kit);
            let own = (path.ends_with(".glb") && !path.starts_with("art/")).then_some(OWN_MODELS);
            if let Some(kit) = kit.or(own) {
                kits.entry(kit.into()).or_default().push(path.clone());
            }
        }
        kits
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
