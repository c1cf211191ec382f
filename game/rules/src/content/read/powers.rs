//! Joining powers to the modifiers that items carry them by.

use super::{draft::Draft, entry::Entry};
use crate::content::power::stand_in;

impl Draft<'_> {
    /// An Echo or a Burden with a name of its own gets a modifier. Between the two forms, the later layer wins.
    pub(super) fn join_powers(&mut self) {
        for power in &mut self.powers {
            self.balance.iter().for_each(|balance| power.value.complete(balance));
            let made = power.to_modifier().filter(|_| !power.name.is_empty());
            let made = made.map(|value| Entry { value, site: power.site });
            match self.modifiers.iter_mut().find(|modifier| modifier.id == power.id) {
                Some(written) if written.site.layer() > power.site.layer() && written.effect != stand_in() => {
                    let power = &mut power.value;
                    (power.name, power.text, power.rules, power.passives, power.buff) = Default::default();
                }
                Some(written) if written.site.layer() < power.site.layer() => {
                    made.into_iter().for_each(|it| *written = it)
                }
                // In one layer, the validator finds the id twice.
                _ => self.modifiers.extend(made),
            }
        }
    }
}
