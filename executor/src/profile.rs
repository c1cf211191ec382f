//! `remnant profile`: prints the saved character.

use crate::{Options, Outcome, items::json::ItemJson};
use fyrox::core::log::Log;
use remnant_game::profile::{CharacterId, Listing, ProfileError};
use remnant_rules::{
    belongings::{Slot, Whereabouts},
    content::Content,
    item::Item,
    save::FORMAT_VERSION,
    units::ItemUid,
};
use serde_json::{Value, json};

#[derive(serde::Serialize)]
struct Placed<T> {
    uid: ItemUid,
    place: &'static str,
    slot: Option<Slot>,
    #[serde(flatten)]
    item: T,
}

pub fn run(options: &Options, character: Option<u32>) -> Outcome {
    let (content, profile) = (options.data()?.content()?, options.profile()?);
    let error = |error: ProfileError| error.failure(&content);
    for stray in profile.strays() {
        Log::warn(format!("{} is not named by a number; the game gives it one when it next starts", stray.display()));
    }
    let ids = profile.ids().map_err(error)?;
    let id = character.map(CharacterId).or(ids.first().copied());
    let loaded =
        id.ok_or(ProfileError::Missing(profile.saves_folder())).and_then(|id| profile.load(id)).map_err(error)?;
    loaded.damaged.iter().for_each(|damage| Log::warn(damage.text(&content)));
    let character = loaded.save.character;
    let (belongings, mut items) = (&character.belongings, Vec::new());
    let mut lines = vec![format!(
        "{}, level {}, {} gold. Kills {}, deaths {}, realms won {}.",
        character.name,
        character.level.get(),
        belongings.gold,
        character.kills,
        character.deaths,
        character.realms_won,
    )];
    let shards = character.ledger.all_shards();
    let counts: Vec<_> = shards.iter().map(|(era, count)| format!("{era} {count}")).collect();
    lines.extend((!counts.is_empty()).then(|| format!("Shards: {}.", counts.join(", "))));
    for (place, owned) in belongings.all() {
        let slot = if let Whereabouts::Equipped(slot) = place { Some(slot) } else { None };
        let heading: &str = slot.map_or(place.into(), Slot::into);
        lines.push(format!("{heading:>10}  {}{}", owned.item.name(&content), state(&owned.item)));
        items.push(Placed { uid: owned.uid, place: place.into(), slot, item: ItemJson::of(&content, &owned.item) });
    }
    let (characters, roster): (Vec<_>, Vec<_>) = profile.characters().iter().map(|it| listed(it, &content)).unzip();
    if roster.len() > 1 {
        lines.push(format!("\nCharacters, last played first. Choose one with --character N.\n{}", roster.join("\n")));
    }
    let json = json!({
        "format_version": FORMAT_VERSION, "id": id.map(|id| id.0), "name": character.name, "level": character.level,
        "gold": belongings.gold, "shards": shards, "items": items, "characters": characters,
    });
    options.print(json, lines.join("\n"));
    Ok(true)
}

/// What follows an item's name, as in ` (sealed, 3 / 8)`.
fn state(item: &Item) -> String {
    let remnant = item.remnant().map(|remnant| {
        let fed = remnant.desire().map(|desire| format!("{} / {}", desire.progress, desire.target));
        match (remnant.rank(), fed) {
            (0, Some(fed)) => format!(" (sealed, {fed})"),
            (1, None) => " (awakened)".into(),
            (rank, None) => format!(" (awakened), rank {rank}"),
            (rank, Some(fed)) => format!(" (awakened), {fed} toward rank {}", rank + 1),
        }
    });
    remnant.unwrap_or_default() + item.corruption().map_or("", |_| ", corrupted")
}

/// As JSON, and for people.
fn listed(Listing { id, character }: &Listing, content: &Content) -> (Value, String) {
    match character {
        Ok(it) => (
            json!({"id": id.0, "name": it.name, "level": it.level}),
            format!("{id:>10}  {}, level {}", it.name, it.level.get()),
        ),
        Err(error) => {
            let problem = error.text(content);
            (json!({"id": id.0, "problem": problem}), format!("{id:>10}  {problem}"))
        }
    }
}
