//! Turns the Inspector's text fields that name content or scenes into lists drawn from the project.

use crate::{form::Picker, project::Project};
use fyrox::gui::{
    inspector::{
        InspectorError, PropertyChanged,
        editors::{
            PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance, PropertyEditorMessageContext,
            PropertyEditorTranslationContext, string::StringPropertyEditorDefinition as TextField,
        },
    },
    message::UiMessage,
    widget::WidgetBuilder,
};
use fyroxed_base::Editor;
use std::{
    any::TypeId,
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

/// The choices for each `#[reflect(tag = "...")]` that a script's text field may carry.
#[derive(Clone, Debug, Default)]
pub struct Lists(Arc<Mutex<BTreeMap<&'static str, Vec<String>>>>);

impl Lists {
    /// Takes the place of the Inspector's own editor of text, and passes every other field on to it.
    pub fn install(editor: &Editor) -> Self {
        let lists = Self::default();
        editor.property_editors.insert(lists.clone());
        lists
    }

    pub fn fill(&self, project: &Project) {
        let or_none = |choices: Vec<String>| [String::new()].into_iter().chain(choices).collect();
        *self.0.lock().expect("nothing panics while it holds the lists") = BTreeMap::from([
            ("era", project.eras()),
            ("realm", project.realms()),
            ("enemy", project.enemies()),
            ("hazard", project.hazards()),
            ("elite", or_none(project.elites())),
            ("pool", or_none(project.pools())),
            ("rig", or_none(project.rigs())),
        ]);
    }
}

impl PropertyEditorDefinition for Lists {
    fn value_type_id(&self) -> TypeId {
        TypeId::of::<String>()
    }

    fn create_instance(&self, ctx: PropertyEditorBuildContext) -> Result<PropertyEditorInstance, InspectorError> {
        let field = ctx.property_info;
        let Some(choices) = self.0.lock().ok().and_then(|lists| lists.get(field.tag).cloned()) else {
            return TextField.create_instance(ctx);
        };
        let (widget, value) = (WidgetBuilder::new().with_name(field.name), field.cast_value::<String>()?);
        Ok(PropertyEditorInstance::simple(Picker::build(widget, choices, value, ctx.build_context)))
    }

    // A picker sends and takes the same messages as a text field.
    fn create_message(&self, ctx: PropertyEditorMessageContext) -> Result<Option<UiMessage>, InspectorError> {
        TextField.create_message(ctx)
    }

    fn translate_message(&self, ctx: PropertyEditorTranslationContext) -> Option<PropertyChanged> {
        TextField.translate_message(ctx)
    }
}
