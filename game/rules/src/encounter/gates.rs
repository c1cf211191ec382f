//! When a gate really shuts. It never does so on a body, or with the party on both sides.

use crate::{
    actor::Allegiance,
    combat::Arena,
    event::LevelEvent,
    ground::{FlowField, Regions},
    level::{GateOrder, GateSpec, SpawnSource, TriggerCause, TriggerState},
    math::{Shape, Vec2},
};
use std::sync::Arc;

/// A gate waits until every body is this far clear of it, which covers the cells that it only touches.
const CLEARANCE: f32 = 0.4;
/// How far from open ground a trigger may stand, such as one in the middle of a well.
const TRIGGER_SLACK: f32 = 6.0;

impl Arena<'_> {
    pub(super) fn order_gate(&mut self, gate: usize, order: GateOrder) {
        let switches = &mut self.level.switches;
        let state = switches.gates.get_mut(gate);
        if let Some(state) = state.filter(|it| it.order != GateOrder::StayShut || order == GateOrder::Open) {
            (state.order, switches.regions) = (order, None);
        }
    }

    /// `party` is where every hero in the level stands, those who are still arriving too.
    pub fn gates_act(&mut self, party: &[Vec2]) {
        let spec = self.level.spec.clone();
        let mut has_moved = false;
        for (index, gate) in spec.logic.gates.iter().enumerate() {
            let state = self.level.switches.gates[index];
            let is_shut = match state.order {
                GateOrder::Open => false,
                GateOrder::StayShut => true,
                GateOrder::ShutIn(side) => {
                    self.all_are_beside(side, party) && (state.is_shut || self.is_clear(gate, party))
                }
            };
            if is_shut != state.is_shut {
                (self.level.switches.gates[index].is_shut, has_moved) = (is_shut, true);
                self.tell_level(LevelEvent::GateMoved { gate: index, is_shut });
            }
        }
        if has_moved {
            let shut = spec.logic.gates.iter().zip(&self.level.switches.gates).filter(|(_, state)| state.is_shut);
            self.level.ground = Arc::new(spec.ground.without(shut.map(|(gate, _)| gate.span)));
            self.level.flow = FlowField::default();
            self.move_loot_off_gates();
        }
    }

    fn is_clear(&self, gate: &GateSpec, party: &[Vec2]) -> bool {
        let hero = self.content.balance().hero.radius;
        let enemies = self.level.enemies.iter().map(|enemy| (enemy.body.pose.at, enemy.body.radius));
        let arriving = self.level.arrivals.iter().map(|arrival| (arrival.at, hero));
        let mut bodies = party.iter().map(|&at| (at, hero)).chain(enemies).chain(arriving);
        bodies.all(|(at, radius)| Shape::Lane(gate.span).clearance(at) > radius.min(hero) + CLEARANCE)
    }

    /// Whether shutting would leave on this side all the party, and every enemy that must die to open it again.
    fn all_are_beside(&mut self, side: Vec2, party: &[Vec2]) -> bool {
        if self.level.switches.regions.is_none() {
            let (logic, states) = (&self.level.spec.logic, &self.level.switches.gates);
            let wanted = logic.gates.iter().zip(states).filter(|(_, state)| state.order != GateOrder::Open);
            self.level.switches.regions = Some(self.level.spec.ground.without(wanted.map(|it| it.0.span)).regions());
        }
        let Some(regions) = &self.level.switches.regions else { return false };
        let side = regions.nearest(side, TRIGGER_SLACK);
        let is_beside = |at: Vec2| side.is_some() && regions.at(at) == side;
        party.iter().all(|&at| is_beside(at)) && self.keepers(regions, side).all(is_beside)
    }

    /// Where the enemies are that came from one side, and that a boss's fall or a trigger there is waiting for.
    fn keepers(&self, regions: &Regions, side: Option<u32>) -> impl Iterator<Item = Vec2> {
        let level = &*self.level;
        let is_awaited = move |spawner: usize| {
            let mut waiting = level.spec.logic.triggers.iter().zip(&level.switches.triggers);
            waiting.any(|(trigger, state)| {
                let source = SpawnSource::Spawner(spawner);
                *state == TriggerState::Waiting
                    && matches!(&trigger.cause, TriggerCause::Cleared(it) if it.contains(&source))
            })
        };
        let keepers = level.enemies.iter().filter(move |enemy| {
            enemy.spawner.is_some_and(|spawner| {
                (enemy.is_boss() || enemy.allegiance == Allegiance::Champion || is_awaited(spawner))
                    && regions.nearest(level.spec.spawners[spawner].area.centre, TRIGGER_SLACK) == side
            })
        });
        keepers.map(|enemy| enemy.body.pose.at)
    }

    /// To its owner's side, so that a gate takes nothing.
    fn move_loot_off_gates(&mut self) {
        let level = &mut *self.level;
        let lying = level.containers.iter_mut().map(|it| (it.owner, &mut it.at));
        for (owner, at) in lying.chain(level.gold.iter_mut().map(|it| (it.owner, &mut it.at))) {
            let owner = self.heroes.iter().find(|hero| hero.player == owner).or(self.heroes.first());
            let shut = level.spec.logic.gates.iter().zip(&level.switches.gates).filter(|(_, state)| state.is_shut);
            for (gate, _) in
                shut.filter(|(gate, _)| Shape::Lane(gate.span).clearance(*at) <= CLEARANCE).collect::<Vec<_>>()
            {
                let (across, middle) = (gate.span.direction().perpendicular(), gate.span.point(0.5));
                let side = owner.map_or(1.0, |hero| (hero.body.pose.at - middle).dot(across).signum());
                let beside = *at + across * (side * (GateSpec::THICKNESS + CLEARANCE) - (*at - middle).dot(across));
                *at = level.ground.standing_room(beside, TRIGGER_SLACK).unwrap_or(*at);
            }
        }
    }
}
