//! Where damage comes from, and which powers led to it.

use crate::content::{Content, Status};
use serde::{Deserialize, Serialize};

/// A power may set off another until this many have acted in a row.
pub const DEEPEST_CHAIN: usize = 4;

/// What dealt a blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum DamageSource {
    Light,
    Heavy,
    /// An index into the content's powers.
    Power(usize),
    Ailment(Status),
    /// An index into the content's enemies.
    Enemy(usize),
    /// An index into the content's hazards.
    Hazard(usize),
}

impl DamageSource {
    /// What figures call a hero's own source: `light`, `heavy`, an ailment's name or a power's id.
    pub(crate) fn name(self, content: &Content) -> Option<&str> {
        match self {
            Self::Light => Some("light"),
            Self::Heavy => Some("heavy"),
            Self::Ailment(status) => Some(status.into()),
            Self::Power(power) => Some(&content.powers()[power].id),
            Self::Enemy(_) | Self::Hazard(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Lineage {
    pub source: Option<DamageSource>,
    powers: [Option<usize>; DEEPEST_CHAIN],
}

impl Lineage {
    pub fn of(source: DamageSource) -> Self {
        Self { source: Some(source), ..Self::default() }
    }

    /// That of what a power does in answer. `None` if it may not: it has had its turn, or the chain is long enough.
    pub fn then(mut self, power: usize) -> Option<Self> {
        let place = self.powers.iter_mut().find(|place| place.is_none_or(|earlier| earlier == power))?;
        place.replace(power).is_none().then_some(Self { source: Some(DamageSource::Power(power)), ..self })
    }
}
