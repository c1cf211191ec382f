//! The light, air and lens of one frame, read from the scene and packed for the shaders.

use super::pools::Pools;
use crate::{
    render::{Preset, camera::Sight},
    stage::Atmosphere,
};
use fyrox::{
    core::{
        algebra::{Matrix4, Point3, Vector2, Vector3},
        color::Color,
    },
    renderer::{
        bundle::{LightSource, LightSourceKind},
        observer::ObserverPosition,
    },
    scene::{
        Scene,
        camera::{Camera, Exposure},
        node::Node,
    },
};
use std::f32::consts::PI;

pub(crate) const MOST_LAMPS: usize = 16;
/// The share of light that the engine's shading leaves for diffuse reflection.
const DIFFUSE: f32 = 0.96 / PI;
/// How far toward the sun, and away from it, things still cast shadows.
const SUN_DEPTH: f32 = 50.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lamp {
    /// In the level's coordinates.
    pub at: Vector3<f32>,
    pub radius: f32,
    /// Linear, with its strength in it.
    pub colour: Vector3<f32>,
}

pub(crate) struct Lighting {
    pub ambient: Color,
    /// Linear.
    pub sky: Color,
    /// Toward the sun.
    pub sun: Vector3<f32>,
    pub lamps: Vec<Lamp>,
    pub pools: Pools,
    pub mood: Mood,
    pub clock: f32,
    sun_colour: Vector3<f32>,
    air: Atmosphere,
    pub exposure: f32,
    sight: Sight,
    shadow_size: f32,
}

fn linear(colour: Color) -> Vector3<f32> {
    colour.srgb_to_linear_f32().xyz()
}

/// What is laid over the whole picture. Each is from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mood {
    pub hurt: f32,
    /// Outside the ring, and in death.
    pub drained: f32,
    pub dazzled: f32,
    /// The flash on the hero's own figure.
    pub struck: f32,
    /// On the way through a portal: its era's colour, and how much of the picture the passage covers.
    pub passage: Option<(Color, f32)>,
}

impl Lighting {
    pub fn read(scene: &Scene, lens: &Node, lights: &[LightSource], sight: Sight, preset: Preset) -> Self {
        let air = lens.try_get_script::<Atmosphere>().cloned().unwrap_or_default();
        let face = scene.skybox_ref().and_then(|sky| sky.top()).filter(|face| face.is_ok());
        let sky = face.and_then(|face| face.data_ref().data().first_chunk().map(|&[r, g, b]| Color::opaque(r, g, b)));
        let sky = linear(sky.unwrap_or(air.fog_colour));
        let shine = |light: &LightSource| linear(light.color) * light.intensity * DIFFUSE;
        let sun = lights.iter().find(|light| matches!(light.kind, LightSourceKind::Directional { .. }));
        let lamps = lights.iter().filter_map(|light| match light.kind {
            LightSourceKind::Point { radius, .. } | LightSourceKind::Spot { distance: radius, .. } => {
                Some(Lamp { at: light.position - sight.origin, radius, colour: shine(light) })
            }
            _ => None,
        });
        Self {
            ambient: scene.rendering_options.ambient_lighting_color,
            sky: sky.add_scalar(0.5 / 255.0).into(),
            sun: sun.and_then(|sun| sun.up_vector.try_normalize(1e-6)).unwrap_or(Vector3::y()),
            lamps: lamps.collect(),
            pools: Pools::default(),
            mood: Mood::default(),
            clock: 0.0,
            sun_colour: sun.map_or(Vector3::zeros(), shine),
            air,
            exposure: match lens.cast::<Camera>().map(Camera::exposure) {
                Some(Exposure::Manual(exposure)) => exposure,
                _ => 1.0,
            },
            sight,
            shadow_size: preset.shadow_size.max(1) as f32,
        }
    }

    /// An even, warm light from the camera's upper left, with a cool one from behind.
    pub fn studio(sight: Sight, clock: f32) -> Self {
        let (toward, (right, _)) = ((sight.eye - sight.focus).normalize(), sight.axes());
        let behind = sight.focus - toward * 2.0 + right * 2.5 + Vector3::y();
        Self {
            ambient: Color::opaque(112, 112, 128),
            sky: Color::BLACK,
            sun: (toward - right * 0.7 + Vector3::y() * 0.8).normalize(),
            lamps: vec![Lamp { at: behind, radius: 8.0, colour: Vector3::new(0.3, 0.45, 0.7) }],
            pools: Pools::default(),
            mood: Mood::default(),
            clock,
            sun_colour: Vector3::new(0.55, 0.5, 0.42),
            air: Atmosphere { fog_start: 100.0, fog_end: 200.0, vignette: 0.0, ..Atmosphere::default() },
            exposure: 1.0,
            sight,
            shadow_size: 1.0,
        }
    }

