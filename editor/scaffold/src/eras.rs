//! "New era": all that an era needs, made from an existing one.

use crate::{
    ContentEdit, EntryKind, KitPalette, creatures_of, file_name_for,
    files::{check_free, folder},
    quoted, write_resource,
};
use remnant_game::{Failure, data::DataSource, profile::write_atomically};
use remnant_rules::content::{Content, Era, PowerKind};

/// A new era starts with few of each, since each copy is meant to be made over.
const BASES: usize = 2;
/// More Echoes than a Remnant has slots, so that two Remnants can differ.
const SPARE_ECHOES: usize = 1;
/// Among the eras that each domain's portals lead to.
const WEIGHT: u32 = 2;

fn list(ids: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(ids).join(", "))
}

/// Its bases, their Rites, its Echoes and its creature are copies of its own. It shares the other's Burdens. Gives its id.
pub fn new_era(data: &DataSource, name: &str, from: &str, colour: (u8, u8, u8)) -> Result<String, Failure> {
    let (content, id) = (data.content()?, file_name_for(name));
    let source = content.era(from).ok_or_else(|| Failure(format!("there is no era `{from}`")))?;
    if name.trim().is_empty() {
        return Err(Failure("give the era a name".into()));
    }
    if content.era(&id).is_some() {
        return Err(Failure(format!("there is already an era `{id}`; use another name")));
    }
    let mut copier =
        EraCopy { edit: ContentEdit::begin(data)?, content: &content, id: &id, name: name.trim(), files: Vec::new() };
    copier.era(source, colour)?;
    copier.pool(source)?;
    copier.influence(source)?;
    if let Some(creature) = creatures_of(data, &content, from).first().and_then(|it| content.enemy(it)) {
        let (copy, name) = (format!("{id}_{}", creature.id), format!("{} {}", copier.name, creature.name));
        copier.edit.copy(EntryKind::ENEMIES, &[(&creature.id, &copy)], &name)?;
    }
    let EraCopy { edit, mut files, .. } = copier;
    Content::load(edit.files()).map_err(|problems| Failure::of("cannot make the era", &problems[0]))?;
    files.push((format!("levels/lighting/{from}.rgs"), format!("levels/lighting/{id}.rgs")));
    files.retain(|(old, _)| data.is_file(old));
    files.iter().try_for_each(|(_, new)| check_free(data, new))?;
    let read = |path: &str| data.read(path).map_err(|error| Failure::of(format!("cannot read {path}"), error));
    files.iter().try_for_each(|(old, new)| write_resource(data, new, &read(old)?))?;
    let (old, new) = (KitPalette::file(from), KitPalette::file(&id));
    if data.is_file(&old) && !data.is_file(&new) {
        write_atomically(&folder(data)?.join(new), &read(&old)?)?;
    }
    edit.write()?;
    Ok(id)
}

struct EraCopy<'a> {
    edit: ContentEdit<'a>,
    content: &'a Content,
    id: &'a str,
    name: &'a str,
    /// Each to be copied, with its copy's path.
    files: Vec<(String, String)>,
}

impl EraCopy<'_> {
    fn era(&mut self, source: &Era, (red, green, blue): (u8, u8, u8)) -> Result<(), Failure> {
        self.edit.copy(EntryKind::ERAS, &[(&source.id, self.id)], self.name)?;
        let domains = self.content.atlas().domains.iter().map(|it| format!("({}, {WEIGHT})", quoted(&it.id)));
        let fields = [
            ("colour", format!("({red}, {green}, {blue})")),
            ("pool", quoted(self.id)),
            ("realms", list([])),
            ("lore", list([])),
            ("found_in", list(domains)),
        ];
        self.set(EntryKind::ERAS, self.id, &fields)
    }

    fn set(&mut self, kind: EntryKind, id: &str, fields: &[(&str, String)]) -> Result<(), Failure> {
        self.edit.change((kind, id), |document, at| fields.iter().try_for_each(|(key, it)| document.set(at, key, it)))
    }

    /// Gives the copy's id.
    fn copy(&mut self, kind: EntryKind, id: &str, name: &str, also: Option<(&str, &str)>) -> Result<String, Failure> {
        let (prefix, rest) = id.split_once('_').filter(|it| ["echo", "rite"].contains(&it.0)).unwrap_or(("", id));
        let new = format!("{prefix}_{}_{rest}", self.id).trim_start_matches('_').to_owned();
        let renames = Vec::from_iter([(id, new.as_str())].into_iter().chain(also));
        self.edit.copy(kind, &renames, &format!("{} {}", self.name, name.trim_start_matches("The ")))?;
        Ok(new)
    }

    fn pool(&mut self, source: &Era) -> Result<(), Failure> {
        let content = self.content;
        let pool = content.reward_pool(&source.id, None).map_err(|error| Failure(error.to_string()))?;
        let (mut bases, mut echoes) = (Vec::new(), Vec::new());
        for base in pool.bases.iter().filter_map(|id| content.base(id)).take(BASES) {
            let new = self.copy(EntryKind::BASES, &base.id, &base.name, None)?;
            // A Remnant's icon must be its own.
            let icon = format!("art/icons/{new}.png");
            self.set(EntryKind::BASES, &new, &[("icon", quoted(&icon))])?;
            self.files.push((
                self.edit.known(EntryKind::BASES, &base.id)?.value().words_of("icon").unwrap_or_default(),
                icon,
            ));
            let is_its_rite = |kind: &PowerKind| matches!(kind, PowerKind::Rite { base: owner } if *owner == base.id);
            for rite in content.powers().iter().filter(|power| is_its_rite(&power.kind)) {
                self.copy(EntryKind::POWERS, &rite.id, &rite.name, Some((&base.id, &new)))?;
            }
            bases.push(quoted(&new));
        }
        // Those that are written as powers come first, since a form can change every part of them.
        let mut known = Vec::from_iter(pool.echoes.iter().filter_map(|id| content.modifier(id)));
        known.sort_by_key(|echo| self.edit.find(EntryKind::MODIFIERS, &echo.id).is_some());
        for echo in known.into_iter().take(pool.echo_slots + SPARE_ECHOES) {
            let kind = if self.edit.find(EntryKind::POWERS, &echo.id).is_some() {
                EntryKind::POWERS
            } else {
                EntryKind::MODIFIERS
            };
            echoes.push(quoted(&self.copy(kind, &echo.id, &echo.name, None)?));
        }
        self.edit.copy(EntryKind::POOLS, &[(&pool.id, self.id)], self.name)?;
        self.set(
            EntryKind::POOLS,
            self.id,
            &[("era", quoted(self.id)), ("bases", list(bases)), ("echoes", list(echoes))],
        )
    }

    fn influence(&mut self, source: &Era) -> Result<(), Failure> {
        let Some(place) = self.edit.find(EntryKind::INFLUENCES, &source.id) else { return Ok(()) };
        let affixes = place.value().field("modifiers").into_iter().flat_map(|list| list.children());
        let ids = affixes.filter_map(|affix| affix.words_of("id")).map(|old| (format!("{old}_{}", self.id), old));
        let ids = Vec::from_iter(ids);
        let renames = ids.iter().map(|(new, old)| (old.as_str(), new.as_str()));
        self.edit.copy(
            EntryKind::INFLUENCES,
            &Vec::from_iter([(source.id.as_str(), self.id)].into_iter().chain(renames)),
            "",
        )
    }
}
