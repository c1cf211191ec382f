//! The five goals. Each is a stage of the encounter that lists it, and the nodes under it are its places.

mod anchors;
mod escort;
mod feed;
mod hold;
mod hunt;

pub use anchors::AnchorsGoal;
pub use escort::{ESCORTED_NODE, EscortGoal};
pub use feed::FeedGoal;
pub use hold::HoldGoal;
pub use hunt::HuntGoal;

use super::{Pin, WaveSpawner, prelude::*};
use crate::placement::world_point;
use fyrox::core::algebra::Vector3;
use remnant_rules::{
    event::LevelEvent,
    level::{Goal, MAX_EXTENT, Schedule, StageSpec},
    math::{Circle, Vec2},
    snapshot::{RingSnapshot, StageSnapshot},
};

/// A place's marker stands this far above its floor.
const MARKER_HEIGHT: f32 = 3.4;

trait GoalScript {
    /// Its wave spawner, and its limit in seconds.
    fn terms(&self) -> (Handle<Node>, f32);
    /// `None` after reporting why there is none.
    fn goal(&self, node: Handle<Node>, level: &mut Surveyor) -> Option<Goal>;
}

fn script_of(node: &Node) -> Option<&dyn GoalScript> {
    fn of<S: GoalScript + ScriptTrait>(node: &Node) -> Option<&dyn GoalScript> {
        node.try_get_script::<S>().map(|script| script as &dyn GoalScript)
    }
    [of::<HoldGoal>, of::<EscortGoal>, of::<AnchorsGoal>, of::<FeedGoal>, of::<HuntGoal>].iter().find_map(|of| of(node))
}

/// The wave spawner that a goal names. `None` for a node that is no goal.
pub fn waves_of_goal(node: &Node) -> Option<Handle<Node>> {
    Some(script_of(node)?.terms().0)
}

pub(super) fn stage_spec(node: Handle<Node>, level: &mut Surveyor) -> Option<StageSpec> {
    let graph = level.graph;
    let script = script_of(&graph[node])?;
    let (waves, limit) = script.terms();
    let schedule = if level.cast.wave_spawners.contains(&waves) {
        level.script::<WaveSpawner>(waves).spec(waves, level)
    } else {
        if waves.is_some() {
            level.report(
                node,
                "its wave spawner is gone",
                "set `wave_spawner` to a node with that script, or to nothing",
            );
        }
        Schedule::default()
    };
    let limit = Some(Ticks::from_seconds(level.amount(node, "limit_seconds", limit, LONGEST)));
    // A stand-in keeps the later stages at their indices, so that triggers are not blamed for this one's fault.
    let stand_in = Goal::Hold { ring: Circle { centre: level.pose(node).at, radius: 4.0 }, target: Ticks(u32::MAX) };
    let goal = script.goal(node, level).unwrap_or(stand_in);
    Some(StageSpec::new(level.name(node), goal, schedule, limit.filter(|&limit| limit > Ticks::ZERO)))
}

fn places(node: Handle<Node>, level: &Surveyor) -> Vec<Vec2> {
    let graph = level.graph;
    let children =
        graph[node].children().iter().filter(|&&it| graph[it].is_enabled() && graph[it].name() != ESCORTED_NODE);
    children.map(|&child| level.pose(child).at).collect()
}

fn rings(node: Handle<Node>, radius: f32, level: &mut Surveyor) -> Vec<Circle> {
    let radius = level.amount(node, "radius", radius, MAX_EXTENT);
    places(node, level).into_iter().map(|centre| Circle { centre, radius }).collect()
}

impl<'a> ScriptFrame<'a> {
    /// Announces what becomes of the node's stage, and gives it while it runs.
    fn follow_stage(&self) -> Option<&'a StageSnapshot> {
        let (index, here) = (self.place_in_logic(|cast| &cast.stages)?, self.client.level());
        let running = here.stage.as_ref().filter(|stage| stage.index == index);
        for event in self.client.events() {
            match *event {
                Event::HoldStarted { level } if level == here.id && index == 0 => self.announce(News::StageStarted),
                Event::Level { level, news } if level == here.id => match news {
                    LevelEvent::StageWon { stage } if stage == index => self.announce(News::StageWon),
                    LevelEvent::StageWon { stage } if stage + 1 == index => self.announce(News::StageStarted),
                    LevelEvent::RingLost { .. } if running.is_some() => self.announce(News::RingLost),
                    _ => {}
                },
                _ => {}
            }
        }
        running
    }

    /// A marker over a place, which stays at the screen's edge when the place is out of sight.
    fn mark_place(&mut self, at: Vec2, words: String, fill: f32) {
        let at = world_point(self.client, self.client.level().id, at) + Vector3::y() * MARKER_HEIGHT;
        self.output.pins.push((at, Pin::Place { words, fill }));
    }

    fn mark_rings(&mut self, key: &str) {
        let rings = self.follow_stage().into_iter().flat_map(|stage| &stage.rings);
        for RingSnapshot { area, fill, .. } in rings.filter(|ring| !ring.is_full()) {
            let (left, all) = ((fill.max - fill.now).ceil() as u32, fill.max.round() as u32);
            let words = self
                .client
                .content()
                .phrase(key, &[("left", &left), ("done", &all.saturating_sub(left)), ("all", &all)]);
            self.mark_place(area.centre, words, fill.fraction());
        }
    }
}
