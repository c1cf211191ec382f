//! A power's own effect: handfuls of small shapes, and how they move.

use crate::content::range;
use garde::Validate;
use serde::{Deserialize, Serialize};
use strum_macros::EnumCount;

/// A handful of shapes. It is only seen, and changes nothing in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Flourish {
    /// What sets it off. Left out, it is `Acts`.
    #[serde(default)]
    #[garde(skip)]
    pub when: FlourishMoment,
    /// What is drawn.
    #[garde(skip)]
    pub shape: FlourishShape,
    /// How they move.
    #[garde(skip)]
    pub motion: FlourishMotion,
    /// How many, or with `Lasts` how many each second. Left out, it is 1.
    #[serde(default = "super::one")]
    #[garde(custom(range::handful))]
    pub count: u32,
    /// The radius of each, in metres.
    #[garde(custom(range::between(0.02, 5.0)))]
    pub size: f32,
    /// How far they spread, in metres. Left out, it is the radius of what was struck or lasts, or else 1.
    #[garde(custom(range::between(0.0, 20.0)))]
    pub reach: Option<f32>,
    /// How long each is seen. Left out, it is 0.5.
    #[serde(default = "super::half")]
    #[garde(custom(range::between(0.05, 3.0)))]
    pub seconds: f32,
    /// In sRGB. Left out, it is the power's.
    #[garde(custom(range::colour))]
    pub colour: Option<(u8, u8, u8)>,
}

/// When a flourish is shown, and where.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FlourishMoment {
    /// Where the power is cast or fires.
    #[default]
    Acts,
    /// Over a burst, on a smitten enemy, and along a beam, a dash or a chain.
    Strikes,
    /// On a hero whom it heals, shields or strengthens.
    Aids,
    /// From each of its zones, missiles and allies, while that lasts.
    Lasts,
}

/// How the shapes of a flourish move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FlourishMotion {
    /// Out from the middle, pointing the way that they go.
    Burst,
    /// In to the middle.
    Gather,
    /// Forward, in a fan.
    Spray,
    /// Thrown up, to tumble and bounce.
    Fountain,
    /// Slowly upward.
    Rise,
    /// Down from the sky.
    Fall,
    /// Round the middle, at the edge.
    Orbit,
    /// Round the middle, widening as they climb.
    Spiral,
    /// Upright round the edge, one after another.
    Fence,
    /// Flat on the ground, growing. One lies in the middle, and several are scattered.
    Stamp,
    /// Upright and still. One is overhead, and several are scattered.
    Emblem,
}

/// In the order of the cells of `added/effects/shapes.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumCount)]
#[non_exhaustive]
pub enum FlourishShape {
    /// Its leading end is at the top, as with all that fly.
    Knife,
    /// A feathered shaft.
    Arrow,
    /// A curved cut.
    Slash,
    /// Two bent bars.
    Chevron,
    /// A heater shield.
    Shield,
    /// A barbed one.
    Hook,
    /// Ground that has split.
    Crack,
    /// A sharp splinter.
    Shard,
    /// A ring with cross hairs.
    Sight,
    /// A quill.
    Feather,
    /// A grinning one.
    Skull,
    /// A link of a chain.
    Link,
    /// A toothed wheel.
    Cog,
    /// With its domed head.
    Rivet,
    /// A six-sided one.
    Nut,
    /// A dial with a needle.
    Gauge,
    /// A smith's.
    Hammer,
    /// A fork of lightning.
    Bolt,
    /// A tongue of fire.
    Flame,
    /// A billow of steam.
    Cloud,
    /// Of water or blood.
    Drop,
    /// A ring with a glint.
    Bubble,
    /// A curling crest.
    Wave,
    /// Rings within rings.
    Ripple,
    /// A small one.
    Fish,
    /// A scallop.
    Shell,
    /// A ship's.
    Anchor,
    /// Six-armed.
    Snowflake,
    /// Four-pointed.
    Star,
    /// A crescent.
    Moon,
    /// A rayed disc.
    Sun,
    /// With its ring.
    Planet,
    /// A head and its tail.
    Comet,
    /// A face with two hands.
    Clock,
    /// An open one.
    Eye,
    /// With its veins.
    Leaf,
}
