//! The Item Manager, the Roll Simulator and the Composer, and the way from them into a playtest.

use crate::{
    authoring::{FACTORY, RIG},
    launch::{data, in_editor},
};
use remnant_game::{
    host::Host,
    profile::Profile,
    session::{Ending, Pilot, Session, Setup},
    stage::Library,
};
use remnant_rules::{
    belongings::Slot,
    command::{Cheat, Input},
    item::{self, Item, Reveal},
    replay::Verdict,
    save::Save,
    world::FIRST_PLAYER,
};
use std::sync::Arc;

/// A recorded playtest of the Factory, with the editor's inbox.
fn playtest() -> (Session, Library) {
    let (content, mut library) = (Arc::new(data().content().unwrap()), Host::new(&data()).library(&data()));
    let (fresh, inbox) = (Setup::fresh(Pilot::Person, &content, 1).unwrap(), Some(Profile::at(".playtest").inbox()));
    let setup = Setup { home: FACTORY.into(), inbox, record: true, ..fresh };
    (Session::open(setup, content, &mut library).unwrap(), library)
}

/// What came into the bag in a second of play.
fn arrivals((session, library): &mut (Session, Library)) -> Vec<Item> {
    let before = session.belongings().bag.len();
    (0..60).for_each(|_| _ = session.tick(library));
    session.belongings().bag[before..].iter().map(|owned| owned.item.clone()).collect()
}

#[test]
fn the_simulator_shows_and_sends_the_item_that_the_same_seed_gives_in_the_game() {
    in_editor(RIG, |editor| {
        const WINDOW: &str = "Roll Simulator";
        let (mut game, content, level) = (playtest(), data().content().unwrap(), 40.try_into().unwrap());
        editor.menu(&[WINDOW]);
        editor.write(WINDOW, "Level", "40");
        editor.write(WINDOW, "Seed", "7");
        for (source, id) in [("era: factory", "factory"), ("bastard_sword", "bastard_sword")] {
            editor.choose(WINDOW, "Source", source);
            game.0.send(Input::Cheat(FIRST_PLAYER, Cheat::Give { id: id.into(), level, seed: 7 }));
            let given = arrivals(&mut game);
            let lines: Vec<_> =
                item::tooltip(&content, &given[0], Reveal::Designer).into_iter().map(|it| it.text).collect();
            assert!(editor.read(WINDOW).contains(&lines.join("\n")));
            editor.click(WINDOW, "Send to game");
            assert_eq!(arrivals(&mut game), given);
        }
        let (id, chance) = item::odds(&content, "bastard_sword", level).unwrap().pop_first().unwrap();
        let has_it =
            |seed: &u64| item::roll(&content, "bastard_sword", level, *seed).unwrap().mods.iter().any(|it| it.id == id);
        let rolled = (7..2007).filter(has_it).count() as f64 / 2000.0;
        assert!(editor.read(WINDOW).contains(&format!("{id}\n{:.1}%\n{:.1}%", rolled * 100.0, chance * 100.0)));
        editor.write(WINDOW, "Seed", "seven");
        assert!(editor.read(WINDOW).contains("A seed is a whole number"));

        let (session, mut library) = game;
        let replay = Setup::replaying(session.recording().unwrap().clone());
        let replay = Session::open_and_play_out(replay, session.content().clone(), &mut library).unwrap();
        assert!(matches!(replay.ending(), Some(Ending::Replayed(Verdict { first_difference: None, .. }))));
        assert_eq!(replay.belongings(), session.belongings());
    });
}

#[test]
fn the_inbox_holds_an_item_until_the_bag_has_room_and_passes_over_a_damaged_file() {
    in_editor(RIG, |_| {
        let (mut game, inbox) = (playtest(), Profile::at(".playtest").inbox());
        let sword = item::roll(game.0.content(), "bastard_sword", 5.try_into().unwrap(), 1).unwrap();
        inbox.send(&sword).unwrap();
        std::fs::write(".playtest/inbox/0.json", "not an item").unwrap();
        assert_eq!(arrivals(&mut game), std::slice::from_ref(&sword));
        assert!(game.0.faults()[0].contains("0.json"));

        while !game.0.belongings().bag_is_full(game.0.content()) {
            game.0.send(Input::Cheat(FIRST_PLAYER, Cheat::Receive(Box::new(sword.clone()))));
            game.0.tick(&mut game.1);
        }
        inbox.send(&sword).unwrap();
        assert_eq!(arrivals(&mut game), []);
        assert_eq!(arrivals(&mut playtest()), [sword]);
    });
}

