//! A widget that gives its text only the room that the words need.
//!
//! fyrox-ui's own text claims every finite size that it is offered, so nothing round it can fit its content.

use fyrox::{
    core::{algebra::Vector2, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    gui::{Control, UiNode, UserInterface, define_widget_deref, message::UiMessage, widget::Widget},
};

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0b0f6f4e-52a3-4c67-9a58-3d1f0c7e9b13")]
#[reflect(derived_type = "UiNode")]
pub(super) struct Hug {
    pub widget: Widget,
}

define_widget_deref!(Hug);

impl Control for Hug {
    fn measure_override(&self, ui: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        let on_one_line = self.widget.measure_override(ui, Vector2::repeat(f32::INFINITY));
        if on_one_line.x <= available.x {
            return on_one_line;
        }
        self.widget.measure_override(ui, Vector2::new(available.x, f32::INFINITY))
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