    /// Keeps those that matter most near the hero, and pools the rest.
    pub fn keep_lamps(&mut self, most: usize) {
        let focus = self.sight.focus;
        let faintness =
            |lamp: &Lamp| (lamp.at.metric_distance(&focus) + 4.0) / (lamp.radius * lamp.colour.max().sqrt());
        self.lamps.sort_by(|one, other| faintness(one).total_cmp(&faintness(other)));
        let rest = self.lamps.split_off(most.min(MOST_LAMPS).min(self.lamps.len()));
        self.pools = Pools::of(&rest, self.sight.ground_circle());
    }

    /// For a camera that is this many times as far off as the game's, so that the fog does not hide the level.
    pub fn stretch_fog(&mut self, times: f32) {
        self.air.fog_start *= times.max(1.0);
        self.air.fog_end *= times.max(1.0);
    }

    pub fn lamplight(&self, x: f32, z: f32) -> Vector3<f32> {
        let shaded = self.lamps.iter().map(|lamp| {
            let to_lamp = lamp.at - Vector3::new(x, self.sight.feet.y, z);
            lamp.colour * (1.0 - to_lamp.norm_squared() / lamp.radius.powi(2)).max(0.0) * to_lamp.normalize().y.max(0.0)
        });
        shaded.sum::<Vector3<f32>>() + self.pools.light_at(Vector2::new(x, z))
    }

    /// The width of a texel of the shadow map, in metres.
    fn shadow_texel(&self) -> f32 {
        self.sight.ground_circle().1 * 2.0 / self.shadow_size
    }

    /// The sun's view of all the ground in sight, for a level placed at `origin`.
    pub fn sun_observer(&self, origin: Vector3<f32>) -> ObserverPosition {
        let ((centre, radius), texel) = (self.sight.ground_circle(), self.shadow_texel());
        let up = if self.sun.y.abs() > 0.99 { Vector3::z() } else { Vector3::y() };
        let turn = Matrix4::look_at_rh(&Point3::origin(), &(-self.sun).into(), &up);
        // Moving by whole texels keeps the edges of shadows still as the camera moves.
        let shift = turn.transform_vector(&centre).map(|along| -(along / texel).round() * texel);
        let view_matrix = turn.append_translation(&shift).prepend_translation(&-origin);
        let projection_matrix = Matrix4::new_orthographic(-radius, radius, -radius, radius, -SUN_DEPTH, SUN_DEPTH);
        ObserverPosition {
            translation: origin + centre,
            z_near: 0.0,
            z_far: SUN_DEPTH * 2.0,
            view_matrix,
            projection_matrix,
            view_projection_matrix: projection_matrix * view_matrix,
        }
    }

    /// The shaders' `frame` block.
    pub fn uniforms(&self) -> Vec<f32> {
        let Self { sight, air, mood, .. } = self;
        let mut block = Vec::new();
        for observer in [sight.observer(Vector3::zeros()), self.sun_observer(Vector3::zeros())] {
            block.extend(observer.view_projection_matrix.iter());
        }
        let vectors = [
            sight.eye.push(self.clock),
            sight.feet.push(0.0),
            sight.focus.push(self.lamps.len() as f32),
            self.sun.push(self.shadow_texel()),
            self.sun_colour.push(0.0),
            linear(self.ambient).push(0.0),
            linear(air.fog_colour).push(0.0),
            [air.fog_start, air.fog_end.max(air.fog_start + 0.01), air.vignette, self.exposure].into(),
            [mood.hurt, mood.drained, mood.dazzled, 0.0].into(),
            sight.lens().into(),
            self.pools.frame().into(),
            mood.passage.map_or_else(Default::default, |(colour, cover)| linear(colour).push(cover)),
        ];
        let unlit = Lamp { at: Vector3::zeros(), radius: 1.0, colour: Vector3::zeros() };
        let lamps = || (0..MOST_LAMPS).map(|lamp| self.lamps.get(lamp).unwrap_or(&unlit));
        let places = lamps().map(|lamp| lamp.at.push(lamp.radius.max(0.01).powi(-2)));
        let rest = vectors.into_iter().chain(places).chain(lamps().map(|lamp| lamp.colour.push(0.0)));
        block.extend(rest.flat_map(<[f32; 4]>::from));
        block
    }
}
