//! `remnant check`: every problem in the content and the levels, all at once.

use crate::{Options, Outcome};
use remnant_game::{host::Host, stage};
use remnant_rules::content::{Problem, Severity, path_in_layer};

pub fn run(options: &Options) -> Outcome {
    let data = options.data()?;
    let files = data.content_files()?;
    let host = Host::new(&data);
    let problems = stage::check_project(&mut host.library(&data))?;
    let errors = problems.iter().filter(|problem| problem.severity == Severity::Error).count();
    let summary = match problems.len() {
        0 => format!(
            "No problems in {} content files and {} scenes.",
            files.keys().filter(|file| path_in_layer(file).starts_with("content/")).count(),
            data.files("levels", "rgs").len()
        ),
        all => format!("Errors: {errors}. Warnings: {}.", all - errors),
    };
    let lines: Vec<_> = problems.iter().map(Problem::to_string).chain([summary]).collect();
    options.print(serde_json::json!({"ok": errors == 0, "problems": problems}), lines.join("\n"));
    Ok(errors == 0)
}
