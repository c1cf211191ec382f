//! The Composer: builds items by hand from what could have rolled, and saves them as a loadout for playtests.

use super::{Panel, item_card};
use crate::{
    form::{Form, REST, Tone},
    project::Project,
    scene::Workspace,
};
use fyroxed_base::Editor;
use remnant_game::{Failure, profile::write_atomically};
use remnant_rules::{
    content::{AuthoredItem, AuthoredMod, AuthoredRemnant, Content, Loadout, Tier},
    item::{self, Reveal},
    units::ItemLevel,
};
use remnant_scaffold::check_name;

const NEW: &str = "(a new loadout)";
const ADD: &str = "Add a modifier...";

#[derive(Default)]
pub struct Composer {
    /// The loadout that was opened or last saved, which alone may be written over.
    opened: String,
    name: String,
    items: Vec<AuthoredItem>,
    selected: usize,
}

fn plain(content: &Content, base: &str, level: ItemLevel) -> AuthoredItem {
    let pool = content.drops_in_eras(base).first().map(|era| era.pool.clone());
    let remnant = pool.map(|pool| AuthoredRemnant { pool, awakened: false });
    let quality = content.base(base).and_then(|base| base.weapon.as_ref()).map(|_| 1.0);
    AuthoredItem { base: base.into(), level, quality, mods: Vec::new(), remnant }
}

impl Panel for Composer {
    fn title(&self) -> &'static str {
        "Composer"
    }

    fn floats_at(&self) -> Option<(f32, f32)> {
        Some((1040.0, 460.0))
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, _: &mut Editor) {
        let Some(content) = item_card::content(form, workspace) else { return };
        form.row(&[200.0, 400.0, REST], |form| {
            form.column(|form| self.loadout(form, workspace, &content));
            let Some(authored) = self.items.get_mut(self.selected) else { return };
            if form.column(|form| edit(form, &content, authored)) {
                *authored = content.nearest_legal(authored);
            }
            form.column(|form| match item::compose(&content, authored) {
                Ok(item) => {
                    item_card::send_button(form, workspace, &content, &item);
                    item_card::tooltip(form, &content, &item, Reveal::Designer);
                    item_card::damage(form, &content, &item);
                }
                Err(error) => form.text(error.to_string(), Tone::Error),
            });
        });
    }
}

impl Composer {
    fn loadout(&mut self, form: &mut Form, workspace: &mut Workspace, content: &Content) {
        let known = [NEW.to_owned()].into_iter().chain(content.loadouts().iter().map(|it| it.id.clone())).collect();
        if form.choice("Loadout", known, &mut self.opened) {
            let loadout = content.loadouts().iter().find(|loadout| loadout.id == self.opened).cloned();
            (self.name, self.items) = loadout.map(|loadout| (loadout.id, loadout.items)).unwrap_or_default();
            self.selected = 0;
        }
        form.row(&[46.0, REST], |form| {
            form.text("Name", Tone::Muted);
            form.field("Loadout name", &mut self.name);
        });
        if form.button("Save loadout", "Writes content/loadouts/NAME.ron, for the Playtest panel to offer.") {
            let outcome = self.save(&mut workspace.project, content);
            workspace.tell(outcome);
        }
        form.row(&[REST, REST], |form| {
            if form.button("Add item", "") {
                let level = self.items.last().map_or(ItemLevel::FIRST, |last| last.level);
                let weapon = content.bases().iter().find(|base| base.weapon.is_some() && !base.remnant);
                self.selected = self.items.len();
                self.items.extend(weapon.or(content.bases().first()).map(|base| plain(content, &base.id, level)));
            }
            if form.button("Remove item", "") && self.selected < self.items.len() {
                self.items.remove(self.selected);
                self.selected = self.selected.saturating_sub(1);
            }
        });
        for (index, item) in self.items.iter().enumerate() {
            let tone = if item::compose(content, item).is_ok() { Tone::Plain } else { Tone::Error };
            if form.entry(&item.base, tone, index == self.selected) {
                self.selected = index;
            }
        }
    }

    fn save(&mut self, project: &mut Project, content: &Content) -> Result<String, Failure> {
        let loadout = Loadout { id: self.name.trim().into(), items: self.items.clone() };
        check_name(&loadout.id)?;
        for item in &loadout.items {
            item::compose(content, item).map_err(|error| Failure::of("The loadout was not saved", error))?;
        }
        let path = format!("content/loadouts/{}.ron", loadout.id);
        let is_taken = project.data.is_file(&path) || content.loadouts().iter().any(|other| other.id == loadout.id);
        if is_taken && self.opened != loadout.id {
            return Err(Failure(format!("There is already a loadout `{}`. Open it, or use another name.", loadout.id)));
        }
        let old = project.data.read_text(&path).unwrap_or_default();
        let heading: String = old.split_inclusive('\n').take_while(|line| line.starts_with("//")).collect();
        let text = format!("{heading}{loadout}");
        let mut files = project.data.content_files()?;
        files.insert(path.clone(), text.clone());
        if let Err(problems) = Content::load(&files) {
            return Err(Failure::of("The loadout was not saved", &problems[0]));
        }
        write_atomically(&std::path::Path::new("data").join(&path), text.as_bytes())?;
        project.refresh();
        self.opened = loadout.id;
        Ok(format!("Saved {path}."))
    }
}

/// Says whether it changed the item, which may then need making legal.
fn edit(form: &mut Form, content: &Content, item: &mut AuthoredItem) -> bool {
    let before = item.clone();
    let bases = content.bases().iter().filter(|base| base.slot.is_some()).map(|base| base.id.clone()).collect();
    if form.labelled("Base", |form| form.choice("Base", bases, &mut item.base)) {
        *item = AuthoredItem { mods: item.mods.clone(), ..plain(content, &item.base, item.level) };
    }
    form.level(&mut item.level);
    form.column(|form| {
        if let Some(quality) = &mut item.quality {
            form.labelled("Quality", |form| form.number("Quality", quality, 0.0..=10.0, 2));
        }
        item.remnant.iter_mut().for_each(|remnant| _ = form.check("Awakened", &mut remnant.awakened));
    });
    let additions = content.additions(item);
    let label = |added: &AuthoredMod| {
        format!("{}: {}", content.modifier(&added.id).map_or("", |modifier| modifier.kind.into()), added.id)
    };
    let (mut chosen, labels) = (ADD.to_owned(), [ADD.to_owned()].into_iter().chain(additions.iter().map(label)));
    if form.column(|form| form.choice("Add a modifier", labels.collect(), &mut chosen)) {
        item.mods.extend(additions.into_iter().find(|added| label(added) == chosen));
    }
    item.mods
        .retain_mut(|authored| !form.row(&[REST, 60.0, 76.0, 26.0], |form| edit_modifier(form, content, authored)));
    *item != before
}

/// Says whether to remove it.
fn edit_modifier(form: &mut Form, content: &Content, authored: &mut AuthoredMod) -> bool {
    let id = &authored.id;
    form.text(id, Tone::Plain);
    form.column(|form| {
        let mut tier = authored.tier?.to_string();
        form.choice(&format!("{id} tier"), Tier::ROLLED.iter().map(Tier::to_string).collect(), &mut tier);
        authored.tier = Tier::ROLLED.into_iter().find(|it| it.to_string() == tier);
        Some(())
    });
    form.column(|form| {
        let decimals = content.modifier(id).map_or(0, |modifier| modifier.decimals);
        Some(form.number(&format!("{id} value"), authored.value.as_mut()?, -1e6..=1e6, decimals))
    });
    form.button("x", "Remove this modifier.")
}
