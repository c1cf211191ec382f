//! The moments of a run that are worth a picture.

use crate::{present::is_echo, session::Session, ui::Screen};
use remnant_rules::{
    command::Target,
    event::{Event, Origin},
    level::Station,
    units::ItemUid,
    view::{Doing, EnemyView, HoldView},
    world::FIRST_PLAYER,
};

pub(super) struct Moment {
    pub name: String,
    /// Ticks to wait, for its effects to bloom.
    pub wait: u64,
    pub subject: Subject,
}

/// What is opened for the picture.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    World,
    Item(ItemUid),
    Screen(Screen),
}

/// A name that was spotted before is spotted again; the photographer takes only the first of each.
pub(super) fn spot(session: &Session, events: &[Event], shows_the_whole_card: bool) -> Vec<Moment> {
    let (view, content) = (session.view(), session.content());
    let (Some(hero), Some(level)) = (view.hero(FIRST_PLAYER), view.level_of(FIRST_PLAYER)) else { return Vec::new() };
    let Some(spec) = session.world().spec(level.id).filter(|_| view.transition.is_none()) else { return Vec::new() };
    let mut moments = Vec::new();
    let mut when = |now: bool, name: &str, wait: u64, subject: Subject| {
        moments.extend(now.then(|| Moment { name: name.into(), wait, subject }));
    };
    let happened = |wanted: &dyn Fn(&Event) -> bool| events.iter().any(wanted);
    let is_striking = |enemy: &EnemyView, from: f32| matches!(enemy.doing, Doing::WindingUp(it) if it > from);
    let near = level.enemies.iter().filter(|enemy| enemy.pose.at.distance(hero.pose.at) < 6.5);
    let swung =
        happened(&|it| matches!(it, Event::Hit(hit) if hit.origin == Origin::Strike && hit.victim != hero.actor));
    let in_the_thick = swung && near.clone().count() >= 4 && near.clone().any(|enemy| is_striking(enemy, 0.2));

    // The bot sets out on its first tick, so the camp is taken before that.
    when(hero.in_camp, "camp", 0, Subject::World);
    when(hero.in_camp, "title", 0, Subject::Screen(Screen::Title));
    when(hero.in_camp, "settings", 0, Subject::Screen(Screen::Settings));
    let cleared = session.world().character(FIRST_PLAYER).map_or(0, |character| character.journey.cleared.len());
    let screens = [
        ("world-map", Screen::Map),
        ("sheet", Screen::Sheet),
        ("vendor", Screen::Station(Station::Vendor)),
        ("stash", Screen::Station(Station::Stash)),
        ("bench", Screen::Station(Station::Bench)),
        ("codex", Screen::Station(Station::Codex)),
    ];
    for (name, screen) in screens {
        when(hero.in_camp && cleared >= 5, name, 0, Subject::Screen(screen));
    }
    when(happened(&|it| matches!(it, Event::EndingReached { .. })), "ending", 0, Subject::Screen(Screen::Ending));

    if let Some(layout) = &spec.layout {
        let has_explored = level.rooms_seen.iter().filter(|&&seen| seen).count() > 2;
        when(has_explored && in_the_thick, &layout.domain, 3, Subject::World);
        when(happened(&|it| matches!(it, Event::ChestOpened { .. })), "chest", 30, Subject::World);
    }
    for boss in near.clone().filter(|it| it.boss.as_ref().is_some_and(|it| it.phase > 0) && is_striking(it, 0.7)) {
        when(true, &content.enemies()[boss.kind].id.replace('_', "-"), 0, Subject::World);
    }
    when(matches!(hero.focus, Some(Target::Portal(_))), "portal", 0, Subject::World);
    when(hero.focus == Some(Target::Hold), "realm", 0, Subject::World);
    if let (Some(HoldView::Holding { progress, target, .. }), Some(hold)) = (level.hold, &spec.hold) {
        let held = progress.fraction_of(target);
        let is_a_peak = held > 0.3 && in_the_thick || held > 0.9;
        when(is_a_peak, "hold", 3, Subject::World);
        when(is_a_peak && held > 0.6, &hold.era, 3, Subject::World);
        when(held > 0.2 && happened(&|it| matches!(it, Event::HazardFired { .. })), "hazard", 14, Subject::World);
    }
    when(near.clone().any(|enemy| enemy.elite.is_some() && is_striking(enemy, 0.6)), "elite", 0, Subject::World);
    when(happened(&|it| matches!(it, Event::HoldSucceeded { .. })), "reward", 0, Subject::World);
    for worn in session.belongings().worn.values() {
        let Some(remnant) = worn.item.remnant() else { continue };
        when(!remnant.is_awakened(), "sealed-tooltip", 0, Subject::Item(worn.uid));
        when(remnant.is_awakened(), "awakened-tooltip", 60, Subject::Item(worn.uid));
    }
    when(happened(&|it| matches!(it, Event::ItemAwakened { .. })), "awakening", 24, Subject::World);
    when(shows_the_whole_card, "awakening-card", 0, Subject::World);
    let echo = happened(&|it| matches!(it, Event::AbilityFired { modifier, .. } if is_echo(content, modifier)));
    when(echo, "echo", 7, Subject::World);
    moments
}
