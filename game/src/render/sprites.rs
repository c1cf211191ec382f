//! One frame's see-through quads, in a batch for each picture. Places are in the level's coordinates.

use crate::{
    Failure,
    library::Library,
    render::{camera::Sight, draw_list::Lamp},
};
use fyrox::{
    core::{
        algebra::{Vector3, Vector4},
        color::Color,
    },
    resource::texture::TextureResource,
};
use remnant_rules::{content::FlourishShape, math::Vec2};
use strum::{EnumCount, IntoEnumIterator};
use strum_macros::{EnumCount, EnumIter, IntoStaticStr};

/// Marks on the floor are raised this far, to clear its rivets and flagstones.
const FLOOR_CLEARANCE: f32 = 0.09;

pub(crate) type Point = Vector3<f32>;
/// Linear and premultiplied.
pub(crate) type Tint = Vector4<f32>;
/// As `sprite.vert` reads it.
pub(crate) type Quad = [f32; 16];

/// In the order that they are drawn. Those with no file are worked out by `sprite.frag`, which says what their three
/// `shape` numbers mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Picture {
    /// A soft disc: shadows, stains and pools of light.
    Pool,
    Mist,
    Sigil,
    RuneRing,
    Swirl,
    Hoop,
    Disc,
    Lane,
    Shock,
    Shaft,
    Smoke,
    /// A diamond: debris, streaks and spikes.
    Chip,
    Flame,
    /// One cell of a sheet.
    Shapes,
    Swipe,
    Bolt,
    Beam,
    Glow,
    Spark,
    Snore,
    Plain,
}

/// The files in `art/effects`, by picture.
pub(crate) struct Pictures(Vec<Option<TextureResource>>);

pub(crate) struct Sprites {
    pub sight: Sight,
    /// The light that effects throw on what is round them.
    pub lamps: Vec<Lamp>,
    /// Multiplies the tint of what is added.
    pub strength: f32,
    quads: [Vec<Quad>; Picture::COUNT],
    axes: (Point, Point),
}

/// The quad just added.
pub(crate) struct Added<'a>(&'a mut Quad);

impl Picture {
    pub fn file(self) -> Option<String> {
        use Picture::*;
        let has_file = matches!(self, Sigil | RuneRing | Swirl | Smoke | Bolt | Beam | Glow | Spark);
        if self == Shapes {
            return Some("added/effects/shapes.png".into());
        }
        has_file.then(|| format!("art/effects/{}.png", <&str>::from(self)))
    }

    /// Its outline is drawn again over all else, since the player must never miss it.
    pub fn is_warning(self) -> bool {
        matches!(self, Self::Disc | Self::Lane)
    }

    /// Nothing hides it.
    pub fn is_overlay(self) -> bool {
        self == Self::Plain
    }
}

impl Pictures {
    pub fn load(library: &mut Library) -> Result<Self, Failure> {
        let load = |picture: Picture| picture.file().map(|path| library.texture(&path)).transpose();
        Picture::iter().map(load).collect::<Result<_, _>>().map(Self)
    }

    pub fn texture(&self, picture: Picture) -> Option<&TextureResource> {
        self.0[picture as usize].as_ref()
    }
}

impl Added<'_> {
    pub fn cell(self, shape: FlourishShape) {
        self.shape([0.0, 0.0, shape as u8 as f32 + 1.0]);
    }

    pub fn shape(self, shape: [f32; 3]) {
        [self.0[3], self.0[7], self.0[11]] = shape;
    }
}

impl Sprites {
    pub fn new(sight: Sight) -> Self {
        Self { sight, lamps: Vec::new(), strength: 1.0, quads: Default::default(), axes: sight.axes() }
    }

    pub fn batches(&self) -> impl Iterator<Item = (Picture, &[Quad])> {
        Picture::iter().zip(self.quads.iter().map(Vec::as_slice)).filter(|(_, quads)| !quads.is_empty())
    }

    pub(crate) fn sees(&self, at: Point, size: f32) -> bool {
        self.sight.sees(Vec2::new(at.x, at.z), size)
    }

