//! The high three-quarter camera that follows the player's hero, and the maps between the window and the ground.

mod sight;

pub(crate) use sight::Sight;

use crate::placement::{offset_of, world_point};
use fyrox::{
    core::{
        algebra::{Matrix4, Point3, UnitQuaternion, Vector2, Vector3},
        pool::Handle,
    },
    resource::texture::{TextureResource, TextureResourceExtension, TextureWrapMode},
    scene::{
        Scene,
        base::BaseBuilder,
        camera::{CameraBuilder, PerspectiveProjection, Projection},
        node::Node,
        pivot::PivotBuilder,
    },
};
use remnant_rules::{
    client::Client,
    event::{AttributedEvent, Event, Origin},
    math::Vec2,
    units::LevelId,
};

pub(crate) const PITCH: f32 = 52.0_f32.to_radians();
pub(crate) const FIELD_OF_VIEW: f32 = 36.0_f32.to_radians();
const DEPTH_RANGE: (f32, f32) = (3.0, 80.0);
pub(crate) const DISTANCE: f32 = 22.0;
const ZOOM_RANGE: (f32, f32) = (13.0, 30.0);
/// The camera looks at, and the mouse aims at, this height above the hero's feet.
const CHEST_HEIGHT: f32 = 0.9;
/// How quickly it catches up with the hero, per second.
const FOLLOW_RATE: f32 = 9.0;
/// In pixels.
pub(crate) const PORTRAIT_SIDE: u32 = 448;
const SHAKE_RATE: f32 = 60.0;
/// It draws back this far while a boss is awake, so that the boss's attacks are in the picture.
const BOSS_ROOM: f32 = 4.0;
/// And a metre more for each that the boss is beyond the first of these, up to the second.
const BOSS_GAP: (f32, f32) = (5.0, 5.0);
/// And it looks this share of the way toward the boss, up to this many metres.
const BOSS_LEAN: (f32, f32) = (0.4, 4.5);

pub(crate) struct Camera {
    /// At the focus. The lens hangs from it, so the lens's own position is its distance from the hero.
    boom: Handle<Node>,
    lens: Handle<Node>,
    focus: Vector3<f32>,
    distance: f32,
    /// How far it has drawn back from the distance that the player chose.
    drawn_back: f32,
    lean: Vec2,
    level: Option<LevelId>,
    level_offset: Vector3<f32>,
    feet: Vector3<f32>,
    shake: f32,
    phase: f32,
    tremor: Vector3<f32>,
    size: Vector2<f32>,
    target: Option<TextureResource>,
    /// From 0 to 1: how far it has dived after the hero into a portal.
    pub plunge: f32,
    portrait: TextureResource,
}

/// The directions of the picture's right and up in the world. The camera never turns.
pub(crate) fn screen_axes() -> (Vector3<f32>, Vector3<f32>) {
    (-Vector3::x(), Vector3::new(0.0, PITCH.cos(), PITCH.sin()))
}

impl Camera {
    pub fn new(scene: &mut Scene) -> Self {
        // The builder's own `with_fov` and depth settings are ignored.
        let projection = PerspectiveProjection { fov: FIELD_OF_VIEW, z_near: DEPTH_RANGE.0, z_far: DEPTH_RANGE.1 };
        // The game draws what it sees, so the engine's renderer is given no camera.
        let lens = CameraBuilder::new(BaseBuilder::new().with_name("Camera")).enabled(false);
        let lens = lens.with_projection(Projection::Perspective(projection)).build(&mut scene.graph).to_base::<Node>();
        scene.graph[lens]
            .local_transform_mut()
            .set_rotation(UnitQuaternion::from_axis_angle(&Vector3::x_axis(), PITCH));
        let boom =
            PivotBuilder::new(BaseBuilder::new().with_name("Camera boom").with_child(lens)).build(&mut scene.graph);
        Self {
            boom: boom.to_base(),
            lens,
            focus: Vector3::zeros(),
            distance: DISTANCE,
            drawn_back: 0.0,
            lean: Vec2::ZERO,
            level: None,
            level_offset: Vector3::zeros(),
            feet: Vector3::zeros(),
            shake: 0.0,
            phase: 0.0,
            tremor: Vector3::zeros(),
            size: Vector2::zeros(),
            target: None,
            plunge: 0.0,
            portrait: TextureResource::new_render_target(PORTRAIT_SIDE, PORTRAIT_SIDE),
        }
    }

