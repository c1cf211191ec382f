//! The one transition that all travel shares: freeze, fade out, load, move, wait for everyone, fade in. Each group
//! has its own, and players elsewhere play on.
//!
//! Nothing is final until the fade has lifted. Only then is a portal spent or a level removed, so that quitting
//! half-way is quitting from the place being left.

use super::{Route, World};
use crate::{
    actor::Activity,
    event::Event,
    level::{Blueprint, EncounterPhase},
    math::Pose,
    snapshot::{TransitionView, WantedScene},
    units::{LevelId, PlayerId, Ticks},
};
use serde::Serialize;

#[derive(Debug, Serialize)]
pub(super) struct Transition {
    /// Never empty.
    pub travellers: Vec<Traveller>,
    pub caller: PlayerId,
    pub from: LevelId,
    pub route: Route,
    phase: Phase,
    /// The host's answer for what is wanted: one realm, or a domain's rooms.
    pub loaded: Option<Result<Vec<Blueprint>, String>>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Traveller {
    pub player: PlayerId,
    pub stood: Pose,
    pub had_won: bool,
    /// They set off on their feet, having seen the reward and the countdown.
    pub walks_out: bool,
    is_ready: bool,
}

#[derive(Debug, Serialize)]
enum Phase {
    /// It stays here, fully covered, until any load has been answered.
    FadingOut {
        elapsed: Ticks,
        length: Ticks,
    },
    /// `waited` runs from when the first traveller was ready.
    Waiting {
        waited: Ticks,
    },
    FadingIn {
        left: Ticks,
    },
}

impl Transition {
    pub fn carries(&self, player: PlayerId) -> bool {
        self.travellers.iter().any(|traveller| traveller.player == player)
    }

    pub fn players(&self) -> Vec<PlayerId> {
        self.travellers.iter().map(|traveller| traveller.player).collect()
    }
}

impl World {
    fn fade(&self) -> Ticks {
        Ticks::from_seconds(self.content.balance().fade_seconds)
    }

    pub(super) fn transition_of(&self, player: PlayerId) -> Option<&Transition> {
        self.transitions.iter().find(|transition| transition.carries(player))
    }

    pub fn is_travelling(&self, player: PlayerId) -> bool {
        self.transition_of(player).is_some()
    }

    /// The players are all in one level, and the first has called the journey. With none, nothing happens.
    pub(super) fn begin(&mut self, players: &[PlayerId], route: Route) {
        let Some(level) = players.first().map(|first| &self.levels[&self.heroes[first].level]) else { return };
        let had_won = level.encounter.is_won();
        // Whoever sets off on the very tick of the win has seen neither the reward nor the countdown.
        let closing = level.spec.hold.as_ref().map(|hold| hold.closing);
        let has_seen = matches!(level.encounter, EncounterPhase::Closing { left } if Some(left) < closing);
        let heroes = || players.iter().map(|player| &self.heroes[player]);
        let travellers = heroes().map(|hero| Traveller {
            player: hero.player,
            stood: hero.body.pose,
            had_won,
            walks_out: has_seen && hero.body.is_alive(),
            is_ready: false,
        });
        let length = match heroes().any(|hero| hero.action == Activity::Dead) {
            true => Ticks::from_seconds(self.content.balance().death_fade_seconds),
            false => self.fade(),
        };
        let (from, comes_back) = (level.id, matches!(route, Route::Enter { .. }));
        let phase = Phase::FadingOut { elapsed: Ticks::ZERO, length };
        self.transitions.push(Transition {
            travellers: travellers.collect(),
            caller: players[0],
            from,
            route,
            phase,
            loaded: None,
        });
        if !comes_back {
            self.fail_a_deserted_encounter(from);
        }
        self.events.extend(players.iter().map(|&player| Event::TransitionStarted { player }));
    }

    /// One who is arriving counts, and one who is leaving does not.
    pub(super) fn has_a_living_hero(&self, level: LevelId) -> bool {
        let is_leaving = |player| self.transition_of(player).is_some_and(|transition| transition.from == level);
        self.heroes().any(|it| it.level == level && it.body.is_alive() && !is_leaving(it.player))
    }

    fn fail_a_deserted_encounter(&mut self, level: LevelId) {
        let is_held = self.has_a_living_hero(level);
        let encounter = &mut self.level_mut(level).encounter;
        if !is_held && encounter.is_running() {
            *encounter = EncounterPhase::FAILED;
            self.events.push(Event::HoldFailed { level });
        }
    }

    /// The scenes that the host should load and answer for.
    pub fn wanted_scenes(&self) -> impl Iterator<Item = WantedScene> {
        self.transitions.iter().filter_map(|transition| self.wanted_by(transition))
    }

