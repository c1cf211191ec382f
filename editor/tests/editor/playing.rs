//! Play, Simulate, and the shipped scenes' round trip through the editor.

use crate::{
    authoring::{FACTORY, RIG},
    launch::{data, in_editor},
};
use fyroxed_base::Message;
use remnant_game::{
    Launch,
    host::Host,
    scripts::EnemySpawner,
    session::{Pilot, Setup},
    stage::{self, Loading},
};
use remnant_rules::bot::{self, Ending, Trial};
use std::sync::Arc;

#[test]
fn every_shipped_level_opens_saves_and_still_plays() {
    in_editor(RIG, |editor| {
        let scenes = data().files("levels", "rgs");
        let specs = || {
            let host = Host::new(&data());
            let mut library = host.library(&data());
            assert_eq!(stage::check(&mut library, Some(&data().content().unwrap())), []);
            scenes.iter().map(|scene| library.survey(scene).unwrap().spec.clone()).collect::<Vec<_>>()
        };
        let before = specs();
        for scene in &scenes {
            editor.open(scene);
            std::fs::remove_file(format!("data/{scene}")).unwrap();
            editor.save();
        }
        assert!(specs() == before, "saving changed what a level means to the rules");

        let content = Arc::new(data().content().unwrap());
        for spec in before.iter().filter(|spec| spec.start.is_some()) {
            let setup = Setup { home: spec.scene.clone(), ..Setup::fresh(Pilot::Person, &content, 1).unwrap() };
            let (mut game, content) = (Host::new(&data()), content.clone());
            game.begin(Launch { data: data(), content, setup, loading: Loading::Blocking, shots: None }).unwrap();
            (0..4).for_each(|_| game.step(0.25));
            assert_eq!(game.play().session.faults(), [""; 0], "{}", spec.scene);
            assert!(game.play().stage().hero(remnant_rules::world::FIRST_PLAYER).is_some());
        }
    });
}

#[cfg(unix)]
#[test]
fn play_saves_the_level_and_starts_the_game_on_it_with_the_chosen_hero_and_its_own_profile() {
    in_editor(FACTORY, |editor| {
        editor.write("Playtest", "Level", "30");
        editor.choose("Playtest", "Gear", "duellist");
        editor.place("Player start", 3.0, -5.0);
        // In place of cargo, a shell that writes down what it was asked.
        editor.with(|editor| {
            let profile = &mut editor.settings.build.profiles[0];
            for command in profile.build_commands.iter_mut().chain([&mut profile.run_command]) {
                let cargo = std::mem::replace(&mut command.command, "sh".into());
                command.args.splice(0..0, ["-c".into(), "echo $0 $@ > asking; mv asking asked-$1".into(), cargo]);
            }
        });
        editor.click("Playtest", "Play");
        editor.wait_until("the game to start", || editor.with(|_| std::fs::exists("asked-run").unwrap()));
        editor.send(|_| Message::SwitchToEditMode);
        let asked = std::fs::read_to_string("asked-run").unwrap();
        let (cargo, game) = asked.trim().split_once(" -- ").unwrap();
        assert!(cargo.starts_with("cargo run --package executor"), "{cargo}");
        let hero = "--data data --profile .playtest --level 30 --loadout duellist --seed=1 --party=1";
        assert_eq!(game, format!("{hero} --override-scene data/{FACTORY}"));
        let saved = Host::new(&data()).library(&data()).survey(FACTORY).unwrap().spec.start;
        assert_eq!(saved, editor.spec().start);
    });
}

#[test]
fn simulate_reports_the_bots_wins_and_deaths_in_the_level_as_it_stands() {
    in_editor(RIG, |editor| {
        editor.new_realm("forge", "factory");
        let report = || {
            editor.click("Playtest", "Simulate");
            editor.wait_until("the simulation", || editor.read("Playtest").contains("Won"));
            editor.read("Playtest")
        };
        editor.write("Playtest", "Seeds", "3");
        editor.write("Playtest", "Level", "12");
        assert!(report().contains("Won 3 of 3 (100%) at level 12."));
        editor.choose("Playtest", "Gear", "duellist");
        assert!(
            report().contains("at level 12, wearing duellist.")
                && editor.read("Playtest").contains("Standing still won")
        );
        editor.choose("Playtest", "Gear", "ordinary rolls");

        // Every blow is made deadly, so that the bot dies whatever the balance is.
        let enemies = data().read_text("content/enemies.ron").unwrap();
        std::fs::write("data/content/enemies.ron", enemies.replace(" damage: ", " damage: 99") + "]").unwrap();
        editor.wait_until("the broken file's problem", || editor.read("Problems").contains("content/enemies.ron"));
        let broken = editor.read("Problems");
        std::fs::write("data/content/enemies.ron", enemies.replace(" damage: ", " damage: 99")).unwrap();
        editor.wait_until("the mended file", || editor.read("Problems") != broken);
        for spawner in editor.cast().spawners {
            editor.change(spawner, |it: &mut EnemySpawner| (*it.enemy, *it.count) = ("cogling".into(), 30));
        }
        assert!(editor.read("Playtest").contains("The level has changed since."));
        let (content, trial) = (Arc::new(data().content().unwrap()), Trial::new(12.try_into().unwrap(), 3));
        let spec = remnant_rules::level::LevelSpec { scene: "levels/realms/forge.rgs".into(), ..editor.spec() };
        let summary = bot::simulate(&content, &spec, trial).unwrap();
        let (report, first_death) = (report(), summary.death_seconds()[0] as u32);
        assert!(report.contains(&format!("died in {}", summary.count(Ending::Died))), "{report}");
        assert!(report.contains(&format!("died at {}-", first_death / 10 * 10)), "{report}");

        editor.delete("player_start");
        editor.click("Playtest", "Simulate");
        assert!(editor.read("News").contains("Cannot simulate a level with an error: the level has no player start"));
    });
}
