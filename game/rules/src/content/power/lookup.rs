//! Finding powers in checked content.

use super::{Passive, Power, PowerKind, Requirement};
use crate::{
    content::{Attribute, Content, WeaponClass},
    units::ItemLevel,
};
use std::collections::BTreeMap;

impl Content {
    /// In the order that they are written. Snapshots and events name one by its place here.
    pub fn powers(&self) -> &[Power] {
        &self.tables.powers
    }

    pub fn power_index(&self, id: &str) -> Option<usize> {
        self.power_places.get(id).copied()
    }

    pub fn power(&self, id: &str) -> Option<&Power> {
        self.power_index(id).map(|index| &self.powers()[index])
    }

    /// Each with the level that it is learned at, earliest first.
    pub fn skills_of(&self, wanted: WeaponClass) -> Vec<(ItemLevel, &Power)> {
        let skills = self.powers().iter().filter_map(|power| match power.kind {
            PowerKind::Skill { class, level } if class == wanted => Some((level, power)),
            _ => None,
        });
        let mut skills: Vec<_> = skills.collect();
        skills.sort_by_key(|&(level, _)| level);
        skills
    }

    pub fn rite_of(&self, wanted: &str) -> Option<&Power> {
        self.powers().iter().find(|power| matches!(&power.kind, PowerKind::Rite { base } if base == wanted))
    }

    /// What a Burden becomes at rank 3.
    pub fn boon_of(&self, wanted: &str) -> Option<&Power> {
        self.powers().iter().find(|power| matches!(&power.kind, PowerKind::Boon { burden } if burden == wanted))
    }

    /// The marks that a power leaves, and the innate power that answers its damage type, with the marks that it leaves.
    pub fn explained_by<'a>(&'a self, power: &'a Power) -> Vec<&'a Power> {
        let answers =
            |it: &&Power| it.requirements().any(|it| power.damage_type().map(Requirement::Deals).as_ref() == Some(it));
        let innate = self.powers().iter().filter(|it| it.kind == PowerKind::Innate).find(answers);
        let effects = [power].into_iter().chain(innate).flat_map(Power::effects);
        innate.into_iter().chain(effects.filter_map(|effect| self.power(effect.hit()?.mark.as_ref()?))).collect()
    }

    /// The innate powers that grow with an attribute.
    pub fn gifts_of(&self, attribute: Attribute) -> Vec<&Power> {
        let grows = |it: &Passive| matches!(*it, Passive::Stat { per, .. } | Passive::Raise { per, .. } if per == Some(attribute));
        self.powers()
            .iter()
            .filter(|power| power.kind == PowerKind::Innate && power.passives.iter().any(grows))
            .collect()
    }

    /// In the order that they are written.
    pub fn difficulties(&self) -> Vec<&Power> {
        self.powers().iter().filter(|power| power.kind == PowerKind::Difficulty).collect()
    }

    /// The choice that each level offers.
    pub fn memories(&self) -> BTreeMap<ItemLevel, Vec<&Power>> {
        let mut rows = BTreeMap::<_, Vec<_>>::new();
        for power in self.powers() {
            if let PowerKind::Memory { level } = power.kind {
                rows.entry(level).or_default().push(power);
            }
        }
        rows
    }
}
