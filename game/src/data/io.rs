//! Shows the data source to the engine as a `data/` folder, wherever the process runs. Writes stay in memory.

use super::DataSource;
use fyrox::{
    asset::{
        io::{PathIter, ResourceIo, ResourceIoFuture},
        manager::ResourceManager,
        registry::ResourceRegistry,
    },
    core::io::FileError,
};
use std::{
    ffi::OsStr,
    future::ready,
    path::{Path, PathBuf},
    sync::Arc,
};

impl DataSource {
    /// Makes a resource manager read from this source. It must be done before its registry is loaded.
    pub fn attach(&self, resources: &ResourceManager) {
        let io = Arc::new(self.clone());
        let mut state = resources.state();
        state.set_resource_io(io.clone());
        *state.resource_registry.lock() = ResourceRegistry::new(io);
    }
}

fn inside(path: &Path) -> String {
    path.strip_prefix("data").unwrap_or(path).to_string_lossy().replace('\\', "/")
}

fn now<'a, T: Send + 'a>(value: T) -> ResourceIoFuture<'a, T> {
    Box::pin(ready(value))
}

fn read_only(path: &Path) -> Result<(), FileError> {
    Err(FileError::Custom(format!("the game never moves or removes data, such as {}", path.display())))
}

impl ResourceIo for DataSource {
    // The engine scans for `.meta` files only if it believes that it can list and write.
    fn can_write(&self) -> bool {
        true
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<Vec<u8>, FileError>> {
        let path = inside(path);
        let implied = || path.strip_suffix(".meta").filter(|it| DataSource::is_file(self, it)).map(Self::implied_meta);
        now(self.read(&path).or_else(|error| implied().map(String::into_bytes).ok_or(error)).map_err(FileError::from))
    }

    fn write_file<'a>(&'a self, path: &'a Path, data: Vec<u8>) -> ResourceIoFuture<'a, Result<(), FileError>> {
        now(self.write_file_sync(path, &data))
    }

    fn write_file_sync(&self, path: &Path, data: &[u8]) -> Result<(), FileError> {
        self.overlay_file(&inside(path), data);
        Ok(())
    }

    fn create_dir_all_sync(&self, _path: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn move_file<'a>(&'a self, source: &'a Path, _to: &'a Path) -> ResourceIoFuture<'a, Result<(), FileError>> {
        now(read_only(source))
    }

    fn delete_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<(), FileError>> {
        now(read_only(path))
    }

    fn delete_file_sync(&self, path: &Path) -> Result<(), FileError> {
        read_only(path)
    }

    fn copy_file<'a>(&'a self, source: &'a Path, _to: &'a Path) -> ResourceIoFuture<'a, Result<(), FileError>> {
        now(read_only(source))
    }

    fn read_directory<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<PathIter, FileError>> {
        let mut entries = self.entries(&inside(path));
        // A file that has gone from beside its `.meta` is listed still, so that the error can give its name.
        entries.extend(Vec::from_iter(entries.iter().filter_map(|entry| Some(entry.strip_suffix(".meta")?.into()))));
        let entries = entries.into_iter().map(|entry| PathBuf::from(format!("data/{entry}")));
        now(Ok(Box::new(entries) as PathIter))
    }

    fn is_valid_file_name(&self, name: &OsStr) -> bool {
        !name.is_empty()
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        now(self.exists_sync(path))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        DataSource::is_file(self, &inside(path)) || !self.entries(&inside(path)).is_empty()
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        now(DataSource::is_file(self, &inside(path)))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        now(!DataSource::is_file(self, &inside(path)) && self.exists_sync(path))
    }
}
