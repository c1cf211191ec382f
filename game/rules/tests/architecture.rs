//! The boundaries that docs/architecture.md describes, kept by reading the source of every crate.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};
use syn::{
    UseTree,
    visit::{self, Visit},
};

const CRATES: [&str; 7] = ["game/rules", "game/net", "game", "editor", "editor/scaffold", "executor", "tests"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    found.filter(|path| path.extension().is_some_and(|it| it == "rs")).collect()
}

/// What one file names.
#[derive(Default)]
struct Names {
    /// Every path that is written, with `use` trees spread out.
    paths: Vec<Vec<String>>,
    words: BTreeSet<String>,
    types: Vec<String>,
}

fn spread(tree: &UseTree, mut path: Vec<String>) -> Vec<Vec<String>> {
    match tree {
        UseTree::Path(it) => {
            path.push(it.ident.to_string());
            return spread(&it.tree, path);
        }
        UseTree::Group(group) => return group.items.iter().flat_map(|it| spread(it, path.clone())).collect(),
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
            path.push(ident.to_string())
        }
        UseTree::Glob(_) => {}
    }
    vec![path]
}

impl Visit<'_> for Names {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.paths.extend(spread(&item.tree, Vec::new()));
        visit::visit_item_use(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_ident(&mut self, ident: &syn::Ident) {
        self.words.insert(ident.to_string());
    }

    /// The arguments of a macro are not parsed, so they are read as words.
    fn visit_macro(&mut self, it: &syn::Macro) {
        let text = it.tokens.to_string().replace(" :: ", "::");
        for path in text
            .split('"')
            .step_by(2)
            .flat_map(|code| code.split(|it: char| !it.is_alphanumeric() && it != '_' && it != ':'))
        {
            self.paths.push(path.split("::").map(str::to_owned).collect());
            self.words.extend(path.split("::").map(str::to_owned));
        }
    }

    /// A test may reach anywhere.
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }
}

/// Each file of a crate, by the modules that lead to it. The root has none.
fn read(package: &str) -> BTreeMap<Vec<String>, Names> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(package).join("src");
    let mut files = BTreeMap::<_, Names>::new();
    for path in sources(&root) {
        let stem = path.strip_prefix(&root).unwrap().with_extension("");
        let parts = stem.iter().map(|part| part.to_str().unwrap().to_owned());
        let module: Vec<_> = parts.filter(|part| !["mod", "lib", "main"].contains(&part.as_str())).collect();
        let (file, names) =
            (syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap(), files.entry(module).or_default());
        names.visit_file(&file);
        names.types.extend(file.items.iter().filter_map(|item| match item {
            syn::Item::Struct(syn::ItemStruct { ident, .. }) | syn::Item::Enum(syn::ItemEnum { ident, .. }) => {
                Some(ident.to_string())
            }
            _ => None,
        }));
    }
    files
}

type Graph = BTreeMap<String, BTreeSet<String>>;

/// Which top-level modules each uses. A name that the root re-exports counts for the module that it came from.
fn uses(files: &BTreeMap<Vec<String>, Names>) -> Graph {
    let modules: BTreeSet<_> = files.keys().filter_map(|module| module.first()).collect();
    let exported = files[&Vec::new()].paths.iter().filter(|path| path.first().is_some_and(|it| modules.contains(it)));
    let homes: BTreeMap<_, _> =
        exported.map(|path| (&path[path.len() - 1], &path[0])).chain(modules.iter().map(|&it| (it, it))).collect();
    let mut graph = Graph::new();
    for (module, names) in files.iter().filter(|(module, _)| !module.is_empty()) {
        let from_the_root = names.paths.iter().filter_map(|path| {
            let supers = path.iter().take_while(|&part| part == "super").count();
            if path.first()? == "crate" { path.get(1) } else { path.get(supers).filter(|_| supers == module.len()) }
        });
        let used = from_the_root.filter_map(|name| homes.get(name)).filter(|&&it| *it != module[0]);
        graph.entry(module[0].clone()).or_default().extend(used.map(|&it| it.clone()));
    }
    graph
}

/// What is left once every module that uses none of the rest, or that none of them uses, has been taken away.
fn circles(mut graph: Graph) -> Graph {
    let is_loose = |graph: &Graph, it: &String| graph[it].is_empty() || graph.values().all(|used| !used.contains(it));
    while let Some(loose) = graph.keys().find(|it| is_loose(&graph, it)).cloned() {
        graph.remove(&loose);
        graph.values_mut().for_each(|used| _ = used.remove(&loose));
    }
    graph
}

#[test]
fn the_top_level_modules_of_no_crate_form_a_circle() {
    for package in CRATES {
        assert_eq!(circles(uses(&read(package))), Graph::new(), "in {package}");
    }
}

#[test]
fn a_circle_would_be_found_even_through_a_name_that_the_root_exports() {
    let mut files = read("game");
    files.get_mut(&vec!["scripts".to_owned()]).unwrap().visit_file(&syn::parse_file("use crate::Play;").unwrap());
    let found = circles(uses(&files));
    assert!(found["scripts"].contains("play") && !found.contains_key("files"), "{found:?}");
}

/// The modules of a crate in which any of these words stands.
fn naming(package: &str, words: &[&str]) -> BTreeSet<String> {
    let files = read(package).into_iter().filter(|(_, names)| words.iter().any(|&word| names.words.contains(word)));
    files.filter_map(|(module, _)| module.into_iter().next()).collect()
}

#[test]
fn only_the_session_names_the_world_or_the_first_player() {
    assert_eq!(Vec::from_iter(naming("game", &["World", "FIRST_PLAYER", "View", "offers_services"])), ["session"]);
    let calls_for_it = |(_, names): &(_, Names)| {
        names.paths.iter().any(|path| path.starts_with(&["remnant_rules".into(), "world".into()]))
    };
    assert!(read("game").into_iter().filter(calls_for_it).all(|(module, _)| module[0] == "session"));
}

#[test]
fn only_the_frame_loop_holds_the_session() {
    assert_eq!(Vec::from_iter(naming("game", &["Session"])), ["play", "session"]);
}

#[test]
fn the_bot_decides_from_its_client_alone() {
    let files = read("game/rules")
        .into_iter()
        .filter(|(module, names)| module.first().is_some_and(|it| it == "bot") && names.words.contains("World"));
    // These run the world that it plays in, and decide nothing.
    assert_eq!(
        Vec::from_iter(files.map(|(module, _)| module.join("::"))),
        ["bot::clearing", "bot::seating", "bot::simulation"]
    );
}

#[test]
fn no_two_types_of_the_game_share_a_name() {
    let types = ["game/rules", "game"]
        .into_iter()
        .flat_map(|package| read(package).into_values())
        .flat_map(|names| names.types);
    let mut seen = BTreeSet::new();
    let twice: BTreeSet<_> = types.filter(|name| !seen.insert(name.clone())).collect();
    // A script is named for what it places.
    assert_eq!(Vec::from_iter(twice), ["Boss", "Station"]);
}
