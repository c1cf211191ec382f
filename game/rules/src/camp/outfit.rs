//! A character's numbers in what they wear, or in what they might: the character sheet, comparisons and the bot
//! all read them here. They come from a hero like the one that fights, rested and standing still.

use super::Ledger;
use crate::{
    actor::Hero,
    belongings::{Belongings, Slot},
    character::{Character, Streams},
    client::Client,
    content::{Content, DamageType, Effect, Operation, PowerKind, Scope, Stat, Status},
    drill::{self, Targets},
    item::{self, Item, Reveal, TooltipLine},
    math::{Pose, Vec2},
    units::{ActorId, ItemUid, LevelId, PlayerId},
};
use strum::IntoEnumIterator;

#[derive(Clone)]
pub struct Outfit<'a> {
    content: &'a Content,
    hero: Hero,
}

/// One stat, and where it comes from.
#[derive(Clone, Debug, PartialEq)]
pub struct StatLine {
    /// What the hero has before any item.
    pub base: f32,
    pub total: f32,
    pub sources: Vec<StatSource>,
}

/// A modifier of a worn item. One that is behind a seal is never among them.
#[derive(Clone, Debug, PartialEq)]
pub struct StatSource {
    pub item: ItemUid,
    pub operation: Operation,
    pub value: f32,
    /// Its line in the item's tooltip.
    pub text: String,
    /// Whether its condition holds for a rested hero, so that it is in the total.
    pub counts: bool,
}

impl<'a> Outfit<'a> {
    pub fn of(content: &'a Content, character: &Character) -> Self {
        let belongings = Belongings { worn: character.belongings.worn.clone(), ..Belongings::default() };
        let character = Character { belongings, ledger: Ledger::default(), ..character.clone() };
        let hero = Hero::new(
            content,
            PlayerId(0),
            ActorId(0),
            (character, Streams::new(0)),
            LevelId(0),
            Pose { at: Vec2::ZERO, facing: Vec2::FORWARD },
        );
        Self { content, hero }
    }

    /// The outfit after putting an item on, and taking off whatever is in its way.
    pub fn trying(&self, item: &Item, slot: Slot) -> Self {
        let mut tried = self.clone();
        tried.hero.character.belongings.try_on(self.content, item, slot);
        tried.hero.refit(self.content, None);
        tried
    }

    /// With the powers that the player has for where they are: a Vow, a shrine's loan, the Descent's boons and curses.
    pub fn in_the_place_of(mut self, client: &Client) -> Self {
        let powers = client.hero().circumstances.iter().filter_map(|&power| self.content.powers().get(power));
        self.hero.circumstances.loans = powers.map(|power| (LevelId(0), power.id.clone())).collect();
        self.hero.refit(self.content, None);
        self
    }

    /// An item as this character reads it: a weapon also says what it would deal with their attributes.
    pub fn tooltip(&self, item: &Item) -> Vec<TooltipLine> {
        let wielded = item::weapon_stats(self.content, item).map(|_| self.trying(item, Slot::Weapon).weapon_hit());
        item::tooltip_wielded(self.content, item, Reveal::Player, wielded)
    }

    fn base(&self, stat: Stat) -> f32 {
        let (balance, character) = (self.content.balance(), &self.hero.character);
        match stat {
            Stat::MaxHealth => character.base_health(self.content),
            Stat::MaxStamina => balance.hero.stamina,
            Stat::MaxPoise => balance.hero.poise,
            Stat::Attribute(it) => character.attribute(self.content, it),
            Stat::CritChance => balance.hero.crit_chance,
            Stat::CritDamage => balance.hero.crit_damage,
            Stat::BlockStrength if self.hero.equipment.has_shield => balance.block.shield_strength,
            Stat::BlockStrength => balance.block.strength,
            _ if stat.is_multiplier() => 1.0,
            _ => 0.0,
        }
    }

    /// A multiplier is 1 when nothing changes it.
    pub fn total(&self, stat: Stat) -> f32 {
        let (balance, hero) = (self.content.balance(), &self.hero);
        match stat {
            Stat::MaxHealth => hero.body.health.max,
            Stat::MaxStamina => hero.stamina.max,
            Stat::MaxPoise => hero.body.poise.max,
            Stat::BlockStrength | Stat::Resistance(_) => {
                hero.stat(balance, stat, self.base(stat)).min(balance.combat.max_mitigation * 100.0)
            }
            _ if stat.is_multiplier() => hero.multiplier(balance, stat),
            _ => hero.stat(balance, stat, self.base(stat)),
        }
    }

