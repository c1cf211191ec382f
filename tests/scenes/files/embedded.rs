//! The data as a release build carries it: a table of files, with no folder behind it.

use super::*;
use remnant_tests::prelude::*;

/// A fresh clone has none, and an editor may leave a stale one.
const REGISTRY: &str = "resources.registry";

#[test]
fn embedded_data_has_the_same_files_and_plays_the_same_game_as_the_folder() {
    let (inside, outside) = (embedded_with(REGISTRY, None), DataSource::built_in());
    assert_eq!(inside.folder(), None);
    for extension in ["ron", "rgs", "glb", "png", "ogg", "shader", "meta"] {
        assert_eq!(inside.files("", extension), outside.files("", extension));
    }
    let [inside, outside] = [inside, outside].map(|data| Scenario::on(data).played_by_the_bot().play_out());
    assert_eq!((inside.awakened_remnants(), inside.world().state_hash()), (1, outside.world().state_hash()));
}

#[test]
fn embedded_data_is_staged_on_the_engine_whatever_registry_came_with_it() {
    let stale = r#"{"11111111-2222-3333-4444-555555555555": "data/levels/camp.rgs"}"#;
    let [inside, outside] = [embedded_with(REGISTRY, Some(stale.as_bytes())), DataSource::built_in()].map(|data| {
        let mut game = Scenario::on(data).start();
        game.wait(0.1);
        assert!(game.instance(CAMP).is_some());
        (game.node_count(), game.screen_text())
    });
    assert_eq!(inside, outside);
}
