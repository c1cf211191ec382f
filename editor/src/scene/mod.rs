//! Reads and changes the scene that is open in the editor. Every change is one step of its undo history.

mod edit;
mod gizmos;
mod lighting;
mod placing;
mod placing_logic;
mod pointer;
mod solid;
mod tool;
mod workspace;

pub use edit::Edit;
pub use gizmos::draw_gizmos;
pub use lighting::LightingPreview;
pub use placing::place;
pub use pointer::{Pointer, is_placing, take_up};
pub use solid::{Role, make_solid};
pub use tool::{ACTORS, Brush, GRIDS, LOGIC, Tool};
pub use workspace::Workspace;

use crate::project::Project;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, node::Node},
    script::ScriptTrait,
};
use fyroxed_base::{Editor, message::MessageSender, scene::GameScene};
use remnant_game::{
    data::data_path,
    scripts::{HoldGround, LightingRig, LogicCast, WaveSpawner, waves_of_goal},
    stage::{Cast, Survey, check_level, survey},
};
use remnant_rules::content::Problem;

pub struct Level<'a> {
    pub scene: &'a mut Scene,
    /// The scene's own root. The editor keeps its camera and gizmos beside it.
    pub root: Handle<Node>,
    pub camera: Handle<Node>,
    /// Under the data folder. Empty for a scene that has never been saved.
    pub path: String,
    pub selected: Vec<Handle<Node>>,
    sender: &'a MessageSender,
}

/// What the game makes of the open scene.
pub struct Reading {
    pub survey: Survey,
    pub problems: Vec<Problem>,
    /// Prefabs and lighting rigs are scenes too, and are not checked as levels.
    pub is_level: bool,
    /// A room has no rig of its own, and is shown with the colours of its domain's.
    pub domain_rig: Option<LightingRig>,
}

impl<'a> Level<'a> {
    pub fn open(editor: &'a mut Editor) -> Option<Self> {
        let entry = editor.scenes.current_scene_entry_ref();
        let game_scene = entry.controller.downcast_ref::<GameScene>()?;
        Some(Self {
            scene: &mut editor.engine.scenes[game_scene.scene],
            root: game_scene.scene_content_root,
            camera: game_scene.camera_controller.camera.to_base(),
            path: entry.path.as_ref().map(|path| data_path(&path.to_string_lossy())).unwrap_or_default(),
            selected: entry.selection.as_graph().map(|it| it.nodes().to_vec()).unwrap_or_default(),
            sender: &editor.message_sender,
        })
    }

    pub fn cast(&self) -> Cast {
        Cast::of(&self.scene.graph, self.root)
    }

    /// `None` for a node that has been deleted, or has no such script.
    pub fn script<S: ScriptTrait>(&self, node: Handle<Node>) -> Option<&S> {
        self.scene.graph.try_get_node(node).ok()?.try_get_script()
    }

    pub fn logic(&self) -> LogicCast {
        LogicCast::of(&self.scene.graph, self.root)
    }

    /// That of a stage of the encounter, or else the one that the hold starts, or else the first.
    pub fn wave_spawner(&self, cast: &Cast, stage: usize) -> Option<(Handle<Node>, WaveSpawner)> {
        if let Some(node) = self.logic().stages.get(stage).and_then(|&goal| waves_of_goal(&self.scene.graph[goal])) {
            return Some((node, self.script::<WaveSpawner>(node)?.clone()));
        }
        let linked = cast.holds.iter().filter_map(|&hold| Some(*self.script::<HoldGround>(hold)?.wave_spawner));
        let mut nodes = linked.chain(cast.wave_spawners.iter().copied());
        nodes.find_map(|node| Some((node, self.script::<WaveSpawner>(node)?.clone())))
    }
}

impl Reading {
    pub fn of(level: &Level, project: &mut Project) -> Self {
        let survey = survey(&level.path, &level.scene.graph, level.root);
        let is_level = !["prefabs/", "levels/lighting/"].iter().any(|folder| level.path.starts_with(folder));
        let problems = match is_level {
            true => check_level(&survey, &mut project.library, project.content.as_deref()),
            false => Vec::new(),
        };
        let domain = project.content.as_ref().and_then(|content| content.atlas().domain_of(&level.path));
        let domain_rig = domain.and_then(|domain| project.library.model(&domain.lighting_rig).ok()).and_then(|model| {
            model.data_ref().get_scene().graph.linear_iter().find_map(|node| node.try_get_script().cloned())
        });
        Self { survey, problems, is_level, domain_rig }
    }
}
