//! The one transition that all travel shares: freeze, fade out, load, move, wait for everyone, fade in.
//!
//! Nothing is final until the fade has lifted. Only then is a portal spent or a level removed, so that quitting
//! half-way is quitting from the place being left.

use super::World;
use crate::{
    actor::Hero,
    event::{Event, Refusal},
    level::LevelSpec,
    realm::{Entrance, Hold, Level},
    units::{LevelId, PlayerId, Ticks},
    view::{TransitionView, WantedScene},
};
use serde::Serialize;
use std::sync::Arc;

/// Where a realm goes when its portal names no offset: clear of any level, yet near enough for exact floats.
const RESERVED_OFFSET: [f32; 3] = [1200.0, 0.0, 0.0];

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) enum Route {
    Enter {
        host: LevelId,
        portal: usize,
    },
    Leave {
        realm: LevelId,
    },
    /// Everyone goes to a fresh copy of the home level.
    Renew {
        old: LevelId,
    },
    /// Back to the start of the same level, after a death.
    Revive,
    /// The journey is off, and the fade only has to lift.
    Cancelled,
}

#[derive(Debug, Serialize)]
pub(super) struct Transition {
    traveller: PlayerId,
    route: Route,
    died: bool,
    phase: Phase,
    /// The host's answer for the realm that is wanted.
    loaded: Option<Result<LevelSpec, String>>,
}

#[derive(Debug, Serialize)]
enum Phase {
    /// It stays here, fully covered, until any load has been answered.
    FadingOut {
        elapsed: Ticks,
        length: Ticks,
    },
    Waiting {
        for_players: Vec<PlayerId>,
    },
    FadingIn {
        left: Ticks,
    },
}

impl World {
    fn fade(&self) -> Ticks {
        Ticks::from_seconds(self.content.balance().fade_seconds)
    }

    pub(super) fn way_out(&self, hero: &Hero) -> Route {
        if hero.in_realm { Route::Leave { realm: hero.level } } else { Route::Renew { old: self.home } }
    }

    fn has_realm(&self) -> bool {
        self.levels.values().any(|level| level.entrance.is_some())
    }

    pub(super) fn send_home_the_dead_and_the_finished(&mut self) {
        let closed = |hero: &&Hero| matches!(self.levels[&hero.level].hold, Hold::Closing { left: Ticks::ZERO });
        // A level with an event is played again from its beginning, even as the home level of a playtest.
        let leaves =
            |hero: &&Hero| hero.in_realm || (self.levels[&hero.level].spec.hold.is_some() && !self.has_realm());
        let dead = self.heroes.values().find(|hero| !hero.body.is_alive());
        if let Some(hero) = dead.or_else(|| self.heroes.values().filter(closed).find(leaves)) {
            self.begin(hero.player, if leaves(&hero) { self.way_out(hero) } else { Route::Revive });
        }
    }

    pub(super) fn answer_travel_requests(&mut self) {
        for (player, route) in std::mem::take(&mut self.requests) {
            if self.transition.is_some() {
                self.events.push(Event::Refused { player, why: Refusal::InTransition });
            } else if self.has_realm() && !matches!(route, Route::Leave { .. }) {
                self.events.push(Event::Refused { player, why: Refusal::RealmOccupied });
            } else {
                self.begin(player, route);
            }
        }
    }

    fn begin(&mut self, traveller: PlayerId, route: Route) {
        let hero = &self.heroes[&traveller];
        let (level, died) = (hero.level, !hero.body.is_alive());
        let hold = &mut self.level_mut(level).hold;
        if matches!(hold, Hold::Holding { .. }) && !matches!(route, Route::Enter { .. }) {
            *hold = Hold::Failed;
            self.events.push(Event::HoldFailed { level });
        }
        let length = if died { Ticks::from_seconds(self.content.balance().death_fade_seconds) } else { self.fade() };
        let phase = Phase::FadingOut { elapsed: Ticks::ZERO, length };
        self.transition = Some(Transition { traveller, route, died, phase, loaded: None });
        self.events.push(Event::TransitionStarted { player: traveller });
    }

    fn wanted_scene(&self) -> Option<WantedScene> {
        let Transition { route: Route::Enter { host, portal }, phase: Phase::FadingOut { .. }, loaded: None, .. } =
            self.transition.as_ref()?
        else {
            return None;
        };
        let portal = &self.levels[host].spec.portals[*portal];
        Some(WantedScene { scene: portal.realm.clone(), lighting_rig: portal.lighting_rig.clone() })
    }

    /// An answer that nobody is waiting for, such as one that arrives after a disconnect, is dropped.
    pub(super) fn answer_load(&mut self, scene: &str, answer: Result<&LevelSpec, &String>) {
        if self.wanted_scene().is_some_and(|wanted| wanted.scene == scene)
            && let Some(transition) = &mut self.transition
        {
            transition.loaded = Some(answer.map_err(String::clone).and_then(|spec| match spec.landing_problem() {
                Some(problem) => Err(format!("{}; {}", problem.message, problem.fix)),
                None => Ok(spec.clone()),
            }));
        }
    }

    pub(super) fn stop_waiting_for(&mut self, player: PlayerId) {
        if let Some(Transition { phase: Phase::Waiting { for_players }, .. }) = &mut self.transition {
            for_players.retain(|&waited| waited != player);
        }
    }

