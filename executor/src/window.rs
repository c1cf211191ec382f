//! Runs the game in a window, on Fyrox's own executor.

use crate::{Options, Outcome};
use fyrox::{
    dpi::PhysicalSize,
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    window::WindowAttributes,
};
use remnant_game::{
    Failure, Game, Launch,
    data::{DataSource, data_path},
    profile::crash,
    session::{Pilot, Session, Setup},
    stage::Loading,
};
use remnant_rules::{save::Save, units::ItemLevel};
use std::{
    cell::Cell,
    path::Path,
    rc::Rc,
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

pub fn parse_size(written: &str) -> Result<(u32, u32), String> {
    let side = |side: &str| side.parse().ok().filter(|pixels| (320..=8192).contains(pixels));
    let size = written.split_once('x').and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or("write it like 1280x720, with each side from 320 to 8192".into())
}

/// Opens the game for a person: their saved character, or a playtest of one scene.
pub fn play(options: &Options, playtest: Option<&str>, level: Option<ItemLevel>, loadout: Option<&str>) -> Outcome {
    let data = options.data()?;
    let content = Arc::new(data.content()?);
    let seed = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64);
    let setup = match playtest {
        None => Setup::resuming(Pilot::Person, options.profile()?, &content, seed)?,
        Some(scene) => {
            let level = level.unwrap_or(content.balance().camp_level);
            let unmade = |error| Failure::of("cannot make a hero", error);
            let mut hero = Save::geared(&content, seed, level).map_err(unmade)?;
            loadout.map_or(Ok(()), |loadout| hero.dress(&content, loadout)).map_err(unmade)?;
            let inbox = options.profile().ok().map(|profile| profile.inbox());
            Setup { home: scene_in(&data, scene), level: Some(level), inbox, ..Setup::new(Pilot::Person, hero) }
        }
    };
    open(options, Launch { data, content, setup, loading: Loading::Background, shots: None }, |_| Ok(true))
}

/// A scene may be named by its place on disk, or by its path under the data folder.
pub fn scene_in(data: &DataSource, scene: &str) -> String {
    let on_disk = Path::new(scene).canonicalize().ok();
    let inside =
        on_disk.as_ref().zip(data.folder()).and_then(|(file, folder)| file.strip_prefix(folder).ok()?.to_str());
    data_path(inside.unwrap_or(scene))
}

/// Plays until the window closes, and then gives what `finish` makes of the session.
pub fn open<T: 'static>(
    options: &Options,
    launch: Launch,
    finish: impl FnOnce(&Session) -> Result<T, Failure> + 'static,
) -> Result<T, Failure> {
    let no_display = format!("cannot open the game, since there is no display. {}", crash::NEEDS_NO_WINDOW);
    let event_loop = EventLoop::new().map_err(|_| Failure(no_display))?;
    let size = PhysicalSize::new(options.size.0, options.size.1);
    let window_attributes = WindowAttributes::default().with_title("Remnant Realms").with_inner_size(size);
    let mut executor =
        Executor::from_params(Some(event_loop), GraphicsContextParams { window_attributes, ..Default::default() });
    launch.data.attach(&executor.resource_manager);
    executor.set_resource_hot_reloading_enabled(false);
    // Otherwise a slow frame arrives as one huge step. The game limits its own catching up.
    executor.set_throttle_threshold(f32::MAX);
    let outcome = Rc::new(Cell::new(None));
    let answer = outcome.clone();
    executor.add_plugin(Game::new(launch, move |play| answer.set(Some(play.and_then(|play| finish(&play.session))))));
    executor.run();
    outcome.take().unwrap_or_else(|| Err(Failure("the window closed before the game began".into())))
}
