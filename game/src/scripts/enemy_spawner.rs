//! A patch of ground that enemies come from.

use super::prelude::*;
use crate::colours::OMEN;
use remnant_rules::{
    level::{MAX_EXTENT, SpawnTrigger, SpawnerSpec},
    math::Circle,
};

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d04")]
#[visit(optional)]
pub struct EnemySpawner {
    /// The kind's id in content/enemies.ron.
    #[reflect(tag = "enemy")]
    pub enemy: InheritableVariable<String>,
    /// An id in content/elites.ron, which makes each of them an elite. Empty for none.
    #[reflect(tag = "elite")]
    pub elite: InheritableVariable<String>,
    /// How many come each time it fires.
    pub count: InheritableVariable<u32>,
    /// They appear on walkable ground within this many metres.
    pub radius: InheritableVariable<f32>,
    /// Fires when the level opens, with no wave to call it. Its enemies wait until they see a hero.
    pub ambient: InheritableVariable<bool>,
    /// An ambient spawner fires again this long after its last enemy has died. 0 is never.
    pub respawn_seconds: InheritableVariable<f32>,
    /// Another spawner. Half the times that a wave calls this one, that one comes in its place. It may be left empty.
    pub alternative: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    glow: Glow,
}

impl Default for EnemySpawner {
    fn default() -> Self {
        Self {
            enemy: "cogling".to_owned().into(),
            elite: Default::default(),
            count: 3.into(),
            radius: 2.0.into(),
            ambient: false.into(),
            respawn_seconds: 0.0.into(),
            alternative: Default::default(),
            glow: Glow::default(),
        }
    }
}

impl EnemySpawner {
    pub(crate) fn spec(&self, node: Handle<Node>, level: &mut Surveyor) -> SpawnerSpec {
        let respawn = Ticks::from_seconds(level.amount(node, "respawn_seconds", *self.respawn_seconds, LONGEST));
        let respawn = Some(respawn).filter(|&it| it > Ticks::ZERO);
        SpawnerSpec {
            node: level.name(node),
            area: Circle {
                centre: level.pose(node).at,
                radius: level.amount(node, "radius", *self.radius, MAX_EXTENT),
            },
            enemy: self.enemy.trim().into(),
            elite: named(&self.elite).map(str::to_owned),
            count: *self.count,
            trigger: if *self.ambient { SpawnTrigger::Ambient { respawn } } else { SpawnTrigger::Wave },
        }
    }
}

impl ScriptTrait for EnemySpawner {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| {
            let Some((level, spawner)) = frame.place_here(|cast| &cast.spawners) else {
                return Ok(());
            };
            if frame.client.saw(&Event::SpawnerFired { level, spawner }) {
                frame.announce(News::EnemiesCalled);
            }
            let mut arrivals = frame.client.level().arrivals.iter();
            let strength = arrivals.find(|it| it.spawner == Some(spawner)).map_or(0.0, |it| 0.1 + it.through * 0.35);
            let width = Some(*self.radius * 2.0 + 1.0);
            self.glow.show(frame, GlowState { colour: OMEN, strength, cover: 0.3, spin: frame.clock * 0.6, width });
            Ok(())
        })
    }
}
