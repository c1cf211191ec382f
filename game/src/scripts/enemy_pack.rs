//! Where one of a domain's packs sleeps in a room.

use super::prelude::*;
use remnant_rules::{
    level::{MAX_EXTENT, PackSpec},
    math::Circle,
};

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d23")]
#[visit(optional)]
pub struct EnemyPack {
    /// The id of one of the land's packs in content/atlas.ron. Empty draws one by weight for each dungeon.
    #[reflect(tag = "pack")]
    pub pack: InheritableVariable<String>,
    /// They sleep on walkable ground within this many metres.
    pub radius: InheritableVariable<f32>,
}

impl Default for EnemyPack {
    fn default() -> Self {
        Self { pack: Default::default(), radius: 3.0.into() }
    }
}

impl EnemyPack {
    pub(crate) fn spec(&self, node: Handle<Node>, level: &mut Surveyor) -> PackSpec {
        let radius = level.amount(node, "radius", *self.radius, MAX_EXTENT);
        let area = Circle { centre: level.pose(node).at, radius };
        PackSpec { node: level.name(node), area, pack: named(&self.pack).map(str::to_owned) }
    }
}

impl ScriptTrait for EnemyPack {}
