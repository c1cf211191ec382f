//! Items that could really drop, each made to carry one modifier.

use crate::harness::*;
use remnant_rules::{
    content::{
        AuthoredItem, AuthoredMod, AuthoredRemnant, Base, Effect, ModKind, Modifier, Operation, SlotKind, Stat, Tier,
    },
    item,
};

/// A modifier at its mildest roll on a base that can have it, and that item without it. A Remnant is sealed.
pub struct Carrier {
    pub with: Item,
    pub without: Item,
    pub value: f32,
    pub slot: SlotKind,
}

pub fn shipped() -> &'static Content {
    &SHIPPED.1
}

/// Those with an effect of their own. The tests of powers walk the rest.
pub fn modifiers() -> impl Iterator<Item = &'static Modifier> {
    shipped().modifiers().iter().filter(|it| it.effect != Effect::Ability(Ability::OnKill { heal: None, boon: None }))
}

pub fn of_kind(kind: ModKind) -> impl Iterator<Item = &'static Modifier> {
    modifiers().filter(move |modifier| modifier.kind == kind)
}

/// On anything but a weapon where there is a choice, and never in the slot that is `taken`.
pub fn carrier(modifier: &Modifier, taken: Option<SlotKind>) -> Option<Carrier> {
    let mut bases: Vec<_> = shipped().bases().iter().filter(|base| base.slot != taken).collect();
    bases.sort_by_key(|base| (base.weapon.is_some(), base.remnant));
    bases.into_iter().find_map(|base| carried_by(base, modifier))
}

/// An item with a flat amount of a stat, for another modifier to build on.
pub fn source_of(stat: Stat, taken: SlotKind) -> Carrier {
    let gives = |modifier: &&Modifier| {
        matches!(&modifier.effect, Effect::Stat { operation: Operation::Flat, target, when, .. }
            if *target == stat && *when == Default::default())
    };
    let found = shipped().modifiers().iter().filter(gives).find_map(|modifier| carrier(modifier, Some(taken)));
    found.unwrap_or_else(|| panic!("nothing gives {stat:?}"))
}

pub fn carried_by(base: &Base, modifier: &Modifier) -> Option<Carrier> {
    let pool = shipped().remnant_pools().iter().find(|pool| pool.bases.contains(&base.id));
    let compose = |mods| {
        let remnant = pool.map(|pool| AuthoredRemnant { pool: pool.id.clone(), awakened: false });
        let level = level(modifier.min_level).max(anchor());
        let authored = AuthoredItem { base: base.id.clone(), level, quality: None, mods, remnant };
        let mut item = item::compose(shipped(), &authored).ok()?;
        // The base's own Unique modifier would blur what is being measured.
        item.mods.retain(|rolled| rolled.id == modifier.id);
        Some(item)
    };
    let with = match modifier.kind {
        ModKind::Unique => compose(Vec::new()).filter(|item| !item.mods.is_empty())?,
        _ => rolls(base, modifier).into_iter().find_map(|roll| compose(vec![roll]))?,
    };
    let mut without = compose(Vec::new())?;
    without.mods.clear();
    let value = with.all_mods().next()?.value.unwrap_or(0.0);
    Some(Carrier { with, without, value, slot: base.slot? })
}

/// Ways that a modifier might roll, the mildest first.
fn rolls(base: &Base, modifier: &Modifier) -> Vec<AuthoredMod> {
    let written = |tier, value| AuthoredMod { id: modifier.id.clone(), tier, value };
    if modifier.kind == ModKind::Scaling {
        let rolled = (0..50).flat_map(|seed| item::roll(shipped(), &base.id, anchor(), seed).unwrap().mods);
        return rolled.filter(|it| it.id == modifier.id).map(|it| written(None, it.value)).collect();
    }
    let mildest = |tier| modifier.tiers.get(&tier).map(|range| if range.0 < 0.0 { range.1 } else { range.0 });
    Tier::ROLLED.map(|tier| written(Some(tier), mildest(tier))).into_iter().chain([written(None, None)]).collect()
}

pub fn woken(mut item: Item) -> Item {
    item.remnant_mut().into_iter().for_each(|remnant| remnant.awaken());
    item
}

/// Feeds a worn Remnant until it wakes.
pub fn feed(game: &mut Game, remnant: ItemUid) {
    let desire = game.item(remnant).remnant().unwrap().desire().unwrap().clone();
    (desire.progress..desire.target).for_each(|_| _ = game.kill());
    assert_eq!(game.progress(remnant), None);
}
