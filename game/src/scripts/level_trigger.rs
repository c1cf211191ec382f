//! A trigger: when its cause comes, it waits out its delay and does its actions, once.

use super::{Pin, SceneAction, SceneCause, prelude::*};
use fyrox::core::algebra::Vector3;
use remnant_rules::{
    command::Target,
    event::LevelEvent,
    level::{TriggerCause, TriggerSpec},
};

/// The nodes under a trigger that are shown before it has fired, and after. Both are optional. The ground stays as the
/// first has it.
pub const TRIGGER_NODES: [&str; 2] = ["Before", "After"];
/// The seconds in which the second rises to its height.
const RISING_SECONDS: f32 = 0.4;

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d37")]
#[visit(optional)]
pub struct LevelTrigger {
    /// What sets it off.
    pub cause: InheritableVariable<SceneCause>,
    /// The time from its cause to its actions.
    pub delay_seconds: InheritableVariable<f32>,
    /// What it does, in order.
    pub actions: InheritableVariable<Vec<SceneAction>>,
    /// From 0 as it fires, to 1. It is negative until then.
    #[visit(skip)]
    #[reflect(hidden)]
    risen: Option<f32>,
}

impl LevelTrigger {
    pub(crate) fn spec(&self, node: Handle<Node>, level: &mut Surveyor) -> TriggerSpec {
        let actions = self.actions.iter().filter_map(|action| action.spec(node, level)).collect();
        // One whose cause is broken keeps its place in the list, and has been reported.
        let cause = self.cause.spec(node, level).unwrap_or(TriggerCause::Cleared(Vec::new()));
        let mut spec = TriggerSpec::new(level.name(node), level.pose(node).at, cause, actions);
        spec.scene = level.scene.into();
        spec.delay = Ticks::from_seconds(level.amount(node, "delay_seconds", *self.delay_seconds, LONGEST));
        spec
    }

    fn update(&mut self, frame: &mut ScriptFrame) -> Result<(), Failure> {
        let Some(index) = frame.place_in_logic(|cast| &cast.triggers) else { return Ok(()) };
        let (client, spec) = (frame.client, &frame.client.logic().triggers[index]);
        if frame.saw(LevelEvent::TriggerFired { trigger: index }) {
            frame.announce(News::TriggerFired);
        }
        if let TriggerCause::Use(words) = &spec.cause
            && client.hero().focus == Some(Target::Trigger(index))
            && !spec.lends()
        {
            frame.pin(
                2.2,
                Pin::Prompt(client.content().scene_words(&spec.scene, &format!("{} prompt", spec.node), words)),
            );
        }
        // A shrine is spent for each player in turn.
        let logic = &client.level().logic;
        let has_fired = logic.fired[index] && logic.loans.iter().all(|&(trigger, _)| trigger != index);
        let risen = match self.risen {
            _ if !has_fired => -1.0,
            Some(risen) => (risen.max(0.0) + frame.seconds / RISING_SECONDS).min(1.0),
            None => 1.0,
        };
        if self.risen.replace(risen) != Some(risen) {
            let [before, after] = TRIGGER_NODES.map(|name| frame.child(name));
            before.into_iter().for_each(|node| frame.show(node, !has_fired));
            if let Some(after) = after {
                frame.show(after, has_fired);
                // What takes another's place is there at once.
                let height = if before.is_some() { 1.0 } else { 1.0 - (1.0 - risen.max(0.05)).powi(2) };
                frame.scene.graph[after].local_transform_mut().set_scale(Vector3::new(1.0, height, 1.0));
            }
        }
        Ok(())
    }
}

impl ScriptTrait for LevelTrigger {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| self.update(frame))
    }
}
