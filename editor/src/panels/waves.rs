//! The wave timeline: a lane for each wave, against the length of its hold or stage.

use super::Panel;
use crate::{
    form::{Form, Gauge, REST, Tone},
    scene::{Edit, Level, Workspace},
};
use fyrox::{
    core::{color::Color, pool::Handle},
    scene::node::Node,
};
use fyroxed_base::Editor;
use remnant_game::scripts::{EnemySpawner, HoldGround, WaveEntry, WaveSpawner};
use remnant_rules::level::Goal;
use std::collections::BTreeMap;

/// A wave's button, time, track, enemies, and the button that removes it.
const COLUMNS: [f32; 5] = [72.0, 58.0, REST, 130.0, 24.0];
const AXIS_PARTS: u32 = 6;
/// A dragged wave lands on a multiple of this many seconds.
const SNAP: f32 = 0.5;
const REPEAT: Color = Color::opaque(110, 100, 84);
/// More repeats than this would fill the lane.
const MOST_REPEATS: u8 = 40;

#[derive(Default)]
pub struct Waves {
    /// The wave in hand and its time. The scene changes only when it is dropped, so a drag is one undo step.
    dragged: Option<(usize, f32)>,
}

/// What a wave brings, such as "6 cogling, 1 swift foreman".
fn enemies(level: &Level, wave: &WaveEntry) -> String {
    let mut counts = BTreeMap::<String, u32>::new();
    for spawner in wave.spawners.iter().filter_map(|&node| level.script::<EnemySpawner>(node)) {
        let count = counts.entry(format!("{} {}", *spawner.elite, *spawner.enemy).trim().into()).or_default();
        *count = count.saturating_add(*spawner.count);
    }
    let counts: Vec<_> = counts.iter().map(|(enemy, count)| format!("{count} {enemy}")).collect();
    if counts.is_empty() { "no enemies yet".into() } else { counts.join(", ") }
}

fn snapped(seconds: f32) -> f32 {
    (seconds / SNAP).round() * SNAP
}

impl Panel for Waves {
    fn title(&self) -> &'static str {
        "Waves"
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, editor: &mut Editor) {
        let Some(mut level) = Level::open(editor) else { return };
        let cast = level.cast();
        let stages = workspace.reading.as_ref().map_or(&[][..], |reading| &reading.survey.logic().stages);
        // The survey may be a frame behind a stage that has just been placed.
        workspace.stage = workspace.stage.min(level.logic().stages.len().saturating_sub(1));
        form.row(&vec![REST; if stages.len() > 1 { stages.len() } else { 0 }], |form| {
            for (index, stage) in stages.iter().enumerate().filter(|_| stages.len() > 1) {
                if form.toggle(
                    &format!("{}. {}", index + 1, stage.node),
                    "Show this stage's waves.",
                    workspace.stage == index,
                ) {
                    workspace.stage = index;
                }
            }
        });
        let goal = stages.get(workspace.stage).map(|stage| stage.goal.clone());
        let Some((node, mut schedule)) = level.wave_spawner(&cast, workspace.stage) else {
            let why = match cast.rooms.is_empty() {
                true => "This scene has no wave spawner. Place one from the palette.",
                false => "A room has no waves. Its enemies are packs.",
            };
            return form.text(why, Tone::Muted);
        };
        let length = goal.as_ref().map_or(*HoldGround::default().target_seconds, |goal| goal.length().seconds());
        let length = snapped(length).clamp(1.0, 3600.0);
        workspace.wave = workspace.wave.min(schedule.waves.len().saturating_sub(1));

        let mut change = None;
        form.row(&COLUMNS, |form| {
            if form.button("Add wave", "Halfway from the last wave to the end, with the selected wave's spawners.") {
                let last = schedule.waves.iter().map(|wave| wave.at_seconds).reduce(f32::max);
                let at_seconds = last.map_or(1.0, |last| snapped((last + length) / 2.0)).min(length - SNAP);
                let spawners = schedule.waves.get(workspace.wave).map(|wave| wave.spawners.clone()).unwrap_or_default();
                workspace.wave = schedule.waves.len();
                schedule.waves.push(WaveEntry { at_seconds, spawners });
                change = Some("Add a wave");
            }
            form.text("seconds", Tone::Muted);
            form.row(&[REST; AXIS_PARTS as usize / 2], |form| {
                for part in (0..AXIS_PARTS).step_by(2) {
                    form.text(format!("{}", snapped(length * part as f32 / AXIS_PARTS as f32)), Tone::Muted);
                }
            });
            let is_timed = goal.as_ref().is_none_or(Goal::is_timed);
            form.text(if is_timed { format!("won at {length} s") } else { "won by kills".into() }, Tone::Heading);
        });
        let lanes = form.column(|form| {
            (0..schedule.waves.len())
                .find_map(|index| self.lane(form, &level, &mut schedule, index, length, &mut workspace.wave))
        });
        let calls = calls(form, &level, &cast.spawners, &mut schedule, workspace.wave);
        if let Some(name) = change.or(lanes).or(calls) {
            let mut edit = Edit::default();
            edit.set_script(node, schedule);
            edit.commit(name, &mut level);
        }
    }
}

