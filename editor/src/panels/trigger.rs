//! The Trigger panel: the selected trigger's cause and actions, wired by picking in the scene.

use super::Panel;
use crate::{
    form::{Form, REST, Tone},
    project::Project,
    scene::{Edit, Level, Tool, Wire, Workspace, stage_of, take_up},
};
use fyrox::{core::pool::Handle, graph::SceneGraph, scene::node::Node};
use fyroxed_base::Editor;
use remnant_game::scripts::{LevelTrigger, SceneAction, SceneCause};

const WIRES: [(Wire, &str, &str); 6] = [
    (Wire::Opens, "Opens...", "Then click a gate."),
    (Wire::Shuts, "Shuts...", "Then click a gate. It shuts once every hero is on the trigger's side."),
    (Wire::Fires, "Fires...", "Then click a spawner or a pack."),
    (Wire::Starts, "Starts...", "Then click a hazard."),
    (Wire::Stops, "Stops...", "Then click a hazard."),
    (Wire::SetsOff, "Sets off...", "Then click a hazard, which strikes once."),
];

#[derive(Default)]
pub struct TriggerPanel {
    /// The trigger that it last came to the front for.
    shown: Option<Handle<Node>>,
}

fn selected(level: &Level) -> Option<(Handle<Node>, LevelTrigger)> {
    level.selected.first().and_then(|&node| Some((node, level.script::<LevelTrigger>(node)?.clone())))
}

/// Each kind of cause in words, with the values that it starts with.
fn causes(level: &Level, project: &Project) -> Vec<(&'static str, SceneCause)> {
    use SceneCause::*;
    let stages = level.logic().stages;
    let (first, last) = (stages.first().copied().unwrap_or_default(), stages.last().copied().unwrap_or_default());
    vec![
        ("a hero comes near", Enter { radius: 3.0 }),
        ("a hero uses it", Use { prompt: "Use".into() }),
        ("it is struck", Struck { radius: 1.0 }),
        ("a stage starts", StageStarts { stage: first }),
        ("a stage is won", StageEnds { stage: last }),
        ("a stage is part done", Progress { stage: first, share: 0.5 }),
        ("a wave comes", WaveFires { stage: first, wave: 1 }),
        ("enemies are cleared", Cleared { spawners: Vec::new() }),
        ("a boss begins a phase", BossPhase { phase: 0 }),
        ("a boss falls", BossFalls),
        ("an era has been won", EraWon { era: project.eras().into_iter().next().unwrap_or_default() }),
    ]
}

fn name_of(level: &Level, node: Handle<Node>) -> String {
    level.scene.graph.try_get_node(node).map_or("nothing".into(), |node| node.name_owned())
}

/// Gives whether its Pick was pressed.
fn show_cause(form: &mut Form, level: &Level, project: &Project, cause: &mut SceneCause) -> bool {
    let all = causes(level, project);
    let own = all.iter().find(|it| std::mem::discriminant(&it.1) == std::mem::discriminant(cause));
    let mut words = own.map_or("", |it| it.0).to_owned();
    if form.labelled("When", |form| form.pick("When", all.iter().map(|it| it.0.into()).collect(), &mut words)) {
        all.into_iter().filter(|it| it.0 == words).for_each(|it| *cause = it.1);
    }
    form.column(|form| {
        match cause {
            SceneCause::Enter { radius } | SceneCause::Struck { radius } => {
                form.labelled("Within, m", |form| form.number("Radius", radius, 0.1..=100.0, 1))
            }
            SceneCause::Use { prompt } => form.labelled("Prompt", |form| form.finished_field("Prompt", prompt)),
            SceneCause::Progress { share, .. } => {
                form.labelled("Share", |form| form.number("Share", share, 0.0..=1.0, 2))
            }
            SceneCause::WaveFires { wave, .. } => form.labelled("Wave", |form| form.whole("Wave", wave, 1..=999)),
            SceneCause::BossPhase { phase } => form.labelled("Phase", |form| form.whole("Phase", phase, 0..=99)),
            SceneCause::EraWon { era } => form.labelled("Era", |form| form.pick("Era", project.eras(), era)),
            _ => false,
        };
        let named = match cause {
            SceneCause::Cleared { spawners } => Some(spawners.clone()),
            other => stage_of(other).map(|stage| vec![*stage]),
        };
        named.is_some_and(|nodes| {
            form.row(&[92.0, REST, 60.0], |form| {
                form.text("Which", Tone::Muted);
                form.text(Vec::from_iter(nodes.into_iter().map(|node| name_of(level, node))).join(", "), Tone::Plain);
                form.button("Pick...", "Then click it in the scene.")
            })
        })
    })
}

