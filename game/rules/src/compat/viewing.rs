//! Builds the view of the whole world from the parts that snapshots are made of.

use super::view::*;
use crate::{
    content::Content,
    level::Level,
    snapshot::{EnemySnapshot, HeroSnapshot},
    world::World,
};

fn hero_view(hero: HeroSnapshot) -> HeroView {
    let HeroSnapshot {
        player,
        actor,
        level,
        pose,
        doing,
        health,
        stamina,
        poise,
        flask,
        skills,
        statuses,
        weapon,
        charges,
        desires_sleep,
        hero_level,
        experience,
        unspent_points,
        in_camp,
        focus,
        belongings_revision,
        ..
    } = hero;
    HeroView {
        player,
        actor,
        level,
        pose,
        doing,
        health,
        stamina,
        poise,
        flask,
        skill_cooldown: skills[0].map_or(Gauge { now: 0.0, max: 0.0 }, |skill| skill.cooldown),
        statuses,
        weapon,
        charges,
        desires_sleep,
        hero_level,
        experience,
        unspent_points,
        in_camp,
        focus,
        belongings_revision,
    }
}

fn enemy_view(content: &Content, enemy: EnemySnapshot) -> EnemyView {
    let EnemySnapshot {
        id,
        kind,
        pose,
        doing,
        health,
        statuses,
        telegraph,
        guarding,
        damage_per_second,
        attack,
        clip_set,
        asleep,
        elite,
        boss_phase,
        ..
    } = enemy;
    let elite = elite.map(|elite| content.elites()[elite].name.clone());
    let name = || content.enemies()[kind].name.clone();
    let phases = content.enemies()[kind].boss.iter().flat_map(|boss| &boss.phases);
    let boss =
        boss_phase.map(|phase| BossView { name: name(), phase, marks: phases.skip(1).map(|it| it.from).collect() });
    EnemyView {
        id,
        kind,
        pose,
        doing,
        health,
        statuses,
        telegraph,
        guarding,
        damage_per_second,
        attack,
        clip_set,
        asleep,
        elite,
        boss,
    }
}

impl World {
    pub fn view(&self) -> View {
        let transitions = || self.heroes().filter_map(|hero| self.transition_snapshot(hero.player));
        let mut waiting_for: Vec<_> = transitions().flat_map(|it| it.waiting_for).collect();
        waiting_for.sort();
        waiting_for.dedup();
        let wanted = self.wanted_scenes().next();
        View {
            tick: self.ticks(),
            heroes: self.heroes().map(|hero| hero_view(self.hero_snapshot(hero))).collect(),
            levels: self.levels().map(|level| self.level_view(level)).collect(),
            transition: transitions().next().map(|first| TransitionView { cover: first.cover, wanted, waiting_for }),
        }
    }

    fn level_view(&self, level: &Level) -> LevelView {
        let (seen, content) = (self.level_snapshot(level, |_| true), self.content());
        let containers = seen.containers.iter().map(|it| ContainerView {
            id: it.id,
            at: it.at,
            name: it.item.name(content),
            era: it.era().map(str::to_owned),
            is_reward: it.is_reward,
        });
        LevelView {
            id: level.id,
            scene: level.spec.scene.clone(),
            level: level.level,
            offset: level.offset,
            host: seen.host,
            lighting_rig: level.entrance.as_ref().and_then(|entrance| entrance.lighting_rig.clone()),
            containers: containers.collect(),
            portals: seen.portals,
            destination: seen.destination,
            chests: seen.chests,
            rooms_seen: seen.rooms_seen,
            exits_open: seen.exits_open,
            hold: seen.hold,
            enemies: seen.enemies.into_iter().map(|enemy| enemy_view(content, enemy)).collect(),
            arrivals: seen.arrivals,
            arrows: seen.arrows.iter().map(|arrow| arrow.pose).collect(),
            shots: seen.shots,
            hazards: seen.hazards,
            eruptions: seen.eruptions,
            gold: seen.gold,
        }
    }
}
