//! Names over the parts of a level that have no shape of their own.

use super::{Level, Workspace, gizmos};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
        pool::Handle,
    },
    gui::{
        HorizontalAlignment, Thickness,
        border::BorderBuilder,
        brush::Brush,
        canvas::{Canvas, CanvasBuilder},
        text::{Text, TextBuilder, TextMessage},
        widget::{WidgetBuilder, WidgetMessage},
    },
    scene::camera::Camera,
};
use fyroxed_base::Editor;
use remnant_rules::{
    level::{LevelSpec, Logic},
    math::Vec2,
};

const PLATE: Color = Color::from_rgba(12, 12, 18, 205);
/// In pixels.
const LINE: f32 = 15.0;
const LETTER: f32 = 6.5;

pub struct Labels {
    canvas: Handle<Canvas>,
    /// Each as it was last shown. A spare one has no words.
    texts: Vec<(Handle<Text>, Label)>,
}

/// Its words, its colour and its pixel.
type Label = (String, Color, [i32; 2]);

fn wanted(spec: &LevelSpec, logic: &Logic) -> Vec<(Vec2, String, Color)> {
    let stages = logic.stages.iter().zip(1..).filter_map(|(stage, number)| {
        Some((stage.goal.rings(0.0).first()?.centre, format!("Stage {number}: {}", stage.goal.name()), gizmos::RING))
    });
    let gates = logic.gates.iter().map(|gate| match gate.starts_shut {
        true => (gate.span.point(0.5), format!("{} (shut)", gate.node), gizmos::SPAWN),
        false => (gate.span.point(0.5), format!("{} (open)", gate.node), gizmos::EDGE),
    });
    let spawners = spec.spawners.iter().map(|it| {
        let elite = it.elite.as_ref().map_or(String::new(), |elite| format!("{elite} "));
        (it.area.centre, format!("{} {elite}{}", it.count, it.enemy), Color::opaque(255, 170, 160))
    });
    (stages.chain(gates).chain(spawners))
        .chain(logic.triggers.iter().map(|it| (it.at, it.node.clone(), gizmos::TRIGGER)))
        .chain(spec.hazards.iter().map(|it| (it.area.centre, it.kind.clone(), gizmos::HAZARD)))
        .chain(
            spec.packs.iter().map(|it| (it.area.centre, it.pack.clone().unwrap_or("any pack".into()), gizmos::AMBIENT)),
        )
        .chain(spec.boss.iter().map(|it| (it.pose.at, it.enemy.clone(), gizmos::SPAWN)))
        .chain(spec.start.map(|it| (it.at, "start".into(), gizmos::START)))
        .collect()
}

impl Labels {
    pub fn new(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let canvas = WidgetBuilder::new().with_name("Labels").with_hit_test_visibility(false);
        let canvas = CanvasBuilder::new(canvas).build(&mut ui.build_ctx());
        ui.send(canvas, WidgetMessage::LinkWith(editor.scene_viewer.frame().to_base()));
        Self { canvas, texts: Vec::new() }
    }

    fn placed(workspace: &Workspace, editor: &mut Editor) -> Option<Vec<Label>> {
        let ui = editor.engine.user_interfaces.first();
        let size = ui[editor.scene_viewer.frame()].actual_local_size();
        let (level, survey) =
            (Level::open(editor)?, &workspace.reading.as_ref().filter(|_| workspace.view.labels)?.survey);
        let (camera, mut placed) = (level.scene.graph[level.camera].cast::<Camera>()?, Vec::<Label>::new());
        for (at, words, colour) in wanted(&survey.spec, survey.logic()) {
            let Some(pixel) = camera.project(Vector3::new(at.x, survey.spec.ground.height(at), at.z), size) else {
                continue;
            };
            // One that finds no room waits until the camera comes nearer.
            let covers = |pixel: Vector2<f32>, (other, _, [x, y]): &Label| {
                (*x as f32 - pixel.x).abs() < (words.len() + other.len()) as f32 * LETTER / 2.0
                    && (*y as f32 - pixel.y).abs() < LINE - 1.0
            };
            let lines = [0.0, LINE].map(|down| pixel + Vector2::y() * down);
            let free = lines.into_iter().find(|&pixel| !placed.iter().any(|other| covers(pixel, other)));
            placed.extend(free.map(|pixel| (words, colour.lerp(Color::WHITE, 0.45), [pixel.x as i32, pixel.y as i32])));
        }
        Some(placed)
    }

    pub fn follow(&mut self, workspace: &Workspace, editor: &mut Editor) {
        let mut placed = Self::placed(workspace, editor).unwrap_or_default();
        let ui = editor.engine.user_interfaces.first_mut();
        while self.texts.len() < placed.len() {
            let (ctx, unseen) = (&mut ui.build_ctx(), || WidgetBuilder::new().with_hit_test_visibility(false));
            let text = TextBuilder::new(unseen())
                .with_horizontal_text_alignment(HorizontalAlignment::Center)
                .with_font_size(12.0.into())
                .build(ctx);
            let plate = unseen().with_height(LINE).with_background(Brush::Solid(PLATE).into()).with_child(text);
            let plate = BorderBuilder::new(plate).with_stroke_thickness(Thickness::zero().into()).build(ctx);
            ui.send(plate, WidgetMessage::LinkWith(self.canvas.to_base()));
            self.texts.push((text, Default::default()));
        }
        placed.resize(self.texts.len(), Default::default());
        for ((text, shown), now) in self.texts.iter_mut().zip(placed).filter(|((_, shown), now)| shown != now) {
            let (words, colour, [x, y]) = &now;
            ui.send(*text, TextMessage::Text(words.clone()));
            ui.send(*text, WidgetMessage::Foreground(Brush::Solid(*colour).into()));
            let (plate, width) = (ui[*text].parent(), words.chars().count() as f32 * LETTER);
            ui.send(plate, WidgetMessage::Width(width));
            ui.send(plate, WidgetMessage::DesiredPosition([*x as f32 - width / 2.0, *y as f32 - LINE / 2.0].into()));
            *shown = now;
        }
    }
}
