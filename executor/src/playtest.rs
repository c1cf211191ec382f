//! `--override-scene` and its flags: who a playtest drops into a level, and where.

use crate::items;
use remnant_game::{Failure, session::Setup};
use remnant_rules::{
    command::{Cheat, Input},
    content::Content,
    math::Vec2,
    save::Save,
    units::{ItemLevel, PlayerId},
    world::FIRST_PLAYER,
};

#[derive(clap::Args)]
pub struct Playtest {
    /// Playtest a level with a geared hero; nothing is saved
    #[arg(long, value_name = "PATH")]
    pub override_scene: Option<String>,
    /// The level of the playtest's hero, gear and enemies
    #[arg(long, value_name = "N", requires = "override_scene", value_parser = items::level)]
    level: Option<ItemLevel>,
    /// A loadout or a build for the playtest's heroes to wear
    #[arg(long, value_name = "ID", requires = "override_scene")]
    loadout: Option<String>,
    /// The playtest's seed, in place of a new one each time
    #[arg(long, value_name = "S", requires = "override_scene")]
    seed: Option<u64>,
    /// How many heroes play it. All but the first are bots
    #[arg(long, value_name = "N", requires = "override_scene", value_parser = crate::party_size)]
    party: Option<usize>,
    /// Begin at this place, in place of the level's start
    #[arg(long, value_name = "X,Z", requires = "override_scene", allow_hyphen_values = true, value_parser = place)]
    at: Option<Vec2>,
    /// Begin with this stage of the encounter, counted from 1
    #[arg(long, value_name = "N", requires = "override_scene", value_parser = clap::value_parser!(u16).range(1..))]
    stage: Option<u16>,
    /// Begin just before this wave of the stage, counted from 1
    #[arg(long, value_name = "N", requires = "override_scene", value_parser = clap::value_parser!(u16).range(1..))]
    wave: Option<u16>,
}

fn place(written: &str) -> Result<Vec2, String> {
    let metres = |it: &str| it.trim().parse().ok().filter(|metres: &f32| metres.is_finite());
    let place = written.split_once(',').and_then(|(x, z)| Some(Vec2::new(metres(x)?, metres(z)?)));
    place.ok_or("write two numbers of metres, such as 4,-8.5".into())
}

impl Playtest {
    /// With the characters of the bots who join.
    pub fn setup(&self, scene: &str, content: &Content) -> Result<(Setup, Vec<Save>), Failure> {
        Setup::trying(scene, (self.level, self.loadout.as_deref(), self.party.unwrap_or(1)), content, self.seed)
    }

    /// The inputs that follow the bots' joining.
    pub fn opening(&self, bots: usize) -> Vec<Input> {
        let index = |number: u16| usize::from(number) - 1;
        let skip = (self.stage.is_some() || self.wave.is_some())
            .then(|| Cheat::SkipTo { stage: self.stage.map_or(0, index), wave: self.wave.map(index) });
        let moves =
            self.at.into_iter().flat_map(|at| (0..=bots as u8).map(move |it| (PlayerId(it), Cheat::Teleport(at))));
        let cheats = skip.map(|skip| (FIRST_PLAYER, skip)).into_iter().chain(moves);
        cheats.map(|(player, cheat)| Input::Cheat(player, cheat)).collect()
    }
}
