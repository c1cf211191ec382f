//! What a death leads to: credit, Desires, on-kill effects, awakenings, experience and drops, in that order.

use super::Arena;
use crate::{
    actor::{Allegiance, Enemy},
    content::{Stat, Status},
    event::Event,
    item,
    level::Cause,
    units::ItemUid,
};

impl Arena<'_> {
    /// Resolves this tick's kills one at a time, in actor order.
    pub fn resolve_kills(&mut self) {
        let dead: Vec<_> = self.level.enemies.extract_if(.., |enemy| !enemy.body.is_alive()).collect();
        for enemy in dead {
            let heroes: Vec<_> =
                (0..self.heroes.len()).filter(|&it| enemy.contributors.contains(&self.heroes[it].player)).collect();
            self.events.push(Event::EnemyDied {
                level: self.level.id,
                enemy: enemy.body.id,
                kind: enemy.kind,
                pose: enemy.body.pose,
                credited: heroes.iter().map(|&hero| self.heroes[hero].player).collect(),
            });
            heroes.iter().for_each(|&hero| self.credit(hero, &enemy));
            if !heroes.is_empty() && enemy.allegiance.pays() {
                for hero in 0..self.heroes.len() {
                    self.pay_experience(hero, &enemy);
                    self.drop_loot(hero, &enemy);
                }
            }
            self.dismiss(|allegiance| allegiance == Allegiance::Summoned { by: enemy.body.id });
            if enemy.is_boss() {
                self.level.dangers.retain(|it| !matches!(it.cause, Cause::Eruption { by, .. } if by == enemy.body.id));
                self.events.push(Event::BossFell { level: self.level.id, kind: enemy.kind, at: enemy.body.pose.at });
            }
        }
    }

    fn credit(&mut self, hero: usize, victim: &Enemy) {
        let balance = self.content.balance();
        let bleeding = victim.body.stacks(Status::Bleed) > 0;
        let health = self.heroes[hero].body.health.fraction();
        self.heroes[hero].character.kills += 1;
        if victim.allegiance.pays() {
            self.heroes[hero].refill_flask(balance, balance.flask.refill_on_kill);
        }

        let feeds = victim.allegiance.pays() && !self.heroes[hero].desires_sleep(balance);
        let fulfilled = if feeds { self.feed_desires(hero, bleeding, health) } else { Vec::new() };
        if self.heroes[hero].body.is_alive() {
            let leech = self.heroes[hero].stat(balance, Stat::HealthOnKill, 0.0);
            self.heroes[hero].change_health(leech);
            self.on_kill(hero, health);
        }
        let hero = &mut *self.heroes[hero];
        for uid in fulfilled {
            let worn = hero.character.belongings.worn.values_mut().filter(|worn| worn.uid == uid);
            worn.filter_map(|worn| worn.item.remnant_mut()).for_each(|remnant| remnant.awaken());
            hero.refit(self.content, Some(uid));
            self.events.push(Event::ItemAwakened { player: hero.player, item: uid });
        }
    }

    /// Gives the items whose Desire this kill fulfils.
    fn feed_desires(&mut self, hero: usize, bleeding: bool, health: f32) -> Vec<ItemUid> {
        let hero = &mut *self.heroes[hero];
        let mut fulfilled = Vec::new();
        for worn in hero.character.belongings.worn.values_mut().filter(|it| self.content.base(&it.item.base).is_some())
        {
            let Some(remnant) = worn.item.remnant_mut() else { continue };
            let Some(task) = remnant.desire().map(|desire| desire.task.clone()) else { continue };
            if !item::is_known_desire(&task) && !self.unknown_desires.contains(&task) {
                self.events
                    .push(Event::Fault { message: format!("the Desire `{task}` is unknown, so every kill feeds it") });
                self.unknown_desires.push(task.clone());
            }
            if item::kill_meets_desire(&task, bleeding, health) {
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
}
