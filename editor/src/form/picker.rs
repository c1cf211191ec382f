//! A drop-down list whose value is text, and which speaks a text field's messages.

use fyrox::{
    core::{pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    gui::{
        BuildContext, Control, Thickness, UiNode, UserInterface,
        dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
        message::UiMessage,
        text::TextMessage,
        utils::make_dropdown_list_option,
        widget::{Widget, WidgetBuilder},
    },
};

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3a5c1e52-90d4-4b7e-8c36-7f2b6d0e4a01")]
#[reflect(derived_type = "UiNode")]
pub struct Picker {
    widget: Widget,
    list: Handle<DropdownList>,
    choices: Vec<String>,
    value: String,
}

fyrox::gui::define_widget_deref!(Picker);

fn option(choice: &str, is_known: bool, ctx: &mut BuildContext) -> Handle<UiNode> {
    let label = match choice {
        "" => "(none)".into(),
        _ if is_known => choice.trim_start_matches("levels/").into(),
        _ => format!("{choice} (unknown)"),
    };
    make_dropdown_list_option(ctx, &label)
}

impl Picker {
    /// A value that is not among the choices is shown as it is, and marked.
    pub fn build(
        widget: WidgetBuilder,
        mut choices: Vec<String>,
        value: &str,
        ctx: &mut BuildContext,
    ) -> Handle<UiNode> {
        let mut options: Vec<_> = choices.iter().map(|choice| option(choice, true, ctx)).collect();
        if !choices.iter().any(|choice| choice == value) {
            options.push(option(value, false, ctx));
            choices.push(value.into());
        }
        let list =
            DropdownListBuilder::new(WidgetBuilder::new().with_height(22.0).with_margin(Thickness::uniform(1.0)))
                .with_items(options)
                .with_opt_selected(choices.iter().position(|choice| choice == value))
                .with_close_on_selection(true)
                .build(ctx);
        let picker = Self { widget: widget.with_child(list).build(ctx), list, choices, value: value.into() };
        ctx.add(picker).to_base()
    }
}

impl Control for Picker {
    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
        if let Some(TextMessage::Text(value)) = message.data_for(self.handle()) {
            if !self.choices.contains(value) {
                let unknown = option(value, false, &mut ui.build_ctx());
                ui.send(self.list, DropdownListMessage::AddItem(unknown));
                self.choices.push(value.clone());
            }
            self.value.clone_from(value);
            ui.send_sync(self.list, DropdownListMessage::Selection(self.choices.iter().position(|it| it == value)));
        } else if let Some(DropdownListMessage::Selection(Some(index))) = message.data_from(self.list)
            && let Some(chosen) = self.choices.get(*index).filter(|&chosen| *chosen != self.value)
        {
            self.value.clone_from(chosen);
            ui.post(self.handle(), TextMessage::Text(chosen.clone()));
        }
    }
}
