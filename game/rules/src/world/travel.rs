//! Who sets off, and for where: at their own request, or because they have died or their realm has closed.

use super::World;
use crate::{
    actor::{Activity, Hero},
    character::Destination,
    event::Event,
    level::{Entrance, Offer},
    refusal::Refusal,
    units::{LevelId, PlayerId, Ticks},
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) enum Route {
    Enter {
        host: LevelId,
        portal: usize,
    },
    /// From a realm to its portal.
    Leave,
    Embark {
        to: Destination,
        /// The door of the Descent that it leads through.
        door: Option<Offer>,
    },
    /// From a dungeon to the camp.
    Homeward,
    /// The same, by choice and not by its exit, so that the dungeon stays open.
    Withdraw,
    /// From the camp to where the player withdrew from.
    GoBack,
    /// To wherever this player is by then.
    Follow(PlayerId),
    /// To a fresh copy of the home level.
    Renew,
    /// Back to the start of the same level, after a death.
    Revive,
    /// The journey is off, and the fade only has to lift.
    Cancelled,
}

impl World {
    pub(super) fn way_out(&self, hero: &Hero) -> Route {
        match hero.level {
            _ if hero.in_realm => Route::Leave,
            level if level == self.home => Route::Renew,
            _ => Route::Homeward,
        }
    }

    pub(super) fn ask_to_return(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let hero = &self.heroes[&player];
        let (level, route) = (&self.levels[&hero.level], self.way_out(hero));
        // A realm can always be abandoned, and no gate keeps a player. Anywhere else, travel is no way out of a fight.
        let is_shut_in = level.switches.has_shut_in();
        if level.spec.hold.is_none() && !hero.in_realm && !is_shut_in && hero.fighting > Ticks::ZERO {
            return Err(Refusal::InCombat);
        }
        // With a way back, it would be a rest in the middle of that fight.
        self.requests.push((player, if route == Route::Homeward && !is_shut_in { Route::Withdraw } else { route }));
        Ok(())
    }

    pub(super) fn ask_to_follow(&mut self, player: PlayerId, ally: PlayerId) -> Result<(), Refusal> {
        let hero = &self.heroes[&player];
        match self.level_of_ally(player, ally).ok_or(Refusal::NoSuchPlayer)? {
            level if level == hero.level => return Err(Refusal::AlreadyThere),
            // A realm is left by its own way out, which settles its reward.
            _ if hero.in_realm => return Err(Refusal::RealmOccupied),
            _ if hero.fighting > Ticks::ZERO => return Err(Refusal::InCombat),
            _ => self.requests.push((player, Route::Follow(ally))),
        }
        Ok(())
    }

    /// Where following an ally leads: to their level, or to its portal if it is a realm that is over for the follower.
    pub(super) fn level_of_ally(&self, follower: PlayerId, ally: PlayerId) -> Option<LevelId> {
        let level = &self.levels[&self.heroes.get(&ally)?.level];
        let is_over = level.left_by.contains(&follower) || level.encounter.is_over();
        Some(level.host().filter(|_| is_over).unwrap_or(level.id))
    }

    /// Whether the camp can be made anew for these players, with nobody else left in the old one or coming back to it.
    pub(super) fn can_renew_for(&self, players: &[PlayerId]) -> bool {
        let needs_it = |hero: &Hero| {
            let is_leaving = self.transition_of(hero.player).is_some_and(|it| it.from == self.home);
            is_leaving || hero.level == self.home || self.levels[&hero.level].host() == Some(self.home)
        };
        self.heroes().all(|hero| players.contains(&hero.player) || !needs_it(hero))
    }

    pub(super) fn send_home_the_dead_and_the_finished(&mut self, running: &[LevelId]) {
        for &level in running {
            let is_closed = self.levels[&level].encounter.has_closed();
            let going = self.playing_in(level).filter(|hero| is_closed || hero.action == Activity::Dead);
            let mut going: Vec<_> = going.map(|hero| hero.player).collect();
            let Some(first) = going.first() else { continue };
            let mut route = self.way_out(&self.heroes[first]);
            // A level with a hold is played again from its beginning, even as the home level of a playtest.
            if route == Route::Renew && !(self.levels[&level].spec.hold.is_some() && self.can_renew_for(&going)) {
                going.retain(|player| self.heroes[player].action == Activity::Dead);
                route = Route::Revive;
            }
            self.begin(&going, route);
        }
    }

    pub(super) fn answer_travel_requests(&mut self) {
        for (player, route) in std::mem::take(&mut self.requests) {
            if let Err(why) = self.answer_request(player, route) {
                self.events.push(Event::Refused { player, why });
            }
        }
    }

    fn answer_request(&mut self, player: PlayerId, route: Route) -> Result<(), Refusal> {
        if self.is_travelling(player) {
            return Err(Refusal::InTransition);
        }
        if self.heroes[&player].is_down() {
            return Err(Refusal::Dead);
        }
        match route {
            Route::Enter { .. } | Route::Embark { .. } | Route::Renew => self.call(player, route)?,
            _ => self.begin(&[player], route),
        }
        Ok(())
    }

    /// Why a group cannot take a route now.
    pub(super) fn obstacle(&self, group: &[PlayerId], route: &Route) -> Option<Refusal> {
        match *route {
            Route::Enter { host, portal } => {
                let leads_in = |it: &Entrance| (it.host, it.portal) == (host, portal);
                let is_in_use = !self.levels[&host].portals[portal]
                    || self.transitions.iter().any(|it| it.route == *route)
                    || self.levels().any(|it| it.entrance.as_ref().is_some_and(leads_in));
                (is_in_use || self.levels[&host].entrance.is_some()).then_some(Refusal::RealmOccupied)
            }
            Route::Renew if self.levels().any(|it| it.host() == Some(self.home)) => Some(Refusal::RealmOccupied),
            Route::Renew if !self.can_renew_for(group) => Some(Refusal::CampInUse),
            _ => None,
        }
    }
}
