//! The bag screen, its tooltips, and the gear in the hero's hands.

use remnant_rules::{
    content::ModKind,
    item::{self, LineStyle, Reveal},
    units::ItemUid,
};
use remnant_tests::prelude::*;

/// The model on one of the hero's bones.
fn held(game: &Run, socket: &str) -> Vec<String> {
    let bone = game.nodes_under(game.figure()).find(|node| node.name() == socket).unwrap();
    bone.children().iter().map(|&child| game.scene().graph[child].name_owned()).collect()
}

fn look(game: &Run, base: &str) -> Vec<String> {
    Vec::from_iter(game.content().base(base).unwrap().look.clone())
}

/// The lines that a Remnant will show once it is awake.
fn secret_lines(game: &Run, remnant: ItemUid, style: LineStyle) -> Vec<String> {
    let mut awake = game.item(remnant).clone();
    awake.remnant_mut().unwrap().awaken();
    let lines = item::tooltip(&game.content(), &awake, Reveal::Player);
    lines.into_iter().filter(|line| line.style == style).map(|line| line.text).collect()
}

#[test]
fn a_click_wears_an_item_and_another_takes_it_off() {
    let mut game = Scenario::yard().start();
    let helm = game.give("iron_helm");
    game.press(Action::Bag);
    game.click(&game.cell_of(helm));
    assert_eq!(game.place_of(helm), Some(Whereabouts::Equipped(Slot::Helm)));
    game.click(&game.widget("helm"));
    assert_eq!(game.place_of(helm), Some(Whereabouts::Bag));
    assert!(!game.events().any(|event| matches!(event, Event::Swung { .. })), "the mouse is the bag's");
}

#[test]
fn the_keys_alone_wear_take_off_sort_and_drop() {
    use fyrox::keyboard::KeyCode::*;
    let mut game = Scenario::yard().start();
    game.empty_bag();
    let [ring, helm, boots] = ["iron_ring", "iron_helm", "trail_boots"].map(|base| game.give(base));
    let mut keys = |keys: &[_], item| {
        keys.iter().for_each(|&key| game.key(key));
        game.place_of(item)
    };
    assert_eq!(keys(&[KeyI, ArrowRight, ArrowRight, Enter], boots), Some(Whereabouts::Equipped(Slot::Boots)));
    assert_eq!(keys(&[ArrowUp, Enter], boots), Some(Whereabouts::Bag));
    assert_eq!(keys(&[KeyG, ArrowDown, KeyF], ring), Some(Whereabouts::Equipped(Slot::RightRing)));
    assert_eq!(keys(&[ArrowLeft, ArrowLeft, Delete], helm), None);
    game.key(KeyI);
    assert!(!game.shows("bag"));
}

#[test]
fn the_worn_weapon_and_shield_are_in_the_heros_hands() {
    let mut game = Scenario::yard().start();
    let (count, sword) = (game.node_count(), game.belongings().worn[&Slot::Weapon].clone());
    let shield = game.belongings().worn[&Slot::OffHand].clone();
    assert_eq!(held(&game, "socket_weapon"), look(&game, &sword.item.base));
    assert_eq!(held(&game, "socket_offhand"), look(&game, &shield.item.base));

    let maul = game.give("maul");
    game.equip(maul);
    assert_eq!((held(&game, "socket_weapon"), held(&game, "socket_offhand")), (look(&game, "maul"), vec![]));
    let model = game.nodes_under(game.figure()).find(|node| node.name() == look(&game, "maul")[0]).unwrap().handle();
    let at_rest = game.scene().graph[model].global_position();
    assert!((at_rest - game.figure().global_position()).norm() < 2.0);
    game.press(Action::Strike);
    let swing = game.watch(0.4, |game| (game.scene().graph[model].global_position() - at_rest).norm());
    assert!(swing.iter().any(|&moved| moved > 0.3), "it moves with the arm");

    game.equip(sword.uid);
    game.equip(shield.uid);
    assert_eq!(game.node_count(), count);
}

#[test]
fn every_base_can_be_shown_and_held() {
    let mut game = Scenario::yard().start();
    let content = game.content();
    game.press(Action::Bag);
    game.hover(&game.widget("bag.cell"));
    for base in content.bases() {
        game.empty_bag();
        let item = game.give(&base.id);
        assert_eq!(game.text("tooltip.name"), game.item(item).name(&content));
        if let Some(look) = base.look.as_ref().filter(|_| base.weapon.is_some() || base.tags.contains(&"shield".into()))
        {
            game.equip(item);
            assert!([held(&game, "socket_weapon"), held(&game, "socket_offhand")].concat().contains(look));
        }
    }
}

