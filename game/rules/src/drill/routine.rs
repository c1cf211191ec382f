//! What the hero of a drill does. It has no reaction time and no luck, so that two drills differ only by their powers.

use crate::{
    actor::{Attack, Doing, Enemy, Hero, Intent},
    character::SKILL_SLOTS,
    content::{Content, Stat},
    math::Vec2,
};

/// It answers a blow this many seconds before it falls.
const LATE: f32 = 0.1;
const HEAVY_EVERY: u64 = 3 * 60;
const DRINK_EVERY: u64 = 15 * 60;

/// Besides these, it makes light attacks on the nearest target, and uses each skill as it comes back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Routine {
    /// Of every other attacker.
    pub dodges: bool,
    pub blocks: bool,
    pub makes_heavy_attacks: bool,
    pub drinks: bool,
    /// It never stands still.
    pub circles: bool,
    /// It attacks in one second of each four, and takes what comes in the rest.
    pub waits: bool,
    /// It starts each round with no stamina, and makes heavy attacks as fast as it can pay for them.
    pub is_spent: bool,
    /// The share that it starts each round with.
    pub health: f32,
}

impl Routine {
    pub const PLAIN: Self = Self {
        dodges: false,
        blocks: false,
        makes_heavy_attacks: false,
        drinks: false,
        circles: false,
        waits: false,
        is_spent: false,
        health: 1.0,
    };

    pub fn direct(self, content: &Content, hero: &mut Hero, enemies: &[Enemy], tick: u64) {
        let (balance, at) = (content.balance(), hero.body.pose.at);
        let gap = |enemy: &&Enemy| enemy.body.pose.at.distance(at) - enemy.body.radius;
        let Some(target) = enemies.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))) else { return };
        let aim = target.body.pose.at - at;
        let toward = aim.direction().unwrap_or(Vec2::FORWARD);
        hero.flask = if self.drinks { 1.0 } else { 0.0 };
        hero.intent = Intent { aim, movement: toward.perpendicular() * f32::from(self.circles), ..Intent::default() };
        if let Some(attacker) = self.attacker_to_answer(content, enemies, at) {
            let (dodge, block) = (self.dodges && (!self.blocks || attacker.body.id.0 % 4 == 1), self.blocks);
            let aim = attacker.body.pose.at - at;
            hero.intent = Intent { aim, movement: toward.perpendicular(), dodge, block, ..Intent::default() };
            return;
        }
        let is_ready = |slot: &usize| {
            let cast = hero.cast_in(content, *slot).filter(|cast| gap(&target) <= cast.reach);
            cast.is_some() && hero.cooldown(content, *slot).now == 0.0
        };
        let heavy_cost = hero.numbers(balance, Attack::Heavy).stamina
            * hero.equipment.weapon.as_ref().map_or(0.0, |weapon| weapon.stamina_cost)
            * hero.multiplier(balance, Stat::StaminaCost);
        // It stops swinging for a skill, or light attacks would take the stamina first.
        if let Some(slot) = (0..SKILL_SLOTS).find(is_ready) {
            hero.press_skill(slot);
        } else if self.waits && tick % (4 * 60) >= 60 {
            hero.intent.movement = toward * -0.3;
        } else if gap(&target) > balance.chain(hero.weapon_class())[0].reach * 0.85 {
            hero.intent.movement = toward;
        } else if self.drinks && tick % DRINK_EVERY >= DRINK_EVERY / 2 && tick % DRINK_EVERY < DRINK_EVERY / 2 + 30 {
            hero.intent.flask = true;
        } else if self.is_spent || self.makes_heavy_attacks && tick % HEAVY_EVERY < 30 {
            hero.intent.heavy = true;
        } else {
            let kept = if self.makes_heavy_attacks { heavy_cost } else { 0.0 }
                + if self.dodges || self.blocks { balance.dodge.stamina * 1.5 } else { 0.0 };
            hero.intent.strike = hero.stamina.now >= kept.min(hero.stamina.max * 0.6);
        }
    }

    fn attacker_to_answer<'a>(self, content: &Content, enemies: &'a [Enemy], at: Vec2) -> Option<&'a Enemy> {
        enemies.iter().filter(|enemy| (self.dodges || self.blocks) && enemy.body.id.0 % 2 == 1).find(|enemy| {
            let kind = &content.enemies()[enemy.kind];
            let is_about_to_fall = matches!(enemy.doing(kind, content.balance()), Doing::WindingUp(through)
                if kind.attack_at(enemy.attack).windup_seconds * (1.0 - through) <= LATE);
            is_about_to_fall && !enemy.is_held() && enemy.telegraph().is_some_and(|shape| shape.contains(at))
        })
    }
}
