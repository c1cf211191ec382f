//! `remnant bench frames`: times frames in a real window, each with one tick, as the hero fights round a hold.

use super::{
    measure::{Times, memory_words, milliseconds, resident_megabytes},
    party::Party,
    rig::{self, FACTORY},
};
use crate::Options;
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    plugin::{Plugin, PluginContext, error::GameResult},
    renderer::QualitySettings,
};
use remnant_game::{
    Failure, Game, Play,
    data::CAMP,
    render::{Display, Quality},
    settings::Settings,
    stage::Loading,
};
use remnant_rules::{
    command::{Cheat, Command, Intent, Target},
    dungeon::Destination,
    math::{Circle, Vec2},
    view::HoldView,
    world::FIRST_PLAYER,
};
use serde_json::{Value, json};
use std::{cell::RefCell, rc::Rc, time::Instant};

/// Ticks that pass undrawn, for a crowd to gather.
const LEAD_IN: u32 = 420;
/// Frames that are drawn but not timed, while shaders compile and meshes upload.
const WARM_UP: u32 = 8;
/// The engine's renderer is slow enough on a processor for a few frames to do.
const BASELINE_FRAMES: u32 = 20;
const CROWD: u32 = 30;
const TICKS_A_ROOM: u32 = 150;

#[derive(clap::Args)]
pub struct Frames {
    /// A realm's scene, or the id of a node of the world map
    #[arg(long, default_value = FACTORY)]
    place: String,
    /// How many to time
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    frames: u32,
    /// auto, lowest, low, medium or high
    #[arg(long, default_value = "auto")]
    quality: Quality,
    /// The scene's size as a share of the window's, in place of the preset's
    #[arg(long, value_name = "SHARE")]
    render_scale: Option<f32>,
    /// First time the engine's own renderer, at its low settings and full size
    #[arg(long)]
    baseline: bool,
    #[command(flatten)]
    party: Party,
}

/// A stretch of frames drawn one way.
#[derive(Default)]
struct Stint {
    is_baseline: bool,
    wanted: u32,
    drawn: u32,
    times: Times,
    draw_calls: usize,
    triangles: usize,
    /// At each tenth of the way.
    memory: Vec<Option<f64>>,
}

#[derive(Default)]
struct Run {
    ticks: u32,
    stints: Vec<Stint>,
    last_frame: Option<Instant>,
    /// The device, the preset and the scale.
    drawn_with: (String, &'static str, f32),
    failure: Option<Failure>,
}

/// Holds the engine to one update a frame, and times the frames.
#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable)]
struct Pacer {
    #[visit(skip)]
    #[reflect(hidden)]
    run: Rc<RefCell<Run>>,
}

impl std::fmt::Debug for Pacer {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("Pacer")
    }
}

impl Plugin for Pacer {
    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        Ok(context.graphics_context.as_initialized_mut().renderer.set_quality_settings(&QualitySettings::low())?)
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        let run = self.run.borrow();
        // The engine draws once it has caught up, so staying behind skips ahead without drawing.
        *context.lag = if run.ticks < LEAD_IN && run.failure.is_none() { context.dt * 2.5 } else { 0.0 };
        Ok(())
    }

    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        *context.lag = context.dt;
        let run = &mut *self.run.borrow_mut();
        let (took, is_timing) = (run.last_frame.replace(Instant::now()).map(milliseconds), run.ticks >= LEAD_IN);
        if let Some(stint) = run.stint().filter(|_| is_timing) {
            stint.drawn += 1;
            if let Some(took) = took.filter(|_| stint.drawn > WARM_UP) {
                stint.times.add(took);
                if stint.times.count() * 10 > stint.memory.len() * stint.wanted as usize || stint.is_over() {
                    stint.memory.push(resident_megabytes());
                }
            }
        }
        Ok(())
    }
}

impl Stint {
    fn is_over(&self) -> bool {
        self.times.count() >= self.wanted as usize
    }

    fn json(&self) -> Value {
        json!({
            "frames": self.times.count(), "frame_ms_p50": self.times.median(), "frame_ms_p99": self.times.within(0.99),
            "draw_calls_most": self.draw_calls, "triangles_most": self.triangles, "rss_mb": self.memory,
        })
    }

    fn words(&self) -> String {
        let Self { times, draw_calls, triangles, .. } = self;
        let (median, slow) = (times.median(), times.within(0.99));
        format!(
            "a frame takes {median:.1} ms, and 99% under {slow:.1}, with up to {draw_calls} draw calls and {triangles} triangles."
        )
    }
}

impl Run {
    fn stint(&mut self) -> Option<&mut Stint> {
        self.stints.iter_mut().find(|stint| !stint.is_over())
    }

    /// Says whether there is more to do.
    fn direct(&mut self, play: &mut Play) -> Result<bool, Failure> {
        rig::check(&play.session, &[])?;
        let (reading, preset) = (play.reading(), play.preset());
        self.drawn_with = (play.device().unwrap_or_default().into(), preset.quality.into(), preset.scale);
        let Some(stint) = self.stint() else { return Ok(false) };
        play.draw_with_the_engine(stint.is_baseline);
        if stint.drawn > WARM_UP {
            (stint.draw_calls, stint.triangles) =
                (stint.draw_calls.max(reading.draw_calls), stint.triangles.max(reading.triangles));
        }
        if play.session.view().transition.is_none() {
            fight(play, self.ticks)?;
            self.ticks += 1;
        }
        Ok(true)
    }
}

