//! What each passive changes.

use super::*;
use remnant_rules::content::Attribute;

fn with(passives: &str) -> Game {
    having(&[&format!("passives: [{passives}]")])
}

fn blow(game: &mut Game) -> f32 {
    hits(&game.strike(), Origin::Strike)[0].amount
}

#[test]
fn a_passive_per_attribute_counts_the_points_above_the_start() {
    let mut game = with("Stat(target: DamageDealt, value: 10, per: Dread)");
    game.place("post", AHEAD);
    assert_near(blow(&mut game), BLOW);
    for attribute in [Attribute::Dread, Attribute::Dread, Attribute::Clarity] {
        game.command(Command::SpendPoint(attribute));
    }
    assert_near(blow(&mut game), BLOW * 1.2);
    game.command(Command::ResetPoints);
    assert_near(blow(&mut game), BLOW);
}

#[test]
fn a_buff_gives_its_passives_for_each_stack_and_they_end_together() {
    let buff = "buff: (seconds: 1.0, most: 2, passives: [Raise(factor: LightDamage, value: 50)])";
    let mut game = having(&[&format!("rules: [(on: Landed, effects: [Buff])], {buff}")]);
    game.place("post", AHEAD);
    assert_eq!([(); 4].map(|()| blow(&mut game) / BLOW), [1.0, 1.5, 2.0, 2.0]);
    game.run(60);
    assert_eq!(blow(&mut game), BLOW);
}

#[test]
fn each_factor_raises_only_what_it_names() {
    let measure = |passives: &str| {
        let mut game = with(passives);
        let (near, far) = (game.place("post", at(0.0, 1.0)), game.place("post", at(0.0, 3.4)));
        let light = blow(&mut game);
        let reach = game.lost(far);
        game.command(Command::UseSkill(0));
        let cooldown = game.own().skills[0].unwrap().cooldown.max;
        let skill = hits(&game.run(60), Origin::Strike).into_iter().find(|hit| hit.victim == near).unwrap().amount;
        let from = game.hero().pose.at;
        game.tap(Intent { dodge: true, movement: at(0.0, -1.0), ..Intent::default() });
        game.run(30);
        [light, reach, skill, cooldown, game.hero().pose.at.distance(from)]
    };
    let plain = measure("Free(Block)");
    for (index, factor) in ["LightDamage", "Area", "SkillDamage", "Cooldown", "DodgeDistance"].into_iter().enumerate() {
        let raised = measure(&format!("Raise(factor: {factor}, value: 100)"));
        let changed = Vec::from_iter((0..plain.len()).filter(|&it| (raised[it] - plain[it]).abs() > 0.01));
        assert_eq!(changed, [index], "{factor}: {raised:?} against {plain:?}");
        assert_near(raised[index], if factor == "Area" { BLOW } else { plain[index] * 2.0 });
    }
    assert_eq!(measure("Raise(factor: SkillDamage, value: 100, role: Storm)"), plain);
}

#[test]
fn a_slow_flask_heals_as_much_over_its_time() {
    let mut game = with("SlowFlask(seconds: 4.0)");
    game.wound_to(10.0);
    game.tap(Intent { flask: true, ..Intent::default() });
    game.until(|game| game.health() > 10.0);
    let whole = HEALTH * game.world.content().balance().flask.heals;
    game.run(119);
    assert_near(game.health(), 10.0 + whole * 0.5);
    game.run(200);
    assert_near(game.health(), 10.0 + whole);
}

#[test]
fn a_dodge_can_be_made_to_wait_or_to_cost_nothing() {
    let mut game = with("DodgeRest(seconds: 2.0), Free(Dodge)");
    game.act(Intent { dodge: true, ..Intent::default() });
    game.run(100);
    assert_eq!(game.hero().doing, Doing::Idle);
    game.run(25);
    assert!(matches!(game.hero().doing, Doing::Dodging(_)) && game.hero().stamina.now == 100.0);
}

#[test]
fn a_hero_who_cannot_block_takes_the_whole_blow() {
    let mut game = with("NoBlock");
    game.act(Intent { block: true, aim: Vec2::FORWARD, ..Intent::default() });
    game.spawn("biter", AHEAD);
    game.until(|game| game.health() < HEALTH);
    assert_eq!((game.health(), game.own().can_block), (HEALTH - BLOW, false));
}

#[test]
fn the_caps_on_health_and_stamina_hold_only_in_a_fight() {
    let power = written("p0", "Innate", "passives: [HealthCap(share: 0.7), StaminaCap(share: 0.3)]");
    let files = files_with(&[power], |it| {
        (it.hero.stamina_rest_seconds, it.dodge.stamina, it.dodge.distance) = (0.0, 90.0, 0.0)
    });
    let mut game = Game::with(load(&files), camp());
    game.place("post", AHEAD);
    assert_eq!(game.health(), HEALTH);
    game.strike();
    game.dodge();
    game.run(30);
    game.strikes(30);
    assert_eq!([game.health(), game.hero().stamina.now].map(f32::round), [70.0, 30.0]);
    game.run(300);
    assert_eq!(game.hero().stamina.now, 100.0);
}
