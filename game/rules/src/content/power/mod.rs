//! Powers: the one model behind skills, Rites, Echoes, Burdens, proc affixes, Memories, Resonances, Vows and boons.
//!
//! The doc comments of this folder's types are the designer's reference, `docs/power-reference.md`.

mod effect;
mod flourish;
mod lookup;
mod passive;
mod released;
mod rule;
mod wording;

pub use flourish::{Flourish, FlourishMoment, FlourishMotion, FlourishShape};
pub use rule::Trigger;

pub(crate) use effect::{Impact, PowerEffect, Spent, Spot};
pub(crate) use passive::{Buff, Factor, Passive, Toll};
pub(crate) use rule::{Means, PowerRule, Requirement};

pub(super) use released::{built_in_skills, stand_in};

use super::{Balance, DamageType, WeaponClass, range};
use crate::units::ItemLevel;
use garde::Validate;
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;

/// One entry of a file in `content/powers`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Power {
    #[garde(skip)]
    pub id: String,
    /// What grants it.
    #[garde(dive)]
    pub kind: PowerKind,
    /// Left out, with `text`, where a modifier of the same id has them.
    #[serde(default)]
    #[garde(skip)]
    pub name: String,
    /// What the player reads, with placeholders for its numbers.
    #[serde(default)]
    #[garde(skip)]
    pub(crate) text: String,
    /// A white picture under the data folder, which the interface tints.
    #[garde(skip)]
    pub icon: Option<String>,
    /// How its bursts, zones and missiles are drawn. Left out, it follows from their damage type.
    #[garde(skip)]
    pub look: Option<PowerLook>,
    /// What is drawn over its `look`, and tells it from every other power.
    #[serde(default)]
    #[garde(dive)]
    pub flourishes: Vec<Flourish>,
    /// In sRGB. Left out, it is that of an Echo's or a Rite's era, or else of its damage type.
    #[garde(custom(range::colour))]
    pub colour: Option<(u8, u8, u8)>,
    /// A model under the data folder, which stands for its allies and zones.
    #[garde(skip)]
    pub model: Option<String>,
    /// A file in `art/sounds`, without its ending, which plays when it acts.
    #[garde(skip)]
    pub sound: Option<String>,
    /// What pressing its key does. Only a skill or a Rite has one.
    #[garde(dive)]
    pub cast: Option<Activation>,
    /// What it does when something happens.
    #[serde(default)]
    #[garde(dive)]
    pub(crate) rules: Vec<PowerRule>,
    /// What holds for as long as it is granted.
    #[serde(default)]
    #[garde(dive)]
    pub(crate) passives: Vec<Passive>,
    /// What its `Buff` effect stacks up.
    #[garde(dive)]
    pub(crate) buff: Option<Buff>,
    /// The ids of other powers that it builds on, which `sweep` gives the hero when it measures this one.
    #[serde(default)]
    #[garde(skip)]
    pub(crate) measured_with: Vec<String>,
}

