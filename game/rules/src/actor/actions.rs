//! How a player's intent becomes the hero's walking, attacking, dodging, blocking and drinking.

use super::{Attack, Doing, Hero, Intent, Rest, hero::FLOOR};
use crate::{
    content::{Balance, Content, Special, Stat},
    ground::Ground,
    math::Vec2,
    units::{TICK, Ticks},
};
use serde::Serialize;

/// How far through an attack or a drink it takes effect. The hero's clips are made to match.
const BLOW_AT: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Activity {
    Free,
    Attack {
        attack: Attack,
        elapsed: Ticks,
        length: Ticks,
    },
    Drink {
        elapsed: Ticks,
    },
    Dodge {
        elapsed: Ticks,
    },
    Block,
    Stagger {
        elapsed: Ticks,
    },
    /// Out of health, and waiting for an ally, who has stood by for this long.
    Down {
        raised: Ticks,
    },
    Dead,
}

/// What a hero did in a tick, that the level has to answer.
pub(crate) enum Feat {
    Attacked(Attack),
    Drank { healed: f32 },
}

/// How long each button's last press still counts.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Presses([Ticks; 5]);

#[derive(Clone, Copy)]
enum Move {
    Dodge,
    Flask,
    Skill,
    Heavy,
    Strike,
}

/// When several presses wait, the first of these that can be done wins.
const BY_URGENCY: [Move; 5] = [Move::Dodge, Move::Flask, Move::Skill, Move::Heavy, Move::Strike];

impl Move {
    fn is_down(self, intent: &Intent) -> bool {
        match self {
            Self::Dodge => intent.dodge,
            Self::Flask => intent.flask,
            Self::Skill => intent.skill,
            Self::Heavy => intent.heavy,
            Self::Strike => intent.strike,
        }
    }
}

fn blow_tick(length: Ticks) -> Ticks {
    Ticks(((length.0 as f32 * BLOW_AT) as u32).max(1))
}

impl Hero {
    /// An attack's numbers for the weapon in hand. A light one is a swing with nothing added.
    pub fn numbers(&self, balance: &Balance, attack: Attack) -> Special {
        match attack {
            Attack::Light(step) => {
                // The weapon may have been changed for one with a shorter chain.
                let chain = balance.chain(self.weapon_class());
                let swing = chain[step % chain.len()].clone();
                Special { swing, stamina: 1.0, poise: 1.0, bleed: 0, arrows: 1, fan_degrees: 0.0, pierce: 0 }
            }
            Attack::Heavy => balance.class(self.weapon_class()).heavy.clone(),
            Attack::Skill => balance.class(self.weapon_class()).skill.clone(),
        }
    }

    /// A dodge or a skill goes through enemies, and does not push them along.
    pub fn is_solid(&self) -> bool {
        match self.action {
            Activity::Attack { attack: Attack::Skill, elapsed, length } => elapsed > blow_tick(length),
            action => !matches!(action, Activity::Dodge { .. }),
        }
    }

    /// Takes poise, and says whether that staggered the hero.
    pub fn shake(&mut self, balance: &Balance, poise: f32) -> bool {
        let attacking = matches!(self.action, Activity::Attack { .. });
        let taken = if attacking { balance.class(self.weapon_class()).poise_taken } else { 1.0 };
        let broke = self.body.lose_poise(poise * taken);
        if broke {
            self.action = Activity::Stagger { elapsed: Ticks::ZERO };
        }
        broke
    }

    /// Lives one tick.
    pub fn act(&mut self, content: &Content, ground: &Ground, rest: Rest) -> Option<Feat> {
        let balance = content.balance();
        self.recover(content, rest);
        self.choose(balance);
        let facing = self.body.pose.facing;
        let speed = balance.hero.speed * self.multiplier(balance, Stat::MoveSpeed) * self.body.pace(balance);
        let walk = self.intent.movement * (speed * TICK);
        let (mut step, mut feat) = (Vec2::ZERO, None);
        self.action = match self.action {
            Activity::Free => {
                step = ground.sidestep(self.body.pose.at, walk, self.body.radius);
                self.turn_to(self.intent.movement);
                Activity::Free
            }
            Activity::Block => {
                step = walk * balance.block.pace;
                self.turn_to(self.intent.aim);
                Activity::Block
            }
            Activity::Attack { attack, elapsed, length } => {
                let (elapsed, blow) = (elapsed + Ticks(1), blow_tick(length));
                step = walk * balance.class(self.weapon_class()).pace;
                if elapsed <= blow {
                    step += facing * (self.numbers(balance, attack).swing.lunge / blow.0 as f32);
                }
                feat = (elapsed == blow).then_some(Feat::Attacked(attack));
                let next = if let Attack::Light(step) = attack { step + 1 } else { 0 };
                self.chain = (next, Ticks::from_seconds(balance.combat.chain_seconds));
                if elapsed < length { Activity::Attack { attack, elapsed, length } } else { Activity::Free }
            }
            Activity::Drink { elapsed } => {
                let (elapsed, length) = (elapsed + Ticks(1), Ticks::from_seconds(balance.flask.seconds));
                step = walk * balance.flask.pace;
                self.turn_to(self.intent.movement);
                feat = (elapsed == blow_tick(length)).then(|| self.swallow(balance));
                if elapsed < length { Activity::Drink { elapsed } } else { Activity::Free }
            }
            Activity::Dodge { elapsed } => {
                let length = Ticks::from_seconds(balance.dodge.seconds).max(Ticks(1));
                step = facing * (balance.dodge.distance / length.0 as f32);
                let elapsed = elapsed + Ticks(1);
                if elapsed < length { Activity::Dodge { elapsed } } else { Activity::Free }
            }
            Activity::Stagger { elapsed } if elapsed.seconds() < balance.combat.stagger_seconds => {
                Activity::Stagger { elapsed: elapsed + Ticks(1) }
            }
            Activity::Stagger { .. } => Activity::Free,
            fallen @ (Activity::Down { .. } | Activity::Dead) => fallen,
        };
        self.body.travel(ground, step);
        feat
    }

