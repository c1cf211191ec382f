//! The effects that answer what a level's logic did.

use super::{DUST, Effects, STEEL, motes::Mote};
use crate::{
    colours::{GOLD, OMEN, era_colour, hero_colour},
    placement::floor_point,
    render::sprites::Point,
};
use remnant_rules::{
    client::Client,
    event::{Event, LevelEvent},
    level::TriggerCause,
};

impl Effects {
    pub(super) fn show_logic(&mut self, client: &Client, event: &Event) -> Option<()> {
        if let Event::Pinged { player, level, at } = *event {
            self.motes.pillar(Mote::at(level, floor_point(client, level, at), hero_colour(client, player)), 2.0, 1.2);
        }
        let &Event::Level { level, news } = event else { return None };
        let (motes, logic, state) = (&mut self.motes, client.logic_of(level)?, &client.level().logic);
        let on = |at, colour| Mote::at(level, floor_point(client, level, at), colour);
        let era = era_colour(client.content(), client.spec_of(level)?.hold.as_ref().map(|altar| altar.era.as_str()));
        match news {
            LevelEvent::RingFilled { at } => {
                motes.pillar(on(at, era), 4.5, 1.1);
                motes.rising(on(at, era), 30, 2.5, 5.0);
            }
            LevelEvent::RingLost { at } => motes.puffs(on(at, STEEL).lit(0.25), 10, 2.5, 0.8),
            LevelEvent::Fed { from, at } => {
                let mouth = floor_point(client, level, at) + Point::y() * 1.2;
                motes.lightning(on(from, era).raised(0.8), mouth);
                motes.flare(on(at, era).raised(1.2), 0.9, 0.3);
            }
            LevelEvent::VowTaken { vow } => motes.pillar(on(state.vows.get(vow?)?.at, GOLD), 2.5, 0.8),
            LevelEvent::Lent { trigger } => motes.pillar(on(logic.triggers[trigger].at, GOLD), 3.5, 1.1),
            LevelEvent::GateMoved { gate, .. } => {
                let places = [0.15, 0.5, 0.85].map(|share| logic.gates[gate].span.point(share));
                places.into_iter().for_each(|at| motes.puffs(on(at, DUST).lit(0.2), 4, 0.9, 0.7));
            }
            LevelEvent::TriggerFired { trigger }
                if matches!(logic.triggers[trigger].cause, TriggerCause::Struck(_)) =>
            {
                motes.debris(on(logic.triggers[trigger].at, DUST).raised(0.5), 10, 4.0);
                motes.puffs(on(logic.triggers[trigger].at, DUST).lit(0.2), 3, 0.6, 0.5);
            }
            LevelEvent::Blinked { from, to } => {
                motes.rising(on(from, OMEN), 8, 0.5, 4.0);
                motes.flare(on(to, OMEN).raised(1.0), 0.9, 0.25);
            }
            LevelEvent::Escaped { at, .. } => {
                motes.puffs(on(at, GOLD).lit(0.3), 8, 0.9, 0.8);
                motes.sparks(on(at, GOLD).raised(0.8), 20, 5.0);
            }
            _ => {}
        }
        Some(())
    }
}
