//! The one transition that all travel shares: freeze, fade out, load, move, wait for everyone, fade in.
//!
//! Nothing is final until the fade has lifted. Only then is a portal spent or a level removed, so that quitting
//! half-way is quitting from the place being left.

use super::World;
use crate::{
    actor::Hero,
    dungeon::Destination,
    event::{Event, Refusal},
    level::LevelSpec,
    realm::Hold,
    units::{LevelId, PlayerId, Ticks},
    view::{TransitionView, WantedScene},
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) enum Route {
    Enter {
        host: LevelId,
        portal: usize,
    },
    Leave {
        realm: LevelId,
    },
    /// Everyone in camp goes to a new dungeon.
    Embark(Destination),
    Homeward {
        dungeon: LevelId,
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
    pub traveller: PlayerId,
    pub route: Route,
    pub died: bool,
    phase: Phase,
    /// The host's answer for what is wanted: one realm, or a domain's rooms.
    pub loaded: Option<Result<Vec<LevelSpec>, String>>,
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
        match hero.level {
            realm if hero.in_realm => Route::Leave { realm },
            old if old == self.home => Route::Renew { old },
            dungeon => Route::Homeward { dungeon },
        }
    }

    fn has_realm(&self) -> bool {
        self.levels.values().any(|level| level.entrance.is_some())
    }

    pub(super) fn send_home_the_dead_and_the_finished(&mut self) {
        let closed = |hero: &&Hero| matches!(self.levels[&hero.level].hold, Hold::Closing { left: Ticks::ZERO });
        // A level with an event is played again from its beginning, even as the home level of a playtest.
        let leaves = |hero: &&Hero| {
            hero.level != self.home || (self.levels[&hero.level].spec.hold.is_some() && self.levels.len() == 1)
        };
        let dead = self.heroes.values().find(|hero| !hero.body.is_alive());
        if let Some(hero) = dead.or_else(|| self.heroes.values().filter(closed).find(leaves)) {
            self.begin(hero.player, if leaves(&hero) { self.way_out(hero) } else { Route::Revive });
        }
    }

    pub(super) fn answer_travel_requests(&mut self) {
        for (player, route) in std::mem::take(&mut self.requests) {
            let is_blocked = match route {
                Route::Enter { .. } => self.has_realm(),
                Route::Embark(_) | Route::Renew { .. } => self.levels.len() > 1,
                _ => false,
            };
            if self.transition.is_some() {
                self.events.push(Event::Refused { player, why: Refusal::InTransition });
            } else if is_blocked {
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
        let Transition { route, phase: Phase::FadingOut { .. }, loaded: None, .. } = self.transition.as_ref()? else {
            return None;
        };
        match route {
            Route::Enter { host, portal } => {
                let portal = &self.levels[host].spec.portals[*portal];
                Some(WantedScene {
                    scene: portal.realm.clone(),
                    rooms: false,
                    lighting_rig: portal.lighting_rig.clone(),
                })
            }
            Route::Embark(destination) => {
                let domain = self.content.atlas().expedition(destination)?.domain;
                let lighting_rig = Some(domain.lighting_rig.clone());
                Some(WantedScene { scene: domain.rooms.clone(), rooms: true, lighting_rig })
            }
            _ => None,
        }
    }

    /// An answer that nobody is waiting for, such as one that arrives after a disconnect, is dropped.
    pub(super) fn answer_load(&mut self, scene: &str, answer: Result<&[LevelSpec], &String>) {
        if self.wanted_scene().is_some_and(|wanted| wanted.scene == scene)
            && let Some(transition) = &mut self.transition
        {
            transition.loaded = Some(answer.map(<[LevelSpec]>::to_vec).map_err(String::clone));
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

    pub(super) fn transition_view(&self) -> Option<TransitionView> {
        let (cover, waiting_for) = match &self.transition.as_ref()?.phase {
            Phase::FadingOut { elapsed, length } => (elapsed.fraction_of(*length), Vec::new()),
            Phase::Waiting { for_players } => (1.0, for_players.clone()),
            Phase::FadingIn { left } => (left.fraction_of(self.fade()), Vec::new()),
        };
        Some(TransitionView { cover, wanted: self.wanted_scene(), waiting_for })
    }
}
