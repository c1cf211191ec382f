//! What `roll` and `odds` are asked about: one base, or the Remnants of an era.

use remnant_rules::content::{Content, RollError};
use remnant_rules::item::{self, Item, Odds};
use remnant_rules::units::ItemLevel;

#[derive(clap::Args, Debug)]
#[group(required = true, multiple = false)]
pub struct Source {
    /// The id of a base; `remnant content` lists them
    base: Option<String>,
    /// The id of an era, for its sealed Remnants
    #[arg(long)]
    era: Option<String>,
}

impl Source {
    pub fn id(&self) -> &str {
        self.era.as_deref().or(self.base.as_deref()).unwrap_or_default()
    }

    pub fn roll(&self, content: &Content, level: ItemLevel, seed: u64) -> Result<Item, RollError> {
        match &self.era {
            Some(era) => item::roll_remnant(content, content.reward_pool(era, None)?, level, seed),
            None => item::roll(content, self.id(), level, seed).map_err(|error| self.with_hint(content, error)),
        }
    }

    /// `None` if they would take more than so many steps.
    pub fn odds(&self, content: &Content, level: ItemLevel, steps: u64) -> Result<Option<Odds>, RollError> {
        match &self.era {
            Some(era) => item::remnant_odds_within(content, content.reward_pool(era, None)?, level, steps),
            None => item::odds_within(content, self.id(), level, steps).map_err(|error| self.with_hint(content, error)),
        }
    }

    fn with_hint(&self, content: &Content, error: RollError) -> RollError {
        match error {
            RollError::Unknown { what, id, .. } if content.era(&id).is_some() => {
                RollError::Unknown { what, fix: format!("did you mean `--era {id}`?"), id }
            }
            other => other,
        }
    }
}
