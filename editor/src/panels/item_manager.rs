//! The Item Manager: searches the bases and modifiers, and shows where each comes from.

use super::{Panel, item_card};
use crate::{
    form::{Form, REST, Tone, matches},
    scene::Workspace,
};
use fyroxed_base::Editor;
use remnant_rules::content::{Base, Content, Modifier};

/// A longer list is slow to lay out, and no quicker to read than a better search.
const MOST_LISTED: usize = 60;

#[derive(Default)]
pub struct ItemManager {
    search: String,
    shows_modifiers: bool,
    selected: String,
}

fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { "none".into() } else { items.join(", ") }
}

/// Why a Remnant base's eras are amiss, if they are.
fn era_warning(content: &Content, base: &Base) -> Option<&'static str> {
    match content.drops_in_eras(&base.id).len() {
        0 if base.remnant => Some("No era's pool lists this base, so it never drops."),
        2.. => Some("Several eras list this base."),
        _ => None,
    }
}

impl Panel for ItemManager {
    fn title(&self) -> &'static str {
        "Item Manager"
    }

    fn floats_at(&self) -> Option<(f32, f32)> {
        Some((720.0, 480.0))
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, _: &mut Editor) {
        let Some(content) = item_card::content(form, workspace) else { return };
        form.row(&[60.0, REST, 90.0, 90.0], |form| {
            form.text("Search", Tone::Muted);
            form.field("Search", &mut self.search);
            self.shows_modifiers &= !form.toggle("Bases", "By id, name, tag or era.", !self.shows_modifiers);
            self.shows_modifiers |= form.toggle("Modifiers", "By id, name, text, kind or pool.", self.shows_modifiers);
        });
        form.row(&[260.0, REST], |form| {
            form.column(|form| self.list(form, &content));
            form.column(|form| match (content.base(&self.selected), content.modifier(&self.selected)) {
                (Some(base), _) if !self.shows_modifiers => describe_base(form, &content, base),
                (_, Some(modifier)) if self.shows_modifiers => describe_modifier(form, &content, modifier),
                _ => form.text("Nothing matches.", Tone::Muted),
            });
        });
    }
}

impl ItemManager {
    fn list(&mut self, form: &mut Form, content: &Content) {
        let base_row = |base: &Base| {
            let eras = listed(content.drops_in_eras(&base.id).iter().map(|era| &era.id));
            let marker = if base.remnant { "remnant" } else { "" };
            let tone = if era_warning(content, base).is_some() { Tone::Warning } else { Tone::Plain };
            (base.id.clone(), format!("{} {} {eras} {marker}", base.name, base.tags.join(" ")), tone)
        };
        let modifier_row =
            |it: &Modifier| (it.id.clone(), format!("{} {} {:?} {}", it.name, it.text, it.kind, it.pool), Tone::Plain);
        let mut rows: Vec<_> = match self.shows_modifiers {
            true => content.modifiers().iter().map(modifier_row).collect(),
            false => content.bases().iter().map(base_row).collect(),
        };
        rows.retain(|(id, words, _)| matches(&format!("{id} {words}"), &self.search));
        if !rows.iter().any(|(id, ..)| *id == self.selected) {
            self.selected = rows.first().map(|(id, ..)| id.clone()).unwrap_or_default();
        }
        for (id, _, tone) in rows.iter().take(MOST_LISTED) {
            if form.entry(id, *tone, *id == self.selected) {
                self.selected = id.clone();
            }
        }
        if rows.len() > MOST_LISTED {
            form.text(format!("and {} more: search for them", rows.len() - MOST_LISTED), Tone::Muted);
        }
    }
}

fn describe_base(form: &mut Form, content: &Content, base: &Base) {
    form.text(&base.name, Tone::Heading);
    let eras = content.drops_in_eras(&base.id);
    let ordinary = format!("none: it is an ordinary base, with drop weight {}", base.drop_weight);
    form.fact("Drops in era", if base.remnant { listed(eras.iter().map(|era| &era.name)) } else { ordinary });
    era_warning(content, base).into_iter().for_each(|warning| form.text(warning, Tone::Warning));
    form.fact("Slot", base.slot.map_or("not equipment".into(), |slot| format!("{slot:?}")));
    if let Some(weapon) = &base.weapon {
        form.fact("Damage", listed(weapon.damage.iter().map(|(kind, amount)| format!("{amount} {kind:?}"))));
        form.fact("Handling", format!("{:?}, speed {}, stamina {}", weapon.class, weapon.speed, weapon.stamina_cost));
        form.fact("Ranks", listed(weapon.ranks.iter().map(|(attribute, rank)| format!("{attribute:?} {rank:?}"))));
    }
    form.fact("Tags", listed(&base.tags));
    form.fact("Pools", listed(&base.pools));
    form.fact("Implicits", listed(&base.implicits));
    form.fact("Uniques", listed(&base.uniques));
    let affixes = content.affixes_offered(base).filter(|affix| affix.spawn_weight(&base.tags) > 0);
    form.fact("Affixes", listed(affixes.map(|affix| &affix.id)));
    base.lore.iter().for_each(|lore| form.text(lore, Tone::Muted));
}

fn describe_modifier(form: &mut Form, content: &Content, modifier: &Modifier) {
    let id = &modifier.id;
    form.text(&modifier.name, Tone::Heading);
    form.fact("Text", remnant_rules::item::describe_any(content, modifier));
    form.fact("Kind", format!("{:?}, in the pool {}", modifier.kind, modifier.pool));
    form.fact("Family", &modifier.family);
    let last = if modifier.max_level == 0 { "up".into() } else { format!("to {}", modifier.max_level) };
    form.fact("Levels", format!("{} {last}", modifier.min_level));
    form.fact("Tiers", listed(modifier.tiers.iter().map(|(tier, range)| format!("{tier} {} to {}", range.0, range.1))));
    form.fact("Weights", listed(modifier.spawn_weights.iter().map(|(tag, weight)| format!("{tag} {weight}"))));
    let rolls_on = |base: &&Base| {
        let is_offered = content.affixes_offered(base).any(|affix| affix.id == *id);
        base.implicits.contains(id) || base.uniques.contains(id) || is_offered && modifier.spawn_weight(&base.tags) > 0
    };
    form.fact("Bases", listed(content.bases().iter().filter(rolls_on).map(|base| &base.id)));
    let pools = content.remnant_pools().iter().filter(|pool| pool.echoes.contains(id) || pool.burdens.contains(id));
    form.fact("Remnant pools", listed(pools.map(|pool| &pool.id)));
}
