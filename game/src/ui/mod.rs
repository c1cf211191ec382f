//! The interface. Each frame it describes every screen from the view, and the painter updates fyrox-ui to match.

mod bag;
mod element;
mod hud;
mod hug;
mod notices;
mod overlays;
mod painter;
mod pins;
mod theme;
mod tooltip;

pub(crate) use pins::HoldWidget;

use crate::{
    Failure,
    console::Console,
    controls::{Action, Controls, Press},
    present::Camera,
    session::Session,
    stage::Library,
};
use bag::Bag;
use element::{Element, image, layers, panel};
use fyrox::{
    core::{algebra::Vector3, color::Color},
    gui::{
        UserInterface,
        message::{MouseButton, UiMessage},
        widget::WidgetMessage,
    },
    resource::texture::TextureResource,
};
use notices::Notices;
use painter::Painter;
use pins::{Pin, Pins};
use remnant_rules::{command::Command, content::Content, event::Event, units::ItemUid, world::FIRST_PLAYER};

#[derive(Default)]
pub(crate) struct Interface {
    painter: Painter,
    screen: Screen,
    console: Console,
    pins: Pins,
    notices: Notices,
    clock: f32,
    quitting: bool,
}

/// What has the player's attention.
#[derive(Default)]
enum Screen {
    #[default]
    World,
    Bag(Bag),
    Pause,
    Console,
}

/// What the screens are drawn from.
struct Sources<'a> {
    session: &'a Session,
    content: &'a Content,
    library: &'a mut Library,
    /// Seconds, for pulses and flashes.
    clock: f32,
    /// The first picture that would not load.
    failure: Option<Failure>,
}

impl Sources<'_> {
    fn texture(&mut self, path: &str) -> Option<TextureResource> {
        self.library.texture(path).map_err(|failure| self.failure.get_or_insert(failure)).ok()
    }

    /// One of the white marks in `art/ui`, tinted.
    fn mark(&mut self, name: &str, tint: Color) -> Element {
        image(self.texture(&format!("art/ui/{name}.png")), tint)
    }

    fn icon(&mut self, base: &str) -> Element {
        match self.content.base(base) {
            Some(base) => image(self.texture(&base.icon), Color::WHITE),
            None => self.mark("seal", theme::MUTED),
        }
    }
}

impl Interface {
    pub fn pauses_game(&self) -> bool {
        matches!(self.screen, Screen::Pause)
    }

    pub fn wants_to_quit(&self) -> bool {
        self.quitting
    }

    /// Whether an action reaches the hero. With the bag open the hero can walk, but the mouse is the bag's.
    pub fn lets_through(&self, action: Action) -> bool {
        match self.screen {
            Screen::World => true,
            Screen::Bag(_) => !matches!(action, Action::Strike | Action::Heavy),
            Screen::Pause | Screen::Console => false,
        }
    }

    /// Shows a prompt over a point of the world, for one frame.
    pub fn pin_prompt(&mut self, at: Vector3<f32>, action: Action, words: String) {
        self.pins.add(at, Pin::Prompt(action, words));
    }

    pub fn pin_hold_widget(&mut self, at: Vector3<f32>, widget: HoldWidget) {
        self.pins.add(at, Pin::Hold(widget));
    }

    /// Opens the bag on an item, for a picture.
    pub fn show_off(&mut self, item: Option<ItemUid>, session: &Session) {
        if let Some(item) = item {
            self.screen = Screen::Bag(Bag::focused_on(item, session.belongings()));
        }
    }

    pub fn close_panels(&mut self) {
        self.screen = Screen::World;
    }

    /// Carries out the presses made since the last frame.
    pub fn obey(&mut self, controls: &mut Controls, session: &mut Session, library: &Library) {
        for press in controls.take_presses() {
            match (&mut self.screen, press) {
                (Screen::Console, Press::Text(text)) => self.console.typed.push_str(&text),
                (_, Press::Text(_)) => {}
                (_, Press::Action(action)) => {
                    let is_for_a_screen = !self.lets_through(action);
                    self.press(action, session, library);
                    if is_for_a_screen {
                        controls.forget_taps();
                    }
                }
            }
        }
    }

