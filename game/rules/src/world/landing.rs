//! Where each route leads: the move that is made under the fade's cover, and what becomes final when it lifts.

use super::{Route, Transition, World, transition::Traveller};
use crate::{
    character::Destination,
    dungeon,
    event::Event,
    level::{Blueprint, Entrance, Level},
    math::{Pose, Vec2},
    units::{LevelId, PlayerId},
};
use std::sync::Arc;

/// Levels stand this far apart: clear of each other, yet near enough for exact floats.
const LEVEL_SPACING: f32 = 1200.0;
/// Heroes are set down this far from each other, where there is room.
const HERO_SPACING: f32 = 1.4;

type LoadedSpecs = Result<Vec<Blueprint>, String>;

/// The scene that could not be entered, and why.
type TravelError = (String, String);

fn landable(Blueprint { spec, logic }: Blueprint) -> Result<Arc<Blueprint>, String> {
    let spec = Blueprint::new(spec, logic);
    spec.landing_problem().map_or_else(|| Ok(Arc::new(spec)), |it| Err(format!("{}; {}", it.message, it.fix)))
}

impl World {
    fn add_level(&mut self, make: impl FnOnce(LevelId) -> Level) -> LevelId {
        self.last_level.0 += 1;
        self.levels.insert(self.last_level, make(self.last_level));
        self.last_level
    }

    /// The nearest place in a row that no level stands on. Realms have one row, and dungeons another.
    fn free_offset(&self, row: f32) -> [f32; 3] {
        let mut places = (0..).flat_map(|step| [step, -step - 1]).map(|step| [row, 0.0, step as f32 * LEVEL_SPACING]);
        places.find(|&place| self.levels().all(|level| level.offset != place)).unwrap_or_default()
    }

    fn open_realm(&mut self, host: LevelId, portal: usize, loaded: LoadedSpecs) -> Result<LevelId, TravelError> {
        let placed = self.levels[&host].spec.portals[portal].clone();
        let realm = loaded.and_then(|mut specs| landable(specs.pop().unwrap_or_default()));
        let realm = realm.map_err(|cause| (placed.realm, cause))?;
        let level = placed.level.unwrap_or(self.levels[&host].level);
        let offset =
            placed.offset.filter(|&offset| offset != [0.0; 3]).unwrap_or_else(|| self.free_offset(LEVEL_SPACING));
        let entrance = Entrance { host, portal, return_point: placed.pose, lighting_rig: placed.lighting_rig };
        let realm = self.add_level(|id| Level::open(id, realm, level, Some(entrance)));
        self.level_mut(realm).offset = offset;
        Ok(realm)
    }

    fn open_dungeon(
        &mut self,
        destination: &Destination,
        party: &[PlayerId],
        loaded: LoadedSpecs,
    ) -> Result<LevelId, TravelError> {
        let content = self.content.clone();
        let lost = || ("the dungeon".to_owned(), "it is no longer on the world map".to_owned());
        let expedition = content.atlas().expedition(destination).ok_or_else(lost)?;
        let seed = self.streams.layout.seed();
        let party: Vec<_> = party.iter().map(|player| &self.heroes[player].character).collect();
        let assemble = |scenes: Vec<_>| {
            dungeon::assemble_for(&content, destination, &scenes, (&party, seed)).map_err(|it| it.to_string())
        };
        let spec = loaded.and_then(assemble).and_then(landable);
        let spec = spec.map_err(|cause| (expedition.domain.rooms.clone(), cause))?;
        let dungeon = self.add_level(|id| Level::open(id, spec, expedition.level, None));
        let offset = self.free_offset(-LEVEL_SPACING);
        let level = self.level_mut(dungeon);
        (level.destination, level.offset) = (Some(destination.clone()), offset);
        Ok(dungeon)
    }

    pub(super) fn land(&mut self, player: PlayerId, level: LevelId, pose: Pose) {
        let in_realm = self.levels[&level].entrance.is_some();
        if let Ok(hero) = self.hero(player) {
            hero.land(level, pose, in_realm);
        }
        self.settle_circumstances(player);
    }

    /// The pose itself, unless another hero stands there.
    pub(super) fn free_place(&self, player: PlayerId, level: LevelId, pose: Pose) -> Pose {
        let (ground, ahead) = (&self.levels[&level].ground, pose.facing * HERO_SPACING);
        let others = || self.heroes().filter(|hero| hero.level == level && hero.player != player);
        let is_free = |at: &Vec2| others().all(|hero| hero.body.pose.at.distance(*at) > HERO_SPACING * 0.5);
        let beside = [90.0_f32, -90.0, 180.0, 0.0, 135.0, -135.0].map(|it| pose.at + ahead.turned(it.to_radians()));
        let fits = |at: &Vec2| ground.standing_room(*at, 0.0) == Some(*at) && ground.in_line(pose.at, *at);
        let at = [pose.at].into_iter().chain(beside.into_iter().filter(fits)).find(is_free);
        Pose { at: at.unwrap_or(pose.at), ..pose }
    }

