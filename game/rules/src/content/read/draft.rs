//! Which file holds what, and the unchecked values read from each.

use super::entry::{Entry, entry, is_clean, list, one};
use super::map::AtlasPart;
use super::report::Report;
use super::source::{Site, SourceFile, SourceFiles, is_fluent};
use super::syntax::{parse, without_entries};
use crate::content::adventure::{Bleed, Lair, RunRules, SetPieceKind, Weather};
use crate::content::atlas::{Atlas, Domain, MapNode};
use crate::content::balance::Balance;
use crate::content::base::Base;
use crate::content::build::Build;
use crate::content::camp::CampRules;
use crate::content::crafting::{CraftingRules, DeeperDesire};
use crate::content::curve::Curve;
use crate::content::enemy::{Elite, EnemyKind};
use crate::content::era::{Era, RealmEntry, RemnantPool};
use crate::content::figure::FigureEntry;
use crate::content::generation::Generation;
use crate::content::growth::GrowthRules;
use crate::content::hazard::HazardKind;
use crate::content::influence::InfluencePool;
use crate::content::layers::path_in_layer;
use crate::content::loadout::Loadout;
use crate::content::mechanic::Mechanics;
use crate::content::modifier::{Modifier, PoolKind};
use crate::content::party::PartyRules;
use crate::content::power::Power;
use crate::content::problem::{Place, Problem, Severity};
use crate::content::tier::TierMap;
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::collections::BTreeMap;

pub const CURVE_FILE: &str = "content/curve.ron";
const REQUIRED_FILES: [&str; 7] = [
    "content/atlas.ron",
    "content/balance.ron",
    "content/camp.ron",
    "content/enemies.ron",
    "content/eras.ron",
    "content/generation.ron",
    "content/growth.ron",
];

/// A file of modifiers. Files that name the same pool are parts of it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PoolHeader {
    pub pool: String,
    pub kind: PoolKind,
    #[serde(default)]
    pub(crate) tier_levels: TierMap,
    /// Parsed one at a time, afterwards.
    #[serde(rename = "modifiers")]
    _modifiers: Vec<IgnoredAny>,
}

/// All that parsed, with its layers merged. Ids in it may still dangle or repeat.
#[derive(Default)]
pub struct Draft<'a> {
    pub(super) modifier_places: std::cell::OnceCell<std::collections::BTreeMap<String, usize>>,
    pub balance: Option<Entry<'a, Balance>>,
    /// It holds every layer's domains and nodes. Where each was written is in `domains` and `nodes`.
    pub atlas: Option<Entry<'a, Atlas>>,
    pub(super) atlas_parts: Vec<Entry<'a, AtlasPart>>,
    pub domains: Vec<Entry<'a, Domain>>,
    pub nodes: Vec<Entry<'a, MapNode>>,
    pub camp: Option<Entry<'a, CampRules>>,
    pub growth: Option<Entry<'a, GrowthRules>>,
    pub party: Option<Entry<'a, PartyRules>>,
    pub(crate) crafting: Option<Entry<'a, CraftingRules>>,
    /// These and the bleeds join the lists in `crafting` and `runs`, so that an era need not replace those files.
    pub(crate) desires: Vec<Entry<'a, DeeperDesire>>,
    pub(crate) trials: Vec<Entry<'a, DeeperDesire>>,
    pub(crate) bleeds: Vec<Entry<'a, Bleed>>,
    pub(crate) influences: Vec<Entry<'a, InfluencePool>>,
    pub(crate) mechanics: Vec<Entry<'a, Mechanics>>,
    pub(crate) set_pieces: Vec<Entry<'a, SetPieceKind>>,
    pub(crate) weather: Vec<Entry<'a, Weather>>,
    pub(crate) lairs: Vec<Entry<'a, Lair>>,
    pub(crate) runs: Option<Entry<'a, RunRules>>,
    pub enemies: Vec<Entry<'a, EnemyKind>>,
    pub elites: Vec<Entry<'a, Elite>>,
    pub hazards: Vec<Entry<'a, HazardKind>>,
    pub(crate) curve: Option<Entry<'a, Curve>>,
    pub(crate) generation: Option<Entry<'a, Generation>>,
    pub bases: Vec<Entry<'a, Base>>,
    pub pools: Vec<Entry<'a, PoolHeader>>,
    pub modifiers: Vec<Entry<'a, Modifier>>,
    pub eras: Vec<Entry<'a, Era>>,
    pub realms: Vec<Entry<'a, RealmEntry>>,
    pub figures: Vec<Entry<'a, FigureEntry>>,
    pub remnant_pools: Vec<Entry<'a, RemnantPool>>,
    pub loadouts: Vec<Entry<'a, Loadout>>,
    pub powers: Vec<Entry<'a, Power>>,
    pub builds: Vec<Entry<'a, Build>>,
    pub text: Vec<Entry<'a, BTreeMap<String, String>>>,
    pub fluent_files: Vec<Site<'a>>,
    pub language: Option<&'a str>,
    pub last_layer: usize,
}