    fn wanted_by(&self, transition: &Transition) -> Option<WantedScene> {
        let Transition { route, phase: Phase::FadingOut { .. }, loaded: None, .. } = transition else { return None };
        match route {
            Route::Enter { host, portal } => {
                let portal = &self.levels[host].spec.portals[*portal];
                Some(WantedScene {
                    scene: portal.realm.clone(),
                    rooms: false,
                    lighting_rig: portal.lighting_rig.clone(),
                })
            }
            Route::Embark { to, .. } => {
                let domain = self.content.atlas().expedition(to)?.domain;
                let lighting_rig = self.content.lighting_rig_at(to).cloned();
                Some(WantedScene { scene: domain.rooms.clone(), rooms: true, lighting_rig })
            }
            _ => None,
        }
    }

    /// An answer that nobody is waiting for, such as one that arrives after a disconnect, is dropped.
    pub(super) fn answer_load(&mut self, scene: &str, answer: Result<Vec<Blueprint>, String>) {
        let wants_it = |transition| self.wanted_by(transition).is_some_and(|wanted| wanted.scene == scene);
        if let Some(index) = self.transitions.iter().position(wants_it) {
            self.transitions[index].loaded = Some(answer);
        }
    }

    /// Said before the move, it is about the wrong place.
    pub(super) fn stop_waiting_for(&mut self, player: PlayerId) {
        let waiting = self.transitions.iter_mut().filter(|it| matches!(it.phase, Phase::Waiting { .. }));
        waiting.flat_map(|it| &mut it.travellers).for_each(|it| it.is_ready |= it.player == player);
    }

    /// After a disconnect: the others go on, and a level that only this player needed goes.
    pub(super) fn travel_on_without(&mut self, player: PlayerId) {
        self.transitions.iter_mut().for_each(|transition| transition.travellers.retain(|it| it.player != player));
        self.transitions.retain(|transition| !transition.travellers.is_empty());
        self.close_unused_levels();
    }

    /// Only the first `count`, since the rest began in this tick.
    pub(super) fn advance_transitions(&mut self, count: usize) {
        let mut index = 0;
        for _ in 0..count {
            let mut transition = self.transitions.remove(index);
            if self.goes_on(&mut transition) {
                self.transitions.insert(index, transition);
                index += 1;
            } else {
                self.finish(&transition);
            }
        }
    }

    fn goes_on(&mut self, transition: &mut Transition) -> bool {
        let is_loading = self.wanted_by(transition).is_some();
        let ready = transition.travellers.iter().filter(|traveller| traveller.is_ready).count();
        match &mut transition.phase {
            // The move comes a tick after the cover is complete, so that no frame can show both.
            Phase::FadingOut { elapsed, length } if *elapsed < *length => elapsed.count_up(),
            Phase::FadingOut { .. } if is_loading => {}
            Phase::FadingOut { .. } => {
                self.move_under_cover(transition);
                transition.phase = Phase::Waiting { waited: Ticks::ZERO };
            }
            Phase::Waiting { .. } if ready == transition.travellers.len() => {
                transition.phase = Phase::FadingIn { left: self.fade() }
            }
            Phase::Waiting { .. } if ready == 0 => {}
            Phase::Waiting { waited } if waited.seconds() < self.content.party().ready_seconds => waited.count_up(),
            Phase::Waiting { .. } => self.go_on_without_the_slow(transition),
            Phase::FadingIn { left } => return !left.count_down(),
        }
        true
    }

    /// They get a fade of their own. On the way to a new level, they are put back where they stood.
    fn go_on_without_the_slow(&mut self, transition: &mut Transition) {
        let (from, mut route) = (transition.from, transition.route.clone());
        let travellers: Vec<_> = transition.travellers.extract_if(.., |traveller| !traveller.is_ready).collect();
        if matches!(route, Route::Enter { .. } | Route::Embark { .. }) {
            route = Route::Cancelled;
            for &Traveller { player, stood, .. } in &travellers {
                self.land(player, from, stood);
                self.events.push(Event::LeftBehind { player });
            }
        }
        let phase = Phase::Waiting { waited: Ticks::ZERO };
        self.transitions.push(Transition { travellers, caller: transition.caller, from, route, phase, loaded: None });
    }

    pub(crate) fn transition_snapshot(&self, player: PlayerId) -> Option<TransitionView> {
        let transition = self.transition_of(player)?;
        let slow = transition.travellers.iter().filter(|it| !it.is_ready).map(|it| it.player);
        let (cover, waiting_for) = match transition.phase {
            Phase::FadingOut { elapsed, length } => (elapsed.fraction_of(length), Vec::new()),
            Phase::Waiting { .. } => (1.0, slow.collect()),
            Phase::FadingIn { left } => (left.fraction_of(self.fade()), Vec::new()),
        };
        Some(TransitionView { cover, wanted: self.wanted_by(transition), waiting_for })
    }
}
