//! Anchors: fill several rings, each in one stay.

use super::*;

/// Each node under it is the middle of a ring.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d33")]
#[visit(optional)]
#[non_exhaustive]
pub struct AnchorsGoal {
    /// Of each ring, in metres.
    pub radius: InheritableVariable<f32>,
    /// The time that fills each ring. One that is left before then starts again.
    pub target_seconds: InheritableVariable<f32>,
    /// Missing it fails the encounter. 0 is no limit.
    pub limit_seconds: InheritableVariable<f32>,
    /// The node with the WaveSpawner script that has this stage's waves. It may have none.
    pub wave_spawner: InheritableVariable<Handle<Node>>,
}

impl Default for AnchorsGoal {
    fn default() -> Self {
        Self {
            radius: 3.2.into(),
            target_seconds: 10.0.into(),
            limit_seconds: 0.0.into(),
            wave_spawner: Default::default(),
        }
    }
}

impl GoalScript for AnchorsGoal {
    fn terms(&self) -> (Handle<Node>, f32) {
        (*self.wave_spawner, *self.limit_seconds)
    }

    fn goal(&self, node: Handle<Node>, level: &mut Surveyor) -> Option<Goal> {
        let target = Ticks::from_seconds(level.amount(node, "target_seconds", *self.target_seconds, LONGEST));
        Some(Goal::Anchors { rings: rings(node, *self.radius, level), target })
    }
}

impl ScriptTrait for AnchorsGoal {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| {
            frame.mark_rings("goal.seconds");
            Ok(())
        })
    }
}
