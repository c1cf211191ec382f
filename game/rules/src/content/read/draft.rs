//! Which file holds what, and the unchecked values read from each.

use super::report::Report;
use super::source::{Site, Source, Sources};
use super::syntax::{lint, parse, without_entries};
use crate::content::atlas::Atlas;
use crate::content::balance::Balance;
use crate::content::base::Base;
use crate::content::camp::CampRules;
use crate::content::curve::Curve;
use crate::content::enemy::{Elite, EnemyKind};
use crate::content::era::{Era, RemnantPool};
use crate::content::generation::Generation;
use crate::content::growth::GrowthRules;
use crate::content::hazard::HazardKind;
use crate::content::loadout::Loadout;
use crate::content::modifier::{Modifier, PoolKind};
use crate::content::problem::{Place, Problem, Severity};
use crate::content::tier::TierMap;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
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

/// A value, and where it was written.
pub struct Entry<'a, T> {
    pub value: T,
    pub site: Site<'a>,
}

impl<T> std::ops::Deref for Entry<'_, T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.value
    }
}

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

/// All that parsed. Ids in it may still dangle or repeat.
#[derive(Default)]
pub struct Draft<'a> {
    pub balance: Option<Entry<'a, Balance>>,
    pub atlas: Option<Entry<'a, Atlas>>,
    pub camp: Option<Entry<'a, CampRules>>,
    pub growth: Option<Entry<'a, GrowthRules>>,
    pub enemies: Vec<Entry<'a, EnemyKind>>,
    pub elites: Vec<Entry<'a, Elite>>,
    pub hazards: Vec<Entry<'a, HazardKind>>,
    pub(crate) curve: Option<Entry<'a, Curve>>,
    pub(crate) generation: Option<Entry<'a, Generation>>,
    pub bases: Vec<Entry<'a, Base>>,
    pub pools: Vec<Entry<'a, PoolHeader>>,
    pub modifiers: Vec<Entry<'a, Modifier>>,
    pub eras: Vec<Entry<'a, Era>>,
    pub remnant_pools: Vec<Entry<'a, RemnantPool>>,
    pub loadouts: Vec<Entry<'a, Loadout>>,
    pub text: Vec<Entry<'a, BTreeMap<String, String>>>,
}

impl<'a> Draft<'a> {
    pub fn read(sources: &'a Sources, report: &mut Report) -> Self {
        let find = |file: &str| sources.0.iter().find(|source| source.file == file);
        for file in REQUIRED_FILES.into_iter().filter(|file| find(file).is_none()) {
            report.problems.push(Problem::error(
                file,
                Place::File,
                "the file is missing",
                "copy it from the game's own data folder",
            ));
        }
        let mut draft = Self { curve: curve(find(CURVE_FILE), report), ..Self::default() };
        for source in sources.0.iter().filter(|source| source.file != CURVE_FILE) {
            match source.root() {
                Ok(root) => draft.read_file(root, report),
                Err(problem) => {
                    report.problems.push(problem.clone());
                    report.unread.push(source.text.into());
                }
            }
        }
        draft
    }

    fn read_file(&mut self, root: Site<'a>, report: &mut Report) {
        let path = root.file().strip_prefix("content/").unwrap_or_default();
        match path.split_inclusive('/').next().unwrap_or_default() {
            "balance.ron" => self.balance = one(root, report),
            "atlas.ron" => self.atlas = one(root, report),
            "camp.ron" => self.camp = one(root, report),
            "growth.ron" => self.growth = one(root, report),
            "enemies.ron" => self.enemies = list(root, report),
            "elites.ron" => self.elites = list(root, report),
            "hazards.ron" => self.hazards = list(root, report),
            "eras.ron" => self.eras = list(root, report),
            "generation.ron" => self.generation = one(root, report),
            "bases/" => self.bases.extend(list(root, report)),
            "loadouts/" => self.loadouts.extend(one(root, report)),
            "modifiers/" => self.read_pool(root, report),
            "remnants/" => self.remnant_pools.extend(one(root, report)),
            "text/" => self.text.extend(one(root, report)),
            _ => report.problems.push(Problem::warning(
                root.file(),
                Place::File,
                "nothing reads this file",
                "move it into bases, loadouts, modifiers, remnants or text, or correct its name",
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

    pub fn base(&self, id: &str) -> Option<&Entry<'a, Base>> {
        self.bases.iter().find(|base| base.id == id)
    }

    pub fn modifier(&self, id: &str) -> Option<&Entry<'a, Modifier>> {
        self.modifiers.iter().find(|modifier| modifier.id == id)
    }
}

fn entry<'a, T: DeserializeOwned>(site: Site<'a>, text: &str, report: &mut Report) -> Option<Entry<'a, T>> {
    match parse(site, text) {
        Ok(value) => Some(Entry { value, site }),
        Err(problem) => {
            report.problems.push(problem);
            report.unread.push(site.text().into());
            None
        }
    }
}

/// Lints `part`. If it fails, all of `whole` counts as unread.
fn is_clean(part: Site, whole: Site, report: &mut Report) -> bool {
    let before = report.problems.len();
    lint(part, &mut report.problems);
    let clean = report.problems.len() == before;
    if !clean {
        report.unread.push(whole.text().into());
    }
    clean
}

fn one<'a, T: DeserializeOwned>(site: Site<'a>, report: &mut Report) -> Option<Entry<'a, T>> {
    if is_clean(site, site, report) { entry(site, site.text(), report) } else { None }
}

fn list<'a, T: DeserializeOwned>(root: Site<'a>, report: &mut Report) -> Vec<Entry<'a, T>> {
    match entry::<Vec<IgnoredAny>>(root, &without_entries(root, root), report) {
        Some(_) => root.children().filter_map(|site| one(site, report)).collect(),
        None => Vec::new(),
    }
}

/// The one file that the game can do without: failing to read it is a single warning.
fn curve<'a>(source: Option<&'a Source>, report: &mut Report) -> Option<Entry<'a, Curve>> {
    let cause = match source.map(Source::root) {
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
