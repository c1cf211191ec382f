//! How a player's intent becomes the hero's walking, attacking, dodging, blocking and drinking.

use super::{Attack, Doing, Hero, Intent, Rest, hero::FLOOR};
use crate::{
    character::SKILL_SLOTS,
    content::{Balance, Content, Factor, Passive, Special, Stat, Toll},
    ground::Ground,
    math::Vec2,
    units::{TICK, Ticks},
};
use serde::{Deserialize, Serialize};

/// How far through an attack or a drink it takes effect. The hero's clips are made to match.
const BLOW_AT: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
    Dodged,
    Drank { healed: f32 },
}

/// How long each button's last press still counts, in order of urgency, and which slots were pressed in this tick.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Presses([Ticks; BY_URGENCY.len()], [bool; SKILL_SLOTS]);

#[derive(Clone, Copy)]
enum Move {
    Dodge,
    Flask,
    Skill(usize),
    Heavy,
    Strike,
}

/// When several presses wait, the first of these that can be done wins.
const BY_URGENCY: [Move; 4 + SKILL_SLOTS] = {
    use Move::*;
    [Dodge, Flask, Skill(0), Skill(1), Skill(2), Skill(3), Heavy, Strike]
};

impl Move {
    fn is_down(self, intent: &Intent, slots: [bool; SKILL_SLOTS]) -> bool {
        match self {
            Self::Dodge => intent.dodge,
            Self::Flask => intent.flask,
            Self::Skill(slot) => slots[slot] || slot == 0 && intent.skill,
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

    pub fn intend(&mut self, intent: Intent) {
        self.intent = Intent { movement: intent.movement.capped(1.0), ..intent };
    }

    pub fn press_skill(&mut self, slot: usize) {
        self.presses.1[slot] = true;
    }

    /// A dodge, a dash or a skill goes through enemies, and does not push them along.
    pub fn is_solid(&self) -> bool {
        match self.action {
            _ if self.defences.dash.1 > Ticks::ZERO => false,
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
        self.choose(content);
        self.time_defences();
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
                    let casting = self.casting.filter(|_| attack == Attack::Skill);
                    let lunge = casting.map_or_else(|| self.numbers(balance, attack).swing.lunge, |it| it.lunge);
                    step += facing * (lunge / blow.0 as f32);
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
                let distance = balance.dodge.distance * self.equipment.factor(Factor::DodgeDistance, None);
                step = facing * (distance / length.0 as f32);
                feat = (elapsed == Ticks::ZERO).then_some(Feat::Dodged);
                let elapsed = elapsed + Ticks(1);
                if elapsed < length { Activity::Dodge { elapsed } } else { Activity::Free }
            }
            Activity::Stagger { elapsed } if elapsed.seconds() < balance.combat.stagger_seconds => {
                Activity::Stagger { elapsed: elapsed + Ticks(1) }
            }
            Activity::Stagger { .. } => Activity::Free,
            fallen @ (Activity::Down { .. } | Activity::Dead) => fallen,
        };
        if self.defences.dash.1 > Ticks::ZERO {
            self.defences.dash.1.count_down();
            step = self.defences.dash.0;
        }
        self.body.travel(ground, step);
        feat
    }

    /// The charge goes only now, so a drink that is cut short costs none.
    fn swallow(&mut self, balance: &Balance) -> Feat {
        let before = self.body.health.now;
        self.refill_flask(balance, -1.0);
        self.since.has_drunk = true;
        let heals = self.healing(balance.flask.heals);
        match self.equipment.change(|it| if let Passive::SlowFlask { seconds } = *it { Some(seconds) } else { None }) {
            Some(seconds) => {
                let (length, owed) = (Ticks::from_seconds(seconds), self.draught.0 * self.draught.1.0 as f32);
                self.draught = ((heals + owed) / length.0 as f32, length);
            }
            None => self.change_health(heals),
        }
        Feat::Drank { healed: self.body.health.now - before }
    }

    fn turn_to(&mut self, direction: Vec2) {
        self.body.pose.facing = direction.direction().unwrap_or(self.body.pose.facing);
    }

    fn choose(&mut self, content: &Content) {
        let (balance, slots) = (content.balance(), std::mem::take(&mut self.presses.1));
        let buffer = Ticks::from_seconds(balance.combat.buffer_seconds).max(Ticks(1));
        // A press waits for a light swing's blow however long that takes, so a held chain cannot swallow it.
        let waits = matches!(self.action, Activity::Attack { attack: Attack::Light(_), elapsed, length } if elapsed <= blow_tick(length));
        for (left, button) in self.presses.0.iter_mut().zip(BY_URGENCY) {
            let is_kept = match button {
                Move::Strike | Move::Dodge => false,
                // The blow that staggers is often the one that calls for a drink.
                Move::Flask => waits || matches!(self.action, Activity::Stagger { .. }),
                Move::Skill(_) | Move::Heavy => waits,
            };
            let ageing = Ticks(u32::from(!is_kept));
            *left = if button.is_down(&self.intent, slots) { buffer } else { *left - ageing };
        }
        let blocks = self.intent.block && !self.equipment.changes.contains(&Passive::NoBlock);
        // Going from attack to block must not let one more swing out first.
        let guards = blocks && !self.intent.strike;
        if let ([.., strike], true) = (&mut self.presses.0, guards) {
            *strike = Ticks::ZERO;
        }
        for (index, button) in BY_URGENCY.into_iter().enumerate() {
            if self.presses.0[index] > Ticks::ZERO
                && self.yields_to(button)
                && let Some(action) = self.begin(content, button)
            {
                (self.action, self.presses.0[index]) = (action, Ticks::ZERO);
                return;
            }
        }
        if matches!(self.action, Activity::Free | Activity::Block) || (guards && self.is_following_through()) {
            self.action = if blocks { Activity::Block } else { Activity::Free };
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
    fn begin(&mut self, content: &Content, button: Move) -> Option<Activity> {
        let balance = content.balance();
        let (speed, cost) = self.equipment.weapon.as_ref().map_or((1.0, 0.0), |it| (it.speed, it.stamina_cost));
        let swing = |hero: &mut Self, attack| {
            let numbers = hero.numbers(balance, attack);
            hero.spend_stamina(balance, cost * numbers.stamina).then_some((attack, numbers.swing.seconds))
        };
        let (attack, seconds) = match button {
            Move::Dodge => return self.begin_dodge(balance),
            Move::Flask => {
                let is_hurt = self.body.health.now < self.body.health.max;
                let may_drink = !self.equipment.changes.contains(&crate::content::Passive::NoFlask);
                return (is_hurt && may_drink && self.flask >= 1.0).then_some(Activity::Drink { elapsed: Ticks::ZERO });
            }
            Move::Skill(slot) => (Attack::Skill, self.begin_skill(content, slot)?),
            Move::Heavy => swing(self, Attack::Heavy)?,
            Move::Strike => {
                let goes_on = self.chain.1 > Ticks::ZERO && self.chain.0 < balance.chain(self.weapon_class()).len();
                swing(self, Attack::Light(if goes_on { self.chain.0 } else { 0 }))?
            }
        };
        self.turn_to(self.intent.aim);
        let speed = (speed * self.multiplier(balance, Stat::AttackSpeed)).max(FLOOR);
        let seconds = seconds / speed + self.leftover;
        let length = Ticks::from_seconds(seconds);
        self.leftover = seconds - length.seconds();
        Some(Activity::Attack { attack, elapsed: Ticks::ZERO, length })
    }

    fn begin_dodge(&mut self, balance: &Balance) -> Option<Activity> {
        let cost = if self.is_free(Toll::Dodge) { 0.0 } else { balance.dodge.stamina };
        (self.defences.dodge_rest == Ticks::ZERO && self.spend_stamina(balance, cost)).then_some(())?;
        self.turn_to(self.intent.movement);
        let rest =
            self.equipment.change(|it| if let Passive::DodgeRest { seconds } = *it { Some(seconds) } else { None });
        self.defences.dodge_rest = Ticks::from_seconds(rest.unwrap_or(0.0));
        self.defences.dodged_from = Some(self.body.pose.at);
        Some(Activity::Dodge { elapsed: Ticks::ZERO })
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
