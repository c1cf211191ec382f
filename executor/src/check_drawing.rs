//! `remnant check --window`: whether this machine's driver takes every shader, and draws with no error.

use crate::{Options, Outcome, window};
use fyrox::core::log::{Log, MessageKind};
use remnant_game::{
    Failure, Launch, Play, Screen,
    render::{Display, Quality},
    session::Setup,
    settings::Settings,
    stage::Loading,
};
use serde_json::json;
use std::{cell::RefCell, rc::Rc, sync::Arc};

const PLACE: &str = "levels/realms/factory.rgs";
const QUALITIES: [Quality; 4] = [Quality::Lowest, Quality::Low, Quality::Medium, Quality::High];
const FRAMES_EACH: usize = 4;

pub fn run(options: &Options) -> Outcome {
    let data = options.data()?;
    let content = Arc::new(data.content()?);
    let (setup, companions) = Setup::trying(PLACE, (None, None, 2), &content, Some(1))?;
    let launch = Launch { data, content, setup, loading: Loading::Blocking, shots: None };
    let (sender, logged) = std::sync::mpsc::channel();
    Log::add_listener(sender);
    let (found, mut has_opened_the_bag) = (Rc::new(RefCell::new(None)), false);
    let noted = found.clone();
    let direct = move |play: &mut Play| {
        let (variants, device, frames) =
            (play.check_drawing(), play.device().map(str::to_owned), play.frames_drawn() as usize);
        let Some(&quality) = QUALITIES.get(frames / FRAMES_EACH) else {
            noted.replace(variants.zip(device));
            return false;
        };
        play.set_display(Display { quality, ..Display::default() });
        if frames >= FRAMES_EACH && !std::mem::replace(&mut has_opened_the_bag, true) {
            play.show(Screen::Bag);
        }
        play.session.faults().is_empty()
    };
    let shape = Settings::default().window(options.size);
    window::run(shape, launch, |game| game.with_companions(companions).directed_by(direct), |_| Ok(()))?;
    let errors = Vec::from_iter(logged.try_iter().filter(|it| it.kind == MessageKind::Error).map(|it| it.content));
    let errors = Vec::from_iter(errors.into_iter().filter(|error| !error.contains("audio output device")));
    let Some((variants, device)) = found.take().filter(|_| errors.is_empty()) else {
        return Err(Failure(errors.into_iter().next().unwrap_or("the window was closed too soon".into())));
    };
    let words = format!("{device} compiled {variants} shader variants, and drew at each quality with no error.");
    options.print(json!({"ok": true, "device": device, "variants": variants}), words);
    Ok(true)
}
