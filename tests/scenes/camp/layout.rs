//! Every panel and tooltip stays whole and on screen, at each size, with the longest item.

use super::*;
use fyrox::core::math::Rect;
use remnant_rules::item::Reveal;

/// Each with a language.
const SIZES: [(u32, u32, &str); 5] =
    [(1280, 720, "en"), (1920, 1080, "en"), (3840, 2160, "en"), (1280, 720, "en-XA"), (1280, 720, "de")];
const WINDOWS: [&str; 7] = ["bag", "vendor", "stash", "bench", "sheet", "filter", "codex"];
const CARDS: [&str; 5] = ["tooltip", "tooltip.story", "tooltip.worn", "comparison", "sources"];

/// Of many awakened Remnants of level 100, the one with most to read.
fn longest_item(game: &Run) -> Item {
    let content = game.content();
    let rolls = content.eras().iter().flat_map(|era| (0..300).map(|seed| rolled(game, &era.id, 100, seed)));
    let awake = rolls.map(|mut item| {
        item.remnant_mut().unwrap().awaken();
        item.mods.iter_mut().for_each(|rolled| rolled.crafted = rolled.kind.is_affix());
        item
    });
    let length =
        |item: &Item| item::tooltip(&content, item, Reveal::Player).iter().map(|it| 40 + it.text.len()).sum::<usize>();
    awake.max_by_key(length).unwrap()
}

fn holds(outer: Rect<f32>, inner: Rect<f32>) -> bool {
    let outer = outer.inflate(1.0, 1.0);
    outer.contains(inner.position) && outer.contains(inner.right_bottom_corner())
}

#[track_caller]
fn assert_tidy(game: &Run, under_pointer: &Widget) {
    let size = game.host.ui().screen_size();
    let screen = Rect::new(0.0, 0.0, size.x, size.y);
    let all = |names: &[&str]| names.iter().flat_map(|name| game.widgets(name)).collect::<Vec<_>>();
    let (windows, cards) = (all(&[&WINDOWS[..], &["bag.hints", "bag.tabs"]].concat()), all(&CARDS));
    for group in [&windows, &cards] {
        for (index, widget) in group.iter().enumerate() {
            assert!(holds(screen, widget.bounds), "off a screen of {size:?}: {widget:?}");
            let overlapped =
                group[..index].iter().find(|other| other.bounds.deflate(1.0, 1.0).intersects(widget.bounds));
            assert_eq!(overlapped, None, "under {widget:?}");
        }
    }
    for names in [&WINDOWS[..], &CARDS] {
        let shown: Vec<_> = names.iter().copied().filter(|name| game.shows(name)).collect();
        assert_eq!(game.misfits(&shown), Vec::<String>::new());
    }
    assert!(cards.iter().all(|card| !card.bounds.intersects(under_pointer.bounds)), "a card hides its own item");
    for name in ["tooltip.name", "tooltip.echo", "tooltip.burden", "tooltip.line", "tooltip.detail", "tooltip.price"] {
        for line in game.widgets(name) {
            assert!(cards.iter().any(|card| holds(card.bounds, line.bounds)), "outside its card: {line:?}");
            assert!(line.bounds.h() >= 12.0 * size.y / 720.0, "too small to read: {line:?}");
        }
    }
    for name in [
        "bag.cell",
        "bag.sort",
        "overflow.cell",
        "vendor.sold",
        "bench.job",
        "sheet.stat",
        "filter.reset",
        "codex.lore",
    ] {
        for part in game.widgets(name) {
            assert!(windows.iter().any(|window| holds(window.bounds, part.bounds)), "outside its window: {part:?}");
        }
    }
}

