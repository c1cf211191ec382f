//! Everything that follows the snapshot and remembers something between frames: camera, enemies, loot, effects, sound.

use super::drawing::SceneDrawing;
use crate::{
    Failure,
    appraisal::Appraisals,
    audio::{Audio, Speaker, Volumes},
    effects::Effects,
    library::Library,
    render::{Camera, Crowd, Display, FrameMeter, figures::Enemies, share},
    scripts::Board,
    stage::{AllyModels, Loot, OfferModels, Stage},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, node::Node},
};
use remnant_rules::{client::Client, units::LevelId};
use std::collections::BTreeMap;

pub(super) struct Presenter {
    pub camera: Camera,
    pub effects: Effects,
    pub audio: Audio,
    pub meter: FrameMeter,
    pub display: Display,
    pub volumes: Volumes,
    /// Frames are for keeping, so they take the highest quality whatever the settings.
    pub is_posing: bool,
    pub drawing: SceneDrawing,
    pub enemies: Enemies,
    pub appraisals: Appraisals,
    levels: BTreeMap<LevelId, LevelNodes>,
}

/// The nodes added under a level's root, which leave with it.
struct LevelNodes {
    crowd: Handle<Node>,
    loot: Loot,
    allies: AllyModels,
    offers: OfferModels,
}

impl Presenter {
    pub fn new(scene: &mut Scene, library: &mut Library) -> Result<Self, Failure> {
        Board::add_to(scene);
        Ok(Self {
            camera: Camera::new(scene),
            effects: Effects::default(),
            audio: Audio::new(scene),
            meter: FrameMeter::default(),
            display: Display::default(),
            volumes: Volumes::default(),
            is_posing: false,
            drawing: SceneDrawing::new(library)?,
            enemies: Enemies::default(),
            appraisals: Appraisals::default(),
            levels: BTreeMap::new(),
        })
    }

    pub fn crowd<'a>(&self, scene: &'a Scene, level: LevelId) -> Option<&'a Crowd> {
        scene.graph[self.levels.get(&level)?.crowd].cast()
    }

    /// The model of each summoned ally, by its construct's id.
    pub fn allies(&self, level: LevelId) -> impl Iterator<Item = (u32, Handle<Node>)> {
        self.levels.get(&level).into_iter().flat_map(|nodes| nodes.allies.models())
    }

    pub fn show(
        &mut self,
        scene: &mut Scene,
        library: &mut Library,
        client: &Client,
        stage: &Stage,
        seconds: f32,
    ) -> Result<(), Failure> {
        self.levels.retain(|&level, _| client.instance(level).is_some());
        self.effects.advance(client, seconds);
        self.appraisals.advance(client);
        self.camera.shake_for_events(client, share(self.display.shake));
        self.audio.listen(client, stage, stage.active_rig(scene), seconds);
        let mut outcome = self.enemies.advance(library, client, seconds);
        let Some(root) = stage.root_of(client.level().id) else { return outcome };
        let nodes = self.levels.entry(client.level().id).or_insert_with(|| {
            let crowd = scene.graph.add_node(Node::new(Crowd::named("Enemies")));
            scene.graph.link_nodes(crowd, root);
            LevelNodes {
                crowd,
                loot: Loot::under(root),
                allies: AllyModels::under(root),
                offers: OfferModels::under(root),
            }
        });
        if let Some(crowd) = scene.graph[nodes.crowd].cast_mut() {
            outcome = outcome.and(self.enemies.fill(crowd, library, client, seconds, share(self.display.flash)));
        }
        outcome
            .and(nodes.allies.set_out(scene, library, client))
            .and(nodes.offers.set_out(scene, library, client))
            .and(nodes.loot.set_out(scene, library, client, seconds))
    }

    /// `seconds` is real time, which goes on in a pause.
    pub fn sound_out(
        &mut self,
        scene: &mut Scene,
        library: &mut Library,
        speaker: Option<&mut Speaker>,
        seconds: f32,
    ) -> Result<(), Failure> {
        self.audio.sound_out(scene, library, speaker, self.volumes, seconds)
    }
}
