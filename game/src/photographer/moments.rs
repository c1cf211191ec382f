//! The moments of a run that are worth a picture.

use crate::ui::Screen;
use remnant_rules::{
    belongings::Owned,
    client::Client,
    command::Target,
    content::Content,
    event::{Event, Origin},
    level::Station,
    math::Vec2,
    snapshot::{Doing, EnemySnapshot, HazardPhase, HoldView},
    units::ItemUid,
};

/// A fight is worth a picture with this many enemies within this many metres.
const CROWD: usize = 4;
const CROWD_RANGE: f32 = 9.0;
/// Ticks after a blow, by when its flash has passed and its swing still shows.
const AFTER_A_BLOW: u64 = 6;

pub(super) struct Moment {
    pub name: String,
    /// Ticks to wait, for its effects to bloom.
    pub wait: u64,
    pub opened: Opened,
}

/// What is opened for the picture.
#[derive(Clone, Copy)]
pub(super) enum Opened {
    Nothing,
    Item(ItemUid),
    Screen(Screen),
}

fn portrait_name(content: &Content, boss: &EnemySnapshot) -> String {
    content.enemies()[boss.kind].id.replace('_', "-")
}

fn realm_name(scene: &str) -> String {
    format!("realm-{}", scene.rsplit('/').next().unwrap_or(scene).trim_end_matches(".rgs").replace('_', "-"))
}

/// Those within this many metres of the hero, each with its picture's name.
fn happenings(client: &Client, range: f32) -> impl Iterator<Item = (String, Vec2)> {
    let near = client.logic().set_pieces.iter().filter(move |it| it.at.distance(client.hero().pose.at) < range);
    near.filter_map(|it| Some((it.happening.as_ref()?.replace('_', "-"), it.at)))
}

/// The moments that could come in the next few ticks. `None` in camp and on the way, where the bot never lingers.
pub(super) fn at_hand(client: &Client) -> Option<Vec<String>> {
    let (content, level, spec) = (client.content(), client.level(), client.spec());
    let hero = Some(client.hero()).filter(|hero| !hero.in_camp && !client.is_travelling())?;
    let near: Vec<_> = level.enemies.iter().filter(|enemy| enemy.pose.at.distance(hero.pose.at) < 10.0).collect();
    let is_by = |at: Vec2| at.distance(hero.pose.at) < 6.0;
    let is_awake = |worn: &Owned| worn.item.remnant().is_some_and(|remnant| remnant.is_awakened());
    let mut names: Vec<_> =
        near.iter().filter(|it| it.boss_phase.is_some()).map(|boss| portrait_name(content, boss)).collect();
    names.extend(spec.layout.iter().filter(|_| near.len() >= CROWD).map(|layout| layout.domain.clone()));
    names.extend(spec.hold.iter().flat_map(|hold| [hold.era.clone(), "reward".into()]));
    names.extend(level.stage.iter().map(|_| realm_name(&spec.scene)));
    names.extend(happenings(client, 12.0).map(|(name, _)| name));
    names.extend(level.logic.doors.iter().filter(|it| is_by(it.at)).map(|_| "doors".into()));
    names.extend(spec.portals.iter().filter(|it| is_by(it.pose.at)).map(|_| "portal".into()));
    names.extend(spec.chests.iter().filter(|it| is_by(it.pose.at)).map(|_| "chest".into()));
    names.extend(client.belongings().worn.values().filter(|worn| is_awake(worn)).map(|_| "awakening-card".into()));
    Some(names)
}

/// How much is going on round the hero. A warning counts double.
pub(super) fn bustle(client: &Client) -> usize {
    let (level, is_near) = (client.level(), |at: Vec2| at.distance(client.hero().pose.at) < CROWD_RANGE);
    let enemies = level.enemies.iter().filter(|it| !it.asleep && is_near(it.pose.at));
    let constructs = level.constructs.iter().filter(|it| is_near(it.pose.at)).count();
    let hazards = level.hazards.iter().filter(|it| it.phase != HazardPhase::Resting).count() + level.eruptions.len();
    let warnings = enemies.clone().filter(|it| it.telegraph.is_some()).count() + hazards;
    let all = enemies.count() + 2 * warnings + constructs + level.shots.len() / 2;
    if client.is_travelling() { 0 } else { all }
}