/// What grants a power, and so takes it away again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate, IntoStaticStr)]
#[serde(deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum PowerKind {
    /// An awakened Remnant that rolled it. List its id in a Remnant pool.
    Echo,
    /// The same, as the Remnant's price.
    Burden,
    /// An item with the modifier of the same id, which says where it rolls.
    Affix,
    /// A slot of the bar, for a hero of this `level` with a weapon of this `class`.
    Skill {
        #[garde(skip)]
        class: WeaponClass,
        #[garde(skip)]
        level: ItemLevel,
    },
    /// A slot of the bar, while an awakened Remnant of this `base` is worn.
    Rite {
        #[garde(skip)]
        base: String,
    },
    /// The player's choice of one among the Memories of this `level`.
    Memory {
        #[garde(skip)]
        level: ItemLevel,
    },
    /// Both of these `echoes`, while they are active.
    Resonance {
        #[garde(skip)]
        echoes: (String, String),
    },
    /// A Remnant of rank 3, in place of this `burden`.
    Boon {
        #[garde(skip)]
        burden: String,
    },
    /// An encounter at whose altar it was taken, while that runs. Its `reward` is how it bends the Remnant.
    Vow {
        #[garde(dive)]
        reward: Bend,
    },
    /// A door of the Descent, until the run ends.
    DescentBoon,
    /// The same, as that door's price. It stacks.
    Curse,
    /// The player's choice in camp. The one that does nothing is the usual one.
    Difficulty,
    /// Every hero has it.
    Innate,
    /// Nobody has it: a hit's `mark` leaves it on an enemy for `seconds`, in up to `most` stacks. For each stack the
    /// enemy `burns` for that share of weapon damage a second as `damage_type`, `takes` that share more, `deals` that
    /// share less, and `slows` by that share. One that `holds` stops any enemy but a boss.
    Mark {
        #[garde(custom(range::action))]
        seconds: f32,
        #[serde(default = "one")]
        #[garde(custom(range::handful))]
        most: u32,
        #[serde(default)]
        #[garde(custom(range::rate))]
        burns: f32,
        #[garde(skip)]
        damage_type: Option<DamageType>,
        #[serde(default)]
        #[garde(custom(range::rate))]
        takes: f32,
        #[serde(default)]
        #[garde(custom(range::share))]
        deals: f32,
        #[serde(default)]
        #[garde(custom(range::share))]
        slows: f32,
        #[serde(default)]
        #[garde(skip)]
        holds: bool,
    },
}

/// What a Vow's `reward` can be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate, IntoStaticStr)]
#[serde(deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Bend {
    /// Its base is the one that the Vow names, which is drawn with the offer.
    NamedBase,
    /// It is a weapon.
    Weapon,
    /// It is anything but a weapon.
    NoWeapon,
    /// It has a `count` of Echoes more.
    MoreEchoes {
        #[garde(custom(range::handful))]
        count: u32,
    },
    /// Its Echoes are ones that the winner's codex lacks, while there are enough of those.
    NewEchoes,
    /// Its Desire asks only this `share` of what it would.
    ShortDesire {
        #[garde(custom(range::between(0.05, 1.0)))]
        share: f32,
    },
    /// It is a `count` of levels higher.
    Levels {
        #[garde(custom(range::handful))]
        count: u32,
    },
    /// It is the one with the best affixes out of a `count`.
    BestOf {
        #[garde(custom(range::handful))]
        count: u32,
    },
    /// A `count` of its era's shards come with it.
    Shards {
        #[garde(custom(range::at_least_one))]
        count: u32,
    },
    /// A rich chest's loot comes with it.
    Hoard,
}

/// What using a skill takes, and does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Activation {
    /// What it is for. Memories alter skills by role, and the bot times them by it.
    #[garde(skip)]
    pub role: SkillRole,
    /// The hero's clip that is stretched over it.
    #[garde(skip)]
    pub clip: String,
    /// Seconds, before attack speed. It takes effect two fifths of the way through.
    #[serde(default = "half")]
    #[garde(custom(range::action))]
    pub duration: f32,
    /// Seconds until it can be used again.
    #[serde(default)]
    #[garde(custom(range::seconds))]
    pub cooldown: f32,
    /// Multiplies the weapon's stamina cost.
    #[serde(default)]
    #[garde(custom(range::rate))]
    pub stamina: f32,
    /// Metres to the farthest enemy that it is meant for. `Aim` lands no farther off.
    #[garde(custom(range::size))]
    pub reach: f32,
    /// Metres that the hero moves forward before it takes effect.
    #[serde(default)]
    #[garde(custom(range::shove))]
    pub(crate) lunge: f32,
    #[garde(dive)]
    pub(crate) effects: Vec<PowerEffect>,
}

/// Each weapon class has one skill for each role but the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum SkillRole {
    /// The one that the class starts with.
    Signature,
    /// Takes the hero somewhere.
    Move,
    /// Moves or stops enemies.
    Control,
    /// Much damage at once.
    Burst,
    /// Keeps the hero alive.
    Defend,
    /// Goes on hurting for a while.
    Storm,
    /// Makes the hero stronger, or brings help.
    Rally,
}

