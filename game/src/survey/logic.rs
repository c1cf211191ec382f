//! Reads a level's encounter, gates and triggers.

use crate::scripts::*;
use remnant_rules::level::{HoldSpec, Logic};

/// With the altar, which is a hold's or an encounter's.
pub(super) fn logic(level: &mut Surveyor) -> (Option<HoldSpec>, Logic) {
    let (cast, parts, mut logic) = (level.cast, level.logic, Logic::default());
    let altar = level.only_one(&[&parts.encounters[..], &cast.holds[..]].concat(), "a hold").map(|node| {
        let (altar, name, line) = if parts.encounters.contains(&node) {
            let encounter = level.script::<Encounter>(node);
            let (altar, stages) = encounter.spec(node, level);
            logic.stages = stages;
            (altar, &encounter.name, &encounter.line)
        } else {
            let hold = level.script::<HoldGround>(node);
            (hold.spec(node, level), &hold.name, &hold.line)
        };
        (logic.name, logic.line) = (name.trim().into(), line.trim().into());
        altar
    });
    for &goal in parts.goals.iter().filter(|goal| !parts.stages.contains(goal)) {
        level.report(
            goal,
            "this goal is in no encounter",
            "list it in the `stages` of a node with the Encounter script",
        );
    }
    logic.gates = parts.gates.iter().map(|&node| level.script::<Gate>(node).spec(node, level)).collect();
    logic.triggers = parts.triggers.iter().map(|&node| level.script::<LevelTrigger>(node).spec(node, level)).collect();
    for (index, &node) in cast.spawners.iter().enumerate() {
        let other = *level.script::<EnemySpawner>(node).alternative;
        match cast.spawners.iter().position(|&spawner| spawner == other) {
            Some(other) => logic.alternatives.push((index, other)),
            None if other.is_some() => {
                level.report(node, "its alternative is not an enemy spawner", "choose one, or leave it empty")
            }
            None => {}
        }
    }
    (altar, logic)
}
