//! Keeps the running scene in step with the snapshot: an instance for each level and hero, and one active lighting rig.

mod allies;
mod atmosphere;
mod copying;
mod instance;
mod loot;
mod offers;
mod surroundings;

pub use crate::{
    check::{check, check_level, check_models, check_project, check_scene},
    library::{Library, Loading},
    scripts::Cast,
    survey::{Survey, survey},
};
pub use atmosphere::{Atmosphere, add_atmosphere_pass, apply_rig, quality};
pub use surroundings::add_surroundings;

pub(crate) use atmosphere::prepare_renderer;
pub(crate) use {allies::AllyModels, loot::Loot, offers::OfferModels};

use crate::{
    Failure,
    scripts::{LightingRig, LogicCast, Roster, ScriptInput},
};
use copying::Copying;
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    resource::model::{Model, ModelResource},
    scene::{Scene, node::Node},
};
use instance::{StagedLevel, instantiate, switch};
use remnant_rules::{
    client::Client,
    units::{LevelId, PlayerId},
};
use std::{
    collections::{BTreeMap, btree_map::Entry},
    sync::Arc,
};

const HERO_PREFAB: &str = "prefabs/hero.rgs";

#[derive(Default)]
pub struct Stage {
    levels: BTreeMap<LevelId, StagedLevel>,
    copying: BTreeMap<LevelId, Copying>,
    /// The scripts share it, so it is copied only when it changes.
    roster: Arc<Roster>,
    gear: BTreeMap<String, ModelResource>,
}

impl Stage {
    pub(crate) fn read_ahead(library: &mut Library) {
        _ = library.poll::<Model>(HERO_PREFAB);
    }

    /// The root of a level's instance. Whatever is put under it leaves with the level.
    pub fn root_of(&self, level: LevelId) -> Option<Handle<Node>> {
        self.levels.get(&level).map(|instance| instance.root)
    }

    /// The figure of a hero who is in the player's level.
    pub fn hero(&self, player: PlayerId) -> Option<Handle<Node>> {
        self.roster.heroes.get(&player).copied()
    }

    pub(crate) fn script_input(&self, client: Arc<Client>, seconds: f32) -> ScriptInput {
        ScriptInput { client, roster: self.roster.clone(), gear: self.gear.clone(), seconds }
    }

    pub(crate) fn active_rig<'a>(&self, scene: &'a Scene) -> Option<&'a LightingRig> {
        scene.graph.try_get_node(self.roster.active_rig?).ok()?.try_get_script()
    }

    pub(crate) fn follow(
        &mut self,
        scene: &mut Scene,
        library: &mut Library,
        client: &Client,
        camera: Handle<Node>,
    ) -> Result<(), Failure> {
        let levels = self.place_levels(scene, library, client);
        self.light(scene, client, camera);
        levels.and(self.place_heroes(scene, library, client))
    }

    fn place_levels(&mut self, scene: &mut Scene, library: &mut Library, client: &Client) -> Result<(), Failure> {
        for (level, gone) in self.levels.extract_if(.., |&level, _| client.instance(level).is_none()) {
            scene.graph.remove_node(gone.root);
            Arc::make_mut(&mut self.roster).casts.remove(&level);
            Arc::make_mut(&mut self.roster).logic.remove(&level);
        }
        let (here, instances) = (client.level(), &client.snapshot().instances);
        let unwanted = self.copying.extract_if(.., |&level, _| client.instance(level).is_none());
        unwanted.for_each(|(_, copying)| copying.discard(&mut scene.graph));
        let is_covered = client.snapshot().transition.as_ref().is_some_and(|transition| transition.cover >= 1.0);
        let may_wait = is_covered && library.loading() == Loading::Background;
        for level in instances {
            let staged = match self.levels.entry(level.id) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => {
                    if let Some(spec) = client.spec_of(level.id).filter(|_| may_wait) {
                        let copying = self
                            .copying
                            .entry(level.id)
                            .or_insert_with(|| StagedLevel::copy_ahead(library, spec, client.logic_of(level.id)));
                        if !(copying.advance(&mut scene.graph)
                            & StagedLevel::has_its_surroundings(library, client, spec))
                        {
                            continue;
                        }
                    }
                    let (mut copying, mut none) = (self.copying.remove(&level.id), Vec::new());
                    let copies = copying.as_mut().map_or(&mut none, |copying| &mut copying.added);
                    let added = StagedLevel::add(scene, library, client, level, copies);
                    copying.into_iter().for_each(|rest| rest.discard(&mut scene.graph));
                    let (staged, cast) = added?;
                    let roster = Arc::make_mut(&mut self.roster);
                    roster.casts.insert(level.id, cast);
                    roster.logic.insert(level.id, LogicCast::of(&scene.graph, staged.root));
                    entry.insert(staged)
                }
            };
            // A renewed camp stands where the old one does until the fade has lifted.
            let is_replaced = level.is_camp && instances.iter().any(|it| it.is_camp && it.id > level.id);
            let root = &mut scene.graph[staged.root];
            if root.visibility() == is_replaced {
                root.set_visibility(!is_replaced);
            }
            // The camp is switched off during a dungeon, once the fade has given its rig time to go dark.
            let is_needed = here.id == level.id || here.host == Some(level.id);
            switch(root, is_needed || !level.is_camp || client.is_travelling() && root.is_enabled());
            if let Some(layout) = client.spec().layout.as_ref().filter(|_| here.id == level.id) {
                staged.keep_rooms_near(scene, layout, client.hero().pose.at);
            }
        }
        Ok(())
    }

    fn place_heroes(&mut self, scene: &mut Scene, library: &mut Library, client: &Client) -> Result<(), Failure> {
        let heroes = &client.level().heroes;
        if !self.roster.heroes.keys().eq(heroes.iter().map(|hero| &hero.player)) {
            let figures = &mut Arc::make_mut(&mut self.roster).heroes;
            let gone = figures.extract_if(.., |&player, _| client.level().hero(player).is_none());
            gone.for_each(|(_, figure)| scene.graph.remove_node(figure));
            for hero in heroes {
                if let Entry::Vacant(entry) = figures.entry(hero.player) {
                    entry.insert(instantiate(scene, library, HERO_PREFAB, Vector3::zeros())?);
                }
            }
        }
        let bases =
            heroes.iter().flat_map(|hero| hero.worn.values()).filter_map(|worn| client.content().base(&worn.base));
        self.gear.clear();
        for path in bases.filter_map(|base| base.look.as_ref()) {
            self.gear.insert(path.clone(), library.model(path)?);
        }
        Ok(())
    }

    /// The rig follows from where the player is, so every way out of a realm restores the host's.
    fn light(&mut self, scene: &mut Scene, client: &Client, camera: Handle<Node>) {
        let rig_of = |level: LevelId| self.levels.get(&level)?.rig;
        let rig = rig_of(client.level().id).or_else(|| rig_of(client.level().host?));
        if rig != self.roster.active_rig || !scene.graph[camera].has_script::<Atmosphere>() {
            Arc::make_mut(&mut self.roster).active_rig = rig;
            apply_rig(&self.active_rig(scene).cloned().unwrap_or_default(), scene, camera);
        }
    }
}
