//! Escort: lead a ring along a path.

use super::*;
use crate::placement::heading;
use remnant_rules::snapshot::HoldView;

/// The node under an escort that goes with its ring. It is optional, and its colliders are not ground.
pub const ESCORTED_NODE: &str = "Escorted";
/// It faces the point that is this share of the path ahead.
const LOOK_AHEAD: f32 = 0.03;
const FASTEST: f32 = 20.0;

/// The nodes under it are the points of its path, in order.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d32")]
#[visit(optional)]
#[non_exhaustive]
pub struct EscortGoal {
    /// It moves while a hero is within this many metres.
    pub radius: InheritableVariable<f32>,
    /// In metres a second. A hero walks at about 5.
    pub speed: InheritableVariable<f32>,
    /// Missing it fails the encounter. 0 is no limit.
    pub limit_seconds: InheritableVariable<f32>,
    /// The node with the WaveSpawner script that has this stage's waves. It may have none.
    pub wave_spawner: InheritableVariable<Handle<Node>>,
}

impl Default for EscortGoal {
    fn default() -> Self {
        Self { radius: 4.0.into(), speed: 1.0.into(), limit_seconds: 0.0.into(), wave_spawner: Default::default() }
    }
}

impl GoalScript for EscortGoal {
    fn terms(&self) -> (Handle<Node>, f32) {
        (*self.wave_spawner, *self.limit_seconds)
    }

    fn goal(&self, node: Handle<Node>, level: &mut Surveyor) -> Option<Goal> {
        let (radius, speed) =
            (level.amount(node, "radius", *self.radius, MAX_EXTENT), level.amount(node, "speed", *self.speed, FASTEST));
        if speed == 0.0 {
            level.report(node, "it never moves", "set `speed` above 0");
        }
        Some(Goal::Escort { path: places(node, level), radius, speed })
    }
}

/// Where a stage's escorted thing stands, as a share of its path. `None` while a neighbouring stage shows the same thing.
fn share_shown(frame: &ScriptFrame, index: usize) -> Option<f32> {
    let (level, stages) = (frame.client.level(), &frame.client.logic().stages);
    let share = |stage: usize| match (&level.stage, level.hold) {
        (Some(now), _) if now.index == stage => now.progress,
        (Some(now), _) => f32::from(now.index > stage),
        (_, hold) => f32::from(matches!(hold, Some(HoldView::Closing { .. }))),
    };
    let end = |stage: usize, share: f32| match &stages[stage].goal {
        goal @ Goal::Escort { .. } => Some(goal.rings(share)[0].centre),
        _ => None,
    };
    let hands_on = |from: usize, to: usize| end(from, 1.0).zip(end(to, 0.0)).is_some_and(|(a, b)| a.distance(b) < 1.0);
    let is_awaited = (0..index).any(|earlier| hands_on(earlier, index)) && share(index) == 0.0;
    let is_taken_over = (index + 1..stages.len()).any(|later| hands_on(index, later) && share(later) > 0.0);
    (!is_awaited && !is_taken_over).then(|| share(index))
}

impl ScriptTrait for EscortGoal {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| {
            let Some(index) = frame.place_in_logic(|cast| &cast.stages) else { return Ok(()) };
            let client = frame.client;
            let goal = &client.logic().stages[index].goal;
            if let Some(stage) = frame.follow_stage().filter(|stage| !stage.rings[0].is_manned) {
                frame.mark_place(
                    stage.rings[0].area.centre,
                    client.content().text("goal.waits").into(),
                    stage.progress,
                );
            }
            let (Some(thing), share) = (frame.child(ESCORTED_NODE), share_shown(frame, index)) else { return Ok(()) };
            frame.show(thing, share.is_some());
            let Some(share) = share else { return Ok(()) };
            let point = |share: f32| goal.rings(share.clamp(0.0, 1.0))[0].centre;
            let [behind, at, ahead] =
                [-LOOK_AHEAD, 0.0, LOOK_AHEAD].map(|by| world_point(client, client.level().id, point(share + by)));
            // The ground rises in steps, which the mean of three heights smooths.
            let place = Vector3::new(at.x, (behind.y + at.y + ahead.y) / 3.0, at.z);
            let to_local = frame.scene.graph[frame.node].global_transform().try_inverse().unwrap_or_default();
            let way = to_local.transform_vector(&(ahead - behind));
            let transform = frame.scene.graph[thing].local_transform_mut();
            transform.set_position(to_local.transform_point(&place.into()).coords);
            transform.set_rotation(heading(Vec2::new(way.x, way.z).direction().unwrap_or(Vec2::FORWARD)));
            Ok(())
        })
    }
}
