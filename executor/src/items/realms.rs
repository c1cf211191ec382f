//! The realms that the eras list, as their scenes describe them.

use remnant_game::{data::DataSource, host::Host};
use remnant_rules::content::Content;

#[derive(serde::Serialize)]
pub struct Realm {
    scene: String,
    name: String,
    era: String,
    goals: Vec<&'static str>,
}

/// A scene that cannot be opened has no goals. `check` says why.
pub fn list(data: &DataSource, content: &Content) -> Vec<Realm> {
    let host = Host::new(data);
    let mut library = host.library(data);
    let realms = content.eras().iter().flat_map(|era| era.realms.iter().map(move |scene| (era, scene)));
    let described = realms.map(|(era, scene)| {
        let logic = library.survey(scene).map(|survey| survey.logic().clone()).unwrap_or_default();
        let name = match logic.name.is_empty() {
            true => content.phrase("banner.realm", &[("era", &era.name)]),
            false => content.scene_words(scene, "name", &logic.name),
        };
        Realm { scene: scene.clone(), name, era: era.id.clone(), goals: logic.goal_names() }
    });
    described.collect()
}
