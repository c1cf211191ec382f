//! Carries out a power's effects.

use super::{Arena, Blow, Fact, Foe};
use crate::{
    actor::{Attack, Lineage, Maker, Mark},
    content::{DamageType, Factor, PowerEffect, SkillRole, Spent, Spot, Trigger},
    event::{Origin, PowerEvent, Trace},
    math::{Circle, Pose, Vec2},
    units::Ticks,
};

/// The firings, effects, constructs and hits that one hero's powers may have in a tick. Any more are left out.
pub const MOST_WORK: u32 = 1000;
/// How far off `Aim` may land, in metres, for a power that is no skill.
const AIM_REACH: f32 = 8.0;

/// All that an effect knows of why it is running.
#[derive(Clone, Copy)]
pub(super) struct Occasion<'f> {
    pub hero: usize,
    /// An index into that hero's grants.
    pub grant: usize,
    pub power: usize,
    pub lineage: Lineage,
    pub here: Pose,
    pub foe: Foe<'f>,
    /// Multiplies damage and shares.
    pub scale: f32,
    /// Whether its hits are strikes, as a skill's are.
    pub strikes: bool,
}

impl Arena<'_> {
    pub(super) fn occasion(&self, hero: usize, grant: usize, lineage: Lineage) -> Occasion<'static> {
        let (power, here) = (self.heroes[hero].equipment.grants[grant].power, self.heroes[hero].body.pose);
        Occasion { hero, grant, power, lineage, here, foe: Foe::None, scale: 1.0, strikes: false }
    }

    pub(super) fn maker(&self, occasion: &Occasion) -> Maker {
        let hero = &self.heroes[occasion.hero];
        Maker { player: hero.player, grant: hero.equipment.grants[occasion.grant].number }
    }

    /// The hero and the grant, if both are still here.
    pub(super) fn find_maker(&self, maker: Maker) -> Option<(usize, usize)> {
        let hero = self.hero_index(maker.player)?;
        Some((hero, self.heroes[hero].equipment.grant_numbered(maker.grant)?))
    }

    pub(super) fn has_work_left(&self, hero: usize) -> bool {
        self.heroes[hero].work < MOST_WORK
    }

    pub(super) fn does_work(&mut self, hero: usize) -> bool {
        let may = self.has_work_left(hero);
        self.heroes[hero].work += u32::from(may);
        may
    }

    /// A skill that was taken away in mid-cast does nothing.
    pub(super) fn cast(&mut self, hero: usize) {
        let caster = &*self.heroes[hero];
        let Some(grant) = caster.casting.and_then(|it| caster.equipment.grant_numbered(it.grant)) else { return };
        let power = caster.equipment.grants[grant].power;
        let Some((cast, lineage)) = self.content.powers()[power].cast.as_ref().zip(Lineage::default().then(power))
        else {
            return;
        };
        let occasion = Occasion { strikes: true, ..self.occasion(hero, grant, lineage) };
        self.tell(hero, PowerEvent::Acted { power, at: occasion.here.at });
        self.run(&cast.effects, &occasion);
        self.announce(hero, Fact::about(Trigger::Skill, Foe::None, lineage));
    }

    pub(super) fn role(&self, occasion: &Occasion) -> Option<SkillRole> {
        self.content.powers()[occasion.power].cast.as_ref().map(|cast| cast.role)
    }

    pub(super) fn factor(&self, factor: Factor, occasion: &Occasion) -> f32 {
        self.heroes[occasion.hero].equipment.factor(factor, self.role(occasion))
    }

    pub(super) fn area_factor(&self, occasion: &Occasion) -> f32 {
        self.factor(Factor::Area, occasion)
    }

    pub(super) fn spot(&self, spot: Spot, occasion: &Occasion) -> Vec2 {
        let hero = &self.heroes[occasion.hero];
        match spot {
            Spot::Here => occasion.here.at,
            Spot::Wearer => hero.body.pose.at,
            Spot::Foe => self.foe(occasion.foe).map_or(occasion.here.at, |foe| foe.body.pose.at),
            Spot::Aim => {
                let reach = self.content.powers()[occasion.power].cast.as_ref().map_or(AIM_REACH, |cast| cast.reach);
                let (Pose { at, facing }, aim) = (hero.body.pose, hero.intent.aim);
                let (way, far) = aim.direction().map_or((facing, reach * 0.5), |way| (way, aim.length().min(reach)));
                at + way * self.level.ground.clear_run(at, way, far)
            }
        }
    }

    pub(super) fn trace(&mut self, occasion: &Occasion, trace: Trace) {
        self.tell(occasion.hero, PowerEvent::Traced { power: occasion.power, trace });
    }

    pub(super) fn run(&mut self, effects: &[PowerEffect], occasion: &Occasion) {
        for effect in effects {
            if self.does_work(occasion.hero) {
                self.run_one(effect, occasion);
            }
        }
    }

    fn run_one(&mut self, effect: &PowerEffect, occasion: &Occasion) {
        use PowerEffect::*;
        match effect {
            Smite { hit } => self.smite(hit, occasion),
            Burst { at, radius, arc, hit } => self.burst(self.spot(*at, occasion), (*radius, *arc), hit, occasion),
            Beam { length, width, hit } => self.beam((*length, *width), hit, occasion),
            Chain { count, range, hit } => self.chain(*count, *range, hit, occasion),
            Dash { distance, hit, ending } => self.dash(*distance, hit.as_ref(), ending, occasion),
            Missiles { .. } | Zone { .. } | Allies { .. } => self.construct(effect, occasion),
            WeaponSkill { .. } => self.attack(occasion.hero, Attack::Skill, occasion.lineage),
            Execute { share } => self.execute(*share, occasion),
            Spread { radius } => self.spread_ailments(*radius, occasion),
            Spend { what, effects } => self.spend(what, effects, occasion),
            Heal { share, radius } => self.heal(share * occasion.scale, *radius, occasion),
            Hurt { .. }
            | Suffer { .. }
            | Shield { .. }
            | Vanish { .. }
            | Stamina { .. }
            | Refill { .. }
            | Hasten { .. }
            | Buff => self.change_the_wearer(effect, occasion),
        }
    }

    fn change_the_wearer(&mut self, effect: &PowerEffect, occasion: &Occasion) {
        let (content, hero, scale) = (self.content, &mut *self.heroes[occasion.hero], occasion.scale);
        let (at, whole, power) = (hero.body.pose.at, hero.body.health.max, &content.powers()[occasion.power]);
        let grant = &mut hero.equipment.grants[occasion.grant];
        let mut trace = Some(Trace::Aid(at));
        match *effect {
            PowerEffect::Hurt { share } => {
                hero.change_health(-whole * share * scale);
                trace = Some(Trace::Toll(at));
            }
            PowerEffect::Suffer { status, share } => {
                hero.body.inflict(content.balance(), status, whole * share * scale, None);
                trace = Some(Trace::Toll(at));
            }
            PowerEffect::Shield { share, seconds, limit } => {
                let most = whole * if limit > 0.0 { limit } else { share * scale };
                grant.shield = ((grant.shield.0 + whole * share * scale).min(most), Ticks::from_seconds(seconds));
            }
            PowerEffect::Vanish { seconds } => {
                hero.defences.vanished = hero.defences.vanished.max(Ticks::from_seconds(seconds));
            }
            PowerEffect::Buff => {
                let Some(buff) = &power.buff else { return };
                // Only a first stack is shown, or a buff that is fed by every hit would never stop flashing.
                trace = trace.filter(|_| grant.buff.0 == 0);
                grant.buff = ((grant.buff.0 + 1).min(buff.most), Ticks::from_seconds(buff.seconds).max(Ticks(1)));
            }
            PowerEffect::Stamina { share } => return hero.stamina.add(hero.stamina.max * share * scale),
            PowerEffect::Refill { share } => return hero.refill_flask(content.balance(), share * scale),
            PowerEffect::Hasten { seconds, role } => return hero.hasten(content, seconds * scale, role, &power.id),
            _ => return,
        }
        trace.into_iter().for_each(|trace| self.trace(occasion, trace));
    }

    fn heal(&mut self, share: f32, radius: f32, occasion: &Occasion) {
        for hero in 0..self.heroes.len() {
            let healed = &mut *self.heroes[hero];
            let at = healed.body.pose.at;
            if hero == occasion.hero || healed.body.is_alive() && at.distance(occasion.here.at) <= radius {
                healed.body.health.add(healed.healing(share));
                self.trace(occasion, Trace::Heal(at));
            }
        }
    }

    fn execute(&mut self, share: f32, occasion: &Occasion) {
        let Foe::Here(enemy) = occasion.foe else { return };
        let foe = &self.level.enemies[enemy];
        if foe.body.is_alive() && foe.body.health.fraction() < share && !foe.is_boss() {
            let blow =
                Blow { lineage: occasion.lineage, ..Blow::of(DamageType::Void, foe.body.health.now, Origin::Proc) };
            self.trace(occasion, Trace::Smite(foe.body.pose.at));
            self.wound_enemy(enemy, &blow, Some(self.heroes[occasion.hero].player), false);
        }
    }

    fn spread_ailments(&mut self, radius: f32, occasion: &Occasion) {
        let Some((body, marks)) = self.foe(occasion.foe).map(|foe| (foe.body.clone(), foe.marks.clone())) else {
            return;
        };
        let (from, maker) = (body.pose.at, self.maker(occasion));
        for enemy in self.enemies_within(Circle { centre: from, radius: radius * self.area_factor(occasion) }) {
            if self.level.enemies[enemy].body.id == body.id || !self.does_work(occasion.hero) {
                continue;
            }
            self.rouse(enemy);
            let other = &mut self.level.enemies[enemy];
            other.body.catch(&body, maker.player);
            marks.iter().for_each(|mark| other.mark(self.content, Mark { maker, lineage: occasion.lineage, ..*mark }));
            other.provoke(maker.player);
            let to = other.body.pose.at;
            self.trace(occasion, Trace::Jump { from, to });
        }
    }

    fn spend(&mut self, what: &Spent, effects: &[PowerEffect], occasion: &Occasion) {
        let stacks = match *what {
            Spent::Buff => std::mem::take(&mut self.heroes[occasion.hero].equipment.grants[occasion.grant].buff).0,
            Spent::Ailment(status) => self.foe(occasion.foe).map_or(0, |foe| foe.body.stacks(status)),
        };
        if stacks > 0 {
            self.run(effects, &Occasion { scale: occasion.scale * stacks as f32, ..*occasion });
        }
        if let (&Spent::Ailment(status), Foe::Here(enemy)) = (what, occasion.foe)
            && self.level.enemies[enemy].body.is_alive()
        {
            self.level.enemies[enemy].body.cure(|cured| cured == status);
        }
    }
}