    /// The same place in the picture, this much nearer, so that what it stands among does not cut through it.
    pub(crate) fn nearer(&self, at: Point, metres: f32) -> Point {
        at + (self.sight.eye - at).normalize() * metres
    }

    pub(crate) fn lamp(&mut self, at: Point, radius: f32, colour: Color, strength: f32) {
        if strength > 0.0 && self.sees(at, radius) {
            self.lamps.push(Lamp { at, radius, colour: colour.srgb_to_linear_f32().xyz() * strength });
        }
    }

    /// `right` and `up` reach from the centre to the edges.
    pub(crate) fn quad(&mut self, picture: Picture, centre: Point, right: Point, up: Point, tint: Tint) -> Added<'_> {
        let ([[x, y, z]], [[rx, ry, rz]], [[ux, uy, uz]]) = (centre.data.0, right.data.0, up.data.0);
        let ([[red, green, blue, cover]], quads) = ((tint * self.strength).data.0, &mut self.quads[picture as usize]);
        Added(quads.push_mut([x, y, z, 0.0, rx, ry, rz, 0.0, ux, uy, uz, 0.0, red, green, blue, cover]))
    }

    /// Facing the camera. `half` is across, then up.
    pub(crate) fn billboard(&mut self, picture: Picture, centre: Point, half: [f32; 2], tint: Tint) -> Added<'_> {
        self.quad(picture, centre, self.axes.0 * half[0], self.axes.1 * half[1], tint)
    }

    /// Facing the camera, and turned in the picture.
    pub(crate) fn turned(&mut self, picture: Picture, centre: Point, radius: f32, angle: f32, tint: Tint) -> Added<'_> {
        let ((right, up), (sine, cosine)) = (self.axes, (angle.sin() * radius, angle.cos() * radius));
        self.quad(picture, centre, right * cosine + up * sine, up * cosine - right * sine, tint)
    }

    /// Lying on the floor, with the picture's top toward `angle`. `half` is across, then along.
    pub(crate) fn flat(
        &mut self,
        picture: Picture,
        centre: Point,
        half: [f32; 2],
        angle: f32,
        tint: Tint,
    ) -> Added<'_> {
        let ((sine, cosine), [[x, y, z]]) = (angle.sin_cos(), centre.data.0);
        let right = Point::new(-cosine * half[0], 0.0, sine * half[0]);
        let along = Point::new(sine * half[1], 0.0, cosine * half[1]);
        self.quad(picture, Point::new(x, y + FLOOR_CLEARANCE, z), right, along, tint)
    }

    /// From the picture's foot to its top, with its face to the camera.
    pub(crate) fn line(&mut self, picture: Picture, from: Point, to: Point, half_width: f32, tint: Tint) -> Added<'_> {
        let (centre, up) = ((from + to) * 0.5, (to - from) * 0.5);
        let right = up.cross(&(self.sight.eye - centre)).try_normalize(1e-6).unwrap_or(self.axes.0);
        self.quad(picture, centre, right * half_width, up, tint)
    }

    /// Standing on a point.
    pub(crate) fn beam(&mut self, foot: Point, width: f32, height: f32, tint: Tint) {
        self.line(Picture::Beam, foot, foot + Point::y() * height, width * 0.5, tint);
    }

    /// Standing on a point, and `height` tall in the picture. No two seeds flicker alike.
    pub(crate) fn flame(&mut self, foot: Point, height: f32, seed: f32, tint: Tint) {
        let centre = self.nearer(foot + self.axes.1 * height * 0.46, height * 0.45);
        self.billboard(Picture::Flame, centre, [height * 0.33, height * 0.5], tint).shape([seed, 0.0, 0.0]);
    }

    /// A puff that thins toward the floor at the height `floor`.
    pub(crate) fn puff(&mut self, centre: Point, radius: f32, angle: f32, floor: f32, tint: Tint) {
        self.turned(Picture::Smoke, centre, radius, angle, tint).shape([floor, 0.45, 0.0]);
    }
}
