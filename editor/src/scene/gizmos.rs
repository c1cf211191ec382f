//! Draws what the survey found over the scene, so that what is seen is what the rules will play on.

use super::{
    Level, Stroke, Tool, Workspace,
    painting::{BRUSH_RADIUS, bounds, flat, sides_of},
};
use fyrox::{
    core::{algebra::Vector3, color::Color},
    scene::debug::{Line, SceneDrawingContext},
};
use fyroxed_base::Editor;
use remnant_rules::{
    level::{
        CELL, Goal, Ground, LevelSpec, Logic, RoomSpec, SpawnSource, SpawnTrigger, TILE, TriggerAction, TriggerCause,
    },
    math::{Circle, Pose, Vec2},
};
use remnant_scaffold::{cell_at, cell_centre, corner_near, corner_point};

pub const RING: Color = Color::opaque(255, 205, 70);
const OTHER_STAGE: Color = Color::opaque(170, 140, 60);
pub const TRIGGER: Color = Color::opaque(255, 150, 210);
pub const SPAWN: Color = Color::opaque(255, 80, 70);
pub const AMBIENT: Color = Color::opaque(230, 120, 255);
pub const HAZARD: Color = Color::opaque(70, 240, 220);
const SELECTED_WAVE: Color = Color::WHITE;
pub const START: Color = Color::opaque(90, 200, 255);
const WALKABLE: Color = Color::opaque(40, 190, 90);
pub const EDGE: Color = Color::opaque(190, 255, 120);
const DEATH: Color = Color::opaque(255, 40, 40);
/// Lines float this far above the ground, clear of the floor's own relief.
const LIFT: f32 = 0.15;

struct Pen<'a> {
    lines: &'a mut SceneDrawingContext,
    ground: &'a Ground,
    /// In place of the ground's.
    height: Option<f32>,
}

/// `drag` is from where the mouse went down, or else is, to where it is.
pub fn draw_gizmos(workspace: &Workspace, drag: Option<[Vector3<f32>; 2]>, editor: &mut Editor) {
    let Some((level, reading)) = Level::open(editor).zip(workspace.reading.as_ref()) else { return };
    let (spec, brush) = (&reading.survey.spec, &workspace.brush);
    let mut pen = Pen { lines: &mut level.scene.drawing_context, ground: &spec.ground, height: None };
    if workspace.view.ground {
        pen.ground();
    }
    if workspace.view.gizmos {
        pen.level(spec);
        pen.stages(spec, reading.survey.logic(), (workspace.stage, workspace.wave));
        pen.triggers(spec, reading.survey.logic());
        workspace.deaths.iter().for_each(|&at| pen.cross(at));
    }
    let Some([from, to]) = drag else { return };
    let (at, yaw) = brush.landing(to, reading);
    pen.height = Some(at.y);
    match brush.tool {
        Tool::Stroke(stroke) => pen.stroke(stroke, flat(from), flat(to)),
        Tool::Wire(..) => pen.circle(Circle { centre: flat(at), radius: 1.0 }, TRIGGER),
        _ => pen.arrow(Pose { at: flat(at), facing: Vec2::from_angle(yaw.to_radians()) }, Color::WHITE),
    }
}

