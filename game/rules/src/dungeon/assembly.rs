//! Makes one level of a layout: its rooms' ground stitched together, its packs chosen and its portal aimed.

use super::{Brief, Destination, Expedition, Layout, LayoutError, PlacedRoom, joining, lay_out};
use crate::{
    character::Character,
    content::{Bleed, Content, Domain},
    level::{Blueprint, Ground, LevelSpec, PackSpec, SpawnSource, SpawnTrigger, SpawnerSpec, TILE, TriggerAction},
    math::{Circle, Pose, Vec2},
    rng::{Rng, Stream},
    units::ItemLevel,
};

/// How far into its room a sealed door's model reaches.
const SEAL_DEPTH: f32 = 1.5;
/// Ground this near a room's edge is kept only in an open doorway, so rooms that touch never leak into each other.
const RIM: f32 = 0.5;

/// The dungeon that a seed gives for a destination, from rooms with no logic, for nobody in particular.
pub fn assemble(
    content: &Content,
    expedition: &Expedition,
    rooms: &[LevelSpec],
    seed: u64,
) -> Result<LevelSpec, LayoutError> {
    let scenes: Vec<_> = rooms.iter().cloned().map(Blueprint::from).collect();
    Ok(Furnisher::new(content, (expedition.domain, expedition.level), &scenes, seed).assemble(expedition, &[])?.spec)
}

/// The same with all its logic, for a party. `scenes` are the domain's rooms and the content's set pieces.
pub fn assemble_for(
    content: &Content,
    destination: &Destination,
    scenes: &[Blueprint],
    (party, seed): (&[&Character], u64),
) -> Result<Blueprint, LayoutError> {
    let mut expedition = content.atlas().expedition(destination).ok_or(LayoutError::OffTheMap)?;
    let (bleed, boss) = (content.bleed_at(destination), content.last_boss_at(destination).map(|it| &it.enemy));
    expedition.boss |= boss.is_some();
    let furnisher = Furnisher::new(content, (expedition.domain, expedition.level), scenes, seed);
    Furnisher { bleed, boss, ..furnisher }.assemble(&expedition, party)
}

/// One room as a dungeon of its own, for a playtest. `None` for a scene that is no room of any domain.
pub fn showcase(content: &Content, spec: &LevelSpec, level: ItemLevel) -> Option<LevelSpec> {
    showcase_with_logic(content, &spec.clone().into(), level).map(|it| it.spec)
}

/// The same, with the room's own logic.
pub fn showcase_with_logic(content: &Content, scene: &Blueprint, level: ItemLevel) -> Option<Blueprint> {
    let (room, domain) = (scene.room.as_ref()?, content.atlas().domain_of(&scene.scene)?);
    let mut landing = [scene.clone()];
    landing[0].spec.start = scene.start.or(room.threshold());
    let mut furnisher = Furnisher::new(content, (domain, level), &landing, 0);
    furnisher.realm = choose_realm(content, &domain.eras, &[], &mut furnisher.rng).ok();
    Some(furnisher.build(vec![PlacedRoom::new(&scene.scene, room, Vec2::ZERO, 0)]))
}

impl Brief {
    /// The portal is rolled once, before any room is placed, so that a layout's difficulties cannot bend its rate.
    pub fn roll(expedition: &Expedition, rng: &mut Rng) -> Self {
        Self { rooms: expedition.rooms, boss: expedition.boss, portal: rng.chance(expedition.portal_chance) }
    }
}

fn pick_weighted<T>(choices: impl Iterator<Item = (T, u32)> + Clone, rng: &mut Rng) -> Option<T> {
    let mut left = rng.below(choices.clone().map(|(_, weight)| u64::from(weight)).sum());
    let is_hit = |(_, weight): &(T, u32)| left.checked_sub(u64::from(*weight)).map(|rest| left = rest).is_none();
    choices.into_iter().find(is_hit).map(|(choice, _)| choice)
}

/// One of those that the fewest of the party have seen. Newcomers get their era's first.
fn choose_realm(
    content: &Content,
    eras: &[(String, u32)],
    party: &[&Character],
    rng: &mut Rng,
) -> Result<String, LayoutError> {
    let era = pick_weighted(eras.iter().map(|(era, weight)| (era.as_str(), *weight)), rng).unwrap_or_default();
    let mut realms = Vec::from_iter(content.era(era).into_iter().flat_map(|era| &era.realms));
    if !party.is_empty() && party.iter().all(|it| it.realms_won == 0) {
        realms.truncate(1);
    }
    let seen_by = |realm: &String| party.iter().filter(|it| it.ledger.exploits.realms_seen.contains(realm)).count();
    let fewest = realms.iter().map(|realm| seen_by(realm)).min();
    realms.retain(|realm| Some(seen_by(realm)) == fewest);
    rng.pick(&realms).map(|&realm| realm.clone()).ok_or_else(|| LayoutError::NoRealm(era.into()))
}

fn is_in(doorway: &Pose, point: Vec2, depth: f32) -> bool {
    let away = point - doorway.at;
    away.dot(doorway.facing) > -depth && away.dot(doorway.facing.perpendicular()).abs() < TILE * 0.5
}

fn keeps(room: &PlacedRoom, point: Vec2) -> bool {
    let is_inside = room.clearance(point) < -RIM || room.doors.iter().any(|door| is_in(door, point, RIM));
    room.contains(point) && is_inside && !room.sealed.iter().any(|door| is_in(door, point, SEAL_DEPTH))
}

