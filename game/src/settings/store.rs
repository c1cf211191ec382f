//! The settings' files in a profile.

use super::{Learnt, Settings};
use crate::{
    Failure,
    files::write_atomically,
    profile::{Profile, read_settings},
};
use fyrox::engine::GraphicsContextParams;
use remnant_rules::content::Content;
use serde::Serialize;
use std::{
    path::{Path, PathBuf},
    thread::JoinHandle,
};

/// A profile, and its settings as they were last read or written.
#[derive(Clone, Debug)]
pub struct SettingsStore {
    pub(crate) profile: Profile,
    pub(crate) settings: Settings,
    pub(crate) learnt: Learnt,
    /// The addresses of the games last joined, the latest first.
    pub(crate) hosts: Vec<String>,
    /// What was wrong with the files, for the player.
    pub(crate) complaints: Vec<String>,
}

fn lessons_file(profile: &Profile) -> PathBuf {
    profile.settings_file().with_file_name("lessons.ron")
}

fn hosts_file(profile: &Profile) -> PathBuf {
    profile.settings_file().with_file_name("hosts.ron")
}

/// Writes only what has changed, so that a file edited by hand keeps its comments until a setting is changed.
fn keep<T: Clone + PartialEq + Serialize>(
    kept: &mut T,
    now: &T,
    path: impl FnOnce() -> PathBuf,
) -> Result<(), Failure> {
    if kept == now {
        return Ok(());
    }
    kept.clone_from(now);
    write(&path(), now)
}

fn write(path: &Path, value: &impl Serialize) -> Result<(), Failure> {
    let text = ron::ser::to_string_pretty(value, ron::ser::PrettyConfig::new().depth_limit(2));
    let text = text.map_err(|cause| Failure::of(format!("cannot write {}", path.display()), cause))?;
    write_atomically(path, (text + "\n").as_bytes())
}

impl SettingsStore {
    /// A missing or broken file gives the usual settings.
    pub fn open(profile: Profile, content: &Content) -> Self {
        let (settings, complaint) = read_settings::<Settings>(&profile.settings_file(), content);
        let (learnt, another) = read_settings(&lessons_file(&profile), content);
        let (hosts, a_third) = read_settings(&hosts_file(&profile), content);
        Self {
            hosts: hosts.unwrap_or_default(),
            profile,
            settings: settings.unwrap_or_default().confined(),
            learnt: learnt.unwrap_or_default(),
            complaints: complaint.into_iter().chain(another).chain(a_third).collect(),
        }
    }

    /// See [`Settings::window`].
    pub fn window(&self, size: Option<(u32, u32)>) -> GraphicsContextParams {
        self.settings.window(size)
    }

    pub(crate) fn keep_hosts(&mut self, hosts: &Vec<String>) -> Result<(), Failure> {
        keep(&mut self.hosts, hosts, || hosts_file(&self.profile))
    }

    fn keep(&mut self, settings: &Settings, learnt: &Learnt) -> Result<(), Failure> {
        keep(&mut self.settings, settings, || self.profile.settings_file())?;
        keep(&mut self.learnt, learnt, || lessons_file(&self.profile))
    }
}

/// Writes on another thread, since a file is synced to the disk.
#[derive(Default)]
pub(crate) struct SettingsWriter(Option<JoinHandle<Result<(), Failure>>>);

impl SettingsWriter {
    /// While one write is under way, later changes wait for a later call. With `waits`, all is written by the end.
    pub fn keep(&mut self, store: &mut SettingsStore, now: (&Settings, &Learnt), waits: bool) -> Result<(), Failure> {
        let earlier = self.finish(waits);
        if self.0.is_none() && (&store.settings, &store.learnt) != now {
            let mut before = store.clone();
            (store.settings, store.learnt) = (now.0.clone(), now.1.clone());
            let (settings, learnt) = (now.0.clone(), now.1.clone());
            self.0 = Some(std::thread::spawn(move || before.keep(&settings, &learnt)));
        }
        earlier.and(self.finish(waits))
    }

    fn finish(&mut self, waits: bool) -> Result<(), Failure> {
        self.0.take_if(|thread| waits || thread.is_finished()).and_then(|thread| thread.join().ok()).unwrap_or(Ok(()))
    }
}
