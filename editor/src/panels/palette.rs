//! The palette: the tools and pieces that the open level can use, and what is drawn over the scene.

use super::{Panel, own_models::OwnModels};
use crate::{
    form::{Form, REST, Tone, matches},
    project::{OWN_MODELS, stem},
    scene::{ACTORS, GRIDS, LOGIC, Role, STROKES, Stroke, Tool, Workspace, is_placing, make_solid, take_up},
};
use fyroxed_base::Editor;
use remnant_scaffold::{LogicPrefab, STOREY, Scripted};

const STOREYS: u8 = 4;
/// Each is drawn, so a search for one letter must not ask for hundreds.
const MOST_PIECES: usize = 90;

#[derive(Default)]
pub struct Palette {
    shows_play: bool,
    search: String,
    own_models: OwnModels,
}

/// Buttons that each take up a tool.
fn tools(form: &mut Form, tools: &[(Tool, &str, &str)], in_a_row: usize, workspace: &mut Workspace, editor: &Editor) {
    let suits = |tool: &Tool| workspace.reading.as_ref().is_none_or(|reading| tool.suits(reading));
    for some in Vec::from_iter(tools.iter().filter(|it| suits(&it.0))).chunks(in_a_row) {
        form.row(&vec![REST; in_a_row], |form| {
            for (tool, label, tip) in some {
                if form.toggle(label, tip, is_placing(editor) && workspace.brush.tool == *tool) {
                    take_up(tool.clone(), workspace, editor);
                }
            }
        });
    }
}

impl Panel for Palette {
    fn title(&self) -> &'static str {
        "Palette"
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, editor: &mut Editor) {
        let view = &mut workspace.view;
        let mut switches = [
            ("Gizmos", &mut view.gizmos),
            ("Labels", &mut view.labels),
            ("Ground", &mut view.ground),
            ("Lighting", &mut view.lighting),
            ("Game look", &mut view.game_look),
            ("Game view", &mut view.game_camera),
        ];
        for some in switches.chunks_mut(3) {
            form.row(&[REST; 3], |form| {
                some.iter_mut().for_each(|(label, is_on)| **is_on ^= form.toggle(label, "", **is_on))
            });
        }
        form.row(&[REST, REST], |form| {
            self.shows_play &= !form.toggle("Build", "Floors, walls and the kit's pieces.", !self.shows_play);
            self.shows_play |= form.toggle("Gameplay", "Starts, enemies, stages, gates and triggers.", self.shows_play);
        });
        form.column(
            |form| if self.shows_play { play(form, workspace, editor) } else { self.build(form, workspace, editor) },
        );
    }
}

fn facing(form: &mut Form, workspace: &mut Workspace) {
    let brush = &mut workspace.brush;
    form.row(&[52.0, REST, 40.0, REST], |form| {
        form.label("Facing", "In degrees. R in the scene makes a quarter turn.");
        form.number("Facing", &mut brush.yaw, 0.0..=360.0, 0);
        form.label("Grid", "What a piece or a gate snaps to.");
        form.choice("Grid", GRIDS.iter().map(|(name, _)| name.to_string()).collect(), &mut brush.grid);
    });
}

fn play(form: &mut Form, workspace: &mut Workspace, editor: &Editor) {
    form.text("Place", Tone::Heading);
    let actors = ACTORS.iter().map(|actor| (Tool::Actor(actor.prefab), actor.label, actor.tip));
    let rig = (Tool::Rig, "Lighting rig", "The sky, sun and fog. It replaces the level's own.");
    form.column(|form| tools(form, &Vec::from_iter(actors.chain([rig])), 2, workspace, editor));
    form.text("Logic", Tone::Heading);
    form.column(|form| tools(form, LOGIC, 2, workspace, editor));
    form.text("Of what is placed next", Tone::Heading);
    facing(form, workspace);
    let (brush, project) = (&mut workspace.brush, &workspace.project);
    form.column(|form| match brush.tool {
        Tool::Actor(Scripted::Portal) => {
            form.labelled("Realm", |form| form.choice("Realm", project.realms(), &mut brush.realm))
        }
        Tool::Actor(Scripted::EnemySpawner) | Tool::Logic(LogicPrefab::Hunt) => {
            form.labelled("Enemy", |form| form.choice("Enemy", project.enemies(), &mut brush.enemy))
        }
        Tool::Actor(Scripted::Boss) => {
            form.labelled("Boss", |form| form.choice("Which boss", project.bosses(), &mut brush.boss))
        }
        Tool::Actor(Scripted::Hazard) => {
            form.labelled("Kind", |form| form.choice("Kind", project.hazards(), &mut brush.hazard))
        }
        Tool::Rig => form.labelled("Rig", |form| form.choice("Rig", project.rigs(), &mut brush.rig)),
        _ => false,
    });
}

