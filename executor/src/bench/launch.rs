//! `remnant bench launch`.

use super::measure::milliseconds;
use crate::{Options, window};
use remnant_game::{
    Failure, Launch, Play, Screen,
    profile::Profile,
    session::{Pilot, Setup},
    settings::SettingsStore,
    stage::Loading,
};
use serde_json::json;
use std::{
    cell::RefCell,
    rc::Rc,
    sync::{Arc, LazyLock},
    time::Instant,
};

pub static LAUNCHED: LazyLock<Instant> = LazyLock::new(Instant::now);

/// How long the title screen is looked at.
const TITLE_FRAMES: u64 = 60;
/// The first three are counted from launch, and the last from leaving the title screen.
const STEPS: [&str; 4] = ["content_ms", "window_ms", "title_ms", "play_ms"];

/// With a new profile.
pub fn run(options: &Options) -> Result<(), Failure> {
    let folder = tempfile::tempdir().map_err(|error| Failure::of("cannot make a profile", error))?;
    let data = options.data()?;
    let content = Arc::new(data.content()?);
    let times = Rc::new(RefCell::new(vec![milliseconds(*LAUNCHED)]));
    let (store, setup) =
        (SettingsStore::open(Profile::at(folder.path()), &content), Setup::fresh(Pilot::Person, &content, 0)?);
    let (noted, mut chosen) = (times.clone(), None::<(u64, Instant)>);
    let direct = move |play: &mut Play| {
        let mut times = noted.borrow_mut();
        let is_due = match times.len() {
            1 => true,
            2 => play.frames_drawn() > 0,
            _ => chosen.is_some_and(|(frame, _)| play.frames_drawn() > frame),
        };
        let since = chosen.map_or(*LAUNCHED, |(_, when)| when);
        times.extend(is_due.then(|| milliseconds(since)));
        if times.len() == 3 && chosen.is_none() && play.frames_drawn() >= TITLE_FRAMES {
            play.show(Screen::Pause);
            chosen = Some((play.frames_drawn(), Instant::now()));
        }
        times.len() < STEPS.len()
    };
    let (shape, launch) =
        (store.window(options.size), Launch { data, content, setup, loading: Loading::Background, shots: None });
    window::run(shape, launch, |game| game.at_title(store).directed_by(direct), |_| Ok(()))?;
    let [content, window, title, play] = times.take()[..] else {
        return Err(Failure("the window was closed too soon".into()));
    };
    let words = format!(
        "The content is read after {content:.0} ms, and the window and camp are open after {window:.0}.\n\
         The title is drawn after {title:.0}, and the first frame of play {play:.0} after it is left."
    );
    options.print(
        STEPS.iter().zip([content, window, title, play]).map(|(&key, time)| (key, json!(time))).collect(),
        words,
    );
    Ok(())
}
