//! Stands between the engine's loaders and a damaged file, so that it is an error with a cause and never a panic.

use super::scene_file::SceneReader;
use crate::profile::crash;
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedImportOptionsLoaderFuture, BoxedLoaderFuture, ResourceLoader, ResourceLoadersContainer},
        manager::ResourceManager,
        options::BaseImportOptions,
        state::{LoadError, ResourceState},
        untyped::UntypedResource,
    },
    core::uuid::Uuid,
    resource::{gltf::GltfLoader, model::loader::ModelLoader, texture::loader::TextureLoader},
    scene::sound::SoundBufferLoader,
};
use std::{
    future::poll_fn,
    path::{Path, PathBuf},
    sync::Arc,
    task::Poll,
};

/// Empty only while it is being swapped in for the loader that it wraps.
struct Guarded<L> {
    inner: Option<L>,
    load: Load<L>,
}

type Load<L> = Box<dyn Fn(&L, PathBuf, Arc<dyn ResourceIo>) -> BoxedLoaderFuture + Send>;

/// Wraps the loaders of scenes, models, pictures and sounds. Doing it again changes nothing.
pub(crate) fn guard_loaders(resources: &ResourceManager) {
    let loaders = resources.state().loaders.clone();
    let (loaders, scenes) = (&mut *loaders.lock(), SceneReader::default());
    guard::<ModelLoader>(loaders, Box::new(move |loader, path, io| scenes.load(loader, path, io)));
    guard::<GltfLoader>(loaders, Box::new(super::model::load));
    guard(loaders, Box::new(TextureLoader::load));
    guard(loaders, Box::new(load_sound));
}

fn guard<L: ResourceLoader>(loaders: &mut ResourceLoadersContainer, load: Load<L>) {
    if let Some(inner) = loaders.try_replace::<L, _>(Guarded { inner: None, load }) {
        loaders.find_mut::<Guarded<L>>().expect("it has just been put in").inner = Some(inner);
    }
}

/// The decoder would call any other codec a damaged file.
fn load_sound(loader: &SoundBufferLoader, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
    let decoding = loader.load(path.clone(), io.clone());
    Box::pin(async move {
        let decoded = decoding.await;
        match decoded.is_err() && read(&*io, &path).await?.get(28..36) == Some(b"OpusHead") {
            true => Err(LoadError::new("it is Opus, which the game cannot play; save it as Ogg Vorbis")),
            false => decoded,
        }
    })
}

pub(super) async fn read(io: &dyn ResourceIo, path: &Path) -> Result<Vec<u8>, LoadError> {
    io.load_file(path).await.map_err(|error| match error {
        fyrox::core::io::FileError::Io(error) => LoadError::new(error),
        other => LoadError::new(other),
    })
}

/// The file behind a resource that failed to load, and why it did. Without its `.meta`, a file has no known name.
pub(crate) fn why_lost(resource: &UntypedResource) -> Option<String> {
    let ResourceState::LoadError { path, error } = &resource.lock().state else { return None };
    Some(format!("{}: {error}", path.strip_prefix("data").ok()?.display()))
}

impl<L: ResourceLoader> Guarded<L> {
    fn inner(&self) -> &L {
        self.inner.as_ref().expect("it is filled before the loaders are unlocked")
    }
}

impl<L: ResourceLoader> ResourceLoader for Guarded<L> {
    fn extensions(&self) -> &[&str] {
        self.inner().extensions()
    }

    fn is_native_extension(&self, extension: &str) -> bool {
        self.inner().is_native_extension(extension)
    }

    fn data_type_uuid(&self) -> Uuid {
        self.inner().data_type_uuid()
    }

    /// A loader that panicked would leave its resource pending for ever, and take a worker thread with it.
    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let mut loading = (self.load)(self.inner(), path, io);
        Box::pin(poll_fn(move |context| {
            crash::contain(|| loading.as_mut().poll(context))
                .unwrap_or_else(|cause| Poll::Ready(Err(LoadError::new(format!("the engine cannot read it: {cause}")))))
        }))
    }

    fn try_load_import_settings(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedImportOptionsLoaderFuture {
        self.inner().try_load_import_settings(path, io)
    }

    fn default_import_options(&self) -> Option<Box<dyn BaseImportOptions>> {
        self.inner().default_import_options()
    }
}
