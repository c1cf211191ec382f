//! What one player is told, and what they are not.

use super::*;
use remnant_rules::snapshot::Snapshot;

fn text(client: &Client) -> String {
    serde_json::to_string(client.snapshot()).unwrap()
}

#[test]
fn a_client_has_its_own_level_and_of_another_only_who_is_there() {
    let mut game = Game::party_of(2);
    game.enter();
    game.spawn("post", at(-8.0, -8.0));
    let (mine, theirs) = (game.client(ME), game.client(FRIEND));
    assert_eq!((mine.level().enemies.len(), theirs.level().enemies.len()), (1, 0));
    assert_eq!((mine.level().heroes.len(), theirs.level().heroes.len()), (1, 1));
    assert!(theirs.spec_of(mine.level().id).is_none() && mine.spec_of(theirs.level().id).is_some());
    let ally = &theirs.snapshot().allies[0];
    assert_eq!((ally.player, ally.level, ally.host), (ME, mine.level().id, Some(theirs.level().id)));
}

#[test]
fn an_ally_sees_what_is_worn_and_nothing_that_is_carried_dropped_or_rolled_on_it() {
    let mut game = Game::party_of(2);
    game.wear(item("iron_helm", &[("move_speed", 7.0)]));
    game.give(plain("maul"));
    let dropped = game.give(plain("buckler"));
    game.command(Command::Drop(dropped));
    let theirs = text(&game.client(FRIEND));
    assert!(theirs.contains("iron_helm") && text(&game.client(ME)).contains("buckler"));
    for secret in ["move_speed", "maul", "buckler", "ItemMoved"] {
        assert!(!theirs.contains(secret), "{secret} is in {theirs}");
    }
}

#[test]
fn events_say_who_did_it_and_reach_only_those_who_could_see_it() {
    let mut game = Game::party_of(3);
    game.set_out(THIRD, first_node(), Command::DeclineCall);
    let post = game.spawn("post", at(-12.0, -12.0));
    game.send(slay(FRIEND, post));
    let seen = |player, wanted: fn(&Event) -> bool| {
        let events = game.client(player).snapshot().events.clone();
        Vec::from_iter(events.into_iter().filter(|it| wanted(&it.event)).map(|it| it.by))
    };
    assert_eq!(seen(ME, |it| matches!(it, Event::Hit(_))), [Some(FRIEND)]);
    assert_eq!(seen(ME, |it| matches!(it, Event::LootDropped { .. })), [Some(ME)]);
    assert_eq!(seen(THIRD, |_| true), []);
    game.by(FRIEND, Command::Unequip(ItemUid(99)));
    assert_eq!([ME, FRIEND].map(|player| game.client(player).events().count()), [0, 1]);
}

#[test]
fn a_snapshot_names_no_enemy_or_item_and_can_be_sent_as_text() {
    let (content, boss) = (SHIPPED.1.clone(), SHIPPED.1.enemies().iter().find(|kind| kind.boss.is_some()).unwrap());
    let mut elite = spawner(&content.enemies()[0].id, 1, at(8.0, 8.0), SpawnTrigger::Pack { pack: 0 });
    elite.elite = Some(content.elites()[0].id.clone());
    let mut game = Game::with(content.clone(), LevelSpec { spawners: vec![elite], ..camp() });
    game.spawn(&boss.id, at(-8.0, 8.0));
    let ring = game.give(sealed(ANY, 3, &[]));
    game.command(Command::Drop(ring));
    let (client, level) = (game.client(ME), game.level());
    let words = [level.enemies[0].elite.as_ref().unwrap(), &boss.name, &level.containers[0].name];
    assert!(words.iter().all(|words| !text(&client).contains(*words)), "{words:?} in {}", text(&client));
    assert_eq!(&serde_json::from_str::<Snapshot>(&text(&client)).unwrap(), client.snapshot());
}

#[test]
fn a_client_that_is_kept_up_to_date_is_the_same_as_a_new_one() {
    let mut game = Game::party_of(2);
    let mut kept = game.client(ME);
    game.enter_together();
    game.give(plain("maul"));
    assert!(game.world.update_client(&mut kept).hero.in_camp);
    let new = game.client(ME);
    assert_eq!((kept.snapshot(), kept.character(), kept.spec()), (new.snapshot(), new.character(), new.spec()));
}

#[test]
fn a_frame_lies_between_two_snapshots_for_all_that_moves_but_not_across_a_jump() {
    let mut game = Game::party_of(2);
    game.wear(plain("longbow"));
    game.spawn("biter", at(0.0, -10.0));
    game.by(FRIEND, Command::Act(Intent { movement: at(1.0, 0.0), ..Intent::default() }));
    game.act(Intent { strike: true, aim: Vec2::FORWARD, movement: at(-1.0, 0.0), ..Intent::default() });
    game.until(|game| !game.level().arrows.is_empty() && game.level().enemies[0].doing == Doing::Moving);
    let mut client = game.client(ME);
    game.run(1);
    let earlier = game.world.update_client(&mut client);
    let places = |it: &Snapshot| {
        [it.hero.pose, it.level.heroes[1].pose, it.level.enemies[0].pose, it.level.arrows[0].pose].map(|pose| pose.at)
    };
    let frame = client.frame(&earlier, 0.25, Vec::new());
    for ((from, to), shown) in places(&earlier).into_iter().zip(places(client.snapshot())).zip(places(frame.snapshot()))
    {
        assert!(
            from.distance(to) > 0.01 && shown.distance(from + (to - from) * 0.25) < 1e-4,
            "{from:?} {to:?} {shown:?}"
        );
    }
    game.teleport(at(10.0, 10.0));
    let earlier = game.world.update_client(&mut client);
    assert_eq!(client.frame(&earlier, 0.25, Vec::new()).hero().pose, client.hero().pose);
}
