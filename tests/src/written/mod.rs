//! Scene tests that are written in RON, and played on the same harness as those in Rust.

mod format;
mod steps;

use crate::{Run, Scenario};
use format::{TestStep, WrittenTest};
use remnant_game::{
    Failure,
    data::{DataSource, data_path},
    profile::crash::contain,
};
use remnant_rules::{
    content::{Outline, read_alone},
    world::MOST_PLAYERS,
};

/// The text of one file, which holds a test or a list of them.
#[derive(Clone, Debug)]
pub struct TestFile {
    name: String,
    text: String,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TestResult {
    pub name: String,
    /// `None` if it passed. Otherwise its file and line, its seed and the last events.
    pub why: Option<String>,
}

impl TestFile {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    /// Those in the `tests` folders of the base and of each mod.
    pub fn all_in(data: &DataSource) -> Result<Vec<Self>, Failure> {
        let mut files = Vec::new();
        for (manifest, own) in data.each_layer() {
            for path in own.all_files("tests").into_iter().filter(|path| Self::is_named_as_one(path)) {
                files.push(Self::new(manifest.map_or(path.clone(), |it| it.file(&path)), own.read_text(&path)?));
            }
        }
        Ok(files)
    }

    /// Some editors add `.txt`, and then hide it.
    pub fn is_named_as_one(path: &str) -> bool {
        path.to_lowercase().trim_end_matches(".txt").ends_with(".ron")
    }

    fn tests(&self) -> Result<Vec<(WrittenTest, Outline)>, String> {
        let root = Outline::of(&self.name, &self.text).map_err(|problem| problem.to_string())?;
        let tests = match self.text[root.span.clone()].starts_with('[') {
            true => {
                read_alone(&self.name, &self.text).map(|all: Vec<_>| Vec::from_iter(all.into_iter().zip(root.children)))
            }
            false => read_alone(&self.name, &self.text).map(|one| vec![(one, root)]),
        };
        let tests = tests.map_err(|problem| problem.to_string())?;
        if tests.is_empty() { Err(format!("{}: it holds no test", self.name)) } else { Ok(tests) }
    }

    /// Whether any of its tests opens this scene.
    pub fn is_about(&self, scene: &str) -> bool {
        self.tests().map_or(self.text.contains(scene), |all| all.iter().any(|(it, _)| data_path(&it.scene) == scene))
    }

    /// A file that cannot be read is one failed test.
    pub fn run(&self, data: &DataSource) -> Vec<TestResult> {
        let one = |(test, outline): (WrittenTest, Outline)| TestResult {
            name: if test.name.is_empty() { format!("{}:{}", self.name, outline.line) } else { test.name.clone() },
            why: self.play(&test, &outline, data).err(),
        };
        let unread = |why| vec![TestResult { name: self.name.clone(), why: Some(why) }];
        self.tests().map_or_else(unread, |tests| tests.into_iter().map(one).collect())
    }

    fn play(&self, test: &WrittenTest, outline: &Outline, data: &DataSource) -> Result<(), String> {
        let is_the_steps = |it: &&Outline| it.key.clone().is_some_and(|key| self.text[key] == *"steps");
        let lines = outline.children.iter().filter(is_the_steps).flat_map(|it| &it.children).map(|step| step.line);
        let failed = |line: usize, why: &str, run: Option<&Run>| {
            format!("{}:{line}: {why}\n{}", self.name, run.map_or(format!("seed {}", test.seed), Run::report))
        };
        if !(1..=MOST_PLAYERS).contains(&test.party) {
            return Err(failed(outline.line, &format!("a party has from 1 to {MOST_PLAYERS} heroes"), None));
        }
        if !test.steps.iter().any(TestStep::is_an_expectation) {
            return Err(failed(outline.line, "it expects nothing; add a step such as `Happens` or `WinRate`", None));
        }
        let scenario = Scenario::on(data.reopened()).open(&data_path(&test.scene)).seed(test.seed);
        let scenario = scenario.geared(test.level, test.loadout.as_deref(), test.party);
        let mut player = steps::StepPlayer { test, scenario, run: None };
        let outcome = test.steps.iter().zip(lines).try_for_each(|(step, line)| {
            let outcome = contain(|| player.take(step)).and_then(|outcome| outcome);
            outcome.map_err(|why| failed(line, &why, player.run.as_ref()))
        });
        // A run with a fault objects as it is dropped, and that fault has been reported already.
        _ = contain(|| drop(player));
        outcome
    }
}
