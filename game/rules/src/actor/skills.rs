//! Starting a skill, and waiting for it to come back.

use super::{Activity, Attack, Hero};
use crate::{
    content::{Activation, Content, Factor, Passive, SkillRole, Toll},
    units::{Gauge, Ticks},
};
use serde::{Deserialize, Serialize};

/// It holds back both the skill and the slot that it was used from, so that no swap of gear or slots shortens it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Cooldown {
    skill: String,
    role: SkillRole,
    slot: usize,
    left: Ticks,
    whole: Ticks,
}

/// The skill that a hero is in the middle of.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Casting {
    pub grant: u32,
    pub lunge: f32,
}

impl Hero {
    pub fn cast_in<'a>(&self, content: &'a Content, slot: usize) -> Option<&'a Activation> {
        content.powers()[self.equipment.grants[self.equipment.bar[slot]?].power].cast.as_ref()
    }

    /// An index into the content's powers.
    pub fn power_being_cast(&self) -> Option<usize> {
        let casting = self.casting.filter(|_| matches!(self.action, Activity::Attack { attack: Attack::Skill, .. }))?;
        Some(self.equipment.grants[self.equipment.grant_numbered(casting.grant)?].power)
    }

    fn cooldown_length(&self, cast: &Activation) -> Ticks {
        Ticks::from_seconds(cast.cooldown * self.equipment.factor(Factor::Cooldown, Some(cast.role)))
    }

    /// The seconds until a slot is ready, out of its whole wait.
    pub fn cooldown(&self, content: &Content, slot: usize) -> Gauge {
        let skill = self.equipment.bar[slot].map(|grant| &self.equipment.grants[grant].id);
        let running = self.cooldowns.iter().filter(|it| it.slot == slot || Some(&it.skill) == skill);
        let (left, whole) = running.map(|it| (it.left, it.whole)).max().unwrap_or_else(|| {
            (Ticks::ZERO, self.cast_in(content, slot).map_or(Ticks::ZERO, |cast| self.cooldown_length(cast)))
        });
        Gauge { now: left.seconds(), max: whole.max(left).seconds() }
    }

    pub fn stamina_for(&self, cast: &Activation) -> f32 {
        let cost = self.equipment.weapon.as_ref().map_or(0.0, |weapon| weapon.stamina_cost) * cast.stamina;
        if self.is_free(Toll::Skill) { 0.0 } else { cost }
    }

    pub fn is_free(&self, toll: Toll) -> bool {
        self.equipment.changes.contains(&Passive::Free(toll))
    }

    /// Pays for the skill in a slot, if it is ready, and gives the seconds that it takes.
    pub(super) fn begin_skill(&mut self, content: &Content, slot: usize) -> Option<f32> {
        let cast = self.cast_in(content, slot).filter(|_| self.cooldown(content, slot).now == 0.0)?;
        self.spend_stamina(content.balance(), self.stamina_for(cast)).then_some(())?;
        let (grant, whole) = (&self.equipment.grants[self.equipment.bar[slot]?], self.cooldown_length(cast));
        self.casting = Some(Casting { grant: grant.number, lunge: cast.lunge });
        self.cooldowns.push(Cooldown { skill: grant.id.clone(), role: cast.role, slot, left: whole, whole });
        Some(cast.duration)
    }

    /// Shortens the waits of other skills than `spared`. A negative time makes even those that were ready wait.
    pub fn hasten(&mut self, content: &Content, seconds: f32, role: Option<SkillRole>, spared: &str) {
        let by = Ticks::from_seconds(seconds.abs());
        for slot in (0..self.equipment.bar.len()).filter(|_| seconds < 0.0) {
            if let Some((grant, cast)) = self.equipment.bar[slot].zip(self.cast_in(content, slot))
                && self.cooldown(content, slot).now == 0.0
            {
                let skill = self.equipment.grants[grant].id.clone();
                self.cooldowns.push(Cooldown { skill, role: cast.role, slot, left: Ticks::ZERO, whole: by });
            }
        }
        for it in self.cooldowns.iter_mut().filter(|it| it.skill != spared && role.is_none_or(|role| role == it.role)) {
            it.left = if seconds < 0.0 { it.left + by } else { it.left - by };
        }
        self.cooldowns.retain(|it| it.left > Ticks::ZERO);
    }

    pub(super) fn cool_down(&mut self) {
        self.cooldowns.retain_mut(|it| !it.left.count_down());
    }
}