impl<'a> Draft<'a> {
    pub fn read(sources: &'a SourceFiles, report: &mut Report) -> Self {
        let mut draft =
            Self { language: sources.layers.language, last_layer: sources.layers.last(), ..Self::default() };
        for file in REQUIRED_FILES {
            if !sources.all.iter().any(|source| source.layer == 0 && stands_for(source.file, file)) {
                let fix = "copy it from the game's own data folder";
                report.problems.push(Problem::error(file, Place::File, "the file is missing", fix));
            }
        }
        let last_curve = sources.all.iter().rfind(|source| source.path() == CURVE_FILE);
        if last_curve.is_none_or(|source| source.layer == 0) {
            draft.curve = curve(last_curve, report);
        }
        for layer in sources.all.chunk_by(|a, b| a.layer == b.layer) {
            let mut own = Self::default();
            for source in layer.iter().filter(|source| source.file != CURVE_FILE) {
                own.read_source(source, report);
            }
            draft.merge(own);
        }
        draft.join_realms(report);
        draft.join_atlas(report);
        draft.join_powers();
        draft
    }

    fn read_source(&mut self, source: &'a SourceFile, report: &mut Report) {
        match source.root() {
            Ok(root) if is_fluent(source.file) => self.fluent_files.push(root),
            Err(problem) if is_fluent(source.file) => report.bearable.push(problem.clone()),
            _ if !source.file.ends_with(".ron") => {
                let fix = "end its name with `.ron` or `.ftl`, in small letters; your system may hide its real ending";
                report.problems.push(Problem::warning(source.file, Place::File, "nothing reads this file", fix));
            }
            Ok(root) => self.read_file(root, report),
            Err(problem) => {
                report.problems.push(problem.clone());
                report.unread.push(source.text.into());
            }
        }
    }

    fn read_file(&mut self, root: Site<'a>, report: &mut Report) {
        let path = path_in_layer(root.file()).strip_prefix("content/").unwrap_or_default();
        match path.split_inclusive('/').next().unwrap_or_default() {
            "balance.ron" => self.balance = one(root, report),
            "atlas.ron" => self.read_atlas(root, report),
            "camp.ron" => self.camp = one(root, report),
            "curve.ron" => self.curve = one(root, report),
            "growth.ron" => self.growth = one(root, report),
            "party.ron" => self.party = one(root, report),
            "crafting.ron" => self.crafting = one(root, report),
            "desires/" => self.desires.extend(list(root, report)),
            "trials/" => self.trials.extend(list(root, report)),
            "bleeds/" => self.bleeds.extend(list(root, report)),
            "influences.ron" | "influences/" => self.influences.extend(list(root, report)),
            "mechanics.ron" | "mechanics/" => self.mechanics.extend(list(root, report)),
            "set_pieces.ron" | "set_pieces/" => self.set_pieces.extend(list(root, report)),
            "weather.ron" | "weather/" => self.weather.extend(list(root, report)),
            "lairs.ron" | "lairs/" => self.lairs.extend(list(root, report)),
            "descent.ron" => self.runs = one(root, report),
            "generation.ron" => self.generation = one(root, report),
            "enemies.ron" | "enemies/" => self.enemies.extend(list(root, report)),
            "elites.ron" | "elites/" => self.elites.extend(list(root, report)),
            "hazards.ron" | "hazards/" => self.hazards.extend(list(root, report)),
            "eras.ron" | "eras/" => self.read_eras(root, report),
            "realms.ron" | "realms/" => self.realms.extend(list(root, report)),
            "figures.ron" | "figures/" => self.figures.extend(list(root, report)),
            "domains/" => self.domains.extend(list(root, report)),
            "nodes/" => self.read_nodes(root, report),
            "bases/" => self.bases.extend(list(root, report)),
            "loadouts/" => self.loadouts.extend(list(root, report)),
            "powers/" => self.powers.extend(list(root, report)),
            "builds/" => self.builds.extend(list(root, report)),
            "modifiers/" => self.read_pool(root, report),
            "remnants/" => self.remnant_pools.extend(list(root, report)),
            "text/" => self.text.extend(one(root, report)),
            _ => report.problems.push(Problem::warning(
                root.file(),
                Place::File,
                "nothing reads this file",
                "move it into bases, bleeds, builds, desires, domains, elites, enemies, eras, figures, hazards, \
                 influences, lairs, loadouts, mechanics, modifiers, nodes, powers, realms, remnants, set_pieces, \
                 text, trials or weather, or correct its name",
            )),
        }
    }

