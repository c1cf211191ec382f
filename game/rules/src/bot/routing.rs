//! Where the bot goes from camp, and from a depth of the Descent.

use super::{
    Situation,
    remnants::{is_near_the_end, is_sealed},
};
use crate::{
    character::{Destination, Expedition},
    level::Offer,
};

/// It plays a cleared place again rather than enter one that is more than this many levels above it.
const DARING: u32 = 4;

/// Before the last place it goes back to wake what it wears, until it is this many levels above that place.
const LINGERING: u32 = 12;

/// That one visit holds a portal to an era.
fn chance_of(era: &str, place: &Expedition) -> f32 {
    let weight = |wanted: &dyn Fn(&str) -> bool| {
        place.eras.iter().filter(|(id, _)| wanted(id)).map(|&(_, weight)| weight as f32).sum::<f32>()
    };
    place.portal_chance * weight(&|id| id == era) / weight(&|_| true).max(1.0)
}

impl Situation<'_> {
    pub(super) fn destination(&self) -> Destination {
        let (atlas, journey) = (self.content.atlas(), &self.character.journey);
        let next = journey.next(atlas);
        let open = journey.open(atlas);
        let cleared =
            || open.iter().filter(|it| journey.is_cleared(it)).filter_map(|it| Some((it, atlas.expedition(it)?)));

        let is_last = is_near_the_end(self.content, self.character);
        let eras = self.content.eras().iter().filter(|era| is_last && !self.has_remnant_of(&era.id));
        let chances = eras.flat_map(|era| cleared().map(|(it, place)| (it, chance_of(&era.id, &place))));
        let for_an_era = chances.filter(|&(_, chance)| chance > 0.0).max_by(|a, b| a.1.total_cmp(&b.1));

        let hero_level = self.hero.hero_level.get();
        let is_feeding = is_last && self.character.belongings.worn.values().any(|worn| is_sealed(&worn.item));
        let can_wait = |level: u32| level > hero_level + DARING || (is_feeding && hero_level < level + LINGERING);
        let waits = atlas.expedition(&next).is_some_and(|it| can_wait(it.level.get()));
        let for_levels = cleared().filter(|_| waits).max_by_key(|(_, place)| place.level);
        for_an_era.map(|it| it.0).or(for_levels.map(|it| it.0)).cloned().unwrap_or(next)
    }

    /// The door with the curse that it has least of. It banks instead after a boss, or if the next depth is beyond it.
    pub(super) fn door(&self) -> Option<(usize, &Offer)> {
        let run = self.character.ledger.exploits.run.as_ref().filter(|_| self.spec.boss.is_none())?;
        let below = self.content.atlas().expedition(&Destination::Descent(run.depth.saturating_add(1)))?;
        let stacks = |door: &Offer| run.curses.iter().filter(|curse| door.powers.contains(curse)).count();
        let doors = self.level.logic.doors.iter().enumerate();
        doors.min_by_key(|(_, door)| stacks(door)).filter(|_| below.level.get() <= self.hero.hero_level.get() + DARING)
    }

    /// It never parts with its last Remnant of an era, so this is whether it has won a realm of that era.
    fn has_remnant_of(&self, era: &str) -> bool {
        self.character.belongings.all().any(|(_, owned)| owned.item.remnant().is_some_and(|it| it.era == era))
    }
}
