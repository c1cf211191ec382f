//! Where each route leads: the move that is made under the fade's cover, and what becomes final when it lifts.

use super::{Route, Transition, World};
use crate::{
    dungeon::{self, Destination},
    event::Event,
    level::LevelSpec,
    math::Pose,
    realm::{Entrance, Hold, Level},
    units::{LevelId, PlayerId},
};
use std::sync::Arc;

/// Where a realm goes when its portal names no offset: clear of any level, yet near enough for exact floats.
const RESERVED_OFFSET: [f32; 3] = [1200.0, 0.0, 0.0];

type Loaded = Result<Vec<LevelSpec>, String>;

/// The scene that could not be entered, and why.
type Setback = (String, String);

fn landable(spec: LevelSpec) -> Result<Arc<LevelSpec>, String> {
    spec.landing_problem().map_or_else(|| Ok(Arc::new(spec)), |it| Err(format!("{}; {}", it.message, it.fix)))
}

impl World {
    fn add_level(&mut self, make: impl FnOnce(LevelId) -> Level) -> LevelId {
        self.last_level.0 += 1;
        self.levels.insert(self.last_level, make(self.last_level));
        self.last_level
    }

    fn open_realm(&mut self, host: LevelId, portal: usize, loaded: Loaded) -> Result<LevelId, Setback> {
        let placed = self.levels[&host].spec.portals[portal].clone();
        let realm = loaded.and_then(|mut specs| landable(specs.pop().unwrap_or_default()));
        let realm = realm.map_err(|cause| (placed.realm, cause))?;
        let level = placed.level.unwrap_or(self.levels[&host].level);
        let offset = placed.offset.filter(|&offset| offset != [0.0; 3]).unwrap_or(RESERVED_OFFSET);
        let entrance = Entrance { host, portal, return_point: placed.pose, offset, lighting_rig: placed.lighting_rig };
        Ok(self.add_level(|id| Level::open(id, realm, level, Some(entrance))))
    }

    fn open_dungeon(&mut self, destination: &Destination, loaded: Loaded) -> Result<LevelId, Setback> {
        let content = self.content.clone();
        let lost = || ("the dungeon".to_owned(), "it is no longer on the world map".to_owned());
        let expedition = content.atlas().expedition(destination).ok_or_else(lost)?;
        let seed = self.streams.layout.seed();
        let assemble =
            |rooms: Vec<_>| dungeon::assemble(&content, &expedition, &rooms, seed).map_err(|it| it.to_string());
        let spec = loaded.and_then(assemble).and_then(landable);
        let spec = spec.map_err(|cause| (expedition.domain.rooms.clone(), cause))?;
        let dungeon = self.add_level(|id| Level::open(id, spec, expedition.level, None));
        self.level_mut(dungeon).destination = Some(destination.clone());
        Ok(dungeon)
    }

    fn land(&mut self, player: PlayerId, level: LevelId, pose: Option<Pose>) {
        let (pose, in_realm) = (pose.unwrap_or(self.levels[&level].start()), self.levels[&level].entrance.is_some());
        if let Ok(hero) = self.hero(player) {
            hero.land(level, pose, in_realm);
        }
    }

    fn land_everyone(&mut self, level: LevelId) {
        self.heroes.keys().copied().collect::<Vec<_>>().into_iter().for_each(|player| self.land(player, level, None));
    }

    pub(super) fn move_under_cover(&mut self, transition: &mut Transition) {
        let loaded = transition.loaded.take().unwrap_or(Ok(Vec::new()));
        if let Err((scene, cause)) = self.follow(&transition.route, transition.traveller, loaded) {
            transition.route = Route::Cancelled;
            self.events.push(Event::TravelFailed { player: transition.traveller, scene, cause });
        }
    }

    fn follow(&mut self, route: &Route, player: PlayerId, loaded: Loaded) -> Result<(), Setback> {
        match *route {
            Route::Enter { host, portal } => {
                let realm = self.open_realm(host, portal, loaded)?;
                self.land(player, realm, None);
            }
            Route::Leave { realm } => {
                let entrance = self.levels[&realm].entrance.as_ref().expect("only a realm is left");
                let (ground, mut pose) = (&self.levels[&entrance.host].spec.ground, entrance.return_point);
                // A portal may stand against a wall, or have a collider of its own.
                pose.at = ground.standing_room(pose.at, self.content.balance().interact_range + 1.0).unwrap_or(pose.at);
                self.land(player, entrance.host, Some(pose));
            }
            Route::Embark(ref destination) => {
                let dungeon = self.open_dungeon(destination, loaded)?;
                self.land_everyone(dungeon);
                // Nobody should have to stand about in camp to set out ready.
                let balance = self.content.balance();
                for hero in self.heroes.values_mut() {
                    hero.body.health.now = hero.body.health.max;
                    hero.refill_flask(balance, f32::MAX);
                }
            }
            Route::Homeward { .. } | Route::Revive => self.land(player, self.home, None),
            Route::Renew { old } => {
                let (spec, level) = (self.levels[&old].spec.clone(), self.levels[&old].level);
                self.home = self.add_level(|id| Level::open(id, spec, level, None));
                self.land_everyone(self.home);
            }
            Route::Cancelled => {}
        }
        Ok(())
    }

    pub(super) fn finish(&mut self, transition: &Transition) {
        let player = transition.traveller;
        match transition.route {
            Route::Enter { host, portal } => {
                self.level_mut(host).portals[portal] = false;
                self.events.push(Event::RealmEntered { player, host, portal });
            }
            Route::Leave { realm } => {
                let success = matches!(self.levels[&realm].hold, Hold::Closing { .. });
                self.events.push(Event::RealmLeft { player, success });
            }
            Route::Embark(_) => {
                let entered =
                    self.heroes.values().map(|it| Event::DungeonEntered { player: it.player, level: it.level });
                self.events.extend(entered);
            }
            Route::Homeward { .. } => self.events.push(Event::DungeonLeft { player }),
            Route::Renew { .. } => self.events.push(Event::CampRenewed),
            Route::Revive | Route::Cancelled => {}
        }
        self.close_unused_levels(Some(player).filter(|_| !transition.died));
    }

    /// After a disconnect: nobody waits for that player, their own journey is off, and a level that only they used goes.
    pub(super) fn travel_on_without(&mut self, player: PlayerId) {
        self.stop_waiting_for(player);
        if let Some(transition) = self.transition.as_mut().filter(|transition| transition.traveller == player) {
            transition.route = Route::Cancelled;
        }
        self.close_unused_levels(None);
    }

    fn close_unused_levels(&mut self, walked_out: Option<PlayerId>) {
        let being_left = self.transition.as_ref().and_then(|transition| match transition.route {
            Route::Leave { realm: level } | Route::Renew { old: level } | Route::Homeward { dungeon: level } => {
                Some(level)
            }
            _ => None,
        });
        // The newest first, so that a realm has gone before its host is asked about.
        for level in self.levels.keys().copied().rev().collect::<Vec<_>>() {
            let is_host = self.levels.values().any(|it| it.entrance.as_ref().is_some_and(|it| it.host == level));
            if level != self.home && Some(level) != being_left && !is_host && !self.is_occupied(level) {
                self.close_level(level, walked_out);
            }
        }
    }
}