    /// Where a realm is left for. A portal may stand against a wall, or have a collider of its own.
    fn outside(&self, realm: LevelId) -> Option<(LevelId, Pose)> {
        let &Entrance { host, return_point, .. } = self.levels[&realm].entrance.as_ref()?;
        let reach = self.content.balance().interact_range + 1.0;
        let room = self.levels[&host].ground.standing_room(return_point.at, reach);
        Some((host, Pose { at: room.unwrap_or(return_point.at), ..return_point }))
    }

    pub(super) fn move_under_cover(&mut self, transition: &mut Transition) {
        let (players, loaded) = (transition.players(), transition.loaded.take().unwrap_or(Ok(Vec::new())));
        match self.destination_of(transition, loaded) {
            Ok(Some((level, pose))) => {
                players.into_iter().for_each(|player| self.land(player, level, self.free_place(player, level, pose)))
            }
            Ok(None) => transition.route = Route::Cancelled,
            Err((scene, cause)) => {
                transition.route = Route::Cancelled;
                let failed = |player| Event::TravelFailed { player, scene: scene.clone(), cause: cause.clone() };
                self.events.extend(players.into_iter().map(failed));
            }
        }
    }

    /// Opens the level, if it is a new one. `None` if the reason for the journey has gone in the meantime.
    fn destination_of(
        &mut self,
        transition: &Transition,
        loaded: LoadedSpecs,
    ) -> Result<Option<(LevelId, Pose)>, TravelError> {
        let players = transition.players();
        let level = match transition.route {
            Route::Enter { host, portal } => self.open_realm(host, portal, loaded)?,
            Route::Leave => return Ok(self.outside(transition.from)),
            Route::Embark { ref to, ref door } => {
                let dungeon = self.open_dungeon(to, &players, loaded)?;
                door.iter().for_each(|door| self.pass_through(&players, door, dungeon));
                self.level_mut(dungeon).opened_by = Some(transition.caller).filter(|it| players.contains(it));
                self.refresh(&players);
                dungeon
            }
            Route::GoBack => {
                self.refresh(&players);
                return Ok(self.ways_back.get(&transition.caller).map(|way| (way.dungeon, way.pose)));
            }
            Route::Follow(ally) => {
                let Some(level) = self.level_of_ally(players[0], ally) else { return Ok(None) };
                let ally = &self.heroes[&ally];
                return Ok(if ally.level == level { Some((level, ally.body.pose)) } else { self.outside(ally.level) });
            }
            Route::Renew if self.can_renew_for(&players) => self.renew_camp(),
            Route::Homeward | Route::Withdraw | Route::Revive | Route::Renew => self.home,
            Route::Cancelled => return Ok(None),
        };
        Ok(Some((level, self.levels[&level].start())))
    }

    /// Nobody should have to stand about in camp to set out ready.
    fn refresh(&mut self, players: &[PlayerId]) {
        for hero in self.heroes.values_mut().filter(|hero| players.contains(&hero.player)) {
            hero.body.health.now = hero.body.health.max;
            hero.refill_flask(self.content.balance(), f32::MAX);
        }
    }

    fn renew_camp(&mut self) -> LevelId {
        let old = &self.levels[&self.home];
        let (spec, level, start) = (old.spec.clone(), old.level, old.start());
        self.home = self.add_level(|id| Level::open(id, spec, level, None));
        self.departed.values_mut().for_each(|hero| hero.land(self.home, start, false));
        self.home
    }

    /// A portal is spent by whoever is first to be through it, even by following.
    fn arrive(&mut self, player: PlayerId, from: LevelId) {
        let level = &self.levels[&self.heroes[&player].level];
        match (level.id, &level.entrance, &level.destination) {
            (realm, &Some(Entrance { host, portal, .. }), _) => {
                let scene = level.spec.scene.clone();
                self.heroes
                    .entry(player)
                    .and_modify(|hero| _ = hero.character.ledger.exploits.realms_seen.insert(scene));
                self.level_mut(host).portals[portal] = false;
                self.events.push(Event::RealmEntered { player, host, portal });
                self.arena(realm).0.reward_a_latecomer(player);
            }
            (level, None, Some(_)) => self.events.push(Event::DungeonEntered { player, level }),
            _ if self.levels[&from].destination.is_some() => self.events.push(Event::DungeonLeft { player }),
            _ => {}
        }
        self.join_the_run(player);
    }

    pub(super) fn finish(&mut self, transition: &Transition) {
        let from = transition.from;
        for &Traveller { player, stood, had_won, walks_out, .. } in &transition.travellers {
            self.note_way_back(player, &transition.route, from, stood);
            match transition.route {
                Route::Leave => {
                    self.events.push(Event::RealmLeft { player, success: had_won });
                    self.level_mut(from).left_by.push(player);
                    self.settle_loot(from, player, walks_out);
                }
                Route::Renew if from != self.home => self.settle_loot(from, player, walks_out),
                Route::Enter { .. }
                | Route::Embark { .. }
                | Route::Homeward
                | Route::Withdraw
                | Route::GoBack
                | Route::Follow(_) => self.arrive(player, from),
                Route::Renew | Route::Revive | Route::Cancelled => {}
            }
        }
        if transition.route == Route::Renew && from != self.home {
            self.events.push(Event::CampRenewed);
        }
        self.close_unused_levels();
    }
}
