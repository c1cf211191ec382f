//! Makes one level of a layout: its rooms' ground stitched together, its packs chosen and its portal aimed.

use super::{Brief, Expedition, Layout, LayoutError, PlacedRoom, lay_out};
use crate::{
    content::{Content, Domain},
    level::{Ground, LevelSpec, PackSpec, SpawnTrigger, SpawnerSpec, TILE},
    math::{Circle, Pose, Vec2},
    rng::{Rng, Stream},
    units::ItemLevel,
};

/// How far into its room a sealed door's model reaches.
const SEAL_DEPTH: f32 = 1.5;
/// Ground this near a room's edge is kept only in an open doorway, so rooms that touch never leak into each other.
const RIM: f32 = 0.5;

/// The dungeon that a seed gives for a destination.
pub fn assemble(
    content: &Content,
    expedition: &Expedition,
    rooms: &[LevelSpec],
    seed: u64,
) -> Result<LevelSpec, LayoutError> {
    let mut rng = Rng::new(seed, Stream::Layout);
    let brief = Brief::roll(expedition, &mut rng);
    let realm = brief.portal.then(|| choose_realm(content, expedition.eras, &mut rng)).transpose()?;
    let placed = lay_out(rooms, brief, &mut rng)?;
    Ok(Furnisher { content, domain: expedition.domain, level: expedition.level, realm, rng }.build(placed, rooms))
}

/// One room as a dungeon of its own, for a playtest. `None` for a scene that is no room of any domain.
pub fn showcase(content: &Content, spec: &LevelSpec, level: ItemLevel) -> Option<LevelSpec> {
    let (room, domain) = (spec.room.as_ref()?, content.atlas().domain_of(&spec.scene)?);
    let mut rng = Rng::new(0, Stream::Layout);
    let realm = choose_realm(content, &domain.eras, &mut rng).ok();
    let placed = vec![PlacedRoom::new(&spec.scene, room, Vec2::ZERO, 0)];
    let landing = LevelSpec { start: spec.start.or(room.threshold()), ..spec.clone() };
    Some(Furnisher { content, domain, level, realm, rng }.build(placed, &[landing]))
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

fn choose_realm(content: &Content, eras: &[(String, u32)], rng: &mut Rng) -> Result<String, LayoutError> {
    let era = pick_weighted(eras.iter().map(|(era, weight)| (era.as_str(), *weight)), rng).unwrap_or_default();
    content.era(era).and_then(|era| rng.pick(&era.realms)).cloned().ok_or_else(|| LayoutError::NoRealm(era.into()))
}

fn is_in(doorway: &Pose, point: Vec2, depth: f32) -> bool {
    let away = point - doorway.at;
    away.dot(doorway.facing) > -depth && away.dot(doorway.facing.perpendicular()).abs() < TILE * 0.5
}

fn keeps(room: &PlacedRoom, point: Vec2) -> bool {
    let is_inside = room.clearance(point) < -RIM || room.doors.iter().any(|door| is_in(door, point, RIM));
    room.contains(point) && is_inside && !room.sealed.iter().any(|door| is_in(door, point, SEAL_DEPTH))
}

struct Furnisher<'a> {
    content: &'a Content,
    domain: &'a Domain,
    level: ItemLevel,
    /// For the portals that name none.
    realm: Option<String>,
    rng: Rng,
}

impl Furnisher<'_> {
    /// Every part keeps its place in its room's list, and rooms follow one another, which is how the stage finds them.
    fn build(mut self, placed: Vec<PlacedRoom>, rooms: &[LevelSpec]) -> LevelSpec {
        let mut dungeon = LevelSpec { scene: self.domain.rooms.clone(), ..LevelSpec::default() };
        let (mut cells, mut packs) = (Vec::new(), Vec::new());
        for room in &placed {
            let Some(mut own) = rooms.iter().find(|it| it.scene == room.scene).cloned() else { continue };
            let ground = own.ground.cells().map(|(at, height)| (room.point(at), height));
            cells.extend(ground.filter(|&(at, _)| keeps(room, at)));
            dungeon.start = dungeon.start.or(own.start.map(|start| room.pose(start)));
            let poses =
                own.portals.iter_mut().map(|it| &mut it.pose).chain(own.chests.iter_mut().map(|it| &mut it.pose));
            poses.chain(own.boss.iter_mut().map(|it| &mut it.pose)).for_each(|pose| *pose = room.pose(*pose));
            let points = (own.spawners.iter_mut().map(|it| &mut it.area.centre))
                .chain(own.hazards.iter_mut().map(|it| &mut it.area.centre))
                .chain(own.packs.iter_mut().map(|it| &mut it.area.centre))
                .chain(own.exits.iter_mut().map(|it| &mut it.at))
                .chain(own.stations.iter_mut().map(|it| &mut it.at));
            points.for_each(|point| *point = room.point(*point));
            dungeon.portals.extend(own.portals);
            dungeon.spawners.extend(own.spawners);
            dungeon.hazards.extend(own.hazards);
            dungeon.chests.extend(own.chests);
            dungeon.exits.extend(own.exits);
            dungeon.stations.extend(own.stations);
            dungeon.boss = dungeon.boss.or(own.boss);
            packs.extend(own.packs);
        }
        for portal in dungeon.portals.iter_mut().filter(|portal| portal.realm.is_empty()) {
            portal.realm = self.realm.clone().unwrap_or_default();
        }
        for (pack, spec) in (0..).zip(&packs) {
            dungeon.spawners.extend(self.muster(spec, SpawnTrigger::Pack { pack }));
        }
        dungeon.spawners.extend(dungeon.boss.iter().map(|boss| SpawnerSpec {
            node: boss.node.clone(),
            area: Circle { centre: boss.pose.at, radius: 0.0 },
            enemy: boss.enemy.clone(),
            elite: None,
            count: 1,
            trigger: SpawnTrigger::Pack { pack: packs.len() as u32 },
        }));
        dungeon.ground = Ground::stitch(&cells, dungeon.start.map_or(Vec2::ZERO, |start| start.at));
        LevelSpec { layout: Some(Layout { domain: self.domain.id.clone(), rooms: placed }), ..dungeon }
    }

    fn muster(&mut self, spec: &PackSpec, trigger: SpawnTrigger) -> Vec<SpawnerSpec> {
        let (packs, level) = (self.domain.packs.iter(), self.level.get());
        let named = packs.clone().find(|pack| Some(&pack.id) == spec.pack.as_ref());
        let offered = packs.filter(|pack| pack.min_level <= level).map(|pack| (pack, pack.weight));
        let Some(pack) = named.or_else(|| pick_weighted(offered, &mut self.rng)) else { return Vec::new() };
        let is_led = self.rng.chance(self.domain.elite_chance);
        let mut elite = self.rng.pick(self.content.elites()).filter(|_| is_led).map(|elite| elite.id.clone());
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
