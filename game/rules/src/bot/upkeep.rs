//! What the bot does between fights: picks things up, and spends its attribute points.

use super::{Plan, Situation, choosing, shopping};
use crate::{
    belongings::Slot,
    command::{Command, Target},
    content::Attribute,
    item,
    snapshot::ContainerSnapshot,
};
use strum::IntoEnumIterator;

impl Situation<'_> {
    /// A Remnant may take the last place in the bag. Ordinary loot leaves some spare.
    pub(super) fn has_room_for(&self, container: &ContainerSnapshot) -> bool {
        let places = if container.era().is_some() { 1 } else { shopping::SPARE_PLACES + 1 };
        self.character.belongings.bag.len() + places <= self.content.balance().bag_size
    }

    /// Remnants first, wherever they lie; then ordinary loot and gold within `range`.
    pub(super) fn gather(&self, range: f32) -> Option<Plan> {
        let containers = || self.level.containers.iter().filter(|it| self.has_room_for(it));
        let loot = self.nearest(containers().filter(|it| self.distance(it.at) <= range), |it| it.at);
        let container = containers().find(|container| container.era().is_some()).or(loot);
        let gold = self.level.gold.iter().map(|pile| pile.at).filter(|&at| self.distance(at) <= range);
        let take = |container: &ContainerSnapshot| Plan::Use(Target::Container(container.id), container.at);
        container.map(take).or_else(|| self.nearest(gold, |&at| at).map(Plan::Walk))
    }

    pub(super) fn upkeep(&self) -> Option<Command> {
        let choice = || choosing::next_choice(self.content, self.character, self.hero.in_camp);
        self.train().or_else(choice).or_else(|| shopping::next_step(self.content, self.character, self.hero.in_camp))
    }

    /// Every point goes to the attribute that its weapon gains most from.
    fn train(&self) -> Option<Command> {
        let weapon = item::weapon_stats(self.content, &self.character.belongings.worn.get(&Slot::Weapon)?.item)?;
        let gain = |attribute| weapon.attribute_multiplier(|it| f32::from(it == attribute));
        let best = Attribute::iter().max_by(|&a, &b| gain(a).total_cmp(&gain(b)))?;
        let wasted = Attribute::iter().any(|it| self.character.growth.spent(it) > 0 && gain(it) < gain(best));
        match wasted && self.hero.in_camp {
            true => Some(Command::ResetPoints),
            false => (self.hero.unspent_points > 0).then_some(Command::SpendPoint(best)),
        }
    }
}
