use super::*;
use remnant_rules::{command::Request, snapshot::Doing};

#[test]
fn a_guest_walks_at_once_and_evenly_and_the_host_comes_to_the_same_places() {
    let mut game = Game::new(1, poor_link(), 1);
    game.guest(0).send(walking(1.0, 0.0));
    let (mut shown, mut real) = (Vec::new(), Vec::new());
    for _ in 0..240 {
        game.wait(1);
        shown.push((game.seen(0).snapshot().tick, game.seen(0).hero().pose.at.x));
        real.push((game.world.ticks(), game.truth(0).hero().pose.at.x));
    }
    let stride = real[239].1 - real[238].1;
    assert!(shown[0].1 > real[0].1 && shown[0].0 >= real[0].0 + 5);
    assert!(shown.array_windows().all(|[a, b]| ((b.1 - a.1) / stride - 1.0).abs() < 0.35), "{shown:?}");
    let gaps = shown.iter().filter_map(|(tick, x)| Some((real.iter().find(|it| it.0 == *tick)?.1 - x).abs()));
    assert!(gaps.fold(0.0, f32::max) < 2.0 * stride);
}

#[test]
fn an_ally_is_shown_moving_evenly_between_updates() {
    let mut game = Game::new(2, poor_link(), 2);
    game.guest(1).send(walking(0.0, 1.0));
    game.wait(60);
    let ally = game.seen(1).me();
    let mut place = || {
        game.wait(1);
        game.seen(0).level().hero(ally).unwrap().pose.at.z
    };
    let places: Vec<_> = (0..300).map(|_| place()).collect();
    let stride = (places[299] - places[0]) / 299.0;
    let even = places.array_windows().filter(|[a, b]| ((b - a) / stride - 1.0).abs() < 0.25).count();
    assert!(even > 280 && places.is_sorted(), "{even} of 299 steps were even");
}

#[test]
fn a_correction_is_spread_over_several_ticks() {
    let mut game = Game::new(1, poor_link(), 3);
    let to = game.seen(0).hero().pose.at + Vec2::new(2.0, 0.0);
    game.cheat(0, Cheat::Teleport(to));
    let mut place = || {
        game.wait(1);
        game.seen(0).hero().pose.at
    };
    let places: Vec<_> = (0..70).map(|_| place()).collect();
    assert!(places.array_windows().all(|[a, b]| a.distance(*b) < 0.4) && places[69].distance(to) < 0.01);
}

/// The damage that a guest takes from a husk's first blow, if it dodges when it sees the warning this full.
fn hurt_when_dodging_at(share: f32, seed: u64) -> f32 {
    let mut game = Game::new(1, poor_link(), seed);
    game.cheat(0, Cheat::Teleport(Vec2::new(30.0, 30.0)));
    game.spawn("husk", 1, Vec2::new(30.0, 33.0), 0.5);
    let is_due = |client: &Client| {
        client.level().enemies.iter().any(|it| {
            matches!(it.doing, Doing::WindingUp(through) if through >= share)
                || matches!(it.doing, Doing::Recovering(_))
        })
    };
    while !is_due(game.seen(0)) {
        game.wait(1);
    }
    game.guest(0).send(Command::Act(Intent { dodge: true, ..Intent::default() }));
    let hits =
        game.wait(30).into_iter().filter_map(|it| if let Event::Hit(hit) = it { Some(hit.amount) } else { None });
    hits.sum()
}

#[test]
fn a_dodge_that_looks_in_time_is_in_time_and_one_that_looks_late_is_late() {
    for seed in 0..20 {
        assert_eq!(hurt_when_dodging_at(0.9, seed), 0.0, "seed {seed}");
        assert!(hurt_when_dodging_at(2.0, seed) > 0.0, "seed {seed}");
    }
}

#[test]
fn every_command_and_every_lasting_event_arrives_once_and_in_order_on_a_dreadful_link() {
    let mut game = Game::new(2, poor_link(), 4);
    let mut dreadful = Conditions::new(300.0, 30.0);
    dreadful.damaged = 0.1;
    game.party.network.set_conditions(dreadful);
    let mut heard = Vec::new();
    for tick in 0..1500 {
        if tick % 60 == 0 && tick < 1200 {
            game.guest(0).send(Command::Say(format!("{tick}")));
        }
        game.wait(1);
        heard.extend(
            game.seen(1)
                .events()
                .filter_map(|it| if let Event::Said { words, .. } = it { Some(words.clone()) } else { None }),
        );
    }
    assert_eq!(heard, Vec::from_iter((0..1200).step_by(60).map(|tick| format!("{tick}"))));
}

