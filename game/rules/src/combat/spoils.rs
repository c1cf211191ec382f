//! What kills and chests pay: experience, gold and items.

use super::Arena;
use crate::{actor::Enemy, content::Hoard, event::Event, item, math::Vec2, realm::Claim};

impl Arena<'_> {
    /// Throws out what a chest holds. The caller sees to it that a chest is opened once.
    pub fn spill_chest(&mut self, at: Vec2, rich: bool) {
        let rules = self.content.growth();
        self.spill(if rich { rules.rich_chest } else { rules.chest }, at);
    }

    fn worth(&self, enemy: &Enemy) -> u32 {
        let worth = self.content.enemies()[enemy.kind].worth;
        if enemy.elite.is_some() { worth * self.content.growth().elite_worth } else { worth }
    }

    pub(super) fn pay_experience(&mut self, hero: usize, victim: &Enemy) {
        let experience = u64::from(self.worth(victim)) * u64::from(self.level.level.get());
        self.events.extend(self.heroes[hero].earn(self.content, experience));
    }

    pub(super) fn drop_loot(&mut self, enemy: &Enemy) {
        let (rules, at, worth) = (self.content.growth(), enemy.body.pose.at, self.worth(enemy));
        if enemy.is_boss() {
            return self.spill(rules.boss, at);
        }
        let unless_elite = |chance| if enemy.elite.is_some() { 1.0 } else { chance };
        if self.streams.loot.chance(unless_elite(self.content.enemies()[enemy.kind].drop_chance)) {
            self.drop_item(at);
        }
        if worth > 0 && self.streams.loot.chance(unless_elite(rules.gold_chance)) {
            self.drop_gold(worth, at);
        }
    }

    fn spill(&mut self, hoard: Hoard, from: Vec2) {
        (0..hoard.items).for_each(|_| self.drop_item(from));
        (0..hoard.piles).for_each(|_| self.drop_gold(hoard.gold, from));
    }

    fn drop_item(&mut self, from: Vec2) {
        if let Some(item) = item::roll_drop(self.content, self.level.level, self.streams.loot.seed()) {
            self.level.put_down(self.streams.own(item), from, Claim::Nobody);
            let (level, dropped) = (self.level.id, self.level.containers.last());
            self.events.extend(dropped.map(|it| Event::LootDropped { level, from, at: it.at, container: Some(it.id) }));
        }
    }

    fn drop_gold(&mut self, worth: u32, from: Vec2) {
        let variance = self.content.growth().gold_variance;
        let luck = self.streams.loot.between(1.0 - variance, 1.0 + variance);
        let amount = (worth as f32 * self.content.level_scale(self.level.level) * luck).round().max(1.0);
        let at = self.level.put_down_gold(amount as u64, from);
        self.events.push(Event::LootDropped { level: self.level.id, from, at, container: None });
    }

    pub(super) fn take_gold(&mut self, hero: usize) {
        let (hero, level, reach) = (&mut *self.heroes[hero], self.level.id, self.content.growth().gold_reach);
        let at = hero.body.pose.at;
        let taken = self.level.gold.extract_if(.., |pile| pile.settling.count_down() && pile.at.distance(at) <= reach);
        for pile in taken {
            hero.character.belongings.gold = hero.character.belongings.gold.saturating_add(pile.amount);
            hero.belongings_revision += 1;
            self.events.push(Event::GoldTaken { player: hero.player, level, at: pile.at, amount: pile.amount });
        }
    }
}
