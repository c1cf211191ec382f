//! `remnant bench net`.

use super::{
    horde::keep_up,
    measure::{Times, milliseconds},
    rig::{self, FACTORY, Rig},
};
use crate::{Options, link::LinkOptions};
use remnant_game::{
    Failure,
    data::DataSource,
    host::Host,
    session::Session,
    stage::{Library, Loading},
};
use remnant_net::{Conditions, Key, SimulatedNetwork, make_up_password};
use remnant_rules::{
    command::{Cheat, Command, Input, Intent},
    math::Vec2,
    save::Save,
    units::{PlayerId, TICK},
};
use serde_json::json;
use std::time::Instant;

const WARM_UP_TICKS: u32 = 420;
/// The two games take turns of this many ticks.
const TURN: u32 = 30;

#[derive(clap::Args)]
pub struct Net {
    /// How many are alive at once
    #[arg(long, value_name = "N")]
    enemies: u32,
    /// The host's hero and the guests
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=4))]
    party: u8,
    #[command(flatten)]
    link: LinkOptions,
    /// How many ticks to measure
    #[arg(long, value_name = "N", default_value_t = 900, value_parser = clap::value_parser!(u32).range(1..))]
    ticks: u32,
}

/// A host, with the rest of its party either in its own world or as guests.
struct Fight {
    rig: Rig,
    network: SimulatedNetwork,
    guests: Vec<Session>,
    times: Times,
}

/// Each hero strikes as they walk in a circle, and turns ten times a second.
fn intent(player: PlayerId, tick: u64) -> Option<Command> {
    let way = Vec2::from_angle(tick as f32 * TICK * 1.5 + f32::from(player.0) * 1.6);
    tick.is_multiple_of(6).then_some(Command::Act(Intent {
        movement: way,
        aim: way,
        strike: true,
        ..Intent::default()
    }))
}

impl Fight {
    fn open(data: &DataSource, party: u8, link: Option<Conditions>, library: &mut Library) -> Result<Self, Failure> {
        let mut rig = Rig::open(rig::launch(data, FACTORY, Loading::Blocking)?)?;
        let (network, mut guests) = (SimulatedNetwork::new(link.unwrap_or_default(), 0), Vec::new());
        let key = Key::from_password(&make_up_password()).expect("a made-up password is not blank");
        link.map(|_| rig.session().host(network.listen(), &key, data)).transpose()?;
        for seed in 1..party {
            let mut launch = rig::launch(data, FACTORY, Loading::Blocking)?;
            launch.setup.save =
                Save::new(&launch.content, seed.into()).map_err(|it| Failure::of("cannot make a hero", it))?;
            if link.is_none() {
                rig.session().send(Input::Connect(PlayerId(seed), Box::new(launch.setup.save)));
                continue;
            }
            let mut guest = Session::open(launch.setup, launch.content, library)?;
            guest.join(network.dial(), &key, data)?;
            guests.push(guest);
        }
        Ok(Self { rig, network, guests, times: Times::default() })
    }

    /// Only the host's work is timed.
    fn tick(&mut self, enemies: u32, library: &mut Library) -> Result<(), Failure> {
        self.network.tick();
        for guest in &mut self.guests {
            let me = guest.client().me();
            intent(me, guest.ticks()).into_iter().for_each(|command| guest.send(Input::Command(me, command)));
            guest.tick(library);
        }
        let host = self.rig.session();
        keep_up(host, enemies);
        for player in Vec::from_iter(host.world().players()) {
            host.send(Input::Cheat(player, Cheat::Invulnerable(true)));
            let is_local = self.guests.is_empty() || player == host.client().me();
            intent(player, host.ticks())
                .filter(|_| is_local)
                .into_iter()
                .for_each(|it| host.send(Input::Command(player, it)));
        }
        let start = Instant::now();
        self.rig.tick()?;
        std::hint::black_box(self.rig.play().pose_crowd(self.rig.host.scene()));
        self.times.add(milliseconds(start));
        Ok(())
    }

    /// In and out, for all the guests.
    fn bytes(&self) -> Result<[u64; 2], Failure> {
        self.guests.iter().try_fold([0; 2], |[inward, outward], guest| {
            let link = guest.link().filter(|link| !link.is_stalled()).ok_or(Failure("a guest lost its link".into()))?;
            Ok([inward + link.bytes_in, outward + link.bytes_out])
        })
    }
}

impl Net {
    pub fn run(self, options: &Options) -> Result<(), Failure> {
        let (data, Self { enemies, party, ticks, .. }) = (options.data()?, &self);
        let engine = Host::new(&data);
        let library = &mut engine.library(&data);
        let link = self.link.conditions().unwrap_or_default();
        let mut fights = [Fight::open(&data, *party, Some(link), library)?, Fight::open(&data, *party, None, library)?];
        for fight in &mut fights {
            (0..WARM_UP_TICKS).try_for_each(|_| fight.tick(*enemies, library))?;
            fight.times = Times::default();
        }
        let before = fights[0].bytes()?;
        for first in (0..*ticks).step_by(TURN as usize) {
            for fight in &mut fights {
                (first..(first + TURN).min(*ticks)).try_for_each(|_| fight.tick(*enemies, library))?;
            }
        }
        let (after, guest_seconds) = (fights[0].bytes()?, f64::from(*ticks as f32 * TICK) * f64::from(party - 1));
        let [inward, outward] = [0, 1].map(|way| (after[way] - before[way]) as f64 / guest_seconds);
        let [hosting, alone] = fights.map(|fight| fight.times.median());
        options.print(
            json!({
                "enemies": enemies, "party": party, "bytes_per_second_in": inward, "bytes_per_second_out": outward,
                "host_tick_ms_p50": hosting, "offline_tick_ms_p50": alone, "ratio": hosting / alone,
            }),
            format!(
                "Among {enemies} enemies, a guest receives {:.1} KB a second and sends {:.1}.\nThe host's tick takes \
                 {hosting:.2} ms, which is {:.2} times the {alone:.2} of the same party with no network.",
                inward / 1000.0,
                outward / 1000.0,
                hosting / alone,
            ),
        );
        Ok(())
    }
}
