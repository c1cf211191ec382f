//! What a drop tells before it is picked up: its best tier, and whether it would better the hero.

use fyrox::core::color::Color;
use remnant_rules::{
    camp::Outfit,
    client::Client,
    content::{Stat, Tier},
    item::Item,
    units::ContainerId,
};
use std::collections::BTreeMap;

/// An upgrade raises damage times toughness by at least this share.
const LEAST_GAIN: f32 = 0.02;
/// In metres. Farther drops are out of sight.
const RANGE: f32 = 20.0;

#[derive(Default)]
pub(crate) struct Appraisals {
    known: BTreeMap<ContainerId, bool>,
    /// The level, what was worn, and the hero's own level, when they were made.
    made_for: Option<(u32, Vec<u64>, u32)>,
}

pub(crate) fn best_tier(item: &Item) -> Option<Tier> {
    item.affixes().filter_map(|rolled| rolled.tier).min()
}

/// From 1 for T5 to 5 for T1, and 0 for an item with no affix.
pub(crate) fn pips(item: &Item) -> u32 {
    best_tier(item).and_then(Tier::number).map_or(0, |number| 6 - u32::from(number))
}

/// None is an era's, or a warning's.
pub(crate) fn tier_colour(item: &Item) -> Color {
    match pips(item) {
        ..=1 => Color::opaque(200, 205, 215),
        2 => Color::opaque(150, 225, 140),
        3 => Color::opaque(110, 170, 255),
        4 => Color::opaque(255, 150, 215),
        _ => Color::opaque(255, 225, 110),
    }
}

fn worth(outfit: &Outfit) -> f32 {
    outfit.damage_per_second() * outfit.total(Stat::MaxHealth) / (1.0 - outfit.armour_share()).max(0.05)
}

/// Never in place of a Remnant, whose powers no figure shows.
fn is_an_upgrade(client: &Client, item: &Item) -> bool {
    let (content, belongings) = (client.content(), client.belongings());
    let outfit = Outfit::of(content, client.character());
    belongings.slots_for(content, item).any(|slot| {
        let displaced = belongings.displaced_by(content, item, slot);
        displaced.iter().all(|slot| belongings.worn[slot].item.remnant().is_none())
            && worth(&outfit.trying(item, slot)) > worth(&outfit) * (1.0 + LEAST_GAIN)
    })
}

impl Appraisals {
    /// One drop each frame, so that a chest's worth makes no frame late.
    pub fn advance(&mut self, client: &Client) {
        let worn = client.belongings().worn.values().map(|worn| worn.uid.0).collect();
        let now = Some((client.level().id.0, worn, client.character().level.get()));
        if now != self.made_for {
            *self = Self { known: BTreeMap::new(), made_for: now };
        }
        let mut near = client.level().containers.iter().filter(|it| it.at.distance(client.hero().pose.at) < RANGE);
        if let Some(drop) = near.rfind(|it| !self.known.contains_key(&it.id)) {
            self.known.insert(drop.id, drop.era().is_none() && is_an_upgrade(client, &drop.item));
        }
    }

    pub fn is_an_upgrade(&self, drop: ContainerId) -> bool {
        self.known.get(&drop) == Some(&true)
    }
}
