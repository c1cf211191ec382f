//! How the bot goes through a dungeon: it clears each room that it has seen, then finds another, and the last one last.

use super::{Memory, Plan, Situation};
use crate::{
    command::{Command, Target},
    level::{Layout, Role, TriggerCause},
    math::Vec2,
};
use std::collections::VecDeque;

/// It rests before a pack until it has this share of its health, and before a boss or a portal the second.
const RESTED: (f32, f32) = (0.7, 0.95);
/// It rests for at most this many ticks, since a Burden may drain as fast as rest heals.
const LONGEST_REST: u64 = 30 * 60;

/// Something to do in a dungeon. Within a room, the first kinds come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Chore {
    Loot,
    Pack,
    Chest,
    Portal,
    Room,
    LastRoom,
    Boss,
    Exit,
}

impl Chore {
    /// It does all of one stage that it knows of before any of the next.
    fn stage(self) -> u8 {
        match self {
            Self::Loot => 0,
            Self::Pack | Self::Chest | Self::Portal | Self::Room => 1,
            Self::LastRoom | Self::Boss => 2,
            Self::Exit => 3,
        }
    }
}

/// How many doors lie between each room and this one.
fn doors_from(layout: &Layout, here: usize) -> Vec<u32> {
    let mut doors = vec![u32::MAX; layout.rooms.len()];
    let mut queue = VecDeque::from([(here, 0)]);
    while let Some((room, count)) = queue.pop_front() {
        if count < doors[room] {
            doors[room] = count;
            queue.extend(layout.rooms[room].links.iter().map(|&next| (next, count + 1)));
        }
    }
    doors
}

fn room_at(layout: &Layout, at: Vec2) -> usize {
    layout.rooms.iter().position(|room| room.contains(at)).unwrap_or(0)
}

impl Situation<'_> {
    pub(super) fn explore(&self, layout: &Layout, memory: &mut Memory) -> Plan {
        let (mut chores, doors) = (self.chores(layout), doors_from(layout, room_at(layout, self.hero.pose.at)));
        // Only the leader chooses the way. The others pick up what is theirs, and keep up.
        if let Some(leader) = self.leader() {
            chores.retain(|&(chore, ..)| chore == Chore::Loot);
            if chores.is_empty() {
                return self.stand_by(leader.pose.at);
            }
        }
        // What is nearest changes on the way round a wall, so it keeps to what it has set out for.
        let rank = |&(chore, at, _): &(Chore, Vec2, Plan)| {
            let is_new = memory.chore != Some((chore, at));
            (chore.stage(), is_new, doors[room_at(layout, at)], chore, self.distance(at).to_bits())
        };
        let Some((chore, at, plan)) = chores.into_iter().min_by_key(rank) else {
            return Plan::Do(Command::ReturnToCamp);
        };
        if memory.chore.replace((chore, at)) != Some((chore, at)) {
            memory.chore_since = self.tick;
        }
        let wanted = match chore {
            Chore::Loot | Chore::Chest | Chore::Exit => 0.0,
            Chore::Pack | Chore::Room => RESTED.0,
            Chore::Portal | Chore::LastRoom | Chore::Boss => RESTED.1,
        };
        let is_unready = self.hero.health.fraction() < wanted || (wanted > 0.0 && !self.party_is_ready(wanted));
        let rests = is_unready && self.tick < memory.chore_since + LONGEST_REST;
        // Its rest is counted from when the last of the party is out of the realm.
        if self.allies.iter().any(|ally| ally.host == Some(self.level.id)) && chore != Chore::Loot {
            memory.chore_since = self.tick;
            return Plan::Wait;
        }
        if rests { Plan::Wait } else { plan }
    }

    fn is_a_happening(&self, at: Vec2) -> bool {
        self.logic.set_pieces.iter().any(|piece| piece.happening.is_some() && piece.at == at)
    }

    fn chores(&self, layout: &Layout) -> Vec<(Chore, Vec2, Plan)> {
        let (level, spec) = (self.level, self.spec);
        let using = |chore, target, at| (chore, at, Plan::Use(target, at));
        let walking = |chore, at| (chore, at, Plan::Walk(at));
        let containers = level.containers.iter().filter(|it| self.has_room_for(it));
        let mut chores: Vec<_> = containers.map(|it| using(Chore::Loot, Target::Container(it.id), it.at)).collect();
        chores.extend(level.gold.iter().map(|pile| walking(Chore::Loot, pile.at)));
        chores.extend(
            self.foes().map(|it| walking(if it.boss_phase.is_some() { Chore::Boss } else { Chore::Pack }, it.pose.at)),
        );
        let chests = spec.chests.iter().enumerate().filter(|&(chest, _)| level.chests[chest]);
        chores.extend(chests.map(|(chest, it)| using(Chore::Chest, Target::Chest(chest), it.pose.at)));
        let portals = spec.portals.iter().enumerate().filter(|&(portal, _)| level.portals[portal]);
        chores.extend(portals.map(|(portal, it)| using(Chore::Portal, Target::Portal(portal), it.pose.at)));
        let exits = spec.exits.iter().enumerate().filter(|_| level.exits_open);
        match self.door() {
            Some((door, it)) => chores.push(using(Chore::Exit, Target::Door(door), it.at)),
            None => chores.extend(exits.map(|(exit, it)| using(Chore::Exit, Target::Exit(exit), it.at))),
        }
        for (index, trigger) in self.logic.triggers.iter().enumerate().filter(|&(index, _)| !level.logic.fired[index]) {
            match trigger.cause {
                TriggerCause::Use(_) => chores.push(using(Chore::Pack, Target::Trigger(index), trigger.at)),
                TriggerCause::Enter(_) if self.is_a_happening(trigger.at) => {
                    chores.push(walking(Chore::Pack, trigger.at))
                }
                _ => {}
            }
        }
        chores.retain(|&(_, at, _)| level.rooms_seen[room_at(layout, at)]);

        for (room, _) in layout.rooms.iter().zip(&level.rooms_seen).filter(|(_, seen)| !**seen) {
            let chore = if matches!(room.role, Role::Boss | Role::Exit) { Chore::LastRoom } else { Chore::Room };
            if room.links.iter().any(|&link| level.rooms_seen[link]) {
                // Just inside a door there is always ground.
                let door = room.doors.first();
                chores.extend(door.map(|door| walking(chore, door.at - door.facing * 2.0)));
            }
        }
        chores
    }
}