impl Waves {
    /// Gives the name of the change, if it made one.
    fn lane(
        &mut self,
        form: &mut Form,
        level: &Level,
        schedule: &mut WaveSpawner,
        index: usize,
        length: f32,
        selected: &mut usize,
    ) -> Option<&'static str> {
        let (name, was) = (format!("Wave {}", index + 1), schedule.waves[index].at_seconds);
        let mut at = self.dragged.filter(|&(dragged, _)| dragged == index).map_or(was, |(_, at)| at);
        let tone = if at >= length {
            Tone::Error
        } else if *selected == index {
            Tone::Plain
        } else {
            Tone::Warning
        };
        let mut markers = vec![(at / length, tone.colour())];
        if schedule.waves.iter().all(|other| other.at_seconds <= was) && *schedule.repeat_seconds > 0.0 {
            let repeats = (1..=MOST_REPEATS).map(|repeat| (at + f32::from(repeat) * *schedule.repeat_seconds) / length);
            markers.extend(repeats.take_while(|&share| share < 1.0).map(|share| (share, REPEAT)));
        }
        let (is_moved, is_removed) = form.row(&COLUMNS, |form| {
            if form.toggle(&name, "New enemy spawners join the selected wave.", *selected == index) {
                *selected = index;
            }
            let mut is_moved = form.number(&format!("{name} time"), &mut at, 0.0..=3600.0, 1);
            let gauge = Gauge { markers, parts: AXIS_PARTS, ..Gauge::default() };
            if let Some(drag) = form.track(&format!("{name} track"), gauge) {
                (at, *selected, is_moved) = (snapped(drag.share * length).min(length - SNAP), index, drag.is_dropped);
                self.dragged = (!drag.is_dropped).then_some((index, at));
            }
            form.text(enemies(level, &schedule.waves[index]), Tone::Plain);
            (is_moved && at != was, form.button("x", "Remove this wave."))
        });
        if is_removed {
            schedule.waves.remove(index);
            return Some("Remove a wave");
        }
        is_moved.then(|| {
            schedule.waves[index].at_seconds = at;
            "Move a wave"
        })
    }
}

/// The spawners that the selected wave calls.
fn calls(
    form: &mut Form,
    level: &Level,
    spawners: &[Handle<Node>],
    schedule: &mut WaveSpawner,
    selected: usize,
) -> Option<&'static str> {
    let mut called = schedule.waves.get(selected)?.spawners.clone();
    let mut change = None;
    form.text(format!("Wave {} calls:", selected + 1), Tone::Heading);
    for some in spawners.chunks(3) {
        form.row(&[REST; 3], |form| {
            for &spawner in some {
                let mut is_called = called.contains(&spawner);
                if form.check(level.scene.graph[spawner].name(), &mut is_called) {
                    called.retain(|&other| other != spawner);
                    called.extend(is_called.then_some(spawner));
                    change = Some("Change a wave's spawners");
                }
            }
        });
    }
    if change.is_some() {
        schedule.waves[selected].spawners = called;
    }
    let has_lost = schedule.waves.iter().flat_map(|wave| &wave.spawners).any(|node| !spawners.contains(node));
    if has_lost && form.button("Forget deleted spawners", "Takes them out of every wave.") {
        schedule.waves.iter_mut().for_each(|wave| wave.spawners.retain(|node| spawners.contains(node)));
        change = Some("Forget deleted spawners");
    }
    change
}
