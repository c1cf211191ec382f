//! Shows the view in the scene: the camera, enemies, loot, effects and sound. It decides nothing.

mod camera;
mod clips;
mod crowd;
mod cues;
mod display;
mod effects;
mod enemies;
mod marks;
mod meter;
mod motes;
mod pending;
mod poses;
mod sounds;
mod sprites;
mod threats;

pub(crate) use camera::Camera;
pub(crate) use clips::{Clip, Playhead};
pub use crowd::Crowd;
pub use display::{Display, Preset, Quality, is_software};
pub use meter::Reading;
pub use pending::{HazeKind, Volumes};
pub use sounds::MOST_VOICES;
pub use sprites::{GLOW_SHADER, Sprites};

use crate::{
    Failure,
    session::Session,
    stage::{Library, Stage},
};
use cues::Cues;
use effects::Effects;
use enemies::Enemies;
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3, Vector4},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
    resource::model::ModelResourceExtension,
    scene::{Scene, node::Node},
};
use remnant_rules::{
    content::{Content, DamageType, ModKind},
    event::Event,
    math::Vec2,
    units::{ContainerId, LevelId},
    view::{EnemyView, LevelView},
};
use sounds::Sounds;
use sprites::Materials;
use std::collections::{BTreeMap, btree_map::Entry};

/// Everything that is about to hurt is marked in this colour.
pub(crate) const DANGER: Color = Color::opaque(255, 48, 40);
/// Where enemies are about to appear. Standing there does no harm, so it is not the colour of danger.
pub(crate) const OMEN: Color = Color::opaque(225, 90, 255);
pub(crate) const ELITE: Color = Color::opaque(255, 214, 90);
const NO_ERA: Color = Color::opaque(200, 215, 240);

pub(crate) fn era_colour(content: &Content, era: Option<&str>) -> Color {
    era.and_then(|era| content.era(era)).map_or(NO_ERA, |era| Color::opaque(era.colour.0, era.colour.1, era.colour.2))
}

pub(crate) fn element_colour(element: DamageType) -> Color {
    match element {
        DamageType::Physical => Color::opaque(255, 240, 220),
        DamageType::Fire => Color::opaque(255, 140, 50),
        DamageType::Cold => Color::opaque(140, 215, 255),
        DamageType::Electric => Color::opaque(150, 190, 255),
        DamageType::Poison => Color::opaque(150, 230, 90),
        DamageType::Arcane => Color::opaque(215, 130, 255),
        DamageType::Radiant => Color::opaque(255, 235, 140),
        DamageType::Void => Color::opaque(140, 100, 235),
    }
}

pub(crate) fn is_echo(content: &Content, modifier: &str) -> bool {
    content.modifier(modifier).is_some_and(|modifier| modifier.kind == ModKind::Echo)
}

/// How far above its feet an enemy's health bar and name stand.
pub(crate) fn head_height(content: &Content, enemy: &EnemyView) -> f32 {
    (1.1 + content.enemies()[enemy.kind].radius * 2.4) * enemies::stature(enemy)
}

/// A colour as the glow shader takes it: linear, and premultiplied.
pub(crate) fn glow_tint(colour: Color, strength: f32, cover: f32) -> Vector4<f32> {
    (colour.srgb_to_linear_f32().xyz() * strength).push(cover * strength.min(1.0))
}

/// The rotation that turns a model, which faces +Z, to a direction.
pub(crate) fn heading(facing: Vec2) -> UnitQuaternion<f32> {
    UnitQuaternion::from_axis_angle(&Vector3::y_axis(), facing.angle())
}

/// A point of a level, on its floor, in the level's own coordinates.
fn floor_point(session: &Session, level: LevelId, at: Vec2) -> Vector3<f32> {
    Vector3::new(at.x, session.world().spec(level).map_or(0.0, |spec| spec.ground.height(at)), at.z)
}

pub(crate) fn world_point(session: &Session, level: LevelId, at: Vec2) -> Vector3<f32> {
    floor_point(session, level, at) + session.view().level(level).map_or(Vector3::zeros(), |level| level.offset.into())
}

