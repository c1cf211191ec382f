//! Laying one layer's entries over those of the layers before it.

use super::draft::Draft;
use super::entry::Entry;
use std::collections::BTreeMap;

impl Draft<'_> {
    pub(super) fn merge(&mut self, later: Self) {
        // Taken apart whole, so that a new table cannot be left out.
        let Self {
            balance,
            atlas,
            atlas_parts,
            domains,
            nodes,
            camp,
            growth,
            party,
            crafting,
            desires,
            trials,
            bleeds,
            influences,
            mechanics,
            set_pieces,
            weather,
            lairs,
            runs,
            enemies,
            elites,
            hazards,
            curve,
            generation,
            bases,
            pools,
            modifiers,
            eras,
            realms,
            figures,
            remnant_pools,
            loadouts,
            powers,
            builds,
            text,
            fluent_files,
            modifier_places: _,
            language: _,
            last_layer: _,
        } = later;
        self.modifier_places.take();
        whole(&mut self.balance, balance);
        whole(&mut self.atlas, atlas);
        whole(&mut self.camp, camp);
        whole(&mut self.growth, growth);
        whole(&mut self.party, party);
        whole(&mut self.crafting, crafting);
        by_id(&mut self.desires, desires, |it| &it.id);
        by_id(&mut self.trials, trials, |it| &it.id);
        by_id(&mut self.bleeds, bleeds, |it| &it.era);
        by_id(&mut self.influences, influences, |it| &it.era);
        by_id(&mut self.mechanics, mechanics, |it| &it.id);
        by_id(&mut self.set_pieces, set_pieces, |it| &it.id);
        by_id(&mut self.weather, weather, |it| &it.id);
        by_id(&mut self.lairs, lairs, |it| &it.id);
        whole(&mut self.runs, runs);
        whole(&mut self.curve, curve);
        whole(&mut self.generation, generation);
        by_id(&mut self.domains, domains, |it| &it.id);
        by_id(&mut self.nodes, nodes, |it| &it.id);
        by_id(&mut self.enemies, enemies, |it| &it.id);
        by_id(&mut self.elites, elites, |it| &it.id);
        by_id(&mut self.hazards, hazards, |it| &it.id);
        by_id(&mut self.bases, bases, |it| &it.id);
        by_id(&mut self.modifiers, modifiers, |it| &it.id);
        by_id(&mut self.eras, eras, |it| &it.id);
        by_id(&mut self.realms, realms, |it| &it.scene);
        by_id(&mut self.figures, figures, |it| &it.id);
        by_id(&mut self.remnant_pools, remnant_pools, |it| &it.id);
        by_id(&mut self.loadouts, loadouts, |it| &it.id);
        by_id(&mut self.powers, powers, |it| &it.id);
        by_id(&mut self.builds, builds, |it| &it.id);
        // One tier map serves every pool.
        if pools.iter().any(|pool| !pool.tier_levels.0.is_empty()) {
            self.pools.iter_mut().for_each(|pool| pool.value.tier_levels.0.clear());
        }
        self.pools.extend(pools);
        self.atlas_parts.extend(atlas_parts);
        self.text.extend(text);
        self.fluent_files.extend(fluent_files);
    }
}

fn whole<T>(value: &mut Option<T>, later: Option<T>) {
    *value = later.or(value.take());
}

/// An id that one layer repeats stays in the list twice, for the validator to find.
fn by_id<'a, T>(entries: &mut Vec<Entry<'a, T>>, later: Vec<Entry<'a, T>>, id: fn(&T) -> &String) {
    let mut places: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (index, entry) in entries.iter().enumerate() {
        places.entry(id(entry).clone()).or_default().push(index);
    }
    for entry in later {
        match places.remove(id(&entry)).as_deref() {
            None => entries.push(entry),
            Some(&[place]) => entries[place] = entry,
            Some(_) => {}
        }
    }
}
