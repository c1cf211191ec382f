//! Who fights in a benchmark, and with what.

use remnant_game::{
    Failure, Launch,
    session::{Session, Setup},
};
use remnant_rules::{
    command::{Cheat, Command, Input, Intent, SKILL_SLOTS},
    math::Vec2,
    units::{ItemLevel, PlayerId},
};

const BUILD_LEVEL: u32 = 60;
/// Each hero presses the next of their skills this often, in ticks.
const SKILL_EVERY: u64 = 15;

#[derive(Clone, clap::Args)]
pub struct Party {
    /// How many heroes fight
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = crate::party_size)]
    party: usize,
    /// A loadout or a build for them to wear, at level 60. They then use each skill as soon as they can
    #[arg(long, value_name = "ID")]
    loadout: Option<String>,
}

impl Party {
    /// Gives the inputs that bring in all but the first.
    pub fn gear(&self, launch: &mut Launch) -> Result<Vec<Input>, Failure> {
        let level = self.loadout.as_ref().and(ItemLevel::try_from(BUILD_LEVEL).ok());
        let heroes = (level, self.loadout.as_deref(), self.party);
        let (setup, others) = Setup::trying(&launch.setup.home, heroes, &launch.content, Some(0))?;
        if self.loadout.is_some() {
            launch.setup = setup;
        }
        Ok((1..).zip(others).map(|(id, save)| Input::Connect(PlayerId(id), Box::new(save))).collect())
    }

    /// One plain hero is left to the benchmark.
    pub fn fight(&self, session: &mut Session) {
        let (tick, uses_skills) = (session.ticks(), self.loadout.is_some());
        if !tick.is_multiple_of(SKILL_EVERY) || self.party == 1 && !uses_skills {
            return;
        }
        for player in (0..self.party as u8).map(PlayerId) {
            let aim = Vec2::from_angle(f32::from(player.0) * 1.6);
            session.send(Input::Cheat(player, Cheat::Invulnerable(true)));
            session.send(Input::Command(player, Command::Act(Intent { aim, strike: true, ..Intent::default() })));
            if uses_skills {
                session.send(Input::Command(player, Command::UseSkill((tick / SKILL_EVERY) as usize % SKILL_SLOTS)));
            }
        }
    }
}