pub(super) struct Furnisher<'a> {
    pub content: &'a Content,
    domain: &'a Domain,
    pub level: ItemLevel,
    pub scenes: &'a [Blueprint],
    pub bleed: Option<&'a Bleed>,
    /// In place of the lair's own.
    boss: Option<&'a String>,
    /// For the portals that name none.
    realm: Option<String>,
    /// The packs whose places happenings have taken.
    pub displaced: Vec<usize>,
    pub rng: Rng,
}

impl<'a> Furnisher<'a> {
    fn new(content: &'a Content, (domain, level): (&'a Domain, ItemLevel), scenes: &'a [Blueprint], seed: u64) -> Self {
        let rng = Rng::new(seed, Stream::Layout);
        Self { content, domain, level, scenes, bleed: None, boss: None, realm: None, displaced: Vec::new(), rng }
    }

    fn assemble(mut self, expedition: &Expedition, party: &[&Character]) -> Result<Blueprint, LayoutError> {
        let brief = Brief::roll(expedition, &mut self.rng);
        self.realm =
            brief.portal.then(|| choose_realm(self.content, expedition.eras, party, &mut self.rng)).transpose()?;
        let outline =
            |it: &Blueprint| LevelSpec { scene: it.scene.clone(), room: it.room.clone(), ..LevelSpec::default() };
        let placed = lay_out(&Vec::from_iter(self.scenes.iter().map(outline)), brief, &mut self.rng)?;
        Ok(self.build(placed))
    }

    fn build(mut self, placed: Vec<PlacedRoom>) -> Blueprint {
        let mut dungeon = Blueprint::from(LevelSpec { scene: self.domain.rooms.clone(), ..LevelSpec::default() });
        let mut cells = Vec::new();
        for room in &placed {
            let Some(own) = self.scenes.iter().find(|it| it.scene == room.scene) else { continue };
            let ground = own.ground.cells().map(|(at, height)| (room.point(at), height));
            cells.extend(ground.filter(|&(at, _)| keeps(room, at)));
            joining::join(&mut dungeon, own, |pose| room.pose(pose));
        }
        dungeon.spec.ground = Ground::stitch(&cells, dungeon.start.map_or(Vec2::ZERO, |start| start.at));
        if let Some((boss, other)) = dungeon.spec.boss.as_mut().zip(self.boss) {
            boss.enemy.clone_from(other);
        }
        self.dress(&mut dungeon, &placed);
        for portal in dungeon.spec.portals.iter_mut().filter(|portal| portal.realm.is_empty()) {
            portal.realm = self.realm.clone().unwrap_or_default();
        }
        let mustered = self.muster_all(&mut dungeon);
        joining::resolve(&mut dungeon.logic, &placed, &mustered);
        dungeon.spec.layout = Some(Layout { domain: self.domain.id.clone(), rooms: placed });
        dungeon
    }

    /// Turns the packs and the boss into spawners, and gives those of each pack.
    fn muster_all(&mut self, Blueprint { spec, logic }: &mut Blueprint) -> Vec<Vec<usize>> {
        let mut mustered = Vec::new();
        for (index, pack) in std::mem::take(&mut spec.packs).iter().enumerate() {
            let is_called = logic.actions().any(|it| *it == TriggerAction::Spawn(SpawnSource::Pack(index)));
            let trigger = if is_called { SpawnTrigger::Wave } else { SpawnTrigger::Pack { pack: index as u32 } };
            let first = spec.spawners.len();
            if !self.displaced.contains(&index) {
                spec.spawners.extend(self.muster(pack, trigger));
            }
            mustered.push((first..spec.spawners.len()).collect());
        }
        spec.spawners.extend(spec.boss.iter().map(|boss| SpawnerSpec {
            node: boss.node.clone(),
            area: Circle { centre: boss.pose.at, radius: 0.0 },
            enemy: boss.enemy.clone(),
            elite: None,
            count: 1,
            trigger: SpawnTrigger::Pack { pack: mustered.len() as u32 },
        }));
        mustered
    }

    fn muster(&mut self, spec: &PackSpec, trigger: SpawnTrigger) -> Vec<SpawnerSpec> {
        let (packs, level) =
            (self.domain.packs.iter().chain(self.bleed.into_iter().flat_map(|it| &it.packs)), self.level.get());
        let content = self.content;
        let packs = packs.filter(|pack| pack.members.iter().all(|(enemy, _)| content.enemy(enemy).is_some()));
        let named = packs.clone().find(|pack| Some(&pack.id) == spec.pack.as_ref());
        let offered = packs.filter(|pack| pack.min_level <= level).map(|pack| (pack, pack.weight));
        let Some(pack) = named.or_else(|| pick_weighted(offered, &mut self.rng)) else { return Vec::new() };
        // One that a trigger calls is an ambush, and always has a leader.
        let is_led = self.rng.chance(self.domain.elite_chance) || trigger == SpawnTrigger::Wave;
        let mut elite = self.content.draw_elite(&mut self.rng).filter(|_| is_led).map(|elite| elite.id.clone());
        let mut spawners = Vec::new();
        for (enemy, count) in &pack.members {
            let leaders = u32::from(elite.is_some()).min(*count);
            for (elite, count) in [(elite.take(), leaders), (None, count - leaders)] {
                let (node, enemy) = (spec.node.clone(), enemy.clone());
                spawners.extend((count > 0).then_some(SpawnerSpec {
                    node,
                    area: spec.area,
                    enemy,
                    elite,
                    count,
                    trigger,
                }));
            }
        }
        spawners
    }
}
