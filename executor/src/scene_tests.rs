//! `remnant test`: runs scene tests that are written in RON.

use crate::{Options, Outcome};
use remnant_game::{Failure, profile::read_text};
use remnant_tests::{TestFile, TestResult};
use std::path::{Path, PathBuf};

fn files_at(path: &Path) -> Result<Vec<TestFile>, Failure> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(path).sort_by_file_name() {
        let entry = entry.map_err(|error| Failure::of("cannot read the tests", error))?;
        let name = entry.path().display().to_string();
        if !entry.path().is_dir() && (entry.depth() == 0 || TestFile::is_named_as_one(&name)) {
            files.push(TestFile::new(name, read_text(entry.path())?));
        }
    }
    if files.is_empty() { Err(Failure(format!("there is no `.ron` file in {}", path.display()))) } else { Ok(files) }
}

pub fn run(options: &Options, paths: &[PathBuf]) -> Outcome {
    let data = options.data()?;
    data.content()?;
    let files = match paths {
        [] => TestFile::all_in(&data)?,
        _ => paths.iter().map(|path| files_at(path)).collect::<Result<Vec<_>, _>>()?.concat(),
    };
    let (progress, mut results) = (indicatif::ProgressBar::new(files.len() as u64), Vec::new());
    progress.wrap_iter(files.iter()).for_each(|file| results.extend(file.run(&data)));
    progress.finish_and_clear();
    let failed = results.iter().filter(|it| it.why.is_some()).count();
    let passed = results.len() - failed;
    let line = |TestResult { name, why, .. }: &TestResult| match why {
        None => format!("ok      {name}\n"),
        Some(why) => format!("FAILED  {name}\n        {}\n", why.trim_end().replace('\n', "\n        ")),
    };
    let tests = results.iter().map(|it| serde_json::json!({"name": it.name, "ok": it.why.is_none(), "why": it.why}));
    options.print(
        serde_json::json!({"passed": passed, "failed": failed, "tests": Vec::from_iter(tests)}),
        format!("{}Passed: {passed}. Failed: {failed}.", String::from_iter(results.iter().map(line))),
    );
    Ok(failed == 0)
}