impl Palette {
    fn build(&mut self, form: &mut Form, workspace: &mut Workspace, editor: &mut Editor) {
        form.text("Block out", Tone::Heading);
        tools(form, &STROKES.map(|(stroke, label, tip)| (Tool::Stroke(stroke), label, tip)), 3, workspace, editor);
        form.row(&[52.0, REST, REST, REST, REST], |form| {
            form.label("Height", "The working height, at which floor is laid.");
            for storey in 0..STOREYS {
                if form.toggle(&format!("{} m", f32::from(storey) * STOREY), "", workspace.brush.storey == storey) {
                    workspace.brush.storey = storey;
                }
            }
        });
        form.text("Pieces", Tone::Heading);
        form.row(&[52.0, REST], |form| {
            form.label("Kit", "The block-out tools use it too.");
            form.choice("Kit", workspace.project.kits(), &mut workspace.brush.kit)
        });
        form.row(&[52.0, REST], |form| {
            form.label("Search", "Among the pieces of every kit.");
            form.field("Search", &mut self.search)
        });
        facing(form, workspace);
        form.column(|form| {
            if workspace.brush.kit == OWN_MODELS {
                self.own_models.show(form, workspace);
                form.row(&[REST, REST], |form| {
                    for (role, label) in [(Role::Floor, "Make floor"), (Role::Wall, "Make wall")] {
                        form.button(label, "For the selected models.")
                            .then(|| workspace.tell(make_solid(role, editor)));
                    }
                });
            }
        });
        form.column(|form| self.pieces(form, workspace, editor));
    }

    fn pieces(&self, form: &mut Form, workspace: &mut Workspace, editor: &Editor) {
        let (project, own) = (&workspace.project, workspace.brush.kit.clone());
        let others = project.kits().into_iter().filter(|_| !self.search.trim().is_empty());
        let mut pieces = Vec::new();
        for path in [own].into_iter().chain(others).flat_map(|kit| project.pieces(&kit)) {
            if matches(path.trim_start_matches("prefabs/"), &self.search) && !pieces.contains(&path) {
                pieces.push(path);
            }
        }
        let scatters = is_placing(editor) && workspace.brush.tool == Tool::Stroke(Stroke::Scatter);
        for some in pieces[..pieces.len().min(MOST_PIECES)].chunks(3) {
            form.row(&[REST; 3], |form| {
                for path in some {
                    let (tool, scattered) = (Tool::Piece(path.clone()), &mut workspace.brush.scattered);
                    let is_lit = if scatters {
                        scattered.contains(path)
                    } else {
                        is_placing(editor) && workspace.brush.tool == tool
                    };
                    match form.tile(stem(path), workspace.thumbnails.of(path), is_lit) {
                        true if !scatters => take_up(tool, workspace, editor),
                        true if is_lit => scattered.retain(|other| other != path),
                        true => scattered.push(path.clone()),
                        false => {}
                    }
                }
            });
        }
        match pieces.len() {
            0 => form.text("No piece has those words.", Tone::Muted),
            count if count > MOST_PIECES => {
                form.text(format!("And {} more: search.", count - MOST_PIECES), Tone::Muted)
            }
            _ => {}
        }
    }
}