#[test]
fn the_manager_searches_and_says_in_which_era_a_base_drops() {
    in_editor(RIG, |editor| {
        const WINDOW: &str = "Item Manager";
        let content = data().content().unwrap();
        let [base, other] = ["factory", "astral"].map(|pool| content.remnant_pool(pool).unwrap().bases[0].clone());
        editor.menu(&[WINDOW]);
        editor.write(WINDOW, "Search", &base);
        assert!(editor.read(WINDOW).contains("Drops in era\nFactory\nSlot") && !editor.read(WINDOW).contains(&other));

        let pool = data().read_text("content/remnants/astral.ron").unwrap();
        std::fs::write("data/content/remnants/astral.ron", pool.replace(&other, &base)).unwrap();
        editor.wait_until("the content to be read again", || {
            editor.read(WINDOW).contains("Several eras list this base.")
        });
        editor.write(WINDOW, "Search", &other);
        assert!(editor.read(WINDOW).contains("No era's pool lists this base"));

        editor.click(WINDOW, "Modifiers");
        editor.write(WINDOW, "Search", "echo static");
        let words = item::describe_any(&content, content.modifier("echo_static_charge").unwrap());
        assert!(editor.read(WINDOW).contains(&words) && !words.contains('{'));
    });
}

#[test]
fn the_composer_keeps_an_item_legal_and_saves_a_loadout_that_a_playtest_wears() {
    in_editor(RIG, |editor| {
        const WINDOW: &str = "Composer";
        editor.menu(&[WINDOW]);
        editor.click(WINDOW, "Add item");
        editor.choose(WINDOW, "Base", "bastard_sword");
        editor.write(WINDOW, "Level", "20");
        editor.choose(WINDOW, "Add a modifier", "prefix: flat_fire_heavy");
        let offered = editor.choices(WINDOW, "Add a modifier");
        assert!(!offered.iter().any(|it| it.starts_with("prefix")), "level 20 allows one prefix");
        editor.choose(WINDOW, "flat_fire_heavy tier", "T1");
        editor.write(WINDOW, "flat_fire_heavy value", "9999");

        let shipped = data().read("content/loadouts/duellist.ron").unwrap();
        editor.write(WINDOW, "Loadout name", "duellist");
        editor.click(WINDOW, "Save loadout");
        assert_eq!(data().read("content/loadouts/duellist.ron").unwrap(), shipped);
        editor.write(WINDOW, "Loadout name", "burner");
        editor.click(WINDOW, "Save loadout");

        let content = data().content().unwrap();
        assert_eq!(content.warnings(), []);
        let mut hero = Save::geared(&content, 1, 20.try_into().unwrap()).unwrap();
        hero.dress(&content, "burner").unwrap();
        let sword = &hero.character.belongings.worn[&Slot::Weapon].item;
        let best = content.modifier("flat_fire_heavy").unwrap().tiers[&item::Tier::T4].1;
        assert_eq!((sword.mods[0].tier, sword.mods[0].value), (Some(item::Tier::T4), Some(best)));
        let total = item::weapon_stats(&content, sword).unwrap().total_damage();
        assert!(editor.read(WINDOW).contains(&format!("{total:.1} in all")));
        editor.close(WINDOW);
        assert!(editor.choices("Playtest", "Gear").contains(&"burner".into()));

        let duellist = |content: &remnant_rules::content::Content| {
            content.loadouts().iter().find(|it| it.id == "duellist").cloned()
        };
        editor.choose(WINDOW, "Loadout", "duellist");
        editor.click(WINDOW, "Save loadout");
        assert_eq!(editor.read("News"), "Saved content/loadouts/duellist.ron.");
        assert_eq!(duellist(&data().content().unwrap()), duellist(&content));
    });
}