/// The hero circles and strikes, so that the camera never rests. A dungeon's rooms are visited in turn.
fn fight(play: &mut Play, tick: u32) -> Result<(), Failure> {
    let session = &mut play.session;
    let (level, spec) = rig::here(session)?;
    let rooms = spec.layout.as_ref().map_or(&[][..], |layout| &layout.rooms);
    let room = rooms.get((tick / TICKS_A_ROOM) as usize % rooms.len().max(1)).map(|room| room.centre());
    let middle = room.or(spec.hold.as_ref().map(|hold| hold.ring.centre)).unwrap_or(Vec2::ZERO);
    let (hold, living) = (level.hold, level.enemies.len() as u32);
    let at = session.view().hero(FIRST_PLAYER).map_or(middle, |hero| hero.pose.at);
    let enemy = spec.spawners.first().map(|spawner| spawner.enemy.clone());
    if tick.is_multiple_of(TICKS_A_ROOM) && (room.is_some() || tick == 0) {
        rig::cheat(session, Cheat::Invulnerable(true));
        rig::stand_at(session, middle)?;
    }
    match (hold, enemy) {
        (Some(HoldView::Waiting), _) => rig::command(session, Command::Interact(Target::Hold)),
        (Some(_), Some(enemy)) if living < CROWD => {
            rig::cheat(
                session,
                Cheat::Spawn { enemy, count: CROWD - living, area: Circle { centre: middle, radius: 12.0 } },
            );
        }
        _ => {}
    }
    let movement = (middle + Vec2::from_angle(tick as f32 * 0.012) * 4.0 - at).capped(1.0);
    rig::command(session, Command::Act(Intent { movement, strike: tick % 90 < 45, ..Intent::default() }));
    Ok(())
}

impl Frames {
    pub fn run(self, options: &Options) -> Result<(), Failure> {
        let data = options.data()?;
        let mut node = data.content()?.atlas().node(&self.place).map(|node| Destination::Node(node.id.clone()));
        let mut launch = rig::launch(&data, if node.is_some() { CAMP } else { &self.place }, Loading::Background)?;
        let mut joining = self.party.gear(&mut launch)?;
        let baseline = self.baseline.then(|| Stint {
            is_baseline: true,
            wanted: BASELINE_FRAMES.min(self.frames),
            ..Stint::default()
        });
        let stints = baseline.into_iter().chain([Stint { wanted: self.frames, ..Stint::default() }]).collect();
        let run = Rc::new(RefCell::new(Run { stints, ..Run::default() }));

        let size = options.size.unwrap_or((1280, 720));
        let event_loop =
            EventLoop::new().map_err(|_| Failure("cannot time frames, since there is no display".into()))?;
        let window = GraphicsContextParams { vsync: false, ..Settings::default().window(Some(size)) };
        let mut executor = Executor::from_params(Some(event_loop), window);
        data.attach(&executor.resource_manager);
        executor.set_resource_hot_reloading_enabled(false);
        executor.set_throttle_threshold(f32::MAX);
        let (ended, directed) = (run.clone(), run.clone());
        let game =
            Game::new(launch, move |play| play.err().into_iter().for_each(|it| ended.borrow_mut().failure = Some(it)));
        let display = Display { quality: self.quality, render_scale: self.render_scale, ..Display::default() };
        executor.add_plugin(game.directed_by(move |play| {
            play.set_display(display);
            joining.drain(..).for_each(|input| play.session.send(input));
            self.party.fight(&mut play.session);
            if let Some(node) = node.take() {
                rig::cheat(&mut play.session, Cheat::Embark(node));
                return true;
            }
            let run = &mut *directed.borrow_mut();
            run.direct(play).map_err(|failure| run.failure = Some(failure)).unwrap_or(false)
        }));
        executor.add_plugin(Pacer { run: run.clone() });
        executor.run();

        let Run { stints, drawn_with: (device, quality, scale), failure, .. } = run.take();
        failure.map_or(Ok(()), Err)?;
        let game =
            stints.last().filter(|stint| stint.is_over()).ok_or(Failure("the window was closed too soon".into()))?;
        let (mut json, memory) =
            (game.json(), [game.memory.first(), game.memory.last()].map(|it| it.copied().flatten()));
        (json["device"], json["quality"], json["render_scale"], json["size"]) =
            (json!(device), json!(quality), json!(scale), json!(size));
        let mut text = format!(
            "{device}, {quality} at {scale:.2} scale: {}\n{}",
            game.words(),
            memory_words(memory[0], memory[1])
        );
        if let Some(baseline) = stints.first().filter(|stint| stint.is_baseline) {
            let ratio = baseline.times.median() / game.times.median();
            (json["baseline"], json["ratio"]) = (baseline.json(), json!(ratio));
            text += &format!("\nThe engine's low(): {}\nThe game is {ratio:.1} times faster.", baseline.words());
        }
        options.print(json, text);
        Ok(())
    }
}
