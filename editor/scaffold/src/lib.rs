//! Writes new scenes: prefabs that wrap models with colliders, and levels laid out from a short plan.
//!
//! A scene belongs to its designer from the moment it is written. Nothing here runs as part of a build.

mod blockout;
mod document;
mod entries;
mod eras;
mod files;
mod kit;
mod layout;
mod logic;
mod logic_prefab;
mod palette;
mod plan;
mod realms;
mod scripted;
mod starter;

pub use blockout::{
    Block, BlockSlot, Blockout, GridCell, GridCorner, GridFloor, GridSide, STOREY, cell_at, cell_centre, cells_between,
    corner_near, corner_point,
};
pub use document::{Document, Written, quoted};
pub use entries::{ContentEdit, EntryKind, EntryPlace, Reversal};
pub use eras::new_era;
pub use files::{check_name, file_name_for, import_model, new_mod, new_realm, new_room, repair_model, write_resource};
pub use kit::{Air, Light, Piece, Shape};
pub use logic_prefab::LogicPrefab;
pub use palette::{BlockRole, KitPalette, prefab_of};
pub use plan::{Plan, PlannedAction, PlannedCause, PlannedGoal, Step};
pub use realms::{creatures_of, delete_realm, draft_realm, duplicate_realm, list_realm};
pub use scripted::Scripted;

use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        futures::executor::block_on,
        pool::Handle,
        visitor::Visitor,
    },
    graph::SceneGraph,
    resource::model::ModelResourceExtension,
    scene::{Scene, SceneLoader, node::Node},
};
use remnant_game::{Failure, data::DataSource, host::Host, stage::Library};

/// Builds scenes from the files that a data source held when the scaffold was made.
pub struct Scaffold {
    host: Host,
    library: Library,
}

impl Scaffold {
    pub fn new(data: &DataSource) -> Self {
        let host = Host::new(data);
        Self { library: host.library(data), host }
    }

    /// Opens a scene as the editor does, to be changed and written again.
    pub fn open(&mut self, path: &str) -> Result<Scene, Failure> {
        let engine = &self.host.engine;
        let load = SceneLoader::from_file(
            format!("data/{path}"),
            self.library.data(),
            engine.serialization_context.clone(),
            engine.dyn_type_constructors.clone(),
            engine.resource_manager.clone(),
        );
        let (loader, _) = block_on(load).map_err(|error| Failure::of(format!("cannot open {path}"), error))?;
        Ok(block_on(loader.finish()))
    }

    /// Adds an instance of a prefab or model, on the ground and turned by `yaw` degrees.
    fn place(&mut self, scene: &mut Scene, path: &str, (x, z): (f32, f32), yaw: f32) -> Result<Handle<Node>, Failure> {
        let model = self.library.model(path)?;
        let node = model.begin_instantiation(scene).with_ids(&model.generate_ids()).finish();
        let turn = UnitQuaternion::from_axis_angle(&Vector3::y_axis(), yaw.to_radians());
        scene.graph[node].local_transform_mut().set_position(Vector3::new(x, 0.0, z)).set_rotation(turn);
        // An imported model's nodes are matched to their file by name, so only a prefab's root may be renamed.
        if let Some(prefab) = path.strip_suffix(".rgs") {
            scene.graph[node].set_name(prefab.rsplit('/').next().unwrap_or(prefab));
        }
        Ok(node)
    }
}

/// A scene with no sky of its own, since a lighting rig brings one.
fn blank_scene() -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    scene
}

/// The text of an `.rgs` file.
pub fn scene_text(scene: &mut Scene) -> Result<String, Failure> {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).map_err(|error| Failure::of("cannot write the scene", error))?;
    Ok(visitor.save_ascii_to_string())
}

/// Gives a scene's root a script, so that an instance of the scene carries it on the node that a designer selects.
fn script_on_root(scene: &mut Scene, script: impl fyrox::script::ScriptTrait) {
    let root = scene.graph.root();
    scene.graph[root].add_script(script);
}
