//! Content to test on, and short ways to change and read it.

use remnant_rules::content::{Content, ContentFiles, Place, Problem};
use remnant_rules::item::{self, Item, ModKind, RolledMod, Tier};
use remnant_rules::units::ItemLevel;
use std::path::Path;
use std::sync::LazyLock;

pub const BASES: &str = "content/bases/all.ron";
pub const LOOT: &str = "content/modifiers/loot.ron";
pub const DEEP: &str = "content/modifiers/deep.ron";
pub const ECHOES: &str = "content/modifiers/echoes.ron";
pub const CURVE: &str = "content/curve.ron";
pub const ERAS: &str = "content/eras.ron";
pub const DAWN: &str = "content/remnants/dawn.ron";
pub const DUSK: &str = "content/remnants/dusk.ron";
pub const KIT: &str = "content/loadouts/kit.ron";

pub static SHIPPED: LazyLock<Content> = LazyLock::new(|| Files::shipped().load());
pub static FIXTURE: LazyLock<Content> = LazyLock::new(|| Files::fixture().load());

#[derive(Clone)]
pub struct Files(pub ContentFiles);

impl Files {
    pub fn shipped() -> Self {
        Self::read("../../data")
    }

    /// It borrows the game's balance, less the starting gear, whose bases it lacks.
    pub fn fixture() -> Self {
        let shipped = Self::shipped().0;
        let emptied = |balance: String, list: &str| {
            let (before, gear) = balance.split_once(&format!("{list}: [")).unwrap();
            format!("{before}{list}: []{}", gear.split_once(']').unwrap().1)
        };
        let lists = ["starting_gear", "spare_gear", "playtest_gear"];
        Self::read("tests/items/fixture")
            .with("content/balance.ron", &lists.into_iter().fold(shipped["content/balance.ron"].clone(), emptied))
    }

    fn read(folder: &str) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        let (mut files, mut folders) = (ContentFiles::new(), vec![String::from("content")]);
        while let Some(folder) = folders.pop() {
            for entry in std::fs::read_dir(root.join(&folder)).unwrap().map(Result::unwrap) {
                let path = format!("{folder}/{}", entry.file_name().to_string_lossy());
                if entry.path().is_dir() {
                    folders.push(path);
                } else if path.ends_with(".ron") {
                    files.insert(path, std::fs::read_to_string(entry.path()).unwrap().replace("\r\n", "\n"));
                }
            }
        }
        Self(files)
    }

    /// Replaces the first `from` in a file.
    #[track_caller]
    pub fn edit(self, file: &str, from: &str, to: &str) -> Self {
        assert!(self.0[file].contains(from), "{file} has no `{from}`");
        let text = self.0[file].replacen(from, to, 1);
        self.with(file, &text)
    }

    pub fn with(mut self, file: &str, text: &str) -> Self {
        self.0.insert(file.into(), text.into());
        self
    }

    pub fn without(mut self, file: &str) -> Self {
        self.0.remove(file).unwrap();
        self
    }

    pub fn rename(self, file: &str, to: &str) -> Self {
        let text = self.0[file].clone();
        self.without(file).with(to, &text)
    }

    #[track_caller]
    pub fn load(&self) -> Content {
        match Content::load(&self.0) {
            Ok(content) => content,
            Err(problems) => panic!("{}", list(&problems)),
        }
    }

    /// Errors and warnings alike.
    pub fn problems(&self) -> Vec<Problem> {
        Content::load(&self.0).map_or_else(|problems| problems, |content| content.warnings().to_vec())
    }
}

pub fn list(problems: &[Problem]) -> String {
    problems.iter().map(|problem| format!("{problem}\n")).collect()
}

/// Makes one mistake in the fixture, and expects one error: on that line, and with those words in it or its fix.
#[track_caller]
pub fn refused(file: &str, from: &str, to: &str, words: &[&str]) {
    let fixture = Files::fixture();
    let line = fixture.0[file].split(from).next().unwrap().matches('\n').count() + 1;
    let problem = only_error(&fixture.edit(file, from, to), words);
    assert_eq!((problem.file.as_str(), &problem.place), (file, &Place::Line(line)), "{problem}");
    assert!(problem.excerpt.is_some(), "{problem}");
}

#[track_caller]
pub fn only_error(files: &Files, words: &[&str]) -> Problem {
    let Err(mut problems) = Content::load(&files.0) else { panic!("it loaded, with no word of {words:?}") };
    problems.retain(|problem| problem.severity == remnant_rules::content::Severity::Error);
    only(&problems, words)
}

#[track_caller]
pub fn only(problems: &[Problem], words: &[&str]) -> Problem {
    let [problem] = problems else { panic!("expected one problem about {words:?}, but found:\n{}", list(problems)) };
    let said = format!("{} {}", problem.message, problem.fix);
    assert!(words.iter().all(|word| said.contains(word)), "expected {words:?} in:\n{problem}");
    problem.clone()
}

pub fn level(level: u32) -> ItemLevel {
    level.try_into().unwrap()
}

pub fn rolls(content: &Content, base: &str, at: u32, count: u64) -> Vec<Item> {
    (0..count).map(|seed| item::roll(content, base, level(at), seed).unwrap()).collect()
}

pub fn remnants(content: &Content, era: &str, at: u32, count: u64) -> Vec<Item> {
    let pool = content.reward_pool(era, None).unwrap();
    (0..count).map(|seed| item::roll_remnant(content, pool, level(at), seed).unwrap()).collect()
}

pub fn of_kind(item: &Item, kind: ModKind) -> Vec<&RolledMod> {
    item.all_mods().filter(|rolled| rolled.kind == kind).collect()
}

pub fn has(item: &Item, id: &str) -> bool {
    item.all_mods().any(|rolled| rolled.id == id)
}

pub fn share<T>(all: &[T], test: impl Fn(&T) -> bool) -> f64 {
    all.iter().filter(|one| test(one)).count() as f64 / all.len() as f64
}

/// A fixture sword of quality 1 with just these modifiers, legal or not.
pub fn sword(at: u32, mods: &[(&str, f32)]) -> Item {
    let mut item = item::roll(&FIXTURE, "sword", level(at), 0).unwrap();
    let rolled = |&(id, value): &(&str, f32)| RolledMod {
        id: id.into(),
        kind: FIXTURE.modifier(id).unwrap().kind,
        tier: Some(Tier::T5),
        value: Some(value),
        crafted: false,
    };
    (item.quality, item.mods) = (Some(1.0), mods.iter().map(rolled).collect());
    item
}

#[track_caller]
pub fn near(found: impl Into<f64>, expected: f64, within: f64) {
    let found = found.into();
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}
