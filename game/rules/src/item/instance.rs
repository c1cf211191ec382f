//! An item as it is carried and saved: everything that was rolled, and the state that changes afterwards.

use super::corruption::Corruption;
use super::remnant::RemnantState;
use super::rolled::RolledMod;
use crate::content::{Base, Content, ModKind, Modifier};
use crate::units::ItemLevel;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub base: String,
    pub level: ItemLevel,
    /// Multiplies a weapon's base damage. An item without one counts as 1.
    #[serde(default)]
    pub quality: Option<f32>,
    /// All but its influence, and the Echoes and Burdens behind the seal. To apply an item, use [`Item::active_mods`].
    #[serde(default)]
    pub mods: Vec<RolledMod>,
    #[serde(default)]
    pub(super) state: StateModules,
}

/// A field for each mechanic that keeps changing state on an item. Items saved before it was added lack it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct StateModules {
    remnant: Option<RemnantState>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    locked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub corruption: Option<Corruption>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub influence: Option<RolledMod>,
}

impl Item {
    /// With nothing but the base's fixed modifiers.
    pub(super) fn bare(content: &Content, base: &Base, level: ItemLevel) -> Self {
        let uniques = base.uniques.iter().filter_map(|id| content.modifier(id));
        let mods = uniques.map(|unique| RolledMod::new(unique, None, unique.fixed)).collect();
        Self { base: base.id.clone(), level, quality: None, mods, state: StateModules::default() }
    }

    pub(super) fn with_remnant(mut self, remnant: RemnantState) -> Self {
        self.state.remnant = Some(remnant);
        self
    }

    pub fn remnant(&self) -> Option<&RemnantState> {
        self.state.remnant.as_ref()
    }

    pub fn remnant_mut(&mut self) -> Option<&mut RemnantState> {
        self.state.remnant.as_mut()
    }

    pub fn corruption(&self) -> Option<&Corruption> {
        self.state.corruption.as_ref()
    }

    /// The affix that an era's shards have put on it. It is not among [`Item::affixes`], and takes no place of theirs.
    pub fn influence(&self) -> Option<&RolledMod> {
        self.state.influence.as_ref()
    }

    /// Where in `mods` a new prefix or suffix goes.
    pub(crate) fn end_of_channel(&self, channel: ModKind) -> usize {
        let is_earlier = |rolled: &RolledMod| rolled.kind == ModKind::Unique || rolled.kind <= channel;
        self.mods.iter().rposition(is_earlier).map_or(0, |index| index + 1)
    }

    /// The modifiers that act. This is the Echo gate: Echoes and Burdens pass it only once the seal is broken.
    pub fn active_mods(&self) -> impl Iterator<Item = &RolledMod> {
        let awakened = self.remnant().filter(|remnant| remnant.is_awakened());
        self.mods.iter().chain(self.influence()).chain(awakened.into_iter().flat_map(RemnantState::mods))
    }

    /// Its owner has marked it to keep, so it cannot be sold or dropped.
    pub fn is_locked(&self) -> bool {
        self.state.locked
    }

    pub(crate) fn set_locked(&mut self, locked: bool) {
        self.state.locked = locked;
    }

    /// Its prefixes and suffixes.
    pub fn affixes(&self) -> impl Iterator<Item = &RolledMod> {
        self.mods.iter().filter(|rolled| rolled.kind.is_affix())
    }

    /// The content has lost its base. It is kept as it is, and does nothing until the base returns.
    pub fn is_inert(&self, content: &Content) -> bool {
        content.base(&self.base).is_none()
    }

    /// Sealed modifiers too: for designers' tools, never for the player's interface.
    pub fn all_mods(&self) -> impl Iterator<Item = &RolledMod> {
        self.mods.iter().chain(self.influence()).chain(self.remnant().into_iter().flat_map(RemnantState::mods))
    }

    /// The base's name between those of its best prefix and suffix. A Remnant base keeps its own.
    pub fn name(&self, content: &Content) -> String {
        let Some(base) = content.base(&self.base) else {
            return content.phrase("item.name.unknown", &[("id", &self.base)]);
        };
        let mut name = base.name.clone();
        for (kind, key) in [(ModKind::Prefix, "item.name.prefixed"), (ModKind::Suffix, "item.name.suffixed")] {
            if let Some(affix) = self.named_for(content, base, kind) {
                name = content.phrase(key, &[("name", &name), ("affix", &affix.name)]);
            }
        }
        name
    }

    /// Its name in the words beside the entries. The order of a bag is state, which no language may change.
    pub(crate) fn sort_name(&self, content: &Content) -> String {
        let Some(base) = content.base(&self.base) else { return self.base.clone() };
        let affix = |kind| self.named_for(content, base, kind).map(|affix| format!("modifier.{}.name", affix.id));
        let keys = [affix(ModKind::Prefix), Some(format!("base.{}.name", base.id)), affix(ModKind::Suffix)];
        keys.iter().flatten().map(|key| content.as_written(key)).collect::<Vec<_>>().join(" ").to_lowercase()
    }

    fn named_for<'a>(&self, content: &'a Content, base: &Base, kind: ModKind) -> Option<&'a Modifier> {
        let rolled = self.mods.iter().filter(|rolled| rolled.kind == kind && !base.remnant);
        let known = rolled.filter_map(|rolled| Some((rolled.tier, content.modifier(&rolled.id)?)));
        known.min_by_key(|(tier, _)| *tier).map(|(_, modifier)| modifier)
    }
}
