//! The `--json` shapes. Scripts are written against them: keys may be added, but never renamed or removed.
//!
//! A base's fixed Unique modifiers are not rolled, and have a key of their own in each shape.

use remnant_rules::content::{Base, Content, ModKind, Modifier, Power, PowerKind, Tier, ValueRange, desire_tasks};
use remnant_rules::item::{Item, RolledMod, weapon_stats};
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;
use std::io::{self, Write};

pub fn print_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Printed with no point when it is whole.
#[derive(Clone, Copy)]
struct Number(f32);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 { serializer.serialize_i64(self.0 as i64) } else { serializer.serialize_f32(self.0) }
    }
}

/// An item with nothing hidden.
#[derive(Serialize)]
pub struct ItemJson<'a> {
    base: &'a str,
    name: String,
    level: u32,
    quality: Option<f32>,
    damage: Option<f32>,
    mods: Vec<RolledJson<'a>>,
    uniques: Vec<RolledJson<'a>>,
    /// It is in no list of the base's, and takes no prefix's or suffix's place.
    influence: Option<RolledJson<'a>>,
    corrupted: bool,
    remnant: Option<RemnantJson<'a>>,
}

#[derive(Serialize)]
struct RolledJson<'a> {
    id: &'a str,
    kind: &'static str,
    family: &'a str,
    tier: Option<u8>,
    value: Option<Number>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    crafted: bool,
}

#[derive(Serialize)]
struct RemnantJson<'a> {
    state: &'static str,
    rank: u8,
    era: &'a str,
    pool: &'a str,
    desire: Option<DesireJson<'a>>,
}

#[derive(Serialize)]
struct DesireJson<'a> {
    task: &'a str,
    progress: u32,
    target: u32,
}

impl<'a> ItemJson<'a> {
    pub fn of(content: &'a Content, item: &'a Item) -> Self {
        let rolled_json = |rolled: &'a RolledMod| RolledJson {
            id: &rolled.id,
            kind: rolled.kind.into(),
            family: content.modifier(&rolled.id).map_or(&rolled.id, |modifier| &modifier.family),
            tier: rolled.tier.and_then(Tier::number),
            value: rolled.value.map(Number),
            crafted: rolled.crafted,
        };
        let is_rolled = |rolled: &&RolledMod| rolled.kind != ModKind::Unique && item.influence() != Some(rolled);
        let stats = weapon_stats(content, item);
        Self {
            base: &item.base,
            name: item.name(content),
            level: item.level.get(),
            quality: stats.as_ref().map(|stats| stats.quality),
            damage: stats.as_ref().map(|stats| stats.total_damage()),
            mods: item.all_mods().filter(is_rolled).map(rolled_json).collect(),
            uniques: item.all_mods().filter(|rolled| rolled.kind == ModKind::Unique).map(rolled_json).collect(),
            influence: item.influence().map(rolled_json),
            corrupted: item.corruption().is_some(),
            remnant: item.remnant().map(|remnant| RemnantJson {
                state: if remnant.is_awakened() { "awakened" } else { "sealed" },
                rank: remnant.rank(),
                era: &remnant.era,
                pool: &remnant.pool,
                desire: (remnant.desire()).map(|desire| DesireJson {
                    task: &desire.task,
                    progress: desire.progress,
                    target: desire.target,
                }),
            }),
        }
    }
}

#[derive(Serialize)]
pub struct OddsJson<'a> {
    pub chances: BTreeMap<&'a str, f64>,
    pub uniques: BTreeMap<&'a str, f64>,
}

#[derive(Serialize)]
pub struct ContentJson<'a> {
    bases: Vec<BaseJson<'a>>,
    modifiers: Vec<ModifierJson<'a>>,
    uniques: Vec<UniqueJson<'a>>,
    eras: Vec<EraJson<'a>>,
    realms: Vec<super::realms::Realm>,
    enemies: Vec<Named<'a>>,
    loadouts: Vec<&'a str>,
    builds: Vec<&'a str>,
    skills: Vec<SkillJson<'a>>,
    memories: Vec<MemoryJson<'a>>,
    resonances: Vec<ResonanceJson<'a>>,
    desire_tasks: Vec<&'static str>,
}

/// A Rite has a base, and any other skill a class and a level.
#[derive(Serialize)]
struct SkillJson<'a> {
    id: &'a str,
    name: &'a str,
    rite: bool,
    base: Option<&'a str>,
    class: Option<&'static str>,
    level: Option<u32>,
}

#[derive(Serialize)]
struct MemoryJson<'a> {
    id: &'a str,
    name: &'a str,
    level: u32,
}

#[derive(Serialize)]
struct ResonanceJson<'a> {
    id: &'a str,
    name: &'a str,
    echoes: [&'a str; 2],
}