pub(crate) struct Presenter {
    pub camera: Camera,
    pub effects: Effects,
    pub hazes: pending::Hazes,
    pub audio: pending::Audio,
    pub meter: meter::Meter,
    pub display: Display,
    pub volumes: Volumes,
    pub is_posing: bool,
    enemies: Enemies,
    materials: Materials,
    cues: Cues,
    sounds: Sounds,
    levels: BTreeMap<LevelId, Dressing>,
    /// Game seconds shown so far.
    clock: f32,
}

/// The nodes added under a level's root, which leave with it.
struct Dressing {
    crowd: Handle<Node>,
    sprites: Handle<Node>,
    containers: BTreeMap<ContainerId, Handle<Node>>,
}

impl Presenter {
    pub fn new(scene: &mut Scene, library: &mut Library) -> Result<Self, Failure> {
        Ok(Self {
            camera: Camera::new(scene),
            effects: Effects::default(),
            hazes: Default::default(),
            audio: Default::default(),
            meter: Default::default(),
            display: Default::default(),
            volumes: Default::default(),
            is_posing: Default::default(),
            enemies: Enemies::default(),
            materials: Materials::load(library)?,
            cues: Cues::default(),
            sounds: Sounds::default(),
            levels: BTreeMap::new(),
            clock: 0.0,
        })
    }

    pub fn show(
        &mut self,
        scene: &mut Scene,
        library: &mut Library,
        session: &Session,
        stage: &Stage,
        events: &[Event],
        seconds: f32,
    ) -> Result<(), Failure> {
        self.clock += seconds;
        self.levels.retain(|&level, _| session.view().level(level).is_some());
        self.effects.advance(session, events, seconds);
        self.camera.feel(session, events);
        self.enemies.advance(library, session, events, seconds)?;
        for (level, root) in session.view().levels.iter().filter_map(|level| Some((level, stage.root_of(level.id)?))) {
            let dressing = self.levels.entry(level.id).or_insert_with(|| {
                let nodes = [Node::new(Crowd::named("Enemies")), Node::new(Sprites::new("Effects", &self.materials))];
                let [crowd, sprites] = nodes.map(|node| scene.graph.add_node(node));
                [crowd, sprites].into_iter().for_each(|node| scene.graph.link_nodes(node, root));
                Dressing { crowd, sprites, containers: BTreeMap::new() }
            });
            if let Some(crowd) = scene.graph[dressing.crowd].cast_mut() {
                self.enemies.fill(crowd, session, level);
            }
            if let Some(sprites) = scene.graph[dressing.sprites].cast_mut::<Sprites>() {
                sprites.clear();
                threats::draw(sprites, session, level, self.clock);
                marks::draw(sprites, session, level, self.clock);
                self.effects.draw(sprites, level);
            }
            dressing.set_out_loot(scene, library, session, level, root)?;
        }
        self.sounds.advance(scene, seconds);
        let mut cues = self.cues.gather(session, events).into_iter();
        cues.try_for_each(|cue| self.sounds.play(scene, library, session, stage, cue))
    }
}

impl Dressing {
    fn set_out_loot(
        &mut self,
        scene: &mut Scene,
        library: &mut Library,
        session: &Session,
        level: &LevelView,
        root: Handle<Node>,
    ) -> Result<(), Failure> {
        let taken =
            self.containers.extract_if(.., |&id, _| level.containers.iter().all(|container| container.id != id));
        taken.for_each(|(_, node)| scene.graph.remove_node(node));
        for container in &level.containers {
            if let Entry::Vacant(entry) = self.containers.entry(container.id) {
                let path = if container.era.is_some() { "art/props/reliquary.glb" } else { "art/props/satchel.glb" };
                let at = floor_point(session, level.id, container.at);
                let node = library.model(path)?.instantiate_at(scene, at, heading(Vec2::new(0.3, -1.0)));
                scene.graph[node].set_name(path);
                scene.graph.link_nodes(*entry.insert(node), root);
            }
        }
        Ok(())
    }
}
