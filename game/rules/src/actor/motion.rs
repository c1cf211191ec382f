//! All of a hero that decides their next step, swing or dodge, apart from their character.

use super::{
    Activity, Attack, Body, Circumstances, Hero, Intent,
    actions::Presses,
    defence::Defences,
    skills::{Casting, Cooldown},
};
use crate::{
    content::Content,
    units::{Gauge, Ticks},
};
use serde::{Deserialize, Serialize};

/// Far more than any chain of swings has, or any ailment stacks.
const LARGEST_COUNT: usize = 1000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Motion {
    in_realm: bool,
    circumstances: Circumstances,
    /// Each grant's number and buff, in the order that the character and circumstances give them.
    grants: Vec<(u32, (u32, Ticks))>,
    cooldowns: Vec<Cooldown>,
    casting: Option<Casting>,
    body: Body,
    stamina: Gauge,
    intent: Intent,
    action: Activity,
    fighting: Ticks,
    winded: Ticks,
    flask: f32,
    defences: Defences,
    presses: Presses,
    chain: (usize, Ticks),
    leftover: f32,
}

impl Motion {
    /// Whether [`Hero::act`] can work with it.
    pub fn is_sound(&self) -> bool {
        let Self { body, intent, .. } = self;
        let step = if let Activity::Attack { attack: Attack::Light(step), .. } = self.action { step } else { 0 };
        let vectors = [body.pose.at, body.pose.facing, body.knock, intent.movement, intent.aim, self.defences.dash.0];
        vectors.iter().all(|it| it.length().is_finite())
            && [body.health, body.poise, self.stamina].iter().all(|gauge| gauge.is_sound() && gauge.max > 0.0)
            && [body.radius, self.flask, self.leftover].iter().all(|it| it.is_finite())
            && step.max(self.chain.0).max(self.cooldowns.len()) < LARGEST_COUNT
    }
}

impl Hero {
    pub fn motion(&self) -> Motion {
        Motion {
            in_realm: self.in_realm,
            circumstances: self.circumstances.clone(),
            grants: self.equipment.grants.iter().map(|grant| (grant.number, grant.buff)).collect(),
            cooldowns: self.cooldowns.clone(),
            casting: self.casting,
            body: self.body.clone(),
            stamina: self.stamina,
            intent: self.intent,
            action: self.action,
            fighting: self.fighting,
            winded: self.winded,
            flask: self.flask,
            defences: self.defences.clone(),
            presses: self.presses,
            chain: self.chain,
            leftover: self.leftover,
        }
    }

    /// For a copy of a hero who is in another machine's world.
    pub fn take_up(&mut self, content: &Content, motion: &Motion) {
        if self.circumstances != motion.circumstances {
            self.circumstances = motion.circumstances.clone();
            self.refit(content, None);
        }
        for (grant, &(number, buff)) in self.equipment.grants.iter_mut().zip(&motion.grants) {
            (grant.number, grant.buff) = (number, buff);
        }
        self.cooldowns.clone_from(&motion.cooldowns);
        (self.body, self.defences) = (motion.body.clone(), motion.defences.clone());
        Motion {
            in_realm: self.in_realm,
            casting: self.casting,
            stamina: self.stamina,
            intent: self.intent,
            action: self.action,
            fighting: self.fighting,
            winded: self.winded,
            flask: self.flask,
            presses: self.presses,
            chain: self.chain,
            leftover: self.leftover,
            ..
        } = *motion;
    }
}
