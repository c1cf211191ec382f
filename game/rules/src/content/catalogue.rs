//! Checked content, and the ways to look things up in it.

use super::adventure::{Lair, RunRules, SetPieceKind, Weather};
use super::atlas::Atlas;
use super::balance::Balance;
use super::base::Base;
use super::build::Build;
use super::camp::CampRules;
use super::crafting::CraftingRules;
use super::curve::Curve;
use super::enemy::{Elite, EnemyKind};
use super::era::{Era, RemnantPool};
use super::generation::{Generation, RankRow};
use super::growth::GrowthRules;
use super::hazard::HazardKind;
use super::language::{StringTable, translate};
use super::loadout::Loadout;
use super::mechanic::Mechanics;
use super::modifier::{Effect, ModKind, Modifier};
use super::party::PartyRules;
use super::power::Power;
use super::problem::{Problem, did_you_mean};
use super::stat::Stat;
use super::text::fill;
use super::tier::TierMap;
use crate::units::ItemLevel;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::OnceLock;

/// Content that passed the validator: every id in it resolves. It never changes; a reload makes another.
#[derive(Clone, Debug)]
pub struct Content {
    pub(crate) tables: Tables,
    strings: StringTable,
    /// By key, the words beside entries that the string table has overridden.
    as_written: BTreeMap<String, String>,
    /// For each base, the affixes that its pools and tags admit. Listed all at once, they would take bases times affixes.
    candidates: Vec<OnceLock<Vec<Candidate>>>,
    scaling: Vec<usize>,
    /// By id.
    pub(super) power_places: BTreeMap<String, usize>,
    fingerprint: u64,
    pub(super) languages: Vec<super::Language>,
    pub(super) warnings: Vec<Problem>,
    files_named: Vec<(String, Problem)>,
}

