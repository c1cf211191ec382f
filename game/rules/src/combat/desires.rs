//! Feeding the Desires of worn Remnants, and taking those that are met to their next rank.

use super::Arena;
use crate::{belongings::Fate, event::Event, item, units::ItemUid};

impl Arena<'_> {
    /// Counts one deed for each Desire whose task it `meets`, and gives the items whose Desire is now fulfilled.
    pub(crate) fn feed_desires(&mut self, hero: usize, meets: impl Fn(&str) -> bool) -> Vec<ItemUid> {
        let (content, hero, mut fulfilled) = (self.content, &mut *self.heroes[hero], Vec::new());
        if hero.desires_sleep(content.balance()) {
            return fulfilled;
        }
        let is_too_weak = content.is_too_weak_to_deepen(self.level.level, hero.character.level);
        for worn in hero.character.belongings.worn.values_mut() {
            let Some(task) = worn.item.remnant().and_then(|it| Some(it.desire()?.task.clone())) else { continue };
            let is_inert = worn.item.is_inert(content);
            let is_fed_here = |remnant: &&mut item::RemnantState| !(is_inert || is_too_weak && remnant.is_awakened());
            let Some(remnant) = worn.item.remnant_mut().filter(is_fed_here) else { continue };
            if !item::is_known_desire(&task) && !self.unknown_desires.contains(&task) {
                let message = format!("the Desire `{task}` is unknown, so every kill feeds it");
                self.events.push(Event::Fault { message });
                self.unknown_desires.push(task.clone());
            }
            if meets(&task) {
                if remnant.feed() {
                    fulfilled.push(worn.uid);
                }
                let (progress, target) = remnant.desire().map_or((0, 0), |desire| (desire.progress, desire.target));
                hero.belongings_revision += 1;
                self.events.push(Event::DesireAdvanced { player: hero.player, item: worn.uid, progress, target });
            }
        }
        fulfilled
    }

    /// It is apart from feeding, so that the powers which a deed sets off can act between the two. An item whose Desire
    /// is not met, or has been dealt with since, is passed over.
    pub(crate) fn fulfil_desires(&mut self, hero: usize, items: Vec<ItemUid>) {
        let hero = &mut *self.heroes[hero];
        for item in items {
            let Some(worn) = hero.character.belongings.worn.values_mut().find(|worn| worn.uid == item) else {
                continue;
            };
            let mut offer = worn.fate(Fate::EchoOffer);
            let Some(rank) = worn.item.fulfil_desire(self.content, &mut offer) else { continue };
            hero.refit(self.content, Some(item));
            self.events.push(match rank {
                1 => Event::ItemAwakened { player: hero.player, item },
                _ => Event::RankReached { player: hero.player, item, rank },
            });
        }
    }
}
