//! Lays the installed mods over the data, each after those that it needs, and leaves out any that would stop the game.

use super::Mods;
use crate::{
    Failure,
    data::{DataSource, Layer, unmet_need},
};
use remnant_rules::content::{Content, ModManifest, Severity};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LeftOut {
    pub id: String,
    pub why: String,
}

/// The ids round a circle of needs that leads from this mod back to it.
fn circle_from<'a>(all: &[&'a ModManifest], trail: Vec<&'a str>) -> Option<Vec<&'a str>> {
    let last = all.iter().find(|it| Some(&it.id.as_str()) == trail.last())?;
    last.depends.keys().find_map(|need| match trail.iter().position(|id| id == need) {
        Some(0) => Some([&trail[..], &[need]].concat()),
        Some(_) => None,
        None => circle_from(all, [&trail[..], &[need]].concat()),
    })
}

fn content_fault(data: &DataSource) -> Option<String> {
    let problems = match data.content_files() {
        Ok(files) => Content::load(&files).err()?,
        Err(failure) => return Some(failure.0),
    };
    problems.iter().find(|problem| problem.severity == Severity::Error).map(ToString::to_string)
}

impl Mods {
    /// They go under any mods that `data` has been given by name, and in place of those that were installed before.
    ///
    /// `starts` tries the game on some data. It is asked only about a mod that replaces files of the layers under it.
    pub fn lay_over(
        &self,
        data: &DataSource,
        starts: &dyn Fn(&DataSource) -> Result<(), Failure>,
    ) -> (DataSource, Vec<LeftOut>) {
        let (bare, mut left_out) = (data.with_installed(&[]), Vec::new());
        let mut leave_out = |id: &str, why: String| left_out.push(LeftOut { id: id.into(), why });
        let mut waiting = Vec::<(&str, &Layer, &ModManifest)>::new();
        for it in self.installed.iter().filter(|it| it.is_enabled) {
            match (&it.layer, it.manifest()) {
                (_, Ok(manifest)) if bare.mods().any(|named| named.id == manifest.id) => {}
                (_, Ok(manifest)) if waiting.iter().any(|other| other.2.id == manifest.id) => {
                    leave_out(&it.id, format!("another installed file is the mod `{}` too", manifest.id))
                }
                (Ok(layer), Ok(manifest)) => waiting.push((&it.id, layer, manifest)),
                (_, why) => leave_out(&it.id, why.err().cloned().unwrap_or_default()),
            }
        }
        // Without the named mods, which may need these. A fault of the base's own is no mod's.
        let base = bare.without_mods();
        let is_base_sound = waiting.is_empty() || content_fault(&base).is_none();
        let mut laid = Vec::<Layer>::new();
        while !waiting.is_empty() {
            let manifests = Vec::from_iter(waiting.iter().map(|it| it.2));
            let is_ready = |it: &ModManifest| !manifests.iter().any(|other| it.depends.contains_key(&other.id));
            let Some(next) = waiting.iter().position(|it| is_ready(it.2)) else {
                waiting.retain(|(id, _, manifest)| {
                    let circle = circle_from(&manifests, vec![&manifest.id]);
                    circle.map(|it| leave_out(id, format!("its needs form a circle: {}", it.join(" needs ")))).is_none()
                });
                continue;
            };
            let ((id, layer, manifest), under) = (waiting.remove(next), base.with_installed(&laid));
            let with_it = base.with_installed(&[&laid[..], std::slice::from_ref(layer)].concat());
            let fault = unmet_need(manifest, &Vec::from_iter(under.mods()))
                .or_else(|| content_fault(&with_it).filter(|_| is_base_sound))
                .or_else(|| {
                    (is_base_sound && !under.hidden_by(layer).is_empty())
                        .then(|| starts(&with_it).err())?
                        .map(|it| it.0)
                });
            match fault {
                Some(why) => leave_out(id, why),
                None => laid.push(layer.clone()),
            }
        }
        (bare.with_installed(&laid), left_out)
    }
}
