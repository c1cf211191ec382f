//! Deepening, shards and Corruption, through the bench's second page and the cards that it opens.

use super::*;
use fyrox::keyboard::KeyCode;
use remnant_game::data::DataSource;
use remnant_rules::{camp::Work, content::ModKind};

const INFLUENCE: usize = 1;
const CORRUPT: usize = 2;
const DEEPEN: usize = 3;
const UNMAKE: usize = 6;

/// A rich hero in the yard, for whom any two kills meet a Desire past the first.
fn smith() -> Run {
    let shipped = String::from_utf8(DataSource::built_in().read("content/crafting.ron").unwrap()).unwrap();
    let (before, rest) = shipped.split_once("        desires: [").unwrap();
    let entry = |id| format!(r#"[(id: "{id}", task: "Desire.Kill.Any", target: 2, text: "Go {id}")]"#);
    let after = rest.split_once("\n    ),").unwrap().1;
    let rules = format!("{before}desires: {}, trials: {}),{after}", entry("deeper"), entry("through"));
    let mut game = Scenario::yard().file("content/crafting.ron", rules).start();
    game.empty_bag();
    (0..6).for_each(|_| enrich(&mut game));
    game
}

fn awakened(game: &mut Run) -> ItemUid {
    let has_a_valued_burden = |it: &Item| it.all_mods().any(|it| it.kind == ModKind::Burden && it.value.is_some());
    let mut item = (0..).map(|seed| rolled(game, "factory", 1, seed)).find(has_a_valued_burden).unwrap();
    item.remnant_mut().unwrap().awaken();
    game.receive(item)
}

fn earn_shards(game: &mut Run) {
    let spare = awakened(game);
    game.command(Command::Camp(Request::Unmake(spare)));
}

fn put_on_the_bench(game: &mut Run, item: ItemUid) {
    game.open_station(Station::Bench);
    game.click(&game.cell_of(item));
    game.click(&nth(game, "bench.page", 1));
}

fn press_job(game: &mut Run, job: usize) {
    game.click(&nth(game, "bench.item_job", job));
    game.wait(0.2);
}

#[test]
fn a_remnant_is_deepened_at_the_bench_and_each_rank_has_its_tracker_and_its_card() {
    let mut game = smith();
    let remnant = awakened(&mut game);
    game.equip(remnant);
    put_on_the_bench(&mut game, remnant);
    press_job(&mut game, DEEPEN);
    assert_eq!(game.text("bench.obstacle"), Refusal::DesireUnmet.text(&game.content()));
    assert_eq!(game.misfits_in_any_language(&["bench"]), [""; 0]);
    game.pad(East);
    game.make_kills(1);
    game.step();
    assert_eq!([game.text("hud.desire.rank"), game.text("hud.desire")], ["For rank 2", "Go deeper\n1 / 2"]);

    game.make_kills(1);
    game.until("the card comes", 300, |game| game.shows("rank"));
    let offer = game.item(remnant).remnant().unwrap().echoes_offered().to_vec();
    assert_eq!((game.widgets("rank.echo").len(), game.misfits_in_any_language(&["rank"])), (3, vec![]));
    game.click_on("rank.leave");
    assert!(game.shows("hud.desire.offer"));
    put_on_the_bench(&mut game, remnant);
    press_job(&mut game, DEEPEN);
    game.click_on("rank.take");
    assert_eq!(game.item(remnant).remnant().unwrap().echoes_offered(), offer, "nothing was chosen");
    game.hover(&nth(&game, "rank.echo", 1));
    pad(&mut game, &[Right, South, Down, South]);
    game.step();
    assert!(game.item(remnant).active_mods().any(|rolled| *rolled == offer[2]) && game.shows("bench"));

    press_job(&mut game, DEEPEN);
    game.pad(East);
    game.make_kills(2);
    game.until("the card comes", 300, |game| game.shows("rank"));
    assert!(game.text("rank").contains("Rank 3") && game.text("tooltip.echo").starts_with("Boon of "));
}

#[test]
fn corruption_shows_its_odds_before_anything_is_paid_and_then_its_outcome() {
    let mut game = smith();
    earn_shards(&mut game);
    let remnant = game.give_remnant();
    let odds = item::corruption_odds(&game.content(), game.item(remnant), "factory");
    put_on_the_bench(&mut game, remnant);
    let before = me(&game).clone();
    press_job(&mut game, CORRUPT);
    let lines = game.texts("odds.line");
    assert_eq!((lines.len(), game.misfits_in_any_language(&["odds", "tooltip"])), (odds.len(), vec![]));
    for (line, it) in lines.iter().zip(&odds) {
        assert!([&it.name, &it.text, &format!("{} in {}", it.weight, it.out_of)].iter().all(|it| line.contains(*it)));
    }
    game.click_on("odds.leave");
    assert_eq!(me(&game), &before);

    press_job(&mut game, CORRUPT);
    pad(&mut game, &[Right, South]);
    game.step();
    let outcome = odds.iter().find(|it| it.id == game.item(remnant).corruption().unwrap().outcome).unwrap();
    assert!(game.text("odds.result").contains(&outcome.name) && game.text("tooltip").contains("Corrupted"));
    assert!(game.texts("tooltip.echo").iter().all(|echo| echo == "???"));
    game.pad(South);
    assert!(game.shows("bench"));
}

#[test]
fn unmaking_asks_first_and_its_shards_buy_an_influence_that_the_codex_records() {
    let mut game = smith();
    let (remnant, ring) = (awakened(&mut game), game.give("iron_ring"));
    put_on_the_bench(&mut game, remnant);
    press_job(&mut game, UNMAKE);
    game.key(KeyCode::Enter);
    assert_eq!(game.place_of(remnant), Some(Bag), "the focus starts on keeping it");
    press_job(&mut game, UNMAKE);
    game.click_on("question_yes");
    game.step();
    assert_eq!(game.place_of(remnant), None);
    assert_eq!(game.texts("bench.purse")[0], format!("{} Factory", me(&game).ledger.shards("factory")));

    game.click(&game.cell_of(ring));
    game.click(&nth(&game, "bench.purse", 1));
    game.hover(&nth(&game, "bench.item_job", INFLUENCE));
    assert_eq!(game.text("bench.obstacle"), Refusal::TooFewShards.text(&game.content()));
    game.click(&nth(&game, "bench.purse", 0));
    press_job(&mut game, INFLUENCE);
    game.click_on("odds.confirm");
    let name = game.content().modifier(&game.item(ring).influence().unwrap().id).unwrap().name.clone();
    game.open_station(Station::Codex);
    assert_eq!(game.texts("codex.influence").into_iter().filter(|it| it != "???").collect::<Vec<_>>(), [name]);
}

#[test]
fn the_bench_raises_by_steps_and_says_what_refining_will_give() {
    let mut game = smith();
    let has_values = |item: &Item| item.affixes().all(|affix| affix.value.is_some());
    let ring = game.receive((0..).map(|seed| rolled(&game, "iron_ring", 10, seed)).find(has_values).unwrap());
    game.cheat(Cheat::Experience(u64::MAX));
    put_on_the_bench(&mut game, ring);
    let price = remnant_rules::camp::quote(&game.content(), game.item(ring), &Work::Raise(15.try_into().unwrap()));
    assert_eq!(nth(&game, "bench.item_job", 0).text, format!("Raise to level 15\n{}", price.unwrap()));
    press_job(&mut game, 0);
    game.click(&nth(&game, "bench.page", 0));
    game.hover(&nth(&game, "bench.job", 4));
    let promise = game.text("bench.becomes");
    game.click(&nth(&game, "bench.job", 4));
    let refined = item::describe_rolled(&game.content(), game.item(ring).affixes().next().unwrap());
    assert_eq!(promise, format!("It becomes T4: {refined}"));
}

#[test]
fn the_hud_lists_only_a_few_deeper_desires_and_says_when_a_place_is_too_weak_for_them() {
    let mut game = smith();
    for seed in 0..40 {
        let mut item = rolled(&game, "factory", 1, seed);
        item.remnant_mut().unwrap().awaken();
        let slot = game.belongings().slot_for(&game.content(), &item).unwrap();
        if game.belongings().worn.get(&slot).is_none_or(|worn| worn.item.remnant().is_none()) {
            let remnant = game.receive(item);
            game.equip(remnant);
            game.command(Command::Camp(Request::Craft(remnant, Work::Deepen)));
        }
    }
    assert!(game.widgets("hud.desire").len() == 3 && game.shows("hud.desire.more"));
    game.embark(&game.content().atlas().nodes[0].id);
    assert!(!game.shows("hud.desire.too_weak"));
    game.cheat(Cheat::Experience(u64::MAX));
    assert!(game.shows("hud.desire.too_weak"));
}
