//! Hunt: kill a champion.

use super::*;

/// Its own node may stand anywhere.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d35")]
#[visit(optional)]
#[non_exhaustive]
pub struct HuntGoal {
    /// The node with the EnemySpawner script whose one enemy is to be killed. The stage fires it.
    pub champion: InheritableVariable<Handle<Node>>,
    /// Missing it fails the encounter. 0 is no limit.
    pub limit_seconds: InheritableVariable<f32>,
    /// The node with the WaveSpawner script that has this stage's waves. It may have none.
    pub wave_spawner: InheritableVariable<Handle<Node>>,
}

impl Default for HuntGoal {
    fn default() -> Self {
        Self { champion: Default::default(), limit_seconds: 0.0.into(), wave_spawner: Default::default() }
    }
}

impl GoalScript for HuntGoal {
    fn terms(&self) -> (Handle<Node>, f32) {
        (*self.wave_spawner, *self.limit_seconds)
    }

    fn goal(&self, node: Handle<Node>, level: &mut Surveyor) -> Option<Goal> {
        let spawner = level.cast.spawners.iter().position(|&spawner| spawner == *self.champion);
        if spawner.is_none() {
            level.report(node, "the hunt has no champion", "set `champion` to a node with the EnemySpawner script");
        }
        Some(Goal::Hunt { spawner: spawner? })
    }
}

const NEAR: f32 = 10.0;

impl ScriptTrait for HuntGoal {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| {
            let (client, champion) = (frame.client, frame.follow_stage().and_then(|stage| stage.champion));
            let champion = client.level().enemies.iter().find(|enemy| Some(enemy.id) == champion);
            // One that is near is seen well enough, and its marker would hide its blows.
            if let Some(far) = champion.filter(|it| it.pose.at.distance(client.hero().pose.at) > NEAR) {
                frame.mark_place(far.pose.at, client.content().enemies()[far.kind].name.clone(), far.health.fraction());
            }
            Ok(())
        })
    }
}
