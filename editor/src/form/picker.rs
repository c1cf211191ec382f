//! A button that shows a choice, whose value is text, and which speaks a text field's messages.
//!
//! A click asks for the [`Chooser`](super::Chooser), which every picker shares.

use fyrox::{
    core::{pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    gui::{
        BuildContext, Control, Thickness, UiNode, UserInterface, VerticalAlignment,
        button::{Button, ButtonBuilder, ButtonMessage},
        grid::{Column, GridBuilder, Row},
        message::{MessageData, UiMessage},
        text::{Text, TextBuilder, TextMessage},
        utils::{ArrowDirection, make_arrow},
        widget::{Widget, WidgetBuilder},
    },
};

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3a5c1e52-90d4-4b7e-8c36-7f2b6d0e4a01")]
#[reflect(derived_type = "UiNode")]
pub struct Picker {
    widget: Widget,
    button: Handle<Button>,
    label: Handle<Text>,
    choices: Vec<String>,
    value: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum PickerMessage {
    /// With the picker, its choices and its value. The Inspector's wrappers send it on as their own.
    Opened(Handle<UiNode>, Vec<String>, String),
    Chosen(String),
}

impl MessageData for PickerMessage {}

fyrox::gui::define_widget_deref!(Picker);

pub(super) fn label_of(choice: &str) -> &str {
    if choice.is_empty() { "(none)" } else { choice.trim_start_matches("levels/") }
}

impl Picker {
    pub fn build(widget: WidgetBuilder, choices: Vec<String>, value: &str, ctx: &mut BuildContext) -> Handle<UiNode> {
        let label = TextBuilder::new(WidgetBuilder::new().with_margin(Thickness::left(5.0)))
            .with_text(label_of(value))
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(ctx);
        let arrow = make_arrow(ctx, ArrowDirection::Bottom, 8.0);
        ctx[arrow].set_column(1);
        let face = GridBuilder::new(WidgetBuilder::new().with_child(label).with_child(arrow))
            .add_row(Row::stretch())
            .add_columns(vec![Column::stretch(), Column::strict(16.0)])
            .build(ctx);
        let button = WidgetBuilder::new().with_height(22.0).with_margin(Thickness::uniform(1.0));
        let button = ButtonBuilder::new(button).with_content(face).build(ctx);
        let picker = Self { widget: widget.with_child(button).build(ctx), button, label, choices, value: value.into() };
        ctx.add(picker).to_base()
    }

    fn show(&mut self, value: &str, ui: &UserInterface) {
        self.value = value.into();
        ui.send(self.label, TextMessage::Text(label_of(value).into()));
    }
}

impl Control for Picker {
    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
        if let Some(TextMessage::Text(value)) = message.data_for(self.handle()) {
            self.show(value, ui);
        } else if let Some(ButtonMessage::Click) = message.data_from(self.button) {
            ui.post(self.handle(), PickerMessage::Opened(self.handle(), self.choices.clone(), self.value.clone()));
        } else if let Some(PickerMessage::Chosen(chosen)) = message.data_for(self.handle())
            && *chosen != self.value
        {
            self.show(chosen, ui);
            ui.post(self.handle(), TextMessage::Text(chosen.clone()));
        }
    }
}
