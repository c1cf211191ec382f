//! Adds the parts of one scene to a dungeon: moved to where it stands, and with its logic's indices made the dungeon's.

use super::PlacedRoom;
use crate::{
    level::{Blueprint, GateSpec, LevelSpec, Logic, SpawnSource, TILE, TriggerAction, TriggerCause},
    math::{Pose, Vec2},
};

/// Every part keeps its place in its scene's list, and scenes follow one another, which is how the stage finds them.
pub(super) fn join(dungeon: &mut Blueprint, part: &Blueprint, place: impl Fn(Pose) -> Pose) {
    let Blueprint { spec: mut own, logic: Logic { mut gates, mut triggers, .. } } =
        Blueprint { spec: LevelSpec { ground: Default::default(), ..part.spec.clone() }, logic: part.logic.clone() };
    let poses = own.portals.iter_mut().map(|it| &mut it.pose).chain(own.chests.iter_mut().map(|it| &mut it.pose));
    poses.chain(own.boss.iter_mut().map(|it| &mut it.pose)).chain(&mut own.start).for_each(|pose| *pose = place(*pose));
    let points = (own.spawners.iter_mut().map(|it| &mut it.area.centre))
        .chain(own.hazards.iter_mut().map(|it| &mut it.area.centre))
        .chain(own.packs.iter_mut().map(|it| &mut it.area.centre))
        .chain(own.exits.iter_mut().map(|it| &mut it.at))
        .chain(own.stations.iter_mut().map(|it| &mut it.at))
        .chain(gates.iter_mut().flat_map(|it| [&mut it.span.from, &mut it.span.to]))
        .chain(triggers.iter_mut().map(|it| &mut it.at));
    points.for_each(|point| *point = place(Pose { at: *point, facing: Vec2::FORWARD }).at);

    let Blueprint { spec, logic } = dungeon;
    let shift = |source: &mut SpawnSource| match source {
        SpawnSource::Spawner(index) => *index += spec.spawners.len(),
        SpawnSource::Pack(index) => *index += spec.packs.len(),
    };
    for trigger in &mut triggers {
        if let TriggerCause::Cleared(sources) = &mut trigger.cause {
            sources.iter_mut().for_each(shift);
        }
        for action in &mut trigger.actions {
            match action {
                TriggerAction::Spawn(source) => shift(source),
                TriggerAction::Open(gate) | TriggerAction::Shut(gate) => *gate += logic.gates.len(),
                TriggerAction::Start(it) | TriggerAction::Stop(it) | TriggerAction::SetOff(it) => {
                    *it += spec.hazards.len()
                }
                _ => {}
            }
        }
    }
    logic.gates.extend(gates);
    logic.triggers.extend(triggers);
    spec.start = spec.start.or(own.start);
    spec.portals.extend(own.portals);
    spec.spawners.extend(own.spawners);
    spec.hazards.extend(own.hazards);
    spec.chests.extend(own.chests);
    spec.exits.extend(own.exits);
    spec.stations.extend(own.stations);
    spec.packs.extend(own.packs);
    spec.boss = spec.boss.take().or(own.boss);
}

/// Turns what only a dungeon can know into gates and spawners. `mustered` has the spawners of each pack.
pub(super) fn resolve(logic: &mut Logic, rooms: &[PlacedRoom], mustered: &[Vec<usize>]) {
    let spawners = |source: &SpawnSource| match *source {
        SpawnSource::Pack(pack) => {
            mustered.get(pack).into_iter().flatten().map(|&it| SpawnSource::Spawner(it)).collect()
        }
        spawner => vec![spawner],
    };
    let Logic { gates, triggers, .. } = logic;
    for trigger in triggers {
        if let TriggerCause::Cleared(sources) = &mut trigger.cause {
            *sources = sources.iter().flat_map(spawners).collect();
        }
        let doors = || rooms.iter().filter(|room| room.contains(trigger.at)).take(1).flat_map(|room| &room.doors);
        let actions = trigger.actions.iter().flat_map(|action| match action {
            TriggerAction::Spawn(source) => spawners(source).into_iter().map(TriggerAction::Spawn).collect(),
            TriggerAction::SealRoom => doors().map(|door| TriggerAction::Shut(seal(gates, door))).collect(),
            TriggerAction::UnsealRoom => doors().map(|door| TriggerAction::Open(seal(gates, door))).collect(),
            other => vec![other.clone()],
        });
        trigger.actions = actions.collect();
    }
}

/// The gate across a doorway, which is made when it is first asked for.
fn seal(gates: &mut Vec<GateSpec>, door: &Pose) -> usize {
    let side = door.facing.perpendicular() * (TILE * 0.5);
    let gate = GateSpec::new(String::new(), (door.at - side, door.at + side), false);
    gates.iter().position(|it| *it == gate).unwrap_or_else(|| {
        gates.push(gate);
        gates.len() - 1
    })
}
