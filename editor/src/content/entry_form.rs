//! The form for one entry: a line for each value that is written, and lists of what could be added.

use super::{
    KINDS,
    lists::choices_for,
    schema::{FOUND_IN, Part, Shape},
};
use crate::{
    form::{Form, REST, Tone, problem_tone, problem_words},
    project::Project,
    scene::Workspace,
};
use remnant_game::Failure;
use remnant_rules::content::Place;
use remnant_scaffold::{EntryKind, Written, quoted};

const LABEL: f32 = 128.0;
const REMOVE: f32 = 24.0;
const ADD: &str = "add...";

/// Its path is from the entry, not from the file's root.
enum Change {
    Replace(Vec<usize>, String),
    Append(Vec<usize>, String),
    Remove(Vec<usize>),
}

struct EntryForm<'a> {
    project: &'a Project,
    /// The length of the entry's own path.
    depth: usize,
    outcome: Option<Result<Change, Failure>>,
}

/// With the problems that are within it.
pub fn show_entry(form: &mut Form, workspace: &mut Workspace, kind: EntryKind, id: &str) {
    let project = &workspace.project;
    let (Some(place), Some(&(.., name))) = (project.entry(kind, id), KINDS.iter().find(|it| it.1 == kind)) else {
        return;
    };
    let (entry, file) = (place.value(), place.document.file());
    form.column(|form| {
        let is_within =
            |at: &Place| matches!(*at, Place::Line(line) if (entry.lines().0..=entry.lines().1).contains(&line));
        let mut own = project.problems().into_iter().filter(|it| it.file == file && is_within(&it.place)).peekable();
        if own.peek().is_none() {
            form.text(format!("No problems in this entry. It is in {file}."), Tone::Good);
        }
        own.for_each(|problem| form.text(problem_words(problem, false), problem_tone(problem)));
    });
    let Shape::Record(parts) = Shape::Named(name).resolved() else { return };
    let parts =
        parts.iter().copied().filter(|part| part.name != "id").chain((kind == EntryKind::ERAS).then_some(FOUND_IN));
    let mut editing = EntryForm { project, depth: place.path.len(), outcome: None };
    form.column(|form| editing.record(form, &entry, &Vec::from_iter(parts)));
    let Some(outcome) = editing.outcome else { return };
    let changed = outcome.and_then(|change| {
        workspace.project.edit_content(|edit| {
            edit.change((kind, id), |document, entry| match &change {
                Change::Replace(path, with) => document.replace(&[entry, path].concat(), with),
                Change::Append(path, child) => document.append(&[entry, path].concat(), child),
                Change::Remove(path) => document.remove(&[entry, path].concat()),
            })
        })
    });
    workspace.tell(changed.map(|()| format!("Changed {id}.")));
}

