//! What kills and chests pay: experience, gold and items. Everyone in the level has their own, from their own stream.

use super::Arena;
use crate::{
    actor::{Enemy, Hero},
    content::{Factor, Hoard},
    event::Event,
    item::{self, Item},
    level::{Claim, Spoil},
    math::Vec2,
};

impl Arena<'_> {
    /// Throws out what a chest holds. The caller sees to it that a chest is opened once.
    pub fn spill_chest(&mut self, at: Vec2, rich: bool) {
        let spoil = if rich { Spoil::RichChest } else { Spoil::Chest };
        (0..self.heroes.len()).for_each(|hero| self.spill(hero, spoil, at));
    }

    pub fn spill(&mut self, hero: usize, spoil: Spoil, at: Vec2) {
        let rules = self.content.growth();
        let hoard = match spoil {
            Spoil::Coins => Hoard { items: 0, piles: 1, gold: rules.chest.gold.div_ceil(3) },
            Spoil::Chest => rules.chest,
            Spoil::RichChest => rules.rich_chest,
        };
        self.throw_out(hero, hoard, at);
    }

    fn worth(&self, enemy: &Enemy) -> u32 {
        let worth = self.content.enemies()[enemy.kind].worth;
        if enemy.elite.is_some() { worth * self.content.growth().elite_worth } else { worth }
    }

    pub(super) fn pay_experience(&mut self, hero: usize, victim: &Enemy) {
        let experience = u64::from(self.worth(victim)) * u64::from(self.level.level.get());
        let spoils = self.heroes[hero].equipment.factor(Factor::Spoils, None);
        self.earn(hero, (experience as f64 * f64::from(spoils)).round() as u64);
    }

    pub fn earn(&mut self, hero: usize, experience: u64) {
        let player = self.heroes[hero].player;
        let gained = self.heroes[hero].earn(self.content, experience);
        self.events.extend(gained.map(|hero_level| Event::LevelGained { player, hero_level }));
    }

    pub(super) fn drop_loot(&mut self, hero: usize, enemy: &Enemy) {
        let (rules, at, worth) = (self.content.growth(), enemy.body.pose.at, self.worth(enemy));
        if enemy.is_boss() {
            let base = self.content.lair(&self.content.enemies()[enemy.kind].id).and_then(|lair| lair.unique.as_ref());
            let roll = |base: &String| {
                item::roll(self.content, base, self.level.level, self.heroes[hero].streams.loot.seed()).ok()
            };
            base.and_then(roll).into_iter().for_each(|unique| self.drop(hero, unique, at));
            return self.throw_out(hero, rules.boss, at);
        }
        let unless_elite = |chance| if enemy.elite.is_some() { 1.0 } else { chance };
        if self.heroes[hero].streams.loot.chance(unless_elite(self.content.enemies()[enemy.kind].drop_chance)) {
            self.drop_item(hero, at);
        }
        if worth > 0 && self.heroes[hero].streams.loot.chance(unless_elite(rules.gold_chance)) {
            self.drop_gold(hero, worth, at);
        }
    }

    fn throw_out(&mut self, hero: usize, hoard: Hoard, from: Vec2) {
        (0..hoard.items).for_each(|_| self.drop_item(hero, from));
        (0..hoard.piles).for_each(|_| self.drop_gold(hero, hoard.gold, from));
    }

    fn drop_item(&mut self, hero: usize, from: Vec2) {
        let item = item::roll_drop(self.content, self.level.level, self.heroes[hero].streams.loot.seed());
        item.into_iter().for_each(|item| self.drop(hero, item, from));
    }

    fn drop(&mut self, hero: usize, item: Item, from: Vec2) {
        let Hero { player, streams, .. } = &mut *self.heroes[hero];
        self.level.put_down(*player, streams.own(item), from, Claim::Ordinary);
        let (level, dropped) = (self.level.id, self.level.containers.last());
        let dropped = dropped.map(|it| Event::LootDropped { level, from, at: it.at, container: Some(it.id) });
        dropped.into_iter().for_each(|dropped| self.events.push_by(*player, dropped));
    }

    fn drop_gold(&mut self, hero: usize, worth: u32, from: Vec2) {
        let Hero { player, streams, equipment, .. } = &mut *self.heroes[hero];
        let variance = self.content.growth().gold_variance;
        let luck = streams.loot.between(1.0 - variance, 1.0 + variance) * equipment.factor(Factor::Spoils, None);
        let amount = (worth as f32 * self.content.level_scale(self.level.level) * luck).round().max(1.0);
        let at = self.level.put_down_gold(*player, amount as u64, from);
        self.events.push_by(*player, Event::LootDropped { level: self.level.id, from, at, container: None });
    }

    pub(super) fn take_gold(&mut self, hero: usize) {
        let (hero, level, reach) = (&mut *self.heroes[hero], self.level.id, self.content.growth().gold_reach);
        let (player, at) = (hero.player, hero.body.pose.at);
        let taken = self
            .level
            .gold
            .extract_if(.., |pile| pile.owner == player && pile.settling.count_down() && pile.at.distance(at) <= reach);
        for pile in taken {
            hero.character.belongings.gold = hero.character.belongings.gold.saturating_add(pile.amount);
            hero.belongings_revision += 1;
            self.events.push(Event::GoldTaken { player, level, at: pile.at, amount: pile.amount });
        }
    }
}
