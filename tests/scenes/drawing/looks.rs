//! What the hero wears, what drops tell, each power's own effect, and the way through a portal.

use fyrox::scene::mesh::{
    Mesh,
    buffer::{VertexAttributeUsage as Usage, VertexReadTrait},
};
use remnant_rules::{
    content::{Power, PowerKind, SlotKind},
    item,
};
use remnant_tests::prelude::*;
use std::collections::BTreeSet;

/// Each vertex's X and glow, in the one surface that the hero is drawn with.
fn outfit(game: &Run) -> Vec<(f32, f32)> {
    let meshes = game.nodes_under(game.figure()).filter_map(|node| node.cast::<Mesh>());
    let shown = meshes.filter(|mesh| mesh.visibility()).flat_map(Mesh::surfaces);
    let [surface] = Vec::from_iter(shown.filter(|it| !it.bones().is_empty()))[..] else { panic!("it is not one") };
    let data = surface.data();
    let data = data.data_ref();
    let vertices = data.vertex_buffer.iter();
    vertices.map(|it| (it.read_3_f32(Usage::Position).unwrap().x, it.read_4_f32(Usage::Color).unwrap().w)).collect()
}

fn remnant(game: &Run, era: &str, base: &str) -> item::Item {
    let mut rolls = (0..).map(|seed| item::give(&game.content(), era, ItemLevel::FIRST, seed).unwrap());
    rolls.find(|it| it.base == base).unwrap()
}

#[test]
fn every_piece_of_armour_and_every_remnant_has_a_look_of_its_own_and_the_hero_stays_one_surface() {
    let mut game = Scenario::yard().start();
    let content = game.content();
    let shown = content.bases().iter().filter(|base| base.remnant || base.slot.is_some_and(SlotKind::is_armour));
    let mut looks = BTreeSet::new();
    for base in shown {
        assert!(looks.insert(base.look.clone().unwrap()), "{} borrows its look", base.id);
        let (before, item) =
            (outfit(&game), game.receive(item::roll(&content, &base.id, ItemLevel::FIRST, 1).unwrap()));
        game.equip(item);
        game.step();
        let is_held = matches!(base.slot, Some(SlotKind::Weapon | SlotKind::OffHand));
        let is_in_hand = game.nodes_under(game.figure()).any(|node| Some(node.name()) == base.look.as_deref());
        assert!(if is_held { is_in_hand } else { outfit(&game) != before }, "{} is not shown", base.id);
        game.empty_bag();
    }
}

#[test]
fn a_remnant_is_dark_until_it_wakes_and_a_ring_is_mirrored_for_the_right_hand() {
    let mut game = Scenario::yard().start();
    let sealed = remnant(&game, "factory", "governor_ring");
    let mut awake = sealed.clone();
    awake.remnant_mut().unwrap().awaken();
    for (item, slot) in [(sealed, Slot::LeftRing), (awake, Slot::RightRing)] {
        let item = game.receive(item);
        game.command(Command::Equip { item, slot: Some(slot) });
    }
    game.step();
    let sides = |is_it: fn(f32) -> bool| {
        BTreeSet::from_iter(outfit(&game).iter().filter(|it| is_it(it.1)).map(|it| it.0 > 0.0))
    };
    assert_eq!([sides(|glow| glow == 0.0), sides(|glow| glow > 1.0)], [[true].into(), [false].into()]);
}