    pub fn node(&self) -> Handle<Node> {
        self.lens
    }

    /// In pixels.
    pub fn size(&self) -> Vector2<f32> {
        self.size
    }

    /// The texture that the scene is drawn to, for the interface to show.
    pub fn picture(&self) -> Option<TextureResource> {
        self.target.clone()
    }

    /// The same for the hero's figure alone.
    pub fn portrait(&self) -> TextureResource {
        self.portrait.clone()
    }

    /// From in front of a hero who faces this way, swinging slowly to show both sides.
    pub(crate) fn portrait_sight(&self, facing: Vec2, seconds: f32) -> Sight {
        let (feet, front) = (self.feet - self.level_offset, facing.turned(0.7 * (seconds * 0.6).sin() - 0.25));
        let (focus, arm) = (feet + Vector3::y() * 1.02, Vector3::new(front.x, 0.25, front.z).normalize());
        let up = (Vector3::y() - arm * arm.y).normalize();
        let lens = PerspectiveProjection { fov: 22.0_f32.to_radians(), z_near: 1.0, z_far: 20.0 };
        Sight::free(focus + arm * 6.2, focus, (-arm, up), &lens, 1.0)
    }

    fn arm(&self) -> Vector3<f32> {
        Vector3::new(0.0, PITCH.sin(), -PITCH.cos())
            * (self.distance + self.drawn_back)
            * (1.0 - 0.5 * self.plunge * self.plunge)
    }

    pub fn frame(&mut self, scene: &mut Scene, client: &Client, size: Vector2<f32>, zoom: f32, seconds: f32) {
        let size = size.sup(&Vector2::repeat(16.0));
        if std::mem::replace(&mut self.size, size) != size {
            let picture = TextureResource::new_render_target(size.x as u32, size.y as u32);
            // So that its left edge does not bleed into its right. The interface's flip needs it to repeat upward.
            picture.data_ref().set_s_wrap_mode(TextureWrapMode::ClampToEdge);
            self.target = Some(picture);
            self.give_the_engine_a_token(scene);
        }
        self.distance = (self.distance - zoom * 1.5).clamp(ZOOM_RANGE.0, ZOOM_RANGE.1);
        let (hero, level) = (client.hero(), client.level());
        self.feet = world_point(client, level.id, hero.pose.at);
        // Its head is what must be seen, and on the screen a tall boss's lies well beyond its feet.
        let toward_the_boss = level.awake_boss().map_or(Vec2::ZERO, |boss| {
            let height = client.content().enemies()[boss.kind].height.unwrap_or(0.0);
            ((boss.pose.at - hero.pose.at + Vec2::new(0.0, height)) * BOSS_LEAN.0).capped(BOSS_LEAN.1)
        });
        self.lean = self.lean + (toward_the_boss - self.lean) * (seconds * 1.5).min(1.0);
        let chest = self.feet + Vector3::new(self.lean.x, CHEST_HEIGHT, self.lean.z);
        let gap = level.awake_boss().map(|boss| boss.pose.at.distance(hero.pose.at));
        let room = gap.map_or(0.0, |gap| BOSS_ROOM + (gap - BOSS_GAP.0).clamp(0.0, BOSS_GAP.1));
        self.drawn_back += (room - self.drawn_back) * (seconds * 1.5).min(1.0);
        let is_covered = client.snapshot().transition.as_ref().is_some_and(|transition| transition.cover >= 1.0);
        let jumps = self.level.replace(level.id) != Some(level.id) || is_covered;
        self.focus = if jumps { chest } else { self.focus.lerp(&chest, 1.0 - (-seconds * FOLLOW_RATE).exp()) };
        self.level_offset = offset_of(client, level.id);
        self.shake = (self.shake - seconds * 1.2).max(0.0);
        self.phase = (self.phase + seconds * SHAKE_RATE) % 3600.0;
        let phase = self.phase;
        self.tremor = Vector3::new((phase * 1.7).sin(), 0.0, (phase * 2.3).cos()) * self.shake * 0.5;
        scene.graph[self.boom].local_transform_mut().set_position(self.focus + self.tremor);
        scene.graph[self.lens].local_transform_mut().set_position(self.arm());
    }