#[test]
fn a_guest_has_the_hosts_enemies_to_a_centimetre_and_its_own_save_exactly() {
    let mut game = Game::new(1, poor_link(), 5);
    game.cheat(0, Cheat::Invulnerable(true));
    game.spawn("husk", 30, Vec2::new(0.0, 8.0), 5.0);
    game.guest(0).send(Command::Act(Intent { strike: true, ..Intent::default() }));
    game.wait(900);
    game.guest(0).send(Command::Act(Intent::default()));
    let kill = |id| Input::Cheat(PlayerId(0), Cheat::Damage { target: id, amount: 1e9, credited: true });
    game.send(game.truth(0).level().enemies.iter().map(|it| kill(it.id)).collect());
    game.spawn("dummy", 5, Vec2::new(20.3, 20.3), 5.0);
    game.wait(400);
    let (seen, truth) = (game.seen(0), game.truth(0));
    assert!(truth.character().kills > 0 && truth.level().enemies.len() == 5);
    assert_eq!(game.party.guests[0].save(), game.world.save(seen.me()));
    assert_eq!((&seen.level().containers, seen.level().enemies.len()), (&truth.level().containers, 5));
    for (seen, real) in seen.level().enemies.iter().zip(&truth.level().enemies) {
        assert!(seen.pose.at.distance(real.pose.at) < 0.012 && (seen.id, seen.health) == (real.id, real.health));
    }
}

#[test]
fn a_guest_receives_under_15_kb_a_second_in_a_fight_and_under_80_among_a_thousand() {
    for (enemies, radius, most) in [(30, 10.0, 15_000), (1000, 40.0, 80_000)] {
        let mut game = Game::new(3, poor_link(), 6);
        game.send(game.world.players().map(|it| Input::Cheat(it, Cheat::Invulnerable(true))).collect());
        let before = game.guest(0).link().bytes_in;
        for turn in 0..50 {
            let missing = enemies - game.truth(0).level().enemies.len() as u32;
            game.cheat(
                0,
                Cheat::Spawn { enemy: "cogling".into(), count: missing, area: Circle { centre: Vec2::ZERO, radius } },
            );
            for (place, guest) in game.party.guests.iter_mut().enumerate() {
                let way = Vec2::from_angle(turn as f32 * 0.4 + place as f32);
                guest.send(Command::Act(Intent { movement: way, aim: way, strike: true, ..Intent::default() }));
            }
            game.wait(11);
        }
        let rate = (game.guest(0).link().bytes_in - before) / 10;
        assert!(rate < most && game.seen(0).level().enemies.len() as u32 > enemies * 2 / 3, "{rate} among {enemies}");
    }
}

#[test]
fn a_dash_is_predicted_and_ends_where_the_host_says() {
    let mut game = Game::new(1, poor_link(), 7);
    game.guest(0).send(Command::SlotSkill { slot: 1, skill: "skill_lunge".into() });
    game.wait(40);
    let start = game.seen(0).hero().pose.at;
    game.guest(0).send(Command::UseSkill(1));
    while game.seen(0).hero().pose.at.distance(start) < 2.0 {
        assert!(game.truth(0).hero().pose.at.distance(start) < 0.5 && game.world.ticks() < 1000);
        game.wait(1);
    }
    game.wait(40);
    assert!(game.seen(0).hero().pose.at.distance(game.truth(0).hero().pose.at) < 0.01);
}

#[test]
fn a_drop_is_offered_as_soon_as_the_guest_is_seen_to_reach_it_and_its_filter_crosses_the_link() {
    let mut game = Game::new(1, poor_link(), 8);
    let (item, start) = (game.seen(0).belongings().bag[0].uid, game.seen(0).hero().pose.at);
    game.guest(0).send(Command::Drop(item));
    game.wait(40);
    game.cheat(0, Cheat::Teleport(start + Vec2::new(7.0, 0.0)));
    game.wait(60);
    game.guest(0).send(walking(-1.0, 0.0));
    while game.seen(0).hero().focus.is_none() {
        game.wait(1);
    }
    assert_eq!(game.truth(0).hero().focus, None);
    let (target, mut filter) = (game.seen(0).hero().focus.unwrap(), game.seen(0).character().ledger.filter.clone());
    (filter.least_affixes, filter.hide_outgrown) = (2, true);
    game.guest(0).send(Command::Interact(target));
    game.guest(0).send(Command::Camp(Request::SetFilter(filter.clone())));
    game.wait(40);
    assert!(game.seen(0).belongings().find(item).is_some() && game.seen(0).character().ledger.filter == filter);
}
