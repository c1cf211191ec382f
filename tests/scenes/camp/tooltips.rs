//! What a tooltip adds to an item's own lines.

use super::*;

/// The comparison's figure for health, with the name of its line.
fn health_change(game: &Run) -> Option<(&'static str, f32)> {
    let label = format!("{}\n", game.content().text("stat.health"));
    let read = |name| Some((name, game.texts(name).iter().find_map(|line| line.strip_prefix(&label)?.parse().ok())?));
    ["comparison.better", "comparison.worse"].into_iter().find_map(read)
}

#[test]
fn a_comparison_foretells_what_wearing_the_item_does() {
    let mut game = unburdened();
    let coat = |level| {
        let coats = (0..).map(|seed| rolled(&game, "padded_coat", level, seed));
        coats.into_iter().find(|coat| coat.mods.iter().any(|rolled| rolled.id == "max_health")).unwrap()
    };
    let [good, poor] = [coat(30), coat(1)].map(|coat| game.receive(coat));
    game.open(Screen::Bag);
    for (item, line) in [(good, "comparison.better"), (poor, "comparison.worse")] {
        game.hover(&game.cell_of(item));
        let (before, (name, foretold)) = (game.hero().health.max, health_change(&game).unwrap());
        game.click(&game.cell_of(item));
        assert!(name == line && (game.hero().health.max - before - foretold).abs() <= 0.5, "{name} {foretold}");
    }
    game.hover(&game.cell_of(poor));
    assert!(game.shows("tooltip") && !game.shows("comparison"));
}

#[test]
fn a_two_handed_weapon_is_compared_with_both_hands() {
    let mut game = unburdened();
    let maul = game.give("maul");
    game.open(Screen::Bag);
    game.hover(&game.cell_of(maul));
    for slot in [Slot::Weapon, Slot::OffHand] {
        assert!(game.text("comparison").contains(&game.belongings().worn[&slot].item.name(&game.content())));
    }
    assert!(game.texts("comparison.worse").iter().any(|line| line.starts_with(game.content().text("stat.block"))));
}

#[test]
fn tiers_ranges_and_the_worn_item_show_only_while_the_key_is_held() {
    let mut game = unburdened();
    let sabre = game.receive(rolled(&game, "sabre", 50, 2));
    let lines = item::tooltip(&game.content(), game.item(sabre), item::Reveal::Player);
    let details: Vec<_> = lines.into_iter().filter_map(|line| line.detail).collect();
    game.open(Screen::Bag);
    game.hover(&game.cell_of(sabre));
    assert!(!game.shows("tooltip.detail") && !game.shows("tooltip.worn"));
    game.controls().set(remnant_game::controls::Button::Pad(LeftTrigger), true);
    game.wait(0.05);
    assert!(details.len() >= 4 && game.texts("tooltip.detail").ends_with(&details), "{details:?}");
    assert!(game.text("tooltip.worn").contains(&game.belongings().worn[&Slot::Weapon].item.name(&game.content())));
    game.controls().set(remnant_game::controls::Button::Pad(LeftTrigger), false);
    game.wait(0.05);
    assert!(!game.shows("tooltip.detail"));
}

#[test]
fn no_panel_gives_a_sealed_mod_away() {
    let mut game = unburdened();
    let (content, [worn, carried]) = (game.content(), [(); 2].map(|()| game.give_remnant()));
    let sealed = [worn, carried].into_iter().flat_map(|it| game.item(it).all_mods().skip(game.item(it).mods.len()));
    let secrets: Vec<_> = sealed.map(|rolled| content.modifier(&rolled.id).unwrap().name.clone()).collect();
    assert_eq!(secrets.len(), 6);
    game.equip(worn);
    let stations = [Station::Vendor, Station::Stash, Station::Bench].map(Screen::Station);
    for (screen, detailed) in [Screen::Sheet].into_iter().chain(stations).flat_map(|it| [(it, false), (it, true)]) {
        game.open(screen);
        if detailed {
            game.controls().press(Action::Details)
        } else {
            game.controls().release(Action::Details)
        }
        let stats = game.widgets("sheet.stat").into_iter().filter(|_| !detailed);
        for widget in [worn, carried].map(|it| game.cell_of(it)).into_iter().chain(stats) {
            game.hover(&widget);
            let screen = game.screen_text();
            assert_eq!(secrets.iter().find(|secret| screen.contains(secret.as_str())), None);
        }
    }
}
