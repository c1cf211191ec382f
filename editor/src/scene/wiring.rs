//! Wires a trigger to what is picked in the scene.

use super::{Edit, Level, Workspace, painting::flat};
use fyrox::{
    core::{algebra::Vector3, math::Matrix4Ext, pool::Handle},
    scene::node::Node,
};
use fyroxed_base::Editor;
use remnant_game::{
    Failure,
    scripts::{Gate, LevelTrigger, SceneAction, SceneCause},
};

/// A pick takes the nearest thing of its kind within this many metres.
const REACH: f32 = 5.0;

/// What the picked thing will be to the trigger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wire {
    Opens,
    Shuts,
    Fires,
    Starts,
    Stops,
    SetsOff,
    /// The stage, or one of the spawners, of its cause.
    Cause,
}

impl Wire {
    /// With what they are called.
    pub fn candidates(self, level: &Level, trigger: &LevelTrigger) -> (&'static str, Vec<Handle<Node>>) {
        let (cast, logic) = (level.cast(), level.logic());
        match (self, &*trigger.cause) {
            (Self::Opens | Self::Shuts, _) => ("gate", logic.gates),
            (Self::Starts | Self::Stops | Self::SetsOff, _) => ("hazard", cast.hazards),
            (Self::Fires, _) | (Self::Cause, SceneCause::Cleared { .. }) => {
                ("spawner", [cast.spawners, cast.packs].concat())
            }
            (Self::Cause, _) => ("stage", logic.stages),
        }
    }
}

pub fn stage_of(cause: &mut SceneCause) -> Option<&mut Handle<Node>> {
    use SceneCause::*;
    match cause {
        StageStarts { stage } | StageEnds { stage } | Progress { stage, .. } | WaveFires { stage, .. } => Some(stage),
        _ => None,
    }
}

pub fn wire(
    (node, wire): (Handle<Node>, Wire),
    at: Vector3<f32>,
    workspace: &Workspace,
    editor: &mut Editor,
) -> Result<String, Failure> {
    let (mut level, _) = Level::open(editor).zip(workspace.reading.as_ref()).ok_or_else(super::no_scene)?;
    let mut trigger = level.script::<LevelTrigger>(node).ok_or(Failure("That trigger is gone.".into()))?.clone();
    let (kind, candidates) = wire.candidates(&level, &trigger);
    let near = candidates.into_iter().map(|it| (it, flat(level.transform(it).position()).distance(flat(at))));
    let picked = near.filter(|it| it.1 <= REACH).min_by(|a, b| a.1.total_cmp(&b.1));
    let (picked, _) =
        picked.ok_or_else(|| Failure(format!("There is no {kind} there. Click on one, or press Escape.")))?;
    let (mut edit, name) = (Edit::default(), |node: Handle<Node>| level.scene.graph[node].name_owned());
    let mut news = format!("Wired {} to {}", name(node), name(picked));
    let action = match wire {
        Wire::Opens => Some(SceneAction::Open { gate: picked }),
        Wire::Shuts => Some(SceneAction::Shut { gate: picked }),
        Wire::Fires => Some(SceneAction::Spawn { spawner: picked }),
        Wire::Starts => Some(SceneAction::Start { hazard: picked }),
        Wire::Stops => Some(SceneAction::Stop { hazard: picked }),
        Wire::SetsOff => Some(SceneAction::SetOff { hazard: picked }),
        Wire::Cause => None,
    };
    match (action, &mut *trigger.cause) {
        (Some(action), _) => trigger.actions.push(action),
        (None, SceneCause::Cleared { spawners }) if !spawners.contains(&picked) => spawners.push(picked),
        (None, cause) => stage_of(cause).into_iter().for_each(|stage| *stage = picked),
    }
    let opens_it = |&other: &Handle<Node>| {
        level.script::<LevelTrigger>(other).is_some_and(|it| it.actions.contains(&SceneAction::Open { gate: picked }))
    };
    // Shutting a gate that nothing has opened would do nothing.
    if let Some(mut gate) = level.script::<Gate>(picked).filter(|gate| wire == Wire::Shuts && *gate.shut).cloned()
        && !level.logic().triggers.iter().any(opens_it)
    {
        *gate.shut = false;
        edit.set_script(picked, gate);
        news += ", which now starts open";
    }
    edit.set_script(node, trigger);
    edit.commit(&news, &mut level);
    Ok(format!("{news}."))
}