#[test]
fn a_drop_looks_like_its_slot_and_tells_its_best_tier_and_whether_it_is_an_upgrade() {
    let mut game = Scenario::yard().start();
    let (content, high) = (game.content(), ItemLevel::try_from(60).unwrap());
    let (strong, weak) =
        (item::roll(&content, "sabre", high, 1).unwrap(), item::roll(&content, "sabre", ItemLevel::FIRST, 1).unwrap());
    let best = strong.affixes().filter_map(|it| it.tier).min().unwrap();
    let [strong, weak] = [strong, weak].map(|item| game.receive(item));
    game.command(Command::Drop(strong));
    game.wait(0.6);
    assert!(game.nodes_under(game.level_root()).any(|node| node.name() == "added/drops/one_hand.glb"));
    assert_eq!((game.text("loot.tier"), game.shows("loot.upgrade")), (best.to_string(), true));
    assert_eq!(game.draw_list().sprites("shapes").len(), 1);

    game.use_what_is_at(game.level().containers[0].at);
    game.equip(strong);
    game.command(Command::Drop(weak));
    game.wait(0.6);
    assert_eq!((game.text("loot.tier"), game.shows("loot.upgrade")), ("T5".into(), false));
}

#[test]
fn every_skill_rite_and_echo_has_its_own_icon_sound_and_effect_and_the_last_two_their_eras_colour() {
    let content = Scenario::shipped().data().content().unwrap();
    let is_played = |it: &&Power| matches!(it.kind, PowerKind::Skill { .. } | PowerKind::Rite { .. } | PowerKind::Echo);
    let powers = Vec::from_iter(content.powers().iter().filter(is_played));
    let distinct =
        |part: fn(&Power) -> Option<String>| BTreeSet::from_iter(powers.iter().filter_map(|it| part(it))).len();
    let effect =
        |power: &Power| power.flourishes.first().map(|it| format!("{:?} {:?} {:?}", it.when, it.shape, it.motion));
    assert_eq!([distinct(|it| it.icon.clone()), distinct(|it| it.sound.clone()), distinct(effect)], [powers.len(); 3]);
    for pool in content.remnant_pools() {
        let rites = pool.bases.iter().filter_map(|base| content.rite_of(base));
        for power in pool.echoes.iter().filter_map(|id| content.power(id)).chain(rites) {
            assert_eq!(power.colour, Some(content.era(&pool.era).unwrap().colour), "{}", power.id);
        }
    }
}

#[test]
fn a_skill_throws_its_shapes_and_makes_its_own_sound() {
    let mut game = Scenario::yard().open(ARENA).start();
    game.command(Command::UseSkill(0));
    game.until("it is heard", 60, |game| game.sounds().iter().any(|it| it.ends_with("powers/skill_whirl")));
    game.step();
    let wanted: u32 = game.content().power("skill_whirl").unwrap().flourishes.iter().map(|it| it.count).sum();
    assert_eq!(game.draw_list().sprites("shapes").len(), wanted as usize);
    game.wait(1.0);
    assert_eq!(game.draw_list().sprites("shapes"), []);
}

#[test]
fn a_portal_is_passed_through_in_light_and_a_death_fades_to_black() {
    let mut game = Scenario::yard().start();
    let covered = |game: &mut Run| {
        game.until("the picture is covered", 300, |game| game.fade() == 1.0);
        let colour = game.widget("fade").fill;
        game.finish_travelling();
        colour.r
    };
    game.use_portal();
    let there = covered(&mut game);
    game.die();
    assert_eq!([there, covered(&mut game)], [255, 0]);
}

#[test]
fn a_level_that_is_copied_under_the_fade_is_the_same_as_one_made_at_once() {
    let [at_once, ahead] = [Scenario::yard(), Scenario::yard().loading_in_the_background()].map(|scenario| {
        let mut game = scenario.start();
        game.use_portal();
        game.until("it is on stage", 100_000, |game| game.view().transition.is_none());
        let nodes =
            game.nodes_under(game.level_root()).filter(|node| node.cast::<fyrox::scene::sound::Sound>().is_none());
        let nodes = Vec::from_iter(nodes.map(|node| (node.name_owned(), node.global_position(), node.script_count())));
        game.start_hold();
        game.until("its first wave comes", 600, |game| !game.level().enemies.is_empty());
        nodes
    });
    assert!(at_once.len() > 20 && at_once == ahead);
}
