//! Fits the Inspector to our scripts: it scrolls to them, and offers lists for fields that name content or scenes.

use crate::{form::Picker, project::Project, scene::Level};
use fyrox::graph::SceneGraph;
use fyrox::gui::{
    inspector::{
        Inspector, InspectorError, InspectorMessage, PropertyChanged,
        editors::{
            PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance, PropertyEditorMessageContext,
            PropertyEditorTranslationContext, string::StringPropertyEditorDefinition as TextField,
        },
    },
    message::UiMessage,
    scroll_viewer::{ScrollViewer, ScrollViewerMessage},
    widget::WidgetBuilder,
};
use fyroxed_base::{Editor, Message};
use std::{
    any::TypeId,
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

/// Shows a newly selected node's script, whose fields come below a screenful of the node's own.
#[derive(Default)]
pub struct ScrollToScript {
    frames_left: u8,
}

impl ScrollToScript {
    /// One frame to empty the Inspector, one for it to be laid out anew, and one to scroll.
    const FRAMES: u8 = 3;

    pub fn note_new_selection(&mut self) {
        self.frames_left = Self::FRAMES;
    }

    pub fn follow(&mut self, editor: &mut Editor) -> Option<()> {
        let frame = self.frames_left;
        self.frames_left = frame.checked_sub(1)?;
        let level = Level::open(editor)?;
        let has_script = level.scene.graph.try_get_node(*level.selected.first()?).ok()?.has_scripts_assigned();
        let ui = editor.engine.user_interfaces.first();
        let (window, _) = ui.find_by_name_from_root("Inspector")?;
        let (scroll, _) = ui.find(window, &mut |widget| widget.cast::<ScrollViewer>().is_some())?;
        if frame == Self::FRAMES && has_script {
            // Left to reuse its widgets, the Inspector keeps the last node's script name and lists.
            let (inspector, _) = ui.find(window, &mut |widget| widget.cast::<Inspector>().is_some())?;
            ui.send(inspector, InspectorMessage::Context(Default::default()));
            editor.message_sender.send(Message::ForceSync);
        } else if frame == 1 {
            ui.send(scroll, ScrollViewerMessage::VerticalScroll(if has_script { f32::MAX } else { 0.0 }));
        }
        Some(())
    }
}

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
            ("pack", or_none(project.packs())),
            ("boss", project.bosses()),
            ("pool", or_none(project.pools())),
            ("sound", project.sounds()),
            ("loop", project.loops()),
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
