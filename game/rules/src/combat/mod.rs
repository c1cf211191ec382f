//! One tick of fighting in one level.

mod abilities;
mod damage;
mod kills;
mod strikes;

pub(crate) use damage::Blow;
pub(crate) use strikes::Arrow;

use crate::{
    actor::{Action, Hero, Senses, keep_apart},
    content::Content,
    event::{Event, Origin},
    math::Circle,
    realm::Level,
    save::Streams,
    units::PlayerId,
};

/// The flow field follows the heroes this often, in ticks.
const REPATH_EVERY: u64 = 10;

/// A level, the heroes in it, and everything that a fight there may change.
pub(crate) struct Arena<'a> {
    pub content: &'a Content,
    pub level: &'a mut Level,
    pub heroes: Vec<&'a mut Hero>,
    pub streams: &'a mut Streams,
    pub events: &'a mut Vec<Event>,
    /// Unknown Desire tasks that have been reported.
    pub unknown_desires: &'a mut Vec<String>,
}

impl Arena<'_> {
    pub fn hero_index(&self, player: PlayerId) -> Option<usize> {
        self.heroes.iter().position(|hero| hero.player == player)
    }

    pub fn heroes_act(&mut self) {
        for hero in 0..self.heroes.len() {
            if self.heroes[hero].body.is_alive()
                && let Some(step) = self.heroes[hero].act(self.content, &self.level.spec.ground)
            {
                self.swing(hero, step);
            }
        }
    }

    pub fn enemies_act(&mut self, tick: u64) {
        let (balance, Level { spec, flow, enemies, .. }) = (self.content.balance(), &mut *self.level);
        let living = || self.heroes.iter().filter(|hero| hero.body.is_alive());
        let heroes: Vec<_> = living().map(|hero| hero.body.pose.at).collect();
        if tick.is_multiple_of(REPATH_EVERY) && enemies.iter().any(|enemy| enemy.is_aware()) {
            flow.aim(&spec.ground, heroes.iter().copied());
        }
        let attacking = enemies.iter().filter(|enemy| enemy.holds_token()).count();
        let tokens = (balance.combat.attackers_at_once * heroes.len()).saturating_sub(attacking);
        let mut senses = Senses { balance, ground: &spec.ground, flow, heroes: &heroes, tokens };
        let mut blows = Vec::new();
        for (index, enemy) in enemies.iter_mut().enumerate().filter(|(_, enemy)| enemy.body.is_alive()) {
            blows.extend(enemy.act(&self.content.enemies()[enemy.kind], &mut senses).map(|area| (index, area)));
        }
        let solid = living().filter(|hero| !matches!(hero.action, Action::Dodge { .. }));
        let solid: Vec<_> = solid.map(|hero| Circle { centre: hero.body.pose.at, radius: hero.body.radius }).collect();
        keep_apart(enemies, &solid, &spec.ground);
        for (enemy, area) in blows {
            self.enemy_strike(enemy, area);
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
                self.hurt_hero(hero, &Blow::of(pulse.damage_type, pulse.amount, Origin::Ailment), None);
            }
        }
    }
}