#[test]
fn a_sealed_tooltip_hides_each_echo_and_burden_and_counts_the_desire() {
    let mut game = Scenario::yard().start();
    let remnant = game.give_remnant();
    game.press(Action::Bag);
    assert!(!game.shows("tooltip"));
    game.hover(&game.cell_of(remnant));
    assert_eq!(game.text("tooltip.name"), game.item(remnant).name(&game.content()));
    assert_eq!(game.texts("tooltip.echo"), ["???", "???"]);
    assert_eq!(game.texts("tooltip.burden"), ["???"]);
    let (desire, shown) = (game.item(remnant).remnant().unwrap().desire().unwrap(), game.text("tooltip.desire"));
    assert!(shown.contains(&desire.text()) && shown.ends_with(&format!("0 / {}", desire.target)), "{shown}");

    let (tooltip, screen) = (game.widget("tooltip").bounds, game.host.ui().screen_size());
    assert!(tooltip.position.min() >= 0.0 && tooltip.right_bottom_corner() <= screen, "{tooltip:?}");
    game.hover(game.widgets("bag.cell").last().unwrap());
    assert!(!game.shows("tooltip"));
}

#[test]
fn an_open_tooltip_follows_each_kill_and_the_awakening_once_its_card_has_told_it() {
    let mut game = Scenario::yard().start();
    let remnant = game.give_remnant();
    let target = game.kills_wanted(remnant);
    game.equip(remnant);
    game.press(Action::Bag);
    game.hover(&game.cell_of(remnant));
    for kills in 1..target {
        game.make_kills(1);
        assert!(game.text("tooltip.desire").ends_with(&format!("{kills} / {target}")));
    }
    game.make_kills(1);
    assert!(game.text("tooltip.desire").ends_with(&format!("{target} / {target}")));
    game.press(Action::Bag);
    game.read_the_awakening();
    game.press(Action::Bag);
    game.hover(&game.cell_of(remnant));
    assert_eq!(game.texts("tooltip.echo"), secret_lines(&game, remnant, LineStyle::Echo));
    assert_eq!(game.texts("tooltip.burden"), secret_lines(&game, remnant, LineStyle::Burden));
    assert!(!game.shows("tooltip.desire") && !game.text("tooltip").contains("???"));
}

#[test]
fn no_widget_gives_a_sealed_mod_away() {
    let mut game = Scenario::yard().start();
    let content = game.content();
    let secret = content.modifiers().iter().filter(|it| matches!(it.kind, ModKind::Echo | ModKind::Burden));
    let secrets: Vec<_> = secret.flat_map(|modifier| [&modifier.id, &modifier.name]).collect();
    let told = |game: &Run| {
        let screen = game.screen_text();
        secrets.iter().find(|secret| screen.contains(secret.as_str())).copied()
    };
    let stays_quiet =
        |game: &mut Run, seconds| assert_eq!(game.watch(seconds, told).into_iter().flatten().next(), None);
    game.cheat(Cheat::Invulnerable(true));
    game.enter_realm();
    game.win_hold();
    stays_quiet(&mut game, 0.1);
    let remnant = game.take_reward();
    stays_quiet(&mut game, 0.1);
    game.return_to_camp();
    game.press(Action::Bag);
    game.hover(&game.cell_of(remnant));
    stays_quiet(&mut game, 0.1);
    game.equip(remnant);
    game.hover(&game.cell_of(remnant));
    stays_quiet(&mut game, 0.1);
    game.press(Action::Bag);

    // An Echo that acted through the seal would float its name, or add a meter to the HUD.
    game.spawn("foreman", game.hero().pose.at + Vec2::new(0.0, 1.5));
    game.point_at(game.pixel_of(game.figure().global_position() + Vector3::new(0.0, 0.9, 1.5)));
    game.host.play_mut().controls.press(Action::Strike);
    stays_quiet(&mut game, 5.0);
    assert!(game.events().filter(|it| matches!(it, Event::Hit(hit) if hit.victim != game.hero().actor)).count() >= 4);
    assert!(!game.shows("hud.echo"));

    game.make_kills(game.kills_wanted(remnant));
    game.level().enemies.clone().iter().for_each(|enemy| game.kill(enemy.id));
    game.read_the_awakening();
    assert!(told(&game).is_some(), "the search would have found one");
    game.open(Screen::Bag);
    game.hover(&game.cell_of(remnant));
    secret_lines(&game, remnant, LineStyle::Echo).iter().for_each(|line| game.assert_says(line));
}

#[test]
fn the_hud_says_that_a_desire_sleeps_inside_a_realm() {
    let mut game = Scenario::yard().start();
    let remnant = game.give_remnant();
    assert!(!game.shows("hud.desire"), "it is not worn yet");
    game.equip(remnant);
    game.make_kills(1);
    let (words, width) = (game.text("hud.desire"), game.widget("hud.desire.fill").bounds.w());
    assert!(width > 0.0 && !game.shows("hud.desire.asleep"));
    game.enter_realm();
    game.make_kills(1);
    assert!(game.shows("hud.desire.asleep") && game.text("hud.desire") == words);
    game.return_to_camp();
    game.make_kills(1);
    assert!(!game.shows("hud.desire.asleep") && game.widget("hud.desire.fill").bounds.w() > width);
}
