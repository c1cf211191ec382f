//! Changing the data under a running game: its installed mods, and its language.

use super::Play;
use crate::{
    Failure,
    data::DataSource,
    library::Library,
    mods::{LeftOut, Mods},
    outbox::Outgoing,
    session::{Pilot, Setup},
};
use fyrox::plugin::PluginContext;
use std::{path::Path, sync::Arc};

impl Play {
    /// Tells the player of each mod that the launch left out. `tries_data` will try the mods that they add.
    pub fn watch_mods(&mut self, left_out: Vec<LeftOut>, tries_data: fn(&DataSource) -> Result<(), Failure>) {
        self.tries_data = tries_data;
        for it in &left_out {
            self.interface.warn(self.shown.content().phrase("mods.was_left_out", &[("name", &it.id)]));
        }
        self.left_out = left_out;
    }

    /// Takes up the profile's mods as they now are, and shows them over the title screen.
    pub(super) fn show_mods(&mut self, chosen: &str, context: &mut PluginContext) -> Result<(), Failure> {
        let Some(profile) = self.interface.profile.clone() else { return Ok(()) };
        let (mods, old) = (Mods::open(&profile)?, self.library.data().clone());
        // A language that has gone with its mod would keep the content from loading.
        let (data, left_out) = mods.lay_over(&old.in_english(), &|data| (self.tries_data)(data));
        let spoken = data.content()?.languages().iter().map(|it| it.tag.clone()).collect::<Vec<_>>();
        let wanted = old.language().or(self.interface.settings.language.as_deref());
        let wanted = wanted.filter(|tag| spoken.iter().any(|known| tag.starts_with(known.as_str())));
        let data = wanted.iter().fold(data, |data, tag| data.in_language(tag));
        if !data.has_the_layers_of(&old) {
            self.take_up(data, context).or_else(|failure| self.take_up(old, context).and(Err(failure)))?;
        }
        self.left_out = left_out;
        let summaries = mods.summaries(&self.left_out, &mut self.library, self.session.content());
        self.interface.show_mods(summaries, chosen, &self.shown);
        Ok(())
    }

    fn take_up(&mut self, data: DataSource, context: &mut PluginContext) -> Result<(), Failure> {
        let (content, resources) = (Arc::new(data.content()?), context.resource_manager.clone());
        let changed = [self.library.data(), &data].map(DataSource::files_of_mods).concat();
        data.attach(&resources);
        resources.update_or_load_registry();
        // Whatever the engine still holds of a file that a mod supplies, or did, is read again.
        for path in changed.iter().filter(|path| data.is_file(path)) {
            resources.state().try_reload_resource_from_path(&Path::new("data").join(path));
        }
        self.library = Library::new(data, resources, self.library.loading());
        let nobody = Setup::fresh(Pilot::Person, &content, 0)?;
        self.switch_to(nobody, content, context)
    }

    /// Follows the setting whenever it changes. One that `--language` has overridden stays so until then.
    pub(super) fn follow_language(&mut self) {
        let wanted = self.interface.settings.language.clone();
        if std::mem::replace(&mut self.language, wanted.clone()) == wanted {
            return;
        }
        let known = wanted.filter(|tag| self.shown.content().languages().iter().any(|it| it.tag == *tag));
        let data = known.iter().fold(self.library.data().in_english(), |data, tag| data.in_language(tag));
        match data.content_files() {
            Ok(files) => self.interface.send(Outgoing::Reload(files)),
            Err(failure) => self.session.fault(failure),
        }
        self.library.set_data(data);
    }
}
