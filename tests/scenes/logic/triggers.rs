//! What a trial's triggers do as its waves come.

use remnant_tests::prelude::*;

const PLAN: &str = r#"[
    Lighting("levels/lighting/forge.rgs"),
    Put("fixture/floor", (0.0, 0.0), 0.0),
    Start((1.0, -8.0), 0.0),
    Spawner(name: "left", at: (26.0, 26.0), enemy: "dummy", count: 1, radius: 0.5),
    Hazard(kind: "steam_vent", at: (10.0, 0.0), radius: 2.0, delay_seconds: 0.5),
    Name("vent"),
    Stage(
        name: "hold", goal: Hold(at: (0.0, 0.0), radius: 4.0, seconds: 60.0),
        repeat_seconds: 30.0, waves: [(0.5, ["left"]), (4.0, ["left"])],
    ),
    Encounter(at: (0.0, 0.0), era: "factory", name: "The Valve", line: "It hisses.", stages: ["hold"]),
    Trigger(name: "valve", at: (0.0, 5.0), when: WaveFires("hold", 2), then: [Stop("vent")]),
]"#;

#[test]
fn the_wave_that_is_named_stops_a_hazard_for_good() {
    let mut game = Scenario::yard().scene(ARENA, PLAN).start();
    game.enter_realm();
    game.start_encounter();
    let blasts = |game: &Run| game.events().filter(|it| matches!(it, Event::HazardFired { .. })).count();
    game.wait(3.5);
    assert!(blasts(&game) > 0 && !game.client().level().hazards.is_empty());
    game.wait(1.0);
    let before = blasts(&game);
    game.wait(20.0);
    assert!(blasts(&game) == before && game.client().level().hazards.is_empty());
}
