//! Experience, hero levels and attribute points.

use super::*;
use remnant_rules::{content::Attribute, growth::Growth};

fn cost(of: u32) -> u64 {
    CAMPAIGN.growth().cost_to_leave(level(of)).unwrap()
}

#[test]
fn a_kill_gives_its_worth_times_the_level_of_the_place_to_all_who_are_there() {
    let mut elite = pack(0, "prize", 1, at(0.0, 20.0));
    elite.elite = Some("brutal".into());
    let mut game = field(vec![elite, pack(1, "prize", 2, at(20.0, 0.0))]);
    game.join();
    let [elite, plain, hazards] = [0, 1, 2].map(|index| game.level().enemies[index].id);
    game.send(hurt(hazards, 1e6));

    game.send(slay(ME, plain));
    game.send(slay(ME, elite));
    let earned = |player| game.view().hero(player).unwrap().experience.now as u32;
    assert_eq!([FRIEND, ME].map(earned), [WORTH * 5 * (1 + CAMPAIGN.growth().elite_worth); 2]);
}

#[test]
fn a_level_comes_at_its_cost_raises_health_and_gives_points_and_the_rest_carries_over() {
    let mut game = field(vec![]);
    let (points, each) = (game.hero().unspent_points, CAMPAIGN.growth().points_per_level);
    game.wound_to(HEALTH / 2.0);
    assert_eq!(count!(cheat(&mut game, Cheat::Experience(cost(5) - 1)), Event::LevelGained { .. }), 0);
    let events = cheat(&mut game, Cheat::Experience(1 + cost(6) + 7));
    assert_eq!(count!(events, Event::LevelGained { hero_level, .. } if *hero_level == level(7)), 1);
    let hero = game.hero();
    assert_eq!((hero.experience.now, hero.experience.max), (7.0, cost(7) as f32));
    assert_eq!(hero.unspent_points, points + 2 * each);
    assert_near(hero.health.max, HEALTH * CAMPAIGN.level_scale(level(7)));
    assert_near(hero.health.fraction(), 0.5);
}

#[test]
fn no_experience_takes_a_hero_past_the_last_level() {
    let mut game = field(vec![]);
    (0..2).for_each(|_| _ = cheat(&mut game, Cheat::Experience(u64::MAX)));
    assert_eq!((game.hero().hero_level, game.hero().experience.fraction()), (level(100), 1.0));
}

#[test]
fn a_point_raises_the_damage_of_a_weapon_that_scales_with_it_and_no_other() {
    let mut game = field(vec![]);
    game.wear(item("arming_sword", &[("scaling_ferocity", 10.0)]));
    game.spawn("post", AHEAD);
    let blow = |game: &mut Game| hits(&game.strike(), Origin::Strike)[0].amount;
    let before = blow(&mut game);
    game.command(Command::SpendPoint(Attribute::Dread));
    assert_near(blow(&mut game), before);
    game.command(Command::SpendPoint(Attribute::Ferocity));
    assert_near(blow(&mut game), before * 2.1 / 2.0);
}

#[test]
fn points_run_out_and_come_back_only_in_camp() {
    let mut game = Game::new();
    let points = game.hero().unspent_points;
    (0..points).for_each(|_| assert_eq!(refusals(&game.command(Command::SpendPoint(Attribute::Clarity))), []));
    assert_eq!(refusals(&game.command(Command::SpendPoint(Attribute::Dread))), [Refusal::NoPoints]);
    game.enter();
    assert_eq!(refusals(&game.command(Command::ResetPoints)), [Refusal::NotInCamp]);
    assert_eq!(game.hero().unspent_points, 0);
    game.leave();
    game.command(Command::ResetPoints);
    assert_eq!(game.hero().unspent_points, points);
}

#[test]
fn growth_survives_a_death_and_a_save_and_a_save_without_any_loads() {
    let mut game = field(vec![]);
    cheat(&mut game, Cheat::Experience(cost(5) + 9));
    game.command(Command::SpendPoint(Attribute::Dread));
    game.die();
    game.arrive();
    let resumed = game.resumed();
    assert_eq!((resumed.hero().hero_level, resumed.hero().experience.now), (level(6), 9.0));
    assert_eq!(resumed.world.character(ME).unwrap().growth.spent(Attribute::Dread), 1);
    assert_eq!(serde_json::from_str::<Growth>("{}").unwrap(), Growth::default());
}

#[test]
fn rest_in_a_dungeon_heals_slowly_and_leaves_the_flask_as_it_is() {
    let files = tuned(|it, _| (it.hero.rest_healing, it.hero.dungeon_healing) = (0.2, 0.05));
    let mut game = Game::with(load(&files), camp());
    super::playthrough::embark(&mut game, 1);
    game.wound_to(10.0);
    game.act(Intent { flask: true, ..Intent::default() });
    game.act(Intent::default());
    game.until(|game| game.hero().doing == Doing::Idle);
    let (health, flask) = (game.health(), game.hero().flask);
    game.run(60);
    assert_near(game.health() - health, HEALTH * 0.05);
    assert_eq!(game.hero().flask.now, flask.max - 1.0);
    game.leave();
    game.run(90);
    assert_eq!(game.hero().flask.now, flask.max);
}
