//! Gives each press to whatever has the player's attention: the console, a panel or the world.

use super::{Interface, Screen, panel::Signal};
use crate::{
    controls::{Action, Button, Controls, Press},
    data::DataSource,
    session::Session,
};
use fyrox::gui::UserInterface;
use remnant_rules::{command::Command, world::FIRST_PLAYER};

impl Interface {
    /// Carries out the presses made since the last frame. One that may change what is on screen ends the frame's
    /// share, so that the next finds the screen that the player meant it for.
    pub fn obey(&mut self, ui: &UserInterface, controls: &mut Controls, session: &mut Session, data: &DataSource) {
        if let Some(open) = self.panels.last_mut().filter(|open| open.is_drawn) {
            open.lay_out(self.painter.targets(ui), controls.device());
        }
        while let Some(press) = controls.next_press() {
            let may_change_a_panel = matches!(press, Press::Button { .. } | Press::PointerUp | Press::Wheel(_));
            self.take(press, controls, session, data);
            if may_change_a_panel && !self.panels.is_empty() {
                break;
            }
        }
        if self.is_in_the_world() {
            self.news.lessons.watch(controls, &mut self.learnt);
        }
    }

    fn take(&mut self, press: Press, controls: &mut Controls, session: &mut Session, data: &DataSource) {
        match press {
            Press::Text(text) if self.shows_console => self.console.typed.push_str(&text),
            Press::Text(text) => self.with_panel(session, |open, desk| open.type_text(&text, desk)),
            Press::Point(pixel) => {
                self.pointer.0 = pixel;
                let at = pixel / self.pointer.1;
                self.with_panel(session, |open, desk| {
                    let signal = open.focus.point(at);
                    open.send(signal, desk);
                });
            }
            Press::PointerUp => self.with_panel(session, |open, desk| {
                let signal = open.focus.pointer_up();
                open.send(signal, desk);
            }),
            Press::Wheel(notches) if self.panels.is_empty() => controls.zoom_by(notches),
            Press::Wheel(notches) => {
                let whole = (self.wheel + notches).trunc();
                self.wheel += notches - whole;
                let signal = (whole != 0.0).then_some(Signal::Scroll(-whole as isize));
                self.with_panel(session, |open, desk| open.send(signal, desk));
            }
            Press::Interrupted => {
                self.panels.iter_mut().for_each(|open| _ = open.focus.let_go());
                if !self.pauses_game() && session.is_played_by_a_person() {
                    let under = std::mem::take(&mut self.panels);
                    self.show(Screen::Pause, session);
                    self.panels.splice(..0, under);
                }
            }
            Press::Button { button, in_the_world, in_a_panel } => {
                if let Some(action) = in_the_world.filter(|it| !it.is_movement() && !self.is_in_the_world()) {
                    controls.swallow(action);
                }
                self.press(button, in_the_world, in_a_panel, session, data);
            }
        }
    }

    fn press(
        &mut self,
        button: Option<Button>,
        in_the_world: Option<Action>,
        in_a_panel: Option<Action>,
        session: &mut Session,
        data: &DataSource,
    ) {
        let top = self.panels.last();
        let takes_every_key = top.is_some_and(|open| open.panel.is_listening() || open.focus.typing.is_some());
        // A key that is bound to walk, walks, whatever else it may mean in the bag.
        let walks = in_the_world.is_some_and(Action::is_movement) && self.lets_the_keys_walk();
        match (in_the_world, in_a_panel) {
            (Some(Action::Timings), _) if !takes_every_key => self.shows_timings ^= true,
            (Some(Action::Console | Action::Pause), _) if self.shows_console => self.shows_console = false,
            (_, Some(Action::Confirm)) if self.shows_console => self.console.submit(session, data),
            (_, Some(Action::Erase)) if self.shows_console => _ = self.console.typed.pop(),
            _ if self.shows_console || walks => {}
            (Some(Action::Console), _) if !takes_every_key && !self.pauses_game() => self.shows_console = true,
            _ if top.is_some() => {
                let at = self.pointer.0 / self.pointer.1;
                self.with_panel(session, |open, desk| open.press(button, in_a_panel.or(in_the_world), at, desk));
            }
            (Some(action), _) => self.act_in_the_world(action, session),
            (None, _) => {}
        }
    }

    fn act_in_the_world(&mut self, action: Action, session: &mut Session) {
        self.learnt.extend(self.news.lessons.note(action));
        let screen = match action {
            Action::Pause => Screen::Pause,
            Action::Bag => Screen::Bag,
            Action::Sheet => Screen::Sheet,
            Action::Map => Screen::Map,
            _ => return self.command(action, session),
        };
        self.sounds.push("ui_confirm");
        self.show(screen, session);
    }

    fn command(&mut self, action: Action, session: &mut Session) {
        let focus = session.view().hero(FIRST_PLAYER).and_then(|hero| hero.focus);
        match action {
            Action::ReturnToCamp if self.news.notices.confirms_leaving(session) => {
                session.command(Command::ReturnToCamp)
            }
            Action::Interact => {
                self.news.awakening.skip();
                focus.into_iter().for_each(|target| session.command(Command::Interact(target)));
            }
            _ => {}
        }
    }
}