impl EntryForm<'_> {
    fn path(&self, value: &Written) -> Vec<usize> {
        value.path[self.depth..].into()
    }

    fn replace(&mut self, value: &Written, with: String) {
        self.outcome = (with != value.text()).then(|| Ok(Change::Replace(self.path(value), with)));
    }

    fn append(&mut self, value: &Written, child: String) {
        self.outcome = Some(Ok(Change::Append(self.path(value), child)));
    }

    fn first_text(&self, field: &str) -> String {
        quoted(&choices_for(self.project, field).into_iter().flatten().next().unwrap_or_default())
    }

    fn least(&self, shape: Shape, field: &str) -> String {
        shape.least(field, &|field| self.first_text(field))
    }

    fn record(&mut self, form: &mut Form, value: &Written, parts: &[Part]) {
        for (part, written) in parts.iter().filter_map(|part| Some((part, value.field(part.name)?))) {
            self.line(form, (part.name, part.name, part.tip), &written, part.shape, part.is_optional);
        }
        let absent = parts.iter().filter(|part| value.field(part.name).is_none());
        if let Some(name) = adding(form, "Add a field", absent.map(|part| part.name.into()).collect())
            && let Some(part) = parts.iter().find(|part| part.name == name)
        {
            self.append(value, format!("{name}: {}", self.least(part.shape, part.name)));
        }
    }

    /// A value's label and editor, and under them whatever it holds. `field` names its widgets and its lists.
    fn line(
        &mut self,
        form: &mut Form,
        (label, field, tip): (&str, &str, &str),
        value: &Written,
        shape: Shape,
        may_go: bool,
    ) {
        let variant = match shape.resolved() {
            Shape::Choice(variants) => variants.iter().find(|it| it.name == value.variant()),
            _ => None,
        };
        let is_none = value.text() == "None" && variant.is_none();
        form.row(&[if label.is_empty() { 1.0 } else { LABEL }, REST, REMOVE], |form| {
            form.label(label, tip);
            match is_none {
                true => form.text("none", Tone::Muted),
                false => self.editor(form, field, value, shape),
            }
            if may_go && form.named_button(&format!("Remove {field}"), "x") {
                self.outcome = Some(Ok(Change::Remove(self.path(value))));
            }
        });
        let (field, inner) = variant.map_or((field, shape), |variant| (variant.name, variant.shape));
        let is_shown = variant.is_none() && shape.is_simple() || inner == Shape::Word || is_none;
        if !is_shown {
            form.indented(|form| {
                variant.iter().filter(|it| !it.tip.is_empty()).for_each(|it| form.text(it.tip, Tone::Muted));
                self.contents(form, field, value, inner);
            });
        }
    }

    fn editor(&mut self, form: &mut Form, field: &str, value: &Written, shape: Shape) {
        let mut typed = value.text().to_owned();
        match shape.resolved() {
            Shape::Text => {
                let mut words = value.words().unwrap_or(typed);
                let is_changed = match choices_for(self.project, field) {
                    Some(choices) => form.pick(field, choices, &mut words),
                    None => form.finished_field(field, &mut words),
                };
                is_changed.then(|| self.replace(value, quoted(&words)));
            }
            Shape::Flag => {
                let mut is_on = typed == "true";
                form.named_check(field, "", &mut is_on).then(|| self.replace(value, is_on.to_string()));
            }
            shape @ (Shape::Whole | Shape::Number) => {
                if form.finished_field(field, &mut typed) {
                    match number(&typed, shape == Shape::Whole) {
                        Ok(number) => self.replace(value, number),
                        Err(refusal) => self.outcome = Some(Err(refusal)),
                    }
                }
            }
            Shape::Choice(variants) => {
                let mut word = value.variant().to_owned();
                if form.pick(field, variants.iter().map(|it| it.name.into()).collect(), &mut word)
                    && let Some(variant) = variants.iter().find(|it| it.name == word)
                {
                    self.replace(value, variant.least_variant(&|field| self.first_text(field)));
                }
            }
            Shape::Tuple(parts) if shape.is_simple() => form.row(&vec![REST; parts.len()], |form| {
                value.children().zip(parts).for_each(|(child, &part)| self.editor(form, field, &child, part));
            }),
            Shape::Named(_) => _ = form.finished_field(field, &mut typed).then(|| self.replace(value, typed.clone())),
            _ => form.text("", Tone::Muted),
        }
    }

    fn contents(&mut self, form: &mut Form, field: &str, value: &Written, shape: Shape) {
        match shape.resolved() {
            Shape::Record(parts) => self.record(form, value, parts),
            Shape::Tuple(parts) => value
                .children()
                .zip(parts)
                .for_each(|(child, &part)| self.line(form, ("", field, ""), &child, part, false)),
            Shape::List(&item) => {
                for (child, number) in value.children().zip(1..) {
                    let label =
                        if matches!(item.resolved(), Shape::Record(_)) { format!("{number}.") } else { String::new() };
                    self.line(form, (&label, field, ""), &child, item, true);
                }
                self.another(form, field, item, &[]).into_iter().for_each(|child| self.append(value, child));
            }
            Shape::Map(&key, &item) => {
                for child in value.children() {
                    let name = child.key().unwrap_or_default().trim_matches('"');
                    self.line(form, (name, name, ""), &child, item, true);
                }
                let taken = Vec::from_iter(value.children().filter_map(|child| child.key()));
                if let Some(key) = self.another(form, field, key, &taken) {
                    self.append(value, format!("{key}: {}", self.least(item, field)));
                }
            }
            _ => {}
        }
    }

    /// The way to add to a list, or a key to a map. Gives what is to be written.
    fn another(&mut self, form: &mut Form, field: &str, shape: Shape, taken: &[&str]) -> Option<String> {
        let name = format!("Add to {field}");
        match (shape.resolved(), choices_for(self.project, field)) {
            (Shape::Choice(variants), _) => {
                let free = variants.iter().filter(|it| !taken.contains(&it.name));
                let chosen = adding(form, &name, free.map(|it| it.name.into()).collect())?;
                Some(variants.iter().find(|it| it.name == chosen)?.least_variant(&|field| self.first_text(field)))
            }
            (Shape::Text, Some(choices)) => adding(form, &name, choices).map(|chosen| quoted(&chosen)),
            (Shape::Text, None) => form.row(&[44.0, REST, REMOVE], |form| {
                let mut words = String::new();
                form.text("add", Tone::Muted);
                (form.finished_field(&name, &mut words) && !words.trim().is_empty()).then(|| quoted(words.trim()))
            }),
            _ => form.row(&[LABEL], |form| form.named_button(&name, ADD)).then(|| self.least(shape, field)),
        }
    }
}

fn adding(form: &mut Form, name: &str, choices: Vec<String>) -> Option<String> {
    if choices.is_empty() {
        return None;
    }
    let mut chosen = ADD.to_owned();
    form.row(&[LABEL], |form| form.pick(name, choices, &mut chosen)).then_some(chosen)
}

/// A decimal comma is taken for a point.
fn number(typed: &str, is_whole: bool) -> Result<String, Failure> {
    let number = typed.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite());
    match number {
        Some(number) if !is_whole => Ok(format!("{number:?}")),
        Some(number) if number.fract() == 0.0 && number >= 0.0 => Ok(format!("{number}")),
        _ => Err(Failure(format!("`{typed}` is not a {}number.", if is_whole { "whole " } else { "" }))),
    }
}
