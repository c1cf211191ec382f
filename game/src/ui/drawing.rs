//! Puts the whole interface together, from the scene at the back to the toasts at the front.

use super::{
    Interface, Sources, element::*, focus::Focus, keyboard, loot, menus, offers, overlays, panel::Modality, party,
    status, theme,
};
use crate::{
    Failure,
    appraisal::Appraisals,
    controls::Controls,
    library::Library,
    render::{Camera, Reading},
    scripts::Pin,
};
use fyrox::{
    core::{algebra::Vector3, color::Color},
    gui::UserInterface,
};
use remnant_rules::client::Client;

/// Seconds for a panel to fade in.
const OPENING: f32 = 0.12;

/// What the interface shows, besides its own state.
pub(crate) struct Scenery<'a> {
    pub client: &'a Client,
    pub camera: &'a Camera,
    pub reading: Reading,
    pub appraisals: &'a Appraisals,
    /// Whether the journey under way is through a portal, which the scene's own picture shows.
    pub is_in_passage: bool,
    /// What the scripts pinned in the last frame.
    pub pinned: Vec<(Vector3<f32>, Pin)>,
    pub controls: &'a Controls,
    pub library: &'a mut Library,
}

impl Interface {
    pub fn draw(&mut self, ui: &mut UserInterface, scenery: Scenery) -> Result<(), Failure> {
        let Scenery { client, camera, reading, appraisals, is_in_passage, mut pinned, controls, library } = scenery;
        let client = &*self.feedback.awakening.told(client);
        // While the card has the key that uses things, nothing else offers it.
        let offers_use = !self.feedback.awakening.is_on_show();
        pinned.retain(|(_, pin)| offers_use || !matches!(pin, Pin::Prompt(_)));
        let says_paused = self.pauses_game(client) && !self.shows_a_menu();
        let screen = camera.size();
        let fit = (screen.x / theme::DESIGN_SIZE.0).min(screen.y / theme::DESIGN_SIZE.1);
        // Panels fill the design size, so only the HUD can grow past it.
        let (hud_scale, panel_scale) =
            (fit * self.settings.interface_scale, fit * self.settings.interface_scale.min(1.0));
        self.pointer.1 = panel_scale;
        let (modality, backdrop, count) = (self.modality(), self.backdrop(), self.panels.len());
        self.panels.iter_mut().enumerate().for_each(|(index, open)| open.is_drawn = index + 1 == count);

        let (top, nothing) = (self.panels.last(), Focus::default());
        let sources = &mut Sources {
            client,
            content: client.content(),
            library,
            controls,
            settings: &self.settings,
            network: &self.network,
            appraisals,
            portrait: Some(camera.portrait()),
            attention: top.map_or(&nothing, |open| &open.focus),
            size: screen / hud_scale,
            clock: self.clock,
            age: top.map_or(0.0, |open| open.age),
            failure: None,
        };
        let feedback = &mut self.feedback;
        let picture = match backdrop {
            Some(name) => menus::backdrop(sources, name),
            None => image(camera.picture(), Color::WHITE).flipped().named("scene"),
        };
        let labels = if modality.is_none() { loot::labels(sources, camera, hud_scale, offers_use) } else { Vec::new() };
        let pointed = loot::pointed_at(sources, camera, hud_scale, &labels);
        let pins = modality.is_none().then(|| feedback.pins.draw(sources, camera, labels, pinned, hud_scale));
        let marks = modality.is_none().then(|| party::marks(sources, &feedback.talk, camera, hud_scale));
        let is_chatting = top.is_some_and(|open| open.panel.is_only_for_typing());
        let chat = (modality.is_none() || is_chatting).then(|| feedback.talk.draw(is_chatting));
        let hud = matches!(modality, None | Some(Modality::Walking))
            .then(|| feedback.hud.draw(sources, modality.is_none(), self.is_unsaved));
        let cover = client.snapshot().transition.as_ref().map_or(0.0, |transition| transition.cover);
        let fade = (cover > 0.0).then(|| match is_in_passage {
            true => image(camera.picture(), theme::faded(Color::WHITE, cover)).flipped().named("fade"),
            false => panel(theme::faded(Color::BLACK, cover), Color::TRANSPARENT, 0.0).named("fade"),
        });
        let has_room = modality.is_none() && !feedback.awakening.is_on_show() && !feedback.banners.is_mourning();
        // The two stand in the same place.
        let offer = if has_room { offers::focused(sources) } else { None };
        let lesson = (has_room && offer.is_none()).then(|| feedback.lessons.draw(sources));
        // Each layer has a holder of its own, so that one coming or going does not remake those after it.
        let world = layers([
            picture,
            layers(marks),
            layers(pins),
            layers(hud),
            layers(chat),
            layers(lesson.flatten()),
            layers(fade),
        ]);

        sources.size = screen / panel_scale;
        let prompt = party::prompt(sources);
        let mut front = match top {
            Some(open) => open.panel.draw(sources).opacity(theme::eased(open.age, -0.04, OPENING)),
            None => layers([
                layers(feedback.banners.draw(sources)),
                layers(feedback.captions.draw().filter(|_| has_room && prompt.is_none())),
                layers(offer),
                layers(feedback.recap.draw(sources)),
                layers(feedback.awakening.draw(sources)),
                layers(feedback.leaving.draw(sources)),
                layers(prompt),
            ])
            .with(pointed.filter(|_| has_room).map(|(drop, pixel)| loot::tooltip(sources, drop, pixel / panel_scale))),
        };
        let floating = front.take_floating();
        // Behind a backdrop no scene is drawn, so there is nothing to time.
        let shows_timings = self.shows_timings && backdrop.is_none();
        let front = layers([
            layers([front]),
            layers((top.is_some() && backdrop.is_none()).then(|| status::over_a_panel(sources, says_paused))),
            feedback.notices.draw(sources, top.is_some()),
            layers(floating),
            layers(top.is_some_and(|open| open.shows_keyboard(controls.device())).then(|| keyboard::draw(sources))),
            layers(self.shows_console.then(|| overlays::console(&self.console))),
            layers(shows_timings.then(|| overlays::timings(sources, reading))),
        ]);
        self.shows_the_portrait = sources.portrait.is_none();
        let mut art = |name: &str| sources.texture(&format!("art/ui/{name}.png"));
        self.painter.paint(ui, screen, vec![(hud_scale, world), (panel_scale, front)], &mut art);
        sources.failure.take().map_or(Ok(()), Err)
    }
}