impl Pen<'_> {
    fn line(&mut self, from: Vec2, to: Vec2, color: Color) {
        let lifted = |at: Vec2| Vector3::new(at.x, self.height.unwrap_or_else(|| self.ground.height(at)) + LIFT, at.z);
        self.lines.add_line(Line { begin: lifted(from), end: lifted(to), color });
    }

    fn circle(&mut self, Circle { centre, radius }: Circle, colour: Color) {
        const SIDES: u8 = 48;
        let corner =
            |side: u8| centre + Vec2::from_angle(f32::from(side) * std::f32::consts::TAU / f32::from(SIDES)) * radius;
        (0..SIDES).for_each(|side| self.line(corner(side), corner(side + 1), colour));
    }

    fn cross(&mut self, at: Vec2) {
        for arm in [Vec2::new(0.6, 0.6), Vec2::new(0.6, -0.6)] {
            [-0.05, 0.05]
                .into_iter()
                .for_each(|aside| self.line(at + arm + Vec2::new(aside, 0.0), at - arm + Vec2::new(aside, 0.0), DEATH));
        }
    }

    /// The tiles, the sides or the patch that a drag would take.
    fn stroke(&mut self, stroke: Stroke, from: Vec2, to: Vec2) {
        let colour = if matches!(stroke, Stroke::EraseFloor | Stroke::EraseWall) { SPAWN } else { Color::WHITE };
        match stroke {
            Stroke::Scatter => self.circle(Circle { centre: to, radius: BRUSH_RADIUS }, colour),
            Stroke::Wall | Stroke::EraseWall => {
                self.circle(Circle { centre: corner_point(corner_near(to)), radius: 0.5 }, colour);
                for [one, other] in sides_of(from, to).into_iter().take(400).map(|side| side.ends().map(corner_point)) {
                    self.line(one, other, colour);
                }
            }
            _ => {
                let half = Vec2::new(0.5, 0.5) * TILE;
                let [low, high] = bounds(cell_centre(cell_at(from)), cell_centre(cell_at(to)));
                let (low, high) = (low - half, high + half);
                let lines = |from: f32, to: f32| {
                    (0..100).map(move |it| from + it as f32 * TILE).take_while(move |it| *it <= to)
                };
                lines(low.x, high.x).for_each(|x| self.line(Vec2::new(x, low.z), Vec2::new(x, high.z), colour));
                lines(low.z, high.z).for_each(|z| self.line(Vec2::new(low.x, z), Vec2::new(high.x, z), colour));
            }
        }
    }

    fn arrow(&mut self, Pose { at, facing }: Pose, colour: Color) {
        let (tip, side) = (at + facing * 2.4, facing.perpendicular() * 0.5);
        self.circle(Circle { centre: at, radius: 0.5 }, colour);
        for from in [at, tip - facing * 0.8 + side, tip - facing * 0.8 - side] {
            self.line(from, tip, colour);
        }
    }

    fn level(&mut self, spec: &LevelSpec) {
        spec.start.into_iter().for_each(|start| self.arrow(start, START));
        for spawner in &spec.spawners {
            self.circle(spawner.area, if spawner.trigger == SpawnTrigger::Wave { SPAWN } else { AMBIENT });
        }
        spec.hazards.iter().for_each(|hazard| self.circle(hazard.area, HAZARD));
        spec.packs.iter().for_each(|pack| self.circle(pack.area, AMBIENT));
        spec.boss.iter().for_each(|boss| self.arrow(boss.pose, SPAWN));
        spec.chests.iter().for_each(|chest| self.arrow(chest.pose, RING));
        for centre in spec.exits.iter().map(|exit| exit.at).chain(spec.stations.iter().map(|station| station.at)) {
            self.circle(Circle { centre, radius: 1.5 }, START);
        }
        spec.room.iter().for_each(|room| self.room(room));
    }

    /// Every stage's rings and path, and a line to each spawner of the selected one.
    fn stages(&mut self, spec: &LevelSpec, logic: &Logic, (selected, wave): (usize, usize)) {
        spec.hold.iter().for_each(|altar| self.circle(Circle { radius: 1.0, ..altar.ring }, RING));
        for (index, stage) in logic.stages.iter().enumerate() {
            let colour = if index == selected { RING } else { OTHER_STAGE };
            let mut rings = stage.goal.rings(0.0);
            match &stage.goal {
                Goal::Escort { path, .. } => {
                    path.windows(2).for_each(|leg| self.line(leg[0], leg[1], colour));
                    rings
                        .extend(path.iter().map(|&centre| Circle { centre, radius: 0.4 }).chain(stage.goal.rings(1.0)));
                }
                Goal::Hunt { spawner } => rings.push(Circle { radius: 2.5, ..spec.spawners[*spawner].area }),
                _ => {}
            }
            rings.iter().for_each(|&ring| self.circle(ring, colour));
            let (Some(from), waves) = (rings.first().filter(|_| index == selected), &stage.schedule.waves) else {
                continue;
            };
            for (index, spawner) in spec.spawners.iter().enumerate() {
                if waves.get(wave).is_some_and(|wave| wave.spawners.contains(&index)) {
                    self.line(from.centre, spawner.area.centre, SELECTED_WAVE);
                    self.circle(Circle { radius: spawner.area.radius + 0.25, ..spawner.area }, SELECTED_WAVE);
                } else if waves.iter().any(|wave| wave.spawners.contains(&index)) {
                    self.line(from.centre, spawner.area.centre, SPAWN);
                }
            }
        }
    }

    /// The ground that each gate takes, and each trigger's reach with a line to what it acts on.
    fn triggers(&mut self, spec: &LevelSpec, logic: &Logic) {
        for gate in &logic.gates {
            let (span, side) = (gate.span, gate.span.direction().perpendicular() * gate.span.half_width);
            let corners = [span.from + side, span.to + side, span.to - side, span.from - side, span.from + side];
            corners
                .windows(2)
                .for_each(|edge| self.line(edge[0], edge[1], if gate.starts_shut { SPAWN } else { WALKABLE }));
        }
        for trigger in &logic.triggers {
            let radius = if let TriggerCause::Enter(radius) | TriggerCause::Struck(radius) = trigger.cause {
                radius
            } else {
                0.5
            };
            self.circle(Circle { centre: trigger.at, radius }, TRIGGER);
            let ends = trigger.actions.iter().filter_map(|action| match *action {
                TriggerAction::Open(gate) | TriggerAction::Shut(gate) => Some(logic.gates[gate].span.point(0.5)),
                TriggerAction::Spawn(SpawnSource::Spawner(spawner)) => Some(spec.spawners[spawner].area.centre),
                TriggerAction::Spawn(SpawnSource::Pack(pack)) => Some(spec.packs[pack].area.centre),
                TriggerAction::Start(it) | TriggerAction::Stop(it) | TriggerAction::SetOff(it) => {
                    Some(spec.hazards[it].area.centre)
                }
                _ => None,
            });
            ends.for_each(|end| self.line(trigger.at, end, TRIGGER));
            let causes = match trigger.cause {
                TriggerCause::StageStarts(stage)
                | TriggerCause::StageEnds(stage)
                | TriggerCause::Progress(stage, _)
                | TriggerCause::WaveFires(stage, _) => logic
                    .stages
                    .get(stage)
                    .iter()
                    .flat_map(|it| it.goal.rings(0.0))
                    .take(1)
                    .map(|it| it.centre)
                    .collect(),
                TriggerCause::Cleared(ref sources) => Vec::from_iter(sources.iter().filter_map(|it| match *it {
                    SpawnSource::Spawner(spawner) => Some(spec.spawners[spawner].area.centre),
                    SpawnSource::Pack(pack) => Some(spec.packs[pack].area.centre),
                    _ => None,
                })),
                _ => Vec::new(),
            };
            causes.into_iter().for_each(|from| self.line(from, trigger.at, OTHER_STAGE));
        }
    }

    /// Its edge, and each door as a gap with an arrow leading out. A misplaced door is ringed in red.
    fn room(&mut self, room: &RoomSpec) {
        let Vec2 { x, z } = room.half_extent();
        let corners = [(x, z), (x, -z), (-x, -z), (-x, z), (x, z)].map(|(x, z)| Vec2::new(x, z));
        corners.windows(2).for_each(|side| self.line(side[0], side[1], RING));
        for door in &room.doors {
            let Some(doorway) = room.doorway(door) else {
                self.circle(Circle { centre: door.at, radius: 1.0 }, SPAWN);
                continue;
            };
            self.arrow(doorway, START);
            for jamb in [-0.5, 0.5].map(|side| doorway.at + doorway.facing.perpendicular() * (TILE * side)) {
                self.line(jamb - doorway.facing * 1.5, jamb + doorway.facing, START);
            }
        }
    }

    /// A mesh over the ground that can be reached from the start, with its edge picked out.
    fn ground(&mut self) {
        for (centre, height) in self.ground.cells() {
            for outward in [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0), Vec2::new(-1.0, 0.0), Vec2::new(0.0, -1.0)] {
                let is_edge = !self.ground.is_walkable(centre + outward * CELL);
                if is_edge || outward.x + outward.z > 0.0 {
                    let [begin, end] = [-0.5, 0.5]
                        .map(|along| centre + outward * (CELL / 2.0) + outward.perpendicular() * (CELL * along))
                        .map(|at| Vector3::new(at.x, height + LIFT, at.z));
                    self.lines.add_line(Line { begin, end, color: if is_edge { EDGE } else { WALKABLE } });
                }
            }
        }
    }
}
