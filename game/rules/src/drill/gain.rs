//! What one power adds: the same drills, with it and without it.

use super::{Tally, Targets, routine::Routine, run};
use crate::{
    actor::Hero,
    belongings::Slot,
    character::Streams,
    content::{Content, Means, ModKind, Power, PowerKind, Requirement, RollError, Trigger, WeaponClass},
    item::{self, RolledMod},
    math::{Pose, Vec2},
    save::Save,
    units::{ActorId, ItemLevel, LevelId, PlayerId},
};

/// What a power is measured in.
pub(super) struct DrillSetup<'a> {
    pub class: WeaponClass,
    /// The powers that it builds on.
    pub without: Vec<&'a str>,
    pub routine: Routine,
}

impl<'a> DrillSetup<'a> {
    pub fn of(content: &'a Content, id: &str) -> Self {
        let power = content.power(id);
        let class = match power.map(|power| &power.kind) {
            Some(&PowerKind::Skill { class, .. }) => class,
            Some(PowerKind::Rite { base }) => {
                content.base(base).and_then(|base| base.weapon.as_ref()).map_or(WeaponClass::OneHand, |it| it.class)
            }
            _ => WeaponClass::OneHand,
        };
        let others = power.map_or_else(Vec::new, |power| built_on(content, power, class));
        let without = others.iter().map(|other| other.id.as_str()).collect();
        Self { class, without, routine: routine_for(others.into_iter().chain(power)) }
    }
}

/// The share by which the power or modifier of this id betters the drill that suits it best, in damage dealt or in
/// damage spared. For a Burden it is the drill that it spoils most.
///
/// The hero has a playtest's gear, and no other power than the innate ones and those that this one builds on.
pub fn gain_of(content: &Content, id: &str, level: ItemLevel, seeds: &[u64]) -> Result<f32, RollError> {
    let power = content.power(id);
    let is_burden = content.modifier(id).is_some_and(|modifier| modifier.kind == ModKind::Burden);
    let DrillSetup { class, without, routine } = DrillSetup::of(content, id);
    let with = [&without[..], &[id]].concat();
    let mut drills = vec![(Targets::Champion, routine), (Targets::Crowd, routine)];
    if power.iter().flat_map(|power| power.triggers()).any(|it| matches!(it, Trigger::Struck | Trigger::Block)) {
        drills.push((Targets::Crowd, Routine { waits: true, ..routine }));
    }
    if is_burden {
        let busy = Routine { dodges: true, makes_heavy_attacks: true, circles: true, ..routine };
        let spent = Routine { is_spent: true, ..routine };
        drills.extend([(Targets::Scattered, routine), (Targets::Crowd, busy), (Targets::Champion, spent)]);
        drills.push((Targets::Crowd, spent));
    }
    let mut gains = Vec::new();
    for (targets, routine) in drills {
        let total = |ids: &[&str]| {
            seeds.iter().try_fold(Tally::default(), |sum, &seed| {
                let it = run(content, hero(content, (level, class, seed), ids)?, targets, routine, seed);
                Ok(Tally { dealt: sum.dealt + it.dealt, lost: sum.lost + it.lost, harm: sum.harm + it.harm })
            })
        };
        let (before, after) = (total(&without)?, total(&with)?);
        gains.push(after.dealt / before.dealt - 1.0);
        // Where little is lost, a blow more or less would swamp the figure.
        gains.extend((before.lost > 0.5 * seeds.len() as f32).then(|| (before.harm - after.harm) / before.lost));
    }
    let gains = gains.into_iter().filter(|gain| gain.is_finite());
    Ok(gains.reduce(if is_burden { f32::min } else { f32::max }).unwrap_or(0.0))
}

/// A Resonance's Echoes, the skills of the roles that it alters, and whatever else its `measured_with` names.
fn built_on<'a>(content: &'a Content, power: &'a Power, class: WeaponClass) -> Vec<&'a Power> {
    let echoes = if let PowerKind::Resonance { echoes: (a, b) } = &power.kind { vec![a, b] } else { Vec::new() };
    let mut all: Vec<_> = echoes.into_iter().chain(&power.measured_with).filter_map(|id| content.power(id)).collect();
    let roles: Vec<_> = all.iter().chain([&power]).flat_map(|it| it.roles()).collect();
    let wants_any = all.iter().chain([&power]).any(|it| it.needs_a_skill());
    let wants_ailments = power.requirements().any(|it| matches!(it, Requirement::FoeAiling));
    let skills = content.skills_of(class).into_iter().map(|(_, skill)| skill).enumerate().filter(|(index, skill)| {
        let is_named = skill.cast.as_ref().is_some_and(|cast| roles.contains(&cast.role));
        is_named || wants_any && *index < 3 || wants_ailments && *index == 0
    });
    all.extend(skills.map(|(_, skill)| skill).filter(|skill| skill.id != power.id));
    all
}

pub(super) fn routine_for<'a>(powers: impl Iterator<Item = &'a Power>) -> Routine {
    let mut routine = Routine { health: 0.8, ..Routine::PLAIN };
    for power in powers {
        for trigger in power.triggers() {
            match trigger {
                Trigger::Dodge | Trigger::DodgeThrough | Trigger::PerfectDodge => routine.dodges = true,
                Trigger::Block | Trigger::PerfectBlock => routine.blocks = true,
                Trigger::Heavy => routine.makes_heavy_attacks = true,
                Trigger::Flask => (routine.drinks, routine.health) = (true, 0.55),
                Trigger::Dying => routine.health = 0.3,
                _ => {}
            }
        }
        for requirement in power.requirements() {
            match *requirement {
                Requirement::By(Means::Heavy) => routine.makes_heavy_attacks = true,
                Requirement::HealthAtOrBelow { share } => routine.health = share,
                _ => {}
            }
        }
    }
    routine
}

pub(super) fn hero(
    content: &Content,
    (level, class, seed): (ItemLevel, WeaponClass, u64),
    ids: &[&str],
) -> Result<Hero, RollError> {
    let mut character = Save::geared(content, seed, level)?.character;
    let belongings = &mut character.belongings;
    let is_of_class = |item| item::weapon_stats(content, item).is_some_and(|it| it.class == class);
    if let Some(spare) = belongings.bag.iter().find(|owned| is_of_class(&owned.item)).map(|owned| owned.uid) {
        belongings.equip(content, spare, None).ok();
    }
    for worn in belongings.worn.values_mut() {
        worn.item.mods.retain(|rolled| content.power(&rolled.id).is_none());
    }
    let (modifiers, lent): (Vec<&str>, Vec<&str>) = ids.iter().partition(|id| content.modifier(id).is_some());
    if let Some(weapon) = belongings.worn.get_mut(&Slot::Weapon) {
        weapon.item.mods.extend(modifiers.iter().filter_map(|id| Some(RolledMod::middling(content.modifier(id)?))));
    }
    let pose = Pose { at: Vec2::ZERO, facing: Vec2::FORWARD };
    let mut hero = Hero::new(content, PlayerId(0), ActorId(0), (character, Streams::new(seed)), LevelId(0), pose);
    hero.equipment.lent = Some(lent.iter().filter_map(|id| content.power_index(id)).collect());
    hero.refit(content, None);
    Ok(hero)
}