/// A name that was spotted before is spotted again; the photographer takes only the first of each.
pub(super) fn spot(client: &Client, shows_the_whole_card: bool) -> Vec<Moment> {
    if client.is_travelling() {
        let is_in_a_portal = client.spec().layout.is_some()
            && client.spec().portals.iter().any(|it| it.pose.at.distance(client.hero().pose.at) < 4.0);
        let is_halfway = client.snapshot().transition.as_ref().is_some_and(|it| (0.55..0.8).contains(&it.cover));
        let passage = Moment { name: "passage".into(), wait: 0, opened: Opened::Nothing };
        return Vec::from_iter((is_in_a_portal && is_halfway).then_some(passage));
    }
    let (content, hero, level, spec) = (client.content(), client.hero(), client.level(), client.spec());
    let mut moments = Vec::new();
    let mut when = |now: bool, name: &str, wait: u64, opened: Opened| {
        moments.extend(now.then(|| Moment { name: name.into(), wait, opened }));
    };
    let happened = |wanted: &dyn Fn(&Event) -> bool| client.events().any(wanted);
    let is_striking = |enemy: &EnemySnapshot, from: f32| matches!(enemy.doing, Doing::WindingUp(it) if it > from);
    let near = level.enemies.iter().filter(|enemy| enemy.pose.at.distance(hero.pose.at) < 6.5);
    let swung =
        happened(&|it| matches!(it, Event::Hit(hit) if hit.origin == Origin::Strike && hit.victim != hero.actor));
    let crowd = level.enemies.iter().filter(|it| !it.asleep && it.pose.at.distance(hero.pose.at) < CROWD_RANGE).count();
    let in_the_thick = swung && crowd >= CROWD && near.clone().any(|enemy| is_striking(enemy, 0.1));

    when(hero.in_camp, "camp", 0, Opened::Nothing);
    when(hero.in_camp, "title", 0, Opened::Screen(Screen::Title));
    when(hero.in_camp, "settings", 0, Opened::Screen(Screen::Settings));
    let cleared = client.character().journey.cleared.len();
    let screens = [
        ("world-map", Screen::Map),
        ("sheet", Screen::Sheet),
        ("vendor", Screen::Station(Station::Vendor)),
        ("stash", Screen::Station(Station::Stash)),
        ("bench", Screen::Station(Station::Bench)),
        ("codex", Screen::Station(Station::Codex)),
    ];
    for (name, screen) in screens {
        when(hero.in_camp && cleared >= 5, name, 0, Opened::Screen(screen));
    }
    when(happened(&|it| matches!(it, Event::EndingReached { .. })), "ending", 0, Opened::Screen(Screen::Ending));

    if let Some(layout) = &spec.layout {
        let has_explored = level.rooms_seen.iter().filter(|&&seen| seen).count() > 2;
        when(has_explored && in_the_thick, &layout.domain, AFTER_A_BLOW, Opened::Nothing);
        when(happened(&|it| matches!(it, Event::ChestOpened { .. })), "chest", 30, Opened::Nothing);
    }
    for boss in near.clone().filter(|it| it.boss_phase > Some(0) && is_striking(it, 0.7)) {
        let faces_the_camera = boss.pose.facing.z < -0.4;
        when(faces_the_camera, &portrait_name(content, boss), 0, Opened::Nothing);
    }
    for (name, at) in happenings(client, 7.0) {
        let is_lending = matches!(hero.focus, Some(Target::Trigger(it)) if client.logic().triggers[it].lends());
        let is_its_own =
            |spawner: Option<usize>| spawner.is_some_and(|it| spec.spawners[it].area.centre.distance(at) < 1.0);
        when(is_lending, &name, 0, Opened::Nothing);
        when(level.arrivals.iter().any(|it| is_its_own(it.spawner) && it.through > 0.9), &name, 25, Opened::Nothing);
    }
    when(matches!(hero.focus, Some(Target::Door(_))), "doors", 0, Opened::Nothing);
    when(matches!(hero.focus, Some(Target::Portal(_))), "portal", 0, Opened::Nothing);
    when(hero.focus == Some(Target::Hold), "realm", 0, Opened::Nothing);
    if let (Some(HoldView::Holding { progress, target, .. }), Some(hold)) = (level.hold, &spec.hold) {
        let held = progress.fraction_of(target);
        // Outside the ring the picture is grey, and at its edge half the arena is out of it.
        let rings = level.stage.as_ref().map_or(&[][..], |stage| &stage.rings);
        let is_well_inside =
            rings.is_empty() || rings.iter().any(|it| hero.pose.at.distance(it.area.centre) < it.area.radius * 0.8);
        let is_a_peak = is_well_inside && (held > 0.3 && swung && crowd >= CROWD || held > 0.9) || held > 0.98;
        when(is_a_peak, "hold", AFTER_A_BLOW, Opened::Nothing);
        when(is_well_inside && held > 0.3 && swung, &realm_name(&spec.scene), AFTER_A_BLOW, Opened::Nothing);
        when(is_a_peak && held > 0.45, &hold.era, AFTER_A_BLOW, Opened::Nothing);
        when(held > 0.2 && happened(&|it| matches!(it, Event::HazardFired { .. })), "hazard", 14, Opened::Nothing);
    }
    when(near.clone().any(|enemy| enemy.elite.is_some() && is_striking(enemy, 0.6)), "elite", 0, Opened::Nothing);
    let is_by_the_reward = level.containers.iter().any(|it| it.is_reward && it.at.distance(hero.pose.at) < 3.0);
    when(is_by_the_reward, "reward", 0, Opened::Nothing);
    for worn in client.belongings().worn.values() {
        let Some(remnant) = worn.item.remnant() else { continue };
        when(!remnant.is_awakened(), "sealed-tooltip", 0, Opened::Item(worn.uid));
        when(remnant.is_awakened() && shows_the_whole_card, "awakened-tooltip", 60, Opened::Item(worn.uid));
    }
    when(
        happened(&|it| matches!(it, Event::ItemAwakened { player, .. } if *player == client.me())),
        "awakening",
        24,
        Opened::Nothing,
    );
    when(level.heroes.iter().any(|it| it.raising > Some(0.5)), "raising", 0, Opened::Nothing);
    when(shows_the_whole_card, "awakening-card", 0, Opened::Nothing);
    let echo = happened(&|it| matches!(it, Event::AbilityFired { modifier, .. } if content.is_echo(modifier)));
    when(echo, "echo", 7, Opened::Nothing);
    moments
}
