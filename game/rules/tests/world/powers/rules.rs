//! When a rule acts, and how one power sets off another.

use super::*;
use remnant_rules::limits::DEEPEST_CHAIN;

const HEAL: &str = "effects: [Heal(share: 0.0)]";

#[test]
fn a_rule_counts_to_its_every_and_sits_out_its_rest() {
    let (every, rest) =
        (format!("rules: [(on: Landed, every: 3, {HEAL})]"), format!("rules: [(on: Landed, rest: 9.0, {HEAL})]"));
    let mut game = having(&[&every, &rest]);
    game.place("post", AHEAD);
    let events = game.strikes(7);
    assert_eq!([acts(&events, game.power("p0")), acts(&events, game.power("p1"))], [2, 1]);
}

#[test]
fn a_hit_is_told_for_each_victim_and_a_landing_once() {
    let mut game = having(&[&format!("rules: [(on: Hit, {HEAL})]"), &format!("rules: [(on: Landed, {HEAL})]")]);
    [-0.8, 0.8].into_iter().for_each(|side| _ = game.place("post", at(side, 1.4)));
    let events = game.strike();
    assert_eq!([acts(&events, game.power("p0")), acts(&events, game.power("p1"))], [2, 1]);
}

#[test]
fn each_requirement_holds_when_it_should_and_only_then() {
    type Arrange = fn(&mut Game, ActorId);
    let cases: [(&str, Arrange); 7] = [
        ("HealthAtOrBelow(share: 0.5)", |game, _| game.wound_to(50.0)),
        ("Wearer(LowHealth)", |game, _| game.wound_to(5.0)),
        ("Not(Wearer(FullHealth))", |game, _| game.wound_to(99.0)),
        ("Still(seconds: 2.0)", |game, _| _ = game.run(120)),
        ("FoeHas(status: Bleed, stacks: 2)", |game, _| _ = (game.command(Command::UseSkill(0)), game.run(60))),
        ("FoeAiling", |game, _| _ = (game.command(Command::UseSkill(0)), game.run(60))),
        ("Critical", |game, _| _ = game.wear(item("iron_ring", &[("crit_chance", 100.0)]))),
    ];
    for (requirement, arrange) in cases {
        let mut game = having(&[&format!("rules: [(on: Hit, when: [By(Light), {requirement}], {HEAL})]")]);
        let post = game.place("post", at(0.0, 1.0));
        let (power, before) = (game.power("p0"), game.strike());
        arrange(&mut game, post);
        assert_eq!([acts(&before, power), acts(&game.strike(), power)], [0, 1], "{requirement}");
    }
}

#[test]
fn a_power_never_sets_itself_off_even_through_a_kill() {
    let mut game = having(&["rules: [(on: Kill, effects: [Burst(at: Foe, radius: 2.5, hit: (power: 500.0))])]"]);
    let posts = [2.0, 4.0, 6.0].map(|far| game.place("post", at(0.0, far)));
    game.send(slay(ME, posts[0]));
    game.run(10);
    assert_eq!(Vec::from_iter(game.level().enemies.iter().map(|it| it.id)), [posts[2]]);
}

#[test]
fn powers_set_each_other_off_to_the_stated_depth_and_no_further() {
    let link = |index: usize| match index {
        0 => format!("rules: [(on: Dodge, {HEAL})]"),
        _ => format!("rules: [(on: PowerActs, when: [By(Power(\"p{}\"))], {HEAL})]", index - 1),
    };
    let bodies = Vec::from_iter((0..=DEEPEST_CHAIN).map(link));
    let mut game = having(&Vec::from_iter(bodies.iter().map(String::as_str)));
    let events = game.dodge();
    let acted = Vec::from_iter((0..=DEEPEST_CHAIN).map(|index| acts(&events, game.power(&format!("p{index}")))));
    assert_eq!(acted, [vec![1; DEEPEST_CHAIN], vec![0]].concat());
}

#[test]
fn a_heal_on_dying_saves_the_hero_once_in_its_rest() {
    let mut game = having(&["rules: [(on: Dying, rest: 60.0, effects: [Heal(share: 0.15)])]"]);
    game.wound_to(5.0);
    game.spawn("biter", AHEAD);
    game.until(|game| game.health() != 5.0);
    assert_near(game.health(), 15.0);
    game.until(|game| game.hero().doing == Doing::Dead);
}

#[test]
fn a_hazards_kill_is_the_heros_who_threw_the_victim_and_otherwise_nobodys() {
    let credited = |knock_back: f32| {
        let mut game = on_dodge(&format!("Burst(radius: 3.0, hit: (power: 1.0, knock_back: {knock_back:?}))"));
        let post = game.place("post", AHEAD);
        game.dodge();
        count!(game.send(hurt(post, 1e6)), Event::EnemyDied { credited, .. } if *credited == [ME])
    };
    assert_eq!([credited(2.0), credited(0.0)], [1, 0]);
}

#[test]
fn an_allys_powers_answer_only_that_ally_and_go_when_they_leave() {
    let mut game = on_dodge("Zone(radius: 1.0, seconds: 30.0)");
    game.join();
    game.send(Input::Command(FRIEND, Command::Act(Intent { dodge: true, ..Intent::default() })));
    game.run(2);
    assert_eq!(Vec::from_iter(game.constructs().iter().map(|it| it.by)), [FRIEND]);
    game.send(Input::Disconnect(FRIEND));
    assert_eq!(game.constructs(), []);
}

#[test]
fn a_reload_that_loses_a_power_takes_all_of_it_away() {
    let mut game = on_dodge("Zone(radius: 9.0, seconds: 30.0, hit: (power: 1.0)), Shield(share: 0.5, seconds: 30.0)");
    game.place("post", AHEAD);
    game.dodge();
    game.send(Input::ReloadContent(files_with(&[], |_| {})));
    assert_eq!((hits(&game.run(60), Origin::Proc), game.constructs(), game.own().shield), (vec![], vec![], 0.0));
}
