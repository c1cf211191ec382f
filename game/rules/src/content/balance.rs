//! The balance numbers that belong to no item or enemy. `data/content/balance.ron` explains each.

use serde::{Deserialize, Serialize};

macro_rules! sections {
    ($($name:ident { $($field:ident: $kind:ty),* $(,)? })*) => {$(
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name { $(pub $field: $kind),* }
    )*};
}

sections! {
    Balance {
        desires_grow_in_realms: bool,
        fade_seconds: f32,
        interact_range: f32,
        bag_size: usize,
        stash_size: usize,
        starting_gear: Vec<String>,
    }
}
