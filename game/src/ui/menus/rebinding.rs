//! The lists of bindings, and the wait for a new key or button.

use crate::{
    controls::{Action, Button},
    ui::{Sources, element::*, panel::*, theme::*, widgets::*},
};
use strum::IntoEnumIterator;

const BINDING: &str = "binding";
const LINE_HEIGHT: f32 = 31.0;

/// Those of the keys and mouse, or of the pad, in two columns.
pub(super) fn list(sources: &Sources, on_a_pad: bool, width: f32) -> Element {
    let bound = Action::iter().enumerate().filter(|(_, action)| action.can_be_rebound());
    let lines = bound.filter_map(|(index, action)| {
        let button = sources.settings.bindings.button(action, on_a_pad)?;
        let cap = key_cap(sources.controls.name_of(button, sources.content));
        Some(entry(sources, Id(BINDING, index), label(sources, action), cap).height(LINE_HEIGHT))
    });
    let mut left: Vec<_> = lines.collect();
    let right = left.split_off(left.len().div_ceil(2));
    row([left, right].map(|half| column(half).width(width * 0.5 - 8.0).margin(4.0, 0.0)))
}

fn label(sources: &Sources, action: Action) -> String {
    sources.content.text(&format!("action.{}", <&str>::from(action))).into()
}

pub(super) fn handle(signal: Signal, on_a_pad: bool, context: &mut PanelContext) {
    if let Signal::Activate(Id(BINDING, index)) = signal
        && let Some(action) = Action::iter().nth(index)
    {
        context.open(Listening { action, on_a_pad });
    }
}

struct Listening {
    action: Action,
    on_a_pad: bool,
}

impl Panel for Listening {
    fn draw(&self, sources: &mut Sources) -> Element {
        let content = sources.content;
        let asking = content.text(if self.on_a_pad { "rebinding.pad" } else { "rebinding.keys" });
        let words = column([
            text(asking, Type::Heading, PARCHMENT).centred().opacity(0.8 + 0.2 * (sources.clock * 4.0).sin()),
            text(content.text("rebinding.swaps"), Type::Small, MUTED).centred().margin(0.0, 10.0),
            key_hint(sources, Action::Pause, content.text("menu.cancel"), Type::Small).centred(),
        ]);
        veil(window(label(sources, self.action), words.width(400.0)).named("listening").centred())
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        let Signal::Button(button) = signal else { return };
        let bindings = &mut context.settings.bindings;
        let is_to_cancel = |it: Button| bindings.button(Action::Pause, it.is_on_a_pad()) == Some(it);
        if is_to_cancel(button) || button.is_on_a_pad() != self.on_a_pad {
            context.sound("ui_back");
        } else if bindings.rebind(self.action, button) {
            context.sound("ui_confirm");
        } else {
            return context.tell(context.client.content().text("rebinding.fixed").to_owned());
        }
        context.close();
    }

    fn modality(&self) -> Modality {
        Modality::Paused
    }

    fn is_listening(&self) -> bool {
        true
    }
}
