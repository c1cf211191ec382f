//! Desire chains: deepening, the Echo of rank 2, and the trial of rank 3.

use super::*;
use remnant_rules::{
    camp::{self, Work},
    content::ModKind,
    item::{LineStyle, RemnantState, Reveal, RolledMod},
};
use std::collections::BTreeSet;

pub(super) const CRAFTING: &str = "content/crafting.ron";
const SECOND: u32 = 3;
const TRIAL: u32 = 4;
const OWN_TRIAL: u32 = 5;

/// The usual content, with short Desires past the first.
pub(super) static BRIEF: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let mut files = ROOMY.clone();
    let (before, rest) = files[CRAFTING].split_once("        desires: [").unwrap();
    let entry =
        |id, only, target| format!(r#"(id: "{id}", only: [{only}], task: "{ANY}", target: {target}, text: "Go {id}")"#);
    let desires = [entry("on", "", SECOND + 10), entry("deeper", r#""factory""#, SECOND)].join(", ");
    let trials = [entry("through", "", TRIAL), entry("whole", r#""burden_hollowed""#, OWN_TRIAL)].join(", ");
    let after = rest.split_once("\n    ),").unwrap().1;
    files.insert(CRAFTING.into(), format!("{before}desires: [{desires}], trials: [{trials}]),{after}"));
    load(&files)
});

pub(super) fn smith() -> Game {
    start(BRIEF.clone(), |character| character.belongings.gold = RICH)
}

fn burdened() -> Item {
    awakened(&[("echo_static_charge", 0.0), ("echo_killing_fervor", 0.0), ("burden_hollowed", -20.0)])
}

pub(super) fn of_kind(item: &Item, kind: ModKind) -> Vec<String> {
    item.all_mods().filter(|rolled| rolled.kind == kind).map(|rolled| rolled.id.clone()).collect()
}

impl Game {
    pub(super) fn remnant(&self, uid: ItemUid) -> &RemnantState {
        self.item(uid).remnant().unwrap()
    }

    pub(super) fn lines(&self, uid: ItemUid, style: LineStyle) -> Vec<String> {
        let lines = item::tooltip(self.world.content(), self.item(uid), Reveal::Player).into_iter();
        lines.filter(|line| line.style == style).map(|line| line.text).collect()
    }

    /// Deepens a worn Remnant, and meets that Desire.
    pub(super) fn advance(&mut self, uid: ItemUid) -> Vec<Event> {
        self.deal(Request::Craft(uid, Work::Deepen));
        (0..self.remnant(uid).desire().unwrap().target).flat_map(|_| self.kill()).collect()
    }

    pub(super) fn take_first_echo(&mut self, uid: ItemUid) {
        self.deal(Request::ChooseEcho(uid, self.remnant(uid).echoes_offered()[0].id.clone()));
    }

    pub(super) fn rise_to(&mut self, hero_level: u32) {
        while self.me().level < level(hero_level) {
            let enough = self.world.content().growth().cost_to_leave(self.me().level).unwrap();
            self.send(Input::Cheat(ME, Cheat::Experience(enough)));
        }
    }
}

#[test]
fn an_awakened_remnant_has_no_desire_until_it_is_deepened_and_then_its_eras() {
    let mut game = smith();
    let ring = game.wear(sealed(ANY, 1, &[]));
    assert_eq!(game.remnant(ring).rank(), 0);
    game.is_denied(Request::Craft(ring, Work::Deepen), Refusal::StillSealed);
    game.kill();
    assert_eq!(count!(game.kill(), Event::DesireAdvanced { .. }), 0);
    assert_eq!((game.remnant(ring).rank(), game.lines(ring, LineStyle::Desire)), (1, vec![]));

    let (gold, price) = (game.purse(), camp::quote(&BRIEF, game.item(ring), &Work::Deepen).unwrap());
    game.deal(Request::Craft(ring, Work::Deepen));
    assert_eq!(game.purse(), gold - price);
    game.kill();
    assert_eq!(game.lines(ring, LineStyle::Desire), ["Desire: Go deeper, 1 / 3"]);
    assert!(game.remnant(ring).is_awakened() && game.remnant(ring).rank() == 1);
    game.is_denied(Request::Craft(ring, Work::Deepen), Refusal::DesireUnmet);
    let plain = game.give(plain("iron_ring"));
    game.is_denied(Request::Craft(plain, Work::Deepen), Refusal::NotARemnant);
}

#[test]
fn rank_2_offers_three_new_echoes_of_which_only_the_chosen_one_acts() {
    let mut game = smith();
    let ring = game.wear(burdened());
    let held = of_kind(game.item(ring), ModKind::Echo);
    let events = game.advance(ring);
    assert_eq!(count!(events, Event::RankReached { player: ME, item, rank: 2 } if *item == ring), 1);
    assert_eq!(count!(events, Event::ItemAwakened { .. }), 0);

    let offer: Vec<_> = game.remnant(ring).echoes_offered().iter().map(|echo| echo.id.clone()).collect();
    let own = &BRIEF.remnant_pool("factory").unwrap().echoes;
    assert_eq!(offer.iter().chain(&held).collect::<BTreeSet<_>>().len(), 5);
    assert_eq!(Vec::from_iter(offer.iter().map(|id| own.contains(id))), [true, true, false]);
    assert_eq!(of_kind(game.item(ring), ModKind::Echo), held);
    game.is_denied(Request::Craft(ring, Work::Deepen), Refusal::EchoWaiting);
    game.is_denied(Request::ChooseEcho(ring, held[0].clone()), Refusal::NotOffered);

    // It needs no bench.
    game.enter();
    let events = game.command(Command::Camp(Request::ChooseEcho(ring, offer[2].clone())));
    assert_eq!(count!(events, Event::Camp { news: CampEvent::EchoFound { modifier }, .. } if *modifier == offer[2]), 1);
    assert!(game.item(ring).active_mods().any(|rolled| rolled.id == offer[2]));
    assert_eq!(game.lines(ring, LineStyle::Echo).len(), 3);
    game.is_denied(Request::ChooseEcho(ring, offer[0].clone()), Refusal::NotOffered);
    assert_eq!(game.me().ledger.codex.deepest_rank("factory"), Some(2));
}

#[test]
fn nothing_done_after_loading_changes_the_offer() {
    let mut game = smith();
    let (ring, sabre) = (game.wear(burdened()), game.give(rolled("sabre", 80, 1)));
    let offer = |mut game: Game, jobs| {
        for _ in 0..jobs {
            let affix = game.item(sabre).affixes().next().unwrap().id.clone();
            game.deal(Request::Craft(sabre, Work::Reroll(affix)));
        }
        game.advance(ring);
        game.resumed().remnant(ring).echoes_offered().to_vec()
    };
    let offers: Vec<Vec<RolledMod>> = (0..6).map(|jobs| offer(game.resumed(), jobs)).collect();
    assert!(offers[0].len() == 3 && offers.iter().all(|offer| *offer == offers[0]), "{offers:?}");
}

#[test]
fn from_rank_2_a_worn_remnant_gains_levels_with_its_wearer_and_keeps_its_modifiers() {
    let mut game = smith();
    let is_a_weapon = |item: &Item| item::weapon_stats(&BRIEF, item).is_some();
    let mut found = (0..).map(|seed| rolled("factory", 5, seed)).find(is_a_weapon).unwrap();
    found.remnant_mut().unwrap().awaken();
    let weapon = game.wear(found.clone());
    game.rise_to(8);
    assert_eq!(game.item(weapon).level, level(5));
    game.advance(weapon);
    assert_eq!(game.item(weapon).level, level(8));

    game.rise_to(40);
    let damage = |item: &Item| item::weapon_stats(&BRIEF, item).unwrap().total_damage();
    let kept = |item: &Item| Vec::from_iter(item.all_mods().filter(|it| it.kind != ModKind::Implicit).cloned());
    assert_eq!((game.item(weapon).level, kept(game.item(weapon))), (level(40), kept(&found)));
    assert!(damage(game.item(weapon)) > damage(&found) * 3.0);
    game.command(Command::Unequip(weapon));
    game.rise_to(41);
    assert_eq!(game.item(weapon).level, level(40));
}

#[test]
fn a_burdens_own_trial_turns_it_into_a_boon_of_the_same_size() {
    let mut game = smith();
    let ring = game.wear(burdened());
    game.advance(ring);
    game.take_first_echo(ring);
    game.deal(Request::Craft(ring, Work::Deepen));
    assert_eq!(game.lines(ring, LineStyle::Desire), ["Trial: Go whole, 0 / 5"]);
    (1..OWN_TRIAL).for_each(|_| _ = game.kill());
    assert_near(game.hero().health.max, HEALTH * 0.8);

    assert_eq!(count!(game.kill(), Event::RankReached { rank: 3, .. }), 1);
    for game in [&game, &game.resumed()] {
        assert_near(game.hero().health.max, HEALTH * 1.2);
        assert_eq!((game.remnant(ring).rank(), game.progress(ring)), (3, None));
        assert_eq!(game.lines(ring, LineStyle::Burden), [""; 0]);
        assert!(game.lines(ring, LineStyle::Echo).contains(&"Boon of Hollowed: +20% Maximum Health".into()));
    }
    game.is_denied(Request::Craft(ring, Work::Deepen), Refusal::HighestRank);
    let mut again = game.item(ring).clone();
    again.remnant_mut().unwrap().awaken();
    assert_eq!(&again, game.item(ring));
}

#[test]
fn a_burden_that_no_trial_names_has_the_default() {
    let mut game = smith();
    let ring = game.wear(awakened(&[("burden_waning", -20.0)]));
    game.advance(ring);
    game.take_first_echo(ring);
    assert_eq!(count!(game.advance(ring), Event::DesireAdvanced { target: TRIAL, .. }), TRIAL as usize);
    assert_eq!(game.remnant(ring).rank(), 3);
}

#[test]
fn a_place_far_below_the_wearer_feeds_a_seal_but_no_deeper_desire() {
    let mut game = smith();
    let (deep, asleep) = (game.wear(burdened()), game.wear(sealed(ANY, 9, &[])));
    game.deal(Request::Craft(deep, Work::Deepen));
    let too_high = (6..).find(|&hero| BRIEF.is_too_weak_to_deepen(anchor(), level(hero))).unwrap();
    game.rise_to(too_high - 1);
    game.kill();
    game.rise_to(too_high);
    game.kill();
    assert_eq!([deep, asleep].map(|ring| game.progress(ring)), [Some(1), Some(2)]);
}

#[test]
fn a_deeper_desire_sleeps_in_a_realm_and_in_the_bag_and_survives_a_save() {
    let mut game = smith();
    let ring = game.wear(burdened());
    game.deal(Request::Craft(ring, Work::Deepen));
    game.kill();
    game.enter();
    game.kill();
    game.leave();
    game.command(Command::Unequip(ring));
    game.kill();
    assert_eq!(game.resumed().lines(ring, LineStyle::Desire), ["Desire: Go deeper, 1 / 3"]);
}

#[test]
fn a_save_holds_nothing_of_these_mechanics_until_they_are_used() {
    let mut game = smith();
    let ring = game.wear(burdened());
    let stored = |game: &Game| game.world.save(ME).unwrap().to_text();
    for key in ["chain", "corruption", "influence", "influences", "ranks", "shards", "woken_and_unmade"] {
        assert!(!stored(&game).contains(&format!("\"{key}\"")), "{key}");
    }
    game.deal(Request::Craft(ring, Work::Deepen));
    assert!(stored(&game).contains("\"chain\"") && !stored(&game).contains("Go deeper"));
}
