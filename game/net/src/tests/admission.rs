use super::*;
use remnant_rules::{
    belongings::Slot,
    command::{Request, Work},
    content::ModKind,
    remote::Forgery,
};

fn call(game: &mut Game, key: &Key, edition: Edition) -> (Dismissal, String) {
    let guest = Guest::open(game.party.network.dial(), key, edition, CONTENT.clone(), &hero(9));
    game.party.guests = vec![guest];
    game.wait(12 * 60);
    assert!(game.guest(0).client().is_none() && game.world.players().count() == 1);
    (game.guest(0).dismissal().unwrap().clone(), game.guest(0).dismissal_text().unwrap())
}

#[test]
fn a_wrong_password_gets_no_answer_and_the_words_do_not_claim_to_know_why() {
    let mut game = Game::new(0, poor_link(), 1);
    let edition = game.party.edition.clone();
    let (why, words) = call(&mut game, &Key([7; 32]), edition);
    assert!(why == Dismissal::NoAnswer && words.contains("wrong password and a wrong address look the same"));
}

#[test]
fn another_version_other_mods_and_other_data_are_each_named() {
    let mut game = Game::new(0, poor_link(), 2);
    let edition = |mods: &[&str], scenes| Edition::new(&CONTENT, mods.iter().map(|&it| it.into()).collect(), scenes);
    let key = game.party.key.clone();
    let network = SimulatedNetwork::new(poor_link(), 2);
    game.party.authority = Authority::open(network.listen(), &key, edition(&["Tin 1.0.0", "Oak 2.0.0"], 0));
    game.party.network = network;
    let mut newer = edition(&[], 0);
    newer.version = "9.0.0".into();
    for (edition, wanted) in [
        (newer, "and you have 9.0.0"),
        (edition(&["Tin 1.0.0", "Elm 1.0.0"], 0), "Add Oak 2.0.0. Turn off Elm 1.0.0."),
        (edition(&["Oak 2.0.0", "Tin 1.0.0"], 0), "in another order"),
        (edition(&["Tin 1.0.0", "Oak 2.0.0"], 1), "content or levels differ"),
    ] {
        let (_, words) = call(&mut game, &key, edition);
        assert!(words.contains(wanted), "{words}");
    }
}

#[test]
fn a_fifth_player_and_a_character_who_is_playing_are_turned_away_and_a_freed_place_is_given() {
    let mut game = Game::new(3, poor_link(), 3);
    assert_eq!(game.add(&hero(4)), Some(Dismissal::PartyFull));
    assert_eq!([0, 2].map(|seed| game.add(&hero(seed))), [(); 2].map(|()| Some(Dismissal::AlreadyPlaying)));
    let gone = game.party.guests.remove(0).client().unwrap().me();
    assert!(game.wait(30).contains(&Event::PlayerLeft { player: gone }));
    assert_eq!(game.add(&hero(4)), None);
    assert_ne!(game.party.guests.last().unwrap().client().unwrap().me(), gone);
}

#[test]
fn a_guest_who_has_crashed_comes_back_as_the_same_player_without_waiting_to_be_missed() {
    let mut game = Game::new(3, poor_link(), 4);
    let (me, address) = (game.seen(1).me(), game.guest(1).address());
    game.party.network.unplug(address);
    let save = game.party.guests.remove(1).save().unwrap();
    game.wait(150);
    assert_eq!(game.add(&save), None);
    assert_eq!((game.seen(2).me(), game.world.players().count()), (me, 4));
}

#[test]
fn a_removed_guest_is_told_and_stays_out_and_a_host_that_stops_tells_the_rest() {
    let mut game = Game::new(2, poor_link(), 5);
    game.party.authority.remove(game.seen(0).me());
    game.wait(60);
    assert_eq!([game.guest(0).dismissal().cloned(), game.add(&hero(1))], [(); 2].map(|()| Some(Dismissal::Removed)));
    let (SimulatedParty { network, authority, mut guests, .. }, last) = (game.party, PlayerId(2));
    assert_eq!(authority.close(), [Input::Disconnect(last)]);
    for _ in 0..30 {
        network.tick();
        guests[1].tick();
    }
    assert_eq!(guests[1].dismissal(), Some(&Dismissal::HostLeft));
}