/// How a power's bursts, zones and missiles are drawn, in its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PowerLook {
    /// Trails of a blade.
    Blades,
    /// Shafts that fly, or fall from above.
    Arrows,
    /// The ground breaks, and throws up shards.
    Quake,
    Flames,
    /// Spray, and rings on the ground.
    Water,
    /// A low, slow fog.
    Cloud,
    Lightning,
    /// Something falls from the sky.
    Meteor,
    /// All rushes in to a dark centre.
    Vortex,
    /// Points of light, and a circle of runes.
    Stars,
    /// A calm ring with a curtain of light.
    Ward,
    /// Rings that run out through the air.
    Shout,
}

fn one() -> u32 {
    1
}

fn half() -> f32 {
    0.5
}

impl Power {
    pub(crate) fn fires_from_any_hit(&self) -> bool {
        self.rules.iter().any(|rule| matches!(rule.on, Trigger::Hit | Trigger::Landed) && rule.when.is_empty())
    }

    /// Each once, in the order that they are written.
    pub fn triggers(&self) -> Vec<Trigger> {
        let mut triggers = Vec::new();
        let changed = self.passives.iter().filter_map(Passive::changes);
        for trigger in self.rules.iter().map(|rule| rule.on).chain(changed) {
            if !triggers.contains(&trigger) {
                triggers.push(trigger);
            }
        }
        triggers
    }

    /// That of the first of its hits that has one.
    pub fn damage_type(&self) -> Option<DamageType> {
        match self.kind {
            PowerKind::Mark { damage_type, .. } => damage_type,
            _ => self.effects().into_iter().find_map(PowerEffect::element),
        }
    }

    /// All of them, however deeply one holds another.
    pub(crate) fn effects(&self) -> Vec<&PowerEffect> {
        let cast = self.cast.iter().flat_map(|cast| &cast.effects);
        let mut all: Vec<_> = cast.chain(self.rules.iter().flat_map(|rule| &rule.effects)).collect();
        let mut next = 0;
        while let Some(&effect) = all.get(next) {
            all.extend(effect.inner());
            next += 1;
        }
        all
    }

    pub(crate) fn requirements(&self) -> impl Iterator<Item = &Requirement> {
        self.rules.iter().flat_map(|rule| &rule.when).map(Requirement::plain)
    }

    /// Those of the skills that it answers or alters.
    pub fn roles(&self) -> Vec<SkillRole> {
        let answered =
            self.requirements().map(|it| if let Requirement::By(Means::Role(role)) = *it { Some(role) } else { None });
        let raised = self.passives.iter().map(|it| if let Passive::Raise { role, .. } = *it { role } else { None });
        let hastened =
            self.effects().into_iter().map(|it| if let PowerEffect::Hasten { role, .. } = *it { role } else { None });
        answered.chain(raised).chain(hastened).flatten().collect()
    }

    /// Whether it answers or alters skills of every role.
    pub(crate) fn needs_a_skill(&self) -> bool {
        self.rules.iter().any(|rule| rule.on == Trigger::Skill && rule.when.is_empty())
            || self.effects().iter().any(|effect| matches!(effect, PowerEffect::Hasten { role: None, .. }))
    }

    pub(crate) fn raises(&self, wanted: Factor) -> bool {
        self.passives.iter().any(|it| matches!(*it, Passive::Raise { factor, .. } if factor == wanted))
    }

    pub(crate) fn acts(&self) -> bool {
        self.cast.is_some() || !self.rules.is_empty() || !self.passives.is_empty()
    }

    /// A `WeaponSkill` takes its numbers from `balance.ron`.
    pub(super) fn complete(&mut self, balance: &Balance) {
        let (PowerKind::Skill { class, .. }, Some(cast)) = (&self.kind, &mut self.cast) else { return };
        let class = balance.class(*class);
        for effect in &mut cast.effects {
            if let PowerEffect::WeaponSkill { numbers } = effect {
                *numbers = Some(class.skill.clone());
                (cast.duration, cast.lunge) = (class.skill.swing.seconds, class.skill.swing.lunge);
                (cast.cooldown, cast.stamina) = (class.skill_cooldown_seconds, class.skill.stamina);
            }
        }
    }
}
