//! What one player's scene and widgets show of the others.

use remnant_rules::units::PlayerId;
use remnant_tests::prelude::*;

fn is_on_stage(game: &Run, player: PlayerId) -> bool {
    game.host.play().stage().hero(player).is_some()
}

#[test]
fn an_ally_who_travels_leaves_the_stage_with_no_fade_here_and_no_realm_loaded() {
    let mut game = Scenario::yard().start();
    let count = game.node_count();
    let guest = game.add_player();
    assert!(is_on_stage(&game, guest));
    game.as_player(guest, Run::use_portal);
    assert!(game.watch(2.0, Run::fade).iter().all(|&fade| fade == 0.0));
    assert!(game.view().is_in_realm(guest) && !is_on_stage(&game, guest) && game.instance(ARENA).is_none());
    assert_eq!(game.node_count(), count);
    assert!(!game.glow::<Portal>().global_visibility(), "the portal is spent for everyone");

    game.command(Command::Follow(guest));
    game.finish_travelling();
    let (mine, theirs) = (game.figure().global_position(), game.as_player(guest, |it| it.figure().global_position()));
    assert!(game.instance(ARENA).is_some() && (1.0..2.0).contains(&(mine - theirs).norm()));
}

#[test]
fn each_sees_only_their_own_reward_and_hears_only_their_own_news() {
    let mut game = Scenario::yard().start();
    let guest = game.add_player();
    game.use_portal_together();
    game.finish_travelling();
    game.win_hold();
    game.wait(0.1);
    assert_eq!((game.level().containers.len(), game.texts("loot.name").len()), (2, 1));
    game.as_player(guest, Run::take_reward);
    assert_eq!((game.texts("loot.name").len(), game.texts("toast")), (1, Vec::<String>::new()));
    game.take_reward();
    game.step();
    assert_eq!((game.texts("loot.name").len(), game.texts("toast").len()), (0, 1));
}

#[test]
fn a_downed_ally_is_marked_and_named_and_brings_no_death_screen() {
    let mut game = Scenario::yard().start();
    let guest = game.add_player();
    game.as_player(guest, |game| game.teleport(-4.0, -2.0));
    // An arrival has hoops of its own, which pass.
    game.wait(2.0);
    let hoops = game.draw_list().sprites("hoop").len();
    game.as_player(guest, Run::die);
    game.wait(0.5);
    game.assert_says("is down");
    let marked = game.draw_list().sprites("hoop").len();
    assert!(!game.shows("death") && marked > hoops, "{marked} hoops, from {hoops}");
    game.teleport(-4.0, -1.0);
    game.wait(game.content().party().raise_seconds);
    assert!(game.happened(&Event::HeroRaised { player: guest }));
    game.wait(2.0);
    assert_eq!(game.draw_list().sprites("hoop").len(), hoops);
}
