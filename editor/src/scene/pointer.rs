//! The interaction modes that hand the mouse's drags to the plugin: one for the palette's tools, and one that selects.

use super::{Tool, Workspace, solid::bounds_of};
use fyrox::{
    core::{TypeUuidProvider, Uuid, algebra::Vector2, pool::Handle, uuid},
    engine::Engine,
    gui::{BuildContext, button::Button, key::HotKey, message::KeyCode},
};
use fyroxed_base::{
    Editor, Message,
    interaction::{
        InteractionMode, make_interaction_mode_button, move_mode::MoveInteractionMode,
        select_mode::SelectInteractionMode,
    },
    message::MessageSender,
    scene::{GameScene, Selection, controller::SceneController},
    settings::Settings,
};
use std::{cell::RefCell, collections::VecDeque, rc::Rc};

const MODE: Uuid = uuid!("3a5c1e52-90d4-4b7e-8c36-7f2b6d0e4a03");

/// What the mouse is doing in the scene, in pixels. A mode cannot reach the plugin, so it leaves that here.
#[derive(Clone, Default)]
pub struct Pointer(Rc<RefCell<Mouse>>);

#[derive(Default)]
struct Mouse {
    hover: Option<Vector2<f32>>,
    /// Where it has been since its button went down.
    held: Vec<Vector2<f32>>,
    /// Several can end in one slow frame, and each must see what the one before it did.
    finished: VecDeque<Gesture>,
    turns: u32,
}

pub struct Gesture {
    /// Never empty.
    pub path: Vec<Vector2<f32>>,
    pub selects: bool,
}

struct DragMode {
    pointer: Pointer,
    sender: MessageSender,
    /// The editor's own way of selecting, whose button and frame are still used.
    selecting: Option<Box<SelectInteractionMode>>,
}

pub fn is_placing(editor: &Editor) -> bool {
    editor.scenes.current_scene_entry_ref().current_interaction_mode == Some(MODE)
}

pub fn put_down(sender: &MessageSender) {
    sender.send(Message::SetInteractionMode(MoveInteractionMode::type_uuid()));
}

/// Makes the next clicks and drags use this.
pub fn take_up(tool: Tool, workspace: &mut Workspace, editor: &Editor) {
    if !editor.scenes.has_active_scene() {
        return workspace.tell(Err(super::no_scene()));
    }
    if let Tool::Piece(path) = &tool {
        match workspace.project.library.model(path) {
            Ok(model) => {
                let model = model.data_ref();
                let graph = &model.get_scene().graph;
                workspace.brush.bounds = bounds_of(graph, graph.get_root());
            }
            Err(failure) => return workspace.warn(failure.0),
        }
    }
    workspace.tell(Ok(format!("{} Escape stops.", tool.hint())));
    workspace.brush.tool = tool;
    editor.message_sender.send(Message::SetInteractionMode(MODE));
}

impl Pointer {
    /// Gives the open scene the modes. Says whether it lacked them, as one that has just been loaded does.
    pub fn add_modes(&self, editor: &mut Editor) -> bool {
        *self.0.borrow_mut() = Mouse::default();
        let entry = editor.scenes.current_scene_entry_mut();
        let is_new =
            entry.controller.downcast_ref::<GameScene>().is_some() && entry.interaction_modes.get(&MODE).is_none();
        if is_new {
            let mode = |selecting| DragMode { pointer: self.clone(), sender: editor.message_sender.clone(), selecting };
            if let Some(own) = entry.interaction_modes.remove_typed::<SelectInteractionMode>() {
                entry.interaction_modes.add(mode(Some(own)));
            }
            entry.interaction_modes.add(mode(None));
        }
        is_new
    }

    pub fn hover(&self) -> Option<Vector2<f32>> {
        self.0.borrow().hover
    }

    /// Where the drag that is going on began.
    pub fn anchor(&self) -> Option<Vector2<f32>> {
        self.0.borrow().held.first().copied()
    }

    pub fn take_gesture(&self) -> Option<Gesture> {
        self.0.borrow_mut().finished.pop_front()
    }

    /// The quarter turns that have been asked for by key.
    pub fn take_turns(&self) -> u32 {
        std::mem::take(&mut self.0.borrow_mut().turns)
    }
}

impl InteractionMode for DragMode {
    fn on_left_mouse_button_down(
        &mut self,
        selection: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        cursor: Vector2<f32>,
        size: Vector2<f32>,
        settings: &Settings,
    ) {
        self.pointer.0.borrow_mut().held = vec![cursor];
        if let Some(own) = &mut self.selecting {
            own.on_left_mouse_button_down(selection, controller, engine, cursor, size, settings);
        }
    }

    fn on_left_mouse_button_up(
        &mut self,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        cursor: Vector2<f32>,
        _: Vector2<f32>,
        _: &Settings,
    ) {
        let mouse = &mut *self.pointer.0.borrow_mut();
        if !mouse.held.is_empty() {
            mouse.held.push(cursor);
            mouse
                .finished
                .push_back(Gesture { path: std::mem::take(&mut mouse.held), selects: self.selecting.is_some() });
        }
    }

    fn on_mouse_move(
        &mut self,
        offset: Vector2<f32>,
        cursor: Vector2<f32>,
        selection: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        size: Vector2<f32>,
        settings: &Settings,
    ) {
        let mouse = &mut *self.pointer.0.borrow_mut();
        mouse.hover = Some(cursor);
        if !mouse.held.is_empty() {
            mouse.held.push(cursor);
        }
        if let Some(own) = &mut self.selecting {
            own.on_mouse_move(offset, cursor, selection, controller, engine, size, settings);
        }
    }

    fn on_mouse_leave(
        &mut self,
        _: Vector2<f32>,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vector2<f32>,
        _: &Settings,
    ) {
        self.pointer.0.borrow_mut().hover = None;
    }

    fn deactivate(&mut self, _: &dyn SceneController, _: &mut Engine) {
        let mouse = &mut *self.pointer.0.borrow_mut();
        (mouse.hover, mouse.held) = Default::default();
    }

    fn on_hot_key_pressed(&mut self, key: &HotKey, _: &mut dyn SceneController, _: &mut Engine, _: &Settings) -> bool {
        let [stops, turns] = [KeyCode::Escape, KeyCode::KeyR].map(|it| *key == HotKey::from_key_code(it));
        if stops {
            put_down(&self.sender);
        }
        self.pointer.0.borrow_mut().turns += u32::from(turns);
        stops || turns
    }

    fn make_button(&mut self, ctx: &mut BuildContext, selected: bool) -> Handle<Button> {
        if let Some(own) = &mut self.selecting {
            return own.make_button(ctx, selected);
        }
        let icon = include_bytes!("../../../data/art/effects/sigil.png");
        make_interaction_mode_button(ctx, icon, "Use the tool that is chosen in the Remnant palette", selected)
    }

    fn uuid(&self) -> Uuid {
        self.selecting.as_ref().map_or(MODE, |own| own.uuid())
    }
}