    fn press(&mut self, action: Action, session: &mut Session, library: &Library) {
        match (&mut self.screen, action) {
            (Screen::World, Action::Pause) => self.screen = Screen::Pause,
            (_, Action::Pause) | (Screen::Console, Action::Console) | (Screen::Bag(_), Action::Bag) => {
                self.close_panels()
            }
            (Screen::Console, Action::Confirm) => self.console.submit(session, library.data()),
            (Screen::Console, Action::Erase) => _ = self.console.typed.pop(),
            (Screen::Pause, Action::Confirm) => self.quitting = true,
            (Screen::Console | Screen::Pause, _) => {}
            (_, Action::Console) => self.screen = Screen::Console,
            (_, Action::Bag) => self.screen = Screen::Bag(Bag::default()),
            (_, Action::ReturnToCamp) => {
                if self.notices.confirms_leaving(session) {
                    session.command(Command::ReturnToCamp);
                }
            }
            (_, Action::Interact) => {
                let focus = session.view().hero(FIRST_PLAYER).and_then(|hero| hero.focus);
                focus.into_iter().for_each(|target| session.command(Command::Interact(target)));
            }
            (Screen::Bag(bag), _) => bag.press(action, session),
            (Screen::World, _) => {}
        }
    }

    pub fn hear(&mut self, message: &UiMessage, session: &mut Session) {
        let (Screen::Bag(bag), Some(news)) = (&mut self.screen, message.data::<WidgetMessage>()) else { return };
        match news {
            WidgetMessage::MouseMove { .. } => bag.focus = self.painter.cell_of(message.destination()),
            WidgetMessage::MouseDown { button, .. } => {
                bag.focus = self.painter.cell_of(message.destination());
                match button {
                    MouseButton::Left => bag.use_focus(session),
                    MouseButton::Right => bag.put_away_focus(session),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    pub fn draw(
        &mut self,
        ui: &mut UserInterface,
        library: &mut Library,
        session: &Session,
        camera: &Camera,
        events: &[Event],
        seconds: f32,
    ) -> Result<(), Failure> {
        self.clock += seconds;
        events.iter().for_each(|event| self.console.hear(event, session));
        self.notices.advance(session, events, seconds);
        self.pins.advance(session, events, seconds);

        let scale = (camera.size().x / theme::DESIGN_SIZE.0).min(camera.size().y / theme::DESIGN_SIZE.1);
        let sources = &mut Sources { session, content: session.content(), library, clock: self.clock, failure: None };
        let cover = session.view().transition.as_ref().map_or(0.0, |transition| transition.cover);
        let fade =
            (cover > 0.0).then(|| panel(theme::faded(Color::BLACK, cover), Color::TRANSPARENT, 0.0).named("fade"));
        let in_the_world = matches!(self.screen, Screen::World);
        let screen = match &self.screen {
            Screen::World => self.notices.awakening(sources),
            Screen::Bag(bag) => Some(bag.draw(sources)),
            Screen::Pause => Some(overlays::pause(sources)),
            Screen::Console => Some(overlays::console(&self.console)),
        };
        // Each layer has a holder of its own, so that one coming or going does not remake those after it.
        let root = layers([
            image(camera.picture(), Color::WHITE).flipped().named("scene"),
            self.pins.draw(sources, camera, scale),
            self.notices.hurt(),
            layers(hud::draw(sources, in_the_world)),
            layers(fade),
            layers(screen),
            self.notices.toasts(),
        ]);
        self.painter.paint(ui, root.size(camera.size().x / scale, camera.size().y / scale), scale);
        sources.failure.take().map_or(Ok(()), Err)
    }
}
