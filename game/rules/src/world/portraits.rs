//! Builds the views of heroes, enemies, and what they throw and drop.

use super::World;
use crate::{
    actor::{Enemy, Hero},
    combat::{Danger, Source},
    content::Delivery,
    math::{Pose, Shape},
    realm::{Claim, Container},
    view::*,
};

impl World {
    pub(super) fn hero_view(&self, hero: &Hero) -> HeroView {
        let balance = self.content.balance();
        let frozen = self.transition.is_some() && hero.body.is_alive();
        let cooldown = hero.skill_cooldown.seconds();
        HeroView {
            player: hero.player,
            actor: hero.body.id,
            level: hero.level,
            pose: hero.body.pose,
            doing: if frozen { Doing::Idle } else { hero.doing(balance) },
            health: hero.body.health,
            stamina: hero.stamina,
            poise: hero.body.poise,
            flask: Gauge { now: hero.flask, max: balance.flask.charges as f32 },
            skill_cooldown: Gauge {
                now: cooldown,
                max: balance.class(hero.weapon_class()).skill_cooldown_seconds.max(cooldown),
            },
            statuses: hero.body.statuses(),
            weapon: hero.weapon_class(),
            charges: hero.equipment.charges(|id, status| {
                let enemy = self.levels[&hero.level].enemies.iter().find(|enemy| enemy.body.id == id);
                enemy.map_or(0, |enemy| enemy.body.stacks(status))
            }),
            desires_sleep: hero.desires_sleep(balance),
            hero_level: hero.character.level,
            experience: hero.character.growth.progress(self.content.growth(), hero.character.level),
            unspent_points: hero.character.growth.unspent(self.content.growth(), hero.character.level),
            in_camp: hero.level == self.home,
            focus: self.focus(hero),
            belongings_revision: hero.belongings_revision,
        }
    }

    pub(super) fn enemy_view(&self, enemy: &Enemy) -> EnemyView {
        let kind = &self.content.enemies()[enemy.kind];
        EnemyView {
            id: enemy.body.id,
            kind: enemy.kind,
            pose: enemy.body.pose,
            doing: enemy.doing(kind, self.content.balance()),
            health: enemy.body.health,
            statuses: enemy.body.statuses(),
            telegraph: enemy.telegraph(),
            elite: enemy.elite.as_ref().map(|elite| elite.name.clone()),
            guarding: enemy.is_guarding(kind),
            damage_per_second: enemy.meter.as_ref().map(|meter| meter.per_second()),
            attack: enemy.attack,
            clip_set: kind.boss_attack(enemy.attack).map_or(1, |attack| attack.clip_set),
            asleep: enemy.is_asleep(),
            boss: enemy.boss_view(kind),
        }
    }

    pub(super) fn container_view(&self, container: &Container) -> ContainerView {
        let item = &container.holds.item;
        ContainerView {
            id: container.id,
            at: container.at,
            name: item.name(&self.content),
            era: item.remnant().map(|remnant| remnant.era.clone()),
            is_reward: matches!(container.claim, Claim::Reward(_)),
        }
    }
}

pub(super) fn shot_view(danger: &Danger) -> Option<ShotView> {
    let (Source::Enemy { delivery: Delivery::Shot { .. }, .. }, Shape::Lane(lane)) = (danger.source, danger.shape)
    else {
        return None;
    };
    let pose = Pose { at: lane.point(danger.through()), facing: lane.direction() };
    Some(ShotView { pose, lane, damage_type: danger.damage_type })
}

pub(super) fn eruption_view(danger: &Danger) -> Option<EruptionView> {
    let Source::Eruption { look, .. } = danger.source else { return None };
    Some(EruptionView { shape: danger.shape, look, warning: danger.warning, phase: danger.phase() })
}
