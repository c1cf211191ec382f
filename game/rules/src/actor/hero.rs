//! A player's hero: its stats, and how an intent becomes walking, swinging, dodging and blocking.

use super::{Body, Equipment};
use crate::{
    command::Intent,
    content::{Balance, Content, Stat, Swing, WeaponClass, WearerTag},
    level::Ground,
    math::{Pose, Vec2},
    save::Character,
    units::{ActorId, ItemUid, LevelId, PlayerId, TICK, Ticks},
    view::{Doing, Gauge},
};
use serde::Serialize;

/// How far through a swing the blow lands. The hero's clips are made to match.
const BLOW_AT: f32 = 0.4;
/// No maximum or multiplier falls below this share of its base.
const FLOOR: f32 = 0.1;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Hero {
    pub player: PlayerId,
    pub character: Character,
    pub belongings_revision: u64,
    pub level: LevelId,
    pub in_realm: bool,
    pub body: Body,
    pub stamina: Gauge,
    pub equipment: Equipment,
    pub intent: Intent,
    pub action: Action,
    pub invulnerable: bool,
    /// Until the hero no longer counts as fighting.
    pub fighting: Ticks,
    /// Until stamina starts to come back.
    winded: Ticks,
    strike_buffer: Ticks,
    dodge_buffer: Ticks,
    /// The next swing of the chain, and how long it stays on offer.
    chain: (usize, Ticks),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Action {
    Free,
    Swing { step: usize, elapsed: Ticks, length: Ticks },
    Dodge { elapsed: Ticks },
    Block,
    Stagger { elapsed: Ticks },
    Dead,
}

fn blow_tick(length: Ticks) -> Ticks {
    Ticks(((length.0 as f32 * BLOW_AT) as u32).max(1))
}

impl Hero {
    pub fn new(
        content: &Content,
        player: PlayerId,
        id: ActorId,
        character: Character,
        level: LevelId,
        pose: Pose,
    ) -> Self {
        let mut hero = Self {
            player,
            character,
            belongings_revision: 0,
            level,
            in_realm: false,
            body: Body::new(id, pose, content.balance().hero.radius, 1.0, 1.0),
            stamina: Gauge::full(1.0),
            equipment: Equipment::default(),
            intent: Intent::default(),
            action: Action::Free,
            invulnerable: false,
            fighting: Ticks::ZERO,
            winded: Ticks::ZERO,
            strike_buffer: Ticks::ZERO,
            dodge_buffer: Ticks::ZERO,
            chain: (0, Ticks::ZERO),
        };
        hero.refit(content, None);
        hero
    }

    /// To be called after any change to the belongings: applies what is worn, and announces the change.
    pub fn refit(&mut self, content: &Content, afresh: Option<ItemUid>) {
        self.belongings_revision += 1;
        self.equipment.refit(content, &self.character.belongings, afresh);
        self.resize_gauges(content);
    }

    fn resize_gauges(&mut self, content: &Content) {
        let balance = content.balance();
        let health = balance.hero.health * content.level_scale(self.character.level);
        let [health, stamina, poise] =
            [(Stat::MaxHealth, health), (Stat::MaxStamina, balance.hero.stamina), (Stat::MaxPoise, balance.hero.poise)]
                .map(|(stat, base)| self.stat(balance, stat, base).max(base * FLOOR).max(1.0));
        let before = self.body.health.now;
        self.body.health.resize(health);
        self.body.health.now = self.body.health.now.max(before.min(1.0));
        self.stamina.resize(stamina);
        self.body.poise.resize(poise);
    }

    fn has(&self, balance: &Balance, tag: WearerTag) -> bool {
        match tag {
            WearerTag::LowHealth => self.body.health.fraction() < balance.hero.low_share,
            WearerTag::FullHealth => self.body.health.now >= self.body.health.max,
            WearerTag::LowStamina => self.stamina.fraction() < balance.hero.low_share,
            WearerTag::Moving => self.intent.movement != Vec2::ZERO,
            WearerTag::Blocking => self.action == Action::Block,
            WearerTag::InRealm => self.in_realm,
            WearerTag::Ailing => self.body.is_ailing(),
        }
    }

    pub fn stat(&self, balance: &Balance, stat: Stat, base: f32) -> f32 {
        self.equipment.total(stat, base, |tag| self.has(balance, tag))
    }

    pub fn multiplier(&self, balance: &Balance, stat: Stat) -> f32 {
        self.stat(balance, stat, 1.0).max(FLOOR)
    }

    pub fn weapon_class(&self) -> WeaponClass {
        self.equipment.weapon.as_ref().map_or(WeaponClass::OneHand, |weapon| weapon.class)
    }

    pub fn swings<'a>(&self, balance: &'a Balance) -> &'a [Swing] {
        match self.weapon_class() {
            WeaponClass::OneHand => &balance.one_hand,
            WeaponClass::TwoHand => &balance.two_hand,
            WeaponClass::Ranged => &balance.ranged,
        }
    }

    pub fn is_safe(&self, balance: &Balance) -> bool {
        let dodging =
            matches!(self.action, Action::Dodge { elapsed } if elapsed.seconds() <= balance.dodge.safe_seconds);
        dodging || self.invulnerable
    }

    /// Spends stamina if there is enough. A cost above the maximum takes a full bar, so nothing becomes impossible.
    pub fn spend_stamina(&mut self, balance: &Balance, cost: f32) -> bool {
        let cost = (cost * self.multiplier(balance, Stat::StaminaCost)).min(self.stamina.max);
        let affordable = self.stamina.now >= cost;
        if affordable {
            self.stamina.add(-cost);
            self.winded = Ticks::from_seconds(balance.hero.stamina_rest_seconds);
        }
        affordable
    }

    pub fn join_fight(&mut self, balance: &Balance) {
        self.fighting = Ticks::from_seconds(balance.hero.combat_seconds);
    }

    /// Sets the hero down somewhere else. The dead come back with half their health and no ailments.
    pub fn land(&mut self, level: LevelId, pose: Pose, in_realm: bool) {
        if !self.body.is_alive() {
            self.body.health.now = self.body.health.max * 0.5;
            self.body.cure(|_| true);
        }
        (self.level, self.in_realm, self.body.pose, self.body.knock) = (level, in_realm, pose, Vec2::ZERO);
        (self.action, self.strike_buffer, self.dodge_buffer) = (Action::Free, Ticks::ZERO, Ticks::ZERO);
    }

    /// Lives one tick, and gives the step of the chain whose blow lands in it.
    pub fn act(&mut self, content: &Content, ground: &Ground) -> Option<usize> {
        let balance = content.balance();
        self.recover(content);
        self.choose(balance);
        let facing = self.body.pose.facing;
        let speed = balance.hero.speed * self.multiplier(balance, Stat::MoveSpeed) * self.body.pace(balance);
        let walk = self.intent.movement * (speed * TICK);
        let (mut step_taken, mut blow) = (Vec2::ZERO, None);
        self.action = match self.action {
            Action::Free => {
                step_taken = walk;
                self.turn_to(self.intent.movement);
                Action::Free
            }
            Action::Block => {
                step_taken = walk * balance.block.pace;
                self.turn_to(self.intent.aim);
                Action::Block
            }
            Action::Swing { step, elapsed, length } => {
                let elapsed = elapsed + Ticks(1);
                let lunge = self.swings(balance).get(step).map_or(0.0, |swing| swing.lunge);
                if elapsed <= blow_tick(length) {
                    step_taken = facing * (lunge / blow_tick(length).0 as f32);
                }
                blow = (elapsed == blow_tick(length)).then_some(step);
                self.chain = (step + 1, Ticks::from_seconds(balance.combat.chain_seconds));
                if elapsed < length { Action::Swing { step, elapsed, length } } else { Action::Free }
            }
            Action::Dodge { elapsed } => {
                let length = Ticks::from_seconds(balance.dodge.seconds).max(Ticks(1));
                step_taken = facing * (balance.dodge.distance / length.0 as f32);
                let elapsed = elapsed + Ticks(1);
                if elapsed < length { Action::Dodge { elapsed } } else { Action::Free }
            }
            Action::Stagger { elapsed } if elapsed.seconds() < balance.combat.stagger_seconds => {
                Action::Stagger { elapsed: elapsed + Ticks(1) }
            }
            Action::Stagger { .. } => Action::Free,
            Action::Dead => Action::Dead,
        };
        self.body.travel(ground, step_taken);
        blow
    }

    fn turn_to(&mut self, direction: Vec2) {
        self.body.pose.facing = direction.direction().unwrap_or(self.body.pose.facing);
    }

    fn choose(&mut self, balance: &Balance) {
        let buffer = Ticks::from_seconds(balance.combat.buffer_seconds).max(Ticks(1));
        for (held, left) in [(self.intent.strike, &mut self.strike_buffer), (self.intent.dodge, &mut self.dodge_buffer)]
        {
            *left = if held { buffer } else { *left - Ticks(1) };
        }
        let free = matches!(self.action, Action::Free | Action::Block);
        // A dodge may cut a swing short, so that a warning can always be answered.
        let may_dodge = free || matches!(self.action, Action::Swing { .. });
        let (speed, cost) = self.equipment.weapon.as_ref().map_or((1.0, 0.0), |it| (it.speed, it.stamina_cost));
        if may_dodge && self.dodge_buffer > Ticks::ZERO && self.spend_stamina(balance, balance.dodge.stamina) {
            self.turn_to(self.intent.movement);
            (self.action, self.dodge_buffer) = (Action::Dodge { elapsed: Ticks::ZERO }, Ticks::ZERO);
        } else if free && self.strike_buffer > Ticks::ZERO && self.spend_stamina(balance, cost) {
            let swings = self.swings(balance);
            let step = if self.chain.1 > Ticks::ZERO && self.chain.0 < swings.len() { self.chain.0 } else { 0 };
            let speed = (speed * self.multiplier(balance, Stat::AttackSpeed)).max(FLOOR);
            let length = Ticks::from_seconds(swings.get(step).map_or(0.0, |swing| swing.seconds) / speed);
            self.turn_to(self.intent.aim);
            (self.action, self.strike_buffer) = (Action::Swing { step, elapsed: Ticks::ZERO, length }, Ticks::ZERO);
        } else if free {
            self.action = if self.intent.block { Action::Block } else { Action::Free };
        }
    }

    fn recover(&mut self, content: &Content) {
        let balance = content.balance();
        self.resize_gauges(content);
        self.equipment.age_boons();
        self.chain.1.count_down();
        self.body.poise.add(self.body.poise.max * balance.combat.poise_regen * TICK);
        if self.winded.count_down() {
            self.stamina.add(balance.hero.stamina_regen * self.multiplier(balance, Stat::StaminaRegen) * TICK);
        }
        let resting = if self.fighting.count_down() && !self.in_realm { balance.hero.rest_healing } else { 0.0 };
        let (_, drain) = self.equipment.boons();
        let change = self.stat(balance, Stat::HealthRegen, 0.0) + self.body.health.max * (resting - drain);
        self.change_health(change * TICK);
    }

    /// Heals or drains. No drain takes health below 1.
    pub fn change_health(&mut self, amount: f32) {
        let floor = self.body.health.now.min(1.0);
        self.body.health.add(amount);
        self.body.health.now = self.body.health.now.max(floor);
    }

    pub fn desires_sleep(&self, balance: &Balance) -> bool {
        self.in_realm && !balance.desires_grow_in_realms
    }

    pub fn doing(&self, balance: &Balance) -> Doing {
        let through = |elapsed: Ticks, seconds: f32| elapsed.fraction_of(Ticks::from_seconds(seconds));
        match self.action {
            Action::Free if self.intent.movement == Vec2::ZERO => Doing::Idle,
            Action::Free => Doing::Moving,
            Action::Swing { step, elapsed, length } => Doing::Swinging { step, through: elapsed.fraction_of(length) },
            Action::Dodge { elapsed } => Doing::Dodging(through(elapsed, balance.dodge.seconds)),
            Action::Block => Doing::Blocking,
            Action::Stagger { elapsed } => Doing::Staggered(through(elapsed, balance.combat.stagger_seconds)),
            Action::Dead => Doing::Dead,
        }
    }
}
