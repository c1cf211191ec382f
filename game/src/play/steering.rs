//! Turns the controls into what the hero is asked to do.

use crate::{
    controls::{Action, Controls, Device},
    render::Camera,
    ui::Interface,
};
use fyrox::core::algebra::Vector2;
use remnant_rules::{
    command::Intent,
    content::WeaponClass,
    math::Vec2,
    snapshot::{Doing, HeroSnapshot, LevelSnapshot},
};

/// With the right stick at rest, a blow or a shot goes toward the nearest enemy within this many metres.
const ASSIST: (f32, f32) = (4.5, 13.0);

/// How far off a skill lands that is aimed with the whole of the stick, in metres.
const STICK_REACH: f32 = 9.0;
/// In seconds.
const NEARLY_READY: f32 = 0.25;

/// The camera looks along +Z, which puts +X on the left.
fn on_the_ground(way: Vector2<f32>) -> Vec2 {
    Vec2::new(-way.x, way.y)
}

fn pad_aim(stick: Vector2<f32>, movement: Vec2, hero: &HeroSnapshot, level: &LevelSnapshot) -> Vec2 {
    if stick.norm() > 0.0 {
        return on_the_ground(stick) * STICK_REACH;
    }
    let reach = if hero.weapon == WeaponClass::Ranged { ASSIST.1 } else { ASSIST.0 };
    let ways = level.enemies.iter().map(|enemy| enemy.pose.at - hero.pose.at).filter(|way| way.length() < reach);
    ways.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or(movement)
}

/// The ground under the mouse, or where the right stick points, or else just ahead of the hero.
pub(crate) fn spot(controls: &Controls, camera: &Camera, hero: &HeroSnapshot) -> Vec2 {
    let [_, stick] = controls.sticks();
    let way = if stick.norm() > 0.0 { on_the_ground(stick) * STICK_REACH } else { hero.pose.facing * ASSIST.0 };
    camera.aim(controls.cursor()).filter(|_| controls.device() != Device::Pad).unwrap_or(hero.pose.at + way)
}

/// Those past the first, which the intent has. A key that is held through a cooldown sends nothing until its end.
pub(crate) fn pressed_slots(
    controls: &Controls,
    interface: &Interface,
    hero: &HeroSnapshot,
) -> impl Iterator<Item = usize> {
    (1..Action::SKILLS.len()).filter(move |&slot| {
        let is_nearly_ready = hero.skills[slot].is_some_and(|skill| skill.cooldown.now < NEARLY_READY);
        interface.is_in_the_world() && is_nearly_ready && controls.is_down(Action::SKILLS[slot])
    })
}

/// `last_aim` is kept while no attack is asked for, so that a buffered strike goes where it was aimed.
pub(crate) fn intent(
    (controls, interface, camera): (&Controls, &Interface, &Camera),
    hero: &HeroSnapshot,
    level: &LevelSnapshot,
    last_aim: Vec2,
) -> Intent {
    let is_free = interface.is_in_the_world();
    let [strike, heavy, skill, flask, block, dodge] =
        [Action::Strike, Action::Heavy, Action::Skill, Action::Flask, Action::Block, Action::Dodge]
            .map(|action| is_free && controls.is_down(action));
    let keys = Vector2::new(controls.axis(Action::Right, Action::Left), controls.axis(Action::Up, Action::Down));
    // In a panel the stick moves the focus.
    let [left, right] = controls.sticks();
    let walk = keys * f32::from(interface.lets_the_keys_walk()) + left * f32::from(is_free);
    let movement = on_the_ground(walk).capped(1.0);
    let is_casting = matches!(hero.doing, Doing::Skill(_)) || pressed_slots(controls, interface, hero).next().is_some();
    let aim = match controls.device() {
        _ if !(strike || heavy || skill || block || is_casting) => last_aim,
        Device::Pad => pad_aim(right, movement, hero, level),
        _ => camera.aim(controls.cursor()).map_or(Vec2::ZERO, |at| at - hero.pose.at),
    };
    Intent { movement, aim, strike, heavy, skill, flask, block, dodge }
}
