//! The altar of an encounter with stages: its prompt, its era and its reward.

use super::{goals::stage_spec, prelude::*};
use crate::colours::era_colour;
use remnant_rules::{
    command::Target,
    level::{HoldSpec, Schedule, StageSpec},
    math::Circle,
    snapshot::HoldView,
};

/// The ground round the altar that lights up as it wakes, in metres.
const ALTAR_RADIUS: f32 = 2.4;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d30")]
#[visit(optional)]
pub struct Encounter {
    /// The realm's name. Empty calls it after its era.
    pub name: InheritableVariable<String>,
    /// A line of story, which is shown as heroes land.
    pub line: InheritableVariable<String>,
    /// The era's id in content/eras.ron. It gives the rings' colour and the pool that the Remnant comes from.
    #[reflect(tag = "era")]
    pub era: InheritableVariable<String>,
    /// A pool's id, to use in place of the era's. Empty for none.
    #[reflect(tag = "pool")]
    pub reward_pool: InheritableVariable<String>,
    /// The time to take the reward before the realm closes.
    pub closing_seconds: InheritableVariable<f32>,
    /// The nodes with a goal's script, in the order that they are played.
    pub stages: InheritableVariable<Vec<Handle<Node>>>,
    #[visit(skip)]
    #[reflect(hidden)]
    glow: Glow,
}

impl Default for Encounter {
    fn default() -> Self {
        Self {
            name: Default::default(),
            line: Default::default(),
            era: "factory".to_owned().into(),
            reward_pool: Default::default(),
            closing_seconds: 20.0.into(),
            stages: Default::default(),
            glow: Glow::default(),
        }
    }
}

impl Encounter {
    pub(crate) fn spec(&self, node: Handle<Node>, level: &mut Surveyor) -> (HoldSpec, Vec<StageSpec>) {
        let logic = level.logic;
        if logic.stages.is_empty() {
            level.report(node, "the encounter has no stages", "place a goal, and list it in `stages`");
        } else if logic.stages.len() < self.stages.len() {
            level.report(
                node,
                "one of its stages is not a goal",
                "point it at a node with a goal's script, or remove it",
            );
        }
        let stages: Vec<_> = logic.stages.iter().filter_map(|&goal| stage_spec(goal, level)).collect();
        let altar = HoldSpec {
            node: level.name(node),
            ring: Circle { centre: level.pose(node).at, radius: ALTAR_RADIUS },
            era: self.era.trim().into(),
            reward_pool: named(&self.reward_pool).map(str::to_owned),
            target: Ticks(stages.iter().fold(1, |sum, stage| stage.goal.length().0.saturating_add(sum))),
            closing: Ticks::from_seconds(level.amount(node, "closing_seconds", *self.closing_seconds, LONGEST)),
            schedule: Schedule::default(),
        };
        (altar, stages)
    }
}

impl ScriptTrait for Encounter {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| {
            let Some(0) = frame.place_in_logic(|cast| &cast.encounters) else { return Ok(()) };
            frame.announce_the_encounter();
            frame.prompt(Target::Hold, 2.8, "prompt.encounter");
            let strength = match frame.client.level().hold {
                Some(HoldView::Waiting) => 0.8 + 0.2 * (frame.clock * 2.0).sin(),
                _ => 0.0,
            };
            let colour = era_colour(frame.client.content(), Some(self.era.trim()));
            self.glow.show(frame, GlowState { colour, strength, cover: 0.4, spin: frame.clock * 0.2, width: None });
            Ok(())
        })
    }
}
