//! What a save holds, and which saves are refused.

use crate::harness::*;
use remnant_rules::{
    rng::{Rng, Stream},
    save::{FORMAT_VERSION, SaveError},
};
use serde_json::Value;

/// A character with rolled items, and with Remnants sealed and awake in every place.
fn veteran() -> Game {
    let mut game = Game::holding(realm());
    game.win();
    game.die();
    game.arrive();
    let stashed = game.wear(sealed(ANY, 9, &[("burden_black_lung", -21.5)]));
    game.wear(sealed(ANY, 1, &[("echo_static_charge", 0.0), ("burden_hollowed", -20.0)]));
    game.kill();
    game.command(Command::Unequip(stashed));
    game.command(Command::Store(stashed));
    game.wear(sealed(ANY, 3, &[]));
    game.kill();
    game.give(echo("echo_vital_surge"));
    game.send(Input::Cheat(ME, Cheat::Give { id: "longbow".into(), level: level(70), seed: 3 }));
    game
}

/// Edited, and given a checksum to match as the manual describes.
fn tampered(edit: impl FnOnce(&mut Value)) -> Result<Save, SaveError> {
    let mut json: Value = serde_json::from_str(&veteran().world.save(ME).unwrap().to_text()).unwrap();
    edit(&mut json);
    let rest = format!("\"save\": {}}}\n", json["save"]);
    let checksum = xxhash_rust::xxh3::xxh3_64(rest.as_bytes());
    Save::from_text(format!("{{\"format_version\": {FORMAT_VERSION}, \"checksum\": \"{checksum:016x}\",\n{rest}"))
}

#[test]
fn a_save_comes_back_whole_with_each_item_in_one_place() {
    let save = veteran().world.save(ME).unwrap();
    assert_eq!(Save::from_text(save.to_text()).unwrap(), save);
    let it = &save.character.belongings;
    assert_eq!([it.worn.len(), it.bag.len(), it.stash.len(), it.overflow.len()], [2, 2, 1, 1]);
    assert_eq!(std::collections::BTreeSet::from_iter(it.all().map(|(_, owned)| owned.uid)).len(), 6);
}

#[test]
fn after_loading_an_awake_remnant_acts_and_a_sealed_one_goes_on_from_where_it_was() {
    let mut game = veteran().resumed();
    assert_near(game.hero().health.max, 80.0);
    game.spawn("post", AHEAD);
    assert_eq!(hits(&game.strikes(4), Origin::Proc).len(), 1);
    assert_eq!(count!(game.kill(), Event::DesireAdvanced { progress: 2, .. }), 1);
    assert_eq!(count!(game.kill(), Event::ItemAwakened { .. }), 1);
}

#[test]
fn loading_does_not_reroll_the_next_drop_or_reuse_a_uid() {
    let next_drop = |game: &mut Game| {
        game.teleport(Vec2::ZERO);
        let post = game.spawn("post", AHEAD);
        game.send(slay(ME, post));
        game.pick_up();
        game.belongings().bag.last().unwrap().clone()
    };
    let mut game = Game::new();
    let first = next_drop(&mut game);
    let (resumed, played_on) = (next_drop(&mut game.resumed()), next_drop(&mut game));
    assert_eq!(resumed, played_on);
    assert!(resumed.uid != first.uid && resumed.item != first.item);
}

#[test]
fn a_newer_save_is_refused_as_newer_whatever_it_holds() {
    let newer = format!(r#"{{"format_version": {}, "save": [1, 2]}}"#, FORMAT_VERSION + 1);
    assert!(matches!(Save::from_text(&newer), Err(SaveError::Newer(version)) if version == FORMAT_VERSION + 1));
}

#[test]
fn a_save_cut_short_anywhere_is_refused_as_damaged() {
    let text = veteran().world.save(ME).unwrap().to_text();
    for length in 0..text.len() {
        assert!(matches!(Save::from_text(&text[..length]), Err(SaveError::Damaged(_))), "{length}");
    }
}

#[test]
fn no_save_is_accepted_with_any_one_bit_flipped() {
    let mut bytes = veteran().world.save(ME).unwrap().to_text().into_bytes();
    for (at, bit) in (0..bytes.len()).flat_map(|at| (0..8).map(move |bit| (at, 1 << bit))) {
        bytes[at] ^= bit;
        assert!(Save::from_text(&bytes).is_err(), "byte {at}, bit {bit}");
        bytes[at] ^= bit;
    }
    assert!(Save::from_text(&bytes).is_ok());
}

/// One to four cuts, repeats or flips.
pub fn garbled(whole: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = whole.to_vec();
    for _ in 0..=rng.below(4) {
        let at = rng.below(bytes.len() as u64) as usize;
        let span = at..bytes.len().min(at + 1 + rng.below(40) as usize);
        match rng.below(4) {
            0 => drop(bytes.drain(span)),
            1 => drop(bytes.splice(at..at, bytes[span].to_vec())),
            _ => bytes[at] ^= 1 << rng.below(8),
        }
    }
    bytes
}

#[test]
fn no_save_is_accepted_with_pieces_cut_out_repeated_or_flipped() {
    let (whole, mut rng) = (veteran().world.save(ME).unwrap().to_text().into_bytes(), Rng::new(8, Stream::Layout));
    for case in 0..5000 {
        let bytes = garbled(&whole, &mut rng);
        assert_eq!(Save::from_text(&bytes).is_ok(), bytes == whole, "case {case}");
    }
}

#[test]
fn items_keep_their_rolled_values_when_the_content_changes() {
    let save = Save::geared(&SHIPPED.1, 3, level(40)).unwrap();
    let mut files = SHIPPED.0.clone();
    let curve = files.get_mut("content/curve.ron").unwrap();
    *curve = curve.replace("0.28", "0.5");
    let tiers = files.get_mut("content/modifiers/tiers.ron").unwrap();
    *tiers = tiers.replace("T3: 30", "T3: 44");
    let changed = load(&files);
    assert_ne!(Save::geared(&changed, 3, level(40)).unwrap().character.belongings, save.character.belongings);
    let opening = Opening { save: Save::from_text(save.to_text()).unwrap(), home: camp(), level: anchor() };
    let mut world = World::open(changed, opening).unwrap();
    world.tick(&[]);
    assert_eq!(world.save(ME).unwrap().character.belongings, save.character.belongings);
}

#[test]
fn a_save_that_could_not_have_been_written_is_refused_as_damaged() {
    let edits: [fn(&mut Value); 3] = [
        |save| save["character"]["level"] = 0.into(),
        |save| save["streams"]["last_uid"] = 1.into(),
        |save| save["character"]["belongings"]["stash"] = save["character"]["belongings"]["bag"].clone(),
    ];
    for edit in edits {
        assert!(matches!(tampered(|json| edit(&mut json["save"])), Err(SaveError::Damaged(_))));
    }
}

#[test]
fn an_item_whose_base_the_content_has_lost_is_kept_and_does_nothing() {
    let save =
        tampered(|json| json["save"]["character"]["belongings"]["worn"]["right_ring"]["item"]["base"] = "gone".into());
    let world = World::open(CONTENT.clone(), Opening { save: save.unwrap(), home: camp(), level: anchor() }).unwrap();
    assert_eq!(world.belongings(ME).unwrap().worn[&Slot::RightRing].item.base, "gone");
    assert_eq!(world.view().heroes[0].health.max, HEALTH);
}
