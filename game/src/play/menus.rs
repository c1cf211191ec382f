//! What surrounds a session for a person: their settings, the title screen, and going from one session to another.

use super::{Play, Presenter};
use crate::{
    Failure,
    library::Loading,
    session::{Pilot, Session, Setup},
    settings::{Settings, SettingsStore, WindowMode},
    stage::Stage,
    ui::{Departure, Screen},
};
use fyrox::{plugin::PluginContext, scene::Scene};
use remnant_rules::content::Content;
use std::sync::Arc;

impl Play {
    /// Takes up a profile's settings, and keeps changes to them there.
    pub fn use_settings(&mut self, mut store: SettingsStore) {
        (self.interface.settings, self.interface.learnt) = (store.settings.clone(), store.learnt.clone());
        self.interface.network.recent_hosts.clone_from(&store.hosts);
        store.complaints.drain(..).for_each(|complaint| self.interface.warn(complaint));
        // The window was opened to match, unless it is to take the monitor, which only an open window can.
        self.window.shape = (store.settings.window != WindowMode::Fullscreen)
            .then_some((store.settings.window, store.settings.resolution));
        if self.library.data().language().is_some() {
            self.language.clone_from(&store.settings.language);
        }
        self.store = Some(store);
    }

    /// The same, and offers the profile's characters in place of the session that is open.
    pub fn open_title(&mut self, store: SettingsStore) {
        store.profile.adopt_strays();
        self.interface.profile = Some(store.profile.clone());
        self.use_settings(store);
        self.show(Screen::Title);
    }

    /// In place of whatever is open.
    pub fn show(&mut self, screen: Screen) {
        self.interface.show(screen, &self.shown);
    }

    pub fn settings(&self) -> &Settings {
        &self.interface.settings
    }

    pub(super) fn follow_settings(&mut self) {
        let settings = &self.interface.settings;
        (self.presenter.display, self.presenter.volumes) = (settings.display, settings.volumes);
        (self.presenter.effects.clarity, self.controls.toggles) = (settings.clarity, settings.toggles);
        self.controls.bindings.clone_from(&settings.bindings);
        self.keep_settings(self.library.loading() == Loading::Blocking);
    }

    pub(crate) fn keep_settings(&mut self, waits: bool) {
        let Some(store) = self.store.as_mut().filter(|_| !self.interface.is_trying_settings()) else { return };
        if let Err(failure) = self.writer.keep(store, (&self.interface.settings, &self.interface.learnt), waits) {
            self.session.fault(failure);
        }
    }

    /// Whether the game is to close.
    pub(super) fn depart(&mut self, departure: Departure, context: &mut PluginContext) -> bool {
        let content = self.session.content().clone();
        let switched = match departure {
            Departure::Quit => return true,
            Departure::AfterSaving(next) => match self.session.save() {
                Ok(()) => return self.depart(next(), context),
                Err(failure) => {
                    self.interface.ask_to_leave_unsaved(failure.0, next);
                    Ok(())
                }
            },
            Departure::Play(setup) => self.switch_to(*setup, content, context),
            Departure::Mods(chosen) => self.show_mods(&chosen, context),
            Departure::PlayAndShow(setup, screen) => {
                self.switch_to(*setup, content, context).map(|()| self.show(screen))
            }
            // The title screen stands over a hero who is never played or saved.
            Departure::Title => Setup::fresh(Pilot::Person, self.session.content(), 0)
                .and_then(|nobody| self.switch_to(nobody, content, context))
                .map(|()| self.show(Screen::Title)),
        };
        switched.unwrap_or_else(|failure| self.interface.warn(failure.0));
        false
    }

    pub(super) fn switch_to(
        &mut self,
        setup: Setup,
        content: Arc<Content>,
        context: &mut PluginContext,
    ) -> Result<(), Failure> {
        self.session = Session::open(setup, content, &mut self.library)?;
        (self.shown, self.faults_told, self.lookup) = (Arc::new(self.session.client().clone()), 0, None);
        self.interface.is_played = self.session.is_played_by_a_person();
        self.interface.is_a_trial = !self.session.is_kept();
        self.interface.network.online_state = self.session.online_state();
        self.restage(context)
    }

    /// For another world, whose levels and actors have nothing to do with those on stage.
    pub(super) fn restage(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        let mut scene = Scene::new();
        let earlier = std::mem::replace(&mut self.presenter, Presenter::new(&mut scene, &mut self.library)?);
        self.presenter.drawing.take_over_from(earlier.drawing);
        context.scenes.remove(self.scene);
        (self.scene, self.stage) = (context.scenes.add(scene), Stage::default());
        (self.ahead, self.last_intent) = Default::default();
        self.interface.begin_afresh();
        Ok(())
    }
}
