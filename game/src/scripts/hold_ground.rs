//! The hold: its ring, its prompt and its widget.

use super::{HoldWidget, Pin, WaveSpawner, prelude::*};
use crate::{colours::era_colour, placement::world_point};
use fyrox::core::algebra::Vector3;
use remnant_rules::{
    client::Client,
    command::Target,
    level::{Goal, HoldSpec, MAX_EXTENT, Schedule},
    math::Circle,
    snapshot::HoldView,
};

/// The ring's picture has its line at this share of its radius.
const RING_LINE: f32 = 0.98;
const WIDGET_CLEARANCE: f32 = 7.5;
const PAUSED_GREY: Color = Color::opaque(150, 160, 185);

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d02")]
#[visit(optional)]
pub struct HoldGround {
    /// The era's id in content/eras.ron. It gives the ring's colour and the pool that the Remnant comes from.
    #[reflect(tag = "era")]
    pub era: InheritableVariable<String>,
    /// A pool's id, to use in place of the era's. Empty for none.
    #[reflect(tag = "pool")]
    pub reward_pool: InheritableVariable<String>,
    /// Progress grows while a hero is within this many metres.
    pub leash_radius: InheritableVariable<f32>,
    /// The time inside the ring that wins the hold.
    pub target_seconds: InheritableVariable<f32>,
    /// The time to take the reward before the realm closes.
    pub closing_seconds: InheritableVariable<f32>,
    /// The widget pulses when this much is left.
    pub final_stretch_seconds: InheritableVariable<f32>,
    /// The widget flashes when a wave is this near.
    pub wave_warning_seconds: InheritableVariable<f32>,
    /// The node with the WaveSpawner script that this hold starts.
    pub wave_spawner: InheritableVariable<Handle<Node>>,
    /// The realm's name. Empty calls it after its era.
    pub name: InheritableVariable<String>,
    /// A line of story, which is shown as heroes land.
    pub line: InheritableVariable<String>,
    #[visit(skip)]
    #[reflect(hidden)]
    glow: Glow,
}

impl Default for HoldGround {
    fn default() -> Self {
        Self {
            era: "factory".to_owned().into(),
            reward_pool: Default::default(),
            leash_radius: 7.0.into(),
            target_seconds: 60.0.into(),
            closing_seconds: 20.0.into(),
            final_stretch_seconds: 10.0.into(),
            wave_warning_seconds: 3.0.into(),
            wave_spawner: Default::default(),
            name: Default::default(),
            line: Default::default(),
            glow: Glow::default(),
        }
    }
}

impl HoldGround {
    pub(crate) fn spec(&self, node: Handle<Node>, level: &mut Surveyor) -> HoldSpec {
        let schedule = if level.cast.wave_spawners.contains(&self.wave_spawner) {
            level.script::<WaveSpawner>(*self.wave_spawner).spec(*self.wave_spawner, level)
        } else {
            level.report(
                node,
                "the hold has no wave spawner",
                "set `wave_spawner` to a node with the WaveSpawner script",
            );
            Schedule::default()
        };
        let radius = level.amount(node, "leash_radius", *self.leash_radius, MAX_EXTENT);
        HoldSpec {
            node: level.name(node),
            ring: Circle { centre: level.pose(node).at, radius },
            era: self.era.trim().into(),
            reward_pool: named(&self.reward_pool).map(str::to_owned),
            target: Ticks::from_seconds(level.amount(node, "target_seconds", *self.target_seconds, LONGEST)),
            closing: Ticks::from_seconds(level.amount(node, "closing_seconds", *self.closing_seconds, LONGEST)),
            schedule,
        }
    }

    fn update(&mut self, frame: &mut ScriptFrame) -> Result<(), Failure> {
        let Some((here, 0)) = frame.place_here(|cast| &cast.holds) else { return Ok(()) };
        frame.announce_the_encounter();
        let Some(hold) = frame.client.level().hold else { return Ok(()) };
        let colour = era_colour(frame.client.content(), Some(self.era.trim()));
        frame.prompt(Target::Hold, 2.4, "prompt.hold");
        if let Some(widget) = self.widget(hold, colour) {
            // At the ring's far edge, and drawing back from a hero who comes near, so that it covers no fight.
            let altar = frame.scene.graph[frame.node].global_position();
            let ahead = world_point(frame.client, here, frame.client.hero().pose.at).z + WIDGET_CLEARANCE;
            let place = Vector3::new(altar.x, altar.y + 1.0, ahead.max(altar.z + *self.leash_radius));
            frame.output.pins.push((place, Pin::Hold(widget)));
        }
        let (colour, strength) = match hold {
            HoldView::Waiting => (colour, 0.35 + 0.1 * (frame.clock * 2.0).sin()),
            HoldView::Holding { paused: true, .. } => (PAUSED_GREY, 0.5),
            HoldView::Holding { .. } => (colour, 1.3),
            HoldView::Closing { .. } => (colour, 0.2),
            HoldView::Over => (colour, 0.0),
        };
        // It turns with the progress, so it stands still whenever that does.
        let spin = if let HoldView::Holding { progress, .. } = hold { progress.seconds() * 0.08 } else { 0.0 };
        let scale = frame.scene.graph.global_scale(frame.node).x;
        // A Vow may have narrowed it.
        let ring = frame.client.level().stage.as_ref().and_then(|stage| stage.rings.first());
        let width = Some(ring.map_or(*self.leash_radius, |ring| ring.area.radius) * 2.0 / RING_LINE / scale);
        self.glow.show(frame, GlowState { colour, strength, cover: 0.4, spin, width });
        Ok(())
    }

    fn widget(&self, hold: HoldView, colour: Color) -> Option<HoldWidget> {
        match hold {
            HoldView::Holding { progress, target, paused, next_wave } => Some(HoldWidget::Holding {
                colour,
                fill: progress.fraction_of(target),
                left: target - progress,
                paused,
                final_stretch: (target - progress).seconds() <= *self.final_stretch_seconds,
                // A wave that the win would come before is no threat.
                wave_near: next_wave.is_some_and(|wave| {
                    wave.seconds() <= *self.wave_warning_seconds && (paused || wave < target - progress)
                }),
            }),
            HoldView::Closing { left } => Some(HoldWidget::Closing { colour, left }),
            HoldView::Waiting | HoldView::Over => None,
        }
    }
}

impl ScriptTrait for HoldGround {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| self.update(frame))
    }
}

/// Whether the level's encounter is this script's, which has a ring and a widget of its own.
pub(crate) fn is_a_plain_hold(client: &Client) -> bool {
    let first = client.logic().stages.first().map(|stage| &stage.goal);
    client.spec().hold.as_ref().is_some_and(|hold| first == Some(&Goal::Hold { ring: hold.ring, target: hold.target }))
}
