//! The Hold-the-Ground event.

use crate::harness::*;

fn progress(game: &Game) -> (u32, bool) {
    match game.level().hold {
        Some(HoldView::Holding { progress, paused, .. }) => (progress.0, paused),
        other => panic!("the event is {other:?}"),
    }
}

fn reward(mut game: Game) -> Item {
    game.win();
    game.pick_up();
    game.belongings().bag[0].item.clone()
}

#[test]
fn the_event_waits_to_be_started_then_starts_once_and_hides_its_prompt() {
    let mut game = Game::new();
    game.enter();
    assert_eq!(game.run(TARGET * 2), []);
    assert_eq!((game.level().hold, game.hero().focus), (Some(HoldView::Waiting), Some(Target::Hold)));
    assert_eq!(count!(game.command(Command::Interact(Target::Hold)), Event::HoldStarted { .. }), 1);
    assert_eq!(game.hero().focus, None);
    assert_eq!(refusals(&game.command(Command::Interact(Target::Hold))), [Refusal::OutOfReach]);
    assert_eq!(count!(game.run(20), Event::WaveFired { .. }), 1);
}

#[test]
fn an_event_that_could_not_roll_a_reward_refuses_to_start_and_says_why() {
    let mut game = Game { realm: realm_with(|hold| hold.era = "bronze".into()), ..Game::new() };
    game.enter();
    let events = game.command(Command::Interact(Target::Hold));
    assert!(matches!(&refusals(&events)[..], [Refusal::NoReward(why)] if why.contains("bronze")));
    assert_eq!(game.level().hold, Some(HoldView::Waiting));
}

#[test]
fn progress_grows_by_one_each_tick_and_wins_exactly_at_the_target() {
    let mut game = Game::holding(realm());
    assert_eq!(count!(game.run(TARGET - 2), Event::HoldSucceeded { .. }), 0);
    assert_eq!(progress(&game), (TARGET - 1, false));
    assert_eq!(count!(game.run(1), Event::HoldSucceeded { .. }), 1);
}

#[test]
fn leaving_the_ring_pauses_progress_and_never_resets_it() {
    let mut game = Game::holding(realm());
    game.run(29);
    game.teleport(RING.centre + at(RING.radius + 0.01, 0.0));
    game.run(TARGET * 3);
    assert_eq!(progress(&game), (30, true));
    game.teleport(RING.centre + at(RING.radius, 0.0));
    assert_eq!(progress(&game), (31, false));
}

#[test]
fn at_the_target_the_waves_stop_and_their_enemies_vanish_unkilled() {
    // The second wave is still only marks on the ground, and the third is not yet due.
    let waves = vec![wave(10, 0), wave(TARGET - 2, 0), wave(TARGET + 10, 0)];
    let mut game = Game::holding(realm_with(|hold| hold.schedule.waves = waves));
    let bystander = game.spawn("post", at(10.0, -10.0));
    let events = game.win();
    assert_eq!((count!(events, Event::EnemyVanished { .. }), count!(events, Event::EnemyDied { .. })), (2, 0));
    assert_eq!(game.run(CLOSING - 1), []);
    assert_eq!(Vec::from_iter(game.level().enemies.iter().map(|enemy| enemy.id)), [bystander]);
}

#[test]
fn a_win_drops_exactly_one_sealed_remnant_of_the_events_era() {
    let mut game = Game::holding(realm_with(|hold| hold.era = "drowned".into()));
    game.win();
    game.run(60);
    let containers = game.level().containers;
    assert!(matches!(&containers[..], [only] if only.is_reward && only.era.as_deref() == Some("drowned")));
    assert_eq!(game.hero().focus, Some(Target::Container(containers[0].id)));
    assert_eq!(reward(game).remnant().unwrap().desire().unwrap().progress, 0);
}

#[test]
fn an_events_own_pool_wins_over_its_eras() {
    let item = reward(Game::holding(realm_with(|hold| hold.reward_pool = Some("astral".into()))));
    assert_eq!(item.remnant().unwrap().era, "astral");
}

#[test]
fn only_a_characters_first_remnant_has_the_short_desire() {
    let first = CONTENT.remnant_pool("factory").unwrap().first_desire.clone();
    let is_short = |item: Item| {
        item.remnant().unwrap().desire().is_some_and(|it| it.target == first.target && it.task == first.task)
    };
    assert!(is_short(reward(Game::holding(realm()))));

    let mut game = Game::holding(realm());
    game.win();
    game.leave();
    let mut game = game.resumed();
    game.enter();
    game.command(Command::Interact(Target::Hold));
    assert!(!is_short(reward(game)));
}

#[test]
fn the_countdown_runs_to_zero_and_then_the_player_leaves_with_success() {
    let mut game = Game::holding(realm());
    game.win();
    game.run(CLOSING - 1);
    assert_eq!((game.level().hold, game.is_travelling()), (Some(HoldView::Closing { left: Ticks(1) }), false));
    game.run(1);
    assert_eq!(count!(game.arrive(), Event::RealmLeft { success: true, .. }), 1);
    assert_eq!(game.hero().pose, PORTAL);
}

#[test]
fn dying_a_tick_before_the_target_fails_with_no_reward() {
    let mut game = Game::holding(realm());
    game.run(TARGET - 3);
    let events = [game.die(), game.arrive()].concat();
    assert_eq!(count!(events, Event::HoldFailed { .. } | Event::RealmLeft { success: false, .. }), 2);
    assert_eq!((game.belongings().all().count(), game.hero().pose), (0, PORTAL));
}

#[test]
fn dying_on_the_tick_of_the_target_is_a_success_that_keeps_the_remnant() {
    let mut game = Game::holding(realm());
    game.run(TARGET - 2);
    let events = [game.die(), game.arrive()].concat();
    assert_eq!(count!(events, Event::HeroDied { .. } | Event::RealmLeft { success: true, .. }), 2);
    assert_eq!((count!(events, Event::HoldFailed { .. }), game.belongings().overflow.len()), (0, 1));
}

#[test]
fn any_death_in_a_realm_returns_the_player_with_half_health_and_no_ailments() {
    let content = load(&tuned(|_, enemies| enemies[1].attack.inflict = Some(Status::Bleed)));
    for started in [false, true] {
        let mut game = Game::with(content.clone(), camp());
        game.enter();
        if started {
            game.command(Command::Interact(Target::Hold));
        }
        game.spawn("biter", game.hero().pose.at + AHEAD);
        game.until(|game| !game.hero().statuses.is_empty());
        game.die();
        game.arrive();
        let hero = game.hero();
        assert_eq!(
            (hero.health.now, hero.statuses, hero.pose, hero.doing),
            (HEALTH / 2.0, vec![], PORTAL, Doing::Idle)
        );
    }
}

#[test]
fn a_realm_played_as_the_home_level_starts_over_when_it_ends() {
    let mut game = Game::at(realm());
    game.command(Command::Interact(Target::Hold));
    assert_eq!(count!(game.wait_to_be_sent_home(), Event::HoldSucceeded { .. }), 1);
    assert_eq!(game.level().hold, Some(HoldView::Waiting));
}
