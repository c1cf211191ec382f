//! What the codex shows, and when.

use super::*;

/// The Factory's Echoes that are shown, and how many of its passages.
fn factory(game: &Game) -> (Vec<String>, usize) {
    let chapters = game.me().ledger.codex.chapters(game.world.content());
    let chapter = chapters.iter().find(|chapter| chapter.era.id == "factory").unwrap();
    (chapter.echoes.iter().flatten().map(|echo| echo.id.clone()).collect(), chapter.lore.iter().flatten().count())
}

#[test]
fn an_echo_enters_the_codex_when_it_wakes_and_not_before() {
    let mut game = with_gold(0);
    assert_eq!(factory(&game), (vec![], 0));
    game.wear(sealed(ANY, 2, &[("echo_static_charge", 0.0), ("burden_waning", 5.0)]));
    game.kill();
    assert_eq!(factory(&game), (vec![], 1));
    assert!(!serde_json::to_string(&game.me().ledger.codex).unwrap().contains("static_charge"));
    let found = CampEvent::EchoFound { modifier: "echo_static_charge".into() };
    assert!(game.kill().contains(&Event::Camp { player: ME, news: found }));
    assert_eq!(factory(&game), (vec!["echo_static_charge".into()], 2));
}

#[test]
fn an_echo_is_found_once_and_stays_found_without_its_item() {
    let mut game = with_gold(0);
    let uid = game.give(echo("echo_static_charge"));
    let again = game.send(Input::Cheat(ME, Cheat::Receive(echo("echo_static_charge").into())));
    assert_eq!(count!(again, Event::Camp { .. }), 0);
    game.deal(Request::Sell(uid));
    let mut saved = game.resumed().me().clone();
    saved.belongings = Belongings::default();
    assert_eq!(factory(&start(CONTENT.clone(), |character| *character = saved)).0, ["echo_static_charge"]);
}

#[test]
fn every_era_has_lore_and_all_of_it_can_be_uncovered() {
    let mut game = roomy(0);
    for (era, seed) in CONTENT.eras().iter().flat_map(|era| (0..20).map(move |seed| (era, seed))) {
        let mut remnant = rolled(&era.id, 5, seed);
        remnant.remnant_mut().unwrap().awaken();
        let uid = game.give(remnant);
        game.deal(Request::Sell(uid));
    }
    for chapter in game.me().ledger.codex.chapters(&CONTENT) {
        assert!(chapter.lore.len() >= 3 && chapter.lore.iter().all(Option::is_some), "{chapter:?}");
        for echo in chapter.echoes {
            let words = item::describe_any(&CONTENT, echo.unwrap());
            assert!(!words.is_empty() && !words.contains('{'), "{words}");
        }
    }
}

#[test]
fn a_modifier_with_tiers_is_described_by_their_span() {
    let words = item::describe_any(&CONTENT, CONTENT.modifier("max_health_percent").unwrap());
    assert_eq!(words, "+4 to 14% Maximum Health");
}
