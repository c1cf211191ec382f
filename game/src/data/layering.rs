//! Taking a data source's layers apart, and putting them together another way.

use super::{
    DataSource, Layer,
    layer::{CONTENT, LayerRole},
};
use crate::Failure;
use remnant_rules::content::ModManifest;

/// Why a mod cannot lie over these, if it cannot.
pub(crate) fn unmet_need(manifest: &ModManifest, others: &[&ModManifest]) -> Option<String> {
    manifest.depends.iter().find_map(|(id, versions)| match others.iter().find(|other| other.id == *id) {
        Some(other) if versions.matches(&other.version) => None,
        Some(other) => Some(format!("it needs the mod `{id}` in a version {versions}, and this is {}", other.version)),
        None => Some(format!("it needs the mod `{id}`, which is missing, off or left out")),
    })
}

impl DataSource {
    /// That layer's own files, its content among them.
    pub(crate) fn of_layer(layer: &Layer) -> Self {
        Self::on(layer.store.clone())
    }

    /// The base and then each mod, each with only its own files.
    pub fn each_layer(&self) -> impl Iterator<Item = (Option<&ModManifest>, Self)> {
        let own = self.layers.iter().filter(|layer| !matches!(layer.role, LayerRole::Fallback));
        own.map(|layer| (layer.manifest(), Self::of_layer(layer)))
    }

    fn keeping(&self, mut is_kept: impl FnMut(&Layer) -> bool) -> Self {
        Self { layers: self.layers.iter().filter(|layer| is_kept(layer)).cloned().collect(), ..self.clone() }
    }

    pub(crate) fn without_mods(&self) -> Self {
        self.keeping(|layer| layer.manifest().is_none()).in_english()
    }

    /// The layers under a mod, or all of them if it is not among them.
    pub(crate) fn under(&self, id: &str) -> Self {
        let count = self.layers.iter().position(|layer| layer.manifest().is_some_and(|it| it.id == id));
        Self { layers: self.layers[..count.unwrap_or(self.layers.len())].into(), ..self.in_english() }
    }

    /// With these in place of the installed mods that it has, under any that it was given by name.
    pub(crate) fn with_installed(&self, mods: &[Layer]) -> Self {
        let mut data = self.keeping(|layer| !matches!(layer.role, LayerRole::Installed(_)));
        let first = data.layers.iter().take_while(|layer| layer.manifest().is_none()).count();
        let installed =
            |it: &Layer| Some(Layer { store: it.store.clone(), role: LayerRole::Installed(it.manifest()?.clone()) });
        data.layers.splice(first..first, mods.iter().filter_map(installed));
        data
    }

    /// The files here that a layer would take the place of.
    pub(crate) fn hidden_by(&self, layer: &Layer) -> Vec<String> {
        let is_an_asset = |path: &String| layer.may_supply(path) && !path.ends_with(".meta") && path.contains('/');
        let own = Self::of_layer(layer).all_files("").into_iter().filter(is_an_asset);
        own.filter(|path| self.layer_with(path).is_some() && !path.starts_with("tests/")).collect()
    }

    pub(crate) fn files_of_mods(&self) -> Vec<String> {
        let mods = self.each_layer().filter(|(manifest, _)| manifest.is_some());
        mods.flat_map(|(_, own)| own.all_files("")).filter(|path| !path.starts_with(CONTENT)).collect()
    }

    pub(crate) fn has_the_layers_of(&self, other: &Self) -> bool {
        self.language == other.language
            && self.layers.iter().map(|it| &it.store).eq(other.layers.iter().map(|it| &it.store))
    }

    pub fn language(&self) -> Option<&str> {
        self.language.as_deref()
    }

    pub(crate) fn in_english(&self) -> Self {
        Self { language: None, ..self.clone() }
    }

    /// Fails if a mod needs one that is not here, in any place, or their needs form a circle.
    pub fn check_needs(&self) -> Result<(), Failure> {
        let all = Vec::from_iter(self.mods());
        let refused = |it: &ModManifest, why: String| Failure::of(format!("cannot use the mod `{}`", it.id), why);
        all.iter().try_for_each(|it| unmet_need(it, &all).map_or(Ok(()), |why| Err(refused(it, why))))?;
        let mut waiting = all;
        while let Some(ready) =
            waiting.iter().position(|it| waiting.iter().all(|other| !it.depends.contains_key(&other.id)))
        {
            waiting.remove(ready);
        }
        let ids = Vec::from_iter(waiting.iter().map(|it| it.id.as_str())).join(", ");
        waiting.first().map_or(Ok(()), |first| Err(refused(first, format!("the needs of {ids} form a circle"))))
    }
}
