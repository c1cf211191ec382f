//! The codex's pages.

use super::*;
use remnant_rules::content::ModKind;

#[test]
fn the_codex_names_an_echo_only_once_it_is_awake() {
    let mut game = unburdened();
    let (content, remnant) = (game.content(), game.give_remnant());
    let echoes = game.item(remnant).all_mods().filter(|rolled| rolled.kind == ModKind::Echo);
    let names: Vec<_> = echoes.map(|rolled| content.modifier(&rolled.id).unwrap().name.clone()).collect();
    let lore = &content.era("factory").unwrap().lore;
    game.equip(remnant);
    game.open_station(Station::Codex);
    assert_eq!((game.texts("codex.echo"), game.texts("codex.lore")), (vec!["???".to_owned(); 4], lore[..1].to_vec()));
    game.make_kills(game.kills_wanted(remnant));
    game.press(Action::Back);
    game.read_the_awakening();
    game.open_station(Station::Codex);
    assert!(names.iter().all(|name| game.texts("codex.echo").contains(name)));
    assert_eq!(game.texts("codex.lore"), lore[..3]);
}

#[test]
fn the_mouse_and_a_pad_turn_to_each_era() {
    let mut game = unburdened();
    let content = game.content();
    let title = |era: usize| content.phrase("codex.era", &[("era", &content.eras()[era].name)]);
    game.open_station(Station::Codex);
    game.click(&nth(&game, "codex.tab", 2));
    game.assert_says(&title(2));
    game.pad(LeftBumper);
    game.assert_says(&title(1));
    assert!(!game.shows("codex.lore"));
}
