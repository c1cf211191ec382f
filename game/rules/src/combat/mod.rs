//! One tick of fighting in one level.

mod abilities;
mod damage;
mod dangers;
mod eruptions;
mod hazards;
mod kills;
mod packs;
mod party;
mod spawning;
mod spoils;
mod strikes;

pub(crate) use damage::Blow;

use crate::{
    actor::{Deed, Enemy, Feat, Hero, Rest, Senses, Throng, give_way_to_bosses, keep_apart},
    content::Content,
    event::{Event, EventLog, Origin},
    level::{Hold, Level},
    math::Circle,
    rng::Rng,
    units::PlayerId,
};
use serde::Serialize;

/// In metres of walking, in a dungeon.
const LONGEST_CHASE: f32 = 45.0;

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

    pub fn heroes_act(&mut self) {
        let boss_is_up = self.level.enemies.iter().any(|enemy| enemy.is_boss() && enemy.is_aware());
        let rest = match self.level.hold {
            _ if boss_is_up => Rest::None,
            Hold::Holding { .. } => Rest::None,
            _ if self.is_camp => Rest::Camp,
            _ => Rest::Dungeon,
        };
        for hero in 0..self.heroes.len() {
            if !self.heroes[hero].body.is_alive() {
                continue;
            }
            match self.heroes[hero].act(self.content, &self.level.spec.ground, rest) {
                Some(Feat::Attacked(attack)) => self.attack(hero, attack),
                Some(Feat::Drank { healed }) => {
                    self.events.push(Event::FlaskDrunk { player: self.heroes[hero].player, healed })
                }
                None => {}
            }
            if self.heroes[hero].is_solid() {
                give_way_to_bosses(&mut self.heroes[hero].body, &self.level.enemies, &self.level.spec.ground);
            }
            self.take_gold(hero);
        }
    }

    pub fn enemies_act(&mut self, tick: u64) {
        self.packs_keep_watch(tick);
        if self.level.enemies.iter().all(Enemy::is_asleep) {
            return;
        }
        let summoners: Vec<_> = self.level.summoners().collect();
        let (balance, Level { spec, flow, enemies, .. }) = (self.content.balance(), &mut *self.level);
        let living = || self.heroes.iter().filter(|hero| hero.body.is_alive());
        let throngs: Vec<_> = living().map(|hero| Throng::round(hero.body.pose.at, enemies)).collect();
        if tick.is_multiple_of(REPATH_EVERY) && enemies.iter().any(|enemy| enemy.is_aware()) {
            // A wave comes from anywhere in its realm, but a pack goes back to sleep long before this.
            let range = if spec.layout.is_some() { LONGEST_CHASE } else { f32::INFINITY };
            flow.aim_within(&spec.ground, throngs.iter().map(|throng| throng.hero), range);
        }
        let attacking = enemies.iter().filter(|enemy| enemy.holds_token()).count();
        let mut senses = Senses {
            balance,
            ground: &spec.ground,
            flow,
            throngs: &throngs,
            summoners: &summoners,
            tokens: (balance.combat.attackers_at_once * throngs.len()).saturating_sub(attacking),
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
        keep_apart(enemies, &solid, &spec.ground);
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

    pub fn ailments_act(&mut self) {
        let balance = self.content.balance();
        for enemy in 0..self.level.enemies.len() {
            // The dead keep their ailments as they were, for the kill's facts.
            if self.level.enemies[enemy].body.is_alive() {
                for pulse in self.level.enemies[enemy].body.ail(balance) {
                    self.hurt_enemy(enemy, &Blow::of(pulse.damage_type, pulse.amount, Origin::Ailment), pulse.by);
                }
            }
        }
        for hero in 0..self.heroes.len() {
            for pulse in self.heroes[hero].body.ail(balance) {
                self.hurt_hero(hero, &Blow::of(pulse.damage_type, pulse.amount, Origin::Ailment));
            }
        }
    }
}
