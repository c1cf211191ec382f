//! `remnant check`: every problem in the content and the levels, all at once.

use crate::{Options, Outcome};
use remnant_game::{host::Host, mods::LeftOut, stage};
use remnant_rules::content::{Language, Place, Problem, Severity, path_in_layer};
use serde_json::json;

/// Of the ids that a translation lacks. `--json` has them all.
const MOST_NAMED: usize = 5;

fn coverage(language: &Language) -> String {
    let Language { tag, given, missing, .. } = language;
    let named = missing[..missing.len().min(MOST_NAMED)].join(", ");
    let (given, missing) = (given.len(), missing.len());
    format!("The language {tag} has {given} messages, and English stands in for {missing} missing, such as {named}.")
}

pub fn run(options: &Options) -> Outcome {
    let (data, left_out) = options.data_and_left_out()?;
    let files = data.content_files()?;
    let host = Host::new(&data);
    let mut problems = stage::check_project(&mut host.library(&data))?;
    problems.extend(left_out.into_iter().map(|LeftOut { id, why, .. }| {
        Problem::error(format!("mods/{id}.zip"), Place::File, format!("it is left out: {why}"), "mend it, or remove it")
    }));
    let errors = problems.iter().filter(|problem| problem.severity == Severity::Error).count();
    let summary = match problems.len() {
        0 => format!(
            "No problems in {} content files and {} scenes.",
            files.keys().filter(|file| path_in_layer(file).starts_with("content/")).count(),
            data.files("levels", "rgs").len()
        ),
        all => format!("Errors: {errors}. Warnings: {}.", all - errors),
    };
    let content = data.content().ok();
    let languages = content.iter().flat_map(|content| content.languages());
    let partial = Vec::from_iter(languages.filter(|it| !it.missing.is_empty()));
    let lines = problems.iter().map(Problem::to_string).chain(partial.iter().map(|it| coverage(it)));
    let lines = Vec::from_iter(lines.chain([summary]));
    let mut json = json!({"ok": errors == 0, "problems": problems});
    if !partial.is_empty() {
        let row = |it: &&Language| json!({"tag": it.tag, "given": it.given.len(), "missing": it.missing});
        json["languages"] = partial.iter().map(row).collect();
    }
    options.print(json, lines.join("\n"));
    Ok(errors == 0)
}
