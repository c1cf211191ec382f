//! `remnant bench realm`.

use super::{
    measure::{Times, memory_words, milliseconds, resident_megabytes},
    rig::{self, Rig},
};
use crate::Options;
use remnant_game::{Failure, data::CAMP, stage::Loading};
use remnant_rules::{
    command::{Cheat, Command, Target},
    dungeon::Destination,
    event::Event,
    units::TICK,
    world::FIRST_PLAYER,
};
use serde_json::json;
use std::time::{Duration, Instant};

/// Time in camp before counting, for sounds to end and music to settle.
const REST_TICKS: usize = 240;
/// How long each visit lasts, in ticks: past the first wave's arrival.
const VISIT_TICKS: usize = 300;

#[derive(clap::Args)]
pub struct Realm {
    /// How many to make, after one to warm up
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    trips: u32,
}

#[derive(Default)]
struct Log {
    /// From using the portal until the fade has lifted, as a player would wait.
    entering: Times,
    /// The ticks of the way into the dungeon, and of the way into the realm.
    assembling: Times,
    arriving: Times,
    /// Every tick from then to the return.
    all: Times,
    /// Those of the visit in which enemies appeared, and the rest of the visit.
    spawning: Times,
    visiting: Times,
}

/// A tick and its sketch, in milliseconds.
fn timed(rig: &mut Rig) -> Result<f64, Failure> {
    let start = Instant::now();
    rig.tick()?;
    std::hint::black_box(rig.draw_list());
    Ok(milliseconds(start))
}

/// Gives the wait in a window, where a tick takes a sixtieth of a second unless it is slower.
fn travel(rig: &mut Rig, ticks: &mut Times) -> Result<f64, Failure> {
    let mut waited = 0.0;
    loop {
        let took = timed(rig)?;
        ticks.add(took);
        waited += took.max(f64::from(TICK) * 1000.0);
        let Some(transition) = &rig.play().session.view().transition else { return Ok(waited) };
        // A load in the background gets the time that the window would give it.
        if transition.wanted.is_some() || transition.cover >= 1.0 {
            std::thread::sleep(Duration::from_secs_f32(TICK).saturating_sub(Duration::from_secs_f64(took / 1000.0)));
        }
    }
}

/// A portal works once, so each trip is from a new dungeon of the first node, which always has one.
fn trip(rig: &mut Rig, log: &mut Log) -> Result<(), Failure> {
    let node = rig.session().content().atlas().nodes.first().map(|node| node.id.clone()).unwrap_or_default();
    rig::cheat(rig.session(), Cheat::Embark(Destination::Node(node)));
    travel(rig, &mut log.assembling)?;
    let portal = rig::here(rig.session())?.1.portals.first().map(|portal| portal.pose.at + portal.pose.facing);
    rig::stand_at(rig.session(), portal.ok_or(Failure("the first dungeon has no portal".into()))?)?;
    rig.tick()?;
    rig::command(rig.session(), Command::Interact(Target::Portal(0)));
    log.entering.add(travel(rig, &mut log.arriving)?);

    let ring = rig::here(rig.session())?.1.hold.as_ref().map(|hold| hold.ring.centre);
    rig::stand_at(rig.session(), ring.ok_or(Failure("the realm has no hold".into()))?)?;
    rig::command(rig.session(), Command::Interact(Target::Hold));
    for _ in 0..VISIT_TICKS {
        let before = rig::here(rig.session())?.0.enemies.len();
        let took = timed(rig)?;
        let has_fired = rig.play().events().iter().any(|event| matches!(event, Event::WaveFired { .. }));
        let has_spawned = has_fired || rig::here(rig.session())?.0.enemies.len() > before;
        if has_spawned { &mut log.spawning } else { &mut log.visiting }.add(took);
        log.all.add(took);
    }
    rig::command(rig.session(), Command::ReturnToCamp);
    travel(rig, &mut log.all)?;

    // A hero in a fight cannot leave a dungeon.
    let (level, spec) = rig::here(rig.session())?;
    let (start, awake) = (spec.start, level.enemies.iter().filter(|enemy| !enemy.asleep));
    for target in awake.map(|enemy| enemy.id).collect::<Vec<_>>() {
        rig::cheat(rig.session(), Cheat::Damage { target, amount: 1e8, credited: false });
    }
    start.into_iter().try_for_each(|start| rig::stand_at(rig.session(), start.at))?;
    for _ in 0..REST_TICKS * 3 {
        rig::command(rig.session(), Command::ReturnToCamp);
        rig.host.step(TICK);
        if rig.is_travelling() {
            break;
        }
    }
    travel(rig, &mut Times::default())?;
    let is_home = rig.play().session.view().hero(FIRST_PLAYER).is_some_and(|hero| hero.in_camp);
    is_home.then_some(()).ok_or(Failure("the hero could not return to camp".into()))
}

/// The rest is in real time, so that the threads that decode the camp's music have finished too.
fn at_rest(rig: &mut Rig) -> Result<(u32, Option<f64>), Failure> {
    for _ in 0..REST_TICKS {
        rig.tick()?;
        std::thread::sleep(Duration::from_secs_f32(TICK));
    }
    Ok((rig.host.scene().graph.node_count(), resident_megabytes()))
}

impl Realm {
    pub fn run(self, options: &Options) -> Result<(), Failure> {
        let mut rig = Rig::open(rig::launch(&options.data()?, CAMP, Loading::Background)?)?;
        let (mut first, mut log) = (Log::default(), Log::default());
        // A player spends at least this long on the title screen and in camp.
        at_rest(&mut rig)?;
        trip(&mut rig, &mut first)?;
        let (nodes_before, memory_before) = at_rest(&mut rig)?;
        (0..self.trips).try_for_each(|_| trip(&mut rig, &mut log))?;
        let (nodes_after, memory_after) = at_rest(&mut rig)?;

        let fades = f64::from(rig.session().content().balance().fade_seconds) * 2000.0;
        let (trips, enter, cold, worst) =
            (self.trips, log.entering.median(), first.entering.worst(), log.all.worst().max(log.arriving.worst()));
        let [dungeon, realm] = [&log.assembling, &log.arriving].map(Times::worst);
        let cold_worst = first.assembling.worst().max(first.arriving.worst());
        let (ordinary, wave) = (log.visiting.median(), log.spawning.median());
        let json = json!({
            "trips": trips, "enter_ms_p50": enter, "first_enter_ms": cold, "fades_ms": fades, "worst_tick_ms": worst,
            "tick_ms_p50": ordinary, "wave_ticks": log.spawning.count(), "wave_tick_ms_p50": wave,
            "wave_tick_ms_worst": log.spawning.worst().max(first.spawning.worst()),
            "worst_dungeon_tick_ms": dungeon, "worst_entry_tick_ms": realm, "first_worst_tick_ms": cold_worst,
            "nodes_before": nodes_before, "nodes_after": nodes_after, "rss_mb_before": memory_before, "rss_mb_after": memory_after,
        });
        let text = format!(
            "{trips} trips. Entering takes {enter:.0} ms, and {cold:.0} the first time; the fades take {fades:.0}.\n\
             A tick in the realm takes {ordinary:.2} ms, and {wave:.2} as a wave comes. The worst of a trip took {worst:.1}.\n\
             The worst took {dungeon:.1} on the way into a dungeon, {realm:.1} into a realm, and {cold_worst:.1} the first time.\n\
             Nodes went from {nodes_before} to {nodes_after}. {}",
            memory_words(memory_before, memory_after),
        );
        options.print(json, text);
        Ok(())
    }
}
