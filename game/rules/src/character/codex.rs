//! The codex: the Echoes that a character has awakened, and the lore that they uncover.

use crate::{
    content::{Content, Era, ModKind, Modifier},
    item::Item,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// It keeps ids that the content has lost, and shows them again when they return.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Codex {
    /// The eras that a Remnant has been held from.
    eras: BTreeSet<String>,
    echoes: BTreeSet<String>,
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

    /// Notes an item that is held, and gives the Echoes that are new. It sees only those that have passed the seal.
    pub(crate) fn note(&mut self, item: &Item) -> Vec<String> {
        self.eras.extend(item.remnant().map(|remnant| remnant.era.clone()));
        let echoes = item.active_mods().filter(|rolled| rolled.kind == ModKind::Echo);
        echoes.map(|rolled| rolled.id.clone()).filter(|id| self.echoes.insert(id.clone())).collect()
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
