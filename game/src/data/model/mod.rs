//! Reads a glTF model as its specification says, where the engine's importer alone would not.

mod finish;
mod gather;
mod glb;

pub(crate) use finish::{FINISH, GLOW_IS_A_MASK};
pub use glb::{Flaw, Glb};

use super::{DataSource, loaders::read};
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        state::LoadError,
    },
    resource::{gltf::GltfLoader, model::Model},
};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

pub(super) fn load(loader: &GltfLoader, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
    let (resource_manager, default_import_options) =
        (loader.resource_manager.clone(), loader.default_import_options.clone());
    let loader = GltfLoader { resource_manager, default_import_options };
    Box::pin(async move {
        let mut model = Glb::parse(&read(&*io, &path).await?).map_err(LoadError::new)?;
        if path.starts_with("data/art") && model.flaws().is_empty() && !model.needs_finishing() {
            return loader.load(path, io).await;
        }
        let mut files = BTreeMap::new();
        for name in model.outside_files() {
            let file = gather::beside(&path.to_string_lossy(), &name).map_err(LoadError::new)?;
            files.insert(name, read(&*io, Path::new(&file)).await.map_err(|it| it.to_string()));
        }
        model.gather(|name| files.remove(name).unwrap_or(Err(String::new()))).map_err(LoadError::new)?;
        let bytes = model.repaired().map_err(LoadError::new)?;
        let imported = import(loader, &path, bytes.clone()).await?;
        finish::finish(&imported, &bytes).map_err(LoadError::new)?;
        Ok(LoaderPayload::new(imported))
    })
}

/// What a loader gives can be opened only by a resource manager, so this has one of its own.
async fn import(loader: GltfLoader, path: &Path, bytes: Vec<u8>) -> Result<Model, LoadError> {
    let (memory, name) = (DataSource::embedded([]), path.file_name().unwrap_or_default().to_string_lossy());
    memory.overlay_file(&name, bytes);
    let resources = ResourceManager::new(Arc::new(memory), loader.resource_manager.task_pool());
    resources.add_loader(loader);
    resources.state().resource_registry.lock().status_flag().mark_as_loaded();
    let resource = resources.request::<Model>(Path::new("data").join(&*name)).await?;
    Ok(std::mem::take(&mut *resource.data_ref()))
}

impl DataSource {
    /// A `.glb` or a `.gltf`, with the files that it names.
    pub(crate) fn model(&self, path: &str) -> Result<Glb, crate::Failure> {
        let mut model = Glb::parse(&self.read(path).map_err(|error| crate::Failure::of("cannot read it", error))?)?;
        model.gather(|name| self.read(&gather::beside(path, name).map_err(|it| it.0)?).map_err(|it| it.to_string()))?;
        Ok(model)
    }
}