#[derive(Serialize)]
struct Named<'a> {
    id: &'a str,
    name: &'a str,
}

#[derive(Serialize)]
struct BaseJson<'a> {
    id: &'a str,
    name: &'a str,
    slot: Option<&'static str>,
    weapon: bool,
    remnant: bool,
    supports_modifiers: bool,
    tags: &'a [String],
    implicits: &'a [String],
    uniques: &'a [String],
    candidates: Vec<&'a str>,
    drops_in_eras: Vec<&'a str>,
}

#[derive(Serialize)]
struct ModifierJson<'a> {
    id: &'a str,
    name: &'a str,
    kind: &'static str,
    family: &'a str,
    pool: &'static str,
    min_level: u32,
    max_level: u32,
    spawn_weights: &'a BTreeMap<String, u32>,
    tiers: BTreeMap<u8, [Number; 2]>,
    triggers: Vec<&'static str>,
}

#[derive(Serialize)]
struct UniqueJson<'a> {
    id: &'a str,
    name: &'a str,
    value: Option<Number>,
}

#[derive(Serialize)]
struct EraJson<'a> {
    id: &'a str,
    name: &'a str,
    bases: &'a [String],
    realms: &'a [String],
}

impl<'a> ContentJson<'a> {
    pub fn of(content: &'a Content, realms: Vec<super::realms::Realm>) -> Self {
        let (uniques, rolled): (Vec<_>, Vec<_>) =
            content.modifiers().iter().partition(|modifier| modifier.kind == ModKind::Unique);
        let unique_json =
            |unique: &'a Modifier| UniqueJson { id: &unique.id, name: &unique.name, value: unique.fixed.map(Number) };
        let eras = content.eras().iter().map(|era| EraJson {
            id: &era.id,
            name: &era.name,
            bases: content.remnant_pool(&era.pool).map_or(&[], |pool| &pool.bases),
            realms: &era.realms,
        });
        let (mut skills, mut memories, mut resonances) = (Vec::new(), Vec::new(), Vec::new());
        for Power { id, name, kind, .. } in content.powers() {
            let skill = SkillJson { id, name, rite: false, base: None, class: None, level: None };
            match kind {
                PowerKind::Skill { class, level } => {
                    skills.push(SkillJson { class: Some(class.into()), level: Some(level.get()), ..skill })
                }
                PowerKind::Rite { base } => skills.push(SkillJson { rite: true, base: Some(base), ..skill }),
                PowerKind::Memory { level } => memories.push(MemoryJson { id, name, level: level.get() }),
                PowerKind::Resonance { echoes: (a, b) } => resonances.push(ResonanceJson { id, name, echoes: [a, b] }),
                _ => {}
            }
        }
        let builds = content.builds().iter().map(|build| build.id.as_str());
        Self {
            skills,
            memories,
            resonances,
            desire_tasks: desire_tasks().collect(),
            builds: builds.clone().collect(),
            bases: content.bases().iter().map(|base| base_json(content, base)).collect(),
            modifiers: rolled.into_iter().map(|modifier| modifier_json(content, modifier)).collect(),
            uniques: uniques.into_iter().map(unique_json).collect(),
            realms,
            eras: eras.collect(),
            enemies: content.enemies().iter().map(|enemy| Named { id: &enemy.id, name: &enemy.name }).collect(),
            loadouts: content.loadouts().iter().map(|loadout| loadout.id.as_str()).chain(builds).collect(),
        }
    }
}

fn base_json<'a>(content: &'a Content, base: &'a Base) -> BaseJson<'a> {
    BaseJson {
        id: &base.id,
        name: &base.name,
        slot: base.slot.map(Into::into),
        weapon: base.weapon.is_some(),
        remnant: base.remnant,
        supports_modifiers: base.rolls_modifiers(),
        tags: &base.tags,
        implicits: &base.implicits,
        uniques: &base.uniques,
        candidates: content.affixes_offered(base).map(|affix| affix.id.as_str()).collect(),
        drops_in_eras: content.drops_in_eras(&base.id).into_iter().map(|era| era.id.as_str()).collect(),
    }
}

fn modifier_json<'a>(content: &Content, modifier: &'a Modifier) -> ModifierJson<'a> {
    let tier_json = |(tier, range): (&Tier, &ValueRange)| Some((tier.number()?, [Number(range.0), Number(range.1)]));
    ModifierJson {
        id: &modifier.id,
        name: &modifier.name,
        kind: modifier.kind.into(),
        family: &modifier.family,
        pool: modifier.pool_kind.into(),
        min_level: modifier.min_level,
        max_level: modifier.max_level,
        spawn_weights: &modifier.spawn_weights,
        triggers: content.power(&modifier.id).into_iter().flat_map(Power::triggers).map(Into::into).collect(),
        tiers: modifier.tiers.iter().filter_map(tier_json).collect(),
    }
}
