//! The language is no part of the world's state.

use crate::harness::*;
use remnant_rules::{
    camp::{Order, Request, Storage},
    content::choose_language,
};

#[test]
fn a_bag_is_sorted_alike_in_every_language_and_the_language_outlasts_a_reload() {
    let mut files = FILES.clone();
    files.insert("content/text/de/names.ftl".into(), "base-buckler-name = Tartsche\nbase-sabre-name = Degen".into());
    let [english, german] = ["en", "de"].map(|tag| {
        choose_language(&mut files, tag);
        let mut game = Game::with(load(&files), camp());
        let sabre = game.give(plain("sabre"));
        game.give(plain("buckler"));
        game.send(Input::ReloadContent(files.clone()));
        assert_eq!(refusals(&game.command(Command::Camp(Request::Sort(Storage::Bag, Order::Name)))), []);
        (game.item(sabre).name(game.world.content()), game.world.state_hash())
    });
    assert_eq!((&*english.0, &*german.0, english.1), ("Sabre", "Degen", german.1));
}
