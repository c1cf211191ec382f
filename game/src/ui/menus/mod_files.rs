//! Choosing a mod's file to install, with a mouse or a pad.

use super::mods::change;
use crate::{
    files::names_in,
    ui::{Sources, element::*, panel::*, theme::*, widgets::*},
};
use std::path::{Path, PathBuf};

const FILE: &str = "mod_file";
const PATH: Id = Id("mod_path", 0);
const UP: Id = Id("mods.folder_up", 0);
const BACK: Id = Id("menu.back", 0);
const PER_PAGE: usize = 9;
const WIDTH: f32 = 640.0;

pub(super) struct ModFiles {
    folder: PathBuf,
    /// Its zips, and then its folders.
    names: Vec<(bool, String)>,
    typed: TextField,
    pager: Pager,
}

impl ModFiles {
    /// In the user's downloads, where a shared mod is likeliest to be.
    pub fn new() -> Self {
        let user = directories::UserDirs::new();
        let first = user.as_ref().map(|user| user.download_dir().unwrap_or(user.home_dir()));
        Self::of(first.unwrap_or(Path::new(".")).into())
    }

    fn of(folder: PathBuf) -> Self {
        let names = names_in(&folder).unwrap_or_default().into_iter().filter(|name| !name.starts_with('.'));
        let names = names.map(|name| (folder.join(&name).is_dir(), name));
        let mut names =
            Vec::from_iter(names.filter(|(is_a_folder, name)| *is_a_folder || name.to_lowercase().ends_with(".zip")));
        names.sort_by_cached_key(|(is_a_folder, name)| (*is_a_folder, name.to_lowercase()));
        let typed = TextField::new(PATH, 1024).holding(folder.display().to_string());
        Self { folder, names, typed, pager: Pager::new("mod_files_page", PER_PAGE) }
    }

    fn go_to(&mut self, path: PathBuf, context: &mut PanelContext) {
        if path.is_dir() {
            *self = Self::of(path);
            return;
        }
        let mut id = String::new();
        change(context, "", |mods| mods.install(&path).map(|manifest| id = manifest.id));
        // So that the list opens on the new one.
        if !id.is_empty() {
            context.depart(Departure::Mods(id));
        }
    }
}

impl Panel for ModFiles {
    fn draw(&self, sources: &mut Sources) -> Element {
        let content = sources.content;
        let line = |index: usize| {
            let (is_a_folder, name) = &self.names[index];
            let kind = text(
                content.text(if *is_a_folder { "mods.folder" } else { "mods.file" }),
                Type::Small,
                if *is_a_folder { MUTED } else { GOLD },
            );
            entry(sources, Id(FILE, index), String::from_iter(name.chars().take(56)), kind)
        };
        let lines = Vec::from_iter(self.pager.shown(self.names.len()).map(line));
        let empty = lines
            .is_empty()
            .then(|| text(content.text("mods.no_files"), Type::Lore, MUTED).centred().margin(0.0, 30.0));
        let whole = column([
            self.typed.draw(sources, "").named("mod_path"),
            column(lines).with(empty).named("mod_files").height(34.0 * PER_PAGE as f32).margin(0.0, 8.0),
            self.pager.draw(sources, self.names.len()),
            row([UP, BACK].map(|id| button(sources, id, content.text(id.0)).width(240.0).margin(6.0, 4.0))).centred(),
        ]);
        veil(window(content.text("mods.install"), whole.width(WIDTH)).named("install_mod").centred())
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        self.pager.handle(signal, self.names.len());
        self.typed.handle(signal);
        match signal {
            Signal::Activate(Id(FILE, index)) => self.go_to(self.folder.join(&self.names[index].1), context),
            // A path that is copied from a file manager may come in quotes.
            Signal::Typed(PATH) => self.go_to(self.typed.text.trim().trim_matches(['"', '\'']).into(), context),
            Signal::Activate(UP) => {
                self.folder.parent().map(PathBuf::from).into_iter().for_each(|up| *self = Self::of(up))
            }
            Signal::Activate(BACK) => context.close(),
            _ => {}
        }
    }

    fn first_focus(&self) -> Option<Id> {
        Some(if self.names.is_empty() { UP } else { Id(FILE, 0) })
    }

    fn modality(&self) -> Modality {
        Modality::Paused
    }
}
