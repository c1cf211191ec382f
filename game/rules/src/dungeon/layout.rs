//! Chooses rooms and joins them door to door: a main way from the start to the end, with branches off it.

use super::PlacedRoom;
use crate::{
    level::{LevelSpec, Role},
    math::Vec2,
    rng::Rng,
};

/// An attempt fails when it has walled itself in. With ordinary rooms, most first attempts succeed.
const ATTEMPTS: u32 = 200;
/// Of the ways, this share lies between the start and the end.
const MAIN_SHARE: f32 = 0.62;

/// What a layout must hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brief {
    /// Not counting the portal's.
    pub rooms: u32,
    pub boss: bool,
    pub portal: bool,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    #[error("it has no usable room of the role {0:?}")]
    NoRoom(Role),
    #[error("its rooms did not join up in {ATTEMPTS} attempts; they need more doors, on more sides")]
    DoesNotFit,
    #[error("the era `{0}` has no realm for a portal to lead to")]
    NoRealm(String),
    #[error("it is no longer on the world map")]
    OffTheMap,
}

struct Attempt<'a> {
    rooms: &'a [LevelSpec],
    placed: Vec<PlacedRoom>,
    rng: &'a mut Rng,
}

fn is(wanted: Role) -> impl Fn(Role) -> bool + Copy {
    move |role| role == wanted || role.is_a_way() && wanted.is_a_way()
}

/// The same rooms, brief and stream always give the same layout.
pub fn lay_out(rooms: &[LevelSpec], brief: Brief, rng: &mut Rng) -> Result<Vec<PlacedRoom>, LayoutError> {
    let end = if brief.boss { Role::Boss } else { Role::Exit };
    let sides = if brief.portal { &[Role::Remnant, Role::Treasure][..] } else { &[Role::Treasure] };
    for &role in [Role::Start, Role::Fight, end].iter().chain(sides) {
        let mut usable = rooms.iter().filter_map(|it| it.room.as_ref()).filter(|room| room.threshold().is_some());
        if !usable.any(|room| is(role)(room.role)) {
            return Err(LayoutError::NoRoom(role));
        }
    }
    let ways = brief.rooms.saturating_sub(3).max(1);
    let attempt = |_| Attempt { rooms, placed: Vec::new(), rng: &mut *rng }.run(ways, end, sides);
    (0..ATTEMPTS).find_map(attempt).ok_or(LayoutError::DoesNotFit)
}

impl Attempt<'_> {
    fn run(mut self, ways: u32, end: Role, sides: &[Role]) -> Option<Vec<PlacedRoom>> {
        let rooms = self.rooms.iter().filter_map(|it| Some((&it.scene, it.room.as_ref()?)));
        let starts: Vec<_> = rooms.filter(|(_, room)| room.role == Role::Start).collect();
        let (scene, start) = self.rng.pick(&starts)?;
        self.placed.push(PlacedRoom::new(scene, start, Vec2::ZERO, 0));

        let main = (ways as f32 * MAIN_SHARE).ceil() as usize;
        // A way that has run into itself carries on from the latest room that still has space beside it.
        for role in std::iter::repeat_n(Role::Fight, main) {
            (0..self.placed.len()).rev().find_map(|from| self.attach(from, role))?;
        }
        self.attach(main, end)?;

        let mut spare = ways as usize - main;
        for (index, &side) in sides.iter().enumerate() {
            // Ways that are left over lengthen the branches, so that each leads somewhere.
            let length = spare / (sides.len() - index);
            spare -= length;
            let mut fork = None;
            for role in std::iter::repeat_n(Role::Fight, length).chain([side]) {
                fork = Some(fork.and_then(|from| self.attach(from, role)).or_else(|| self.branch(role))?);
            }
        }
        Some(self.placed)
    }

    /// Adds a room beside any way.
    fn branch(&mut self, role: Role) -> Option<usize> {
        let mut forks: Vec<_> = (0..self.placed.len()).filter(|&it| self.placed[it].role.is_a_way()).collect();
        while !forks.is_empty() {
            let from = forks.swap_remove(self.rng.below(forks.len() as u64) as usize);
            if let Some(added) = self.attach(from, role) {
                return Some(added);
            }
        }
        None
    }

    /// Adds one of the least used rooms of a role at one of another room's free doors.
    fn attach(&mut self, from: usize, role: Role) -> Option<usize> {
        let mut fitting = Vec::new();
        for (spec, room) in self.rooms.iter().filter_map(|it| Some((it, it.room.as_ref()?))) {
            if !is(role)(room.role) || role.is_a_way() && room.doorways().count() < 2 {
                continue;
            }
            let uses = self.placed.iter().filter(|placed| placed.scene == spec.scene).count();
            for &door in &self.placed[from].sealed {
                let placings = room.doorways().filter_map(|own| PlacedRoom::meeting(&spec.scene, room, own, door));
                let free = placings.filter(|new| self.placed.iter().all(|old| !old.overlaps(new)));
                fitting.extend(free.map(|new| (uses, door.at, new)));
            }
        }
        let fewest = fitting.iter().map(|&(uses, ..)| uses).min()?;
        fitting.retain(|&(uses, ..)| uses == fewest);
        let (_, at, new) = self.rng.pick(&fitting)?.clone();
        let added = self.placed.len();
        self.placed.push(new);
        self.link(from, added, at);
        // Two ways whose spare doors happen to meet make a loop.
        for door in self.placed[added].sealed.clone().into_iter().filter(|_| role.is_a_way()) {
            let meets = |it: &PlacedRoom| it.role.is_a_way() && it.sealed.iter().any(|other| other.at == door.at);
            if let Some(other) = self.placed[..added].iter().position(meets) {
                self.link(other, added, door.at);
            }
        }
        Some(added)
    }

    fn link(&mut self, a: usize, b: usize, at: Vec2) {
        self.placed[a].open(at, b);
        self.placed[b].open(at, a);
    }
}
