//! Gives each press to whatever has the player's attention: the console, a panel or the world.

use super::{Interface, Screen, panel::Signal, party, stack::Open};
use crate::{
    controls::{Action, Button, Controls, Press},
    data::DataSource,
    outbox::Outgoing,
};
use fyrox::gui::UserInterface;
use remnant_rules::{
    client::Client,
    command::{Command, Target},
};

impl Interface {
    /// Carries out the presses made since the last frame. One that may change what is on screen ends the frame's
    /// share, so that the next finds the screen that the player meant it for.
    pub fn handle_presses(&mut self, ui: &UserInterface, controls: &mut Controls, client: &Client, data: &DataSource) {
        let client = &*self.feedback.awakening.told(client);
        if let Some(open) = self.panels.last_mut().filter(|open| open.is_drawn) {
            open.lay_out(self.painter.targets(ui), controls.device());
        }
        while let Some(press) = controls.next_press() {
            // A letter changes only its field, and a line would lag if each took a frame.
            let is_typing = self.panels.last().is_some_and(|open| open.focus.typing.is_some());
            let may_change_a_panel = match press {
                Press::Button { button: Some(Button::Key(_)), in_a_panel, .. } if is_typing => {
                    matches!(in_a_panel, Some(Action::Confirm | Action::Back))
                }
                _ => matches!(press, Press::Button { .. } | Press::PointerUp | Press::Wheel(_)),
            };
            self.take(press, controls, client, data);
            if may_change_a_panel && !self.panels.is_empty() {
                break;
            }
        }
        if let Some(open) = self.panels.last_mut() {
            open.focus.note_held(controls.is_down(Action::Confirm));
        }
        if !(self.is_in_the_world() && controls.is_down(Action::ReturnToCamp)) {
            self.feedback.leaving.let_go();
        }
        if self.is_in_the_world() {
            self.feedback.lessons.watch(controls, &mut self.learnt);
        }
    }

    fn take(&mut self, press: Press, controls: &mut Controls, client: &Client, data: &DataSource) {
        match press {
            Press::Text(text) if self.shows_console => self.console.typed.push_str(&text),
            Press::ConsoleKeyText(_) if self.shows_console => {}
            Press::Text(text) | Press::ConsoleKeyText(text) => {
                self.with_panel(client, |open, context| open.type_text(&text, context))
            }
            Press::Point(pixel) => {
                self.pointer.0 = pixel;
                let at = pixel / self.pointer.1;
                self.with_panel(client, |open, context| {
                    let signal = open.focus.point(at);
                    open.send(signal, context);
                });
            }
            Press::PointerUp => self.with_panel(client, |open, context| {
                let signal = open.focus.pointer_up();
                open.send(signal, context);
            }),
            Press::Wheel(notches) if self.panels.is_empty() => controls.zoom_by(notches),
            Press::Wheel(notches) => {
                let whole = (self.wheel + notches).trunc();
                self.wheel += notches - whole;
                let signal = (whole != 0.0).then_some(Signal::Scroll(-whole as isize));
                self.with_panel(client, |open, context| open.send(signal, context));
            }
            Press::Interrupted => {
                self.panels.iter_mut().for_each(|open| _ = open.focus.let_go());
                // In a party a menu would pause nothing, and only hide the fight.
                if !self.shows_a_menu() && self.is_played && self.is_alone(client) {
                    let under = std::mem::take(&mut self.panels);
                    self.show(Screen::Pause, client);
                    self.panels.splice(..0, under);
                }
            }
            Press::Button { button, in_the_world, in_a_panel } => {
                if let Some(action) = in_the_world.filter(|it| !it.is_movement() && !self.is_in_the_world()) {
                    controls.swallow(action);
                }
                self.press(button, in_the_world, in_a_panel, client, data);
            }
        }
    }

    fn press(
        &mut self,
        button: Option<Button>,
        in_the_world: Option<Action>,
        in_a_panel: Option<Action>,
        client: &Client,
        data: &DataSource,
    ) {
        let top = self.panels.last();
        let takes_every_key = top.is_some_and(|open| open.panel.is_listening() || open.focus.typing.is_some());
        // A key that is bound to walk, walks, whatever else it may mean in the bag.
        let walks = in_the_world.is_some_and(Action::is_movement) && self.lets_the_keys_walk();
        match (in_the_world, in_a_panel) {
            (Some(Action::Timings), _) if !takes_every_key => self.shows_timings ^= true,
            (Some(Action::Console | Action::Pause), _) if self.shows_console => self.shows_console = false,
            (_, Some(Action::Confirm)) if self.shows_console => self.outbox.extend(self.console.submit(client, data)),
            (_, Some(Action::Erase)) if self.shows_console => _ = self.console.typed.pop(),
            _ if self.shows_console || walks => {}
            (Some(Action::Console), _) if !takes_every_key && !self.shows_a_menu() => self.shows_console = true,
            _ if top.is_some() => {
                let at = self.pointer.0 / self.pointer.1;
                self.with_panel(client, |open, context| open.press(button, in_a_panel.or(in_the_world), at, context));
            }
            (Some(action), _) => self.act_in_the_world(action, client),
            (None, _) => {}
        }
    }

    fn act_in_the_world(&mut self, action: Action, client: &Client) {
        self.learnt.extend(self.feedback.lessons.note(action));
        let screen = match action {
            Action::Pause => Screen::Pause,
            Action::Bag => Screen::Bag,
            Action::Sheet => Screen::Sheet,
            Action::Powers => Screen::Powers,
            Action::Map => Screen::Map,
            Action::Party => Screen::Party,
            Action::Chat if !self.is_alone(client) => return self.panels.push(Open::new(Box::new(party::Chat::new()))),
            Action::Ping => return self.pings = !client.is_solo(),
            _ => return self.command(action, client),
        };
        self.sounds.push("ui_confirm");
        self.show(screen, client);
    }

    fn command(&mut self, action: Action, client: &Client) {
        let (call, focus) = (client.snapshot().call.as_ref(), client.hero().focus);
        let is_looting = matches!(focus, Some(Target::Container(_) | Target::Chest(_)));
        match action {
            Action::ReturnToCamp if call.is_some() => self.outbox.push(Outgoing::Command(Command::DeclineCall)),
            Action::Interact if call.is_some_and(|call| !call.is_accepted) && !is_looting => {
                self.outbox.push(Outgoing::Command(Command::AcceptCall))
            }
            Action::ReturnToCamp if self.feedback.leaving.begin(client) => {}
            Action::ReturnToCamp if self.feedback.notices.confirms_leaving(client) => {
                self.outbox.push(Outgoing::Command(Command::ReturnToCamp))
            }
            Action::Interact if self.feedback.awakening.is_on_show() => self.feedback.awakening.skip(),
            Action::Interact => {
                self.outbox.extend(focus.map(|target| Outgoing::Command(Command::Interact(target))));
            }
            _ => {}
        }
    }
}
