//! Each blow on a hero says what dealt it.

use crate::harness::*;
use remnant_rules::{event::DamageSource, level::HazardSpec};
use std::collections::BTreeSet;

/// What dealt each blow of these seconds.
fn sources(game: &mut Game, seconds: f32) -> BTreeSet<Option<DamageSource>> {
    let mut sources = BTreeSet::new();
    for _ in 0..Ticks::from_seconds(seconds).0 {
        game.run(1);
        let client = game.client(ME);
        let is_on_me = |event: &Event| matches!(event, Event::Hit(hit) if hit.victim == client.hero().actor);
        sources.extend(client.snapshot().events.iter().filter(|it| is_on_me(&it.event)).map(|it| it.source));
    }
    sources
}

#[test]
fn every_shipped_enemys_blows_name_it_or_the_ailment_that_they_left() {
    let (content, mut ailments) = (&SHIPPED.1, 0);
    for (index, kind) in content.enemies().iter().enumerate().filter(|(_, kind)| !kind.dummy && kind.id != "magpie") {
        let mut game = Game::with(content.clone(), camp());
        game.spawn(&kind.id, at(0.0, 3.0));
        let sources = sources(&mut game, 12.0);
        ailments += sources.iter().filter(|it| matches!(it, Some(DamageSource::Ailment(_)))).count();
        assert!(sources.contains(&Some(DamageSource::Enemy(index))), "{}: {sources:?}", kind.id);
        assert!(!sources.contains(&None), "{}", kind.id);
    }
    assert!(ailments > 0);
}

#[test]
fn a_hazards_blow_names_its_kind() {
    for (index, kind) in CONTENT.hazards().iter().enumerate() {
        let area = Circle { centre: at(1.0, 1.0), radius: 7.0 };
        let hazard = HazardSpec { node: "Hazard".into(), kind: kind.id.clone(), area, delay: Ticks(1) };
        let mut game = Game::at(LevelSpec { hazards: vec![hazard], ..camp() });
        let blows = sources(&mut game, 4.0).into_iter().filter(|it| !matches!(it, Some(DamageSource::Ailment(_))));
        assert_eq!(Vec::from_iter(blows), [Some(DamageSource::Hazard(index))], "{}", kind.id);
    }
}
