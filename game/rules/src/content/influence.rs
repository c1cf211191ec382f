//! Each era's pool of influence. Its affixes are kept apart from every other modifier, so that no roll can reach them.

use super::{
    catalogue::Content,
    modifier::Modifier,
    read::{Draft, read_alone},
};
use garde::Validate;
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Clone, Debug, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct InfluencePool {
    #[garde(skip)]
    pub era: String,
    #[garde(dive)]
    pub modifiers: Vec<Modifier>,
}

static BUILT_IN: LazyLock<Vec<InfluencePool>> = LazyLock::new(|| {
    let text = include_str!("../../../../data/content/influences.ron");
    read_alone("influences.ron", text).expect("the game's own file is sound")
});

/// The affixes of every era, each with its era for a pool. An era that the data gives no pool has the built-in one.
pub(super) fn affixes(draft: &Draft) -> Vec<Modifier> {
    let pools = || draft.influences.iter().map(|pool| &pool.value).chain(&*BUILT_IN);
    let of_eras = draft.eras.iter().filter_map(|era| pools().find(|pool| pool.era == era.id));
    let placed = |pool: &InfluencePool, affix: &Modifier| Modifier {
        pool: pool.era.clone(),
        family: affix.id.clone(),
        ..affix.clone()
    };
    of_eras.flat_map(|pool| pool.modifiers.iter().map(move |affix| placed(pool, affix))).collect()
}

impl Content {
    /// The affixes that only shards give. Each one's `pool` is its era. [`Content::modifier`] finds them too.
    pub fn influences(&self) -> &[Modifier] {
        &self.tables.influences
    }
}
