//! `remnant check`: every problem in the content and the levels, all at once.

use crate::{Options, Outcome};
use remnant_game::{host::Host, mods::LeftOut, stage};
use remnant_rules::content::{Language, Place, Problem, Severity, path_in_layer};

/// Of the ids that a translation lacks. `--json` has them all.
const MOST_NAMED: usize = 5;

fn coverage(language: &Language) -> String {
    let Language { tag, given, missing, .. } = language;
    let named = missing[..missing.len().min(MOST_NAMED)].join(", ");
    let rest =
        if missing.is_empty() { String::new() } else { format!(" English stands in for those, such as {named}.") };
    format!("The language {tag} has {} messages, and {} are missing.{rest}", given.len(), missing.len())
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
    let translations = Vec::from_iter(languages.filter(|it| it.tag.split('-').next() != Some("en")));
    let partial = translations.iter().filter(|it| !it.missing.is_empty()).map(|it| coverage(it));
    let lines: Vec<_> = problems.iter().map(Problem::to_string).chain(partial).chain([summary]).collect();
    let languages = translations
        .iter()
        .map(|it| serde_json::json!({"tag": it.tag, "given": it.given.len(), "missing": it.missing}));
    let json = serde_json::json!({"ok": errors == 0, "problems": problems, "languages": Vec::from_iter(languages)});
    options.print(json, lines.join("\n"));
    Ok(errors == 0)
}
