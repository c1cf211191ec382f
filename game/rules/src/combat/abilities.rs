//! What granted abilities do. They answer strikes and kills, never a proc's damage, so procs cannot chain.

use super::{Arena, Blow};
use crate::{
    actor::Grant,
    content::{Ability, BurstCentre, DamageType},
    event::{Event, Origin},
    math::{Circle, Vec2},
    units::Ticks,
};

impl Arena<'_> {
    fn grants(&self, hero: usize) -> std::ops::Range<usize> {
        0..self.heroes[hero].equipment.grants.len()
    }

    fn grant(&mut self, hero: usize, grant: usize) -> &mut Grant {
        &mut self.heroes[hero].equipment.grants[grant]
    }

    fn announce(&mut self, hero: usize, grant: usize, centre: Vec2, radius: f32, element: Option<DamageType>) {
        let (player, modifier) = (self.heroes[hero].player, self.grant(hero, grant).modifier.clone());
        let area = Circle { centre, radius };
        self.events.push(Event::AbilityFired { player, level: self.level.id, modifier, area, element });
    }

    fn proc(&mut self, hero: usize, enemy: usize, damage_type: DamageType, power: f32, knock: Vec2) {
        let hero = &*self.heroes[hero];
        let blow =
            Blow { knock, ..Blow::of(damage_type, hero.weapon_blow(self.content).total() * power, Origin::Proc) };
        let blow = hero.empower(self.content, blow, &self.level.enemies[enemy].body);
        self.hurt_enemy(enemy, &blow, Some(hero.player));
    }

    /// Once for each enemy that a strike hits.
    pub(super) fn on_hit(&mut self, hero: usize, enemy: usize, critical: bool) {
        let at = self.level.enemies[enemy].body.pose.at;
        for grant in self.grants(hero) {
            if !self.level.enemies[enemy].body.is_alive() {
                return;
            }
            match self.grant(hero, grant).ability {
                Ability::OnCrit { inflict } if critical => {
                    self.afflict(hero, enemy, inflict);
                    self.announce(hero, grant, at, 0.0, Some(inflict.element()));
                }
                Ability::StatusCascade { status, stacks, damage_type, power } => {
                    self.afflict(hero, enemy, status);
                    let spent = self.level.enemies[enemy].body.stacks(status);
                    if spent >= stacks {
                        self.announce(hero, grant, at, 0.0, Some(damage_type));
                        self.proc(hero, enemy, damage_type, power * spent as f32, Vec2::ZERO);
                        // A victim that the burst kills keeps its stacks, and so dies bleeding.
                        let victim = &mut self.level.enemies[enemy].body;
                        if victim.is_alive() {
                            victim.cure(|cured| cured == status);
                        }
                    }
                }
                _ => {}
            }
        }
    }

    /// Once for a strike that hits anything, however many it hits.
    pub(super) fn on_strike_landed(&mut self, hero: usize, nearest: usize) {
        self.heroes[hero].equipment.last_hit = Some(self.level.enemies[nearest].body.id);
        for grant in self.grants(hero) {
            let held = self.grant(hero, grant);
            let Ability::PressureBuilder { hits, around, radius, damage_type, power, knock_back, leaves } =
                held.ability
            else {
                continue;
            };
            held.count += 1;
            if held.count < hits {
                continue;
            }
            held.count = 0;
            let centre = match around {
                BurstCentre::Wearer => self.heroes[hero].body.pose.at,
                BurstCentre::Victim => self.level.enemies[nearest].body.pose.at,
            };
            self.announce(hero, grant, centre, radius, Some(damage_type));
            for enemy in self.enemies_within(Circle { centre, radius }) {
                let away = self.level.enemies[enemy].body.pose.at - centre;
                // A pull ends at the centre.
                let knock = away.direction().unwrap_or_default() * knock_back.max(-away.length());
                self.proc(hero, enemy, damage_type, power, knock);
                leaves.into_iter().for_each(|status| self.afflict(hero, enemy, status));
            }
        }
    }

    pub(super) fn on_struck(&mut self, hero: usize, attacker: usize, blocked: bool) {
        for grant in self.grants(hero) {
            if let Ability::OnDamaged { chance, inflict, only_blocked } = self.grant(hero, grant).ability
                && (blocked || !only_blocked)
                && self.streams.combat.chance(chance)
            {
                self.afflict(hero, attacker, inflict);
                self.announce(hero, grant, self.level.enemies[attacker].body.pose.at, 0.0, Some(inflict.element()));
            }
        }
    }

    /// `health` is the wearer's fraction as the kill was made, so that one heal cannot close another's gate.
    pub(super) fn on_kill(&mut self, hero: usize, health: f32) {
        for grant in self.grants(hero) {
            let held = self.grant(hero, grant);
            let Ability::OnKill { heal, boon } = held.ability else { continue };
            if let Some(boon) = boon {
                held.count = (held.count + 1).min(boon.max_stacks);
                held.left = Ticks::from_seconds(boon.seconds).max(Ticks(1));
            }
            let body = &mut self.heroes[hero].body;
            let heal = heal.filter(|heal| health <= heal.at_or_below);
            if let Some(heal) = heal {
                body.health.add(body.health.max * heal.restores);
            }
            if heal.is_some() || boon.is_some() {
                let at = body.pose.at;
                self.announce(hero, grant, at, 0.0, None);
            }
        }
    }
}
