//! Keeps the running scene in step with the view: an instance for each level and hero, and one active lighting rig.

mod atmosphere;
mod check;
mod colliders;
mod instance;
mod library;
mod lost;
mod routes;
mod surroundings;
mod survey;

pub(crate) use atmosphere::prepare_renderer;
pub use atmosphere::{Atmosphere, add_atmosphere_pass, apply_rig, quality};
pub use check::{check, check_level, check_models};
pub use library::{Library, Loading};
pub(crate) use survey::Surveyor;
pub use survey::{Cast, Survey, survey};

use crate::{Failure, scripts::LightingRig, session::Session};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{Scene, node::Node},
};
use instance::{Instance, instantiate, switch};
use remnant_rules::{
    units::{LevelId, PlayerId},
    view::View,
    world::FIRST_PLAYER,
};
use std::collections::{BTreeMap, btree_map::Entry};

const HERO_PREFAB: &str = "prefabs/hero.rgs";

#[derive(Default)]
pub struct Stage {
    levels: BTreeMap<LevelId, Instance>,
    heroes: BTreeMap<PlayerId, Handle<Node>>,
    active_rig: Option<Handle<Node>>,
}

impl Stage {
    /// The root of a level's instance. Whatever is put under it leaves with the level.
    pub fn root_of(&self, level: LevelId) -> Option<Handle<Node>> {
        self.levels.get(&level).map(|instance| instance.root)
    }

    pub fn hero(&self, player: PlayerId) -> Option<Handle<Node>> {
        self.heroes.get(&player).copied()
    }

    pub(crate) fn active_rig(&self) -> Option<Handle<Node>> {
        self.active_rig
    }

    pub(crate) fn player_of(&self, node: Handle<Node>) -> Option<PlayerId> {
        self.heroes.iter().find(|&(_, &hero)| hero == node).map(|(&player, _)| player)
    }

    /// The level that a scripted node is in, and its index among those of its role, which is its index in the spec.
    pub(crate) fn place_of(
        &self,
        node: Handle<Node>,
        role: fn(&Cast) -> &Vec<Handle<Node>>,
    ) -> Option<(LevelId, usize)> {
        self.levels.iter().find_map(|(&level, it)| Some((level, role(&it.cast).iter().position(|&cast| cast == node)?)))
    }

    pub(crate) fn follow(
        &mut self,
        scene: &mut Scene,
        library: &mut Library,
        session: &Session,
        camera: Handle<Node>,
    ) -> Result<(), Failure> {
        let view = session.view();
        let gone_levels = self.levels.extract_if(.., |&level, _| view.level(level).is_none()).map(|(_, it)| it.root);
        let gone_heroes = self.heroes.extract_if(.., |&player, _| view.hero(player).is_none()).map(|(_, hero)| hero);
        gone_levels.chain(gone_heroes).for_each(|node| scene.graph.remove_node(node));
        let here = view.level_of(FIRST_PLAYER);
        for level in &view.levels {
            let instance = match self.levels.entry(level.id) {
                Entry::Vacant(entry) => entry.insert(Instance::add(scene, library, session, level)?),
                Entry::Occupied(entry) => entry.into_mut(),
            };
            // A renewed camp stands where the old one does until the fade has lifted.
            let is_replaced = level.is_camp() && view.levels.iter().any(|it| it.is_camp() && it.id > level.id);
            let root = &mut scene.graph[instance.root];
            if root.visibility() == is_replaced {
                root.set_visibility(!is_replaced);
            }
            // The camp is switched off during a dungeon, once the fade has given its rig time to go dark.
            let is_needed = here.is_none_or(|here| here.id == level.id || here.host == Some(level.id));
            let is_on = is_needed || !level.is_camp() || view.transition.is_some() && root.is_enabled();
            switch(root, is_on);
            let layout = session.world().spec(level.id).and_then(|spec| spec.layout.as_ref());
            if let Some((layout, hero)) = layout.zip(view.hero(FIRST_PLAYER).filter(|hero| hero.level == level.id)) {
                instance.keep_rooms_near(scene, layout, hero.pose.at);
            }
        }
        for hero in &view.heroes {
            if let Entry::Vacant(entry) = self.heroes.entry(hero.player) {
                entry.insert(instantiate(scene, library, HERO_PREFAB, Vector3::zeros())?);
            }
        }
        self.light(scene, view, camera);
        Ok(())
    }

    /// The rig follows from where the first player is, so every way out of a realm restores the host's.
    fn light(&mut self, scene: &mut Scene, view: &View, camera: Handle<Node>) {
        let rig_of = |level: LevelId| self.levels.get(&level)?.rig;
        let level = view.level_of(FIRST_PLAYER).or(view.levels.iter().rfind(|level| level.host.is_none()));
        let rig = level.and_then(|level| rig_of(level.id).or_else(|| rig_of(level.host?)));
        if rig != self.active_rig || !scene.graph[camera].has_script::<Atmosphere>() {
            self.active_rig = rig;
            let settings = rig.and_then(|rig| scene.graph[rig].try_get_script::<LightingRig>().cloned());
            apply_rig(&settings.unwrap_or_default(), scene, camera);
        }
    }
}
