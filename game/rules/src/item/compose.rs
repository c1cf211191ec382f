//! Making a real item from one that was written by hand.

use super::instance::Item;
use super::remnant::RemnantState;
use super::rolled::RolledMod;
use crate::content::{AuthoredItem, Content, ModKind, RollError};

/// Refuses any modifier, tier, value or quality that the generator could not have given it. Slots may be left empty.
pub fn compose(content: &Content, authored: &AuthoredItem) -> Result<Item, RollError> {
    let base = content.known_base(&authored.base)?;
    let flaws: Vec<String> = content.review(authored).into_iter().map(|flaw| flaw.message).collect();
    if !flaws.is_empty() {
        return Err(RollError::Illegal { base: base.id.clone(), flaws });
    }

    let mut mods: Vec<RolledMod> = (authored.mods.iter())
        .filter_map(|written| Some(RolledMod::new(content.modifier(&written.id)?, written.tier, written.value)))
        .collect();
    mods.sort_by_key(|rolled| rolled.kind);
    let (sealed, open) = mods.into_iter().partition(|rolled| matches!(rolled.kind, ModKind::Echo | ModKind::Burden));
    let mut item = Item::bare(content, base, authored.level);
    item.mods.extend::<Vec<RolledMod>>(open);
    item.quality = authored.quality;

    let Some(remnant) = &authored.remnant else { return Ok(item) };
    let pool = content.reward_pool("", Some(&remnant.pool))?;
    let mut state = RemnantState::sealed(pool, sealed, &pool.first_desire);
    if remnant.awakened {
        state.awaken();
    }
    Ok(item.with_remnant(state))
}
