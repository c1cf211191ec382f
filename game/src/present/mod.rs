//! Shows the view in the scene: the camera, enemies, loot, effects and sound. It decides nothing.

mod audio;
mod camera;
mod display;
mod drawing;
mod effects;
mod figures;
mod loot;
mod meter;
mod paint;
mod recent;
mod sketch;

pub use audio::{MOST_VOICES, Volumes};
pub(crate) use camera::Camera;
pub use display::{Display, Preset, Quality, is_software};
pub use effects::HazeKind;
pub use figures::Crowd;
pub(crate) use figures::{Clip, Playhead};
pub use meter::Reading;
pub use sketch::{Sketch, Sprite};

use crate::{
    Failure,
    scripts::LightingRig,
    session::Session,
    stage::{Library, Stage},
};
use audio::Audio;
use display::share;
use drawing::Drawing;
use effects::{Effects, Hazes};
use figures::Enemies;
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3, Vector4},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{Scene, node::Node},
};
use loot::Loot;
use meter::Meter;
use remnant_rules::{
    content::{Content, DamageType, ModKind},
    event::Event,
    math::Vec2,
    units::LevelId,
    view::{EnemyView, LevelView},
};
use std::collections::BTreeMap;

/// For unlit, see-through meshes.
pub const GLOW_SHADER: &str = "shaders/glow.shader";

/// Everything that is about to hurt is marked in this colour.
pub(crate) const DANGER: Color = Color::opaque(255, 48, 40);
/// Where enemies are about to appear. Standing there does no harm, so it is not the colour of danger.
pub(crate) const OMEN: Color = Color::opaque(225, 90, 255);
pub(crate) const ELITE: Color = Color::opaque(255, 214, 90);
const GOLD: Color = Color::opaque(255, 200, 70);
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
    figures::height_of(&content.enemies()[enemy.kind], enemy) + 0.3
}

fn awake_boss(level: &LevelView) -> Option<&EnemyView> {
    level.enemies.iter().find(|enemy| enemy.boss.is_some() && !enemy.asleep)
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
    pub hazes: Hazes,
    pub audio: Audio,
    pub meter: Meter,
    pub display: Display,
    pub volumes: Volumes,
    /// Frames are for keeping, so they take the highest quality whatever the settings.
    pub is_posing: bool,
    drawing: Drawing,
    enemies: Enemies,
    levels: BTreeMap<LevelId, Dressing>,
    /// The game time that the latest update covered.
    seconds: f32,
}

/// The nodes added under a level's root, which leave with it.
struct Dressing {
    crowd: Handle<Node>,
    loot: Loot,
}

fn active_rig<'a>(scene: &'a Scene, stage: &Stage) -> Option<&'a LightingRig> {
    scene.graph.try_get_node(stage.active_rig()?).ok()?.try_get_script()
}

impl Presenter {
    pub fn new(scene: &mut Scene, library: &mut Library) -> Result<Self, Failure> {
        Ok(Self {
            camera: Camera::new(scene),
            effects: Effects::default(),
            hazes: Hazes::default(),
            audio: Audio::new(scene),
            meter: Meter::default(),
            display: Display::default(),
            volumes: Volumes::default(),
            is_posing: false,
            drawing: Drawing::new(library)?,
            enemies: Enemies::default(),
            levels: BTreeMap::new(),
            seconds: 0.0,
        })
    }

    /// None while the game is paused.
    pub fn seconds_shown(&self) -> f32 {
        self.seconds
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
        self.seconds = seconds;
        self.hazes.clear();
        self.levels.retain(|&level, _| session.view().level(level).is_some());
        self.effects.advance(session, events, seconds);
        self.camera.feel(session, events, share(self.display.shake));
        self.audio.listen(session, stage, active_rig(scene, stage), events, seconds);
        let mut outcome = self.enemies.advance(library, session, events, seconds);
        for (level, root) in session.view().levels.iter().filter_map(|level| Some((level, stage.root_of(level.id)?))) {
            let dressing = self.levels.entry(level.id).or_insert_with(|| {
                let crowd = scene.graph.add_node(Node::new(Crowd::named("Enemies")));
                scene.graph.link_nodes(crowd, root);
                Dressing { crowd, loot: Loot::under(root) }
            });
            if let Some(crowd) = scene.graph[dressing.crowd].cast_mut() {
                let flash = share(self.display.flash);
                outcome = outcome.and(self.enemies.fill(crowd, library, (session, level), seconds, flash));
            }
            outcome = outcome.and(dressing.loot.set_out(scene, library, (session, level), events, seconds));
        }
        outcome
    }

    /// `seconds` is real time, which goes on in a pause.
    pub fn sound_out(&mut self, scene: &mut Scene, library: &mut Library, seconds: f32) -> Result<(), Failure> {
        self.audio.sound_out(scene, library, self.volumes, seconds)
    }
}
