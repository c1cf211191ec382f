//! The palette: what to place, how it is turned and snapped, and what is drawn over the scene.

use super::Panel;
use crate::{
    form::{Form, REST, Tone},
    project::{OWN_MODELS, stem},
    scene::{ACTORS, GRIDS, LOGIC, Level, Role, Tool, Workspace, is_placing, make_solid, take_up},
};
use fyrox::core::log::Log;
use fyroxed_base::Editor;
use remnant_game::Failure;
use remnant_scaffold::{LogicPrefab, Scripted, import_model};
use std::path::Path;

const SCENERY: &str = "Scenery";

#[derive(Default)]
pub struct Palette {
    kit: String,
    shows_logic: bool,
    /// The scene that the kit was last chosen for.
    scene: String,
    /// The file or folder to import, as it is typed.
    outside_model: String,
}

/// Buttons, two to a row, that each take up a tool.
fn tools(form: &mut Form, tools: &[(Tool, &str, &str)], workspace: &mut Workspace, editor: &Editor) {
    for pair in tools.chunks(2) {
        form.row(&[REST, REST], |form| {
            for (tool, label, tip) in pair {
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
        form.row(&[REST, REST], |form| {
            form.check("Gizmos", &mut workspace.shows_gizmos);
            form.check("Ground", &mut workspace.shows_ground);
        });
        form.check("Lighting", &mut workspace.previews_lighting);
        form.text("Place", Tone::Heading);
        let actors = ACTORS.iter().map(|actor| (Tool::Actor(actor.prefab), actor.label, actor.tip));
        let rig = (Tool::Rig, "Lighting rig", "The sky, sun and fog. It replaces the level's own.");
        tools(form, &actors.chain([rig]).collect::<Vec<_>>(), workspace, editor);
        form.check("Logic", &mut self.shows_logic);
        form.column(|form| tools(form, if self.shows_logic { LOGIC } else { &[] }, workspace, editor));
        let (brush, project) = (&mut workspace.brush, &workspace.project);
        form.column(|form| match brush.tool {
            Tool::Actor(Scripted::Portal) => {
                form.labelled("Realm", |form| form.choice("Realm", project.realms(), &mut brush.realm));
            }
            Tool::Actor(Scripted::EnemySpawner) | Tool::Logic(LogicPrefab::Hunt) => {
                form.labelled("Enemy", |form| form.choice("Enemy", project.enemies(), &mut brush.enemy));
            }
            Tool::Actor(Scripted::Boss) => {
                form.labelled("Boss", |form| form.choice("Which boss", project.bosses(), &mut brush.boss));
            }
            Tool::Actor(Scripted::Hazard) => {
                form.labelled("Kind", |form| form.choice("Kind", project.hazards(), &mut brush.hazard));
            }
            Tool::Rig => _ = form.labelled("Rig", |form| form.choice("Rig", project.rigs(), &mut brush.rig)),
            _ => {
                let grids = GRIDS.iter().map(|(name, _)| name.to_string()).collect();
                form.labelled("Piece grid", |form| form.choice("Grid", grids, &mut brush.grid));
            }
        });
        form.labelled("Facing", |form| {
            form.row(&[REST, REST], |form| {
                form.number("Facing", &mut brush.yaw, 0.0..=360.0, 0);
                if form.button("Turn 90", "A quarter turn, for whatever is placed next.") {
                    brush.yaw = (brush.yaw + 90.0) % 360.0;
                }
            })
        });
        form.row(&[REST, REST], |form| {
            if form.button("Make floor", "The selected models can be walked on.") {
                workspace.tell(make_solid(Role::Floor, editor));
            }
            if form.button("Make wall", "The selected models block the way.") {
                workspace.tell(make_solid(Role::Wall, editor));
            }
        });

        form.text("Pieces", Tone::Heading);
        let kits = workspace.project.kits();
        if let Some(level) = Level::open(editor).filter(|level| level.path != self.scene) {
            let named = level.path.split(['/', '.']).find(|name| kits.contains_key(*name));
            self.kit = named.unwrap_or(&self.kit).to_owned();
            self.scene = level.path;
        }
        form.labelled("Kit", |form| form.choice("Kit", kits.keys().cloned().collect(), &mut self.kit));
        if self.kit == OWN_MODELS {
            self.own_models(form, workspace);
        }
        let pieces = kits.get(&self.kit).into_iter().flatten().map(|path| (Tool::Piece(path.clone()), stem(path), ""));
        tools(form, &pieces.collect::<Vec<_>>(), workspace, editor);
    }
}

impl Palette {
    fn own_models(&mut self, form: &mut Form, workspace: &mut Workspace) {
        form.text("The path of a .glb file, or a folder of them:", Tone::Muted);
        form.row(&[REST, 64.0], |form| {
            form.field("Model file", &mut self.outside_model);
            if form.button(
                "Import",
                "Copies it to data/models, repaired where the engine would misread it. The Log says how.",
            ) {
                let outcome = self.import(workspace);
                workspace.tell(outcome);
            }
        });
        let mut name = workspace.brush.role.map_or(SCENERY, Role::name).to_owned();
        let names = [SCENERY, Role::Floor.name(), Role::Wall.name()].map(String::from).into();
        form.labelled("Place as", |form| form.choice("Place as", names, &mut name));
        workspace.brush.role = [Role::Floor, Role::Wall].into_iter().find(|role| role.name() == name);
    }

    /// One model that is refused does not keep out the others.
    fn import(&mut self, workspace: &mut Workspace) -> Result<String, Failure> {
        let typed = Path::new(self.outside_model.trim());
        let mut files = match std::fs::read_dir(typed) {
            Ok(folder) => folder.flatten().map(|entry| entry.path()).filter(|path| is_model(path)).collect(),
            Err(_) => vec![typed.to_owned()],
        };
        files.sort();
        let (mut repaired, mut refusals) = (0, Vec::new());
        for file in &files {
            match import_model(&workspace.project.data, file) {
                Ok((path, flaws)) => {
                    flaws.iter().for_each(|flaw| Log::info(format!("Repaired {path}: {flaw}")));
                    repaired += usize::from(!flaws.is_empty());
                }
                Err(failure) => refusals.push(failure.0),
            }
        }
        workspace.project.refresh();
        let news = format!("Models imported: {}. Repaired: {repaired}.", files.len() - refusals.len());
        if files.is_empty() {
            Err(Failure(format!("There is no .glb file in {}.", typed.display())))
        } else if refusals.is_empty() {
            self.outside_model.clear();
            Ok(news)
        } else {
            Err(Failure(format!("{news} Refused: {}", refusals.join("; "))))
        }
    }
}

fn is_model(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("glb"))
}