    /// The charge goes only now, so a drink that is cut short costs none.
    fn swallow(&mut self, balance: &Balance) -> Feat {
        let before = self.body.health.now;
        self.refill_flask(balance, -1.0);
        self.change_health(self.body.health.max * balance.flask.heals);
        Feat::Drank { healed: self.body.health.now - before }
    }

    fn turn_to(&mut self, direction: Vec2) {
        self.body.pose.facing = direction.direction().unwrap_or(self.body.pose.facing);
    }

    fn choose(&mut self, balance: &Balance) {
        let buffer = Ticks::from_seconds(balance.combat.buffer_seconds).max(Ticks(1));
        // A press waits for a light swing's blow however long that takes, so a held chain cannot swallow it.
        let waits = matches!(self.action, Activity::Attack { attack: Attack::Light(_), elapsed, length } if elapsed <= blow_tick(length));
        for button in BY_URGENCY {
            let ageing = Ticks(u32::from(!waits || matches!(button, Move::Strike | Move::Dodge)));
            let left = &mut self.presses.0[button as usize];
            *left = if button.is_down(&self.intent) { buffer } else { *left - ageing };
        }
        // Going from attack to block must not let one more swing out first.
        let guards = self.intent.block && !self.intent.strike;
        if guards {
            self.presses.0[Move::Strike as usize] = Ticks::ZERO;
        }
        for button in BY_URGENCY {
            if self.presses.0[button as usize] > Ticks::ZERO
                && self.yields_to(button)
                && let Some(action) = self.begin(balance, button)
            {
                (self.action, self.presses.0[button as usize]) = (action, Ticks::ZERO);
                return;
            }
        }
        if matches!(self.action, Activity::Free | Activity::Block) || (guards && self.is_following_through()) {
            self.action = if self.intent.block { Activity::Block } else { Activity::Free };
        }
    }

    /// Whether it is in a light swing whose blow has landed.
    fn is_following_through(&self) -> bool {
        matches!(self.action, Activity::Attack { attack: Attack::Light(_), elapsed, length } if elapsed >= blow_tick(length))
    }

    fn yields_to(&self, button: Move) -> bool {
        match (self.action, button) {
            // A dodge may cut anything of the hero's own short, so that a warning can always be answered.
            (Activity::Free | Activity::Block, _) | (Activity::Attack { .. } | Activity::Drink { .. }, Move::Dodge) => {
                true
            }
            (_, Move::Strike) => false,
            _ => self.is_following_through(),
        }
    }

    /// Pays for an action, if the hero can.
    fn begin(&mut self, balance: &Balance, button: Move) -> Option<Activity> {
        let attack = match button {
            Move::Dodge => {
                self.spend_stamina(balance, balance.dodge.stamina).then(|| self.turn_to(self.intent.movement))?;
                return Some(Activity::Dodge { elapsed: Ticks::ZERO });
            }
            Move::Flask => {
                let is_hurt = self.body.health.now < self.body.health.max;
                return (is_hurt && self.flask >= 1.0).then_some(Activity::Drink { elapsed: Ticks::ZERO });
            }
            Move::Skill if self.skill_cooldown > Ticks::ZERO => return None,
            Move::Skill => Attack::Skill,
            Move::Heavy => Attack::Heavy,
            Move::Strike => {
                let goes_on = self.chain.1 > Ticks::ZERO && self.chain.0 < balance.chain(self.weapon_class()).len();
                Attack::Light(if goes_on { self.chain.0 } else { 0 })
            }
        };
        let numbers = self.numbers(balance, attack);
        let (speed, cost) = self.equipment.weapon.as_ref().map_or((1.0, 0.0), |it| (it.speed, it.stamina_cost));
        self.spend_stamina(balance, cost * numbers.stamina).then(|| self.turn_to(self.intent.aim))?;
        if attack == Attack::Skill {
            self.skill_cooldown = Ticks::from_seconds(balance.class(self.weapon_class()).skill_cooldown_seconds);
        }
        let speed = (speed * self.multiplier(balance, Stat::AttackSpeed)).max(FLOOR);
        let seconds = numbers.swing.seconds / speed + self.leftover;
        let length = Ticks::from_seconds(seconds);
        self.leftover = seconds - length.seconds();
        Some(Activity::Attack { attack, elapsed: Ticks::ZERO, length })
    }

    pub fn doing(&self, balance: &Balance) -> Doing {
        let through = |elapsed: Ticks, seconds: f32| elapsed.fraction_of(Ticks::from_seconds(seconds));
        match self.action {
            Activity::Free if self.intent.movement == Vec2::ZERO => Doing::Idle,
            Activity::Free => Doing::Moving,
            Activity::Attack { attack, elapsed, length } => match attack {
                Attack::Light(step) => Doing::Swinging { step, through: elapsed.fraction_of(length) },
                Attack::Heavy => Doing::Heavy(elapsed.fraction_of(length)),
                Attack::Skill => Doing::Skill(elapsed.fraction_of(length)),
            },
            Activity::Drink { elapsed } => Doing::Drinking(through(elapsed, balance.flask.seconds)),
            Activity::Dodge { elapsed } => Doing::Dodging(through(elapsed, balance.dodge.seconds)),
            Activity::Block => Doing::Blocking,
            Activity::Stagger { elapsed } => Doing::Staggered(through(elapsed, balance.combat.stagger_seconds)),
            Activity::Down { .. } | Activity::Dead => Doing::Dead,
        }
    }
}