fn show_action(form: &mut Form, level: &Level, project: &Project, action: &mut SceneAction) {
    use SceneAction::*;
    let (verb, node) = match action {
        Say { words } => {
            form.briefly("Says", |form| form.finished_field("Words", words));
            return;
        }
        Play { sound } => {
            form.briefly("Plays", |form| form.pick("Sound", project.sounds(), sound));
            return;
        }
        Spawn { spawner } => ("Fires", spawner),
        Open { gate } => ("Opens", gate),
        Shut { gate } => ("Shuts", gate),
        Start { hazard } => ("Starts", hazard),
        Stop { hazard } => ("Stops", hazard),
        SetOff { hazard } => ("Sets off", hazard),
        other => return form.text(other_actions().iter().find(|it| it.1 == *other).map_or("", |it| it.0), Tone::Plain),
    };
    form.text(format!("{verb} {}", name_of(level, *node)), Tone::Plain);
}

fn other_actions() -> [(&'static str, SceneAction); 7] {
    use SceneAction::*;
    [
        ("Plays a sound", Play { sound: String::new() }),
        ("Seals the room", SealRoom),
        ("Unseals the room", UnsealRoom),
        ("Spills coins", SpillCoins),
        ("Spills a chest's loot", SpillChest),
        ("Spills a rich chest's loot", SpillRichChest),
        ("Lends an Echo and a Burden", Lend),
    ]
}

impl Panel for TriggerPanel {
    fn title(&self) -> &'static str {
        "Trigger"
    }

    fn follow(&mut self, workspace: &mut Workspace, editor: &mut Editor) -> bool {
        let now = Level::open(editor).as_ref().and_then(selected).map(|it| it.0);
        let is_new = std::mem::replace(&mut self.shown, now) != now;
        if is_new && now.is_some() {
            workspace.wanted_panel = Some(self.title());
        }
        is_new
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, editor: &mut Editor) {
        let Some((mut level, (node, old))) = Level::open(editor).and_then(|it| selected(&it).map(|own| (it, own)))
        else {
            return form.text("Select a trigger, or place one from the Palette.", Tone::Muted);
        };
        let (mut cause, mut actions, mut delay) = ((*old.cause).clone(), old.actions.to_vec(), *old.delay_seconds);
        let mut wire = show_cause(form, &level, &workspace.project, &mut cause).then_some(Wire::Cause);
        form.labelled("After, s", |form| form.number("Delay", &mut delay, 0.0..=3600.0, 1));
        for some in WIRES.chunks(3) {
            form.row(&[REST; 3], |form| {
                some.iter().filter(|it| form.button(it.1, it.2)).for_each(|it| wire = Some(it.0))
            });
        }
        form.row(&[REST, REST], |form| {
            actions.extend(form.button("Says a line", "").then(|| SceneAction::Say { words: String::new() }));
            let mut chosen = "Other...".to_owned();
            form.pick("Other", other_actions().map(|it| it.0.into()).into(), &mut chosen);
            actions.extend(other_actions().into_iter().find(|it| it.0 == chosen).map(|it| it.1));
        });
        form.column(|form| {
            actions.retain_mut(|action| {
                form.row(&[REST, 24.0], |form| {
                    show_action(form, &level, &workspace.project, action);
                    !form.named_button("Remove", "x")
                })
            })
        });
        if (&cause, &actions, delay) != (&*old.cause, &*old.actions, *old.delay_seconds) {
            let (mut edit, mut new) = (Edit::default(), old);
            (*new.cause, *new.actions, *new.delay_seconds) = (cause, actions, delay);
            edit.set_script(node, new);
            edit.commit("Change a trigger", &mut level);
        }
        wire.into_iter().for_each(|wire| take_up(Tool::Wire(node, wire), workspace, editor));
    }
}
