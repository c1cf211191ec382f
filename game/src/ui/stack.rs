//! The open panels, of which the last has the player's attention, and the way that presses reach it.

use super::{
    element::Id,
    focus::{Focus, FocusTarget},
    keyboard,
    panel::{Modality, Panel, PanelContext, Signal},
};
use crate::controls::{Action, Button, Device};
use fyrox::{core::algebra::Vector2, event::MouseButton};

pub(super) struct Open {
    pub panel: Box<dyn Panel>,
    pub focus: Focus,
    /// Seconds since it was opened.
    pub age: f32,
    /// Whether it is what was last painted.
    pub is_drawn: bool,
}

/// The direction of the screen that an action moves the focus in.
fn way_of(action: Action) -> Option<Vector2<f32>> {
    match action {
        Action::FocusUp | Action::Up => Some(-Vector2::y()),
        Action::FocusDown | Action::Down => Some(Vector2::y()),
        Action::FocusLeft | Action::Left => Some(-Vector2::x()),
        Action::FocusRight | Action::Right => Some(Vector2::x()),
        _ => None,
    }
}

impl Open {
    pub fn new(panel: Box<dyn Panel>) -> Self {
        let focus = Focus::starting(panel.first_focus(), panel.first_typing(), panel.modality() == Modality::Paused);
        Self { focus, panel, age: 0.0, is_drawn: false }
    }

    pub fn shows_keyboard(&self, device: Device) -> bool {
        self.focus.typing.is_some() && device == Device::Pad
    }

    pub fn lay_out(&mut self, mut targets: Vec<FocusTarget>, device: Device) {
        let shows_keyboard = self.shows_keyboard(device);
        targets.retain(|target| keyboard::owns(target.id) == shows_keyboard);
        self.focus.lay_out(targets);
        if device != Device::Mouse {
            self.focus.settle();
        }
    }

    /// Lets the panel act, and follows it if it moves the focus.
    pub fn consult(&mut self, context: &mut PanelContext, act: impl FnOnce(&mut dyn Panel, &mut PanelContext)) {
        context.focus = self.focus.on;
        act(&mut *self.panel, context);
        self.focus.on = context.focus;
    }

    pub fn send(&mut self, signal: Option<Signal>, context: &mut PanelContext) {
        let Some(signal) = signal else { return };
        match signal {
            Signal::Activate(_) | Signal::Secondary(_) | Signal::Drop { .. } => context.sound("ui_confirm"),
            Signal::Step(..) | Signal::Tab(_) => context.sound("ui_move"),
            _ => {}
        }
        self.consult(context, |panel, context| panel.handle(signal, context));
    }

    pub fn type_text(&mut self, text: &str, context: &mut PanelContext) {
        text.chars().for_each(|letter| self.send(self.focus.typing.map(|id| Signal::Type(id, letter)), context));
    }

    /// `pointer` is in layout units.
    pub fn press(
        &mut self,
        button: Option<Button>,
        action: Option<Action>,
        pointer: Vector2<f32>,
        context: &mut PanelContext,
    ) {
        self.focus.is_chosen |= action.is_some_and(Action::is_for_panels);
        let signal = match (button, self.focus.typing) {
            (Some(button), _) if self.panel.is_listening() => Some(Signal::Button(button)),
            (Some(Button::Mouse(button @ (MouseButton::Left | MouseButton::Right))), _) => {
                self.focus.typing = None;
                self.focus.point(pointer);
                match button {
                    MouseButton::Left => self.focus.pointer_down(),
                    _ => self.focus.on.map(Signal::Secondary),
                }
            }
            (_, Some(field)) => action.and_then(|action| self.press_while_typing(field, button, action, context)),
            (_, None) => action.and_then(|action| self.act(action, context)),
        };
        self.send(signal, context);
    }

    fn press_while_typing(
        &mut self,
        field: Id,
        button: Option<Button>,
        action: Action,
        context: &mut PanelContext,
    ) -> Option<Signal> {
        let is_a_pads = button.is_some_and(Button::is_on_a_pad);
        let signal = match action {
            Action::Confirm if is_a_pads => keyboard::signal(self.focus.on?, field, context.client.content())?,
            Action::Confirm => Signal::Typed(field),
            Action::Erase => Signal::Erase(field),
            Action::Secondary if is_a_pads => Signal::Erase(field),
            Action::Pause if is_a_pads => Signal::Typed(field),
            Action::Back | Action::Pause => {
                (self.focus.typing, self.focus.on) = (None, Some(field));
                if self.panel.is_only_for_typing() {
                    context.close();
                }
                return None;
            }
            _ if action.is_for_panels() && self.focus.on.is_some_and(keyboard::owns) => {
                self.focus.steer(way_of(action)?)?
            }
            _ => return None,
        };
        if signal == Signal::Typed(field) {
            (self.focus.typing, self.focus.on) = (None, Some(field));
        }
        Some(signal)
    }

    fn act(&mut self, action: Action, context: &mut PanelContext) -> Option<Signal> {
        match action {
            _ if action.is_movement() && self.panel.modality() == Modality::Walking => None,
            Action::Confirm => {
                self.focus.on = self.focus.on.or(self.panel.first_focus());
                self.focus.confirm()
            }
            Action::Secondary => self.focus.on.map(Signal::Secondary),
            Action::Grab => self.focus.grab(),
            Action::TabBefore => Some(Signal::Tab(-1)),
            Action::TabAfter => Some(Signal::Tab(1)),
            _ if matches!(action, Action::Back | Action::Pause) || self.panel.shortcut() == Some(action) => {
                context.sound("ui_back");
                if !self.focus.let_go() {
                    self.consult(context, |panel, context| panel.back(context));
                }
                None
            }
            _ => way_of(action).map_or(Some(Signal::Action(action)), |way| self.focus.steer(way)),
        }
    }
}
