//! Hold: stay in a ring.

use super::*;

/// Its ring is round its own node.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d31")]
#[visit(optional)]
#[non_exhaustive]
pub struct HoldGoal {
    /// Progress grows while a hero is within this many metres.
    pub radius: InheritableVariable<f32>,
    /// The time inside the ring that wins it. Leaving only pauses it.
    pub target_seconds: InheritableVariable<f32>,
    /// Missing it fails the encounter. 0 is no limit.
    pub limit_seconds: InheritableVariable<f32>,
    /// The node with the WaveSpawner script that has this stage's waves. It may have none.
    pub wave_spawner: InheritableVariable<Handle<Node>>,
}

impl Default for HoldGoal {
    fn default() -> Self {
        Self {
            radius: 7.0.into(),
            target_seconds: 40.0.into(),
            limit_seconds: 0.0.into(),
            wave_spawner: Default::default(),
        }
    }
}

impl GoalScript for HoldGoal {
    fn terms(&self) -> (Handle<Node>, f32) {
        (*self.wave_spawner, *self.limit_seconds)
    }

    fn goal(&self, node: Handle<Node>, level: &mut Surveyor) -> Option<Goal> {
        let ring =
            Circle { centre: level.pose(node).at, radius: level.amount(node, "radius", *self.radius, MAX_EXTENT) };
        let target = Ticks::from_seconds(level.amount(node, "target_seconds", *self.target_seconds, LONGEST));
        Some(Goal::Hold { ring, target })
    }
}

impl ScriptTrait for HoldGoal {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| {
            frame.mark_rings("goal.seconds");
            Ok(())
        })
    }
}
