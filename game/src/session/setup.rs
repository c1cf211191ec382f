//! How a session begins: with which character, where, and whether it is kept.

use super::Pilot;
use crate::{
    Failure,
    data::CAMP,
    inbox::Inbox,
    profile::{CharacterId, OpenCharacter, Profile},
};
use remnant_rules::{
    bot::companion_seed,
    content::Content,
    replay::Recording,
    save::Save,
    units::{ItemLevel, PlayerId},
    world::Opening,
};
use std::time::{SystemTime, UNIX_EPOCH};

pub struct Setup {
    pub pilot: Pilot,
    pub save: Save,
    /// The scene to start in.
    pub home: String,
    /// `None` takes the camp's level.
    pub level: Option<ItemLevel>,
    /// Where to save. With none, nothing is kept.
    pub character: Option<OpenCharacter>,
    /// What the player should be told as play begins.
    pub notices: Vec<String>,
    /// Where a playtest finds the items that the editor sends.
    pub inbox: Option<Inbox>,
    pub record: bool,
}

impl Setup {
    /// An ordinary game from the camp, neither saved nor recorded.
    pub fn new(pilot: Pilot, save: Save) -> Self {
        Self {
            pilot,
            save,
            home: CAMP.into(),
            level: None,
            character: None,
            notices: Vec::new(),
            inbox: None,
            record: false,
        }
    }

    /// With a new character, who is not saved.
    pub fn fresh(pilot: Pilot, content: &Content, seed: u64) -> Result<Self, Failure> {
        let mut save = Save::new(content, seed).map_err(|error| Failure::of("cannot make a hero", error))?;
        save.character.name = content.text("saves.default_name").into();
        Ok(Self::new(pilot, save))
    }

    /// A scene by itself, for heroes in ordinary gear who are not saved. With no level, it is the camp's.
    ///
    /// It comes with the characters of the bots who make up the party.
    pub fn trying(
        scene: &str,
        (level, loadout, party): (Option<ItemLevel>, Option<&str>, usize),
        content: &Content,
        seed: Option<u64>,
    ) -> Result<(Self, Vec<Save>), Failure> {
        let any_seed = || SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64);
        let (level, seed) = (level.unwrap_or(content.balance().camp_level), seed.unwrap_or_else(any_seed));
        let hero = |seed, name: String| {
            let unmade = |error| Failure::of("cannot make a hero", error);
            let mut hero = Save::geared(content, seed, level).map_err(unmade)?;
            hero.character.name = name;
            loadout.iter().try_for_each(|loadout| hero.dress(content, loadout)).map_err(unmade)?;
            Ok(hero)
        };
        let name = content.text("saves.default_name");
        let bots = (1..party as u8).map(|bot| hero(companion_seed(seed, PlayerId(bot)), format!("{name} {}", bot + 1)));
        let setup =
            Self { home: scene.into(), level: Some(level), ..Self::new(Pilot::Person, hero(seed, name.into())?) };
        Ok((setup, bots.collect::<Result<_, Failure>>()?))
    }

    /// With a new character in the profile. A blank name takes the default one.
    pub fn creating(
        pilot: Pilot,
        profile: &Profile,
        name: &str,
        content: &Content,
        seed: u64,
    ) -> Result<Self, Failure> {
        let mut setup = Self::fresh(pilot, content, seed)?;
        if !name.trim().is_empty() {
            setup.save.character.name = name.trim().into();
        }
        let character = profile.create(&setup.save).map_err(|error| error.failure(content))?;
        Ok(Self { character: Some(character), ..setup })
    }

    /// With one of the profile's characters.
    pub fn opening(pilot: Pilot, profile: &Profile, id: CharacterId, content: &Content) -> Result<Self, Failure> {
        let (character, loaded) = profile.open(id).map_err(|error| error.failure(content))?;
        let notices = loaded.damaged.iter().map(|damage| damage.text(content)).collect();
        Ok(Self { character: Some(character), notices, ..Self::new(pilot, loaded.save) })
    }

    /// With the character last played, or a new one if the profile has none.
    pub fn resuming(pilot: Pilot, profile: Profile, content: &Content, seed: u64) -> Result<Self, Failure> {
        profile.adopt_strays();
        match profile.ids().map_err(|error| error.failure(content))?.first() {
            Some(&id) => Self::opening(pilot, &profile, id, content),
            None => Self::creating(pilot, &profile, "", content, seed),
        }
    }

    pub fn replaying(recording: Recording) -> Self {
        let Opening { save, home, level } = recording.opening.clone();
        Self { home: home.scene, level: Some(level), ..Self::new(Pilot::Replay(Box::new(recording)), save) }
    }
}
