//! Runs the game in a window, on Fyrox's own executor.

use crate::{Options, Outcome, playtest::Playtest};
use fyrox::{
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
};
use remnant_game::{
    Failure, Game, Launch, Play, Screen,
    data::{DataSource, data_path},
    host::Host,
    profile::crash,
    session::{Pilot, Session, Setup},
    settings::{Settings, SettingsStore},
    stage::Loading,
};
use remnant_rules::save::Save;
use std::{
    cell::Cell,
    path::Path,
    rc::Rc,
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

/// In hertz, and beyond any monitor.
const FASTEST_UPDATES: f32 = 2000.0;

pub fn parse_size(written: &str) -> Result<(u32, u32), String> {
    let side = |side: &str| side.parse().ok().filter(|pixels| (320..=8192).contains(pixels));
    let size = written.split_once('x').and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or("write it like 1280x720, with each side from 320 to 8192".into())
}

/// Opens the game for a person: at the title screen, or on a playtest of one scene.
pub fn play(options: &Options, playtest: &Playtest) -> Outcome {
    let (data, left_out) = options.data_and_left_out()?;
    crate::warn_of(&left_out);
    let content = Arc::new(data.content()?);
    let seed = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64);
    let (setup, companions) = match &playtest.override_scene {
        // This one only stands behind the title screen, where the player chooses their own.
        None => (Setup::fresh(Pilot::Person, &content, seed)?, Vec::new()),
        Some(scene) => {
            let (setup, companions) = playtest.setup(&scene_in(&data, scene), &content)?;
            (Setup { inbox: options.profile().ok().map(|profile| profile.inbox()), ..setup }, companions)
        }
    };
    let (is_a_playtest, mut opening) = (playtest.override_scene.is_some(), playtest.opening(companions.len()));
    let profile = if is_a_playtest { options.profile().ok() } else { Some(options.profile()?) };
    let home = profile.map(|profile| SettingsStore::open(profile, &content));
    let window = home.as_ref().map_or_else(|| Settings::default().window(options.size), |it| it.window(options.size));
    let mut left_out = Some(left_out);
    let direct = move |play: &mut Play| {
        left_out.take().into_iter().for_each(|left_out| play.watch_mods(left_out, Host::try_data));
        opening.drain(..).for_each(|input| play.session.send(input));
        true
    };
    let dress = |game: Game| match (home, game.with_companions(companions).directed_by(direct)) {
        (Some(home), game) if !is_a_playtest => game.at_title(home),
        (Some(home), game) => game.with_settings(home),
        (None, game) => game,
    };
    run(window, Launch { data, content, setup, loading: Loading::Background, shots: None }, dress, |_| Ok(true))
}

/// Opens the game for a person, and calls a host at once. It closes if they are refused, or lose the host.
pub fn visit(options: &Options, launch: Launch, address: String, password: String) -> Outcome {
    let store = SettingsStore::open(options.profile()?, &launch.content);
    let (window, failure, mut has_called) = (store.window(options.size), Rc::new(Cell::new(None)), false);
    let noted = failure.clone();
    let direct = move |play: &mut Play| {
        if !std::mem::replace(&mut has_called, true) {
            play.join(&address, &password);
            play.show(Screen::Party);
        }
        play.network_failure().inspect(|&why| noted.set(Some(Failure(why.into())))).is_none()
    };
    run(window, launch, |game| game.with_settings(store).directed_by(direct), |_| Ok(()))?;
    failure.take().map_or(Ok(true), Err)
}

/// A scene may be named by its place on disk, or by its path under the data folder.
pub fn scene_in(data: &DataSource, scene: &str) -> String {
    let on_disk = Path::new(scene).canonicalize().ok();
    let inside = data.folders().filter_map(|folder| on_disk.as_ref()?.strip_prefix(folder).ok()?.to_str()).last();
    data_path(inside.unwrap_or(scene))
}

/// Plays with the default settings until the window closes, and then gives what `finish` makes of the session.
pub fn open<T: 'static>(
    options: &Options,
    launch: Launch,
    companions: Vec<Save>,
    finish: impl FnOnce(&Session) -> Result<T, Failure> + 'static,
) -> Result<T, Failure> {
    run(Settings::default().window(options.size), launch, |game| game.with_companions(companions), finish)
}

pub fn run<T: 'static>(
    window: GraphicsContextParams,
    launch: Launch,
    dress: impl FnOnce(Game) -> Game,
    finish: impl FnOnce(&Session) -> Result<T, Failure> + 'static,
) -> Result<T, Failure> {
    let no_display = format!("cannot open the game, since there is no display. {}", crash::NEEDS_NO_WINDOW);
    let event_loop = EventLoop::new().map_err(|_| Failure(no_display))?;
    let mut executor = Executor::from_params(Some(event_loop), window);
    launch.data.attach(&executor.resource_manager);
    executor.set_resource_hot_reloading_enabled(false);
    if launch.shots.is_some() {
        // Pictures are taken by running many fixed steps between two drawn frames.
        executor.set_throttle_threshold(f32::MAX);
    } else {
        // One update for each drawn frame, as long as that frame took. The game counts its own ticks, and blends them.
        executor.set_desired_update_rate(FASTEST_UPDATES);
        executor.set_throttle_threshold(0.0);
        executor.set_throttle_frame_interval(0);
    }
    let outcome = Rc::new(Cell::new(None));
    let answer = outcome.clone();
    let game = Game::new(launch, move |play| answer.set(Some(play.and_then(|play| finish(&play.session)))));
    executor.add_plugin(dress(game));
    executor.run();
    outcome.take().unwrap_or_else(|| Err(Failure("the window closed before the game began".into())))
}
