//! How a session begins: with which character, where, and whether it is kept.

use super::Pilot;
use crate::{
    Failure,
    data::CAMP,
    inbox::Inbox,
    profile::{CharacterId, OpenCharacter, Profile},
};
use remnant_rules::{content::Content, replay::Recording, save::Save, units::ItemLevel, world::Opening};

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
