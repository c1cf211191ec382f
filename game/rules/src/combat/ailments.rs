//! Giving ailments, and what ailments and marks do over time.

use super::{Arena, Blow, Fact, Foe, facts::bit};
use crate::{
    actor::{DamageSource, Lineage, PULSE},
    content::{DamageType, PowerKind, Stat, Status, Trigger},
    event::Origin,
    units::Ticks,
};

fn pulse(status: Status, amount: f32) -> Blow {
    Blow { lineage: Lineage::of(DamageSource::Ailment(status)), ..Blow::of(status.element(), amount, Origin::Ailment) }
}

impl Arena<'_> {
    /// The hit that an ailment or a mark of a hero's deals shares of.
    pub(super) fn ailment_strength(&self, hero: usize, enemy: usize, element: Option<DamageType>) -> f32 {
        let hero = &*self.heroes[hero];
        let hit =
            Blow::of(element.unwrap_or(DamageType::Physical), hero.weapon_blow(self.content).total(), Origin::Ailment);
        let potency = (1.0 + hero.stat(self.content.balance(), Stat::AilmentDamage, 0.0) / 100.0).max(0.0);
        hero.empower(self.content, hit, &self.level.enemies[enemy].body).total() * potency
    }

    /// Gives a living enemy a stack of an ailment, as strong as the hero's weapon.
    pub(super) fn afflict(&mut self, hero: usize, enemy: usize, status: Status, lineage: Lineage) {
        self.rouse(enemy);
        if self.level.enemies[enemy].body.is_alive() {
            let (hit, player) = (self.ailment_strength(hero, enemy, Some(status.element())), self.heroes[hero].player);
            self.level.enemies[enemy].body.inflict(self.content.balance(), status, hit, Some(player));
            self.level.enemies[enemy].provoke(player);
            let fact = Fact::about(Trigger::Afflict, Foe::Here(enemy), lineage);
            self.announce(hero, Fact { deals: bit(status.element()), ..fact });
        }
    }

    pub(super) fn ailments_act(&mut self) {
        let balance = self.content.balance();
        for enemy in 0..self.level.enemies.len() {
            // The dead keep their ailments as they were, for the kill's facts.
            if self.level.enemies[enemy].body.is_alive() {
                for it in self.level.enemies[enemy].body.ail(balance) {
                    self.hurt_enemy(enemy, &pulse(it.status, it.amount), it.by);
                }
                self.age_marks(enemy);
            }
        }
        for hero in 0..self.heroes.len() {
            for it in self.heroes[hero].body.ail(balance) {
                self.hurt_hero(hero, &pulse(it.status, it.amount));
            }
        }
    }

    fn age_marks(&mut self, enemy: usize) {
        if self.level.enemies[enemy].marks.is_empty() {
            return;
        }
        let (mut marks, mut burning) = (std::mem::take(&mut self.level.enemies[enemy].marks), Vec::new());
        marks.retain(|mark| mark.left > Ticks::ZERO && self.find_maker(mark.maker).is_some());
        for mark in &mut marks {
            mark.left.count_down();
            mark.age.count_up();
            if let PowerKind::Mark { burns, damage_type, .. } = self.content.powers()[mark.power].kind
                && burns > 0.0
                && mark.age.0.is_multiple_of(PULSE.0)
            {
                let amount = mark.hit * burns * mark.stacks as f32 * PULSE.seconds();
                let mut blow = Blow::of(damage_type.unwrap_or(DamageType::Physical), amount, Origin::Ailment);
                blow.lineage = mark.lineage;
                blow.lineage.source = Some(DamageSource::Power(mark.power));
                burning.push((blow, mark.maker.player));
            }
        }
        self.level.enemies[enemy].marks = marks;
        self.level.enemies[enemy].total_marks(self.content);
        burning.into_iter().for_each(|(blow, by)| self.hurt_enemy(enemy, &blow, Some(by)));
    }
}
