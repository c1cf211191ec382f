//! The call to travel: those in a level go together, after a moment in which any of them can decline.

use super::{Route, World};
use crate::{
    actor::Hero,
    event::Event,
    refusal::Refusal,
    snapshot::{self, Purpose},
    units::{LevelId, PlayerId, Ticks},
};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Debug, Serialize)]
pub(super) struct OpenCall {
    caller: PlayerId,
    level: LevelId,
    route: Route,
    left: Ticks,
    /// Whoever gives none goes.
    answers: BTreeMap<PlayerId, bool>,
}

impl World {
    /// Asking for the journey that has been called already accepts it.
    pub(super) fn call(&mut self, caller: PlayerId, route: Route) -> Result<(), Refusal> {
        let level = self.heroes[&caller].level;
        if let Some(call) = self.calls.iter().find(|call| call.level == level) {
            return if call.route == route { self.answer_call(caller, true) } else { Err(Refusal::CallUnderWay) };
        }
        let present: Vec<_> = self.playing_in(level).map(|hero| hero.player).collect();
        self.obstacle(&present, &route).map_or(Ok(()), Err)?;
        if present == [caller] {
            self.begin(&present, route);
        } else {
            let left = Ticks::from_seconds(self.content.party().call_seconds);
            self.calls.push(OpenCall { caller, level, route, left, answers: BTreeMap::from([(caller, true)]) });
            self.events.push(Event::TravelCalled { player: caller, level });
        }
        Ok(())
    }

    pub(super) fn answer_call(&mut self, player: PlayerId, goes: bool) -> Result<(), Refusal> {
        let level = self.heroes[&player].level;
        self.calls.iter_mut().find(|call| call.level == level).ok_or(Refusal::NoCall)?.answers.insert(player, goes);
        Ok(())
    }

    pub(super) fn advance_calls(&mut self) {
        for mut call in std::mem::take(&mut self.calls) {
            let going = self.playing_in(call.level).filter(|hero| call.answers.get(&hero.player) != Some(&false));
            let mut going: Vec<_> = going.map(|hero| hero.player).collect();
            // It is off once its caller has declined, fallen or gone.
            let Some(caller) = going.iter().position(|&player| player == call.caller) else { continue };
            if !self.heroes[&call.caller].body.is_alive() {
                continue;
            }
            going[..=caller].rotate_right(1);
            if !call.left.count_down() && !going.iter().all(|player| call.answers.contains_key(player)) {
                self.calls.push(call);
            } else if let Some(why) = self.obstacle(&going, &call.route) {
                self.events.push(Event::Refused { player: call.caller, why });
            } else {
                self.begin(&going, call.route);
            }
        }
    }

    pub(super) fn call_snapshot(&self, hero: &Hero) -> Option<snapshot::Call> {
        let call = self.calls.iter().find(|call| call.level == hero.level && !self.is_travelling(hero.player))?;
        let answer = call.answers.get(&hero.player).copied();
        let purpose = match &call.route {
            Route::Enter { portal, .. } => Purpose::Portal(*portal),
            Route::Embark { to, .. } => Purpose::Dungeon(to.clone()),
            _ => Purpose::Rest,
        };
        let is_accepted = answer == Some(true);
        (answer != Some(false)).then_some(snapshot::Call { caller: call.caller, purpose, left: call.left, is_accepted })
    }
}
