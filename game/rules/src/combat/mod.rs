//! One tick of fighting in one level.

mod ailments;
mod constructs;
mod damage;
mod dangers;
mod deeds;
mod desires;
mod effects;
mod eruptions;
mod facts;
mod hazards;
mod impacts;
mod kills;
mod mechanics;
mod packs;
mod party;
mod spawning;
mod spoils;
mod strikes;

pub use {constructs::MOST_CONSTRUCTS, effects::MOST_WORK};

pub(crate) use damage::Blow;

use effects::Occasion;
use facts::{Fact, Foe};

use crate::{
    actor::{
        Attack, DamageSource, Deed, Enemy, Feat, Hero, Lineage, Rest, Senses, Throng, give_way_to_the_immovable,
        keep_apart,
    },
    content::{Content, PowerEffect, Trigger},
    event::{Event, EventLog, LevelEvent},
    level::Level,
    math::Circle,
    rng::Rng,
    units::PlayerId,
};
use serde::Serialize;

/// The flow field follows the heroes this often, in ticks.
const REPATH_EVERY: u64 = 10;

/// The streams that a fight draws from. They are the whole world's, where loot's are each character's own.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct SharedStreams {
    pub combat: Rng,
    pub layout: Rng,
}

/// A level, the heroes in it who are not travelling, and everything that a fight there may change.
pub(crate) struct Arena<'a> {
    pub content: &'a Content,
    pub level: &'a mut Level,
    pub is_camp: bool,
    pub heroes: Vec<&'a mut Hero>,
    pub streams: &'a mut SharedStreams,
    pub events: &'a mut EventLog,
    /// Unknown Desire tasks that have been reported.
    pub unknown_desires: &'a mut Vec<String>,
}

impl Arena<'_> {
    pub fn hero_index(&self, player: PlayerId) -> Option<usize> {
        self.heroes.iter().position(|hero| hero.player == player)
    }

    pub fn tell_level(&mut self, news: LevelEvent) {
        self.events.push(Event::Level { level: self.level.id, news });
    }

    pub fn tell_level_by(&mut self, by: PlayerId, news: LevelEvent) {
        self.events.push_by(by, Event::Level { level: self.level.id, news });
    }

    /// The fighting of one tick, up to its kills.
    pub fn fight(&mut self, tick: u64) {
        self.heroes_act();
        self.mark_the_second(tick);
        self.arrows_fly();
        self.constructs_act();
        self.enemies_act(tick);
        self.mechanics_act();
        self.dangers_act();
        self.ailments_act();
        self.resolve_kills();
        self.trim_constructs();
        self.heroes.iter_mut().for_each(|hero| hero.work = 0);
    }

    fn heroes_act(&mut self) {
        let boss_is_up = self.level.enemies.iter().any(|enemy| enemy.is_boss() && enemy.is_aware());
        let at_ease = if self.is_camp { Rest::Camp } else { Rest::Dungeon };
        let rest = if boss_is_up || self.level.encounter.is_running() { Rest::None } else { at_ease };
        for hero in 0..self.heroes.len() {
            if !self.heroes[hero].body.is_alive() {
                continue;
            }
            match self.heroes[hero].act(self.content, &self.level.ground, rest) {
                Some(Feat::Attacked(Attack::Skill)) => self.cast(hero),
                Some(Feat::Attacked(Attack::Heavy)) => {
                    let lineage = Lineage::of(DamageSource::Heavy);
                    self.attack(hero, Attack::Heavy, lineage);
                    self.announce(hero, Fact::about(Trigger::Heavy, Foe::None, lineage));
                }
                Some(Feat::Attacked(light)) => self.attack(hero, light, Lineage::of(DamageSource::Light)),
                Some(Feat::Dodged) => self.announce(hero, Fact::of(Trigger::Dodge)),
                Some(Feat::Drank { healed }) => {
                    self.events.push(Event::FlaskDrunk { player: self.heroes[hero].player, healed });
                    self.announce(hero, Fact::of(Trigger::Flask));
                }
                None => {}
            }
            if self.heroes[hero].is_solid() {
                give_way_to_the_immovable(&mut self.heroes[hero].body, &self.level.enemies, &self.level.ground);
            }
            self.take_gold(hero);
        }
    }

    fn enemies_act(&mut self, tick: u64) {
        self.packs_keep_watch(tick);
        if self.level.enemies.iter().all(Enemy::is_asleep) {
            return;
        }
        let summoners: Vec<_> = self.level.summoners().collect();
        let (balance, Level { ground, pressure, flow, enemies, constructs, longest_chase, .. }) =
            (self.content.balance(), &mut *self.level);
        let living = || self.heroes.iter().filter(|hero| hero.body.is_alive());
        let lures = constructs.iter().filter(|it| matches!(it.effect, PowerEffect::Zone { lures: true, .. }));
        let quarries = living().map(|hero| hero.body.pose.at).chain(lures.map(|lure| lure.pose.at));
        let throngs: Vec<_> = quarries.map(|at| Throng::round(at, enemies)).collect();
        if tick.is_multiple_of(REPATH_EVERY) && enemies.iter().any(|enemy| enemy.is_aware()) {
            flow.aim_within(ground, throngs.iter().map(|throng| throng.hero), *longest_chase);
        }
        let attacking = enemies.iter().filter(|enemy| enemy.holds_token()).count();
        let mut senses = Senses {
            balance,
            ground,
            haste: pressure.speed,
            flow,
            throngs: &throngs,
            summoners: &summoners,
            tokens: (balance.combat.attackers_at_once * living().count()).saturating_sub(attacking),
            longest_wait: enemies.iter().map(|enemy| enemy.waited).max().unwrap_or_default(),
        };
        let mut deeds = Vec::new();
        for (index, enemy) in
            enemies.iter_mut().enumerate().filter(|(_, enemy)| enemy.body.is_alive() && !enemy.is_asleep())
        {
            deeds.extend(enemy.act(&self.content.enemies()[enemy.kind], &mut senses).map(|deed| (index, deed)));
        }
        let solid = living().filter(|hero| hero.is_solid());
        let solid: Vec<_> = solid.map(|hero| Circle { centre: hero.body.pose.at, radius: hero.body.radius }).collect();
        keep_apart(enemies, &solid, ground);
        for (enemy, deed) in deeds {
            self.answer(enemy, deed);
        }
    }

    fn answer(&mut self, enemy: usize, deed: Deed) {
        let (level, Enemy { kind, body, attack, .. }) = (self.level.id, &self.level.enemies[enemy]);
        let (kind, attack, at) = (*kind, *attack, body.pose.at);
        match deed {
            Deed::WoundUp => {
                let heavy = self.content.enemies()[kind].attack_at(attack).is_heavy(self.content.balance());
                self.events.push(Event::EnemyWoundUp { level, kind, at, heavy });
            }
            Deed::Struck(area) => {
                self.events.push(Event::EnemyStruck { level, kind, attack, area });
                self.enemy_strike(enemy, area);
                self.erupt(enemy, area);
            }
            Deed::Roared { phase } => {
                self.events.push(Event::BossRoared { level, kind, at, phase });
                self.call_for_help(enemy);
            }
            Deed::Summoned => {
                self.events.push(Event::EnemySummoned { level, kind, at });
                self.summon(enemy);
            }
        }
    }
}
