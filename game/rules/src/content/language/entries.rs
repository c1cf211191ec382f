//! The names, lore and texts that are written beside entries, and the key that a message can override each by.

use super::english::Variables;
use super::line::{Line, StringTable, variable_of};
use crate::content::catalogue::Tables;
use crate::content::era::{DesireTemplate, RemnantPool};
use crate::content::modifier::Modifier;
use crate::content::text::placeholders;
use std::collections::{BTreeMap, BTreeSet};

impl Modifier {
    pub(crate) fn text_key(&self) -> String {
        format!("modifier.{}.text", self.id)
    }
}

impl RemnantPool {
    /// The rolled Desires, and then the first.
    pub(crate) fn all_desires(&self) -> impl Iterator<Item = &DesireTemplate> {
        self.desires.iter().chain([&self.first_desire])
    }

    /// `index` is among [`Self::all_desires`].
    pub(crate) fn desire_key(&self, index: usize) -> String {
        match index < self.desires.len() {
            true => format!("desire.{}.{}", self.id, index + 1),
            false => format!("desire.{}.first", self.id),
        }
    }
}

/// Gives `visit` each one's key, its words, and the placeholders that the game fills in them.
fn each(tables: &mut Tables, mut visit: impl FnMut(String, &mut String, &[&str])) {
    for base in &mut tables.bases {
        visit(format!("base.{}.name", base.id), &mut base.name, &[]);
        base.lore.iter_mut().for_each(|lore| visit(format!("base.{}.lore", base.id), lore, &[]));
    }
    for power in &mut tables.powers {
        let given = power.arguments(str::to_owned);
        let given: Vec<&str> = given.iter().map(|(name, _)| name.as_str()).collect();
        if !power.name.is_empty() {
            visit(power.key("name"), &mut power.name, &[]);
        }
        if !power.text.is_empty() {
            visit(power.key("text"), &mut power.text, &given);
        }
    }
    let named: BTreeSet<_> = tables.powers.iter().filter(|it| !it.name.is_empty()).map(|it| &it.id).collect();
    for modifier in
        tables.modifiers.iter_mut().chain(&mut tables.influences).filter(|modifier| !named.contains(&modifier.id))
    {
        let given: Vec<&str> = modifier.arguments(0.0, str::to_owned).iter().map(|(name, _)| *name).collect();
        visit(format!("modifier.{}.name", modifier.id), &mut modifier.name, &[]);
        if !modifier.text.is_empty() {
            visit(modifier.text_key(), &mut modifier.text, &given);
        }
    }
    for enemy in &mut tables.enemies {
        visit(format!("enemy.{}.name", enemy.id), &mut enemy.name, &[]);
    }
    for elite in &mut tables.elites {
        visit(format!("elite.{}.name", elite.id), &mut elite.name, &[]);
    }
    for entry in tables.mechanics.iter_mut().filter(|entry| !entry.hint.is_empty()) {
        visit(format!("mechanics.{}.hint", entry.id), &mut entry.hint, &[]);
    }
    for lair in &mut tables.lairs {
        visit(format!("lair.{}.line", lair.id), &mut lair.line, &[]);
    }
    for bleed in &mut tables.runs.bleeds {
        for domain in &mut bleed.domains {
            visit(format!("bleed.{}.{}.name", bleed.era, domain.id), &mut domain.name, &[]);
        }
    }
    for era in &mut tables.eras {
        visit(format!("era.{}.name", era.id), &mut era.name, &[]);
        for (number, passage) in (1..).zip(&mut era.lore) {
            visit(format!("era.{}.lore.{number}", era.id), passage, &[]);
        }
    }
    for pool in &mut tables.remnant_pools {
        let keys: Vec<String> = (0..=pool.desires.len()).map(|index| pool.desire_key(index)).collect();
        for (key, desire) in keys.into_iter().zip(pool.desires.iter_mut().chain([&mut pool.first_desire])) {
            visit(key, &mut desire.text, &["target"]);
        }
    }
    let deepening = &mut tables.crafting.deepening;
    for desire in deepening.desires.iter_mut().chain(&mut deepening.trials) {
        visit(desire.text_key(), &mut desire.text, &["target"]);
    }
    for outcome in &mut tables.crafting.corruption {
        visit(format!("corruption.{}.name", outcome.id), &mut outcome.name, &[]);
    }
    for domain in &mut tables.atlas.domains {
        visit(format!("domain.{}.name", domain.id), &mut domain.name, &[]);
    }
    for node in &mut tables.atlas.nodes {
        visit(format!("node.{}.name", node.id), &mut node.name, &[]);
        visit(format!("node.{}.lore", node.id), &mut node.lore, &[]);
    }
    if let Some(descent) = &mut tables.atlas.descent {
        visit("descent.name".into(), &mut descent.name, &[]);
        visit("descent.lore".into(), &mut descent.lore, &[]);
    }
}

/// Adds them to the string table as the English.
pub fn enter(tables: &mut Tables, table: &mut StringTable, variables: &mut BTreeMap<String, Variables>) {
    each(tables, |key, words, given| {
        let is_given = |name: &&str| given.contains(name);
        let mut known = Variables::showing(placeholders(words).filter(is_given).map(variable_of));
        known.given.extend(given.iter().map(|name| variable_of(name).into()));
        variables.insert(key.clone(), known);
        table.0.insert(key, Line::template(words));
    });
}

/// Puts the string table's words in their place, and gives those that differed as they were written, by key.
pub fn translate(tables: &mut Tables, table: &StringTable) -> BTreeMap<String, String> {
    let mut written = BTreeMap::new();
    each(tables, |key, words, _| {
        if let Some(line) = table.line(&key).filter(|line| line.plain != *words) {
            written.insert(key, std::mem::replace(words, line.plain.clone()));
        }
    });
    // A modifier and its power have one name, whichever of the two it was written on.
    for power in &mut tables.powers {
        let place = tables.modifiers.binary_search_by(|modifier| modifier.id.cmp(&power.id));
        let influence = tables.influences.iter_mut().find(|affix| affix.id == power.id);
        match place.ok().map(|place| &mut tables.modifiers[place]).or(influence) {
            Some(modifier) if power.name.is_empty() => power.name.clone_from(&modifier.name),
            Some(modifier) => modifier.name.clone_from(&power.name),
            None => {}
        }
    }
    written
}
