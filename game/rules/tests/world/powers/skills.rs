//! The bar, cooldowns, Rites, Memories and Resonances.

use super::*;
use remnant_rules::{
    camp::CampEvent,
    content::WeaponClass,
    item::{self, Reveal},
};

pub fn reach_level(game: &mut Game, wanted: u32) {
    while game.hero().hero_level.get() < wanted {
        game.send(Input::Cheat(ME, Cheat::Experience(game.hero().experience.max as u64)));
    }
}

fn bar(game: &Game) -> [String; 4] {
    game.own().skills.map(|skill| skill.map_or(String::new(), |it| game.world.content().powers()[it.power].id.clone()))
}

fn slot(game: &mut Game, slot: usize, skill: &str) -> Vec<Refusal> {
    refusals(&game.command(Command::SlotSkill { slot, skill: skill.into() }))
}

fn choose(game: &mut Game, memory: &str) -> Vec<Refusal> {
    refusals(&game.command(Command::ChooseMemory(memory.into())))
}

fn class_skills(class: WeaponClass) -> Vec<String> {
    CONTENT.skills_of(class).into_iter().map(|(_, skill)| skill.id.clone()).collect()
}

#[test]
fn skills_are_learned_by_level_and_fill_the_bar_by_themselves() {
    let (mut game, skills) = (Game::new(), class_skills(WeaponClass::OneHand));
    let learned = CONTENT.skills_of(WeaponClass::OneHand).iter().filter(|it| it.0 <= anchor()).count();
    assert_eq!((&bar(&game)[..learned], &bar(&game)[learned]), (&skills[..learned], &String::new()));
    assert_eq!(slot(&mut game, 0, &skills[learned]), [Refusal::SkillNotKnown]);
    reach_level(&mut game, 20);
    assert_eq!(bar(&game), skills[..4]);
}

#[test]
fn each_class_keeps_its_own_bar_through_a_save_and_it_changes_only_in_camp() {
    let (mut game, skills) = (Game::new(), class_skills(WeaponClass::OneHand));
    reach_level(&mut game, 20);
    assert_eq!([slot(&mut game, 1, &skills[5]), slot(&mut game, 0, &skills[3])], [[], []]);
    let chosen = [3, 5, 2, 0].map(|index| skills[index].clone());
    let bow = game.wear(plain("short_bow"));
    assert_eq!(bar(&game), class_skills(WeaponClass::Ranged)[..4]);
    assert_eq!(
        [slot(&mut game, 0, &skills[0]), slot(&mut game, 4, "skill_volley")],
        [[Refusal::SkillNotKnown], [Refusal::SkillNotKnown]]
    );
    game.command(Command::Unequip(bow));
    assert_eq!(bar(&game.resumed()), chosen);
    game.enter();
    assert_eq!(slot(&mut game, 0, &skills[0]), [Refusal::ChosenAnewInCamp]);
}

#[test]
fn no_swap_of_slots_or_gear_resets_a_cooldown() {
    let (mut game, skills) = (Game::new(), class_skills(WeaponClass::OneHand));
    let waits = |game: &Game| game.own().skills.map(|skill| skill.is_some_and(|it| it.cooldown.now > 0.0));
    game.command(Command::UseSkill(0));
    assert_eq!(waits(&game), [true, false, false, false]);
    slot(&mut game, 2, &skills[0]);
    assert_eq!(waits(&game), [true, false, true, false]);
    let bow = game.wear(plain("short_bow"));
    assert!(waits(&game)[0]);
    game.command(Command::Unequip(bow));
    game.run(60);
    let power = game.power(&skills[0]);
    assert_eq!(acts(&[game.command(Command::UseSkill(2)), game.run(60)].concat(), power), 0);
    game.until(|game| !waits(game)[2]);
    assert_eq!(acts(&[game.command(Command::UseSkill(2)), game.run(60)].concat(), power), 1);
}

#[test]
fn a_slot_that_does_not_exist_is_refused() {
    assert_eq!(refusals(&Game::new().command(Command::UseSkill(usize::MAX))), [Refusal::SkillNotKnown]);
}

#[test]
fn a_rite_is_no_secret_but_comes_only_with_the_awakening() {
    let mut game = Game::new();
    let ring = game.wear(sealed(ANY, 1, &[]));
    let rite = CONTENT.rite_of("governor_ring").unwrap();
    let lines = item::tooltip(&CONTENT, game.item(ring), Reveal::Player);
    assert!(lines.iter().any(|line| line.text.contains(&rite.name) && line.text.contains(&rite.describe(&CONTENT))));
    assert!(!bar(&game).contains(&rite.id));
    assert_eq!(slot(&mut game, 3, &rite.id), [Refusal::SkillNotKnown]);
    game.kill();
    assert_eq!(bar(&game)[3], rite.id);
    game.command(Command::Unequip(ring));
    assert!(!bar(&game).contains(&rite.id));
}

#[test]
fn a_memory_is_first_taken_anywhere_and_taken_anew_only_in_camp() {
    let (mut game, rows) = (Game::new(), CONTENT.memories());
    let (first, later) = (&rows[&level(3)], &rows[&level(6)]);
    let taken = |game: &Game| {
        Vec::from_iter(game.world.character(ME).unwrap().memories(&CONTENT).iter().map(|it| it.id.clone()))
    };
    game.enter();
    assert_eq!(
        [choose(&mut game, &later[0].id), choose(&mut game, "skill_whirl")].concat(),
        [Refusal::MemoryNotOffered, Refusal::MemoryNotOffered]
    );
    assert_eq!(game.world.character(ME).unwrap().memories_owed(&CONTENT), [level(3)]);
    assert_eq!(
        [choose(&mut game, &first[0].id), choose(&mut game, &first[1].id)],
        [vec![], vec![Refusal::ChosenAnewInCamp]]
    );
    game.leave();
    assert_eq!(choose(&mut game, &first[1].id), []);
    assert_eq!(taken(&game.resumed()), [first[1].id.clone()]);
}

#[test]
fn the_codex_hides_a_resonance_until_both_of_its_echoes_have_been_active() {
    let mut game = Game::new();
    let known =
        |game: &Game| game.world.character(ME).unwrap().ledger.codex.resonances(&CONTENT).iter().flatten().count();
    game.wear(echo("echo_static_charge"));
    let second = game.wear(sealed(ANY, 1, &[("echo_eelskin", 0.0)]));
    assert_eq!(known(&game), 0);
    assert_eq!(count!(game.kill(), Event::Camp { news: CampEvent::ResonanceFound { .. }, .. }), 1);
    game.command(Command::Unequip(second));
    assert_eq!((known(&game.resumed()), game.world.character(ME).unwrap().resonances(&CONTENT).len()), (1, 0));
}

#[test]
fn data_with_no_powers_of_its_own_still_has_each_classs_skill() {
    let mut files = FILES.clone();
    files.remove("content/powers/signatures.ron");
    assert_eq!(bar(&Game::with(load(&files), camp()))[0], "skill_whirl");
}
