//! What a death leads to: credit, Desires, on-kill effects, awakenings, experience and drops, in that order.

use super::{Arena, Fact, Foe};
use crate::{
    actor::{Allegiance, Enemy},
    content::{Stat, Trigger},
    event::Event,
    level::Cause,
    units::Ticks,
};

impl Arena<'_> {
    /// Resolves this tick's kills one at a time, in actor order.
    pub(super) fn resolve_kills(&mut self) {
        let dead: Vec<_> = self.level.enemies.extract_if(.., |enemy| !enemy.body.is_alive()).collect();
        let summoners: Vec<_> = self.level.summoners().take_while(|_| !dead.is_empty()).collect();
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
            self.mechanics_of_death(&enemy, !heroes.is_empty());
            if summoners.contains(&enemy.body.id) {
                self.dismiss(|allegiance| allegiance == Allegiance::Summoned { by: enemy.body.id });
            }
            if enemy.is_boss() {
                self.level.dangers.retain(|it| !matches!(it.cause, Cause::Eruption { by, .. } if by == enemy.body.id));
                self.events.push(Event::BossFell { level: self.level.id, kind: enemy.kind, at: enemy.body.pose.at });
            }
        }
        for hero in 0..self.heroes.len() {
            let fulfilled = std::mem::take(&mut self.heroes[hero].fulfilled);
            self.fulfil_desires(hero, fulfilled);
        }
    }

    fn credit(&mut self, hero: usize, victim: &Enemy) {
        let (balance, killer) = (self.content.balance(), &mut *self.heroes[hero]);
        let health = killer.body.health.fraction();
        let lineage = victim.last_blow.filter(|blow| blow.0 == killer.player).unwrap_or_default().1;
        killer.character.kills += 1;
        let mut fulfilled = Vec::new();
        if victim.allegiance.pays() {
            killer.refill_flask(balance, balance.flask.refill_on_kill);
            fulfilled = self.count_kill(hero, victim, lineage, health);
        }
        let killer = &mut *self.heroes[hero];
        killer.since.killing = Some(Ticks::ZERO);
        if killer.body.is_alive() {
            killer.change_health(killer.stat(balance, Stat::HealthOnKill, 0.0));
            // Health is as it was, so that one heal cannot close another's gate.
            self.announce(
                hero,
                Fact { health: Some(health), ..Fact::about(Trigger::Kill, Foe::Dead(victim), lineage) },
            );
        }
        self.fulfil_desires(hero, fulfilled);
    }
}