    pub fn line(&self, stat: Stat) -> StatLine {
        let mut sources = Vec::new();
        for (_, worn) in self.hero.character.belongings.acting(self.content) {
            for rolled in worn.item.active_mods() {
                if let Some((modifier, value)) = rolled.modifier(self.content).zip(rolled.value)
                    && let Effect::Stat { scope: Scope::Global, operation, target, ref when } = modifier.effect
                    && target == stat
                {
                    let counts = when.holds(|tag| self.hero.has(self.content.balance(), tag));
                    let text = item::describe(self.content, modifier, value);
                    sources.push(StatSource { item: worn.uid, operation, value, text, counts });
                }
            }
        }
        StatLine { base: self.base(stat), total: self.total(stat), sources }
    }

    /// One plain hit of the weapon, with the wearer's attributes and before their other stats.
    fn weapon_hit(&self) -> f32 {
        self.hero.weapon_blow(self.content).total()
    }

    /// One hit on an enemy with no defences or ailments, when it is not critical.
    pub fn hit(&self) -> f32 {
        self.hero.empower(self.content, self.hero.weapon_blow(self.content), &self.hero.body).total()
    }

    /// The mean of unbroken light attacks on that enemy, with critical hits and without Echoes or ailments.
    pub fn damage_per_second(&self) -> f32 {
        let chain = self.content.balance().chain(self.hero.weapon_class());
        let (power, seconds) = chain.iter().fold((0.0, 0.0), |sum, it| (sum.0 + it.power, sum.1 + it.seconds));
        let speed = self.hero.equipment.weapon.as_ref().map_or(1.0, |it| it.speed) * self.total(Stat::AttackSpeed);
        let chance = (self.total(Stat::CritChance) / 100.0).clamp(0.0, 1.0);
        self.hit() * (1.0 + chance * self.total(Stat::CritDamage) / 100.0) * speed * power / seconds
    }

    /// What a second of light attacks deals, with each skill used as it comes back and every active power counted: to
    /// one training dummy, and to five that stand together. It runs the combat code for some milliseconds, so keep it.
    pub fn measured_damage(&self) -> (f32, f32) {
        let on = |targets| drill::damage_per_second(self.content, &self.hero, targets);
        (on(Targets::Dummy), on(Targets::Dummies))
    }

    /// Two outfits with the same one have the same figures.
    pub fn fingerprint(&self) -> u64 {
        let Character { level, belongings, growth, .. } = &self.hero.character;
        let worn = Vec::from_iter(belongings.worn.iter().map(|(slot, worn)| (slot, &worn.item)));
        let written = serde_json::to_vec(&(level, worn, growth, &self.hero.circumstances)).expect("it is plain data");
        xxhash_rust::xxh3::xxh3_64_with_seed(&written, self.content.fingerprint())
    }

    /// The share of a Physical hit that armour stops, in a place of the hero's level.
    pub fn armour_share(&self) -> f32 {
        let (combat, armour) = (&self.content.balance().combat, self.total(Stat::Armour).max(0.0));
        let half = (combat.armour_half * self.content.level_scale(self.hero.character.level)).max(1.0);
        (armour / (armour + half)).min(combat.max_mitigation)
    }

    /// One number for "is this better?": damage times staying power, with a little for what neither counts.
    pub(crate) fn rating(&self) -> f32 {
        let resisted = DamageType::iter().map(|it| self.total(Stat::Resistance(it))).sum::<f32>() / 100.0;
        let taken = self.total(Stat::DamageTaken) * (1.0 - 0.7 * self.armour_share()) * (1.0 - 0.06 * resisted);
        let health = self.total(Stat::MaxHealth);
        let mending = self.total(Stat::HealthRegen) + health * self.total(Stat::HealthRegenPercent) / 100.0;
        let staying = (health + 10.0 * mending + 5.0 * self.total(Stat::HealthOnKill)).max(1.0) / taken.max(0.01);
        let ailments = Status::iter().map(|it| self.total(Stat::AilmentChance(it))).sum::<f32>() / 100.0;
        let is_from_an_item = |kind: &PowerKind| {
            matches!(kind, PowerKind::Echo | PowerKind::Affix | PowerKind::Rite { .. } | PowerKind::Resonance { .. })
        };
        let powers = self
            .hero
            .equipment
            .grants
            .iter()
            .filter(|it| is_from_an_item(&self.content.powers()[it.power].kind))
            .count();
        let extras = 0.2 * ailments + 0.08 * powers as f32;
        self.damage_per_second() * staying * (1.0 + extras) * self.total(Stat::MoveSpeed).sqrt()
    }
}

impl Stat {
    /// Whether the wearer's total is a factor that starts at 1.
    pub fn is_multiplier(self) -> bool {
        use Stat::*;
        matches!(self, PoiseDamage | StaminaCost | AttackSpeed | DamageDealt | DamageTaken | StaminaRegen | MoveSpeed)
    }
}