    pub(super) fn advance_transition(&mut self) {
        let is_loading = self.wanted_scene().is_some();
        let Some(mut transition) = self.transition.take() else { return };
        match &mut transition.phase {
            // The move comes a tick after the cover is complete, so that no frame can show both.
            Phase::FadingOut { elapsed, length } if *elapsed < *length => elapsed.count_up(),
            Phase::FadingOut { .. } if is_loading => {}
            Phase::FadingOut { .. } => {
                self.move_under_cover(&mut transition);
                transition.phase = Phase::Waiting { for_players: self.heroes.keys().copied().collect() };
            }
            Phase::Waiting { for_players } if for_players.is_empty() => {
                transition.phase = Phase::FadingIn { left: self.fade() }
            }
            Phase::Waiting { .. } => {}
            Phase::FadingIn { left } => {
                if left.count_down() {
                    return self.finish(&transition);
                }
            }
        }
        self.transition = Some(transition);
    }

    fn add_level(&mut self, make: impl FnOnce(LevelId) -> Level) -> LevelId {
        self.last_level.0 += 1;
        self.levels.insert(self.last_level, make(self.last_level));
        self.last_level
    }

    fn move_under_cover(&mut self, transition: &mut Transition) {
        let player = transition.traveller;
        let (level, pose) = match transition.route {
            Route::Enter { host, portal } => {
                let spec = self.levels[&host].spec.clone();
                let placed = &spec.portals[portal];
                let realm = match transition.loaded.take().expect("the fade waits for the load") {
                    Ok(realm) => Arc::new(realm),
                    Err(cause) => {
                        transition.route = Route::Cancelled;
                        return self.events.push(Event::TravelFailed { player, scene: placed.realm.clone(), cause });
                    }
                };
                let level = placed.level.unwrap_or(self.levels[&host].level);
                let offset = placed.offset.filter(|&offset| offset != [0.0; 3]).unwrap_or(RESERVED_OFFSET);
                let entrance = Entrance {
                    host,
                    portal,
                    return_point: placed.pose,
                    offset,
                    lighting_rig: placed.lighting_rig.clone(),
                };
                let realm = self.add_level(|id| Level::open(id, realm, level, Some(entrance)));
                (realm, self.levels[&realm].start())
            }
            Route::Leave { realm } => {
                let entrance = self.levels[&realm].entrance.as_ref().expect("only a realm is left");
                let (ground, mut pose) = (&self.levels[&entrance.host].spec.ground, entrance.return_point);
                // A portal may stand against a wall, or have a collider of its own.
                pose.at = ground.standing_room(pose.at, self.content.balance().interact_range + 1.0).unwrap_or(pose.at);
                (entrance.host, pose)
            }
            Route::Renew { old } => {
                let (spec, level) = (self.levels[&old].spec.clone(), self.levels[&old].level);
                self.home = self.add_level(|id| Level::open(id, spec, level, None));
                let start = self.levels[&self.home].start();
                return self.heroes.values_mut().for_each(|hero| hero.land(self.home, start, false));
            }
            Route::Revive => (self.home, self.levels[&self.home].start()),
            Route::Cancelled => return,
        };
        let in_realm = self.levels[&level].entrance.is_some();
        if let Ok(hero) = self.hero(player) {
            hero.land(level, pose, in_realm);
        }
    }

    fn finish(&mut self, transition: &Transition) {
        let player = transition.traveller;
        let walked_out = Some(player).filter(|_| !transition.died);
        match transition.route {
            Route::Enter { host, portal } => {
                self.level_mut(host).portals[portal] = false;
                self.events.push(Event::RealmEntered { player, host, portal });
            }
            Route::Leave { realm } => {
                let success = matches!(self.levels[&realm].hold, Hold::Closing { .. });
                self.events.push(Event::RealmLeft { player, success });
                self.close_level(realm, walked_out);
            }
            Route::Renew { old } => {
                self.events.push(Event::CampRenewed);
                self.close_level(old, walked_out);
            }
            Route::Revive | Route::Cancelled => {}
        }
    }

    /// After a disconnect: nobody waits for that player, their own journey is off, and a level that only they used goes.
    pub(super) fn travel_on_without(&mut self, player: PlayerId) {
        self.stop_waiting_for(player);
        if let Some(transition) = self.transition.as_mut().filter(|transition| transition.traveller == player) {
            transition.route = Route::Cancelled;
        }
        let still_needed = self.transition.as_ref().and_then(|transition| match transition.route {
            Route::Leave { realm: level } | Route::Renew { old: level } => Some(level),
            _ => None,
        });
        let unused = |&level: &LevelId| level != self.home && Some(level) != still_needed && !self.is_occupied(level);
        for level in self.levels.keys().copied().filter(unused).collect::<Vec<_>>() {
            self.close_level(level, None);
        }
    }

    pub(super) fn transition_view(&self) -> Option<TransitionView> {
        let (cover, waiting_for) = match &self.transition.as_ref()?.phase {
            Phase::FadingOut { elapsed, length } => (elapsed.fraction_of(*length), Vec::new()),
            Phase::Waiting { for_players } => (1.0, for_players.clone()),
            Phase::FadingIn { left } => (left.fraction_of(self.fade()), Vec::new()),
        };
        Some(TransitionView { cover, wanted: self.wanted_scene(), waiting_for })
    }
}
