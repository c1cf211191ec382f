//! The real engine and plugin with no window, and the steps that the benchmarks share.

use remnant_game::{
    Failure, Launch, Play,
    data::DataSource,
    host::Host,
    render::DrawList,
    session::{Pilot, Session, Setup},
    stage::Loading,
};
use remnant_rules::{
    command::{Cheat, Command, Input},
    event::Event,
    level::LevelSpec,
    math::Vec2,
    units::TICK,
    view::LevelView,
    world::FIRST_PLAYER,
};
use std::sync::Arc;

pub const FACTORY: &str = "levels/realms/factory.rgs";

pub struct Rig {
    pub host: Host,
}

pub fn launch(data: &DataSource, home: &str, loading: Loading) -> Result<Launch, Failure> {
    let content = Arc::new(data.content()?);
    let setup = Setup { home: home.into(), ..Setup::fresh(Pilot::Person, &content, 0)? };
    Ok(Launch { data: data.clone(), setup, content, loading, shots: None })
}

pub fn cheat(session: &mut Session, cheat: Cheat) {
    session.send(Input::Cheat(FIRST_PLAYER, cheat));
}

pub fn command(session: &mut Session, command: Command) {
    session.send(Input::Command(FIRST_PLAYER, command));
}

/// The level that the hero is in.
pub fn here(session: &Session) -> Result<(&LevelView, &LevelSpec), Failure> {
    let level = session.view().level_of(FIRST_PLAYER);
    level.and_then(|level| Some((level, session.world().spec(level.id)?))).ok_or(Failure("the hero is nowhere".into()))
}

/// Puts the hero as near a point as there is room to stand.
pub fn stand_at(session: &mut Session, point: Vec2) -> Result<(), Failure> {
    let room = here(session)?.1.ground.standing_room(point, 12.0).unwrap_or(point);
    cheat(session, Cheat::Teleport(room));
    Ok(())
}

/// A figure taken while something was going wrong would mean nothing.
pub fn check(session: &Session, events: &[Event]) -> Result<(), Failure> {
    let refusal = events.iter().find_map(|event| match event {
        Event::Refused { why, .. } => Some(why.text(session.content())),
        Event::TravelFailed { cause, .. } => Some(cause.clone()),
        _ => None,
    });
    let error = refusal.or_else(|| session.faults().first().cloned());
    error.map_or(Ok(()), |error| Err(Failure::of("cannot run the benchmark", error)))
}

impl Rig {
    pub fn open(launch: Launch) -> Result<Self, Failure> {
        let mut host = Host::new(&launch.data);
        host.begin(launch)?;
        cheat(&mut host.play_mut().session, Cheat::Invulnerable(true));
        Ok(Self { host })
    }

    pub fn play(&self) -> &Play {
        self.host.play()
    }

    pub fn session(&mut self) -> &mut Session {
        &mut self.host.play_mut().session
    }

    pub fn tick(&mut self) -> Result<(), Failure> {
        self.host.step(TICK);
        check(&self.play().session, self.play().events())
    }

    pub fn is_travelling(&self) -> bool {
        self.play().session.view().transition.is_some()
    }

    pub fn draw_list(&mut self) -> DrawList {
        self.host.draw_list()
    }
}
