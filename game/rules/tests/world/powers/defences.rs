//! Perfect dodges and blocks.

use super::*;

const WINDOWS: &str = "passives: [PerfectDodge(seconds: 0.1), PerfectBlock(seconds: 0.1, rest: 0.3)]";

/// A biter's first blow falls this many ticks after the hero has begun to do this.
fn answering(intent: Intent, early: u32, before: impl Fn(&mut Game)) -> (Game, Vec<Event>) {
    let mut game = having(&[WINDOWS, "rules: [(on: DodgeThrough, effects: [Heal(share: 0.0)])]"]);
    game.run(30);
    let biter = game.place("biter", at(0.0, 1.2));
    game.until(
        |game| matches!(game.enemy(biter).doing, Doing::WindingUp(through) if through * 24.0 >= 23.5 - early as f32),
    );
    before(&mut game);
    let events = [game.act(Intent { aim: Vec2::FORWARD, ..intent }), game.run(early + 1)].concat();
    (game, events)
}

#[test]
fn a_late_dodge_is_perfect_and_an_earlier_one_only_goes_through() {
    let outcome = |early| {
        let (game, events) =
            answering(Intent { dodge: true, movement: at(1.0, 0.0), ..Intent::default() }, early, |_| {});
        let perfect = count!(events, Event::Power { news: PowerEvent::PerfectDodge { .. }, .. });
        (perfect, acts(&events, game.power("p1")), game.health())
    };
    assert_eq!([outcome(4), outcome(14)], [(1, 1, HEALTH), (0, 1, HEALTH)]);
}

#[test]
fn a_late_block_stops_all_for_no_stamina_and_an_earlier_or_a_tapped_one_does_not() {
    let block = Intent { block: true, ..Intent::default() };
    let outcome = |early, taps: bool| {
        let (game, events) = answering(block, early, |game| taps.then(|| game.tap(block)).map_or((), drop));
        let perfect = count!(events, Event::Power { news: PowerEvent::PerfectBlock { .. }, .. });
        (perfect, game.health(), game.hero().stamina.now)
    };
    assert_eq!(outcome(4, false), (1, HEALTH, 100.0));
    assert_eq!([outcome(14, false), outcome(6, true)], [(0, HEALTH - BLOW * 0.5, 90.0); 2]);
}
