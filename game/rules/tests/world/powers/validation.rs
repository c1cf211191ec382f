//! Mistakes in powers, their texts, and how layers replace them.

use super::*;
use crate::difficulty::problems;
use remnant_rules::{content::ModManifest, item};

const HEAL: &str = "rules: [(on: Kill, effects: [Heal(share: 0.1)])]";

#[test]
fn each_mistake_in_a_power_is_one_problem_that_names_it() {
    let cast = "cast: (role: Burst, clip: \"heavy\", reach: 3.0, effects: [])";
    let cases = [
        ("Innate", "", "does nothing"),
        ("Skill(class: Ranged, level: 3)", HEAL, "has a `cast`"),
        ("Rite(base: \"iron_ring\")", cast, "no Remnant base `iron_ring`"),
        ("Rite(base: \"boiler_heart\")", cast, "is already that one"),
        ("Resonance(echoes: (\"echo_brine\", \"echo_brin\"))", HEAL, "no Echo modifier `echo_brin`"),
        ("Affix", HEAL, "no modifier `p`"),
        ("Innate", "rules: [(on: Kill, effects: [Buff])]", "go together"),
        ("Innate", "rules: [(on: Kill, effects: [Smite(hit: (mark: \"venom\"))])]", "no mark `venom`"),
        ("Innate", "rules: [(on: Kill, when: [Not(By(Power(\"q\")))], effects: [])]", "no power `q`"),
        ("Innate", "rules: [(on: Kill, effects: [WeaponSkill()])]", "belongs straight in the cast"),
        ("Innate", "rules: [(on: Kill, every: 0, effects: [])]", "`every` cannot be 0"),
        (
            "Innate",
            "rules: [(on: Kill, effects: [Dash(distance: 1.0, ending: [Heal(share: 9.0)])])]",
            "`share` cannot be 9",
        ),
        ("Innate", "passives: [Stat(target: WeaponDamage(Fire), value: 1)]", "belongs to a weapon"),
    ];
    for (kind, body, words) in cases {
        let found = problems(&files_with(&[written("p", kind, body)], |_| {}));
        assert!(found.len() == 1 && found[0].1.contains(words), "{body}: {found:?}");
    }
}

#[test]
fn a_text_takes_its_numbers_from_the_data_in_the_order_that_they_are_written() {
    let effects = "Burst(radius: 2.5, hit: (power: 1.2, leaves: Chill)), Smite(hit: (power: 0.3, knock_back: -2.0))";
    let power = |text| {
        format!("(id: \"p\", kind: Innate, name: \"P\", text: \"{text}\", rules: [(on: Hit, effects: [{effects}])])")
    };
    let content = load(&files_with(&[power("{power}% in {radius} m, {leaves}; {power2}%, {knock_back2} m")], |_| {}));
    assert_eq!(content.power("p").unwrap().describe(&content), "120% in 2.5 m, Chill; 30%, 2 m");
    for (text, words) in [("{power3}%", "nothing fills `{power3}`"), ("120% damage", "will not follow")] {
        let found = problems(&files_with(&[power(text)], |_| {}));
        assert!(found.len() == 1 && found[0].1.contains(words), "{found:?}");
    }
}

fn with_mod(path: &str, text: &str) -> Game {
    let (mut files, own) = (FILES.clone(), ContentFiles::from([(path.into(), text.into())]));
    ModManifest::read("mod.ron", "(id: \"m\", name: \"M\", version: \"1.0.0\")").unwrap().lay_over(&mut files, own);
    Game::with(load(&files), camp())
}

#[test]
fn a_mod_replaces_an_echo_in_either_form_with_the_other() {
    let as_ability = "(pool: \"echoes\", kind: Echo, modifiers: [(id: \"echo_afterburner\", kind: Echo, name: \"New\", \
        text: \"Test\", effect: Ability(OnKill(heal: (at_or_below: 1.0, restores: 0.1))))])";
    let as_power = written("echo_static_charge", "Echo", HEAL).replace("name: \"Test\"", "name: \"New\"");
    let cases = [
        ("echo_afterburner", "content/modifiers/m.ron", as_ability),
        ("echo_static_charge", "content/powers/m.ron", &as_power),
    ];
    for (id, path, text) in cases {
        let mut game = with_mod(path, text);
        let content = game.world.content().clone();
        assert_eq!(item::describe_any(&content, content.modifier(id).unwrap()), "Test");
        assert_eq!([&content.modifier(id).unwrap().name, &content.power(id).unwrap().name], ["New"; 2]);
        game.wear(echo(id));
        game.place("post", AHEAD);
        game.wound_to(50.0);
        let events = [game.strikes(5), game.dodge(), game.kill()].concat();
        assert_eq!((acts(&events, game.power(id)), game.health()), (1, 60.0), "{id}");
    }
}

#[test]
fn an_affix_can_leave_its_effect_to_a_power() {
    let mut files = files_with(&[written("of_leeches", "Affix", HEAL)], |_| {});
    let affix = "(id: \"of_leeches\", kind: Suffix, name: \"of Leeches\", spawn_weights: {\"ring\": 100})";
    files.insert("content/modifiers/leeches.ron".into(), format!("(pool: \"loot\", kind: Loot, modifiers: [{affix}])"));
    let mut game = Game::with(load(&files), camp());
    let mut rolls = (0..400).map(|seed| item::roll(game.world.content(), "iron_ring", anchor(), seed).unwrap());
    let mut ring = rolls.find(|ring| ring.mods.iter().any(|it| it.id == "of_leeches")).unwrap();
    ring.mods.retain(|it| it.id == "of_leeches");
    game.wear(ring);
    game.wound_to(50.0);
    game.kill();
    assert_eq!(game.health(), 60.0);
}
