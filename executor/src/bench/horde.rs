//! `remnant bench horde`.

use super::{
    baseline::Baseline,
    measure::{Times, milliseconds},
    rig::{self, FACTORY, Rig},
};
use crate::Options;
use remnant_game::{Failure, data::DataSource, host::Host, session::Session, stage::Loading};
use remnant_rules::{
    command::{Cheat, Command, Intent},
    math::{Circle, Vec2},
};
use serde_json::json;
use std::time::Instant;

const ENEMY: &str = "cogling";
/// Long enough for the farthest enemy to arrive.
const WARM_UP_TICKS: usize = 300;
/// Contenders take turns of this many ticks, so that a busy spell of the machine's falls on all of them.
const TURN: usize = 30;

#[derive(clap::Args)]
pub struct Horde {
    /// How many are alive at once
    #[arg(long, value_name = "N")]
    enemies: u32,
    /// Time the same fight made of the engine's own parts, in turns with the game's
    #[arg(long)]
    baseline: bool,
    /// Time a horde of this other size too, in turns with the first
    #[arg(long, value_name = "N", conflicts_with = "baseline")]
    beside: Option<u32>,
    /// Count the gathering of a whole frame in the game's tick, and not just its poses
    #[arg(long)]
    sketch: bool,
    /// How many ticks to time
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..))]
    ticks: u32,
}

type Contender = Box<dyn FnMut() -> Result<(), Failure>>;

/// Keeps the hero swinging, and replaces the dead.
pub fn keep_up(session: &mut Session, enemies: u32) {
    let living = session.client().level().enemies.len() as u32;
    if living < enemies {
        let area = Circle { centre: Vec2::ZERO, radius: 60.0 };
        rig::cheat(session, Cheat::Invulnerable(true));
        rig::cheat(session, Cheat::Spawn { enemy: ENEMY.into(), count: enemies - living, area });
        rig::command(session, Command::Act(Intent { strike: true, ..Intent::default() }));
    }
}

/// A whole engine tick, and the posing of every enemy in view. With `sketches`, all the rest of the processor's work
/// for a frame too, of which the baseline does none.
fn game(data: &DataSource, enemies: u32, sketches: bool) -> Result<Contender, Failure> {
    let mut rig = Rig::open(rig::launch(data, FACTORY, Loading::Blocking)?)?;
    Ok(Box::new(move || {
        keep_up(rig.session(), enemies);
        rig.tick()?;
        std::hint::black_box(if sketches {
            rig.draw_list().enemies()
        } else {
            rig.play().pose_crowd(rig.host.scene())
        });
        Ok(())
    }))
}

fn rules(data: &DataSource, enemies: u32) -> Result<Contender, Failure> {
    let (launch, host) = (rig::launch(data, FACTORY, Loading::Blocking)?, Host::new(data));
    let mut library = host.library(data);
    let mut session = Session::open(launch.setup, launch.content, &mut library)?;
    Ok(Box::new(move || {
        keep_up(&mut session, enemies);
        let events = session.tick(&mut library);
        rig::check(&session, &events)
    }))
}

fn race(contenders: &mut [Contender], ticks: usize) -> Result<Vec<Times>, Failure> {
    let mut times: Vec<Times> = contenders.iter().map(|_| Times::default()).collect();
    contenders.iter_mut().try_for_each(|tick| (0..WARM_UP_TICKS.min(ticks)).try_for_each(|_| tick()))?;
    for first in (0..ticks).step_by(TURN) {
        for (tick, times) in contenders.iter_mut().zip(&mut times) {
            for _ in first..(first + TURN).min(ticks) {
                let start = Instant::now();
                tick()?;
                times.add(milliseconds(start));
            }
        }
    }
    Ok(times)
}

fn words(times: &Times) -> String {
    format!("a tick takes {:.2} ms, and 99% take under {:.2}", times.median(), times.within(0.99))
}

impl Horde {
    pub fn run(self, options: &Options) -> Result<(), Failure> {
        let (data, enemies) = (options.data()?, self.enemies);
        let mut contenders = vec![game(&data, enemies, self.sketch)?, rules(&data, enemies)?];
        contenders.extend(self.beside.map(|enemies| game(&data, enemies, self.sketch)).transpose()?);
        if self.baseline {
            let mut baseline = Baseline::open(&data, FACTORY, ENEMY, enemies)?;
            contenders.push(Box::new(move || baseline.tick()));
        }
        let times = race(&mut contenders, self.ticks as usize)?;
        let (game, rules) = (&times[0], times[1].median());
        let asked_for = if self.baseline { &times[2] } else { game };
        let mut json = json!({
            "enemies": enemies, "tick_ms_p50": asked_for.median(), "tick_ms_p99": asked_for.within(0.99), "rules_ms_p50": rules,
        });
        let mut text = format!("{enemies} enemies: {}. The rules alone take {rules:.2}.", words(game));
        if let Some((others, beside)) = self.beside.zip(times.get(2)) {
            let ratio = game.median() / beside.median();
            json["beside"] =
                json!({"enemies": others, "tick_ms_p50": beside.median(), "tick_ms_p99": beside.within(0.99)});
            json["ratio"] = ratio.into();
            text += &format!("\n{others} enemies: {}.\nThe first costs {ratio:.1} times the second.", words(beside));
        } else if self.baseline {
            let ratio = asked_for.median() / game.median();
            json["game"] = json!({"tick_ms_p50": game.median(), "tick_ms_p99": game.within(0.99)});
            json["ratio"] = ratio.into();
            text += &format!("\nBaseline: {}.\nThe game is {ratio:.1} times cheaper.", words(asked_for));
        }
        options.print(json, text);
        Ok(())
    }
}
