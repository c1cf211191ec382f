//! Feed: make kills in marked places.

use super::*;

/// Each node under it is the middle of a ring.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d34")]
#[visit(optional)]
#[non_exhaustive]
pub struct FeedGoal {
    /// Of each ring, in metres. It is the enemy that must be inside.
    pub radius: InheritableVariable<f32>,
    /// The kills that fill each ring, for one hero. A party needs as many more as its waves are larger.
    pub kills: InheritableVariable<u32>,
    /// Missing it fails the encounter. 0 is no limit.
    pub limit_seconds: InheritableVariable<f32>,
    /// The node with the WaveSpawner script that has this stage's waves. It may have none.
    pub wave_spawner: InheritableVariable<Handle<Node>>,
}

impl Default for FeedGoal {
    fn default() -> Self {
        Self { radius: 4.0.into(), kills: 8.into(), limit_seconds: 0.0.into(), wave_spawner: Default::default() }
    }
}

impl GoalScript for FeedGoal {
    fn terms(&self) -> (Handle<Node>, f32) {
        (*self.wave_spawner, *self.limit_seconds)
    }

    fn goal(&self, node: Handle<Node>, level: &mut Surveyor) -> Option<Goal> {
        Some(Goal::Feed { rings: rings(node, *self.radius, level), kills: *self.kills })
    }
}

impl ScriptTrait for FeedGoal {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| {
            frame.mark_rings("goal.kills");
            Ok(())
        })
    }
}