/// The parsed values. Bases and modifiers are sorted by id, so that moving one between files changes no roll.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Tables {
    pub balance: Balance,
    pub atlas: Atlas,
    pub camp: CampRules,
    pub growth: GrowthRules,
    pub party: PartyRules,
    pub crafting: CraftingRules,
    pub influences: Vec<Modifier>,
    pub mechanics: Vec<Mechanics>,
    pub set_pieces: Vec<SetPieceKind>,
    pub weather: Vec<Weather>,
    pub lairs: Vec<Lair>,
    pub runs: RunRules,
    pub enemies: Vec<EnemyKind>,
    pub elites: Vec<Elite>,
    pub hazards: Vec<HazardKind>,
    pub curve: Curve,
    pub generation: Generation,
    pub tier_map: TierMap,
    pub bases: Vec<Base>,
    pub modifiers: Vec<Modifier>,
    pub eras: Vec<Era>,
    pub remnant_pools: Vec<RemnantPool>,
    pub loadouts: Vec<Loadout>,
    pub builds: Vec<Build>,
    pub powers: Vec<Power>,
    /// These two change nothing in a game that the rest does not, so the fingerprint leaves them out.
    #[serde(skip)]
    pub figures: Vec<super::FigureEntry>,
    #[serde(skip)]
    pub realms: Vec<super::RealmEntry>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    /// An index into [`Content::modifiers`].
    pub modifier: usize,
    pub weight: u64,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RollError {
    #[error("there is no {what} `{id}`; {fix}")]
    Unknown { what: &'static str, id: String, fix: String },
    #[error("the Remnant pool `{pool}` cannot be rolled: it has {lack}")]
    UnusablePool { pool: String, lack: &'static str },
    #[error("no such `{base}` could exist: {}", flaws.join("; "))]
    Illegal { base: String, flaws: Vec<String> },
}

impl RollError {
    pub(crate) fn unknown<'a>(what: &'static str, id: &str, known: impl Iterator<Item = &'a String>) -> Self {
        Self::Unknown { what, id: id.into(), fix: did_you_mean(id, known.map(String::as_str)) }
    }
}

/// Whether `modifier` is a prefix or suffix of a pool that `base` draws from.
pub(super) fn is_offered(modifier: &Modifier, base: &Base) -> bool {
    base.rolls_modifiers()
        && modifier.kind.is_affix()
        && modifier.pool_kind.supplies_affixes()
        && base.pools.contains(&modifier.pool)
}

impl Content {
    pub(super) fn new(mut tables: Tables, strings: StringTable, files_named: Vec<(String, Problem)>) -> Self {
        tables.bases.sort_by(|a, b| a.id.cmp(&b.id));
        tables.modifiers.sort_by(|a, b| a.id.cmp(&b.id));
        let indexed = || tables.modifiers.iter().enumerate();
        let candidates = vec![OnceLock::new(); tables.bases.len()];
        let scaling = indexed().filter(|(_, modifier)| modifier.kind == ModKind::Scaling).map(|row| row.0).collect();
        let written = ron::to_string(&tables).expect("what was read from RON can be written as RON");
        let fingerprint = xxhash_rust::xxh3::xxh3_64(written.as_bytes());
        let as_written = translate(&mut tables, &strings);
        let power_places = tables.powers.iter().zip(0..).map(|(power, place)| (power.id.clone(), place)).collect();
        Self {
            tables,
            strings,
            as_written,
            candidates,
            scaling,
            power_places,
            fingerprint,
            languages: Vec::new(),
            warnings: Vec::new(),
            files_named,
        }
    }

    /// The problems that did not stop it loading: warnings, and a stale bake or a broken message, which are errors.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// A hash of the parsed values: comments, layout, the string table and the language do not change it.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// Each path under the data folder that the content names, with the problem to report if nothing is there.
    pub fn files_named(&self) -> Vec<(String, Problem)> {
        self.files_named.clone()
    }

    pub fn balance(&self) -> &Balance {
        &self.tables.balance
    }

    pub fn atlas(&self) -> &Atlas {
        &self.tables.atlas
    }

    pub fn camp(&self) -> &CampRules {
        &self.tables.camp
    }

    pub fn growth(&self) -> &GrowthRules {
        &self.tables.growth
    }

    pub fn party(&self) -> &PartyRules {
        &self.tables.party
    }

    pub fn enemies(&self) -> &[EnemyKind] {
        &self.tables.enemies
    }

    pub fn enemy(&self, id: &str) -> Option<&EnemyKind> {
        self.enemies().iter().find(|enemy| enemy.id == id)
    }

    pub fn elites(&self) -> &[Elite] {
        &self.tables.elites
    }

    pub fn elite(&self, id: &str) -> Option<&Elite> {
        self.elites().iter().find(|elite| elite.id == id)
    }

    pub fn hazards(&self) -> &[HazardKind] {
        &self.tables.hazards
    }

    pub fn hazard_index(&self, id: &str) -> Option<usize> {
        self.hazards().iter().position(|hazard| hazard.id == id)
    }

    /// In order of id.
    pub fn bases(&self) -> &[Base] {
        &self.tables.bases
    }

    pub fn base(&self, id: &str) -> Option<&Base> {
        self.base_index(id).map(|index| &self.bases()[index])
    }

    /// Of every pool, in order of id.
    pub fn modifiers(&self) -> &[Modifier] {
        &self.tables.modifiers
    }

    pub fn modifier(&self, id: &str) -> Option<&Modifier> {
        match self.modifiers().binary_search_by(|modifier| modifier.id.as_str().cmp(id)) {
            Ok(index) => Some(&self.modifiers()[index]),
            Err(_) => self.influences().iter().find(|affix| affix.id == id),
        }
    }

    pub fn is_echo(&self, modifier: &str) -> bool {
        self.modifier(modifier).is_some_and(|modifier| modifier.kind == ModKind::Echo)
    }

    /// Every prefix and suffix of the pools that `base` names, before any filter.
    pub fn affixes_offered<'a>(&'a self, base: &'a Base) -> impl Iterator<Item = &'a Modifier> {
        self.modifiers().iter().filter(move |modifier| is_offered(modifier, base))
    }

    pub fn eras(&self) -> &[Era] {
        &self.tables.eras
    }

    pub fn era(&self, id: &str) -> Option<&Era> {
        self.eras().iter().find(|era| era.id == id)
    }

    /// Whether no portal is to lead to this scene yet.
    pub fn is_draft(&self, realm: &str) -> bool {
        self.tables.realms.iter().any(|entry| entry.scene == realm && entry.draft)
    }

    /// The era that a scene is a realm of, or a draft for.
    pub fn era_of(&self, realm: &str) -> Option<&Era> {
        let entry = self.tables.realms.iter().find(|entry| entry.scene == realm);
        let listing = || self.eras().iter().find(|era| era.realms.iter().any(|scene| scene == realm));
        entry.map_or_else(listing, |entry| self.era(&entry.era))
    }

    /// Those that there is text in, English first.
    pub fn languages(&self) -> &[super::Language] {
        &self.languages
    }

    /// The eras whose pools can give this base.
    pub fn drops_in_eras(&self, base: &str) -> Vec<&Era> {
        let gives = |pool: &RemnantPool| self.marked_bases(pool).iter().any(|marked| marked.id == base);
        self.eras().iter().filter(|era| self.remnant_pool(&era.pool).is_some_and(gives)).collect()
    }

    pub fn remnant_pools(&self) -> &[RemnantPool] {
        &self.tables.remnant_pools
    }

    pub fn remnant_pool(&self, id: &str) -> Option<&RemnantPool> {
        self.remnant_pools().iter().find(|pool| pool.id == id)
    }

    /// The pool that a hold rewards from: its own if it names one, or else its era's.
    /// The validator has seen to it that a roll from any pool of this content succeeds.
    pub fn reward_pool(&self, era: &str, pool_override: Option<&str>) -> Result<&RemnantPool, RollError> {
        let unknown_era = || RollError::unknown("era", era, self.eras().iter().map(|era| &era.id));
        let id = match pool_override {
            Some(id) => id,
            None => &self.era(era).ok_or_else(unknown_era)?.pool,
        };
        let known = self.remnant_pools().iter().map(|pool| &pool.id);
        self.remnant_pool(id).ok_or_else(|| RollError::unknown("Remnant pool", id, known))
    }

    pub fn loadouts(&self) -> &[Loadout] {
        &self.tables.loadouts
    }

    pub fn builds(&self) -> &[Build] {
        &self.tables.builds
    }

    /// What weapon damage and enemy health are multiplied by at a level.
    pub fn level_scale(&self, level: ItemLevel) -> f32 {
        self.tables.curve.scale(level.get()) as f32
    }

    /// A line of the string table. A missing key gives the key, so that the gap is seen.
    pub fn text<'a>(&'a self, key: &'a str) -> &'a str {
        self.strings.line(key).map_or(key, |line| &line.plain)
    }

    /// A line of the string table with its variables filled. An argument that reads as a number chooses plurals.
    pub fn phrase(&self, key: &str, arguments: &[(&str, &dyn Display)]) -> String {
        self.strings.line(key).map_or_else(|| key.into(), |line| line.fill(arguments))
    }

    /// Fills in an entry's `text`, or else the message that overrides it, which can choose plurals.
    pub(crate) fn entry_phrase(&self, key: &str, text: &str, arguments: &[(&str, impl Display)]) -> String {
        let message = self.strings.line(key).filter(|line| line.is_message());
        message.map_or_else(|| fill(text, arguments), |line| line.fill(arguments))
    }

    /// The words beside an entry, which are the same in every language.
    pub(crate) fn as_written<'a>(&'a self, key: &'a str) -> &'a str {
        self.as_written.get(key).map_or_else(|| self.text(key), String::as_str)
    }

    fn base_index(&self, id: &str) -> Option<usize> {
        self.bases().binary_search_by(|base| base.id.as_str().cmp(id)).ok()
    }

    pub(crate) fn known_base(&self, id: &str) -> Result<&Base, RollError> {
        self.base(id).ok_or_else(|| RollError::unknown("base", id, self.bases().iter().map(|base| &base.id)))
    }

    pub(crate) fn marked_bases(&self, pool: &RemnantPool) -> Vec<&Base> {
        pool.bases.iter().filter_map(|id| self.base(id)).filter(|base| base.remnant).collect()
    }

    /// The affixes of a base's pools that have a positive weight for its tags.
    pub(crate) fn candidates(&self, base: &Base) -> &[Candidate] {
        let Some(index) = self.base_index(&base.id) else { return &[] };
        self.candidates[index].get_or_init(|| {
            let base = &self.tables.bases[index];
            (self.tables.modifiers.iter().enumerate())
                .filter(|(_, modifier)| is_offered(modifier, base))
                .map(|(index, modifier)| Candidate { modifier: index, weight: modifier.spawn_weight(&base.tags) })
                .filter(|candidate| candidate.weight > 0)
                .collect()
        })
    }

    /// A weapon's scaling modifiers, each with the table's row for its rank in that attribute.
    pub(crate) fn scaling_rows(&self, base: &Base) -> Vec<(&Modifier, RankRow)> {
        let row = |modifier: &Modifier| {
            let Effect::Stat { target: Stat::Scaling(attribute), .. } = modifier.effect else { return None };
            self.tables.generation.ranks.get(base.weapon.as_ref()?.ranks.get(&attribute)?).copied()
        };
        let modifiers = self.scaling.iter().map(|&index| &self.modifiers()[index]);
        modifiers.filter_map(|modifier| Some((modifier, row(modifier)?))).collect()
    }
}
