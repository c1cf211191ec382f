//! The character sheet.

use super::*;
use remnant_rules::content::Attribute;

fn stat(game: &Run, key: &str) -> Widget {
    let content = game.content();
    game.widgets("sheet.stat").into_iter().find(|stat| stat.text.lines().next() == Some(content.text(key))).unwrap()
}

#[test]
fn the_mouse_and_a_pad_spend_points_and_take_them_back() {
    let mut game = unburdened();
    game.press(Action::Sheet);
    assert!(!game.shows("sheet.plus"));
    game.cheat(Cheat::Experience(1000));
    let (points, start) = (game.hero().unspent_points, game.content().balance().hero.attribute);
    let shown = |game: &Run| game.texts("sheet.points").iter().map(|it| it.parse::<f32>().unwrap()).collect::<Vec<_>>();
    let before = shown(&game);
    game.click(&nth(&game, "sheet.attribute", 2));
    pad(&mut game, &[Left, South]);
    assert_eq!(shown(&game), [before[0], before[1] + 1.0, before[2] + 1.0]);
    assert_eq!(
        (me(&game).attribute(&game.content(), Attribute::Dread), game.hero().unspent_points),
        (start + 1.0, points - 2)
    );
    pad(&mut game, &[Down, South]);
    assert_eq!((shown(&game), game.hero().unspent_points), (before, points));
    game.press(Action::Sheet);
    assert!(!game.shows("sheet"));
}

#[test]
fn a_stat_names_the_items_that_it_comes_from() {
    let mut game = unburdened();
    let (content, ring) = (game.content(), game.give("iron_ring"));
    game.open(Screen::Sheet);
    game.hover(&stat(&game, "stat.health"));
    let (before, name) = (game.text("sources.total"), game.item(ring).name(&content));
    assert!(!game.text("sources").contains(&name));
    game.equip(ring);
    assert!(game.texts("sources.item").iter().any(|source| source.starts_with(&name)));
    assert!(game.text("sources.total") != before);
    assert_eq!(game.text("sources.total"), game.hero().health.max.ceil().to_string());
    assert!(stat(&game, "stat.health").text.ends_with(&game.text("sources.total")));
}