    /// The engine keeps buffers of its target's size for a scene, and takes the camera's shape from it.
    fn give_the_engine_a_token(&self, scene: &mut Scene) {
        let token = self.size.map(|side| (side / 20.0).round().max(8.0) as u32);
        scene.rendering_options.render_target = Some(TextureResource::new_render_target(token.x, token.y));
    }

    pub(crate) fn lend_to_the_engine(&self, scene: &mut Scene, is_lent: bool) {
        let lens = scene.graph[self.lens].cast_mut::<fyrox::scene::camera::Camera>();
        let was_lent = lens.is_some_and(|lens| lens.set_enabled(is_lent));
        if is_lent {
            scene.rendering_options.render_target = self.picture();
        } else if was_lent {
            self.give_the_engine_a_token(scene);
        }
    }

    /// `strength` is the player's setting.
    pub(crate) fn shake_for_events(&mut self, client: &Client, strength: f32) {
        let hero = client.hero();
        let is_heavy = |kind: usize, attack| {
            let kind = client.content().enemies().get(kind);
            kind.is_some_and(|kind| kind.attack_at(attack).is_heavy(client.content().balance()))
        };
        let near = |level, at: Vec2| f32::from(level == hero.level) * (1.0 - at.distance(hero.pose.at) / 16.0).max(0.0);
        for AttributedEvent { by, event, .. } in &client.snapshot().events {
            let is_own = *by == Some(client.me());
            let jolt = match *event {
                Event::Hit(hit) if hit.origin == Origin::Strike && hit.victim == hero.actor => 0.22,
                Event::Hit(hit) if hit.origin == Origin::Strike && is_own => {
                    near(hit.level, hit.at) * if hit.critical { 0.13 } else { 0.07 }
                }
                Event::EnemyStruck { level, kind, attack, area } if is_heavy(kind, attack) => {
                    0.26 * near(level, area.centre())
                }
                Event::Erupted { level, area, .. } => 0.16 * near(level, area.centre()),
                Event::BossRoared { level, at, .. } | Event::BossFell { level, at, .. } => 0.6 * near(level, at).sqrt(),
                Event::ItemAwakened { .. } if is_own => 0.35,
                _ => 0.0,
            };
            self.shake = self.shake.max(jolt * strength);
        }
    }

    pub(crate) fn sight(&self) -> Sight {
        let focus = self.focus + self.tremor - self.level_offset;
        Sight::new(self.level_offset, focus, self.arm(), self.feet - self.level_offset, self.size.x / self.size.y)
    }

    /// From a place relative to the focus, which keeps the numbers small, to the picture.
    fn projection(&self) -> Matrix4<f32> {
        Matrix4::new_perspective(self.size.x / self.size.y, FIELD_OF_VIEW, DEPTH_RANGE.0, DEPTH_RANGE.1)
            * Matrix4::look_at_rh(&self.arm().into(), &Point3::origin(), &Vector3::y())
    }

    /// The pixel that a point of the world is drawn at, unless it is behind the camera.
    pub fn project(&self, point: Vector3<f32>) -> Option<Vector2<f32>> {
        let clip = self.projection() * (point - self.focus).push(1.0);
        (clip.w > 0.0)
            .then(|| Vector2::new(0.5 + 0.5 * clip.x / clip.w, 0.5 - 0.5 * clip.y / clip.w).component_mul(&self.size))
    }

    /// The point of the hero's level that a pixel points at.
    pub fn aim(&self, pixel: Vector2<f32>) -> Option<Vec2> {
        let on_picture = Point3::new(pixel.x / self.size.x * 2.0 - 1.0, 1.0 - pixel.y / self.size.y * 2.0, 0.0);
        let ray = self.projection().try_inverse()?.transform_point(&on_picture).coords - self.arm();
        let point = self.focus - self.level_offset + self.arm() + ray * (-self.arm().y / ray.y);
        (ray.y < 0.0).then_some(Vec2::new(point.x, point.z))
    }
}
