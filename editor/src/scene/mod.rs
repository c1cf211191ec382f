//! Reads and changes the scene that is open in the editor. Every change is one step of its undo history.

mod aim;
mod blocks;
mod edit;
mod gizmos;
mod labels;
mod lighting;
mod painting;
mod placing;
mod placing_logic;
mod pointer;
mod selecting;
mod solid;
mod stand_ins;
mod thumbnails;
mod tool;
mod viewport;
mod wiring;
mod workspace;

pub use aim::aim;
pub use edit::Edit;
pub use gizmos::draw_gizmos;
pub use labels::Labels;
pub use lighting::LightingPreview;
pub use painting::{flat, paint};
pub use placing::place;
pub use pointer::{Gesture, Pointer, is_placing, put_down, take_up};
pub use selecting::select_box;
pub use solid::{Role, make_solid};
pub use stand_ins::StandIns;
pub use thumbnails::Thumbnails;
pub use tool::{ACTORS, Brush, GRIDS, LOGIC, STROKES, Stroke, Tool};
pub use viewport::{Viewport, focus, frame_level};
pub use wiring::{Wire, stage_of, wire};
pub use workspace::Workspace;

use crate::project::Project;
use blocks::Blocks;
use fyrox::{
    core::{
        algebra::{Matrix4, UnitQuaternion, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{Scene, node::Node},
    script::ScriptTrait,
};
use fyroxed_base::{Editor, message::MessageSender, scene::GameScene};
use remnant_game::{
    Failure,
    data::data_path,
    scripts::{HoldGround, LightingRig, LogicCast, WaveSpawner, waves_of_goal},
    stage::{Cast, Survey, check_scene, survey},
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
    /// Prefabs and lighting rigs are scenes too.
    pub is_level: bool,
    /// Its own, or else its domain's.
    pub rig: Option<LightingRig>,
    blocks: Blocks,
}

pub fn no_scene() -> Failure {
    Failure("Open a scene first.".into())
}

/// About the upright, in degrees.
pub fn turn(yaw: f32) -> UnitQuaternion<f32> {
    UnitQuaternion::from_axis_angle(&Vector3::y_axis(), yaw.to_radians())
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

    /// The root of each instance that is not inside another, with the path of its prefab or model.
    pub fn pieces(&self, project: &Project) -> Vec<(Handle<Node>, String)> {
        let (graph, mut found) = (&self.scene.graph, Vec::new());
        let mut next = graph[self.root].children().to_vec();
        while let Some(node) = next.pop() {
            match graph[node].resource().filter(|_| graph[node].is_resource_instance_root()) {
                Some(model) => found.push((node, project.path_of(&model))),
                None => next.extend(graph[node].children()),
            }
        }
        found
    }

    /// From a node's space to the level's, which is right even for one that has just been moved.
    pub fn transform(&self, node: Handle<Node>) -> Matrix4<f32> {
        match self.scene.graph.try_get_node(node).ok().filter(|_| node != self.root) {
            Some(node) => self.transform(node.parent()) * node.local_transform().matrix(),
            None => Matrix4::identity(),
        }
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
        let mut problems = check_scene(&survey, &mut project.library, project.content.as_deref());
        problems.extend(selecting::hollowed(level));
        let domain = project.content.as_ref().and_then(|content| content.atlas().domain_of(&level.path));
        let domain_rig = domain.and_then(|domain| project.library.model(&domain.lighting_rig).ok()).and_then(|model| {
            model.data_ref().get_scene().graph.linear_iter().find_map(|node| node.try_get_script().cloned())
        });
        let rig = survey.cast.rigs.first().and_then(|&rig| level.script::<LightingRig>(rig).cloned()).or(domain_rig);
        Self { survey, problems, is_level, rig, blocks: Blocks::of(level, project) }
    }

    /// That of its era or its domain, or else the one that most of its pieces are from.
    pub fn kit(&self, project: &Project) -> Option<String> {
        let (path, content) = (&self.survey.spec.scene, project.content.as_deref());
        let era = content.and_then(|it| it.era_of(path)).map(|era| &era.id);
        let own = era.or(content.and_then(|it| it.atlas().domain_of(path)).map(|domain| &domain.id));
        own.filter(|kit| project.palettes.contains_key(*kit)).or(self.blocks.kit.as_ref()).cloned()
    }
}
