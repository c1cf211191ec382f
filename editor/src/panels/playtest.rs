//! The Playtest panel: who the Play button drops into the open level, and the bot's simulation of it.

use super::{Panel, item_card};
use crate::{
    checkout,
    form::{Form, Gauge, REST, Tone},
    scene::Workspace,
};
use fyroxed_base::{Editor, Message, settings::build::BuildSettings};
use remnant_game::{Failure, profile::Profile};
use remnant_rules::{
    bot::{self, RunEnding, SimulationError, Summary, Trial},
    content::{Content, Severity},
    level::Blueprint,
    units::ItemLevel,
};
use std::{sync::Arc, thread::JoinHandle};

/// In the project's folder. A playtest saves nothing, so only its inbox is ever here.
const PROFILE: &str = ".playtest";
const USUAL_GEAR: &str = "ordinary rolls";
const MOST_SEEDS: u32 = 1000;
/// Deaths are counted in spans of this many seconds.
const SPAN: u32 = 10;

pub fn profile() -> Profile {
    Profile::at(PROFILE)
}

pub struct Playtest {
    level: ItemLevel,
    gear: String,
    seeds: u32,
    /// The level and gear that the Play button has been given.
    armed: Option<(ItemLevel, String)>,
    simulation: Option<Simulation>,
}

struct Simulation {
    spec: Blueprint,
    trial: Trial,
    worker: Option<JoinHandle<Result<Summary, SimulationError>>>,
    result: Option<Result<Summary, String>>,
}

impl Default for Playtest {
    fn default() -> Self {
        Self { level: ItemLevel::FIRST, gear: USUAL_GEAR.into(), seeds: 20, armed: None, simulation: None }
    }
}

impl Panel for Playtest {
    fn title(&self) -> &'static str {
        "Playtest"
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, editor: &mut Editor) {
        let Some(content) = item_card::content(form, workspace) else { return };
        form.row(&[44.0, 56.0, REST, 72.0], |form| {
            let mut level = self.level.get();
            form.text("Level", Tone::Muted);
            form.whole("Level", &mut level, 1..=ItemLevel::MAX.get());
            self.level = level.try_into().unwrap_or(self.level);
            let gear = [USUAL_GEAR.to_owned()].into_iter().chain(content.loadouts().iter().map(|it| it.id.clone()));
            form.choice("Gear", gear.collect(), &mut self.gear);
            let label = if editor.mode.is_edit() { "Play" } else { "Stop" };
            if form.button(label, "Play saves the level, and drops a hero of this level and gear into it.") {
                editor.message_sender.send(Message::SwitchMode);
            }
        });
        form.row(&[44.0, 56.0, REST, 72.0], |form| {
            form.text("Seeds", Tone::Muted);
            form.whole("Seeds", &mut self.seeds, 1..=MOST_SEEDS);
            form.text("", Tone::Muted);
            if form.button("Simulate", "The bot plays the level as it stands, in ordinary rolls, once for each seed.") {
                let outcome = self.simulate(workspace, &content);
                workspace.tell(outcome);
            }
        });
        let Some(simulation) = &self.simulation else { return };
        match &simulation.result {
            None => form.text(format!("The bot is playing {} seeds...", simulation.trial.seeds), Tone::Muted),
            Some(Err(cause)) => form.text(cause, Tone::Error),
            Some(Ok(summary)) => report(form, summary, simulation.trial),
        }
        if workspace.reading.as_ref().is_none_or(|reading| {
            reading.survey.spec != simulation.spec.spec || *reading.survey.logic() != simulation.spec.logic
        }) {
            form.text("The level has changed since.", Tone::Warning);
        }
    }

    fn follow(&mut self, _: &mut Workspace, editor: &mut Editor) -> bool {
        let wanted = Some((self.level, self.gear.clone()));
        if self.armed != wanted {
            self.armed = wanted;
            editor.settings.build = self.build_settings();
        }
        let Some(simulation) = &mut self.simulation else { return false };
        let Some(worker) = simulation.worker.take_if(|worker| worker.is_finished()) else { return false };
        let result = worker.join().map(|result| result.map_err(|error| error.to_string()));
        simulation.result = Some(result.unwrap_or_else(|_| Err("The simulation crashed; see the terminal.".into())));
        true
    }

    fn is_busy(&self) -> bool {
        self.simulation.as_ref().is_some_and(|simulation| simulation.worker.is_some())
    }
}

impl Playtest {
    /// The editor's first build profile, told where the game is and who to play as. It adds the scene itself.
    /// Its other profiles would build the engine again, so they are left out.
    fn build_settings(&self) -> BuildSettings {
        let mut settings = BuildSettings::default();
        settings.profiles.truncate(1);
        let profile = &mut settings.profiles[0];
        let manifest = ["--manifest-path".to_owned(), checkout().join("Cargo.toml").display().to_string()];
        profile.build_commands.iter_mut().for_each(|command| command.args.extend(manifest.clone()));
        let (run, level) = (&mut profile.run_command, self.level.get().to_string());
        run.args.extend(manifest);
        run.args.extend(["--quiet", "--", "--data", "data", "--profile", PROFILE, "--level", &level].map(String::from));
        if self.gear != USUAL_GEAR {
            run.args.extend(["--loadout".into(), self.gear.clone()]);
        }
        run.skip_passthrough_marker = true;
        settings
    }

    fn simulate(&mut self, workspace: &Workspace, content: &Arc<Content>) -> Result<String, Failure> {
        let reading = workspace.reading.as_ref().ok_or(Failure("Open a realm first.".into()))?;
        if self.is_busy() {
            return Err(Failure("The bot is still playing.".into()));
        }
        // Figures for a realm with a missing wave would pass for real ones.
        if let Some(problem) = reading.problems.iter().find(|problem| problem.severity == Severity::Error) {
            return Err(Failure::of("Cannot simulate a level with an error", &problem.message));
        }
        let (spec, trial) = (reading.survey.blueprint(), Trial::new(self.level, self.seeds));
        let (content, realm) = (content.clone(), spec.clone());
        let worker = Some(std::thread::spawn(move || {
            bot::simulate_sample(&content, &realm, trial, &bot::Sample::new(1, 1)).map(|it| it.summary)
        }));
        self.simulation = Some(Simulation { spec, trial, worker, result: None });
        Ok(String::new())
    }
}

fn report(form: &mut Form, summary: &Summary, trial: Trial) {
    let [won, died, stalled] =
        [RunEnding::Won, RunEnding::Died, RunEnding::Stalled].map(|ending| summary.count(ending));
    let (percent, level) = (summary.win_rate() * 100.0, trial.level.get());
    form.text(format!("Won {won} of {} ({percent:.0}%) at level {level}.", trial.seeds), Tone::Heading);
    form.text(format!("Died in {died}, and ran out of time in {stalled}."), Tone::Plain);
    let spans: Vec<_> = summary.death_seconds().into_iter().map(|seconds| seconds as u32 / SPAN).collect();
    for deaths in spans.chunk_by(|a, b| a == b) {
        form.row(&[120.0, REST, 36.0], |form| {
            form.text(format!("died at {}-{} s", deaths[0] * SPAN, (deaths[0] + 1) * SPAN), Tone::Muted);
            let bars = vec![(deaths.len() as f32 / died as f32, Tone::Error.colour())];
            form.track("", Gauge { bars, ..Gauge::default() });
            form.text(deaths.len().to_string(), Tone::Plain);
        });
    }
}
