//! The interaction mode in which a click on the scene places something.

use super::{Tool, Workspace, solid::bounds_of};
use fyrox::{
    core::{
        Uuid,
        algebra::{Vector2, Vector3},
        math::plane::Plane,
        pool::Handle,
        uuid,
    },
    engine::Engine,
    gui::{BuildContext, button::Button, key::HotKey, message::KeyCode},
    scene::node::Node,
};
use fyroxed_base::{
    Editor, Message,
    camera::{PickMethod, PickingOptions},
    interaction::{InteractionMode, make_interaction_mode_button, move_mode::MoveInteractionMode},
    message::MessageSender,
    scene::{GameScene, Selection, controller::SceneController},
    settings::Settings,
};
use remnant_game::scripts::GLOW_NODE;
use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

const MODE: Uuid = uuid!("3a5c1e52-90d4-4b7e-8c36-7f2b6d0e4a03");
/// A scene is first seen from about where the game's camera would be, but farther off.
const FIRST_VIEW: (f32, f32) = (0.95, -30.0);

/// Where the mouse is in the scene. A mode cannot reach the plugin, so it leaves that here.
#[derive(Clone, Default)]
pub struct Pointer {
    hover: Rc<Cell<Option<Vector3<f32>>>>,
    /// Several can come in one slow frame, and each must see what the one before it placed.
    clicks: Rc<RefCell<VecDeque<Vector3<f32>>>>,
}

struct PlaceMode {
    pointer: Pointer,
    sender: MessageSender,
    /// Picking is slow, so the mouse's moves are gathered into one pick a frame.
    moved_to: Option<Vector2<f32>>,
}

pub fn is_placing(editor: &Editor) -> bool {
    editor.scenes.current_scene_entry_ref().current_interaction_mode == Some(MODE)
}

/// Makes the next clicks place this.
pub fn take_up(tool: Tool, workspace: &mut Workspace, editor: &Editor) {
    if !editor.scenes.has_active_scene() {
        return workspace.warn("Open a scene first.".into());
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
    workspace.brush.tool = tool;
    workspace.tell(Ok("Click in the scene to place it. Escape stops.".into()));
    editor.message_sender.send(Message::SetInteractionMode(MODE));
}

impl Pointer {
    /// Gives the open scene the mode, if it has just been loaded.
    pub fn add_mode(&self, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_mut();
        if let Some(scene) = entry.controller.downcast_mut::<GameScene>()
            && entry.interaction_modes.get(&MODE).is_none()
        {
            let sender = editor.message_sender.clone();
            entry.interaction_modes.add(PlaceMode { pointer: self.clone(), sender, moved_to: None });
            scene.camera_controller.set_pitch(FIRST_VIEW.0);
            scene.camera_controller.z_offset = FIRST_VIEW.1;
        }
        self.hover.set(None);
        self.clicks.borrow_mut().clear();
    }

    pub fn hover(&self) -> Option<Vector3<f32>> {
        self.hover.get()
    }

    pub fn take_click(&self) -> Option<Vector3<f32>> {
        self.clicks.borrow_mut().pop_front()
    }
}

/// The point of the level's geometry under the cursor, or where there is none, of the ground plane.
fn pick(
    cursor_pos: Vector2<f32>,
    controller: &mut dyn SceneController,
    engine: &Engine,
    settings: &Settings,
) -> Option<Vector3<f32>> {
    let scene = controller.downcast_mut::<GameScene>()?;
    let (graph, camera) = (&engine.scenes[scene.scene].graph, &mut scene.camera_controller);
    let options = PickingOptions {
        cursor_pos,
        editor_only: false,
        filter: Some(&mut |_, node: &Node| node.is_mesh() && node.name() != GLOW_NODE),
        ignore_back_faces: false,
        use_picking_loop: false,
        method: PickMethod::PRECISE_HULL_RAY_TEST,
        settings: &settings.selection,
    };
    camera.pick(graph, options).map(|hit| hit.position).or_else(|| {
        let ground = Plane::from_normal_and_point(&Vector3::y(), &Vector3::zeros())?;
        graph[camera.camera].make_ray(cursor_pos, camera.screen_size).plane_intersection_point(&ground)
    })
}

impl InteractionMode for PlaceMode {
    fn on_left_mouse_button_down(
        &mut self,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        cursor: Vector2<f32>,
        _: Vector2<f32>,
        settings: &Settings,
    ) {
        self.pointer.clicks.borrow_mut().extend(pick(cursor, controller, engine, settings));
    }

    fn on_left_mouse_button_up(
        &mut self,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vector2<f32>,
        _: Vector2<f32>,
        _: &Settings,
    ) {
    }

    fn on_mouse_move(
        &mut self,
        _: Vector2<f32>,
        cursor: Vector2<f32>,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vector2<f32>,
        _: &Settings,
    ) {
        self.moved_to = Some(cursor);
    }

    fn on_mouse_leave(
        &mut self,
        _: Vector2<f32>,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        _: Vector2<f32>,
        _: &Settings,
    ) {
        self.deactivate(controller, engine);
    }

    fn update(
        &mut self,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        settings: &Settings,
    ) {
        if let Some(cursor) = self.moved_to.take() {
            self.pointer.hover.set(pick(cursor, controller, engine, settings));
        }
    }

    fn deactivate(&mut self, _: &dyn SceneController, _: &mut Engine) {
        self.moved_to = None;
        self.pointer.hover.set(None);
    }

    fn on_hot_key_pressed(&mut self, key: &HotKey, _: &mut dyn SceneController, _: &mut Engine, _: &Settings) -> bool {
        let stops = *key == HotKey::from_key_code(KeyCode::Escape);
        if stops {
            let mode = <MoveInteractionMode as fyrox::core::TypeUuidProvider>::type_uuid();
            self.sender.send(Message::SetInteractionMode(mode));
        }
        stops
    }

    fn make_button(&mut self, ctx: &mut BuildContext, selected: bool) -> Handle<Button> {
        let icon = include_bytes!("../../../data/art/effects/sigil.png");
        make_interaction_mode_button(ctx, icon, "Place what is chosen in the Remnant palette", selected)
    }

    fn uuid(&self) -> Uuid {
        MODE
    }
}
