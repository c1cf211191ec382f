//! What taking attribute points back, which is free in camp, would do for a weapon.

use crate::{
    character::Character,
    content::{Attribute, Content},
    item::{self, Item},
};
use strum::IntoEnumIterator;

/// The attribute that a weapon gains most from, and the character with every spent point moved there.
/// `None` for other items, and if no point is spent where it does less.
pub fn respec_for(content: &Content, character: &Character, weapon: &Item) -> Option<(Attribute, Character)> {
    let scaling = item::weapon_stats(content, weapon)?.scaling;
    let gain = |attribute: Attribute| scaling[attribute as usize];
    let best = Attribute::iter().max_by(|&a, &b| gain(a).total_cmp(&gain(b)))?;
    Attribute::iter().find(|&it| character.growth.spent(it) > 0 && gain(it) < gain(best))?;
    let mut moved = character.clone();
    moved.growth.reset_points();
    Attribute::iter().flat_map(|it| 0..character.growth.spent(it)).for_each(|_| moved.growth.spend(best));
    Some((best, moved))
}
