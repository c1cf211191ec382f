//! Builds the snapshots of heroes and enemies.

use super::World;
use crate::{
    actor::{Activity, Enemy, Hero},
    belongings::Owned,
    command::{Target, Usable},
    content::{Mechanic, Passive},
    snapshot::*,
    units::{Gauge, Ticks},
};

impl World {
    pub(crate) fn hero_snapshot(&self, hero: &Hero) -> HeroSnapshot {
        let balance = self.content.balance();
        HeroSnapshot {
            player: hero.player,
            actor: hero.body.id,
            level: hero.level,
            pose: hero.body.pose,
            doing: self.doing(hero),
            health: hero.body.health,
            stamina: hero.stamina,
            poise: hero.body.poise,
            flask: Gauge { now: hero.flask, max: balance.flask.charges as f32 },
            skills: std::array::from_fn(|slot| SkillSnapshot::of(&self.content, hero, slot)),
            shield: hero.equipment.shield(),
            buffs: self.buffs(hero),
            circumstances: (hero.circumstances.powers(&self.content, &hero.character).iter())
                .filter_map(|power| self.content.power_index(&power.id))
                .collect(),
            can_drink: !hero.equipment.changes.contains(&Passive::NoFlask),
            can_block: !hero.equipment.changes.contains(&Passive::NoBlock),
            statuses: hero.body.statuses(),
            weapon: hero.weapon_class(),
            charges: self.charges(hero),
            desires_sleep: hero.desires_sleep(balance),
            hero_level: hero.character.level,
            experience: hero.character.growth.progress(self.content.growth(), hero.character.level),
            unspent_points: hero.character.growth.unspent(self.content.growth(), hero.character.level),
            in_camp: hero.level == self.home,
            focus: self.focus(hero),
            belongings_revision: hero.belongings_revision,
        }
    }

    fn doing(&self, hero: &Hero) -> Doing {
        let is_frozen = self.is_travelling(hero.player) && hero.body.is_alive();
        if is_frozen { Doing::Idle } else { hero.doing(self.content.balance()) }
    }

    fn buffs(&self, hero: &Hero) -> Vec<BuffSnapshot> {
        let stacked = hero.equipment.grants.iter().filter(|grant| grant.buff.0 > 0).filter_map(|grant| {
            let left =
                Gauge { now: grant.buff.1.seconds(), max: self.content.powers()[grant.power].buff.as_ref()?.seconds };
            Some(BuffSnapshot { power: grant.power, stacks: grant.buff.0, left })
        });
        stacked.collect()
    }

    fn charges(&self, hero: &Hero) -> Vec<Charge> {
        let stacks = |status| {
            let mut enemies = self.levels[&hero.level].enemies.iter();
            enemies.find(|it| Some(it.body.id) == hero.equipment.last_hit).map_or(0, |it| it.body.stacks(status))
        };
        hero.equipment.grants.iter().filter_map(|grant| grant.charge(&self.content, stacks)).collect()
    }

    fn focus(&self, hero: &Hero) -> Option<Target> {
        let nearest = Usable::choose(self.usable_by(hero), hero.body.pose.at, &self.content);
        nearest.filter(|_| hero.body.is_alive() && !self.is_travelling(hero.player))
    }

    pub(super) fn visible_hero(&self, hero: &Hero) -> VisibleHero {
        let visible = |Owned { uid, item }: &Owned| VisibleItem {
            uid: *uid,
            base: item.base.clone(),
            era: item.remnant().map(|remnant| remnant.era.clone()),
            rank: item.remnant().filter(|remnant| remnant.is_awakened()).map(|remnant| remnant.rank()),
        };
        let whole = Ticks::from_seconds(self.content.party().raise_seconds);
        VisibleHero {
            player: hero.player,
            actor: hero.body.id,
            pose: hero.body.pose,
            doing: self.doing(hero),
            statuses: hero.body.statuses(),
            weapon: hero.weapon_class(),
            charges: self.charges(hero),
            casting: hero.power_being_cast(),
            is_shielded: hero.equipment.shield() > 0.0,
            is_vanished: hero.defences.vanished > Ticks::ZERO,
            worn: hero.character.belongings.worn.iter().map(|(&slot, worn)| (slot, visible(worn))).collect(),
            raising: if let Activity::Down { raised } = hero.action { Some(raised.fraction_of(whole)) } else { None },
        }
    }

    pub(super) fn ally(&self, hero: &Hero) -> Ally {
        Ally {
            player: hero.player,
            name: hero.character.name.clone(),
            hero_level: hero.character.level,
            health: hero.body.health.fraction(),
            level: hero.level,
            host: self.levels[&hero.level].host(),
            in_camp: hero.level == self.home,
            is_travelling: self.is_travelling(hero.player),
        }
    }

    pub(super) fn enemy_snapshot(&self, enemy: &Enemy) -> EnemySnapshot {
        let kind = &self.content.enemies()[enemy.kind];
        EnemySnapshot {
            id: enemy.body.id,
            kind: enemy.kind,
            pose: enemy.body.pose,
            doing: enemy.doing(kind, self.content.balance()),
            health: enemy.body.health,
            statuses: enemy.body.statuses(),
            marks: enemy.marks.iter().map(|mark| (mark.power, mark.stacks)).collect(),
            is_held: enemy.is_held(),
            telegraph: enemy.telegraph(),
            elite: enemy.elite.as_ref().and_then(|elite| self.content.elites().iter().position(|it| it.id == elite.id)),
            guarding: enemy.is_guarding(kind),
            is_warded: enemy.quirks.spared > 0.0,
            aura: self.content.mechanics_at(&enemy.quirks.entries).find_map(|mechanic| match *mechanic {
                Mechanic::Shelters { radius, .. } | Mechanic::Shell { radius, .. } => Some(radius),
                _ => None,
            }),
            damage_per_second: enemy.meter.as_ref().map(|meter| meter.per_second()),
            attack: enemy.attack,
            clip_set: kind.boss_attack(enemy.attack).map_or(1, |attack| attack.clip_set),
            asleep: enemy.is_asleep(),
            boss_phase: enemy.boss_phase(),
        }
    }
}
