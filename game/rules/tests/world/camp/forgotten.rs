//! Items outlive the content that rolled them.

use super::*;
use remnant_rules::{
    camp::{self, Category, LootFilter, Order, Outfit, Storage, Work},
    content::{ModKind, Stat},
    item::Reveal,
};
use strum::IntoEnumIterator;

/// The content with one id changed everywhere, so that the old one is gone.
fn without(id: &str) -> ContentFiles {
    let rename = |text: &String| text.replace(&format!("\"{id}\""), &format!("\"new_{id}\""));
    FILES.iter().map(|(path, text)| (path.clone(), rename(text))).collect()
}

impl Game {
    /// Saves, and goes on in a release that has other content.
    fn moved_to(&self, files: &ContentFiles) -> Self {
        let save = Save::from_text(self.world.save(ME).unwrap().to_text()).unwrap();
        let world = World::open(load(files), Opening { save, home: camp(), level: anchor() }).unwrap();
        let mut game = Self { world, realm: realm() };
        game.run(1);
        game
    }
}

#[test]
fn an_item_keeps_its_rolled_value_when_its_range_changes() {
    let mut game = with_gold(0);
    let mut coat = item("padded_coat", &[("max_health_percent", 5.0)]);
    coat.mods[0].tier = Some(item::Tier::T5);
    let uid = game.wear(coat.clone());
    let mut files = FILES.clone();
    let text = files.get_mut("content/modifiers/defence.ron").unwrap();
    *text = text.replace("{T5: (4, 5), T4: (6, 7), T3: (8, 9)", "{T5: (1, 2), T4: (6, 7), T3: (8, 9)");
    let game = game.moved_to(&files);
    assert_eq!(game.item(uid), &coat);
    assert_near(game.hero().health.max, HEALTH * 1.05);
    let line = item::tooltip(game.world.content(), &coat, Reveal::Player).pop().unwrap();
    assert_eq!((line.text.as_str(), line.detail.as_deref()), ("+5% Maximum Health", Some("T5  1 to 2")));
}

#[test]
fn a_lost_base_or_modifier_does_nothing_and_works_again_when_it_returns() {
    for lost in ["iron_ring", "max_health"] {
        let mut game = with_gold(0);
        let ring = item("iron_ring", &[("max_health", 20.0)]);
        let uid = game.wear(ring.clone());
        let gone = game.moved_to(&without(lost));
        assert_eq!((gone.item(uid), gone.hero().health.max), (&ring, HEALTH));
        assert_eq!(Outfit::of(gone.world.content(), gone.me()).line(Stat::MaxHealth).sources, []);
        assert!(item::tooltip(gone.world.content(), &ring, Reveal::Player).pop().unwrap().inert);
        assert_eq!(gone.moved_to(&FILES).hero().health.max, HEALTH + 20.0);

        game.send(Input::ReloadContent(without(lost)));
        assert_eq!(game.hero().health.max, HEALTH);
        game.send(Input::ReloadContent(FILES.clone()));
        assert_eq!((game.item(uid), game.hero().health.max), (&ring, HEALTH + 20.0));
    }
}

#[test]
fn an_item_with_no_base_can_be_stored_sorted_found_and_seen_but_not_worn_sold_or_crafted() {
    let mut game = with_gold(RICH);
    let sabre = rolled("sabre", 80, 1);
    let uid = game.give(sabre.clone());
    game.give(plain("iron_ring"));
    let mut game = game.moved_to(&without("sabre"));
    game.is_denied(Request::Sell(uid), Refusal::Forgotten);
    game.is_denied(Request::Craft(uid, Work::Add(ModKind::Prefix)), Refusal::Forgotten);
    assert_eq!(refusals(&game.command(Command::Equip { item: uid, slot: None })), [Refusal::Forgotten]);
    Order::iter().for_each(|order| drop(game.deal(Request::Sort(Storage::Bag, order))));
    assert!(camp::matches_search(game.world.content(), &sabre, "forgotten sabre"));
    game.deal(Request::SetFilter(LootFilter { hidden: Category::iter().collect(), ..LootFilter::default() }));
    game.command(Command::Drop(uid));
    game.pick_up();
    game.command(Command::Store(uid));
    let back = game.moved_to(&FILES);
    assert_eq!((back.place_of(uid), back.item(uid)), (Some(Whereabouts::Stash), &sabre));
}

#[test]
fn the_bench_will_not_risk_doubling_the_family_of_a_lost_modifier() {
    let mut game = with_gold(RICH);
    let uid = game.give(item("iron_ring", &[("max_health", 20.0), ("dread", 2.0)]));
    let mut game = game.moved_to(&without("max_health"));
    for work in [Work::Remove("max_health".into()), Work::Reroll("dread".into())] {
        game.is_denied(Request::Craft(uid, work), Refusal::Forgotten);
    }
    game.moved_to(&FILES).deal(Request::Craft(uid, Work::Reroll("dread".into())));
}

#[test]
fn the_vendor_holds_back_wares_and_keeps_sold_items_until_their_base_returns() {
    let mut game = with_gold(RICH);
    let stock = game.wares();
    let (ware, lost, _) = stock[0].clone();
    let sold = game.give(lost.clone());
    game.deal(Request::Sell(sold));
    let mut game = game.moved_to(&without(&lost.base));
    game.is_denied(Request::Buy(ware), Refusal::NoSuchItem);
    for _ in 0..=CONTENT.camp().vendor.buy_back {
        let ring = game.give(plain("iron_ring"));
        game.deal(Request::Sell(ring));
    }
    let mut game = game.moved_to(&FILES);
    assert_eq!(game.wares(), stock);
    game.deal(Request::BuyBack(sold));
}

#[test]
fn a_remnant_with_no_base_keeps_its_desire_where_it_was() {
    let mut game = with_gold(0);
    let uid = game.wear(sealed(ANY, 3, &[]));
    game.kill();
    let mut game = game.moved_to(&without("governor_ring"));
    game.kill();
    assert_eq!(game.progress(uid), Some(1));
    let mut game = game.moved_to(&FILES);
    game.kill();
    assert_eq!(game.progress(uid), Some(2));
}

#[test]
fn the_codex_shows_a_lost_echo_again_when_it_returns() {
    let found = |game: &Game| {
        let chapters = game.me().ledger.codex.chapters(game.world.content());
        chapters.iter().flat_map(|chapter| &chapter.echoes).flatten().count()
    };
    let mut game = with_gold(0);
    game.wear(echo("echo_static_charge"));
    let gone = game.moved_to(&without("echo_static_charge"));
    assert_eq!((found(&gone), gone.hero().charges.len()), (0, 0));
    let back = gone.moved_to(&FILES);
    assert_eq!((found(&back), back.hero().charges.len()), (1, 1));
}

#[test]
fn a_shield_does_nothing_without_its_base_or_beside_a_returning_two_hander() {
    let blocks = |game: &Game| Outfit::of(game.world.content(), game.me()).total(Stat::BlockStrength);
    let (bare, shielded) = (CONTENT.balance().block.strength, CONTENT.balance().block.shield_strength);
    let mut game = with_gold(0);
    game.wear(plain("maul"));
    let mut game = game.moved_to(&without("maul"));
    game.wear(plain("buckler"));
    assert_eq!(blocks(&game), shielded);
    assert_eq!(blocks(&game.moved_to(&FILES)), bare);

    let mut game = with_gold(0);
    game.wear(plain("buckler"));
    assert_eq!(blocks(&game.moved_to(&without("buckler"))), bare);
}
