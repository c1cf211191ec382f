//! The part of the Playtest panel that keeps a simulation as a test, and runs the open level's tests.

use crate::{
    form::{Form, Tone},
    job::Job,
    project::stem,
    scene::{Workspace, no_scene},
};
use remnant_game::{Failure, profile::write_atomically};
use remnant_tests::{TestFile, TestResult};

/// Of a failure. `remnant test` prints them all.
const MOST_LINES: usize = 3;

#[derive(Default)]
pub struct SceneTests(Option<Job<Vec<TestResult>>>);

impl SceneTests {
    /// In a file of its own, so that no test is overwritten.
    pub fn keep(scene: &str, text: &str, workspace: &Workspace) -> Result<String, Failure> {
        let data = &workspace.project.data;
        let names = (1..).map(|number| format!("tests/{}_{number}.ron", stem(scene)));
        let path = names.into_iter().find(|path| !data.is_file(path)).expect("there is no end of numbers");
        let folder = data.folders().last().ok_or(Failure("This project has no folder to write in.".into()))?;
        write_atomically(&folder.join(&path), text.as_bytes()).map(|()| format!("Kept as {path}."))
    }

    pub fn start(&mut self, workspace: &Workspace) -> Result<String, Failure> {
        let (scene, data) =
            (&workspace.reading.as_ref().ok_or_else(no_scene)?.survey.spec.scene, workspace.project.data.reopened());
        let files = Vec::from_iter(TestFile::all_in(&data)?.into_iter().filter(|file| file.is_about(scene)));
        if files.is_empty() {
            return Err(Failure("This level has no tests. Simulate it, and keep that as one.".into()));
        }
        self.0 = Some(Job::start(files.len() as u32, move |step| {
            Ok(files.iter().map(|file| file.run(&data)).inspect(|_| step()).flatten().collect())
        }));
        Ok(String::new())
    }

    pub fn poll(&mut self) -> bool {
        self.0.as_mut().is_some_and(Job::poll)
    }

    pub fn is_busy(&self) -> bool {
        self.0.as_ref().is_some_and(Job::is_busy)
    }

    pub fn show(&self, form: &mut Form) {
        let Some(job) = &self.0 else { return };
        match &job.result {
            None => form.bar("Running the tests...", (job.progress(), Tone::Good), ""),
            Some(Err(failure)) => form.text(&failure.0, Tone::Error),
            Some(Ok(results)) => results.iter().for_each(|TestResult { name, why, .. }| match why {
                None => form.text(format!("Passed: {name}"), Tone::Good),
                Some(why) => form.text(
                    format!("Failed: {name}\n{}", Vec::from_iter(why.lines().take(MOST_LINES)).join("\n")),
                    Tone::Error,
                ),
            }),
        }
    }
}
