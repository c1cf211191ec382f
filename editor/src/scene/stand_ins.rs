//! What the viewport shows that is no part of the scene. It hangs among the editor's own objects, which are never saved.

use super::{Level, Tool, Workspace};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    resource::model::ModelResourceExtension,
    scene::{Scene, animation::AnimationPlayer, node::Node},
};
use fyroxed_base::{Editor, scene::GameScene};
use remnant_game::{Failure, stage::add_surroundings};
use remnant_rules::{dungeon::showcase, units::ItemLevel};

const HERO: &str = "art/figures/hero.glb";

#[derive(Default)]
pub struct StandIns {
    /// The real mesh of what a click would place.
    pub ghost: StandIn,
    pub hero: StandIn,
    /// A room's sun and surroundings, which are its domain's.
    sun: StandIn,
    land: StandIn,
}

#[derive(Default)]
pub struct StandIn {
    /// Says what it was made from.
    key: Option<String>,
    scene: Handle<Scene>,
    pub node: Handle<Node>,
}

impl StandIn {
    /// Makes it anew if the key has changed, and takes it away if there is none.
    fn keep(
        &mut self,
        key: Option<String>,
        editor: &mut Editor,
        make: impl FnOnce(&mut Scene) -> Result<Handle<Node>, Failure>,
    ) {
        let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>();
        let (scene, parent) = open.map(|it| (it.scene, it.editor_objects_root)).unwrap_or_default();
        if (&self.key, self.scene) == (&key, scene) {
            return;
        }
        if let Some(old) =
            editor.engine.scenes.try_get_mut(self.scene).ok().filter(|it| it.graph.is_valid_handle(self.node))
        {
            old.graph.remove_node(self.node);
        }
        *self = Self { key, scene, node: Handle::NONE };
        // A file that will not load is among the problems already.
        if let Some(scene) = editor.engine.scenes.try_get_mut(scene).ok().filter(|_| self.key.is_some())
            && let Ok(node) = make(scene)
        {
            scene.graph.link_nodes(node, parent);
            self.node = node;
        }
    }

    fn stand(&self, level: &mut Level, at: Vector3<f32>, yaw: f32) {
        if let Ok(node) = level.scene.graph.try_get_node_mut(self.node) {
            node.local_transform_mut().set_position(at).set_rotation(super::turn(yaw));
            level.scene.graph.update_hierarchical_data_for_descendants(self.node);
        }
    }
}

impl StandIns {
    /// `ghost` is where the thing in hand would land and its yaw, and `hero` where one stands.
    pub fn follow(
        &mut self,
        workspace: &mut Workspace,
        editor: &mut Editor,
        ghost: Option<(Vector3<f32>, f32)>,
        hero: Option<Vector3<f32>>,
    ) {
        let (library, content) = (&mut workspace.project.library, workspace.project.content.as_deref());
        let mut model = |stand_in: &mut StandIn, path: Option<String>| {
            stand_in.keep(path.clone(), editor, |scene| {
                Ok(idle(library.model(&path.unwrap_or_default())?.instantiate(scene), scene))
            });
        };
        let enemy = |id: &str| Some(content?.enemy(id)?.model.clone());
        let in_hand = match &workspace.brush.tool {
            Tool::Piece(path) => Some(path.clone()),
            Tool::Actor(remnant_scaffold::Scripted::EnemySpawner) => enemy(&workspace.brush.enemy),
            Tool::Actor(remnant_scaffold::Scripted::Boss) => enemy(&workspace.brush.boss),
            Tool::Actor(prefab) => Some(prefab.path().into()),
            Tool::PlayFrom => Some(HERO.into()),
            _ => None,
        };
        model(&mut self.ghost, in_hand.filter(|_| ghost.is_some()));
        model(&mut self.hero, hero.map(|_| HERO.into()));
        let spec = workspace.reading.as_ref().map(|it| &it.survey.spec).filter(|_| workspace.view.lighting);
        let domain = spec.zip(content).and_then(|(spec, content)| content.atlas().domain_of(&spec.scene));
        model(&mut self.sun, domain.map(|domain| domain.lighting_rig.clone()));
        let room =
            spec.and_then(|spec| spec.room.as_ref()).zip(domain).map(|(room, it)| format!("{} {:?}", it.id, room.size));
        self.land.keep(room, editor, |scene| {
            let alone = spec.zip(content).and_then(|(spec, content)| showcase(content, spec, ItemLevel::FIRST));
            let (mut layout, domain) = alone.and_then(|it| it.layout).zip(domain).ok_or(Failure(String::new()))?;
            layout.rooms.iter_mut().for_each(|room| room.sealed.clear());
            add_surroundings(&mut scene.graph, &layout, domain, library)
        });
        let Some(mut level) = Level::open(editor) else { return };
        ghost.into_iter().for_each(|(at, yaw)| self.ghost.stand(&mut level, at, yaw));
        hero.into_iter().for_each(|at| self.hero.stand(&mut level, at, 180.0));
    }
}

/// A figure comes with all of its clips playing at once.
pub fn idle(root: Handle<Node>, scene: &mut Scene) -> Handle<Node> {
    for node in Vec::from_iter(scene.graph.traverse_handle_iter(root)) {
        let Some(player) = scene.graph[node].cast_mut::<AnimationPlayer>() else { continue };
        for clip in player.animations_mut().get_value_mut_silent().iter_mut() {
            clip.set_enabled(clip.name() == "idle");
        }
    }
    root
}
