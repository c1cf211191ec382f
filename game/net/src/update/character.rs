//! A character in pieces, so that a kill does not send the stash.

use super::{PARTS, Part};
use crate::packing::{from_json, to_json};
use remnant_rules::{belongings::Belongings, save::Character};
use serde::{Serialize, de::DeserializeOwned};
use std::{mem::take, sync::Arc};

type Parts = [Arc<[u8]>; PARTS];

/// Writes a part, unless it is what it was.
pub(super) fn write<T: Serialize + PartialEq>(parts: &mut Parts, part: Part, now: T, before: Option<T>) {
    if before.as_ref() != Some(&now) {
        parts[part as usize] = to_json(&now).into();
    }
}

pub(super) fn write_character(parts: &mut Parts, now: &Character, before: Option<&Character>) {
    fn stored(it: &Character) -> impl Serialize + PartialEq {
        (&it.belongings.stash, &it.belongings.overflow, &it.belongings.buy_back)
    }
    write(parts, Part::Worn, &now.belongings.worn, before.map(|it| &it.belongings.worn));
    write(parts, Part::Bag, &now.belongings.bag, before.map(|it| &it.belongings.bag));
    write(parts, Part::Stored, stored(now), before.map(stored));
    write(parts, Part::Ledger, &now.ledger, before.map(|it| &it.ledger));
    let mut rest = now.clone();
    take(&mut rest.ledger);
    rest.belongings = Belongings { gold: now.belongings.gold, ..Belongings::default() };
    write(parts, Part::Character, rest, None);
}

/// Reads a part, unless it is what it was.
pub(super) fn read<T: DeserializeOwned>(
    (parts, before): (&Parts, &Parts),
    part: Part,
    known: Option<impl FnOnce() -> T>,
) -> Option<T> {
    match known {
        Some(known) if parts[part as usize] == before[part as usize] => Some(known()),
        _ => from_json(&parts[part as usize]),
    }
}

pub(super) fn read_character(parts: (&Parts, &Parts), known: Option<&Arc<Character>>) -> Option<Arc<Character>> {
    let first = Part::Character as usize;
    if let Some(known) = known.filter(|_| parts.0[first..] == parts.1[first..]) {
        return Some(known.clone());
    }
    let mut character: Character = from_json(&parts.0[first])?;
    let (own, had) = (&mut character.belongings, known.map(|it| &it.belongings));
    own.worn = read(parts, Part::Worn, had.map(|it| || it.worn.clone()))?;
    own.bag = read(parts, Part::Bag, had.map(|it| || it.bag.clone()))?;
    (own.stash, own.overflow, own.buy_back) =
        read(parts, Part::Stored, had.map(|it| || (it.stash.clone(), it.overflow.clone(), it.buy_back.clone())))?;
    character.ledger = read(parts, Part::Ledger, known.map(|it| || it.ledger.clone()))?;
    Some(Arc::new(character))
}