#[test]
fn each_side_gives_up_on_a_silent_other_in_about_ten_seconds() {
    let mut game = Game::new(1, poor_link(), 6);
    game.party.network.set_conditions(Conditions::new(0.0, 100.0));
    game.wait(9 * 60);
    assert_eq!((game.world.players().count(), game.guest(0).dismissal()), (2, None));
    game.wait(2 * 60);
    assert_eq!((game.world.players().count(), game.guest(0).dismissal()), (1, Some(&Dismissal::Lost)));
}

#[test]
fn a_character_that_no_play_could_make_is_refused_and_every_build_is_let_in() {
    let mut game = Game::new(0, Conditions::default(), 7);
    let forged = |edit: fn(&mut Save)| {
        let mut save = hero(1);
        edit(&mut save);
        save
    };
    let swift = forged(|save| {
        let boots = &mut save.character.belongings.worn.get_mut(&Slot::Boots).unwrap().item;
        boots.mods.iter_mut().for_each(|rolled| rolled.value = Some(9000.0));
    });
    let boots = swift.character.belongings.worn[&Slot::Boots].item.base.clone();
    for (save, forgery) in [
        (swift, Forgery::Item(boots)),
        (forged(|save| save.character.name = "x".repeat(25)), Forgery::Name),
        (forged(|save| save.character.level = ItemLevel::MAX), Forgery::Growth),
        (forged(|save| save.character.kills = u64::MAX), Forgery::Growth),
        (forged(|save| save.character.belongings.stash = save.character.belongings.bag.clone()), Forgery::Belongings),
    ] {
        assert_eq!(game.add(&save), Some(Dismissal::Forged(forgery)));
    }
    for (build, level) in CONTENT.builds().iter().flat_map(|build| [1_u32, 40, 100].map(|level| (build, level))) {
        let mut save = Save::geared(&CONTENT, 3, level.try_into().unwrap()).unwrap();
        save.dress(&CONTENT, &build.id).unwrap();
        assert_eq!(save.forgery(&CONTENT), None, "{} at {level}", build.id);
    }
}

#[test]
fn nothing_that_the_bench_makes_is_taken_for_a_forgery() {
    let mut jobs = 0;
    for seed in 0..40 {
        let mut save = Save::geared(&CONTENT, seed, 100.try_into().unwrap()).unwrap();
        save.dress(&CONTENT, &CONTENT.builds()[seed as usize % CONTENT.builds().len()].id).unwrap();
        let mut written = serde_json::to_value(&save).unwrap();
        let era = &CONTENT.eras()[seed as usize % CONTENT.eras().len()].id;
        written["character"]["belongings"]["gold"] = 1_000_000_000.into();
        written["character"]["ledger"]["shards"] = serde_json::json!({era: 10_000});
        let (home, save) = (LevelSpec::open_field("camp", 10.0), serde_json::from_value::<Save>(written).unwrap());
        let worn: Vec<_> = save.character.belongings.worn.values().map(|owned| owned.uid).collect();
        let mut world = World::open(CONTENT.clone(), Opening { save, home, level: level() }).unwrap();
        let (add, era) = ([ModKind::Prefix, ModKind::Suffix].map(Work::Add), || era.clone());
        for work in add.into_iter().chain([Work::NewBurden, Work::Influence(era()), Work::Corrupt(era())]) {
            let craft = |&item| Input::Command(PlayerId(0), Command::Camp(Request::Craft(item, work.clone())));
            jobs += world
                .tick(&Vec::from_iter(worn.iter().map(craft)))
                .iter()
                .filter(|it| matches!(it, Event::Camp { .. }))
                .count();
            assert_eq!(world.save(PlayerId(0)).unwrap().forgery(&CONTENT), None, "seed {seed}, after {work:?}");
        }
    }
    assert!(jobs > 600, "{jobs}");
}
