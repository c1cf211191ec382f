//! The Lighting panel: the open scene's rig and its sun, and keeping them as a rig for other levels.

use super::Panel;
use crate::{
    form::{Form, REST, Tone},
    scene::{Edit, Level, Workspace, turn},
};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{light::BaseLight, node::Node},
};
use fyroxed_base::Editor;
use remnant_game::{Failure, scripts::LightingRig};
use remnant_scaffold::{Plan, Scaffold, Step, file_name_for, scene_text, write_resource};

#[derive(Default)]
pub struct LightingPanel {
    name: String,
}

/// Its yaw and height are in degrees.
#[derive(Clone, Copy, PartialEq)]
struct Sun {
    colour: Color,
    strength: f32,
    yaw: f32,
    height: f32,
}

impl Sun {
    fn under(level: &Level, rig: Handle<Node>) -> Option<(Handle<Node>, Self)> {
        let (node, light) = level.scene.graph.find(rig, &mut |node| node.is_directional_light())?;
        // It shines from along its own up axis.
        let (toward, light) =
            (**light.local_transform().rotation() * Vector3::y(), light.as_directional_light().base_light_ref());
        let (yaw, height) = (toward.x.atan2(toward.z).to_degrees().rem_euclid(360.0), toward.y.asin().to_degrees());
        Some((
            node,
            Self { colour: light.color(), strength: light.intensity(), yaw: yaw.round(), height: height.round() },
        ))
    }

    fn set(self, level: &Level, node: Handle<Node>, edit: &mut Edit) {
        let mut light: BaseLight = level.scene.graph[node].as_directional_light().base_light_ref().clone();
        light.set_color(self.colour);
        light.set_intensity(self.strength);
        let tilt = UnitQuaternion::from_axis_angle(&Vector3::x_axis(), (90.0 - self.height).to_radians());
        light.local_transform_mut().set_rotation(turn(self.yaw) * tilt);
        edit.set_light(node, light);
    }
}

fn show_rig(form: &mut Form, rig: &mut LightingRig, loops: &[String]) -> bool {
    let mut is_changed = false;
    let colours = [
        ("Sky", &mut rig.sky_colour),
        ("Ambient", &mut rig.ambient_colour),
        ("Fog", &mut rig.fog_colour),
        ("Motes", &mut rig.motes_colour),
    ];
    for (label, field) in colours {
        let mut colour = **field;
        if form.briefly(label, |form| form.colour(label, &mut colour)) {
            (**field, is_changed) = (colour, true);
        }
    }
    let mut numbers = [
        ("Fog from", &mut rig.fog_start, 0.0..=500.0, 0),
        ("Fog to", &mut rig.fog_end, 0.0..=500.0, 0),
        ("Exposure", &mut rig.exposure, 0.0..=100.0, 2),
        ("Vignette", &mut rig.vignette, 0.0..=1.0, 2),
        ("Motes", &mut rig.motes_amount, 0.0..=4.0, 1),
        ("Their rise", &mut rig.motes_rise, -20.0..=20.0, 2),
    ];
    for pair in numbers.chunks_mut(2) {
        form.row(&[66.0, REST, 72.0, REST], |form| {
            for (label, field, range, decimals) in pair {
                let mut number = ***field;
                form.text(*label, Tone::Muted);
                if form.number(&format!("{label} number"), &mut number, range.clone(), *decimals) {
                    (***field, is_changed) = (number, true);
                }
            }
        });
    }
    for (label, field) in [("Ambience", &mut rig.ambience), ("Music", &mut rig.music)] {
        let mut path = field.to_string();
        if form.labelled(label, |form| form.pick(label, loops.into(), &mut path)) {
            (**field, is_changed) = (path, true);
        }
    }
    is_changed
}

impl Panel for LightingPanel {
    fn title(&self) -> &'static str {
        "Lighting"
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, editor: &mut Editor) {
        let own = |level: &Level| {
            level.cast().rigs.first().and_then(|&it| Some((it, level.script::<LightingRig>(it)?.clone())))
        };
        let Some((mut level, (node, mut rig))) = Level::open(editor).and_then(|it| own(&it).map(|own| (it, own)))
        else {
            return form.text(
                "This scene has no rig. A room is lit by its land's, which the Realms panel opens.",
                Tone::Muted,
            );
        };
        let (mut edit, before) = (Edit::default(), Sun::under(&level, node));
        let mut is_changed = show_rig(form, &mut rig, &workspace.project.loops());
        is_changed.then(|| edit.set_script(node, rig.clone()));
        if let Some((light, mut sun)) = before {
            form.briefly("Sun", |form| form.colour("Sun", &mut sun.colour));
            form.labelled("Strength", |form| form.number("Sun strength", &mut sun.strength, 0.0..=100.0, 1));
            form.row(&[66.0, REST, 72.0, REST], |form| {
                form.text("Bearing", Tone::Muted);
                form.number("Sun bearing", &mut sun.yaw, 0.0..=360.0, 0);
                form.text("Height", Tone::Muted);
                form.number("Sun height", &mut sun.height, 1.0..=89.0, 0);
            });
            if Some((light, sun)) != before {
                sun.set(&level, light, &mut edit);
                is_changed = true;
            }
        }
        if is_changed {
            edit.commit("Change the lighting", &mut level);
        }
        form.row(&[REST, 110.0], |form| {
            form.field("Rig name", &mut self.name);
            if form.button("Save as a rig", "Writes this light to levels/lighting under that name, for other levels.") {
                let outcome = self.save(&rig, before.map(|it| it.1), workspace);
                workspace.tell(outcome);
            }
        });
    }
}

impl LightingPanel {
    fn save(&mut self, rig: &LightingRig, sun: Option<Sun>, workspace: &mut Workspace) -> Result<String, Failure> {
        let (data, path) = (&workspace.project.data, format!("levels/lighting/{}.rgs", file_name_for(&self.name)));
        if self.name.trim().is_empty() {
            return Err(Failure("Type a name for the rig, beside the button.".into()));
        }
        if data.is_file(&path) {
            return Err(Failure(format!("{path} already exists. Use another name, or open it to change it.")));
        }
        let (rgb, sun) = (|it: Color| (it.r, it.g, it.b), sun.ok_or(Failure("This rig has no sun under it.".into()))?);
        let step = Step::Rig {
            sky: rgb(*rig.sky_colour),
            ambient: rgb(*rig.ambient_colour),
            fog: rgb(*rig.fog_colour),
            fog_range: (*rig.fog_start, *rig.fog_end),
            exposure: *rig.exposure,
            vignette: *rig.vignette,
            sun: rgb(sun.colour),
            sun_strength: sun.strength,
            sun_yaw: sun.yaw,
            sun_height: sun.height,
            motes: Some((rgb(*rig.motes_colour), *rig.motes_rise, *rig.motes_amount)),
            ambience: Some(rig.ambience.to_string()),
            music: Some(rig.music.to_string()),
        };
        write_resource(data, &path, scene_text(&mut Scaffold::new(data).lay_out(&Plan(vec![step]))?)?.as_bytes())?;
        self.name.clear();
        workspace.project.refresh();
        Ok(format!("Made {path}."))
    }
}
