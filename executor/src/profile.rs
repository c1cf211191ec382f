//! `remnant profile`: prints the saved character.

use crate::{Options, Outcome, items::json::ItemJson};
use remnant_game::Failure;
use remnant_rules::{
    belongings::{Slot, Whereabouts},
    save::FORMAT_VERSION,
    units::ItemUid,
};

#[derive(serde::Serialize)]
struct Placed<T> {
    uid: ItemUid,
    place: &'static str,
    slot: Option<Slot>,
    #[serde(flatten)]
    item: T,
}

pub fn run(options: &Options) -> Outcome {
    let (content, profile) = (options.data()?.content()?, options.profile()?);
    let no_save = || Failure(format!("there is no saved character at {}", profile.save_file().display()));
    let character = profile.load()?.ok_or_else(no_save)?.character;
    let (belongings, mut items) = (&character.belongings, Vec::new());
    let mut lines = vec![format!(
        "Level {}, {} gold. Kills {}, deaths {}, realms won {}.",
        character.level.get(),
        belongings.gold,
        character.kills,
        character.deaths,
        character.realms_won,
    )];
    for (place, owned) in belongings.all() {
        let slot = if let Whereabouts::Equipped(slot) = place { Some(slot) } else { None };
        let state = owned.item.remnant().map(|remnant| match remnant.desire() {
            Some(desire) => format!(" (sealed, {} / {})", desire.progress, desire.target),
            None => " (awakened)".into(),
        });
        let heading: &str = slot.map_or(place.into(), Slot::into);
        lines.push(format!("{heading:>10}  {}{}", owned.item.name(&content), state.unwrap_or_default()));
        items.push(Placed { uid: owned.uid, place: place.into(), slot, item: ItemJson::of(&content, &owned.item) });
    }
    options.print(
        serde_json::json!({"format_version": FORMAT_VERSION, "gold": belongings.gold, "items": items}),
        lines.join("\n"),
    );
    Ok(true)
}