#[test]
fn the_longest_tooltip_stays_on_screen_from_every_corner_of_the_bag_and_the_stash() {
    let mut game = unburdened();
    let (item, balance) = (longest_item(&game), game.content().balance().clone());
    for _ in 0..balance.stash_size {
        let stored = game.receive(item.clone());
        game.command(Command::Store(stored));
    }
    let worn = game.receive(item.clone());
    game.equip(worn);
    game.empty_bag();
    while bag(&game).len() < balance.bag_size {
        game.receive(item.clone());
    }
    game.open_station(Station::Stash);
    for (width, height, language) in SIZES {
        game.speak(language);
        game.resize(width, height);
        let corners = [("stash.cell", [0, 7, 40, 47]), ("bag.cell", [0, 5, 18, 23])];
        let cells = corners.into_iter().flat_map(|(name, corners)| corners.map(|index| nth(&game, name, index)));
        for cell in cells.chain([game.cell_of(worn)]).collect::<Vec<_>>() {
            game.hover(&cell);
            assert_eq!(game.text("tooltip.name"), item.name(&game.content()));
            assert_tidy(&game, &cell);
            game.controls().press(Action::Details);
            game.hover(&cell);
            assert!(game.shows("tooltip.detail"));
            assert_tidy(&game, &cell);
            game.controls().release(Action::Details);
        }
    }
}

#[test]
fn every_panel_fits_at_each_size_for_a_hero_in_the_longest_gear() {
    let mut game = unburdened();
    let gear = game.content().balance().playtest_gear.clone();
    let gear: Vec<_> = gear.iter().map(|base| rolled(&game, base, 100, 7)).chain([longest_item(&game)]).collect();
    for item in gear {
        let item = game.receive(item);
        game.equip(item);
    }
    game.cheat(Cheat::Experience(u64::MAX));
    enrich(&mut game);
    for (width, height, language) in SIZES {
        game.speak(language);
        game.resize(width, height);
        for (screen, part) in [
            (Screen::Station(Station::Vendor), "vendor.ware"),
            (Screen::Station(Station::Bench), "bench.job"),
            (Screen::Station(Station::Codex), "codex.tab"),
            (Screen::Sheet, "sheet.stat"),
        ] {
            game.open(screen);
            let parts = game.widgets(part);
            for part in [&parts[0], &parts[parts.len() - 1]] {
                game.hover(part);
                assert_tidy(&game, part);
            }
        }
        game.click(&nth(&game, "bag.tab", 2));
        assert_tidy(&game, &game.widget("filter.on"));
    }
}

/// The longest item, at rank 2 with an influence and all that Corruption can add.
fn longest_deepened_item(game: &Run) -> Item {
    let mut stored = serde_json::to_value(longest_item(game)).unwrap();
    let repeat = |list: &mut serde_json::Value, kind: &str| {
        let list = list.as_array_mut().unwrap();
        let place = list.iter().position(|rolled| rolled["kind"] == kind).unwrap();
        list.insert(place, list[place].clone());
    };
    repeat(&mut stored["mods"], "Prefix");
    let state = &mut stored["state"];
    ["Echo", "Echo", "Burden"].into_iter().for_each(|kind| repeat(&mut state["remnant"]["mods"], kind));
    let trial = serde_json::json!({ "task": "Desire.Kill.Any", "progress": 1000, "target": 1400 });
    state["remnant"]["chain"] = serde_json::json!({ "depth": "Second", "next": ["carry_it", trial] });
    state["influence"] = serde_json::json!({ "id": "influence_undertow", "kind": "Prefix", "tier": "T1" });
    state["corruption"] = serde_json::json!({ "outcome": "overgrown" });
    serde_json::from_value(stored).unwrap()
}

#[test]
fn the_tooltip_of_a_deepened_and_corrupted_remnant_stays_on_screen() {
    let mut game = unburdened();
    let [worn, carried] = [(); 2].map(|()| game.receive(longest_deepened_item(&game)));
    game.equip(worn);
    game.open_station(Station::Stash);
    for cell in [worn, carried].map(|item| game.cell_of(item)) {
        game.hover(&cell);
        assert_tidy(&game, &cell);
        game.controls().press(Action::Details);
        game.hover(&cell);
        assert_tidy(&game, &cell);
        game.controls().release(Action::Details);
    }
}
