//! `remnant bench`: times whole engine ticks, with no window.

use crate::{Options, Outcome};
use remnant_game::{
    Failure, Launch,
    host::Host,
    present::Crowd,
    session::{Pilot, Session, Setup},
    stage::Loading,
};
use remnant_rules::{
    command::{Cheat, Command, Input, Intent},
    event::Event,
    math::{Circle, Vec2},
    units::TICK,
    world::FIRST_PLAYER,
};
use std::{sync::Arc, time::Instant};

const REALM: &str = "levels/realms/factory.rgs";
const ENEMY: &str = "cogling";
const WARM_UP_TICKS: usize = 120;
const TIMED_TICKS: usize = 600;

#[derive(clap::Subcommand)]
pub enum Bench {
    /// Enemies converge on a fighting hero in the Factory realm, and every one of them is posed
    Horde {
        /// How many are alive at once
        #[arg(long)]
        enemies: u32,
    },
}

/// The median and 99th percentile of a tick, in milliseconds.
fn time(mut tick: impl FnMut() -> Result<(), Failure>) -> Result<(f64, f64), Failure> {
    let mut times = Vec::new();
    for _ in 0..WARM_UP_TICKS + TIMED_TICKS {
        let start = Instant::now();
        tick()?;
        times.push(start.elapsed().as_secs_f64() * 1000.0);
    }
    let timed = &mut times[WARM_UP_TICKS..];
    timed.sort_by(f64::total_cmp);
    Ok((timed[TIMED_TICKS / 2], timed[TIMED_TICKS * 99 / 100]))
}

/// Keeps the hero swinging, and replaces the dead.
fn keep_up(session: &mut Session, enemies: u32) {
    let living = session.view().level_of(FIRST_PLAYER).map_or(0, |level| level.enemies.len() as u32);
    if living < enemies {
        let area = Circle { centre: Vec2::ZERO, radius: 60.0 };
        session.send(Input::Cheat(FIRST_PLAYER, Cheat::Invulnerable(true)));
        session.send(Input::Cheat(FIRST_PLAYER, Cheat::Spawn { enemy: ENEMY.into(), count: enemies - living, area }));
        session.send(Input::Command(FIRST_PLAYER, Command::Act(Intent { strike: true, ..Intent::default() })));
    }
}

impl Bench {
    pub fn run(self, options: &Options) -> Outcome {
        let Self::Horde { enemies } = self;
        let data = options.data()?;
        let content = Arc::new(data.content()?);
        let setup = || Setup::fresh(Pilot::Person, &content, 0).map(|setup| Setup { home: REALM.into(), ..setup });
        let mut host = Host::new(&data);

        let mut library = host.library(&data);
        let mut session = Session::open(setup()?, content.clone(), &mut library)?;
        let (rules, _) = time(|| {
            keep_up(&mut session, enemies);
            session.tick(&mut library).into_iter().try_for_each(|event| match event {
                Event::Refused { why, .. } => Err(Failure::of("cannot make the horde", why.text(&content))),
                _ => Ok(()),
            })
        })?;

        host.begin(Launch { data, setup: setup()?, content, loading: Loading::Blocking, shots: None })?;
        let (median, slowest) = time(|| {
            keep_up(&mut host.play_mut().session, enemies);
            host.step(TICK);
            let crowds = host.scene().graph.linear_iter().filter_map(|node| node.cast::<Crowd>());
            crowds.flat_map(Crowd::poses).for_each(|pose| _ = std::hint::black_box(pose));
            Ok(())
        })?;
        options.print(
            serde_json::json!({"enemies": enemies, "tick_ms_p50": median, "tick_ms_p99": slowest, "rules_ms_p50": rules}),
            format_args!("{enemies} enemies: a tick takes {median:.2} ms, of which the rules take {rules:.2}; 99% take under {slowest:.2}."),
        );
        Ok(true)
    }
}
