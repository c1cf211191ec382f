//! Encounters, gates, triggers and all that is made of them.

mod descent;
mod gates;
mod goals;
mod happenings;
mod problems;
mod story;
mod triggers;
mod vows;

use remnant_tests::prelude::*;

fn remnants(game: &Run) -> usize {
    game.belongings().all().filter(|(_, owned)| owned.item.remnant().is_some()).count()
}

/// The powers that the hero has for where they are.
fn circumstances(game: &Run) -> Vec<String> {
    let content = game.content();
    game.client().hero().circumstances.iter().map(|&power| content.powers()[power].id.clone()).collect()
}

/// Until nothing is left or on its way.
fn kill_everything(game: &mut Run) {
    game.wait(1.2);
    while let Some(enemy) = game.level().enemies.first() {
        game.kill(enemy.id);
    }
}
