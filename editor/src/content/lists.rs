//! What a piece of text in an entry may name, so that ids and paths are picked and never typed.

use crate::project::Project;
use remnant_rules::content::{ModKind, PowerKind, desire_tasks};

/// `field` is the name of the field or variant that holds it. `None` for text that is free.
pub fn choices_for(project: &Project, field: &str) -> Option<Vec<String>> {
    let content = project.content.as_deref();
    let modifiers = |kind: ModKind| {
        let all = content.into_iter().flat_map(|content| content.modifiers());
        all.filter(|it| it.kind == kind).map(|it| it.id.clone()).collect()
    };
    let powers = |is_wanted: fn(&PowerKind) -> bool| {
        let all = content.into_iter().flat_map(|content| content.powers());
        all.filter(|it| is_wanted(&it.kind)).map(|it| it.id.clone()).collect()
    };
    let bases = |remnant: bool| {
        let all = content.into_iter().flat_map(|content| content.bases());
        all.filter(|it| it.remnant == remnant && it.slot.is_some()).map(|it| it.id.clone()).collect()
    };
    Some(match field {
        "icon" => project.files(".png").filter(|path| !path.starts_with("art/ui/")).cloned().collect(),
        "model" | "look" => project.files(".glb").filter(|path| !path.starts_with("art/kits/")).cloned().collect(),
        "sound" | "roar_sound" => project.sounds(),
        "enemy" | "calls" => project.enemies(),
        "era" => project.eras(),
        "pool" => project.pools(),
        "realms" => project.realms(),
        "found_in" => project.domains(),
        "task" => desire_tasks().map(String::from).collect(),
        "base" | "bases" => bases(true),
        "gear" => bases(false),
        "echoes" => modifiers(ModKind::Echo),
        "burden" | "burdens" => modifiers(ModKind::Burden),
        "implicits" => modifiers(ModKind::Implicit),
        "uniques" => modifiers(ModKind::Unique),
        "skills" => powers(|kind| matches!(kind, PowerKind::Skill { .. } | PowerKind::Rite { .. })),
        "memories" => powers(|kind| matches!(kind, PowerKind::Memory { .. })),
        "mark" | "FoeMarked" => powers(|kind| matches!(kind, PowerKind::Mark { .. })),
        "measured_with" | "Power" => powers(|_| true),
        _ => return None,
    })
}