    fn read_pool(&mut self, root: Site<'a>, report: &mut Report) {
        let list = root.find("modifiers");
        let mut modifiers: Vec<Entry<Modifier>> =
            list.iter().flat_map(|list| list.children()).filter_map(|site| one(site, report)).collect();
        let text = list.map_or(root.text().into(), |list| without_entries(root, list));
        if root.find("tier_levels").is_some_and(|map| !is_clean(map, root, report)) {
            return;
        }
        let Some(header) = entry::<PoolHeader>(root, &text, report) else { return };
        for Entry { value: modifier, .. } in &mut modifiers {
            (modifier.pool, modifier.pool_kind) = (header.pool.clone(), header.kind);
            if modifier.family.is_empty() {
                modifier.family = modifier.id.clone();
            }
        }
        self.pools.push(header);
        self.modifiers.extend(modifiers);
    }

    /// The pool that decides tiers: the first that has a tier map.
    pub fn tier_map(&self) -> Option<&Entry<'a, PoolHeader>> {
        self.pools.iter().find(|pool| !pool.tier_levels.0.is_empty())
    }

    /// Why a tool must leave this value alone, if it must: what suits a mod is wrong for the layers under it.
    pub fn read_only(&self, site: Site) -> Option<&'static str> {
        (site.layer() < self.last_layer).then_some("only the last mod is rewritten: copy this entry into it first")
    }

    pub fn base(&self, id: &str) -> Option<&Entry<'a, Base>> {
        self.bases.iter().find(|base| base.id == id)
    }

    /// Only once every layer has been read.
    pub fn modifier(&self, id: &str) -> Option<&Entry<'a, Modifier>> {
        let list = || self.modifiers.iter().enumerate().rev().map(|(place, it)| (it.id.clone(), place)).collect();
        self.modifiers.get(*self.modifier_places.get_or_init(list).get(id)?)
    }
}

/// All of the enemies or eras may be in files of their own.
fn stands_for(file: &str, required: &str) -> bool {
    match required {
        _ if file == required => true,
        "content/enemies.ron" => file.starts_with("content/enemies/"),
        "content/eras.ron" => file.starts_with("content/eras/"),
        _ => false,
    }
}

/// The one file that the base data can do without: failing to read it is a single warning.
fn curve<'a>(source: Option<&'a SourceFile>, report: &mut Report) -> Option<Entry<'a, Curve>> {
    let cause = match source.map(SourceFile::root) {
        None => {
            Problem::error(CURVE_FILE, Place::File, "the file is missing", "copy it from the game's own data folder")
        }
        Some(Err(problem)) => problem.clone(),
        Some(Ok(root)) => match parse::<Curve>(root, root.text()) {
            Ok(_) => return one(root, report),
            Err(problem) => problem,
        },
    };
    let message = format!("{}, so nothing scales with level and quality does not vary", cause.message);
    report.problems.push(Problem { severity: Severity::Warning, message, ..cause });
    None
}
