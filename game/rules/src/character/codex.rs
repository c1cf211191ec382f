//! The codex: the Echoes that a character has awakened, and the lore that they uncover.

use crate::{
    content::{Content, Era, ModKind, Modifier, Power, PowerKind},
    item::Item,
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// It keeps ids that the content has lost, and shows them again when they return.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Codex {
    /// The eras that a Remnant has been held from.
    eras: BTreeSet<String>,
    echoes: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    resonances: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    influences: BTreeSet<String>,
    /// For each era, the highest rank past the first that a Remnant of it has reached.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    ranks: BTreeMap<String, u8>,
}

/// One era's pages. Whatever is `None` has not been found.
#[derive(Clone, Debug, PartialEq)]
pub struct Chapter<'a> {
    pub era: &'a Era,
    pub echoes: Vec<Option<&'a Modifier>>,
    pub lore: Vec<Option<&'a str>>,
}

impl Codex {
    /// Whether no Echo has been found yet.
    pub fn is_empty(&self) -> bool {
        self.echoes.is_empty()
    }

    pub fn echoes_found(&self) -> usize {
        self.echoes.len()
    }

    /// Whether an item of the character's has had this affix of influence.
    pub fn knows_influence(&self, affix: &str) -> bool {
        self.influences.contains(affix)
    }

    pub(crate) fn knows(&self, echo: &str) -> bool {
        self.echoes.contains(echo)
    }

    pub(crate) fn has_held(&self, era: &str) -> bool {
        self.eras.contains(era)
    }

    /// `None` until a Remnant of the era has reached rank 2.
    pub fn deepest_rank(&self, era: &str) -> Option<u8> {
        self.ranks.get(era).copied()
    }

    /// Notes an item that is held, and gives the Echoes that are new. It sees only those that have passed the seal.
    pub(crate) fn note(&mut self, item: &Item) -> Vec<String> {
        self.eras.extend(item.remnant().map(|remnant| remnant.era.clone()));
        self.influences.extend(item.influence().map(|affix| affix.id.clone()));
        if let Some(remnant) = item.remnant().filter(|it| it.rank() > self.deepest_rank(&it.era).unwrap_or(1)) {
            self.ranks.insert(remnant.era.clone(), remnant.rank());
        }
        let echoes = item.active_mods().filter(|rolled| rolled.kind == ModKind::Echo);
        echoes.map(|rolled| rolled.id.clone()).filter(|id| self.echoes.insert(id.clone())).collect()
    }

    /// Whether it is new.
    pub(crate) fn note_resonance(&mut self, resonance: &Power) -> bool {
        self.resonances.insert(resonance.id.clone())
    }

    /// All of the content's. One that has never been active is `None`.
    pub fn resonances<'a>(&self, content: &'a Content) -> Vec<Option<&'a Power>> {
        let all = content.powers().iter().filter(|power| matches!(power.kind, PowerKind::Resonance { .. }));
        all.map(|power| self.resonances.contains(&power.id).then_some(power)).collect()
    }

    /// An era's first passage opens with its first Remnant, and one more with each of its Echoes.
    pub fn chapters<'a>(&self, content: &'a Content) -> Vec<Chapter<'a>> {
        let chapter = |era: &'a Era| {
            let listed = content.remnant_pool(&era.pool).into_iter().flat_map(|pool| &pool.echoes);
            let echoes: Vec<_> = listed.map(|id| content.modifier(id).filter(|_| self.echoes.contains(id))).collect();
            let open = match echoes.iter().flatten().count() {
                _ if !self.eras.contains(&era.id) => 0,
                found if found == echoes.len() => usize::MAX,
                found => 1 + found,
            };
            let lore = era.lore.iter().enumerate().map(|(index, text)| (index < open).then_some(text.as_str()));
            Chapter { era, lore: lore.collect(), echoes }
        };
        content.eras().iter().map(chapter).collect()
    }
}
