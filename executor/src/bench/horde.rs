//! `remnant bench horde`.

use super::{
    baseline::Baseline,
    measure::{Times, milliseconds},
    party::Party,
    rig::{self, FACTORY, Rig},
};
use crate::Options;
use remnant_game::{
    Failure, Launch,
    data::DataSource,
    host::Host,
    profile::Profile,
    session::{Pilot, Session, Setup},
    stage::Loading,
};
use remnant_rules::{
    command::{Cheat, Command, Input, Intent},
    event::Event,
    math::{Circle, Vec2},
    units::TICK,
};
use serde_json::json;
use std::{cell::Cell, rc::Rc, time::Instant};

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
    #[command(flatten)]
    party: Party,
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

impl Horde {
    /// With the inputs that bring in the rest of the party.
    fn launch(&self, data: &DataSource) -> Result<(Launch, Vec<Input>), Failure> {
        let mut launch = rig::launch(data, FACTORY, Loading::Blocking)?;
        let joining = self.party.gear(&mut launch)?;
        Ok((launch, joining))
    }

    fn keeper(&self, enemies: u32) -> impl Fn(&mut Session) + use<> {
        let party = self.party.clone();
        move |session| {
            keep_up(session, enemies);
            party.fight(session);
        }
    }

    /// A whole engine tick with saving on, and the posing of every enemy in view. With `sketch`, all the rest of the
    /// processor's work for a frame too, of which the baseline does none.
    fn game(&self, data: &DataSource, enemies: u32) -> Result<Contender, Failure> {
        let ((mut launch, joining), keep_up, sketches) = (self.launch(data)?, self.keeper(enemies), self.sketch);
        let folder = tempfile::tempdir().map_err(|error| Failure::of("cannot make a profile to save in", error))?;
        launch.setup.character =
            Setup::creating(Pilot::Person, &Profile::at(folder.path()), "", &launch.content, 0)?.character;
        let mut fight = (Rig::open(launch)?, folder);
        joining.into_iter().for_each(|input| fight.0.session().send(input));
        Ok(Box::new(move || {
            // Taken whole, so that the profile lasts as long as the game.
            let (rig, _) = std::convert::identity(&mut fight);
            keep_up(rig.session());
            rig.tick()?;
            std::hint::black_box(if sketches {
                rig.draw_list().enemies()
            } else {
                rig.play().pose_crowd(rig.host.scene())
            });
            Ok(())
        }))
    }

    fn rules(&self, data: &DataSource, kills: Rc<Cell<(usize, u32)>>) -> Result<Contender, Failure> {
        let ((launch, joining), keep_up, host) = (self.launch(data)?, self.keeper(self.enemies), Host::new(data));
        let mut library = host.library(data);
        let mut session = Session::open(launch.setup, launch.content, &mut library)?;
        joining.into_iter().for_each(|input| session.send(input));
        Ok(Box::new(move || {
            keep_up(&mut session);
            let events = session.tick(&mut library);
            let died = events.iter().filter(|event| matches!(event, Event::EnemyDied { .. })).count();
            kills.update(|(before, ticks)| (before + died, ticks + 1));
            rig::check(&session, &events)
        }))
    }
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
        let kills = Rc::default();
        let mut contenders = vec![self.game(&data, enemies)?, self.rules(&data, Rc::clone(&kills))?];
        contenders.extend(self.beside.map(|enemies| self.game(&data, enemies)).transpose()?);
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
        let pace = kills.get().0 as f32 / (kills.get().1 as f32 * TICK);
        json["kills_per_second"] = pace.into();
        let mut text = format!(
            "{enemies} enemies, of which {pace:.0} die each second: {}. The rules alone take {rules:.2}.",
            words(game)
        );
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
